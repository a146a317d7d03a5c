"""Judges a range of a sweep from a device's screen, and checks the screen as it goes.

A row is cleared if its worst result is within the limit, by the screen's measure and by the rule.
A block with any other row is run again and judged on the host, so every failure is found there.
"""

from collections.abc import Callable

import numpy as np

from conform import Array, Unsupported
from conform.diagnosis import Symptoms
from conform.screen import ROW, Screen, Screened
from conform.verdict import hex_text
from conform_probes.ops.math.blocks import CHUNK, Account, account_for, inputs_at
from conform_probes.ops.math.grading import UlpCheck, ulp_errors, ulp_spacing
from conform_probes.ops.math.reference import CORRECTLY_ROUNDED, PERIODIC, REFERENCES

# How far a device's reference may be from the host's, in float32 ULPs: 32 ULPs of float64.
_TOLERANCE = 2.0**-24
_DECOYS = 6


def screened_account(
    check: UlpCheck,
    starts: range,
    screen: Screen,
    run_block: Callable[[int], Array],
    rng: np.random.Generator,
) -> Account:
    """Raises `Unsupported` if the screen is wrong in anything that the host can check."""
    start, rows = starts.start, (starts.stop - starts.start) // ROW
    places, decoys = _decoys(check, start, rows, rng)
    found = screen(start, starts.stop, places, decoys)
    offsets = ROW * np.arange(rows)[:, None] + found.columns[:, None] * [0, 1]
    _check_samples(check, inputs_at(start, offsets), found.outputs, found.references, found.errors)

    # A decoy hides its row's worst result, so the host finds that itself.
    errors, outputs, drawn = found.errors.copy(), found.outputs.copy(), places // ROW
    errors[drawn], columns = _check_drawn_rows(check, start, places, decoys, found)
    offsets[drawn, 1] = drawn * ROW + columns
    outputs[drawn, 0] = found.drawn_outputs[:, 0]
    outputs[drawn, 1] = found.drawn_outputs[np.arange(len(drawn)), columns]

    # Zero, one and infinity have prescribed results, and each is the first of its row.
    x = inputs_at(start, offsets)
    grades = check.grade([x], outputs)
    wrong, flushed = grades.wrong.reshape(rows, 2), grades.flushed.reshape(rows, 2)
    legal = (errors + _TOLERANCE < _limits(check, start, rows)) & ~(wrong | flushed).any(axis=1)
    cleared = np.asarray(legal.reshape(len(starts), -1).all(axis=1))

    # As on the host, the verdict may quote the worst of a chunk, and the first of a block.
    quoted = np.zeros((rows, 2), bool)
    firsts = np.arange(0, rows, CHUNK // ROW)
    quoted[firsts + errors.reshape(len(firsts), -1).argmax(axis=1), 1] = True
    quoted[:: starts.step // ROW, 0] = True
    quoted &= cleared[offsets // starts.step]
    accounts = [
        Account(int(cleared.sum()) * starts.step, Symptoms(), "", x[quoted], outputs[quoted])
    ]
    for index in np.flatnonzero(~cleared):
        again = run_block(starts[index]).copy()
        # A wrong result counts, even if the device does not give it a second time.
        seen = wrong & (offsets // starts.step == index)
        again[offsets[seen] % starts.step] = outputs[seen]
        accounts.append(account_for(check, starts[index], again))
    return Account.join(accounts)


def _decoys(
    check: UlpCheck, start: int, rows: int, rng: np.random.Generator
) -> tuple[Array, Array]:
    """The offsets and values of wrong results of several kinds, each in a row of its own."""
    columns = rng.permutation([0, ROW - 1, *rng.integers(ROW, size=_DECOYS - 2)])
    places = rng.choice(rows, _DECOYS, replace=False) * ROW + columns
    right = np.nan_to_num(_exact(check, inputs_at(start, places)).astype(np.float32))
    # Two ULPs off, eight off, any one bit, and the sign.
    flips = np.array([2, 8, 1 << rng.integers(31), 1 << 31], np.uint32)
    flipped = (right[: len(flips)].view(np.uint32) ^ flips).view(np.float32)
    return places, np.append(flipped, np.array([np.nan, np.inf], np.float32))


def _check_drawn_rows(
    check: UlpCheck, start: int, places: Array, decoys: Array, found: Screened
) -> tuple[Array, Array]:
    """Returns the largest error of each row without its decoy, and the column of that error."""
    drawn, column = np.divmod(places, ROW)
    x = inputs_at(start, drawn[:, None] * ROW + np.arange(ROW))
    shown = found.drawn_outputs.copy()
    shown[np.arange(len(drawn)), column] = decoys
    exact = _check_samples(check, x, shown, found.drawn_references, found.errors[drawn])
    errors = _errors(check, exact, found.drawn_outputs)
    return errors.max(axis=1), errors.argmax(axis=1)


def _check_samples(
    check: UlpCheck, x: Array, outputs: Array, references: Array, largest: Array
) -> Array:
    """The device's references must be the host's, which it returns, and no error may be larger
    than the screen's `largest` for its row.
    """
    exact, fmt = _exact(check, x), check.target
    # Past the largest float32, it matters only that a result overflows.
    theirs, ours = (np.clip(v, -4 * fmt.max_value, 4 * fmt.max_value) for v in (references, exact))
    close = np.abs(theirs - ours) <= _TOLERANCE * ulp_spacing(ours, fmt)
    if (differs := ~(close | (np.isnan(theirs) & np.isnan(ours)))).any():
        raise Unsupported(
            f"the device's float64 {check.op} of {hex_text(x[differs][:1])} is "
            f"{references[differs][0]:.17g}, not {exact[differs][0]:.17g}"
        )
    if (missed := largest[:, None] < _errors(check, references, outputs) * (1 - _TOLERANCE)).any():
        raise Unsupported(f"the screen overlooked an error at {hex_text(x[missed][:1])}")
    return exact


def _exact(check: UlpCheck, x: Array) -> Array:
    return REFERENCES[check.op](x.astype(np.float64))


def _errors(check: UlpCheck, exact: Array, outputs: Array) -> Array:
    errors = ulp_errors(exact, outputs.astype(np.float64), check.target)
    errors[np.isinf(outputs) & (outputs == exact.astype(np.float32))] = 0
    return errors


def _limits(check: UlpCheck, start: int, rows: int) -> Array:
    """An error, in ULPs, that is legal all through each row."""
    if check.limit <= CORRECTLY_ROUNDED:
        return np.full(rows, check.limit)
    ends = inputs_at(start, ROW * np.arange(rows)[:, None] + [0, ROW - 1]).astype(np.float64)
    ulps, absolute = check.profile.error_limit(check.op, check.target.dtype, ends)
    largest = np.abs(_exact(check, ends)).max(axis=1, keepdims=True)
    if check.op in PERIODIC:  # its slope is at most 1
        largest = np.fmin(largest + np.abs(np.diff(ends)), 1)
    spacing = ulp_spacing(np.fmin(largest, np.inf), check.target, above=True)
    return np.asarray((ulps + absolute / spacing).min(axis=1))
