"""Elementwise ops and reductions. docs/math.md derives their rules."""

from conform import Rule, hookimpl
from conform.case import Probe
from conform_probes.math.elementwise import elementwise, elementwise_sweep
from conform_probes.math.elementwise_rule import UlpRule
from conform_probes.math.reduction import reduction
from conform_probes.math.reduction_rule import ReductionRule


@hookimpl
def conform_probes() -> list[Probe]:
    return [elementwise, elementwise_sweep, reduction]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [UlpRule, ReductionRule]
