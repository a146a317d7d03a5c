"""Dropout. The stack draws the mask, so the rule reads it from the results and then judges both."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from conform import Array, Case, DType, Op, Profile, Program, Rule, TensorType, Trial, Verdict
from conform._bounds.chance import is_unlikely
from conform._data.layouts import View, viewed
from conform._formulas.common import Natural, Tensor, unspecified, wide
from conform._formulas.norms import after_steps
from conform._formulas.optimizers import Decay
from conform.formats import format_of, short_name
from conform.graph import Graph
from conform.inputs import program_inputs
from conform.judge import judge_graph
from conform.op import Attribute
from conform.oracle import decode
from conform.verdict import Harm

# The shares, the rows, the columns and the distances.
_KINDS_OF_TEST = 4


def _apply_mask(x: Tensor, kept: Tensor, p: float) -> Tensor:
    """1 - p and its reciprocal may be stored in x's dtype. A dropped NaN or Inf may give NaN."""
    dropped = np.where(np.isfinite(x), 0, unspecified(wide(x)))
    return np.where(kept, after_steps(wide(x) / (1 - p), x, 2), dropped).astype(x.dtype)


def _is_visible(x: Array) -> Array:
    """Where a zero result can only mean that the element was dropped."""
    size = np.abs(decode(x))
    return np.asarray(np.isfinite(size) & (size >= 2.0 ** format_of(x.dtype).emin))


@dataclass(frozen=True)
class DropoutRule(Rule):
    """Right masks fail with a chance below 1.5e-9."""

    name = "dropout"
    ops = ("dropout",)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (x, grad), p, visible = trial.inputs, trial.program.attrs["p"], _is_visible(trial.inputs[0])
        first, of_grad, second = (decode(each) != 0 for each in trial.outputs)
        first = np.where(visible | ~_is_visible(grad) & first, first, of_grad)

        def judge_values(*masks: Array) -> Verdict:
            def reference(x: Tensor, grad: Tensor, *masks: Tensor) -> list[Tensor]:
                return list(map(partial(_apply_mask, p=p), (x, grad, x), masks))

            inputs = x, grad, *masks
            graph = Graph.trace(reference, [TensorType.like(each) for each in inputs])
            return judge_graph(graph, inputs, trial.outputs, profile)

        verdict = judge_values(first, first, second)
        if verdict.mismatches:
            if not judge_values(first, of_grad, second).mismatches:
                verdict.name_cause("another-mask", "the gradient has another mask than the result")
            return verdict
        if not (visible.any() and (fault := _find_fault(first, second, visible, p))):
            return verdict
        count = 2 * int(visible.sum())
        return Verdict(
            max(verdict.checked, count), count, *fault, harm=Harm(2, 1, 1), estimated=True
        )


def _find_fault(first: Array, second: Array, visible: Array, p: float) -> tuple[str, str] | None:
    """Return a cause and a sentence, if independent draws would not give the two masks."""
    width = visible.shape[-1] if visible.ndim else 1
    seen = np.stack([visible, visible]).reshape(-1, width)
    dropped = seen & ~np.stack([first, second]).reshape(-1, width)
    if is_unlikely(dropped.sum(), seen.sum(), p, _KINDS_OF_TEST):
        share = dropped.sum() / seen.sum()
        return "wrong-rate", f"it drops {share:.1%} of the elements, and the rate is {p:.1%}"
    for axis, name in enumerate(("column", "row")):
        counts, trials = dropped.sum(axis), seen.sum(axis)
        for at in np.flatnonzero(is_unlikely(counts, trials, p, _KINDS_OF_TEST * len(counts))):
            return "uneven-mask", f"it drops {counts[at]} of {trials[at]} elements of {name} {at}"
    # At one distance, the pairs form chains. Every other pair of a chain is independent.
    pairs = _count_pairs(seen)
    unequal = pairs - _count_pairs(dropped) - _count_pairs(seen & ~dropped)
    tests = _KINDS_OF_TEST * len(pairs)
    for at in np.flatnonzero(is_unlikely(unequal, pairs, 2 * p * (1 - p), tests, families=2)):
        apart = "in two calls" if at + 1 == visible.size else f"{at + 1} places apart"
        share = 1 - unequal[at] / pairs[at]
        return "repeating-mask", f"elements {apart} have the same fate {share:.0%} of the time"
    return None


def _count_pairs(marks: Array) -> Array:
    """Return, for each distance from 1 on, how many pairs of marks lie so far apart."""
    spectrum = np.fft.rfft(marks.ravel().astype(float), 1 << (2 * marks.size).bit_length())
    return np.asarray(np.rint(np.fft.irfft(abs(spectrum) ** 2)[1 : marks.size]).astype(np.int64))


def dropout(
    dtype: DType, shape: tuple[Natural, ...], p: Decay, view: View | None = None
) -> Iterator[Case]:
    """One case of dropout."""
    program = Program.of("dropout", [TensorType(dtype, shape)] * 2, dtype, p=p)

    def draw(rng: np.random.Generator) -> list[Array]:
        return [viewed(x, view) if view else x for x in program_inputs(program, "normal", rng)]

    name = f"dropout/{short_name(dtype)}/{'x'.join(map(str, shape))}/p={p}/normal"
    yield Case(name + (f"+{view}" if view else ""), program, draw)


OPS = [
    Op(
        "dropout",
        "x: ... N, grad: ... N -> y: ... N, x_grad: ... N, again: ... N",
        examples=[{"N": 40}, {"p": 0.1}],
        attributes={"p": Attribute(Decay, 0.5), "seed": Attribute(Natural, 0)},
        description="Each element is 0 with the chance `p`, or else x / (1 - p). `x_grad` is the "
        "gradient, and `again` is from a second call",
    )
]
