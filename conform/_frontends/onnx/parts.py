"""Some nodes of a model, with the values that they read, as a model or a graph of their own."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import onnx
from onnx import helper

from conform._data.tensor import TensorType
from conform._frontends.onnx.model import Model
from conform._frontends.onnx.nodes import RULES
from conform._frontends.onnx.protos import list_reads, name_op, read_type, to_type_proto
from conform._frontends.onnx.tracing import MAX_KNOWN, trace_nodes
from conform.errors import UsageError
from conform.formats import Array, as_dtype
from conform.graph import Graph, TraceError

# Integer tensors up to this size are taken for sizes, axes, counts or conditions.
MAX_SETTING = 8
# From this version of the format on, an initializer need not be an input too.
_OLDEST_FORMAT = 4


def is_plain(value: Any) -> bool:
    """Whether it is a tensor of a dtype that conform has."""
    with suppress(UsageError, AttributeError):
        as_dtype(value.dtype.name)
        return True
    return False


def _is_setting(value: Any) -> bool:
    return (
        is_plain(value)
        and value.dtype.name in ("int64", "int32", "bool")
        and value.size <= MAX_SETTING
    )


def find_static(nodes: Sequence[Any], values: Mapping[str, Any]) -> set[str]:
    """Return the names of those values that the nodes' graph needs as constants."""
    names = {name for name, value in values.items() if not is_plain(value)}
    for node in nodes:
        rule = RULES.get(name_op(node))
        names |= {x for at, x in enumerate(node.input) if rule and at in rule.known}
        if not rule or any(x.HasField("g") for x in node.attribute):
            names |= {x for x in list_reads([node]) if _is_setting(values.get(x))}
    return names & values.keys()


