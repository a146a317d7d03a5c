"""Each kind of fault fails at `quick`, and is named where the rule has a model of it."""

import ml_dtypes
import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

from conform import Program, TensorType
from conform_numpy import ops
from conform_probes.ops.attention.rules import AttentionRule
from conform_probes.ops.products.rules import SumRule
from harness import results
from probes.ops.products.judging import judged
from probes.ops.products.variants import (
    BF16,
    F32,
    Variant,
    chopped,
    flash,
    flushed,
    in_blocks,
    same,
    summing,
    through,
)


def failures(op, function, pattern, profile="default"):
    suite = {"conv2d": "conv", "attention": "attention"}.get(op, "matmul")
    found = results(Variant(op, function), suite, f"{suite}/{pattern}", profile=profile)
    assert {result.outcome for result in found} <= {"pass", "fail"}
    return [result for result in found if result.outcome == "fail"]


def given(op, *changes, **attrs):
    """The op, on inputs that go through `changes` and with attributes worked out by `attrs`."""

    def function(*inputs, **right):
        inputs = [change(x) for change, x in zip([*changes, *[same] * 4], inputs, strict=False)]
        return op(*inputs, **right | {name: change(right) for name, change in attrs.items()})

    return function


def finishing(op, finish):
    """The op, with `finish(float32 result, output dtype)` in place of its one rounding."""
    return lambda *inputs, out, **attrs: finish(op(*inputs, out=F32, **attrs), out)


def as_if_dense(x):
    fits = x.size and np.ptp(np.lib.array_utils.byte_bounds(x)) >= x.nbytes
    return as_strided(x, (x.size,), (x.itemsize,)).reshape(x.shape) if fits else x


def k_cut(keep):
    return summing(lambda a, b: a[..., : keep(a.shape[-1])] @ b[..., : keep(a.shape[-1]), :])


def spoiling(index):
    def product(a, b):
        result = a @ b
        result[index(*result.shape[-2:])] += 1
        return result

    return summing(product)


def saturating_pairs(a, b):
    return in_blocks(2, lambda total, pair: total + pair.clip(-32768, 32767))(a, b)


def skipping_zeros(a, b):
    return np.where(b[..., None, :, :] == 0, 0, a[..., None] * b[..., None, :, :]).sum(-2)


def reading_past_rows(a, b):
    return a @ b + 0 * np.roll(a[..., :1], -1, axis=-2)


def split_through(dtype):
    def product(a, b):
        half = a.shape[-1] // 2
        parts = a[..., :half] @ b[..., :half, :], a[..., half:] @ b[..., half:, :]
        return through(dtype, parts[0]) + through(dtype, parts[1])

    return summing(product)


def held_in(dtype, block):
    return summing(in_blocks(block, lambda total, part: through(dtype, total + part)))


def products_in(dtype):
    return summing(in_blocks(1, lambda total, part: total + through(dtype, part)))


def ties_away(x, out):
    return (x.astype(F32).view(np.uint32) + 0x8000 >> 16).astype(np.uint16).view(out)


def clamping(x, out):
    return x.clip(-float(ml_dtypes.finfo(out).max), float(ml_dtypes.finfo(out).max)).astype(out)


def clamping_some(x, out):
    return np.where(np.arange(x.shape[-1]) < 16, clamping(x, out), x.astype(out))


def tf32(x):
    return chopped(x, 10)


def viewing(dtype):
    return lambda x: x.view(dtype)


matmul, scaled, conv, attention = ops.matmul, ops.scaled_matmul, ops.conv2d, ops.attention

