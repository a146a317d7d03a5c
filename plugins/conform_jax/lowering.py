"""Chooses the JAX call for a program, or says why there is none."""

from collections.abc import Callable
from typing import Any

from conform import Program, Unsupported
from conform_jax import ops
from conform_stacks.assembly import formats_in
from conform_stacks.script import quote

# Ops that are one call, which takes the op's attributes as keywords.
_FUNCTIONS = {
    **{
        name: f"jnp.{name}"
        for name in (
            *("add", "subtract", "multiply", "divide", "fmod", "maximum", "minimum"),
            *("sqrt", "exp", "log", "sin", "cos", "sinh", "tanh", "max"),
        )
    },
    "rsqrt": "lax.rsqrt",
    "erf": "lax.erf",
    "sigmoid": "jax.nn.sigmoid",
    "softmax": "jax.nn.softmax",
}
_OPS: dict[str, Callable[..., Any]] = {
    "cast": ops.cast,
    "convert": ops.cast,
    "roundtrip": ops.roundtrip,
    "constant_cast": ops.constant_cast,
    "pack": ops.pack,
    "unpack": ops.unpack,
    "sum": ops.sum_in,
    "matmul": ops.matmul,
    "scaled_matmul": ops.scaled_matmul,
    "mx_dequantize": ops.mx_dequantize,
    "mx_matmul": ops.mx_matmul,
    "conv2d": ops.conv2d,
    "attention": ops.attention,
}


def source_of(program: Program) -> str:
    """Source that defines `program(*inputs)`. The backend and its reproducers both run it."""
    for fmt in formats_in(program):
        _require(fmt.bits != 6, "JAX names the FP6 types, but XLA compiles nothing with them")
    op, keywords = program.op, dict(program.attrs)
    if op in _FUNCTIONS:
        types = {tensor.dtype for tensor in program.inputs + program.outputs}
        _require(len(types) == 1, f"JAX's {op} takes and returns one type")
        return _call("", _FUNCTIONS[op], keywords)
    _require(op in _OPS, f"JAX has no {op}")
    _require(keywords.pop("saturate", None) is None, "astype has no choice of saturation")
    rounding = keywords.pop("rounding", "nearest-even")
    _require(rounding == "nearest-even", "astype has no choice of rounding")
    _require(
        op != "attention" or program.inputs[1].shape == program.inputs[2].shape,
        "dot_product_attention takes keys and values of one shape",
    )
    keywords["out"] = program.outputs[0].dtype.name
    return _call(quote(_OPS[op]), _OPS[op].__name__, keywords)


def _call(definitions: str, function: str, keywords: dict[str, Any]) -> str:
    arguments = ", ".join(["*inputs", *(f"{name}={value!r}" for name, value in keywords.items())])
    return f"{definitions}def program(*inputs):\n    return {function}({arguments})\n"


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise Unsupported(reason)
