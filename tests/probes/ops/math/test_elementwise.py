import numpy as np
import pytest
from scipy import special

from conform.formats import codes_of, format_of
from conform.program import BINARY_OPS, UNARY_OPS
from conform_numpy import NumpyBackend
from probes.ops.math.altered import Altered, failures, passes

F32 = np.float32


def right(program, *inputs):
    return NumpyBackend().compile(program)(*inputs)


def in_f32(function):
    return lambda program, *inputs: function(*(x.astype(F32) for x in inputs))


def flushed(x):
    return np.where(np.abs(x.astype(F32)) < format_of(x.dtype).min_normal, x * x.dtype.type(0), x)


def flushing(program, *inputs):
    return flushed(right(program, *map(flushed, inputs)))


def off_by(steps):
    def kernel(program, *inputs):
        exact = right(program, *inputs)
        ordinary = (np.abs(exact.astype(F32)) > 1e-3) & (np.abs(exact.astype(F32)) < 1e3)
        moved = (
            (codes_of(exact).astype(int) + steps).astype(codes_of(exact).dtype).view(exact.dtype)
        )
        return np.where(ordinary, moved, exact)

    return kernel


def truncated(x):
    return (x.view(np.uint32) & 0xFFFF0000).view(F32)


def test_numpy_passes_and_reports_its_worst_errors():
    ran = passes(NumpyBackend(), "math", "*/body", "math/exp/*", "math/fmod/*")
    exp = next(result for result in ran if result.id == "math/exp/f16/body")
    assert exp.checked == 2 << 16
    assert 0.49 < exp.measures["worst-ulp/normal"] <= exp.measures["ulp-limit"] == 2
    assert {"worst-ulp/subnormal", "worst-ulp/special", "worst-at/normal"} <= exp.measures.keys()
    assert sorted(exp.charts[0].worst) == list(range(-24, 16))


@pytest.mark.parametrize(
    ("op", "dtype", "function", "cause"),
    [
        ("sinh", "f32", lambda x: (np.exp(x) - np.exp(-x)) / 2, "early-overflow"),
        (
            "sinh",
            "bf16",
            lambda x: np.where(abs(x) > 88.8, x * np.inf, np.sinh(x)),
            "early-overflow",
        ),
        ("tanh", "f32", lambda x: np.expm1(2 * x) / (np.expm1(2 * x) + 2), "false-nan"),
        ("tanh", "f32", lambda x: np.tanh(np.clip(x, -7, 7)), "inaccurate"),
        ("tanh", "f16", lambda x: np.tanh(np.fmin(x, 10)), "lost-nan"),
        ("tanh", "f32", lambda x: np.tanh(x + 0), "zero-sign"),
        ("sigmoid", "f32", lambda x: np.exp(x) / (1 + np.exp(x)), "false-nan"),
        ("sigmoid", "f32", lambda x: (1 + np.tanh(x / 2)) / 2, "false-zero"),
        ("exp", "f32", lambda x: np.exp(np.minimum(x, F32(88.72))), "lost-infinity"),
        ("exp", "f32", lambda x: np.exp(np.where(x > 88.7228, np.inf, x)), "early-overflow"),
        ("exp", "f32", lambda x: np.exp2(x * F32(np.log2(np.e))), "inaccurate"),
        ("exp", "f32", lambda x: np.exp(np.maximum(x, -103)), "inexact-special-case"),
        (
            "log",
            "f32",
            lambda x: np.log(np.maximum(x, 2.0**-126 * (x > 0) + x * (x <= 0))),
            "false-nan",
        ),
        ("log", "f32", lambda x: np.log(x * 2) - F32(np.log(2)), "false-infinity"),
        ("log", "bf16", lambda x: np.log(abs(x)), "lost-nan"),
        ("sin", "f32", lambda x: np.sin(np.fmod(x.astype(float), 2 * np.pi)), "wrong-sign"),
        ("cos", "f32", lambda x: np.where(abs(np.cos(x)) < 1e-8, 0, np.cos(x)), "false-zero"),
        ("sqrt", "f32", lambda x: x / np.sqrt(x), "false-nan"),
        ("sqrt", "f16", lambda x: np.sqrt(x + 0), "zero-sign"),
        ("rsqrt", "f32", lambda x: 1 / np.sqrt(x + 0), "wrong-sign"),
        ("erf", "f32", lambda x: 1 - special.erfc(x), "false-zero"),
        ("add", "bf16", lambda a, b: truncated(a + b), "inaccurate"),
        ("subtract", "f32", lambda a, b: -(b - a), "zero-sign"),
        ("multiply", "f16", lambda a, b: np.where(b == 0, a * b * 0 + b, a * b), "zero-sign"),
        ("multiply", "f32", lambda a, b: np.where((b == 0) & np.isinf(a), 0, a * b), "lost-nan"),
        ("divide", "f32", lambda a, b: a * (1 / b), "inaccurate"),
        ("fmod", "f32", lambda a, b: a - np.trunc(a / b) * b, None),
        ("fmod", "f16", np.remainder, "false-infinity"),
        ("fmod", "bf16", lambda a, b: np.fmod(a, b) + 0, "zero-sign"),
        ("fmod", "f32", lambda a, b: np.where(np.isinf(b), np.nan, np.fmod(a, b)), "false-nan"),
        (
            "maximum",
            "f32",
            lambda a, b: np.where(np.isnan(a) | (a > b) | np.isnan(b), a, b),
            "lost-nan",
        ),
        ("minimum", "bf16", lambda a, b: np.where(a < b, a, b), "lost-nan"),
    ],
)
def test_a_faulty_formula_is_caught_and_named(op, dtype, function, cause):
    (failure,) = failures(Altered(**{op: in_f32(function)}), "math", f"math/{op}/{dtype}/body")
    assert cause in (None, failure.cause)
    assert failure.examples[0].got != failure.examples[0].expected


