"""Triangular systems of equations."""

import numpy as np

from conform._formulas.common import Tensor, wide


def solve_triangular(
    a: Tensor, b: Tensor, *, lower: bool, left: bool = True, unit_diagonal: bool = False
) -> Tensor:
    """Return x with a @ x = b, or with x @ a = b unless `left`, by substitution.

    Only one triangle of `a` is read, and with `unit_diagonal` not the diagonal.
    """
    a, b = wide(a), wide(b)
    if not left:
        return solve_triangular(a.mT, b.mT, lower=not lower, unit_diagonal=unit_diagonal).mT
    if not lower:
        a, b = np.flip(a, (-2, -1)), np.flip(b, -2)
        return np.flip(solve_triangular(a, b, lower=True, unit_diagonal=unit_diagonal), -2)
    b = np.broadcast_to(b, np.broadcast_shapes(a.shape[:-2], b.shape[:-2]) + b.shape[-2:])
    solved = b[..., :0, :]
    for at in range(a.shape[-1]):
        coefficients, row = a[..., at : at + 1, :], b[..., at : at + 1, :]
        row = row - coefficients[..., :at] @ solved if at else row
        row = row if unit_diagonal else row / coefficients[..., at : at + 1]
        solved = np.concatenate([solved, row], -2) if at else row
    return solved
