"""`legal.txt`: the codes that each output element may have, for `check.sh` to compare with."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from conform.bounds import Bounds, rounded
from conform.formats import Array, DType, codes_of, format_of, is_float
from conform.judge import overflow_policies
from conform.oracle import decode, encode
from conform.profile import Profile
from conform.verdict import Verdict

_HEADER = "# output, flat index, the wrong code that was seen or ok, and ranges of legal codes\n"
# Of each output: this many wrong elements, and as many others.
_MAX_ELEMENTS = 512

# For each element, the first and last code of a range, and whether the range is legal.
_Ranges = Iterator[tuple[Array, Array, Array]]


@dataclass(frozen=True)
class LegalCodes:
    text: str
    complete: bool  # every other code is known to be wrong


def legal_codes(
    verdict: Verdict, outputs: Sequence[Array], bounds: Sequence[Bounds], profile: Profile
) -> LegalCodes:
    """Without `bounds`, only the expected result is known to be legal."""
    lines = [_HEADER]
    for number, got in enumerate(outputs):
        wrong, expected = verdict.wrong[number], verdict.expected[number]
        judged = ~(wrong | bounds[number].unjudged) if bounds else ~wrong
        places = np.concatenate([_spread(np.flatnonzero(mask)) for mask in (wrong, judged)])
        seen, wrong = got.flat[places], wrong.flat[places]
        columns = list(_same_as(np.where(wrong, expected.flat[places], seen)))
        if bounds:
            columns += _within(_picked(bounds[number], places), got.dtype, profile)
        # Most rows repeat, so each distinct one is spelled once.
        table = np.stack([part.astype(np.uint64) for column in columns for part in column], axis=1)
        spell = cache(partial(_spelled, digits=2 * got.itemsize))
        rows = zip(places.tolist(), codes_of(seen).tolist(), wrong, table.tolist(), strict=True)
        for at, code, is_wrong, row in rows:
            shown = f"{code:0{2 * got.itemsize}x}" if is_wrong else "ok"
            lines.append(f"{number} {at} {shown} {spell(tuple(row))}\n")
    return LegalCodes("".join(lines), complete=bool(bounds))


def _spread(places: Array) -> Array:
    return places[np.linspace(0, len(places) - 1, min(len(places), _MAX_ELEMENTS), dtype=np.intp)]


def _picked(bounds: Bounds, places: Array) -> Bounds:
    return bounds.map(lambda x: x.flat[places])


def _spelled(row: tuple[int, ...], digits: int) -> str:
    """The legal ranges among a row's triples of first, last and whether it is legal, joined up."""
    merged: list[tuple[int, int]] = []
    for low, high in sorted(row[at : at + 2] for at in range(0, len(row), 3) if row[at + 2]):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return " ".join(f"{low:0{digits}x}-{high:0{digits}x}" for low, high in merged)


def _same_as(values: Array, legal: Array | bool = True) -> _Ranges:
    """The values' own codes, and for a NaN those of every NaN."""
    codes, legal = codes_of(values), np.broadcast_to(legal, values.shape)
    yield codes, codes, legal
    if is_float(values.dtype) and (fmt := format_of(values.dtype)).specials in ("ieee", "fn"):
        for sign in (0, fmt.sign_bit):
            ends = sign + (fmt.inf_code or fmt.max_code) + 1, sign + fmt.magnitude_mask
            first, last = (np.full_like(codes, end) for end in ends)
            yield first, last, legal & fmt.is_nan(codes)


def _within(bounds: Bounds, dtype: DType, profile: Profile) -> _Ranges:
    """The interval, as one range of codes for each sign; then the special values that are legal."""
    if not is_float(dtype):
        # An integer result that is not exact is legal from `low` to `high` too.
        if dtype.kind != "b":
            limits = np.iinfo(dtype)
            low, high = np.floor(bounds.low), np.ceil(bounds.high)
            for start, end in ((limits.min, -1), (0, limits.max)):
                first, last = np.maximum(low, start), np.minimum(high, end)
                legal = (first <= last) & (np.abs(first) < 2**53) & (np.abs(last) < 2**53)
                yield codes_of(first.astype(dtype)), codes_of(last.astype(dtype)), legal
        return
    fmt = format_of(dtype)
    low, high = rounded(bounds.low, fmt), rounded(bounds.high, fmt)
    for sign, least, most in ((1, low, high), (-1, -high, -low)):
        least, most = np.maximum(least, fmt.min_subnormal), np.minimum(most, fmt.max_value)
        first, last = (codes_of(encode(sign * end, dtype)) for end in (least, most))
        yield first, last, least <= most
    policies = overflow_policies(dtype, profile)
    for special in (0.0, -0.0, fmt.max_value, -fmt.max_value, np.inf, -np.inf, np.nan):
        values = encode(np.full(low.shape, special), dtype)
        if np.array_equal(decode(values[:1]), [special], equal_nan=True):
            admitted = [bounds.admits(values, one) for one in policies]
            yield from _same_as(values, np.any(admitted, axis=0))
