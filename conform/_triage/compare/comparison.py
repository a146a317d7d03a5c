"""Runs two programs on the same inputs, and judges the second against the first."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from conform._plan.closeness import Closeness
from conform._plan.inputs import sound_arithmetic
from conform._run.cases import judging
from conform._run.worker.client import StackError
from conform._triage.compare.draws import FLOAT_DRAWS, Rows, covering, may_index, tamer
from conform._triage.compare.sides import Side, shared_signature
from conform.backend import is_onnx
from conform.case import Case, Rule
from conform.determinism import results_digest
from conform.errors import Unsupported, UsageError
from conform.formats import Array
from conform.journal import Request, Result
from conform.oracle import decode
from conform.program import Program
from conform.verdict import Verdict

CASE_ID = "compare/b-against-a"

# Any axis has index 0, and nearly any has index 1.
_SAFE_ROWS = (Rows(0, 1), Rows(0, 0))
# No more calls are begun after this, to reach further rows of a table. The result says so.
_COVERING_SECONDS = 30


@dataclass(frozen=True)
class AgainstA(Rule):
    """It only names how the case is judged: A's outputs are the reference."""

    name = "against-a"


@dataclass
class Attempt:
    """Both sides on one set of inputs."""

    result: Result
    inputs: Sequence[Array] = ()
    outputs: dict[str, Sequence[Array]] = field(default_factory=dict)  # by side, as far as it got
    broken: Side | None = None  # the side that gave an error

    @staticmethod
    def refused(side: Side, program: Program, error: Unsupported | StackError) -> "Attempt":
        result = judging.refusal_result(Case(CASE_ID, program), error)
        result.diagnosis = f"{side}: {result.diagnosis}"
        return Attempt(result, broken=side if result.stage else None)

    def remark(self, words: str) -> "Attempt":
        self.result.diagnosis = "; ".join(filter(None, (self.result.diagnosis, words)))
        return self

    def save(self, folder: Path) -> None:
        for old in saved_tensors(folder):
            old.unlink()
        folder.mkdir(parents=True, exist_ok=True)
        for stem, arrays in ({"input": self.inputs} | self.outputs).items():
            for number, array in enumerate(arrays):
                array.tofile(folder / f"{stem}-{number}.bin")


