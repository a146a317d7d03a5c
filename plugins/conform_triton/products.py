"""The launches of the kernels that use `tl.dot`."""

import math
from dataclasses import replace
from typing import Any

import triton
from torch import Tensor

from conform import Program
from conform.formats import as_dtype, short_name
from conform_stacks import amd
from conform_triton import limits
from conform_triton.kernels import attention as flash
from conform_triton.kernels import products
from conform_triton.launch import Launch, strides_of
from conform_triton.options import Options

_MX_STEP = 128  # the K of gfx950's 16 x 16 scaled instruction
_MIN_TILE = 16


def matmul(program: Program, options: Options, a: Tensor, b: Tensor, out: Tensor) -> Launch:
    a = a.mT if program.attrs["transpose_a"] else a
    b = b.mT if program.attrs["transpose_b"] else b
    *batch, m, n = out.shape
    keywords = {
        "k": a.shape[-1],
        "strides": (a.stride()[-2:], b.stride()[-2:]),
        "batch_shape": tuple(batch) or (1,),
        "batch_strides": tuple(x.stride()[:-2] or (0,) for x in (a, b)),
        **_dot(program, options),
    }
    return _tiled(products.matmul, options, (math.prod(batch), m, n), keywords)


def scaled_matmul(program: Program, options: Options, *tensors: Tensor) -> Launch:
    a, b, *scales, out = tensors
    strides = strides_of(a, b, *(scale.expand(out.shape) for scale in scales))
    keywords = {"k": a.shape[1], "strides": strides, **_dot(program, options)}
    return _tiled(products.scaled_matmul, options, (1, *out.shape), keywords)


def mx_matmul(program: Program, options: Options, *tensors: Tensor) -> Launch:
    a, b, a_scale, b_scale, out = tensors
    keywords = {
        "k": a.shape[1],
        "strides": strides_of(a, b.T, a_scale, b_scale.T),
        "A_FORMAT": limits.MX_FORMATS[short_name(program.inputs[0].dtype)],
        "B_FORMAT": limits.MX_FORMATS[short_name(program.inputs[1].dtype)],
        "BLOCK_K": max(options.block_k, _MX_STEP),
    }
    return _tiled(products.mx_matmul, options, (1, *out.shape), keywords)


def conv2d(program: Program, options: Options, x: Tensor, w: Tensor, out: Tensor) -> Launch:
    if program.attrs["layout"] == "nhwc":
        x, w, out = x.permute(0, 3, 1, 2), w.permute(3, 2, 0, 1), out.permute(0, 3, 1, 2)
    keywords = {
        "channels": w.shape[1],
        "image": tuple(x.shape[2:]),
        "window": tuple(w.shape[2:]),
        "plane": tuple(out.shape[2:]),
        "strides": strides_of(x, w, out),
        **{name: program.attrs[name] for name in ("stride", "padding", "dilation")},
        **_dot(program, options),
    }
    groups, pixels = program.attrs["groups"], out.shape[0] * out.shape[2] * out.shape[3]
    return _tiled(products.conv2d, options, (groups, pixels, w.shape[0] // groups), keywords)


def attention(program: Program, options: Options, *tensors: Tensor) -> Launch:
    inputs = tensors[:-1]
    batch, heads, queries, depth = inputs[0].shape
    _, kv_heads, keys, width = inputs[2].shape
    keywords = {
        "heads": heads,
        "group": heads // max(kv_heads, 1),
        "queries": queries,
        "keys": keys,
        "depths": (depth, width),
        "head_strides": tuple(x.stride()[:2] for x in inputs),
        "strides": tuple(x.stride()[2:] for x in inputs),
        "scale": float(program.attrs["scale"]),
        "CAUSAL": program.attrs["causal"],
        "LIBDEVICE": options.math == "libdevice",
        "PRECISION": _precision(program, options),
        "BLOCK_M": options.block_m,
        "BLOCK_N": options.block_n,
        "BLOCK_D": _head_block(depth),
        "BLOCK_V": _head_block(width),
    }
    tiles = batch * heads * triton.cdiv(queries, options.block_m)
    return Launch(flash.attention, tiles, keywords, absent=4 - len(inputs))


def fit_attention(program: Program, options: Options, chip: str) -> Options:
    """Halve the tiles of attention until they fit in the shared memory of an AMD chip.

    The tile of queries passes through it first. The loop then keeps there the keys and values of
    each stage in flight, and one tile of weights.
    """
    depth, width = (_head_block(program.inputs[at].shape[-1]) for at in (0, 2))
    elements = amd.shared_memory(chip) // program.inputs[0].dtype.itemsize
    # Only a chip that copies straight to shared memory keeps its last stage there too.
    stages = options.stages if amd.has_mx(chip) else max(options.stages - 1, 1)
    m, n = options.block_m, options.block_n
    while m > _MIN_TILE and m * max(depth, width) > elements:
        m //= 2
    while n > _MIN_TILE and n * (stages * (depth + width) + m) > elements:
        n //= 2
    return replace(options, block_m=m, block_n=n)


def _head_block(size: int) -> int:
    return max(int(triton.next_power_of_2(size)), _MIN_TILE)


def _tiled(
    kernel: Any, options: Options, sizes: tuple[int, ...], keywords: dict[str, Any]
) -> Launch:
    """`sizes` are the number of results, and the rows and columns of each."""
    count, m, n = sizes
    tiles = count * triton.cdiv(m, options.block_m) * triton.cdiv(n, options.block_n)
    tile = {"BLOCK_M": options.block_m, "BLOCK_N": options.block_n}
    return Launch(kernel, tiles, {"m": m, "n": n, **keywords, **tile})


def _dot(program: Program, options: Options) -> dict[str, Any]:
    operand = program.inputs[0].dtype
    return {
        "ACCUMULATOR": limits.dot_accumulator(operand, as_dtype(program.attrs["accumulator"])),
        "PRECISION": _precision(program, options),
        # NVIDIA's instructions for 8-bit operands take 32 terms.
        "BLOCK_K": max(options.block_k, 32 // operand.itemsize),
    }


def _precision(program: Program, options: Options) -> str:
    return options.input_precision if short_name(program.inputs[0].dtype) == "f32" else "ieee"
