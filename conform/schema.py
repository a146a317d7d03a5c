"""Which programs of an op are valid, and what they mean. `Program` needs no more of an op."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast, get_type_hints

import msgspec

from conform._loader import Loader
from conform.errors import UsageError, unknown_name
from conform.formats import DType, DTypeName, as_dtype
from conform.signature import Signature, Sizes, dtype_choices

Attrs: TypeAlias = Mapping[str, Any]

# After an op's name, it names the op's backward pass.
BACKWARD = "_backward"


class InvalidProgram(UsageError, ValueError):
    """The tensors or the attributes do not fit the op."""


class Attribute(NamedTuple):
    type: Any  # an annotation, against which msgspec checks a value
    default: Any


@dataclass(frozen=True, eq=False)
class Schema:
    """The part of an `Op` that says what it is. docs/ops.md explains each field."""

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
    _: KW_ONLY
    # For an op with no reference, which would otherwise give these.
    attributes: Mapping[str, Attribute] = field(default_factory=dict)
    description: str = ""
    # True if its cases test a stack's own call, so that no backend may run it as primitives.
    native_only: bool = False
    # The float inputs that training takes as constants, such as the weights of classes.
    frozen: tuple[str, ...] = ()
    # Of a backward pass, the op that it was derived from.
    forward: "Schema | None" = None

    @property
    def backward(self) -> "Schema | None":
        """The record of the op's backward pass, if it has one."""
        return None

    @property
    def is_composite(self) -> bool:
        """Whether a backend may run it as the primitives of its reference."""
        return self.reference is not None and not self.native_only

    @cached_property
    def attrs(self) -> Mapping[str, Attribute]:
        if self.reference is None or self.forward:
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
                value = as_dtype(value).name if self.attrs[name].type == DTypeName else value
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


def call_reference(
    reference: Callable[..., Any], inputs: Sequence[Any], attrs: Attrs, out: DType
) -> Sequence[Any]:
    """Return the results of a reference, whose first output has the dtype `out`."""
    takes_out = "out" in inspect.signature(reference).parameters
    returned = reference(*inputs, **attrs, **({"out": out} if takes_out else {}))
    return returned if isinstance(returned, tuple | list) else [returned]


_Record = TypeVar("_Record", bound=Schema)


class Records(Mapping[str, _Record], Generic[_Record]):
    """Every op by name. The installed plugins are asked when an op is first looked for.

    An op's backward pass is found by its name too, but is not listed.
    """

    def __init__(self) -> None:
        self._ops: dict[str, _Record] = {}
        self._loaded = False

    def add(self, op: _Record) -> list[tuple[str, _Record]]:
        """Add an op, and return it with its name. UsageError if another has that name."""
        known = self._ops.setdefault(op.name, op)
        if known is not op and _origin(known) != _origin(op):
            raise UsageError(f"two plugins offer the op {op.name}: give one of them another name")
        return [(op.name, op)]

    def named(self, name: str) -> _Record:
        """Return the op of this name. UsageError, with the nearest names, if there is none."""
        if name not in self:
            raise unknown_name("op", name, self)
        return self[name]

    def __getitem__(self, name: str) -> _Record:
        if name not in self._ops:
            self._load()
        if name in self._ops or not name.endswith(BACKWARD):
            return self._ops[name]
        if backward := self._ops[name.removesuffix(BACKWARD)].backward:
            return cast(_Record, backward)
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        self._load()
        return iter(self._ops)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _load(self) -> None:
        if not self._loaded:
            Loader().collect("conform_ops", self.add)
            self._loaded = True


def _origin(op: Schema) -> object:
    """A hook may build its records anew at each call."""
    return getattr(op.reference, "__code__", None) or op.description


# Plugins offer whole `Op` records, and `conform.op.RECORDS` is this mapping with their type.
SCHEMAS: Records[Any] = Records()