def saved_tensors(folder: Path) -> list[Path]:
    """The files in the folder that a comparison would replace."""
    return [one for one in folder.glob("*.bin") if re.fullmatch(r"(input|a|b)-\d+", one.stem)]


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side
    closeness: Closeness
    request: Request
    free: list[int]  # the inputs whose values neither the user nor a table's size has set
    rows: Mapping[int, Rows]  # of the generated inputs that are indices
    suspects: list[int]  # the generated inputs that may be indices out of range

    def run(self, inputs: Sequence[Array]) -> Attempt:
        """The attempt to report: the first that fails, or else the first."""
        began = time.perf_counter()
        attempt = self._cover_rows(inputs, began + _COVERING_SECONDS)
        if attempt.result.stage:
            attempt = self._rule_out_indices(attempt)
        model = next((side for side in (self.a, self.b) if is_onnx(side.program)), None)
        if model and attempt.result.mismatches:
            from conform._triage.compare.legality import describe_legality  # it imports onnx

            profile = self.request.profile
            attempt.remark(describe_legality(model, attempt.inputs, attempt.outputs, profile))
        attempt.result.seconds = time.perf_counter() - began
        return attempt

    def _cover_rows(self, inputs: Sequence[Array], deadline: float) -> Attempt:
        first, calls = None, 0
        for drawn in covering(inputs, self.rows, self.request.seed):
            attempt, calls = self._try_until_finite(drawn), calls + 1
            if attempt.result.outcome != "pass":
                return attempt
            first = first or attempt
            if time.perf_counter() > deadline:
                break
        assert first
        for number, rows in self.rows.items():
            reached = min(calls * inputs[number].size, len(rows))
            share = "every value" if reached == len(rows) else f"only {reached:,} of the values"
            first.result.measures[f"input {number}"] = f"{share} from {rows.low} to {rows.high}"
            if reached < len(rows):
                first.result.measures["indices-cut-short"] = True
        for number in set(self.suspects) - self.rows.keys() if may_index(self.a, self.b) else ():
            words = "within one byte: if it is an index, give --int-range"
            first.result.measures[f"input {number}"] = words
        return first

    def _try_until_finite(self, inputs: Sequence[Array]) -> Attempt:
        """NaN agrees with NaN whatever the programs do, so other values are tried for those."""
        first = self._try(inputs)
        if first.result.outcome != "pass":
            return first
        untold = [~np.isfinite(decode(output)) for output in first.outputs["a"]]
        for draw in FLOAT_DRAWS if self.free else ():
            if not any(mask.any() for mask in untold):
                break
            other = self._try(tamer(inputs, self.free, draw))
            if other.result.outcome != "pass":
                return other.remark(f"with floats {draw} and integers 0 or 1, to avoid NaN and Inf")
            # The shape of an output may depend on the values.
            untold = [
                mask & ~np.isfinite(decode(x)) if mask.shape == x.shape else mask
                for mask, x in zip(untold, other.outputs["a"], strict=True)
            ]
        for number, mask in enumerate(untold):
            if mask.size and mask.all():
                why = f"output {number} is NaN or Inf on both sides for every input that was tried"
                refusal = Unsupported(f"{why}: give values that tell, with --input")
                first.result = judging.refusal_result(self._case(inputs), refusal)
                return first
        if count := sum(int(mask.sum()) for mask in untold):
            first.result.measures["never finite"] = count
        return first

    def _rule_out_indices(self, failed: Attempt) -> Attempt:
        """A failure with indices that may be out of range counts only if safe ones fail too."""
        result = failed.result
        by_index = result.stage in ("run", "crash") or (
            result.mismatches and may_index(self.a, self.b)
        )
        if not (self.suspects and by_index):
            return failed
        names = f"input {' and '.join(map(str, self.suspects))}"
        guesses = (f" (perhaps 0 {rows.high})" for rows in self.rows.values() if rows.is_guess)
        for rows in _SAFE_ROWS:
            safe_rows = dict.fromkeys(self.suspects, rows)
            safe = self._try(next(covering(failed.inputs, safe_rows, self.request.seed)))
            if safe.result.outcome == "pass":
                raise UsageError(
                    f"A and B agree with {names} from {rows.low} to {rows.high}, but not over the "
                    f"range that was generated ({result.diagnosis}). An index may have been out "
                    f"of range: give the valid range with --int-range LOW HIGH{next(guesses, '')}, "
                    "or the values with --input"
                )
            if safe.result.stage not in ("run", "crash"):
                break
        return safe.remark(f"with {names} from {rows.low} to {rows.high}, in case of an index")

    def _case(self, inputs: Sequence[Array]) -> Case:
        return Case(CASE_ID, self.b.program_for(inputs), rule=AgainstA())

    def _try(self, inputs: Sequence[Array]) -> Attempt:
        case = self._case(inputs)
        _, types = shared_signature(self.a, self.b)
        outputs: dict[str, Sequence[Array]] = {}
        for side in (self.a, self.b):
            try:
                own, evidence = side.run(inputs)
            except (Unsupported, StackError) as error:
                attempt = Attempt.refused(side, case.program, error)
                attempt.inputs, attempt.outputs = inputs, outputs
                return attempt
            outputs[side.name] = [x.view(one.dtype) for x, one in zip(own, types, strict=True)]
        verdict = judging.signed(self._judge(outputs["a"], outputs["b"]), outputs["b"])
        result = judging.verdict_result(case, verdict, evidence, self.request)
        result.overridden, result.digest = str(self.closeness), results_digest(outputs["b"])
        return Attempt(result, inputs, outputs)

    def _judge(self, a: Sequence[Array], b: Sequence[Array]) -> Verdict:
        shapes = [[list(output.shape) for output in side] for side in (a, b)]
        if shapes[0] != shapes[1]:
            count = max(sum(output.size for output in a), 1)
            diagnosis = f"the outputs' shapes differ: {shapes[0]} against {shapes[1]}"
            return Verdict(count, count, "different-shapes", diagnosis)
        with sound_arithmetic():
            return self.closeness.judge(a, b)
