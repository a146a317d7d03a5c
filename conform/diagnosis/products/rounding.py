"""Wrong models of how a sum of products is rounded."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

import numpy as np

from conform._bounds.products.dots import Dots
from conform._bounds.products.operand import Operand, OperandStats, dots
from conform._bounds.products.terms import SHORT_FP8_BITS, are_narrow
from conform.bounds import Bounds, rounded
from conform.diagnosis.sample import FEW, Cause, Sample
from conform.formats import Array, Format, format_of, is_float
from conform.oracle import decode, nearest


def forbidden_by_profile(sample: Sample[Dots]) -> Iterator[Cause]:
    sums, bits = sample.model, sample.model.accumulator.bits
    if not sums.flush and sample.fits(sums.with_accumulator(flush=True)):
        yield "flushed-subnormals", "subnormals are flushed to zero"
    fp8 = are_narrow([sums.a.format, sums.b.format], 8)
    if fp8 and bits > SHORT_FP8_BITS and sample.fits(sums.with_accumulator(bits=SHORT_FP8_BITS)):
        text = f"FP8 products are summed with fewer than {bits} fraction bits"
        yield "short-fp8-accumulator", f"{text} ({SHORT_FP8_BITS} would explain it)"


def output_rounding(wrong: Sample[Dots], sample: Sample[Dots]) -> Iterator[Cause]:
    dtype = wrong.got.dtype
    if not is_float(dtype):
        return
    if (np.abs(wrong.values) == format_of(dtype).max_value).all() and (
        wrong.exact / wrong.values > 1
    ).all():
        yield "wrong-overflow", "results that overflow become the largest finite value"
    # Errors of one sign alone may come from a bias, and a few may lie toward zero by chance.
    biased = len(np.unique(np.sign(wrong.exact))) < 2 and np.ptp(np.sign(sample.exact)) == 2
    if sample.is_rounded("nearest-away"):
        text = "a sum on a midpoint is rounded away from zero, not to even"
        yield ("unknown", f"perhaps {text}") if biased else ("ties-away", text)
    elif sample.is_rounded("toward-zero"):
        text = "the sum is rounded toward zero, not to nearest"
        yield (
            ("unknown", f"perhaps {text}")
            if biased or len(wrong.got) < FEW
            else ("truncation", text)
        )


def double_rounding(sample: Sample[Dots], halves: list[Format]) -> Iterator[Cause]:
    if not is_float(sample.got.dtype):
        return
    terms, factor = sample.model.terms, sample.model.factor
    # A matrix unit rounds once for up to 32 terms, so there a narrow accumulator gives the same.
    short = _most_terms(sample) <= (32 if sample.got.itemsize > 2 else 1)
    for fmt in halves:
        unscaled = rounded(terms.sum(-1), fmt) * factor
        result = rounded(sample.exact, fmt)
        if sample.is_within(Bounds(result, result, result)) or _gives(sample, unscaled):
            if short:
                yield "unknown", f"the sum, or a part of it, is rounded to {fmt.short}"
            yield "double-rounding", f"the sum is rounded to {fmt.short} on its way to the output"


def narrow_products(sample: Sample[Dots], halves: list[Format]) -> Iterator[Cause]:
    sums = sample.model
    products = sums.a.values * sums.b.values
    ones = Operand(np.ones_like(products))
    for fmt in halves if is_float(sums.accumulator.dtype) else ():
        if sample.points_to(replace(sums, a=Operand(rounded(products, fmt)), b=ones)):
            yield f"{fmt.short}-products", f"each product is rounded to {fmt.short} before the sum"


def narrow_sums(sample: Sample[Dots], halves: list[Format]) -> Iterator[Cause]:
    sums, terms = sample.model, sample.model.terms
    if _most_terms(sample) < 2:
        return
    factor, integers = sums.factor, not is_float(sums.accumulator.dtype)
    if integers:
        pairs = np.add.reduceat(terms, np.arange(0, sums.depth, 2), axis=-1)
        if _gives(sample, decode(nearest(pairs, np.dtype("i2"))).sum(-1) * factor):
            yield "int16-pairs", "neighbouring products are added in saturating 16-bit lanes"
        total = terms.sum(-1)
        narrowed = nearest(total, np.dtype("i2")), total.astype(np.int64).astype(np.int16)
        if any(_gives(sample, x * factor) for x in narrowed):
            yield "int16-sums", "the sum is held in 16 bits"
    # bf16 is first, since its values have few enough bits to pass for f16's.
    for fmt in (format_of("f32"),) if integers else halves[::-1]:
        # Whatever its order, a narrow accumulator gives values of its own format.
        model = sums.with_accumulator(dtype=fmt.dtype, bits=fmt.mantissa_bits)
        fit = [(rounded(x, fmt) == x).mean() for x in (sample.values, sample.exact)]
        coarse = len(terms) > 5 and fit[0] == 1 > 2 * fit[1]
        if (coarse and sample.got.itemsize > 2 and sample.fits(model)) or any(
            _gives(sample, total * factor) for total in _summed_in(fmt, terms)
        ):
            yield f"{fmt.short}-sums", f"partial sums are held in {fmt.short}"


def inexact_sums(sample: Sample[Dots]) -> Iterator[Cause]:
    """Errors in the accumulator's last bits, in sums that no order needs to round."""
    sums = sample.model
    narrow = are_narrow([sums.a.format, sums.b.format], 16)
    if sums.accumulator.inexact or sums.is_plain_sum or not narrow:
        return
    # Only the first steps of a long sum err, so this is far less than such a profile allows.
    sizes = dots(OperandStats(sums.a).sizes, OperandStats(sums.b).sizes).ravel()
    slack = sizes * np.abs(sums.factor) * 2.0**-18
    near = Bounds(sample.exact, sample.exact - slack, sample.exact + slack)
    if sample.is_within(near) and sample.fits(sums.with_accumulator(inexact=True)):
        text = "sums that need no rounding are off in float32's last bits"
        yield "inexact-sums", f"{text}, as on RDNA3 (the profile rdna3 allows it)"


def _most_terms(sample: Sample[Dots]) -> int:
    return int(np.count_nonzero(sample.model.terms, axis=-1).max(initial=0))


def _summed_in(fmt: Format, terms: Array) -> Iterator[Array]:
    """The sums with K cut in the usual ways, and the parts or their running total rounded."""
    depth = terms.shape[-1]
    splits = {size for n in (2, 3, 4, 8, 16) for size in (depth // n, -(-depth // n))}
    for block in sorted(splits | {2**power for power in range(12)}):
        if depth / 512 <= block < depth or block == 1 < depth <= 2048:
            parts = np.add.reduceat(terms, np.arange(0, depth, block), axis=-1).T
            yield rounded(parts, fmt).sum(0)
            yield reduce(lambda total, part: rounded(total + part, fmt), parts, 0 * parts[0])


def _gives(sample: Sample[Dots], sums: Array) -> bool:
    return sample.is_within(sample.finish(sums))
