"""A reproducer that needs only torch. It quotes the functions that the backend ran."""

from collections.abc import Sequence
from dataclasses import replace

from conform import Array, Program
from conform_stacks.graph_source import Source
from conform_stacks.script import python_script, torch_tensors
from conform_stacks.torch_tensors import input_dtype, kept_alignment
from conform_torch.options import CpuOptions

_SOURCE = """\
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

{switches}
{definitions}

{compiling}def run(*inputs):
    return lowered(*inputs)
"""
_COMPILING = "{0} = torch.compile({0}, fullgraph=True, dynamic=False)\n\n\n"


def script(
    call: Source, program: Program, inputs: Sequence[Array], device: str, options: CpuOptions
) -> dict[str, bytes]:
    source = _SOURCE.format(
        switches="".join(
            f"torch.backends.{path} = {value}\n" for path, value in options.switches().items()
        ),
        definitions=call.with_helpers(),
        compiling=_COMPILING.format(call.compilable) if options.compile else "",
    )
    tensors = replace(
        torch_tensors(device, kept_alignment(program, device)),
        dtype_name=lambda dtype: str(input_dtype(dtype)).removeprefix("torch."),
    )
    return python_script(source, program, inputs, tensors)
