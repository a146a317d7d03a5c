"""Cuts a compiled graph that is wrong down to the fewest nodes that still show it."""

import time
from collections.abc import Sequence

from conform._watch.torch.judging import CallJudge
from conform._watch.torch.reproducer import Showing, show

_SECONDS = 300
# From this many nodes down, each is left out in turn.
_FEW = 8


def narrow_graph(showing: Showing, judge: CallJudge) -> Showing:
    """Each trial compiles some nodes, and gives them the inputs that they get uncompiled."""
    calls, deadline = showing.calls, time.monotonic() + _SECONDS
    values = calls.run_steps(showing.copy_inputs())
    best, kept = showing, list(range(len(calls.steps)))

    def shows(steps: Sequence[int]) -> bool:
        nonlocal best, kept
        part, inputs = calls.select(steps)
        if (
            time.monotonic() > deadline
            or not part.name_ops()
            or any(values[at] is None for at in inputs)
        ):
            return False
        if found := show(part, [values[at] for at in inputs], judge):
            best, kept = found, list(steps)
        return bool(found)

    for from_end in (True, False):
        # The most nodes that can go from this end, by bisection.
        steps, can_go, cannot = kept, 0, len(kept)
        while cannot - can_go > 1:
            count = (can_go + cannot) // 2
            if shows(steps[:-count] if from_end else steps[count:]):
                can_go = count
            else:
                cannot = count
    for size in (len(kept) // 2, len(kept) // 4, 1) if len(kept) > _FEW else (1,):
        inner = kept[1:-1] if size > 1 or len(kept) <= _FEW else []
        for start in range(0, len(inner), size):
            shows([at for at in kept if at not in inner[start : start + size]])
    return best
