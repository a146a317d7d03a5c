"""Holds results against the run's expectations."""

from conform.expectations import Expectation
from conform.journal import Plan, Result


class KnownFailures:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._by_case: dict[str, list[Expectation]] = {}
        for entry in plan.request.expectations:
            for case, known in entry.cases.items():
                if known.shows_in(plan.request.mode):
                    self._by_case.setdefault(case, []).append(entry)

    def settle(self, result: Result) -> None:
        """Make an expected failure `xfail`, and an unexpected pass `xpass`."""
        request = self._plan.request
        entries = [
            entry
            for entry in self._by_case.get(result.id, ())
            if entry.holds_on(
                request.backend, self._plan.environment, request.options | result.options
            )
        ]
        if not entries or result.outcome == "unsupported":
            return
        if result.outcome == "pass":
            result.outcome, result.reason = "xpass", entries[0].reason
            return
        for entry in entries:
            if entry.cases[result.id].covers(result.stage, result.signature) and not result.flaky:
                result.outcome, result.reason = "xfail", entry.reason
                return
        result.diagnosis += "; this case is expected to fail, but not in this way"
