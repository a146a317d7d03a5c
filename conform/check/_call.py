"""One call of a user's kernel: its memory, where its results are, and what else it changed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, NamedTuple

import numpy as np

from conform._data.draw import random_bits
from conform._data.tensor import TensorType
from conform.check._arrays import is_array, is_torch, leaves, to_numpy
from conform.check._buffers import Buffer
from conform.check._options import Options
from conform.check._subject import Subject
from conform.errors import UsageError
from conform.formats import Array, format_of, is_float
from conform.oracle import encode


class Run(NamedTuple):
    """What one call gave, the arguments that it changed, and where it wrote outside an array."""

    outputs: Sequence[Array]
    changed: Sequence[int] = ()
    overrun: str = ""


class Call:
    """Calls the kernel.

    Attributes:
        read: The positions of the arrays that the reference reads.
        ranged: Those that have a range among the options.
        writes: Those of the arguments in which the kernel leaves results.
        scratch: Those that the kernel may overwrite with anything.
        results: How many arrays the kernel gave at its last call.
        context: Makes the context in which each call runs.
    """

    def __init__(self, subject: Subject, options: Options) -> None:
        self.subject, self._several = subject, isinstance(options.out, tuple | list)
        self.buffers = {at: Buffer(x, at) for at, x in enumerate(subject.examples) if is_array(x)}
        if not self.buffers:
            raise UsageError("the examples hold no NumPy, torch or JAX array")
        self._out = [Buffer(x, -at) for at, x in enumerate(leaves(options.out), 1)]
        self.read = [at for at in self.buffers if at not in subject.unread]
        self.examples = {at: self.buffers[at].given for at in self.read}
        self.writes = list(map(subject.position, options.writes))
        self.writes = self.writes or [at for at in self.buffers if at in subject.unread]
        self.ranged = set(map(subject.position, options.ranges))
        self.scratch: set[int] = set()
        self.results = 0
        self.context: Callable[[], AbstractContextManager[Any]] = nullcontext

    def agree_on_writes(self, changed: Collection[int], returned: int) -> None:
        """Learn which arguments the reference changes, and how many arrays it returns.

        An argument in `writes` is scratch if the kernel has a result too many without that.
        """
        alone = [at for at in self.writes if at in self.read and at not in changed]
        if returned and self.results - len(alone) == returned + len({*self.writes} & {*changed}):
            self.writes = [at for at in self.writes if at not in alone]
            self.scratch.update(alone)
            self.results -= len(alone)
        self.scratch.update(at for at in changed if at not in self.writes)

    def run(self, inputs: Mapping[int, Array]) -> Run:
        arguments, out, returned = self._call(inputs)
        changes = {at: buffer.find_changes() for at, buffer in self.buffers.items()}
        changed = [at for at in self.read if changes[at].inside]
        if not (returned or out or self.writes):
            self.writes = changed
        written = out + [arguments[at] for at in self.writes]
        fresh = [x for x in returned if not any(_same_memory(x, y) for y in written)]
        results = returned if len(returned) - len(fresh) >= len(written) else written + fresh
        self.results = len(results)
        places = [(f"the argument {self.subject.label(at)!r}", x) for at, x in changes.items()]
        places += [("out", buffer.find_changes()) for buffer in self._out]
        overrun = next((f"{name}: {x.outside}" for name, x in places if x.outside), "")
        return Run([to_numpy(x) for x in results], changed, overrun)

    def find_overrun(self) -> str:
        """Say where a torch kernel writes outside the tensors that it allocates, if it does."""
        if not any(map(is_torch, self.subject.examples)):
            return ""
        from conform.check._allocations import find_overrun  # it imports torch

        with suppress(Exception):  # the plain calls report an error of the kernel's own
            return find_overrun(lambda: self._call(self.examples))
        return ""

    @np.errstate(all="ignore")
    def _call(self, inputs: Mapping[int, Array]) -> tuple[list[Any], list[Any], list[Any]]:
        arguments = list(self.subject.examples)
        for at, buffer in self.buffers.items():
            arguments[at] = buffer.fill(inputs[at] if at in inputs else _poison(buffer.given))
        out = [buffer.fill(_poison(buffer.given)) for buffer in self._out]
        keywords = {"out": tuple(out) if self._several else out[0]} if out else {}
        with self.context():
            return arguments, out, leaves(self.subject.kernel(*arguments, **keywords))


def _same_memory(a: Any, b: Any) -> bool:
    if is_torch(a) and is_torch(b):
        return bool(a.untyped_storage().data_ptr() == b.untyped_storage().data_ptr())
    return isinstance(a, np.ndarray) and isinstance(b, np.ndarray) and np.may_share_memory(a, b)


def _poison(model: Array) -> Array:
    """For an output buffer, so that an element which is never written shows."""
    if is_float(model.dtype) and format_of(model.dtype).nan_code:
        return np.broadcast_to(encode(np.array(np.nan), model.dtype), model.shape)
    return random_bits(TensorType.like(model), np.random.default_rng(0))
