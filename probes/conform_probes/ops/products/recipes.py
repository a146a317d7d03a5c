"""The input sets of the products, as their records list them."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from conform import Array, Program
from conform.op import OpRecipe
from conform_probes.ops.common import INDEXING
from conform_probes.ops.products import factors
from conform_probes.ops.products.inputs import draw_operands
from conform_probes.ops.products.pools import pooled_inputs

# From so many elements on, a product's operands come from pools.
_POOLED = 1 << 18
# Among more terms than this, the last would be lost in the rounding of the result.
_LONG = 1 << 12


def _draw_for_indexing(program: Program, rng: np.random.Generator) -> Sequence[Array]:
    elements = sum(tensor.size for tensor in program.inputs + program.outputs)
    if program.op == "conv2d" or elements < _POOLED:
        inputs = draw_operands(program, rng)
    else:
        inputs = pooled_inputs(program, rng, "exact")
    a = inputs[0]
    if program.op == "matmul" and a.itemsize == 2 and program.sizes["K"] > _LONG:
        (a.mT if program.attrs["transpose_a"] else a)[..., -1] *= 32
    return inputs


def _name_recipes(*names: str) -> dict[str, OpRecipe]:
    named = {name: partial(draw_operands, values=name) for name in names}
    return {**named, INDEXING: _draw_for_indexing}


RECIPES = _name_recipes(*factors.RECIPES)
SCALED_RECIPES = _name_recipes(*factors.RECIPES, "scales", "special-scales")
