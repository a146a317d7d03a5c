"""Into block formats and out of them, and stochastic rounding."""

from conform_probes.ops.quantized import quantize, stochastic

OPS = [*quantize.OPS, *stochastic.OPS]
