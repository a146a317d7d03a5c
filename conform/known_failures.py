"""Holds results against the run's expectations."""

from collections.abc import Iterable
from functools import cached_property

from conform.case import Case
from conform.expectations import Coverage, Expectation, read_known
from conform.journal import EXPECTATION_REMARK, LOST_SUPPORT, LOST_SUPPORT_REMARK, Plan, Result

# The cause of an expected failure that was not run.
NOT_RUN = "not-run"


class KnownFailures:
    """`entries` and `coverage` stand in for those of the plan."""

    def __init__(
        self,
        plan: Plan,
        entries: Iterable[Expectation] | None = None,
        coverage: list[Coverage] | None = None,
    ) -> None:
        self._plan, self._request, self._environment = plan, plan.request, plan.environment
        self._coverage = plan.request.coverage if coverage is None else coverage
        self._by_case: dict[str, list[Expectation]] = {}
        for entry in plan.request.expectations if entries is None else entries:
            for case, known in entry.cases.items():
                if known.shows_in(plan.request.mode) or (
                    known.stage == "timeout" and not entry.run
                ):
                    self._by_case.setdefault(case, []).append(entry)

    def result_without_running(self, case: Case) -> Result | None:
        """The expected failure of a case that an entry with `run: false` keeps from running."""
        if case.id not in self._by_case:
            return None
        result = Result(id=case.id, program=case.program.to_json(), outcome="error")
        result.options = dict(case.options.get(self._request.backend, {}))
        entry = next((one for one in self.holding(result) if not one.run), None)
        if entry is None:
            return None
        known = entry.cases[case.id]
        result.outcome, result.reason = "xfail", entry.reason
        result.stage, result.cause, result.signature = known.stage, NOT_RUN, known.signature
        result.diagnosis = "not run, for its expectation has `run: false`"
        return result

    def settle(self, result: Result) -> None:
        """Make an expected failure `xfail`, an unexpected pass `xpass`, and a lost case `error`.

        Any other failure that the shipped expectations describe gets their reason, and still fails.
        """
        self._hold_against_entries(result)
        if result.outcome in ("fail", "error"):
            entries = self._shipped.holding(result)
            # A case that is not run has no lasting signature, but it does fail at a known stage.
            unrun = (x for x in entries if not x.run and x.cases[result.id].stage == result.stage)
            if entry := matching(entries, result) or next(unrun, None):
                result.reason = entry.reason

    def is_known(self, result: Result) -> bool:
        """Whether the run's expectations, or the shipped ones, describe this very failure."""
        return any(matching(known.holding(result), result) for known in (self, self._shipped))

    @cached_property
    def _shipped(self) -> "KnownFailures":
        return KnownFailures(self._plan, read_known(self._request.backend).expectations, [])

    def _hold_against_entries(self, result: Result) -> None:
        if result.outcome == "unsupported":
            if any(result.id in record for record in self.coverage(result)):
                _mark_lost(result)
            return
        entries, lost = self.holding(result), self.lost_shapes(result)
        if result.outcome == "pass":
            if lost:
                _mark_lost(result)
                result.ranges = lost
            elif entries:
                result.outcome, result.reason = "xpass", entries[0].reason
        elif lost and entries:
            result.diagnosis += (
                f"{EXPECTATION_REMARK}, but {len(lost):,} of its shapes ran before and are "
                f"unsupported now, such as {lost[0]}"
            )
        elif entry := matching(entries, result):
            result.outcome, result.reason = "xfail", entry.reason
        elif entries:
            difference = entries[0].cases[result.id].difference(result.failure)
            result.diagnosis += f"{EXPECTATION_REMARK}, but {difference or 'not now and then'}"
        elif entry := matching(self.skipped(result), result):
            unmet = entry.unmet(self._environment)
            theirs = " and ".join(f"{key} {glob}" for key, glob in unmet.items())
            ours = " and ".join(self._environment.get(key, "unknown") for key in unmet)
            result.diagnosis += (
                f"{EXPECTATION_REMARK} in this way on {theirs}, but that expectation was skipped "
                f"on {ours}: `conform expect --carry-over` takes it over"
            )

    def lost_shapes(self, result: Result) -> list[str]:
        """The shapes of a family that ran before, and are unsupported now."""
        records = self.coverage(result) if result.refused_shapes else []
        lost = (x for one in records for x in one.shapes_that_ran(result.id, result.refused_shapes))
        return list(dict.fromkeys(lost))

    def holding(self, result: Result) -> list[Expectation]:
        """The entries that list the case and hold on this platform."""
        return [entry for entry in self._listing(result) if not entry.unmet(self._environment)]

    def skipped(self, result: Result) -> list[Expectation]:
        """Those that would hold but for their version or chip. This chip's latest is first."""
        entries = [entry for entry in self._listing(result) if entry.unmet(self._environment)]
        entries.reverse()
        return sorted(entries, key=lambda entry: "chip" in entry.unmet(self._environment))

    def coverage(self, result: Result) -> list[Coverage]:
        """The records for the case's platform. Those that name the most options rule out others."""
        request, options = self._request, self._request.options | result.options
        records = [
            record
            for record in self._coverage
            if record.holds_on(request.backend, self._environment, options, request.mode)
        ]
        most = max((len(record.options) for record in records), default=0)
        return [record for record in records if len(record.options) == most]

    def _listing(self, result: Result) -> list[Expectation]:
        backend, options = self._request.backend, self._request.options | result.options
        return [one for one in self._by_case.get(result.id, ()) if one.is_for(backend, options)]


def _mark_lost(result: Result) -> None:
    result.outcome, result.stage = "error", "compile"
    result.cause = result.signature = LOST_SUPPORT
    result.diagnosis = LOST_SUPPORT_REMARK + result.diagnosis


def matching(entries: Iterable[Expectation], result: Result) -> Expectation | None:
    """The first entry that expects this very failure."""
    if result.flaky or not result.stage:
        return None
    return next((one for one in entries if one.cases[result.id].matches(result.failure)), None)
