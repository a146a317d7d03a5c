import platform
from collections.abc import Sequence
from importlib.metadata import version

import numpy as np

from conform import Array, Backend, Evidence, Kernel, Program
from conform_numpy.primitives import NUMPY
from conform_stacks.graphs import describe_route
from conform_stacks.script import python_script
from conform_stacks.versions import describe_isa

_SCRIPT = """\
from __future__ import annotations

import numpy as np


{}

run = lowered
"""


class NumpyBackend(Backend):
    """NumPy, with ml_dtypes for the narrow types."""

    name = "numpy"

    def compile(self, program: Program) -> Kernel:
        return np.errstate(all="ignore")(NUMPY.source(program).function())

    def evidence(self, program: Program) -> Evidence:
        return Evidence(note=describe_route(program, None))

    def environment(self) -> dict[str, str]:
        simd = str(np.show_config("dicts")["SIMD Extensions"].get("found"))
        return {
            "version": version("ml_dtypes"),
            "chip": platform.machine(),
            **describe_isa(
                "X86_V3" in simd or "AVX2" in simd, "X86_V4" in simd or "AVX512" in simd
            ),
            **{library: version(library) for library in ("numpy", "ml_dtypes", "scipy")},
        }

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        source = _SCRIPT.format(NUMPY.source(program).with_helpers())
        return python_script(source, program, inputs)
