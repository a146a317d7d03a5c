"""The records of the built-in ops."""

from conform import Op, Rule, hookimpl
from conform.judge import BoundsRule
from conform_probes.ops import basic


@hookimpl
def conform_ops() -> list[Op]:
    return [*basic.OPS]


@hookimpl
def conform_rules() -> list[type[Rule]]:
    return [BoundsRule]
