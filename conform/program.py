"""A Program is plain data: an op, tensor types and attributes. docs/ops.md defines the ops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Self

import msgspec

from conform._backward import find_varying
from conform._data.tensor import Shape, TensorType
from conform.errors import Unsupported
from conform.formats import DType, DTypeName, as_dtype, short_name
from conform.graph import Graph
from conform.schema import BACKWARD, SCHEMAS, Attrs, InvalidProgram, Schema, call_reference
from conform.signature import Axes, Signature, Sizes, batch_axis, size_of, solve

__all__ = ["BINARY_OPS", "UNARY_OPS", "InvalidProgram", "Program", "Shape", "TensorType"]

BINARY_OPS = ("add", "subtract", "multiply", "divide", "fmod", "maximum", "minimum")
UNARY_OPS = ("sqrt", "rsqrt", "exp", "log", "sin", "cos", "sinh", "tanh", "sigmoid", "erf")

_SAMPLE_SIZE = 4
# The ops that hold their meaning in the attribute `graph`.
GRAPH_OPS = ("graph", "call")


@dataclass(frozen=True)
class Program:
    """One call of an op: its tensors' types and its attributes, but no values.

    It is hashable, and `attrs` always holds every attribute of the op.
    """

    op: str
    inputs: tuple[TensorType, ...]
    outputs: tuple[TensorType, ...]
    attrs: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        attrs = {name: tuple(x) if isinstance(x, list) else x for name, x in self.attrs.items()}
        if record := SCHEMAS.get(self.op):
            attrs = record.defaults | attrs
            names = [
                name for name, attribute in record.attrs.items() if attribute.type == DTypeName
            ]
            attrs |= {name: as_dtype(attrs[name]).name for name in names}
        object.__setattr__(self, "attrs", attrs)

    @classmethod
    def of(cls, op: str, inputs: Sequence[TensorType], output: str | DType, **attrs: Any) -> Self:
        """Return an op's program. The outputs' shapes, and the later ones' dtypes, are inferred.

        Args:
            op: The name of an op.
            inputs: The type of each input.
            output: The first output's dtype.
            attrs: The attributes that differ from their defaults.

        Raises:
            UsageError: There is no such op, or the inputs or the attributes do not fit it.
        """
        record = SCHEMAS.named(op)
        try:
            attrs = record.defaults | record.checked_attrs(attrs)
            shapes = _output_shapes(record, [tensor.shape for tensor in inputs], attrs)
            dtypes = _output_dtypes(record, inputs, as_dtype(output), attrs)
        except ValueError as error:
            given = ", ".join(map(str, inputs)) or "no inputs"
            raise InvalidProgram(f"{op} cannot take {given}: {error}") from None
        return cls(op, tuple(inputs), tuple(map(TensorType, dtypes, shapes)), attrs)

    @classmethod
    def sized(cls, op: str, dtypes: Sequence[str | DType] = (), /, **settings: Any) -> Self:
        """Return an op's program from the sizes of its named axes, and its attributes.

        `batch` is the shape that `...` stands for, and `operands` the number of inputs if some are
        optional. `dtypes` are those of all the inputs and then the outputs, as far as given. What
        is left out is as in the op's first example.
        """
        record = SCHEMAS.named(op)
        settings = {**record.examples[0], **settings}
        attrs = record.defaults | {key: settings[key] for key in record.attrs if key in settings}
        signature, batch = record.signature_for(attrs), settings.get("batch", (_SAMPLE_SIZE - 1,))
        chosen = next(record.dtype_choices(attrs, dict(enumerate(map(as_dtype, dtypes)))), None)
        if chosen is None:
            raise InvalidProgram(
                f"{op} takes the dtypes {' or '.join(record.dtype_patterns(attrs))}, not {dtypes}"
            )
        sizes = _SizesOrSample(attrs | settings | {batch_axis(at): n for at, n in enumerate(batch)})
        count = sum(not operand.optional for operand in signature.inputs)
        count = count if record.forward else settings.get("operands", count)
        inputs = [
            TensorType.of(
                dtype,
                (
                    size_of(x, sizes)
                    for x in operand.spelled_out(len(batch), attrs.get("axis"))
                    if not operand.broadcasts
                ),
            )
            for operand, dtype in zip(signature.inputs[:count], chosen, strict=False)
        ]
        return cls._fitted(op, inputs, chosen[len(signature.inputs)], attrs)

    @classmethod
    def _fitted(cls, op: str, inputs: list[TensorType], output: DType, attrs: Attrs) -> Self:
        """As `of`, but a backward pass's gradient gets the shape that its other inputs imply."""
        if not SCHEMAS[op].forward:
            return cls.of(op, inputs, output, **attrs)
        return cls._forward_of(op, inputs, attrs).backward(attrs["frozen"])

    @classmethod
    def _forward_of(cls, op: str, inputs: Sequence[TensorType], attrs: Attrs) -> Self:
        """Return the forward program, given the op, inputs and attributes of a backward pass."""
        record = SCHEMAS[op].forward
        own = {name: attrs[name] for name in record.attrs}
        return cls.of(record.name, inputs[:-1], inputs[-1].dtype, **own)

    @classmethod
    def samples(cls, op: str) -> list[Self]:
        """A small program for each of the op's examples."""
        return [cls.sized(op, x.get("dtypes", ()), **x) for x in SCHEMAS.named(op).examples]

    @classmethod
    def of_graph(cls, graph: Graph) -> Self:
        """Return the program that runs a graph's primitives."""
        return cls("graph", graph.input_types, graph.output_types, {"graph": graph.to_text()})

    def resized(self, /, **changes: Any) -> Self:
        """Return the program with other sizes of its named axes, or other attributes.

        `batch` is a new shape for `...`. InvalidProgram if the op does not take the result.
        """
        attrs = {name: changes.get(name, value) for name, value in self.attrs.items()}
        known, axes = {**attrs, **self.sizes, **changes}, self.axes[0]
        if (batch := changes.get("batch")) is not None:
            known |= {batch_axis(at): size for at, size in enumerate(batch)}
            operands = SCHEMAS[self.op].signature_for(attrs).inputs
            axes = tuple(x.spelled_out(len(batch), attrs.get("axis")) for x in operands)
        inputs = [
            TensorType(tensor.dtype, tuple(size_of(axis, known) for axis in own))
            for tensor, own in zip(self.inputs, axes, strict=False)
        ]
        return self._fitted(self.op, inputs, self.outputs[0].dtype, attrs)

    def backward(self, frozen: Sequence[str] | None = None) -> Self:
        """Return the program of the backward pass, which gives no gradient of `frozen` inputs."""
        record = SCHEMAS.named(self.op + BACKWARD)
        frozen = record.frozen if frozen is None else tuple(frozen)
        attrs = self.attrs | {"frozen": frozen, "operands": len(self.inputs)}
        first = self.inputs[find_varying(record.forward, attrs)[0]]
        return self.of(record.name, [*self.inputs, self.outputs[0]], first.dtype, **attrs)

    @property
    def is_backward(self) -> bool:
        return self.op in SCHEMAS and SCHEMAS[self.op].forward is not None

    @cached_property
    def forward(self) -> Self:
        """The program whose backward pass this is; itself, if it is none."""
        return self._forward_of(self.op, self.inputs, self.attrs) if self.is_backward else self

    @property
    def varying(self) -> list[int]:
        """Of a backward pass, the position of the input whose gradient each output is."""
        return find_varying(SCHEMAS[self.op].forward, self.attrs)

    @classmethod
    def of_call(cls, graph: Graph, stack: str, name: str, call: str) -> Self:
        """A call that a watched program made, such as "aten.mm", in its stack's own form.

        That stack runs `call`, and any other runs the graph, which is what the call means.
        """
        attrs = {"graph": graph.to_text(), "stack": stack, "name": name, "call": call}
        return cls("call", graph.input_types, graph.output_types, attrs)

    @cached_property
    def reference_graph(self) -> Graph:
        """What the program means, as primitives. `Unsupported` if its op has no reference."""
        return _trace(self)

    @property
    def is_composite(self) -> bool:
        """Whether a backend that has no call for it may run it as primitives."""
        return self.op in GRAPH_OPS or (self.op in SCHEMAS and SCHEMAS[self.op].is_composite)

    @property
    def graph(self) -> Graph:
        """The primitives that a backend may run in its place. `Unsupported` if there are none."""
        if not self.is_composite:
            raise Unsupported(f"there is no lowering of {self.op}")
        return self.reference_graph

    def traced(self, reference: Callable[..., Any]) -> Graph:
        """The graph of a function that takes what the op's reference takes."""

        def stored(*inputs: Any) -> list[Any]:
            results = call_reference(reference, inputs, self.attrs, self.outputs[0].dtype)
            return [x.astype(to.dtype) for x, to in zip(results, self.outputs, strict=True)]

        graph = Graph.trace(stored, self.inputs)
        if graph.output_types != self.outputs:
            gives = ", ".join(map(str, graph.output_types))
            raise InvalidProgram(f"the reference of {self} gives {gives}")
        return graph

    @cached_property
    def axes(self) -> tuple[tuple[Axes, ...], tuple[Axes, ...]]:
        """The named axes of each input, and of each output. KeyError if the op has no record."""
        signature: Signature = SCHEMAS[self.op].signature_for(self.attrs)
        return signature.axes([tensor.shape for tensor in self.inputs], self.attrs.get("axis"))

    @cached_property
    def sizes(self) -> Sizes:
        """The size of each name in the inputs' axes, but for those that attributes give."""
        return solve(self.axes[0], [tensor.shape for tensor in self.inputs], self.attrs)

    def to_json(self) -> dict[str, Any]:
        inputs, outputs = (
            [{"dtype": tensor.dtype.name, "shape": list(tensor.shape)} for tensor in tensors]
            for tensors in (self.inputs, self.outputs)
        )
        return {"op": self.op, "inputs": inputs, "outputs": outputs, "attrs": self.attrs}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        inputs, outputs = (
            tuple(TensorType.of(**tensor) for tensor in data[side])
            for side in ("inputs", "outputs")
        )
        return cls(data["op"], inputs, outputs, data["attrs"])

    @cached_property
    def nbytes(self) -> int:
        return sum(tensor.nbytes for tensor in self.inputs + self.outputs)

    def __hash__(self) -> int:
        return hash(
            (self.op, self.inputs, self.outputs, msgspec.json.encode(self.attrs, order="sorted"))
        )

    def __str__(self) -> str:
        inputs, outputs = (", ".join(map(str, side)) for side in (self.inputs, self.outputs))
        return f"{self.op}({inputs}) -> {outputs}"


