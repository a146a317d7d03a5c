"""A worker's side: one backend, asked by the runner. `python -m` runs it on stdin and stdout."""

import faulthandler
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import ml_dtypes  # noqa: F401 (lets a backend give NumPy a narrow dtype by name)
import numpy as np

from conform._plan.options import typed_options
from conform._plan.registry import load_plugins
from conform._run import wire
from conform._run.plans import host_environment
from conform._run.worker import StackError, WorkerSpec
from conform.backend import Backend, Evidence, WrongOutput, checked_outputs
from conform.errors import Unavailable, Unsupported, UsageError, one_line
from conform.expectations import Stage
from conform.formats import Array
from conform.program import Program
from conform.sweep import Runs, input_blocks


class Server:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._kernel = lru_cache(64)(backend.compile)
        self._sweeper = lru_cache(8)(backend.compile_sweep)

    def ask(self, method: str, *args: Any) -> Any:
        """Call a method of this class, or else one of the backend's."""
        with _stage("run"):
            return getattr(self if hasattr(self, method) else self._backend, method)(*args)

    def describe(self) -> tuple[dict[str, str], bool]:
        environment = {str(key): str(value) for key, value in self._backend.environment().items()}
        return host_environment() | environment, bool(self._backend.simulated)

    def build(self, program: Program, sweep: bool) -> Evidence:
        with _stage("compile"):
            self._backend.build(program, sweep)
            return self._backend.evidence(program)

    def run(
        self, program: Program, inputs: Sequence[Array], batched: bool
    ) -> tuple[tuple[Array, ...], Evidence]:
        if batched:
            # Each result is copied, since a backend may use its buffers again for the next call.
            rows = zip(*inputs, strict=True)
            calls = [[output.copy() for output in self._call(program, row)] for row in rows]
            outputs = tuple(np.stack(column) for column in zip(*calls, strict=True))
        else:
            outputs = self._call(program, inputs)
        return outputs, self._backend.evidence(program)

    def sweep(self, program: Program, start: int, stop: int) -> Runs | None:
        with _stage("compile"):
            sweeper = self._sweeper(program)
        table = sweeper(start, stop)
        if table is None:
            return None
        edges = np.append(table.starts, table.stop).astype(np.int64)
        if (edges[0], edges[-1]) != (start, stop) or (np.diff(edges) <= 0).any():
            raise WrongOutput("the sweep's table does not cover its range in order")
        if (table.outputs.dtype, table.outputs.shape) != (
            program.outputs[0].dtype,
            table.starts.shape,
        ):
            raise WrongOutput("the sweep's table does not hold one output a run")
        return Runs.joined([Runs(edges[:-1], table.outputs, stop)])

    def block(self, program: Program, start: int) -> Array:
        (tensor,) = program.inputs
        ((_, inputs),) = input_blocks(tensor.dtype, tensor.size, start, start + tensor.size)
        return self._call(program, [inputs])[0]

    def _call(self, program: Program, inputs: Sequence[Array]) -> tuple[Array, ...]:
        with _stage("compile"):
            kernel = self._kernel(program)
        outputs = checked_outputs(program, kernel(*inputs))
        return tuple(np.asarray(output, order="C") for output in outputs)


@contextmanager
def _stage(stage: Stage) -> Iterator[None]:
    """Turn whatever a stack raises into an exception that the runner can unpickle."""
    try:
        with np.errstate(all="ignore"):
            yield
    except StackError:
        raise
    except WrongOutput as error:
        raise StackError(stage, str(error), taints=False) from None
    except Exception as error:
        for kind in (Unsupported, Unavailable, UsageError):
            if isinstance(error, kind):
                raise kind(str(error)) from None
        raise StackError(stage, one_line(error), traceback.format_exc(), stage == "run") from None


def _start(spec: WorkerSpec) -> Server:
    with _stage("run"):
        kind = load_plugins(spec.plugins).backends[spec.backend]
        backend = kind()
        backend.options = typed_options(kind, spec.options)
        if spec.with_device:
            backend.open()
        return Server(backend)


def main() -> None:
    # The pipes move out of the way of whatever a stack reads or prints.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable()
    server = None
    while requests.peek(1):
        request = wire.receive(requests)
        try:
            if server is None:
                server, reply = _start(*request), None
            else:
                reply = server.ask(*request)
        except (StackError, Unsupported, Unavailable, UsageError) as error:
            reply = error
        wire.send(replies, reply)
        del request, reply


if __name__ == "__main__":
    main()
