"""The probe that asks of any op whether its bits are the same in every run, batch and device."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec
import numpy as np

from conform import Array, Case, Program, UsageError
from conform.formats import format_of, is_float, short_name
from conform.inputs import program_inputs
from conform.op import RECORDS
from conform_probes.cases.op import program_of, spelled

_MAX_BATCH_BYTES = 1 << 32


def determinism(
    op: str,
    dtypes: str = "",
    sizes: dict[str, int | tuple[int, ...]] | None = None,
    attrs: dict[str, Any] | None = None,
    batches: tuple[Annotated[int, msgspec.Meta(ge=1)], ...] = (1, 16, 64, 257),
    repeats: Annotated[int, msgspec.Meta(ge=2, le=1000)] = 3,
) -> Iterator[Case]:
    """One case of a few rows, which are run again in batches of each size in `batches`.

    `dtypes`, `sizes` and `attrs` are as for the probe `op`. The rows lie along the first axis of
    the first output. Give an odd number of them, so that each meets every place in a tile.
    """
    program = program_of(RECORDS.named(op), dtypes, sizes or {}, attrs or {})
    if not (batches and program.inputs and all(tensor.size for tensor in program.outputs)):
        raise UsageError("there is nothing to compare: it needs inputs, batches, and no size of 0")
    if max(batches) * program.outputs[0].nbytes > _MAX_BATCH_BYTES:
        raise UsageError(f"a batch of {max(batches):,} is past the limit of 4 GiB of outputs")
    source, target = (short_name(side[0].dtype) for side in (program.inputs, program.outputs))
    given = {name: program.attrs[name] for name in attrs or {}}
    name = "/".join(
        filter(None, (op, f"{source}-to-{target}", spelled(sizes or {}), spelled(given)))
    )
    inputs = partial(_cancelling_inputs, program)
    yield Case(name, program, inputs, repeats=repeats, batches=tuple(dict.fromkeys(batches)))


def _cancelling_inputs(program: Program, rng: np.random.Generator) -> list[Array]:
    """Normal values, but in every other row the terms of the longest sum cancel in pairs.

    What is left there is the sum's rounding error. So its order shows even in a 16-bit result.
    """
    arrays = list(program_inputs(program, "normal", rng))
    axes = _find_sum(program)
    lengths = {arrays[at].shape[axis] for at, axis in axes.items()}
    blocks = min(lengths, default=0)  # an operand of block scales has fewer than its elements
    if not blocks or blocks % 2 or any(length % blocks for length in lengths):
        return arrays
    order = rng.permutation(blocks // 2)[:, None]
    twins = {
        length: (order * (length // blocks) + rng.permutation(length // blocks)).ravel()
        for length in sorted(lengths)
    }
    for at, axis in axes.items():
        second = twins[arrays[at].shape[axis]]
        arrays[at] = arrays[at].take(np.r_[: len(second), second], axis)
    signed = [
        at for at in axes if is_float(arrays[at].dtype) and format_of(arrays[at].dtype).signed
    ]
    if signed:
        at = max(reversed(signed), key=lambda at: arrays[at].shape[axes[at]])
        terms = np.moveaxis(arrays[at], axes[at], 0)
        if terms.ndim > 1:
            terms[len(terms) // 2 :, 1::2] = -terms[len(terms) // 2 :, 1::2]
    return arrays


def _find_sum(program: Program) -> dict[int, int]:
    """The longest axis that the first output lacks, by input. Several inputs must share it."""
    inputs, (output, *_) = program.axes

    def names(axis: tuple[str, ...]) -> set[str]:
        return {factor.partition("/")[0] for factor in axis}

    sums = {
        name: {
            at: n for at, axes in enumerate(inputs) for n, x in enumerate(axes) if name in names(x)
        }
        for name in program.sizes
        if not any(name in names(axis) for axis in output)
    }
    shared = [name for name, axes in sums.items() if len(axes) >= min(len(inputs), 2)]
    return sums[max(shared, key=program.sizes.__getitem__)] if shared else {}
