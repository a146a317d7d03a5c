"""The steps of SGD and AdamW, and gradient clipping, each on three parameters at once."""

from functools import partial
from typing import Any

import numpy as np

from conform import Array, Op, Program
from conform._data.layouts import View, viewed
from conform._formulas.common import Tensor
from conform._formulas.optimizers import PARAMETERS, adamw, clip_grad_norm, clip_grad_value, sgd
from conform.op import Attrs
from conform.oracle import decode
from conform.signature import Sizes
from conform_probes.ops.common import edited, not_empty, stored, with_attrs

_SHAPES = {"matrix": "M N", "filter": "O C H W", "vector": "V"}
_ROLES = {
    "parameters": slice(PARAMETERS),
    "gradients": slice(PARAMETERS, 2 * PARAMETERS),
    "state": slice(2 * PARAMETERS, None),
}
_LAYOUTS: dict[str, tuple[View, ...]] = {
    "permuted": ("transposed", "channels-last", "offset"),
    "sliced": ("stepped", "padded", "padded"),
}
_check_filled = not_empty(*"MNOCHWV")


def _operands(*kinds: str) -> str:
    return ", ".join(f"{name}{kind}: {axes}" for kind in kinds for name, axes in _SHAPES.items())


def _sgd_signature(attrs: Attrs) -> str:
    after = ["_velocity"] if attrs["momentum"] else []
    before = [] if attrs["first_step"] else after
    return f"{_operands('', '_grad', *before)} -> {_operands('', *after)}"


def _adamw_signature(attrs: Attrs) -> str:
    states = ["_average", "_square", "_peak"][: 2 + attrs["amsgrad"]]
    return f"{_operands('', '_grad', *states)} -> {_operands('', *states)}"


def _check_sgd(sizes: Sizes, attrs: Attrs) -> None:
    _check_filled(sizes, attrs)
    if attrs["nesterov"] and (attrs["dampening"] or not attrs["momentum"]):
        raise ValueError("nesterov needs a momentum and no dampening")


def _positive_squares(
    program: Program, rng: np.random.Generator, inputs: list[Array]
) -> list[Array]:
    return inputs[: 3 * PARAMETERS] + [np.abs(x) for x in inputs[3 * PARAMETERS :]]


def _lay_out(
    role: slice, layout: str, program: Program, rng: np.random.Generator, inputs: list[Array]
) -> None:
    """The parameters, the gradients or the states lie in memory otherwise than the others."""
    views = _LAYOUTS[layout]
    inputs[role] = [viewed(x, views[at % PARAMETERS]) for at, x in enumerate(inputs[role])]


def _scale(
    exponents: tuple[int, ...], program: Program, rng: np.random.Generator, inputs: list[Array]
) -> None:
    """Each kind of input is multiplied by its power of two."""
    inputs[:] = [
        stored(decode(x) * 2.0 ** exponents[at // PARAMETERS], x) for at, x in enumerate(inputs)
    ]


def _each_by_its_norm(*grads: Tensor, **attrs: Any) -> list[Tensor]:
    return [*(clip_grad_norm(x, **attrs)[0] for x in grads), clip_grad_norm(*grads, **attrs)[-1]]


def _always_scaled(*grads: Tensor, max_norm: float, **attrs: Any) -> list[Tensor]:
    total = clip_grad_norm(*grads, **attrs)[-1]
    return [*(x * (max_norm / (total + 1e-6)) for x in grads), total]


def _list_names(*kinds: str) -> tuple[str, ...]:
    return tuple(name + kind for kind in kinds for name in _SHAPES)


_SMALL = {"M": 3, "N": 5, "O": 2, "C": 3, "H": 2, "W": 2, "V": 7}
_STEP_SETS = {
    **{
        f"{layout}-{name}": edited(partial(_lay_out, role, layout))
        for layout in _LAYOUTS
        for name, role in _ROLES.items()
    },
    # The step is all of the result, so that 16 bits show it.
    "small-parameters": edited(partial(_scale, (-8, 0, 0, 0, 0))),
}
_GRADIENTS = _operands("_grad")

OPS = [
    Op(
        "sgd_step",
        _sgd_signature,
        sgd,
        examples=[
            _SMALL | {"momentum": 0.9},
            {"implementation": "foreach", "nesterov": True, "weight_decay": 0.1},
            {"implementation": "fused", "dampening": 0.25},
            {"first_step": True},
            {"momentum": 0.0},
        ],
        derive=_check_sgd,
        frozen=_list_names("", "_grad", "_velocity"),
        recipes=_STEP_SETS,
        wrong_models={
            "nesterov-ignored": with_attrs(sgd, nesterov=False),
            "dampening-ignored": with_attrs(sgd, dampening=0),
            "decay-ignored": with_attrs(sgd, weight_decay=0),
        },
        description="As `torch.optim.SGD`",
    ),
    Op(
        "adamw_step",
        _adamw_signature,
        adamw,
        examples=[
            _SMALL | {"step": 3},
            {"implementation": "foreach", "amsgrad": True},
            {"implementation": "fused", "beta2": 0.95, "weight_decay": 0.1},
            {"decoupled": False, "step": 1000},
        ],
        derive=_check_filled,
        frozen=_list_names("", "_grad", "_average", "_square", "_peak"),
        prepare=_positive_squares,
        # With `near-eps`, the roots of the squares are about the usual eps.
        recipes=_STEP_SETS | {"near-eps": edited(partial(_scale, (0, -26, -26, -52, -52)))},
        wrong_models={
            "decay-ignored": with_attrs(adamw, weight_decay=0),
            "decay-in-gradient": with_attrs(adamw, decoupled=False),
            "eps-ignored": with_attrs(adamw, eps=0),
            "no-bias-correction": with_attrs(adamw, step=1 << 24),
            "step-off-by-one": lambda *tensors, step, **kw: adamw(*tensors, step=step + 1, **kw),
        },
        description="As `torch.optim.AdamW`, or without `decoupled` `Adam`. `step` counts from 1",
    ),
    Op(
        "clip_grad_norm",
        f"{_GRADIENTS} -> {_GRADIENTS}, total:",
        clip_grad_norm,
        examples=[_SMALL, {"implementation": "foreach", "norm": "max"}, {"max_norm": 1000.0}],
        derive=_check_filled,
        frozen=_list_names("_grad"),
        wrong_models={"clipped-one-by-one": _each_by_its_norm, "always-scaled": _always_scaled},
        description="Each times min(1, `max_norm` / (total + 1e-6)); total is their joint norm",
    ),
    Op(
        "clip_grad_value",
        f"{_GRADIENTS} -> {_GRADIENTS}",
        clip_grad_value,
        examples=[_SMALL, {"implementation": "foreach", "limit": 0.3}],
        derive=_check_filled,
        frozen=_list_names("_grad"),
        wrong_models={
            "upper-limit-only": lambda *grads, limit, **_: [np.minimum(x, limit) for x in grads]
        },
    ),
]
