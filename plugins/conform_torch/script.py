"""A reproducer that needs only torch. It quotes the functions that the backend ran."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from conform import Array
from conform_torch import ops
from conform_torch.lowering import Call
from conform_torch.options import CpuOptions

_TEMPLATE = '''\
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

HERE = Path(__file__).parent
{switches}

def load(number, dtype, shape, strides, offset):
    """An input, with the strides and the alignment that it had."""
    if 0 in shape:
        return torch.empty(shape, dtype=dtype, device="{device}")
    bits = getattr(torch, f"int{{8 * dtype.itemsize}}")
    dense = torch.frombuffer(bytearray((HERE / f"input-{{number}}.bin").read_bytes()), dtype=bits)
    span = offset + 1 + sum((size - 1) * step for size, step in zip(shape, strides))
    room = torch.zeros(span, dtype=bits)
    room[torch.arange(span).as_strided(shape, strides, offset).flatten()] = dense
    return room.to("{device}").view(dtype).as_strided(shape, strides, offset)


{definitions}{decorator}def run(*inputs):
    return {function}({arguments})


inputs = [{inputs}]
result = run(*inputs)
raw = bytes(result.flatten().contiguous().view(torch.uint8).tolist()) if result.numel() else b""
(HERE / "got-0.bin").write_bytes(raw)
size = result.itemsize
print("got", *("0x" + raw[at : at + size][::-1].hex() for at in range(0, len(raw), size)[:16]))
'''


def script(
    call: Call, inputs: Sequence[Array], device: str, alignment: int, options: CpuOptions
) -> str:
    quoted = dict.fromkeys(_own_functions(call.func))
    keywords = [f"{name}={value!r}" for name, value in call.keywords.items()]
    return _TEMPLATE.format(
        switches="".join(
            f"torch.backends.{path} = {value}\n" for path, value in options.switches().items()
        ),
        device=device,
        definitions="".join(inspect.getsource(function) + "\n\n" for function in quoted),
        decorator="@torch.compile(fullgraph=True, dynamic=False)\n" if options.compile else "",
        function=("" if quoted else "torch.") + call.func.__name__,
        arguments=", ".join(["*inputs", *keywords]),
        inputs=", ".join(_load(number, x, alignment) for number, x in enumerate(inputs)),
    )


def _own_functions(function: object) -> Iterator[Callable[..., Any]]:
    """A function of `ops`, after those of `ops` that it calls."""
    if inspect.isfunction(function) and function.__module__ == ops.__name__:
        for called in inspect.getclosurevars(function).globals.values():
            if called is not function:
                yield from _own_functions(called)
        yield function


def _load(number: int, x: Array, alignment: int) -> str:
    strides = tuple(step // x.itemsize for step in x.strides)
    offset = x.ctypes.data % alignment // x.itemsize
    return f"load({number}, torch.{x.dtype.name}, {x.shape}, {strides}, {offset})"
