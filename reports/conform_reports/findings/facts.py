"""The dtypes, sizes, settings and layouts of a case, by name."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias

from conform import Program
from conform.journal import Result
from conform_reports.coverage import dtypes_of, short

MAX_SETTING_LENGTH = 40

Kind: TypeAlias = Literal["dtype", "flag", "size", "setting", "variant"]


class Fact(NamedTuple):
    kind: Kind
    name: str


Facts: TypeAlias = dict[Fact, Any]


def facts_of(result: Result, failed: bool) -> Iterator[Facts]:
    """Those of the case; or, for a family that failed, of each member that did or did not."""
    if not result.members:
        yield _facts(result, result.program)
    for member in result.members:
        if member.failed == failed:
            program = {
                "op": result.program["op"],
                "inputs": [{"dtype": dtype, "shape": shape} for dtype, shape in member.inputs],
                "outputs": [{"dtype": dtype, "shape": ()} for dtype in member.outputs],
                "attrs": result.program["attrs"] | member.attrs,
            }
            yield _facts(result, program)


def _facts(result: Result, program: dict[str, Any]) -> Facts:
    found: Facts = {}
    for side in ("input", "output"):
        dtypes = dict.fromkeys(short(tensor["dtype"]) for tensor in program[f"{side}s"])
        found[Fact("dtype", side)] = "/".join(name for name in dtypes if name != "bool") or None
    found |= {Fact("flag", f"use of {name}"): True for name in dtypes_of(program)}
    found |= {Fact("size", name): size for name, size in _sizes(program).items()}
    for name, value in (program["attrs"] | result.options).items():
        text = short(value) if isinstance(value, str) else str(value)
        if len(text) <= MAX_SETTING_LENGTH:
            found[Fact("setting", name)] = text
    # The last part of an id names the inputs, and then their layouts: `exact+b-transposed`.
    variant, *layouts = result.id.rpartition("/")[2].split("+")
    if not variant.isdigit():
        found[Fact("variant", "case")] = variant
    return found | {Fact("flag", layout): True for layout in layouts}


def _sizes(program: dict[str, Any]) -> dict[str, int]:
    """By the names in the op's record. A graph has none, nor has the op of an absent plugin."""
    shapes = [tensor["shape"] for tensor in program["inputs"]]
    rank = {"rank": max(map(len, shapes))} if shapes else {}
    with suppress(KeyError, ValueError):
        return Program.from_json(program).sizes | rank
    return rank | {
        f"axis {axis} of input {number}": shape[axis]
        for number, shape in enumerate(shapes)
        for axis in range(-len(shape), 0)
    }
