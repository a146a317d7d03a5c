import sys
from pathlib import Path

import pytest

from harness import cli, summary

TESTS = Path(__file__).parents[1]
RANKS = """
import os, torch, torch.distributed as dist
from watch.planted import planted
store = "file://" + os.path.abspath("store")
for rank in range(2):
    if not os.fork():
        os.environ["RANK"] = str(rank)
        dist.init_process_group("gloo", store, rank=rank, world_size=2)
        with planted("neg", lambda right, x: right(x) + rank):
            dist.all_reduce(torch.ones(4).neg())
        os._exit(0)
os.wait(), os.wait()
with planted("sin", lambda *_: os.abort()):
    torch.ones(4).sin()
"""
PARENT = """
import subprocess, time
if sys.argv[1:]:
    import torch
    from watch.planted import planted
    with planted("neg", lambda right, x: x + 1):
        torch.ones(2).neg()
else:
    subprocess.run([sys.executable, "program.py", "child"])
time.sleep(600)
"""


def watch(folder, source, *options):
    (folder / "program.py").write_text(f"import sys\nsys.path.append({str(TESTS)!r})\n{source}")
    done = cli("watch", "--out", "out", *options, "--", sys.executable, "program.py", cwd=folder)
    return done, summary(folder / "out")


def test_ranks_and_a_crash_go_into_one_report(tmp_path):
    done, found = watch(tmp_path, RANKS)
    assert done.returncode == 1
    wrong, crash = found["findings"]
    assert (wrong["op"], wrong["site"]["rank"], wrong["site"]["line"]) == (
        "aten.neg",
        1,
        "program.py:12",
    )
    assert (crash["op"], crash["cause"]) == ("aten.sin", "crash")
    reasons = {case["op"]: case["diagnosis"] for case in found["cases"]}
    assert reasons["c10d.allreduce_"] == "collectives are not judged"
    assert str(tmp_path) not in (tmp_path / "out/report.html").read_text()
    assert not (tmp_path / "out/.watch").exists()


def test_exitfirst_stops_a_child_of_the_program(tmp_path):
    done, found = watch(tmp_path, PARENT, "-x")
    assert (done.returncode, found["findings"][0]["op"]) == (1, "aten.neg")


def test_seconds_ends_the_program_and_the_program_s_own_sitecustomize_still_runs(
    tmp_path, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text("open('customized', 'w')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done, found = watch(tmp_path, "import time\ntime.sleep(600)", "--seconds", 1)
    assert (done.returncode, found["stopped"]) == (
        3,
        "the program made no call that conform watches",
    )
    assert (tmp_path / "customized").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["train.py"], "conform watch -- python train.py"),
        (["--seed", "1", "--", "true"], "--seed does not go"),
    ],
)
def test_a_wrong_call_is_refused(tmp_path, words, message):
    done = cli("watch", *words, cwd=tmp_path)
    assert (done.returncode, message in done.stderr) == (2, True)
