"""The default rules of the attention ops."""

from dataclasses import dataclass

import numpy as np

from conform import Profile, Rule, Trial, Verdict
from conform.bounds import Bounds
from conform.diagnosis.sample import Sample
from conform.diagnosis.tally import MAX_KEPT, count_blocks, make_tallies
from conform.formats import format_of
from conform.judge import BoundsRule, find_cause
from conform.oracle import decode
from conform_probes.ops.attention.bounds import Attention
from conform_probes.ops.attention.causes import attention_causes
from conform_probes.ops.attention.serving_inputs import NamedInputs


@dataclass(frozen=True)
class AttentionRule(Rule):
    """The bound for float32 scores and sums, with weights that may be rounded to the input type."""

    name = "attention"
    ops = ("attention",)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (output,) = trial.outputs
        if not output.size:
            return Verdict(checked=0)
        heads = Attention.of(trial, profile)
        tallies = make_tallies(output, range(4), ("batch", "head", "query", "column"), profile)
        tally = count_blocks(heads.blocks(), tallies, heads.flush)
        verdict = tally.verdict()
        if verdict.mismatches:
            sample = Sample(heads, tally)
            verdict.name_cause(*sample.choose(attention_causes(sample, trial, profile)))
            if heads.depth:
                graph = trial.program.reference_graph
                find_cause(verdict, graph, trial.inputs, trial.outputs, profile)
        elif heads.has_only_masked_specials():
            verdict.traits["attention/hides-masked-nan"] = not np.isnan(decode(output)).any()
        return verdict

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        if not 0 < trial.program.outputs[0].size <= MAX_KEPT:
            return ()
        (output,), heads = trial.program.outputs, Attention.of(trial, profile)
        bounds = Bounds.join(list(heads.blocks())).map(lambda x: x.reshape(output.shape))
        return (bounds.or_flushed(format_of(output.dtype)) if heads.flush else bounds,)


@dataclass(frozen=True)
class MaskRule(BoundsRule):
    """It names a failure that only the queries with no key have. Their values fit no model."""

    name = "bounds-and-mask"
    ops = ("general_attention", "paged_attention")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        verdict = super().judge(trial, profile)
        if verdict.mismatches and verdict.wrong[0].any():
            has_keys = NamedInputs(trial.program, list(trial.inputs)).seen().any(-1)
            if not any(wrong.swapaxes(1, 2)[has_keys].any() for wrong in verdict.wrong):
                verdict.name_cause("empty-row", "a query with no key does not give zeros")
        return verdict
