"""Chooses the generated inputs of a comparison, so that a pass says something."""

import math
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from conform._triage.compare.sides import Side
from conform.formats import Array, is_float
from conform.oracle import decode, encode

# The operators of ONNX and MLIR that take an index from a tensor.
_INDEXING = re.compile(rb"gather|scatter|embedding|onehot|index_?(cast|select|put)|index\.", re.I)
_LOOKUP = re.compile(rb"(?im)^.*(?:gather|scatter|embedding|index_?select|tensor\.extract\b).*$")
_STATIC_SHAPE = re.compile(rb"tensor<\[?((?:\d+[x,\]])+)")
# Past this, a range is one of values and not of a table's rows.
_MAX_ROWS = 1 << 24

# Floats for programs that give NaN or Inf on normal values: the domains of log, asin and acosh.
FLOAT_DRAWS = {
    "from 0 to 1": lambda x: 1 / (1 + np.exp(x)),
    "above 1": lambda x: 1 + abs(x),
    "near 0": lambda x: x / 64,
}


@dataclass(frozen=True)
class Rows:
    """The values that an input of indices should take."""

    low: int
    high: int
    is_guess: bool = False

    def __len__(self) -> int:
        return self.high - self.low + 1


def may_index(*sides: Side) -> bool:
    """A compiled module does not show its operators."""
    sources = [side.path for side in sides if side.path.suffix.lower() != ".vmfb"]
    return not sources or any(_INDEXING.search(path.read_bytes()) for path in sources)


def index_rows(
    sides: Sequence[Side], inputs: Mapping[int, Array], int_range: tuple[int, int] | None
) -> dict[int, Rows]:
    """For each generated input of integers that may be an index, by number."""
    integers = {number: x for number, x in inputs.items() if x.dtype.kind in "iu" and x.size}
    if not (integers and may_index(*sides)):
        return {}
    if int_range:
        fits = int_range[1] - int_range[0] < _MAX_ROWS
        return dict.fromkeys(integers, Rows(*int_range)) if fits else {}
    rows, guess = {}, max(map(_guess_rows, sides))
    for number, array in integers.items():
        most = int(np.iinfo(array.dtype).max)
        if known := [side.table_rows[number] for side in sides if number in side.table_rows]:
            rows[number] = Rows(0, min(min(known) - 1, most))
        elif guess and array.itemsize >= 4:
            rows[number] = Rows(0, min(guess, _MAX_ROWS) - 1, is_guess=True)
    return rows


def covering(inputs: Sequence[Array], rows: Mapping[int, Rows], seed: int) -> Iterator[list[Array]]:
    """As many sets of inputs as it takes for every index to occur. The last row comes first."""
    orders = {}
    for number, own in rows.items():
        others = np.random.default_rng([seed, number]).permutation(len(own) - 1)
        orders[number] = own.low + np.append(len(own) - 1, others)
    calls = max((-(-len(own) // inputs[n].size) for n, own in rows.items()), default=1)
    for call in range(calls):
        drawn = list(inputs)
        for number, order in orders.items():
            old = inputs[number]
            places = (call * old.size + np.arange(old.size)) % len(order)
            drawn[number] = order[places].astype(old.dtype).reshape(old.shape)
        yield drawn


def tamer(inputs: Sequence[Array], free: Collection[int], draw: str) -> list[Array]:
    """The inputs, with those in `free` changed: floats by `FLOAT_DRAWS`, and integers to 0 or 1.

    A mask of attention, for one, is of integers and gives NaN for any other value.
    """
    changed = list(inputs)
    for number in free:
        x = inputs[number]
        if is_float(x.dtype):
            values = np.asarray(FLOAT_DRAWS[draw](decode(x)))
            changed[number] = encode(values, x.dtype, overflow="saturating")
        else:
            changed[number] = np.asarray(x % 4 != 0).astype(x.dtype)
    return changed


def _guess_rows(side: Side) -> int:
    """The first axis of the largest tensor that MLIR text looks values up in, or else 0."""
    if side.path.suffix.lower() in (".onnx", ".vmfb"):
        return 0
    lines = b" ".join(_LOOKUP.findall(side.path.read_bytes()))
    shapes = [[*map(int, re.findall(rb"\d+", text))] for text in _STATIC_SHAPE.findall(lines)]
    return max(shapes, key=math.prod, default=[0])[0]
