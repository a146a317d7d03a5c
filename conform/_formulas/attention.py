"""Attention as inference servers run it."""

import math
from collections.abc import Iterable
from functools import reduce
from typing import Any

import numpy as np

from conform._formulas.common import (
    Amount,
    Factor,
    Natural,
    Tensor,
    may_round,
    times,
    unspecified,
    wide,
)
from conform.graph._tracer.traced import with_gradient


def visible(
    keys: Tensor, queries: Tensor, lengths: Iterable[Tensor], causal: bool, window: int
) -> Tensor:
    """[sequence, query, key]. `lengths` are those of the keys, and of the queries."""
    kv_lengths, q_lengths = (x[:, None, None] for x in lengths)
    seen = (keys < kv_lengths) & (queries[:, None] < q_lengths)
    # A sequence's last query stands at its last key.
    place = queries[:, None] + (kv_lengths - q_lengths)
    if window:
        seen = seen & (keys > place - window)
    if causal or window:
        seen = seen & (keys <= place if causal else keys < place + window)
    return seen


_LOG2_E = math.log2(math.e)


def general_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *others: Tensor,
    scale: Factor = 0.125,
    causal: bool = False,
    window: Natural = 0,
    soft_cap: Amount = 0.0,
    k_scale: Factor = 1.0,
    v_scale: Factor = 1.0,
    ragged: bool = False,
    sinks: bool = False,
    lse: bool = False,
) -> Any:
    """It works in base 2, as kernels do, so the bounds allow for their factor of log2(e)."""
    (batch, heads, queries, depth), (_, kv_heads, keys, width) = q.shape, v.shape
    grouped = batch, kv_heads, heads // kv_heads, queries
    stacked = batch, kv_heads, heads // kv_heads * queries
    lengths = others[:2] if ragged else [np.full(1, size, like=q) for size in (keys, queries)]
    seen = visible(np.arange(keys, like=q), np.arange(queries, like=q), lengths, causal, window)
    k, v = (
        wide(x) if factor == 1 else may_round(wide(x) * factor, q.dtype)
        for x, factor in ((k, k_scale), (v, v_scale))
    )
    scores = times(wide(q).reshape(*stacked, depth) @ k.mT, scale).reshape(*grouped, keys)
    squashed: Tensor = np.tanh(scores / soft_cap) if soft_cap else None
    scores = (soft_cap * squashed if soft_cap else scores) * _LOG2_E
    if masked := causal or window or ragged:
        scores = np.where(seen[:, None, None], scores, -np.inf)
        v = np.where(seen.any(1)[:, None, :, None], v, 0)
    sink = wide(others[-1]).reshape(*grouped[1:3], 1, 1) * _LOG2_E if sinks else None
    weights, log_total = _softmax(scores, sink, q.dtype)
    mixed = (weights.reshape(*stacked, keys) @ v).reshape(*grouped, width)

    def backward(grad: Tensor) -> list[Tensor]:
        queries, keys, values = wide(q).reshape(*grouped, depth), k[:, :, None], v[:, :, None]
        weights, offset, for_scores = _softmax_backward(
            grad, scores, values, may_round(mixed, q.dtype), log_total, q.dtype
        )
        if soft_cap:
            for_scores = may_round(for_scores * (1 - squashed * squashed), q.dtype)
        parts = times(for_scores.mT @ queries, scale), weights.mT @ grad
        gradients = [
            times(for_scores @ keys, scale).reshape(q.shape),
            *(may_round(part, q.dtype).sum(2) for part in parts),
            None if sink is None else -np.exp2(sink - log_total) * offset / _LOG2_E,
        ]
        return _open_unless_finite(gradients, k, v, q, grad)

    result = with_gradient(mixed, [q, k, v, sink], backward).reshape(batch, heads, queries, width)
    if masked:
        result = np.where(seen.any(2)[:, None, :, None], result, 0)
    return (result, log_total.reshape(batch, heads, queries) * math.log(2)) if lse else result


def dot_product_attention(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor = None, *, scale: float, causal: bool = False
) -> tuple[Tensor, Tensor]:
    """Return the result, and the logarithm of each row's sum. A row that sees no key gives zeros.

    The operands are [..., heads, tokens, depth], and several heads of q may share one of k and v.
    A boolean mask keeps where it is True, and any other is added to the scores. With `causal`,
    query i sees keys 0 to i.
    """
    scores = _scores(q, k, mask, scale, causal)
    weights, log_total = _softmax(scores * _LOG2_E, None, q.dtype)
    result, log_total = weights @ _for_each_head(v, q), log_total[..., 0] * math.log(2)

    def backward(grad: Tensor) -> Any:
        operands = grad, q, k, v, result.astype(q.dtype), log_total, mask
        gradients = dot_product_attention_backward(*operands, scale=scale, causal=causal)
        return _open_unless_finite(gradients, k, v, q, grad)

    return with_gradient(result, [q, k, v, mask], backward), log_total


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: Tensor = None,
    *,
    scale: float = 1.0,
    causal: bool = False,
) -> Tensor:
    return dot_product_attention(q, k, v, mask, scale=scale, causal=causal)[0]