# The fault, the cases that are searched, and the cause that one of them must give.
MATMUL = {
    "last 8 products": (k_cut(lambda k: k - 8 * (k % 16 == 8)), "plain/f16*-k24/*", "k-tail"),
    "K past 256": (k_cut(lambda k: k // 256 * 256 or k), "plain/i8*-k2??/*", "k-tail"),
    "split-K remainder": (k_cut(lambda k: k // 4 * 4), "plain/bf16*-k4133/*", "k-tail"),
    "K in 16 bits": (k_cut(lambda k: k % 65536), "plain/f32*-k66001/*", "k-tail"),
    "K tail twice": (
        summing(lambda a, b: a @ b + a[..., -5:] @ b[..., -5:, :]),
        "plain/f32*-k75/exact",
        "k-overlap",
    ),
    "empty sum": (summing(lambda a, b: a @ b + (not a.shape[-1])), "plain/*-k0/*", "empty-sum"),
    "tf32": (given(matmul, tf32, tf32), "plain/f32-in-f32-to-f32/*-k75/*", "tf32-inputs"),
    "tf32 in b": (given(matmul, same, tf32), "plain/f32-in-f32-to-f32/*-k75/*", None),
    "bf16 through f16": (given(matmul, lambda x: x.astype("f2")), "plain/bf16-in-f32*-k75/*", None),
    "f16 through bf16": (
        given(matmul, *[lambda x: x.astype(BF16)] * 2),
        "plain/f16-in-f32-to-f16/*-k75/*",
        "bf16-inputs",
    ),
    "f16 products": (products_in("f2"), "plain/f16-in-f32-to-f32/*-k75/real", "f16-products"),
    "bf16 products": (products_in(BF16), "plain/bf16-in-f32-to-f32/*-k75/wide", "bf16-products"),
    "f16 sums": (held_in("f2", 1), "plain/f16-in-f32-to-f16/*-k75/*", "f16-sums"),
    "bf16 sums": (held_in(BF16, 32), "plain/bf16-in-f32-to-bf16/*-k4096/*", "bf16-sums"),
    "f16 sums of FP8": (held_in("f2", 32), "plain/e4m3fn-in-f32-to-f32/*-k75/*", "f16-sums"),
    "f16 split-K": (split_through("f2"), "plain/f16-in-f32-to-f16/*-k4096/*", "f16-sums"),
    "12 bits for FP8": (
        summing(in_blocks(32, lambda total, part: chopped(total + part, 12))),
        "accumulator/e4m3fn-*",
        None,
    ),
    "22 bits": (summing(lambda a, b: chopped(a @ b, 22)), "accumulator/f16-to-f32", None),
    "int16 pairs": (summing(saturating_pairs), "plain/u8-i8*-k75/*", "int16-pairs"),
    "int16 pairs, signed": (summing(saturating_pairs), "plain/i8-in*-k75/*", "int16-pairs"),
    "int16 sums": (summing(lambda a, b: (a @ b).astype("i2")), "plain/i8-in*-k75/*", "int16-sums"),
    "integers in f32": (
        summing(lambda a, b: a.astype(F32) @ b.astype(F32)),
        "plain/i8-in*-k4133/*",
        "f32-sums",
    ),
    "u8 as i8": (given(matmul, viewing("i1")), "plain/u8-i8*-k75/*", "operand-type"),
    "fnuz as OCP": (
        given(matmul, *[viewing(ml_dtypes.float8_e4m3fn)] * 2),
        "plain/e4m3fnuz-in*-k75/*",
        "operand-type",
    ),
    "truncated output": (
        finishing(matmul, lambda x, out: chopped(x, 7).astype(out)),
        "plain/bf16-in-f32-to-bf16/*-k75/*",
        "truncation",
    ),
    "ties away": (finishing(matmul, ties_away), "plain/*-to-bf16/*-k75/ties", "ties-away"),
    "FP8 output through f16": (
        finishing(matmul, lambda x, out: x.astype("f2").astype(out)),
        "plain/e4m3fn-in-f32-to-e4m3fn/*",
        "double-rounding",
    ),
    "f16 output clamps": (
        finishing(matmul, clamping),
        "plain/f16-in-f32-to-f16/*-k75/*",
        "wrong-overflow",
    ),
    "mixed overflow policy": (finishing(matmul, clamping_some), "plain/*-f32-to-e4m3fn/*", None),
    "zeros skipped": (summing(skipping_zeros), "plain/f32*-k75/special", None),
    "NaN dropped": (summing(lambda a, b: np.nan_to_num(a @ b)), "plain/e4m3fn-*-k75/special", None),
    "NaN from the next row": (summing(reading_past_rows), "plain/f16*-k75/*", "false-nan"),
    "strides of b": (given(matmul, same, as_if_dense), "plain/f32*+b-*", "strides-ignored"),
    "transpose ignored": (
        given(matmul, transpose_a=lambda attrs: False),
        "plain/f16*/m32-n32-k32-ta/*",
        "operand-transposed",
    ),
    "batch stride": (summing(lambda a, b: a @ b[:1]), "plain/i8*/b3-m9*", "batch-stride"),
}
SCALED = {
    "ignored": (given(scaled, same, same, same, np.ones_like), "scale-ignored"),
    "inverted": (given(scaled, same, same, np.reciprocal), "scale-inverted"),
    "first only": (given(scaled, same, same, lambda x: x.flat[0]), "scale-first-only"),
    "axes swapped": (given(scaled, same, same, np.transpose, np.transpose), "scale-axis"),
    "strides": (given(scaled, same, same, as_if_dense), "strides-ignored"),
}


def edge_padded(x, w, *, padding, layout, **attrs):
    pads = [(0, 0), (0, 0), *((size, size) for size in padding)]
    x = np.pad(x, pads if layout == "nchw" else np.roll(pads, -1, axis=0), "edge")
    return conv(x, w, padding=(0, 0), layout=layout, **attrs)


def flipped(w):
    return w[:, :, ::-1, ::-1]


def interleaved_groups(x):
    return x[:, np.arange(x.shape[1]).reshape(-1, 2).T.ravel()]


def without_dilation(x, w, **attrs):
    right = conv(x, w, **attrs)
    return conv(x, w, **attrs | {"dilation": (1, 1)})[tuple(map(slice, right.shape))]


CONV = {
    "flipped": (given(conv, same, flipped), "nchw/f16*-g2/exact", "kernel-flipped"),
    "kernel transposed": (
        given(conv, same, lambda w: w.mT),
        "nchw/f32*-c32-*",
        "kernel-transposed",
    ),
    "dilation ignored": (without_dilation, "nhwc/i8*-g2/*", "wrong-dilation"),
    "edge padding": (edge_padded, "nhwc/bf16*-g2/*", None),
    "groups interleaved": (given(conv, interleaved_groups), "nchw/f32*-g2/exact", None),
    "strides of x": (given(conv, as_if_dense), "nchw/f32*x-channels-last", "strides-ignored"),
    "tf32": (given(conv, tf32, tf32), "nhwc/f32*-c19-o11*", "tf32-inputs"),
    "u8 as i8": (given(conv, viewing("i1")), "nhwc/u8-i8*", "operand-type"),
    "channel tail": (
        lambda x, w, **attrs: conv(x[:, :256], w[:, :256], **attrs),
        "nchw/f16*-c263*",
        "k-tail",
    ),
}


def with_mask(make):
    """Attention under the mask that `make(causal rule's offset -> mask, mask, L, S)` gives."""

    def function(q, k, v, mask=np.True_, *, causal, **attrs):
        queries, keys = q.shape[2], k.shape[2]

        def rule(offset):
            return np.tri(queries, keys, offset if causal else keys, bool)

        return attention(q, k, v, make(rule, mask, queries, keys), causal=False, **attrs)

    return function


def cycling(q, k, v, **attrs):
    cycle = np.arange(q.shape[1]) % k.shape[1]
    return attention(q, k[:, cycle], v[:, cycle], **attrs)


def plain(softmax):
    """Unfused, with `softmax(scores, mask)`."""

    def function(q, k, v, mask=True, *, out, scale, causal):
        k, v = (x.astype(F32).repeat(q.shape[1] // x.shape[1], axis=1) for x in (k, v))
        keep = np.tri(q.shape[2], k.shape[2], 0 if causal else k.shape[2], bool) & mask
        p = softmax(q.astype(F32) @ k.mT * F32(scale), keep)
        return (p @ v / p.sum(-1, keepdims=True)).astype(out)

    return function


def shifted(s):
    return np.exp(s - s.max(-1, keepdims=True))


def padded_keys(q, k, v, **attrs):
    return attention(q, *(np.pad(x, [(0, 0), (0, 0), (0, 1), (0, 0)]) for x in (k, v)), **attrs)


LOG2E = np.log2(np.e)


def scaled_query(q, k, v, *masks, scale, **attrs):
    return attention(q * q.dtype.type(scale * LOG2E), k, v, *masks, scale=1 / LOG2E, **attrs)


ATTENTION = {
    "q scaled in f16": (scaled_query, "causal/f16/*/real", "narrow-scaled-query"),
    "scale in bf16": (
        given(attention, scale=lambda attrs: through(BF16, F32(attrs["scale"] * LOG2E)) / LOG2E),
        "plain/bf16/*/sink",
        "narrow-scale",
    ),
    "NaN rows": (
        plain(lambda s, keep: shifted(np.where(keep, s, -np.inf))),
        "m*/f32/*",
        "empty-row",
    ),
    "mean rows": (
        plain(lambda s, keep: shifted(np.where(keep, s, -3e38))),
        "c*d/f16/*",
        "empty-row",
    ),
    "maximum before mask": (plain(lambda s, keep: shifted(s) * keep), "causal/f16/*-s70-*", None),
    "no maximum": (plain(lambda s, keep: np.exp(s)), "plain/f16/*-s263-*", None),
    "maximum from zero": (
        plain(lambda s, keep: np.exp(s - s.max(-1, keepdims=True, initial=0))),
        "plain/bf16/*-s263-*",
        None,
    ),
    "fill of -1e4": (flash(fill=-1e4), "masked/f16/*/large", None),
    "fill of -1e9": (flash(fill=-1e9), "causal/f32/*/huge", None),
    "fill of -1e30": (flash(fill=-1e30), "masked/bf16/*/huge", None),
    "f16 scores overflow": (
        flash(scores=lambda s: through("f2", s)),
        "*/f16/*/large",
        "score-overflow",
    ),
    "bf16 scores": (flash(scores=lambda s: through(BF16, s)), "*/bf16/*/offset", "narrow-scores"),
    "f16 weights for f32": (flash(weights="f2"), "plain/f32/*-s17-*", None),
    "f16 running sums": (flash(128, running=lambda x: through("f2", x)), "plain/f16/*/sink", None),
    "bf16 running sums": (
        flash(128, running=lambda x: through(BF16, x)),
        "plain/bf16/*/sink",
        None,
    ),
    "no rescaling": (flash(256, rescales=False), "plain/bf16/*-s263-*", None),
    "tf32": (given(attention, tf32, tf32), "plain/f32/*-s17-*", "tf32-inputs"),
    "KV heads in turn": (cycling, "causal/f16/*-s70-*", "kv-head-order"),
    "bottom right": (
        with_mask(lambda rule, mask, queries, keys: rule(keys - queries) & mask),
        "causal/bf16/*-s70-*",
        "causal-alignment",
    ),
    "one key more": (
        with_mask(lambda rule, mask, *_: rule(1) & mask),
        "causal/bf16/*-s261-*",
        "causal-off-by-one",
    ),
    "mask or causal": (with_mask(lambda rule, mask, *_: mask), "causal-m*/f16/*", "causal-ignored"),
    "causal or mask": (with_mask(lambda rule, *_: rule(0)), "causal-m*/f16/*", "mask-ignored"),
    "first head's mask": (
        with_mask(lambda rule, mask, *_: mask[:, :1]),
        "m*/bf16/*",
        "mask-stride",
    ),
    "key tail": (
        with_mask(lambda rule, mask, queries, keys: np.arange(keys) < keys // 128 * 128),
        "plain/bf16/*-s2101-*",
        "key-tail",
    ),
    "padded keys": (padded_keys, "plain/bf16/*-s263-*", None),
    "default scale": (given(attention, scale=lambda attrs: 0.25), "*/f16/*=1/real", "wrong-scale"),
    "zero scale": (given(attention, scale=lambda attrs: attrs["scale"] or 0.25), "*=0/*", None),
    "truncated output": (
        finishing(attention, lambda x, out: chopped(x, 7).astype(out)),
        "*/bf16/*/level",
        "truncation",
    ),
    "strides of k": (given(attention, same, as_if_dense), "*/f16/*k-transposed", "strides-ignored"),
}

FAULTS = {
    **{f"matmul: {name}": ("matmul", *row) for name, row in MATMUL.items()},
    **{
        f"scale: {name}": ("scaled_matmul", function, "scaled/*-k32-row-column/*", cause)
        for name, (function, cause) in SCALED.items()
    },
    "scale: in bf16": (
        "scaled_matmul",
        given(scaled, same, same, *[lambda x: through(BF16, x)] * 2),
        "scaled/e4m3fn-in-f32-to-bf16/*-k80-*",
        "scale-precision",
    ),
    "scale: after rounding": (
        "scaled_matmul",
        lambda a, b, x, y, *, out, **attrs: (
            scaled(a, b, F32(1), F32(1), out=out, **attrs) * x * y
        ).astype(out),
        "scaled/e4m3fn-in-f32-to-bf16/*-k80-*",
        None,
    ),
    **{f"conv: {name}": ("conv2d", *row) for name, row in CONV.items()},
    **{f"attention: {name}": ("attention", *row) for name, row in ATTENTION.items()},
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_caught(name):
    op, function, pattern, cause = FAULTS[name]
    found = failures(op, function, pattern)
    assert found
    assert cause is None or cause in {result.cause for result in found}


@pytest.mark.parametrize(
    ("index", "place"),
    [
        (lambda m, n: np.s_[m // 256 * 256 :], "in the last row (256)"),
        (lambda m, n: np.s_[:, n // 128 * 128 :], "in the last 3 columns (256 to 258)"),
        (lambda m, n: np.s_[64:96, 32:64], "in one tile: rows 64 to 95, columns 32 to 63"),
        (lambda m, n: np.s_[:, 3::8], "in lane 3 of every 8 columns"),
    ],
)
def test_a_failure_says_where_and_guesses_no_cause(index, place):
    (result,) = failures("matmul", spoiling(index), "plain/f32*/m257-n259-k263/exact")
    assert result.diagnosis.endswith(place)
    assert result.cause == "unknown"
    assert result.mismatches == np.ones((257, 259))[index(257, 259)].size
    (chart,) = result.charts
    assert (chart.rows, chart.columns) == (257, 259)
    assert np.min(chart.cells) < np.max(chart.cells) <= 1


def test_a_failure_names_the_head():
    def function(*inputs, **attrs):
        result = attention(*inputs, **attrs)
        result[:, 2] *= 2
        return result

    (result,) = failures("attention", function, "masked/f32/*-s141-d32/real")
    assert result.diagnosis.endswith("the errors lie in head 2")


def test_a_nan_that_becomes_zero_is_not_blamed_on_the_causal_rule():
    nan, one = (np.full((1, 1, 1, 1), value, np.float32) for value in (np.nan, 1))
    program = Program.of("attention", [TensorType.like(one)] * 3, "f32", scale=1.0, causal=True)
    verdict = judged(AttentionRule(), program, (nan, one, one), 0 * one)
    assert verdict.cause == "lost-nan"


def one_wrong_element(rule, program, inputs, right, wrong):
    output = right.copy()
    output.flat[-1] = wrong.flat[-1]
    verdict = judged(rule, program, inputs, output)
    assert verdict.mismatches == 1
    return verdict.cause


@pytest.mark.parametrize(("zeros", "cause"), [(0, "unknown"), (7, "k-tail")])
def test_one_wrong_sum_is_named_only_by_a_model_that_gives_the_right_ones(zeros, cause):
    a, b = np.ones((1, 5), F32), np.ones((5, 8), F32)
    b[-1, :zeros] = 0
    program = Program.of("matmul", [*map(TensorType.like, (a, b))], "f32", accumulator="f32")
    assert one_wrong_element(SumRule(), program, (a, b), a @ b, a[:, :4] @ b[:4]) == cause


def test_one_wrong_result_of_attention_is_not_blamed_on_the_causal_rule():
    inputs = tuple(np.random.default_rng(0).standard_normal((3, 1, 1, 6, 4)).astype(F32))
    program = Program.of("attention", [*map(TensorType.like, inputs)], "f32", scale=1, causal=True)
    with np.errstate(invalid="ignore"):  # The wrong rule leaves the first query no key.
        right, wrong = (
            ops.attention(*inputs, np.tri(6, k=k, dtype=bool), out=F32, scale=1.0, causal=False)
            for k in (0, -1)
        )
    assert one_wrong_element(AttentionRule(), program, inputs, right, wrong) == "unknown"


def test_a_fault_of_precision_leaves_the_indexing_cases_alone():
    assert not failures("matmul", given(matmul, tf32, tf32), "plain/f32-in-f32-to-f32/m??-*/exact")


def test_flush_to_zero_fails_only_strict():
    flushing, pattern = given(matmul, flushed, flushed), "plain/*-k75/subnormal"
    assert not failures("matmul", flushing, pattern)
    assert {x.cause for x in failures("matmul", flushing, pattern, "strict")} == {
        "flushed-subnormals"
    }


def test_weights_kept_from_an_earlier_call_are_caught_by_one_case_alone():
    kept = {}
    stale = given(matmul, same, lambda b: kept.setdefault("b", b.copy()))
    assert failures("matmul", stale, "plain/f32-in-f32-to-f32/m96-n80-k48/exact+12-times")


def test_a_mask_of_padded_keys_has_its_own_batch_stride():
    def first_batch(mask):
        return np.broadcast_to(mask[:1], mask.shape) if not mask.strides[2] else mask

    found = failures("attention", given(ops.attention, same, same, same, first_batch), "*+mask-*")
    assert [result.cause for result in found] == ["mask-stride"] * 2


def test_flush_to_zero_does_not_excuse_losing_the_half_of_fp4():
    def mx_matmul(a, *others, out, accumulator):
        halves = np.abs(a.astype(F32)) == 0.5
        return ops.mx_matmul(np.where(halves, np.zeros((), a.dtype), a), *others, out=out)

    backend = Variant("mx_matmul", mx_matmul)
    (result,) = results(backend, "mx", "mx/matmul/e2m1-in-f32-to-f32/*/subnormal")
    assert result.outcome == "fail"
