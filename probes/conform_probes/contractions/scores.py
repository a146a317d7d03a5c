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


class Scene:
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


def exact(scene: Scene) -> None:
    """Each query picks out one key, masked or not: the last, its own, the next, the first, any."""
    own = np.arange(scene.queries)
    anywhere = scene.rng.integers(scene.keys, size=scene.rows)
    choices = np.broadcast_arrays(scene.keys - 1, own, own + 1, 0, anywhere, anywhere)
    scene.aim(np.choose(scene.by_row(np.arange(6)), choices) % scene.keys)
    scene.q *= 2.0 ** math.ceil(math.log2(4 / abs(scene.scale)))


def real(scene: Scene) -> None:
    """As drawn."""


def level(scene: Scene) -> None:
    """Equal weights, so a mean of values of one sign; in one column their sum overflows float16."""
    scene.q[:] = 0
    scene.v = 1 + scene.rng.random(scene.v.shape)
    scene.v[..., 0] *= 2.0 ** min(scene.fmt.emax - 1, 100)


def offset(scene: Scene) -> None:
    """Small differences between scores near 200 or -200, which 16 bits cannot hold."""
    scene.k[..., -1] = 16
    scene.q[..., -1] = scene.by_row([12.5, -12.5]) / scene.scale


def slopes(scene: Scene) -> None:
    """Scores that rise or fall along the keys, so that a running maximum moves in every block."""
    scene.k[..., -1] = np.linspace(0, 8, scene.keys)
    scene.q[..., -1] = scene.by_row([2, 16, -2, 0.5, -16, 6, 40]) / scene.scale


def sink(scene: Scene) -> None:
    """One heavy first key, then a long tail of light ones that a 16-bit running sum drops."""
    scene.q[:], scene.k[:] = 0, 0
    scene.k[..., 1:, -1] = -1
    scene.q[..., -1] = scene.by_row(np.arange(5, 14.5, 0.25)) / scene.scale
    scene.v = scene.v / 8 + scene.rng.choice([-1, 2], scene.v.shape[-1])
    scene.v[..., 0, :] = 1


def large(scene: Scene) -> None:
    """Rows of scores all above or all below zero, up to a few times float16's largest value."""
    _far_from_zero(scene, 19)


def huge(scene: Scene) -> None:
    """The same, past any finite value that could stand in for a masked score."""
    _far_from_zero(
        scene, min(2 * scene.fmt.emax + 1 + math.floor(math.log2(abs(scene.scale))), 115)
    )


def special(scene: Scene) -> None:
    """NaN in a query, and in a key that all of the last head sees; NaN and Inf in values."""
    scene.mask[..., 0] = True
    scene.q[0, 0, scene.queries // 2, 0] = np.nan
    if scene.k.shape[0] * scene.k.shape[1] > 1:
        scene.k[-1, -1, 0, -1] = np.nan
    scene.v[0, 0, 0, :3] = [np.nan, np.inf, -np.inf][: scene.v.shape[-1]]


def empty_rows(scene: Scene) -> None:
    """Queries left with no key, by the mask alone or only together with the causal rule."""
    scene.mask[..., -1, :] = False
    scene.mask[..., ::3, :] &= ~scene.visible[::3]
    scene.mask[0, -1] = False


def masked_nan(scene: Scene) -> None:
    """NaN and Inf in the keys that no query sees, as in the unused part of a cache."""
    unseen = np.flatnonzero(~scene.kept.any(axis=(0, 1, 2)))
    scene.k[..., unseen, 0] = np.resize([np.nan, np.inf, -np.inf], len(unseen))


def _far_from_zero(scene: Scene, exponent: int) -> None:
    """One kept key a query wins by a wide gap. The scores reach about 2^exponent."""
    scene.aim((scene.rng.random(scene.mask.shape) * scene.kept).argmax(-1))
    # The last feature alone outweighs all the others.
    weight = math.ceil(math.log2(scene.depth) / 2 + 0.5)
    scene.k[..., -1] = 2.0**weight
    scene.q[..., -1] = scene.by_row([-1, 1, -1]) * 2.0**weight * np.sign(scene.scale)
    top = exponent - 2 * weight - math.ceil(math.log2(abs(scene.scale)))
    scene.k *= 2.0 ** (top // 2)
    drops = np.linspace(0, min(exponent - 12, scene.fmt.emax), 7).round()
    scene.q *= 2.0 ** (top - top // 2 - scene.by_row(drops))[..., None]


RECIPES: dict[str, Callable[[Scene], None]] = {
    recipe.__name__.replace("_", "-"): recipe
    for recipe in (
        *(exact, real, level, offset, slopes, sink, large, huge),
        *(special, empty_rows, masked_nan),
    )
}
