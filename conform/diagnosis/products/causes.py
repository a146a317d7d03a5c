"""Wrong models of a sum of products. One is named only if it gives every sampled wrong result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from conform._bounds.products.dots import Dots
from conform._bounds.products.operand import Operand
from conform._bounds.products.stored import Product
from conform.bounds import rounded
from conform.diagnosis.products import rounding
from conform.diagnosis.sample import Cause, Sample
from conform.formats import HALVES, Array, Format, as_dtype, format_of, is_float, short_name
from conform.oracle import decode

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


@dataclass(frozen=True)
class Subject:
    """The product whose results are wrong, and the inputs of the graph that holds it."""

    product: Product
    inputs: Sequence[Array]
    names: Sequence[str]  # of the inputs
    remake: Callable[[Mapping[int, Array]], Dots]  # with some of the inputs replaced, by index
    is_fused: bool = False  # whether other steps come before or after it


def find_causes(sample: Sample[Dots], subject: Subject) -> Iterator[Cause]:
    """Yield each wrong model that fits the sample, the likeliest first."""
    node = subject.product.node
    if not sample.model.depth:
        yield "empty-sum", "a sum of no terms is not zero, as if the output were never written"
    yield from rounding.forbidden_by_profile(sample)
    if not np.isfinite(sample.values).any():
        return
    wrong, sample = sample, sample.with_neighbours()
    if not wrong.values.any():
        # In a convolution, a misplaced window that falls in the padding gives zeros too.
        if not any(node.attrs.get("before", ()) + node.attrs.get("after", ())):
            yield from sample.find_unwritten()
        return
    # Some rounding to 16 bits fits a few results by chance, so then the op must use that format.
    dtypes = {x.dtype for x in (*subject.inputs, wrong.got)}
    halves = [
        x for x in _HALVES if not wrong.is_weak or x.dtype in dtypes or wrong.got.itemsize == 1
    ]
    yield from rounding.output_rounding(wrong, sample)
    yield from rounding.double_rounding(sample, halves)
    yield from _misread_elements(sample, halves)
    yield from _lost_terms(sample)
    small = sum(x.nbytes for x in subject.inputs) <= _MAX_BYTES
    if small or not (node.primitive == "conv" or subject.is_fused):
        yield from sample.find_misread_layouts(subject.inputs, subject.names, subject.remake)
        if node.primitive != "sum":
            yield from (_convolution if node.primitive == "conv" else _matrices)(sample, subject)
        yield from _scales(sample, subject.product)
    yield from rounding.narrow_products(sample, halves)
    yield from rounding.narrow_sums(sample, halves)
    yield from rounding.inexact_sums(wrong)


def _misread_elements(sample: Sample[Dots], halves: list[Format]) -> Iterator[Cause]:
    sums = sample.model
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


def _lost_terms(sample: Sample[Dots]) -> Iterator[Cause]:
    """The last terms are left out, or counted twice. The cut that fits best is tried."""
    sums, factor = sample.model, sample.model.factor
    running = np.cumsum(sums.terms, axis=-1) * factor[:, None]
    lost = running[:, -1:] - running[:, :-1]
    if not lost.size or (len(running) < 4 and sums.depth > 32):
        return
    for times, cause, verb in ((0, "k-tail", "left out"), (2, "k-overlap", "counted twice")):
        results = sample.finish(running[:, -1:] + (times - 1) * lost).exact
        misses = np.abs(results - sample.values[:, None]).sum(0)
        cut = int(np.nan_to_num(misses, nan=np.inf).argmin()) + 1
        weights = np.where(np.arange(sums.depth) < cut, 1, times)
        if sample.points_to(
            _with_elements(sums, decode(sums.a.elements) * weights, sums.b.elements)
        ):
            terms = "terms" if sums.is_plain_sum else "products"
            yield cause, f"the last {sums.depth - cut} of {sums.depth} {terms} are {verb}"


def _matrices(sample: Sample[Dots], subject: Subject) -> Iterator[Cause]:
    for index, (name, x) in enumerate(zip(subject.names[:2], subject.inputs, strict=False)):
        if x.nbytes > _MAX_BYTES or x.ndim < 2 or not x.size:
            continue
        others = x.reshape(*x.shape[:-2], x.shape[-1], x.shape[-2]).mT, x.mT.reshape(x.shape)
        if any(sample.points_to_whole(subject.remake({index: y})) for y in others):
            yield "operand-transposed", f"{name} is read with its last two axes swapped"
        first = np.broadcast_to(x[(0,) * (x.ndim - 2)], x.shape)
        if x.ndim > 2 and sample.points_to_whole(subject.remake({index: first})):
            yield "batch-stride", f"the first matrix of {name} serves every batch"


def _convolution(sample: Sample[Dots], subject: Subject) -> Iterator[Cause]:
    conv = subject.product
    attrs, image, w = conv.node.attrs, conv.operands[0], conv.operands[1].elements

    def fits(filters: Array = w, /, **changes: object) -> bool:
        node = replace(conv.node, attrs={**attrs, **changes})
        model = replace(conv, node=node, operands=(image, Operand(filters)))
        return sample.points_to_whole(model.dots)

    plane = tuple(range(2, w.ndim))
    if any(fits(np.flip(w, axes)) for axes in (*zip(plane), plane)):
        yield "kernel-flipped", "the kernel is flipped"
    if len(plane) > 1 and fits(w.mT.reshape(w.shape)):
        yield "kernel-transposed", "the kernel's rows and columns are swapped"
    for name, key, plain in (
        ("stride",) * 2 + (1,),
        ("padding", "before", 0),
        ("dilation",) * 2 + (1,),
    ):
        own = attrs[key]
        for other in {own[::-1], *((size,) * len(own) for size in (*own, plain))} - {own}:
            if fits(**{key: other}):
                yield f"wrong-{name}", f"the {name} is taken to be {other}, not {own}"
    if fits(stride=attrs["dilation"], dilation=attrs["stride"]):
        yield "stride-for-dilation", "the stride and the dilation change places"


def _scales(sample: Sample[Dots], scaled: Product) -> Iterator[Cause]:
    if len(scaled.scales) != 2:
        return
    shape = scaled.node.type.shape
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
    choices = {"scale_a": [0], "scale_b": [1], "each scale": [0, 1]}
    for ((cause, text), model), (name, indices) in product(models.items(), choices.items()):
        scales = (model(decode(x)) if at in indices else x for at, x in enumerate(scaled.scales))
        if sample.points_to_whole(replace(scaled, scales=tuple(scales)).dots):
            yield cause, f"{name} {text}"


def _with_elements(sums: Dots, a: Array, b: Array) -> Dots:
    if sums.a.block_scales is None:
        return replace(sums, a=replace(sums.a, elements=a), b=replace(sums.b, elements=b))
    return replace(sums, a=Operand(sums.a.scaled(decode(a))), b=Operand(sums.b.scaled(decode(b))))


def truncated(values: Array, fmt: Format) -> Array:
    dropped = np.uint64(52 - fmt.mantissa_bits)
    return (values.view(np.uint64) >> dropped << dropped).view(np.float64)
