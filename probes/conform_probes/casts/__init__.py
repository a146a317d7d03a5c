"""Probes and the rule for casts between float formats."""

from conform import Rule, hookimpl
from conform.case import Probe
from conform_probes.casts.probes import cast, cast_sweep, cast_views, roundtrip
from conform_probes.casts.rule import CastRule


@hookimpl
def conform_probes() -> list[Probe]:
    return [cast, cast_sweep, cast_views, roundtrip]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [CastRule]
