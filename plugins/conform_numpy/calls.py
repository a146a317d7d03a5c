"""NumPy's native call for a whole op. Any other op runs as primitives."""

import inspect

import numpy as np

from conform import Program
from conform.formats import short_name
from conform.program import BINARY_OPS, UNARY_OPS
from conform_numpy import ops
from conform_stacks.graph_source import NativeCall
from conform_stacks.native_calls import call_with, has_one_dtype, require


def _in_ops(program: Program) -> tuple[str, str]:
    """The function of the op's name in `ops`, with the attributes that it asks for."""
    function = getattr(ops, program.op)
    known = program.attrs | {"out": program.outputs[0].dtype.name}
    wanted = inspect.signature(function).parameters
    return call_with(function.__name__, **{name: known[name] for name in wanted if name in known})


def _in_numpy(program: Program) -> tuple[str, str]:
    require(has_one_dtype(program), f"NumPy's {program.op} returns the type of its inputs")
    return call_with(f"np.{program.op}", **program.attrs)


def _cast(program: Program) -> tuple[str, str]:
    source, target = program.inputs[0].dtype, program.outputs[0].dtype
    require(program.attrs["rounding"] == "nearest-even", "astype has no choice of rounding")
    require(not program.attrs["saturate"], "astype does not saturate")
    require(
        np.can_cast(source, target, "unsafe"),
        f"ml_dtypes has no cast of {short_name(source)} to {short_name(target)}",
    )
    return _in_ops(program)


_IN_OPS = """convert roundtrip constant_cast pack unpack mx_quantize mx_dequantize
    rsqrt sigmoid erf sum softmax matmul scaled_matmul mx_matmul conv2d attention dropout"""
CALLS: dict[str, NativeCall] = {
    "cast": _cast,
    **dict.fromkeys((*BINARY_OPS, *UNARY_OPS, "max"), _in_numpy),
    **dict.fromkeys(_IN_OPS.split(), _in_ops),
}
