"""JAX's native call for a whole op. An op with none that fits runs as primitives."""

from conform import Program
from conform_jax.layers import LAYERS
from conform_stacks.graph_source import NativeCall
from conform_stacks.native_calls import gathered_from, has_one_dtype, native_call, require


def _always(name: str, expression: str) -> NativeCall:
    return lambda program: (name, expression)


def _direct(name: str, arguments: str = "") -> NativeCall:
    """A function that takes and returns one type."""

    def call(program: Program) -> tuple[str, str]:
        require(has_one_dtype(program), f"{name} takes and returns one type")
        return name, f"{name}({{operands}}{arguments})"

    return call


def _cast(program: Program) -> tuple[str, str]:
    require(program.attrs["saturate"] is None, "astype has no choice of saturation")
    require(program.attrs["rounding"] == "nearest-even", "astype has no choice of rounding")
    return "astype", "{0}.astype({dtype})"


def _conv2d(program: Program) -> tuple[str, str]:
    x, w = program.inputs
    require(x.dtype == w.dtype, "lax.conv_general_dilated takes operands of one type")
    attributes = "{layout}, {stride}, {padding}, {dilation}, {groups}, {accumulator}"
    return "lax.conv_general_dilated", f"conv2d({{operands}}, {attributes}).astype({{dtype}})"


def _attention(program: Program) -> tuple[str, str]:
    _, k, v, *_ = program.inputs
    require(k.shape == v.shape, "dot_product_attention takes keys and values of one shape")
    call = "attention({operands}, scale={scale}, causal={causal}).astype({dtype})"
    return "jax.nn.dot_product_attention", call


def _general_attention(program: Program) -> tuple[str, str] | None:
    """JAX's causal mask starts at the top left, so the two agree only on a square."""
    attrs, (q, k, v, *_) = program.attrs, program.inputs
    extras = any(attrs[name] for name in ("soft_cap", "ragged", "sinks", "lse"))
    is_plain = not extras and attrs["k_scale"] == attrs["v_scale"] == 1 and has_one_dtype(program)
    masks_alike = q.shape[2] == k.shape[2] if attrs["causal"] else not attrs["window"]
    if not (is_plain and masks_alike and k.shape == v.shape):
        return None
    call = "attention({operands}, scale={scale}, causal={causal}, window={window})"
    return "jax.nn.dot_product_attention", call


def _gather(program: Program) -> tuple[str, str]:
    name = "jnp.take_along_axis" if program.attrs["along"] else "jnp.take"
    return name, f"{name}({gathered_from(program)}, {{1}}, {{axis}})"


def _top_k(program: Program) -> tuple[str, str] | None:
    return ("lax.top_k", "top_k({0}, {k}, {axis})") if program.attrs["largest"] else None


def _has_formats(name: str, expression: str, block_format: str) -> NativeCall:
    """A product whose operands both have this block format."""
    return lambda program: (
        (name, expression)
        if program.attrs["a_format"] == program.attrs["b_format"] == block_format
        else None
    )


_IN_JNP = "add subtract multiply divide fmod maximum minimum sqrt exp log sin cos sinh tanh"
CALLS: dict[str, NativeCall] = {
    "cast": _cast,
    "convert": _always("astype", "{0}.astype({dtype})"),
    "roundtrip": _always("astype", "{0}.astype({via}).astype({dtype})"),
    "constant_cast": _always("astype", "constant({codes}, {source}).astype({dtype})"),
    "pack": _always("lax.bitcast_convert_type", "pack({0}, {format})"),
    "unpack": _always("lax.bitcast_convert_type", "unpack({0}, {format}).astype({dtype})"),
    "mx_dequantize": _always("astype", "mx_dequantize({operands}).astype({dtype})"),
    **{name: _direct(f"jnp.{name}") for name in _IN_JNP.split()},
    "rsqrt": _direct("lax.rsqrt"),
    "erf": _direct("lax.erf"),
    "sigmoid": _direct("jax.nn.sigmoid"),
    "sum": _always("jnp.sum", "jnp.sum({0}, {axis}, {accumulator}).astype({dtype})"),
    "max": _direct("jnp.max", ", {axis}"),
    "softmax": _direct("jax.nn.softmax", ", {axis}"),
    "matmul": _always(
        "lax.dot_general",
        "matmul({operands}, {transpose_a}, {transpose_b}, {accumulator}).astype({dtype})",
    ),
    "scaled_matmul": _always(
        "lax.dot",
        "(lax.dot({0}, {1}, preferred_element_type={accumulator}) * {2} * {3}).astype({dtype})",
    ),
    "mx_matmul": _always(
        "lax.scaled_dot",
        "lax.scaled_dot({0}, {1}, lhs_scale={2}, rhs_scale={3}, "
        "preferred_element_type={accumulator}).astype({dtype})",
    ),
    "conv2d": _conv2d,
    "attention": _attention,
    "general_attention": _general_attention,
    "gelu": native_call("jax.nn.gelu", "{0}, approximate={approximate} == 'tanh'"),
    "silu_and_mul": _always("jax.nn.silu", "silu_and_mul({0})"),
    "log_softmax": native_call("jax.nn.log_softmax", "{0}.astype({dtype}), {axis}"),
    "cumsum": native_call("jnp.cumsum", "{0}, {axis}, {dtype}"),
    "top_k": _top_k,
    **LAYERS,
    "gather": _gather,
    "grouped_matmul": _has_formats(
        "lax.ragged_dot", "grouped_matmul({operands}).astype({dtype})", "none"
    ),
    "block_scaled_matmul": _has_formats(
        "lax.scaled_dot", "block_scaled_matmul({operands}).astype({dtype})", "mx"
    ),
}
