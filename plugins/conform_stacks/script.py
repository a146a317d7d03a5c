"""`repro.py`: a failure as a Python script that needs only the stack.

A backend supplies the source of `run(*inputs)`. The template adds what every script does: it lays
out the inputs as the kernel saw them, checks the outputs' types, and writes and prints them.
"""

import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from conform import Array, DType, Program

_TEMPLATE = """\
{source}


# The rest reads the inputs and writes the results.
from pathlib import Path

{imports}

HERE = Path(__file__).parent


{functions}

inputs = [{inputs}]
results = run(*inputs)
results = results if isinstance(results, (tuple, list)) else [results]
for number, (dtype, shape, size) in enumerate({outputs!r}):
    result = results[number]
    found = str(result.dtype).replace("torch.", ""), tuple(result.shape)
    sizes = zip(shape, found[1])
    if (found[0], len(found[1])) != (dtype, len(shape)) or any(n not in (m, -1) for n, m in sizes):
        wanted = f"dtype {{dtype}} and shape {{shape}}"
        raise TypeError(f"returned dtype {{found[0]}} and shape {{found[1]}}, not {{wanted}}")
    raw = to_bytes(result)
    (HERE / f"got-{{number}}.bin").write_bytes(raw)
    print("got", *("0x" + raw[at : at + size][::-1].hex() for at in range(0, len(raw), size)[:16]))
"""

_NUMPY = '''\
def load(number, dtype, shape, strides, offset):
    """An input, with the strides and the alignment that it had. Gaps hold all ones."""
    dense = np.fromfile(HERE / f"input-{number}.bin", dtype).reshape(shape)
    span = offset + 1 + sum(max(size - 1, 0) * step for size, step in zip(shape, strides))
    room = np.full(span * dense.itemsize + 64, 0xFF, np.uint8)
    start = -room.ctypes.data % 64 + offset * dense.itemsize
    x = np.ndarray(shape, dtype, room, start, [step * dense.itemsize for step in strides])
    x.view(f"u{x.itemsize}")[...] = dense.view(f"u{x.itemsize}")
    return x


def to_bytes(result):
    return np.asarray(result).tobytes()
'''

_TORCH = '''\
def load(number, dtype, shape, strides, offset):
    """An input, with the strides and the alignment that it had. Gaps hold all ones."""
    dtype = getattr(torch, dtype)
    if 0 in shape:
        return torch.empty(shape, dtype=dtype, device=DEVICE)
    bits = getattr(torch, f"int{8 * dtype.itemsize}")
    dense = torch.frombuffer(bytearray((HERE / f"input-{number}.bin").read_bytes()), dtype=bits)
    span = offset + 1 + sum((size - 1) * step for size, step in zip(shape, strides))
    room = torch.full((span,), -1, dtype=bits)
    room[torch.arange(span).as_strided(shape, strides, offset).flatten()] = dense
    return room.to(DEVICE).view(dtype).as_strided(shape, strides, offset)


def to_bytes(result):
    flat = result.flatten().contiguous()
    return bytes(flat.view(torch.uint8).tolist()) if flat.numel() else b""
'''


@dataclass(frozen=True)
class ArrayKind:
    """What `run` takes and returns."""

    imports: str
    functions: str  # defines `load` and `to_bytes`
    dtype_name: Callable[[DType], str] = lambda dtype: dtype.name
    alignment: int = 64  # an input's address is kept modulo this many bytes


NUMPY_ARRAYS = ArrayKind("import ml_dtypes\nimport numpy as np", _NUMPY)
# For a stack that does not install ml_dtypes: every array holds its bits as unsigned integers.
NUMPY_CODES = ArrayKind("import numpy as np", _NUMPY, lambda dtype: f"uint{8 * dtype.itemsize}")


def torch_tensors(device: str, alignment: int = 64) -> ArrayKind:
    return ArrayKind(f"import torch\n\nDEVICE = {device!r}", _TORCH, alignment=alignment)


def python_script(
    source: str, program: Program, inputs: Sequence[Array], kind: ArrayKind = NUMPY_ARRAYS
) -> dict[str, bytes]:
    """The files for `Backend.script`. `source` imports the stack and defines `run(*inputs)`."""
    loads = [
        (
            number,
            kind.dtype_name(x.dtype),
            x.shape,
            tuple(step // x.itemsize for step in x.strides),
            x.ctypes.data % kind.alignment // x.itemsize,
        )
        for number, x in enumerate(inputs)
    ]
    text = _TEMPLATE.format(
        source=source.strip(),
        imports=kind.imports,
        functions=kind.functions,
        inputs=", ".join(f"load{arguments}" for arguments in loads),
        outputs=[(kind.dtype_name(x.dtype), x.shape, x.dtype.itemsize) for x in program.outputs],
    )
    return {"repro.py": text.encode()}


def quote(*functions: Any, package: str = "") -> str:
    """The source of functions, after that of those they call in their module, or in `package`."""
    found = (one for function in functions for one in _with_callees(function, package))
    return "".join(f"{inspect.getsource(one)}\n\n" for one in dict.fromkeys(found))


def _with_callees(function: Any, package: str) -> Iterator[Callable[..., Any]]:
    function = _undecorated(function)
    codes = [function.__code__]
    for code in codes:  # comprehensions and lambdas have code objects of their own
        codes += filter(inspect.iscode, code.co_consts)
        for name in code.co_names:
            called = _undecorated(function.__globals__.get(name))
            if not inspect.isfunction(called) or called is function:
                continue
            if f"{called.__module__}.".startswith(f"{package or function.__module__}."):
                yield from _with_callees(called, package)
    yield function


def _undecorated(function: Any) -> Any:
    """`triton.jit` keeps the Python function as `fn`."""
    return getattr(function, "fn", function)