def dot_product_attention_backward(
    grad: Tensor,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    result: Tensor,
    log_total: Tensor,
    mask: Tensor = None,
    *,
    scale: float,
    causal: bool = False,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Return the gradients of q, k, v and the scores, from what the forward pass stored."""
    scores, grad = _scores(q, k, mask, scale, causal) * _LOG2_E, wide(grad)
    log_total = wide(log_total)[..., None] * _LOG2_E
    weights, _, for_scores = _softmax_backward(
        grad, scores, _for_each_head(v, q), wide(result), log_total, q.dtype
    )

    def gather_heads(x: Tensor, like: Tensor) -> Tensor:
        if x.shape == like.shape:
            return x
        return may_round(x, q.dtype).reshape(*like.shape[:-2], -1, *like.shape[-2:]).sum(-3)

    return (
        times(for_scores @ _for_each_head(k, q), scale),
        gather_heads(times(for_scores.mT @ wide(q), scale), k),
        gather_heads(weights.mT @ grad, v),
        for_scores,
    )


def _open_unless_finite(gradients: Iterable[Tensor], k: Tensor, *others: Tensor) -> list[Tensor]:
    """Kernels differ in the zeros that they skip, so NaN or Inf leaves its whole KV head open."""

    def by_head(x: Tensor) -> Tensor:
        return x.reshape(*k.shape[:-2], x.size // max(math.prod(k.shape[:-2]), 1))

    largest = (abs(by_head(wide(x))).max(-1, keepdims=True) for x in (k, *others) if x.size)
    finite: Tensor = reduce(np.maximum, largest, 0) < np.inf
    return [
        x if x is None else np.reshape(np.where(finite, by_head(x), unspecified(x)), x.shape)
        for x in gradients
    ]


def _softmax_backward(
    grad: Tensor, scores: Tensor, v: Tensor, result: Tensor, log_total: Tensor, narrow: Any
) -> tuple[Tensor, Tensor, Tensor]:
    """Return the weights, each row's `grad . result`, and the gradient of the natural scores.

    `scores` and `log_total` are in base 2. As in the forward pass, the operands of each product
    may be rounded to `narrow`.
    """
    weights = may_round(np.exp2(scores - np.where(np.isinf(log_total), 0, log_total)), narrow)
    offset = (grad * result).sum(-1, keepdims=True)
    return weights, offset, may_round(weights * (grad @ v.mT - offset), narrow)


def _for_each_head(x: Tensor, q: Tensor) -> Tensor:
    shared = min(x.ndim, q.ndim) > 2 and 1 < x.shape[-3] < q.shape[-3]
    return np.repeat(wide(x), q.shape[-3] // x.shape[-3], -3) if shared else wide(x)


def _scores(q: Tensor, k: Tensor, mask: Tensor, scale: float, causal: bool) -> Tensor:
    scores = times(wide(q) @ _for_each_head(k, q).mT, scale)
    if mask is not None:
        scores = np.where(mask, scores, -np.inf) if mask.dtype == bool else scores + wide(mask)
    if causal:
        queries, keys = (np.arange(x.shape[-2], like=q) for x in (q, k))
        scores = np.where(keys <= queries[:, None], scores, -np.inf)
    return scores


def _softmax(scores: Tensor, sink: Tensor, narrow: Any) -> tuple[Tensor, Tensor]:
    """In base 2: the weights, and the logarithm of the sum that they were divided by.

    A kernel may round the weights before it divides, after that, or the results of its blocks of
    keys: two roundings cover them. It may also sum the rounded weights, which shows in the
    logarithm. The limits of 0 and 1 change no value, but tighten the bounds.
    """
    top = scores.max(-1, keepdims=True)
    top = top if sink is None else np.maximum(top, sink)
    shift = np.where(top == -np.inf, 0, top)
    weights = np.exp2(np.minimum(scores - shift, 0))
    rounded = may_round(weights, narrow)

    def total(terms: Tensor) -> Tensor:
        plain = terms.sum(-1, keepdims=True)
        return np.maximum(plain if sink is None else plain + np.exp2(sink - shift), 1)

    return may_round(rounded / total(weights), narrow), top + np.log2(total(rounded))


def paged_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    table: Tensor,
    kv_lengths: Tensor,
    *others: Tensor,
    scale: Factor = 0.125,
    causal: bool = True,
    window: Natural = 0,
    soft_cap: Amount = 0.0,
    k_scale: Factor = 1.0,
    v_scale: Factor = 1.0,
    ragged: bool = False,
    sinks: bool = False,
    lse: bool = False,
) -> Any:
    keys = table.shape[1] * k.shape[1]
    k, v = (wide(x)[table].reshape(len(q), keys, *x.shape[2:]).swapaxes(1, 2) for x in (k, v))
    q_lengths = [] if ragged else [np.full(1, q.shape[2], like=q)]
    return general_attention(
        *(q, k, v, kv_lengths, *q_lengths, *others),
        scale=scale,
        causal=causal,
        window=window,
        soft_cap=soft_cap,
        k_scale=k_scale,
        v_scale=v_scale,
        ragged=True,
        sinks=sinks,
        lse=lse,
    )
