"""The ops that normalise channels."""

import math
from typing import Any

import numpy as np

from conform import Array, Op, Program
from conform._formulas.common import Tensor, wide
from conform._formulas.norms import (
    batch_norm,
    group_norm,
    instance_norm,
    moments,
    running_average,
)
from conform.op import Attrs
from conform.oracle import decode
from conform.signature import Sizes
from conform_probes.ops.common import edited, plane_axes, stored, with_attrs, with_planes


def _batch_signature(attrs: Attrs) -> str:
    running = "running_mean: C, running_var: C"
    text = f"x: N C {{x}}, weight: C, bias: C, {running} -> N C {{x}}"
    return with_planes(text + f", {running}" * attrs["training"])(attrs)


def _check_count(count: int, sizes: Sizes, attrs: Attrs, least: int = 2) -> None:
    """`count` times the size of the plane is the number of elements that share a mean."""
    if 0 in sizes.values():
        raise ValueError("an axis is empty")
    if count * math.prod(sizes[axis] for axis in plane_axes(attrs)) < least:
        raise ValueError("a variance needs two elements")


def _positive_variance(
    program: Program, rng: np.random.Generator, inputs: list[Array]
) -> list[Array]:
    return [*inputs[:4], np.abs(inputs[4])]


def _distinct_channels(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each channel of each image has a mean and a scale of its own."""
    x = inputs[0]
    shape = (*x.shape[:2], *[1] * (x.ndim - 2))
    inputs[0] = stored((decode(x) + rng.normal(0, 2, shape)) * 2 ** rng.uniform(-3, 3, shape), x)


def _small_variance(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Variances near the usual `eps`, running ones too."""
    for at, scale in {0: 2.0**-8, 3: 2.0**-8, 4: 2.0**-14}.items():
        if at < len(inputs):
            inputs[at] = stored(decode(inputs[at]) * scale, inputs[at])


def _tiny_variance(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Far below any usual `eps`, so that `eps` alone scales the result. There is no bias."""
    inputs[0] = stored(decode(inputs[0]) * 2.0**-12, inputs[0])
    inputs[2:3] = [stored(0, bias) for bias in inputs[2:3]]


def _biased_running_variance(x: Tensor, *vectors: Tensor, **attrs: Any) -> Any:
    results = batch_norm(x, *vectors, **attrs)
    if not attrs["training"]:
        return results
    variance = moments(x, (0, *range(2, x.ndim)))[1].ravel()
    return *results[:2], running_average(vectors[3], variance, attrs["momentum"])


def _momentum_reversed(*inputs: Tensor, momentum: float, **attrs: Any) -> Any:
    return batch_norm(*inputs, momentum=1 - momentum, **attrs)


def _groups_interleaved(x: Tensor, *affine: Tensor, groups: int, **attrs: Any) -> Tensor:
    """Channel c is taken to be in the group c % groups."""
    order = np.argsort(np.arange(x.shape[1]) % groups, stable=True)
    y = group_norm(wide(x)[:, order], *(each[order] for each in affine), groups=groups, **attrs)
    return y[:, np.argsort(order)]


def _over_the_batch(x: Tensor, *affine: Tensor, **attrs: Any) -> Tensor:
    joined = instance_norm(x.swapaxes(0, 1)[None], eps=attrs["eps"])[0].swapaxes(0, 1)
    weight, bias = (*(wide(y).reshape(-1, *[1] * attrs["rank"]) for y in affine), 1, 0)[:2]
    return joined * weight + (bias if len(affine) == 2 else 0)


_SETS = {
    "channels": edited(_distinct_channels),
    "small-variance": edited(_small_variance),
    "tiny-variance": edited(_tiny_variance),
}
_SMALL = {"N": 2, "C": 3, "D": 2, "H": 3, "W": 5}
_AFFINE = ["arithmetic, =|f32, =1 -> ="]

OPS = [
    Op(
        "batch_norm",
        _batch_signature,
        batch_norm,
        dtypes=lambda attrs: [
            "arithmetic, =|f32, =1, =1, =1 -> =" + ", =1, =1" * attrs["training"]
        ],
        examples=[
            _SMALL,
            {"training": True},
            {"rank": 3, "training": True, "momentum": 0.3},
            {"rank": 0, "training": True, "N": 6},
            {"rank": 1, "eps": 1e-3},
        ],
        derive=lambda sizes, attrs: _check_count(sizes["N"], sizes, attrs, 1 + attrs["training"]),
        frozen=("running_mean", "running_var"),
        prepare=_positive_variance,
        recipes=_SETS,
        wrong_models={
            "eps-ignored": with_attrs(batch_norm, eps=0),
            "biased-running-variance": _biased_running_variance,
            "momentum-reversed": _momentum_reversed,
        },
        description="With `training` it uses the batch's statistics, and also returns the running "
        "ones, moved by the share `momentum` to the mean and the unbiased variance",
    ),
    Op(
        "instance_norm",
        with_planes("x: N C {x}, weight?: C, bias?: C -> N C {x}"),
        instance_norm,
        dtypes=_AFFINE,
        examples=[_SMALL | {"operands": 3}, {"rank": 3}, {"rank": 1, "operands": 1}],
        derive=lambda sizes, attrs: _check_count(1, sizes, attrs),
        recipes=_SETS,
        wrong_models={
            "eps-ignored": with_attrs(instance_norm, eps=0),
            "statistics-of-the-batch": _over_the_batch,
        },
    ),
    Op(
        "group_norm",
        with_planes("x: N groups*C {x}, weight?: groups*C, bias?: groups*C -> N groups*C {x}"),
        group_norm,
        dtypes=_AFFINE,
        examples=[
            _SMALL | {"groups": 2, "operands": 3},
            {"rank": 3, "groups": 4, "eps": 1e-6},
            {"rank": 1, "groups": 1, "operands": 1},
        ],
        derive=lambda sizes, attrs: _check_count(sizes["C"], sizes, attrs),
        recipes=_SETS,
        wrong_models={
            "eps-ignored": with_attrs(group_norm, eps=0),
            "groups-interleaved": _groups_interleaved,
        },
    ),
]
