"""Cuts a compiled graph that is wrong down to the fewest nodes that still show it."""

from conform._watch.narrowing import narrow
from conform._watch.torch.judging import CallJudge
from conform._watch.torch.reproducer import Showing, show


def narrow_graph(showing: Showing, judge: CallJudge) -> Showing:
    """Each trial compiles some nodes, and gives them the inputs that they get uncompiled."""
    values = showing.calls.run_steps(showing.copy_inputs())

    def show_steps(steps: list[int]) -> Showing | None:
        part, inputs = showing.calls.select(steps)
        if not part.name_ops() or any(values[at] is None for at in inputs):
            return None
        return show(part, [values[at] for at in inputs], judge)

    return narrow(len(showing.calls.steps), show_steps) or showing
