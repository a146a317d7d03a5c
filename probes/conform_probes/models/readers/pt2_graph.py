"""The nodes of a .pt2 file. Only its JSON is read, so nothing is unpickled."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conform import TensorType, UsageError
from conform.errors import one_line
from conform.formats import as_dtype

# Where torch has kept the graph, from 2.8 on and before.
_GRAPH_FILE = re.compile(r"(.*/)?(models/[^/]+|serialized_exported_program)\.json")
# Higher-order ops that compute nothing but the graphs inside them.
_WRAPPER = re.compile(r"\.(cond|while_loop|map_impl|scan|invoke_subgraph|wrap\w*)$")
_MAX_JSON_BYTES = 512 << 20
# By the codes of torch._export.serde.schema.ScalarType.
_DTYPES = {
    **dict(enumerate(("u8", "i8", "i16", "i32", "i64", "f16", "f32", "f64"), 1)),
    12: "bool",
    13: "bf16",
    **dict(enumerate(("u16", "e4m3fn", "e5m2", "e4m3fnuz", "e5m2fnuz", "e8m0", "u32", "u64"), 28)),
}


@dataclass(frozen=True)
class TorchTensor(TensorType):
    transposed: bool = False  # its last two axes have changed places in memory


@dataclass(frozen=True)
class TorchNode:
    op: str  # such as `linear` for aten.linear.default; outside aten, with its namespace
    args: dict[str, Any]  # by the names in the op's schema; those left at a default are missing
    output: TorchTensor | None  # the first tensor
    complete: bool  # the size and the dtype of every tensor are known


def read_nodes(path: Path) -> tuple[list[TorchNode], bool]:
    """The nodes of every program in the file, and whether any has dynamic axes."""
    try:
        with zipfile.ZipFile(path) as archive:
            files = [x for x in archive.infolist() if _GRAPH_FILE.fullmatch(x.filename)]
            if not files:
                raise UsageError(f"{path}: it holds no graph; save it with torch.export.save")
            if sum(x.file_size for x in files) > _MAX_JSON_BYTES:
                raise UsageError(f"{path}: its graph is larger than {_MAX_JSON_BYTES >> 20} MiB")
            programs = [json.loads(archive.read(file)) for file in files]
        nodes = [node for one in programs for node in _nodes(one["graph_module"]["graph"])]
        return nodes, any(one.get("range_constraints") for one in programs)
    except (
        zipfile.BadZipFile,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
    ) as error:
        raise UsageError(f"{path}: not a file from torch.export.save: {one_line(error)}") from None


def _nodes(graph: dict[str, Any]) -> Iterator[TorchNode]:
    for node in graph["nodes"]:
        inner = [x["arg"]["as_graph"]["graph"] for x in node["inputs"] if "as_graph" in x["arg"]]
        for one in inner:
            yield from _nodes(one)
        op = re.sub(r"^torch\.ops\.(?:aten\.)?(.*)\.\w+$", r"\1", node["target"])
        gives_tensor = any("tensor" in kind for x in node["outputs"] for kind in x)
        if op == "higher_order":
            if not _WRAPPER.search(node["target"]):
                yield TorchNode(_wrapped(node), {}, None, True)
            continue
        if not gives_tensor:
            if re.match(r"torch\.ops\.(?!aten\.|profiler\.)", node["target"]):
                yield TorchNode(op, {}, None, True)  # a custom op may write into its arguments
            continue
        try:
            args = {x["name"]: _value(x["arg"], graph) for x in node["inputs"]}
            output = _value(node["outputs"][0], graph)
            yield TorchNode(op, args, output[0] if isinstance(output, list) else output, True)
        except LookupError:
            yield TorchNode(op, {}, None, False)


def _wrapped(node: dict[str, Any]) -> str:
    """The op that a higher-order op runs, or else its own name."""
    ops = [x["arg"]["as_operator"] for x in node["inputs"] if "as_operator" in x["arg"]]
    return str([*ops, node["target"]][0]).removeprefix("torch.ops.").removesuffix(".default")


def _value(argument: dict[str, Any], graph: dict[str, Any]) -> Any:
    """LookupError for a size that depends on data, and for a dtype that conform lacks."""
    ((kind, value),) = argument.items()
    match kind:
        case "as_none":
            return None
        case "as_tensor":
            meta = graph["tensor_values"][value["name"]]
            shape, strides = ([_value(x, graph) for x in meta[key]] for key in ("sizes", "strides"))
            transposed = len(shape) > 1 and strides[-2] == 1 < strides[-1]
            return TorchTensor(as_dtype(_DTYPES[meta["dtype"]]), tuple(shape), transposed)
        case "as_tensors":
            return [_value({"as_tensor": x}, graph) for x in value]
        case "as_sym_ints":
            return [_value(x, graph) for x in value]
        case "as_sym_int":
            return _value(value, graph)
        case "as_name":
            return _value(graph["sym_int_values"][value], graph)
        case "as_expr":  # a dynamic size, with its value in the example
            return (value.get("hint") or {})["as_int"]
        case "as_float":  # Inf and NaN are strings
            return float(value)
    return value
