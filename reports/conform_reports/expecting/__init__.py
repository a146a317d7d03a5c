"""`conform expect`: writes a run's failures, and what ran, into a file of expectations."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from conform import UsageError
from conform.expectations import read_expectation_files
from conform.journal import Run
from conform_reports.expecting.reasons import draft_reasons
from conform_reports.expecting.update import Update
from conform_reports.expecting.writing import write_expectations
from conform_reports.findings import is_watched
from conform_reports.text import one_line


def update_file(
    path: Path, run: Run, reason: str, any_chip: bool | None, carry_over: bool
) -> Iterator[str]:
    """Bring the file up to date with the run, and yield the lines to print.

    New entries get `reason`, or else one draft reason for each finding. They hold on any chip if
    `any_chip` says so, and by default if the backend runs on a CPU.
    """
    if run.plan.request.mode == "fuzz":
        raise UsageError("a fuzzed case is not run again: keep its folder in a regression suite")
    contents = read_expectation_files([path] if carry_over or path.exists() else [])
    before = msgspec.to_builtins(contents)
    results = [result.without_expectations() for result in run.results]
    any_chip = not run.plan.accelerator if any_chip is None else any_chip
    drafts = {} if reason or carry_over else draft_reasons(results, is_watched(run))
    update = Update(contents, run.plan, reason, any_chip)
    for settled, result in zip(run.results, results, strict=True):
        if result.flaky:
            yield one_line(f"{result.id} is flaky, which cannot be expected")
        if carry_over:
            update.carry_over(result)
        else:
            update.accept(result, settled.reason or drafts.get(result.id, ""))
    if not path.exists() or msgspec.to_builtins(contents) != before:
        write_expectations(path, contents)
    always = ["carried over"] if carry_over else ["added", "removed"]
    counts = (f"{update.counts[name]} {name}" for name in dict.fromkeys([*always, *update.counts]))
    yield f"{path}: {', '.join(counts)}"
