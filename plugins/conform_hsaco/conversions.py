"""Which of our own kernels is behind a program. kernels/conversions.mlir.j2 has their source."""

import struct

from conform import Program, Unsupported
from conform.formats import as_dtype, short_name
from conform_hsaco.binding import Binding
from conform_hsaco.compiler import BLOCK, built
from conform_hsaco.launch import Launch, Pointer
from conform_stacks.amd import fp8_types

# The chips that the kernels are for. The same opcodes mean other formats on another chip.
FP8_FORMATS = {
    chip: dict(zip(fp8_types(chip), ("fp8", "bf8"), strict=True))
    for chip in ("gfx942", "gfx950", "gfx1200", "gfx1201")
}
_WIDE = ("f32", "f16", "bf16")
_MAX_ELEMENTS = 1 << 28  # the kernels index all eight copies in 32 bits


def bind_conversion(chip: str, program: Program) -> Binding:
    kernel, copies = _kernel_for(chip, program)
    count = program.inputs[0].size
    if count > _MAX_ELEMENTS:
        raise Unsupported(f"the built-in kernels take at most {_MAX_ELEMENTS} elements")
    launch = Launch(
        kernel,
        grid=(-(-count // (4 * BLOCK)), copies, 1),
        block=(BLOCK, 1, 1),
        shared=0,
        args=struct.pack("<QQI", 0, 0, count),
        pointers=(Pointer(0, 0), Pointer(8, 1)),
    )
    return Binding(program, built("conversions", chip), launch, copies=copies)


def _kernel_for(chip: str, program: Program) -> tuple[str, int]:
    """The kernel's name, and how many copies of the output cover all its lanes."""
    if program.op not in ("cast", "roundtrip"):
        raise Unsupported(f"no built-in kernel for {program.op}: name one in a kernel map")
    if chip not in FP8_FORMATS:
        raise Unsupported(f"the built-in kernels are for {', '.join(FP8_FORMATS)}, not {chip}")
    narrow = FP8_FORMATS[chip]
    source, target = short_name(program.inputs[0].dtype), short_name(program.outputs[0].dtype)
    if program.op == "roundtrip":
        via = short_name(as_dtype(program.attrs["via"]))
        if source in _WIDE and via in narrow and target == source:
            return f"{source}_via_{narrow[via]}", 8
    elif source in narrow and target in _WIDE:
        return f"{narrow[source]}_to_{target}", 8
    elif source in _WIDE and target in narrow:
        if program.attrs["rounding"] != "nearest-even":
            raise Unsupported("the pack instructions round only to nearest even")
        return f"{source}_to_{narrow[target]}" + "_saturating" * bool(program.attrs["saturate"]), 4
    raise Unsupported(f"{chip} converts between {' or '.join(narrow)} and f32, f16 or bf16")
