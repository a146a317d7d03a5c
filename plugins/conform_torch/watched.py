"""Runs a call that `conform watch` saw in a torch program, as that program made it."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from conform import Array, Program, Unsupported, UsageError
from conform._frontends.torch.calls import Calls
from conform._frontends.torch.meaning import meaning_of
from conform.graph import TraceError
from conform_stacks.script import python_script, torch_tensors


class WatchedCall:
    def __init__(self, program: Program, device: str) -> None:
        try:
            self._calls = Calls.from_text(program.attrs["call"])
            # Only ops that have a meaning are run, so a stored call cannot open a file.
            self._returned = meaning_of(self._calls).writes
        except ValueError as error:
            raise UsageError(f"the stored call is damaged: {error}") from None
        except TraceError as error:
            raise Unsupported(f"this torch cannot make the call: {error}") from None
        self._program, self._device = program, device
        # A program on a GPU keeps some tensors on the CPU, such as an optimizer's step.
        on_gpu = self._calls.device != "cpu"
        self._places = [
            "cpu" if on_gpu and x.device == "cpu" else device for x in self._calls.inputs
        ]
        self.note = f"ran as {program.attrs['name']}"

    def function(self) -> Callable[..., Any]:
        """The inputs that the call changes are copied, and returned among the results."""
        calls = self._calls
        compiler = calls.compiler
        if compiler and compiler not in torch.compiler.list_backends(exclude_tags=()):
            raise Unsupported(f"torch.compile has no backend {compiler}; a plugin may register it")
        run = calls.to_function(self._device)

        def call(*given: Any) -> tuple[Any, ...]:
            inputs = [
                spec.holding(x, place) if at in self._returned else x.to(place)
                for at, (spec, x, place) in enumerate(
                    zip(calls.inputs, given, self._places, strict=True)
                )
            ]
            try:
                values = dict(enumerate(inputs)) | dict(
                    zip(calls.outputs, run(*inputs), strict=True)
                )
            except NotImplementedError as error:
                raise Unsupported(f"torch: {str(error).partition('.')[0]}") from None
            return tuple(values[at].to(self._device) for at in self._returned)

        return call

    def script(self, inputs: Sequence[Array]) -> dict[str, bytes]:
        source = self._calls.to_python(self._returned, self._device, "call")
        moved = [
            f"inputs[{at}]" + ".cpu()" * (x != self._device) for at, x in enumerate(self._places)
        ]
        source += f"\n\ndef run(*inputs):\n    return call({', '.join(moved)})\n"
        tensors = torch_tensors(self._device)
        return python_script(f"import torch\n\n{source}", self._program, inputs, tensors)
