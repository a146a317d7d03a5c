"""The limits within which a claim holds, such as "K in multiples of 16".

Packages store limits by their subjects' names, so a subject never changes its meaning.
"""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import msgspec

# A case's sizes, and its attributes and ranks as JSON text, by the name of the subject.
Subjects: TypeAlias = dict[str, int | str]

_MAX_MULTIPLE = 128
_MAX_VALUE_LENGTH = 24


class Limit(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One condition on one subject. A case that lacks the subject meets it."""

    subject: str
    one_of: tuple[str, ...] = ()
    multiple_of: int = 1
    at_least: int = 0
    at_most: int | None = None

    def admits(self, subjects: Subjects) -> bool:
        value = subjects.get(self.subject)
        if isinstance(value, int):
            most = value if self.at_most is None else self.at_most
            return value % self.multiple_of == 0 and self.at_least <= value <= most
        return value is None or value in self.one_of

    def __str__(self) -> str:
        conditions = [
            (self.one_of, "is " + " or ".join(value.strip('"') for value in self.one_of)),
            (self.multiple_of != 1, f"in multiples of {self.multiple_of}"),
            (self.at_least, f"at least {self.at_least:,}"),
            (self.at_most is not None, f"at most {self.at_most or 0:,}"),
        ]
        return f"{self.subject} " + " and ".join(words for given, words in conditions if given)


def subjects_of(program: dict[str, Any], sweep: bool = False) -> Subjects:
    """A sweep's shape is only the size of its blocks, so no limit of size excuses a sweep."""
    attributes = {name: json.dumps(value) for name, value in program["attrs"].items()}
    for name, value in program["attrs"].items():
        if isinstance(value, float):
            attributes[f"sign of {name}"] = "+" if value > 0 else "-" if value < 0 else "0"
    return {**attributes} if sweep else {**attributes, **dict(_geometry(program))}


def fit_limits(ran: Sequence[Subjects], refused: Sequence[Subjects]) -> list[Limit] | None:
    """A few limits that admit all that ran and none that was refused, if there are such."""
    candidates, limits = list(_candidates(ran)), []
    while refused:
        excluded = [sum(not limit.admits(one) for one in refused) for limit in candidates]
        if not any(excluded):
            return None
        limits.append(candidates[excluded.index(max(excluded))])
        refused = [one for one in refused if limits[-1].admits(one)]
    return limits


def _candidates(ran: Sequence[Subjects]) -> Iterator[Limit]:
    """The tightest limit of each kind that admits all that ran. The likeliest come first."""
    texts: dict[str, set[str]] = {}
    sizes: dict[str, set[int]] = {}
    for subjects in ran:
        for name, value in subjects.items():
            if isinstance(value, str):
                texts.setdefault(name, set()).add(value)
            else:
                sizes.setdefault(name, set()).add(value)
    for name, values in texts.items():
        # A list of constants or a real number is data, not a choice that a stack may lack.
        if all(len(value) <= _MAX_VALUE_LENGTH and "." not in value for value in values):
            yield Limit(name, one_of=tuple(sorted(values)))
    yield from (Limit(name, multiple_of=math.gcd(_MAX_MULTIPLE, *of)) for name, of in sizes.items())
    yield from (Limit(name, at_least=min(of)) for name, of in sizes.items())
    yield from (Limit(name, at_most=max(of)) for name, of in sizes.items())


def _geometry(program: dict[str, Any]) -> Iterator[tuple[str, int | str]]:
    shapes = [tensor["shape"] for tensor in program["inputs"]]
    yield from _named_axes(program["op"], program["attrs"], shapes, program["outputs"][0]["shape"])
    for position, shape in enumerate(shapes):
        yield f"rank of input {position}", str(len(shape))
        yield f"size of input {position}", math.prod(shape)
        for back, size in enumerate(reversed(shape), 1):
            yield f"axis -{back} of input {position}", size
    yield "size of the output", math.prod(program["outputs"][0]["shape"])


def _named_axes(
    op: str, attrs: dict[str, Any], shapes: list[list[int]], output: list[int]
) -> Iterator[tuple[str, int]]:
    """The axes whose place depends on an attribute. Any other axis is named by its place."""
    if op.endswith("matmul") and min(len(output), len(shapes[0])) >= 2:
        yield "K", shapes[0][-2 if attrs.get("transpose_a") else -1]
        yield from (("N", output[-1]), ("M", output[-2]))
    if attrs.get("layout") in ("nchw", "nhwc"):
        axis = attrs["layout"].index("c")
        yield from (("input channels", shapes[0][axis]), ("output channels", output[axis]))
