"""tinygrad's native call for a whole op. An op with none that fits runs as primitives."""

import math
from collections.abc import Callable

from conform import Program
from conform.program import BINARY_OPS, UNARY_OPS
from conform_stacks.graph_source import NativeCall, PythonStack, Source
from conform_stacks.native_calls import (
    gathered_from,
    has_one_dtype,
    is_plain_attention,
    native_call,
)
from conform_tinygrad import expressions
from conform_tinygrad.expressions import type_name
from conform_tinygrad.primitives import PRIMITIVES, wider

_ACTIVATIONS = {
    "none": "",
    "relu": ".relu()",
    "gelu": ".gelu('none')",
    "gelu-tanh": ".gelu('tanh')",
    "silu": ".silu()",
}


def _layer_norm(program: Program) -> tuple[str, str] | None:
    """As `nn.LayerNorm` writes it."""
    call = "{0}.layernorm(eps={eps}) * {1}" + " + {2}" * (len(program.inputs) == 3)
    return ("Tensor.layernorm", call) if has_one_dtype(program) else None


def _linear(program: Program) -> tuple[str, str] | None:
    attrs, bias = program.attrs, ", {2}" * (len(program.inputs) == 3)
    if not (has_one_dtype(program) and attrs["alpha"] == attrs["beta"] == 1):
        return None
    return "Tensor.linear", f"{{0}}.linear({{1}}.T{bias}){_ACTIVATIONS[attrs['activation']]}"


def _gather(program: Program) -> tuple[str, str] | None:
    call = f"{gathered_from(program)}.gather({{axis}}, {{1}})"
    return ("Tensor.gather", call) if program.attrs["along"] else None


def _attention(program: Program) -> tuple[str, str] | None:
    attrs, sizes = program.attrs, program.sizes
    usual = math.isclose(attrs["scale"] * math.sqrt(sizes["D"]), 1, rel_tol=2**-23)
    if not (usual and is_plain_attention(program)) or attrs["soft_cap"]:
        return None
    queries, keys = sizes["L"], sizes["S"]
    mask = f"Tensor.ones({queries}, {keys}, dtype='bool').tril({keys - queries})"
    arguments = f"{{operands}}, {mask if attrs['causal'] else None}, enable_gqa={sizes['R'] > 1}"
    name = "Tensor.scaled_dot_product_attention"
    return name, f"{name}({arguments})"


def _then_cast(write: Callable[[Program], str]) -> NativeCall:
    """An expression, and the cast to the output's dtype if the program asks for one."""
    return lambda program: (
        program.op,
        write(program) + ".cast({dtype})" * expressions.ends_with_cast(program),
    )


CALLS: dict[str, NativeCall] = {
    "cast": _then_cast(expressions.write_cast),
    "constant_cast": _then_cast(expressions.write_constant_cast),
    "convert": _then_cast(lambda program: "{0}"),
    "roundtrip": _then_cast(lambda x: f"{{0}}.cast({type_name(x.attrs['via'])!r})"),
    **dict.fromkeys(BINARY_OPS + UNARY_OPS, _then_cast(lambda x: str(PRIMITIVES[x.op]))),
    "sum": _then_cast(lambda x: f"{{0}}.sum({{axis}}, {expressions.write_accumulator(x)})"),
    "max": _then_cast(lambda program: "{0}.max({axis})"),
    "softmax": _then_cast(lambda program: "{0}.softmax({axis})"),
    "matmul": _then_cast(expressions.write_matmul),
    "scaled_matmul": _then_cast(lambda x: f"({expressions.write_matmul(x)} * {{2}} * {{3}})"),
    "conv2d": _then_cast(expressions.write_conv2d),
    "attention": _then_cast(expressions.write_attention),
    "layer_norm": _layer_norm,
    "log_softmax": native_call("Tensor.log_softmax", "{0}, {axis}, {dtype}"),
    "gelu": native_call("Tensor.gelu", "{0}, {approximate}"),
    "linear": _linear,
    "sort": lambda _: ("Tensor.sort", "with_int64(*{0}.sort({axis}, {descending}))"),
    "top_k": lambda _: ("Tensor.topk", "with_int64(*{0}.topk({k}, {axis}, {largest}))"),
    "gather": _gather,
    "general_attention": _attention,
    "scatter_add": native_call(
        "Tensor.scatter_reduce", "{0}, {axis}, {1}, {2}, 'sum'", lambda x: x.attrs["along"]
    ),
}


def source_of(program: Program) -> Source:
    """Return the source that the backend runs, and that a reproducer shows."""
    from conform_tinygrad import helpers  # it imports tinygrad

    stack = PythonStack("tinygrad", PRIMITIVES, helpers, lambda x: repr(type_name(x)), CALLS, wider)
    return stack.source(program)
