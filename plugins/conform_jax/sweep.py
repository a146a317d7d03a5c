"""Generates a sweep's inputs on the device, and encodes or screens its outputs there."""

from collections.abc import Callable
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax

from conform import Program
from conform.screen import ROW, Screened
from conform.sweep import Runs, most_runs
from conform_stacks.screen import checksums, optional, ulp_errors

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
    return Runs.join(tables)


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
    return Runs.join([Runs(starts.ravel(), codes, first + len(outputs))])


def screen(
    program: Program,
    function: Callable[[Array], Array],
    start: int,
    stop: int,
    places: Array,
    decoys: Array,
) -> Screened:
    """The function is compiled alone, and its calls have the program's shape."""
    size = program.inputs[0].size
    blocks = [function(block) for block in _blocks(np.uint32(start), stop - start, size)]
    with optional():
        found = _screened(program.op, np.uint32(start), blocks, places, decoys)
        return Screened(*jax.device_get(found))


@partial(jax.jit, static_argnums=(1, 2))
def _blocks(first: Array, count: int, size: int) -> list[Array]:
    return [_inputs(first + offset, size) for offset in range(0, count, size)]


@partial(jax.jit, static_argnums=0)
def _screened(
    op: str, first: Array, blocks: list[Array], places: Array, decoys: Array
) -> tuple[Array, ...]:
    true = jnp.concatenate(blocks).reshape(-1, ROW)
    reference = getattr(lax, "logistic" if op == "sigmoid" else op)
    references = reference(_inputs(first, true.size).astype(jnp.float64)).reshape(-1, ROW)
    # XLA may not compute it again in each fusion: the host must see the very values that were used.
    references = lax.optimization_barrier(references)
    drawn = places // ROW
    outputs = true.at[drawn, places % ROW].set(decoys)
    errors = ulp_errors(jnp, outputs, references)
    columns = errors.argmax(1)
    two = jnp.stack([jnp.zeros_like(columns), columns], axis=1)
    samples = [jnp.take_along_axis(x, two, 1) for x in (outputs, references)]
    sums = checksums(jnp, true, lax.iota(jnp.int32, ROW))
    return errors.max(1), columns, *samples, sums, true[drawn], references[drawn]
