"""A profile says what is legal and what is required. It is fixed before the run."""

from typing import Annotated, Literal, TypeAlias

import msgspec

from conform.oracle import Overflow, Rounding

Instruction: TypeAlias = Literal["conversion", "matrix"]
_Amount: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=1e300)]


class Profile(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A profile with its `extends` resolved. docs/profiles.md explains each field.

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
    # ULP limits by dtype name and op, and the published table that they come from.
    ulp: dict[str, dict[str, _Amount]] = {}
    ulp_source: str = ""
    # The least value of a numeric trait, by a glob of the trait's name.
    floors: dict[str, _Amount] = {}
    # Globs of the cases that must not be unsupported in a sign-off.
    required: tuple[str, ...] = ()
    # The kind of hardware instruction that cases must use, by a glob of their ids.
    instructions: dict[str, Instruction] = {}
