"""The matrix arithmetic of RDNA3 and RDNA4, for float32 accumulators.

The facts are those that AMD's emulator records from gfx1100 and gfx1201 (ROCm/rocm-systems,
emulation/rocjitsu: gfx11_dot2.h and gfx12_dot.h). float64 holds every intermediate value exactly.
"""

import numpy as np

from conform.formats import format_of, is_float
from conform.oracle import decode
from conform_numpy import ops

NO_EXPONENT = -900


def exponent(x):
    return np.where(x == 0, NO_EXPONENT, np.frexp(x)[1] - 1)


def rdna3_step(total, products, fields):
    """Two products and the running sum, cut to one grid and added in one's complement."""
    terms = np.concatenate([total[None], products])
    unit = np.exp2(np.maximum(fields.max(0) - 24, exponent(terms).max(0) - 26).astype(float))
    steps = np.floor(np.abs(terms) / unit)
    opposed = np.signbit(terms) != np.signbit(total)
    result = np.where(opposed, -steps - 1, steps).sum(0) * np.copysign(unit, total)
    return np.where(np.abs(result) < 2.0**-126, 0.0, result)


def rdna4_step(total, products, fields):
    """Two groups of products, each rounded down to its own grid, and then to that of the sum."""
    unit = np.exp2(np.maximum(fields.max(0) - 24, np.maximum(exponent(total), -126) - 26.0))
    steps = np.where(np.abs(total) < unit, 0, np.floor(total / unit))
    for group, exponents in zip(np.split(products, 2), np.split(fields, 2), strict=True):
        own = np.exp2(exponents.max(0) - 24.0)
        steps = steps + np.floor(np.floor(group / own).sum(0) * own / unit)
    return steps * unit + 0.0


def dot(step, width, a, b, flushes=False):
    """[..., M, K] by [..., K, N], `width` products a step."""
    sides = []
    for x, axis in ((a[..., None], -2), (b[..., None, :, :], -2)):
        fmt, values = format_of(x.dtype), np.moveaxis(decode(x), axis, 0)
        values = np.concatenate([values, np.zeros((-len(values) % 16, *values.shape[1:]))])
        if flushes:
            values = values * ~(np.abs(values) < fmt.min_normal)
        sides.append((values, np.where(values == 0, 0, np.maximum(exponent(values), fmt.emin))))
    (x, x_fields), (y, y_fields) = sides
    total = np.zeros(np.broadcast_shapes(x.shape[1:], y.shape[1:]))
    for at in range(0, len(x), width):
        part = slice(at, at + width)
        products = x[part] * y[part]
        fields = np.where(products == 0, NO_EXPONENT, x_fields[part] + y_fields[part])
        plain = total + products.sum(0)
        total = np.where(np.isfinite(plain), step(total, products, fields), plain)
        total = total.astype(np.float32).astype(float)
    return total


def rdna3(a, b):
    return dot(rdna3_step, 2, a, b, flushes=a.dtype.name == "bfloat16")


def rdna4(a, b):
    return dot(rdna4_step, 8 // max(a.itemsize, b.itemsize), a, b)


def matmul_on(unit):
    """A matmul that uses the unit for the types that it has."""

    def matmul(a, b, *, out, accumulator, transpose_a, transpose_b):
        a, b = a.mT if transpose_a else a, b.mT if transpose_b else b
        sizes = (2,) if unit is rdna3 else (1, 2)
        if (
            all(is_float(x.dtype) and x.itemsize in sizes for x in (a, b))
            and accumulator == "float32"
        ):
            return unit(a, b).astype(np.float32).astype(out)
        return ops.matmul(
            a, b, out=out, accumulator=accumulator, transpose_a=False, transpose_b=False
        )

    return matmul
