"""Judges a quantiser by whichever usual rule its scales follow, and reports that rule."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from conform import Array, Profile, Program, Trial, Verdict
from conform._data.blocks import BLOCK_FORMATS
from conform._formulas.quantized import ScaleRule, quantize_by_rule
from conform.bounds import Bounds
from conform.formats import is_float, short_name
from conform.graph import Graph
from conform.judge import BoundsRule, bounds_of, judge_graph
from conform.oracle import decode

# A failure is described by another rule than the reference's if that explains all but this share.
_UNEXPLAINED_SHARE = 1 / 4


def list_choices(program: Program) -> dict[str, tuple[str, ...]]:
    """Return the legal values of each free field of `ScaleRule`, the reference's first."""
    fmt, out = BLOCK_FORMATS[program.attrs["block_format"]], program.outputs[0].dtype
    if fmt.unsigned_bits:
        return {}
    if fmt.scales == ("e8m0",):
        up = program.attrs["round_up"]
        return {"exponent": ("no-clamping", "nearest", "ceil") if up else ("floor", "even")}
    if fmt.tensor_scale:
        return {"least": ("normal", "none")}
    least = {"least": ("eps", *["1-in-512"] * is_float(out), "none", "one-for-zeros")}
    return least | ({"largest": ("240", "224")} if short_name(out) == "e4m3fnuz" else {})


@dataclass(frozen=True)
class BlockQuantizeRule(BoundsRule):
    name = "block-quantize"
    ops = ("block_quantize",)

    def trait_choices(self, program: Program) -> Mapping[str, Sequence[str]]:
        return {_trait(program, field): values for field, values in list_choices(program).items()}

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        rules, _ = self._recognise(trial, profile)
        return bounds_of(_graph(trial.program, rules[0]), trial.inputs, profile)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        rules, verdict = self._recognise(trial, profile)
        if not verdict.mismatches:
            for field in list_choices(trial.program):
                fitting = list(dict.fromkeys(getattr(rule, field) for rule in rules))
                verdict.traits |= profile.choose_trait(_trait(trial.program, field), fitting)
        return verdict

    def _recognise(self, trial: Trial, profile: Profile) -> tuple[list[ScaleRule], Verdict]:
        """The rules that fit best, and the verdict by them. These inputs show no difference."""
        groups, got = _group_rules(trial), decode(trial.outputs[1])
        apart = [~np.isclose(got, scales, 2.0**-12, 0) for scales, _ in groups]
        nearest = min(range(len(groups)), key=lambda at: np.count_nonzero(apart[at]))
        verdicts: dict[int, Verdict] = {}
        for at in dict.fromkeys([nearest, *range(len(groups))]):
            rules = groups[at][1]
            graph = _graph(trial.program, rules[0])
            verdicts[at] = judge_graph(graph, trial.inputs, trial.outputs, profile)
            if not verdicts[at].mismatches:
                return rules, verdicts[at]
        best = min(verdicts, key=lambda at: verdicts[at].mismatches)
        if verdicts[best].mismatches > _UNEXPLAINED_SHARE * verdicts[0].mismatches:
            best = 0
        verdict = verdicts[best] if best else super().judge(trial, profile)
        wrong_scales = [one.wrong[1] for one in verdicts.values()]
        if all(x.any() for x in wrong_scales) and not np.all(wrong_scales, 0).any():
            verdict.name_cause("mixed-scale-rules", "each scale fits a rule, but no rule fits all")
        elif best:
            rule = groups[best][1][0]
            words = ", ".join(f"{x}={getattr(rule, x)}" for x in list_choices(trial.program))
            verdict.diagnosis += f", by the scale rule that fits best ({words})"
        return groups[best][1], verdict


def _trait(program: Program, field: str) -> str:
    parts = [program.attrs["block_format"], short_name(program.outputs[0].dtype)]
    parts += ["up"] * (field == "exponent" and program.attrs["round_up"])
    return f"block-scale/{'-'.join(parts)}/{field}"


def _graph(program: Program, rule: ScaleRule) -> Graph:
    if rule == _list_rules(program)[0]:
        return program.reference_graph
    return program.traced(partial(quantize_by_rule, rule=rule))


def _list_rules(program: Program) -> list[ScaleRule]:
    choices = list_choices(program)
    return [
        ScaleRule(**dict(zip(choices, values, strict=True)))
        for values in itertools.product(*choices.values())
    ]


def _group_rules(trial: Trial) -> list[tuple[Array, list[ScaleRule]]]:
    """Each distinct set of scales that a rule gives. The reference's is first."""
    program, groups = trial.program, dict[bytes, tuple[Array, list[ScaleRule]]]()
    for rule in _list_rules(program):
        out = program.outputs[0].dtype
        scales = quantize_by_rule(trial.inputs[0], **program.attrs, out=out, rule=rule)[1]
        groups.setdefault(scales.tobytes(), (decode(scales), []))[1].append(rule)
    return list(groups.values())
