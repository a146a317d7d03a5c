"""A reproducer that needs only NumPy and ml_dtypes. It quotes the functions that were run."""

import inspect
from collections.abc import Sequence
from functools import partial
from typing import Any

from conform import Array
from conform_numpy import ops

_TEMPLATE = """\
from __future__ import annotations

from pathlib import Path

import ml_dtypes
import numpy as np

HERE = Path(__file__).parent


def load(number, dtype, shape, strides):
    dense = np.fromfile(HERE / f"input-{{number}}.bin", dtype).reshape(shape)
    room = np.zeros(dense.itemsize + np.dot(shape, strides).astype(int), np.uint8)
    x = np.ndarray(shape, dtype, room, strides=strides)
    x[...] = dense
    return x


{definitions}inputs = [{inputs}]
results = {function}(*inputs, **{keywords})
for number, result in enumerate(results if isinstance(results, tuple) else [results]):
    got = np.ravel(result).view(f"u{{result.itemsize}}")
    got.tofile(HERE / f"got-{{number}}.bin")
    print("got", *(f"0x{{code:0{{2 * got.itemsize}}x}}" for code in got[:16]))
"""


def script(call: partial[Any], inputs: Sequence[Array]) -> str:
    name = call.func.__name__
    source = inspect.getsource(call.func) + "\n\n" if hasattr(ops, name) else ""
    if "widened(" in source:
        source = inspect.getsource(ops.widened) + "\n\n" + source
    return _TEMPLATE.format(
        definitions=source,
        inputs=", ".join(
            f"load{(number, x.dtype.name, x.shape, x.strides)}" for number, x in enumerate(inputs)
        ),
        function=name if source else f"np.{name}",
        keywords=call.keywords,
    )
