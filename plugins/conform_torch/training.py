"""torch's native calls for dropout, optimizers and gradient clipping."""

import math
from collections.abc import Callable
from typing import Any

from conform import Program
from conform_stacks.native_calls import call_with


def _step(program: Program, kind: str, **options: Any) -> tuple[str, str]:
    attrs = program.attrs
    options |= {name: attrs[name] for name in ("lr", "weight_decay", "maximize")}
    options |= {name: attrs["implementation"] == name for name in ("foreach", "fused")}
    return f"torch.optim.{kind}", call_with("step_optimizer", kind=kind, **options)[1]


def _sgd(program: Program) -> tuple[str, str]:
    options = {name: program.attrs[name] for name in ("momentum", "dampening", "nesterov")}
    states = ("momentum_buffer",) if options["momentum"] else ()
    return _step(program, "SGD", states=states, steps_done=None, **options)


def _adamw(program: Program) -> tuple[str, str]:
    attrs = program.attrs
    return _step(
        program,
        "AdamW" if attrs["decoupled"] else "Adam",
        states=("exp_avg", "exp_avg_sq", "max_exp_avg_sq")[: 2 + attrs["amsgrad"]],
        steps_done=attrs["step"] - 1,
        betas=(attrs["beta1"], attrs["beta2"]),
        eps=attrs["eps"],
        amsgrad=attrs["amsgrad"],
    )


def _clip(program: Program) -> tuple[str, str]:
    attrs, function = program.attrs, f"{program.op}_"
    options: dict[str, Any] = {"foreach": attrs["implementation"] == "foreach"}
    if program.op == "clip_grad_value":
        options["clip_value"] = attrs["limit"]
    else:
        options["max_norm"] = attrs["max_norm"]
        options["norm_type"] = {"l2": 2.0, "l1": 1.0, "max": math.inf}[attrs["norm"]]
    return f"torch.nn.utils.{function}", call_with("clip_gradients", function=function, **options)[
        1
    ]


TRAINING: dict[str, Callable[[Program], tuple[str, str]]] = {
    "dropout": lambda program: ("functional.dropout", call_with("dropout", **program.attrs)[1]),
    "sgd_step": _sgd,
    "adamw_step": _adamw,
    "clip_grad_norm": _clip,
    "clip_grad_value": _clip,
}
