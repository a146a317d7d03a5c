"""Fused attention, forward and backward, under the name of each library that runs it."""

from typing import Any

import numpy as np

from conform._formulas.attention import dot_product_attention, dot_product_attention_backward
from conform._formulas.common import INEXACT_ONE, Tensor
from conform._formulas.norms import layer_norm
from conform._formulas.products import linear
from conform._frontends.torch.aten.products import fused_activation
from conform._frontends.torch.rules import Call, Unjudged, rule
from conform.graph._tracer.traced import allow_rounding, refuse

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
    dropout_p: float = 0,
) -> Any:
    _refuse_dropout(dropout_p)
    result, log_total = dot_product_attention(
        query, key, value, attn_mask, scale=_choose_scale(query, scale), causal=is_causal
    )
    # On a CPU, the exponentials of 16-bit scores have no more than their precision.
    one = allow_rounding(
        call.tape.lift(1, log_total.dtype) * INEXACT_ONE, query.dtype, "16-bit-log-sum-exp"
    )
    log_total = log_total + (one - 1)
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
    dropout_p: float,
    attn_mask: Tensor = None,
) -> Any:
    _refuse_dropout(dropout_p)
    log_total = logsumexp.reshape(*query.shape[:-2], -1)[..., : query.shape[-2]]
    operands = grad_output, query, key, value, out, log_total, attn_mask
    return dot_product_attention_backward(
        *operands, scale=_choose_scale(query, scale), causal=is_causal
    )


def _refuse_dropout(share: float | None) -> None:
    if share:
        refuse("attention with dropout keeps its random mask to itself")


@rule("_native_multi_head_attention", defines_nan=False, unread="embed_dim average_attn_weights")
def multi_head_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    num_head: int,
    qkv_weight: Tensor,
    qkv_bias: Tensor,
    proj_weight: Tensor,
    proj_bias: Tensor,
    mask: Tensor,
    mask_type: int | None,
    need_weights: bool = False,
) -> Any:
    """Its steps are kernels of their own. Its weights, if it gives them, are not judged."""
    parts = zip((query, key, value), np.split(qkv_weight, 3), np.split(qkv_bias, 3), strict=True)
    q, k, v = (
        linear(*part, out=query.dtype).reshape(*part[0].shape[:2], num_head, -1).swapaxes(1, 2)
        for part in parts
    )
    if mask is not None:
        mask = (
            ~mask.astype(bool)[:, None, None]
            if mask_type == 1 and mask.ndim == 2
            else ~mask.astype(bool)
        )
    heads = dot_product_attention(q, k, v, mask, scale=_choose_scale(q, None))[0]
    joined = heads.swapaxes(1, 2).reshape(query.shape).astype(query.dtype)
    return [linear(joined, proj_weight, proj_bias, out=query.dtype)]


@rule("_transformer_encoder_layer_fwd", defines_nan=False, unread="embed_dim")
def encoder_layer(
    src: Tensor,
    num_heads: int,
    qkv_weight: Tensor,
    qkv_bias: Tensor,
    proj_weight: Tensor,
    proj_bias: Tensor,
    use_gelu: bool,
    norm_first: bool,
    eps: float,
    norm_weight_1: Tensor,
    norm_bias_1: Tensor,
    norm_weight_2: Tensor,
    norm_bias_2: Tensor,
    ffn_weight_1: Tensor,
    ffn_bias_1: Tensor,
    ffn_weight_2: Tensor,
    ffn_bias_2: Tensor,
    mask: Tensor,
    mask_type: int | None,
    call: Call,
) -> Tensor:
    def attend(x: Tensor) -> Tensor:
        weights = qkv_weight, qkv_bias, proj_weight, proj_bias
        return multi_head_attention(x, x, x, num_heads, *weights, mask, mask_type)[0]

    def feed(x: Tensor) -> Tensor:
        hidden = linear(x, ffn_weight_1, ffn_bias_1, out=x.dtype)
        hidden = fused_activation(hidden, use_gelu, call).astype(x.dtype)
        return linear(hidden, ffn_weight_2, ffn_bias_2, out=x.dtype)

    x = src
    for step, *norm in ((attend, norm_weight_1, norm_bias_1), (feed, norm_weight_2, norm_bias_2)):
        if norm_first:
            x = x + step(layer_norm(x, *norm, eps=eps).astype(src.dtype))
        else:
            x = layer_norm(x + step(x), *norm, eps=eps).astype(src.dtype)
    return x


def _choose_scale(query: Tensor, scale: float | None) -> float:
    return max(query.shape[-1], 1) ** -0.5 if scale is None else scale
