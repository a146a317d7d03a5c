"""The calls that take more than one line. Reproducers quote these functions: keep conform out."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax


def gradients(forward: Callable[..., Any], varying: list[int], *inputs: Array) -> Any:
    """The last input is the gradient of the first result."""

    def first_result(*leaves: Array) -> Any:
        given = dict(enumerate(inputs[:-1])) | dict(zip(varying, leaves, strict=True))
        return jax.tree.leaves(forward(*given.values()))[0]

    return jax.vjp(first_result, *(inputs[at] for at in varying))[1](inputs[-1])


def constant(codes: tuple[int, ...], dtype: str) -> Array:
    return lax.bitcast_convert_type(jnp.array(codes, f"uint{jnp.finfo(dtype).bits}"), dtype)


def reinterpreted(x: Array, dtype: str) -> Array:
    """A graph keeps one FP4 element in a byte, where XLA would see two."""
    if x.dtype == jnp.float4_e2m1fn:
        x = lax.bitcast_convert_type(x, jnp.uint4).astype(jnp.uint8)
    elif dtype == "float4_e2m1fn":
        x = x.astype(jnp.uint4)
    return x.view(dtype)


def pack(x: Array, format: str) -> Array:
    pairs = x.astype(format).reshape(*x.shape[:-1], x.shape[-1] // 2, 2)
    return lax.bitcast_convert_type(pairs, jnp.uint8)


def unpack(x: Array, format: str) -> Array:
    return lax.bitcast_convert_type(x, format).reshape(*x.shape[:-1], 2 * x.shape[-1])


def mx_dequantize(x: Array, scales: Array) -> Array:
    return x.astype(jnp.float32) * scales.astype(jnp.float32).repeat(32, axis=-1)


def sum_type(x: Array) -> str:
    """The type in which products of such operands are summed."""
    is_narrow = jnp.issubdtype(x.dtype, jnp.floating) and x.itemsize < 4
    return "float32" if is_narrow else str(x.dtype)


def matmul(a: Array, b: Array, transpose_a: bool, transpose_b: bool, accumulator: str) -> Array:
    batch = tuple(range(a.ndim - 2))
    summed = (a.ndim - (2 if transpose_a else 1),), (b.ndim - (1 if transpose_b else 2),)
    return lax.dot_general(a, b, (summed, (batch, batch)), preferred_element_type=accumulator)


def conv2d(
    x: Array,
    w: Array,
    layout: str,
    stride: tuple[int, int],
    padding: tuple[int, int],
    dilation: tuple[int, int],
    groups: int,
    accumulator: str,
) -> Array:
    axes = ("NCHW", "OIHW", "NCHW") if layout == "nchw" else ("NHWC", "HWIO", "NHWC")
    margins = [(margin, margin) for margin in padding]
    return lax.conv_general_dilated(
        x, w, stride, margins, None, dilation, axes, groups, preferred_element_type=accumulator
    )


def convolved(
    x: Array,
    w: Array,
    stride: tuple[int, ...],
    dilation: tuple[int, ...],
    before: tuple[int, ...],
    after: tuple[int, ...],
    groups: int,
) -> Array:
    margins = list(zip(before, after, strict=True))
    return lax.conv_general_dilated(
        x, w, stride, margins, None, dilation, None, groups, preferred_element_type=sum_type(x)
    ).astype(x.dtype)


def attention(
    q: Array,
    k: Array,
    v: Array,
    mask: Array | None = None,
    *,
    scale: float,
    causal: bool,
    window: int = 0,
) -> Array:
    q, k, v = (x.swapaxes(1, 2) for x in (q, k, v))
    reach = (window - 1, 0) if window else None
    return jax.nn.dot_product_attention(
        q, k, v, mask=mask, scale=scale, is_causal=causal, local_window_size=reach
    ).swapaxes(1, 2)


def silu_and_mul(x: Array) -> Array:
    gate, up = jnp.split(x, 2, axis=-1)
    return jax.nn.silu(gate) * up


def top_k(x: Array, k: int, axis: int) -> tuple[Array, Array]:
    values, indices = lax.top_k(x, k, axis=axis)
    return values, indices.astype(jnp.int64)


def grouped_matmul(a: Array, b: Array, ends: Array) -> Array:
    sizes = jnp.diff(ends, prepend=0).astype(jnp.int32)
    return lax.ragged_dot(a, b.mT, sizes, preferred_element_type=sum_type(a))


def block_scaled_matmul(a: Array, b: Array, a_scales: Array, b_scales: Array) -> Array:
    return lax.scaled_dot(
        a, b.T, lhs_scale=a_scales, rhs_scale=b_scales.T, preferred_element_type=jnp.float32
    )


def conv_transpose(
    x: Array,
    w: Array,
    bias: Array | None = None,
    *,
    stride: tuple[int, ...],
    padding: tuple[int, ...],
    output_padding: tuple[int, ...],
    dilation: tuple[int, ...],
) -> Array:
    sizes = zip(w.shape[2:], dilation, padding, output_padding, strict=True)
    margins = [(d * (k - 1) - p, d * (k - 1) - p + more) for k, d, p, more in sizes]
    plane = "DHW"[5 - x.ndim :]
    axes = f"NC{plane}", f"OI{plane}", f"NC{plane}"
    y = lax.conv_transpose(x, w, stride, margins, dilation, axes, transpose_kernel=True)
    return y if bias is None else y + bias.reshape(-1, *[1] * len(plane))


def max_pool(x: Array, window: tuple[int, ...], stride: tuple[int, ...], margins: Any) -> Any:
    steps = (1, 1, *window), (1, 1, *stride), ((0, 0), (0, 0), *margins)
    return lax.reduce_window(x, -jnp.inf, lax.max, *steps)


def avg_pool(x: Array, window: tuple[int, ...], stride: tuple[int, ...], margins: Any) -> Any:
    steps = (1, 1, *window), (1, 1, *stride), ((0, 0), (0, 0), *margins)
    return lax.reduce_window(x, 0.0, lax.add, *steps) / jnp.prod(jnp.array(window, x.dtype))


def dropout(x: Array, grad: Array, *, p: float, seed: int) -> tuple[Array, ...]:
    def drop(key: Array, x: Array) -> Array:
        return jnp.where(jax.random.bernoulli(key, 1 - p, x.shape), x / (1 - p), 0)

    first, second = jax.random.split(jax.random.key(seed))
    y, backward = jax.vjp(lambda x: drop(first, x), x)
    return y, *backward(grad), drop(second, x)
