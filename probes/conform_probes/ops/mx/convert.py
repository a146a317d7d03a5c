"""Conversions from and to integers."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conform import (
    Array,
    Case,
    DType,
    Example,
    Profile,
    Program,
    Rule,
    TensorType,
    Trial,
    UsageError,
    Verdict,
)
from conform._data.layouts import sliced
from conform.diagnosis import axis_counts, axis_names, locate
from conform.formats import format_of, is_float, short_name
from conform.oracle import decode
from conform_probes.ops.casts.inputs import all_codes
from conform_probes.ops.mx.as_cast import judge_as_cast
from conform_probes.ops.mx.values import shuffled_to, with_neighbours

_LENGTH = (1 << 16) + 63
_SHORT = (512, 7)
# float64, through which this rule reads every input, holds the integers below it.
_EXACT = 2.0**53


def convert(source: DType, target: DType) -> Iterator[Case]:
    """Every input of 16 bits or fewer, or else the boundaries; none is out of range."""
    integers = [dtype for dtype in (source, target) if not is_float(dtype)]
    if not integers or any(dtype.kind not in "iu" for dtype in integers):
        raise UsageError("convert is from or to an integer")

    def case(name: str, shape: tuple[int, ...], step: int = 1) -> Case:
        def inputs(rng: np.random.Generator) -> list[Array]:
            x = shuffled_to(int(np.prod(shape)), _values(source, target, rng), rng).reshape(shape)
            return [sliced(x, step) if step > 1 else x]

        program = Program.of("convert", [TensorType(source, shape[-1:])], target)
        path = f"convert/{short_name(source)}-to-{short_name(target)}/{name}"
        return Case(path, program, inputs, batched=len(shape) > 1)

    yield case("body", (_LENGTH,))
    yield case("short", _SHORT)
    yield case("sliced", (4093,), step=2)


def _values(source: DType, target: DType, rng: np.random.Generator) -> Array:
    long = any(dtype.itemsize == 8 and not is_float(dtype) for dtype in (source, target))
    bits = 50 if long else 32
    powers = 2.0 ** np.arange(bits + 1)
    if not is_float(source):
        # Around each power of two lie the first ties of every format, and the integer limits.
        ties = (powers[:, None, None] + powers[:, None] * [-1, 0, 1, 3]).ravel()
        magnitudes = np.append(np.arange(1 << 12), ties[:, None] + [-1, 0, 1])
        low, high = max(np.iinfo(source).min, -(2**52)), min(np.iinfo(source).max, 2**52)
        values = np.append(magnitudes, -magnitudes).clip(low, high).astype(source)
        values = np.unique(np.append(values, rng.integers(low, high, 4096, source)))
    elif source.itemsize <= 2:
        values = all_codes(source)
    else:
        small = 2.0 ** np.arange(-150, 0)
        spread = np.exp2(rng.uniform(0, bits, 512))
        parts = [np.arange(0, 257, 0.25), powers, powers - 1, powers + 1, small, spread]
        values = with_neighbours(np.concatenate(parts), format_of(source)).ravel()
    return values if is_float(target) else values[_in_range(decode(values), target)]


def _in_range(values: Array, target: DType) -> Array:
    limits, whole = np.iinfo(target), np.trunc(values)
    return np.asarray((whole >= limits.min) & (whole <= limits.max) & (np.abs(whole) < _EXACT))


@dataclass(frozen=True)
class ConvertRule(Rule):
    name = "convert"
    ops = ("convert",)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (x,), (got,) = trial.inputs, trial.outputs
        values = decode(x)
        if not is_float(got.dtype):
            verdict = _judge_integers(values, got, x.dtype)
        elif (np.abs(values) < _EXACT).all():
            verdict = judge_as_cast(values, got, profile)
        else:
            raise UsageError(f"{trial.program}: integers from 2^53 up cannot be judged")
        if verdict.mismatches:
            verdict.examples = Example.first(verdict.wrong[0], [x], verdict.expected[0], got)
        return verdict


def _judge_integers(values: Array, got: Array, source: DType) -> Verdict:
    judged = _in_range(values, got.dtype)
    expected = np.where(judged, np.where(judged, values, 0).astype(got.dtype), got)
    wrong = got != expected
    verdict = Verdict(int(np.count_nonzero(judged)), int(np.count_nonzero(wrong)))
    if not verdict.mismatches:
        return verdict
    x, limits = values[wrong], np.iinfo(got.dtype)
    models = {
        "rounded-not-truncated": ("are rounded to nearest", np.abs(got[wrong] - x) <= 0.5),
        "floored-not-truncated": ("are rounded down", got[wrong] == np.floor(x)),
        "wrong-signedness": (
            "take signed for unsigned, or the reverse",
            (np.abs(got[wrong] - x) == 2.0 ** (8 * source.itemsize))
            | ((x > limits.max // 2) & (got[wrong] == limits.max // 2)),
        ),
    }
    fitting = [(cause, words) for cause, (words, fits) in models.items() if fits.all()]
    verdict.cause, words = fitting[0] if fitting else ("unknown", "match no known fault")
    verdict.diagnosis = (
        f"the wrong results {words}; their inputs are {x.min():.9g} to {x.max():.9g}; "
        f"{locate(axis_counts(wrong), axis_names(wrong.ndim))}"
    )
    verdict.wrong, verdict.expected = (wrong,), (expected,)
    return verdict
