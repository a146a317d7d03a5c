"""Judges the ops that draw random numbers, by the distribution of what they drew."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import torch

from conform.errors import Unsupported
from conform.formats import Array
from conform.verdict import Harm, Verdict

_FALSE_ALARM = 1e-12
_MAX_SAMPLE = 1 << 20
_Distribution = Callable[[Array], Any]


def _uniform(low: float, high: float) -> _Distribution:
    return lambda x: np.clip((x - low) / (high - low), 0, 1) if high > low else x >= low


def _normal(mean: float, std: float) -> _Distribution:
    from scipy.special import ndtr

    return lambda x: ndtr((x - mean) / std) if std else x >= mean


def _integers(low: int, high: int) -> _Distribution:
    return lambda x: np.clip((np.floor(x) + 1 - low) / (high - low), 0, 1)


# From an op's arguments by name, the share of its results that are at most x.
_DISTRIBUTIONS: dict[str, Callable[[dict[str, Any]], _Distribution]] = {
    **dict.fromkeys(("uniform", "rand"), lambda x: _uniform(x.get("from", 0), x.get("to", 1))),
    **dict.fromkeys(("normal", "randn"), lambda x: _normal(x.get("mean", 0), x.get("std", 1))),
    "bernoulli": lambda given: lambda x: np.where(x < 1, (x >= 0) * (1 - given.get("p", 0.5)), 1),
    "randint": lambda given: _integers(given.get("low", 0), given["high"]),
    "exponential": lambda given: lambda x: -np.expm1(-given.get("lambd", 1) * np.maximum(x, 0)),
}


def find_distribution(func: Any, arguments: dict[str, Any]) -> _Distribution | None:
    """Return None unless the call draws all its results from one known distribution."""
    name = func.overloadpacket.__name__.removesuffix("_like").removesuffix("_")
    tensors = {key for key, x in arguments.items() if isinstance(x, torch.Tensor)} - {"out"}
    by_element = tensors - {"self"} or (name, func._overloadname) in (
        ("bernoulli", "default"),
        ("bernoulli", "out"),
    )
    if func.namespace != "aten" or name not in _DISTRIBUTIONS or by_element:
        return None
    return _DISTRIBUTIONS[name](arguments)


def _take_sample(drawn: Any) -> Array:
    """Of a large draw, it has both extremes, which are NaN if any value is that."""
    flat = drawn.detach().reshape(-1)
    if len(flat) > _MAX_SAMPLE:
        # A regular step would meet only some columns.
        edges = np.arange(_MAX_SAMPLE + 1) * len(flat) // _MAX_SAMPLE
        places = np.random.default_rng(0).integers(edges[:-1], edges[1:])
        flat = flat.half() if flat.is_floating_point() and flat.itemsize == 1 else flat
        flat = torch.cat([flat[torch.from_numpy(places)], torch.stack(flat.aminmax())])
    return np.asarray(flat.cpu().double().numpy())


def judge_draws(distribution: _Distribution, drawn: Any) -> Verdict:
    """Refuse a value that cannot come, or a sample that is too unlikely.

    The sample's distribution is within sqrt(ln(2 / p) / 2n) of the true one, but with the chance p
    (Dvoretzky, Kiefer and Wolfowitz). A 16-bit draw may come from as few random bits as it holds.
    """
    if drawn.is_complex():
        raise Unsupported(f"there are no rules for {drawn.dtype}")
    values = np.sort(_take_sample(drawn))
    grain = torch.finfo(drawn.dtype).eps if drawn.is_floating_point() else 0.0
    # Below the least normal number, the spacing stays the same.
    size = np.maximum(np.abs(values), torch.finfo(drawn.dtype).tiny if grain else 0)
    reach = size * grain + 1e-7 * (values == 0) + 0.5 * (not grain)
    below, up_to = distribution(values - reach), distribution(values + reach)
    if impossible := int(
        np.count_nonzero(~np.isfinite(values) | ~(below < up_to) & (below % 1 == 0))
    ):
        diagnosis = f"{impossible:,} of {len(values):,} values cannot come from its distribution"
        return Verdict(len(values), impossible, "wrong-distribution", diagnosis, harm=Harm(2, 1, 0))
    ranks = np.arange(len(values)) / len(values)
    distance = max((below - ranks).max(), (ranks + 1 / len(values) - up_to).max())
    limit = math.sqrt(math.log(2 / _FALSE_ALARM) / (2 * len(values))) + 4 * grain
    if distance <= limit:
        return Verdict(len(values), estimated=True)
    diagnosis = f"its values are {distance:.2g} from their distribution, and {limit:.2g} is likely"
    return Verdict(
        len(values),
        len(values),
        "wrong-distribution",
        diagnosis,
        harm=Harm(2, 1, 1),
        estimated=True,
    )
