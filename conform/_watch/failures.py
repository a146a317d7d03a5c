"""The result and the reproducer of a wrong call, whichever stack made it."""

import re
from collections.abc import Sequence

import msgspec
import numpy as np

from conform._plan.inputs import sound_arithmetic
from conform._plan.reproducers import manifest
from conform._run.cases.whole import Checked
from conform._run.worker.client import Executor
from conform._triage.reproducer import reproducer_files
from conform._triage.shrink import Effort, TriagedCase
from conform.case import Case, Rule, Trial
from conform.errors import Unsupported, UsageError, one_line, storable, without_folders
from conform.formats import Array, is_float
from conform.graph import TraceError
from conform.journal import Plan, Result
from conform.judge import BoundsRule, FusedRule
from conform.oracle import decode, nearest
from conform.program import Program
from conform.verdict import Verdict, digest

# A reproducer keeps its tensors up to this size.
MAX_BYTES = 1 << 28
RESOLUTION = FusedRule.resolution
ADMITS_ANYTHING = "the bounds allow any result for these inputs"
_REAL = """> **This folder holds real values of your program, such as its weights or its data.**
> Generated values did not show the fault. Think before you share it.

"""
_GENERATED = "The inputs are generated. They hold no tensor of the program that was watched.\n\n"


class _ByItsModel(Rule):
    """It only names the rule of a program that holds no graph. Nothing can replay that."""

    name = "by-its-model"


def apply_verdict(result: Result, verdict: Verdict) -> None:
    """Make the result a pass or a failure. It gets no value of the program's.

    Those values may differ from run to run, so a signature holds only the cause.
    """
    result.checked, result.estimated = int(verdict.checked), verdict.estimated
    result.outcome, result.allowances = "pass", list(verdict.allowances)
    if verdict.mismatches:
        result.outcome, result.stage = "fail", "result"
        result.cause, result.harm = verdict.cause or "unknown", verdict.harm
        result.mismatches = int(verdict.mismatches)
        result.signature = digest(np.frombuffer(result.cause.encode(), np.uint8))
        result.diagnosis = re.sub(r"; \[[\d, ]*\] is .*? is legal", "", verdict.diagnosis)


def imitate(array: Array, rng: np.random.Generator) -> Array:
    """Return random values with the array's sign and size; or integers in its range."""
    if not array.size or array.dtype == bool:
        return np.asarray(rng.random(array.shape) < 0.5).astype(array.dtype)
    if not is_float(array.dtype):
        low, high = int(array.min()), int(array.max())
        kind = array.dtype if array.dtype.kind in "iu" else np.int8
        return np.asarray(rng.integers(low, high, array.shape, kind, True)).astype(array.dtype)
    values = np.nan_to_num(decode(array), posinf=0, neginf=0)
    scale = 2.0 ** np.frexp(np.abs(values).mean())[1]
    drawn = rng.standard_normal(array.shape) * scale
    return np.asarray(nearest(np.asarray(abs(drawn) if values.min() >= 0 else drawn), array.dtype))


def explain(error: Exception) -> str:
    """Return why a call was not judged."""
    if not isinstance(error, Unsupported | TraceError | UsageError):
        return storable(without_folders(f"conform could not judge it ({one_line(error)})"))
    reason = re.sub(r"^line \d+ of the reference cannot be traced: ", "", str(error))
    return storable(without_folders(reason)[:300])


def excuse(error: Exception) -> dict[str, bytes]:
    """Return the files of a failure for which no reproducer could be made."""
    text = f"No reproducer could be made: {without_folders(one_line(error))}\n"
    return {"README.md": storable(text).encode()}


def write_reproducer(
    stack: Executor,
    plan: Plan,
    result: Result,
    program: Program,
    inputs: Sequence[Array],
    outputs: Sequence[Array],
    verdict: Verdict | None,
    real: bool,
) -> dict[str, bytes]:
    """Return the files of a failure's folder, and note in the result whether its values are `real`.

    `verdict` is None if the stack gave an error.
    """
    rule = BoundsRule() if program.attrs.get("graph") else _ByItsModel()
    shown, whole = result, None
    if verdict and isinstance(rule, BoundsRule):
        trial = Trial(program, tuple(inputs), tuple(outputs))
        with sound_arithmetic():
            whole = rule.judge(trial, plan.request.profile)
            if verdict.estimated and not whole.mismatches:  # a replay would pass
                whole = (rule := FusedRule()).judge(trial, plan.request.profile)
    if verdict := whole if whole and whole.mismatches else verdict:
        names = "checked", "mismatches", "diagnosis", "examples"
        shown = msgspec.structs.replace(result, **{name: getattr(verdict, name) for name in names})
    case = TriagedCase.of(
        Case(result.id, program, rule=rule), lambda _: Effort(max_bytes=MAX_BYTES)
    )
    checked = Checked(shown, None, tuple(inputs), tuple(outputs), whole)
    files = reproducer_files(stack, case, checked, plan)
    if not isinstance(rule, BoundsRule):
        files.pop(manifest.FILE_NAME, None)
    assert result.watched
    result.watched = msgspec.structs.replace(result.watched, real_values=real)
    return files | {"README.md": (_REAL if real else _GENERATED).encode() + files["README.md"]}
