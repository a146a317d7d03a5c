"""Matrix products and convolutions: plain, fused and quantised."""

from conform import Rule
from conform.case import Probe
from conform_probes.ops.products import accumulator, linear, probes, quantized, records
from conform_probes.ops.products.rules import PooledSumRule, SumRule

OPS = [*records.OPS, *linear.OPS, *quantized.OPS]
PROBES: list[Probe] = [
    probes.matmul,
    probes.scaled_matmul,
    probes.mx_matmul,
    probes.conv,
    accumulator.accumulator,
]
RULES: list[type[Rule]] = [SumRule, PooledSumRule, accumulator.AccumulatorRule]
