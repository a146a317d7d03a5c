"""Wrong models of how a sum of products is rounded."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

import numpy as np

from conform import Array
from conform.bounds import Bounds, rounded
from conform.diagnosis import nearest
from conform.formats import Format, format_of, is_float
from conform.oracle import decode
from conform_probes.contractions.lowering import SHORT_FP8_BITS, has_narrow_floats
from conform_probes.contractions.operand import Operand, OperandStats, dots
from conform_probes.contractions.sample import FEW, Cause, Sample
from conform_probes.contractions.sums import Sums

_Sample: TypeAlias = Sample[Sums]


def forbidden_by_profile(sample: _Sample) -> Iterator[Cause]:
    sums = sample.problem
    fp8 = has_narrow_floats(sample.trial.program, 1)
    short = replace(sums, bits=SHORT_FP8_BITS)
    if not sums.flush and sample.fits(replace(sums, flush=True)):
        yield "flushed-subnormals", "subnormals are flushed to zero"
    if fp8 and sums.bits > SHORT_FP8_BITS and sample.fits(short):
        text = f"FP8 products are summed with fewer than {sums.bits} fraction bits"
        yield "short-fp8-accumulator", f"{text} ({SHORT_FP8_BITS} would explain it)"


def output_rounding(wrong: _Sample, sample: _Sample) -> Iterator[Cause]:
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


def double_rounding(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    if not is_float(sample.got.dtype):
        return
    terms, factor = sample.problem.terms, sample.problem.factor
    # A matrix unit rounds once for up to 32 terms, so there a narrow accumulator gives the same.
    short = _most_terms(sample) <= (32 if sample.got.itemsize > 2 else 1)
    for fmt in halves:
        unscaled = rounded(terms.sum(-1), fmt) * factor
        if _gives(sample, rounded(sample.exact, fmt)) or _gives(sample, unscaled):
            if short:
                yield "unknown", f"the sum, or a part of it, is rounded to {fmt.short}"
            yield "double-rounding", f"the sum is rounded to {fmt.short} on its way to the output"


def narrow_products(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    sums = sample.problem
    products = sums.a.values * sums.b.values
    ones = Operand(np.ones_like(products))
    for fmt in halves if is_float(sums.accumulator) else ():
        if sample.points_to(replace(sums, a=Operand(rounded(products, fmt)), b=ones)):
            yield f"{fmt.short}-products", f"each product is rounded to {fmt.short} before the sum"


def narrow_sums(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    sums, terms = sample.problem, sample.problem.terms
    if _most_terms(sample) < 2:
        return
    factor, integers = sums.factor, not is_float(sums.accumulator)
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
        model = replace(sums, accumulator=fmt.dtype, bits=fmt.mantissa_bits)
        fit = [(rounded(x, fmt) == x).mean() for x in (sample.values, sample.exact)]
        coarse = len(terms) > 5 and fit[0] == 1 > 2 * fit[1]
        if (coarse and sample.got.itemsize > 2 and sample.fits(model)) or any(
            _gives(sample, total * factor) for total in _summed_in(fmt, terms)
        ):
            yield f"{fmt.short}-sums", f"partial sums are held in {fmt.short}"


def inexact_sums(sample: _Sample) -> Iterator[Cause]:
    """Errors in the accumulator's last bits, in sums that no order needs to round."""
    sums, program = sample.problem, sample.trial.program
    sources = []
    if program.op == "conv2d" and program.sizes["KH"] * program.sizes["KW"] > 1:
        sources.append("in a Winograd or FFT convolution")
    if has_narrow_floats(program, 2):
        sources.append("on RDNA3 (the profile rdna3 allows it)")
    if sums.inexact or not sources or not has_narrow_floats(program, 4):
        return
    # Only the first steps of a long sum err, so this is far less than such a profile allows.
    sizes = dots(OperandStats(sums.a).sizes, OperandStats(sums.b).sizes).ravel()
    slack = sizes * np.abs(sums.factor) * 2.0**-18
    near = Bounds(sample.exact, sample.exact - slack, sample.exact + slack)
    if near.admits(sample.got, sample.overflow).all() and sample.fits(replace(sums, inexact=True)):
        text = "sums that need no rounding are off in float32's last bits"
        yield "inexact-sums", f"{text}, as {' or '.join(sources)}"


def _most_terms(sample: _Sample) -> int:
    return int(np.count_nonzero(sample.problem.terms, axis=-1).max(initial=0))


def _summed_in(fmt: Format, terms: Array) -> Iterator[Array]:
    """The sums with K cut in the usual ways, and the parts or their running total rounded."""
    depth = terms.shape[-1]
    splits = {size for n in (2, 3, 4, 8, 16) for size in (depth // n, -(-depth // n))}
    for block in sorted(splits | {2**power for power in range(12)}):
        if depth / 512 <= block < depth or block == 1 < depth <= 2048:
            parts = np.add.reduceat(terms, np.arange(0, depth, block), axis=-1).T
            yield rounded(parts, fmt).sum(0)
            yield reduce(lambda total, part: rounded(total + part, fmt), parts, 0 * parts[0])


def _gives(sample: _Sample, sums: Array) -> bool:
    return bool(Bounds(sums, sums, sums).admits(sample.got, sample.overflow, False).all())
