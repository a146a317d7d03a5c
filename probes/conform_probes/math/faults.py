"""The kinds of wrong result, and words for where they lie."""

from collections.abc import Callable, Sequence

import numpy as np

from conform import Array
from conform.formats import Format
from conform.verdict import Trait

# The cause's name, and what is said of its results. The first kind that fits is taken.
FAULTS = (
    ("", "legal"),
    ("flushed-subnormals", "flush a subnormal to zero, which the profile forbids"),
    ("lost-nan", "are not NaN and should be"),
    ("false-nan", "are NaN and should not be"),
    ("zero-sign", "are zeros of the wrong sign"),
    ("wrong-sign", "have the wrong sign"),
    ("early-overflow", "are infinite and should be finite"),
    ("lost-infinity", "are finite and should be infinite"),
    ("early-underflow", "are zero and should not be"),
    ("inaccurate", "are too far from the exact value"),
)
_VECTOR_WIDTHS = (2, 4, 8, 16, 32, 64)
# A place is named only if scattered errors would all fall in it less often than this.
_BY_CHANCE = 1e-6


def classify(wrong: Array, exact: Array, got: Array, flushed: Array, fmt: Format) -> Array:
    """Each element's index in FAULTS."""
    faults = np.zeros(wrong.shape, np.uint8)
    if not wrong.any():
        return faults
    exact, got = exact[wrong], got[wrong]
    tests = [
        flushed[wrong],
        np.isnan(exact),
        np.isnan(got),
        (got == 0) & (np.abs(exact) <= fmt.min_subnormal / 2),
        exact * got < 0,
        np.isinf(got),
        np.abs(exact) / 2 >= 2.0**fmt.emax,
        got == 0,
    ]
    faults[wrong] = np.select(tests, list(range(1, len(FAULTS) - 1)), len(FAULTS) - 1)
    return faults


def count_faults(faults: Array) -> Array:
    return np.bincount(faults[faults != 0], minlength=len(FAULTS))


def describe(counts: Array) -> tuple[str, str]:
    """The commonest cause, and a sentence that counts each kind."""
    order = [kind for kind in np.argsort(-counts, kind="stable") if counts[kind]]
    parts = ", ".join(f"{counts[kind]:,} {FAULTS[kind][1]}" for kind in order)
    return FAULTS[order[0]][0], f"Of the wrong results, {parts}."


def lanes_at_fault(wrong: Array) -> str:
    """A sentence, if the wrong elements keep to one part of a vector loop over the last axis."""
    length = wrong.shape[-1] if wrong.ndim else 1
    columns = np.flatnonzero(wrong) % length
    places, widths = np.arange(length), [width for width in _VECTOR_WIDTHS if width < length]
    parts = [
        (places >= length - tail, f"All lie in the last {tail} of {length} elements: a tail.")
        for tail in (length % width for width in widths)
    ]
    parts += [
        (places % width == columns[0] % width, f"All lie in lane {columns[0] % width} of {width}.")
        for width in reversed(widths)
    ]
    parts += [
        (places < length - tail, f"None lies in the last {tail} of {length} elements, the tail.")
        for tail in (length % width for width in reversed(widths))
    ]
    for part, sentence in parts:
        if part[columns].all() and part.mean() ** len(columns) < _BY_CHANCE:
            return sentence
    return ""


def worst_of_each(errors: Array, kinds: Array) -> dict[int, int]:
    """For each kind that occurs, the flat index of its largest error."""
    return {
        int(kind): int(np.argmax(np.where(kinds == kind, errors, -1)))
        for kind in np.flatnonzero(np.bincount(kinds))
    }


def ulp_measures(
    errors: Array, kinds: Array, names: Sequence[str], place: Callable[[int], str]
) -> dict[str, Trait]:
    measures: dict[str, Trait] = {}
    for kind, at in worst_of_each(errors, kinds).items():
        error = float(f"{errors[at]:.4g}")
        measures[f"worst-ulp/{names[kind]}"] = error if np.isfinite(error) else "inf"
        measures[f"worst-at/{names[kind]}"] = place(at)
    return measures
