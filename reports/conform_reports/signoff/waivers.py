"""A waiver is an expectation with an expiry date. It excuses one failure exactly as recorded."""

import datetime
import re
from collections.abc import Iterable, Iterator

import msgspec

from conform.expectations import Expectation, KnownFailure
from conform.journal import Plan, Result
from conform_reports.expecting.reasons import DRAFT

_TWO_YEARS = datetime.timedelta(days=731)
_GENERATED, _LONG = "has a generated reason", "runs for over two years"
# Each flag, as it is said of several waivers.
PLURALS = {_GENERATED: "have generated reasons", _LONG: "run for over two years"}


def today() -> datetime.date:
    return datetime.datetime.now(datetime.UTC).date()


def waive(
    failures: Iterable[Result], entries: list[Expectation], plan: Plan, today: datetime.date
) -> tuple[list[Expectation], dict[str, list[str]]]:
    """The waivers used, each with only the cases that it excuses; and the other ids, by why not."""
    request = plan.request
    listing: dict[str, list[int]] = {}
    for index, entry in enumerate(entries):
        for case_id in entry.cases:
            listing.setdefault(case_id, []).append(index)
    used: dict[int, dict[str, KnownFailure]] = {}
    refused: dict[str, list[str]] = {}
    for result in failures:
        failure = KnownFailure(result.stage or "result", result.signature)
        options = request.options | result.options
        dates = {
            index: entries[index].expires or datetime.date.min
            for index in listing.get(result.id, [])
            if entries[index].cases[result.id].signature == result.signature
            and entries[index].cases[result.id].matches(result.failure)
            and entries[index].holds_on(request.backend, plan.environment, options)
        }
        if why := _why_not(result, max(dates.values(), default=None), today):
            refused.setdefault(why, []).append(result.id)
        else:
            used.setdefault(max(dates, key=dates.__getitem__), {})[result.id] = failure
    return [msgspec.structs.replace(entries[at], cases=used[at]) for at in sorted(used)], refused


def waiver_flags(
    waivers: Iterable[Expectation], results: Iterable[Result], issued: datetime.date
) -> list[list[str]]:
    """For each waiver, what suggests that nobody has weighed it."""
    # A reason may be copied from a failure, whose numbers change from run to run.
    generated = {
        _without_numbers(text)
        for one in results
        if one.stage
        for text in (one.cause, one.diagnosis, *one.diagnosis.split("; "))
    }

    def flags(waiver: Expectation) -> Iterator[str]:
        if waiver.reason.startswith(DRAFT) or _without_numbers(waiver.reason) in generated:
            yield _GENERATED
        if waiver.expires and waiver.expires - issued > _TWO_YEARS:
            yield _LONG

    return [list(flags(waiver)) for waiver in waivers]


def _without_numbers(text: str) -> str:
    return " ".join(re.findall(r"\b[^\W\d]+\b", text))


def _why_not(result: Result, expires: datetime.date | None, today: datetime.date) -> str:
    if result.flaky:
        return "failed now and then, which no waiver excuses"
    if expires is None:
        return "failed with no waiver"
    if expires == datetime.date.min:
        return "failed as expected, but only an expectation with `expires` is a waiver"
    return f"failed, with a waiver that expired on {expires}" if expires < today else ""
