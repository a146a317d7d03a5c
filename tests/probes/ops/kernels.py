"""Kernels as libraries write them: block by block, in float32, with the roundings that they make.

They share no code with the references. A keyword turns on a fault.
"""

import math

import numpy as np
from scipy import special

from conform._data.blocks import BLOCK_FORMATS
from conform.formats import format_of, is_float
from probes.ops.stacks import f32, named

F = np.float32


def welford_layer_norm(program, right, x, weight, bias=0, *, one_pass=False):
    mean, squares = np.zeros((2, *x.shape[:-1]), F)
    for count, column in enumerate(np.moveaxis(f32(x), -1, 0), 1):
        step = column - mean
        mean = mean + step / F(count)
        squares = squares + step * (column - mean)
    variance = (f32(x) ** 2).mean(-1) - mean**2 if one_pass else squares / F(x.shape[-1])
    inverse = 1 / np.sqrt(variance + F(program.attrs["eps"]))
    return (f32(x) - mean[..., None]) * (inverse[..., None] * f32(weight)) + f32(bias)


def gelu(x, form, by_tail):
    if form == "none":
        z = x * F(math.sqrt(0.5))
        return x * (special.erfc(-z) / 2 if by_tail else (1 + special.erf(z)) / 2)
    u = F(math.sqrt(2 / math.pi)) * x * (1 + F(0.044715) * x * x)
    return x / (1 + np.exp(-2 * u)) if by_tail else x * ((1 + np.tanh(u)) / 2)


def split_k_linear(program, right, x, weight, bias=None):
    """The bias is where the sum starts."""
    attrs, x, weight = program.attrs, f32(x), f32(weight)
    total = np.zeros(program.outputs[0].shape, F)
    if bias is not None and attrs["beta"]:
        total += F(attrs["beta"]) * f32(bias)
    for part in np.array_split(np.arange(x.shape[-1]), 5)[::-1]:
        total += F(attrs["alpha"]) * (x[..., part] @ weight[:, part].T)
    return {
        "none": lambda y: y,
        "relu": lambda y: np.maximum(y, 0),
        "gelu": lambda y: gelu(y, "none", False),
        "gelu-tanh": lambda y: gelu(y, "tanh", True),
        "silu": lambda y: y / (1 + np.exp(-y)),
    }[attrs["activation"]](total)


def complex_rope(program, right, x, positions, frequencies):
    pairs, y = len(frequencies), f32(x)
    first = np.arange(pairs) * (1 + program.attrs["interleaved"])
    second = first + (1 if program.attrs["interleaved"] else pairs)
    turned = (y[..., first] + 1j * y[..., second]) * np.exp(
        1j * (f32(positions)[:, None, None] * frequencies)
    )
    y[..., first], y[..., second] = turned.real, turned.imag
    return y


def per_element(scales, fmt, shape):
    rows, columns = (
        np.arange(n) // (size or n) for n, size in zip(shape, (fmt.rows, fmt.columns), strict=True)
    )
    return f32(scales)[rows[:, None], columns]


def reciprocal_quantize(program, right, x, *, floor=True):
    """For float32 scales."""
    fmt, out = BLOCK_FORMATS[program.attrs["block_format"]], program.outputs[0].dtype
    most = F(format_of(out).max_value if is_float(out) else 127)
    amax = np.abs(f32(x))
    for axis, size in enumerate((fmt.rows, fmt.columns)):
        amax = np.maximum.reduceat(amax, range(0, x.shape[axis], size or x.shape[axis]), axis)
    amax = np.maximum(amax, F(program.attrs["eps"] * floor))
    scaled = np.clip(f32(x) * per_element(most / amax, fmt, x.shape), -most, most)
    return scaled if is_float(out) else np.rint(scaled), amax * (1 / most)


def _operand(given, name, format_name, group=None):
    """The elements less their zero points, each one's scale, and the tensor's."""
    own = {k: x if group is None else x[group] for k, x in given.items() if k[0] == name}
    values, fmt = f32(own[name]), BLOCK_FORMATS.get(format_name)
    if fmt is None:
        return values, np.ones_like(values), F(1)
    if fmt.unsigned_bits:
        values = values - per_element(own[f"{name}_zero_points"], fmt, values.shape)
    scales = per_element(own[f"{name}_scales"], fmt, values.shape)
    return values, scales, own.get(f"{name}_tensor_scale", F(1))


def scaled_after_each_block(program, right, *inputs):
    """`block_scaled_matmul` and `grouped_matmul`. It reads only the rows of a group."""
    given, result = named(program, inputs), np.zeros(program.outputs[0].shape, F)
    a, a_scales, a_outer = _operand(given, "a", program.attrs["a_format"])
    ends = given.get("ends", [len(a)])
    for group, rows in enumerate(map(slice, [0, *ends], ends)):
        if rows.start == rows.stop:
            continue
        at = group if "ends" in given else None
        b, b_scales, b_outer = _operand(given, "b", program.attrs["b_format"], at)
        for k in range(0, a.shape[1], 16):
            partial = a[rows, k : k + 16] @ b[:, k : k + 16].T
            result[rows] += partial * (a_scales[rows, k, None] * b_scales[:, k])
        result[rows] *= a_outer * b_outer
    return result


