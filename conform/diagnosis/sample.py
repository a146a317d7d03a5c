"""A sample of the wrong elements, against which wrong models of an op are tried."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, Protocol, Self, TypeAlias, TypeVar

import numpy as np

from conform.bounds import Bounds
from conform.diagnosis.strides import dense_readings
from conform.diagnosis.tally import Tally
from conform.formats import Array
from conform.oracle import Rounding, decode, encode

# A stable name for a cause, and a sentence.
Cause: TypeAlias = tuple[str, str]
# From the bounds of a model's results at some flat indices, to those of the output there.
Epilogue: TypeAlias = Callable[[Bounds, Array], Bounds]

# The input elements that a sample may depend on.
_BUDGET = 1 << 16
# Fewer wrong elements than this fit some model by chance.
FEW = 4
# Causes that the inputs and the results show directly, with no search among models.
_DIRECT = (
    "empty-sum",
    "empty-row",
    "flushed-subnormals",
    "short-fp8-accumulator",
    "wrong-overflow",
)


class Model(Protocol):
    """A way of computing an op, right or wrong, on given inputs."""

    @property
    def flush(self) -> bool:
        """Whether subnormals may be taken for zero."""

    @property
    def depth(self) -> int:
        """About how many input elements one output element depends on."""

    def blocks(self) -> Iterator[Bounds]:
        """Yield bounds that cover the output, in C order."""

    def pick(self, places: Array) -> Self:
        """Return the model whose outputs are the elements at these flat indices."""


_M = TypeVar("_M", bound=Model)


class Sample(Generic[_M]):
    """Some elements of an output. `model` is the right way of computing just those."""

    def __init__(
        self, whole: _M, tally: Tally, epilogue: Epilogue | None = None, places: Array | None = None
    ) -> None:
        self._whole, self._tally, self._epilogue = whole, tally, epilogue
        self._most = max(_BUDGET // max(whole.depth, 1), 6)
        self.places = (
            np.union1d(tally.sample(self._most), tally.worst) if places is None else places
        )
        self.model, self.got = whole.pick(self.places), tally.got[self.places]
        self.values, self.overflow = decode(self.got), tally.overflow
        self.bounds = self._bound(self.model, self.places)
        self.exact, self.low, self.high = self.bounds.exact, self.bounds.low, self.bounds.high

    def _bound(self, model: _M, places: Array) -> Bounds:
        bounds = Bounds.join(list(model.blocks()))
        return self._epilogue(bounds, places) if self._epilogue else bounds

    @property
    def is_weak(self) -> bool:
        """Whether it has so few distinct magnitudes that a model can fit them by chance."""
        return len(np.unique(np.abs(self.values))) < FEW

    def with_neighbours(self, anywhere: bool = False) -> "Sample[_M]":
        """Return it with other elements among the errors, or from anywhere if these are few.

        A model must give those too: a fault that it predicts and that is not there refutes it.
        """
        places = self._tally.neighbours(self._most, anywhere or len(self.places) < FEW)
        bounds = self._bound(self._whole.pick(places), places)
        ordinary = np.isfinite(bounds.exact + decode(self._tally.got[places])) & ~bounds.unjudged
        places = np.union1d(self.places, places[ordinary])
        return Sample(self._whole, self._tally, self._epilogue, places)

    def is_rounded(self, rounding: Rounding) -> bool:
        """Return whether every sampled element is a legal value, rounded in this other way."""
        low, high = (decode(encode(x, self.got.dtype, rounding)) for x in (self.low, self.high))
        return bool(((low <= self.values) & (self.values <= high)).all())

    def finish(self, results: Array) -> Bounds:
        """Return the output's bounds for these results of a model, [sampled elements, ...]."""
        flat, count = results.ravel(), math.prod(results.shape[1:])
        bounds = Bounds(flat, flat, flat)
        bounds = self._epilogue(bounds, self.places.repeat(count)) if self._epilogue else bounds
        return bounds.map(lambda x: x.reshape(results.shape))

    def is_within(self, bounds: Bounds, flush: bool = False) -> bool:
        """Return whether every sampled element is a legal, and a defined, result."""
        legal = bounds.admits(self.got, self.overflow, flush)
        return bool(legal.all() and not bounds.unjudged.any())

    def fits(self, model: _M) -> bool:
        """Return whether the sampled elements are right for this other model of them."""
        return self.is_within(self._bound(model, self.places), model.flush)

    def points_to(self, model: _M) -> bool:
        """Return whether it fits by lying nearer than the right model, and not by wider bounds."""
        return self.fits(model) and self.distance(model) <= self.distance(self.model)

    def points_to_whole(self, model: _M) -> bool:
        """Return the same for a model of the whole output."""
        return self.points_to(model.pick(self.places))

    def distance(self, model: _M) -> float:
        """Return how far the sampled elements lie from the exact results of a model."""
        return float(np.nansum(np.abs(self.values - self.compute(model))))

    def compute(self, model: _M) -> Array:
        """Return a model's exact results."""
        return self._bound(model, self.places).exact

    def find_misread_layouts(
        self,
        inputs: Sequence[Array],
        names: Sequence[str],
        remake: Callable[[Mapping[int, Array]], _M],
    ) -> Iterator[Cause]:
        """Try inputs that are read as if they were dense. `remake` takes them by index."""
        for dense in dense_readings(inputs):
            if self.points_to_whole(remake(dense)):
                operands = " and ".join(names[index] for index in dense)
                yield "strides-ignored", f"the strides of {operands} are ignored"

    def find_unwritten(self) -> Iterator[Cause]:
        """For a sample with neighbours: a part of the output holds nothing but zeros."""
        if self._tally.is_partial and not self.values.any() and np.abs(self.exact).max() >= 1:
            yield "unwritten-output", "a part of the output is zero, as if it were never written"

    def choose(self, fitting: Iterator[Cause]) -> Cause:
        """Return the first cause that fits. On weak evidence it must be the only one that does."""
        first = next(fitting, None)
        if not first or not self.is_weak or first[0] in (*_DIRECT, "unknown"):
            return first or self._describe()
        if rival := next((text for cause, text in fitting if cause != first[0]), None):
            return "unknown", f"too few results are wrong to tell: {first[1]}, or {rival}"
        return first

    def _describe(self) -> Cause:
        """What can be said when no model fits."""
        got, exact = self.values, self.exact
        symptoms = self._tally.symptoms
        if symptoms.cause not in ("inaccurate", "wrong-sign"):
            return symptoms.cause, str(symptoms)
        at = int(np.nan_to_num(np.abs(got - exact), nan=-math.inf).argmax())
        slack = max(self.high[at] - exact[at], exact[at] - self.low[at])
        due = f"{exact[at]:.9g} within {slack:.2g}" if slack > 0 else f"exactly {exact[at]:.17g}"
        return "unknown", f"no known fault fits: one result is {got[at]:.9g}, for {due}"
