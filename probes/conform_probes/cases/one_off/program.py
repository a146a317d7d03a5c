"""A user's description of an op as a Program. A wrong one must never be blamed on the stack."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import numpy as np

from conform import DType, Op, Program, TensorType, UsageError
from conform._data.blocks import MX
from conform.errors import unknown_name
from conform.formats import ARITHMETIC, as_dtype, is_float, short_name
from conform.op import RECORDS
from conform.program import Shape
from conform.signature import Signature, size_of, solve


def checked_program(
    op: str,
    dtypes: Sequence[DType],
    shapes: Sequence[Shape],
    output: DType | None,
    attrs: Mapping[str, str],
) -> tuple[Program, list[Shape]]:
    """The program, and the shape from which each of its inputs is broadcast."""
    if op not in RECORDS or not (record := RECORDS[op]).signature:
        raise unknown_name("op", op, [name for name, x in RECORDS.items() if x.signature])
    if record.forward:
        own_attrs = dict(attrs)
        frozen = own_attrs.pop("frozen").split(",") if "frozen" in attrs else None
        forward, own = checked_program(record.forward.name, dtypes, shapes, output, own_attrs)
        return forward.backward(frozen), [*own, forward.outputs[0].shape]
    named = {key.replace("-", "_"): text for key, text in attrs.items()}
    typed = {name: _attribute(record, name, text) for name, text in named.items()}
    signature = record.signature_for(typed)
    most = len(signature.inputs)
    if len(dtypes) > max(most, 1) or len(shapes) > max(most, 1) or (most and not shapes):
        raise UsageError(f"{op} takes from 1 to {most} dtypes and shapes")
    if op == "attention" and shapes[0]:
        typed.setdefault("scale", max(shapes[0][-1], 1) ** -0.5)
    if "source" in record.attrs:
        typed.setdefault("source", dtypes[0])
    if "accumulator" in record.attrs:
        typed.setdefault("accumulator", "f32" if is_float(dtypes[0]) else "i32")
    own = _own_shapes(signature, shapes, record.defaults | typed)
    chosen = _dtypes(record, typed, dtypes[:most], output)
    inputs = list(map(TensorType, chosen, _broadcast(signature, own)))
    program = Program.of(op, inputs, chosen[most], **typed)
    _check_judged(program)
    return program, own


def _attribute(record: Op, name: str, text: str) -> Any:
    if name not in record.attrs:
        raise unknown_name(f"attribute of {record.name}", name, record.attrs)
    kind, default = record.attrs[name]
    value: Any = text
    if isinstance(default, tuple):  # one number goes for every axis
        value = [text] * max(len(default), 1) if text.isdigit() else re.split("[x,]", text)
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{name} cannot be {text!r}: {error}") from None


def _own_shapes(
    signature: Signature, shapes: Sequence[Shape], attrs: Mapping[str, Any]
) -> list[Shape]:
    """A shape that is left out follows from the others if it can, or is the last one given."""
    wanted = [x for at, x in enumerate(signature.inputs) if at < len(shapes) or not x.optional]
    names = {name for operand in wanted[:2] for axis in operand.axes for name in axis}
    block = {str(MX.columns)} & names
    if len(shapes) == 1 and names - block == {"M", "N", "K"}:
        if len(shapes[0]) < 3:
            raise UsageError("a product takes one shape MxNxK, or a shape for each input")
        *batch, m, n, k = shapes[0]
        if block and k % MX.columns:
            raise UsageError(f"K must be a multiple of {MX.columns}, not {k}")
        sizes = {"M": m, "N": n, "K": k // MX.columns if block else k}
        shapes, first_batch = [], tuple(batch)
    else:
        named = [
            shape[max(len(shape) - len(x.axes), 0) :]
            for x, shape in zip(wanted, shapes, strict=False)
        ]
        first_batch = shapes[0][: len(shapes[0]) - len(named[0])] if wanted else ()
        try:
            sizes = solve([x.axes for x in wanted[: len(named)]], named, attrs)
        except (ValueError, KeyError):
            sizes = {}  # Program.of says what does not fit
    own = list(shapes[: len(wanted)])
    for operand in wanted[len(own) :]:
        try:
            last = tuple(size_of(axis, {**attrs, **sizes}) for axis in operand.axes)
            whole = first_batch * operand.batched + last
            own.append(() if operand.broadcasts else whole)
        except KeyError:
            own.append(own[-1])
    return own


def _broadcast(signature: Signature, shapes: Sequence[Shape]) -> list[Shape]:
    """The batch axes broadcast as in NumPy. The program has them in full on every input."""
    pairs = list(zip(signature.inputs, shapes, strict=False))
    cuts = [max(len(shape) - len(x.axes), 0) * x.batched for x, shape in pairs]
    try:
        batch = np.broadcast_shapes(*(shape[:cut] for shape, cut in zip(shapes, cuts, strict=True)))
    except ValueError:
        return list(shapes)  # Program.of says what does not fit
    return [
        shape if x.broadcasts else batch * x.batched + shape[cut:]
        for (x, shape), cut in zip(pairs, cuts, strict=True)
    ]


def _dtypes(
    record: Op, attrs: Mapping[str, Any], dtypes: Sequence[DType], output: DType | None
) -> tuple[DType, ...]:
    """Those that are left out are the op's usual ones."""
    count = len(record.signature_for(attrs).inputs)
    if output is None and record.name in ("cast", "convert", "constant_cast"):
        raise UsageError(f"{record.name} needs an output dtype")
    if output is None and record.name in ("matmul", "conv2d"):
        output = as_dtype(attrs["accumulator"])
    given = dict(enumerate(dtypes)) | ({} if output is None else {count: output})
    chosen = next(record.dtype_choices(attrs, given), None)
    if chosen is None:
        wanted = " or ".join(record.dtype_patterns(attrs))
        wanted = wanted if record.dtypes else "one dtype: f32, f16 or bf16"
        names = ", ".join(map(short_name, given.values()))
        raise UsageError(f"{record.name} takes {wanted}, not {names}")
    return chosen


def _check_judged(program: Program) -> None:
    """What the dtype patterns cannot say, since it concerns attributes."""
    attrs, floats = program.attrs, all(is_float(x.dtype) for x in program.inputs[:1])
    for name in attrs.keys() & {"accumulator", "via", "source", "format"}:
        dtype = as_dtype(attrs[name])
        wants_float = floats or name != "accumulator"
        if is_float(dtype) != wants_float or dtype.kind == "b":
            kind = "a float" if wants_float else "an integer"
            raise UsageError(f"{program} takes {kind} {name}, not {short_name(dtype)}")
        if program.op == "sum" and short_name(dtype) not in ARITHMETIC:
            raise UsageError(
                f"sum takes an accumulator of f32, f16 or bf16, not {short_name(dtype)}"
            )
    if program.op in ("max", "softmax") and not program.sizes["K"]:
        raise UsageError(f"{program.op} cannot take {program.inputs[0]}: its axis is empty")
