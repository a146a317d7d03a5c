"""The default rules of products, convolution and attention."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from conform import Profile, Program, Rule, Trial, Verdict
from conform._formulas.products import IMAGE_AXES
from conform.bounds import Bounds
from conform.diagnosis.sample import Sample
from conform.diagnosis.tally import MAX_KEPT, count_blocks, make_tallies
from conform.formats import format_of
from conform.judge import BoundsRule, find_cause
from conform.oracle import decode
from conform_probes.contractions.attention import Attention
from conform_probes.contractions.attention_causes import attention_causes


@dataclass(frozen=True)
class SumRule(BoundsRule):
    """The bounds of the op's reference. Its outputs are judged in blocks, in little memory."""

    name = "sum-of-products"
    ops: ClassVar[tuple[str, ...]] = ("matmul", "scaled_matmul", "mx_matmul", "conv2d")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        return super().judge(trial, profile) if trial.outputs[0].size else Verdict(checked=0)

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return super().bounds(trial, profile) if _is_kept(trial.program) else ()

    def working_bytes(self, program: Program) -> int:
        elements = sum(tensor.size for tensor in program.inputs)
        if program.op == "conv2d":  # its patches are gathered whole
            w, (y,) = program.inputs[1], program.outputs
            filters = max(y.shape[IMAGE_AXES[program.attrs["layout"]][1]], 1)
            elements += y.size * w.size * program.attrs["groups"] // filters**2
        return 40 * elements + _output_bytes(program)


@dataclass(frozen=True)
class PooledSumRule(SumRule):
    """The same rule, for inputs that come from pools and so are never decoded whole."""

    name = "pooled-sum-of-products"
    ops = ()

    def working_bytes(self, program: Program) -> int:
        return 2 * sum(tensor.nbytes for tensor in program.inputs) + _output_bytes(program)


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
        if not _is_kept(trial.program):
            return ()
        (output,), heads = trial.program.outputs, Attention.of(trial, profile)
        bounds = Bounds.joined(list(heads.blocks())).map(lambda x: x.reshape(output.shape))
        return (bounds.or_flushed(format_of(output.dtype)) if heads.flush else bounds,)


def _is_kept(program: Program) -> bool:
    return 0 < program.outputs[0].size <= MAX_KEPT


def _output_bytes(program: Program) -> int:
    """An output is judged in blocks. A failure keeps two masks and two copies of a small one."""
    (output,) = program.outputs
    return 2 * (output.size + output.nbytes) * _is_kept(program) + 40 * min(output.size, 1 << 22)
