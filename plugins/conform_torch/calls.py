"""torch's own call for each op that has a reference. Any other is lowered to primitives."""

from conform import Program
from conform_stacks.graph_source import OwnCall
from conform_stacks.own_calls import (
    gathered_from,
    has_one_dtype,
    is_filled,
    own_call,
)


def _linear(program: Program) -> tuple[str, str] | None:
    attrs, biased = program.attrs, len(program.inputs) == 3
    if not has_one_dtype(program):
        return None
    activated = _ACTIVATIONS[attrs["activation"]]
    if attrs["alpha"] == attrs["beta"] == 1 and not attrs["full_bias"]:
        if biased and attrs["activation"] in ("relu", "gelu-tanh"):
            call = "linear_with_epilogue({operands}, {activation}).reshape({shape})"
            return "torch._addmm_activation", call
        return "functional.linear", activated.format("functional.linear({operands})")
    scaled = "addmm({operands}, alpha={alpha}, beta={beta}).reshape({shape})"
    return ("torch.addmm", activated.format(scaled)) if biased else None


def _gather(program: Program) -> tuple[str, str]:
    x = gathered_from(program)
    if program.attrs["along"]:
        return "torch.gather", f"torch.gather({x}, {{axis}}, {{1}})"
    return "torch.index_select", f"torch.index_select({x}, {{axis}}, {{1}})"


def _scatter_add(program: Program) -> tuple[str, str]:
    name = "torch.scatter_add" if program.attrs["along"] else "torch.index_add"
    return name, f"{name}({{0}}, {{axis}}, {{1}}, {{2}})"


def _attention(program: Program) -> tuple[str, str] | None:
    attrs, operands = program.attrs, [f"{{{at}}}" for at in range(len(program.inputs))]
    if attrs["soft_cap"] or attrs["sinks"] or attrs["lse"] or not is_filled(program):
        return None
    if program.op == "paged_attention":
        operands[1:4] = "from_pages({1}, {3})", "from_pages({2}, {3})"
    keywords = (
        "scale={scale}, causal={causal}, window={window}, cache_scales=({k_scale}, {v_scale})"
    )
    call = f"general_attention({', '.join(operands)}, {keywords})"
    return "functional.scaled_dot_product_attention", call


_ACTIVATIONS = {
    "none": "{}",
    "relu": "functional.relu({})",
    "gelu": "functional.gelu({})",
    "gelu-tanh": "functional.gelu({}, approximate='tanh')",
    "silu": "functional.silu({})",
}
OWN_CALLS: dict[str, OwnCall] = {
    "rms_norm": own_call("functional.rms_norm", "{0}, {1}.shape, {1}, {eps}", has_one_dtype),
    "layer_norm": own_call("layer_norm", "{operands}, eps={eps}", has_one_dtype),
    "log_softmax": own_call("torch.log_softmax", "{0}, {axis}, dtype={dtype}"),
    "gelu": own_call("functional.gelu", "{0}, approximate={approximate}"),
    "silu_and_mul": own_call("silu_and_mul", "{0}"),
    "linear": _linear,
    "cumsum": own_call("torch.cumsum", "{0}, {axis}, dtype={dtype}"),
    "sort": own_call("torch.sort", "{0}, dim={axis}, descending={descending}, stable={stable}"),
    "top_k": own_call("torch.topk", "{0}, {k}, {axis}, {largest}"),
    "gather": _gather,
    "scatter_add": _scatter_add,
    "general_attention": _attention,
    "paged_attention": _attention,
}
