"""Brings a file of expectations up to date with a run."""

import glob
from collections import Counter

from msgspec.structs import replace

from conform.audit import Auditor
from conform.expectations import ALL_SHAPES, Coverage, Expectation, ExpectationFile
from conform.journal import Plan, Result
from conform.known_failures import KnownFailures, matching


class Update:
    """Changes `file` in place, one result at a time, and counts the changes.

    The results are as they would have been with no expectations.
    """

    def __init__(self, file: ExpectationFile, plan: Plan, reason: str, any_chip: bool) -> None:
        self.counts: Counter[str] = Counter()
        self._file, self._plan, self._reason = file, plan, reason
        self._known = KnownFailures(plan, file.expectations, file.coverage)
        self._version, chip = (
            glob.escape(plan.environment.get(key, "")) or "*" for key in ("version", "chip")
        )
        self._chip = "*" if any_chip else chip
        self._defaults = Auditor().default_options(plan.request.backend)

    def accept(self, result: Result, draft_reason: str = "") -> None:
        """Make this result the expected one."""
        ran = result.outcome != "unsupported"
        self._record_coverage(result, ran)
        if not ran or result.flaky:
            return
        holding = self._known.holding(result)
        if entry := matching(holding, result):
            # An entry of an earlier release lacks some of what binds it to the failure.
            known, seen = entry.cases[result.id], result.failure
            is_bare = not (known.elements or known.message) or (seen.shapes and not known.shapes)
            if is_bare and known.signature != "any":
                entry.cases[result.id] = replace(seen, message=known.message or seen.message)
            return
        for entry in holding:
            if result.stage and self._chip not in ("*", entry.chip):
                continue  # other chips still fail as it says
            del entry.cases[result.id]
            self.counts["removed"] += 1
        if result.stage:
            self._add(result, matching(self._known.skipped(result), result), draft_reason)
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

    def _add(self, result: Result, earlier: Expectation | None, draft_reason: str = "") -> None:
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
            new = Expectation(
                backend=self._plan.request.backend,
                chip=self._chip,
                version=self._version,
                options=self._options(result),
                reason=self._reason or draft_reason or result.cause,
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
        if result.shapes:
            self._record_shapes(result, result.shapes.ran, records)
        if ran and not listing:
            records[0].ran.setdefault(group, []).append(name)
        elif listing and not ran:
            self.counts["no longer supported"] += 1
            for record in listing:
                record.ran[group] = [other for other in record.ran[group] if other != name]

    def _record_shapes(self, family: Result, ran: list[str], records: list[Coverage]) -> None:
        """A shape that this run left out of its sample stays as it was recorded."""
        lost = self._known.lost_shapes(family)
        if lost and ran:
            self.counts["shapes no longer supported"] += len(lost)
        before = [name for one in records for name in one.shapes.get(family.id, "").split()]
        if len(ran) == family.measures.get("shapes") or (ALL_SHAPES in before and not lost):
            names = [ALL_SHAPES]
        else:
            gone = {*lost, ALL_SHAPES}
            names = [name for name in dict.fromkeys(before + ran) if name not in gone]
        if names != before:
            for record in records:
                record.shapes.pop(family.id, None)
            if names:
                records[0].shapes[family.id] = " ".join(names)

    def _options(self, result: Result) -> dict[str, str | bool]:
        chosen = (self._plan.request.options | result.options).items() - self._defaults.items()
        return {key: value for key, value in sorted(chosen) if key != "device"}
