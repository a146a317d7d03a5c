"""Brings a file of expectations up to date with a run."""

import glob
from collections import Counter
from pathlib import Path

import msgspec
import yaml
from msgspec.structs import replace

from conform._data.files import read_text
from conform._plan.options import every_option
from conform._plan.registry import load_plugins
from conform._run.known_failures import KnownFailures, matching
from conform.expectations import Coverage, Expectation, ExpectationFile, KnownFailure
from conform.journal import LOST_SUPPORT, Plan, Result


class Update:
    """Changes `file` in place, one result at a time, and counts the changes."""

    def __init__(self, file: ExpectationFile, plan: Plan, reason: str, any_chip: bool) -> None:
        self.counts: Counter[str] = Counter()
        self._file, self._plan, self._reason = file, plan, reason
        self._known = KnownFailures(plan, file.expectations, file.coverage)
        self._version, chip = (
            glob.escape(plan.environment.get(key, "")) or "*" for key in ("version", "chip")
        )
        self._chip = "*" if any_chip else chip
        backends, name = load_plugins().backends, plan.request.backend
        self._defaults = every_option(backends[name], {}) if name in backends else {}

    def accept(self, result: Result) -> None:
        """Make this result the expected one."""
        ran = result.outcome != "unsupported" and result.cause != LOST_SUPPORT
        self._record_coverage(result, ran)
        if not ran or result.flaky:
            return
        holding = self._known.holding(result)
        if entry := matching(holding, result):
            # An entry of the first release has only its signature.
            if entry.cases[result.id] == KnownFailure(result.failure.stage, result.signature):
                entry.cases[result.id] = result.failure
            return
        for entry in holding:
            del entry.cases[result.id]
            self.counts["removed"] += 1
        if result.stage:
            self._add(result, matching(self._known.skipped(result), result))
            self.counts["added"] += 1

    def carry_over(self, result: Result) -> None:
        """Move the case's entry to this version, if the case still fails as it says."""
        if matching(self._known.holding(result), result):
            return
        skipped = self._known.skipped(result)
        if entry := matching(skipped, result):
            self._add(result, entry)
            self.counts["carried over"] += 1
            if "chip" not in entry.unmet(self._plan.environment):
                del entry.cases[result.id]
        elif result.stage:
            self.counts["still failing"] += 1

    def _add(self, result: Result, earlier: Expectation | None) -> None:
        """`earlier` expects the same failure on another version or chip."""
        if earlier:
            here = {"version": self._version, "chip": self._chip}
            new = replace(
                earlier, **{key: here[key] for key in earlier.unmet(self._plan.environment)}
            )
            new.cases = {result.id: earlier.cases[result.id]}
            new.reason = self._reason or earlier.reason
            new.chip = "*" if self._chip == "*" else new.chip
        else:
            reason = self._reason or result.reason or result.diagnosis.split("; ")[0]
            new = Expectation(
                backend=self._plan.request.backend,
                chip=self._chip,
                version=self._version,
                options=self._options(result),
                reason=reason.strip() or result.cause,
                cases={result.id: result.failure},
            )
        for entry in self._file.expectations:
            if replace(entry, cases=new.cases) == new:
                entry.cases.update(new.cases)
                return
        self._file.expectations.append(new)

    def _record_coverage(self, result: Result, ran: bool) -> None:
        options, request = self._options(result), self._plan.request
        records = [one for one in self._known.coverage(result) if len(one.options) >= len(options)]
        if not records:
            compile_only = request.mode == "compile"
            records = [
                Coverage(
                    backend=request.backend,
                    chip=self._chip,
                    options=options,
                    compile_only=compile_only,
                    ran={},
                )
            ]
            self._file.coverage += records
        group, _, name = result.id.rpartition("/")
        listing = [record for record in records if result.id in record]
        if ran and not listing:
            records[0].ran.setdefault(group, []).append(name)
        elif listing and not ran:
            self.counts["no longer supported"] += 1
            for record in listing:
                record.ran[group] = [other for other in record.ran[group] if other != name]

    def _options(self, result: Result) -> dict[str, str | bool]:
        chosen = (self._plan.request.options | result.options).items() - self._defaults.items()
        return {key: value for key, value in sorted(chosen) if key != "device"}


def write_expectations(path: Path, file: ExpectationFile) -> None:
    data = msgspec.to_builtins(file)
    data["expectations"] = [entry for entry in data["expectations"] if entry["cases"]]
    for record in data["coverage"]:
        record["ran"] = {group: names for group, names in record["ran"].items() if names}
    text = yaml.safe_dump(
        data, sort_keys=False, default_flow_style=None, width=200, allow_unicode=True
    )
    # PyYAML drops comments, so those of the old file move to the top and are not lost.
    old = read_text(path).splitlines() if path.exists() else []
    comments = "".join(f"{line.strip()}\n" for line in old if line.lstrip().startswith("#"))
    draft = path.with_name(path.name + ".new")
    draft.parent.mkdir(parents=True, exist_ok=True)
    draft.write_text(comments + text, encoding="utf-8")
    draft.replace(path)
