"""Two arrays against each other, under equal bits or a tolerance that the user chose."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from conform.charts import Histogram
from conform.formats import Array, codes_of, folded_codes, format_of, is_float
from conform.oracle import decode
from conform.verdict import MAX_EXAMPLES, Example, Verdict

_BUCKETS = {"0": 0, "1": 1, "2": 2, "3-4": 3, "5-16": 5, "17-256": 17, "over 256": 257}


@dataclass(frozen=True)
class Closeness:
    """Finite values may be `ulp` steps apart, or `atol + rtol * |expected|`. NaNs are all equal."""

    ulp: int | None = None
    atol: float | None = None
    rtol: float | None = None

    def __str__(self) -> str:
        return " ".join(
            f"--{name} {value:g}" for name, value in vars(self).items() if value is not None
        )

    def judge(
        self,
        expected: Sequence[Array],
        got: Sequence[Array],
        excused: Sequence[Array] | None = None,
    ) -> Verdict:
        """The worst elements and the histogram are given whether it passes or not."""
        counts: Counter[str] = Counter()
        worst: list[tuple[tuple[bool, float], Example]] = []
        masks = []
        for number, (right, own) in enumerate(zip(expected, got, strict=True)):
            steps, differs, wrong = self._measure(right, own)
            masks.append(wrong & ~excused[number] if excused else wrong)
            counts.update(_histogram(steps, right, differs))
            name = f"output {number} " * (len(got) > 1)
            for rank, example in _worst(right, own, steps, differs, masks[-1]):
                worst.append((rank, replace(example, index=name + example.index)))
        worst.sort(key=lambda pair: pair[0], reverse=True)
        verdict = Verdict(
            checked=sum(mask.size for mask in masks),
            mismatches=sum(int(np.count_nonzero(mask)) for mask in masks),
            examples=[example for _, example in worst[:MAX_EXAMPLES]],
            charts=[
                Histogram(
                    "Distance in ULPs",
                    {name: n for name, n in counts.items() if n or name in _BUCKETS},
                )
            ],
            wrong=tuple(masks),
            expected=tuple(expected),
        )
        if verdict.mismatches:
            verdict.cause = "beyond-tolerance" if str(self) else "different-bits"
            verdict.diagnosis = (
                f"elements differ by more than {self}" if str(self) else "the bits differ"
            )
        return verdict

    def _measure(self, expected: Array, got: Array) -> tuple[Array, Array, Array]:
        """The distance in ULPs (infinite if one is not finite), what differs, what is wrong."""
        differs = np.asarray(folded_codes(expected) != folded_codes(got))
        a, b = decode(expected), decode(got)
        finite = np.isfinite(a) & np.isfinite(b)
        steps = np.where(finite, _steps_apart(expected, got), np.where(differs, np.inf, 0))
        close = np.zeros(differs.shape, bool)
        if self.ulp is not None:
            close |= steps <= self.ulp
        if self.atol is not None or self.rtol is not None:
            # float64 cannot tell large neighbouring integers apart, but their distance is exact.
            gap = np.abs(a - b) if is_float(got.dtype) else steps
            close |= finite & (gap <= (self.atol or 0) + (self.rtol or 0) * np.abs(a))
        return steps, differs, np.asarray(differs & ~close)


def _steps_apart(one: Array, other: Array) -> Array:
    a, b = _ordinal(one), _ordinal(other)
    return np.asarray(
        np.maximum(a, b).astype(np.uint64) - np.minimum(a, b).astype(np.uint64), float
    )


def _ordinal(array: Array) -> Array:
    """Integers that rise by one from each value of the dtype to the next."""
    if not is_float(array.dtype):
        return array
    fmt, codes = format_of(array.dtype), codes_of(array)
    magnitude = (codes & fmt.magnitude_mask).astype(np.int64)
    return np.where(codes & fmt.sign_bit, -magnitude, magnitude)


def _histogram(steps: Array, expected: Array, differs: Array) -> dict[str, int]:
    both_nan = np.isnan(decode(expected)) & ~differs
    counts, _ = np.histogram(steps[np.isfinite(steps) & ~both_nan], [*_BUCKETS.values(), np.inf])
    return dict(zip(_BUCKETS, counts.tolist(), strict=True)) | {
        "NaN or Inf against another value": int(np.isinf(steps).sum()),
        "NaN on both sides": int(both_nan.sum()),
    }


def _worst(
    expected: Array, got: Array, steps: Array, differs: Array, wrong: Array
) -> list[tuple[tuple[bool, float], Example]]:
    places = np.flatnonzero(wrong if wrong.any() else differs)
    places = places[np.argsort(-steps.reshape(-1)[places], kind="stable")[:MAX_EXAMPLES]]
    indices = [tuple(map(int, np.unravel_index(place, steps.shape))) for place in places]
    return [
        ((bool(wrong[at]), float(steps[at])), Example.at(at, [], expected, got)) for at in indices
    ]
