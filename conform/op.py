"""An op is one record. Validation, shapes, samples, fuzzing and shrinking all follow from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from conform.formats import Array
from conform.program import Program
from conform.schema import SCHEMAS, Attribute, Attrs, Records, Schema

__all__ = ["RECORDS", "Attribute", "Attrs", "Op", "OpRecipe"]

OpRecipe: TypeAlias = Callable[[Program, "np.random.Generator"], Sequence[Array]]


@dataclass(frozen=True, eq=False)
class Op(Schema):
    """An op's signature and reference, and how to test it. docs/ops.md explains each field."""

    # Makes the general input sets valid, by drawing indices for example.
    prepare: Callable[[Program, "np.random.Generator", list[Array]], Sequence[Array]] | None = None
    # More input sets, by name.
    recipes: Mapping[str, OpRecipe] = field(default_factory=dict)
    # References with a known fault, by cause. A failure that one of them fits gets that cause.
    wrong_models: Mapping[str, Callable[..., Any]] = field(default_factory=dict)


RECORDS: Records[Op] = SCHEMAS
