"""A kernel map puts a vendor's kernels behind programs. docs/amd.md defines the file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

import msgspec

from conform import DType, Program, TensorType, Unsupported, UsageError
from conform._data.files import Document, read_text
from conform.errors import unknown_name
from conform.formats import as_dtype
from conform.op import RECORDS
from conform_hsaco.arguments import Arguments, Written
from conform_hsaco.binding import Binding
from conform_hsaco.code_object import CodeObject, built_for, read_module
from conform_hsaco.expressions import Expression
from conform_hsaco.launch import Dim3, Launch, check_geometry

_Sizes = str | Annotated[list[str], msgspec.Meta(min_length=1, max_length=3)]
_DTYPE_ATTRS = ("accumulator", "via", "source", "format")
_CHOICES = {"rounding": ("nearest-even", "toward-zero", "up", "down"), "layout": ("nchw", "nhwc")}


class _Tensor(msgspec.Struct, forbid_unknown_fields=True):
    dtype: DType
    shape: list[str] | None = None


class _Record(msgspec.Struct, forbid_unknown_fields=True):
    op: str
    inputs: list[_Tensor]
    outputs: Annotated[list[_Tensor], msgspec.Meta(min_length=1)]
    module: str
    kernel: str
    grid: _Sizes
    block: _Sizes
    args: list[Written]
    attrs: dict[str, Any] = {}
    when: str = "1"
    shared: str = "0"


class _File(msgspec.Struct, forbid_unknown_fields=True):
    schema: Literal["1"]
    kernels: Annotated[list[_Record], msgspec.Meta(min_length=1)]


class KernelMap:
    """All that does not depend on a program is checked here, before anything is launched."""

    def __init__(self, path: Path, target: str) -> None:
        document = Document(read_text(path), str(path))

        @cache
        def module(name: str) -> CodeObject:
            file = path.parent / PureWindowsPath(name).as_posix()
            return built_for(target, read_module(file), file)

        records = document.convert(_File).kernels
        self._entries = [_Entry(record, document, n, module) for n, record in enumerate(records)]

    def entry_for(self, program: Program) -> "_Entry":
        for entry in self._entries:
            if entry.values(program) is not None:
                return entry
        raise Unsupported("no entry of the kernel map matches")


class _Entry:
    def __init__(
        self, record: _Record, document: Document, index: int, module: Callable[[str], CodeObject]
    ) -> None:
        self._record, self._document, self._path = record, document, ("kernels", index)
        with self._at("op"):
            if record.op not in RECORDS:
                raise unknown_name("op", record.op, RECORDS)
        self._attrs = self._read_attrs()
        names = {"size", *_numbers(RECORDS[record.op].defaults)}
        names |= self._dimensions("inputs", names) | self._dimensions("outputs", names)
        with self._at("module"):
            self._module = module(record.module)
        with self._at("kernel"):
            self._kernel = self._module.kernel(record.kernel)
        self._expressions = {}
        for key in ("when", "grid", "block", "shared"):
            written = getattr(record, key)
            with self._at(key):
                texts = [written] if isinstance(written, str) else written
                self._expressions[key] = [Expression(text, names) for text in texts]
        self._arguments = self._read_arguments(names)

    def values(self, program: Program) -> dict[str, Any] | None:
        """What the names in the expressions stand for, or None if the program does not match."""
        record = self._record
        if program.op != record.op or any(program.attrs[k] != v for k, v in self._attrs.items()):
            return None
        values = {"size": program.outputs[0].size, **_numbers(program.attrs)}
        sides = ((record.inputs, program.inputs), (record.outputs, program.outputs))
        if not all(_match(patterns, tensors, values) for patterns, tensors in sides):
            return None
        with self._at("when"):
            return values if self._expressions["when"][0].value(values) else None

    def bind(self, program: Program) -> Binding:
        if (values := self.values(program)) is None:
            raise Unsupported(f"the entry for {self._kernel.name} does not take {program}")
        grid, block, (shared, _, _) = (self._sizes(k, values) for k in ("grid", "block", "shared"))
        with self._at("block"):
            self._kernel.check_block(block)
        with self._at("grid"):
            check_geometry(grid, block, shared)
        with self._at("args"):
            args, pointers, scratch = self._arguments.packed(values)
        launch = Launch(self._kernel.name, grid, block, shared, args, tuple(pointers))
        return Binding(program, self._module, launch, tuple(scratch))

    @contextmanager
    def _at(self, *path: str | int) -> Iterator[None]:
        """Report a fault at the line of this key."""
        try:
            yield
        except (ValueError, UsageError) as error:
            raise self._document.error(str(error), *self._path, *path) from None

    def _sizes(self, key: str, values: dict[str, Any]) -> Dim3:
        with self._at(key):
            x, y, z, *_ = (*(size.whole(values) for size in self._expressions[key]), 1, 1)
        return x, y, z

    def _read_attrs(self) -> dict[str, Any]:
        """The attributes that a program must have. One that is left out has its default."""
        defaults = RECORDS[self._record.op].defaults
        attrs = dict(defaults)
        for name, written in self._record.attrs.items():
            with self._at("attrs", name):
                if name not in defaults:
                    raise unknown_name("attribute", name, defaults)
                if written == "any":
                    del attrs[name]
                else:
                    attrs[name] = _attribute(name, written, defaults[name])
        return attrs

    def _dimensions(self, side: str, taken: set[str]) -> set[str]:
        names = set()
        for n, tensor in enumerate(getattr(self._record, side)):
            for size in tensor.shape or ():
                with self._at(side, n, "shape"):
                    if size in taken or not (size.isdecimal() or size.isidentifier()):
                        raise ValueError(f"a dimension is a number or a new name, not {size!r}")
                names |= {size} if size.isidentifier() else set()
        return names

    def _read_arguments(self, names: set[str]) -> Arguments:
        record, parameters = self._record, self._kernel.parameters
        arguments = Arguments(len(record.inputs), len(record.outputs), names)
        with self._at("args"):
            if len(record.args) != len(parameters):
                declared = f"{len(parameters)} arguments ({', '.join(map(str, parameters))})"
                raise ValueError(f"{record.kernel} takes {declared}, not {len(record.args)}")
        for n, (written, parameter) in enumerate(zip(record.args, parameters, strict=True)):
            with self._at("args", n):
                arguments.add(written, parameter)
        with self._at("args"):
            arguments.check_outputs()
        return arguments


def _attribute(name: str, written: Any, default: Any) -> Any:
    if name in _DTYPE_ATTRS:
        return as_dtype(str(written)).name
    if name in _CHOICES and written not in _CHOICES[name]:
        raise unknown_name(name, str(written), _CHOICES[name])
    kinds: dict[type, Any] = {type(None): bool | None, tuple: tuple[int, ...]}
    return msgspec.convert(written, kinds.get(type(default), type(default)), strict=False)


def _numbers(attrs: dict[str, Any]) -> dict[str, Any]:
    """The attributes that expressions can use. A pair `stride` is `stride_h` and `stride_w`."""
    numbers = {name: value for name, value in attrs.items() if isinstance(value, int | float)}
    for name in attrs.keys() & {"stride", "padding", "dilation"}:
        numbers[f"{name}_h"], numbers[f"{name}_w"] = attrs[name]
    return numbers


def _match(patterns: list[_Tensor], tensors: Sequence[TensorType], values: dict[str, Any]) -> bool:
    """Whether the tensors fit. A named dimension takes its size where it first appears."""
    if [pattern.dtype for pattern in patterns] != [tensor.dtype for tensor in tensors]:
        return False
    for pattern, tensor in zip(patterns, tensors, strict=True):
        if pattern.shape is None:
            continue
        if len(pattern.shape) != len(tensor.shape):
            return False
        for written, size in zip(pattern.shape, tensor.shape, strict=True):
            if (int(written) if written.isdecimal() else values.setdefault(written, size)) != size:
                return False
    return True
