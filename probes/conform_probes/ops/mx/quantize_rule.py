"""Judges MX blocks: each scale against the legal rules, then the elements under that scale."""

from dataclasses import dataclass

import numpy as np

from conform import Array, Example, Profile, Rule, Trial, Verdict
from conform._data.blocks import MX
from conform.formats import Format, codes_of, format_of
from conform.oracle import decode, encode
from conform_probes.ops.math.grading import is_subnormal
from conform_probes.ops.mx.as_cast import judge_as_cast

_E8M0 = format_of("e8m0")


@dataclass(frozen=True)
class QuantizeRule(Rule):
    name = "mx-quantize"
    ops = ("mx_quantize",)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (x,), (elements, scales) = trial.inputs, trial.outputs
        source, element = format_of(x.dtype), format_of(elements.dtype)
        blocks, got = (decode(a).reshape(*scales.shape, MX.columns) for a in (x, elements))
        scale, amax = decode(scales), np.abs(blocks).max(-1)
        flushed = is_subnormal(blocks, source) & (got == 0) & profile.flush_to_zero
        # Zeros are right under any scale. No rule covers a block with a NaN or an infinity.
        ruled = np.isfinite(amax) & ~(flushed | (blocks == 0)).all(-1)
        floor, ceiling = (_scale_at(amax, element, threshold) for threshold in (2, 1))
        # Some rules stop at float32's smallest normal value.
        highest = np.maximum(ceiling, 2 * _E8M0.min_normal)
        bad_scales = np.where(
            ruled, ~((floor <= scale) & (scale <= highest)), np.isnan(scale) & np.isfinite(amax)
        )

        # A NaN scale makes its whole block NaN, whatever the elements hold.
        judged = ~(np.isnan(scale)[..., None] | flushed | (np.isinf(blocks) & ~np.isfinite(got)))
        bad_elements, cause, words = _judge_elements(blocks, scale, elements, judged, profile)

        verdict = Verdict(
            int(judged.sum()) + scales.size, int(bad_elements.sum() + bad_scales.sum())
        )
        if not verdict.mismatches:
            plain = ruled & (floor > _E8M0.min_normal)
            if rule := _scale_rule(amax[plain], scale[plain], element):
                verdict.traits[f"mx-scale/{source.short}-to-{element.short}"] = rule
            return verdict
        right_scale = np.where(bad_scales, floor, scale)
        right = encode(blocks / right_scale[..., None], element.dtype, overflow="saturating")
        verdict.wrong = (bad_elements.reshape(x.shape), bad_scales)
        verdict.expected = (right.reshape(x.shape), encode(right_scale, _E8M0.dtype))
        if bad_scales.any():
            verdict.cause = "wrong-scale"
            verdict.diagnosis = _describe_scales(bad_scales, scale, floor)
            peaks = encode(amax, source.dtype)
            verdict.examples = Example.first(bad_scales, [peaks], verdict.expected[1], scales)
            return verdict
        verdict.cause = cause
        verdict.diagnosis = f"The scales are legal, but not the elements: {words}."
        operands = [x, scales.repeat(MX.columns, axis=-1)]
        verdict.examples = Example.first(verdict.wrong[0], operands, verdict.expected[0], elements)
        return verdict


def _judge_elements(
    blocks: Array, scale: Array, elements: Array, judged: Array, profile: Profile
) -> tuple[Array, str, str]:
    """The wrong elements, the cause, and its description."""
    quotients, largest = blocks / scale[..., None], format_of(elements.dtype).max_value
    # The smallest scale is a float32 subnormal. It has faults of its own, which would hide others.
    smallest = (scale == _E8M0.min_normal)[..., None]
    wrong, causes = np.zeros(blocks.shape, bool), {}
    for group in (~smallest, smallest):
        among = judged & group
        codes = np.where(among, codes_of(elements).reshape(blocks.shape), 0)
        x, got = np.where(among, quotients, 0).ravel(), codes.view(elements.dtype).ravel()
        cast = judge_as_cast(x, got, profile, saturate=True)
        if not cast.mismatches:
            continue
        wrong |= cast.wrong[0].reshape(blocks.shape)
        if (np.abs(x[cast.wrong[0]]) > largest).all():
            causes["unclamped-elements"] = f"those past {largest:g} are not clamped to it"
        elif group is smallest and cast.cause in ("unknown", "position"):
            causes["smallest-scale"] = "they are wrong under the smallest scale, 2^-127"
        else:
            causes.setdefault(cast.cause, cast.diagnosis)
    return wrong, "+".join(causes), ", and ".join(causes.values())


def _scale_at(amax: Array, element: Format, threshold: float) -> Array:
    """MX 1.0's scale, doubled where the significand of the block's maximum passes `threshold`."""
    fraction, exponent = np.frexp(amax)
    exponent = exponent - 1 - element.emax + (2 * fraction > threshold)
    return np.asarray(np.ldexp(1.0, exponent.clip(_E8M0.emin, _E8M0.emax)))


def _scale_rule(amax: Array, scale: Array, element: Format) -> str:
    """The rule that the scales follow; nothing if these blocks cannot tell."""
    thresholds = {"floor": 2, "ceil": 1, "no-clamping": element.max_value / 2.0**element.emax}
    fitting = [
        name
        for name, threshold in thresholds.items()
        if np.array_equal(scale, _scale_at(amax, element, threshold))
    ]
    return "" if len(fitting) > 1 else fitting[0] if fitting else "other"


def _describe_scales(wrong: Array, scale: Array, floor: Array) -> str:
    ratios = np.unique(np.log2(scale[wrong] / floor[wrong]))
    how = (
        "NaN"
        if np.isnan(ratios).all()
        else f"2^{ratios[0]:g} times MX 1.0's"
        if len(ratios) == 1
        else "not that of their own block's largest magnitude"
    )
    return (
        f"{np.count_nonzero(wrong):,} of {wrong.size:,} scales are {how}. "
        "The examples' inputs are the blocks' largest magnitudes."
    )
