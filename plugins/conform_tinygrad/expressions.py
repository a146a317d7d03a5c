"""tinygrad's dtypes, and its expressions for casts, products and attention."""

import math

import numpy as np

from conform import DType, Program, Unsupported
from conform.formats import as_dtype, format_of, is_float, short_name
from conform.oracle import decode

_FP8_NAMES = {
    "e4m3fn": "fp8e4m3",
    "e5m2": "fp8e5m2",
    "e4m3fnuz": "fp8e4m3fnuz",
    "e5m2fnuz": "fp8e5m2fnuz",
}
_CONSTANTS_A_KERNEL = 64  # a thousand in one kernel take minutes to compile


def ends_with_cast(program: Program) -> bool:
    """Whether the program itself asks for a last cast. Any other would hide a wrong dtype."""
    sources = [tensor.dtype for tensor in program.inputs[:1]]
    if "accumulator" in program.attrs:
        scales = [tensor.dtype for tensor in program.inputs[2:]]
        sources = [as_dtype(program.attrs["accumulator"]), *scales]
    return "via" in program.attrs or any(dtype != program.outputs[0].dtype for dtype in sources)


def type_name(dtype: str | DType) -> str:
    """The attribute of `tinygrad.dtypes`."""
    dtype = as_dtype(dtype)
    if not is_float(dtype) or dtype.itemsize > 1:
        return dtype.name
    if short_name(dtype) not in _FP8_NAMES:
        raise Unsupported(f"tinygrad has no {short_name(dtype)}")
    return _FP8_NAMES[short_name(dtype)]


def write_cast(program: Program) -> str:
    if program.attrs != {"rounding": "nearest-even", "saturate": None}:
        raise Unsupported("tinygrad has only the plain cast")
    return "{0}"


def write_constant_cast(program: Program) -> str:
    source = format_of(program.attrs["source"])
    values = decode(np.array(program.attrs["codes"], source.code_dtype).view(source.dtype))
    target = type_name(program.outputs[0].dtype)
    constant = f"Tensor(float(x), dtype={type_name(source.dtype)!r}).cast({target!r})"
    texts = list(map(repr, values.tolist()))
    groups = [
        texts[at : at + _CONSTANTS_A_KERNEL] for at in range(0, len(texts), _CONSTANTS_A_KERNEL)
    ]
    # The groups are joined as integers, which converts nothing again.
    bits = f"uint{8 * program.outputs[0].dtype.itemsize}"
    group = f"Tensor.stack([{constant} for x in group]).clone().realize().bitcast({bits!r})"
    return f"Tensor.cat(*[{group} for group in {groups!r}]).bitcast({target!r})"


def write_accumulator(program: Program) -> str:
    return f"dtype={type_name(program.attrs['accumulator'])!r}"


def write_matmul(program: Program) -> str:
    a, b = (
        f"{{{at}}}" + ".transpose(-1, -2)" * program.attrs.get(f"transpose_{name}", False)
        for at, name in enumerate("ab")
    )
    return f"{a}.matmul({b}, {write_accumulator(program)})"


def write_conv2d(program: Program) -> str:
    names = ("stride", "padding", "dilation", "groups")
    arguments = ", ".join(
        [*(f"{n}={program.attrs[n]!r}" for n in names), write_accumulator(program)]
    )
    if program.attrs["layout"] == "nchw":
        return f"{{0}}.conv2d({{1}}, {arguments})"
    x, w = "{0}.permute(0, 3, 1, 2)", "{1}.permute(3, 2, 0, 1)"
    return f"{x}.conv2d({w}, {arguments}).permute(0, 2, 3, 1)"


def write_attention(program: Program) -> str:
    q, k, _, *mask = program.inputs
    if not math.isclose(program.attrs["scale"] * math.sqrt(q.shape[-1]), 1, rel_tol=2**-23):
        raise Unsupported("tinygrad's attention has no scale but 1/sqrt(head size)")
    arguments = ["{1}", "{2}"]
    if mask:
        # It refuses a mask together with is_causal.
        arguments.append("attn_mask={3}" + ".tril()" * program.attrs["causal"])
    elif program.attrs["causal"]:
        arguments.append("is_causal=True")
    if q.shape[1] != k.shape[1]:
        arguments.append("enable_gqa=True")
    return f"{{0}}.scaled_dot_product_attention({', '.join(arguments)})"
