"""The rule for sum, max and softmax."""

from dataclasses import dataclass

import numpy as np

from conform import Array, Profile, Rule, Trial, UsageError, Verdict
from conform.diagnosis import diagnose
from conform.formats import format_of, is_float
from conform.oracle import decode
from conform_probes.math.bounds import INTERVALS, Interval
from conform_probes.math.grading import is_subnormal, ulp_errors, ulp_measures


@dataclass(frozen=True)
class ReductionRule(Rule):
    name = "reduction"
    ops = tuple(INTERVALS)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        program, (x,), (output,) = trial.program, trial.inputs, trial.outputs
        if not (is_float(x.dtype) and is_float(output.dtype)):
            raise UsageError(f"{program}: only reductions of floats can be judged")
        fmt, rank = format_of(output.dtype), len(program.inputs[0].shape)
        axis = program.attrs["axis"] % rank - rank  # from the end: a batched case has one more

        def as_rows(array: Array) -> Array:
            whole = array if program.op == "softmax" else np.expand_dims(array, axis)
            return np.moveaxis(whole, axis, -1)

        def as_output(array: Array) -> Array:
            return np.moveaxis(array, -1, axis).reshape(output.shape)

        rows, got = decode(np.ascontiguousarray(np.moveaxis(x, axis, -1))), as_rows(decode(output))
        interval = INTERVALS[program.op](rows, program, profile, False)
        wrong = ~interval.holds(got)
        flushed = np.zeros_like(wrong)
        if wrong.any():
            flushed = wrong & INTERVALS[program.op](rows, program, profile, True).holds(got)
            wrong &= ~(flushed & profile.flush_to_zero)

        verdict = diagnose(
            as_output(wrong),
            as_output(interval.exact),
            output,
            inputs=trial.inputs if program.op == "softmax" else (),
            flushed=as_output(flushed),
            sums=program.op == "sum",
        )
        errors = ulp_errors(interval.exact, got, fmt) * (wrong | ~flushed)
        kinds = np.where(np.isfinite(interval.exact), is_subnormal(interval.exact, fmt), 2)
        verdict.measures = ulp_measures(
            as_output(errors).ravel(),
            as_output(kinds).ravel(),
            lambda at: str([int(index) for index in np.unravel_index(at, output.shape)]),
        )
        if flushed.any():
            verdict.traits[f"flush-to-zero/{fmt.short}"] = True
        if verdict.mismatches:
            verdict.diagnosis += _detail(rows, interval, got, wrong)
        return verdict


def _detail(rows: Array, interval: Interval, got: Array, wrong: Array) -> str:
    """How many rows are wrong, what they share, and the first one's interval."""
    bad = np.asarray(wrong.any(-1))
    length, first = rows.shape[-1], np.unravel_index(np.argmax(wrong), wrong.shape)
    text = f"; {np.count_nonzero(bad):,} of {bad.size:,} rows of length {length:,} are wrong"
    for test, words in _ROW_FEATURES:
        having = np.asarray(test(rows))
        if having[bad].all() and not having.all():
            text += f", and every one {words}"
            break
    low, high = interval.low[first], interval.high[first]
    legal = f"{low:.9g} to {high:.9g}" if low < high else f"only {low:.9g}"
    return f"{text}; the first gave {got[first]:.9g}, where {legal} is legal"


_ROW_FEATURES = (
    (lambda rows: np.isnan(rows).any(-1), "holds a NaN"),
    (lambda rows: np.isneginf(rows).all(-1), "is all -Inf"),
    (lambda rows: np.isinf(rows).any(-1), "holds an infinity"),
    (lambda rows: (rows < 0).all(-1), "is all negative"),
)
