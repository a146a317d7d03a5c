"""Messages between processes: pickles whose arrays keep their strides and alignment.

An array's bytes go beside the pickle, straight into a buffer of the receiver's own. Unlike shared
memory, a pipe needs no clean-up after a kill, and no room in a container's small /dev/shm.
"""

import copyreg
import io
import os
import pickle
import struct
import sys
from functools import cache
from typing import IO, Any, TypeAlias

import numpy as np

from conform._data.layouts import span
from conform.formats import Array, DType

# With this, a batch of small tensors crosses in a few system calls, and not in one for each.
BUFFER_BYTES = 1 << 17
_ALIGNMENT = 64
# A message is a head, a pair for each array, the pickle, and the arrays' bytes.
_HEAD = struct.Struct("<QQ")  # the pickle's length, and the number of arrays
_PAIR = struct.Struct("<QQ")  # an array's length, and its offset from an aligned address

Encoded: TypeAlias = list[bytes | memoryview]


def send(pipe: IO[bytes], message: object) -> None:
    write(pipe, encode(message))


def encode(message: object) -> Encoded:
    text, pairs = io.BytesIO(), bytearray()
    spans: list[Array] = []

    def reduce(array: Array) -> tuple[Any, ...]:
        if min(array.strides, default=0) < 0:
            array = array.copy()
        spans.append(span(array))
        # A slice is as far off alignment as it is from the start of the array that it was cut from.
        whole = array.base
        offset = array.ctypes.data - whole.ctypes.data if isinstance(whole, np.ndarray) else 0
        pairs.extend(_PAIR.pack(spans[-1].nbytes, offset % _ALIGNMENT))
        # A writable stand-in takes the span's place, so that the array that arrives is writable.
        stand_in = pickle.PickleBuffer(bytearray())
        return _array, (stand_in, _name(array.dtype), array.shape, array.strides)

    pickler = pickle.Pickler(text, 5, buffer_callback=lambda _: False)
    pickler.dispatch_table = copyreg.dispatch_table | {np.ndarray: reduce}
    pickler.dump(message)
    head = _HEAD.pack(text.tell(), len(spans)) + pairs + text.getbuffer()
    return [head, *(raw.data for raw in spans)]


def write(pipe: IO[bytes], message: Encoded) -> None:
    pipe.writelines(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """The next message. Raises EOFError if the other side has gone."""
    length, count = _HEAD.unpack(_fill(pipe, bytearray(_HEAD.size)))
    pairs = _fill(pipe, bytearray(count * _PAIR.size))
    text = _fill(pipe, bytearray(length))
    buffers = [_fill(pipe, _aligned(*pair)) for pair in _PAIR.iter_unpack(pairs)]
    return pickle.loads(text, buffers=buffers)


def exchange(request: object, requests: IO[bytes], replies: IO[bytes]) -> Any:
    send(requests, request)
    return receive(replies)


def take_standard_streams() -> tuple["io.BufferedReader[io.FileIO]", IO[bytes]]:
    """Stdin and stdout, moved out of the way of whatever a plugin or a stack reads or prints."""
    requests = io.BufferedReader(io.FileIO(os.dup(0), "r"), BUFFER_BYTES)
    replies = io.BufferedWriter(io.FileIO(os.dup(1), "w"), BUFFER_BYTES)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


@cache
def _name(dtype: DType) -> str:
    return dtype.name


def _array(raw: Array, dtype: str, shape: tuple[int, ...], strides: tuple[int, ...]) -> Array:
    if dtype not in np.sctypeDict:
        import ml_dtypes  # noqa: F401 (registers the narrow dtypes' names, which takes half a second)
    return np.ndarray(shape, dtype, raw, 0, strides if len(raw) else None)


def _aligned(nbytes: int, offset: int) -> Array:
    room = np.empty(nbytes + 2 * _ALIGNMENT, np.uint8)
    start = -room.ctypes.data % _ALIGNMENT + offset
    return room[start : start + nbytes]


def _fill(pipe: Any, buffer: Any) -> Any:
    if pipe.readinto(buffer) < len(buffer):
        raise EOFError
    return buffer
