"""A worker's side: one backend, called by judges. `main` serves it on stdin and stdout."""

import faulthandler
import gc
import math
import os
import platform
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import lru_cache, partial
from importlib.metadata import version
from typing import Any

import ml_dtypes  # noqa: F401 (lets a backend give NumPy a narrow dtype by name)
import msgspec
import numpy as np
import xxhash

from conform._data.layouts import span
from conform._plan.options import typed_options
from conform._plan.registry import load_plugins
from conform._run.heap import keep_freed_memory
from conform._run.worker import wire
from conform._run.worker.client import PartlyRefused, StackError, WorkerSpec
from conform._run.worker.process import END_OF_LOG, NEXT_ITEM
from conform.backend import (
    Backend,
    ChangedInput,
    Evidence,
    WrongOutput,
    checked_outputs,
    compile_program,
    is_under_emulator,
    overrides_only_compile,
)
from conform.errors import Unavailable, Unsupported, UsageError, one_line, storable
from conform.expectations import Stage
from conform.formats import Array
from conform.graph import Graph
from conform.pattern import Expansion, Folded, to_bits
from conform.profile import Profile
from conform.program import Program, TensorType
from conform.screen import ROW, Screened
from conform.soaker import Soaked, Soaker, soak_on_host
from conform.sweep import Runs, input_blocks


