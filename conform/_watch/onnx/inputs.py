"""The inputs of a model: from the user's files, or generated so that the model can take them."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from conform._data.tensor import Shape
from conform._frontends.onnx.model import Model, guess_size, name_axes, size_axes
from conform._triage.compare.inputs import make_inputs, read_npy
from conform.errors import UsageError
from conform.formats import Array

_SEQUENCE_LENGTH = 32


def make_model_inputs(
    model: Model,
    files: Mapping[int, Path],
    shapes: Mapping[int, Shape],
    dim: int | None,
    int_range: tuple[int, int] | None,
    seed: int,
) -> list[Array]:
    """Return one array for each input. The mappings are by the number of an input.

    Dynamic axes of one name have one size. Raises `UsageError` for a value that does not fit.
    """
    types = list(map(model.read_declared, model.inputs))
    stated = {
        n: read_npy(n, x, types[n]).shape
        for n, x in files.items()
        if n < len(types) and x.suffix.lower() == ".npy"
    }
    sizes = _choose_sizes(model, {**shapes, **stated}, dim)
    sized = {n: size_axes(x, sizes) for n, x in enumerate(model.inputs) if n not in stated}
    inputs = make_inputs(types, files, {**sized, **shapes}, dim, int_range, seed)
    tables = model.find_table_rows(model.infer_shapes())
    for number, (value, x) in enumerate(zip(model.inputs, inputs, strict=True)):
        rows = tables.get(value.name, 0)
        if number not in files and not (
            int_range and x.dtype.kind in "iu" and not _is_mask(value.name)
        ):
            inputs[number] = _make_valid(value.name, x, rows, np.random.default_rng([seed, number]))
        elif rows and x.size and x.dtype.kind in "iu" and not -rows <= x.min() <= x.max() < rows:
            raise UsageError(
                f"the input {value.name!r} holds {x.min()} to {x.max()}, "
                f"and it indexes a table of {rows} rows"
            )
    return inputs


def _choose_sizes(model: Model, shapes: Mapping[int, Shape], dim: int | None) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for number, value in enumerate(model.inputs):
        for (name, *others), size in zip(name_axes(value), shapes.get(number, ()), strict=False):
            if not (others or name.isdigit()) and sizes.setdefault(name, size) != size:
                raise UsageError(
                    f"the axis {name!r} has the size {size} in the input {value.name!r}, "
                    f"and {sizes[name]} in an earlier one"
                )
    names = model.list_dynamic_axes()
    chosen = {x: guess_size(x, _SEQUENCE_LENGTH) if dim is None else dim for x in names} | sizes
    # A decoder's mask covers its cache and its new tokens.
    for name in names:
        parts = name.removeprefix("total_"), name.replace("total_", "past_")
        if name.startswith("total_") and name not in sizes and parts[0] in chosen:
            chosen[name] = sum(chosen.get(part, 0) for part in parts)
    return chosen


def _is_mask(name: str) -> bool:
    return "mask" in name.lower()


def _make_valid(name: str, x: Array, rows: int, rng: np.random.Generator) -> Array:
    """A mask hides the end of each row. Integers index their table, or else are 0 or 1."""
    places = np.broadcast_to(np.arange(x.shape[-1]) if x.ndim else 0, x.shape)
    if _is_mask(name):
        length = x.shape[-1] if x.ndim else 1
        return np.asarray(places < length - length // 8).astype(x.dtype)
    if x.dtype.kind not in "iu" or (x.itemsize == 1 and not rows):
        return x
    if "position" in name.lower():
        return np.array(places % rows if rows else places, x.dtype)
    return np.asarray(rng.integers(min(rows or 2, np.iinfo(x.dtype).max), size=x.shape), x.dtype)
