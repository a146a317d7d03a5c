"""How fast whole runs are. Each row prints as it ends, and most need a GPU.

python benchmarks/speed.py [ROW...] [--keep DIR] [--against DIR] [--profile] [--seconds LIMIT]
"""

import argparse
import json
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
from measure import command, conform

from conform.journal import Run

VENDOR = "rocm" if Path("/dev/kfd").exists() else "cuda"
GPU = f"torch-{VENDOR}"
SAMPLES_A_SECOND = 4
# A sampled stack belongs to the first of these that it names. A judge that waits has no part.
PARTS = {
    "receive (conform/_run/worker/wire": None,
    "take (conform/_run/turns": "waiting for a turn at the device",
    "screen_graph (": "screening on the device",
    "make_inputs (": "making inputs",
    "results_digest (": "digests",
    "reproducer_files (": "reproducers",
    "judge (conform/_run/cases/judging": "judging",
    "_start (conform/_run/worker/server": "starting workers",
    "load_backend (": "starting workers",
    "open (conform/_run/worker/server": "starting workers",
    "evidence (conform/_run/worker/server": "naming kernels",
    "compile_program (": "lowering and compiling",
    "lowered (": "the stack's calls",
    "(triton/": "the stack's calls",
    "(conform/pattern.py": "expanding and folding on the device",
    "ask (conform/_run/worker/server": "copies to and from the device",
    "(conform/_run/worker/wire": "messages",
    "check (conform/_run/judge": "the rest of a judge's work",
}


def show(work: str, figure: str) -> None:
    print(f"| {work} | {figure} |", flush=True)


def run_on_gpu(name: str, backend: str, *call: str) -> None:
    """Print a run's time, and what else the options ask for."""
    out = OPTIONS.keep / name
    line = [sys.executable, "-m", "conform", "run", "--backend", backend, *call]
    line += ["--out", str(out), "--overwrite"]
    usage = tempfile.TemporaryFile("w+")  # noqa: SIM115
    query = "--query-gpu=utilization.gpu,memory.used", "--format=csv,noheader,nounits", "-lms=200"
    watchers = (
        [subprocess.Popen(["nvidia-smi", *query], stdout=usage)]
        if shutil.which("nvidia-smi")
        else []
    )
    began, _ = time.perf_counter(), psutil.cpu_percent()
    runner = subprocess.Popen(line, stdout=subprocess.DEVNULL)
    samples = OPTIONS.keep / f"{name}.stacks"
    if OPTIONS.profile:
        spy = f"py-spy record -s -i --nonblocking -f raw -r {SAMPLES_A_SECOND} -p {runner.pid} -o"
        watchers.append(subprocess.Popen([*spy.split(), samples], stdout=subprocess.DEVNULL))
    try:
        runner.wait(DEADLINE - began)
    except subprocess.TimeoutExpired:
        runner.terminate()
        runner.wait()
    wall, cores = time.perf_counter() - began, psutil.cpu_percent()
    for watcher in watchers:
        watcher.send_signal(signal.SIGINT)
        watcher.wait()
    if not (out / "journal.jsonl").exists():
        show(f"`{backend}` {' '.join(call)}", "it did not begin")
        return
    run = Run.read(out)
    figure = f"{wall:.1f} s, {len(run.results):,} of {len(run.plan.cases):,} cases"
    figure += f"; cores {cores:.0f}% busy"
    usage.seek(0)
    if readings := [list(map(int, x.split(","))) for x in usage if x[0].isdigit()]:
        busy, memory = zip(*readings, strict=True)
        figure += f"; GPU {statistics.mean(busy):.0f}% busy, at most {max(memory) / 1024:.0f} GiB"
    show(f"`{backend}` {' '.join(call)}", f"{figure}; {json.dumps(run.counts)} {run.stopped}")
    if OPTIONS.profile:
        show("Where the time goes, in seconds of all processes", describe_samples(samples))
    if OPTIONS.against:
        show(f"Against {OPTIONS.against}", describe_changes(Run.read(OPTIONS.against), run))


