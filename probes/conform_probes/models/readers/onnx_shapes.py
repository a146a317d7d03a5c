"""The type of every tensor in an .onnx file, once its dynamic axes have sizes."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx.inliner
from onnx.reference import ReferenceEvaluator

from conform import Array, TensorType, UsageError
from conform.errors import one_line

# Exporters compute shapes with small tensors, so the values of those are followed.
_MAX_FOLLOWED_ELEMENTS = 1024
# The length of these ops' results may depend on data. One size, of this name, stands for all.
COUNTING_OPS, COUNTED_AXIS = ("NonZero", "Range", "Compress", "Unique"), "data-dependent"


@dataclass(frozen=True)
class OnnxNode:
    """A tensor that is left out, or whose type is unknown, is None."""

    op: str
    custom: bool  # ONNX does not define it
    version: int  # of its operator set
    inputs: list[TensorType | None]
    values: list[Array | None]  # of the inputs that are small constants
    output: TensorType | None  # the first
    used_outputs: int  # how many of the others the model reads
    attrs: dict[str, Any]
    defaults: dict[str, Any]  # of the attributes, at this version
    complete: bool  # the first output and all the inputs that are given have known types


def load(path: Path) -> Any:
    try:
        model = onnx.load(path, format="protobuf", load_external_data=False)
        model = onnx.inliner.inline_local_functions(model) if model.functions else model
    except OSError:
        raise
    except Exception as error:
        raise UsageError(f"{path}: not an ONNX model: {one_line(error)}") from None
    for item in (*model.opset_import, *model.graph.node):
        item.domain = "" if item.domain == "ai.onnx" else item.domain  # two names for one domain
    if not model.graph.node:
        raise UsageError(f"{path}: not an ONNX model: it has no nodes")
    return model


def dynamic_axes(model: Any) -> list[str]:
    """Of the inputs. One with no name is called after its input and its place: `x.0`."""
    names = (name for value in _inputs(model) for name in _axes(value) if isinstance(name, str))
    return list(
        dict.fromkeys(term for name in names for term in _terms(name) if not term.isdigit())
    )


def typed_nodes(model: Any, folder: Path, sizes: dict[str, int]) -> Iterator[OnnxNode]:
    """The nodes in order, but for those that only compute a small constant."""
    graph, versions = model.graph, {x.domain: x.version for x in model.opset_import}
    types = {value.name: _declared(value, sizes) for value in _inputs(model)}
    declared = {value.name: _declared(value, sizes) for value in (*graph.value_info, *graph.output)}
    used = {name for node in graph.node for name in node.input if name}
    used |= {value.name for value in graph.output}
    values: dict[str, Array] = {}
    for tensor in graph.initializer:
        types[tensor.name] = _tensor_type(tensor.data_type, tensor.dims)
        if math.prod(tensor.dims) <= _MAX_FOLLOWED_ELEMENTS:
            with suppress(Exception):  # its external file may not be there
                values[tensor.name] = onnx.numpy_helper.to_array(tensor, str(folder))
    for node in graph.node:
        given = [name for name in node.input if name]
        alone = all(map(types.get, given)) and _alone(model, node, types, values)
        inferred = _inferred(alone, sizes) if alone else {}
        types |= {name: inferred.get(name) or declared.get(name) for name in node.output}
        if not (alone and _follow(alone, types, values)):
            output = types[node.output[0]] if node.output else None
            yield OnnxNode(
                node.op_type,
                not onnx.defs.has(node.op_type, node.domain),
                versions.get(node.domain, 1),
                [types.get(name) for name in node.input],
                [values.get(name) for name in node.input],
                output,
                sum(name in used for name in node.output[1:]),
                {x.name: onnx.helper.get_attribute_value(x) for x in node.attribute},
                _defaults(node, versions.get(node.domain, 1)),
                bool(output) and all(map(types.get, given)),
            )


def _defaults(node: Any, version: int) -> dict[str, Any]:
    with suppress(onnx.defs.SchemaError):
        attributes = onnx.defs.get_schema(node.op_type, version, node.domain).attributes
        given = {name: x.default_value for name, x in attributes.items() if x.default_value.type}
        return {name: onnx.helper.get_attribute_value(x) for name, x in given.items()}
    return {}


def _inputs(model: Any) -> list[Any]:
    weights = {tensor.name for tensor in model.graph.initializer}
    return [value for value in model.graph.input if value.name not in weights]


def _axes(value: Any) -> list[int | str]:
    return [
        axis.dim_value
        if axis.HasField("dim_value") and axis.dim_value >= 0
        else axis.dim_param or f"{value.name}.{at}"
        for at, axis in enumerate(value.type.tensor_type.shape.dim)
    ]


def _terms(name: str) -> list[str]:
    """Exporters name an axis by a sum, such as `past_sequence_length + 1`."""
    return [term.strip() for term in name.split("+")]


def _declared(value: Any, sizes: dict[str, int]) -> TensorType | None:
    tensor = value.type.tensor_type
    with suppress(KeyError):
        shape = [
            sum(int(term) if term.isdigit() else sizes[term] for term in _terms(str(axis)))
            for axis in _axes(value)
        ]
        return _tensor_type(tensor.elem_type, shape) if tensor.HasField("shape") else None
    return None


def _tensor_type(code: int, shape: Any) -> TensorType | None:
    with suppress(KeyError, UsageError):
        return TensorType.of(onnx.helper.tensor_dtype_to_np_dtype(code).name, shape)
    return None


def _alone(model: Any, node: Any, types: dict[str, Any], values: dict[str, Array]) -> Any:
    """A model of one node, whose constant inputs are its initializers."""
    helper, names = onnx.helper, dict.fromkeys(filter(None, node.input))
    codes = {name: helper.np_dtype_to_tensor_dtype(types[name].dtype) for name in names}
    inputs = [helper.make_tensor_value_info(name, codes[name], types[name].shape) for name in names]
    outputs = [helper.make_empty_tensor_value_info(name) for name in node.output if name]
    constants = [onnx.numpy_helper.from_array(values[x], x) for x in names if x in values]
    graph = helper.make_graph([node], "node", inputs, outputs, constants)
    return helper.make_model(graph, opset_imports=model.opset_import)


def _inferred(alone: Any, sizes: dict[str, int]) -> dict[str, TensorType | None]:
    """Empty for an op that ONNX does not define, and for operands that do not fit together."""
    with suppress(Exception):
        outputs = onnx.shape_inference.infer_shapes(alone).graph.output
        if alone.graph.node[0].op_type in COUNTING_OPS:
            for axis in (axis for x in outputs for axis in x.type.tensor_type.shape.dim):
                if not axis.HasField("dim_value"):
                    axis.dim_param = COUNTED_AXIS
        return {x.name: _declared(x, sizes) for x in outputs}
    return {}


def _follow(alone: Any, types: dict[str, Any], values: dict[str, Array]) -> bool:
    """Add the node's outputs to `values` if they are small and constant. Returns whether it did."""
    (node,), outputs = alone.graph.node, [x.name for x in alone.graph.output]
    unknown = [name for name in node.input if name and name not in values]
    small = all(types[name] and types[name].size <= _MAX_FOLLOWED_ELEMENTS for name in outputs)
    varies = "Random" in node.op_type or any(x.HasField("g") for x in node.attribute)
    if not small or varies or (unknown and node.op_type not in ("Shape", "Size")):
        return False
    with suppress(Exception), np.errstate(all="ignore"):
        feeds = {name: np.broadcast_to(0, types[name].shape) for name in unknown}
        results = ReferenceEvaluator(alone).run(None, feeds)
        values.update(zip(outputs, map(np.asarray, results), strict=True))
        return True
    return False
