"""Messages between the runner and a worker: pickles whose arrays keep strides and alignment.

An array's bytes go beside the pickle, straight into a buffer of the receiver's own. Unlike shared
memory, a pipe needs no clean-up after a kill, and no room in a container's small /dev/shm.
"""

import io
import pickle
import struct
from typing import IO, Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from conform.formats import Array, codes_of

_ALIGNMENT = 64
_LENGTH = struct.Struct("<Q")


def send(pipe: IO[bytes], message: object) -> None:
    text = io.BytesIO()
    pickler = _Pickler(text)
    pickler.dump(message)
    pipe.write(_LENGTH.pack(text.tell()))
    pipe.write(text.getbuffer())
    for span in pickler.spans:
        pipe.write(span.data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    """The next message. EOFError if the other side has gone."""
    (length,) = _LENGTH.unpack(_fill(pipe, bytearray(_LENGTH.size)))
    return _Unpickler(_fill(pipe, bytearray(length)), pipe).load()


class _Pickler(pickle.Pickler):
    def __init__(self, text: IO[bytes]) -> None:
        super().__init__(text)
        self.spans: list[Array] = []

    def persistent_id(self, array: object) -> object:
        if not isinstance(array, np.ndarray):
            return None
        if any(stride < 0 for stride in array.strides):
            array = array.copy()
        reach = sum(
            (size - 1) * stride for size, stride in zip(array.shape, array.strides, strict=True)
        )
        count = reach // array.itemsize + 1 if array.size else 0
        self.spans.append(as_strided(codes_of(array), (count,), (array.itemsize,)))
        # A slice is as far off alignment as it is from the start of the array that it was cut from.
        whole = array.base if isinstance(array.base, np.ndarray) else array
        offset = (array.ctypes.data - whole.ctypes.data) % _ALIGNMENT
        return array.dtype.name, array.shape, array.strides, offset, count * array.itemsize


class _Unpickler(pickle.Unpickler):
    def __init__(self, text: bytearray, pipe: IO[bytes]) -> None:
        super().__init__(io.BytesIO(text))
        self._pipe = pipe

    def persistent_load(self, layout: Any) -> Array:
        dtype, shape, strides, offset, nbytes = layout
        room = np.empty(nbytes + 2 * _ALIGNMENT, np.uint8)
        start = -room.ctypes.data % _ALIGNMENT + offset
        _fill(self._pipe, room[start : start + nbytes].data)
        return np.ndarray(shape, dtype, room, start, strides if nbytes else None)


def _fill(pipe: Any, buffer: Any) -> Any:
    if pipe.readinto(buffer) < len(buffer):
        raise EOFError
    return buffer
