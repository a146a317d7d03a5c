"""The rule's edges, one value at a time, and the sweep's shortcuts against the whole rule."""

import math

import numpy as np
import pytest

from conform import Program, TensorType, Trial, UsageError
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.program import UNARY_OPS
from conform_probes.ops.math.elementwise_rule import UlpRule
from conform_probes.ops.math.reference import REFERENCES

PROFILE = load_profile("default", load_plugins())
MAX, TINY = float(np.finfo(np.float32).max), 2.0**-149


@pytest.fixture(autouse=True)
def quiet():
    with np.errstate(all="ignore"):
        yield


def judge(op, inputs, got, dtype="float32"):
    *inputs, got = (np.asarray(x).astype(dtype) for x in (*inputs, got))
    program = Program.of(op, [TensorType.like(x) for x in inputs], dtype)
    return UlpRule().judge(Trial(program, tuple(inputs), (got,)), PROFILE)


@pytest.mark.parametrize(
    ("op", "inputs", "legal", "illegal"),
    [
        # At a power of two, the ULP is the spacing below it.
        ("sqrt", [4], 2 - 3 * 2**-23, 2 - 4 * 2**-23),
        ("sqrt", [4], 2 + 2**-22, 2 + 2 * 2**-22),
        ("exp", [1e-30], 1 + 3 * 2**-23, 1 + 4 * 2**-23),
        # Overflow is legal within the limit, either way; correct rounding has no such room.
        ("divide", [MAX, 1], math.inf, -math.inf),
        ("divide", [2.0**127, 0.5], MAX, 2.0**127),
        ("multiply", [MAX, 1], MAX, math.inf),
        ("add", [1, 2**-24], 1, 1 + 2**-23),
        # Prescribed results have no tolerance.
        ("cos", [0], 1, 1 - 2**-24),
        ("log", [1], 0, -0.0),
        ("exp", [-math.inf], 0, TINY),
        ("sin", [-0.0], -0.0, 0),
        ("maximum", [0, 0], 0, -0.0),
        # A flushed operand is a zero of either sign, and nothing else.
        ("divide", [1, TINY], -math.inf, math.nan),
        ("log", [TINY], -math.inf, math.log(2**-126)),
        ("multiply", [2**-126, 0.5], -0.0, TINY),
        ("multiply", [2**-126, 1], 2**-126, 0),
    ],
)
def test_edges(op, inputs, legal, illegal):
    assert judge(op, inputs, legal).mismatches == 0
    assert judge(op, inputs, illegal).mismatches == 1


def test_an_empty_tensor_passes_and_a_type_with_no_limit_is_refused():
    assert judge("exp", [[]], []).checked == 0
    with pytest.raises(UsageError, match="no ULP limit for exp in float8_e5m2"):
        judge("exp", [1], math.e, "float8_e5m2")


@pytest.mark.parametrize("op", UNARY_OPS)
def test_the_references_agree_with_mpmath(op):
    mpmath = pytest.importorskip("mpmath")
    special = {"rsqrt": lambda x: x**-0.5, "sigmoid": lambda x: 1 / (1 + mpmath.exp(-x))}
    x = np.float32([1e-40, 1e-9, 0.3, 1.0000001, math.pi, 88.7] + [3e38] * (op in ("sin", "cos")))
    with mpmath.workprec(300):
        exact = [float(special.get(op, getattr(mpmath, op, None))(mpmath.mpf(float(v)))) for v in x]
    np.testing.assert_allclose(REFERENCES[op](x.astype(float)), exact, rtol=1e-15)


SIZE = 1 << 16
# Zero, subnormal, tiny, around 1, overflow, underflow, large, Inf and NaN.
STARTS = [0, 0x007F0000, 0x20000000, 0x3F7F0000, 0x3F800000, 0x42B10000, 0xC2AE0000, 0x60000000]
STARTS += [0x7F800000, 0xFFFF0000]


def spoilt(outputs, rng):
    yield outputs
    yield np.full_like(outputs, outputs[-1])
    some = outputs.copy()
    places = [0, *rng.integers(0, SIZE, 40)]
    some.view(np.int32)[places] += rng.integers(-20, 20, len(places), np.int32) | 1
    some[rng.integers(0, SIZE, 3)] = (np.nan, np.inf, 0)
    yield some


@pytest.mark.parametrize("op", UNARY_OPS)
def test_a_sweep_finds_what_the_whole_rule_finds(op):
    rng, rule = np.random.default_rng(0), UlpRule()
    program = Program.of(op, [TensorType.of("f32", [SIZE])], "f32")
    for start in STARTS:
        x = np.arange(start, start + SIZE).astype(np.uint32).view(np.float32)
        for got in spoilt(REFERENCES[op](x.astype(float)).astype(np.float32), rng):
            block = rule.judge_block(program, start, got, PROFILE)
            swept, whole = rule.judge_sweep(program, [], [block], PROFILE), judge(op, [x], got)
            assert (swept.checked, swept.mismatches) == (SIZE, whole.mismatches)
            assert (swept.cause, swept.traits) == (whole.cause, whole.traits)
            assert swept.measures.keys() == whole.measures.keys()
            for name in (name for name in whole.measures if name.startswith("worst-ulp")):
                assert swept.measures[name] == whole.measures[name], (hex(start), name)


def test_a_sweep_names_a_single_wrong_input():
    rule, program = UlpRule(), Program.of("exp", [TensorType.of("f32", [SIZE])], "f32")
    got = np.ones(SIZE, np.float32)
    got[12345] = 1.001
    blocks = [rule.judge_block(program, 0x10000000, got, PROFILE)]
    verdict = rule.judge_sweep(program, [], blocks, PROFILE)
    assert (verdict.mismatches, verdict.examples[0].input) == (1, "0x10003039")
