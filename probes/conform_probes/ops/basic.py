"""The ops that have hand-derived rules and so no reference, and the two that hold a program."""

from typing import Annotated, Literal

import msgspec

from conform._formulas import products, reductions
from conform._formulas.attention import attention
from conform.formats import DTypeName
from conform.op import Attribute, Attrs, Op
from conform.program import BINARY_OPS, UNARY_OPS
from conform.signature import Sizes

_Natural = Annotated[int, msgspec.Meta(ge=0)]
_PACKED = {"format": Attribute(DTypeName, "float4_e2m1fn")}
_PRODUCT_DTYPES = ("float, =|float -> float", "int, =|int -> int")


def _matmul_signature(attrs: Attrs) -> str:
    a, b = "K M" if attrs["transpose_a"] else "M K", "N K" if attrs["transpose_b"] else "K N"
    return f"a: ... {a}, b: ... {b} -> ... M N"


def _conv_signature(attrs: Attrs) -> str:
    if attrs["layout"] == "nchw":
        return "x: N groups*C H W, w: groups*O C KH KW -> N groups*O rows columns"
    return "x: N H W groups*C, w: KH KW C groups*O -> N rows columns groups*O"


def _conv_plane(sizes: Sizes, attrs: Attrs) -> dict[str, int]:
    rows, columns = (
        (sizes[side] + 2 * padding - dilation * (sizes[f"K{side}"] - 1) - 1) // stride + 1
        for side, stride, padding, dilation in zip(
            "HW", attrs["stride"], attrs["padding"], attrs["dilation"], strict=True
        )
    )
    if min(rows, columns) < 0:
        raise ValueError("the window is larger than the image")
    return {"rows": rows, "columns": columns}


_CASTS = [
    Op(
        "cast",
        "x: ... -> ...",
        dtypes=["float -> f16|float"],
        examples=[
            {"batch": (4, 6), "dtypes": pair}
            for narrow in ("f16", "e4m3fn", "e4m3fnuz")
            for pair in (("f32", narrow), (narrow, "f32"))
        ],
        attributes={
            "rounding": Attribute(
                Literal["nearest-even", "toward-zero", "up", "down"], "nearest-even"
            ),
            "saturate": Attribute(bool | None, None),
        },
        description="From float to float. With `saturate` None, it is the stack's plain cast",
    ),
    Op(
        "roundtrip",
        "x: ... -> ...",
        dtypes=["float -> =|float"],
        attributes={"via": Attribute(DTypeName, "float16")},
        description="The plain cast to the float dtype `via` and back, inside one program",
    ),
    Op(
        "convert",
        "x: ... -> ...",
        dtypes=["float -> i8|int", "int -> float|int"],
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
            "codes": Attribute(tuple[_Natural, ...], ()),
        },
        description="The plain cast of a compile-time constant: `codes` of the dtype `source`",
    ),
    Op(
        "pack",
        "x: ... N*2 -> ... N",
        dtypes=["float -> u8"],
        attributes=_PACKED,
        description="The plain cast to the 4-bit `format`. Element 0 is the low nibble",
    ),
    Op(
        "unpack",
        "x: ... N -> ... N*2",
        dtypes=["u8 -> float"],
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

_CONTRACTIONS = [
    Op(
        "matmul",
        _matmul_signature,
        products.matmul,
        dtypes=_PRODUCT_DTYPES,
        examples=[{"batch": (), "K": 6, "N": 5}, {"transpose_b": True}],
        native_only=True,
        description="A transposed input arrives with its last two axes swapped",
    ),
    Op(
        "scaled_matmul",
        "a: M K, b: K N, scale_a: ~M N, scale_b: ~M N -> M N",
        products.scaled_matmul,
        dtypes=[
            "fp8|float, =|float, float, =2|float -> float",
            "int, =|int, float, =2|float -> float",
        ],
        examples=[{"M": 16, "K": 32, "N": 16}],
        native_only=True,
        description="The product times both scales",
    ),
    Op(
        "mx_matmul",
        "a: M K*32, b: K*32 N, scale_a: M K, scale_b: K N -> M N",
        products.mx_matmul,
        dtypes=["mx|float, =|float, e8m0, e8m0 -> float"],
        examples=[{"M": 16, "K": 1, "N": 16}],
        native_only=True,
        description="The product of the dequantised operands",
    ),
    Op(
        "conv2d",
        _conv_signature,
        products.conv2d,
        dtypes=_PRODUCT_DTYPES,
        examples=[{"N": 1, "C": 2, "H": 5, "O": 3, "KH": 2, "KW": 2}],
        derive=_conv_plane,
        native_only=True,
        description="With `nhwc`, x is NHWC and w is HWIO. `padding` is zeros on both sides",
    ),
    Op(
        "attention",
        "q: B H*R L D, k: B H S D, v: B H S E, mask?: B H*R L S -> B H*R L E",
        attention,
        dtypes=["float, =|float, =1|float, bool -> =|float"],
        examples=[{"B": 1, "H": 2, "R": 1, "L": 3, "S": 5, "D": 16, "E": 16, "scale": 0.25}],
        native_only=True,
        description="The mask keeps where it is True. With `causal`, query i sees keys 0 to i",
    ),
]

_MATH = [
    *(Op(name, "a: ..., b: ... -> ...", examples=[{"batch": (4, 6)}]) for name in BINARY_OPS),
    *(Op(name, "x: ... -> ...", examples=[{"batch": (4, 6)}]) for name in UNARY_OPS),
    Op("sum", "x: ... K -> ...", reductions.total, native_only=True),
    Op("max", "x: ... K -> ...", reductions.maximum, native_only=True),
    Op("softmax", "x: ... K -> ... K", reductions.softmax, native_only=True),
]

# Their tensors are those of the program that they hold, so they have no signature.
_HOLDERS = [
    Op(
        "file",
        "",
        examples=(),
        attributes={"path": Attribute(str, ""), "function": Attribute(str, "main")},
        description="A function in a file of the stack's own format, for `conform compare`",
    ),
    Op(
        "graph",
        "",
        examples=(),
        attributes={"graph": Attribute(str, "")},
        description="A graph of primitives, as JSON. `Program.of_graph` makes one",
    ),
]

OPS = [*_CASTS, *_CONTRACTIONS, *_MATH, *_HOLDERS]
