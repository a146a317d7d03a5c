"""Judges the calls of a kernel on one input set. A large graph is judged block by block."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from conform._bounds.allowances import ALLOWANCES
from conform._bounds.blocks import Block, as_index, blocks
from conform._bounds.cuts import keep_outputs
from conform._bounds.fit import Fit, Problem
from conform._data.tensor import TensorType
from conform.bounds import Bounds
from conform.case import Trial
from conform.check._call import Call, Run
from conform.check._coverage import Judged, find_judged
from conform.check._inputs import EXAMPLES
from conform.check._reference import Reference
from conform.check._tightness import Tightness, tightness_of
from conform.formats import Array, codes_of
from conform.graph import Graph
from conform.judge import judge_fit
from conform.verdict import Verdict

# Rounding is sampled where bounds are wider than this share of the result each way.
_RESOLUTION = 1 / 64
# If a graph's nodes have more elements than this, hard inputs are judged on a few small blocks.
MAX_WHOLE_ELEMENTS = 1 << 24
_BLOCK_ELEMENTS, _SAMPLE_ELEMENTS, _RANDOM_SAMPLES = 1 << 20, 1 << 16, 2


@dataclass(frozen=True)
class KernelTrial:
    """The calls on one input set. `outputs` are those of the first wrong call, if there is one."""

    name: str
    inputs: Mapping[int, Array]
    outputs: Sequence[Array]
    verdict: Verdict
    bounds: Sequence[Bounds] = ()  # of a failure
    problem: Problem | None = None  # of a failure, a part of the graph that has wrong results
    wrong_calls: int = 0
    same_bits: bool = True
    tightness: Tightness = Tightness(0, np.inf)  # noqa: RUF009 (it is a tuple)
    judged: Sequence[Judged] = ()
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
    """Attributes:
    spread: Like `map`. It may work on several blocks at once.
    """

    call: Call
    reference: Reference
    assumed: tuple[str, ...] = ()
    spread: Callable[[Callable[[Block], _Part], Sequence[Block]], Iterable[_Part]] = map

    def judge(self, name: str, inputs: Mapping[int, Array], runs: Sequence[Run]) -> KernelTrial:
        """Calls that gave the same bits are judged once."""
        same = [self.has_right_types(x) and same_bits(x.outputs, runs[0].outputs) for x in runs]
        trials: list[KernelTrial] = []
        for run, is_same in zip(runs, same, strict=True):
            if fault := self._find_fault(run):
                trials.append(KernelTrial(name, inputs, run.outputs, Verdict(1, 1, *fault)))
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
            declaration = [*map(self.call.subject.label, self.call.writes), *names]
            return "input-overwritten", (
                f"it overwrites {' and '.join(map(repr, names))}, which the reference leaves "
                f"alone. If that is meant, declare it with writes={declaration}"
            )
        return None

    def _judge_run(self, name: str, inputs: Mapping[int, Array], run: Run) -> KernelTrial:
        if self.reference.graph is None:
            return self._judge_by_rule(name, inputs, run.outputs)
        whole, fault = self.problem(name, inputs, run)
        run = run._replace(outputs=whole.outputs)
        if fault:
            return KernelTrial(name, inputs, run.outputs, Verdict(1, 1, "dropout-rate", fault))
        pieces = _choose_sample(whole.graph, name)
        parts = [_judge_block(whole, self.assumed, pieces[0])]
        judge = partial(_judge_block, whole, parts[0].verdict.allowances)
        parts += self.spread(judge, pieces[1:])
        tightness, allowances = parts[0].tightness, unite(x.verdict.allowances for x in parts)
        estimated = any(part.verdict.estimated for part in parts)
        looked_at = sum(x.informative.size for part in parts for x in part.judged)
        if name == EXAMPLES and is_large(whole.graph) and not any(x.failure for x in parts):
            judge = partial(_judge_block, replace(whole, resolution=1.0), allowances)
            parts, looked_at = [], 0
            for part in self.spread(judge, blocks(whole.graph, _BLOCK_ELEMENTS)):
                parts.append(part)
                looked_at += sum(x.informative.size for x in part.judged)
                if part.failure:
                    break
        looked_at *= looked_at < sum(x.size for x in run.outputs)
        trial = KernelTrial(name, inputs, run.outputs, parts[0].verdict, looked_at=looked_at)
        if failures := [(part.block, *part.failure) for part in parts if part.failure]:
            fit = _join(whole, failures)
            verdict = judge_fit(fit, run.outputs)
            verdict.checked = sum(part.verdict.checked for part in parts)
            problem = failures[0][1].around(failures[0][2])
            return replace(trial, verdict=verdict, bounds=fit.bounds, problem=problem)
        verdict = Verdict(
            sum(part.verdict.checked for part in parts),
            allowances=unite([allowances, *(part.verdict.allowances for part in parts)]),
            estimated=estimated or any(part.verdict.estimated for part in parts),
        )
        judged = [x for part in parts for x in part.judged]
        return replace(trial, verdict=verdict, tightness=tightness, judged=judged)

    def _judge_by_rule(
        self, name: str, inputs: Mapping[int, Array], outputs: Sequence[Array]
    ) -> KernelTrial:
        rule, program, profile = self.reference.rule, self.reference.program, self.reference.profile
        assert rule and program
        trial = Trial(program, self.reference.arrays(inputs), tuple(outputs))
        verdict, bounds = rule.judge(trial, profile), rule.bounds(trial, profile)
        if bounds:
            judged = find_judged([(at, ...) for at in range(len(outputs))], bounds, outputs)
        else:
            zeros = replace(trial, outputs=tuple(map(np.zeros_like, outputs)))
            tells = np.array(rule.judge(zeros, profile).mismatches > 0)
            judged = [Judged(at, ..., tells, tells) for at in range(len(outputs))]
        tightness = tightness_of(bounds, outputs) if bounds else Tightness(1, 0)
        return KernelTrial(
            name, inputs, outputs, verdict, bounds, tightness=tightness, judged=judged
        )


def is_large(graph: Graph) -> bool:
    large = sum(node.type.size for node in graph.nodes) > MAX_WHOLE_ELEMENTS
    return large and len(blocks(graph, _SAMPLE_ELEMENTS)) > 4 * (2 + _RANDOM_SAMPLES)


def _choose_sample(graph: Graph, name: str) -> list[Block]:
    """Of a large graph, the blocks at both ends of each output, and some that the name chooses."""
    if not is_large(graph):
        return [Block.whole(graph)]
    pieces, rng = blocks(graph, _SAMPLE_ELEMENTS), np.random.default_rng(list(name.encode()))
    chosen = {
        pieces.find(output, [end * (size - 1) for size in tensor.shape])
        for output, tensor in enumerate(graph.output_types)
        for end in (0, 1)
        if tensor.size
    }
    chosen.update(rng.integers(len(pieces), size=_RANDOM_SAMPLES).tolist())
    return [pieces[index] for index in sorted(chosen)]


def _places(block: Block) -> list[tuple[int, Any]]:
    return list(zip(block.covered, map(as_index, block.output_windows), strict=True))


def _judge_block(whole: Problem, assumed: tuple[str, ...], block: Block) -> _Part:
    problem = whole.part(block)
    fit = problem.fit(assumed)
    judged = find_judged(_places(block), fit.bounds, problem.outputs)
    verdict = Verdict(fit.checked, allowances=fit.allowances, estimated=fit.estimated)
    failure = (problem, fit) if fit.mismatches else None
    return _Part(block, verdict, judged, tightness_of(fit.bounds, problem.outputs), failure)


def _join(whole: Problem, failures: Sequence[tuple[Block, Problem, Fit]]) -> Fit:
    """Return one fit for all the outputs. It admits anything outside these blocks."""
    first = failures[0][2]
    if failures[0][0].graph is whole.graph:
        return first
    shapes = [x.shape for x in whole.outputs]
    bounds = [
        Bounds(np.zeros(x), np.zeros(x), np.zeros(x), undefined=np.ones(x, bool)) for x in shapes
    ]
    wrong = tuple(np.zeros(x, bool) for x in shapes)
    for block, _, fit in failures:
        for (at, index), part, mask in zip(_places(block), fit.bounds, fit.wrong, strict=True):
            bounds[at], wrong[at][index] = bounds[at].put(index, part), mask
    return replace(first, bounds=tuple(bounds), wrong=wrong)


def unite(groups: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """Return the allowances of all the groups, in the order of their table."""
    names = {name for group in groups for name in group}
    return tuple(name for name in ALLOWANCES if name in names)


def _type_of(array: Any) -> str:
    return str(TensorType.like(array)) if array.dtype.kind not in "cOUSM" else str(array.dtype)


def same_bits(these: Sequence[Array], those: Sequence[Array]) -> bool:
    if list(map(_type_of, these)) != list(map(_type_of, those)):
        return False
    pairs = zip(these, those, strict=True)
    return these is those or all(np.array_equal(codes_of(a), codes_of(b)) for a, b in pairs)
