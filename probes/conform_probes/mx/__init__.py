"""The ops that are built on a cast: constants, integer conversion, packing and MX blocks."""

from conform import Rule, hookimpl
from conform.case import Probe
from conform_probes.mx.constants import constant_cast
from conform_probes.mx.convert import ConvertRule, convert
from conform_probes.mx.dequantize import DequantizeRule, mx_dequantize
from conform_probes.mx.packing import PackingRule, pack, unpack
from conform_probes.mx.quantize import mx_quantize
from conform_probes.mx.quantize_rule import QuantizeRule


@hookimpl
def conform_probes() -> list[Probe]:
    return [constant_cast, convert, pack, unpack, mx_quantize, mx_dequantize]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [ConvertRule, PackingRule, QuantizeRule, DequantizeRule]
