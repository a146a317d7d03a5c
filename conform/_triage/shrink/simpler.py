"""Passes that make a failure's layouts, attributes and values plainer."""

from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np

from conform._data.layouts import Layout
from conform._triage.shrink.search import Search
from conform.formats import FORMATS, Array, DType, codes_of, format_of, is_float
from conform.op import RECORDS
from conform.oracle import encode

_MAX_STEPS_FROM_DEFAULT = 8
_DTYPE_NAMES = [fmt.name for fmt in FORMATS]
_MAX_PIECES = 64
_MAX_ROUNDED_ALONE = 8


def make_dense(search: Search) -> None:
    for position, array in enumerate(search.best.inputs):
        if not array.flags.c_contiguous or Layout.of(array).offset:
            operands = list(search.best.inputs)
            operands[position] = array.copy()
            search.offer(search.best.with_operands(operands))


def default_attributes(search: Search) -> None:
    """Move each attribute to its default or towards it, and drop the last input if it may go."""
    for name, default in (
        RECORDS[search.best.program.op].defaults.items() if search.best.inputs else ()
    ):
        moved = True
        while moved:
            values = _nearer(search.best.program.attrs[name], default)
            moved = any(search.offer(search.best.with_attribute(name, value)) for value in values)
    if len(search.best.inputs) > 1:
        search.offer(search.best.with_operands(search.best.inputs[:-1]))


def _nearer(value: Any, default: Any) -> Iterator[Any]:
    """The default, then whole numbers between it and the value. A dtype stays as it is."""
    if value == default or value in _DTYPE_NAMES:
        return
    yield default
    if type(value) is type(default) is int:
        yield from range(default + 1, value)[:_MAX_STEPS_FROM_DEFAULT]
    elif type(value) is type(default) is tuple and len(value) == len(default):
        for at, pair in enumerate(zip(value, default, strict=True)):
            yield from ((*value[:at], nearer, *value[at + 1 :]) for nearer in _nearer(*pair))


def fill_inputs(search: Search) -> None:
    """Make each input all zeros or all ones."""
    for position, array in enumerate(search.best.operands):
        for code in _plain_codes(array.dtype):
            if (codes_of(array) == code).all() or _set(search, position, slice(None), code):
                break


def fill_pieces(search: Search) -> None:
    """Make every stretch of an input zeros or ones where that will do, halving the others."""
    for position, array in enumerate(search.best.operands):
        pieces = deque([_not_plain(array)])
        while pieces:
            piece = pieces.popleft()
            done = any(_set(search, position, piece, code) for code in _plain_codes(array.dtype))
            if not done and len(piece) > max(array.size // _MAX_PIECES, 1):
                pieces += np.array_split(piece, 2)


def round_values(search: Search) -> None:
    """Drop the signs, and as many low bits as will go, from the values that are left."""
    for position, array in enumerate(search.best.operands):
        if not is_float(array.dtype):
            continue
        fmt, left = format_of(array.dtype), _not_plain(array)
        alone = list(left[:, None]) if len(left) <= _MAX_ROUNDED_ALONE else []
        for piece in [left, *alone]:
            _set(search, position, piece, _codes(search, position)[piece] & fmt.magnitude_mask)
            codes = _codes(search, position)[piece]
            shorter = (codes >> bits << bits for bits in range(fmt.mantissa_bits, 0, -1))
            any(_set(search, position, piece, candidate) for candidate in shorter)


def _plain_codes(dtype: DType) -> list[int]:
    """Zero, then one. A mask is plainest when it keeps everything, and E8M0 has no zero."""
    if not is_float(dtype):
        return [1, 0] if dtype.kind == "b" else [0, 1]
    one = int(codes_of(encode(np.ones(1), dtype))[0])
    return [0, one] if format_of(dtype).signed else [one]


def _not_plain(array: Array) -> Array:
    return np.flatnonzero(~np.isin(codes_of(array), _plain_codes(array.dtype)))


def _codes(search: Search, position: int) -> Array:
    return codes_of(search.best.operands[position]).flatten()


def _set(search: Search, position: int, piece: Array | slice, codes: Array | int) -> bool:
    array, flat = search.best.operands[position], _codes(search, position)
    if array.dtype.kind in "iu" and search.best.has_indices:
        return False
    flat[piece] = codes
    return search.offer(
        search.best.with_values(position, flat.view(array.dtype).reshape(array.shape))
    )
