"""The records of the ops that are built on a cast."""

from conform._data.draw import random_bits
from conform._formulas.common import Natural
from conform.formats import DTypeName
from conform.op import Attribute, Op
from conform_probes.ops.common import INDEXING, ORDINARY, ORDINARY_POSITIVE

_PACKED = {"format": Attribute(DTypeName, "float4_e2m1fn")}

OPS = [
    Op(
        "convert",
        "x: ... -> ...",
        dtypes=["float -> i8|int", "int -> float|int"],
        recipes=ORDINARY_POSITIVE,
        description="Float to integer truncates; NaN and out-of-range inputs are not judged",
    ),
    Op(
        "constant_cast",
        "-> N",
        dtypes=["-> f16|float"],
        examples=[{"codes": (0x3F800000, 0x40000000)}],
        derive=lambda sizes, attrs: {"N": len(attrs["codes"])},
        attributes={
            "source": Attribute(DTypeName, "float32"),
            "codes": Attribute(tuple[Natural, ...], ()),
        },
        description="The plain cast of a compile-time constant: `codes` of the dtype `source`",
    ),
    Op(
        "pack",
        "x: ... N*2 -> ... N",
        dtypes=["float -> u8"],
        recipes=ORDINARY,
        attributes=_PACKED,
        description="The plain cast to the 4-bit `format`. Element 0 is the low nibble",
    ),
    Op(
        "unpack",
        "x: ... N -> ... N*2",
        dtypes=["u8 -> float"],
        recipes={INDEXING: lambda program, rng: [random_bits(program.inputs[0], rng)]},
        attributes=_PACKED,
        description="The reverse of `pack`",
    ),
    Op(
        "mx_quantize",
        "x: ... N*32 -> elements: ... N*32, scales: ... N",
        dtypes=["arithmetic -> mx, e8m0"],
        examples=[{"batch": (16,), "N": 1}],
        description="One E8M0 scale for each block of 32",
    ),
    Op(
        "mx_dequantize",
        "elements: ... N*32, scales: ... N -> ... N*32",
        dtypes=["mx, e8m0 -> arithmetic"],
        examples=[{"batch": (16,), "N": 1}],
        description="Each element times its block's scale",
    ),
]