class Server:
    timeout = math.inf
    share: int | None = None  # of a shared device's memory, which it may keep between calls

    def __init__(self, backend: Backend, announce: Callable[[int], object] = lambda _: 0) -> None:
        """`announce` is told the place of each program of a batch, before it runs."""
        self._backend, self._announce = backend, announce
        self._kernel = lru_cache(64)(_stage("compile")(partial(compile_program, backend)))
        self._sweeper = lru_cache(8)(_stage("compile")(backend.compile_sweep))
        self._screen = lru_cache(8)(_stage("compile")(backend.compile_screen))
        self._soakers: dict[Program, Soaker] = {}

    def ask(self, method: str, *args: Any) -> Any:
        """Call a method of this class, or else one of the backend's."""
        try:
            with _stage("run"):
                reply = getattr(self if hasattr(self, method) else self._backend, method)(*args)
        except (Unsupported, StackError) as error:
            if self.share is None:
                raise
            # Its traceback holds the call's tensors.
            reply, error.__context__ = error.with_traceback(None), None
        if self.share is not None:
            try:
                with _stage("run"):
                    self._backend.release_memory(self.share)
            except StackError as error:
                if not isinstance(reply, StackError) or "MemoryError" in error.message:
                    raise
        if isinstance(reply, Exception):
            raise reply
        return reply

    def open(self, spec: WorkerSpec) -> None:
        if self._backend.accelerator:  # a CPU's stack keeps the allocator that its users have
            keep_freed_memory()
        self._backend.open()
        if spec.sharers > 1:
            self.share = spec.count_share(self._backend.memory())

    def describe(self) -> tuple[dict[str, str], bool]:
        facts = self._backend.environment().items()
        environment = {storable(str(key)): storable(str(value)) for key, value in facts}
        emulated = self._backend.accelerator and is_under_emulator()
        return _host_environment() | environment, bool(self._backend.simulated or emulated)

    def build(self, program: Program, sweep: bool) -> Evidence:
        with _stage("compile"):
            self._backend.build(program, sweep)
            return self.evidence(program)

    def evidence(self, program: Program) -> Evidence:
        """A refusal here is not one of the program, whose outputs must still be judged."""
        try:
            found = self._backend.evidence(program)
        except Unsupported:
            return Evidence()
        return msgspec.structs.replace(
            found,
            instructions=tuple(map(storable, found.instructions)),
            note=storable(found.note),
        )

    def run(
        self, program: Program, inputs: Sequence[Array], batched: bool
    ) -> tuple[tuple[Array, ...], Evidence]:
        return self._outputs(program, inputs, batched), self.evidence(program)

    def expands_on_device(self, program: Program) -> bool:
        return self._backend.accelerator and hasattr(self._kernel(program), "call_expanded")

    def run_expanded(
        self, expansion: Expansion, inputs: Sequence[Array], places: Sequence[Array]
    ) -> tuple[list[Folded], Evidence]:
        """Run the whole program on the expansion of small inputs, and fold its outputs."""
        program = expansion.whole
        if self.expands_on_device(program):
            kernel: Any = self._kernel(program)
            return kernel.call_expanded(expansion, inputs, places), self.evidence(program)
        bits = expansion.expand_inputs(inputs)
        wholes = [x.view(tensor.dtype) for x, tensor in zip(bits, program.inputs, strict=True)]
        outputs = list(map(to_bits, self._outputs(program, wholes, False)))
        return expansion.fold_outputs(outputs, places, np), self.evidence(program)

    def run_untyped(self, program: Program, inputs: Sequence[Array]) -> tuple[Array, ...]:
        """Run an ONNX model whose outputs conform cannot tell the types of."""
        returned = self._kernel(program)(*inputs)
        return tuple(map(np.array, returned if isinstance(returned, tuple | list) else [returned]))

    def find_refusals(self, programs: Sequence[Program]) -> list[Unsupported]:
        """Compile the programs in turn, and return the refusals up to the first that is not one."""
        refusals: list[Unsupported] = []
        for program in programs:
            self._announce(len(refusals))
            try:
                self._kernel(program)
                break
            except Unsupported as error:
                refusals.append(error)
            except StackError as error:
                error.item = len(refusals)
                raise
        return refusals

    def run_each(
        self, programs: Sequence[Program], inputs: Sequence[Sequence[Array]]
    ) -> list[tuple[tuple[Array, ...], Evidence] | Unsupported]:
        later = self._backend.batches_evidence
        replies: list[tuple[tuple[Array, ...], Evidence | None] | Unsupported] = []
        arrays = [array for own in inputs for array in own]
        # A subclass that wraps the kernels may read their outputs at once.
        wraps = overrides_only_compile(self._backend, "batch")
        try:
            with (
                _stage("run"),
                nullcontext(False) if wraps else self._backend.batch(arrays) as defers,
            ):
                for program, own in zip(programs, inputs, strict=True):
                    self._announce(len(replies))
                    try:
                        with _stage("run"):
                            outputs = self._outputs(program, own, False)
                            kept = outputs if defers else _copies(outputs)
                            replies.append((kept, None if later else self.evidence(program)))
                    except Unsupported as error:
                        replies.append(error)
        except StackError as error:
            error.item = len(replies)
            raise
        return [
            x if isinstance(x, Unsupported) else (x[0], x[1] or self.evidence(program))
            for program, x in zip(programs, replies, strict=True)
        ]

    def sweep(self, program: Program, start: int, stop: int) -> Runs | None:
        table = self._sweeper(program)(start, stop)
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
        return Runs.join([Runs(edges[:-1], table.outputs, stop)])

    def has_screen(self, program: Program) -> bool:
        return self._screen(program) is not None

    def screen(
        self, program: Program, start: int, stop: int, places: Array, decoys: Array
    ) -> Screened:
        screen = self._screen(program)
        assert screen
        found = screen(start, stop, places, decoys)
        if not found.is_well_formed((stop - start) // ROW, len(places)):
            raise Unsupported("the screen's arrays do not fit its range")
        return found

    def can_screen(self) -> bool:
        return self._backend.torch_device() is not None

    def screen_graph(
        self, graph: Graph, inputs: Sequence[Array], outputs: Sequence[Array], profile: Profile
    ) -> int:
        """See `count_accepted`. After a failure, the worker's health must be checked."""
        from conform._screen import count_accepted
        from conform._screen.on_torch import to_device, torch_screen

        # The blocks do not depend on the number of workers, so neither does the result.
        device, room = self._backend.torch_device(), min(self._backend.memory() // 32, 1 << 30)
        given, got = ([to_device(x, device) for x in side] for side in (inputs, outputs))
        try:
            return count_accepted(torch_screen(device, room), graph, given, got, profile)
        except Unsupported as error:
            raise StackError("run", str(error)) from None

    def load_soak(self, program: Program, inputs: Sequence[Array], expected: Array) -> bool:
        """Keep the tensors for `soak`. Returns whether the device checks the outputs."""
        self._soakers.pop(program, None)
        self._kernel(program)
        own = None
        if not overrides_only_compile(self._backend, "compile_soak"):
            own = self._backend.compile_soak(program, inputs, expected)
        on_host = partial(soak_on_host, lambda: self._call(program, inputs)[0], expected)
        self._soakers[program] = own or on_host
        return own is not None

    def soak(self, program: Program, calls: int, decoy: int | None) -> Soaked:
        right, suspect = self._soakers[program](calls, decoy)
        return Soaked(right, None if suspect is None else checked_outputs(program, suspect)[0])

    def block(self, program: Program, start: int) -> Array:
        (tensor,) = program.inputs
        ((_, inputs),) = input_blocks(tensor.dtype, tensor.size, start, start + tensor.size)
        return self._call(program, [inputs])[0]

    def _outputs(
        self, program: Program, inputs: Sequence[Array], batched: bool
    ) -> tuple[Array, ...]:
        before = list(map(_checksum, inputs))
        outputs = self._call_each(program, inputs) if batched else self._call(program, inputs)
        for position, (array, checksum) in enumerate(zip(inputs, before, strict=True)):
            if _checksum(array) != checksum:
                raise ChangedInput(position)
        return outputs

    def _call(self, program: Program, inputs: Sequence[Array]) -> tuple[Array, ...]:
        outputs = checked_outputs(program, self._kernel(program)(*inputs))
        return tuple(np.asarray(output, order="C") for output in outputs)

    def _call_each(self, program: Program, inputs: Sequence[Array]) -> tuple[Array, ...]:
        kernel, count = self._kernel(program), len(inputs[0])
        types = tuple(TensorType(one.dtype, (count, *one.shape)) for one in program.outputs)
        if count and hasattr(kernel, "call_each"):
            # After a refusal, the calls below find out how far the backend gets.
            with suppress(Unsupported):
                outputs = checked_outputs(
                    replace(program, outputs=types), kernel.call_each(*inputs)
                )
                return tuple(np.asarray(output, order="C") for output in outputs)
        outputs = tuple(np.empty(tensor.shape, tensor.dtype) for tensor in types)
        for at, row in enumerate(zip(*inputs, strict=True)):
            try:
                returned = checked_outputs(program, kernel(*row))
            except Unsupported as error:
                if not at:
                    raise
                raise PartlyRefused(str(error), tuple(x[:at] for x in outputs)) from None
            for output, own in zip(outputs, returned, strict=True):
                output[at, ...] = own
        return outputs


def _host_environment() -> dict[str, str]:
    return {
        "conform": version("conform-numerics"),
        "python": platform.python_version(),
        "numpy": version("numpy"),
        "platform": f"{platform.system()} {platform.machine()}",
    }


def _copies(outputs: Sequence[Array]) -> tuple[Array, ...]:
    """A backend may use its buffers again for the next call."""
    return tuple(output.copy() for output in outputs)


def _checksum(array: Array) -> int:
    forwards = array if min(array.strides, default=0) >= 0 else array.copy()
    return xxhash.xxh3_64_intdigest(span(forwards).data)


@contextmanager
def _stage(stage: Stage) -> Iterator[None]:
    """Turn whatever a stack raises into an exception that the judge can unpickle."""
    try:
        with np.errstate(all="ignore"):
            yield
    except (StackError, PartlyRefused):
        raise
    except WrongOutput as error:
        raise StackError(stage, str(error), taints=False) from None
    except Exception as error:
        for kind in (Unsupported, Unavailable, UsageError):
            if isinstance(error, kind):
                raise kind(storable(str(error))) from None
        log, detail = traceback.format_exc(), str(error)[:4000]
        raise StackError(stage, one_line(error), log, stage == "run", detail) from None


def load_backend(spec: WorkerSpec, inherited: Backend | None = None) -> Backend:
    """Return the backend with its stack imported, and its device not yet taken."""
    backend = inherited or load_plugins(spec.plugins).backends[spec.backend]()
    backend.options = typed_options(type(backend), spec.options)
    if spec.with_device:
        backend.preload()
    return backend


def _start(spec: WorkerSpec, log: int, inherited: Backend | None) -> Server:
    with _stage("run"):
        return Server(load_backend(spec, inherited), lambda item: os.write(log, NEXT_ITEM % item))


def main(inherited: Backend | None = None) -> None:
    """A fork of the prototype has its backend already."""
    requests, replies = wire.take_standard_streams()
    log = os.dup(2)
    faulthandler.enable()
    server = None
    reply: Any
    while requests.peek(1):
        request = wire.receive(requests)
        try:
            if server is None:
                server, reply = _start(request, log, inherited), None
                gc.freeze()
                gc.enable()
            else:
                reply = server.ask(*request)
        except (Unsupported, Unavailable, UsageError) as error:
            reply = error
        except StackError as error:
            os.write(log, END_OF_LOG)
            reply = error
        wire.send(replies, reply)
        del request, reply
    gc.freeze()
