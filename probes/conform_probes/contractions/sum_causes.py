"""Wrong models of a sum of products. One is named only if it gives every sampled wrong result."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import TypeAlias

import numpy as np

from conform import Array
from conform.bounds import rounded
from conform.formats import HALVES, Format, as_dtype, format_of, is_float, short_name
from conform.oracle import decode
from conform_probes.contractions.lowering import KERNEL_AXES
from conform_probes.contractions.operand import Operand
from conform_probes.contractions.rounding_causes import (
    double_rounding,
    forbidden_by_profile,
    inexact_sums,
    narrow_products,
    narrow_sums,
    output_rounding,
)
from conform_probes.contractions.sample import Cause, Sample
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
    yield from forbidden_by_profile(sample)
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
    yield from output_rounding(wrong, sample)
    yield from double_rounding(sample, halves)
    yield from _misread_elements(sample, halves)
    yield from _lost_terms(sample)
    if small or not conv:
        yield from sample.misread_layouts(["x", "w"] if conv else ["a", "b", "scale_a", "scale_b"])
        yield from _convolution(sample) if conv else _matrices(sample)
        if program.op == "scaled_matmul":
            yield from _scales(sample)
    yield from narrow_products(sample, halves)
    yield from narrow_sums(sample, halves)
    yield from inexact_sums(wrong)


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
    sums, factor = sample.problem, sample.problem.factor
    running = np.cumsum(sums.terms, axis=-1) * factor[:, None]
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


def _with_elements(sums: Sums, a: Array, b: Array) -> Sums:
    if sums.a.block_scales is None:
        return replace(sums, a=replace(sums.a, elements=a), b=replace(sums.b, elements=b))
    return replace(sums, a=Operand(sums.a.scaled(decode(a))), b=Operand(sums.b.scaled(decode(b))))


def truncated(values: Array, fmt: Format) -> Array:
    dropped = np.uint64(52 - fmt.mantissa_bits)
    return (values.view(np.uint64) >> dropped << dropped).view(np.float64)
