"""What is legal passes: in the suites, and on inputs of any bits at all."""

from functools import partial

import ml_dtypes
import numpy as np
import pytest

from conform import Program, TensorType
from conform.formats import codes_of, format_of, is_float
from conform.inputs import program_inputs
from conform.op import RECORDS
from conform_numpy import ops
from conform_probes.ops.attention.rules import AttentionRule
from conform_probes.ops.products.rules import SumRule
from harness import results
from probes.ops.products.judging import judged
from probes.ops.products.variants import F32, Variant, flash, flushed, in_blocks, summing, through


def backwards(a, b):
    return in_blocks(1)(a[..., ::-1], b[..., ::-1, :])


def positives_first(a, b):
    terms = np.sort(a[..., None, :] * b.mT[..., None, :, :], axis=-1)[..., ::-1]
    return terms.cumsum(-1, dtype=terms.dtype)[..., -1]


def fused(a, b):
    return in_blocks(1, lambda total, term: through(a.dtype, total + term))(a.astype("f8"), b)


def in_the_accumulator(a, b, *, out, accumulator, **attrs):
    def add(total, term):
        return through(accumulator, total + through(accumulator, term))

    return summing(in_blocks(1, add))(a, b, out=out, accumulator=accumulator, **attrs)


def flushing(a, b, **attrs):
    product = in_blocks(1, lambda total, term: flushed(total + flushed(term)))
    return flushed(summing(product)(flushed(a), flushed(b), **attrs))


def other_nans(*inputs, **attrs):
    result = ops.matmul(*inputs, **attrs)
    if is_float(result.dtype) and format_of(result.dtype).specials != "fnuz":
        codes_of(result)[np.isnan(result)] = np.iinfo(codes_of(result).dtype).max
    return result


def saturating(*inputs, out, **attrs):
    if not is_float(out) or out.itemsize > 1:
        return ops.matmul(*inputs, out=out, **attrs)
    largest = float(ml_dtypes.finfo(out).max)
    return ops.matmul(*inputs, out=F32, **attrs).clip(-largest, largest).astype(out)


MATMULS = {
    "backwards": summing(backwards),
    "positives first": summing(positives_first),
    "split-K": summing(in_blocks(19)),
    "FMA": summing(fused),
    "float64": summing(lambda a, b: through(a.dtype, a.astype("f8") @ b)),
    "narrow accumulator": in_the_accumulator,
    "flush to zero": flushing,
    "other NaNs": other_nans,
    "saturating FP8": saturating,
}


def scaled_first(a, b, x, y, *, out, accumulator):
    terms = a.astype(F32)[:, None] * x[..., None] * (b.astype(F32).T * y[..., None])
    return terms.sum(-1).astype(out)


def scales_together(a, b, x, y, *, out, accumulator):
    return ops.scaled_matmul(a, b, x * y, F32(1), out=out, accumulator=accumulator)


def skipping_padding(x, w, *, out, **attrs):
    """Tap by tap, and a tap that falls on the padding adds nothing, even if its weight is NaN."""
    height = 2 if attrs["layout"] == "nchw" else 0
    total = 0
    for tap in np.ndindex(w.shape[height : height + 2]):
        alone, ones = np.zeros_like(w), np.zeros_like(w)
        at = (slice(None),) * height + tap
        alone[at], ones[at] = w[at], 1
        inside = ops.conv2d(np.ones_like(x), ones, out=F32, **attrs) != 0
        total = total + np.where(inside, ops.conv2d(x, alone, out=F32, **attrs), 0)
    return total.astype(out)


