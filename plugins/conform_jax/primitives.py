"""Each primitive in JAX. Names with no module are functions of `ops`."""

from conform import DType, Program, Unsupported
from conform.formats import is_float
from conform.graph.primitives import REDUCTIONS, SCANS
from conform_jax import ops
from conform_jax.calls import CALLS
from conform_stacks.assembly import formats_in
from conform_stacks.graph_source import Entry, PythonStack, Source

_IN_JNP = """add subtract multiply divide fmod pow atan2 copysign maximum minimum negative abs
    sqrt exp exp2 expm1 log log2 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh
    floor ceil trunc rint floor_divide left_shift right_shift equal not_equal less less_equal
    isnan"""

_PRIMITIVES: dict[str, Entry] = {
    "constant": "jnp.array({value}, {dtype}).reshape({shape})",
    "scalar": "jnp.array({value}, {dtype})",
    "iota": "jnp.arange({size}, dtype={dtype})",
    **{name: f"jnp.{name}({{operands}})" for name in _IN_JNP.split()},
    **{name: f"lax.{name}({{0}})" for name in ("rsqrt", "erf", "erfc")},
    "sigmoid": "jax.nn.sigmoid({0})",
    "and": "{0} & {1}",
    "or": "{0} | {1}",
    "xor": "{0} ^ {1}",
    "select": "jnp.where({operands})",
    "cast": "{0}.astype({dtype})",
    "bitcast": "reinterpreted({0}, {dtype})",
    # With no dtype, these compute on 16-bit floats in float32.
    **{
        name: f"jnp.{name}({{0}}, {{axes}}).astype({{dtype}})"
        for name in ("sum", "mean", "prod", "max", "min")
    },
    "cumsum": "jnp.cumsum({0}, {axis}, {dtype})",
    "cumprod": "jnp.cumprod({0}, {axis}, {dtype})",
    "cummax": "lax.cummax({0}, {axis})",
    "argmax": "jnp.argmax({0}, {axis})",
    "argmin": "jnp.argmin({0}, {axis})",
    "sort": "jnp.sort({0}, {axis}, descending={descending})",
    "argsort": "jnp.argsort({0}, {axis}, descending={descending}, stable={stable}).astype({dtype})",
    "matmul": "jnp.matmul({0}, {1}, preferred_element_type=sum_type({0})).astype({dtype})",
    "conv": "convolved({0}, {1}, {stride}, {dilation}, {before}, {after}, {groups})",
    "reshape": "{0}.reshape({shape})",
    "transpose": "{0}.transpose({axes})",
    "broadcast": "jnp.broadcast_to({0}, {shape})",
    "slice": "lax.slice_in_dim({0}, {start}, {stop}, {step}, {axis})",
    "flip": "jnp.flip({0}, {axis})",
    "pad": "lax.pad({0}, {1}, [(*ends, 0) for ends in zip({before}, {after})])",
    "concatenate": "jnp.concatenate([{operands}], {axis})",
    "take": "jnp.take({0}, {1}, {axis})",
    "scatter": lambda node, _: "{0}.at[{1}]." + node.attrs["mode"] + "({2})",
}
# XLA keeps these running results in the type of the operands.
_RUNNING = (*SCANS, "scatter")


def _wider(primitive: str, dtype: DType) -> str | None:
    is_narrow = is_float(dtype) and dtype.itemsize < 4
    accumulates = primitive in _RUNNING or (primitive in REDUCTIONS and dtype.itemsize == 1)
    return "float32" if is_narrow and accumulates else None


_JAX = PythonStack(
    "JAX", _PRIMITIVES, ops, lambda dtype: repr(dtype.name), CALLS, _wider, "jax.vjp"
)


def source_of(program: Program) -> Source:
    source = _JAX.source(program)
    if any(fmt.bits == 6 for fmt in formats_in(program)):
        raise Unsupported("JAX names the FP6 types, but XLA compiles nothing with them")
    return source
