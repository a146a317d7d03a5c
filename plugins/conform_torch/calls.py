"""torch's native call for a whole op. An op with none that fits runs as primitives."""

from collections.abc import Callable
from functools import cache, partial

from conform import Program
from conform.program import BINARY_OPS, UNARY_OPS
from conform_stacks.graph_source import NativeCall, PythonStack, Source
from conform_stacks.native_calls import (
    call_with,
    gathered_from,
    has_one_dtype,
    is_filled,
    native_call,
    require,
)
from conform_stacks.torch_target import Target
from conform_stacks.torch_tensors import input_dtype, torch_dtype
from conform_torch import ops, products
from conform_torch.layers import LAYERS
from conform_torch.limits import Checked
from conform_torch.options import CpuOptions
from conform_torch.primitives import PRIMITIVES, wider
from conform_torch.training import TRAINING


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


@cache
def _make_table(target: Target, options: CpuOptions) -> dict[str, NativeCall]:
    def checked(choose: Callable[[Checked], tuple[str, str]]) -> NativeCall:
        return lambda program: choose(Checked(program, target, options))

    return {
        "cast": checked(Checked.cast),
        "convert": native_call("cast", "{0}, out={dtype}"),
        "roundtrip": checked(
            lambda x: call_with("roundtrip", via=torch_dtype(x.attrs["via"]), out=x.out)
        ),
        "constant_cast": checked(Checked.constant_cast),
        "mx_dequantize": native_call("mx_dequantize", "{operands}, out={dtype}"),
        **dict.fromkeys(BINARY_OPS + UNARY_OPS, checked(lambda x: x.direct(x.program.op))),
        "sum": checked(Checked.sum),
        "max": checked(lambda x: x.direct("amax", dim=x.attrs["axis"])),
        "softmax": checked(lambda x: x.direct("softmax", dim=x.attrs["axis"])),
        "matmul": checked(Checked.matmul),
        "scaled_matmul": checked(Checked.scaled_matmul),
        "mx_matmul": checked(Checked.mx_matmul),
        "block_scaled_matmul": partial(products.call_scaled, target, options),
        "grouped_matmul": partial(products.call_grouped, target, options),
        "conv2d": checked(Checked.conv2d),
        "attention": checked(Checked.attention),
        "rms_norm": native_call("functional.rms_norm", "{0}, {1}.shape, {1}, {eps}", has_one_dtype),
        "layer_norm": native_call("layer_norm", "{operands}, eps={eps}", has_one_dtype),
        "log_softmax": native_call("torch.log_softmax", "{0}, {axis}, dtype={dtype}"),
        "gelu": native_call("functional.gelu", "{0}, approximate={approximate}"),
        "silu_and_mul": native_call("silu_and_mul", "{0}"),
        "linear": _linear,
        "cumsum": native_call("torch.cumsum", "{0}, {axis}, dtype={dtype}"),
        "sort": native_call(
            "torch.sort", "{0}, dim={axis}, descending={descending}, stable={stable}"
        ),
        "top_k": native_call("torch.topk", "{0}, {k}, {axis}, {largest}"),
        "gather": _gather,
        "scatter_add": _scatter_add,
        "general_attention": _attention,
        "paged_attention": _attention,
        "group_norm": checked(Checked.group_norm),
        **LAYERS,
        **TRAINING,
    }


def lower(program: Program, target: Target, options: CpuOptions) -> Source:
    """Return the source that the backend runs, and that a reproducer shows."""
    require(not options.compile or program.op not in TRAINING, f"{program.op} runs only eagerly")
    # Only this op takes FP4, which torch has no plain dtype for.
    find_dtype = input_dtype if program.op == "mx_matmul" else torch_dtype
    calls = _make_table(target, options)
    stack = PythonStack(
        "torch", PRIMITIVES, ops, lambda x: str(find_dtype(x)), calls, wider, "torch.autograd.grad"
    )
    return stack.source(program)
