"""The ops that normalise rows."""

import numpy as np

from conform import Array, Op, Program
from conform._formulas.common import Tensor, may_round, must_round, wide
from conform._formulas.norms import layer_norm, log_softmax, rms_norm
from conform_probes.ops.common import edited, not_empty, with_attrs


def _eps_outside_root(x: Tensor, weight: Tensor, *, eps: float) -> Tensor:
    root = np.sqrt(np.square(wide(x)).mean(-1, keepdims=True)) + eps
    return may_round(wide(x) / root, x.dtype) * wide(weight)


def _unbiased_variance(x: Tensor, weight: Tensor, bias: Tensor = None, *, eps: float) -> Tensor:
    share = max(1 - 1 / x.shape[-1], 0.5)
    return layer_norm(x, wide(weight) * share**0.5, bias, eps=eps * share)


def _narrow_sum(x: Tensor, *, axis: int) -> Tensor:
    shifted = wide(x) - wide(x).max(axis, keepdims=True)
    total = must_round(np.exp(shifted).sum(axis, keepdims=True), x.dtype)
    return shifted - must_round(np.log(total), x.dtype)


def _masked_logits(program: Program, rng: np.random.Generator, inputs: list[Array]) -> None:
    """Each row begins with a run of -Inf, so a running maximum starts there."""
    rows = np.moveaxis(inputs[0], program.attrs["axis"], -1)
    length = rows.shape[-1]
    rows[np.arange(length) < rng.integers(length, size=(*rows.shape[:-1], 1))] = -np.inf


OPS = [
    Op(
        "rms_norm",
        "x: ... N, weight: N -> ... N",
        rms_norm,
        dtypes=["arithmetic, =|f32 -> ="],
        examples=[{"N": 64}, {"eps": 1e-2}],
        derive=not_empty("N"),
        wrong_models={
            "eps-outside-root": _eps_outside_root,
            "eps-ignored": with_attrs(rms_norm, eps=0),
        },
        description="x over the root of its mean square plus `eps`, times the weight",
    ),
    Op(
        "layer_norm",
        "x: ... N, weight: N, bias?: N -> ... N",
        layer_norm,
        dtypes=["arithmetic, =|f32, =1 -> ="],
        examples=[{"N": 64, "operands": 3}, {"eps": 1e-2, "operands": 2}],
        derive=not_empty("N"),
        wrong_models={
            "unbiased-variance": _unbiased_variance,
            "eps-ignored": with_attrs(layer_norm, eps=0),
        },
        description="The variance divides by N, and `eps` is under the root",
    ),
    Op(
        "log_softmax",
        "x: ... K -> ... K",
        log_softmax,
        dtypes=["arithmetic -> =|f32", "f64 -> ="],
        examples=[{"K": 40}, {"axis": 0}],
        derive=not_empty("K"),
        recipes={"masked": edited(_masked_logits)},
        wrong_models={"sum-rounded-to-input-type": _narrow_sum},
    ),
]
