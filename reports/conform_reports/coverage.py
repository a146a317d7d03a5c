"""The table of ops by dtype: what a run tested, and how each part went."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from conform import UsageError
from conform.formats import as_dtype, format_of, is_float, short_name
from conform.journal import Outcome, Result


class State(NamedTuple):
    """One way that a case can count in the table."""

    words: str
    mark: str
    style: Outcome  # the CSS class


# A cell takes the colour of its first state in this order.
STATES: dict[Outcome, State] = {
    "fail": State("failed", "✗", "fail"),
    "error": State("in error", "E", "error"),
    "xpass": State("passed unexpectedly", "!", "xpass"),
    "xfail": State("failed as expected", "△", "xfail"),
    "pass": State("passed", "✓", "pass"),
    "unsupported": State("unsupported", "○", "unsupported"),
}


class Feature(NamedTuple):
    op: str  # with a conversion's direction, as in `cast to`
    dtype: str  # a short name


@dataclass(frozen=True)
class Coverage:
    states: list[State]  # those that occur, gravest first
    ops: list[str]
    dtypes: list[str]
    counts: dict[Feature, Counter[State]]

    def cell(self, op: str, dtype: str) -> list[tuple[State, int]]:
        counts = self.counts.get(Feature(op, dtype), Counter())
        return [(state, counts[state]) for state in self.states if counts[state]]


def coverage(
    results: Iterable[Result], state_of: Callable[[Result], State] = lambda one: STATES[one.outcome]
) -> Coverage:
    counts: dict[Feature, Counter[State]] = {}
    for result in results:
        counts.setdefault(feature(result.program), Counter())[state_of(result)] += 1
    seen = {state for cell in counts.values() for state in cell}
    dtypes = {one.dtype for one in counts}
    return Coverage(
        sorted(seen, key=lambda state: ([*STATES].index(state.style), state)),
        sorted({one.op for one in counts}),
        sorted(dtypes, key=lambda name: (not _is_float(name), -_bits(name), name)),
        counts,
    )


def feature(program: dict[str, Any]) -> Feature:
    """The op and its least usual dtype. An op of several operands is filed under one of theirs."""
    inputs, outputs = program["inputs"], program["outputs"]
    read, written = ([short(one["dtype"]) for one in side] for side in (inputs, outputs))
    if len(read) == len(written) == 1 and read != written and _same_shape(*inputs, *outputs):
        dtype = "f64" if "f64" in read + written else narrowest(read + written)
        return Feature(f"{program['op']} {'from' if dtype in read else 'to'}", dtype)
    names = read if len(read) > 1 else dtypes_of(program)
    data = [name for name in names if not _is_index(name)] or names
    return Feature(program["op"], "f64" if "f64" in data else narrowest(data))


def narrowest(dtypes: Iterable[str]) -> str:
    return min(dtypes, key=_bits, default="")


def features(results: Iterable[Result]) -> list[str]:
    """Such as `cast to e4m3fn` and `matmul bf16`, each once."""
    return list(dict.fromkeys(" ".join(feature(result.program)) for result in results))


def dtypes_of(program: dict[str, Any]) -> list[str]:
    """Those of the tensors, and those that attributes name, such as a round trip's middle one."""
    names = [one["dtype"] for one in (*program["inputs"], *program["outputs"])]
    names += [one for one in program["attrs"].values() if isinstance(one, str) and _bits(one)]
    return list(map(short, names))


@cache
def short(name: str) -> str:
    """A dtype's short name. Other text stays as it is."""
    return short_name(as_dtype(name)) if _bits(name) else name


@cache
def _bits(name: str) -> int:
    """A dtype's width, and 0 for other text."""
    with suppress(UsageError):
        dtype = as_dtype(name)
        return format_of(dtype).bits if is_float(dtype) else 8 * dtype.itemsize
    return 0


def _same_shape(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return bool(one["shape"] == other["shape"])


def _is_float(name: str) -> bool:
    return bool(_bits(name)) and is_float(as_dtype(name))


def _is_index(name: str) -> bool:
    """Masks and wide integers accompany the data, so they do not name a column."""
    return name == "bool" or (not _is_float(name) and _bits(name) >= 32)
