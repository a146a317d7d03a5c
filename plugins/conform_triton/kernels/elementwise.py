import triton
import triton.language as tl
from triton.language.extra import libdevice

from conform_triton.kernels.indexing import block_range, offsets


@triton.jit
def cast(
    x_ptr, out_ptr, size, shape, strides,
    ROUNDING: tl.constexpr, VIA: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    index = block_range(tl.program_id(0).to(INDEX), BLOCK, INDEX)
    x = tl.load(x_ptr + offsets(index, shape, strides[0]), index < size)
    if VIA is not None:
        x = x.to(VIA)
    result = x.to(out_ptr.dtype.element_ty, fp_downcast_rounding=ROUNDING)
    tl.store(out_ptr + index, result, index < size)


@triton.jit
def unary(
    x_ptr, out_ptr, size, shape, strides,
    NAME: tl.constexpr, LIBDEVICE: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    index = block_range(tl.program_id(0).to(INDEX), BLOCK, INDEX)
    x = tl.load(x_ptr + offsets(index, shape, strides[0]), index < size)
    tl.store(out_ptr + index, function_of(widened(x), NAME, LIBDEVICE), index < size)


@triton.jit
def binary(
    a_ptr, b_ptr, out_ptr, size, shape, strides,
    NAME: tl.constexpr, LIBDEVICE: tl.constexpr, BLOCK: tl.constexpr, INDEX: tl.constexpr,
):  # fmt: skip
    index = block_range(tl.program_id(0).to(INDEX), BLOCK, INDEX)
    a = tl.load(a_ptr + offsets(index, shape, strides[0]), index < size)
    b = tl.load(b_ptr + offsets(index, shape, strides[1]), index < size)
    tl.store(out_ptr + index, combined(a, b, NAME, LIBDEVICE), index < size)


@triton.jit
def widened(x):
    """Triton's math functions take only float32 and float64."""
    if x.dtype.primitive_bitwidth < 32:
        x = x.to(tl.float32)
    return x


@triton.jit
def function_of(x, NAME: tl.constexpr, LIBDEVICE: tl.constexpr):
    if not LIBDEVICE:
        result = getattr(tl, NAME)(x)
    elif NAME == "sigmoid":
        result = 1 / (1 + libdevice.exp(-x))
    else:
        result = getattr(libdevice, NAME)(x)
    return result


@triton.jit
def combined(a, b, NAME: tl.constexpr, LIBDEVICE: tl.constexpr):
    if NAME == "add":
        result = a + b
    elif NAME == "subtract":
        result = a - b
    elif NAME == "multiply":
        result = a * b
    elif NAME == "maximum":
        result = tl.maximum(a, b, propagate_nan=tl.PropagateNan.ALL)
    elif NAME == "minimum":
        result = tl.minimum(a, b, propagate_nan=tl.PropagateNan.ALL)
    elif NAME == "divide" and (a.dtype == tl.float64 or not LIBDEVICE):
        result = a / b
    elif NAME == "divide":
        result = tl.div_rn(widened(a), widened(b))
    elif LIBDEVICE:
        result = getattr(libdevice, NAME)(widened(a), widened(b))
    else:
        result = a % b
    return result
