"""A backend whose stack is Python's `struct` module, which converts between IEEE formats."""

import math
import platform
import struct
from dataclasses import dataclass

import numpy as np

from conform import Array, Backend, Kernel, Program, Unsupported, UsageError, option

_LETTERS = {"float16": "e", "float32": "f", "float64": "d"}


@dataclass(frozen=True)
class Options:
    order: str = option("little", "the byte order to convert in: little or big")


class Struct(Backend):
    """Casts by Python's struct module."""

    name = "struct"
    options: Options = Options()

    def open(self) -> None:
        if self.options.order not in ("little", "big"):
            raise UsageError(f"order is little or big, not {self.options.order!r}")

    def environment(self) -> dict[str, str]:
        return {"version": platform.python_version(), "chip": platform.machine()}

    def compile(self, program: Program) -> Kernel:
        if program.op != "cast" or program.attrs != {"rounding": "nearest-even", "saturate": None}:
            raise Unsupported("struct has only the plain cast")
        source, target = program.inputs[0].dtype, program.outputs[0].dtype
        if not {source.name, target.name} <= _LETTERS.keys():
            raise Unsupported("struct has only f16, f32 and f64")
        order = "<" if self.options.order == "little" else ">"
        read, write = (order + _LETTERS[dtype.name] for dtype in (source, target))

        def convert(value: float) -> bytes:
            try:
                return struct.pack(write, value)
            except OverflowError:  # how struct says that the rounded value is infinite
                return struct.pack(write, math.copysign(math.inf, value))

        def kernel(x: Array) -> Array:
            values = struct.iter_unpack(read, x.astype(read).tobytes())
            packed = b"".join(convert(value) for (value,) in values)
            return np.frombuffer(packed, write).astype(target).reshape(x.shape)

        return kernel
