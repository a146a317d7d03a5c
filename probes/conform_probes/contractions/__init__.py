"""Matrix products, convolution and attention: their probes, their rules and their inputs."""

from conform import Rule, hookimpl
from conform.case import Probe
from conform_probes.contractions import accumulator, probes
from conform_probes.contractions.inputs import inputs_for, recipes_for
from conform_probes.contractions.rules import AttentionRule, PooledSumRule, SumRule

__all__ = ["AttentionRule", "SumRule", "inputs_for", "recipes_for"]


@hookimpl
def conform_probes() -> list[Probe]:
    return [
        probes.matmul,
        probes.scaled_matmul,
        probes.mx_matmul,
        probes.conv,
        probes.attention,
        accumulator.accumulator,
    ]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [SumRule, PooledSumRule, AttentionRule, accumulator.AccumulatorRule]
