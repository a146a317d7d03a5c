"""Derives what an op's backward pass is from the op: its signature, dtypes and reference.

NAME_backward takes the inputs of NAME, and then the gradient of its first output. It gives the
gradient of each float input that is not `frozen`.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeVar

from conform._formulas.common import Natural, Tensor
from conform.errors import unknown_name
from conform.formats import ARITHMETIC, is_float, short_name
from conform.graph.primitives import PRIMITIVES
from conform.schema import BACKWARD, Attribute, Attrs, InvalidProgram, Schema, call_reference
from conform.signature import Operand, Sizes, dtype_choices

_Record = TypeVar("_Record", bound=Schema)
_DIFFERENTIABLE = (*ARITHMETIC, "f64")


def derive_backward(record: _Record) -> _Record | None:
    """Return the record of NAME_backward; None unless the op takes and gives such floats."""
    is_primitive = record.name in PRIMITIVES and not record.attributes
    reference = record.reference or (is_primitive and partial(_apply, record.name))
    if record.forward or not reference or not record.signature:
        return None
    own = {"frozen": Attribute(tuple[str, ...], record.frozen), "operands": Attribute(Natural, 0)}
    defaults = record.defaults | {name: x.default for name, x in own.items()}
    if not _has_gradient(record, defaults):
        return None
    examples = ({key: x[key] for key in x if key != "dtypes"} for x in record.examples)
    return replace(
        record,
        name=record.name + BACKWARD,
        signature=partial(_write_signature, record),
        reference=partial(trace_backward, record, reference),
        dtypes=partial(_list_dtypes, record),
        examples=[x for x in examples if _has_gradient(record, defaults | x)],
        derive=record.derive and partial(_check_sizes, record.derive),
        attributes={**record.attrs, **own},
        description=f"The gradients of `{record.name}`",
        native_only=False,
        forward=record,
    )


def find_varying(forward: Schema, attrs: Attrs) -> list[int]:
    """Return the positions of the inputs whose gradients a backward program gives."""
    operands, usual = _list_inputs(forward, attrs), next(forward.dtype_choices(attrs))
    names = [x.name for x in forward.signature_for(attrs).inputs]
    for name in set(attrs["frozen"]) - {*names, *forward.frozen}:
        raise InvalidProgram(str(unknown_name(f"input of {forward.name}", name, names)))
    varying = [
        at
        for at, x in enumerate(operands)
        if short_name(usual[at]) in _DIFFERENTIABLE
        and not x.broadcasts
        and x.name not in attrs["frozen"]
    ]
    if not varying:
        raise InvalidProgram(f"no input of this {forward.name} has a gradient")
    return varying


def trace_backward(
    forward: Schema, reference: Callable[..., Any], *inputs: Tensor, **attrs: Any
) -> list[Tensor]:
    """The reference of the backward pass, given one of the forward pass."""
    from conform._formulas.derivatives import differentiate  # not needed to list or plan cases

    *operands, gradient = inputs
    own = {name: attrs[name] for name in forward.attrs}
    result = call_reference(reference, operands, own, gradient.dtype)[0].astype(gradient.dtype)
    return differentiate(result, gradient, [operands[at] for at in find_varying(forward, attrs)])


def _has_gradient(forward: Schema, attrs: Attrs) -> bool:
    """An op whose first float input is quantised has none."""
    floats = map(short_name, filter(is_float, next(forward.dtype_choices(attrs))))
    with suppress(InvalidProgram):
        return next(floats, None) in _DIFFERENTIABLE and bool(_list_dtypes(forward, attrs))
    return False


def _apply(primitive: str, first: Tensor, *others: Tensor) -> Tensor:
    return first.apply(primitive, *others)


def _list_inputs(forward: Schema, attrs: Attrs) -> list[Operand]:
    """The attribute `operands` says how many there are, if some are optional."""
    inputs = forward.signature_for(attrs).inputs
    return [x for at, x in enumerate(inputs) if at < attrs["operands"] or not x.optional]


def _write_signature(forward: Schema, attrs: Attrs) -> str:
    def write(name: str, x: Operand) -> str:
        axes = ["..."] * x.batched + ["*".join(axis) or "1" for axis in x.axes]
        return f"{name}: " * bool(name) + "~" * x.broadcasts + " ".join(axes)

    inputs, result = _list_inputs(forward, attrs), forward.signature_for(attrs).outputs[0]
    given = [*(write(x.name, x) for x in inputs), write("gradient", result)]
    gradients = [write(inputs[at].name, inputs[at]) for at in find_varying(forward, attrs)]
    return f"{', '.join(given)} -> {', '.join(gradients)}"


def _list_dtypes(forward: Schema, attrs: Attrs) -> Sequence[str]:
    places = *range(len(_list_inputs(forward, attrs))), len(forward.signature_for(attrs).inputs)
    varying = tuple(find_varying(forward, attrs))
    if patterns := _spell_out(tuple(forward.dtype_patterns(attrs)), places, varying):
        return patterns
    raise InvalidProgram(f"the result of this {forward.name} has no gradient")


@lru_cache(maxsize=256)
def _spell_out(
    patterns: tuple[str, ...], places: tuple[int, ...], varying: tuple[int, ...]
) -> list[str]:
    """One pattern for each choice of dtypes in which the gradients have 16 bits or more."""
    choices = (
        [chosen[at] for at in places] for pattern in patterns for chosen in dtype_choices(pattern)
    )
    outputs = ", ".join(f"={at}" for at in varying)
    return list(
        dict.fromkeys(
            f"{', '.join(map(short_name, chosen))} -> {outputs}"
            for chosen in choices
            if all(short_name(chosen[at]) in _DIFFERENTIABLE for at in (*varying, -1))
        )
    )


def _check_sizes(derive: Callable[[Sizes, Attrs], Any], sizes: Sizes, attrs: Attrs) -> None:
    for name, size in dict(derive(sizes, attrs) or {}).items():
        if sizes.get(name, size) != size:
            raise ValueError(f"the gradient's axis {name} has the size {sizes[name]}, not {size}")
