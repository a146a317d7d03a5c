"""Finds the steps of a reference behind a failure, or behind bounds that say nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypeAlias

import msgspec
import numpy as np

from conform._bounds.allowances import ALLOWANCES, BY_TRANSFORM, find_applicable
from conform._bounds.blocks import blocks
from conform._bounds.editor import Editor
from conform._bounds.evaluate import graph_bounds
from conform._bounds.fit import Fit, Problem
from conform._bounds.narrowing import NarrowStep, declarable, step_name, suspects
from conform._bounds.patterns import Patterns
from conform.bounds import Bounds, rounded
from conform.check._check import Check
from conform.check._inputs import EXAMPLES, InputSets
from conform.check._judging import MAX_WHOLE_ELEMENTS, KernelTrial, is_large, unite
from conform.formats import Array, format_of, is_float
from conform.graph import Graph
from conform.judge import is_informative
from conform.oracle import decode

_Steps: TypeAlias = tuple[NarrowStep, ...]

# Suspects are tried on a small block, and confirmed on a larger one of every other input set.
_TRIAL_ELEMENTS, _CONFIRM_ELEMENTS = 1 << 12, 1 << 16
# Each search does about the work of a pass, counted in the elements of nodes. A node counts as at
# least so many, and sampled rounding as so many evaluations.
_MIN_WORK, _NODE_WORK, _SAMPLING_WORK = 1 << 24, 1 << 12, 5
# No few roundings to 16 bits explain a larger typical error.
_MAX_ERROR = 2.0**-3
# More steps than this fit only if the results say little about which it is.
_MAX_SUSPECTS, _MAX_KEYS = 2, 3
_ORDINARY_SETS = (EXAMPLES, "normal", "integers", "few-terms", "sparse", "positive", "absorbed")
# Few terms count in the sums of these, so the bounds stay tight with a narrow accumulator.
_SHORT_SUM_SETS = ("few-terms", "balanced", "sparse", "outlier")
# A worst-case bound of a few roundings is up to this many times their typical error.
_WIDTH_PER_ERROR = 4
# Making a rounding that the kernel does make leaves at most this share of the wrong results.
_PROGRESS = 0.95


class Narrowing(NamedTuple):
    """Steps that make every result legal if they are narrower, with any one of the `choices`.

    Unless it is `seen`, their bounds merely admit the errors, as they would any small fault.
    """

    steps: _Steps
    choices: _Steps = ()
    seen: bool = True
    allowances: tuple[str, ...] = ()  # in place of steps

    @property
    def declaration(self) -> dict[str, str]:
        return {step.key: step.format.short for step in (*self.steps, *self.choices[:1])}


class _OutOfWork(Exception):
    pass


def find_narrowing(check: Check) -> Narrowing | None:
    """Return up to three steps, or allowances that the profile lacks, that explain the failure.

    They must do so on all the input sets.
    """
    failure = check.failure
    if not (failure and failure.problem) or check.options.inputs == (EXAMPLES,):
        return None
    error = check.judges.start(_typical_error, failure).result()
    if not 0 < error < _MAX_ERROR:
        return None
    search = _Search(check, failure, error)
    # A fault that takes hard inputs to show is no mere loss of precision.
    ordinary = failure.name in _ORDINARY_SETS
    for method in (search.find_allowed, search.find_seen, *[search.find_admitted] * ordinary):
        with suppress(_OutOfWork):
            if found := method():
                return found
    return None


class _Search:
    def __init__(self, check: Check, failure: KernelTrial, error: float) -> None:
        assert failure.problem and check.reference.graph
        self._check, self._failure, self._error = check, failure, error
        self._graph, profile = check.reference.graph, check.reference.profile
        # The bounds of a transformed convolution would admit any guess about its operands.
        usual = [x for x in profile.allowances if x != BY_TRANSFORM or x in check.allowances]
        applicable = find_applicable(self._graph, tuple(usual))
        exact = [
            x for x in (*failure.verdict.allowances, *check.allowances) if not ALLOWANCES[x].widens
        ]
        self._allowances = unite([exact[:1], [x for x in applicable if ALLOWANCES[x].widens]])
        self._profile = msgspec.structs.replace(profile, sampled_rounding=failure.verdict.estimated)
        self._sets = InputSets(check.call, check.reference, replace(check.options, inputs=()))
        self._samples: dict[str, Problem | None] = {}
        one_set = min(_count_work(self._graph), MAX_WHOLE_ELEMENTS)
        self._work = self._budget = max(one_set * len(self._sets.names), _MIN_WORK)
        self._large = failure.problem

    @cached_property
    def _small(self) -> Problem:
        return self._large.around(self._fit((), self._large), _TRIAL_ELEMENTS)

    def _fit(self, steps: Sequence[NarrowStep], problem: Problem, in_full: bool = False) -> Fit:
        """Unless `in_full`, rounding is sampled only if the failure needed that."""
        if self._work < 0 and steps and not in_full:
            raise _OutOfWork
        profile = problem.profile if in_full else self._profile
        problem = replace(problem, graph=_narrow(problem.graph, steps), profile=profile)
        fit = self._check.judges.start(problem.attempt, self._allowances).result()
        if not in_full:
            self._work -= _count_work(problem.graph) * (_SAMPLING_WORK if fit.estimated else 1)
        return fit

    def _problems(self, names: Iterable[str]) -> Iterator[Problem]:
        """The kernel runs on each set once, and only a block of it is kept."""
        names = list(names)
        runs = iter(
            self._check.run_sets(self._sets, [x for x in names if x not in self._samples], 1)
        )
        for name in names:
            while name not in self._samples:
                try:
                    own, inputs, (run,) = next(runs)
                    self._samples[own] = self._keep_block(
                        self._check.judge.problem(own, inputs, run)[0]
                    )
                except Exception:  # none is left, or the kernel raises, which is not this failure
                    self._samples[name] = None
            if problem := self._samples[name]:
                yield problem

    @staticmethod
    def _keep_block(whole: Problem) -> Problem:
        if is_large(whole.graph) or len(whole.outputs) == 1:
            whole = whole.part(blocks(whole.graph, _CONFIRM_ELEMENTS)[0])
        inputs, outputs = ([np.array(x) for x in side] for side in (whole.inputs, whole.outputs))
        return replace(whole, inputs=inputs, outputs=outputs)

    def _find_counterexample(self, steps: _Steps) -> Problem | None:
        problems = chain([self._large], self._problems(self._sets.names))
        return next((x for x in problems if self._fit(steps, x, in_full=True).mismatches), None)

    def find_allowed(self) -> Narrowing | None:
        """Only a sum that a formula marks as one that torch keeps in 16 bits is looked for."""
        legal = self._profile.allowances
        others = tuple(x for x in ALLOWANCES if ALLOWANCES[x].accumulates and x not in legal)
        if not (others := find_applicable(self._graph, others)):
            return None
        profile = msgspec.structs.replace(self._large.profile, allowances=(*legal, *others))
        names = self._allowances
        for problem in chain([self._large], self._problems(self._sets.names)):
            fit = self._check.judges.start(replace(problem, profile=profile).fit, names).result()
            if fit.mismatches:
                return None
            names = fit.allowances
        needed = tuple(name for name in names if name in others)
        return Narrowing((), allowances=needed) if needed else None

    def find_seen(self) -> Narrowing | None:
        """Make the rounding that mends the most results, until one more step mends the rest."""
        self._work = self._budget
        made: _Steps = ()
        groups = list(suspects(self._graph))
        if len(groups[0]) * _count_work(self._small.graph) > self._work:
            raise _OutOfWork
        left = self._fit(made, self._small).mismatches
        while len({step.key for step in made}) <= _MAX_KEYS:
            fits = {
                unit: self._fit((*made, *unit), self._small)
                for unit in _with_whole_lines([x for x in groups[0] if not _is_among(x, made)])
            }
            whole = [unit for unit, fit in fits.items() if not fit.mismatches]
            if found := self._choose(made, whole):
                return found
            for group in groups[1:] if self._failure.name in _ORDINARY_SETS else ():
                if found := self._choose(made, self._find_shown(made, group)):
                    return found
            best = min(fits, key=lambda unit: fits[unit].mismatches or left, default=())
            if not best or not 0 < fits[best].mismatches < _PROGRESS * left:
                return None
            made, left = (*made, *best), fits[best].mismatches
        return None

    def _choose(self, made: _Steps, units: Sequence[_Steps]) -> Narrowing | None:
        """Of the formats that fit one step, the first is the most precise."""
        found: dict[int, _Steps] = {}
        for unit in units:
            few = len({step.key for step in (*made, *unit)}) <= _MAX_KEYS
            new = not any(step.position in found for step in unit)
            if few and new and not self._find_counterexample((*made, *unit)):
                found[unit[0].position] = unit
            if len(found) > _MAX_SUSPECTS:
                return None
        choices = tuple(found[at][0] for at in sorted(found))
        return Narrowing(made, choices) if choices else None

    def _find_shown(self, made: _Steps, steps: Sequence[NarrowStep]) -> list[_Steps]:
        """Return the steps that may be narrow, and whose bounds are then as wide as the errors."""
        steps = [x for x in steps if not self._fit((*made, x), self._small).mismatches]
        short = list(self._problems(x for x in _SHORT_SUM_SETS if steps and x in self._sets.names))
        # A narrow sum does no harm where it is exact, as a wrong divisor does. A product with
        # constant weights may never be exact.
        if all(self._fit(made, problem).mismatches for problem in short):
            steps = [step for step in steps if step.how != "kept" or step.is_contraction]

        def find_width(step: NarrowStep, problem: Problem) -> float:
            graphs = _narrow(problem.graph, (*made, step)), problem.graph
            return max(
                map(_added_width, *(graph_bounds(x, problem.inputs, self._profile) for x in graphs))
            )

        def is_shown(step: NarrowStep) -> bool:
            widths = (self._check.judges.start(find_width, step, x).result() for x in short)
            return any(width <= _WIDTH_PER_ERROR * self._error for width in widths)

        return [(step,) for step in steps if is_shown(step)]

    def find_admitted(self) -> Narrowing | None:
        """Look for one step, and then for a few, whose bounds admit the errors if it is narrow."""
        halves = Patterns(self._graph).half_formats
        own = [fmt for at in self._graph.outputs if (fmt := halves[at])]
        self._work = self._budget
        for fmt in own[:1] or (format_of("f16"), format_of("bf16")):
            keys = declarable(self._graph, fmt)
            if len(keys) * _count_work(self._small.graph) < self._work and (
                steps := self._find_fewest(keys)
            ):
                return Narrowing(steps, seen=False)
        return None

    def _find_fewest(self, keys: Mapping[str, Sequence[NarrowStep]]) -> _Steps:
        """Each input set that refutes a guess is tried first on the later ones."""
        problems = [self._small]

        def steps_of(names: Iterable[str]) -> _Steps:
            return tuple(step for name in names for step in keys[name])

        def admits(names: Sequence[str], most: int | None = None) -> bool:
            return not any(self._fit(steps_of(names), x).mismatches for x in problems[:most])

        def holds_everywhere(names: Sequence[str]) -> bool:
            if other := self._find_counterexample(steps_of(names)):
                problems.insert(0, other)
            return other is None

        # An accumulator admits the most, so it is the last resort.
        order = sorted(keys, key=lambda x: keys[x][0].accumulates)
        if not admits(order):
            return ()
        for key in order:
            if admits([key], most=2) and holds_everywhere([key]):
                return steps_of([key])
        while admits(kept := order):
            for key in reversed(order):
                fewer = [name for name in kept if name != key]
                kept = fewer if admits(fewer) else kept
            if not 0 < len(kept) <= _MAX_KEYS:
                break
            if holds_everywhere(kept):
                return steps_of(kept)
        return ()


def _narrow(graph: Graph, steps: Sequence[NarrowStep]) -> Graph:
    editor = Editor(graph)
    for step in steps:
        step.apply(editor)
    return editor.finish()


def _count_work(graph: Graph) -> int:
    return sum(max(node.type.size, _NODE_WORK) for node in graph.nodes)


def _is_among(step: NarrowStep, steps: _Steps) -> bool:
    return any(step.position == other.position for other in steps)


def _with_whole_lines(steps: Sequence[NarrowStep]) -> list[_Steps]:
    """Each step alone, and then together with all that have its key and format."""
    lines = defaultdict(list)
    for step in steps:
        lines[step.key, step.format].append(step)
    return [(step,) for step in steps] + [tuple(x) for x in lines.values() if len(x) > 1]


def _is_truncated(bounds: Bounds, got: Array, wrong: Array) -> bool:
    """Whether every result would be legal if the last rounding were toward zero."""
    if not is_float(got.dtype):
        return False
    values, fmt = decode(got[wrong]), format_of(got.dtype)
    low, high = (rounded(end[wrong], fmt, np.trunc) for end in (bounds.low, bounds.high))
    return not ((values < low) | (values > high)).any()


def _typical_error(failure: KernelTrial) -> float:
    """Relative to the results. -1 if they are truncated, or most wrong ones are NaN or Inf."""
    parts = list(zip(failure.bounds, failure.outputs, failure.verdict.wrong, strict=True))
    errors = np.concatenate([np.abs(decode(got[m]) / x.exact[m] - 1) for x, got, m in parts])
    finite = errors[np.isfinite(errors)]
    if 2 * finite.size <= errors.size or all(_is_truncated(*part) for part in parts):
        return -1.0
    # An error below the output's spacing moves that share of the results, each by a whole step.
    return float(np.median(finite)) * errors.size / failure.verdict.checked


def _added_width(narrower: Bounds, own: Bounds) -> float:
    """The lowest tenth of what a narrow step adds to the bounds, relative to the results."""
    judged = own.informative & np.isfinite(own.exact)
    with np.errstate(all="ignore"):
        added = (narrower.high - narrower.low) - (own.high - own.low)
        widths = added[judged] / np.abs(2 * own.exact[judged])
    return float(np.quantile(np.fmin(widths, 1e300), 0.1)) if widths.size else np.inf


def where_bounds_fail(check: Check, output: int) -> str:
    """Name the first step on the way to an output whose bounds say nothing of most results."""
    reference = check.reference
    if reference.graph is None:
        return f"the rule of {reference.program}"
    masks = [x.kept for x in reference.dropout.masks] if reference.dropout else []
    graph = Graph(reference.graph.nodes, (reference.graph.outputs[output],)).pruned()
    block = blocks(graph, _CONFIRM_ELEMENTS)[-1]
    inputs, graph = block.inputs([*reference.arrays(check.call.examples), *masks]), block.graph
    steps: Sequence[int] = [
        at
        for at, node in enumerate(graph.nodes)
        if node.operands and (is_float(node.type.dtype) or at in graph.outputs)
    ] or graph.outputs
    every = graph_bounds(Graph(graph.nodes, tuple(steps)), inputs, reference.profile)
    said = ((at, is_informative(x)) for at, x in zip(steps, every, strict=True))
    empty = (at for at, mask in said if 2 * np.count_nonzero(mask) < mask.size)
    return step_name(graph.nodes[next(empty, steps[-1])])
