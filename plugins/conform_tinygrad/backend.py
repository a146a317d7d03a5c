"""The device, the options, and the evidence of tensor cores."""

import hashlib
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from importlib.resources import files
from typing import Any

from conform import (
    Array,
    Backend,
    Evidence,
    Kernel,
    Program,
    TensorType,
    Unavailable,
    Unsupported,
    UsageError,
    option,
)
from conform.errors import unknown_name
from conform.sweep import Runs, Sweeper
from conform_stacks.script import NUMPY_CODES, python_script
from conform_stacks.versions import require_version
from conform_tinygrad.calls import source_of
from conform_tinygrad.expressions import type_name

_SWEEP_BLOCK = 1 << 22  # a call costs milliseconds, however small it is
_RUN = """

{source}

def run(*inputs):
    from tinygrad import Context

    with Context(**{context!r}):
        compiled = Compiled(lowered, inputs, {dtypes!r}, {opts!r})
        compiled.check_dtypes({outputs!r})
        return compiled(*inputs)
"""

_INSTALL = "pip install 'conform-numerics[tinygrad]'"


@dataclass(frozen=True)
class Options:
    device: str = option("", "as in DEV: AMD, CPU:LLVM, PYTHON::gfx1100; by default $DEV, or CPU")
    beam: int = option(0, "the width of the search for kernel optimisations (BEAM)")
    noopt: bool = option(False, "apply no kernel optimisations (NOOPT)")
    opts: str = option("", "the last kernel's optimisations, such as UPCAST:0:4,UNROLL:0:4")
    tc: bool = option(True, "use tensor cores (TC)")
    tc_opt: int = option(0, "tensor cores also for several reduce axes (1) and padded shapes (2)")
    tf32: bool = option(False, "let float32 products use TF32 tensor cores (ALLOW_TF32)")
    threads: int = option(1, "CPU threads in each worker")


