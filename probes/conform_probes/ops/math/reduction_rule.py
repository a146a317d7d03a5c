"""The rule for sum, max and softmax."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec import structs

from conform import Array, Profile, Program, Rule, TensorType, Trial, UsageError, Verdict
from conform.bounds import Bounds
from conform.diagnosis import diagnose
from conform.formats import format_of, is_float
from conform.judge import bounds_of, find_cause
from conform.oracle import decode
from conform_probes.ops.math.grading import is_subnormal, ulp_errors, ulp_measures
from conform_probes.ops.math.reduction_causes import reduction_causes, rows_program
from conform_probes.ops.math.softmax_bounds import softmax_bounds


@dataclass(frozen=True)
class ReductionRule(Rule):
    name = "reduction"
    ops = ("sum", "max", "softmax")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        program, (output,), rows = trial.program, trial.outputs, _rows(trial)
        fmt, axis = format_of(output.dtype), _axis(program)
        whole = output if program.op == "softmax" else np.expand_dims(output, axis)
        results = np.moveaxis(whole, axis, -1)
        got, as_output = decode(results), partial(_as_output, program)
        bounds = _bound(rows, program, structs.replace(profile, flush_to_zero=False))
        wrong = ~bounds.admits(results)
        flushed = np.zeros_like(wrong)
        if wrong.any():
            flushing = _bound(rows, program, structs.replace(profile, flush_to_zero=True))
            flushed = wrong & flushing.admits(results)
            wrong &= ~(flushed & profile.flush_to_zero)

        verdict = diagnose(
            as_output(wrong),
            as_output(bounds.exact),
            output,
            inputs=trial.inputs if program.op == "softmax" else (),
            flushed=as_output(flushed),
            sums=program.op == "sum",
        )
        errors = ulp_errors(bounds.exact, got, fmt) * (wrong | ~flushed)
        kinds = np.where(np.isfinite(bounds.exact), is_subnormal(bounds.exact, fmt), 2)
        verdict.measures = ulp_measures(
            as_output(errors).ravel(),
            as_output(kinds).ravel(),
            lambda at: str([int(index) for index in np.unravel_index(at, output.shape)]),
        )
        if flushed.any():
            verdict.traits[f"flush-to-zero/{fmt.short}"] = True
        if verdict.mismatches:
            verdict.diagnosis += _detail(decode(rows), bounds, got, wrong)
            causes = reduction_causes(trial, profile, lambda x: self.bounds(x, profile)[0])
            if named := next(causes, None):
                verdict.name_cause(*named)
            elif program.op == "softmax":
                calls = TensorType.like(trial.inputs[0])
                graph = Program.of("softmax", [calls], output.dtype, axis=axis).reference_graph
                find_cause(verdict, graph, trial.inputs, trial.outputs, profile)
        return verdict

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        program = trial.program
        bounds = _bound(_rows(trial), program, profile)
        return (bounds.map(partial(_as_output, program)),)


def _bound(rows: Array, program: Program, profile: Profile) -> Bounds:
    """The legal results of each row, along a last axis."""
    fmt = format_of(program.outputs[0].dtype)
    if program.op == "softmax":
        return softmax_bounds(decode(rows), fmt, profile)
    if program.op == "max" and profile.flush_to_zero:
        # A flushed maximum is zero. An interval would also admit the subnormals in between.
        return _bound(rows, program, structs.replace(profile, flush_to_zero=False)).or_flushed(fmt)
    flat = rows_program(program, rows)
    (bounds,) = bounds_of(flat.reference_graph, [rows.reshape(flat.inputs[0].shape)], profile)
    return bounds.map(lambda x: x.reshape(*rows.shape[:-1], 1))


def _axis(program: Program) -> int:
    """The reduced axis, counted from the end, since a batched case has one more in front."""
    rank = len(program.inputs[0].shape)
    return int(program.attrs["axis"] % rank - rank)


def _rows(trial: Trial) -> Array:
    """The input, with the reduced axis last."""
    program, (x,) = trial.program, trial.inputs
    if not (is_float(x.dtype) and is_float(program.outputs[0].dtype)):
        raise UsageError(f"{program}: only reductions of floats can be judged")
    return np.ascontiguousarray(np.moveaxis(x, _axis(program), -1))


def _as_output(program: Program, rows: Array) -> Array:
    return np.moveaxis(rows, -1, _axis(program)) if program.op == "softmax" else rows[..., 0]


def _detail(rows: Array, bounds: Bounds, got: Array, wrong: Array) -> str:
    """How many rows are wrong, what they share, and the first one's bounds."""
    bad = np.asarray(wrong.any(-1))
    length, first = rows.shape[-1], np.unravel_index(np.argmax(wrong), wrong.shape)
    text = f"; {np.count_nonzero(bad):,} of {bad.size:,} rows of length {length:,} are wrong"
    for test, words in _ROW_FEATURES:
        having = np.asarray(test(rows))
        if having[bad].all() and not having.all():
            text += f", and every one {words}"
            break
    low, high = bounds.low[first], bounds.high[first]
    legal = f"{low:.9g} to {high:.9g}" if low < high else f"only {low:.9g}"
    return f"{text}; the first gave {got[first]:.9g}, where {legal} is legal"


_ROW_FEATURES = (
    (lambda rows: np.isnan(rows).any(-1), "holds a NaN"),
    (lambda rows: np.isneginf(rows).all(-1), "is all -Inf"),
    (lambda rows: np.isinf(rows).any(-1), "holds an infinity"),
    (lambda rows: (rows < 0).all(-1), "is all negative"),
)
