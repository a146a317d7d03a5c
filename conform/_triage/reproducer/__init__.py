"""The files of a failure's folder."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PureWindowsPath

import msgspec

from conform._data.layouts import Layout
from conform._plan.inputs import make_inputs, sound_arithmetic
from conform._plan.options import every_option
from conform._plan.registry import load_plugins
from conform._plan.reproducers import manifest as stored
from conform._plan.reproducers.loading import SeededInputs
from conform._run.cases.whole import Checked
from conform._run.worker.client import Executor
from conform._triage.reproducer.bug_report import bug_report
from conform._triage.reproducer.check_script import COMMANDS, check_files
from conform._triage.reproducer.legal_codes import LegalCodes, legal_codes
from conform._triage.reproducer.mismatches import mismatch_rows
from conform._triage.shrink import Effort, Shrunk, TriagedCase, shrink
from conform.case import Case, Trial
from conform.errors import one_line, without_folders
from conform.formats import Array
from conform.journal import LOST_SUPPORT, Plan, Request, Result
from conform.profile import Profile
from conform.verdict import digest

_REPORT = "README.md"


def reproducer_files(
    worker: Executor, case: Case, checked: Checked, plan: Plan, dump_mismatches: bool = False
) -> dict[str, bytes]:
    """It raises nothing: the verdict stands whether or not a reproducer can be made."""
    files: dict[str, bytes] = {}
    if checked.result.cause == LOST_SUPPORT:
        return files
    try:
        if dump_mismatches and checked.result.mismatches:
            files["mismatches.csv"] = "".join(mismatch_rows(checked)).encode()
        return files | _files(worker, case, checked, plan)
    except Exception as error:
        text = f"No reproducer could be made: {without_folders(one_line(error))}\n"
        return files | {_REPORT: text.encode(errors="backslashreplace")}


def _files(worker: Executor, case: Case, checked: Checked, plan: Plan) -> dict[str, bytes]:
    request = plan.request
    effort = case.effort(checked.result) if isinstance(case, TriagedCase) else Effort()
    if request.mode == "compile" and not case.sweep and case.program.nbytes <= effort.max_bytes:
        checked = dataclasses.replace(checked, inputs=make_inputs(case, request.seed))
    with _shorter_timeout(worker, checked.result):
        shrunk = _first_call(shrink(worker, case, checked, request, effort))
        files = _tensors(shrunk, effort.max_bytes)
        complete = not shrunk.case.program.inputs or "input-0.bin" in files
        notes = [f"Shrinking broke off: {shrunk.trouble}"] * bool(shrunk.trouble)
        try:
            if complete and not shrunk.case.batched:
                files = _script(worker, shrunk, effort.max_bytes) | files
        except Exception as error:
            notes.append(f"The backend gave no script: {one_line(error)}")
    manifest = _manifest(case, checked, shrunk, plan, complete)
    report = bug_report(manifest, files, shrunk.checked.result.log, notes)
    legal = _legal_codes(shrunk, request.profile) if files.keys() & COMMANDS.keys() else None
    files |= check_files(shrunk.checked, legal, files, case.repeats)
    if case.program.op != "file":  # a program file has no rule to replay it by
        files[stored.FILE_NAME] = stored.encode_manifest(manifest)
    return files | {_REPORT: report.encode()}


def _legal_codes(shrunk: Shrunk, profile: Profile) -> LegalCodes | None:
    """None if the verdict does not say which elements are wrong."""
    case, checked, verdict = shrunk.case, shrunk.checked, shrunk.checked.verdict
    if not (verdict and verdict.mismatches and verdict.wrong and verdict.expected):
        return None
    with sound_arithmetic():
        trial = Trial(case.program, checked.inputs, checked.outputs)
        bounds = case.planned_rule.bounds(trial, profile)
        return legal_codes(verdict, checked.outputs, bounds, profile)


@contextmanager
def _shorter_timeout(worker: Executor, result: Result) -> Iterator[None]:
    """Limit a shrunk case's timeout to a multiple of the original's time."""
    timeout = worker.timeout
    worker.timeout = min(timeout, 30 + 10 * result.seconds)
    try:
        yield
    finally:
        worker.timeout = timeout


def _first_call(shrunk: Shrunk) -> Shrunk:
    """What does not compile fails on any input, so one call stands for a batch."""
    case, checked = shrunk.case, shrunk.checked
    if not (case.batched and checked.inputs and checked.result.stage == "compile"):
        return shrunk
    inputs = tuple(array[0, ...] for array in checked.inputs)
    return Shrunk(
        dataclasses.replace(case, batched=False), dataclasses.replace(checked, inputs=inputs)
    )


def _tensors(shrunk: Shrunk, max_bytes: int) -> dict[str, bytes]:
    checked = shrunk.checked
    sides: dict[str, tuple[Array, ...]] = {
        "input": checked.inputs,
        "expected": checked.verdict.expected if checked.verdict else (),
        "actual": checked.outputs,
    }
    if sum(array.nbytes for arrays in sides.values() for array in arrays) > max_bytes:
        return {}
    return {
        f"{side}-{position}.bin": array.tobytes()
        for side, arrays in sides.items()
        for position, array in enumerate(arrays)
    }


def _script(worker: Executor, shrunk: Shrunk, max_bytes: int) -> dict[str, bytes]:
    files = worker.ask("script", shrunk.case.program, shrunk.checked.inputs)
    for name, content in files.items():
        path = PureWindowsPath(name)  # it takes either kind of slash
        odd = not name.isprintable() or not 0 < len(name.encode()) < 200 or not path.parts
        if odd or path.anchor or ".." in path.parts or not isinstance(content, bytes):
            raise ValueError(f"{name!r} is not a relative name with bytes to write")
    if sum(map(len, files.values())) > 2 * max_bytes:
        raise ValueError(f"its files are larger than {2 * max_bytes >> 20} MiB")
    return dict(files)


def _manifest(
    original: Case, first: Checked, shrunk: Shrunk, plan: Plan, complete: bool
) -> stored.Manifest:
    request = plan.request
    # The seed makes the original's inputs, and no others.
    case, checked = (shrunk.case, shrunk.checked) if complete else (original, first)
    rule = case.planned_rule
    backend = load_plugins(request.plugins).backends[request.backend]
    options = (request.options | first.result.options).items() - every_option(backend, {}).items()
    layouts = map(Layout.of, checked.inputs if complete else ())
    return stored.Manifest(
        schema=1,
        id=case.id,
        backend=request.backend,
        options={key: value for key, value in sorted(options) if key != "device"},
        plugins=[PureWindowsPath(file).name for file in request.plugins],
        program=msgspec.convert(case.program.to_json(), stored.StoredProgram),
        rule=stored.StoredRule(rule.name, dataclasses.asdict(rule)),
        layouts=[stored.StoredLayout(layout.strides, layout.offset) for layout in layouts],
        seed=None if complete or case.sweep else _seed(case, checked, request),
        sweep=case.sweep,
        calls=len(checked.inputs[0]) if case.batched and checked.inputs else None,
        repeats=case.repeats,
        batches=case.batches,
        requires=case.requires or request.require,
        failure=stored.Failure.of(str(case.program), checked.result),
        original=None
        if checked.result is first.result
        else stored.Failure.of(str(original.program), first.result),
        minimal=shrunk.minimal and complete,
        environment={key: without_folders(value) for key, value in plan.environment.items()},
        simulated=plan.simulated,
        profile=request.profile,
    )


def _seed(case: Case, checked: Checked, request: Request) -> stored.Seed:
    if isinstance(recipe := case.pattern.draw if case.pattern else case.inputs, SeededInputs):
        return recipe.seed
    suite = next(one for one in request.suites if case.id.startswith(f"{one.name}/"))
    made = digest(*checked.inputs) if checked.inputs else ""
    return stored.Seed(
        msgspec.structs.replace(suite, origin=""), request.level, case.id, request.seed, made
    )
