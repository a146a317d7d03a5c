"""The rules of JAX's primitives, in a module for each family."""

from conform._frontends.jax.primitives import (
    control,
    elementwise,
    indexing,
    movement,
    products,
    reductions,
)
from conform._frontends.jax.rules import RULES

__all__ = ["RULES", "control", "elementwise", "indexing", "movement", "products", "reductions"]
