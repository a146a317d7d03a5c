"""The rule for casts: the exact bits of one legal conversion, for the whole case."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from conform import Array, Profile, Program, Rule, Trial, Verdict
from conform.diagnosis import axis_counts, vector_part
from conform.formats import codes_of, folded_codes
from conform.oracle import decode
from conform.sweep import SWEEP_SIZE, Runs
from conform.verdict import Harm, Trait, digest
from conform_probes.ops.casts.causes import UNKNOWN, name_cause
from conform_probes.ops.casts.conversion import (
    Conversion,
    breakpoints,
    is_right_table,
    legal_conversions,
)
from conform_probes.ops.casts.inputs import distinct
from conform_probes.ops.casts.noise import BlockAccount, account_for
from conform_probes.ops.casts.spans import Spans


@dataclass(frozen=True)
class CastRule(Rule):
    name = "cast"
    ops = ("cast", "roundtrip", "constant_cast")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        program, (got,) = trial.program, trial.outputs
        conversions = legal_conversions(program, profile)
        if program.op == "constant_cast":
            source = conversions[0].source
            inputs = np.array(program.attrs["codes"], source.code_dtype).view(source.dtype)
        else:
            (inputs,) = trial.inputs
        firsts, outputs = _distinct_pairs(inputs, got)
        candidates = [Spans(conversion, firsts, firsts, outputs) for conversion in conversions]
        verdict, spans = _closest(program, candidates, [[] for _ in candidates])
        if verdict.mismatches:
            values = decode(inputs)
            expected = spans.conversion.apply(values)
            wrong = spans.conversion.is_specified(values) & (
                folded_codes(got) != folded_codes(expected)
            )
            verdict.wrong, verdict.expected = (wrong,), (expected,)
            if spans.count(np.ones_like(spans.wrong)) < len(firsts):
                _add_places(verdict, spans.conversion, inputs, got, wrong)
        return verdict

    def judge_block(self, program: Program, start: int, outputs: Array, profile: Profile) -> Any:
        return account_for(legal_conversions(program, profile), start, outputs)

    def judge_sweep(
        self, program: Program, tables: Sequence[Runs], blocks: Sequence[Any], profile: Profile
    ) -> Verdict:
        conversions = legal_conversions(program, profile)
        # Most tables are right, which one comparison shows.
        if fitting := [one for one in conversions if tables and is_right_table(tables[0], one)]:
            no_spans = Spans(fitting[0], *_cut_at_breakpoints([], fitting[0]))
            traits = _traits(program, conversions, fitting)
            return Verdict(SWEEP_SIZE, 0, traits=traits, charts=no_spans.charts())
        columns = _cut_at_breakpoints(tables, conversions[0])
        candidates = [Spans(conversion, *columns) for conversion in conversions]
        accounts = [[block[index] for block in blocks] for index in range(len(conversions))]
        return _closest(program, candidates, accounts)[0]


def _closest(
    program: Program, candidates: Sequence[Spans], accounts: Sequence[Sequence[BlockAccount]]
) -> tuple[Verdict, Spans]:
    """The verdict under the legal conversion that the stack is closest to."""
    counts = [
        spans.count(spans.wrong) + sum(account.mismatches for account in own)
        for spans, own in zip(candidates, accounts, strict=True)
    ]
    best = counts.index(min(counts))
    spans, noise = candidates[best], accounts[best]
    verdict = Verdict(
        spans.count(spans.specified) + sum(one.checked for one in noise), counts[best]
    )
    if spans.wrong.any():
        verdict.cause, verdict.diagnosis = name_cause(spans)
        verdict.examples, verdict.ranges = spans.examples(), spans.ranges()
        verdict.signature, verdict.harm = spans.signature(), spans.symptoms().harm(verdict.checked)
    if not any(account.mismatches for account in noise):
        verdict.charts = spans.charts()
    if wrong_blocks := [account for account in noise if account.mismatches]:
        _add_noise(verdict, spans.conversion, wrong_blocks)
    if not verdict.mismatches:
        fitting = [
            one.conversion for one, count in zip(candidates, counts, strict=True) if not count
        ]
        verdict.traits = _traits(program, [one.conversion for one in candidates], fitting)
    return verdict, spans


def _traits(
    program: Program, legal: Sequence[Conversion], fitting: Sequence[Conversion]
) -> dict[str, Trait]:
    """Each policy that the profile leaves open and the outputs settle."""
    subject = f"{legal[0].source.short}-to-{legal[0].narrow.short}"
    if program.op != "cast":
        return {}
    if program.attrs["saturate"]:
        subject += "+saturate"
    traits: dict[str, Trait] = {}
    for policy in ("overflow", "rounding"):
        allowed, seen = ({getattr(one, policy) for one in side} for side in (legal, fitting))
        if len(allowed) > len(seen) == 1:
            traits[f"{policy}/{subject}"] = seen.pop()
    return traits


def _distinct_pairs(inputs: Array, got: Array) -> tuple[Array, Array]:
    """Each input with each result that it gave, once, in order of input code."""
    x, y = codes_of(inputs).reshape(-1), folded_codes(got).reshape(-1)
    if max(x.itemsize, y.itemsize) <= 4:
        keys = np.sort(x.astype(np.uint64) << 32 | y)
        x, y = (keys >> 32).astype(x.dtype), keys.astype(y.dtype)
    else:
        order = np.lexsort((y, x))
        x, y = x[order], y[order]
    new = np.ones(len(x), bool)
    new[1:] = (x[1:] != x[:-1]) | (y[1:] != y[:-1])
    return x[new].view(inputs.dtype), y[new].view(got.dtype)


def _cut_at_breakpoints(
    tables: Sequence[Runs], conversion: Conversion
) -> tuple[Array, Array, Array]:
    """The first input, last input and result of spans in which the right result cannot change."""
    steps, empty = breakpoints(conversion.narrow), np.empty(0, np.int64)
    firsts, lasts, outputs = [empty], [empty], [np.empty(0, conversion.target.dtype)]
    for table in tables:
        inside = steps[(steps > table.starts[0]) & (steps < table.stop)]
        starts = distinct(np.append(table.starts, inside))
        firsts.append(starts)
        lasts.append(np.append(starts[1:], table.stop) - 1)
        outputs.append(table.outputs[np.searchsorted(table.starts, starts, "right") - 1])
    first, last = (
        np.concatenate(side).astype(np.uint32).view(np.float32) for side in (firsts, lasts)
    )
    return first, last, np.concatenate(outputs)


def _add_places(
    verdict: Verdict, conversion: Conversion, inputs: Array, got: Array, wrong: Array
) -> None:
    """Equal inputs gave unequal results, so say where, and diagnose those places alone."""
    where = "equal inputs give different results in different places"
    cause, text = verdict.cause, verdict.diagnosis
    if part := vector_part(axis_counts(wrong)[-1]):
        places, where = part[0], f"only in {part[1]}"
        firsts, outputs = _distinct_pairs(inputs[..., places], got[..., places])
        cause, text = name_cause(Spans(conversion, firsts, firsts, outputs))
    verdict.cause = "position" if cause == UNKNOWN[0] else cause
    verdict.diagnosis = f"{text}; {where}"


def _add_noise(verdict: Verdict, conversion: Conversion, blocks: Sequence[BlockAccount]) -> None:
    inputs = np.array([code for block in blocks[:8] for code in block.inputs], np.uint32).view(
        np.float32
    )
    got = np.array(
        [code for block in blocks[:8] for code in block.got], conversion.target.code_dtype
    )
    sample = Spans(conversion, inputs, inputs, got.view(conversion.target.dtype))
    verdict.examples += sample.examples()
    harm = max(verdict.harm, sample.symptoms().harm(verdict.checked))
    verdict.harm = Harm(harm.severity, harm.error, verdict.mismatches / verdict.checked, harm.kinds)
    verdict.ranges.insert(0, f"scattered over {blocks[0].inputs[0]:#010x}..{blocks[-1].last:#010x}")
    verdict.cause = "position"
    verdict.diagnosis = f"{UNKNOWN[1]}: neighbouring inputs give scattered results"
    # A block of a sweep is many vectors long, and its account lists the wrong lanes of 64.
    lanes = np.isin(np.arange(1024) % 64, [lane for block in blocks for lane in block.lanes])
    if part := vector_part(lanes):
        verdict.diagnosis += f"; only in {part[1]}"
    checksums = np.array([(block.inputs[0], block.checksum) for block in blocks], np.uint32)
    verdict.signature = digest(checksums, np.frombuffer(verdict.signature.encode(), np.uint8))
