"""The dtypes, sizes, settings and layouts of a case, by name."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

import msgspec

from conform import Program, Unsupported, UsageError
from conform.formats import short_name
from conform.journal import Member, Result
from conform_reports.coverage import dtypes_of, short

MAX_SETTING_LENGTH = 40

Kind: TypeAlias = Literal["dtype", "use", "layout", "size", "setting", "variant"]


class Fact(NamedTuple):
    kind: Kind
    name: str


Facts: TypeAlias = dict[Fact, Any]


def facts_of(result: Result, failed: bool) -> Iterator[Facts]:
    """Those of the case; or, for a family that failed, of each member that did or did not."""
    own = _case_facts(result)
    members = [_program_of(one, result) for one in result.members if one.failed == failed]
    for program in members if result.members else [result.program]:
        yield _program_facts(msgspec.json.encode(program)) | own


def _program_of(member: Member, family: Result) -> dict[str, Any]:
    return {
        "op": family.program["op"],
        "inputs": [{"dtype": dtype, "shape": shape} for dtype, shape in member.inputs],
        "outputs": [{"dtype": dtype, "shape": ()} for dtype in member.outputs],
        "attrs": family.program["attrs"] | member.attrs,
    }


def _case_facts(result: Result) -> Facts:
    # The last part of an id names the inputs, and then their layouts: `exact+b-transposed`.
    variant, *layouts = result.id.rpartition("/")[2].split("+")
    return {
        **{Fact("setting", name): value for name, value in result.options.items()},
        **{Fact("layout", layout): True for layout in layouts},
        Fact("variant", "input set"): None if variant.isdigit() else variant,
    }


@lru_cache(maxsize=4096)
def _program_facts(encoded: bytes) -> Facts:
    program = msgspec.json.decode(encoded)
    found: Facts = {}
    for side in ("input", "output"):
        dtypes = dict.fromkeys(short(tensor["dtype"]) for tensor in program[f"{side}s"])
        found[Fact("dtype", side)] = "/".join(name for name in dtypes if name != "bool") or None
    used = dtypes_of(program)
    if "graph" in program["attrs"]:
        with suppress(UsageError, Unsupported, ValueError):
            nodes = Program.from_json(program).graph.nodes
            used += [x for node in nodes for x in (short_name(node.type.dtype), node.primitive)]
    found |= {Fact("use", name): True for name in used}
    found |= {Fact("size", name): size for name, size in _sizes(program).items()}
    for name, value in program["attrs"].items():
        text = short(value) if isinstance(value, str) else str(value)
        if len(text) <= MAX_SETTING_LENGTH:
            found[Fact("setting", name)] = text
    return found


def _sizes(program: dict[str, Any]) -> dict[str, int]:
    """By the names in the op's record. A graph has none, nor has the op of an absent plugin."""
    shapes = [tensor["shape"] for tensor in program["inputs"]]
    rank = {"rank": max(map(len, shapes))} if shapes else {}
    with suppress(KeyError, ValueError):
        sizes = Program.from_json(program).sizes
        return {f"batch {x}" if x.startswith("axis ") else x: n for x, n in sizes.items()} | rank
    return rank | {
        f"axis {axis} of input {number}": shape[axis]
        for number, shape in enumerate(shapes)
        for axis in range(-len(shape), 0)
    }
