"""MLIR's names for types, and the values that have them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from conform import DType
from conform.formats import as_dtype, format_of, is_float, short_name

F32, I32, I8, BOOL = (as_dtype(name) for name in ("f32", "i32", "i8", "bool"))

ELEMENTS = {
    "e4m3fn": "f8E4M3FN",
    "e5m2": "f8E5M2",
    "e4m3fnuz": "f8E4M3FNUZ",
    "e5m2fnuz": "f8E5M2FNUZ",
    "e8m0": "f8E8M0FNU",
    "e2m3": "f6E2M3FN",
    "e3m2": "f6E3M2FN",
    "e2m1": "f4E2M1FN",
    "bool": "i1",
    **{name: name for name in ("f64", "f32", "f16", "bf16")},
    **{f"{sign}{bits}": f"i{bits}" for sign in "iu" for bits in (8, 16, 32, 64)},
}

# The caller fills each result's buffer with this byte, so that an element never written shows.
POISON = 0xA5

# A dimension: a number, or the name of the `index` value that holds it.
Size: TypeAlias = int | str


def bits(dtype: DType) -> int:
    return format_of(dtype).bits if is_float(dtype) else 8 * dtype.itemsize


def element(dtype: DType) -> str:
    return ELEMENTS[short_name(dtype)]


def stored_element(dtype: DType) -> str:
    """The element type in memory. FP4 and FP6 codes lie one to a byte, so they are integers."""
    return "i8" if bits(dtype) < 8 else element(dtype)


def shaped(sizes: Sequence[Size], element_type: str) -> str:
    return "x".join(
        [*("?" if isinstance(size, str) else str(size) for size in sizes), element_type]
    )


@dataclass(frozen=True)
class Value:
    """A scalar, or with `sizes` a tensor. `element` differs from the dtype's own in raw codes."""

    name: str
    dtype: DType
    element: str
    sizes: tuple[Size, ...] | None = None

    @property
    def shape(self) -> tuple[Size, ...]:
        return self.sizes or ()

    @property
    def type(self) -> str:
        return self.element if self.sizes is None else f"tensor<{shaped(self.sizes, self.element)}>"


def operands(values: Sequence[Value]) -> str:
    return f"{', '.join(v.name for v in values)} : {', '.join(v.type for v in values)}"


def affine_map(loops: str, indices: str) -> str:
    """One letter is one loop; `0` indexes an axis that broadcasts."""
    return f"affine_map<({', '.join(loops)}) -> ({', '.join(indices)})>"


def letters(rank: int) -> str:
    """Names for leading loops. They leave k, m and n free."""
    return "abcdefghij"[:rank]


def linalg_head(loops: str, indices: Sequence[str]) -> str:
    """The start of a `linalg.generic`. A loop that the last operand lacks is a reduction."""
    maps = ", ".join(affine_map(loops, each) for each in indices)
    kinds = ", ".join('"parallel"' if loop in indices[-1] else '"reduction"' for loop in loops)
    return f"linalg.generic {{indexing_maps = [{maps}],\n      iterator_types = [{kinds}]}}"


def broadcast_indices(loops: str, sizes: Sequence[Size], shape: Sequence[Size]) -> str:
    """How loops of these sizes index a tensor whose shape broadcasts to them."""
    first = len(loops) - len(shape)
    axes = zip(loops[first:], sizes[first:], shape, strict=True)
    return "".join(loop if size == full else "0" for loop, full, size in axes)
