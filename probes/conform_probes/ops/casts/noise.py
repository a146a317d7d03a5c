"""Judges the blocks of a sweep whose outputs are too irregular for a run-length table."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from conform import Array
from conform.formats import codes_of, folded_codes
from conform.verdict import MAX_EXAMPLES
from conform_probes.ops.casts.conversion import Conversion, right_table


@dataclass(frozen=True)
class BlockAccount:
    """One block against one conversion."""

    checked: int
    mismatches: int = 0
    checksum: int = 0
    lanes: tuple[int, ...] = ()
    # The first few wrong input codes, what they gave, and the last wrong input code.
    inputs: tuple[int, ...] = ()
    got: tuple[int, ...] = ()
    last: int = 0


def account_for(
    conversions: Sequence[Conversion], start: int, outputs: Array
) -> list[BlockAccount]:
    got, stop = folded_codes(outputs), start + len(outputs)
    accounts: dict[bytes, BlockAccount] = {}  # most blocks are the same under every policy
    keys = []
    for conversion in conversions:
        table, specified = right_table(conversion)
        runs = slice(
            np.searchsorted(table.starts, start, "right") - 1, np.searchsorted(table.starts, stop)
        )
        expected = codes_of(table.outputs)[runs]
        keys.append(expected.tobytes())
        if keys[-1] not in accounts:
            lengths = np.diff(np.maximum(table.starts[runs], start), append=stop)
            wrong = (got != np.repeat(expected, lengths)) & np.repeat(specified[runs], lengths)
            accounts[keys[-1]] = _account(int(lengths[specified[runs]].sum()), start, got, wrong)
    return [accounts[key] for key in keys]


def _account(checked: int, start: int, got: Array, wrong: Array) -> BlockAccount:
    mismatches = int(np.count_nonzero(wrong))
    if not mismatches:
        return BlockAccount(checked)
    first = int(np.argmax(wrong))
    places = first + np.flatnonzero(wrong[first : first + 4096])[:MAX_EXAMPLES]
    by_lane = np.bitwise_or.reduce(np.packbits(wrong).view(np.uint64), keepdims=True)
    return BlockAccount(
        checked,
        mismatches,
        zlib.crc32(got.data),
        tuple(np.flatnonzero(np.unpackbits(by_lane.view(np.uint8))).tolist()),
        tuple((start + places).tolist()),
        tuple(got[places].tolist()),
        start + wrong.tobytes().rindex(1),
    )
