"""Attention as inference servers run it. docs/llm.md gives the meaning of each attribute."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from conform import Op
from conform.op import Attrs
from conform_probes.ops import attention_inputs
from conform_probes.ops.attention_inputs import optional_inputs, visible
from conform_probes.ops.common import (
    Amount,
    Factor,
    Natural,
    Tensor,
    may_round,
    not_empty,
    times,
    wide,
    with_attrs,
)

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
    scores = (soft_cap * np.tanh(scores / soft_cap) if soft_cap else scores) * _LOG2_E
    if masked := causal or window or ragged:
        scores = np.where(seen[:, None, None], scores, -np.inf)
        v = np.where(seen.any(1)[:, None, :, None], v, 0)
    sink = wide(others[-1]).reshape(*grouped[1:3], 1, 1) * _LOG2_E if sinks else None
    weights, log_total = _softmax(scores, sink, q.dtype)
    result = (weights.reshape(*stacked, keys) @ v).reshape(batch, heads, queries, width)
    if masked:
        result = np.where(seen.any(2)[:, None, :, None], result, 0)
    return (result, log_total.reshape(batch, heads, queries) * math.log(2)) if lse else result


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


def _record(reference: Callable[..., Any], cache: str, paged: bool, **fields: Any) -> Op:
    def signature(attrs: Attrs) -> str:
        others = (f", {name}: {axes}" for name, axes, _ in optional_inputs(attrs, paged))
        lse = ", lse: B H*R L" * attrs["lse"]
        return f"q: B H*R L D, {cache}{''.join(others)} -> B H*R L E{lse}"

    def dtypes(attrs: Attrs) -> list[str]:
        others = (f", {dtype}" for _, _, dtype in optional_inputs(attrs, paged))
        return [f"arithmetic, =|fp8, =1{''.join(others)} -> ={', f32' * attrs['lse']}"]

    def seeing_more(change: Callable[[Attrs], Attrs]) -> Callable[..., Any]:
        """It explains no NaN: a masked one also comes through a kernel whose mask is right."""

        def model(q: Tensor, k: Tensor, v: Tensor, *others: Tensor, **attrs: Any) -> Any:
            k, v = (np.where(np.isnan(wide(x)), 0, wide(x)) for x in (k, v))
            return reference(q, k, v, *others, **{**attrs, **change(attrs)})

        return model

    return Op(
        reference.__name__,
        signature,
        reference,
        dtypes=dtypes,
        derive=not_empty("H", "L", "S", "P", "W", "page"),
        prepare=attention_inputs.prepare,
        recipes=attention_inputs.RECIPES,
        wrong_models={
            "window-too-long": seeing_more(lambda x: {"window": x["window"] and x["window"] + 1}),
            "window-ignored": seeing_more(lambda x: {"window": 0}),
            "causal-ignored": seeing_more(lambda x: {"causal": False}),
            "soft-cap-ignored": with_attrs(reference, soft_cap=0),
            "cache-scale-ignored": with_attrs(reference, k_scale=1, v_scale=1),
        },
        **fields,
    )


_HEADS = {"B": 2, "H": 2, "R": 2, "D": 16, "E": 16}
_VARIANTS: list[dict[str, Any]] = [
    {"causal": True, "L": 3, "window": 4},
    {"soft_cap": 2.0, "sinks": True},
    {"ragged": True, "L": 3, "lse": True},
    {"dtypes": ("bf16", "e4m3fn"), "k_scale": 0.75, "v_scale": 1.5},
]

OPS = [
    _record(
        general_attention,
        "k: B H S D, v: B H S E",
        paged=False,
        examples=[_HEADS | {"L": 3, "S": 9}, {"causal": True}, *_VARIANTS],
        description="With [a window, a soft cap, sinks and ragged batches](llm.md#attention)",
    ),
    _record(
        paged_attention,
        "k: P page H D, v: P page H E",
        paged=True,
        examples=[_HEADS | {"L": 1, "P": 7, "page": 4, "W": 3}, *_VARIANTS],
        description="The same, where `table` lists the pages of each sequence's keys",
    ),
]
