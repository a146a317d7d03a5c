"""Finds the tightest legal bounds that admit a graph's outputs.

It tries the plain bounds, and then allowances. Where bounds say nothing, it samples the rounding.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from operator import itemgetter

import numpy as np

from conform._bounds import sampling
from conform._bounds.allowances import ALLOWANCES, apply_allowances, find_applicable
from conform._bounds.blocks import Block, as_index, blocks
from conform._bounds.evaluate import graph_bounds
from conform._bounds.legal import is_informative, wrong_elements
from conform._bounds.patterns import MOVES
from conform._bounds.value import unit_roundoff
from conform.bounds import Bounds
from conform.formats import Array, format_of, is_float
from conform.graph import Graph
from conform.oracle import decode
from conform.profile import Profile

# Allowances are searched for on a block of this size, and rounding is sampled on such blocks.
_BLOCK_ELEMENTS = 1 << 16
# Rounding is sampled if the bounds of this share of an output are loose, after this many steps.
_LOOSE_SHARE, _MIN_DEPTH = 0.25, 5
# More runs cannot save a result that is this many times as far off as the first 8 allow. Student's
# t with 8 degrees of freedom passes 80 with a chance of 7e-13.
_HOPELESS = 10


@dataclass(frozen=True)
class Fit:
    """Bounds for each output, what they rest on, and a mask of the results outside them."""

    bounds: tuple[Bounds, ...]
    wrong: tuple[Array, ...]
    allowances: tuple[str, ...] = ()
    estimated: bool = False
    # If the results are wrong only together: their bias, and the most that is legal.
    bias: tuple[float, float] | None = None

    @cached_property
    def mismatches(self) -> int:
        return sum(int(np.count_nonzero(mask)) for mask in self.wrong)

    @property
    def checked(self) -> int:
        """How many results are wrong, or have bounds that say something."""
        pairs = zip(self.bounds, self.wrong, strict=True)
        return sum(int(np.count_nonzero(is_informative(x) | mask)) for x, mask in pairs)


@dataclass(frozen=True)
class Problem:
    """A graph, its inputs, and the outputs to judge.

    Attributes:
        resolution: Bounds are loose where they are wider than this share of the result each way.
            With 1, they are loose only if they cannot tell it from zero.
        refine: Changes each output's worst-case bounds, for a rule that knows more than the graph.
    """

    graph: Graph
    inputs: Sequence[Array]
    outputs: Sequence[Array]
    profile: Profile
    resolution: float = 1.0
    refine: Callable[[Bounds], Bounds] = lambda bounds: bounds
    _fits: dict[tuple[str, ...], Fit] = field(default_factory=dict, init=False)

    def fit(self, assumed: tuple[str, ...] = ()) -> Fit:
        """Return a fit that admits the outputs, with few allowances beyond the `assumed` ones.

        If there is none, the fit has the allowances that explain most of the wrong results, if
        some do, so that those which are left show the fault.
        """
        first = fit = self.attempt(find_applicable(self.graph, assumed))
        tried = {fit.allowances}
        while fit.mismatches and find_applicable(self.graph, self.profile.allowances):
            part = self.around(fit)
            best = part._search(fit.allowances)
            if not best.mismatches and best.allowances in tried:
                best = (part := self)._search(fit.allowances)
            if best.mismatches:
                if 2 * best.mismatches < part.attempt(fit.allowances).mismatches:
                    fit = self.attempt(best.allowances)
                break
            if best.allowances in tried:
                return best
            tried.add(best.allowances)
            fit = self.attempt(best.allowances)
        return fit if 2 * fit.mismatches < first.mismatches else first

    def part(self, block: Block) -> "Problem":
        """Return the same problem for one block of the graph."""
        inputs, outputs = block.inputs(self.inputs), block.outputs(self.outputs)
        return replace(self, graph=block.graph, inputs=inputs, outputs=outputs)

    def around(self, fit: Fit, max_elements: int = _BLOCK_ELEMENTS) -> "Problem":
        """Return the same problem for a small block that holds a wrong result."""
        pieces = blocks(self.graph, max_elements)
        if len(pieces) == 1:
            return self
        output = max(range(len(fit.wrong)), key=lambda at: np.count_nonzero(fit.wrong[at]))
        element = np.unravel_index(fit.wrong[output].argmax(), fit.wrong[output].shape)
        return self.part(pieces[pieces.find(output, list(map(int, element)))])

    def _search(self, kept: tuple[str, ...]) -> Fit:
        """Try all that widen, with each exact allowance in turn. Then drop what is not needed."""
        names = find_applicable(self.graph, self.profile.allowances)
        wide = {name for name in (*names, *kept) if ALLOWANCES[name].widens}
        exact = [name for name in (*kept, "", *names) if name not in wide]
        fits = []
        for name in dict.fromkeys(exact):
            fits.append(fit := self.attempt(_in_order({*wide, name})))
            if fit.mismatches:
                continue
            for spare in reversed(_in_order(wide - {*kept})):
                if not (fewer := self.attempt(_in_order({*fit.allowances} - {spare}))).mismatches:
                    fit = fewer
            return fit
        return min(fits, key=lambda fit: fit.mismatches)

    @np.errstate(all="ignore")
    def attempt(self, allowances: tuple[str, ...]) -> Fit:
        """Return the fit under exactly these allowances."""
        if allowances not in self._fits:
            graph = apply_allowances(self.graph, allowances) if allowances else self.graph
            bounds = tuple(map(self.refine, graph_bounds(graph, self.inputs, self.profile)))
            fit = Fit(bounds, self._wrong(bounds, self.outputs), allowances)
            if self.profile.sampled_rounding and not fit.mismatches and _is_deep(self.graph):
                loose = [self._find_loose(x) for x in bounds]
                if any(is_sampled(self.graph, self.profile, x.sum(), x.size) for x in loose):
                    bounds, bias = self._sample(graph, bounds, loose)
                    fit = Fit(bounds, self._wrong(bounds, self.outputs), allowances, True, bias)
            self._fits[allowances] = fit
        return self._fits[allowances]

    def _wrong(self, bounds: Sequence[Bounds], outputs: Sequence[Array]) -> tuple[Array, ...]:
        pairs = zip(bounds, outputs, strict=True)
        return tuple(wrong_elements(*pair, self.profile) for pair in pairs)

    def _find_loose(self, bounds: Bounds) -> Array:
        loose = ~is_informative(bounds)
        if self.resolution < 1:
            loose |= bounds.high - bounds.low > 2 * self.resolution * np.abs(bounds.exact)
        return np.asarray(loose)

    def _sample(
        self, graph: Graph, bounds: Sequence[Bounds], loose: Sequence[Array]
    ) -> tuple[tuple[Bounds, ...], tuple[float, float] | None]:
        """A block gets more runs only while some of its results seem wrong."""
        whole = [x.map(np.array) for x in bounds]
        batches, bias = sampling.BATCHES, None
        for block in blocks(graph, _BLOCK_ELEMENTS, repeat=False):
            masks, outputs = block.outputs(loose), block.outputs(self.outputs)
            if not any(mask.any() for mask in masks):
                continue
            places = list(zip(block.covered, map(as_index, block.output_windows), strict=True))
            worst = [bounds[at].map(itemgetter(index)) for at, index in places]
            runs = sampling.estimates(block.graph, block.inputs(self.inputs), self.profile)
            for estimates in islice(runs, batches):
                parts = list(map(_tighten, worst, masks, estimates))
                wrong = self._wrong(parts, outputs)
                if any(map(_is_hopeless, wrong, outputs, estimates)):
                    batches = 1
                seems_wrong = any(mask.any() for mask in wrong)
                biases = list(map(_find_bias, outputs, estimates))
                if batches == 1 or not (seems_wrong or any(biases)):
                    break
            for at, found in enumerate(biases if batches > 1 and not seems_wrong else ()):
                if found:
                    bias, known = found, np.isfinite(estimates[at].reach)
                    narrow = estimates[at]._replace(reach=np.abs(estimates[at].exact) * found[1])
                    parts[at] = _tighten(worst[at], known, narrow)
            for (at, index), part in zip(places, parts, strict=True):
                whole[at] = whole[at].put(index, part)
        return tuple(whole), bias


def is_sampled(graph: Graph, profile: Profile, loose: int, size: int) -> bool:
    """Whether rounding is sampled when so many bounds are loose, in an output of this size."""
    return bool(profile.sampled_rounding and loose > _LOOSE_SHARE * size and _is_deep(graph))


def _in_order(names: set[str]) -> tuple[str, ...]:
    return tuple(name for name in ALLOWANCES if name in names)


@lru_cache(maxsize=256)
def _is_deep(graph: Graph) -> bool:
    """Sampling takes each step's whole legal error, so it gains nothing on a few steps."""
    depths: list[int] = []
    for node in graph.nodes:
        counts = bool(node.operands) and node.primitive not in (*MOVES, "cast")
        depths.append(max((depths[x] for x in node.operands), default=0) + counts)
    return max(depths[at] for at in graph.outputs) >= _MIN_DEPTH


