"""A screen ranks a math function's errors on the device, so that the host need judge only a few.

It knows no limit and gives no verdict. docs/rules.md says how the host checks it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from conform.formats import Array

ROW = 1 << 14  # consecutive float32 codes


@dataclass(frozen=True)
class Screened:
    """What a screen found in each row of a range. A reference is the function in float64."""

    errors: Array  # float64 (rows,): the largest, in ULPs; NaN counts as larger than any number
    columns: Array  # int64 (rows,): where in the row it is
    outputs: Array  # float32 (rows, 2): the row's first, and that one
    references: Array  # float64 (rows, 2): for the same two
    checksums: Array  # int32 (rows,): of the row's outputs, with all NaNs alike
    # The whole of each row that has a decoy, with its true outputs.
    drawn_outputs: Array  # float32 (decoys, ROW)
    drawn_references: Array  # float64 (decoys, ROW)

    def is_well_formed(self, rows: int, decoys: int) -> bool:
        dtypes = ["f8", "i8", "f4", "f8", "i4", "f4", "f8"]
        shapes = [(rows,), (rows,), (rows, 2), (rows, 2), (rows,), (decoys, ROW), (decoys, ROW)]
        found = [(array.dtype, array.shape) for array in vars(self).values()]
        fits = found == list(zip(dtypes, shapes, strict=True))
        return fits and bool((self.columns // ROW == 0).all())


# Takes a range of input codes, `start` and `stop`, then the offsets in it and the float32 values of
# some decoys: wrong results, which replace the true ones before the errors are measured.
Screen: TypeAlias = Callable[[int, int, Array, Array], Screened]
