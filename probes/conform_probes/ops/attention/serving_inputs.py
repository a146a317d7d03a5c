"""The optional inputs of `general_attention` and `paged_attention`, and their input sets."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from conform import Array, Program
from conform._formulas.attention import visible
from conform.formats import format_of
from conform.op import Attrs, OpRecipe
from conform.oracle import decode
from conform_probes.ops.common import edited, stored

# The length of a block of keys, where no page gives one.
_BLOCK = 16


def optional_inputs(attrs: Attrs, paged: bool) -> list[tuple[str, str, str]]:
    """The name, axes and dtypes of each input after q, k and v."""
    return [
        *[("table", "B W", "i32")] * paged,
        *[("kv_lengths", "B", "i32")] * (paged or attrs["ragged"]),
        *[("q_lengths", "B", "i32")] * attrs["ragged"],
        *[("sinks", "H*R", "f32|=")] * attrs["sinks"],
    ]


@dataclass(frozen=True)
class NamedInputs:
    """The list of inputs, which is changed in place, by name."""

    program: Program
    arrays: list[Array]

    @property
    def names(self) -> list[str]:
        others = optional_inputs(self.program.attrs, self.program.op == "paged_attention")
        return ["q", "k", "v", *(name for name, _, _ in others)]

    @property
    def block(self) -> int:
        return self.program.sizes.get("page", _BLOCK)

    @property
    def keys(self) -> int:
        sizes = self.program.sizes
        return sizes["S"] if "S" in sizes else sizes["W"] * self.block

    def __getitem__(self, name: str) -> Array:
        return self.arrays[self.names.index(name)]

    def put(self, name: str, values: Any) -> None:
        if name in self.names:
            self.arrays[self.names.index(name)] = stored(values, self[name])

    def put_lengths(self, lengths: Any) -> None:
        self.put("kv_lengths", np.clip(np.resize(lengths, len(self["q"])), 0, self.keys))

    def seen(self) -> Array:
        batch, _, queries, _ = self["q"].shape
        lengths = (
            self[name] if name in self.names else np.full(batch, whole)
            for name, whole in (("kv_lengths", self.keys), ("q_lengths", queries))
        )
        causal, window = self.program.attrs["causal"], self.program.attrs["window"]
        return np.asarray(
            visible(np.arange(self.keys), np.arange(queries), lengths, causal, window)
        )

    def places(self) -> Array:
        """For each key of the cache, a number that rises by one along a sequence's block."""
        first, second, third, _ = self["k"].shape
        if "table" not in self.names:
            return np.arange(third)[:, None]
        column = np.zeros(first, int)
        column[self["table"]] = np.arange(self["table"].shape[1])
        return np.asarray(column[:, None] * second + np.arange(second))[..., None, None]


def prepare(program: Program, rng: np.random.Generator, arrays: list[Array]) -> list[Array]:
    """Pages are in no order, and are shared if there are too few.

    The sequences are: one key into the last block, full, of one key, empty, then of any length.
    """
    inputs, sizes = NamedInputs(program, arrays), program.sizes
    keys, batch, queries = inputs.keys, sizes["B"], sizes["L"]
    if "table" in inputs.names:
        inputs.put("table", np.resize(rng.permutation(sizes["P"]), inputs["table"].shape))
    any_length = rng.integers(1, keys + 1, batch)
    last_block = (keys - 1) // inputs.block * inputs.block
    inputs.put_lengths(np.r_[last_block + 1, keys, any_length[:1], 1, 0, any_length[1:]])
    q_lengths = np.r_[queries, 1, rng.integers(queries + 1, size=batch)][:batch]
    inputs.put("q_lengths", np.minimum(q_lengths, queries))
    inputs.put("sinks", rng.normal(2, 2, sizes["H"] * sizes["R"]))
    return arrays


def _one_hot(inputs: NamedInputs, rng: np.random.Generator) -> None:
    """Each key adds to one column, so nothing cancels and a lost or an extra key shows."""
    width = inputs["v"].shape[-1]
    column = inputs.places() + rng.integers(width or 1, size=(len(inputs["v"]), 1, 1, 1))
    inputs.put("v", column % (width or 1) == np.arange(width))


def _masked_nan(inputs: NamedInputs, rng: np.random.Generator) -> None:
    """NaN in the keys and values that no query sees, and in the queries past a sequence's end."""
    seen = inputs.seen()
    read = np.asarray(seen.any(1))[:, None, :, None]
    if "table" in inputs.names:
        table, read = inputs["table"], np.zeros(inputs["k"].shape[:2], bool)
        np.logical_or.at(read, table, seen.any(1).reshape(*table.shape, inputs.block))
        read = read[..., None, None]
    for name in "kv":
        inputs.put(name, np.where(read, decode(inputs[name]), np.nan))
    if "q_lengths" in inputs.names:
        real = np.arange(seen.shape[1]) < inputs["q_lengths"][:, None]
        inputs.put("q", np.where(real[:, None, :, None], decode(inputs["q"]), np.nan))


def _block_edges(inputs: NamedInputs, rng: np.random.Generator) -> None:
    """Lengths of one past each block, from the longest down; then on each edge, and one short."""
    edges = np.arange(0, inputs.keys, inputs.block)[::-1]
    inputs.put_lengths(np.r_[edges + 1, edges + inputs.block, edges + inputs.block - 1])
    _one_hot(inputs, rng)


def _every_length(inputs: NamedInputs, rng: np.random.Generator) -> None:
    inputs.put_lengths(np.arange(inputs.keys, -1, -1))
    _one_hot(inputs, rng)


def _rising_scores(inputs: NamedInputs, rng: np.random.Generator) -> None:
    """Scores rise along the keys for some queries, and fall for the others, by about 100 in all."""
    q, k = decode(inputs["q"]), decode(inputs["k"])
    q[..., :1] = rng.choice([-8, 8], (*q.shape[:-1], 1))
    k[..., :1] = inputs.places() / inputs.keys * 100
    inputs.put("q", q)
    inputs.put("k", k)


def _large_scores(inputs: NamedInputs, rng: np.random.Generator) -> None:
    """Scores past float16's range, of either sign. They differ little, and their sums are exact."""
    q, k = (np.sign(decode(inputs[name])) for name in "qk")
    q[..., :1], k[..., :1] = rng.choice([-384, 384], (*q.shape[:-1], 1)), 192
    inputs.put("q", q)
    inputs.put("k", k)
    _one_hot(inputs, rng)


def _spread_values(inputs: NamedInputs, rng: np.random.Generator) -> None:
    """Columns of values below, within and above float16's range, if their own dtype has room."""
    _one_hot(inputs, rng)
    if format_of(inputs["v"].dtype).emax > format_of("f16").emax:
        factors = np.resize([2.0**-30, 1, 2.0**20], inputs["v"].shape[-1])
        inputs.put("v", decode(inputs["v"]) * factors)


def _recipe(edit: Callable[[NamedInputs, np.random.Generator], None]) -> OpRecipe:
    return edited(lambda program, rng, arrays: edit(NamedInputs(program, arrays), rng))


RECIPES = {
    "one-hot": _recipe(_one_hot),
    "masked-nan": _recipe(_masked_nan),
    "block-edges": _recipe(_block_edges),
    "every-length": _recipe(_every_length),
    "rising-scores": _recipe(_rising_scores),
    "large-scores": _recipe(_large_scores),
    "spread-values": _recipe(_spread_values),
}
