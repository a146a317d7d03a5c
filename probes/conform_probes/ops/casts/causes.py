"""Names the cause of a wrong cast, but only when wrong models account for every wrong result."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any, get_args

import numpy as np

from conform import Array
from conform.diagnosis import KINDS, classify
from conform.formats import ARITHMETIC, FNUZ_FP8, FP8, OCP_FP8, codes_of, format_of
from conform.oracle import Overflow, Rounding, decode, encode, ulp
from conform_probes.ops.casts.spans import Spans

UNKNOWN = ("unknown", "the outputs match no known wrong model")

_ROUNDINGS: dict[Rounding, tuple[str, str]] = {
    "nearest-even": ("ignored-rounding", "the rounding direction is ignored: it is to nearest"),
    "toward-zero": ("truncation", "truncation: values are rounded toward zero"),
    "nearest-away": ("ties-away", "ties away: midpoints are rounded away from zero, not to even"),
    "nearest-toward-zero": ("ties-toward-zero", "midpoints are rounded toward zero, not to even"),
    "up": ("rounds-up", "values are rounded up"),
    "down": ("rounds-down", "values are rounded down"),
}
_SAMPLE = 1024
_SIBLINGS = dict(zip(FP8, FNUZ_FP8 + OCP_FP8, strict=True))


@dataclass(frozen=True, eq=False)
class _Model:
    cause: str
    text: str
    explains: Array  # the results that this fault would give


def name_cause(spans: Spans) -> tuple[str, str]:
    """The cause and a sentence. Several causes are joined by `+`, the worst first."""
    named = _explain(_Evidence(spans, sample=True))
    if named and len(spans.first) > 2 * _SAMPLE:
        # The models that fit a sample are checked on every input, before all the others are.
        texts = {model.text for model in named}
        named = _explain(_Evidence(spans, only=texts)) or _explain(_Evidence(spans))
    if not named:
        return UNKNOWN[0], f"{UNKNOWN[1]}: {spans.symptoms()}"
    causes = dict.fromkeys(model.cause for model in named)
    return "+".join(causes), ", and ".join(model.text for model in named)


def _explain(evidence: "_Evidence") -> list[_Model]:
    """The fewest models that account for every wrong result, the worst first; or none."""
    models, left, named = evidence.models(), evidence.wrong, list[_Model]()
    while left.any():
        best = max(models, key=lambda model: np.count_nonzero(model.explains & left))
        if not (best.explains & left).any() and (dropped := evidence.ignored_bits(left)):
            models.append(best := dropped)
        if not (best.explains & left).any():
            return []
        named = [x for x in named if (x.explains & evidence.wrong & ~best.explains).any()] + [best]
        left = left & ~best.explains
    return sorted(named, key=lambda model: (evidence.worst_kind(model), models.index(model)))


class _Evidence:
    """Both ends of every span: each model is monotonic, so it holds between ends that it fits."""

    def __init__(self, spans: Spans, sample: bool = False, only: Collection[str] = ()) -> None:
        """With `only`, the costly models are tried only if their texts are among these."""
        self.right, self._only = spans.conversion, only
        at = np.flatnonzero(spans.specified)
        if sample and len(spans.first) > 2 * _SAMPLE:
            wrong = np.flatnonzero(spans.wrong)
            at = np.concatenate([x[:: len(x) // _SAMPLE | 1] for x in (at, wrong)])
        ends = [spans.first] if spans.first is spans.last else [spans.first, spans.last]
        self.inputs = np.concatenate([end[at] for end in ends])
        self.x, at = decode(self.inputs), np.tile(at, len(ends))
        self.expected, self.got = decode(spans.expected[at]), decode(spans.got[at])
        self.wrong = spans.wrong[at]
        self.too_large = np.abs(self.x) > self.right.narrow.max_value

    def models(self) -> list[_Model]:
        """In the order of preference among those that explain equally much."""
        return [
            *self._overflow(),
            *self._rounding(),
            *self._underflow(),
            *self._misread(),
            *self._specials(),
        ]

    def ignored_bits(self, left: Array) -> _Model | None:
        """A run of mantissa bits that rounding does not see. A few of `left` pick the run."""
        source, codes = self.right.source, codes_of(self.inputs)
        few = np.flatnonzero(left & ~self.too_large)
        few = few[:: len(few) // 16 + 1]
        dropped = source.mantissa_bits - self.right.narrow.mantissa_bits
        runs = sorted(combinations(range(dropped + 1), 2), key=lambda run: run[1] - run[0])
        if not (runs and len(few) > 3):
            return None
        masks = ~np.array([(1 << high) - (1 << low) for low, high in runs], codes.dtype)
        tried = self._by(decode((codes[few] & masks[:, None]).view(source.dtype)))
        for at in np.flatnonzero(_same(tried, self.got[few]).all(-1))[:4]:
            low, high = runs[at]
            bits = f"bit {low}" if high == low + 1 else f"bits {low} to {high - 1}"
            masked = np.where(
                np.isnan(self.x), self.x, decode((codes & masks[at]).view(source.dtype))
            )
            model = self._fitted(
                "ignored-bits", f"rounding ignores {bits} of the input", self._by(masked)
            )
            if model.explains.any():
                return model
        return None

    def worst_kind(self, model: _Model) -> int:
        """The worst kind of wrong result that a model explains, as an index from `classify`."""
        # Any fault of rounding also moves the point of overflow, which says nothing of its harm.
        among = model.explains & self.wrong
        inside = among & ~self.too_large
        return int(self._kinds[inside if inside.any() else among].min())

    @cached_property
    def _kinds(self) -> Array:
        kinds, wrong = np.full(len(self.x), len(KINDS)), self.wrong
        kinds[wrong] = classify(self.expected[wrong], self.got[wrong], self.right.narrow.dtype)
        return kinds

    def _fitted(self, cause: str, text: str, predicted: Array) -> _Model:
        """A model counts only if the stack is wrong at every input where the model is.

        Inputs past the largest finite value are left out, since the overflow policy decides those.
        """
        deviates, fits = ~_same(predicted, self.expected), _same(predicted, self.got)
        decisive = deviates & ~self.too_large & ~np.isnan(self.x)
        if not decisive.any() or not fits[decisive].all():
            return _Model(cause, text, np.zeros_like(fits))
        fits &= deviates | (np.signbit(predicted) == np.signbit(self.got))
        return _Model(cause, text, fits | (self.too_large & self._overflowed))

    @cached_property
    def _overflowed(self) -> Array:
        """Results that some overflow policy gives."""
        largest = np.copysign(self.right.narrow.max_value, self.x)
        up, down = self._by(np.array([np.inf, -np.inf]), overflow="non-saturating")
        return np.asarray(
            (self.got == largest) | _same(self.got, np.where(np.signbit(self.x), down, up))
        )

    def _by(self, values: Array, **changes: Any) -> Array:
        return decode(replace(self.right, **changes).apply(values))

    def _wanted(self, words: str) -> bool:
        return not self._only or any(words in text for text in self._only)

    def _overflow(self) -> Iterator[_Model]:
        if not self._wanted("overflow"):
            return
        by_policy = {policy: self._by(self.x, overflow=policy) for policy in get_args(Overflow)}
        differs = ~_same(by_policy["saturating"], by_policy["non-saturating"])
        for policy, predicted in by_policy.items():
            if _same(predicted, self.got)[differs].all():
                yield _Model(
                    "wrong-overflow", f"overflow is {policy}, which is not allowed here", differs
                )
        text = "mixed overflow: some values past the largest saturate and others do not"
        yield _Model("mixed-overflow", text, differs & self._overflowed)
        early = self.too_large & ~differs
        if not np.isfinite(self.got[early]).any():
            yield _Model("early-overflow", "overflow is tested before rounding, not after", early)

    def _rounding(self) -> Iterator[_Model]:
        source, narrow = self.right.source, self.right.narrow
        for rounding, (cause, text) in _ROUNDINGS.items():
            if self._wanted(text):
                yield self._fitted(cause, text, self._by(self.x, rounding=rounding))
        if not narrow.signed:
            text = "values just above 2^-127 round up, as if float32 had no subnormals"
            lowest = (self.x > narrow.min_normal) & (self.x < 2 * narrow.min_normal)
            predicted = np.where(lowest, 2 * narrow.min_normal, self.expected)
            yield self._fitted("subnormal-scale", text, predicted)
        for middle in map(format_of, ARITHMETIC):
            if middle not in (source, narrow):
                steps: dict[Rounding, str] = {"nearest-even": "rounded", "toward-zero": "cut"}
                for rounding, verb in steps.items():
                    text = f"double rounding: values are {verb} to {middle.short} first"
                    if self._wanted(text):
                        halfway = decode(encode(self.x, middle.dtype, rounding))
                        yield self._fitted("double-rounding", text, self._by(halfway))
        if narrow is not self.right.target:
            text = "the narrowing is dropped: values come back unchanged"
            unchanged = _same(self.x, self.got)
            yield _Model("dropped-narrowing", text, unchanged & unchanged.all())

    def _underflow(self) -> Iterator[_Model]:
        if not (self._wanted("lost carry") or self._wanted("flushed")):
            return
        size, rounded = np.abs(self.x), np.abs(self.expected)
        smallest = self.right.narrow.min_normal
        to_smallest = (size < smallest) & (rounded == smallest)
        text = "lost carry: values that round up to the smallest normal become zero"
        yield self._fitted("lost-carry", text, np.where(to_smallest, 0, self.expected))
        text = "lost carry: values that round up to a power of two keep their old exponent"
        floor = np.ldexp(0.5, np.frexp(size)[1])
        carried = (size >= smallest) & (size >= 2 * floor - ulp(size, self.right.narrow.dtype) / 2)
        wrapped = np.where(carried & np.isfinite(size), np.copysign(floor, self.x), self.expected)
        for predicted in (np.where(to_smallest, 0, wrapped), wrapped):
            yield self._fitted("lost-carry", text, predicted)
        # x86 flushes what is still below the smallest normal when rounded to a normal's precision.
        tiny = size < smallest - self.right.narrow.min_subnormal / 4
        for which, flushed in {
            "subnormal results": rounded < smallest,
            "values below the smallest normal": size < smallest,
            "results that are tiny after rounding": tiny,
            "subnormal inputs": size < self.right.source.min_normal,
        }.items():
            text = f"flushed subnormals: {which} become zero"
            yield self._fitted("flushed-subnormals", text, np.where(flushed, 0, self.expected))

    def _misread(self) -> Iterator[_Model]:
        right = self.right
        for fmt in (right.source, right.target):
            if fmt.short not in _SIBLINGS:
                continue
            sibling = format_of(_SIBLINGS[fmt.short])
            own, other = ("FNUZ", "OCP") if fmt.specials == "fnuz" else ("OCP", "FNUZ")
            cause = f"{own}-as-{other}".lower()
            text = f"{own} read as {other}: the {fmt.short} bytes are those of {sibling.short}"
            if not self._wanted(text):
                continue
            if fmt is right.source:
                predictions = [self._by(decode(self.inputs.view(sibling.dtype)))]
            else:
                coded = [
                    encode(self.x, sibling.dtype, right.rounding, one) for one in get_args(Overflow)
                ]
                predictions = [decode(codes.view(fmt.dtype)) for codes in coded]
            for predicted in predictions:
                model = self._fitted(cause, text, predicted)
                if model.explains.any():  # the sibling's NaNs have either sign
                    yield replace(
                        model, explains=model.explains | self.too_large | np.isnan(self.x)
                    )

    def _specials(self) -> Iterator[_Model]:
        """These describe the wrong results themselves, so they need not hold everywhere."""
        yield _Model(
            "lost-nan", "lost NaN: a NaN input gives a result that is not NaN", np.isnan(self.x)
        )
        zero = self.expected == 0
        yield _Model("zero-sign", "a zero has the wrong sign", zero & (self.got == 0))
        if self.right.narrow.specials == "fnuz":
            text = "negative values that round to zero keep their sign bit, which in FNUZ is NaN"
            yield _Model("fnuz-negative-zero", text, zero & np.signbit(self.x) & np.isnan(self.got))
        far_below = (np.abs(self.x) < self.right.narrow.min_subnormal / 4) & zero & (self.x != 0)
        text = "values far below the format's range do not become zero"
        yield _Model("missed-underflow", text, far_below & np.isfinite(self.got) & (self.got != 0))
        for cause in ("false-nan", "false-infinity", "wrong-sign"):
            of_kind = (self._kinds == list(KINDS).index(cause)) & ~self.too_large
            yield _Model(cause, f"some results {KINDS[cause].text}", of_kind)


def _same(a: Array, b: Array) -> Array:
    return np.asarray((a == b) | (np.isnan(a) & np.isnan(b)))