class _SizesOrSample(dict[str, Any]):
    def __missing__(self, name: str) -> int:
        return _SAMPLE_SIZE


def _output_shapes(record: Schema, shapes: list[Shape], attrs: dict[str, Any]) -> list[Shape]:
    inputs, outputs = record.signature_for(attrs).axes(shapes, attrs.get("axis"))
    sizes = solve(inputs, shapes, attrs)
    known = attrs | sizes | dict((record.derive and record.derive(sizes, attrs)) or {})
    return [tuple(size_of(axis, known) for axis in axes) for axes in outputs]


def _output_dtypes(
    record: Schema, inputs: Sequence[TensorType], first: DType, attrs: dict[str, Any]
) -> Sequence[DType]:
    """An op with a rule of its own takes any dtypes: a plugin may bring a rule for them."""
    count = len(record.signature_for(attrs).inputs)
    if not record.is_composite and len(record.signature_for(attrs).outputs) == 1:
        return [first]
    given = {at: tensor.dtype for at, tensor in enumerate(inputs)} | {count: first}
    chosen = next(record.dtype_choices(attrs, given), None)
    if chosen is None and not record.is_composite:
        chosen = next(record.dtype_choices(attrs), None)
    if chosen is None:
        patterns = " or ".join(record.dtype_patterns(attrs))
        patterns = patterns if record.dtypes else "f32, f16 or bf16 throughout"
        raise ValueError(f"its dtypes are {patterns}, and the output is {short_name(first)}")
    return [first, *chosen[count + 1 :]]


@lru_cache(maxsize=64)
def _trace(program: Program) -> Graph:
    if program.op in GRAPH_OPS:
        return Graph.from_text(program.attrs["graph"])
    record = SCHEMAS.get(program.op)
    if record is None or record.reference is None:
        raise Unsupported(f"{program.op} has no reference")
    return program.traced(record.reference)
