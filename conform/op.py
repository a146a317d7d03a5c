"""An op is one record. Validation, shapes, samples, fuzzing and shrinking all follow from it."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, get_type_hints

import msgspec
import numpy as np

from conform.errors import UsageError, unknown_name
from conform.formats import Array, DType
from conform.signature import Signature, Sizes, dtype_choices

if TYPE_CHECKING:
    from conform.program import Program

Attrs: TypeAlias = Mapping[str, Any]
OpRecipe: TypeAlias = Callable[["Program", np.random.Generator], Sequence[Array]]


class Attribute(NamedTuple):
    type: Any  # an annotation, against which msgspec checks a value
    default: Any


@dataclass(frozen=True, eq=False)
class Op:
    """docs/ops.md explains each field. A released op never changes: new behaviour is a new op."""

    name: str
    # Named axes, such as "x: ... N, w: N -> ... N"; or a function from the attributes to that.
    signature: str | Callable[[Attrs], str]
    # A NumPy function of the inputs. Its keyword-only parameters are the op's attributes, but for
    # `out`, which gets the first output's dtype. Without one, the op needs a rule of its own.
    reference: Callable[..., Any] | None = None
    # Patterns such as "arithmetic, =|f32 -> =". By default, one arithmetic dtype throughout.
    # Or a function from the attributes to those.
    dtypes: Sequence[str] | Callable[[Attrs], Sequence[str]] = ()
    # Attributes and sizes that are worth trying, such as {"eps": 1e-5, "N": 64}.
    examples: Sequence[Mapping[str, Any]] = ({},)
    # Gives the sizes that only the outputs have, and raises ValueError for any that do not fit.
    derive: Callable[[Sizes, Attrs], Mapping[str, int] | None] | None = None
    # Makes the general input sets valid, by drawing indices for example.
    prepare: Callable[[Program, np.random.Generator, list[Array]], Sequence[Array]] | None = None
    # More input sets, by name.
    recipes: Mapping[str, OpRecipe] = field(default_factory=dict)
    # References with a known fault, by cause. A failure that one of them fits gets that cause.
    wrong_models: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    # For an op with no reference, which would otherwise give these.
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    description: str = ""

    @cached_property
    def attrs(self) -> Mapping[str, Attribute]:
        if self.reference is None:
            return self.attributes
        types = get_type_hints(self.reference, include_extras=True)
        return {
            name: Attribute(types.get(name, type(parameter.default)), parameter.default)
            for name, parameter in inspect.signature(self.reference).parameters.items()
            if parameter.kind is parameter.KEYWORD_ONLY and name != "out"
        }

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return {name: attribute.default for name, attribute in self.attrs.items()}

    def signature_for(self, attrs: Attrs) -> Signature:
        text = self.signature
        return Signature.parse(text if isinstance(text, str) else text(self.defaults | dict(attrs)))

    def checked_attrs(self, given: Attrs, from_text: bool = False) -> dict[str, Any]:
        """These attributes as the types that the op declares. ValueError for a misfit."""
        attrs = {}
        for name, value in given.items():
            if name not in self.attrs:
                raise ValueError(f"it has no attribute {name!r}")
            try:
                plain = msgspec.to_builtins(value, enc_hook=lambda number: number.tolist())
                attrs[name] = msgspec.convert(plain, self.attrs[name].type, strict=not from_text)
            except msgspec.ValidationError as error:
                raise ValueError(f"{name} cannot be {value!r}: {error}") from None
        return attrs

    def dtype_patterns(self, attrs: Attrs) -> Sequence[str]:
        if callable(self.dtypes):
            return self.dtypes(self.defaults | dict(attrs))
        signature = self.signature_for(attrs)
        return self.dtypes or [
            "arithmetic" + ", =" * len((signature.inputs + signature.outputs)[1:])
        ]

    def dtype_choices(
        self, attrs: Attrs, given: Mapping[int, DType] | None = None
    ) -> Iterator[tuple[DType, ...]]:
        """Dtypes for all the inputs and then the outputs. `given` fixes some, by position."""
        signature = self.signature_for(attrs)
        count = len(signature.inputs + signature.outputs)
        for pattern in self.dtype_patterns(attrs):
            yield from (x for x in dtype_choices(pattern, given) if len(x) == count)


class _Records(Mapping[str, Op]):
    """Every op by name. Installed plugins are loaded when an op is first asked for."""

    def __init__(self) -> None:
        self._ops: dict[str, Op] = {}
        self._unloaded: Iterator[EntryPoint] | None = None

    def add(self, op: Op) -> None:
        known = self._ops.setdefault(op.name, op)
        if known is not op and _origin(known) != _origin(op):
            raise UsageError(f"two plugins offer the op {op.name}: give one of them another name")

    def named(self, name: str) -> Op:
        if name not in self:
            raise unknown_name("op", name, self)
        return self[name]

    def __getitem__(self, name: str) -> Op:
        if name not in self._ops:
            self._load(until=name)
        return self._ops[name]

    def __iter__(self) -> Iterator[str]:
        self._load()
        return iter(self._ops)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _load(self, until: str = "") -> None:
        if self._unloaded is None:
            entries = entry_points(group="conform")
            self._unloaded = iter(sorted(entries, key=lambda entry: entry.name != "ops"))
        for entry in self._unloaded:
            # `conform doctor` names a plugin that is broken.
            with suppress(Exception, SystemExit):
                for op in entry.load().conform_ops():
                    self.add(op)
            if until in self._ops:
                return


def _origin(op: Op) -> object:
    """A hook may build its records anew at each call."""
    return getattr(op.reference, "__code__", None) or op.description


RECORDS = _Records()
