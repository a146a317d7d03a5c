"""One side of a batch of dot products, and what the error bounds need to know of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from conform._bounds.products.spans import CACHED_ELEMENTS, Span, spans
from conform._bounds.products.terms import align
from conform._data.blocks import MX
from conform.formats import Array, Format, format_of, is_float
from conform.oracle import decode

_SIGN_AND_EXPONENT = np.uint64(0xFFF << 52)
_SHORT_VECTOR = 48


@dataclass(frozen=True)
class Operand:
    """Vectors along the last axis of [groups, rows, K]."""

    elements: Array
    # E8M0, one for each MX block of the last axis.
    block_scales: Array | None = None
    # True for the zeros that a convolution's padding adds. A kernel may multiply them or skip them.
    padding: Array | None = None

    def __getitem__(self, index: Any) -> Self:
        """Some of the vectors."""
        return self.map(lambda x: x[index])

    def map(self, move: Callable[[Array], Array]) -> Self:
        """Return the operand with its leading axes moved or indexed."""
        arrays = {name: getattr(self, name) for name in ("elements", "block_scales", "padding")}
        return replace(self, **{name: move(x) for name, x in arrays.items() if x is not None})

    @cached_property
    def values(self) -> Array:
        return self.scaled(decode(self.elements))

    @cached_property
    def subnormal(self) -> Array:
        """What flush-to-zero may lose. FP4's 0.5 and its like in FP6 are ordinary values."""
        magnitudes = np.abs(decode(self.elements))
        flushable = self.format is not None and self.format.bits >= 8
        return np.asarray((magnitudes < self.min_normal) & (magnitudes > 0) & flushable)

    @property
    def format(self) -> Format | None:
        return format_of(self.elements.dtype) if is_float(self.elements.dtype) else None

    @property
    def min_normal(self) -> float:
        return self.format.min_normal if self.format else 0.0

    def scaled(self, values: Array) -> Array:
        if self.block_scales is None:
            return values
        return np.asarray(values * decode(self.block_scales).repeat(MX.columns, axis=-1))


class OperandStats:
    """An operand decoded, with Inf and NaN set aside, and figures for each of its vectors."""

    def __init__(self, operand: Operand, aligned: bool = True) -> None:
        self.operand, self._aligned = operand, aligned
        groups, rows, length = shape = operand.elements.shape
        self.finite = np.empty(shape)
        # Magnitudes; with `aligned`, as a matrix unit sees them.
        self.sizes = np.empty(shape)
        # How many elements are not zero, the largest power of two that divides them all, and the
        # largest size.
        self.terms, self.quantum, self.largest = np.empty((3, groups, rows, 1))
        self.all_finite, self.any_subnormal = True, False
        # Vectors that lie across memory are taken several at a time, to share cache lines.
        for span in spans(shape, max(CACHED_ELEMENTS, 8 * length)):
            self._read(span)

    def _read(self, span: Span) -> None:
        part = self.operand[span]
        plain = decode(np.ascontiguousarray(part.elements))
        values = part.scaled(plain)
        if part.block_scales is None and self._read_integers(span, values):
            return
        if not (finite := np.isfinite(values)).all():
            self.all_finite = False
            values = np.where(finite, values, 0.0)
        sizes, counted = np.abs(values), values != 0
        self.terms[span] = _reduce_vectors(np.add, counted, np.int64(0))
        self.quantum[span] = _reduce_vectors(np.minimum, lowest_bit(sizes), np.float64(np.inf))
        unscaled = sizes if part.block_scales is None else np.where(counted, np.abs(plain), 0.0)
        if (aligned := align(unscaled, part.min_normal)) is not unscaled:
            self.any_subnormal = True
            sizes = np.where(counted, part.scaled(aligned), 0.0) if self._aligned else sizes
        self.largest[span] = _reduce_vectors(np.maximum, sizes, np.float64(0))
        self.finite[span], self.sizes[span] = values, sizes

    @np.errstate(invalid="ignore")
    def _read_integers(self, span: Span, values: Array) -> bool:
        """Read small integers, which most cases have, in far fewer passes. False for any others."""
        sizes = np.abs(values, out=self.sizes[span])
        if not (sizes.size and sizes.flat[0] % 1 == 0):
            return False
        if not ((whole := sizes.astype(np.uint16)) == sizes).all():
            return False
        union = _reduce_vectors(np.bitwise_or, whole, np.uint16(0))
        self.quantum[span] = np.where(union, union & -union, np.inf)
        self.terms[span] = (
            whole.shape[-1] if whole.all() else _reduce_vectors(np.add, whole != 0, np.int64(0))
        )
        self.largest[span] = _reduce_vectors(np.maximum, whole, np.uint16(0))
        self.finite[span] = values
        return True


def _reduce_vectors(ufunc: np.ufunc, x: Array, initial: np.generic) -> Array:
    """Reduce the last axis, and keep it. NumPy is slow along a short axis that is dense."""
    axis = 0 if x.shape[-1] < _SHORT_VECTOR < x.size // _SHORT_VECTOR else -1
    x = np.ascontiguousarray(x.transpose(2, 0, 1)) if axis == 0 else x
    return np.asarray(ufunc.reduce(x, axis, initial.dtype, initial=initial)[..., None])


def lowest_bit(magnitudes: Array) -> Array:
    """The largest power of two that divides each value; Inf for zero."""
    bits = magnitudes.view(np.uint64)
    lowest = magnitudes - (bits & ((bits - np.uint64(1)) | _SIGN_AND_EXPONENT)).view(np.float64)
    lowest += (lowest == 0) * magnitudes
    lowest[lowest == 0] = np.inf
    return np.asarray(lowest)


def dots(left: Array, right: Array) -> Array:
    """Every vector of `left` times every vector of `right`, group by group."""
    return np.asarray(left @ right.swapaxes(-1, -2))
