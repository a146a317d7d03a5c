"""A reproducer that needs only Triton and torch. It quotes the kernel that the backend ran."""

import inspect
from collections.abc import Sequence
from dataclasses import replace

from conform import Array, Program
from conform_stacks.script import python_script, quote, torch_tensors
from conform_triton import kernels, offline
from conform_triton.launch import POISON, placeholder, tensor_dtype, tensors_of
from conform_triton.lowering import Lowering

_SOURCE = """\
{preamble}import torch
import triton
import triton.language as tl
from triton.language.extra import libdevice


{definitions}def run(*inputs):
    outputs = [torch.empty(shape, dtype=dtype, device=DEVICE) for shape, dtype in {outputs}]
    for output in outputs:
        output.view(-1).view(torch.uint8).fill_({poison:#x})
    with torch.cuda.device_of(outputs[0]):
        {call}(
            *inputs, {absent}*outputs,
{keywords}        )
    return outputs
"""
_INTERPRETER = 'import os\n\nos.environ["TRITON_INTERPRET"] = "1"\n\n'


def script(
    lowering: Lowering, program: Program, inputs: Sequence[Array], device: str, chip: str
) -> dict[str, bytes]:
    """On the device `cpu` the kernel is interpreted. On `meta` it is only compiled."""
    outputs = list(map(placeholder, program.outputs))
    launch = lowering.launch(tensors_of(inputs, "cpu") + outputs)
    name, keywords = launch.kernel.fn.__name__, launch.keywords
    preamble, call = _INTERPRETER if device == "cpu" else "", f"{name}[({launch.programs},)]"
    if device == "meta":
        preamble = f"{inspect.getsource(offline)}\n\ncompile_for({chip!r})\n\n"
        call, keywords, device = f"{name}.warmup", keywords | {"grid": (1,)}, "cpu"
    source = _SOURCE.format(
        preamble=preamble,
        definitions=quote(launch.kernel, package=kernels.__name__),
        outputs=[(tuple(x.shape), x.dtype) for x in outputs],
        poison=POISON,
        call=call,
        absent="None, " * launch.absent,
        keywords="".join(f"{' ' * 12}{key}={value!r},\n" for key, value in keywords.items()),
    )
    tensors = replace(
        torch_tensors(device),
        dtype_name=lambda dtype: str(tensor_dtype(dtype)).removeprefix("torch."),
    )
    return python_script(source, program, inputs, tensors)
