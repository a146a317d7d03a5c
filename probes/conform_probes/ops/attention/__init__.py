"""Attention: plain, as inference servers run it, and linear."""

from conform import Rule
from conform.case import Probe
from conform_probes.ops.attention import linear, records, serving
from conform_probes.ops.attention.probe import attention
from conform_probes.ops.attention.rules import AttentionRule, MaskRule

OPS = [*records.OPS, *serving.OPS, *linear.OPS]
PROBES: list[Probe] = [attention]
RULES: list[type[Rule]] = [AttentionRule, MaskRule]
