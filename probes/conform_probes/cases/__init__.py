"""The probes that take any op: one case, a user's case, families of shapes, and random cases."""

from conform import Rule, hookimpl
from conform.case import Probe
from conform_probes.cases import determinism, fuzz, one_off, op
from conform_probes.cases.shapes import counts, families, lengths, pairs, windows
from conform_probes.cases.shapes.periodic import PeriodicRule


@hookimpl
def conform_probes() -> list[Probe]:
    by_rule: list[Probe] = [pairs.pairs, lengths.long_axes, counts.counts, windows.windows]
    return [
        op.op,
        one_off.one_off,
        families.shapes,
        *by_rule,
        determinism.determinism,
        fuzz.fuzz,
        fuzz.fuzz_op,
        fuzz.fuzz_graph,
    ]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [PeriodicRule]
