import ml_dtypes
import numpy as np
import pytest

from conform.formats import format_of
from conform_numpy import NumpyBackend
from harness import cli
from probes.ops.math.altered import Altered, failures, passes

F32, BF16 = np.float32, ml_dtypes.bfloat16
SHORT = ("67x131@1", "5x37x19@1", "7@0")


def on_rows(op, function, dtype=F32):
    """A backend whose `function` works along the last axis, in `dtype` or else the input's."""

    def kernel(program, x):
        axis = program.attrs["axis"]
        y = function(np.moveaxis(x if dtype is None else x.astype(dtype), axis, -1))
        return np.moveaxis(y, -1, axis) if op == "softmax" else y

    return Altered(**{op: kernel})


def in_order(x):
    return np.cumsum(x, -1, dtype=x.dtype)[..., -1]


def total(x):
    return x.sum(-1, keepdims=True)


def peak(x):
    return x.max(-1, keepdims=True)


def softmax(x, peak=peak, total=total):
    weights = np.exp(x - peak(x))
    return weights / total(weights)


def blocks(x, size):
    return [x[..., start : start + size] for start in range(0, x.shape[-1], size)]


def online_softmax(x, guard=True):
    top, running = np.full_like(x[..., :1], -np.inf), 0
    for block in blocks(x, 16):
        new = np.maximum(top, peak(block))
        shift = np.where(np.isneginf(new) & guard, 0, new)
        top, running = new, running * np.exp(top - shift) + total(np.exp(block - shift))
    return np.exp(x - top) * (1 / running)


def forgetful_max(x):
    best = x[..., 0]
    for column in np.moveaxis(x, -1, 0):
        best = np.where(best > column, best, column)
    return best


def tf32(x):
    return (x.view(np.uint32) + 0x1000 & 0xFFFFE000).view(F32)


def flushed(x):
    return np.where(np.abs(x.astype(F32)) < format_of(x.dtype).min_normal, x.dtype.type(0), x)


def test_numpy_passes():
    passes(NumpyBackend(), "math", "math/sum/*", "math/max/*", "math/softmax/*", profile="strict")


