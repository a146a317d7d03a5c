"""Screens a math function's sweep in plain torch calls, which are the same for every device."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from conform import Array, Program
from conform.screen import ROW, Screened
from conform_stacks import screen
from conform_stacks.torch_sweep import float32_range
from conform_stacks.torch_tensors import to_array


@dataclass(frozen=True)
class TorchScreen:
    program: Program
    function: Callable[[Tensor], Tensor]
    device: str

    def __call__(self, start: int, stop: int, places: Array, decoys: Array) -> Screened:
        with screen.optional():
            at, values = (torch.tensor(x, device=self.device) for x in (places, decoys))
            inputs = float32_range(start, stop, self.device)
            references = self.reference(inputs).view(-1, ROW)
            outputs = torch.empty_like(inputs)
        # The calls have the program's shape, so that they reach the kernel that the host's do.
        blocks = [self.function(block) for block in inputs.split(self.program.inputs[0].size)]
        with screen.optional():
            if (blocks[0].dtype, blocks[0].shape) != (inputs.dtype, self.program.outputs[0].shape):
                raise TypeError(f"the function returned {blocks[0].dtype} {blocks[0].shape}")
            outputs = torch.cat(blocks, out=outputs).view(-1, ROW)
            del inputs, blocks
            ramp = torch.arange(ROW, dtype=torch.int32, device=self.device)
            checksums = screen.checksums(torch, outputs, ramp)
            drawn = outputs[at // ROW], references[at // ROW]
            outputs.view(-1)[at] = values
            errors, columns = self.worst(screen.ulp_errors(torch, outputs, references))
            two = torch.stack([torch.zeros_like(columns), columns], dim=1)
            found = errors, columns, outputs.gather(1, two), references.gather(1, two), checksums
            return Screened(*map(to_array, (*found, *drawn)))

    def reference(self, inputs: Tensor) -> Tensor:
        return getattr(torch, self.program.op)(inputs.double())

    def worst(self, errors: Tensor) -> tuple[Tensor, Tensor]:
        """The largest error of each row, and its column."""
        largest, columns = errors.max(dim=1)
        return largest, columns
