"""Fused attention, forward and backward, under the name of each library that runs it."""

from typing import Any

from conform._formulas.attention import dot_product_attention, dot_product_attention_backward
from conform._formulas.common import Tensor
from conform._frontends.torch.rules import Call, Unjudged, rule

_KERNELS = (
    "_scaled_dot_product_flash_attention_for_cpu",
    "_scaled_dot_product_flash_attention",
    "_scaled_dot_product_efficient_attention",
    "_scaled_dot_product_cudnn_attention",
    "_scaled_dot_product_fused_attention_overrideable",
)
_STATE = "cum_seq_q cum_seq_k max_q max_k philox_seed philox_offset return_debug_mask"


@rule(" ".join(_KERNELS), defines_nan=False, unread=_STATE)
def fused_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    is_causal: bool,
    scale: float | None,
    call: Call,
    attn_mask: Tensor = None,
    compute_log_sumexp: bool = True,
) -> Any:
    result, log_total = dot_product_attention(
        query, key, value, attn_mask, scale=_choose_scale(query, scale), causal=is_causal
    )
    # One kernel pads the logarithms, and each has its own value for a row that sees no key.
    stored = call.types[1]
    if not (compute_log_sumexp and stored and stored.size == log_total.size):
        return [result]
    return result, log_total if attn_mask is None else Unjudged(log_total)


@rule(" ".join(f"{name}_backward" for name in _KERNELS), defines_nan=False, unread=_STATE)
def fused_attention_backward(
    grad_output: Tensor,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    out: Tensor,
    logsumexp: Tensor,
    is_causal: bool,
    scale: float | None,
    attn_mask: Tensor = None,
) -> Any:
    log_total = logsumexp.reshape(*query.shape[:-2], -1)[..., : query.shape[-2]]
    operands = grad_output, query, key, value, out, log_total, attn_mask
    return dot_product_attention_backward(
        *operands, scale=_choose_scale(query, scale), causal=is_causal
    )


def _choose_scale(query: Tensor, scale: float | None) -> float:
    return max(query.shape[-1], 1) ** -0.5 if scale is None else scale
