"""The records of the products that name their accumulator."""

from conform._formulas import products
from conform.op import Attrs, Op
from conform.signature import Sizes
from conform_probes.ops.products.recipes import RECIPES, SCALED_RECIPES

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


OPS = [
    Op(
        "matmul",
        _matmul_signature,
        products.matmul,
        dtypes=_PRODUCT_DTYPES,
        examples=[{"batch": (), "K": 6, "N": 5}, {"transpose_b": True}],
        recipes=RECIPES,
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
        recipes=SCALED_RECIPES,
        native_only=True,
        description="The product times both scales",
    ),
    Op(
        "mx_matmul",
        "a: M K*32, b: K*32 N, scale_a: M K, scale_b: K N -> M N",
        products.mx_matmul,
        dtypes=["mx|float, =|float, e8m0, e8m0 -> float"],
        examples=[{"M": 16, "K": 1, "N": 16}],
        recipes=SCALED_RECIPES,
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
        recipes=RECIPES,
        native_only=True,
        description="With `nhwc`, x is NHWC and w is HWIO. `padding` is zeros on both sides",
    ),
]