def describe_samples(path: Path) -> str:
    seconds = Counter()
    for stack, _, count in (line.rpartition(" ") for line in path.read_text().splitlines()):
        if part := next((part for frame, part in PARTS.items() if frame in stack), None):
            seconds[part] += int(count) / SAMPLES_A_SECOND
    return ", ".join(f"{part} {total:.0f}" for part, total in seconds.most_common())


def describe_changes(old: Run, new: Run) -> str:
    """Of the cases in both runs, those whose verdicts differ, and those whose outputs do."""
    before = {x.id: x.without_expectations() for x in old.results if x.cause != "not-run"}
    pairs = [(before[x.id], x.without_expectations()) for x in new.results if x.id in before]
    fields = {
        "verdict": lambda x: (x.outcome, x.stage, x.cause, x.signature, x.checked, x.allowances),
        "digest": lambda x: x.digest,
    }
    texts = [f"{len(pairs):,} cases in both"]
    for name, read in fields.items():
        changed = [a.id for a, b in pairs if read(a) != read(b)]
        texts.append(f"{len(changed)} with another {name} {changed[:8]}")
    return "; ".join(texts)


def released() -> None:
    run_on_gpu("released", GPU, "--suite", "all@2")


def standard() -> None:
    run_on_gpu("standard", GPU, "--suite", "all")


def full() -> None:
    run_on_gpu("full", GPU, "--suite", "all", "--level", "full")


def warm_cache(stack: str) -> None:
    """The first run fills the stack's cache."""
    shard = ["--shard", OPTIONS.shard] if OPTIONS.shard else []
    for cache in ("cold", "warm") if stack != "torch" else ("shard",):
        run_on_gpu(f"{stack}-{cache}", f"{stack}-{VENDOR}", "--suite", "all@2", *shard)


def workers() -> None:
    call = ["run", "--backend", "numpy", "--suite", "all", "--level", "quick", "--jobs"]
    few, many = (conform(*call, jobs).wall for jobs in ("2", "16"))
    show(
        "`numpy` at `quick`, 2 and 16 workers", f"{few:.1f} s, {many:.1f} s: {few / many:.1f} times"
    )


def listing() -> None:
    with tempfile.TemporaryDirectory() as cache:
        call = "list", "--suite", "all", "--level", "full"
        first, *later = (conform(*call, CONFORM_CACHE=cache).wall for _ in range(3))
    show("`conform list --suite all --level full`", f"{min(later):.2f} s; at first {first:.2f} s")


def one_case() -> None:
    call = "run", "--backend", GPU, "--suite", "all", "-k", "fp8/cast/e5m2-to-f32/single"
    whole = min(conform(*call).wall for _ in range(2))
    bare = command("-c", "import torch").wall
    opened = command("-c", "import torch; torch.ones(1, device='cuda').cpu()").wall
    figure = f"{whole:.2f} s; importing torch {bare:.2f} s, and with one call {opened:.2f} s"
    show("One case, from start to exit", figure)


def peer() -> None:
    script = Path(__file__).with_name("speed_peer.py")
    figure = subprocess.check_output([sys.executable, script, GPU], text=True)
    show("Beside a float64 reference and `assert_close`", figure.strip())


ROWS = {row.__name__: row for row in (released, standard, full, workers, listing, one_case, peer)}
ROWS |= {stack: lambda stack=stack: warm_cache(stack) for stack in ("torch", "triton", "jax")}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--keep", type=Path, help="keep the runs' folders here")
    parser.add_argument("--against", type=Path, help="compare verdicts and digests with this run")
    parser.add_argument("--profile", action="store_true", help="sample the stacks with py-spy")
    parser.add_argument("--seconds", type=float, default=1e6, help="stop after so long, in all")
    parser.add_argument("--shard", metavar="I/N", help="for the rows torch, triton and jax")
    OPTIONS = parser.parse_args()
    DEADLINE = time.perf_counter() + OPTIONS.seconds
    with tempfile.TemporaryDirectory() as scratch:
        OPTIONS.keep = OPTIONS.keep or Path(scratch)
        OPTIONS.keep.mkdir(exist_ok=True)
        for row in [ROWS[name] for name in OPTIONS.rows or ROWS]:
            if time.perf_counter() < DEADLINE:
                row()
