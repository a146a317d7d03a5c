"""From wrong elements to a failure's cause, place and harm. docs/rules.md lists the causes."""

from collections.abc import Sequence

import numpy as np

from conform.diagnosis.kinds import KINDS, NAMES, Symptoms, classify, relative_errors
from conform.diagnosis.places import axis_counts, axis_names, locate, vector_part
from conform.diagnosis.strides import dense_readings
from conform.formats import Array
from conform.oracle import decode, nearest
from conform.verdict import MAX_EXAMPLES, Example, Harm, Verdict

__all__ = [
    "KINDS",
    "Symptoms",
    "axis_counts",
    "axis_names",
    "classify",
    "current_name",
    "dense_readings",
    "diagnose",
    "harm_of",
    "locate",
    "relative_errors",
    "vector_part",
]

# Names that the first release gave to some causes. Journals and reproducers hold them.
_OLD_NAMES = {
    "nan-lost": "lost-nan",
    "unexpected-nan": "false-nan",
    "inf-lost": "lost-infinity",
    "unexpected-inf": "false-infinity",
    "unexpected-zero": "false-zero",
    "flush-to-zero": "flushed-subnormals",
    "output-truncated": "truncation",
    "output-ties-away": "ties-away",
    "output-saturates": "wrong-overflow",
}


def current_name(cause: str) -> str:
    """Today's name for a cause that any release stored."""
    return "+".join(_OLD_NAMES.get(part, part) for part in cause.split("+"))


def diagnose(
    wrong: Array,
    exact: Array,
    got: Array,
    *,
    checked: int | None = None,
    inputs: Sequence[Array] = (),
    axes: Sequence[str] | None = None,
    flushed: Array | bool = False,
    prescribed: Array | bool = False,
    sums: bool = False,
) -> Verdict:
    """The verdict on the output `got`, given a mask of its wrong elements and its exact values.

    The cause is the worst kind of wrong result, and the examples are the worst results. `inputs`
    are shown in the examples, and have the output's shape. `axes` names the output's axes. `sums`
    says that terms may cancel in a result. `classify` describes `flushed` and `prescribed`.
    """
    checked = got.size if checked is None else checked
    if not wrong.any():
        return Verdict(checked)
    due, came = exact[wrong].astype(np.float64), decode(got[wrong])
    marks = (np.broadcast_to(mask, wrong.shape)[wrong] for mask in (flushed, prescribed))
    kinds = classify(due, came, got.dtype, *marks)
    errors = relative_errors(due, came, got.dtype, sums)
    symptoms = Symptoms.of(kinds, errors).of_sums() if sums else Symptoms.of(kinds, errors)
    rank = np.where(kinds == NAMES.index(symptoms.cause), -3 - errors, -errors)
    worst = np.flatnonzero(wrong)[np.argsort(rank, kind="stable")[:MAX_EXAMPLES]]
    expected = nearest(exact, got.dtype)
    return Verdict(
        checked,
        symptoms.total,
        symptoms.cause,
        f"{symptoms}; {locate(axis_counts(wrong), axes or axis_names(wrong.ndim))}",
        [Example.at(np.unravel_index(at, wrong.shape), inputs, expected, got) for at in worst],
        wrong=(wrong,),
        expected=(expected,),
        harm=symptoms.harm(checked),
    )


def harm_of(verdict: Verdict, outputs: Sequence[Array]) -> Harm:
    """The harm of a failure whose rule gave its `wrong` masks and `expected` results."""
    symptoms = Symptoms()
    for wrong, expected, got in zip(verdict.wrong, verdict.expected, outputs, strict=False):
        values = decode(expected[wrong]), decode(got[wrong]), got.dtype
        symptoms += Symptoms.of(classify(*values), relative_errors(*values))
    return symptoms.harm(verdict.checked) if symptoms.total else Harm()
