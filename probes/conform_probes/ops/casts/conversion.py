"""One fully specified way to cast, and the ways that a profile allows for a program."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from conform import Array, Profile, Program
from conform.formats import Format, codes_of, folded_codes, format_of
from conform.oracle import Overflow, Rounding, decode, encode
from conform.sweep import SWEEP_SIZE, Runs
from conform_probes.ops.casts.inputs import distinct, values_and_ties


@dataclass(frozen=True)
class Conversion:
    source: Format
    narrow: Format  # the format that is rounded to: the target, unless it is a round trip
    target: Format
    rounding: Rounding
    overflow: Overflow

    def apply(self, values: Array) -> Array:
        rounded = encode(values, self.narrow.dtype, self.rounding, self.overflow)
        return rounded if self.narrow is self.target else encode(decode(rounded), self.target.dtype)

    def is_specified(self, values: Array) -> Array:
        """No specification gives FP4 or FP6 a result for NaN, or E8M0 one for zero or less."""
        if self.narrow.nan_code is None:
            return np.asarray(~np.isnan(values))
        return np.ones(values.shape, bool) if self.narrow.signed else ~(values <= 0)


def legal_conversions(program: Program, profile: Profile) -> list[Conversion]:
    """A stack may follow any one of these, for a whole case."""
    attrs, target = program.attrs, format_of(program.outputs[0].dtype)
    source = format_of(attrs.get("source") or program.inputs[0].dtype)
    narrow = format_of(attrs.get("via", target.name))
    overflows: tuple[Overflow, ...] = ("non-saturating",)
    if attrs.get("saturate"):
        overflows = profile.saturating_overflow
    elif attrs.get("saturate") is None and narrow.bits == 8:
        overflows = profile.plain_overflow
    roundings: tuple[Rounding, ...] = (attrs.get("rounding", "nearest-even"),)
    if not narrow.signed and roundings == ("nearest-even",):
        roundings = profile.e8m0_rounding
    return [
        Conversion(source, narrow, target, one, other) for one in roundings for other in overflows
    ]


@lru_cache(16)
def breakpoints(narrow: Format) -> Array:
    """The float32 codes at which a cast to `narrow` may step, whatever its policies."""
    f32 = format_of("f32")
    steps = np.concatenate(
        [*values_and_ties(np.arange(narrow.max_code + 1), narrow, f32), [0, f32.max_code + 1]]
    )
    steps = np.concatenate([steps, steps + 1])
    return distinct(np.concatenate([steps, steps + f32.sign_bit]))


@lru_cache(64)
def right_table(conversion: Conversion) -> tuple[Runs, Array]:
    """The conversion's outputs on all float32 codes, and which of its runs are specified."""
    starts = breakpoints(conversion.narrow)
    values = decode(starts.astype(np.uint32).view(np.float32))
    outputs = folded_codes(conversion.apply(values)).view(conversion.target.dtype)
    return Runs(starts, outputs, SWEEP_SIZE), conversion.is_specified(values)


def is_right_table(table: Runs, conversion: Conversion) -> bool:
    """Whether the conversion specifies a result for every float32 code, and these are they."""
    right = _merged_table(conversion)
    return (
        right is not None
        and table.stop == right.stop
        and np.array_equal(table.starts, right.starts)
        and np.array_equal(codes_of(table.outputs), codes_of(right.outputs))
    )


@lru_cache(64)
def _merged_table(conversion: Conversion) -> Runs | None:
    table, specified = right_table(conversion)
    return Runs.join([table]) if specified.all() else None