@dataclass(frozen=True)
class Part:
    """Nodes that stand alone. A stack gets `feeds` as inputs, and `constants` as initializers."""

    model: Model
    nodes: Sequence[Any]
    feeds: Mapping[str, Any]
    constants: Mapping[str, Array]
    outputs: Sequence[str]

    @classmethod
    def of(
        cls,
        model: Model,
        nodes: Sequence[Any],
        read: Callable[[str], Any],
        fixed: Collection[str],
        outputs: Sequence[str],
    ) -> Self:
        """The values named in `fixed` become constants, and so do those that the graph needs."""
        made = {name for node in nodes for name in node.output}
        names = [*list_reads(nodes), *(name for name in outputs if name not in made)]
        values = {name: read(name) for name in names}
        static = find_static(nodes, values)
        constants = {name: x for name, x in values.items() if name in static or name in fixed}
        feeds = {name: x for name, x in values.items() if name not in constants}
        return cls(model, nodes, feeds, constants, outputs)

    @classmethod
    def whole(cls, model: Model, inputs: Sequence[Array]) -> Self:
        """All of a model, on these inputs."""
        given = {value.name: x for value, x in zip(model.inputs, inputs, strict=True)}

        def read(name: str) -> Array:
            return given[name] if name in given else model.read(name)

        return cls.of(model, model.nodes, read, model.weights, model.outputs)

    def anonymized(self) -> Self:
        """Return a part of one node with plain names, so that equal calls give equal models."""
        node = onnx.NodeProto.FromString(self.nodes[0].SerializeToString())
        node.name = node.doc_string = ""
        node.ClearField("metadata_props")
        if any(x.HasField("g") for x in node.attribute):  # its subgraphs read names from outside
            return replace(self, nodes=[node])
        names = {name: f"x{at}" for at, name in enumerate((*self.feeds, *self.constants))}
        names |= {name: f"y{at}" for at, name in enumerate(node.output) if name}
        for side in (node.input, node.output):
            side[:] = [names.get(name, "") for name in side]
        feeds, constants = (
            {names[k]: x for k, x in one.items()} for one in (self.feeds, self.constants)
        )
        return type(self)(self.model, [node], feeds, constants, [names[x] for x in self.outputs])

    def trace(self) -> list[Any]:
        """Return the traced outputs. The feeds need only a dtype and a shape."""
        inputs = {name: TensorType.like(x) for name, x in self.feeds.items()}
        for value in self.constants.values():
            if isinstance(value, TensorType):
                raise TraceError("it needs the values of an input that is not a constant")
            if not isinstance(value, np.ndarray):
                raise TraceError("there are no rules for sequences, maps and optional values")
        return trace_nodes(self.nodes, self.model.opsets, inputs, self.constants, self.outputs)

    def to_graph(self) -> Graph:
        """Return the graph whose inputs are the feeds. Raises `TraceError` if there is none."""
        return Graph.of(self.trace())

    def read_known(self) -> dict[str, Array]:
        """Return the outputs, if they are small and the rules can work them out; else none."""
        values = {**self.feeds, **self.constants}
        small = {
            k: x for k, x in values.items() if isinstance(x, np.ndarray) and x.size <= MAX_KNOWN
        }
        others = {name: x for name, x in values.items() if name not in small}
        with suppress(TraceError):
            results = [x.known for x in replace(self, feeds=others, constants=small).trace()]
            if all(x is not None for x in results):
                return dict(zip(self.outputs, map(np.array, results), strict=True))
        return {}

    def with_weights_fed(self) -> Self:
        """Return the part with its large constants as feeds, which its graph does not copy."""
        large = {k: x for k, x in self.constants.items() if is_plain(x) and x.size > MAX_KNOWN}
        small = {name: x for name, x in self.constants.items() if name not in large}
        return replace(self, feeds={**self.feeds, **large}, constants=small)

    def to_model(self, types: Sequence[TensorType | None] = ()) -> Any:
        """Return a model whose outputs have these types, or none that is declared."""
        arrays = {k: x for k, x in self.constants.items() if isinstance(x, np.ndarray)}
        feeds = {k: x for k, x in {**self.feeds, **self.constants}.items() if k not in arrays}
        inputs = [helper.make_value_info(name, to_type_proto(x)) for name, x in feeds.items()]
        outputs = [
            helper.make_value_info(name, to_type_proto(x) if x else onnx.TypeProto())
            for name, x in zip(self.outputs, types or [None] * len(self.outputs), strict=True)
        ]
        constants = [onnx.numpy_helper.from_array(x, name) for name, x in arrays.items()]
        graph = helper.make_graph(self.nodes, "main", inputs, outputs, constants)
        for output in graph.output:
            if not output.type.HasField("tensor_type"):
                output.ClearField("type")
        used = {"", *(node.domain for node in self.nodes)}
        has_bodies = any(x.HasField("g") for node in self.nodes for x in node.attribute)
        opsets = [x for x in self.model.proto.opset_import if x.domain in used or has_bodies]
        version = max(self.model.proto.ir_version, _OLDEST_FORMAT)
        return helper.make_model(graph, opset_imports=opsets, ir_version=version)

    def infer_types(self) -> list[TensorType | None]:
        """Return the outputs' types as far as ONNX itself can tell. A dynamic size is -1."""
        with suppress(Exception):  # it raises many kinds, for operands that do not fit
            return list(
                map(read_type, onnx.shape_inference.infer_shapes(self.to_model()).graph.output)
            )
        return [None] * len(self.outputs)


def fold(part: Part, constant: Collection[str]) -> dict[str, Array]:
    """Return the outputs of a node that only works out sizes, or passes a constant on.

    Any other node gives none. `constant` names the values that no input's data affects.
    """
    (node,), values = part.nodes, {**part.feeds, **part.constants}
    if not all(hasattr(x, "dtype") for x in values.values()):
        return {}
    if node.op_type not in ("Shape", "Size", "Constant"):
        if not all(name in constant for name in values):
            return {}
        if node.op_type == "Identity" and all(isinstance(x, np.ndarray) for x in values.values()):
            return dict(zip(part.outputs, values.values(), strict=True))
        if not all(
            isinstance(x, np.ndarray) and x.dtype.name in ("int64", "bool") for x in values.values()
        ):
            return {}
    return part.read_known()
