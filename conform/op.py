"""An op is one record. Validation, shapes, samples, fuzzing and shrinking all follow from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeAlias

import numpy as np

from conform._backward import derive_backward, trace_backward
from conform.formats import Array
from conform.program import Program
from conform.schema import SCHEMAS, Attribute, Attrs, Records, Schema

__all__ = ["RECORDS", "Attribute", "Attrs", "Op", "OpRecipe"]

OpRecipe: TypeAlias = Callable[[Program, "np.random.Generator"], Sequence[Array]]
_Prepare: TypeAlias = Callable[[Program, "np.random.Generator", list[Array]], Sequence[Array]]


@dataclass(frozen=True, eq=False)
class Op(Schema):
    """An op's signature and reference, and how to test it. docs/ops.md explains each field."""

    # Makes the general input sets valid, by drawing indices for example.
    prepare: _Prepare | None = None
    # More input sets, by name.
    recipes: Mapping[str, OpRecipe] = field(default_factory=dict)
    # References with a known fault, by cause. A failure that one of them fits gets that cause.
    wrong_models: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    @cached_property
    def backward(self) -> "Op | None":
        """The record of NAME_backward; None unless the op takes and gives floats."""
        if not (record := derive_backward(self)):
            return None
        models = self.wrong_models.items()
        return replace(
            record,
            prepare=self.prepare and partial(_prepare_forward, self.prepare),
            recipes={name: partial(_add_gradient, draw) for name, draw in self.recipes.items()},
            wrong_models={cause: partial(trace_backward, self, model) for cause, model in models},
        )


def _prepare_forward(
    prepare: _Prepare, program: Program, rng: "np.random.Generator", inputs: list[Array]
) -> Sequence[Array]:
    return [*prepare(program.forward, rng, inputs[:-1]), inputs[-1]]


def _add_gradient(draw: OpRecipe, program: Program, rng: "np.random.Generator") -> Sequence[Array]:
    """The gradient holds small integers, so that sums which were exact stay so."""
    tensor = program.inputs[-1]
    gradient = rng.choice(np.array([-3, -2, -1, 1, 2, 3], tensor.dtype), tensor.shape)
    return [*draw(program.forward, rng), np.asarray(gradient)]


RECORDS: Records[Op] = SCHEMAS
