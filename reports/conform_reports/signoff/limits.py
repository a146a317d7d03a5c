"""The limits within which a claim holds, such as "K is a multiple of 16".

Packages store limits by their subjects' names, so a subject never changes its meaning.
"""

import json
import math
import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

import msgspec

from conform import Program
from conform.op import RECORDS

# A case's sizes, and its attributes and ranks as JSON text, by the name of the subject.
Subjects: TypeAlias = dict[str, int | str]

_MAX_MULTIPLE = 128
_MAX_VALUE_LENGTH = 24
_PLAIN_SUBJECTS = {
    "^axis -1 of": "the length of the last axis of",
    r"^axis -(\d+) of": r"the length of axis \1 from the end of",
    "^size of": "the number of elements in",
    "^rank of": "the number of axes of",
    "input 0$": "the first input",
    "input 1$": "the second input",
    "input 2$": "the third input",
}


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
            (self.one_of, " or ".join(value.strip('"') for value in self.one_of)),
            (self.multiple_of != 1, f"a multiple of {self.multiple_of}"),
            (self.at_least, f"at least {self.at_least:,}"),
            (self.at_most is not None, f"at most {self.at_most or 0:,}"),
        ]
        subject = self.subject
        for pattern, words in _PLAIN_SUBJECTS.items():
            subject = re.sub(pattern, words, subject)
        return f"{subject} is " + " and ".join(words for given, words in conditions if given)


def subjects_of(program: Program, sweep: bool = False) -> Subjects:
    """A sweep's shape is only the size of its blocks, so no limit of size excuses a sweep."""
    subjects: Subjects = {}
    for name, value in program.attrs.items():
        if isinstance(value, float):
            subjects[f"sign of {name}"] = "+" if value > 0 else "-" if value < 0 else "0"
        else:
            subjects[name] = json.dumps(value)
    return subjects if sweep else subjects | dict(_geometry(program))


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
        # A long list of constants is data, not a choice that a stack may lack.
        if all(len(value) <= _MAX_VALUE_LENGTH for value in values):
            yield Limit(name, one_of=tuple(sorted(values)))
    yield from (Limit(name, multiple_of=math.gcd(_MAX_MULTIPLE, *of)) for name, of in sizes.items())
    yield from (Limit(name, at_least=min(of)) for name, of in sizes.items())
    yield from (Limit(name, at_most=max(of)) for name, of in sizes.items())


def _geometry(program: Program) -> Iterator[tuple[str, int | str]]:
    """The axes that the op's record names, such as K, and then every axis by its place."""
    if program.op in RECORDS:
        yield from ((name, size) for name, size in program.sizes.items() if name.isidentifier())
    for position, tensor in enumerate(program.inputs):
        yield f"rank of input {position}", str(len(tensor.shape))
        yield f"size of input {position}", tensor.size
        for back, size in enumerate(reversed(tensor.shape), 1):
            yield f"axis -{back} of input {position}", size
    yield "size of the output", program.outputs[0].size
