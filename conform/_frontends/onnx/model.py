"""An .onnx file, whose weights are read only when they are needed."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx.inliner
from onnx.external_data_helper import ExternalDataInfo, uses_external_data

from conform._data.tensor import Shape, TensorType
from conform._frontends.onnx.protos import list_reads, read_type, to_dtype
from conform.errors import UsageError, one_line
from conform.formats import Array

_LOOKUPS = ("Gather", "GatherElements", "ScatterElements")
# The output of each holds values of its first input.
_KEEP_VALUES = (
    *("Cast", "Identity", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand"),
    *("Slice", "Tile"),
)
_PACKED = ("int4", "uint4", "int2", "uint2", "float4", "float6")
# The places of EmbedLayerNormalization's indices, each with that of its table.
_EMBEDDED = ((0, 2), (1, 4))


class Model:
    """A model, with its own functions inlined.

    Attributes:
        weights: The initializers, and the tensors of `Constant` nodes, which are not in `nodes`.
        inputs: The declarations of the inputs that are not weights.

    Raises:
        UsageError: The file is not an ONNX model.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            proto = onnx.load(path, format="protobuf", load_external_data=False)
            self.proto = onnx.inliner.inline_local_functions(proto) if proto.functions else proto
        except OSError as error:
            raise UsageError(f"{path}: {error.strerror}") from None
        except Exception as error:
            raise UsageError(f"{path}: not an ONNX model: {one_line(error)}") from None
        graph = self.proto.graph
        if not graph.output:
            raise UsageError(f"{path}: not an ONNX model: it has no graph with outputs")
        for item in (*self.proto.opset_import, *graph.node):
            item.domain = "" if item.domain == "ai.onnx" else item.domain  # two names for one
        self.opsets: dict[str, int] = {x.domain: x.version for x in self.proto.opset_import}
        self.weights: dict[str, Any] = {tensor.name: tensor for tensor in graph.initializer}
        self.nodes: list[Any] = []
        for node in graph.node:
            if node.op_type == "Constant" and [x.name for x in node.attribute] == ["value"]:
                self.weights[node.output[0]] = node.attribute[0].t
            else:
                self.nodes.append(node)
        self.inputs: list[Any] = [x for x in graph.input if x.name not in self.weights]
        self.outputs: list[str] = [x.name for x in graph.output]

    def check(self) -> None:
        """Raise `UsageError` for a flaw of the file, which is no fault of a stack's."""
        newest, opset = onnx.defs.onnx_opset_version(), self.opsets.get("", 1)
        if not 1 <= opset <= newest:
            raise UsageError(f"{self.path}: its opset {opset} is unknown: onnx has 1 to {newest}")
        if self.proto.graph.sparse_initializer:
            raise UsageError(f"{self.path}: it has sparse weights, which conform cannot read")
        given = {*self.weights, *(x.name for x in self.inputs)}
        made = {name for node in self.nodes for name in node.output}
        for name in (*list_reads(self.nodes), *(x for x in self.outputs if x not in made)):
            if name not in given:
                raise UsageError(f"{self.path}: {name!r} is read before anything defines it")
        for tensor in _list_tensors(self.proto.graph):
            if uses_external_data(tensor):
                self._locate(tensor)
        # A node runs in a file of its own, which is not beside the weights of its subgraphs.
        for graph in (x.g for node in self.nodes for x in node.attribute):
            for tensor in filter(uses_external_data, _list_tensors(graph)):
                array = onnx.numpy_helper.to_array(tensor, str(self.path.parent))
                tensor.CopyFrom(onnx.numpy_helper.from_array(array, tensor.name))

    def _locate(self, tensor: Any) -> tuple[Path, int]:
        """Return the file that holds an external tensor, and the tensor's offset in it."""
        place = ExternalDataInfo(tensor)
        if Path(place.location).is_absolute() or ".." in Path(place.location).parts:
            raise UsageError(f"{self.path}: its weights are outside its folder: {place.location}")
        file, offset = self.path.parent / place.location, place.offset or 0
        if not file.is_file():
            raise UsageError(f"{self.path}: its weights should be in {file}, which is missing")
        if file.stat().st_size < offset + (place.length or 0):
            raise UsageError(f"{self.path}: {file} is too short to hold {tensor.name!r}")
        return file, offset

    def read(self, name: str) -> Array:
        """Return a weight. One in a file of its own is mapped into memory where it can be."""
        tensor = self.weights[name]
        try:
            if uses_external_data(tensor):
                (file, offset), dtype = self._locate(tensor), to_dtype(tensor.data_type)
                if math.prod(tensor.dims) > 1 and not dtype.name.startswith(_PACKED):
                    return np.asarray(np.memmap(file, dtype, "r", offset, tuple(tensor.dims)))
                tensor = onnx.TensorProto.FromString(tensor.SerializeToString())
            return np.asarray(onnx.numpy_helper.to_array(tensor, str(self.path.parent)))
        except (ValueError, TypeError, KeyError) as error:
            raise UsageError(f"{self.path}: the weight {name!r} is damaged: {error}") from None

    def read_declared(self, value: Any) -> TensorType:
        """Return the type of an input or an output. A dynamic size is -1."""
        if tensor := read_type(value):
            return tensor
        declared = value.type.tensor_type
        if not (declared.elem_type and declared.HasField("shape")):
            raise UsageError(f"{self.path}: {value.name!r} is not a tensor of known type and rank")
        kind = onnx.TensorProto.DataType.Name(declared.elem_type)
        raise UsageError(f"{self.path}: {value.name!r} holds {kind}, which conform cannot")

    def list_dynamic_axes(self) -> list[str]:
        """Return the names of the inputs' dynamic sizes."""
        terms = (term for value in self.inputs for axis in name_axes(value) for term in axis)
        return list(dict.fromkeys(term for term in terms if not term.isdigit()))

    def infer_shapes(self) -> Any:
        """Return the model's graph with the types that ONNX can tell, and without large weights."""
        graph, helper = self.proto.graph, onnx.helper
        small = [
            x for x in graph.initializer if math.prod(x.dims) <= 64 and not uses_external_data(x)
        ]
        inputs = self.inputs + [
            helper.make_tensor_value_info(x.name, x.data_type, x.dims) for x in graph.initializer
        ]
        light = helper.make_graph(
            graph.node, graph.name, inputs, graph.output, small, None, graph.value_info
        )
        try:
            model = helper.make_model(light, opset_imports=self.proto.opset_import)
            return onnx.shape_inference.infer_shapes(model).graph
        except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
            raise UsageError(f"{self.path}: not an ONNX model: {one_line(error)}") from None

    def find_table_rows(self, graph: Any) -> dict[str, int]:
        """For each tensor that is used as indices, return the size of the shortest axis indexed.

        `graph` is the model's, after shape inference.
        """
        shapes = {name: list(tensor.dims) for name, tensor in self.weights.items()}
        for value in (*graph.input, *graph.value_info):
            shapes.setdefault(value.name, [x.dim_value for x in value.type.tensor_type.shape.dim])
        rows: dict[str, int] = {}
        for node in reversed(self.nodes):
            found = []
            if node.op_type in _LOOKUPS and (shape := shapes.get(node.input[0])):
                axis = next((x.i for x in node.attribute if x.name == "axis"), 0)
                found = [(node.input[1], shape[axis % len(shape)])]
            elif node.op_type == "EmbedLayerNormalization":
                found = [(node.input[a], shapes.get(node.input[b], [0])[0]) for a, b in _EMBEDDED]
            elif node.op_type in _KEEP_VALUES:
                found = [(node.input[0], rows.get(node.output[0], 0))]
            rows |= {name: min(rows.get(name, size), size) for name, size in found if size}
        return rows


