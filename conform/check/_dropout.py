"""Finds the masks that a kernel drew, for a reference with dropout."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

from conform._bounds.chance import is_unlikely
from conform._bounds.evaluate import graph_bounds
from conform.formats import Array, is_float
from conform.graph import Graph
from conform.oracle import decode, ulp
from conform.profile import Profile

if TYPE_CHECKING:
    from conform._frontends.torch.dropout import Mask

_MIXING = ("matmul", "conv", "take", "scatter", "pad")


@dataclass(frozen=True)
class Dropout:
    """A mask is read from the outputs that show it element by element.

    If none does, it is the one that torch draws from the seed with which the kernel is called.
    """

    masks: Sequence["Mask"]
    shown_by: Sequence[Sequence[int]]  # for each mask, indices into the outputs

    @classmethod
    def of(cls, graph: Graph, masks: Sequence["Mask"]) -> Self:
        """The masks are the graph's last inputs."""
        first = len(graph.input_types) - len(masks)
        # For each node, the masks that reach it, and -1 if their elements have been moved or mixed.
        reached: list[set[int]] = []
        for at, node in enumerate(graph.nodes):
            own = {at - first} if node.primitive == "input" and at >= first else set()
            own = own.union(*(reached[x] for x in node.operands))
            mixes = node.primitive in _MIXING or node.attrs.keys() & {"axis", "axes"}
            grows = any(
                reached[x] and graph.nodes[x].type.size != node.type.size for x in node.operands
            )
            reached.append(own | {-1} if own and (mixes or grows) else own)
        floats = [is_float(x.dtype) for x in graph.output_types]
        return cls(
            masks,
            [
                [i for i, at in enumerate(graph.outputs) if reached[at] == {mask} and floats[i]]
                for mask in range(len(masks))
            ],
        )

    @property
    def is_hidden(self) -> bool:
        """Whether some mask cannot be read from the outputs."""
        return not all(self.shown_by)

    def recover(
        self, graph: Graph, inputs: Sequence[Array], outputs: Sequence[Array], profile: Profile
    ) -> tuple[list[Array], str]:
        """Return the masks, and a sentence if the share of dropped elements is not the rate."""
        masks, fault = [mask.kept for mask in self.masks], ""
        if not any(self.shown_by):
            return masks, fault
        kept, dropped = (
            graph_bounds(graph, [*inputs, *(np.full(x.shape, keep) for x in masks)], profile)
            for keep in (True, False)
        )
        for at, shown_by in enumerate(self.shown_by):
            votes, clear = np.zeros(masks[at].size), np.zeros(masks[at].size, bool)
            for output in shown_by:
                a, b, got = kept[output], dropped[output], outputs[output]
                blur = (a.high - a.low) + (b.high - b.low) + 4 * ulp(a.exact, got.dtype)
                nearer = np.abs(decode(got) - b.exact) - np.abs(decode(got) - a.exact)
                votes += np.nan_to_num(nearer / blur, posinf=0, neginf=0).ravel()
                clear |= (np.abs(a.exact - b.exact) > blur).ravel()
                # Where the kept result overflows, any other result than the dropped one is that.
                votes -= (~np.isfinite(blur) & b.admits(got)).ravel()
            if shown_by:
                masks[at] = (votes >= 0).reshape(masks[at].shape)
                fault = fault or _check_rate(votes[clear] < 0, self.masks[at].rate)
        return masks, fault


def _check_rate(dropped: Array, rate: float) -> str:
    if not is_unlikely(np.count_nonzero(dropped), dropped.size, rate):
        return ""
    return f"it drops {dropped.mean():.1%} of {dropped.size:,} elements, and the rate is {rate:.1%}"
