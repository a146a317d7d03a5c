"""Scans that are no primitives, and triangular solves."""

from typing import Any

import numpy as np

from conform._formulas import scans
from conform._formulas.common import Tensor
from conform._formulas.solves import solve_triangular
from conform._frontends.torch.rules import rule


@rule("cummax")
def cummax(self: Tensor, dim: int) -> Any:
    return scans.running_maximum(np.atleast_1d(self), dim)


@rule("cummin")
def cummin(self: Tensor, dim: int) -> Any:
    values, indices = cummax(-self, dim)
    return -values, indices


@rule("logcumsumexp _logcumsumexp", defines_nan=False)
def logcumsumexp(self: Tensor, dim: int) -> Tensor:
    return scans.logcumsumexp(np.atleast_1d(self), dim)


@rule("linalg_solve_triangular", defines_nan=False)
def linalg_solve_triangular(
    self: Tensor, B: Tensor, upper: bool, left: bool, unitriangular: bool
) -> Tensor:
    return solve_triangular(self, B, lower=not upper, left=left, unit_diagonal=unitriangular)


@rule("triangular_solve", defines_nan=False)
def triangular_solve(
    self: Tensor, A: Tensor, upper: bool, transpose: bool, unitriangular: bool
) -> Any:
    a, lower = (A.mT, upper) if transpose else (A, not upper)
    return solve_triangular(a, self, lower=lower, unit_diagonal=unitriangular), None
