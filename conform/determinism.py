"""Whether results have the same bits, and the traits that say so. Any NaN stands for any other."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Literal, Self, TypeAlias, get_args

import msgspec
import numpy as np

from conform.formats import Array, folded_codes, short_name
from conform.program import Program

Aspect: TypeAlias = Literal["run-to-run", "batch-size", "batch-position", "devices"]

TOPIC = "determinism"
SAME, NOT_MEASURED, DIFFERS = "same", "not-measured", "differs"
# Where several findings make one, the last of these that any of them has stands.
FINDINGS = SAME, NOT_MEASURED, DIFFERS

_CHUNK = 1 << 18
_MAX_DIGESTS = 8


class Comparison(msgspec.Struct, frozen=True, array_like=True):
    """Results that a deterministic stack gives with the same bits."""

    aspect: Aspect
    batch: int  # how many rows each call had; 0 for the case's own program
    count: int  # of the results; 0 if the stack refused the calls
    digests: list[str]  # the first few distinct ones

    @classmethod
    def of(cls, aspect: Aspect, batch: int, digests: Sequence[str]) -> Self:
        return cls(aspect, batch, len(digests), [*dict.fromkeys(digests)][:_MAX_DIGESTS])

    @property
    def finding(self) -> str:
        return DIFFERS if len(self.digests) > 1 else SAME if self.count > 1 else NOT_MEASURED


def results_digest(outputs: Sequence[Array]) -> str:
    """Return a short hash that is equal for outputs of the `same_bits`."""
    hasher = hashlib.sha256()
    for flat in (output.reshape(-1) for output in outputs):
        for start in range(0, flat.size, _CHUNK):
            hasher.update(np.ascontiguousarray(folded_codes(flat[start : start + _CHUNK])).data)
    return hasher.hexdigest()[:16]


def same_bits(these: Sequence[Array], those: Sequence[Array]) -> bool:
    """Return whether two calls' outputs have the same types and the same bits."""
    if [(x.dtype, x.shape) for x in these] != [(x.dtype, x.shape) for x in those]:
        return False
    pairs = zip(these, those, strict=True)
    return all(a is b or np.array_equal(folded_codes(a), folded_codes(b)) for a, b in pairs)


def combine_findings(findings: Iterable[str]) -> str:
    """Return `same` only if there are findings, and all of them are that."""
    return max(findings, key=FINDINGS.index, default=NOT_MEASURED)


def determinism_traits(program: Program, comparisons: Sequence[Comparison]) -> dict[str, str]:
    """Return a trait for each aspect, such as `determinism/matmul-bf16/run-to-run: same`.

    An op that ran and was in no batch has no independent rows, and so no traits of batches.
    """
    has_rows = not comparisons or any(one.batch for one in comparisons)
    dtype = short_name((program.inputs or program.outputs)[0].dtype)
    return {
        f"{TOPIC}/{program.op}-{dtype}/{aspect}": combine_findings(
            one.finding for one in comparisons if one.aspect == aspect
        )
        for aspect in get_args(Aspect)
        if has_rows or not aspect.startswith("batch")
    }
