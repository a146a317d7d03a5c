"""What expressions use. Reproducers quote these functions: keep conform out."""

from tinygrad import Tensor


def scattered(x: Tensor, indices: Tensor, rows: Tensor, reduce: str) -> Tensor:
    places = indices.reshape(-1, *[1] * (x.ndim - 1)).expand(rows.shape)
    return x.scatter_reduce(0, places, rows, reduce) if reduce else x.scatter(0, places, rows)


def padded(x: Tensor, fill: Tensor, margins: list[tuple[int, int]]) -> Tensor:
    """`pad` takes only a Python number as the fill."""
    return x.ones_like(dtype="bool").pad(margins).where(x.pad(margins), fill)


def with_int64(values: Tensor, indices: Tensor) -> tuple[Tensor, Tensor]:
    return values, indices.cast("int64")
