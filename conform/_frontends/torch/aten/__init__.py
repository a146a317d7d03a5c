"""The rules of ATen's ops, in a module for each family."""

from conform._frontends.torch.aten import (
    activations,
    attention,
    elementwise,
    indexing,
    losses,
    movement,
    norms,
    optimizers,
    products,
    recurrences,
    reductions,
    windows,
)
from conform._frontends.torch.rules import RULES

__all__ = [
    "RULES",
    "activations",
    "attention",
    "elementwise",
    "indexing",
    "losses",
    "movement",
    "norms",
    "optimizers",
    "products",
    "recurrences",
    "reductions",
    "windows",
]
