"""Programs as MLIR text."""

from dataclasses import dataclass

from conform import Program
from conform.program import BINARY_OPS, UNARY_OPS, Shape
from conform_iree.mlir.builder import Function
from conform_iree.mlir.calls import CALLS
from conform_iree.mlir.primitives import write_graph
from conform_stacks.graphs import decompose, describe_route

# The ops that can be written with dynamic shapes, so that one module serves many cases.
ELEMENTWISE = frozenset({"cast", "roundtrip", "convert", *BINARY_OPS, *UNARY_OPS})
REDUCING = frozenset({"matmul", "scaled_matmul", "sum", "max", "softmax"})


@dataclass(frozen=True)
class Source:
    """A module's text, and the shapes in which its `@main` takes the program's inputs."""

    text: str
    shapes: tuple[Shape, ...]
    note: str = ""  # for `Evidence`


def source_of(program: Program, dynamic: bool) -> Source:
    if not (call := CALLS.get(program.op)):
        decompose(program, "IREE")  # refuse an unknown op before its tensors are looked at
    flat = dynamic and program.op in ELEMENTWISE
    shapes = tuple((tensor.size,) if flat else tensor.shape for tensor in program.inputs)
    fn, arguments = Function(), []
    for position, (tensor, shape) in enumerate(zip(program.inputs, shapes, strict=True)):
        # Past the second input come scales, whose axes of length 1 broadcast.
        declared = [-1 if dynamic and (position < 2 or size != 1) else size for size in shape]
        arguments.append(fn.argument(tensor.dtype, declared))
    name, results = (call and call(fn, program, *arguments)) or (None, ())
    results = results or write_graph(fn, decompose(program, "IREE"), *arguments)
    return Source(fn.text(results), shapes, describe_route(program, name))
