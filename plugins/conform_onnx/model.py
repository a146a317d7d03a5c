"""A Program as an ONNX model."""

import re
from typing import Any

import onnx
from onnx import helper

from conform import Program, TensorType, Unsupported
from conform_onnx.builder import Builder, element
from conform_onnx.calls import find_call
from conform_onnx.primitives import write_graph
from conform_stacks.graphs import decompose, describe_route

# What the checker says of an operator, attribute or type that an opset lacks. Any other complaint
# is about a graph that is wrong, and is an error.
_NOT_IN_OPSET = re.compile(
    "No Op registered for|Unrecognized attribute|has unsupported type|requires IR version"
)


def model_of(program: Program, opset: int) -> tuple[Any, str]:
    """The model and a note for `Evidence`, or `Unsupported` if this opset has no way to say it."""
    graph, call = Builder(program, opset), find_call(program, opset)
    names = [f"input{index}" for index in range(len(program.inputs))]
    if call:
        written = call.write(graph, *names)
        results = [written] if isinstance(written, str) else written
    else:
        results = write_graph(graph, decompose(program, "ONNX"), *names)
    inputs = list(map(_declared, names, program.inputs))
    outputs = list(map(_declared, results, program.outputs))
    model = helper.make_model_gen_version(
        helper.make_graph(graph.nodes, program.op, inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", opset)],
    )
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        if not _NOT_IN_OPSET.search(str(error)):
            raise
        raise Unsupported(f"not in ONNX opset {opset}: {str(error).splitlines()[0]}") from None
    return model, describe_route(program, call.operator if call else None)


def _declared(name: str, tensor: TensorType) -> Any:
    return helper.make_tensor_value_info(name, element(tensor.dtype), tensor.shape)
