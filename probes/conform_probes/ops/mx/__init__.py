"""The ops that are built on a cast: constants, integer conversion, packing and MX blocks."""

from conform import Rule
from conform.case import Probe
from conform_probes.ops.mx import records
from conform_probes.ops.mx.constants import constant_cast
from conform_probes.ops.mx.convert import ConvertRule, convert
from conform_probes.ops.mx.dequantize import DequantizeRule, mx_dequantize
from conform_probes.ops.mx.packing import PackingRule, pack, unpack
from conform_probes.ops.mx.quantize import mx_quantize
from conform_probes.ops.mx.quantize_rule import QuantizeRule

OPS = [*records.OPS]
PROBES: list[Probe] = [constant_cast, convert, pack, unpack, mx_quantize, mx_dequantize]
RULES: list[type[Rule]] = [ConvertRule, PackingRule, QuantizeRule, DequantizeRule]
