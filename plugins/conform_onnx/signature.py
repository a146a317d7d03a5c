"""The inputs and outputs of an .onnx file."""

from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError

from conform import Program, TensorType, UsageError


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
    inputs = tuple(_tensor(path, value) for value in graph.input if value.name not in weights)
    outputs = tuple(_tensor(path, value) for value in graph.output)
    return Program("file", inputs, outputs, {"path": str(path.resolve()), "function": function})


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
