import inspect
import platform
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from typing import Any

import numpy as np

from conform import Array, Backend, DType, Kernel, Program, Unsupported
from conform.formats import short_name
from conform.program import OPS
from conform_numpy import ops
from conform_numpy.script import script


class NumpyBackend(Backend):
    """NumPy, with ml_dtypes for the narrow types."""

    name = "numpy"

    def compile(self, program: Program) -> Kernel:
        return np.errstate(all="ignore")(_call_for(program))

    def environment(self) -> dict[str, str]:
        return {
            "version": version("ml_dtypes"),
            "chip": platform.machine(),
            **{library: version(library) for library in ("numpy", "ml_dtypes", "scipy")},
        }

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        return script(_call_for(program), program, inputs)


def _call_for(program: Program) -> partial[Any]:
    """The op's function, with all but the inputs filled in."""
    if program.op not in OPS or program.op == "file":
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
