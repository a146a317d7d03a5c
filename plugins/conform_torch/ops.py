"""Each op as a torch user would write it. Reproducers quote these functions: keep conform out.

A function takes the input tensors, then keywords. The tables' expressions call them.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional


def gradients(forward: Callable[..., Any], varying: list[int], *inputs: Tensor) -> Any:
    """The last input is the gradient of the first result. New memory holds NaN, as it may."""
    import ctypes

    *operands, gradient = (x.detach().requires_grad_(at in varying) for at, x in enumerate(inputs))
    result, leaves = forward(*operands), [operands[at] for at in varying]
    if gradient.is_cuda:  # the allocator hands these blocks out again
        blocks = [torch.full_like(x, torch.nan) for x in 2 * leaves]
        del blocks
    fills = ctypes.c_bool.in_dll(
        ctypes.CDLL(torch._C.__file__), "FLAGS_caffe2_cpu_allocator_do_junk_fill"
    )
    fills.value = True
    try:
        first = result[0] if isinstance(result, tuple) else result
        return torch.autograd.grad(first, leaves, gradient, materialize_grads=True)
    finally:
        fills.value = False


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


def padded(x: Tensor, fill: Tensor, margins: list[int]) -> Tensor:
    """`functional.pad` takes only a Python number as the fill."""
    inside = functional.pad(torch.ones_like(x, dtype=torch.bool), margins)
    return torch.where(inside, functional.pad(x, margins), fill)


def scattered_max(x: Tensor, indices: Tensor, rows: Tensor) -> Tensor:
    places = indices.long().reshape(-1, *[1] * (x.ndim - 1)).expand_as(rows)
    return x.scatter_reduce(0, places, rows, "amax")


def layer_norm(x: Tensor, weight: Tensor, bias: Tensor | None = None, *, eps: float) -> Tensor:
    return functional.layer_norm(x, weight.shape, weight, bias, eps)


def batch_norm(
    x: Tensor,
    weight: Tensor,
    bias: Tensor,
    mean: Tensor,
    variance: Tensor,
    training: bool,
    momentum: float,
    eps: float,
) -> Tensor | tuple[Tensor, ...]:
    if training:  # which updates them in place
        mean, variance = mean.clone(), variance.clone()
    y = functional.batch_norm(x, mean, variance, weight, bias, training, momentum, eps)
    return (y, mean, variance) if training else y


def instance_norm(
    x: Tensor, weight: Tensor | None = None, bias: Tensor | None = None, *, eps: float
) -> Tensor:
    return functional.instance_norm(x, weight=weight, bias=bias, eps=eps)


def group_norm(
    x: Tensor, weight: Tensor | None = None, bias: Tensor | None = None, *, groups: int, eps: float
) -> Tensor:
    return functional.group_norm(x, groups, weight, bias, eps)


def silu_and_mul(x: Tensor) -> Tensor:
    gate, up = x.tensor_split(2, -1)
    return functional.silu(gate) * up


def addmm(x: Tensor, weight: Tensor, bias: Tensor, *, alpha: float, beta: float) -> Tensor:
    bias = bias.flatten(0, -2) if bias.ndim > 1 else bias
    return torch.addmm(bias, x.flatten(0, -2), weight.T, alpha=alpha, beta=beta)


def linear_with_epilogue(x: Tensor, weight: Tensor, bias: Tensor, activation: str) -> Tensor:
    """The fused call has no gradient, and its GELU has the tanh form only on a GPU."""
    trains = any(operand.requires_grad for operand in (x, weight, bias))
    if activation == "relu" and trains:
        return functional.relu(functional.linear(x, weight, bias))
    if activation == "gelu-tanh" and (trains or not x.is_cuda):
        return functional.gelu(functional.linear(x, weight, bias), approximate="tanh")
    return torch._addmm_activation(bias, x.flatten(0, -2), weight.T, use_gelu=activation != "relu")


def blockwise_matmul(
    a: Tensor, b: Tensor, scale_a: Tensor, scale_b: Tensor, out: torch.dtype
) -> Tensor:
    """Each operand has blocks of 1x128, with a row of scales for each of its rows, or 128x128."""

    def laid_out(scales: Tensor, x: Tensor) -> tuple[Tensor, object]:
        if len(scales) == len(x):
            columns = scales.T.clone(memory_format=torch.contiguous_format)
            return columns.T, functional.ScalingType.BlockWise1x128
        rows = scales.new_zeros(len(scales), scales.shape[1] + -scales.shape[1] % 4)
        rows[:, : scales.shape[1]] = scales
        return rows.T, functional.ScalingType.BlockWise128x128

    scales = *laid_out(scale_a, a), *laid_out(scale_b, b)
    return functional.scaled_mm(row_major(a), row_major(b).T, *scales, output_dtype=out)


def grouped_matmul(a: Tensor, b: Tensor, ends: Tensor, *scales: Tensor, out: torch.dtype) -> Tensor:
    """torch takes only dense and aligned operands, and leaves the rows in no group unwritten."""
    a, b, ends, *dense = (
        x.clone(memory_format=torch.contiguous_format) for x in (a, b, ends.int(), *scales)
    )
    if dense:
        product = torch._scaled_grouped_mm(
            a, b.mT, dense[0][..., 0], dense[1][..., 0], ends, out_dtype=out
        )
    else:
        product = torch._grouped_mm(a, b.mT, ends)
    return torch.where(torch.arange(len(a), device=a.device)[:, None] < ends[-1], product, 0)


def general_attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *lengths: Tensor,
    scale: float,
    causal: bool,
    window: int,
    cache_scales: tuple[float, float],
) -> Tensor:
    """`lengths` are those of the keys and then of the queries, as far as they are given."""
    k, v = (
        x.to(q.dtype) if factor == 1 else (x.float() * factor).to(q.dtype)
        for x, factor in zip((k, v), cache_scales, strict=True)
    )
    queries, keys, mask = q.shape[2], k.shape[2], None
    if lengths or window or (causal and queries > keys):
        mask = visible(q, keys, lengths, causal, window)
        # A mask does not hide NaN from torch, so what takes no part is cleared.
        q = torch.where(mask.any(-1, keepdim=True), q, 0)
        k, v = (torch.where(mask.any(-2)[..., None], x, 0) for x in (k, v))
    elif causal and 1 < queries < keys:
        from torch.nn.attention.bias import causal_lower_right  # slow to import

        compiling = torch.compiler.is_compiling()  # it cannot trace `causal_lower_right`
        mask = visible(q, keys, (), True, 0) if compiling else causal_lower_right(queries, keys)
    square, grouped = causal and mask is None and queries == keys, q.shape[1] != k.shape[1]
    return functional.scaled_dot_product_attention(
        q, k, v, mask, is_causal=square, scale=scale, enable_gqa=grouped
    )


def visible(q: Tensor, keys: int, lengths: tuple[Tensor, ...], causal: bool, window: int) -> Tensor:
    """[sequence, 1, query, key]. A sequence's last query stands at its last key."""
    given = [x[:, None, None, None] for x in lengths]
    kv_lengths = given[0] if given else keys
    q_lengths = given[1] if len(given) > 1 else q.shape[2]
    key, query = (torch.arange(size, device=q.device) for size in (keys, q.shape[2]))
    behind = query[:, None] + (kv_lengths - q_lengths) - key
    seen = (key < kv_lengths) & (query[:, None] < q_lengths)
    seen = seen & (behind.abs() < window) if window else seen
    return (seen & (behind >= 0) if causal else seen).expand(len(q), 1, -1, -1)


