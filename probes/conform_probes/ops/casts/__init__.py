"""Casts between float formats."""

from conform import Rule
from conform.case import Probe
from conform_probes.ops.casts import records
from conform_probes.ops.casts.probes import cast, cast_sweep, cast_views, roundtrip
from conform_probes.ops.casts.rule import CastRule

OPS = [*records.OPS]
PROBES: list[Probe] = [cast, cast_sweep, cast_views, roundtrip]
RULES: list[type[Rule]] = [CastRule]
