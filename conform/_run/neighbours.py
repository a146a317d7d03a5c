"""Settles the cases that another case on the same device may have spoilt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conform._run.blame import mark_flaky
from conform._run.cases.single import Checked, Period
from conform._run.judge_client import Lane, check_on
from conform._run.threads import in_parallel
from conform.case import Case


@dataclass(eq=False)
class Trouble:
    """A case that broke its worker, or whose result is in doubt."""

    case: Case
    lane: Lane
    checked: Checked
    period: Period  # from the last time that its lane was seen to be healthy, to its end
    alone: Checked | None = None  # its result with the whole device

    @property
    def is_open(self) -> bool:
        """Whether its result is still to be recorded."""
        return self.checked.rerun is not None

    @property
    def breaks_by_itself(self) -> bool:
        return bool((self.alone or self.checked).breaks)

    def may_have_spoilt(self, other: "Trouble") -> bool:
        """A worker that broke tells closely when. Wrong results may have begun at any time."""
        is_timed = other.checked.breaks and other.checked.result.cause != "flaky"
        periods = other.checked.breaks if is_timed else [other.period]
        return (
            self is not other
            and self.lane.device == other.lane.device
            and any(a < d and c < b for a, b in self.checked.breaks for c, d in periods)
        )


def settle(troubles: Sequence[Trouble], lanes: Sequence[Lane]) -> Iterator[Checked]:
    """Yield the result of each open trouble. No lane may be at work.

    A case runs again with the whole device if it lacked memory or time, or if another worker broke
    meanwhile. A failure that then goes away stands as flaky, unless that other case breaks its
    worker by itself. Even that explains no wrong result from a worker that stayed healthy.
    """
    doubtful = []
    for one in (x for x in troubles if x.is_open):
        if one.checked.rerun == "always" or any(x.may_have_spoilt(one) for x in troubles):
            doubtful.append(one)
        else:
            one.checked.rerun = None
            yield one.checked
    if doubtful:
        in_parallel([lane.close for lane in lanes])  # which gives back all their memory
    for device, lane in {one.lane.device: one.lane for one in doubtful}.items():
        with lane.alone():
            for one in (x for x in doubtful if x.lane.device == device):
                one.alone = check_on(lane, one.case)
    for one in doubtful:
        culprits = [x.case.id for x in troubles if x.breaks_by_itself and x.may_have_spoilt(one)]
        yield _choose_result(one, culprits)


def _choose_result(trouble: Trouble, culprits: Sequence[str]) -> Checked:
    first, alone = trouble.checked, trouble.alone
    assert alone
    lacked_room, first.rerun = first.rerun == "always", None
    was_wrong = first.result.mismatches > 0
    if alone.result.outcome in ("fail", "error"):
        return alone
    if lacked_room and (alone.result.mismatches or not was_wrong):
        return alone
    if alone.result.outcome == first.result.outcome == "xfail":
        return alone
    if not culprits or (was_wrong and not first.breaks):
        mark_flaky(first.result, f"with the whole device it gave: {alone.result.outcome}")
        return first
    if alone.result.outcome == "pass":
        note = f"it ran again, since {culprits[0]} may have broken the device"
        alone.result.diagnosis = "; ".join(filter(None, (alone.result.diagnosis, note)))
    return alone
