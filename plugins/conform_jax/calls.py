"""JAX's own call for a whole op. An op with none, or one that does not fit, runs as primitives."""

from conform import Program, Unsupported
from conform_stacks.graph_source import OwnCall


def _always(name: str, expression: str) -> OwnCall:
    return lambda program: (name, expression)


def _direct(name: str, arguments: str = "") -> OwnCall:
    """A function that takes and returns one type."""

    def call(program: Program) -> tuple[str, str]:
        types = {tensor.dtype for tensor in program.inputs + program.outputs}
        _require(len(types) == 1, f"{name} takes and returns one type")
        return name, f"{name}({{operands}}{arguments})"

    return call


def _cast(program: Program) -> tuple[str, str]:
    _require(program.attrs["saturate"] is None, "astype has no choice of saturation")
    _require(program.attrs["rounding"] == "nearest-even", "astype has no choice of rounding")
    return "astype", "{0}.astype({dtype})"


def _conv2d(program: Program) -> tuple[str, str]:
    x, w = program.inputs
    _require(x.dtype == w.dtype, "lax.conv_general_dilated takes operands of one type")
    attributes = "{layout}, {stride}, {padding}, {dilation}, {groups}, {accumulator}"
    return "lax.conv_general_dilated", f"conv2d({{operands}}, {attributes}).astype({{dtype}})"


def _attention(program: Program) -> tuple[str, str]:
    _, k, v, *_ = program.inputs
    _require(k.shape == v.shape, "dot_product_attention takes keys and values of one shape")
    call = "attention({operands}, scale={scale}, causal={causal}).astype({dtype})"
    return "jax.nn.dot_product_attention", call


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise Unsupported(reason)


_IN_JNP = "add subtract multiply divide fmod maximum minimum sqrt exp log sin cos sinh tanh"
OWN_CALLS: dict[str, OwnCall] = {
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
}
