"""Hard inputs, made from tensor types alone. docs/ops.md says what each set is for.

Worst-case bounds grow with the length of a sum, so the power to catch a fault comes from these.
Cases depend on each set's exact draws: a set never changes.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from conform._data.draw import exact_integers, random_integers, random_values
from conform._data.tensor import TensorType
from conform.errors import unknown_name
from conform.formats import Array, Format, format_of, is_float
from conform.op import RECORDS
from conform.oracle import decode, ulp
from conform.program import Program


@dataclass(frozen=True)
class _Input:
    """One float input, as rows along its last axis."""

    rng: np.random.Generator
    fmt: Format
    rows: int
    length: int
    first: bool
    # The first input and those of its shape. The others, such as weights, mostly stay normal.
    main: bool

    @cached_property
    def normal(self) -> Array:
        return self.rng.standard_normal((self.rows, self.length), np.float32)

    def each_row(self, *choices: float) -> Array:
        """The choices in turn, as a column."""
        return np.tile(np.array(choices, np.float32), self.rows // len(choices) + 1)[
            : self.rows, None
        ]

    def scaled(self, *exponents: int) -> Array:
        """Each row by a power of two in turn, as far as the format's normal range allows."""
        least, most = min(self.fmt.emin + 2, 0), max(self.fmt.emax - 3, 0)
        scales = np.exp2(np.clip(self.each_row(*exponents), least, most))
        return np.asarray(self.normal * scales) if self.main else self.normal

    def moving_place(self) -> tuple[Array, Array]:
        """An index with one element of each row: the last, the first, then the others at random."""
        inner = self.rng.permutation(np.arange(1, self.length - 1))
        return np.arange(self.rows), np.resize(np.r_[self.length - 1, 0, inner], self.rows)


def _integers(x: _Input) -> Array:
    return x.rng.choice(np.array([-3, -2, -1, 1, 2, 3], np.float32), (x.rows, x.length))


def _few_terms(x: _Input) -> Array:
    """Ones, mostly positive. A row of the first input has as few as bfloat16, or float16, sums."""
    share = np.minimum(x.each_row(100, 700) / x.length, x.each_row(0.5, 0.9)) if x.first else 1
    return np.asarray(
        np.sign(x.normal + 1.2) * (x.rng.random(x.normal.shape, np.float32) < share) + 0
    )


def _offset(x: _Input, *offsets: float) -> Array:
    """Rows that vary little about a large value. Every other one is constant in most places."""
    if not x.main:
        return x.normal
    offset = np.clip(x.each_row(*offsets), -x.fmt.max_value / 3, x.fmt.max_value / 3)
    noise = x.normal * (np.abs(x.normal) > x.each_row(2, 0))
    return np.asarray(
        offset + noise * np.maximum(ulp(offset, x.fmt.name) / 2, 1).astype(np.float32)
    )


def _outlier(x: _Input) -> Array:
    if x.first:
        x.normal[x.moving_place()] = x.each_row(40, 40, -40)[:, 0]
    return x.normal


def _sparse(x: _Input) -> Array:
    values, place = np.zeros_like(x.normal), x.moving_place()
    values[place] = x.normal[place] + np.sign(x.normal[place])
    return values if x.first else x.normal


