"""Recognises a kernel that reads a view as if it were dense, whatever the op."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.lib.array_utils import byte_bounds
from numpy.lib.stride_tricks import as_strided

from conform.case import Trial
from conform.formats import Array, codes_of
from conform.verdict import Verdict

# Each reading is judged in full, so larger programs are left to their rules.
_MAX_BYTES = 1 << 22


def dense_readings(inputs: Sequence[Array], batched: bool = False) -> Iterator[dict[int, Array]]:
    """Views as such a kernel sees them, by index: each alone, and then all of them."""
    dense = {}
    for index, x in enumerate(inputs):
        one = x[0] if batched else x
        if not one.flags.c_contiguous and np.ptp(byte_bounds(one)) >= one.nbytes:
            shape, strides = (*x.shape[:batched], one.size), (*x.strides[:batched], x.itemsize)
            dense[index] = as_strided(codes_of(x), shape, strides).view(x.dtype).reshape(x.shape)
    yield from ({index: x} for index, x in dense.items())
    if len(dense) > 1:
        yield dense


def blame_strides(verdict: Verdict, trial: Trial, judge: Callable[[Trial], Verdict]) -> Verdict:
    """The failure, named `strides-ignored` if the outputs are right for a dense reading."""
    if trial.program.nbytes > _MAX_BYTES or verdict.cause == "strides-ignored":
        return verdict
    batched = any(
        x.ndim > len(y.shape) for x, y in zip(trial.inputs, trial.program.inputs, strict=True)
    )
    for dense in dense_readings(trial.inputs, batched):
        other = judge(
            replace(trial, inputs=tuple((dict(enumerate(trial.inputs)) | dense).values()))
        )
        if not other.mismatches and 2 * other.checked > verdict.checked:
            text = f"the strides of input {' and '.join(map(str, dense))} are ignored"
            return replace(verdict, cause="strides-ignored", diagnosis=text)
    return verdict
