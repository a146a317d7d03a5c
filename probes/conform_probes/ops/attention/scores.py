"""Recipes for the inputs of attention. Each rewrites random ones to shape the scores."""

import math
from collections.abc import Callable
from typing import Literal, TypeAlias

import numpy as np

from conform import Array, Program
from conform.formats import format_of

Scores: TypeAlias = Literal[
    "exact",
    "real",
    "level",
    "offset",
    "slopes",
    "sink",
    "large",
    "huge",
    "special",
    "empty-rows",
    "masked-nan",
]


class AttentionInputs:
    """Scores with a deviation of about 2, and a mask that leaves each query a key."""

    def __init__(self, program: Program, rng: np.random.Generator) -> None:
        self.rng, self.fmt = rng, format_of(program.inputs[0].dtype)
        self.scale = program.attrs["scale"] or 1.0
        self.q, self.k, self.v = (rng.standard_normal(x.shape) for x in program.inputs[:3])
        *self.rows, self.depth = self.q.shape
        self.queries, self.keys = self.q.shape[2], self.k.shape[2]
        self.q *= 2 / (abs(self.scale) * math.sqrt(max(self.depth, 1)))
        self.visible = np.ones((self.queries, self.keys), bool)
        if program.attrs["causal"]:
            self.visible = np.tril(self.visible)
        self.masked = len(program.inputs) > 3
        self.mask: Array = np.ones((*self.rows, self.keys), bool)
        if self.masked and self.mask.size:
            self._draw_mask()

    def _draw_mask(self) -> None:
        """Holes everywhere, keys that no query sees, and rows whose first key blocks are empty."""
        last = self.visible.sum(-1) - 1
        self.mask[...] = self.rng.random(self.mask.shape) < 0.6
        self.mask[..., 1::4, :] &= np.arange(self.keys) >= last[1::4, None] - 3
        self.mask[..., 2::8, self.keys // 4 :] = False
        self.mask[..., 2::5] = False
        self.mask[..., 0] |= ~self.kept.any(-1)

    @property
    def kept(self) -> Array:
        return np.asarray(self.mask & self.visible)

    def by_row(self, values: Array | list[float]) -> Array:
        """The values in turn, one a query, carrying on from head to head."""
        return np.resize(values, self.rows)

    def aim(self, targets: Array) -> None:
        """Make the keys random corners of a cube, and each query a copy of its target key."""
        self.k = np.sign(self.k)
        keys = self.k.repeat(self.q.shape[1] // self.k.shape[1], axis=1)
        self.q = np.take_along_axis(keys, targets[..., None], 2) * np.sign(self.scale)


def exact(inputs: AttentionInputs) -> None:
    """Each query picks out one key, masked or not: the last, its own, the next, the first, any."""
    own = np.arange(inputs.queries)
    anywhere = inputs.rng.integers(inputs.keys, size=inputs.rows)
    choices = np.broadcast_arrays(inputs.keys - 1, own, own + 1, 0, anywhere, anywhere)
    inputs.aim(np.choose(inputs.by_row(np.arange(6)), choices) % inputs.keys)
    inputs.q *= 2.0 ** math.ceil(math.log2(4 / abs(inputs.scale)))


def real(inputs: AttentionInputs) -> None:
    """As drawn."""


def level(inputs: AttentionInputs) -> None:
    """Equal weights, so a mean of values of one sign; in one column their sum overflows float16."""
    inputs.q[:] = 0
    inputs.v = 1 + inputs.rng.random(inputs.v.shape)
    inputs.v[..., 0] *= 2.0 ** min(inputs.fmt.emax - 1, 100)


def offset(inputs: AttentionInputs) -> None:
    """Small differences between scores near 200 or -200, which 16 bits cannot hold."""
    inputs.k[..., -1] = 16
    inputs.q[..., -1] = inputs.by_row([12.5, -12.5]) / inputs.scale


def slopes(inputs: AttentionInputs) -> None:
    """Scores that rise or fall along the keys, so that a running maximum moves in every block."""
    inputs.k[..., -1] = np.linspace(0, 8, inputs.keys)
    inputs.q[..., -1] = inputs.by_row([2, 16, -2, 0.5, -16, 6, 40]) / inputs.scale


def sink(inputs: AttentionInputs) -> None:
    """One heavy first key, then a long tail of light ones that a 16-bit running sum drops."""
    inputs.q[:], inputs.k[:] = 0, 0
    inputs.k[..., 1:, -1] = -1
    inputs.q[..., -1] = inputs.by_row(np.arange(5, 14.5, 0.25)) / inputs.scale
    inputs.v = inputs.v / 8 + inputs.rng.choice([-1, 2], inputs.v.shape[-1])
    inputs.v[..., 0, :] = 1


def large(inputs: AttentionInputs) -> None:
    """Rows of scores all above or all below zero, up to a few times float16's largest value."""
    _far_from_zero(inputs, 19)


def huge(inputs: AttentionInputs) -> None:
    """The same, past any finite value that could stand in for a masked score."""
    _far_from_zero(
        inputs, min(2 * inputs.fmt.emax + 1 + math.floor(math.log2(abs(inputs.scale))), 115)
    )


def special(inputs: AttentionInputs) -> None:
    """NaN in a query, and in a key that all of the last head sees; NaN and Inf in values."""
    inputs.mask[..., 0] = True
    inputs.q[0, 0, inputs.queries // 2, 0] = np.nan
    if inputs.k.shape[0] * inputs.k.shape[1] > 1:
        inputs.k[-1, -1, 0, -1] = np.nan
    inputs.v[0, 0, 0, :3] = [np.nan, np.inf, -np.inf][: inputs.v.shape[-1]]


def empty_rows(inputs: AttentionInputs) -> None:
    """Queries left with no key, by the mask alone or only together with the causal rule."""
    inputs.mask[..., -1, :] = False
    inputs.mask[..., ::3, :] &= ~inputs.visible[::3]
    inputs.mask[0, -1] = False


def masked_nan(inputs: AttentionInputs) -> None:
    """NaN and Inf in the keys that no query sees, as in the unused part of a cache."""
    unseen = np.flatnonzero(~inputs.kept.any(axis=(0, 1, 2)))
    inputs.k[..., unseen, 0] = np.resize([np.nan, np.inf, -np.inf], len(unseen))


def _far_from_zero(inputs: AttentionInputs, exponent: int) -> None:
    """One kept key a query wins by a wide gap. The scores reach about 2^exponent."""
    inputs.aim((inputs.rng.random(inputs.mask.shape) * inputs.kept).argmax(-1))
    # The last feature alone outweighs all the others.
    weight = math.ceil(math.log2(inputs.depth) / 2 + 0.5)
    inputs.k[..., -1] = 2.0**weight
    inputs.q[..., -1] = inputs.by_row([-1, 1, -1]) * 2.0**weight * np.sign(inputs.scale)
    top = exponent - 2 * weight - math.ceil(math.log2(abs(inputs.scale)))
    inputs.k *= 2.0 ** (top // 2)
    drops = np.linspace(0, min(exponent - 12, inputs.fmt.emax), 7).round()
    inputs.q *= 2.0 ** (top - top // 2 - inputs.by_row(drops))[..., None]


RECIPES: dict[str, Callable[[AttentionInputs], None]] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (
        *(exact, real, level, offset, slopes, sink, large, huge),
        *(special, empty_rows, masked_nan),
    )
}
