"""The inputs of a comparison: from the user's files, or seeded."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from conform._data.draw import random_integers, random_values
from conform.errors import UsageError
from conform.formats import Array
from conform.program import Shape, TensorType

MAX_BYTES = 4 << 30


def make_inputs(
    types: Sequence[TensorType],
    files: Mapping[int, Path],
    shapes: Mapping[int, Shape],
    dim: int | None,
    int_range: tuple[int, int] | None,
    seed: int,
) -> list[Array]:
    """The mappings are by the number of an input."""
    for number in (*files, *shapes):
        if number >= len(types):
            raise UsageError(
                f"there is no input {number}: the function takes {len(types)}, counted from 0"
            )
    inputs = []
    for number, declared in enumerate(types):
        shape = shapes.get(number, declared.shape)
        if not declared.admits(shape):
            raise UsageError(f"input {number} is {declared}, and --shape gives {list(shape)}")
        tensor = TensorType(declared.dtype, shape)
        if number in files and files[number].suffix.lower() == ".npy":
            inputs.append(read_npy(number, files[number], tensor))
            continue
        tensor = _with_sizes(number, tensor, dim)
        if number in files:
            inputs.append(_read_raw(number, files[number], tensor))
        else:
            rng = np.random.default_rng([seed, number])
            inputs.append(_generate(tensor, int_range, rng))
    return inputs


def _with_sizes(number: int, tensor: TensorType, dim: int | None) -> TensorType:
    if -1 in tensor.shape and dim is None:
        raise UsageError(f"input {number} is {tensor}: give --dim SIZE, or --shape {number}=AxB")
    sized = TensorType(
        tensor.dtype, tuple(dim or 0 if size == -1 else size for size in tensor.shape)
    )
    if sized.nbytes > MAX_BYTES:
        raise UsageError(f"input {number} is {sized}: past the limit of {MAX_BYTES >> 30} GiB")
    return sized


def _read_raw(number: int, path: Path, tensor: TensorType) -> Array:
    if (size := path.stat().st_size) != tensor.nbytes:
        raise UsageError(
            f"{path} has {size} bytes, and input {number} is {tensor}: {tensor.nbytes} bytes"
        )
    return np.fromfile(path, tensor.dtype).reshape(tensor.shape)


def read_npy(number: int, path: Path, tensor: TensorType) -> Array:
    try:
        array: Array = np.lib.format.open_memmap(path, mode="r")
    except (ValueError, TypeError) as error:
        raise UsageError(
            f"{path} cannot be read as .npy ({error}); raw .bin holds any dtype"
        ) from None
    # A type that .npy lacks may come as its codes, and a signless integer with either sign.
    as_codes = tensor.dtype.name not in ("float16", "float32", "float64", "bool")
    same_bits = as_codes and array.dtype.kind in "iu" and array.itemsize == tensor.dtype.itemsize
    if not (array.dtype.name == tensor.dtype.name or same_bits) or not tensor.admits(array.shape):
        hint = " (.npy cannot hold this type: give raw .bin)" * (array.dtype.kind == "V")
        raise UsageError(
            f"{path} holds {array.dtype}{list(array.shape)}, and input {number} is {tensor}{hint}"
        )
    _with_sizes(number, TensorType(tensor.dtype, array.shape), None)
    return np.array(array, array.dtype.newbyteorder("="), order="C").view(tensor.dtype)


def _generate(
    tensor: TensorType, int_range: tuple[int, int] | None, rng: np.random.Generator
) -> Array:
    if tensor.dtype.kind not in "iu":
        return random_values(tensor, rng)
    limits = np.iinfo(tensor.dtype)
    low, high = int_range or ((-128, 127) if limits.min else (0, 255))
    if not limits.min <= low <= high <= limits.max:
        raise UsageError(f"--int-range {low} {high} does not fit {tensor}")
    return random_integers(tensor, rng, low, high)
