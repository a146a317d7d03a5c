"""What the four IREE backends share. cpu.py, gpu.py and hip.py hold what differs."""

from __future__ import annotations

import dataclasses
import os
import shlex
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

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
from conform.backend import is_onnx, onnx_file
from conform.formats import Format
from conform.soaker import Soaker
from conform_iree.compiler import INSTALL, Artefact, CompileError, Compiler
from conform_iree.files import Entry, entry_of, file_kernel, is_compiled, read_program
from conform_iree.mlir import ELEMENTWISE, Source, source_of
from conform_iree.onnx_import import import_onnx
from conform_iree.script import reproducer, storage_argument, tensor_argument
from conform_stacks.assembly import evidence_of, formats_in
from conform_stacks.graphs import with_note
from conform_stacks.onnx_files import read_model, signature_of
from conform_stacks.versions import require_version

if TYPE_CHECKING:
    from conform_iree.runtime import Device

_OLDEST_IREE = "3.12"  # its runtime is the first that can import host memory


@dataclasses.dataclass(frozen=True)
class Options:
    target: str = option("", "the chip to compile for; by default, the device's own")
    flags: str = option("", "more flags for iree-compile, as on a command line")
    tuning_spec: str = option("", "the path of a tuning spec")
    static_shapes: bool = option(False, "compile every case for its exact shapes")


