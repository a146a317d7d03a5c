"""Into block formats and out of them, and stochastic rounding."""

from conform_probes.ops.quantized import quantize, stochastic
from conform_probes.ops.quantized.scale_rules import BlockQuantizeRule

OPS = [*quantize.OPS, *stochastic.OPS]
RULES = [BlockQuantizeRule]
