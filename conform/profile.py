"""A profile says what is legal and what is required. It is fixed before the run."""

import math
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import msgspec
import numpy as np

from conform.errors import UsageError
from conform.formats import Array, DType
from conform.oracle import Overflow, Rounding

Instruction: TypeAlias = Literal["conversion", "matrix"]
_Amount: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e300)]


class Approximation(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The error that a fast function of x may have on top of its ULP limit."""

    ulp: _Amount = 0
    ulp_growth: _Amount = 0  # more ULPs, for each unit of |x|
    absolute: _Amount = 0
    within: tuple[float, float] | None = None  # the only x for which any of it holds


class ErrorLimit(NamedTuple):
    """A result may be off by `ulps` ULPs plus `absolute`. Each is a number, or an array like x."""

    ulps: Any
    absolute: Any = 0.0


class Profile(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A profile with its `extends` resolved. docs/rules.md explains each field.

    Stored profiles lack any field that was added later, so its default is edition 1's behaviour.
    """

    name: str
    edition: Annotated[int, msgspec.Meta(ge=1)] = 1
    description: str = ""
    # The FP8 overflow policies that the plain cast, and `saturate=True`, may follow.
    plain_overflow: tuple[Overflow, ...]
    saturating_overflow: tuple[Overflow, ...]
    e8m0_rounding: tuple[Rounding, ...]
    # Whether arithmetic may flush subnormals. A cast never may.
    flush_to_zero: bool
    # The fraction bits that an FP8 matrix product must keep, if its accumulator has as many.
    fp8_accumulator_bits: Annotated[int, msgspec.Meta(ge=0, le=52)]
    # Whether a matrix product of 16-bit floats must be exact where no order of summation rounds.
    exact_matrix_sums: bool = True
    # ULP limits by dtype name and op, and the published table that they come from.
    ulp: dict[str, dict[str, _Amount]] = {}
    ulp_source: str = ""
    # Functions that may be less accurate than that, by dtype name and op.
    approximate: dict[str, dict[str, Approximation]] = {}
    # The usual ways of computing that are legal though narrower than a reference, by name.
    allowances: tuple[str, ...] = ()
    # Whether sampled rounding judges the results of which worst-case bounds say nothing.
    sampled_rounding: bool = False
    # Whether a function outside its domain, such as the root of -1, must give NaN in a graph.
    domain_nans: bool = False
    # Whether the scales of `mx_quantize` must follow one rule throughout a case.
    one_mx_scale_rule: bool = False
    # The values that a trait may have, by a glob of its name.
    traits: dict[str, Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]] = {}
    # The least value of a numeric trait, by a glob of the trait's name.
    floors: dict[str, _Amount] = {}
    # Globs of the cases that must not be unsupported in a sign-off.
    required: tuple[str, ...] = ()
    # The kind of hardware instruction that cases must use, by a glob of their ids.
    instructions: dict[str, Instruction] = {}

    def demanded_values(self, trait: str, value: object) -> tuple[str, ...]:
        """Return what `traits` demands in place of this value; nothing if the value will do."""
        demands = (values for glob, values in self.traits.items() if fnmatchcase(trait, glob))
        return next((values for values in demands if value not in values), ())

    def choose_trait(self, trait: str, fitting: Sequence[str]) -> dict[str, str]:
        """Return the trait, given the values that fit some results.

        If several fit there is none, unless `traits` refuses them all.
        """
        is_open = len(fitting) > 1 and not all(self.demanded_values(trait, x) for x in fitting)
        return {} if is_open else {trait: fitting[0]}

    def error_limit(self, op: str, dtype: DType, x: Array | None = None) -> ErrorLimit:
        """How far `op` of the float64 values `x` may be off. With no `x`, the ordinary limit."""
        ulps = self.ulp.get(dtype.name, {}).get(op)
        if ulps is None and op == "sigmoid":
            # 1 / (1 + exp(-x)). An ULP of the denominator is worth up to two of the quotient.
            exp = self.error_limit("exp", dtype, None if x is None else -x).ulps
            add, divide = (self.error_limit(step, dtype).ulps for step in ("add", "divide"))
            ulps = 2 * (exp + add) + divide
        if ulps is None:
            raise UsageError(f"the profile {self.name!r} has no ULP limit for {op} in {dtype.name}")
        fast = self.approximate.get(dtype.name, {}).get(op)
        if fast is None or x is None:
            return ErrorLimit(ulps)
        low, high = fast.within or (-math.inf, math.inf)
        applies = np.isfinite(x) & (low <= x) & (x <= high)
        # Past 1024, exp has overflowed or vanished in every format.
        more = fast.ulp + fast.ulp_growth * np.fmin(np.abs(x), 1024)
        return ErrorLimit(ulps + applies * more, applies * fast.absolute)
