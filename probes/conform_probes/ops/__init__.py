"""The records of the built-in ops, and the probe that runs any of them."""

from conform import Op, Rule, hookimpl
from conform.case import Probe
from conform.judge import BoundsRule
from conform_probes.ops import (
    attention,
    basic,
    elementwise,
    indexing,
    linear,
    linear_attention,
    norms,
    quantize,
    rope,
    scaled_products,
    stochastic,
)
from conform_probes.ops.probe import op
from conform_probes.ops.rules import MaskRule, OrderRule, SignRule

_MODULES = (
    *(basic, norms, elementwise, rope, linear, indexing),
    *(quantize, scaled_products, stochastic, attention, linear_attention),
)


@hookimpl
def conform_ops() -> list[Op]:
    return [record for module in _MODULES for record in module.OPS]


@hookimpl
def conform_probes() -> list[Probe]:
    return [op]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [BoundsRule, MaskRule, OrderRule, SignRule]