def _tighten(bounds: Bounds, loose: Array, estimate: sampling.Estimate) -> Bounds:
    low, high = estimate.exact - estimate.reach, estimate.exact + estimate.reach
    known = loose & np.isfinite(high - low)
    return replace(
        bounds,
        exact=np.where(known, estimate.exact, bounds.exact),
        low=np.where(known, np.fmax(bounds.low, low), bounds.low),
        high=np.where(known, np.fmin(bounds.high, high), bounds.high),
        undefined=np.asarray(bounds.undefined & ~known),
    )


def _find_bias(got: Array, estimate: sampling.Estimate) -> tuple[float, float] | None:
    """Roundings cancel in an average, so a bias shows that is within each result's own reach.

    It may always be as large as two roundings of the output.
    """
    if not is_float(got.dtype):
        return None
    known = np.isfinite(estimate.reach + estimate.exact)
    bias = sampling.measure_bias(decode(got) - estimate.exact, estimate.exact, known)
    limit = estimate.bias_reach + 2 * unit_roundoff(format_of(got.dtype))
    return (bias, limit) if limit < abs(bias) < np.inf else None


def _is_hopeless(wrong: Array, got: Array, estimate: sampling.Estimate) -> bool:
    if not wrong.any():
        return False
    near = np.abs(decode(got) - estimate.exact) <= _HOPELESS * estimate.reach
    return bool((wrong & ~near).any())
