"""A reproducer that needs only Triton and torch. It quotes the kernel that the backend ran."""

from collections.abc import Sequence
from dataclasses import replace

from conform import Array, Program
from conform_stacks.script import python_script, quote, torch_tensors
from conform_triton import kernels
from conform_triton.launch import POISON, placeholder, tensor_dtype, tensors_of
from conform_triton.lowering import Lowering

_SOURCE = """\
{interpreter}import torch
import triton
import triton.language as tl
from triton.language.extra import libdevice


{definitions}def run(*inputs):
    out = torch.empty({shape}, dtype={dtype}, device={device!r})
    out.view(-1).view(torch.uint8).fill_({poison:#x})
    with torch.cuda.device_of(out):
        {kernel}[({programs},)](
            *inputs, {absent}out,
{keywords}        )
    return out
"""
_INTERPRETER = 'import os\n\nos.environ["TRITON_INTERPRET"] = "1"\n\n'


def script(
    lowering: Lowering, program: Program, inputs: Sequence[Array], device: str
) -> dict[str, bytes]:
    output = placeholder(program.outputs[0])
    launch = lowering.launch(tensors_of(inputs, "cpu"), output)
    source = _SOURCE.format(
        interpreter=_INTERPRETER if device == "cpu" else "",
        definitions=quote(launch.kernel, package=kernels.__name__),
        shape=program.outputs[0].shape,
        dtype=output.dtype,
        device=device,
        poison=POISON,
        kernel=launch.kernel.fn.__name__,
        programs=launch.programs,
        absent="None, " * launch.absent,
        keywords="".join(
            f"{' ' * 12}{name}={value!r},\n" for name, value in launch.keywords.items()
        ),
    )
    tensors = replace(
        torch_tensors(device),
        dtype_name=lambda dtype: str(tensor_dtype(dtype)).removeprefix("torch."),
    )
    return python_script(source, program, inputs, tensors)
