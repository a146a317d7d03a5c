"""Wrong models of a sum of products. One is named only if it gives every sampled wrong result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import product
from typing import TypeAlias

import numpy as np

from conform import Array
from conform.bounds import Bounds, rounded
from conform.diagnosis import nearest
from conform.formats import HALVES, Format, as_dtype, format_of, is_float, short_name
from conform.oracle import decode
from conform_probes.contractions.lowering import KERNEL_AXES, SHORT_FP8_BITS, has_narrow_floats
from conform_probes.contractions.operand import Operand, OperandStats, dots
from conform_probes.contractions.sample import FEW, Cause, Sample
from conform_probes.contractions.sums import Sums

_Sample: TypeAlias = Sample[Sums]

_HALVES = tuple(map(format_of, HALVES))
TF32 = Format("tf32", "tf32", 8, 10, 127, "ieee")
# What else a byte could be taken for.
_LOOKALIKES = {
    "i8": ["u8"],
    "u8": ["i8"],
    "e4m3fn": ["e4m3fnuz", "e5m2"],
    "e5m2": ["e5m2fnuz", "e4m3fn"],
    "e4m3fnuz": ["e4m3fn", "e5m2fnuz"],
    "e5m2fnuz": ["e5m2", "e4m3fnuz"],
}
# Models that copy an operand are tried on inputs of up to this many bytes.
_MAX_BYTES = 1 << 22


def sum_causes(sample: _Sample) -> Iterator[Cause]:
    sums, program = sample.problem, sample.trial.program
    if not sums.depth:
        yield "empty-sum", "a sum of no terms is not zero, as if the output were never written"
    yield from _forbidden_by_profile(sample)
    if not np.isfinite(sample.values).any():
        return
    wrong, sample = sample, sample.with_neighbours()
    conv = program.op == "conv2d"
    small = sum(tensor.nbytes for tensor in program.inputs) <= _MAX_BYTES
    if not wrong.values.any():
        # In a convolution, a misplaced window that falls in the padding gives zeros too.
        if not (conv and any(program.attrs["padding"])):
            yield from sample.unwritten()
        return
    # Some rounding to 16 bits fits a few results by chance, so then the op must use that format.
    dtypes = {tensor.dtype for tensor in program.inputs + program.outputs}
    halves = [
        x for x in _HALVES if not wrong.is_weak or x.dtype in dtypes or wrong.got.itemsize == 1
    ]
    yield from _output_rounding(wrong, sample)
    yield from _double_rounding(sample, halves)
    yield from _misread_elements(sample, halves)
    yield from _lost_terms(sample)
    if small or not conv:
        yield from sample.misread_layouts(["x", "w"] if conv else ["a", "b", "scale_a", "scale_b"])
        yield from _convolution(sample) if conv else _matrices(sample)
        if program.op == "scaled_matmul":
            yield from _scales(sample)
    yield from _narrow_products(sample, halves)
    yield from _narrow_sums(sample, halves)
    yield from _inexact_sums(wrong)


def _forbidden_by_profile(sample: _Sample) -> Iterator[Cause]:
    sums = sample.problem
    fp8 = has_narrow_floats(sample.trial.program, 1)
    short = replace(sums, bits=SHORT_FP8_BITS)
    if not sums.flush and sample.fits(replace(sums, flush=True)):
        yield "flushed-subnormals", "subnormals are flushed to zero"
    if fp8 and sums.bits > SHORT_FP8_BITS and sample.fits(short):
        text = f"FP8 products are summed with fewer than {sums.bits} fraction bits"
        yield "short-fp8-accumulator", f"{text} ({SHORT_FP8_BITS} would explain it)"


def _output_rounding(wrong: _Sample, sample: _Sample) -> Iterator[Cause]:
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


def _double_rounding(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    if not is_float(sample.got.dtype):
        return
    terms, factor = _terms(sample.problem), _factor(sample.problem)
    single = np.count_nonzero(terms, axis=-1).max(initial=0) < 2
    for fmt in halves:
        unscaled = rounded(terms.sum(-1), fmt) * factor
        if _gives(sample, rounded(sample.exact, fmt)) or _gives(sample, unscaled):
            if single:
                yield "unknown", f"a product, or the sum, is rounded to {fmt.short}"
            yield "double-rounding", f"the sum is rounded to {fmt.short} on its way to the output"


def _misread_elements(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    sums = sample.problem
    a, b = sums.a.elements, sums.b.elements
    names = [[short_name(x.dtype), *_LOOKALIKES.get(short_name(x.dtype), [])] for x in (a, b)]
    for first, second in list(product(*names))[1:]:
        if sample.points_to(
            _with_elements(sums, a.view(as_dtype(first)), b.view(as_dtype(second)))
        ):
            yield "operand-type", f"the operands are read as {first} and {second}"
    bits = max((format_of(x.dtype).mantissa_bits for x in (a, b) if is_float(x.dtype)), default=0)
    for fmt in (fmt for fmt in (TF32, *halves) if fmt.mantissa_bits < bits):
        for narrow in (rounded, truncated):
            if sample.points_to(
                _with_elements(sums, narrow(decode(a), fmt), narrow(decode(b), fmt))
            ):
                yield f"{fmt.short}-inputs", f"the inputs are cut to {fmt.short}'s precision"


def _lost_terms(sample: _Sample) -> Iterator[Cause]:
    """The last terms are left out, or counted twice. The cut that fits best is tried."""
    sums, factor = sample.problem, _factor(sample.problem)
    running = np.cumsum(_terms(sums), axis=-1) * factor[:, None]
    lost = running[:, -1:] - running[:, :-1]
    if not lost.size or (len(running) < 4 and sums.depth > 32):
        return
    for times, cause, verb in ((0, "k-tail", "left out"), (2, "k-overlap", "counted twice")):
        misses = np.abs(running[:, -1:] + (times - 1) * lost - sample.values[:, None]).sum(0)
        cut = int(np.nan_to_num(misses, nan=np.inf).argmin()) + 1
        weights = np.where(np.arange(sums.depth) < cut, 1, times)
        if sample.points_to(
            _with_elements(sums, decode(sums.a.elements) * weights, sums.b.elements)
        ):
            yield cause, f"the last {sums.depth - cut} of {sums.depth} products are {verb}"


def _matrices(sample: _Sample) -> Iterator[Cause]:
    for index, (name, x) in enumerate(zip("ab", sample.trial.inputs, strict=False)):
        if x.nbytes > _MAX_BYTES:
            continue
        other = x.reshape(*x.shape[:-2], x.shape[-1], x.shape[-2]).swapaxes(-1, -2)
        if any(sample.fits_with({index: y}) for y in (other, x.swapaxes(-1, -2).reshape(x.shape))):
            yield "operand-transposed", f"{name} is read with its last two axes swapped"
        first = np.broadcast_to(x[(0,) * (x.ndim - 2)], x.shape)
        if x.ndim > 2 and sample.fits_with({index: first}):
            yield "batch-stride", f"the first matrix of {name} serves every batch"


def _convolution(sample: _Sample) -> Iterator[Cause]:
    attrs, w = sample.trial.program.attrs, sample.trial.inputs[1]
    height, width = KERNEL_AXES[attrs["layout"]][2:]
    if any(sample.fits_with({1: np.flip(w, x)}) for x in (height, width, (height, width))):
        yield "kernel-flipped", "the kernel is flipped"
    if sample.fits_with({1: w.swapaxes(height, width).reshape(w.shape)}):
        yield "kernel-transposed", "the kernel's rows and columns are swapped"
    for name, plain in (("stride", (1, 1)), ("padding", (0, 0)), ("dilation", (1, 1))):
        h, w = attrs[name]
        for pair in {(w, h), (h, h), (w, w), plain} - {(h, w)}:
            if sample.fits_with(None, **{name: pair}):
                yield f"wrong-{name}", f"the {name} is taken to be {pair}, not {(h, w)}"
    if sample.fits_with(stride=attrs["dilation"], dilation=attrs["stride"]):
        yield "stride-for-dilation", "the stride and the dilation change places"


def _scales(sample: _Sample) -> Iterator[Cause]:
    given = dict(enumerate(sample.trial.inputs[2:], 2))
    shape = sample.trial.program.outputs[0].shape
    models: dict[Cause, Callable[..., Array]] = {
        ("scale-ignored", "is ignored"): np.ones_like,
        ("scale-inverted", "divides"): np.reciprocal,
        ("scale-first-only", "is read as its first value"): lambda x: np.array(x.flat[0]),
        ("scale-axis", "is applied along the wrong axis"): lambda x: (
            np.resize(x, shape[::-1]).T if x.shape[-1:] != (1,) else np.resize(x, shape)
        ),
        **{
            ("scale-precision", f"is rounded to {fmt.short}"): lambda x, fmt=fmt: rounded(x, fmt)
            for fmt in _HALVES
        },
    }
    choices = {"scale_a": [2], "scale_b": [3], "each scale": [2, 3]}
    for ((cause, text), model), (name, indices) in product(models.items(), choices.items()):
        if sample.fits_with({index: model(decode(given[index])) for index in indices}):
            yield cause, f"{name} {text}"


def _narrow_products(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    sums = sample.problem
    products = sums.a.values * sums.b.values
    ones = Operand(np.ones_like(products))
    for fmt in halves if is_float(sums.accumulator) else ():
        if sample.points_to(replace(sums, a=Operand(rounded(products, fmt)), b=ones)):
            yield f"{fmt.short}-products", f"each product is rounded to {fmt.short} before the sum"


def _narrow_sums(sample: _Sample, halves: list[Format]) -> Iterator[Cause]:
    sums, terms = sample.problem, _terms(sample.problem)
    factor, integers = _factor(sums), not is_float(sums.accumulator)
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


def _inexact_sums(sample: _Sample) -> Iterator[Cause]:
    """Errors in the accumulator's last bits, in sums that no order needs to round."""
    sums = sample.problem
    if sums.inexact or not has_narrow_floats(sample.trial.program, 2):
        return
    # Only the first steps of a long sum err, so this is far less than such a profile allows.
    sizes = dots(OperandStats(sums.a).sizes, OperandStats(sums.b).sizes).ravel()
    slack = sizes * np.abs(_factor(sums)) * 2.0**-18
    near = Bounds(sample.exact, sample.exact - slack, sample.exact + slack)
    if near.admits(sample.got, sample.overflow).all() and sample.fits(replace(sums, inexact=True)):
        text = "sums that need no rounding are off in float32's last bits, as on RDNA3"
        yield "inexact-sums", f"{text} (the profile rdna3 allows it)"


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


def _terms(sums: Sums) -> Array:
    return np.asarray((sums.a.values * sums.b.values)[:, 0])


def _factor(sums: Sums) -> Array:
    return np.asarray(np.prod([np.ones(sums.shape), *map(decode, sums.scales)], axis=0)[:, 0, 0])


def _with_elements(sums: Sums, a: Array, b: Array) -> Sums:
    if sums.a.block_scales is None:
        return replace(sums, a=replace(sums.a, elements=a), b=replace(sums.b, elements=b))
    return replace(sums, a=Operand(sums.a.scaled(decode(a))), b=Operand(sums.b.scaled(decode(b))))


def truncated(values: Array, fmt: Format) -> Array:
    dropped = np.uint64(52 - fmt.mantissa_bits)
    return (values.view(np.uint64) >> dropped << dropped).view(np.float64)
