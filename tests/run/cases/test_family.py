"""A family of shapes is one case of many small programs."""

import dataclasses

import numpy as np
import pytest

from conform import Evidence, Unsupported
from conform.journal import Run
from run.inprocess import Calling, checked, sqrt_case
from triage.commands import call, manifest, shapes

FAMILY = dataclasses.replace(
    sqrt_case(200),
    id="sizes",
    members=lambda: (sqrt_case(size, rule=None) for size in range(1, 201)),
)
PLUGIN = """
import numpy as np
from conform import Backend, Case, Program, TensorType, hookimpl

class Ragged(Backend):
    name = "ragged"

    def compile(self, program):
        return lambda x: np.sqrt(x) + (len(x) in (33, 70))

def member(n):
    program = Program.of("sqrt", [TensorType.of("f32", [n])], "f32")
    return Case(f"n{n}", program, lambda rng: [rng.random(n, np.float32)])

def sizes():
    yield Case("sizes", member(99).program, members=lambda: map(member, range(1, 100)))

@hookimpl
def conform_backends():
    return [Ragged]

@hookimpl
def conform_probes():
    return [sizes]
"""


def test_every_member_is_judged_and_its_kernels_are_gathered():
    class Naming(Calling):
        def evidence(self, program):
            size = program.inputs[0].size
            return Evidence(matrix=size > 1, instructions=(f"kernel{size // 100}",))

    result = checked(Naming(np.sqrt), FAMILY).result
    assert (result.outcome, result.checked) == ("pass", 200 * 201 // 2)
    assert result.measures == {"shapes": 200, "shapes-run": 200}
    assert result.evidence == Evidence(matrix=False, instructions=("kernel0", "kernel1", "kernel2"))


def test_members_that_follow_many_refusals_still_run():
    class Choosy(Calling):
        def compile(self, program):
            if program.inputs[0].size < 150:
                raise Unsupported("too short")
            return self.kernel

    result = checked(Choosy(np.sqrt), FAMILY).result
    assert result.refused_shapes == [f"n{size}" for size in range(1, 150)]
    assert result.shapes.passed == [f"n{size}" for size in range(150, 201)]


def test_the_result_names_the_failing_sizes_and_keeps_the_smallest():
    def wrong_at(*sizes):
        return checked(lambda x: np.sqrt(x) + (len(x) in sizes), FAMILY)

    found = wrong_at(33, 34, 35, 130)
    assert (found.result.id, found.result.outcome) == ("sizes", "fail")
    assert found.result.ranges == ["n33 to n35", "n130"]
    assert "4 of 200 shapes fail (n33 to n35, n130)" in found.result.diagnosis
    assert found.member[0].id == "sizes/n33" and found.member[1].inputs[0].shape == (33,)
    assert found.result.signature != wrong_at(33, 34, 35, 130, 131).result.signature


@pytest.mark.parametrize(("error", "outcome"), [(Unsupported, "pass"), (RuntimeError, "error")])
def test_a_members_exception_is_its_own(error, outcome):
    def kernel(x):
        if len(x) == 70:
            raise error("not 70")
        return np.sqrt(x)

    result = checked(kernel, FAMILY).result
    assert (result.outcome, result.checked) == (outcome, 200 * 201 // 2 - 70)
    assert "not 70" in result.diagnosis


def test_an_error_that_does_not_come_again_is_flaky():
    errors = [RuntimeError("once")]

    def kernel(x):
        if errors and len(x) == 5:
            raise errors.pop()
        return np.sqrt(x)

    result = checked(kernel, FAMILY).result
    assert (result.outcome, result.flaky) == ("error", True)
    assert result.ranges == ["n5"]


def test_a_compiler_gets_a_seeded_sample():
    class Compiler(Calling):
        def build(self, program, sweep):
            pass

    def sample(seed):
        sizes = []
        result = checked(Compiler(lambda x: sizes.append(len(x)) or np.sqrt(x)), FAMILY, seed=seed)
        assert result.result.diagnosis == "a seeded sample of 8 of the 200 shapes"
        return sizes

    assert len(sample(0)) == 8 and sample(0) == sample(0) != sample(1)


def test_the_reproducer_is_the_smallest_failing_members(tmp_path):
    (tmp_path / "ragged.py").write_text(PLUGIN)
    (tmp_path / "s.yaml").write_text("cases: [{probe: sizes}]")
    stack = ["--backend", "ragged", "--plugin", tmp_path / "ragged.py"]
    assert call("run", *stack, "--suite", tmp_path / "s.yaml", "--out", tmp_path / "out") == 1
    (result,) = Run.read(tmp_path / "out").results
    folder = tmp_path / "out" / result.reproducer
    assert (manifest(folder)["id"], shapes(folder)) == ("s/sizes/n33", [[33]])
