"""The `args` of a kernel map's entry, checked against the parameters that the kernel declares."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from conform import DType
from conform.errors import unknown_name
from conform.formats import as_dtype
from conform.oracle import encode
from conform_hsaco.code_object import Parameter
from conform_hsaco.expressions import Expression
from conform_hsaco.launch import POINTER_SIZE, Pointer

# An argument, or the fields of a struct. None is the null pointer.
Written: TypeAlias = str | list[str | None] | None

_SCALARS = ("i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f16", "bf16", "f32", "f64")


@dataclass(frozen=True)
class _Field:
    """A scalar, a tensor's alloc, a scratch buffer of `value` bytes, or else a null pointer."""

    dtype: DType | None = None
    value: Expression | None = None
    alloc: int | None = None

    @property
    def size(self) -> int:
        return POINTER_SIZE if self.dtype is None else self.dtype.itemsize


class Arguments:
    def __init__(self, inputs: int, outputs: int, names: Collection[str]) -> None:
        self._allocs = {"input": range(inputs), "output": range(inputs, inputs + outputs)}
        self._names = names
        self._fields: dict[int, _Field] = {}  # by offset
        self._size = 0

    def add(self, written: Written, parameter: Parameter) -> None:
        """Take the argument for one parameter, or raise ValueError."""
        is_struct = isinstance(written, list)
        fields = [
            self._field(text) for text in (written if isinstance(written, list) else [written])
        ]
        size = 0
        for field in fields:
            size += -size % field.size
            self._fields[parameter.offset + size] = field
            size += field.size
        size += -size % max((field.size for field in fields), default=1)
        given = Parameter(parameter.offset, size, not is_struct and fields[0].dtype is None)
        if given != parameter:
            raise ValueError(f"{written or 'null'!r} is {given}, but the kernel takes {parameter}")
        self._size = max(self._size, parameter.end)

    def check_outputs(self) -> None:
        passed = {field.alloc for field in self._fields.values()}
        for n, alloc in enumerate(self._allocs["output"]):
            if alloc not in passed:
                raise ValueError(f"`output {n}` is not among the arguments")

    def packed(self, values: Mapping[str, Any]) -> tuple[bytes, Sequence[Pointer], Sequence[int]]:
        """The argument block, its pointers and the sizes of the scratch buffers."""
        args, pointers = bytearray(self._size), []
        scratch: list[int] = []
        for offset, field in self._fields.items():
            if field.alloc is not None:
                pointers.append(Pointer(offset, field.alloc))
            elif field.value and field.dtype is not None:
                args[offset : offset + field.size] = _scalar(field.dtype, field.value, values)
            elif field.value:
                pointers.append(Pointer(offset, self._allocs["output"].stop + len(scratch)))
                scratch.append(field.value.whole(values))
                if scratch[-1] < 0:
                    raise ValueError(f"{field.value.text!r} is {scratch[-1]} bytes of scratch")
        return bytes(args), pointers, scratch

    def _field(self, text: str | None) -> _Field:
        if text is None:
            return _Field()
        kind, _, rest = " ".join(text.split()).partition(" ")
        if kind in self._allocs:
            allocs = self._allocs[kind]
            if not rest.isdecimal() or int(rest) >= len(allocs):
                raise ValueError(f"no {text!r}: the entry has {len(allocs)}, counted from 0")
            return _Field(alloc=allocs[int(rest)])
        if kind not in ("scratch", *_SCALARS):
            raise ValueError(str(unknown_name("kind", kind, (*self._allocs, "scratch", *_SCALARS))))
        return _Field(None if kind == "scratch" else as_dtype(kind), Expression(rest, self._names))


def _scalar(dtype: DType, expression: Expression, values: Mapping[str, Any]) -> bytes:
    if dtype.kind not in "iu":
        return encode(np.array([float(expression.value(values))]), dtype).tobytes()
    value = expression.whole(values)
    try:
        return value.to_bytes(dtype.itemsize, "little", signed=dtype.kind == "i")
    except OverflowError:
        raise ValueError(f"{expression.text!r} is {value}, which does not fit {dtype}") from None
