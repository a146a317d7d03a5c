"""Every wrong element of a case, as CSV."""

from collections.abc import Iterator, Sequence

import numpy as np

from conform._run.cases.whole import Checked
from conform._triage.shrink.candidate import is_elementwise
from conform.formats import Array, codes_of, is_float
from conform.oracle import decode
from conform.program import Program

_HEADER = "output,index,input,input_value,expected,expected_value,got,got_value\n"
_CHUNK = 1 << 16


def mismatch_rows(checked: Checked) -> Iterator[str]:
    """Lines, the header first. Spaces part the axes of an index, and several inputs.

    A verdict with no mask of wrong elements, such as a sweep's, gives only its examples.
    """
    yield _HEADER
    verdict = checked.verdict
    if verdict is None or not (verdict.wrong and verdict.expected):
        for one in checked.result.examples:
            cells = [one.index.strip("[]"), one.input, one.input_value, one.expected]
            cells += [one.expected_value, one.got, one.got_value]
            yield ",".join(["0", *(cell.replace(",", "") for cell in cells)]) + "\n"
        return
    inputs = checked.inputs if is_elementwise(Program.from_json(checked.result.program)) else ()
    sides = zip(verdict.wrong, verdict.expected, checked.outputs, strict=True)
    for output, (wrong, expected, got) in enumerate(sides):
        places = np.flatnonzero(wrong)
        for start in range(0, len(places), _CHUNK):
            chunk = places[start : start + _CHUNK]
            axes = np.unravel_index(chunk, wrong.shape) if wrong.ndim else ()
            columns = [_join([list(map(str, axis.tolist())) for axis in axes], len(chunk))]
            for arrays in (inputs, [expected], [got]):
                elements = [array.flat[chunk] for array in arrays]
                columns += [_join(list(map(text, elements)), len(chunk)) for text in _TEXTS]
            yield from (f"{output},{','.join(row)}\n" for row in zip(*columns, strict=True))


def _hex(elements: Array) -> list[str]:
    return [f"0x{code:0{2 * elements.itemsize}x}" for code in codes_of(elements).tolist()]


def _decimal(elements: Array) -> list[str]:
    return list(map(str, (decode(elements) if is_float(elements.dtype) else elements).tolist()))


_TEXTS = (_hex, _decimal)


def _join(columns: Sequence[list[str]], count: int) -> list[str]:
    return list(map(" ".join, zip(*columns, strict=True))) if columns else [""] * count
