"""The references of vLLM's common custom ops, written from their schemas.

They have met mocks with the same schemas, and not vLLM itself. Its kernels store intermediate
values in the inputs' dtype, which the casts here allow.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch.nn import functional

from conform._frontends.custom import REFERENCES
from conform.graph._tracer.traced import refuse


def _normalize(x: Any, weight: Any, epsilon: float, dtype: Any) -> Any:
    normalized = functional.rms_norm(x.float(), x.shape[-1:], None, epsilon).to(dtype)
    return normalized if weight is None else normalized * weight


def rms_norm(result: Any, x: Any, weight: Any, epsilon: float) -> None:
    result.copy_(_normalize(x, weight, epsilon, x.dtype))


def fused_add_rms_norm(x: Any, residual: Any, weight: Any, epsilon: float) -> None:
    residual.add_(x)
    x.copy_(_normalize(residual, weight, epsilon, x.dtype))


def _gated(activation: Callable[[Any], Any], first: bool, result: Any, x: Any) -> None:
    gate, up = x.chunk(2, -1)[:: 1 if first else -1]
    result.copy_(activation(gate) * up)


def _gelu_new(result: Any, x: Any) -> None:
    result.copy_(0.5 * x * (1 + torch.tanh(0.79788456 * (x + 0.044715 * x * x * x))))


def _gelu_fast(result: Any, x: Any) -> None:
    result.copy_(0.5 * x * (1 + torch.tanh(x * 0.79788456 * (1 + 0.044715 * x * x))))


def _gelu_quick(result: Any, x: Any) -> None:
    result.copy_(x.float() * torch.sigmoid(1.702 * x.float()))


def rotary_embedding(
    positions: Any,
    query: Any,
    key: Any,
    head_size: int,
    cos_sin_cache: Any,
    is_neox: bool,
    *more: Any,
) -> None:
    if any(more):
        refuse("there is no reference for these further arguments of rotary_embedding")
    cos, sin = cos_sin_cache[positions.flatten()][:, None].to(query.dtype).chunk(2, -1)
    for tensor in (x for x in (query, key) if x is not None):
        heads = tensor.reshape(positions.numel(), -1, head_size)
        turned, rest = heads[..., : 2 * cos.shape[-1]], heads[..., 2 * cos.shape[-1] :]
        a, b = turned.chunk(2, -1) if is_neox else (turned[..., ::2], turned[..., 1::2])
        rotated = torch.stack([a * cos - b * sin, b * cos + a * sin], -2 if is_neox else -1)
        tensor.copy_(torch.cat([rotated.flatten(-2), rest], -1).reshape(tensor.shape))


def _largest(dtype: Any) -> float:
    """vLLM takes the largest FNUZ value as 224."""
    return 224.0 if dtype == torch.float8_e4m3fnuz else float(torch.finfo(dtype).max)


def _quantize(result: Any, x: Any, scale: Any) -> None:
    most = _largest(result.dtype)
    result.copy_((x.float() / scale).clamp(-most, most))


def static_scaled_fp8_quant(result: Any, x: Any, scale: Any, *group_shape: Any) -> None:
    if scale.numel() > 1:
        refuse("there is no reference for a static scale of each group")
    _quantize(result, x, scale.reshape(()))


def dynamic_scaled_fp8_quant(result: Any, x: Any, scale: Any) -> None:
    scale.copy_(x.float().abs().max() / _largest(result.dtype))
    _quantize(result, x, scale.reshape(()))


def dynamic_per_token_scaled_fp8_quant(result: Any, x: Any, scale: Any, scale_ub: Any) -> None:
    most, top = _largest(result.dtype), x.float().abs().amax(-1, keepdim=True)
    top = top if scale_ub is None else torch.minimum(top, scale_ub.reshape(()))
    rows = (top / most).clamp(min=1 / (most * 512))
    scale.copy_(rows.reshape(scale.shape))
    _quantize(result, x, rows)


def cutlass_scaled_mm(out: Any, a: Any, b: Any, a_scales: Any, b_scales: Any, bias: Any) -> None:
    if a_scales.numel() not in (1, len(a)) or b_scales.numel() not in (1, b.shape[1]):
        refuse("there is no reference for scales of blocks")
    product = a.float() @ b.float() * a_scales.reshape(-1, 1) * b_scales.reshape(1, -1)
    out.copy_(product if bias is None else product + bias.float())


_REFERENCES: dict[str, Callable[..., None]] = {
    "rms_norm": rms_norm,
    "fused_add_rms_norm": fused_add_rms_norm,
    "silu_and_mul": partial(_gated, functional.silu, True),
    "mul_and_silu": partial(_gated, functional.silu, False),
    "gelu_and_mul": partial(_gated, functional.gelu, True),
    "gelu_tanh_and_mul": partial(_gated, partial(functional.gelu, approximate="tanh"), True),
    "gelu_new": _gelu_new,
    "gelu_fast": _gelu_fast,
    "gelu_quick": _gelu_quick,
    "rotary_embedding": rotary_embedding,
    "static_scaled_fp8_quant": static_scaled_fp8_quant,
    "dynamic_scaled_fp8_quant": dynamic_scaled_fp8_quant,
    "dynamic_per_token_scaled_fp8_quant": dynamic_per_token_scaled_fp8_quant,
    "cutlass_scaled_mm": cutlass_scaled_mm,
}


def register_references() -> None:
    """One that the user has registered stays."""
    for name, reference in _REFERENCES.items():
        REFERENCES.setdefault(f"_C::{name}", reference)
