"""Chooses the kernel for a program and works out its arguments, or says why there is none."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import triton
import triton.language as tl
from torch import Tensor

from conform import Program
from conform_stacks.native_calls import require
from conform_triton import limits, products
from conform_triton.kernels import elementwise, ordering, rows
from conform_triton.launch import Launch, strides_of
from conform_triton.options import Options

_OPERATORS = ("add", "subtract", "multiply", "maximum", "minimum")
_IN_BOTH = ("divide", "fmod", "sqrt", "rsqrt", "exp", "log", "sin", "cos", "erf", "sigmoid")
_ONLY_IN_LIBDEVICE = ("sinh", "tanh", "log1p", "expm1", "pow", "copysign")


class Lowering:
    """Checks a program once. The launch also depends on the strides of the tensors."""

    def __init__(self, program: Program, chip: str, options: Options) -> None:
        require(program.op in _LAUNCHES, f"there is no Triton kernel for {program.op}")
        limits.check(program, chip, options)
        if program.op == "attention" and chip.startswith("gfx"):
            options = products.fit_attention(program, options, chip)
        self._program, self._options = program, options

    def launch(self, tensors: Sequence[Tensor]) -> Launch:
        """`tensors` are the inputs, and then the outputs."""
        launch = _LAUNCHES[self._program.op](self._program, self._options, *tensors)
        # A masked lane's offset may wrap, but the index that masks it must not.
        reach = max(max(x.numel(), _span(x)) for x in tensors)
        launch.keywords["INDEX"] = tl.int64 if reach >= 2**30 else tl.int32
        launch.keywords.update(self._options.compiler_keywords())
        return launch


def _span(x: Tensor) -> int:
    return int(sum((size - 1) * step for size, step in zip(x.shape, x.stride(), strict=True)))


def _cast(program: Program, options: Options, x: Tensor, out: Tensor) -> Launch:
    rounding = "rtz" if program.attrs.get("rounding") == "toward-zero" else None
    via = limits.tl_dtype(program.attrs["via"]) if "via" in program.attrs else None
    return _flat(elementwise.cast, options, [x], ROUNDING=rounding, VIA=via)


def _function(program: Program, options: Options, *tensors: Tensor) -> Launch:
    kernel = elementwise.unary if len(program.inputs) == 1 else elementwise.binary
    libdevice = options.math == "libdevice" or program.op in _ONLY_IN_LIBDEVICE
    return _flat(kernel, options, tensors[:-1], NAME=program.op, LIBDEVICE=libdevice)


def _flat(kernel: Any, options: Options, inputs: Sequence[Tensor], **keywords: Any) -> Launch:
    if all(x.is_contiguous() for x in inputs):
        inputs = [x.view(-1) for x in inputs]
    size = inputs[0].numel()
    layout = {"size": size, "shape": tuple(inputs[0].shape), "strides": strides_of(*inputs)}
    keywords = {**layout, **keywords, "BLOCK": options.block}
    return Launch(kernel, triton.cdiv(size, options.block), keywords)


def _reduction(program: Program, options: Options, x: Tensor, out: Tensor) -> Launch:
    kernel = {"sum": rows.row_sum, "max": rows.row_max, "argmax": ordering.argmax}[program.op]
    total = program.attrs.get("accumulator")
    keywords = {"ACCUMULATOR": limits.tl_dtype(total)} if total else {}
    return _along(kernel, program, options.block, [x], **keywords)


def _softmax(program: Program, options: Options, *tensors: Tensor) -> Launch:
    libdevice = options.math == "libdevice"
    return _along(rows.softmax, program, options.block, tensors, LIBDEVICE=libdevice)


def _cumsum(program: Program, options: Options, *tensors: Tensor) -> Launch:
    dtype = program.inputs[0].dtype
    total = tl.float32 if dtype.itemsize == 2 else limits.tl_dtype(dtype)
    return _along(rows.cumsum, program, options.block, tensors, ACCUMULATOR=total)


def _sort(program: Program, options: Options, x: Tensor, values: Tensor, _: Tensor) -> Launch:
    attrs = program.attrs
    length, kept = x.shape[attrs["axis"]], values.shape[attrs["axis"]]
    keywords = {
        "kept": kept,
        "DESCENDING": attrs["largest" if program.op == "top_k" else "descending"],
        "KEPT": _block_for(kept),
    }
    return _along(ordering.sort, program, max(_block_for(length), 256), [x, values], **keywords)


def _along(
    kernel: Any, program: Program, most: int, tensors: Sequence[Tensor], **keywords: Any
) -> Launch:
    """A block has `most` elements: part of one row, or several short rows."""
    tensors = [x.movedim(program.attrs["axis"], -1) for x in tensors]
    *shape, length = tensors[0].shape
    count, block = math.prod(shape), min(_block_for(length), most)
    layout = {
        "rows": count,
        "length": length,
        "shape": tuple(shape) or (1,),
        "strides": tuple(x.stride()[:-1] or (0,) for x in tensors),
        "steps": tuple(x.stride(-1) for x in tensors),
    }
    keywords = {**layout, **keywords, "ROWS": most // block, "BLOCK": block}
    return Launch(kernel, triton.cdiv(count, most // block), keywords)


def _block_for(length: int) -> int:
    return max(int(triton.next_power_of_2(length)), 2)


_LAUNCHES: dict[str, Callable[..., Launch]] = {
    **dict.fromkeys(("cast", "roundtrip", "convert"), _cast),
    **dict.fromkeys(_OPERATORS + _IN_BOTH + _ONLY_IN_LIBDEVICE, _function),
    **dict.fromkeys(("sum", "max", "argmax"), _reduction),
    **dict.fromkeys(("sort", "top_k"), _sort),
    "softmax": _softmax,
    "cumsum": _cumsum,
    "matmul": products.matmul,
    "scaled_matmul": products.scaled_matmul,
    "mx_matmul": products.mx_matmul,
    "conv2d": products.conv2d,
    "attention": products.attention,
}
