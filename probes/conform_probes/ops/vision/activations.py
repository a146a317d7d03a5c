"""The activations other than GELU."""

from typing import Any, get_args

import numpy as np

from conform import Op
from conform._formulas.activations import Activation, activation, glu, prelu
from conform._formulas.common import Tensor, wide
from conform_probes.ops.common import with_attrs, with_planes
from conform_probes.ops.elementwise import UNARY_SETS


def _naive_formula(x: Tensor, *, function: Any, slope: float, alpha: float) -> Tensor:
    x = wide(x)
    if function == "elu":
        return np.where(x > 0, x, (np.exp(np.minimum(x, 0)) - 1) * alpha)
    return activation(x, function=function, slope=slope, alpha=alpha)


OPS = [
    Op(
        "activation",
        "x: ... -> ...",
        activation,
        examples=[
            {"batch": (4, 6)},
            *({"function": name} for name in get_args(Activation)[1:]),
            {"function": "leaky_relu", "slope": 0.2},
            {"function": "elu", "alpha": 0.5},
        ],
        recipes=UNARY_SETS,
        wrong_models={
            "naive-formula": _naive_formula,
            "attribute-ignored": with_attrs(activation, slope=0.01, alpha=1.0),
        },
        description="torch's `relu`, `relu6`, `leaky_relu` (with `slope`), `elu` (with `alpha`), "
        "`selu`, `silu`, `hardsigmoid`, `hardswish`, `softplus`, `log_sigmoid` or `mish`",
    ),
    Op(
        "prelu",
        with_planes("x: N C {x}, slopes: C -> N C {x}"),
        prelu,
        examples=[{"N": 2, "C": 3, "H": 3, "W": 5}, {"rank": 1}, {"rank": 0}],
        wrong_models={"first-slope-only": lambda x, slopes, rank: prelu(x, slopes[:1], rank=rank)},
    ),
    Op(
        "glu",
        "x: ... 2*N -> ... N",
        glu,
        examples=[{"N": 24}],
        recipes=UNARY_SETS,
        wrong_models={"halves-swapped": lambda x: glu(np.roll(x, x.shape[-1] // 2, axis=-1))},
        description="The first half of each row, times the sigmoid of the second half",
    ),
]
