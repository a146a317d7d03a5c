"""One finding for each fault, worst first. docs/triage.md says how cases are grouped."""

import weakref
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from conform.journal import LOST_SUPPORT, Outcome, Result, Run
from conform.verdict import Harm
from conform_reports.findings import across_ops
from conform_reports.findings.conditions import Condition, PassingCases
from conform_reports.findings.failure import Failure
from conform_reports.findings.groups import Group, linked
from conform_reports.findings.within_op import faults_of_op
from conform_reports.text import counted, some

_MILDEST_FIRST: tuple[Outcome, ...] = ("xfail", "xpass", "error", "fail")
# The cases of an op that got past a fault: all that ran for an error, or else all that passed.
_Spared = Callable[[str, bool], PassingCases]


@dataclass(frozen=True)
class Finding:
    op: str  # the one with the most cases that name the cause
    cause: str
    harm: Harm
    results: list[Result]  # first the case that shows the fault best, then the worst
    condition: Condition  # what sets the failing cases of `op` apart from its passing ones

    @property
    def lead(self) -> Result:
        return self.results[0]

    @cached_property
    def ops(self) -> list[str]:
        return list(dict.fromkeys([self.op, *(one.program["op"] for one in self.results)]))

    @cached_property
    def reasons(self) -> list[str]:
        """Those of the expectations that its cases have."""
        return list(dict.fromkeys(one.reason for one in self.results if one.reason))

    @property
    def reason_label(self) -> str:
        """What `reasons` say of it. A failure has one if it is a fault that conform knows."""
        outcome, known = self.lead.outcome, sum(bool(one.reason) for one in self.results)
        if outcome in ("xfail", "xpass"):
            return "expected to fail" if outcome == "xfail" else "was expected to fail"
        return "known fault" + f" in {known:,} of these cases" * (known < len(self.results))

    @property
    def remarks(self) -> list[str]:
        """How some of its cases missed their expectations: the first case for each remark."""
        cases: dict[str, str] = {}
        for one in self.results:
            cases.setdefault(one.diagnosis.removeprefix(one.own_diagnosis), one.id)
        return [f"{case}: {remark.removeprefix('; ')}" for remark, case in cases.items() if remark]

    @property
    def scope(self) -> str:
        """The condition, and how well it separates the cases."""
        if not self.condition.terms:
            return ""
        inside, outside = self.condition.passing_inside, self.condition.passing_outside
        spared = counted(outside, f"other {self.op} case")
        exceptions = f", nor in {inside:,} that meet this condition" if inside else ""
        return f"{self.condition}; not in {spared}{exceptions}"

    @property
    def title(self) -> str:
        words = {
            "unknown": "unknown cause",
            "compile": "compile error",
            "run": "run error",
            LOST_SUPPORT: "ran before, and is unsupported now",
            "xpass": "an expected failure now passes",
        }
        return f"{some(self.ops)}: {words.get(self.cause, self.cause)}"


_by_run: dict[int, list[Finding]] = {}


def findings_of(run: Run) -> list[Finding]:
    """Worked out once for all of a run's reports."""
    if id(run) not in _by_run:
        _by_run[id(run)] = findings(run.results, as_met=is_watched(run))
        weakref.finalize(run, _by_run.pop, id(run))
    return _by_run[id(run)]


def is_watched(run: Run) -> bool:
    """Whether its cases are a program's own calls, in the order in which it made them."""
    return run.plan.request.mode == "watch"


def findings(results: Iterable[Result], as_met: bool = False) -> list[Finding]:
    """A case with several faults is in the finding of each.

    With `as_met` there is one finding for each op and outcome, in the order of the results.
    """
    if as_met:
        failed = [Failure(one) for one in results if one.outcome in _MILDEST_FIRST]
        return [*map(_first_met, linked(failed, lambda one: [(one.op, one.result.outcome)]))]
    by_op: dict[str, list[Result]] = defaultdict(list)
    failures: dict[Outcome, list[Failure]] = defaultdict(list)
    for result in results:
        by_op[result.program["op"]].append(result)
        if result.outcome in _MILDEST_FIRST:
            failures[result.outcome].append(Failure(result))

    @cache
    def spared(op: str, error: bool) -> PassingCases:
        stages = (None, "result") if error else (None,)
        ran = [one for one in by_op[op] if one.outcome != "unsupported"]
        return PassingCases([one for one in ran if one.stage in stages or one.members])

    found = [
        _finding(group, spared) for same in failures.values() for group in _groups(same, spared)
    ]
    return sorted(found, key=_gravity, reverse=True)


def among(found: Iterable[Finding], ids: Container[str]) -> list[Finding]:
    """The findings cut down to these cases, and ranked by the harm in them."""
    kept = []
    for finding in found:
        if results := [one for one in finding.results if one.id in ids]:
            harm = min(finding.harm, max(one.harm for one in results))
            kept.append(replace(finding, results=results, harm=harm))
    return sorted(kept, key=_gravity, reverse=True)


def _first_met(failures: list[Failure]) -> Finding:
    first, results = failures[0], [one.result for one in failures]
    cause = "xpass" if first.result.outcome == "xpass" else first.result.cause or "unknown"
    return Finding(first.op, cause, max(one.harm for one in failures), results, Condition())


def _groups(failures: list[Failure], spared: _Spared) -> Iterator[Group]:
    """The failures all have one outcome."""
    if failures[0].result.outcome == "xpass":
        yield from (Group("xpass", part) for part in linked(failures, lambda x: [x.result.reason]))
        return
    yield from across_ops.by_message([one for one in failures if one.is_error])
    by_op = linked([one for one in failures if not one.is_error], lambda one: [one.op])
    groups = [group for own in by_op for group in faults_of_op(own, spared(own[0].op, False))]
    yield from across_ops.by_conversion(across_ops.by_mechanism(groups))


def _finding(group: Group, spared: _Spared) -> Finding:
    ((op, _),) = Counter(one.op for one in group.witnesses).most_common(1)
    lead = max((one for one in group.witnesses if one.op == op), key=_clarity)
    cases = dict.fromkeys([*group.named, *group.joined])
    rest = sorted((one for one in cases if one is not lead), key=_clarity, reverse=True)
    own = [one.result for one in cases if one.op == op and one.result.stage]
    # A case of another op may have other faults too.
    harm = max([group.harm, *(one.harm for one in group.joined if one.op == op)])
    condition = spared(op, lead.is_error).separate(own)
    return Finding(op, group.cause, harm, [one.result for one in (lead, *rest)], condition)


def _clarity(failure: Failure) -> tuple[int, float, bool, int]:
    """The worst case shows a fault best; then a sweep, whose counts are of all inputs."""
    harm, result = failure.harm, failure.result
    return harm.severity, harm.error, result.sweep, result.mismatches


def _gravity(finding: Finding) -> tuple[int, Harm, int]:
    return _MILDEST_FIRST.index(finding.lead.outcome), finding.harm, len(finding.results)
