"""The built-in ops by family: their records, inputs, wrong models, probes and rules."""

from conform import Op, Rule, hookimpl
from conform.case import Probe
from conform.judge import BoundsRule
from conform_probes.ops import (
    attention,
    casts,
    elementwise,
    holders,
    indexing,
    losses,
    math,
    moments,
    mx,
    norms,
    products,
    quantized,
    rope,
    training,
    vision,
)
from conform_probes.ops.rules import OrderRule, SignRule

# These have probes and rules of their own. The probe `op` and the traced bounds serve the others.
_WITH_PROBES = casts, mx, math, products, attention, training
_FAMILIES = (
    *_WITH_PROBES,
    norms,
    elementwise,
    rope,
    indexing,
    quantized,
    vision,
    moments,
    losses,
    holders,
)


@hookimpl
def conform_ops() -> list[Op]:
    return [record for family in _FAMILIES for record in family.OPS]


@hookimpl
def conform_probes() -> list[Probe]:
    return [probe for family in _WITH_PROBES for probe in family.PROBES]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    own = [rule for family in (*_WITH_PROBES, quantized) for rule in family.RULES]
    return [BoundsRule, OrderRule, SignRule, *own]
