"""Each op as a torch user would write it. Reproducers quote these functions: keep conform out.

A function takes the input tensors, then keywords. An op that is one torch call is not here.
"""

import torch
from torch import Tensor
from torch.nn import functional


def cast(x: Tensor, *, out: torch.dtype) -> Tensor:
    return x.to(out)


def roundtrip(x: Tensor, *, via: torch.dtype, out: torch.dtype) -> Tensor:
    return x.to(via).to(out)


def constant_cast(
    *, codes: tuple[int, ...], source: torch.dtype, out: torch.dtype, device: str
) -> Tensor:
    bits = {1: torch.uint8, 2: torch.uint16, 4: torch.uint32, 8: torch.uint64}[source.itemsize]
    return torch.tensor(codes, dtype=bits, device=device).view(source).to(out)


def sum_in(x: Tensor, *, dim: int, dtype: torch.dtype, out: torch.dtype) -> Tensor:
    return x.sum(dim, dtype=dtype).to(out)


def transposed(a: Tensor, b: Tensor, transposes: tuple[bool, bool]) -> tuple[Tensor, Tensor]:
    return a.mT if transposes[0] else a, b.mT if transposes[1] else b


def row_major(x: Tensor) -> Tensor:
    """On a GPU, FP8 and int8 products take only rows that are dense and 16-byte aligned."""
    pitch, step = x.stride()
    if not x.is_cuda or (step == 1 and pitch % 16 == 0 and pitch >= x.shape[1]):
        return x
    return x.clone(memory_format=torch.contiguous_format)


def matmul(a: Tensor, b: Tensor, *, transposes: tuple[bool, bool], out: torch.dtype) -> Tensor:
    return torch.matmul(*transposed(a, b, transposes)).to(out)


def widening_matmul(
    a: Tensor, b: Tensor, *, transposes: tuple[bool, bool], out: torch.dtype
) -> Tensor:
    a, b = transposed(a, b, transposes)
    if a.ndim == 2:
        return torch.mm(a, b, out_dtype=torch.float32).to(out)
    product = torch.bmm(a.flatten(0, -3), b.flatten(0, -3), out_dtype=torch.float32)
    return product.unflatten(0, a.shape[:-2]).to(out)


def int8_matmul(a: Tensor, b: Tensor, *, transposes: tuple[bool, bool]) -> Tensor:
    a, b = transposed(a, b, transposes)
    return torch._int_mm(row_major(a), row_major(b.T).T)


def fp8_matmul(
    a: Tensor, b: Tensor, *, transposes: tuple[bool, bool], out: torch.dtype, fast_accum: bool
) -> Tensor:
    one = torch.ones((), device=a.device)
    return scaled_matmul(*transposed(a, b, transposes), one, one, out=out, fast_accum=fast_accum)


def scaled_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, *, out: torch.dtype, fast_accum: bool
) -> Tensor:
    if scale_a.numel() != 1 or scale_b.numel() != 1:
        # `contiguous()` would keep the stride of an axis of size 1, and torch checks that too.
        scale_a = scale_a.expand(a.shape[0], 1).clone(memory_format=torch.contiguous_format)
        scale_b = scale_b.expand(1, b.shape[1]).clone(memory_format=torch.contiguous_format)
    a, b = row_major(a), row_major(b.T).T
    return torch._scaled_mm(a, b, scale_a, scale_b, out_dtype=out, use_fast_accum=fast_accum)


def swizzled(scales: Tensor) -> Tensor:
    """cuBLAS reads block scales in whole tiles of 128 by 4, with rows 32 apart side by side."""
    rows, columns = scales.shape
    codes = functional.pad(scales.view(torch.uint8), (0, -columns % 4, 0, -rows % 128))
    tiles = codes.unflatten(1, (-1, 4)).unflatten(0, (-1, 4, 32))
    return tiles.permute(0, 3, 2, 1, 4).flatten().view(scales.dtype)


def packed_fp4(codes: Tensor) -> Tensor:
    """Two codes of a row to a byte, with the first in the low half."""
    return (codes[:, ::2] | codes[:, 1::2] << 4).contiguous().view(torch.float4_e2m1fn_x2)


def mx_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, *, out: torch.dtype, swizzle: bool
) -> Tensor:
    arranged = swizzled if swizzle else Tensor.contiguous
    order = functional.SwizzleType.SWIZZLE_32_4_4 if swizzle else functional.SwizzleType.NO_SWIZZLE
    recipe = functional.ScalingType.BlockWise1x32
    rows = packed_fp4 if a.dtype == torch.uint8 else row_major
    a, b, scale_a, scale_b = rows(a), rows(b.T).T, arranged(scale_a), arranged(scale_b.T)
    return functional.scaled_mm(
        a, b, scale_a, recipe, scale_b, recipe, order, order, output_dtype=out
    )


def mx_dequantize(x: Tensor, scales: Tensor, *, out: torch.dtype) -> Tensor:
    return (x.float() * scales.float().repeat_interleave(32, dim=-1)).to(out)


def conv2d(
    x: Tensor,
    w: Tensor,
    *,
    layout: str,
    stride: tuple[int, int],
    padding: tuple[int, int],
    dilation: tuple[int, int],
    groups: int,
    out: torch.dtype,
) -> Tensor:
    if layout == "nhwc":
        x, w = x.permute(0, 3, 1, 2), w.permute(3, 2, 0, 1)
    y = functional.conv2d(x, w, None, stride, padding, dilation, groups).to(out)
    return y.permute(0, 2, 3, 1) if layout == "nhwc" else y


def attention(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None = None, *, scale: float, causal: bool
) -> Tensor:
    if causal and mask is not None:  # torch takes one or the other
        mask, causal = mask.tril(), False
    return functional.scaled_dot_product_attention(
        q, k, v, mask, is_causal=causal, scale=scale, enable_gqa=q.shape[1] != k.shape[1]
    )
