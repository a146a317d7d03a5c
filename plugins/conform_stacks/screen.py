"""The arithmetic of a screen, for torch and for `jax.numpy`: `xp` is either."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from conform import Unsupported
from conform.errors import one_line

_EXPONENT = 0x7FF << 52
_NAN = 0x7FC00000
# A reference that is so many float64 codes above a power of two may stand for a value below it.
_DOUBT = 64


def ulp_errors(xp: Any, outputs: Any, references: Any) -> Any:
    """Of float32 outputs. A right NaN or infinity has none, and a wrong one has NaN or Inf."""
    bounded = xp.clip(xp.abs(references), 1.5 * 2.0**-126, 1.5 * 2.0**127)
    # The mask leaves the power of two below, and lowering its exponent by 23 makes that an ULP.
    spacing = ((bounded.view(xp.int64) - (_DOUBT + (23 << 52))) & _EXPONENT).view(xp.float64)
    del bounded
    rounded = xp.asarray(references, dtype=xp.float32)
    same = (xp.isinf(outputs) & (outputs == rounded)) | (xp.isnan(outputs) & xp.isnan(rounded))
    return xp.where(same, 0.0, xp.abs(outputs - references) / spacing)


def checksums(xp: Any, outputs: Any, columns: Any) -> Any:
    """One for each row. `columns` counts along a row, in int32. No single change keeps the sum."""
    codes = xp.where(xp.isnan(outputs), _NAN, outputs.view(xp.int32))
    return (codes * (2 * columns + 1)).sum(1, dtype=xp.int32)


@contextmanager
def optional() -> Iterator[None]:
    """A device with no float64, or too little memory, cannot screen. That fails no case."""
    try:
        yield
    except (RuntimeError, TypeError) as error:
        raise Unsupported(f"the screen cannot run: {one_line(error)}") from error
