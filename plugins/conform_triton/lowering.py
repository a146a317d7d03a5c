"""Chooses the kernel for a program and works out its arguments, or says why there is none."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import triton
import triton.language as tl
from torch import Tensor

from conform import Program
from conform.formats import as_dtype, short_name
from conform_triton import limits
from conform_triton.kernels import attention, elementwise, products, rows
from conform_triton.launch import Launch
from conform_triton.options import Options

_OPERATORS = ("add", "subtract", "multiply", "maximum", "minimum")
_IN_BOTH = ("divide", "fmod", "sqrt", "rsqrt", "exp", "log", "sin", "cos", "erf", "sigmoid")
_ONLY_IN_LIBDEVICE = ("sinh", "tanh")
_MX_STEP = 128  # the least K of gfx950's 16 x 16 scaled instruction


class Lowering:
    """Checks a program once. The launch also depends on the strides of the tensors."""

    def __init__(self, program: Program, chip: str, options: Options) -> None:
        limits.require(program.op in _METHODS, f"there is no Triton kernel for {program.op}")
        limits.check(program, chip, options)
        self._program, self._attrs, self._options = program, program.attrs, options
        self._libdevice = options.math == "libdevice" or program.op in _ONLY_IN_LIBDEVICE

    def launch(self, inputs: Sequence[Tensor], output: Tensor) -> Launch:
        launch = _METHODS[self._program.op](self, *inputs, output)
        # A masked lane's offset may wrap, but the index that masks it must not.
        reach = max(max(x.numel(), _span(x)) for x in (*inputs, output))
        launch.keywords["INDEX"] = tl.int64 if reach >= 2**30 else tl.int32
        launch.keywords.update(self._options.compiler_keywords())
        return launch

    def cast(self, x: Tensor, out: Tensor) -> Launch:
        rounding = "rtz" if self._attrs.get("rounding") == "toward-zero" else None
        via = limits.tl_dtype(self._attrs["via"]) if "via" in self._attrs else None
        return self._flat(elementwise.cast, [x], ROUNDING=rounding, VIA=via)

    def function(self, *tensors: Tensor) -> Launch:
        inputs = tensors[:-1]
        kernel = elementwise.unary if len(inputs) == 1 else elementwise.binary
        return self._flat(kernel, inputs, NAME=self._program.op, LIBDEVICE=self._libdevice)

    def _flat(self, kernel: Any, inputs: Sequence[Tensor], **keywords: Any) -> Launch:
        if all(x.is_contiguous() for x in inputs):
            inputs = [x.view(-1) for x in inputs]
        size, block = inputs[0].numel(), self._options.block
        layout = {"shape": tuple(inputs[0].shape), "strides": _strides(*inputs)}
        keywords = {"size": size, **layout, **keywords, "BLOCK": block}
        return Launch(kernel, triton.cdiv(size, block), keywords)

    def sum(self, x: Tensor, out: Tensor) -> Launch:
        return self._along(rows.row_sum, [x], ACCUMULATOR=self._sum_type())

    def max(self, x: Tensor, out: Tensor) -> Launch:
        return self._along(rows.row_max, [x])

    def softmax(self, x: Tensor, out: Tensor) -> Launch:
        return self._along(rows.softmax, [x, out], LIBDEVICE=self._libdevice)

    def _along(self, kernel: Any, tensors: Sequence[Tensor], **keywords: Any) -> Launch:
        tensors = [x.movedim(self._attrs["axis"], -1) for x in tensors]
        *shape, length = tensors[0].shape
        block = min(triton.next_power_of_2(length) or 1, self._options.block)
        count, tile = math.prod(shape), self._options.block // block
        layout = {
            "rows": count,
            "length": length,
            "shape": tuple(shape) or (1,),
            "strides": tuple(x.stride()[:-1] or (0,) for x in tensors),
            "steps": tuple(x.stride(-1) for x in tensors),
        }
        keywords = {**layout, **keywords, "ROWS": tile, "BLOCK": block}
        return Launch(kernel, triton.cdiv(count, tile), keywords)

    def matmul(self, a: Tensor, b: Tensor, out: Tensor) -> Launch:
        a = a.mT if self._attrs["transpose_a"] else a
        b = b.mT if self._attrs["transpose_b"] else b
        *batch, m, n = out.shape
        keywords = {
            "k": a.shape[-1],
            "strides": (a.stride()[-2:], b.stride()[-2:]),
            "batch_shape": tuple(batch) or (1,),
            "batch_strides": tuple(x.stride()[:-2] or (0,) for x in (a, b)),
        }
        return self._tiled(products.matmul, math.prod(batch), m, n, keywords | self._dot())

    def scaled_matmul(self, a: Tensor, b: Tensor, *scales_and_out: Tensor) -> Launch:
        *scales, out = scales_and_out
        strides = _strides(a, b, *(scale.expand(out.shape) for scale in scales))
        keywords = {"k": a.shape[1], "strides": strides} | self._dot()
        return self._tiled(products.scaled_matmul, 1, a.shape[0], b.shape[1], keywords)

    def mx_matmul(
        self, a: Tensor, b: Tensor, a_scale: Tensor, b_scale: Tensor, _: Tensor
    ) -> Launch:
        formats = [limits.MX_FORMATS[short_name(x.dtype)] for x in self._program.inputs[:2]]
        keywords = {
            "k": a.shape[1],
            "strides": _strides(a, b.T, a_scale, b_scale.T),
            "A_FORMAT": formats[0],
            "B_FORMAT": formats[1],
            "BLOCK_K": max(self._options.block_k, _MX_STEP),
        }
        return self._tiled(products.mx_matmul, 1, a.shape[0], b.shape[1], keywords)

    def conv2d(self, x: Tensor, w: Tensor, out: Tensor) -> Launch:
        if self._attrs["layout"] == "nhwc":
            x, w, out = x.permute(0, 3, 1, 2), w.permute(3, 2, 0, 1), out.permute(0, 3, 1, 2)
        keywords = {
            "channels": w.shape[1],
            "image": tuple(x.shape[2:]),
            "window": tuple(w.shape[2:]),
            "plane": tuple(out.shape[2:]),
            "strides": _strides(x, w, out),
            **{name: self._attrs[name] for name in ("stride", "padding", "dilation")},
        }
        groups, pixels = self._attrs["groups"], out.shape[0] * out.shape[2] * out.shape[3]
        filters = w.shape[0] // groups
        return self._tiled(products.conv2d, groups, pixels, filters, keywords | self._dot())

    def _tiled(self, kernel: Any, count: int, m: int, n: int, keywords: dict[str, Any]) -> Launch:
        block_m, block_n = self._options.block_m, self._options.block_n
        tiles = count * triton.cdiv(m, block_m) * triton.cdiv(n, block_n)
        return Launch(
            kernel, tiles, {"m": m, "n": n, **keywords, "BLOCK_M": block_m, "BLOCK_N": block_n}
        )

    def attention(self, *tensors: Tensor) -> Launch:
        inputs = tensors[:-1]
        (batch, heads, queries, depth), (_, kv_heads, keys, width) = (
            inputs[0].shape,
            inputs[2].shape,
        )
        keywords = {
            "heads": heads,
            "group": heads // max(kv_heads, 1),
            "queries": queries,
            "keys": keys,
            "depths": (depth, width),
            "head_strides": tuple(x.stride()[:2] for x in inputs),
            "strides": tuple(x.stride()[2:] for x in inputs),
            "scale": float(self._attrs["scale"]),
            "CAUSAL": self._attrs["causal"],
            "LIBDEVICE": self._libdevice,
            "PRECISION": self._precision(),
            "BLOCK_M": self._options.block_m,
            "BLOCK_N": self._options.block_n,
            "BLOCK_D": max(triton.next_power_of_2(depth), 16),
            "BLOCK_V": max(triton.next_power_of_2(width), 16),
        }
        tiles = batch * heads * triton.cdiv(queries, self._options.block_m)
        return Launch(attention.attention, tiles, keywords, absent=4 - len(inputs))

    def _dot(self) -> dict[str, Any]:
        operand = self._program.inputs[0].dtype
        # NVIDIA's instructions for 8-bit operands take 32 terms.
        terms = max(self._options.block_k, 32 // operand.itemsize)
        accumulator = limits.dot_accumulator(operand, as_dtype(self._attrs["accumulator"]))
        return {"ACCUMULATOR": accumulator, "PRECISION": self._precision(), "BLOCK_K": terms}

    def _precision(self) -> str:
        is_f32 = short_name(self._program.inputs[0].dtype) == "f32"
        return self._options.input_precision if is_f32 else "ieee"

    def _sum_type(self) -> Any:
        return limits.tl_dtype(self._attrs["accumulator"])


_METHODS: dict[str, Callable[..., Launch]] = {
    **dict.fromkeys(("cast", "roundtrip", "convert"), Lowering.cast),
    **dict.fromkeys(_OPERATORS + _IN_BOTH + _ONLY_IN_LIBDEVICE, Lowering.function),
    "sum": Lowering.sum,
    "max": Lowering.max,
    "softmax": Lowering.softmax,
    "matmul": Lowering.matmul,
    "scaled_matmul": Lowering.scaled_matmul,
    "mx_matmul": Lowering.mx_matmul,
    "conv2d": Lowering.conv2d,
    "attention": Lowering.attention,
}


def _strides(*tensors: Tensor) -> tuple[tuple[int, ...], ...]:
    return tuple(x.stride() for x in tensors)


def _span(x: Tensor) -> int:
    return int(sum((size - 1) * step for size, step in zip(x.shape, x.stride(), strict=True)))
