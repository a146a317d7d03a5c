"""Programs as MLIR text."""

from collections.abc import Callable
from dataclasses import dataclass

from conform import Program, Unsupported
from conform.program import BINARY_OPS, UNARY_OPS, Shape
from conform_iree.mlir import arithmetic, casts, contractions, mx
from conform_iree.mlir.builder import Function
from conform_iree.mlir.calls import OWN_CALLS
from conform_iree.mlir.primitives import write_graph
from conform_iree.mlir.values import Value
from conform_stacks.graphs import route_note

_WRITERS: dict[str, Callable[..., Value | tuple[Value, ...]]] = {
    "cast": casts.cast,
    "roundtrip": casts.roundtrip,
    "convert": casts.convert,
    "constant_cast": casts.constant_cast,
    **dict.fromkeys(BINARY_OPS + UNARY_OPS, arithmetic.elementwise),
    "sigmoid": arithmetic.sigmoid,
    "sum": arithmetic.total,
    "max": arithmetic.largest,
    "softmax": arithmetic.softmax,
    "matmul": contractions.matmul,
    "scaled_matmul": contractions.scaled_matmul,
    "conv2d": contractions.conv2d,
    "attention": contractions.attention,
    "pack": mx.pack,
    "unpack": mx.unpack,
    "mx_quantize": mx.quantize,
    "mx_dequantize": mx.dequantize,
    "mx_matmul": mx.matmul,
}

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
    if program.op not in _WRITERS and not program.is_composite:
        raise Unsupported(f"the IREE plugin does not know the op {program.op}")
    flat = dynamic and program.op in ELEMENTWISE
    shapes = tuple((tensor.size,) if flat else tensor.shape for tensor in program.inputs)
    fn, arguments = Function(), []
    for position, (tensor, shape) in enumerate(zip(program.inputs, shapes, strict=True)):
        # Past the second input come scales, whose axes of length 1 broadcast.
        declared = [-1 if dynamic and (position < 2 or size != 1) else size for size in shape]
        arguments.append(fn.argument(tensor.dtype, declared))
    if program.is_composite:
        call = OWN_CALLS.get(program.op) if program.outputs[0].size else None
        name, results = (call and call(fn, program, *arguments)) or (None, ())
        results, note = results or write_graph(fn, program.graph, *arguments), route_note(name)
    else:
        written, note = _WRITERS[program.op](fn, program, *arguments), ""
        results = written if isinstance(written, tuple) else (written,)
    return Source(fn.text(results), shapes, note)
