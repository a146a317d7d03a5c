"""The runner's own costs: start-up, a case, a failure, a member of a family, and eight GPUs."""

import sys

from measure import command, conform, made_up
from stacks import SLEEP


def start_up() -> None:
    numpy_alone = min(command("-c", "import numpy").wall for _ in range(5))
    for call in ("--help", "list"):
        wall = min(conform(call).wall for _ in range(5))
        print(f"conform {call}: {wall:.2f} s, {wall / numpy_alone:.1f} times `import numpy`")


def many_cases() -> None:
    each = []
    for count in (10_000, 100_000):
        run = made_up("idle", "trivial", count, "--jobs", "1")
        each.append(run.wall / count)
        memory = run.parent_bytes / 2**20
        print(f"{count:,} cases: {1000 * each[-1]:.2f} ms a case, runner {memory:.0f} MiB")
    print(f"ten times the cases take {10 * each[1] / each[0]:.1f} times as long")


def families() -> None:
    few, many = (made_up("idle", "trivial-families", n, "--jobs", "1") for n in (500, 20_500))
    print(f"a member of a family: {(many.cpu - few.cpu) / 20:.2f} ms of CPU")


def failures() -> None:
    call = ["--suite", "fp8@1", "--suite", "half@1", "--level", "quick", "--jobs", "1"]
    right, wrong = (conform("run", "--backend", name, *call) for name in ("numpy", "wrong"))
    failed = wrong.run.counts["fail"]
    print(f"a failure with its reproducer: {1000 * (wrong.cpu - right.cpu) / failed:.1f} ms of CPU")


def sleeping_gpus() -> None:
    each = 200
    for count in (1, 8):
        devices = ",".join(map(str, range(count)))
        few, many = (
            made_up("sleeping", "trivial", count * cases, "--devices", devices)
            for cases in (16, 16 + each)
        )
        print(f"{count} sleeping GPUs: {each * SLEEP / (many.wall - few.wall):.0%} busy")


if __name__ == "__main__":
    for measure in (start_up, many_cases, families, failures, sleeping_gpus):
        if measure.__name__ in sys.argv or not sys.argv[1:]:
            measure()