def flash_attention(
    program, right, *inputs, block=32, splits=1, skips_masked=True, narrow=False, sums_rounded=False
):
    """Online softmax in base 2. The splits' results are stored in q's dtype, then joined."""
    given, attrs = named(program, inputs), program.attrs
    q, dtype = f32(given["q"]), given["q"].dtype
    result, lse = np.zeros(program.outputs[0].shape, F), np.full(q.shape[:3], -np.inf, F)
    for at in range(len(q)):
        k, v = (_sequence(given, name, at, q.shape[1]) for name in "kv")
        keys = given["kv_lengths"][at] if "kv_lengths" in given else k.shape[1]
        queries = given["q_lengths"][at] if "q_lengths" in given else q.shape[2]
        behind = np.arange(keys - queries, keys)[:, None] - np.arange(keys)
        seen = (behind >= 0) | (not attrs["causal"])
        seen &= np.abs(behind) < (attrs["window"] or np.inf)
        read = np.flatnonzero(seen.any(0) | (not skips_masked))
        scores = q[at, :, :queries] @ k[:, read].mT
        scores = (f32(scores.astype(dtype)) if narrow else scores) * F(
            attrs["scale"] * attrs["k_scale"]
        )
        if attrs["soft_cap"]:
            scores = F(attrs["soft_cap"]) * np.tanh(scores * F(1 / attrs["soft_cap"]))
        scores = np.where(seen[:, read], scores * F(math.log2(math.e)), -np.inf)
        parts = [
            _online(scores[..., part], v[:, read[part]], block, dtype, sums_rounded)
            for part in np.array_split(np.arange(len(read)), splits)
        ]
        logs = [log for _, log in parts]
        if "sinks" in given:
            logs.append(
                np.broadcast_to(
                    f32(given["sinks"])[:, None, None] * F(1 / math.log(2)), logs[0].shape
                )
            )
        top = np.max(logs, 0)
        shares = np.exp2(logs - np.where(top == -np.inf, 0, top))
        stored = [f32(x.astype(dtype)) if splits > 1 else x for x, _ in parts]
        joined = (stored * shares[:splits]).sum(0) / np.maximum(shares.sum(0), 1)
        result[at, :, :queries] = joined * F(attrs["v_scale"])
        lse[at, :, :queries] = ((top + np.log2(shares.sum(0))) * F(math.log(2)))[..., 0]
        if "sinks" in given:
            lse[at, :, queries:] = f32(given["sinks"])[:, None]
    return result, lse


def _sequence(given, name, at, heads):
    """[query head, key, depth]"""
    x = given[name]
    x = np.concatenate(x[given["table"][at]]).swapaxes(0, 1) if "table" in given else x[at]
    return f32(x).repeat(heads // len(x), 0)


def _online(scores, v, block, dtype, sums_rounded):
    top = np.full((*scores.shape[:2], 1), -np.inf, F)
    total, result = np.zeros_like(top), np.zeros((*scores.shape[:2], v.shape[-1]), F)
    for start in range(0, scores.shape[-1], block):
        part = scores[..., start : start + block]
        old, top = top, np.maximum(top, part.max(-1, keepdims=True))
        shift = np.where(top == -np.inf, 0, top)
        weights, shrink = np.exp2(part - shift), np.exp2(old - shift)
        rounded = f32(weights.astype(dtype))
        total = total * shrink + (rounded if sums_rounded else weights).sum(-1, keepdims=True)
        result = result * shrink + rounded @ v[:, start : start + block]
    return np.where(total == 0, 0, result / total), top + np.log2(total)


def chunked_linear_attention(program, right, q, k, v, state, decay=None, *, chunk, factored=False):
    """Whatever goes into a matrix product is first rounded to q's dtype."""

    def narrow(x):
        return f32(x.astype(program.inputs[0].dtype))

    decay = np.zeros(q.shape[:3], F) if decay is None else decay
    scale, results = F(program.attrs["scale"]), []
    for start in range(0, q.shape[2], chunk):
        qs, ks, vs = (f32(x[:, :, start : start + chunk]) for x in (q, k, v))
        total = np.cumsum(decay[:, :, start : start + chunk], -1)[..., None]
        within = np.exp(total) * np.exp(-total.mT) if factored else np.exp(total - total.mT)
        scores = narrow(np.tril(qs @ ks.mT * within))
        results.append((qs @ narrow(state) * np.exp(total) + scores @ vs) * scale)
        last = total[:, :, -1:]
        state = state * np.exp(last) + ks.mT @ narrow(vs * np.exp(last - total))
    return np.concatenate(results, 2), state
