"""The runner's own cost, on cases that do next to nothing; and how long the command takes to start.

This file is also the plugin that makes those cases.
"""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from conform import Backend, Case, Program, Rule, TensorType, Verdict, hookimpl

CALL = ("run", "--backend", "idle", "--plugin", __file__, "--jobs", "1")
ONES = np.ones(8, np.float32)


class Idle(Backend):
    name = "idle"

    def compile(self, program):
        return np.sqrt


@dataclass(frozen=True)
class AllOnes(Rule):
    name = "all-ones"

    def judge(self, trial, profile):
        return Verdict(len(ONES), np.count_nonzero(trial.outputs[0] != 1))


def trivial(count: int) -> Iterator[Case]:
    for number in range(count):
        program = Program.of("sqrt", [TensorType.like(ONES)], "f32")
        yield Case(f"trivial/{number}", program, lambda _: [ONES], AllOnes())


@hookimpl
def conform_backends():
    return [Idle]


@hookimpl
def conform_probes():
    return [trivial]


def main() -> None:
    from measure import command, conform

    numpy_alone = min(command("-c", "import numpy").wall for _ in range(5))
    for call in ("--help", "list"):
        wall = min(conform(call).wall for _ in range(5))
        print(f"conform {call}: {wall:.2f} s, {wall / numpy_alone:.1f} times `import numpy`")
    each = []
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            suite = Path(folder, "many.yaml")
            suite.write_text(f"cases: [{{probe: trivial, with: {{count: {count}}}}}]")
            run = conform(*CALL, "--suite", str(suite))
        each.append(run.wall / count)
        memory = run.parent_bytes / 2**20
        print(f"{count:,} cases: {1000 * each[-1]:.2f} ms a case, parent {memory:.0f} MiB")
    print(f"ten times the cases take {10 * each[1] / each[0]:.1f} times as long")


if __name__ == "__main__":
    main()
