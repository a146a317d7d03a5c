"""Families of shapes: for any op from its record, and for the layers of public models."""

from conform import Rule, hookimpl
from conform.case import Probe
from conform_probes.shapes.families import shapes
from conform_probes.shapes.kernel_ladder import kernel_ladder
from conform_probes.shapes.layers import linear_ladder, model
from conform_probes.shapes.periodic import PeriodicRule


@hookimpl
def conform_probes() -> list[Probe]:
    return [shapes, model, linear_ladder, kernel_ladder]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [PeriodicRule]
