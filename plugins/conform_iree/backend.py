"""What the four IREE backends share. targets.py holds what differs."""

from __future__ import annotations

import dataclasses
import os
import shlex
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from conform import Array, Backend, Evidence, Kernel, Program, Unavailable, UsageError, option
from conform_iree.cache import Artefact
from conform_iree.compiler import INSTALL, Compiler
from conform_iree.evidence import evidence_of
from conform_iree.mlir import ELEMENTWISE, Source, source_of

if TYPE_CHECKING:
    from conform_iree.runtime import Device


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

    def take_device(self) -> Device:
        raise NotImplementedError

    def check_formats(self, program: Program) -> None:
        """Raise `Unsupported` for a format that the chip lacks."""

    def open(self) -> None:
        try:
            import iree.runtime  # noqa: F401
        except ImportError:
            raise Unavailable(f"the IREE runtime is not installed: {INSTALL}") from None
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
        return Compiler(flags, self.listing)

    def environment(self) -> dict[str, str]:
        version, _, revision = self.compiler.release.partition(" @ ")
        return {"version": version, "revision": revision, "flags": shlex.join(self.compiler.flags)}

    def compile(self, program: Program) -> Kernel:
        source = self.source(program)
        call = self.device.load(self.artefact(program, source.text.encode()).module)
        return self.device.kernel(call, source.shapes, program.outputs)

    def build(self, program: Program, sweep: bool) -> None:
        self.artefact(program, self.source(program).text.encode())

    def evidence(self, program: Program) -> Evidence:
        return self._evidence.get(program, Evidence())

    def source(self, program: Program) -> Source:
        self.check_formats(program)
        return source_of(program, program.op in self.dynamic_ops and not self.options.static_shapes)

    def artefact(self, program: Program, source: bytes) -> Artefact:
        artefact = self.compiler.compile(source)
        self._evidence[program] = evidence_of(program, artefact)
        return artefact