def _balanced(x: _Input) -> Array:
    """A few 16s at one end of a row and as many -16s at the other. Its moments are exact sums."""
    if not x.main:
        return x.normal
    places, count = np.arange(x.length), np.minimum(x.each_row(27, 24, 21), x.length // 2)
    return np.asarray(16 * ((places < count).astype(np.float32) - (places >= x.length - count)))


def _special(x: _Input) -> Array:
    """One special value a row. Only the first input gets NaN and Inf: a kernel may skip others."""
    if x.main:
        specials = np.nan, -np.inf, np.inf, -0.0, x.fmt.min_subnormal, 1, 1
        rows = np.arange(min(x.rows, 64))
        places = x.rng.integers(x.length // 4, max(3 * x.length // 4, 1), len(rows))
        x.normal[rows, places] = x.each_row(*specials[3 * (not x.first) :])[rows, 0]
    return x.normal


_SETS: dict[str, Callable[[_Input], Array]] = {
    "normal": lambda x: x.normal,
    "integers": _integers,
    "few-terms": _few_terms,
    "sparse": _sparse,
    "positive": lambda x: 0.05 + 0.9 * x.rng.random((x.rows, x.length), np.float32),
    "opposite": lambda x: (x.normal + 8) * (-1 if x.first else 1),
    "tiny": lambda x: x.scaled(-10, -7, -13, -20, -40),
    "large": lambda x: x.scaled(6),
    "huge": lambda x: x.scaled(10, 4, 14, 8, 30),
    "offset": lambda x: _offset(x, 1300),
    "offsets": lambda x: _offset(x, -1100, 5000, 300, -300, 20000, 90, 1100),
    "outlier": _outlier,
    "zero-rows": lambda x: x.normal * (x.each_row(0, 1, 1) if x.main else 1) + 0,
    "special": _special,
}
INPUT_SETS = tuple(_SETS)
# No case draws from these. They are for `assert_conforms`.
_SETS |= {"far-below": lambda x: _offset(x, -30000, -3e6), "balanced": _balanced}
KERNEL_SETS = tuple(_SETS)


def hard_inputs(name: str, tensors: Sequence[TensorType], rng: np.random.Generator) -> list[Array]:
    """Arrays of these types from one of `KERNEL_SETS`. Integers are small, and never negative."""
    if name not in _SETS:
        raise unknown_name("input set", name, _SETS)
    floats = [at for at, tensor in enumerate(tensors) if is_float(tensor.dtype)]
    arrays = []
    for at, tensor in enumerate(tensors):
        if tensor.dtype.kind == "b" or not tensor.size:
            arrays.append(random_values(tensor, rng))
        elif not is_float(tensor.dtype):
            arrays.append(random_integers(tensor, rng, 0, min(exact_integers(tensor.dtype)[1], 7)))
        else:
            fmt, rows = format_of(tensor.dtype), math.prod(tensor.shape[:-1])
            roles = at == floats[0], tensor.shape == tensors[floats[0]].shape
            values = _SETS[name](_Input(rng, fmt, rows, tensor.size // rows, *roles))
            arrays.append(_stored(values, fmt, rng).reshape(tensor.shape))
    return arrays


@np.errstate(all="ignore")
def _stored(values: Array, fmt: Format, rng: np.random.Generator) -> Array:
    """NumPy's own cast will do: an input is whatever it gives."""
    if fmt.bits == 64:
        wide = values.astype(np.float64)
        return np.where(wide == np.rint(wide), wide, wide * rng.uniform(1, 1 + 2**-24, wide.shape))
    if fmt.bits <= 8:
        values = np.clip(values, -fmt.max_value, fmt.max_value)
        values = values if fmt.nan_code else np.nan_to_num(values)
        values = values if fmt.signed else np.maximum(np.abs(values), 2.0**-20)
    return values.astype(fmt.dtype)


def input_sets_of(program: Program) -> tuple[str, ...]:
    """The names that `program_inputs` takes: the general sets, then the op's own."""
    return tuple(dict.fromkeys((*INPUT_SETS, *RECORDS[program.op].recipes)))


def program_inputs(program: Program, name: str, rng: np.random.Generator) -> Sequence[Array]:
    """Valid inputs for a program of any op."""
    record = RECORDS[program.op]
    if name in record.recipes:
        return record.recipes[name](program, rng)
    arrays = hard_inputs(name, program.inputs, rng)
    if program.is_backward and name == "special":
        arrays[-1:] = hard_inputs(name, program.inputs[-1:], rng)
        _keep_only_gradient_nan(arrays)
    return record.prepare(program, rng, arrays) if record.prepare else arrays


def _keep_only_gradient_nan(arrays: list[Array]) -> None:
    """A NaN in the gradient must come through, as loss scaling relies on it.

    What Inf gives, or NaN in a forward input, depends on the form of a derivative.
    """
    for x in arrays:
        if is_float(x.dtype):
            x[~np.isfinite(decode(x))] = np.nan if x is arrays[-1] else 0