@pytest.mark.parametrize("op", BINARY_OPS + UNARY_OPS)
def test_every_op_fails_past_its_limit_in_every_type(op):
    assert len(failures(Altered(**{op: off_by(18)}), "math", f"math/{op}/*/short")) == 3


@pytest.mark.parametrize(
    ("where", "words"),
    [
        (lambda n: np.arange(n) < n - n % 16, "all but the last 15"),
        (lambda n: np.arange(n) >= n - n % 4, "last 3 of 63"),
        (lambda n: np.arange(n) % 16 == 11, "lane 11 of every 16"),
    ],
)
def test_a_fault_in_one_part_of_the_loop_is_placed(where, words):
    def sinh(program, x):
        return np.where(where(x.shape[-1]) & (abs(x) > 88.8), x * np.inf, np.sinh(x))

    (failure,) = failures(Altered(sinh=sinh), "math", "math/sinh/f32/lanes")
    assert failure.cause == "early-overflow"
    assert words in failure.diagnosis


def test_one_pair_of_specials_is_caught_in_the_tail():
    def maximum(program, a, b):
        lost = (np.arange(len(a)) >= len(a) - len(a) % 4) & np.isposinf(a) & np.isnan(b)
        return np.where(lost, a, np.maximum(a, b))

    assert failures(Altered(maximum=maximum), "math", "math/maximum/f16/lanes")


@pytest.mark.parametrize("operand", [0, 1])
def test_ignored_strides_are_caught(operand):
    def add(program, *inputs):
        inputs = list(inputs)
        dense = np.empty(inputs[operand].shape, F32).strides
        inputs[operand] = np.lib.stride_tricks.as_strided(inputs[operand], strides=dense)
        return np.add(*inputs)

    caught = failures(Altered(add=add), "math", "math/add/f32/sliced", "math/add/f32/transposed*")
    assert len(caught) == 2


def test_a_fast_path_that_swaps_a_scalar_is_caught():
    backend = Altered(subtract=lambda program, a, b: a - b if any(a.strides) else b - a)
    caught = failures(backend, "math", "math/subtract/f32/*")
    assert [failure.id for failure in caught] == ["math/subtract/f32/scalar-a"]


def test_memory_order_taken_for_index_order_is_caught_with_four_axes():
    def add(program, a, b):
        return (a.ravel("K").reshape(a.shape) if a.ndim > 2 else a) + b

    caught = failures(Altered(add=add), "math", "math/add/f32/*")
    assert [failure.id for failure in caught] == ["math/add/f32/channels-last"]


@pytest.mark.parametrize("op", ["subtract", "divide", "fmod", "minimum", "log", "exp", "rsqrt"])
def test_flush_to_zero_is_a_trait_by_default_and_a_fault_under_strict(op):
    backend, cases = Altered(**{op: flushing}), f"math/{op}/*/short"
    assert all(result.traits for result in passes(backend, "math", cases))
    caught = failures(backend, "math", cases, profile="strict")
    assert [failure.cause for failure in caught] == ["flushed-subnormals"] * 3


@pytest.mark.parametrize(
    ("op", "kernel"),
    [
        ("sigmoid", lambda program, x: x.dtype.type(1) / (x.dtype.type(1) + np.exp(-x))),
        ("maximum", lambda program, a, b: np.where(a == b, a, np.maximum(a, b))),
        ("minimum", lambda program, a, b: np.where(a == b, b, np.minimum(a, b))),
        ("log", lambda program, x: np.where(x < 0, -np.nan, np.log(x.astype(float)))),
        (
            "erf",
            lambda program, x: np.where(np.isfinite(x), off_by(-3)(program, x), right(program, x)),
        ),
    ],
)
def test_legal_variation_passes_even_under_strict(op, kernel):
    passes(Altered(**{op: kernel}), "math", f"math/{op}/*/body", profile="strict")


def test_a_known_failure_has_one_signature_under_every_seed():
    backend = Altered(exp=off_by(18))
    signatures = [failures(backend, "math", "math/exp/f32/short", seed=seed) for seed in (0, 1)]
    assert signatures[0][0].signature == signatures[1][0].signature
    assert signatures[0][0].signature != (
        failures(Altered(exp=off_by(19)), "math", "math/exp/f32/short")[0].signature
    )