class IreeBackend(Backend):
    options = Options()
    # The suffix of the ISA listings that the compiler can write for this kind of device.
    listing: ClassVar[str] = ""
    dynamic_ops: ClassVar[frozenset[str]] = ELEMENTWISE

    def __init__(self) -> None:
        self._evidence: dict[Program, Evidence] = {}

    def target_flags(self) -> list[str]:
        raise NotImplementedError

    def device_uri(self) -> str:
        raise NotImplementedError

    def device_flags(self) -> list[str]:
        """What iree-run-module needs to open the same device."""
        return [f"--device={self.device_uri()}"]

    def take_device(self) -> Device:
        raise NotImplementedError

    def lacks(self, fmt: Format) -> str:
        """Why the target cannot take a format, or nothing if it can."""
        return ""

    def open(self) -> None:
        try:
            import iree.runtime.version
        except ImportError:
            raise Unavailable(f"the IREE runtime is not installed: {INSTALL}") from None
        require_version("the IREE runtime", iree.runtime.version.VERSION, _OLDEST_IREE, INSTALL)
        self.device = self.take_device()
        self.environment()

    @cached_property
    def compiler(self) -> Compiler:
        flags = [*self.target_flags(), "--iree-input-demote-f64-to-f32=false"]
        if spec := self.options.tuning_spec:
            if not Path(spec).expanduser().is_file():
                raise UsageError(f"tuning-spec: no such file: {spec}")
            flags.append(f"--iree-codegen-tuning-spec-path={Path(spec).expanduser()}")
        try:
            flags += shlex.split(self.options.flags, posix=os.name == "posix")
        except ValueError as error:
            raise UsageError(f"flags: {str(error).lower()} in {self.options.flags}") from None
        compiler = Compiler(flags, self.listing)
        require_version("IREE", compiler.release.split()[0], _OLDEST_IREE, INSTALL)
        compiler.target  # noqa: B018 (wrong flags stop the run before any case)
        if spec and compiler.installed:
            _try_tuning_spec(compiler, spec)
        return compiler

    def environment(self) -> dict[str, str]:
        version, _, revision = self.compiler.release.partition(" @ ")
        return {
            "version": version,
            "revision": revision,
            "flags": shlex.join(self.compiler.portable_flags),
        }

    def compile(self, program: Program) -> Kernel:
        if is_onnx(program):
            with onnx_file(program) as path:
                return self.compile_onnx(path, program)
        if program.op == "file":
            return file_kernel(self.device, self._file_module(program), self._entry(program))
        source = self.source(program)
        call = self.device.load(self.artefact(program, source.text.encode()).module)
        return self.device.kernel(call, source.shapes, program.outputs)

    def compile_soak(self, program: Program, inputs: Sequence[Array], expected: Array) -> Soaker:
        from conform_iree.soak import IreeSoaker, compare_program

        call, compare = (
            self.device.load(self.artefact(one, self.source(one).text.encode()).module)
            for one in (program, compare_program(program.outputs[0]))
        )
        return IreeSoaker(self.device, call, compare, self.source(program).shapes, inputs, expected)

    def compile_onnx(self, path: Path, program: Program) -> Kernel:
        if not program.outputs:
            raise Unsupported("the types of its outputs cannot be told")
        source, function = import_onnx(path)
        typed = Program("file", program.inputs, program.outputs, {"function": function})
        entry = Entry(typed, (False,) * len(program.inputs))
        return file_kernel(self.device, self.artefact(program, source).module, entry)

    def build(self, program: Program, sweep: bool) -> None:
        if is_onnx(program):
            with onnx_file(program) as path:
                self.artefact(program, import_onnx(path)[0])
        elif program.op == "file":
            self._file_module(program)
        else:
            self.artefact(program, self.source(program).text.encode())

    def signature(self, path: Path, function: str) -> Program:
        if path.suffix.lower() == ".onnx":
            return signature_of(path, function)
        return entry_of(path, function, self.compiler).program

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        tensors = list(program.inputs)
        if is_onnx(program):
            with onnx_file(program) as path:
                file, function = ("model.onnx", read_model(program)), import_onnx(path)[1]
            arguments = [tensor_argument(n, tensor) for n, tensor in enumerate(tensors)]
        elif program.op == "file":
            path, function = Path(program.attrs["path"]), program.attrs["function"]
            file = "program.vmfb" if is_compiled(path) else "program.mlir", read_program(path)
            arguments = [
                repr(inputs[n].item()) if scalar else tensor_argument(n, tensors[n])
                for n, scalar in enumerate(self._entry(program).scalars if inputs else ())
            ]
        else:
            source, function = self.source(program), "main"
            file = "program.mlir", source.text.encode()
            arguments = [
                *(
                    tensor_argument(n, dataclasses.replace(tensors[n], shape=shape))
                    for n, shape in enumerate(source.shapes)
                ),
                *map(storage_argument, program.outputs),
            ]
        run_flags = [*self.device_flags(), f"--function={function}"]
        run_flags += [f"--input={argument}" for argument in arguments]
        return reproducer(file, self.compiler.flags, run_flags, program.outputs)

    def evidence(self, program: Program) -> Evidence:
        found = self._evidence.get(program, Evidence())
        if is_onnx(program) or not program.is_composite:  # it has no note
            return found
        return with_note(found, self.source(program).note)

    def check_formats(self, program: Program) -> None:
        for reason in filter(None, map(self.lacks, formats_in(program))):
            raise Unsupported(reason)

    def source(self, program: Program) -> Source:
        self.check_formats(program)
        return source_of(program, program.op in self.dynamic_ops and not self.options.static_shapes)

    def artefact(self, program: Program, source: bytes) -> Artefact:
        artefact = self.compiler.compile(source)
        self._evidence[program] = evidence_of(program, artefact.module, artefact.mnemonics)
        return artefact

    def _entry(self, program: Program) -> Entry:
        return entry_of(Path(program.attrs["path"]), program.attrs["function"], self.compiler)

    def _file_module(self, program: Program) -> bytes:
        path = Path(program.attrs["path"])
        if not is_compiled(path):
            return self.artefact(program, read_program(path)).module
        artefact = Artefact(module=read_program(path))
        self._evidence[program] = evidence_of(program, artefact.module, artefact.mnemonics)
        return artefact.module


def _try_tuning_spec(compiler: Compiler, spec: str) -> None:
    """A broken spec would fail every case, as if the stack were at fault."""
    tiny = source_of(Program.of("sqrt", [TensorType.of("f32", [4])], "f32"), dynamic=False)
    try:
        compiler.lower(tiny.text.encode(), "executable-configurations")
    except CompileError as error:
        raise UsageError(
            f"{spec}: not a usable tuning spec: {str(error).splitlines()[0]}"
        ) from None
