"""Judges the calls of a kernel on one input set. A large graph is judged block by block."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from conform._bounds.allowances import ALLOWANCES
from conform._bounds.blocks import Block, Window, blocks
from conform._bounds.cuts import keep_outputs
from conform._bounds.fit import Fit, Problem
from conform._data.tensor import TensorType
from conform._screen import BlockJudge, locate_in_whole
from conform.bounds import Bounds
from conform.case import Trial
from conform.check._arrays import is_torch, to_kind_of, to_numpy
from conform.check._call import Call, Run
from conform.check._coverage import Judged, find_judged
from conform.check._inputs import EXAMPLES
from conform.check._options import Position
from conform.check._reference import Reference
from conform.check._tightness import Tightness, tightness_of
from conform.determinism import same_bits
from conform.diagnosis import KINDS
from conform.diagnosis.products import find_product_cause, judge_final_product
from conform.formats import Array
from conform.graph import Graph
from conform.judge import find_fit, judge_fit
from conform.verdict import Verdict

# Rounding is sampled where bounds are wider than this share of the result each way.
_RESOLUTION = 1 / 64
# If a graph's nodes have more elements than this, hard inputs are judged on a few small blocks.
MAX_WHOLE_ELEMENTS = 1 << 24
_SAMPLE_ELEMENTS, _RANDOM_SAMPLES = 1 << 16, 2


@dataclass(frozen=True)
class KernelTrial:
    """The calls on one input set. `outputs` are those of the first wrong call, if there is one."""

    name: str
    inputs: Mapping[int, Array]
    outputs: Sequence[Array]
    verdict: Verdict
    bounds: Sequence[Bounds] = ()  # of a failure
    places: Sequence[tuple[str, Window]] = ()  # of a failure, where `outputs` lie in the whole
    problem: Problem | None = None  # of a failure, a part of the graph that has wrong results
    wrong_calls: int = 0
    same_bits: bool = True
    tightness: Tightness = Tightness(0, np.inf)  # noqa: RUF009 (it is a tuple)
    judged: Sequence[Judged] = ()
    writes: Sequence[Position] = ()  # the option that allows what the kernel overwrote
    looked_at: int = 0  # how many results were judged; 0 for all


class _Part(NamedTuple):
    """What was found in one block. Only a failure keeps its bounds."""

    block: Block
    verdict: Verdict
    judged: Sequence[Judged]
    tightness: Tightness
    failure: tuple[Problem, Fit] | None


@dataclass(frozen=True)
class Judge:
    """Judges with the `assumed` allowances, and more if need be."""

    call: Call
    reference: Reference
    assumed: tuple[str, ...] = ()
    threads: int = 1

    def judge(self, name: str, inputs: Mapping[int, Array], runs: Sequence[Run]) -> KernelTrial:
        """Calls that gave the same bits are judged once."""
        same = [self.has_right_types(x) and same_bits(x.outputs, runs[0].outputs) for x in runs]
        trials: list[KernelTrial] = []
        for run, is_same in zip(runs, same, strict=True):
            if fault := self._find_fault(run):
                writes = list(
                    map(self.call.subject.label, dict.fromkeys([*self.call.writes, *run.changed]))
                )
                trials.append(
                    KernelTrial(name, inputs, run.outputs, Verdict(1, 1, *fault), writes=writes)
                )
            else:
                trials.append(
                    trials[0] if trials and is_same else self._judge_run(name, inputs, run)
                )
        wrong = [trial for trial in trials if trial.verdict.mismatches]
        shown = (wrong or trials)[0]
        shown.verdict.allowances = unite(x.verdict.allowances for x in wrong[:1] or trials)
        return replace(shown, wrong_calls=len(wrong), same_bits=all(same))

    def problem(self, name: str, inputs: Mapping[int, Array], run: Run) -> tuple[Problem, str]:
        """Return the whole graph's problem, and what is wrong with the kernel's dropout."""
        graph, profile = self.reference.graph, self.reference.profile
        assert graph
        outputs = run.outputs
        if name == "special" and (count := self.call.subject.gradient_count):
            # How far a NaN spreads in a backward pass depends on which zeros a kernel skips.
            outputs = outputs[:-count]
            graph = keep_outputs(graph, tuple(range(len(outputs))))
        arrays, fault = list(self.reference.arrays(inputs)), ""
        if self.reference.dropout:
            masks, fault = self.reference.dropout.recover(graph, arrays, outputs, profile)
            arrays += masks
        return Problem(graph, arrays, outputs, profile, _RESOLUTION), fault

    def has_right_types(self, run: Run) -> bool:
        return list(map(_type_of, run.outputs)) == list(map(str, self.reference.output_types))

    def _find_fault(self, run: Run) -> tuple[str, str] | None:
        if run.overrun:
            return "write-out-of-bounds", f"it writes outside {run.overrun}"
        if not self.has_right_types(run):
            came = ", ".join(map(_type_of, run.outputs)) or "no array"
            wanted = ", ".join(map(str, self.reference.output_types))
            return "wrong-type", f"it gave {came}, and the reference gives {wanted}"
        allowed = {*self.call.writes, *self.call.scratch}
        if names := [self.call.subject.label(at) for at in run.changed if at not in allowed]:
            text = (
                f"it overwrites {' and '.join(map(repr, names))}, which the reference leaves alone"
            )
            return "input-overwritten", text
        return None

    def _judge_run(self, name: str, inputs: Mapping[int, Array], run: Run) -> KernelTrial:
        if self.reference.graph is None:
            return self._judge_by_rule(name, inputs, run.outputs)
        whole, fault = self.problem(name, inputs, run)
        run = run._replace(outputs=whole.outputs)
        if fault:
            return KernelTrial(name, inputs, run.outputs, Verdict(1, 1, "dropout-rate", fault))
        ends, others = _choose_sample(whole.graph, name)
        parts: list[_Part] = []
        for block in (*ends, *others):
            parts.append(
                _judge_block(whole, parts[-1].verdict.allowances if parts else self.assumed, block)
            )
            if parts[-1].failure:
                break
        looked_at = sum(x.informative.size for part in parts for x in part.judged) * bool(others)
        verdict = Verdict(
            sum(part.verdict.checked for part in parts),
            allowances=unite(part.verdict.allowances for part in parts),
            estimated=any(part.verdict.estimated for part in parts),
        )
        trial = KernelTrial(name, inputs, run.outputs, verdict, looked_at=looked_at)
        if parts[-1].failure:
            return _describe_failure(trial, whole, parts[-1].block, *parts[-1].failure)
        if name == EXAMPLES and others:
            verdict = self._judge_in_full(whole, verdict)
            trial = replace(
                trial, verdict=verdict, looked_at=verdict.checked * bool(verdict.mismatches)
            )
        judged = [x for part in parts[: len(ends)] for x in part.judged]
        return replace(trial, tightness=parts[0].tightness, judged=judged)

    def _judge_in_full(self, whole: Problem, of_sample: Verdict) -> Verdict:
        """Torch's tensors on a GPU are screened there."""
        judge = BlockJudge(whole.profile, threads=self.threads, allowances=of_sample.allowances)
        inputs, outputs = whole.inputs, whole.outputs
        for example in [x for x in self.call.subject.examples if is_torch(x) and x.is_cuda][:1]:
            from conform._screen.on_torch import torch_screen  # it imports torch

            free, _ = sys.modules["torch"].cuda.mem_get_info(example.device)
            judge.screen, judge.to_host = torch_screen(example.device, free // 4), to_numpy
            inputs, outputs = ([to_kind_of(example, x) for x in side] for side in (inputs, outputs))
        verdict = judge.judge(whole.graph, inputs, outputs)
        return (
            verdict
            if verdict.mismatches
            else replace(verdict, estimated=verdict.estimated or of_sample.estimated)
        )

    def _judge_by_rule(
        self, name: str, inputs: Mapping[int, Array], outputs: Sequence[Array]
    ) -> KernelTrial:
        rule, program, profile = self.reference.rule, self.reference.program, self.reference.profile
        assert rule and program
        trial = Trial(program, self.reference.arrays(inputs), tuple(outputs))
        verdict, bounds = rule.judge(trial, profile), rule.bounds(trial, profile)
        windows = [tuple(map(range, x.shape)) for x in outputs]
        places = _name_places(range(len(outputs)), windows, len(outputs))
        if bounds:
            judged = find_judged(range(len(outputs)), windows, bounds, outputs)
        else:
            zeros = replace(trial, outputs=tuple(map(np.zeros_like, outputs)))
            tells = np.array(rule.judge(zeros, profile).mismatches > 0)
            judged = [Judged(at, (), tells, tells) for at in range(len(outputs))]
        tightness = tightness_of(bounds, outputs) if bounds else Tightness(1, 0)
        return KernelTrial(
            name, inputs, outputs, verdict, bounds, places, tightness=tightness, judged=judged
        )


def is_large(graph: Graph) -> bool:
    large = sum(node.type.size for node in graph.nodes) > MAX_WHOLE_ELEMENTS
    return large and len(blocks(graph, _SAMPLE_ELEMENTS)) > 4 * (2 + _RANDOM_SAMPLES)


def _choose_sample(graph: Graph, name: str) -> tuple[list[Block], list[Block]]:
    """Of a large graph, the blocks at both ends of each output, and some that the name chooses."""
    if not is_large(graph):
        return [Block.whole(graph)], []
    pieces, rng = blocks(graph, _SAMPLE_ELEMENTS), np.random.default_rng(list(name.encode()))
    ends = {
        pieces.find(output, [end * (size - 1) for size in tensor.shape])
        for output, tensor in enumerate(graph.output_types)
        for end in (0, 1)
        if tensor.size
    }
    drawn = rng.choice(len(pieces), len(ends) + _RANDOM_SAMPLES).tolist()
    others = [index for index in dict.fromkeys(drawn) if index not in ends][:_RANDOM_SAMPLES]
    return [pieces[index] for index in sorted(ends)], [pieces[index] for index in others or [1]]


def _judge_block(whole: Problem, assumed: tuple[str, ...], block: Block) -> _Part:
    problem = whole.part(block)
    fit = find_fit(problem, assumed)
    judged = find_judged(block.covered, block.output_windows, fit.bounds, problem.outputs)
    verdict = Verdict(fit.checked, allowances=fit.allowances, estimated=fit.estimated)
    failure = (problem, fit) if fit.mismatches else None
    return _Part(block, verdict, judged, tightness_of(fit.bounds, problem.outputs), failure)


def _describe_failure(
    trial: KernelTrial, whole: Problem, block: Block, problem: Problem, fit: Fit
) -> KernelTrial:
    """The trial holds only the block that failed."""
    part, verdict = problem.around(fit), judge_fit(fit, problem.outputs)
    if not fit.estimated and (cause := _find_product_cause(part)):
        verdict.name_cause(*cause)
    size = 0
    if block.graph is not whole.graph:
        shapes, size = [x.shape for x in whole.outputs], sum(x.size for x in problem.outputs)
        places = list(zip(block.covered, block.output_windows, strict=True))
        verdict.diagnosis = locate_in_whole(verdict.diagnosis, places, shapes)
    return replace(
        trial,
        outputs=problem.outputs,
        places=_name_places(block.covered, block.output_windows, len(whole.outputs)),
        verdict=verdict,
        bounds=fit.bounds,
        problem=part,
        looked_at=size,
    )


def _name_places(
    covered: Sequence[int], windows: Sequence[Window], count: int
) -> list[tuple[str, Window]]:
    return [
        (f"output {at}" if count > 1 else "output", x)
        for at, x in zip(covered, windows, strict=True)
    ]


def _find_product_cause(part: Problem) -> tuple[str, str] | None:
    arguments = part.graph, part.inputs, part.outputs[0], part.profile
    if own := judge_final_product(*arguments):
        return (
            (own.cause, own.diagnosis.partition("; ")[0]) if own.cause not in ("", *KINDS) else None
        )
    return find_product_cause(*arguments)


def unite(groups: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """Return the allowances of all the groups, in the order of their table."""
    names = {name for group in groups for name in group}
    return tuple(name for name in ALLOWANCES if name in names)


def _type_of(array: Any) -> str:
    return str(TensorType.like(array)) if array.dtype.kind not in "cOUSM" else str(array.dtype)
