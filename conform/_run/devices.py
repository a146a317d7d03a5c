"""Runs a case on every device of the host, and compares their bits."""

import hashlib
from collections.abc import Sequence
from functools import partial

import msgspec

from conform._run.cases import judging
from conform._run.cases.whole import Checked
from conform._run.host import case_bytes
from conform._run.judge_client import Lane
from conform._run.threads import in_parallel
from conform.case import Case
from conform.determinism import DIFFERS, Comparison
from conform.journal import Plan, Result
from conform.known_failures import KnownFailures


def check_on_each(lanes: Sequence[Lane], case: Case, plan: Plan) -> Checked:
    """Return the least steady device's result with the comparison of all, or the first fault."""
    calls = [partial(lane.call, "check", case.id, nbytes=case_bytes(case)) for lane in lanes]
    every: list[Checked] = in_parallel(calls)
    for checked in every:
        if checked.result.stage and checked.result.cause != judging.WRONG_TRAIT:
            return checked
    first = max(every, key=lambda one: sum(x.finding == DIFFERS for x in one.result.comparisons))
    if all(one.result.checked for one in every):
        across = Comparison.of("devices", 0, [_digest_of_all(one.result) for one in every])
        comparisons = [*first.result.comparisons, across]
        first.result = judging.with_comparisons(case, first.result, comparisons, plan.request)
        KnownFailures(plan).settle(first.result)
        first.files = {}  # a replay has one device
    return first


def _digest_of_all(result: Result) -> str:
    """Of every output of the case, in each batch."""
    digests = [result.digest, *(one.digests for one in result.comparisons)]
    return hashlib.sha256(msgspec.json.encode(digests)).hexdigest()[:16]
