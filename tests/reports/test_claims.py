"""What a run may claim, and the least that a suite accepts."""

from functools import cache

import pytest

from conform import Program
from conform._plan.registry import load_plugins
from conform._plan.suites import find_suites, read_suite, suite_cases
from conform.audit import Audit, ShapePrograms
from conform.journal import Result
from conform_reports.signoff.archive import Refused
from conform_reports.signoff.claims import Claim, Claims
from conform_reports.signoff.limits import Limit
from harness import cli


@cache
def planned(suite):
    (source,) = find_suites([suite], load_plugins())
    return read_suite(source).least_claim, list(suite_cases(source, "standard", load_plugins()))


def results(suite, runs):
    """Of a stack that passes the cases that it `runs`, and refuses the rest."""
    return [
        Result(
            id=case.id,
            program=case.program.to_json(),
            sweep=bool(case.sweep),
            outcome="pass" if runs(case) else "unsupported",
        )
        for case in planned(suite)[1]
    ]


def claimed(suite, runs):
    claims = Claims(Audit(results(suite, runs)))
    limits = {str(key): [*map(str, claim.limits)] for key, claim in claims.made.items()}
    shortfalls = claims.shortfalls(suite.partition("@")[0], planned(suite)[0])
    return limits, " ".join(shortfalls)


def test_a_shape_counts_for_the_claim_of_its_own_dtypes():
    plain, mixed, half = (
        Program.sized("matmul", dtypes) for dtypes in (["f32"], ["f32", "f16"], ["f16"] * 3)
    )
    family = Result(id="s/family", program=plain.to_json(), outcome="fail", stage="result")
    shapes = ShapePrograms([plain, half], [mixed], [], [], failed=[half])
    claims = Claims(Audit([family], shapes={family.id: shapes}))
    assert {str(one): claims.failed_cases(one) for one in claims.made} == {
        "matmul f32 to f32": (0, 1),
        "matmul f16 to f16": (1, 1),
    }
    assert list(map(str, claims.unclaimed())) == ["matmul f32,f16 to f32"]


def dtype(case):
    return case.program.inputs[0].dtype.name


def depth(case):
    return case.program.inputs[0].shape[-2 if case.program.attrs.get("transpose_a") else -1]


@pytest.mark.parametrize("suite", list(load_plugins().suites))
def test_each_shipped_suite_has_a_least_claim_that_its_cases_can_meet(suite):
    least, _ = planned(suite)
    limits, shortfalls = claimed(suite, lambda case: True)
    assert least, "give the suite a least_claim; docs/signoff.md says how"
    assert not shortfalls
    for demand in least:
        dtypes = [one for entry in demand.alternatives for one in entry]
        assert {f"{op} {one}" for op in demand.ops for one in dtypes} <= limits.keys()


def test_one_op_does_not_sign_off_math():
    limits, shortfalls = claimed(
        "math@1", lambda case: (case.program.op, dtype(case)) == ("add", "float32")
    )
    assert limits == {"add f32 to f32": []}
    assert "below the least claim of the suite math, which needs subtract f32 to f32" in shortfalls


def test_one_dtype_in_full_signs_off_math():
    limits, shortfalls = claimed("math@1", lambda case: dtype(case) == "float16")
    assert ("exp f16 to f16" in limits, "exp f32 to f32" in limits) == (True, False)
    assert not shortfalls


def test_a_limit_is_stated():
    limits, shortfalls = claimed("matmul@1", lambda case: depth(case) % 16 == 0)
    assert limits["matmul f32 to f32"] == ["K is a multiple of 16"]
    assert not shortfalls


def test_a_limit_on_the_sign_of_an_attribute():
    limits, _ = claimed("attention@1", lambda case: case.program.attrs["scale"] > 0)
    assert limits["attention f32 to f32"] == ["sign of scale is +"]


def test_a_few_shapes_do_not_sign_off_matmul():
    _, shortfalls = claimed("matmul@1", lambda case: depth(case) == 32)
    assert "below the least claim of the suite matmul" in shortfalls


def test_refusing_hard_values_is_no_limit():
    limits, shortfalls = claimed("matmul@1", lambda case: "special" not in case.id)
    assert "matmul f32 to f32" not in limits
    assert shortfalls


def test_a_setting_may_be_left_out_but_not_a_sweep():
    limits, shortfalls = claimed("fp8@1", lambda case: not case.program.attrs.get("saturate"))
    assert (limits["cast f32 to e5m2"], shortfalls) == (["saturate is false or null"], "")
    limits, shortfalls = claimed("fp8@1", lambda case: not case.sweep)
    assert ("cast f32 to e5m2" in limits, bool(shortfalls)) == (False, True)


@pytest.mark.parametrize("multiple", [1, 2, 32])
def test_stated_limits_must_be_those_of_the_run(multiple):
    def stated(multiple):
        return [Claim("matmul", "matmul", "f32 to f32", (Limit("K", multiple_of=multiple),))]

    run = Audit(results("matmul@1", lambda case: depth(case) % 16 == 0))
    assert len(Claims(run, stated(16)).made) == 1
    with pytest.raises(Refused, match="does not support the claim of matmul f32 to f32"):
        Claims(run, stated(multiple))


FAMILY = """
import numpy as np
from conform import Backend, Case, Program, TensorType, Unsupported, hookimpl

def program(n):
    return Program.of("add", [TensorType.of("f32", [n])] * 2, "f32")

def lengths():
    def member(n):
        return Case(f"n{n}", program(n), lambda rng: [np.ones(n, np.float32)] * 2)
    yield Case("add", program(12), members=lambda: map(member, range(1, 13)))

class Picky(Backend):
    name = "picky"
    def compile(self, program):
        n = program.inputs[0].size
        if REFUSES:
            raise Unsupported("not this length")
        return np.add

@hookimpl
def conform_backends():
    return [Picky]

@hookimpl
def conform_probes():
    return [lengths]
"""


@pytest.mark.parametrize(
    ("refuses", "code", "words"),
    [
        ("n % 4", 0, "the first input is a multiple of 4]"),
        ("n == 7", 1, "but not all their shapes"),
    ],
)
def test_a_family_with_unsupported_shapes(conform, tmp_path, refuses, code, words):
    plugin, suite, run = (tmp_path / name for name in ("picky.py", "family.yaml", "run"))
    plugin.write_text(FAMILY.replace("REFUSES", refuses))
    suite.write_text("cases: [{probe: lengths}]")
    cli(
        "run", "--plugin", plugin, "--backend", "picky", "--suite", suite, "--jobs", 1, "--out", run
    )
    done = conform("signoff", run, "--plugin", plugin, "--out", tmp_path / "out.zip")
    assert (done.code, words in done.text) == (code, True)
