"""A Node is one step of a graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from conform._data.tensor import TensorType
from conform.formats import Format
from conform.graph.primitives import PRIMITIVES


class TraceError(Exception):
    """A reference has a step that cannot be put in a graph. The message names the step."""


@dataclass(frozen=True)
class Leeway:
    """How a step may differ from what its primitive and its dtype say. Only bounds read it."""

    # The result may be off by this share of its terms' magnitudes, and if it is not zero by this.
    relative: float = 0.0
    absolute: float = 0.0
    may_round: tuple[Format, ...] = ()
    must_round: Format | None = None
    accumulator: Format | None = None
    # Whether a convolution may transform its operands first, as Winograd's method does.
    by_transform: bool = False
    # Whether the roundings of `may_round` must not overflow. An overflow would admit any result.
    in_range: bool = False

    def __add__(self, other: "Leeway") -> "Leeway":
        return Leeway(
            self.relative + other.relative,
            self.absolute + other.absolute,
            self.may_round + other.may_round,
            other.must_round or self.must_round,
            other.accumulator or self.accumulator,
            other.by_transform or self.by_transform,
            other.in_range or self.in_range,
        )


@dataclass(frozen=True, eq=False)
class Node:
    primitive: str
    operands: tuple[int, ...]  # positions in the graph's nodes
    type: TensorType
    attrs: Mapping[str, Any] = field(default_factory=dict)
    line: int = 0  # of the reference that it was traced from; it is not stored
    # Pairs of an allowance's name and a dtype's. Under it, the result may be rounded to that dtype.
    roundings: tuple[tuple[str, str], ...] = ()
    leeway: Leeway = Leeway()  # it is not stored

    @classmethod
    def of(
        cls, nodes: Sequence["Node"], primitive: str, operands: Sequence[int], **attrs: Any
    ) -> Self:
        """A node to follow `nodes`, with its type inferred. ValueError if it does not fit."""
        if primitive not in PRIMITIVES:
            raise ValueError(f"there is no primitive {primitive!r}")
        try:
            result = PRIMITIVES[primitive](*(nodes[at].type for at in operands), **attrs)
        except (TypeError, IndexError, ValueError) as error:
            raise ValueError(f"{primitive}: {error}") from None
        return cls(primitive, tuple(operands), result, attrs)
