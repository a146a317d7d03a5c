"""The screen on a torch device."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch

from conform._bounds.evaluate import evaluate_graph
from conform._bounds.legal import is_informative, overflow_policies
from conform._screen import Screen, Suspect
from conform._screen.device_array import DeviceArray
from conform._screen.parts import with_inputs
from conform.errors import Unsupported
from conform.formats import Array
from conform.graph import Graph, Node
from conform.profile import Profile

# The most that the bounds were seen to take, for each element of a graph's largest node.
_BYTES_PER_ELEMENT = 160


def torch_screen(device: Any, room: int) -> Screen:
    """Return the screen for a device on which it may take `room` bytes."""
    return Screen(partial(_find_suspects, device), max(room // _BYTES_PER_ELEMENT, 1 << 18))


def to_device(array: Array, device: Any) -> Any:
    """Return a tensor with the array's bits. AttributeError if torch lacks its dtype."""
    bits = torch.from_numpy(np.ascontiguousarray(array).view(f"i{array.itemsize}"))
    return bits.to(device).view(getattr(torch, array.dtype.name)).reshape(array.shape)


@np.errstate(all="ignore")
def _find_suspects(
    device: Any, graph: Graph, inputs: Sequence[Any], outputs: Sequence[Any], profile: Profile
) -> tuple[int, Suspect | None]:
    def place(tensor: Any) -> Any:
        return DeviceArray(torch.as_tensor(tensor).detach().to(device))

    # What is computed from these would otherwise be computed on the host.
    seeds = {at: x for at, node in enumerate(graph.nodes) if (x := _make_seed(node)) is not None}
    checked = 0
    try:
        arrays = list(map(place, [*inputs, *seeds.values()]))
        bounds = evaluate_graph(with_inputs(graph, seeds), arrays, profile)
        for index, (own, tensor) in enumerate(zip(bounds, outputs, strict=True)):
            got = place(tensor)
            masks = [own.admits(got, policy) for policy in overflow_policies(got.dtype, profile)]
            if not any(mask.all() for mask in masks):
                first = (~max(masks, key=np.count_nonzero)).argmax()
                return checked, (index, tuple(map(int, np.unravel_index(first, got.shape))))
            checked += int(np.count_nonzero(is_informative(own)))
    except Exception as error:
        # torch lacks a kernel or the memory. The host's verdict does not depend on this.
        raise Unsupported(f"the screen failed: {error}") from error
    return checked, None


def _make_seed(node: Node) -> Any:
    if node.primitive == "iota":
        return torch.arange(node.type.size)
    if node.primitive == "constant" and node.type.dtype.kind in "ib":
        return torch.tensor(node.attrs["value"])
    if (
        node.primitive == "scalar"
        and repr(node.attrs["value"]) == "0.0"
        and node.type.dtype != np.float64
    ):
        return torch.zeros((), dtype=getattr(torch, node.type.dtype.name))
    return None
