"""Elementwise ops that are graded in ULPs, and reductions."""

from conform import Rule
from conform.case import Probe
from conform_probes.ops.math import records
from conform_probes.ops.math.elementwise import elementwise, elementwise_sweep
from conform_probes.ops.math.elementwise_rule import UlpRule
from conform_probes.ops.math.reduction import reduction
from conform_probes.ops.math.reduction_rule import ReductionRule

OPS = [*records.OPS]
PROBES: list[Probe] = [elementwise, elementwise_sweep, reduction]
RULES: list[type[Rule]] = [UlpRule, ReductionRule]
