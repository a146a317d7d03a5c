"""`legal.txt`: the codes that each output element may have, for `check.sh` to compare with."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from conform._run.check import Checked
from conform.formats import Array, DType, codes_of, format_of, is_float

_HEADER = "# output, flat index, the code that was seen, and the ranges of legal codes\n"
_MAX_ELEMENTS = 4096


@dataclass(frozen=True)
class LegalCodes:
    text: str
    complete: bool  # every other code is known to be wrong


def legal_codes(checked: Checked) -> LegalCodes | None:
    """None if the verdict does not say which elements are wrong."""
    verdict = checked.verdict
    if not (verdict and verdict.mismatches and verdict.wrong and verdict.expected):
        return None
    lines = [_HEADER]
    sides = zip(checked.outputs, verdict.wrong, verdict.expected, strict=True)
    for number, (got, wrong, expected) in enumerate(sides):
        digits = 2 * got.itemsize
        for at in np.flatnonzero(wrong)[:_MAX_ELEMENTS]:
            ranges = _same_as(expected.flat[at : at + 1])
            spelled = " ".join(f"{low:0{digits}x}-{high:0{digits}x}" for low, high in ranges)
            lines.append(f"{number} {at} {int(codes_of(got).flat[at]):0{digits}x} {spelled}\n")
    return LegalCodes("".join(lines), complete=False)


def _same_as(element: Array) -> list[tuple[int, int]]:
    code = codes_of(element)
    if is_float(element.dtype) and format_of(element.dtype).is_nan(code).all():
        return list(_nans(element.dtype))
    return [(code.item(), code.item())]


def _nans(dtype: DType) -> Iterator[tuple[int, int]]:
    fmt = format_of(dtype)
    if fmt.specials == "fnuz":
        yield fmt.sign_bit, fmt.sign_bit
    elif fmt.nan_code is not None:
        for sign in sorted({0, fmt.sign_bit}):
            yield sign + (fmt.inf_code or fmt.max_code) + 1, sign + fmt.magnitude_mask
