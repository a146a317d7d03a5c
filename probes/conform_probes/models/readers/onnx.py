"""A suite from an .onnx file. Each node's rule gives its graph, and the graph gives its cases."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from conform import TensorType, UsageError
from conform._frontends.onnx.model import Model, guess_size, size_axes
from conform._frontends.onnx.parts import Part, fold, is_plain
from conform._frontends.onnx.protos import list_reads, read_type, to_dtype
from conform._frontends.onnx.tracing import MAX_KNOWN
from conform.graph import Graph, TraceError
from conform_probes.models.draft import UNTRANSLATED, Draft, NotExpressed
from conform_probes.models.layers import Layer, add_node
from conform_probes.models.readers.onnx_layers import to_layer
from conform_probes.models.sizes import Sizes, chosen_sizes

# The length of these ops' results may depend on data. One size, of this name, stands for all.
_COUNTING_OPS, _COUNTED_AXIS = ("NonZero", "Range", "Compress", "Unique"), "data-dependent"
_USUAL_SIZE = 128
_NOTE = (
    "These cases test conform's own form of each node. "
    "`conform watch` tests the model through the stack's ONNX front end, with its fusions."
)


@dataclass(frozen=True)
class _Typed:
    """A node whose inputs are types, or small constants. `part` is None if a type is unknown."""

    node: Any
    part: Part | None
    graph: Graph | None = None
    obstacle: str = ""
    is_counted: bool = False  # whether the length of its result depends on data


def read_onnx(path: Path, given: Sizes, draft: Draft) -> None:
    model = Model(path)
    usual = {name: guess_size(name, _USUAL_SIZE) for name in model.list_dynamic_axes()}
    if any(x.op_type in _COUNTING_OPS for x in model.nodes) and (
        _COUNTED_AXIS in given or any(x.is_counted for x in _type_nodes(model, usual))
    ):
        usual[_COUNTED_AXIS] = _USUAL_SIZE
    sizes = chosen_sizes({name: (size,) for name, size in usual.items()}, given, draft, least=0)
    draft.notes.append(_NOTE)
    for point in itertools.product(*sizes.values()):
        for typed in _type_nodes(model, dict(zip(sizes, point, strict=True))):
            draft.name_groups(typed.node.name)
            add_node(draft, typed.node.op_type, partial(_layer, typed))


def _layer(typed: _Typed) -> Layer | None:
    if typed.is_counted:
        return None
    if not typed.part:
        raise NotExpressed("its shapes follow from an unknown op, or from sizes that do not fit")
    if not typed.graph:
        raise NotExpressed(f"{UNTRANSLATED}: {typed.obstacle}")
    return to_layer(typed.node, typed.graph)


def _type_nodes(model: Model, sizes: dict[str, int]) -> Iterator[_Typed]:
    """Yield the nodes in order, but for those that only work out sizes."""
    graph = model.proto.graph
    declared = {x.name: _size(x, sizes) for x in (*graph.value_info, *graph.output)}
    values: dict[str, Any] = {x.name: _size(x, sizes) for x in model.inputs}
    values |= {name: _read_if_small(model, name) for name in model.weights}
    used = {*model.outputs, *(name for node in model.nodes for name in list_reads([node]))}
    for node in model.nodes:
        # A further output that nothing reads may have no rule.
        names = [x for at, x in enumerate(node.output) if x and (x in used or not at)]
        given: dict[str, Any] = {name: values.get(name) for name in list_reads([node])}
        if any(x is None for x in given.values()):
            values |= {name: declared.get(name) for name in names}
            yield _Typed(node, None)
            continue
        constant = {name for name, x in given.items() if isinstance(x, np.ndarray)}
        scalars = {name for name in constant if given[name].size == 1}
        part = Part.of(model, [node], given.get, scalars, names)
        # Exporters work out some sizes in floats.
        if folded := fold(part, constant) or (constant == given.keys() and part.read_known()):
            values |= folded
            continue
        try:
            typed = _Typed(node, part, part.to_graph())
        except TraceError as error:
            typed = _Typed(node, part, None, str(error), node.op_type in _COUNTING_OPS)
        types = typed.graph.output_types if typed.graph else part.infer_types()
        for name, tensor in zip(names, types, strict=True):
            if tensor and typed.is_counted and _COUNTED_AXIS in sizes:
                shape = (sizes[_COUNTED_AXIS] if n < 0 else n for n in tensor.shape)
                tensor = TensorType.of(tensor.dtype, shape)
            values[name] = tensor if tensor and -1 not in tensor.shape else declared.get(name)
        yield typed


def _read_if_small(model: Model, name: str) -> Any:
    """Return a small weight's values, or else its type. Its file need not be there."""
    tensor = model.weights[name]
    stand_in = TensorType(to_dtype(tensor.data_type), tuple(tensor.dims))
    with suppress(UsageError):
        if stand_in.size <= MAX_KNOWN:
            return model.read(name)
    return stand_in if is_plain(stand_in) else None


def _size(value: Any, sizes: dict[str, int]) -> TensorType | None:
    with suppress(KeyError):
        return (tensor := read_type(value)) and TensorType(tensor.dtype, size_axes(value, sizes))
    return None
