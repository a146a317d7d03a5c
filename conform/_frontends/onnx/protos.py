"""Reads and writes the small parts of ONNX's messages: attributes, types and names."""

from collections.abc import Iterable
from typing import Any

import onnx

from conform._data.tensor import TensorType
from conform.errors import UsageError
from conform.formats import DType


def name_op(node: Any) -> str:
    """Return the op's name, after its domain unless that is ONNX's own."""
    return f"{node.domain}.{node.op_type}".lstrip(".")


def name_node(node: Any) -> str:
    """Return the node's name, or if it has none, that of its first output."""
    return str(node.name or next(filter(None, node.output), node.op_type))


def read_attribute(attribute: Any) -> Any:
    """Return its value, with text as `str` and a tensor as an array."""
    value = onnx.helper.get_attribute_value(attribute)
    if attribute.type == attribute.STRINGS:
        return [x.decode(errors="replace") for x in value]
    if attribute.type == attribute.TENSOR:
        return onnx.numpy_helper.to_array(value)
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def to_dtype(element: int) -> DType:
    """Return the dtype of a member of `TensorProto.DataType`."""
    dtype: DType = onnx.helper.tensor_dtype_to_np_dtype(element)
    return dtype


def to_type_proto(tensor: Any) -> Any:
    """Return the ONNX type of anything with a dtype and a shape. A size of -1 is dynamic."""
    shape = [None if size < 0 else size for size in tensor.shape]
    return onnx.helper.make_tensor_type_proto(
        onnx.helper.np_dtype_to_tensor_dtype(tensor.dtype), shape
    )


def read_type(value: Any) -> TensorType | None:
    """Return a value's declared type, or None unless conform has its dtype and knows its rank."""
    tensor = value.type.tensor_type
    if not (tensor.elem_type and tensor.HasField("shape")):
        return None
    shape = [max(x.dim_value, -1) if x.HasField("dim_value") else -1 for x in tensor.shape.dim]
    try:
        return TensorType.of(to_dtype(tensor.elem_type).name, shape)
    except (UsageError, KeyError):
        return None


def list_reads(nodes: Iterable[Any]) -> list[str]:
    """Return the names that the nodes and their subgraphs read from outside, in order."""
    reads: dict[str, None] = {}
    written = {""}
    for node in nodes:
        names = list(node.input)
        for graph in (x.g for x in node.attribute if x.HasField("g")):
            own = {x.name for x in (*graph.input, *graph.initializer)}
            own |= {name for inner in graph.node for name in inner.output}
            inner = [*list_reads(graph.node), *(x.name for x in graph.output)]
            names += [name for name in inner if name not in own]
        reads |= dict.fromkeys(name for name in names if name not in written)
        written.update(node.output)
    return list(reads)
