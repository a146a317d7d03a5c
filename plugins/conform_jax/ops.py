"""Each op as a JAX user would write it. Reproducers quote these functions: keep conform out.

A function takes the inputs, then by keyword the output dtype `out` and the op's attributes.
"""

import jax
import jax.numpy as jnp
from jax import Array, lax


def cast(x: Array, *, out: str) -> Array:
    return x.astype(out)


def roundtrip(x: Array, *, out: str, via: str) -> Array:
    return x.astype(via).astype(out)


def constant_cast(*, out: str, source: str, codes: tuple[int, ...]) -> Array:
    bits = jnp.array(codes, f"uint{jnp.finfo(source).bits}")
    return lax.bitcast_convert_type(bits, source).astype(out)


def pack(x: Array, *, out: str, format: str) -> Array:
    pairs = x.astype(format).reshape(*x.shape[:-1], x.shape[-1] // 2, 2)
    return lax.bitcast_convert_type(pairs, out)


def unpack(x: Array, *, out: str, format: str) -> Array:
    pairs = lax.bitcast_convert_type(x, format)
    return pairs.reshape(*x.shape[:-1], 2 * x.shape[-1]).astype(out)


def sum_in(x: Array, *, out: str, axis: int, accumulator: str) -> Array:
    return jnp.sum(x, axis, dtype=accumulator).astype(out)


def matmul(
    a: Array, b: Array, *, out: str, accumulator: str, transpose_a: bool, transpose_b: bool
) -> Array:
    batch = tuple(range(a.ndim - 2))
    summed = (a.ndim - (2 if transpose_a else 1),), (b.ndim - (1 if transpose_b else 2),)
    product = lax.dot_general(a, b, (summed, (batch, batch)), preferred_element_type=accumulator)
    return product.astype(out)


def scaled_matmul(
    a: Array, b: Array, scale_a: Array, scale_b: Array, *, out: str, accumulator: str
) -> Array:
    return (lax.dot(a, b, preferred_element_type=accumulator) * scale_a * scale_b).astype(out)


def mx_dequantize(x: Array, scales: Array, *, out: str) -> Array:
    return (x.astype("float32") * scales.astype("float32").repeat(32, axis=-1)).astype(out)


def mx_matmul(
    a: Array, b: Array, scale_a: Array, scale_b: Array, *, out: str, accumulator: str
) -> Array:
    product = lax.scaled_dot(
        a, b, lhs_scale=scale_a, rhs_scale=scale_b, preferred_element_type=accumulator
    )
    return product.astype(out)


def conv2d(
    x: Array,
    w: Array,
    *,
    out: str,
    layout: str,
    stride: tuple[int, int],
    padding: tuple[int, int],
    dilation: tuple[int, int],
    groups: int,
    accumulator: str,
) -> Array:
    axes = ("NCHW", "OIHW", "NCHW") if layout == "nchw" else ("NHWC", "HWIO", "NHWC")
    return lax.conv_general_dilated(
        x,
        w,
        stride,
        [(margin, margin) for margin in padding],
        rhs_dilation=dilation,
        dimension_numbers=axes,
        feature_group_count=groups,
        preferred_element_type=accumulator,
    ).astype(out)


def attention(
    q: Array, k: Array, v: Array, mask: Array | None = None, *, out: str, scale: float, causal: bool
) -> Array:
    q, k, v = (x.swapaxes(1, 2) for x in (q, k, v))
    result = jax.nn.dot_product_attention(q, k, v, mask=mask, scale=scale, is_causal=causal)
    return result.swapaxes(1, 2).astype(out)