class Tinygrad(Backend):
    """tinygrad, on any of its devices."""

    name = "tinygrad"
    options: Options = Options()

    def __init__(self) -> None:
        self._opened: dict[str, str] = {}
        # Only the last program is kept compiled, since it holds its buffers on the device.
        self._last: tuple[Any, Any] = None, None
        self._evidence: dict[Program, Evidence] = {}

    def open(self) -> None:
        require_version("tinygrad", _version(), "0.14", _INSTALL)
        from tinygrad import Context, Device, Tensor
        from tinygrad.helpers import DEV

        self._opts()
        device, context = self._device(), self._context()
        if not re.fullmatch(r"([^+;]*\+)?[^+;:]+(:[^+;:]*){0,2}", device):
            raise UsageError(f"device takes [INTERFACE+]DEVICE[:RENDERER[:ARCH]], not {device!r}")
        with Context(**context):
            if Device.DEFAULT not in Device._devices:
                raise unknown_name("device", Device.DEFAULT, map(str.lower, Device._devices))
            try:
                (Tensor([1.0]) + 1).tolist()
            except Exception as error:  # each runtime raises its own kinds
                cause = str(error).strip().partition("\n")[0] or type(error).__name__
                hint = "; it needs clang, or $CC to name one" if Device.DEFAULT == "CPU" else ""
                raise Unavailable(f"tinygrad cannot run on {device}: {cause}{hint}") from None
            renderer = Device.default.renderer
            self._opened = _described(renderer)
            self.simulated = (
                Device.DEFAULT == "PYTHON"
                or DEV.interface.startswith("MOCK")
                or type(renderer).__name__.startswith("Mock")
            )

    def compile(self, program: Program) -> Kernel:
        from tinygrad import Context
        from tinygrad.codegen.opt import KernelOptError

        from conform_tinygrad.runtime import Compiled

        source = source_of(program)
        function = source.function()
        dtypes = [type_name(tensor.dtype) for tensor in program.inputs]
        context, opts = self._context(), self._opts()

        def kernel(*arrays: Array) -> Array | list[Array]:
            key = program, [array.strides for array in arrays]
            with Context(**context):
                if key != self._last[0]:
                    self._last = None, None
                    try:
                        self._last = key, Compiled(function, arrays, dtypes, opts)
                    except KernelOptError as error:
                        if not opts:
                            raise
                        raise Unsupported(f"opts do not fit this kernel: {error}") from None
                    self._evidence[program] = _evidence_of(self._last[1].schedule, source.note)
                compiled = self._last[1]
                compiled.check_dtypes([type_name(x.dtype) for x in program.outputs])
                pairs = zip(compiled(*arrays), program.outputs, strict=True)
            results: list[Array] = [bits.view(tensor.dtype) for bits, tensor in pairs]
            return results if len(results) > 1 else results[0]

        return kernel

    def compile_sweep(self, program: Program) -> Sweeper:
        inputs = [TensorType.of(tensor.dtype, [_SWEEP_BLOCK]) for tensor in program.inputs]
        larger = Program.of(program.op, inputs, program.outputs[0].dtype, **program.attrs)
        sweeper = super().compile_sweep(larger)

        def sweep(start: int, stop: int) -> Runs | None:
            table = sweeper(start, stop)
            self._evidence[program] = self._evidence[larger]
            return table

        return sweep

    def evidence(self, program: Program) -> Evidence:
        return self._evidence.get(program, Evidence())

    def environment(self) -> dict[str, str]:
        return {"version": _version(), "device": self._device(), **self._opened}

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        source = files("conform_tinygrad").joinpath("runtime.py").read_text(encoding="utf-8")
        source += _RUN.format(
            source=source_of(program).with_helpers(),
            context=self._context(),
            outputs=[type_name(x.dtype) for x in program.outputs],
            dtypes=[type_name(x.dtype) for x in inputs],
            opts=self._opts(),
        )
        return python_script(source, program, inputs, NUMPY_CODES)

    def _device(self) -> str:
        return self.options.device or os.environ.get("DEV") or "CPU"

    def _context(self) -> dict[str, Any]:
        options = self.options
        if options.threads < 1 or options.beam < 0 or not 0 <= options.tc_opt <= 2:
            raise UsageError("threads must be at least 1, beam at least 0, and tc-opt 0, 1 or 2")
        return {
            "DEV": self._device(),
            "BEAM": options.beam,
            "NOOPT": int(options.noopt),
            "TC": int(options.tc),
            "TC_OPT": options.tc_opt,
            "ALLOW_TF32": int(options.tf32),
            "NUM_CPU_THREADS": options.threads,
            "PARALLEL": 0,  # no pool of compilers: there is a worker a core already
        }

    def _opts(self) -> list[tuple[str, int, Any]]:
        """Each NAME:AXIS:AMOUNT as the arguments of an `Opt`. TC's amount is three numbers."""
        from tinygrad.codegen.opt import OptOps

        opts = []
        for text in filter(None, self.options.opts.replace(" ", "").split(",")):
            name, *numbers = text.upper().split(":")
            if name not in OptOps.__members__:
                raise unknown_name("optimisation", name, map(str.lower, OptOps.__members__))
            form = "TC:AXIS:SELECT:OPT:USE" if name == "TC" else f"{name}:AXIS:AMOUNT"
            if not re.fullmatch(rf"\w+(:-?\d+){{{form.count(':')}}}", text):
                raise UsageError(f"opts takes {form}, not {text!r}")
            axis, *amount = map(int, numbers)
            opts.append((name, axis, tuple(amount) if name == "TC" else amount[0]))
        return opts


def _version() -> str:
    try:
        return version("tinygrad")
    except PackageNotFoundError:
        raise Unavailable(f"tinygrad is missing; {_INSTALL}") from None


def _described(renderer: Any) -> dict[str, str]:
    target, name = renderer.target, type(renderer).__name__.removesuffix("Renderer")
    found = {"chip": target.arch.split(",")[0] or target.device, "renderer": name}
    if name == "Clang":
        command = [os.environ.get("CC", "clang"), "--version"]
        found["compiler"] = subprocess.check_output(command, text=True).splitlines()[0]
    return found


def _evidence_of(schedule: Any, note: str) -> Evidence:
    """Tensor cores were used if a compiled kernel holds a WMMA."""
    from tinygrad.uop.ops import Ops

    uops = schedule.toposort()
    code = b"".join(uop.arg for uop in uops if uop.op is Ops.BINARY)
    units = {
        "WMMA {} {}x{}x{}".format(uop.src[0].dtype.name, *uop.arg[0])
        for uop in uops
        if uop.op is Ops.WMMA
    }
    return Evidence(
        artefact=hashlib.sha256(code).hexdigest() if code else None,
        matrix=bool(units),
        instructions=tuple(sorted(units)),
        note=note,
    )
