"""Turns ONNX nodes into a graph, by their rules or else by their function bodies.

The values of small constants, and of what is computed from them and from shapes, are followed too.
"""

from collections import ChainMap
from collections.abc import Iterable, Mapping, MutableMapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np
import onnx

from conform._data.tensor import TensorType
from conform._frontends.onnx.nodes import RULES
from conform._frontends.onnx.protos import name_op, read_attribute, to_type_proto
from conform._frontends.onnx.rules import Call, Rule, require
from conform.errors import UsageError, one_line
from conform.formats import Array, is_float
from conform.graph import TraceError
from conform.graph._tracer.traced import Tape, Traced

# The values of tensors up to this size are followed.
MAX_KNOWN = 1024


class Misfit(TraceError):
    """A node's operands do not fit its op."""


def trace_nodes(
    nodes: Sequence[Any],
    opsets: Mapping[str, int],
    inputs: Mapping[str, TensorType],
    constants: Mapping[str, Array],
    outputs: Sequence[str],
) -> list[Traced]:
    """Return the traced outputs, on a tape whose inputs are in the order of `inputs`.

    An output that is a small constant has its values in `known`.

    Raises:
        TraceError: A node has no rule, or a shape depends on values that are not constant.
    """
    tape = Tape()
    try:
        values = {name: tape.input(tensor) for name, tensor in inputs.items()}
        values |= {name: _lift(tape, array) for name, array in constants.items()}
        with np.errstate(all="ignore"):
            _follow(tape, opsets, nodes, values)
        require(all(values[name] is not None for name in outputs), "one of its further outputs")
        return [values[name] for name in outputs]
    except UsageError as error:
        raise TraceError(f"there are no rules for its types: {str(error).split(';')[0]}") from None
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        raise Misfit(f"its operands do not fit its rule ({one_line(error)})") from None


def _lift(tape: Tape, value: Any) -> Traced:
    """Integers of under 8 bits are held in 8."""
    if isinstance(value, Traced):
        return value
    array = np.asarray(value)
    packed = array.dtype.name in ("int4", "uint4", "int2", "uint2")
    traced = tape.lift(array.astype(np.int8) if packed else array)
    traced = Traced(tape, traced.position)
    traced.known = array if array.size <= MAX_KNOWN else None
    return traced


def _follow(
    tape: Tape,
    opsets: Mapping[str, int],
    nodes: Iterable[Any],
    values: MutableMapping[str, Any],
    in_body: bool = False,
) -> None:
    """An output that a rule does not give is None. So, `in_body`, is an input that was left out."""
    for node in nodes:
        op, operands = name_op(node), [values[name] if name else None for name in node.input]
        missing = any(name and x is None for name, x in zip(node.input, operands, strict=True))
        require(in_body or not missing, f"the output that {op} reads")
        while operands and operands[-1] is None:
            operands.pop()
        version = opsets.get(node.domain, 1)
        if op in RULES:
            follow = partial(_follow_subgraph, tape, opsets, values)
            call = Call(tape, op, version, len(node.output), follow)
            results = _apply(RULES[op], node, operands, call)
        else:
            results = _follow_body(tape, opsets, node, operands)
        values.update(zip(node.output, [*results, *[None] * len(node.output)], strict=False))