def from_pages(cache: Tensor, table: Tensor) -> Tensor:
    return cache[table].flatten(1, 2).transpose(1, 2)


def dropout(x: Tensor, grad: Tensor, *, p: float, seed: int) -> tuple[Tensor, ...]:
    torch.manual_seed(seed)
    with torch.enable_grad():
        leaf = x.detach().requires_grad_()
        y = functional.dropout(leaf, p)
    return y.detach(), *torch.autograd.grad(y, leaf, grad), functional.dropout(x, p)


def copy_in_layout(x: Tensor) -> Tensor:
    """A copy to update in place, with x's strides and offset unless its elements overlap."""
    if 0 in x.stride():
        return x.clone()
    storage = x.untyped_storage().clone()
    return x.new_empty(0).set_(storage, x.storage_offset(), x.shape, x.stride())


def step_optimizer(
    *tensors: Tensor, kind: str, states: tuple[str, ...], steps_done: int | None, **options: Any
) -> tuple[Tensor, ...]:
    """It takes three parameters, their gradients, and then three of each state that is given."""
    copies = [copy_in_layout(x) for x in tensors]
    parameters = copies[:3]
    optimizer = getattr(torch.optim, kind)(parameters, **options)
    for at, parameter in enumerate(parameters):
        parameter.grad, *given = copies[at + 3 :: 3]
        optimizer.state[parameter].update(zip(states, given, strict=False))
        if steps_done is not None:
            device = parameter.device if options["fused"] else "cpu"
            optimizer.state[parameter]["step"] = torch.tensor(float(steps_done), device=device)
    optimizer.step()
    return *parameters, *(optimizer.state[x][name] for name in states for x in parameters)


def clip_gradients(*grads: Tensor, function: str, **options: Any) -> tuple[Tensor, ...]:
    parameters, copies = [torch.empty_like(x) for x in grads], [copy_in_layout(x) for x in grads]
    for parameter, grad in zip(parameters, copies, strict=True):
        parameter.grad = grad
    total = getattr(torch.nn.utils, function)(parameters, **options)
    return tuple(copies) if total is None else (*copies, total)
