"""The losses."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conform import Array, Op, Program
from conform._formulas.common import Tensor, wide
from conform._formulas.losses import bce_with_logits, cross_entropy, label_loss, mse_loss
from conform.op import Attrs
from conform.oracle import decode
from conform.signature import Sizes
from conform_probes.ops.common import edited, stored, with_attrs, with_planes
from conform_probes.ops.elementwise import UNARY_SETS


def _label_signature(attrs: Attrs) -> str:
    result = "N {x}" if attrs["reduction"] == "none" else ""
    return with_planes(f"x: N C {{x}}, labels: N {{x}}, class_weight?: C -> {result}")(attrs)


def _reduced(inputs: str, axes: str) -> Callable[[Attrs], str]:
    return lambda attrs: f"{inputs} -> {axes if attrs['reduction'] == 'none' else ''}"


def _check_filled(sizes: Sizes, attrs: Attrs) -> None:
    if 0 in sizes.values():
        raise ValueError("an axis is empty")


def _positive(weights: list[Array]) -> list[Array]:
    return [stored(np.abs(decode(x)) + 0.25, x) for x in weights]


def _draw_labels(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """A quarter are ignored. The first label is the last class, and the last one the first."""
    x, labels, *weights = inputs
    drawn = rng.integers(x.shape[1], size=labels.shape, dtype=labels.dtype)
    drawn.flat[rng.permutation(drawn.size)[: drawn.size // 4]] = program.attrs["ignore_index"]
    drawn.flat[-1:], drawn.flat[:1] = 0, x.shape[1] - 1
    return [x, drawn, *_positive(weights)]


def _few_labels(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """All but the first, the last and about four others are ignored, so that each one shows."""
    labels = inputs[1].reshape(-1)[1:-1]
    labels[rng.random(labels.size) * labels.size > 4] = program.attrs["ignore_index"]


def _draw_targets(program: Program, rng: np.random.Generator, inputs: list[Array]) -> list[Array]:
    """A third are 0, a third are 1, and the others lie between."""
    x, target, *weights = inputs
    return [x, stored(np.clip(rng.uniform(-1, 2, x.shape), 0, 1), target), *_positive(weights)]


def _close_targets(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each is near its x, so that a square that is multiplied out cancels."""
    x = inputs[0] = stored(decode(inputs[0]) + 30, inputs[0])
    inputs[1] = stored(decode(x) + decode(inputs[1]) / 4, x)


def _label_faults(loss: Callable[..., Tensor]) -> dict[str, Callable[..., Tensor]]:
    def over_all_labels(x: Tensor, labels: Tensor, *weight: Tensor, **attrs: Any) -> Tensor:
        if attrs["reduction"] != "mean":
            return loss(x, labels, *weight, **attrs)
        return loss(x, labels, *weight, **attrs | {"reduction": "sum"}) / labels.size

    return {
        "mean-over-all-labels": over_all_labels,
        "weight-ignored": lambda x, labels, *weight, **attrs: loss(x, labels, **attrs),
    }


def _halved(x: Tensor, target: Tensor, **attrs: Any) -> Tensor:
    return wide(mse_loss(x, target, **attrs)) / 2


_LABEL_DTYPES = ["arithmetic, i64, = -> ="]
_LABEL_SETS = {"few-labels": edited(_few_labels)}
_LABEL_EXAMPLES: list[dict[str, Any]] = [
    {"N": 8, "C": 5, "reduction": "none"},
    {"reduction": "mean", "operands": 3},
    {"reduction": "sum", "ignore_index": 1},
    {"rank": 2, "N": 2, "reduction": "mean"},
]
_REDUCTIONS = [{"reduction": name} for name in ("mean", "sum")]

OPS = [
    Op(
        "cross_entropy",
        _label_signature,
        cross_entropy,
        dtypes=_LABEL_DTYPES,
        examples=[*_LABEL_EXAMPLES, {"label_smoothing": 0.1, "operands": 3}],
        derive=_check_filled,
        frozen=("class_weight",),
        prepare=_draw_labels,
        recipes=_LABEL_SETS,
        wrong_models=_label_faults(cross_entropy)
        | {"smoothing-ignored": with_attrs(cross_entropy, label_smoothing=0)},
        description="`nll_loss` of `log_softmax`. The share `label_smoothing` of each label is "
        "spread over all classes",
    ),
    Op(
        "nll_loss",
        _label_signature,
        label_loss,
        dtypes=_LABEL_DTYPES,
        examples=[*_LABEL_EXAMPLES, {"operands": 3}],
        derive=_check_filled,
        frozen=("class_weight",),
        prepare=_draw_labels,
        recipes=_LABEL_SETS,
        wrong_models=_label_faults(label_loss),
        description="The mean divides by the total weight of the labels that are not ignored",
    ),
    Op(
        "mse_loss",
        _reduced("x: ... N, target: ... N", "... N"),
        mse_loss,
        examples=[{"N": 6, "reduction": "none"}, *_REDUCTIONS, {"batch": (2, 3)}],
        derive=_check_filled,
        recipes={"close": edited(_close_targets)},
        wrong_models={"loss-halved": _halved},
    ),
    Op(
        "bce_with_logits",
        _reduced("x: ... C, target: ... C, pos_weight?: C", "... C"),
        bce_with_logits,
        examples=[{"C": 6, "reduction": "none"}, *_REDUCTIONS, {"operands": 3}],
        derive=_check_filled,
        frozen=("target", "pos_weight"),
        prepare=_draw_targets,
        recipes={"ramp": UNARY_SETS["ramp"]},
        wrong_models={
            "weight-ignored": lambda x, target, *weight, **kw: bce_with_logits(x, target, **kw)
        },
        description="Binary cross entropy of `sigmoid(x)`",
    ),
]