def _apply(rule: Rule, node: Any, operands: Sequence[Any], call: Call) -> list[Any]:
    attributes = {x.name: read_attribute(x) for x in node.attribute}
    schema = _find_schema(node.op_type, call.version, node.domain)
    defaults = {name: read_attribute(x) for name, x in _list_defaults(schema).items()}
    for at, x in enumerate(operands):
        if at in rule.known and x is not None and x.known is None:
            raise TraceError(f"input {at} of {call.op} depends on the values of other tensors")
    given = [x.known if at in rule.known and x is not None else x for at, x in enumerate(operands)]
    results: list[Any] = [
        x if x is None else _lift(call.tape, x)
        for x in rule.apply(given, attributes, defaults, call)
    ]
    has_body = any(x.HasField("g") for x in node.attribute)
    small = all(x is None or x.size <= MAX_KNOWN for x in results)
    if has_body or not small or any(x is not None and x.known is None for x in operands):
        return results
    # Most rules run on NumPy's arrays too. One that does not leaves its results unknown.
    with suppress(AttributeError, TypeError, StopIteration):
        arrays = [x if x is None else x.known for x in operands]
        exact = not any(x is not None and is_float(x.dtype) for x in operands)
        for at, array in enumerate(rule.apply(arrays, attributes, defaults, call)):
            if isinstance(array, np.ndarray | np.generic):
                own = exact and not is_float(array.dtype)
                results[at] = _lift(call.tape, array) if own else results[at].copy()
                results[at].known = np.asarray(array)
    return results


def _follow_subgraph(
    tape: Tape,
    opsets: Mapping[str, int],
    outer: MutableMapping[str, Any],
    graph: Any,
    operands: Sequence[Any],
) -> list[Any]:
    own = {x.name: _lift(tape, onnx.numpy_helper.to_array(x)) for x in graph.initializer}
    own |= {x.name: _lift(tape, y) for x, y in zip(graph.input, operands, strict=True)}
    _follow(tape, opsets, graph.node, values := ChainMap(own, outer))
    return [values[x.name] for x in graph.output]


def _follow_body(
    tape: Tape, opsets: Mapping[str, int], node: Any, operands: Sequence[Any]
) -> list[Any]:
    schema = _find_schema(node.op_type, opsets.get(node.domain, 1), node.domain)
    body = schema and _find_body(schema, opsets[node.domain], node, operands)
    require(body and body.node, name_op(node))
    for attribute in node.attribute:
        require(
            attribute.name in schema.attributes, f"the attribute {attribute.name} of {schema.name}"
        )
    attributes = _list_defaults(schema) | {x.name: x for x in node.attribute}
    values = dict.fromkeys(body.input) | dict(zip(body.input, operands, strict=False))
    _bind_attributes(body.node, attributes)
    _follow(
        tape,
        {**opsets, **{x.domain: x.version for x in body.opset_import}},
        body.node,
        values,
        True,
    )
    return [values.get(name) for name in body.output]


def _find_body(schema: Any, version: int, node: Any, operands: Sequence[Any]) -> Any:
    def choose(versions: Sequence[int]) -> int:
        return max((x for x in versions if x <= version), default=min(versions))

    if versions := schema.function_opset_versions:
        return onnx.FunctionProto.FromString(
            schema.get_function_with_opset_version(choose(versions))
        )
    if versions := schema.context_dependent_function_opset_versions:
        types = [onnx.TypeProto() if x is None else to_type_proto(x) for x in operands]
        types += [onnx.TypeProto()] * (len(node.input) - len(types))
        return onnx.FunctionProto.FromString(
            schema.get_context_dependent_function_with_opset_version(
                choose(versions), node.SerializeToString(), [x.SerializeToString() for x in types]
            )
        )
    return None


def _bind_attributes(nodes: Iterable[Any], attributes: Mapping[str, Any]) -> None:
    """Give each attribute that refers to one of the function's its value."""
    for node in nodes:
        for attribute in list(node.attribute):
            name, source = attribute.name, attribute.ref_attr_name
            if source in attributes:
                attribute.CopyFrom(attributes[source])
                attribute.name = name
            elif source:
                node.attribute.remove(attribute)
            else:
                _bind_attributes(attribute.g.node, attributes)


@cache
def _find_schema(op: str, version: int, domain: str) -> Any:
    with suppress(onnx.defs.SchemaError):
        return onnx.defs.get_schema(op, version, domain)
    return None


@cache
def _list_defaults(schema: Any) -> dict[str, Any]:
    attributes = schema.attributes.items() if schema else ()
    return {name: x.default_value for name, x in attributes if x.default_value.type}
