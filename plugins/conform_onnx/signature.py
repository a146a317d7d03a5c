"""The inputs and outputs of an .onnx file."""

from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError
from onnx.external_data_helper import ExternalDataInfo, uses_external_data

from conform import Program, TensorType, UsageError
from conform.backend import NamedProgram

_LOOKUPS = ("Gather", "GatherElements", "ScatterElements")
# The output of each holds values of its first input.
_KEEP_VALUES = (
    "Cast",
    "Identity",
    "Reshape",
    "Flatten",
    "Squeeze",
    "Unsqueeze",
    "Transpose",
    "Expand",
    "Slice",
    "Tile",
)


def signature_of(path: Path, function: str) -> Program:
    try:
        model = onnx.load(path, format="protobuf", load_external_data=False)
        graph = onnx.shape_inference.infer_shapes(model).graph
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except (
        DecodeError,
        onnx.checker.ValidationError,
        onnx.shape_inference.InferenceError,
    ) as error:
        raise UsageError(f"{path}: not an ONNX model: {str(error).splitlines()[0]}") from None
    if not graph.output:
        raise UsageError(f"{path}: not an ONNX model: it has no graph with outputs")
    if function not in ("main", graph.name):
        raise UsageError(f"{path}: no function {function!r}; its one graph is {graph.name!r}")
    weights = {tensor.name for tensor in graph.initializer}
    _check_weights(path, graph)
    given = [value for value in graph.input if value.name not in weights]
    inputs, outputs = (tuple(_tensor(path, x) for x in side) for side in (given, graph.output))
    rows = _table_rows(graph)
    return NamedProgram(
        "file",
        inputs,
        outputs,
        {"path": str(path.resolve()), "function": function},
        input_names=tuple(value.name for value in given),
        output_names=tuple(value.name for value in graph.output),
        table_rows={at: rows[x.name] for at, x in enumerate(given) if x.name in rows},
    )


def _check_weights(path: Path, graph: Any) -> None:
    """A file of weights that is missing or cut short is no fault of the stack's."""
    attributes = [attribute for node in graph.node for attribute in node.attribute]
    for tensor in (*graph.initializer, *(attribute.t for attribute in attributes)):
        if uses_external_data(tensor):
            place = ExternalDataInfo(tensor)
            file = path.parent / place.location
            if not file.is_file():
                raise UsageError(f"{path}: its weights should be in {file}, which is missing")
            if file.stat().st_size < (place.offset or 0) + (place.length or 0):
                raise UsageError(f"{path}: {file} is too short to hold {tensor.name!r}")
    for attribute in attributes:
        if attribute.HasField("g"):
            _check_weights(path, attribute.g)


def _table_rows(graph: Any) -> dict[str, int]:
    """For each tensor whose values are used as indices, the size of the shortest axis indexed."""
    shapes = {tensor.name: list(tensor.dims) for tensor in graph.initializer}
    for value in (*graph.input, *graph.value_info):
        shapes.setdefault(value.name, [x.dim_value for x in value.type.tensor_type.shape.dim])
    rows: dict[str, int] = {}
    for node in reversed(graph.node):
        if node.op_type in _LOOKUPS and (shape := shapes.get(node.input[0])):
            axis = next(
                (attribute.i for attribute in node.attribute if attribute.name == "axis"), 0
            )
            name, size = node.input[1], shape[axis % len(shape)]
        elif node.op_type in _KEEP_VALUES:
            name, size = node.input[0], rows.get(node.output[0], 0)
        else:
            continue
        if size:
            rows[name] = min(rows.get(name, size), size)
    return rows


def _tensor(path: Path, value: Any) -> TensorType:
    tensor = value.type.tensor_type
    if not (tensor.elem_type and tensor.HasField("shape")):
        raise UsageError(f"{path}: {value.name!r} is not a tensor of known type and rank")
    dtype = onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type)
    shape = [axis.dim_value if axis.HasField("dim_value") else -1 for axis in tensor.shape.dim]
    try:
        return TensorType.of(dtype.name, shape)
    except UsageError:
        kind = onnx.TensorProto.DataType.Name(tensor.elem_type)
        raise UsageError(f"{path}: {value.name!r} holds {kind}, which conform cannot") from None
