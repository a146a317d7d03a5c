"""A sample of the wrong elements, against which wrong models of the op are tried."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Generic, TypeAlias, TypeVar

import numpy as np

from conform import Array, Trial
from conform.bounds import Bounds
from conform.diagnosis import dense_readings
from conform.oracle import Rounding, decode, encode
from conform_probes.contractions.problem import Problem
from conform_probes.contractions.tally import Tally

# A stable name for a cause, and a sentence.
Cause: TypeAlias = tuple[str, str]
_P = TypeVar("_P", bound=Problem)

# The input elements that a sample may depend on.
_BUDGET = 1 << 16
# Fewer wrong elements than this fit some model by chance.
FEW = 4


class Sample(Generic[_P]):
    def __init__(
        self,
        trial: Trial,
        whole: _P,
        make_problem: Callable[[Trial], _P],
        tally: Tally,
        places: Array | None = None,
    ) -> None:
        self.trial, self.overflow = trial, tally.overflow
        self._whole, self._make_problem, self._tally = whole, make_problem, tally
        self._most = max(_BUDGET // max(whole.depth, 1), 6)
        self.places = (
            np.union1d(tally.sample(self._most), tally.worst) if places is None else places
        )
        self.problem, self.got = whole.pick(self.places), tally.got[self.places]
        self.values = decode(self.got)
        self.bounds = Bounds.joined(list(self.problem.blocks()))
        self.exact, self.low, self.high = self.bounds.exact, self.bounds.low, self.bounds.high

    @property
    def is_weak(self) -> bool:
        """Whether it has so few distinct magnitudes that a model can fit them by chance."""
        return len(np.unique(np.abs(self.values))) < FEW

    def with_neighbours(self, anywhere: bool = False) -> "Sample[_P]":
        """With other elements among the errors, or from anywhere if these are few.

        A model must give those too: a fault that it predicts and that is not there refutes it.
        """
        places = self._tally.neighbours(self._most, anywhere or len(self.places) < FEW)
        bounds = Bounds.joined(list(self._whole.pick(places).blocks()))
        ordinary = np.isfinite(bounds.exact + decode(self._tally.got[places])) & ~bounds.unjudged
        places = np.union1d(self.places, places[ordinary])
        return Sample(self.trial, self._whole, self._make_problem, self._tally, places)

    def is_rounded(self, rounding: Rounding) -> bool:
        """Whether every sampled element is a legal value, rounded in this other way."""
        low, high = (decode(encode(x, self.got.dtype, rounding)) for x in (self.low, self.high))
        return bool(((low <= self.values) & (self.values <= high)).all())

    def fits(self, model: _P) -> bool:
        """Whether every sampled element is a right, and a defined, result of this other problem."""
        start = 0
        for bounds in model.blocks():
            got = self.got[start : start + bounds.exact.size]
            if bounds.unjudged.any() or not bounds.admits(got, self.overflow, model.flush).all():
                return False
            start += len(got)
        return True

    def points_to(self, model: _P) -> bool:
        """Whether it fits by lying nearer than the true problem, and not by wider bounds."""
        return self.fits(model) and self.distance(model) <= self.distance(self.problem)

    def distance(self, model: _P) -> float:
        """How far the sampled elements lie from the exact results of this other problem."""
        return float(np.nansum(np.abs(self.values - self.results_of(model))))

    @staticmethod
    def results_of(model: Problem) -> Array:
        return np.concatenate([bounds.exact.reshape(-1) for bounds in model.blocks()])

    def fits_with(self, inputs: dict[int, Array] | None = None, **attrs: object) -> bool:
        """Whether they are right with these other inputs, by index, or attributes."""
        program = replace(self.trial.program, attrs=self.trial.program.attrs | attrs)
        arrays = tuple((dict(enumerate(self.trial.inputs)) | (inputs or {})).values())
        return self.points_to(self._make_problem(Trial(program, arrays, ())).pick(self.places))

    def misread_layouts(self, names: list[str]) -> Iterator[Cause]:
        """Inputs read as if they were dense: each alone, then all of them."""
        for inputs in dense_readings(self.trial.inputs):
            if self.fits_with(inputs):
                operands = " and ".join(names[index] for index in inputs)
                yield "strides-ignored", f"the strides of {operands} are ignored"

    def unwritten(self) -> Iterator[Cause]:
        """For a sample with neighbours: a part of the output holds nothing but zeros."""
        if self._tally.is_partial and not self.values.any() and np.abs(self.exact).max() >= 1:
            yield "unwritten-output", "a part of the output is zero, as if it were never written"

    def symptom(self) -> Cause:
        """What can be said when no model fits."""
        got, exact = self.values, self.exact
        symptoms = self._tally.symptoms
        if symptoms.cause not in ("inaccurate", "wrong-sign"):
            return symptoms.cause, str(symptoms)
        at = int(np.nan_to_num(np.abs(got - exact), nan=-math.inf).argmax())
        slack = max(self.high[at] - exact[at], exact[at] - self.low[at])
        due = f"{exact[at]:.9g} within {slack:.2g}" if slack > 0 else f"exactly {exact[at]:.17g}"
        return "unknown", f"no known fault fits: one result is {got[at]:.9g}, for {due}"
