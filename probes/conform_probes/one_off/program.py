"""A user's description of an op as a Program. A wrong one must never be blamed on the stack."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import numpy as np

from conform import DType, Program, TensorType, UsageError
from conform.errors import unknown_name
from conform.formats import ARITHMETIC, as_dtype, is_float, short_name
from conform.program import BINARY_OPS, MX_BLOCK, OPS, UNARY_OPS, Shape, attribute_type

_PRODUCTS = ("matmul", "scaled_matmul", "mx_matmul")
_MATH = (*UNARY_OPS, *BINARY_OPS, "sum", "max", "softmax")
_ARITY = {
    **dict.fromkeys(("cast", "roundtrip", "convert", *_MATH), 1),
    **dict.fromkeys(("matmul", "conv2d", *BINARY_OPS), 2),
    "attention": 3,
    "scaled_matmul": 4,
    "mx_matmul": 4,
}


def checked_program(
    op: str,
    dtypes: Sequence[DType],
    shapes: Sequence[Shape],
    output: DType | None,
    attrs: Mapping[str, str],
) -> Program:
    if op not in _ARITY:
        raise unknown_name("op", op, _ARITY)
    typed = {
        key.replace("-", "_"): _attribute(op, key.replace("-", "_"), attrs[key]) for key in attrs
    }
    if op == "attention" and shapes and shapes[0]:
        typed.setdefault("scale", max(shapes[0][-1], 1) ** -0.5)
    inputs = _input_types(op, dtypes, shapes, OPS[op] | typed)
    if "accumulator" in OPS[op]:
        typed.setdefault("accumulator", "f32" if is_float(inputs[0].dtype) else "i32")
    if output is None and op in ("cast", "convert"):
        raise UsageError(f"{op} needs an output dtype")
    if output is None:
        output = as_dtype("f32") if op in _PRODUCTS else inputs[0].dtype
        if op in ("matmul", "conv2d"):
            output = as_dtype(typed["accumulator"])
    try:
        program = Program.of(op, inputs, output, **typed)
        fits = _shapes_fit(program) and min(program.outputs[0].shape, default=0) >= 0
    except (ValueError, IndexError, ZeroDivisionError):
        fits = False
    if not fits:
        raise UsageError(f"{op} cannot take {', '.join(map(str, inputs))} with {OPS[op] | typed}")
    _check_dtypes(program)
    return program


def _attribute(op: str, name: str, text: str) -> Any:
    if name not in OPS[op]:
        raise unknown_name(f"attribute of {op}", name, OPS[op])
    default = OPS[op][name]
    value: Any = text
    if isinstance(default, tuple):  # one number goes for both height and width
        value = [text, text] if text.isdigit() else re.split("[x,]", text)
    try:
        return msgspec.convert(value, attribute_type(op, name), strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{name} cannot be {text!r}: {error}") from None


def _input_types(
    op: str, dtypes: Sequence[DType], shapes: Sequence[Shape], attrs: Mapping[str, Any]
) -> list[TensorType]:
    count = 4 if op == "attention" and len(shapes) == 4 else _ARITY[op]
    if not (0 < len(dtypes) <= count and 0 < len(shapes) <= count):
        raise UsageError(f"{op} takes from 1 to {count} dtypes and shapes")
    if op in _PRODUCTS and len(shapes) == 1:
        if len(shapes[0]) < 3:
            raise UsageError(f"{op} takes one shape MxNxK, or a shape for each input")
        *batch, m, n, k = shapes[0]
        a = (k, m) if attrs.get("transpose_a") else (m, k)
        b = (n, k) if attrs.get("transpose_b") else (k, n)
        scales = [(m, k // MX_BLOCK), (k // MX_BLOCK, n)] if op == "mx_matmul" else [(), ()]
        shapes = [(*batch, *a), (*batch, *b), *scales]
    # The last dtype goes for the other operands, but not for scales or a mask.
    operands = min(count, 3 if op == "attention" else 2)
    extra = as_dtype({"attention": "bool", "mx_matmul": "e8m0"}.get(op, "f32"))
    padded = [*dtypes, *[dtypes[-1]] * (operands - len(dtypes)), extra, extra]
    return [TensorType(padded[at], shapes[min(at, len(shapes) - 1)]) for at in range(count)]


def _shapes_fit(program: Program) -> bool:
    shapes, attrs, out = (
        [one.shape for one in program.inputs],
        program.attrs,
        program.outputs[0].shape,
    )
    x = shapes[0]
    if program.op in _PRODUCTS:
        k = x[-2 if attrs.get("transpose_a") else -1]
        fits = x[:-2] == shapes[1][:-2] and k == shapes[1][-1 if attrs.get("transpose_b") else -2]
        if program.op == "mx_matmul":
            (m, n), blocks = out, k / MX_BLOCK
            return fits and shapes[2:] == [(m, blocks), (blocks, n)]
        return fits and (
            program.op == "matmul"
            or (len(out) == 2 and np.broadcast_shapes(out, *shapes[2:]) == out)
        )
    if program.op == "conv2d":
        first = attrs["layout"] == "nchw"
        filters, taken = shapes[1][:2] if first else shapes[1][:1:-1]
        fits = x[1 if first else 3] == taken * attrs["groups"] and filters % attrs["groups"] == 0
        return fits and len(x) == len(shapes[1]) == 4
    if program.op == "attention":
        (b, h, length, d), (_, shared, s, _) = x, shapes[1]
        return (
            h % shared == 0
            and shapes[1:]
            == [(b, shared, s, d), (b, shared, s, d), (b, h, length, s)][: len(shapes) - 1]
        )
    if "axis" in attrs:
        return -len(x) <= attrs["axis"] < len(x) and (program.op == "sum" or x[attrs["axis"]] > 0)
    return all(shape == x for shape in shapes)


def _check_dtypes(program: Program) -> None:
    op, output = program.op, program.outputs[0].dtype
    operands = [one.dtype for one in program.inputs[: 3 if op == "attention" else 2]]
    every = [
        *operands,
        output,
        *(as_dtype(program.attrs[key]) for key in ("accumulator", "via") if key in program.attrs),
    ]
    floats = [is_float(dtype) for dtype in every]
    if op in _MATH:
        fits = len({*operands, output}) == 1 and all(short_name(d) in ARITHMETIC for d in every)
        wanted = "one dtype: f32, f16 or bf16"
    elif op == "convert":
        fits, wanted = not all(floats), "an integer on at least one side"
    elif op in ("matmul", "conv2d"):
        fits, wanted = len(set(floats)) == 1, "floats throughout, or integers throughout"
    else:
        fits, wanted = (
            all(floats) or (op == "scaled_matmul" and floats == [False, False, True, False]),
            "floats",
        )
    if not fits or any(dtype.kind == "b" for dtype in every):
        raise UsageError(f"{op} takes {wanted}, not {program}")
