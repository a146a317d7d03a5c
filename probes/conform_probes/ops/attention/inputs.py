"""The input sets of plain attention, as its record lists them."""

from functools import partial

import numpy as np

from conform import Array, Program
from conform.op import OpRecipe
from conform_probes.ops.attention import scores
from conform_probes.ops.common import INDEXING, draw_integers, store_inputs

# Among more keys than this, the last would be lost in the rounding of the result.
_LONG = 1 << 12


def draw_attention(
    program: Program,
    rng: np.random.Generator,
    values: str = "exact",
    integers: tuple[int, int] | None = None,
) -> list[Array]:
    """Return dense inputs by the named recipe or, given `integers`, from that closed range."""
    inputs = scores.AttentionInputs(program, rng)
    if all(tensor.size for tensor in program.inputs):
        scores.RECIPES[values](inputs)
    arrays = [inputs.q, inputs.k, inputs.v, inputs.mask][: len(program.inputs)]
    if integers:
        arrays[:3] = (draw_integers(tensor, rng, *integers) for tensor in program.inputs[:3])
    return store_inputs(program, arrays)


def _draw_for_indexing(program: Program, rng: np.random.Generator) -> list[Array]:
    """The first query picks the last key. In a long row, that key outweighs its equals."""
    inputs = draw_attention(program, rng)
    if program.sizes["S"] > _LONG:
        inputs[1][..., -1, :] *= 8
    return inputs


RECIPES: dict[str, OpRecipe] = {
    **{name: partial(draw_attention, values=name) for name in scores.RECIPES},
    INDEXING: _draw_for_indexing,
}
