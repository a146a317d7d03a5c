"""tinygrad's own call for each op that has a reference. Any other is lowered to primitives."""

import math

from conform import Program
from conform_stacks.graph_source import OwnCall
from conform_stacks.own_calls import (
    gathered_from,
    has_one_dtype,
    is_plain_attention,
    own_call,
)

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


OWN_CALLS: dict[str, OwnCall] = {
    "layer_norm": _layer_norm,
    "log_softmax": own_call("Tensor.log_softmax", "{0}, {axis}, {dtype}"),
    "gelu": own_call("Tensor.gelu", "{0}, {approximate}"),
    "linear": _linear,
    "sort": lambda _: ("Tensor.sort", "with_int64(*{0}.sort({axis}, {descending}))"),
    "top_k": lambda _: ("Tensor.topk", "with_int64(*{0}.topk({k}, {axis}, {largest}))"),
    "gather": _gather,
    "general_attention": _attention,
    "scatter_add": own_call(
        "Tensor.scatter_reduce", "{0}, {axis}, {1}, {2}, 'sum'", lambda x: x.attrs["along"]
    ),
}
