"""What the rule of a primitive knows of its node, and the checks that all arithmetic shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from conform._bounds.value import Value
from conform.formats import Array, Format, as_array
from conform.graph import Node
from conform.profile import Profile

# The rule of each primitive: from a Step, its operands' values and its attributes, to a Value.
RULES: dict[str, Callable[..., Value]] = {}
# From a mask on each operand, to the elements of the result that they reach.
Reach: TypeAlias = Callable[[Sequence[Array]], Any]
_MAX_EXACT_INTEGER = 2**53 - 1


def rule_of(*primitives: str) -> Callable[[Callable[..., Value]], Callable[..., Value]]:
    def register(rule: Callable[..., Value]) -> Callable[..., Value]:
        RULES.update(dict.fromkeys(primitives, rule))
        return rule

    return register


def same_place(masks: Sequence[Array]) -> Any:
    return reduce(np.logical_or, masks)


class Origin(NamedTuple):
    """The narrow format in which a tensor was stored, before it was widened and perhaps scaled."""

    format: Format
    scaled: bool = False


@dataclass(frozen=True)
class Step:
    node: Node
    profile: Profile
    # The least precision of the result, and of each operand. None for integers and bool.
    format: Format | None
    operand_formats: tuple[Format | None, ...]
    operand_nodes: tuple[Node, ...]
    origins: tuple[Origin | None, ...]
    # The least precision of a running sum.
    accumulator: Format

    def read(self, value: Value) -> Value:
        """An operand of arithmetic, which may take a stored subnormal for zero."""
        fmt = self.operand_formats[-1]
        if value.rounding is not None and not value.cast:
            return value
        if fmt is None or fmt.bits < 8 or not self.profile.flush_to_zero:
            return value.maybe_rounded
        return value.maybe_rounded.with_underflow(fmt, flush=True, ulps=0)

    def computed(
        self, result: Value, *operands: Value, reach: Reach = same_place, ulps: Any = 0.5
    ) -> Value:
        """The result of arithmetic, with its last rounding pending, and its range checked."""
        fmt = self.format
        if fmt is None:
            return self.integers(result, *operands, reach=reach)
        ends = (result.high, -result.low.min(initial=0)) if result.size is None else (result.size,)
        limit = fmt.max_value / (1 + np.minimum(_largest(result.growth), 1))
        if not all(x.finite for x in operands) or not all(_largest(x) <= limit for x in ends):
            peak = result.magnitude if result.size is None else result.size
            infinite = reach([np.isinf(x.low) for x in operands]) & (result.low == result.high)
            overflows = ~(peak <= limit) & ~(infinite & np.isinf(result.low))
            result = with_specials(result, operands, reach, overflows)
        result = result.with_underflow(fmt, self.profile.flush_to_zero, float(_largest(ulps)))
        return result.replace(rounding=fmt, cast=False)

    def integers(self, result: Value, *operands: Value, reach: Reach = same_place) -> Value:
        """An integer that overflows, or that comes from NaN, may be anything."""
        dtype = self.node.type.dtype
        least, most = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
        fits = (result.low >= max(least, -_MAX_EXACT_INTEGER)) & (
            result.high <= min(most, _MAX_EXACT_INTEGER)
        )
        if not all(x.finite for x in operands):
            fits &= ~reach([x.is_unknown for x in operands])
        return whole_numbers(result.low, result.high).unknown_where(~fits)


def _largest(x: Any) -> Any:
    """At least 0, and NaN if any is."""
    return max(x, 0) if isinstance(x, float | int) else x.max(initial=0)


def whole_numbers(low: Any, high: Any) -> Value:
    low, high = as_array(low, np.float64), as_array(high, np.float64)
    if low is high or np.array_equal(low, high, equal_nan=True):
        return Value(low, low, quantum=1.0)
    return Value(low, high)


def with_specials(
    result: Value, operands: Sequence[Value], reach: Reach = same_place, overflows: Any = False
) -> Value:
    """A NaN that is given must come through. One that a step makes may be anything."""
    if overflows is False and all(x.finite for x in operands):
        return result
    given, made = reach([x.is_nan for x in operands]), result.is_nan | np.isnan(result.high)
    unknown = reach([x.is_unknown for x in operands]) | overflows | given | made
    result = result.unknown_where(unknown & ~(given & result.is_nan))
    return replace(result, finite=bool(np.isfinite(result.magnitude).all()))
