"""Products of operands in block formats, and the grouped product of a mixture of experts."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conform import Op
from conform._data.blocks import BLOCK_FORMATS
from conform._formulas.common import Tensor
from conform._formulas.quantized import (
    block_scaled_matmul,
    grouped_matmul,
    quantized_operands,
    scale_dtypes,
)
from conform.op import Attrs
from conform_probes.ops.common import not_empty
from conform_probes.ops.products.quantized_inputs import (
    GROUP_SETS,
    SCALE_SETS,
    valid_groups,
    valid_scales,
)
from conform_probes.ops.quantized.blocks import scale_operands


def _signature(attrs: Attrs, grouped: bool) -> str:
    operands = ["a: M K", "b: G N K", "ends: G"] if grouped else ["a: M K", "b: N K"]
    for at, fmt, _ in quantized_operands(attrs):
        operands += scale_operands(fmt, f"{'ab'[at]}_", "G" * (grouped and at), "MN"[at])
    return f"{', '.join(operands)} -> M N"


def _dtypes(attrs: Attrs, grouped: bool) -> list[str]:
    words, output = ["arithmetic", "="] + ["i32|i64"] * grouped, "=|f32"
    for at, fmt, _ in quantized_operands(attrs):
        same = at and BLOCK_FORMATS.get(attrs["a_format"], fmt).elements == fmt.elements
        words[at] = "=|" * (same and attrs["a_format"] != "none") + "|".join(fmt.elements)
        words += scale_dtypes(fmt)
    if attrs["a_format"] != "none":
        output = "arithmetic"
        words[1] = "arithmetic" if attrs["b_format"] == "none" else words[1]
    return [f"{', '.join(words)} -> {output}"]


def _exponents_only(reference: Callable[..., Any]) -> Callable[..., Any]:
    def model(a: Tensor, b: Tensor, *others: Tensor, **attrs: Any) -> Any:
        cut = [
            (x.view(np.int32) & 0x7F800000).view(np.float32) if x.dtype == np.float32 else x
            for x in others
        ]
        return reference(a, b, *cut, **attrs)

    return model


_PAIRS = [
    {"a_format": a, "b_format": b}
    for a, b in (
        *[(name, name) for name in ("tensor", "row", "mx", "nvfp4")],
        ("none", "int4-g32"),
        ("none", "row"),
    )
]

OPS = [
    Op(
        "block_scaled_matmul",
        partial(_signature, grouped=False),
        block_scaled_matmul,
        dtypes=partial(_dtypes, grouped=False),
        examples=[{"M": 16, "N": 16, "K": 256}, *_PAIRS],
        prepare=valid_scales,
        recipes=SCALE_SETS,
        wrong_models={"scale-mantissa-lost": _exponents_only(block_scaled_matmul)},
        description="`a @ b.T` of the dequantised operands. An operand whose format is `none` is "
        "not quantised",
    ),
    Op(
        "grouped_matmul",
        partial(_signature, grouped=True),
        grouped_matmul,
        dtypes=partial(_dtypes, grouped=True),
        examples=[
            {"G": 8, "M": 20, "N": 16, "K": 32},
            {"a_format": "1x128", "b_format": "128x128", "K": 256},
            *_PAIRS,
        ],
        derive=not_empty("G"),
        prepare=valid_groups,
        recipes=GROUP_SETS,
        wrong_models={"scale-mantissa-lost": _exponents_only(grouped_matmul)},
        description="As `block_scaled_matmul`, with `b[g]` for the rows from `ends[g - 1]` up to "
        "`ends[g]`. Rows in no group give zeros",
    ),
]
