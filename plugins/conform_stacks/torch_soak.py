"""A soak's calls and checks as torch ops, so that nothing leaves the device but a wrong output."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from conform import Array
from conform.soaker import Soaked
from conform_stacks.torch_tensors import CARRIERS, to_array, to_tensor

# The host waits for the device once in so many calls, whose outputs are all held until then.
_CALLS_IN_FLIGHT = 8


class TorchSoaker:
    def __init__(self, call: Callable[[], Tensor], expected: Array, device: str) -> None:
        self._call, self._carrier = call, CARRIERS[expected.itemsize]
        self._expected = to_tensor(expected, self._carrier, device)

    def __call__(self, calls: int, decoy: int | None) -> Soaked:
        for done in range(0, calls, _CALLS_IN_FLIGHT):
            outputs = [self._call() for _ in range(min(calls - done, _CALLS_IN_FLIGHT))]
            codes = [output.view(self._carrier) for output in outputs]
            if decoy is not None:
                for bits in codes:
                    bits[tuple(map(int, np.unravel_index(decoy, bits.shape)))] ^= 1
            wrong = torch.stack([(bits != self._expected).any() for bits in codes]).tolist()
            first = wrong.index(True) if any(wrong) else None
            suspect = None if first is None else to_array(outputs[first].clone())
            # torch hands this memory to later calls, and one that writes nothing must not pass.
            for bits in codes:
                bits.fill_(-1)
            if first is not None:
                return Soaked(done + first, suspect)
            del outputs, codes, bits
        return Soaked(calls)
