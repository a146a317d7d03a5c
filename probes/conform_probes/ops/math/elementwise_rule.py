"""The rule for unary and binary ops: a ULP limit from the profile."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np
from msgspec.structs import replace

from conform import Array, Example, Profile, Program, Rule, Trial, Verdict
from conform.bounds import Bounds
from conform.charts import UlpByExponent
from conform.diagnosis import Symptoms, axis_counts, vector_part
from conform.formats import codes_of, folded_codes
from conform.oracle import decode, encode
from conform.program import BINARY_OPS, UNARY_OPS
from conform.screen import Screen
from conform.sweep import Runs
from conform.verdict import MAX_EXAMPLES, decimal_text, digest, hex_text
from conform_probes.ops.math.blocks import Account, account_for
from conform_probes.ops.math.grading import Grades, UlpCheck, ulp_measures
from conform_probes.ops.math.reference import CORRECTLY_ROUNDED
from conform_probes.ops.math.screening import screened_account


@dataclass(frozen=True)
class UlpRule(Rule):
    name = "ulp"
    ops = BINARY_OPS + UNARY_OPS

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        check, (output,) = UlpCheck.of(trial.program, profile), trial.outputs
        grades = check.grade(trial.inputs, output)
        verdict = _verdict(check, grades, trial.inputs, output, grades.symptoms, output.size)
        if verdict.mismatches:
            if output.ndim and (part := vector_part(axis_counts(verdict.wrong[0])[-1])):
                verdict.diagnosis += f"; the errors lie in {part[1]}"
            verdict.signature = _signature([*trial.inputs, output], verdict.wrong[0])
            if len(trial.inputs) == 1:
                verdict.ranges = _spans(trial.inputs[0].ravel(), grades.wrong)
        return verdict

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        check, operands = (
            UlpCheck.of(trial.program, profile),
            [decode(x).ravel() for x in trial.inputs],
        )
        ways = check.flushed_bounds(operands) if profile.flush_to_zero else [check.bounds(operands)]
        return (reduce(Bounds.union, ways).map(lambda x: x.reshape(trial.inputs[0].shape)),)

    def judge_block(
        self, program: Program, start: int, outputs: Array, profile: Profile
    ) -> Account:
        return account_for(UlpCheck.of(program, profile), start, outputs)

    def judge_screened(
        self,
        program: Program,
        starts: range,
        screen: Screen,
        run_block: Callable[[int], Array],
        rng: np.random.Generator,
        profile: Profile,
    ) -> Account:
        return screened_account(UlpCheck.of(program, profile), starts, screen, run_block, rng)

    def judge_sweep(
        self, program: Program, tables: Sequence[Runs], blocks: Sequence[Account], profile: Profile
    ) -> Verdict:
        check, whole = UlpCheck.of(program, profile), Account.join(blocks)
        x, output = whole.inputs, whole.outputs
        grades = check.grade([x], output)
        verdict = _verdict(check, grades, [x], output, whole.symptoms, whole.size)
        if verdict.mismatches:
            verdict.ranges = _spans(x, grades.wrong)
            verdict.signature = hashlib.sha256(whole.digest.encode()).hexdigest()[:16]
            verdict.examples = [replace(example, index="") for example in verdict.examples]
            verdict.wrong = verdict.expected = ()
        return verdict


def _verdict(
    check: UlpCheck,
    grades: Grades,
    inputs: Sequence[Array],
    output: Array,
    symptoms: Symptoms,
    checked: int,
) -> Verdict:
    def operands_at(at: int) -> str:
        elements = [array.flat[at : at + 1] for array in inputs]
        return ", ".join(f"{hex_text(x)} ({decimal_text(x)})" for x in elements)

    verdict = Verdict(checked, symptoms.total)
    verdict.measures = {"ulp-limit": check.limit}
    verdict.measures |= ulp_measures(grades.errors, grades.kinds, operands_at)
    verdict.charts = [_chart(check, decode(inputs[0]).ravel(), grades.errors)]
    if grades.flushed.any():
        verdict.traits[f"flush-to-zero/{check.target.short}"] = True
    if not verdict.mismatches:
        return verdict
    wrong = grades.wrong.reshape(output.shape)
    expected = encode(grades.exact, output.dtype).reshape(output.shape)
    verdict.cause, verdict.diagnosis = symptoms.cause, str(symptoms)
    verdict.harm, worst = symptoms.harm(checked), grades.worst()
    verdict.diagnosis += f"; the worst is at {operands_at(worst[0])}"
    if symptoms.cause == "inaccurate":
        limit = "correct rounding" if check.limit == CORRECTLY_ROUNDED else f"{check.limit:g} ULP"
        verdict.diagnosis += f": {grades.errors[worst[0]]:.4g} ULP, where the limit is {limit}"
    shown = list(dict.fromkeys([*worst, *np.flatnonzero(wrong)[:MAX_EXAMPLES]]))[:MAX_EXAMPLES]
    verdict.examples = [
        Example.at(np.unravel_index(at, wrong.shape), inputs, expected, output) for at in shown
    ]
    verdict.wrong, verdict.expected = (wrong,), (expected,)
    return verdict


def _signature(arrays: Sequence[Array], wrong: Array) -> str:
    """Of the distinct wrong results and not their places, which vary with the vector width."""
    columns = np.array([folded_codes(array[wrong]) for array in arrays])
    columns = columns[:, np.lexsort(columns)]
    return digest(columns[:, np.append(True, np.diff(columns).any(axis=0))])


def _chart(check: UlpCheck, x: Array, errors: Array) -> UlpByExponent:
    shown = np.isfinite(x) & (x != 0)
    lowest = check.source.emin - check.source.mantissa_bits
    worst = np.full(check.source.emax - lowest + 1, -1.0)
    np.maximum.at(worst, np.frexp(x[shown])[1] - 1 - lowest, errors[shown])
    return UlpByExponent(
        check.limit,
        {
            exponent: float(f"{error:.3g}") if error < np.inf else None
            for exponent, error in enumerate(worst.tolist(), lowest)
            if error >= 0
        },
    )


def _spans(x: Array, wrong: Array) -> list[str]:
    """From the first wrong input to the last, for each run of binades that hold one."""
    codes = np.unique(codes_of(x[wrong]))
    values = decode(codes.view(x.dtype))
    binades = np.frexp(values)[1] + 4096 * np.signbit(values) + 1024 * ~np.isfinite(values)
    runs = np.split(codes.view(x.dtype), np.flatnonzero(np.abs(np.diff(binades)) > 1) + 1)
    return [
        f"{hex_text(run[:1])}..{hex_text(run[-1:])} "
        f"({decimal_text(run[:1])} to {decimal_text(run[-1:])})"
        for run in runs[:MAX_EXAMPLES]
    ]
