"""A plugin whose product is split along K. Its device N splits it into N parts."""

import os
from dataclasses import dataclass
from itertools import count

import numpy as np

from conform import Backend, hookimpl, option


def summed(a, b, parts):
    """Each row is computed alone, so that it does not depend on the others."""
    a, b = a.astype(np.float32), b.astype(np.float32)
    distinct, index = np.unique(a.view(f"V{4 * a.shape[1]}").ravel(), return_inverse=True)
    rows = [
        sum(part.sum(0) for part in np.array_split(row[:, None] * b, parts))
        for row in distinct.view(np.float32).reshape(-1, a.shape[1])
    ]
    return np.array(rows, np.float32).reshape(-1, b.shape[1])[index]


@dataclass(frozen=True)
class Options:
    device: int = option(1, "Which device.")


class Ordered(Backend):
    name = "ordered"
    options = Options()

    def __init__(self, kernel=None):
        self.kernel = kernel or (lambda a, b: summed(a, b, self.options.device))

    def compile(self, program):
        return lambda a, b: self.kernel(a, b).astype(program.outputs[0].dtype)


class ChosenOnImport(Ordered):
    """The stack chooses its device when it is imported. Device 2 sums in an order that varies."""

    name = "chosen-on-import"

    def preload(self):
        device, calls = os.environ.setdefault("ORDERED_DEVICE", str(self.options.device)), count()
        self.kernel = lambda a, b: summed(a, b, 1 + next(calls) % 5 * (device == "2"))


@hookimpl
def conform_backends():
    return [Ordered, ChosenOnImport]
