"""What a rule says of a backend's outputs."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self, TypeAlias

import msgspec
import numpy as np

from conform.charts import Chart
from conform.formats import Array, codes_of, is_float
from conform.oracle import decode

Trait: TypeAlias = str | bool | int | float

MAX_EXAMPLES = 8


class Example(msgspec.Struct, frozen=True, omit_defaults=True):
    """One wrong element, in hex and in decimal. Several inputs are joined by commas."""

    input: str
    expected: str
    got: str
    input_value: str = ""
    expected_value: str = ""
    got_value: str = ""
    index: str = ""

    @classmethod
    def at(cls, index: Sequence[int], inputs: Sequence[Array], expected: Array, got: Array) -> Self:
        """The element at `index`. `inputs` have the output's shape: give none for a matmul."""
        columns = [
            [array[(*index, None)] for array in side] for side in (inputs, [expected], [got])
        ]
        codes = [", ".join(map(hex_text, column)) for column in columns]
        values = [", ".join(map(decimal_text, column)) for column in columns]
        return cls(*codes, *values, *[str([int(axis) for axis in index])])

    @classmethod
    def first(
        cls, wrong: Array, inputs: Sequence[Array], expected: Array, got: Array
    ) -> list[Self]:
        """The first few elements that the mask `wrong` marks."""
        places = np.flatnonzero(wrong)[:MAX_EXAMPLES]
        return [cls.at(np.unravel_index(at, wrong.shape), inputs, expected, got) for at in places]


class Harm(msgspec.Struct, frozen=True, order=True):
    """How bad a failure is. A greater one is worse: the fields are compared in order."""

    # 3: the wrong kind of value (NaN, Inf) or the wrong sign. 2: the wrong magnitude. 1: a flushed
    # subnormal, or a zero of the wrong sign. 0: no wrong value, or none was measured.
    severity: int = 0
    # The largest |got - exact| / max(|got|, |exact|) at that severity. NaN and Inf count as 2.
    error: float = 0.0
    # The share of the checked elements that are wrong.
    reach: float = 0.0
    # Every kind of wrong result that was seen, such as "lost-nan", worst first.
    kinds: tuple[str, ...] = ()


@dataclass
class Verdict:
    """What a rule found in one trial.

    It passes when `mismatches` is 0 and `checked` covers all that the rule could judge.
    """

    checked: int
    mismatches: int = 0
    # A short, stable name for the worst fault, which groups findings; "unknown" if none fits.
    cause: str = ""
    # One or two sentences: the cause if it is known, and where the errors lie.
    diagnosis: str = ""
    examples: list[Example] = field(default_factory=list)
    # The first few spans of wrong inputs, such as "0x3c700000..0x3c7fffff (0.0146 to 0.0156)".
    ranges: list[str] = field(default_factory=list)
    # Binds an expectation to this very failure. By default, a digest of which elements are wrong
    # and what they hold.
    signature: str = ""
    # What the stack was seen to do. A name says what it is about: "overflow/f32-to-e4m3fn".
    traits: dict[str, Trait] = field(default_factory=dict)
    # Figures of this case alone, such as its worst error in ULPs and where.
    measures: dict[str, Trait] = field(default_factory=dict)
    charts: list[Chart] = field(default_factory=list)
    # For a failure, one array an output: a mask of the wrong elements, and a right result.
    # Reproducers use them; they are not recorded.
    wrong: tuple[Array, ...] = ()
    expected: tuple[Array, ...] = ()
    # By default, it is measured from `wrong` and `expected`.
    harm: Harm = field(default_factory=Harm)
    # The allowances that the results needed. For a failure, those that its wrong results exceed.
    allowances: tuple[str, ...] = ()
    # Whether it rests on sampled rounding, and so is very likely right but not proved.
    estimated: bool = False

    def name_cause(self, cause: str, text: str) -> None:
        """Set the cause, and put the sentence that explains it before the diagnosis."""
        self.cause, self.diagnosis = cause, f"{text}; {self.diagnosis}"


def hex_text(element: Array) -> str:
    return f"0x{codes_of(element).item():0{2 * element.itemsize}x}"


def decimal_text(element: Array) -> str:
    if not is_float(element.dtype):
        return str(element.item())
    return f"{decode(element).item():.{17 if element.itemsize == 8 else 9}g}"


def digest(*arrays: Array) -> str:
    """A short hash of the arrays' elements."""
    hasher = hashlib.sha256()
    for array in arrays:
        hasher.update(np.ascontiguousarray(codes_of(array)).data)
    return hasher.hexdigest()[:16]