def unfused(q, k, v, mask=True, *, out, scale, causal, adds_mask=False):
    """The scale goes into q and k as its square root, and the normalised weights are rounded."""
    k, v = (x.astype(F32).repeat(q.shape[1] // x.shape[1], axis=1) for x in (k, v))
    keep = np.tri(q.shape[2], k.shape[2], 0 if causal else k.shape[2], bool) & mask
    root = F32(abs(scale) ** 0.5)
    s = (q.astype(F32) * root * F32(np.sign(scale))) @ (k * root).mT
    s = s + np.where(keep, F32(0), -np.inf) if adds_mask else np.where(keep, s, -np.inf)
    p = np.exp(s - s.max(-1, keepdims=True, initial=-np.inf))
    p = np.where(keep.any(-1, keepdims=True), p / p.sum(-1, keepdims=True), 0)
    return (through(q.dtype, p) @ v).astype(out)


def assert_passes(op, function, suite, *patterns):
    found = results(Variant(op, function), suite, *(f"{suite}/{x}" for x in patterns))
    assert [(x.id, x.diagnosis) for x in found if x.outcome != "pass"] == []


@pytest.mark.parametrize("name", MATMULS)
def test_a_legal_matmul_passes(name):
    assert_passes("matmul", MATMULS[name], "matmul", "plain/*-k75/*", "plain/*-k1032/wide")


@pytest.mark.parametrize("function", [scaled_first, scales_together])
def test_scales_may_be_applied_in_any_order(function):
    assert_passes("scaled_matmul", function, "matmul", "scaled/*-k[378]?-*")


def test_a_convolution_may_skip_its_padding():
    def function(x, w, **attrs):
        return skipping_padding(np.nan_to_num(x, posinf=0, neginf=0), w, **attrs)

    program = Program.of(
        "conv2d",
        [TensorType.of("f32", x) for x in ((1, 2, 4, 4), (10, 2, 3, 3))],
        "f32",
        padding=(1, 1),
    )
    x, w = program_inputs(program, "special", np.random.default_rng(0))
    inputs = np.nan_to_num(x, posinf=0, neginf=0), w
    skipped, multiplied = (run("conv2d", f, program, inputs) for f in (function, ops.conv2d))
    assert np.isnan(skipped).sum() < np.isnan(multiplied).sum()
    for output in (skipped, multiplied):
        assert not judged(SumRule(), program, inputs, output).mismatches


@pytest.mark.parametrize("function", [flash(16), flash(128), unfused], ids=["16", "128", "unfused"])
def test_a_legal_attention_passes(function):
    assert_passes("attention", function, "attention", "*[a-z]")


def test_flushed_weights_may_make_the_divisor_too():
    function = flash(exp=lambda x: flushed(np.exp(x).astype("f2")).astype(F32))
    assert_passes("attention", function, "attention", "*/f16/*/sink")


@pytest.mark.parametrize("adds_mask", [False, True])
def test_a_mask_may_be_added_unless_the_profile_sets_a_floor(tmp_path, adds_mask):
    backend = Variant("attention", partial(unfused, adds_mask=adds_mask))
    for result in results(backend, "attention", "masked-nan"):
        assert result.outcome == "pass"
        assert result.traits == {"attention/hides-masked-nan": not adds_mask}
    (tmp_path / "p.yaml").write_text("floors: {attention/hides-masked-nan: 1}")
    found = results(backend, "attention", "masked-nan", profile=tmp_path / "p.yaml")
    assert {result.outcome for result in found} == {"fail" if adds_mask else "pass"}


def run(op, function, program, inputs):
    return Variant(op, function).compile(program)(*inputs)


def any_inputs(program, rng):
    """A recipe's inputs, some or all of whose elements are replaced by random bits."""
    with np.errstate(all="ignore"):
        inputs = program_inputs(program, rng.choice([*RECORDS[program.op].recipes][:-1]), rng)
    for x in inputs:
        if x.dtype != bool:
            noise = rng.integers(
                1 << (format_of(x.dtype).bits if is_float(x.dtype) else 8), size=x.shape
            )
            np.copyto(codes_of(x), noise, "unsafe", rng.random(x.shape) < rng.choice([0, 0.05, 1]))
    return inputs


FLOATS = ["f32", "f16", "bf16", "e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz"]


def tensors(rng, dtypes, *shapes):
    return [TensorType.of(str(rng.choice(dtypes)), shape) for shape in shapes]


def any_matmul(rng):
    m, n, k = rng.integers(1, 9, 3)
    accumulator, output = rng.choice(["f32", "f32", "f16", "bf16"]), rng.choice(FLOATS)
    operands = tensors(rng, FLOATS, (2, m, k), (2, k, n))
    return Program.of("matmul", operands, str(output), accumulator=str(accumulator))


def any_scaled(rng):
    m, n, k = rng.integers(1, 9, 3)
    inputs = tensors(rng, FLOATS, (m, k), (k, n)) + tensors(rng, ["f32"], (m, 1), (1, n))
    return Program.of("scaled_matmul", inputs, str(rng.choice(FLOATS)))


def any_mx(rng):
    inputs = tensors(rng, ["e4m3fn", "e5m2", "e2m1", "e3m2"], (3, 64), (64, 5))
    return Program.of("mx_matmul", inputs + tensors(rng, ["e8m0"], (3, 2), (2, 5)), "f32")


def any_attention(rng):
    dtype, (queries, keys, depth) = str(rng.choice(FLOATS[:3])), rng.integers(1, 9, 3)
    inputs = tensors(rng, [dtype], (1, 2, queries, depth), (1, 1, keys, depth), (1, 1, keys, 3))
    inputs += tensors(rng, ["bool"], (1, 2, queries, keys)) * rng.integers(2)
    scale, causal = rng.choice([1, 0.3, -2]).item(), bool(rng.integers(2))
    return Program.of("attention", inputs, dtype, scale=scale, causal=causal)


def mx_in_float32(a, b, x, y, *, out, accumulator):
    a, b = ops.mx_dequantize(a, x, out=F32), ops.mx_dequantize(b.T, y.T, out=F32)
    return backwards(a, b.T).astype(out)


@pytest.mark.parametrize(
    ("draw", "functions"),
    [
        (any_matmul, [x for name, x in MATMULS.items() if name != "flush to zero"]),
        (any_scaled, [ops.scaled_matmul, scaled_first, scales_together]),
        (any_mx, [mx_in_float32]),
        (any_attention, [ops.attention, flash(2), unfused, partial(unfused, adds_mask=True)]),
    ],
)
def test_the_rules_hold_for_any_inputs(draw, functions):
    checked = 0
    for seed in range(200):
        rng = np.random.default_rng(seed)
        program = draw(rng)
        inputs = any_inputs(program, rng)
        rule = AttentionRule() if program.op == "attention" else SumRule()
        for function in functions:
            output = run(program.op, function, program, inputs)
            verdict = judged(rule, program, inputs, output, ("default", "strict")[seed % 2])
            assert not verdict.mismatches, (seed, str(program), function, verdict.diagnosis)
            checked += verdict.checked
    assert checked > 1000