@pytest.mark.parametrize(
    ("op", "function", "cases"),
    [
        ("sum", lambda x: in_order(x.astype(BF16)), "bf16/2x4x1024@-1/precision"),
        ("sum", lambda x: in_order(x.astype(np.float16)), "f16/*[179]@?/precision"),
        (
            "sum",
            lambda x: sum(b.sum(-1).astype(BF16).astype(F32) for b in blocks(x, 256)),
            "bf16/4099*/precision",
        ),
        ("sum", lambda x: np.where(np.isfinite(x), tf32(x), x).sum(-1), "f32/*[79]@?/precision"),
        ("sum", lambda x: x[..., : x.shape[-1] // 4 * 4].sum(-1), "*/*[15]@?/indexing"),
        ("sum", lambda x: x[..., :65535].sum(-1), "*/2x66001@1/indexing"),
        ("sum", lambda x: x.sum(-1) + x[..., 0], "*/4099x5@0/indexing"),
        ("sum", lambda x: np.nansum(x, -1), "*/7@0/specials"),
        ("sum", lambda x: x.sum(-1) + np.isinf(x).any(-1) * 0 * x.sum(-1), "*/7@0/specials"),
        ("sum", lambda x: np.ones(x.shape[0]), "f32/4x0@1/*"),
        ("max", forgetful_max, "*/*[79]@?/specials"),
        (
            "max",
            lambda x: np.where(np.isnan(x) & (np.arange(131) == 77), -np.inf, x).max(-1),
            "*/67x131@1/specials",
        ),
        ("max", lambda x: x.max(-1, initial=0), "*/7@0/extremes"),
        ("max", lambda x: x.max(-1, initial=-1e30), "bf16/7@0/extremes"),
        ("max", lambda x: x.max(-1, initial=-65504), "f16/7@0/specials"),
        ("max", lambda x: x[..., :-1].max(-1), "*/2x66001@1/indexing"),
        ("max", lambda x: np.delete(x, 64, -1).max(-1), "*/67x131@1/indexing"),
        ("max", lambda x: x.astype(BF16).max(-1), "f16/7@0/extremes"),
        ("softmax", lambda x: softmax(x, peak=lambda x: 0), "*/7@0/extremes"),
        ("softmax", lambda x: softmax(x, peak=lambda x: np.maximum(peak(x), 0)), "*/7@0/extremes"),
        ("softmax", lambda x: softmax(x, peak=np.max), "*/67x131@1/extremes"),
        ("softmax", lambda x: softmax(x, peak=lambda x: peak(x[..., :128])), "*/67x131@1/extremes"),
        (
            "softmax",
            lambda x: softmax(x, total=lambda x: total(x[..., :-1])),
            "*/4099x5@0/indexing",
        ),
        ("softmax", lambda x: softmax(x, total=lambda x: total(x) + 1e-5), "f32/7@0/*[nm][gs]"),
        (
            "softmax",
            lambda x: softmax(x, total=lambda x: in_order(x.astype(BF16))[..., None]),
            "bf16/2x4x1024@-1/precision",
        ),
        (
            "softmax",
            lambda x: softmax(x, total=lambda x: in_order(x.astype(np.float16))[..., None]),
            "f16/4099x5@0/precision",
        ),
        ("softmax", lambda x: softmax(np.maximum(x, np.finfo(F32).min)), "*/7@0/specials"),
        ("softmax", lambda x: softmax(np.maximum(x, peak(x) - 80)), "f32/7@0/precision"),
        ("softmax", lambda x: online_softmax(x, guard=False), "*/67x131@1/specials"),
    ],
)
def test_a_fault_fails_each_case_that_is_meant_for_it(op, function, cases):
    backend = on_rows(op, function)
    caught = {failure.id for failure in failures(backend, "math", f"math/{op}/{cases}")}
    assert caught == {result.id for result in passes(NumpyBackend(), "math", f"math/{op}/{cases}")}


def test_a_failure_says_which_rows_are_wrong():
    (failure,) = failures(on_rows("max", forgetful_max), "math", "math/max/f32/7@0/specials")
    assert failure.cause == "lost-nan"
    assert "every one holds a NaN" in failure.diagnosis


@pytest.mark.parametrize("layout", ["sliced", "transposed"])
def test_ignored_strides_are_caught(layout):
    def kernel(program, x):
        dense = np.lib.stride_tricks.as_strided(x, strides=np.empty_like(x, order="C").strides)
        return dense.sum(program.attrs["axis"])

    assert len(failures(Altered(sum=kernel), "math", f"math/sum/f32/*/{layout}")) == 3


@pytest.mark.parametrize(
    ("op", "function", "dtype"),
    [
        ("sum", in_order, F32),
        ("sum", lambda x: in_order(np.sort(x, -1)), F32),
        ("sum", lambda x: in_order(np.sort(x, -1)[..., ::-1]), F32),
        ("sum", lambda x: sum(block.sum(-1) for block in blocks(x, 5)), F32),
        ("sum", in_order, np.float64),
        ("sum", lambda x: flushed(flushed(x).astype(F32).sum(-1).astype(x.dtype)), None),
        ("max", lambda x: flushed(x).max(-1), None),
        ("max", lambda x: x[..., ::-1].max(-1), F32),
        ("softmax", online_softmax, F32),
        ("softmax", softmax, np.float64),
        (
            "softmax",
            lambda x: softmax(x, total=lambda x: total(x.astype(F32)).astype(x.dtype)),
            None,
        ),
        (
            "softmax",
            lambda x: flushed(softmax(flushed(x), total=lambda x: total(flushed(x).astype(F32)))),
            None,
        ),
    ],
)
def test_legal_variation_passes(op, function, dtype):
    patterns = [f"math/{op}/{name}/{shape}/*" for name in ("f32", "f16", "bf16") for shape in SHORT]
    passes(on_rows(op, function, dtype), "math", *patterns)


def test_a_long_sum_passes_in_the_worst_order():
    backend = on_rows("sum", lambda x: in_order(np.sort(x, -1)))
    passes(backend, "math", "math/sum/*/2x66001@1/precision", "math/sum/*/4099x5@0/*")


def test_a_narrow_accumulator_passes_where_the_program_allows_it():
    passes(on_rows("sum", in_order, None), "math", "math/sum/*+acc=*")


def test_a_bad_axis_is_a_usage_error(tmp_path):
    suite = tmp_path / "bad.yaml"
    suite.write_text(
        "schema: 1\ncases:\n  - probe: reduction\n"
        "    with: {op: max, dtype: f32, shape: [3], axis: 1}\n"
    )
    done = cli("run", "--backend", "numpy", "--suite", suite, "--out", tmp_path / "out")
    assert done.returncode == 2
    assert "no axis 1" in done.stderr
