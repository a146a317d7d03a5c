"""Runs two program files on the same inputs, and judges the second against the first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conform._compare.closeness import Closeness
from conform._run import judging
from conform._run.worker import StackError, Worker
from conform.case import Case, Rule
from conform.errors import Unsupported, UsageError
from conform.formats import Array
from conform.journal import Request, Result
from conform.program import Program, TensorType
from conform.verdict import Verdict

CASE_ID = "compare/b-against-a"


@dataclass(frozen=True)
class Side:
    name: str
    path: Path
    worker: Worker

    def signature(self, function: str) -> Program:
        try:
            program: Program = self.worker.ask("signature", self.path.resolve(), function)
        except Unsupported as error:
            raise UsageError(str(error)) from None
        except StackError as error:
            raise UsageError(f"{self.path} could not be read: {error.message}") from None
        return program


def shared_inputs(sides: Sequence[Side], programs: Sequence[Program]) -> list[TensorType]:
    """The inputs that both take. A dimension may be dynamic on one side and fixed on the other."""
    a, b = programs
    pairs = list(zip(a.inputs + a.outputs, b.inputs + b.outputs, strict=False))
    merged = [
        TensorType(one.dtype, tuple(map(max, one.shape, other.shape))) for one, other in pairs
    ]
    alike = all(
        one.dtype == other.dtype and one.admits(both.shape) and other.admits(both.shape)
        for (one, other), both in zip(pairs, merged, strict=True)
    )
    if not alike or (len(a.inputs), len(a.outputs)) != (len(b.inputs), len(b.outputs)):
        shown = (
            f"\n  {side.name.upper()} ({side.path}): {str(one).removeprefix('file')}"
            for side, one in zip(sides, programs, strict=True)
        )
        raise UsageError("the signatures differ:" + "".join(shown))
    if not a.outputs:
        raise UsageError("the function returns nothing to compare")
    return merged[: len(a.inputs)]


def compare(
    sides: Sequence[Side],
    programs: Sequence[Program],
    inputs: Sequence[Array],
    closeness: Closeness,
    request: Request,
    tensors: Path,
) -> Result:
    """The inputs and both sides' outputs are saved in the folder `tensors`."""
    _save(tensors, "input", inputs)
    outputs = []
    for side, declared in zip(sides, programs, strict=True):
        case = Case(
            CASE_ID, replace(declared, inputs=tuple(map(TensorType.like, inputs))), rule=Rule()
        )
        try:
            own, evidence = side.worker.ask("run", case.program, inputs, False)
        except (Unsupported, StackError) as error:
            result = judging.refusal_result(case, error)
            result.diagnosis = f"{side.name.upper()} ({side.path}): {result.diagnosis}"
            return result
        _save(tensors, side.name, own)
        outputs.append(own)
    verdict = _judge(outputs[0], outputs[1], closeness)
    result = judging.verdict_result(case, judging.signed(verdict, outputs[1]), evidence, request)
    result.overridden, result.digest = str(closeness), judging.results_digest(outputs[1])
    return result


def _judge(a: Sequence[Array], b: Sequence[Array], closeness: Closeness) -> Verdict:
    shapes = [[list(output.shape) for output in side] for side in (a, b)]
    if shapes[0] != shapes[1]:
        count = max(sum(output.size for output in a), 1)
        diagnosis = f"the outputs' shapes differ: {shapes[0]} against {shapes[1]}"
        return Verdict(count, count, "different-shapes", diagnosis)
    with judging.sound_arithmetic():
        return closeness.judge(a, b)


def _save(folder: Path, stem: str, arrays: Sequence[Array]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, array in enumerate(arrays):
        array.tofile(folder / f"{stem}-{number}.bin")
