import inspect
import platform
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from typing import Any

import numpy as np

from conform import Array, Backend, DType, Evidence, Kernel, Program, Unsupported
from conform.formats import short_name
from conform.program import BINARY_OPS, UNARY_OPS
from conform_numpy import ops
from conform_numpy.primitives import NUMPY
from conform_numpy.script import script
from conform_stacks.graphs import route_note

_OPS = (
    *("cast", "convert", "roundtrip", "constant_cast", "pack", "unpack", "sum", "max", "softmax"),
    *("mx_quantize", "mx_dequantize", "mx_matmul", "matmul", "scaled_matmul", "conv2d"),
    "attention",
    *BINARY_OPS,
    *UNARY_OPS,
)


class NumpyBackend(Backend):
    """NumPy, with ml_dtypes for the narrow types."""

    name = "numpy"

    def compile(self, program: Program) -> Kernel:
        function = NUMPY.source(program).function() if program.is_composite else _call_for(program)
        return np.errstate(all="ignore")(function)

    def evidence(self, program: Program) -> Evidence:
        return Evidence(note=route_note(None) if program.is_composite else "")

    def environment(self) -> dict[str, str]:
        return {
            "version": version("ml_dtypes"),
            "chip": platform.machine(),
            **{library: version(library) for library in ("numpy", "ml_dtypes", "scipy")},
        }

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        call = NUMPY.source(program) if program.is_composite else _call_for(program)
        return script(call, program, inputs)


def _call_for(program: Program) -> partial[Any]:
    """The op's function, with all but the inputs filled in."""
    if program.op not in _OPS:
        raise Unsupported(f"NumPy has no {program.op}")
    out = program.outputs[0].dtype
    if program.op == "cast":
        _check_cast(program.inputs[0].dtype, out, **program.attrs)
    if function := getattr(ops, program.op, None):
        known, wanted = program.attrs | {"out": out.name}, inspect.signature(function).parameters
        return partial(function, **{name: known[name] for name in wanted if name in known})
    if any(tensor.dtype != out for tensor in program.inputs):
        raise Unsupported(f"NumPy's {program.op} returns the type of its inputs")
    return partial(getattr(np, program.op), **program.attrs)


def _check_cast(source: DType, target: DType, rounding: str, saturate: bool | None) -> None:
    if rounding != "nearest-even":
        raise Unsupported("astype has no choice of rounding")
    if saturate:
        raise Unsupported("astype does not saturate")
    if not np.can_cast(source, target, "unsafe"):
        raise Unsupported(f"ml_dtypes has no cast of {short_name(source)} to {short_name(target)}")
