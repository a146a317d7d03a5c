"""The fused nodes of ONNX Runtime's domain, which its optimisers write into models."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import expit

from conform._formulas import activations, norms
from conform._formulas.attention import attention
from conform._formulas.common import Tensor, times, wide
from conform._formulas.products import add_bias
from conform._formulas.rope import rotate
from conform._frontends.onnx.nodes import elementwise, products
from conform._frontends.onnx.rules import Call, Known, require, rule


def _add(x: Tensor, *others: Tensor) -> Tensor:
    return sum((other for other in others if other is not None), x)


@rule("com.microsoft.BiasGelu com.microsoft.FastGelu")
def biased_gelu(x: Tensor, bias: Tensor = None, *, call: Call) -> Tensor:
    return activations.gelu(_add(x, bias), approximate="tanh" if "Fast" in call.op else "none")


@rule("com.microsoft.QuickGelu")
def quick_gelu(x: Tensor, *, alpha: float = 1.702) -> Tensor:
    return wide(x) * expit(times(wide(x), alpha))


@rule("com.microsoft.SkipLayerNormalization")
def skip_layer_norm(
    x: Tensor,
    skip: Tensor,
    gamma: Tensor,
    beta: Tensor = None,
    bias: Tensor = None,
    *,
    epsilon: float = 1e-12,
) -> Any:
    total = _add(x, skip, bias)
    return norms.layer_norm(total, gamma, beta, eps=epsilon), None, None, total


@rule("com.microsoft.SkipSimplifiedLayerNormalization")
def skip_rms_norm(
    x: Tensor, skip: Tensor, gamma: Tensor, bias: Tensor = None, *, epsilon: float = 1e-12
) -> Any:
    total = _add(x, skip, bias)
    return norms.rms_norm(total, gamma, eps=epsilon), None, None, total


@rule("com.microsoft.EmbedLayerNormalization", typed=True, unread="mask_index_type")
def embed_layer_norm(*operands: Tensor, epsilon: float = 1e-12) -> Any:
    ids, segments, words, places, kinds, gamma, beta = operands[:7]
    mask, positions = (*operands[7:], None, None)[:2]
    total = words[ids] + places[np.arange(ids.shape[1]) if positions is None else positions]
    total = total if segments is None else total + kinds[segments]
    lengths = np.zeros_like(ids[:, 0]) if mask is None else mask.sum(1).astype(np.int32)
    return norms.layer_norm(total, gamma, beta, eps=epsilon).astype(words.dtype), lengths, total


@rule("com.microsoft.FusedMatMul")
def fused_matmul(
    a: Tensor,
    b: Tensor,
    *,
    alpha: float = 1.0,
    transA: int = 0,
    transB: int = 0,
    transBatchA: int = 0,
    transBatchB: int = 0,
) -> Tensor:
    a, b = (np.moveaxis(x, 0, -2) if on else x for x, on in ((a, transBatchA), (b, transBatchB)))
    return times(products.matmul(a.mT if transA else a, b.mT if transB else b), alpha)


def _activate(x: Tensor, name: str, parameters: Sequence[float]) -> Tensor:
    functions: dict[str, Any] = {
        "": lambda: x,
        "Relu": lambda: elementwise.relu(x),
        "Tanh": lambda: np.tanh(x),
        "Sigmoid": lambda: expit(x),
        "LeakyRelu": lambda: elementwise.leaky_relu(x, alpha=parameters[0]),
        "HardSigmoid": lambda: elementwise.hard_sigmoid(x, alpha=parameters[0], beta=parameters[1]),
        "Clip": lambda: elementwise.clip(x, *parameters),
    }
    require(name in functions, f"the activation {name}")
    return functions[name]()


@rule("com.microsoft.FusedGemm")
def fused_gemm(
    *operands: Tensor,
    activation: str = "",
    activation_alpha: float = 0.01,
    activation_beta: float = 0.5,
    alpha: float = 1.0,
    beta: float = 1.0,
    transA: int = 0,
    transB: int = 0,
) -> Tensor:
    y = products.gemm(*operands, alpha=alpha, beta=beta, transA=transA, transB=transB)
    return _activate(y, activation, [activation_alpha, activation_beta])


@rule("com.microsoft.FusedConv", unread="kernel_shape")
def fused_conv(
    *operands: Tensor,
    activation: str = "",
    activation_params: Sequence[float] = (),
    auto_pad: str = "NOTSET",
    dilations: Sequence[int] = (),
    group: int = 1,
    pads: Sequence[int] = (),
    strides: Sequence[int] = (),
) -> Tensor:
    steps: Any = {"auto_pad": auto_pad, "dilations": dilations, "pads": pads, "strides": strides}
    y = _add(products.conv(*operands[:3], group=group, **steps), *operands[3:])
    return _activate(y, activation, activation_params)


def _split_heads(x: Tensor, heads: int) -> Tensor:
    return x if x.ndim == 4 else x.reshape(*x.shape[:2], heads, -1).swapaxes(1, 2)


def _join_heads(x: Tensor) -> Tensor:
    return x.swapaxes(1, 2).reshape(len(x), x.shape[2], -1)


def _rotate(x: Tensor, positions: Tensor, cos: Tensor, sin: Tensor, interleaved: int) -> Tensor:
    return rotate(x, cos[positions][:, None], sin[positions][:, None], bool(interleaved))


@rule("com.microsoft.RotaryEmbedding")
def rotary_embedding(
    x: Tensor,
    positions: Tensor,
    cos: Tensor,
    sin: Tensor,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    scale: float = 1.0,
) -> Tensor:
    """A single position is that of the first token."""
    require(scale == 1, "the attribute scale of RotaryEmbedding")
    heads = _split_heads(x, num_heads or x.shape[-1] // (2 * cos.shape[1]))
    if positions.ndim < 2:
        positions = positions.reshape(1, 1) + np.arange(heads.shape[2])
    cos, sin = (table[:, : rotary_embedding_dim // 2 or None] for table in (cos, sin))
    y = _rotate(heads, positions, cos, sin, interleaved)
    return y if x.ndim == 4 else _join_heads(y)


def _attend(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: Tensor,
    bias: Tensor,
    causal: int,
    scale: float,
    fill: float,
) -> Tensor:
    """`mask` has each sequence's length, or a 1 for each key. Other keys' scores get `fill`."""
    keys, queries = np.arange(k.shape[2]), np.arange(q.shape[2])[:, None]
    if mask is not None:
        require(mask.ndim in (2, 3) or mask.shape == q.shape[:1], "a mask of starts and ends")
        seen = keys < mask[:, None] if mask.ndim == 1 else mask > 0
        # A lower value changes no weight, and would overflow in base 2.
        added = np.where(seen, np.float32(0), np.float32(max(fill, -1e30))).reshape(
            len(q), 1, -1, len(keys)
        )
        bias = added if bias is None else added + wide(bias)
    if causal:
        future = keys > queries + len(keys) - len(queries)
        bias = np.where(
            future, np.float32(-np.inf), q.tape.lift(np.float32(0)) if bias is None else wide(bias)
        )
    return _join_heads(attention(q, k, v, bias, scale=scale or 1 / math.sqrt(q.shape[-1])))


@rule("com.microsoft.Attention")
def projected_attention(
    x: Tensor,
    weights: Tensor,
    bias: Tensor = None,
    mask: Tensor = None,
    past: Tensor = None,
    attention_bias: Tensor = None,
    *,
    num_heads: int,
    mask_filter_value: float = -10000.0,
    qkv_hidden_sizes: Sequence[int] = (),
    scale: float = 0.0,
    unidirectional: int = 0,
) -> Any:
    y = products.matmul(x, weights)
    y = (y if bias is None else add_bias(y, bias, 1, 1)).astype(x.dtype)
    parts = np.split(y, np.cumsum(qkv_hidden_sizes)[:2].tolist() or 3, -1)
    q, k, v = (_split_heads(part, num_heads) for part in parts)
    if past is not None:
        k, v = np.concatenate([past[0], k], 2), np.concatenate([past[1], v], 2)
    y = _attend(q, k, v, mask, attention_bias, unidirectional, scale, mask_filter_value)
    return y, np.stack([k, v]) if k.shape == v.shape else None


@rule("com.microsoft.MultiHeadAttention")
def multi_head_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    bias: Tensor = None,
    mask: Tensor = None,
    attention_bias: Tensor = None,
    past_key: Tensor = None,
    past_value: Tensor = None,
    *,
    num_heads: int,
    mask_filter_value: float = -10000.0,
    scale: float = 0.0,
    unidirectional: int = 0,
) -> Any:
    biases = [None] * 3 if bias is None else np.split(bias, [q.shape[-1], 2 * q.shape[-1]])
    q, k, v = (
        _split_heads(_add(x, own) if x.ndim == 3 else x, num_heads)
        for x, own in zip((q, k, v), biases, strict=True)
    )
    if past_key is not None:
        k, v = np.concatenate([past_key, k], 2), np.concatenate([past_value, v], 2)
    return _attend(q, k, v, mask, attention_bias, unidirectional, scale, mask_filter_value), k, v


@rule("com.microsoft.GroupQueryAttention")
def group_query_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    past_key: Tensor,
    past_value: Tensor,
    last: Known,
    total: Known,
    cos: Tensor = None,
    sin: Tensor = None,
    *,
    num_heads: int,
    kv_num_heads: int,
    do_rotary: int = 0,
    local_window_size: int = -1,
    rotary_interleaved: int = 0,
    scale: float = 0.0,
    smooth_softmax: int = 0,
    softcap: float = 0.0,
) -> Any:
    """`last` is the place of each sequence's last token."""
    require(not softcap and smooth_softmax < 1, "the attributes softcap and smooth_softmax")
    if k is None:
        depth = q.shape[-1] // (num_heads + 2 * kv_num_heads)
        q, k, v = np.split(q, [num_heads * depth, (num_heads + kv_num_heads) * depth], -1)
    q, k, v = (
        _split_heads(q, num_heads),
        _split_heads(k, kv_num_heads),
        _split_heads(v, kv_num_heads),
    )
    start, count = 0 if past_key is None else past_key.shape[2], total.item()
    whole = (last + 1 == count).all() and start + q.shape[2] == count
    require(whole, "GroupQueryAttention with padded sequences, or a cache with room to spare")
    positions = np.arange(start, count)[None]
    if do_rotary:
        q, k = (_rotate(x, positions, cos, sin, rotary_interleaved) for x in (q, k))
    if start:
        k, v = np.concatenate([past_key, k], 2), np.concatenate([past_value, v], 2)
    behind = positions.T - np.arange(count)
    seen = (behind >= 0) & ((behind < local_window_size) | (local_window_size < 0))
    y = attention(q, k, v, q.tape.lift(seen), scale=scale or 1 / math.sqrt(q.shape[-1]))
    return _join_heads(y), k, v
