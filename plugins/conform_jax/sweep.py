"""Generates a sweep's inputs and run-length-encodes its outputs on the device."""

from collections.abc import Callable
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from conform.sweep import Runs, most_runs

# No correct cast to 16 bits or fewer changes its result twice in a row of this many inputs.
_ROW = 1 << 12


def sweep(cast: Callable[[Array], Array], block: int, start: int, stop: int) -> Runs | None:
    """Three programs run on each block, so that the cast is compiled alone, as in other cases."""
    tables, room = [], most_runs(start, stop)
    for first in range(start, stop, block):
        outputs = cast(_inputs(np.uint32(first), block))
        tables.append(_encoded(outputs, first))
        if (room := room - len(tables[-1].starts) + 1) < 0:
            return None
    return Runs.joined(tables)


@partial(jax.jit, static_argnums=1)
def _inputs(first: Array, size: int) -> Array:
    return lax.bitcast_convert_type(first + lax.iota(jnp.uint32, size), jnp.float32)


@jax.jit  # type: ignore[untyped-decorator]
def _rows(outputs: Array) -> tuple[Array, Array]:
    """The first and last code of each row, and a sum over the changes of code within it.

    A change adds _ROW plus its column. So the sum is below 2 * _ROW if there is at most one.
    """
    codes = lax.bitcast_convert_type(outputs, f"uint{jnp.finfo(outputs.dtype).bits}")
    rows = codes.astype(f"uint{8 * outputs.dtype.itemsize}").reshape(-1, _ROW)
    weights = jnp.arange(_ROW + 1, 2 * _ROW, dtype=jnp.int32)
    changes = jnp.where(rows[:, 1:] != rows[:, :-1], weights, 0).sum(1, dtype=jnp.int32)
    return jnp.stack([rows[:, 0], rows[:, -1]], axis=1), changes


def _encoded(outputs: Array, first: int) -> Runs:
    ends, changes = jax.device_get(_rows(outputs))
    if changes.max() >= 2 * _ROW:
        return Runs.of(np.asarray(outputs), first)
    # A row with no change gives two runs of one code, which `joined` merges.
    columns = np.stack([np.zeros_like(changes), changes % _ROW], axis=1)
    starts = first + _ROW * np.arange(len(changes))[:, None] + columns
    codes = ends.ravel().view(outputs.dtype)
    return Runs.joined([Runs(starts.ravel(), codes, first + len(outputs))])