def _list_tensors(graph: Any) -> Iterator[Any]:
    yield from graph.initializer
    for attribute in (x for node in graph.node for x in node.attribute):
        yield from _list_tensors(attribute.g) if attribute.HasField("g") else [attribute.t]


def name_axes(value: Any) -> list[list[str]]:
    """Return each declared size as the terms of a sum, such as `past_length + 1`.

    A dynamic size with no name is called after its tensor and its place: `x.0`.
    """
    return [
        [str(axis.dim_value)]
        if axis.HasField("dim_value") and axis.dim_value >= 0
        else [term.strip() for term in (axis.dim_param or f"{value.name}.{at}").split("+")]
        for at, axis in enumerate(value.type.tensor_type.shape.dim)
    ]


def size_axes(value: Any, sizes: Mapping[str, int]) -> Shape:
    """Return a declared shape, given its dynamic sizes. KeyError for one that is not given."""
    return tuple(
        sum(int(x) if x.isdigit() else sizes[x] for x in axis) for axis in name_axes(value)
    )


def guess_size(axis: str, otherwise: int) -> int:
    """Return a usual size for a dynamic axis of this name."""
    name = axis.lower()
    if "batch" in name or name in ("n", "b") or name.endswith(".0"):
        return 1
    return 3 if "channel" in name else 224 if "height" in name or "width" in name else otherwise
