"""Checks of parameters, and values, that these probes share."""

import numpy as np

from conform import Array, DType, UsageError
from conform.formats import Format, codes_of, format_of, is_float, short_name
from conform.oracle import decode, encode
from conform_probes.ops.casts.inputs import all_codes


def float_format(dtype: DType) -> Format:
    if not is_float(dtype):
        raise UsageError(f"{short_name(dtype)} is not a floating-point type")
    return format_of(dtype)


def element_format(dtype: DType) -> Format:
    fmt = float_format(dtype)
    if fmt.bits > 8 or not fmt.signed:
        raise UsageError(f"the elements of a block are FP8, FP6 or FP4, not {fmt.short}")
    return fmt


def wide_format(dtype: DType) -> Format:
    fmt = float_format(dtype)
    if fmt.bits < 16:
        raise UsageError(f"this side takes a float of 16 bits or more, not {fmt.short}")
    return fmt


def values_and_midpoints(fmt: Format) -> Array:
    """A narrow format's magnitudes, what lies halfway between them, and a few past the largest."""
    values = decode(all_codes(fmt.dtype)[: fmt.max_code + 1])
    values = np.append(values, 2 * values[-1] - values[-2])
    return np.append(values, (values[1:] + values[:-1]) / 2)


def with_neighbours(magnitudes: Array, fmt: Format) -> Array:
    """The nearest codes to these values, and those on either side, with both signs."""
    centres = codes_of(encode(magnitudes, fmt.dtype)).astype(np.int64)
    codes = np.clip(centres[..., None] + [-1, 0, 1], 0, fmt.max_code).astype(fmt.code_dtype)
    return np.concatenate([codes, codes | fmt.sign_bit], axis=-1).view(fmt.dtype)


def shuffled_to(size: int, values: Array, rng: np.random.Generator) -> Array:
    """All the values, shuffled afresh as often as it takes to fill `size` elements."""
    rounds = np.tile(np.arange(values.size), (-(-size // values.size), 1))
    return np.asarray(values.ravel()[rng.permuted(rounds, axis=1).ravel()[:size]])
