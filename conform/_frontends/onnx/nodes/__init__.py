"""The rules of ONNX's ops, in a module for each family."""

from conform._frontends.onnx.nodes import (
    control,
    elementwise,
    fused,
    indexing,
    movement,
    norms,
    products,
    quantized,
    recurrences,
    reductions,
    resizing,
    windows,
)
from conform._frontends.onnx.rules import RULES

__all__ = [
    "RULES",
    "control",
    "elementwise",
    "fused",
    "indexing",
    "movement",
    "norms",
    "products",
    "quantized",
    "recurrences",
    "reductions",
    "resizing",
    "windows",
]
