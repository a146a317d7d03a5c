"""Judges MX blocks: each scale against the legal rules, then the elements under that scale."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from conform import Array, Example, Profile, Program, Rule, Trial, Verdict
from conform._data.blocks import MX
from conform._formulas.quantized import doubling_points
from conform.formats import Format, codes_of, format_of
from conform.oracle import decode, encode
from conform_probes.ops.math.grading import is_subnormal
from conform_probes.ops.mx.as_cast import judge_as_cast

_E8M0 = format_of("e8m0")
# The rules that editions 1 and 2 have names for.
_FIRST_RULES = ("floor", "ceil", "no-clamping")
# A float32 logarithm of up to 128 cannot tell apart two significands that are this close.
_LOG2_SLACK = 2.0**-16


@dataclass(frozen=True)
class QuantizeRule(Rule):
    name = "mx-quantize"
    ops = ("mx_quantize",)

    def trait_choices(self, program: Program) -> Mapping[str, Sequence[str]]:
        return {_trait(program): [*doubling_points(format_of(program.outputs[0].dtype)), "other"]}

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (x,), (elements, scales) = trial.inputs, trial.outputs
        source, element = format_of(x.dtype), format_of(elements.dtype)
        blocks, got = (decode(a).reshape(*scales.shape, MX.columns) for a in (x, elements))
        scale, amax = decode(scales), np.abs(blocks).max(-1)
        flushed = is_subnormal(blocks, source) & (got == 0) & profile.flush_to_zero
        # Zeros are right under any scale. No rule covers a block with a NaN or an infinity.
        ruled = np.isfinite(amax) & ~(flushed | (blocks == 0)).all(-1)
        floor, ceiling = (_scale_by(rule, amax, element) for rule in ("floor", "ceil"))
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
        plain = ruled & (floor > _E8M0.min_normal)
        # Only a case that is right in all else is held to one rule.
        mixed = profile.one_mx_scale_rule and not verdict.mismatches
        if mixed:
            bad_scales = _doubled_too_early(amax, scale > floor, plain & (floor < ceiling))
            verdict.mismatches = int(bad_scales.sum())
        if not verdict.mismatches:
            fitting = _fitting_rules(amax[plain], scale[plain], element, profile)
            verdict.traits |= profile.choose_trait(_trait(trial.program), fitting)
            return verdict
        right_scale = np.where(bad_scales, floor, scale)
        right = encode(blocks / right_scale[..., None], element.dtype, overflow="saturating")
        verdict.wrong = (bad_elements.reshape(x.shape), bad_scales)
        verdict.expected = (right.reshape(x.shape), encode(right_scale, _E8M0.dtype))
        if bad_scales.any():
            verdict.cause = "wrong-scale"
            verdict.diagnosis = _describe_scales(bad_scales, scale, floor)
            if mixed:
                verdict.cause = "mixed-scale-rules"
                verdict.diagnosis += " Other blocks, with a larger significand, have MX 1.0's."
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


def _scale_by(rule: str, amax: Array, element: Format) -> Array:
    """MX 1.0's scale, doubled where the rule says so."""
    fraction, exponent = np.frexp(amax)
    exponent = exponent - 1 - element.emax + (2 * fraction >= doubling_points(element)[rule])
    return np.asarray(np.ldexp(1.0, exponent.clip(_E8M0.emin, _E8M0.emax)))


def _fitting_rules(amax: Array, scale: Array, element: Format, profile: Profile) -> list[str]:
    """The rules that give these scales; or else those that do but for a logarithm's error."""
    rules = doubling_points(element) if profile.one_mx_scale_rule else _FIRST_RULES
    for slack in (0, _LOG2_SLACK * profile.one_mx_scale_rule):
        ends = amax * (1 - slack), amax * (1 + slack)
        if fitting := [
            rule
            for rule in rules
            if np.any([scale == _scale_by(rule, x, element) for x in ends], 0).all()
        ]:
            return fitting
    return ["other"]


def _doubled_too_early(amax: Array, doubled: Array, free: Array) -> Array:
    """Any one rule doubles the scale from some significand on. `free` blocks show which."""
    significands = 2 * np.frexp(amax)[0]
    last_kept = significands.max(initial=1, where=free & ~doubled)
    return np.asarray(free & doubled & (significands < last_kept - 2 * _LOG2_SLACK))


def _trait(program: Program) -> str:
    source, element = (format_of(side[0].dtype) for side in (program.inputs, program.outputs))
    return f"mx-scale/{source.short}-to-{element.short}"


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
