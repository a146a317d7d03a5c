"""Draws a program from an op's record alone, and gives a drawn program other sizes."""

import itertools
import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, get_args, get_origin

from conform import Op, Program, UsageError
from conform.errors import unknown_name
from conform.graph import TraceError
from conform.op import RECORDS, Attribute
from conform_probes.cases.fuzz.chooser import Chooser

_ATTEMPTS = 40
_MAX_SIZE = 4096
# Of the largest tensor, in a drawn program and in a resized one.
_MAX_ELEMENTS, _MAX_RESIZED_ELEMENTS = 1 << 15, 1 << 21
_MAX_NODES = 300
_MAX_MULTIPLIES = 1 << 29
# These ops took up these dtypes after their fuzzed cases were released, and those never change.
_WITHOUT_64_BITS = {
    **dict.fromkeys(("sum", "max", "softmax", "log_softmax", "cumsum"), ("float64",)),
    **dict.fromkeys(("argmax", "sort", "top_k"), ("float64", "int64")),
}


def draw_from_record(record: Op, chooser: Chooser) -> Program:
    """An example with other attributes, sizes and dtypes. Each misfit makes the next try milder."""
    for attempt in range(_ATTEMPTS):
        # The record refuses a misfit, or else its reference cannot be traced with it.
        with suppress(ValueError, TraceError):
            program = _varied(record, chooser, 1 - attempt / _ATTEMPTS)
            if _is_within(program, _MAX_ELEMENTS):
                return program
    return chooser.pick(Program.samples(record.name))


def resized(program: Program, sizes: Mapping[str, int]) -> Program:
    """UsageError if the sizes do not fit the op, or are too large to judge quickly."""
    for name in sizes.keys() - program.sizes.keys():
        raise unknown_name(f"size of {program.op}", name, program.sizes)
    other = program.resized(**sizes)
    try:
        if min(sizes.values()) > 0 and _is_within(other, _MAX_RESIZED_ELEMENTS):
            return other
    except (ValueError, TraceError) as error:
        raise UsageError(f"{other} cannot be traced: {error}") from None
    raise UsageError(f"{other} is empty, or too large to fuzz")


def _varied(record: Op, chooser: Chooser, boldness: float) -> Program:
    """`boldness` falls from 1 to 0, and with it the number and the size of the changes."""
    settings = {**record.examples[0], **chooser.pick(record.examples)}
    if chooser.chance(0.3 * boldness):
        settings |= chooser.pick(record.examples)
    batch = [chooser.size(12) for _ in range(chooser.pick((0, 1, 1, 1, 2, 2, 3, 5)))]
    settings["batch"] = tuple(size if at < 2 else 1 + size % 3 for at, size in enumerate(batch))
    for name, attribute in record.attrs.items():
        if name == "axis":
            settings[name] = chooser.between(-len(batch) - 1, len(batch))
        elif chooser.chance(0.3 * boldness):
            settings[name] = _other_value(attribute, settings.get(name, attribute.default), chooser)
    attrs = record.checked_attrs({key: settings[key] for key in record.attrs if key in settings})
    operands = record.signature_for(attrs).inputs
    factors = {factor for operand in operands for axis in operand.axes for factor in axis}
    names = sorted(name for name in factors - record.attrs.keys() if name.isidentifier())
    # An op with many axes has room for only a few long ones.
    limit = max(round(_MAX_SIZE**boldness), 1)
    for name in names:
        if chooser.chance(min(3 / len(names), 0.9)):
            settings[name] = chooser.size(limit)
        elif chooser.chance(0.5):
            settings[name] = chooser.between(1, 4)
    required = sum(not operand.optional for operand in operands)
    settings["operands"] = chooser.between(required, len(operands))
    choices = list(itertools.islice(record.dtype_choices(attrs), 1000))
    if record.name in _WITHOUT_64_BITS:
        choices = [x for x in choices if x[0].name not in _WITHOUT_64_BITS[record.name]]
    if not choices:
        raise ValueError("no dtypes go with these attributes")
    return Program.sized(record.name, chooser.pick(choices), **settings)


def _other_value(attribute: Attribute, value: Any, chooser: Chooser) -> Any:
    """A float or a string keeps its value, since only the examples say which ones make sense."""
    if get_origin(attribute.type) is Literal:
        return chooser.pick(get_args(attribute.type))
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return chooser.size(40)
    if isinstance(value, tuple) and all(isinstance(x, int) for x in value):
        return tuple(chooser.between(0, 3) for _ in value)
    return value


def _is_within(program: Program, max_elements: int) -> bool:
    sizes = [tensor.size for tensor in program.inputs + program.outputs]
    if program.op == "attention":
        sizes.append(math.prod(program.inputs[0].shape[:3]) * program.sizes["S"])
    # A product multiplies once for each combination of the axes of its two operands.
    names = {name for axes in program.axes[0][:2] for axis in axes for name in axis}
    multiplies = math.prod(program.sizes.get(name, 1) for name in names)
    if max(sizes) > max_elements or multiplies > _MAX_MULTIPLIES:
        return False
    if not RECORDS[program.op].is_composite:
        return True
    nodes = program.graph.nodes
    return len(nodes) <= _MAX_NODES and max(x.type.size for x in nodes) <= 2 * max_elements
