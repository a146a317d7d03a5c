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
SOME_SHAPES = State("passed, but not every shape ran", "◐", "unsupported")


class Feature(NamedTuple):
    op: str  # with a conversion's direction, as in `cast to`
    dtype: str  # a short name

    @property
    def tag(self) -> str:
        """The word by which the page's search finds the cases of this cell."""
        return f"cell:{self.op.replace(' ', '-')}:{self.dtype}"


@dataclass(frozen=True)
class Coverage:
    states: list[State]  # those that occur, gravest first
    ops: list[str]
    dtypes: list[str]
    counts: dict[Feature, Counter[State]]

    def cell(self, op: str, dtype: str) -> list[tuple[State, int]]:
        counts = self.counts.get(Feature(op, dtype), Counter())
        return [(state, counts[state]) for state in self.states if counts[state]]


def state_of(result: Result) -> State:
    return (
        SOME_SHAPES if result.outcome == "pass" and result.shapes_missed else STATES[result.outcome]
    )


def coverage(results: Iterable[Result], state_of: Callable[[Result], State] = state_of) -> Coverage:
    counts: dict[Feature, Counter[State]] = {}
    for result in results:
        for feature in features_of(result.program):
            counts.setdefault(feature, Counter())[state_of(result)] += 1
    seen = {state for cell in counts.values() for state in cell}
    dtypes = {one.dtype for one in counts}
    return Coverage(
        sorted(seen, key=lambda state: ([*STATES].index(state.style), state)),
        sorted({one.op for one in counts}),
        sorted(dtypes, key=lambda name: (not _is_float(name), -_bits(name), name)),
        counts,
    )


def features_of(program: dict[str, Any]) -> list[Feature]:
    """The cells that a case counts in.

    A conversion counts under each of its dtypes. Any other op counts under its operands' narrowest
    dtypes, since scales and indices are wider than the data, or under f64.
    """
    op, inputs, outputs = program["op"], program["inputs"], program["outputs"]
    read, written = ([short(one["dtype"]) for one in side] for side in (inputs, outputs))
    source, via = (short(str(program["attrs"].get(name, ""))) for name in ("source", "via"))
    if len(read) == 1 and _bits(via):
        return [Feature(f"{op} from", read[0]), Feature(f"{op} via", via)]
    converts = len(read) == len(written) == 1 and read != written and _same_shape(*inputs, *outputs)
    if converts or (_bits(source) and len(written) == 1):
        return [
            Feature(f"{op} from", read[0] if converts else source),
            Feature(f"{op} to", written[0]),
        ]
    names = read if len(read) > 1 else dtypes_of(program)
    data = [name for name in names if not _is_index(name)] or names or ["none"]
    bits = _bits("f64" if "f64" in data else narrowest(data))
    return [Feature(op, name) for name in dict.fromkeys(data) if _bits(name) == bits]


def narrowest(dtypes: Iterable[str]) -> str:
    return min(dtypes, key=_bits)


def features(results: Iterable[Result]) -> list[str]:
    """Such as `cast to e4m3fn` and `matmul bf16`, each once."""
    return list(dict.fromkeys(" ".join(x) for one in results for x in features_of(one.program)))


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
