"""Random cases. Each is a function of a seed and its own number."""

from collections.abc import Iterator

from conform import Case, UsageError, hookimpl
from conform.case import Probe
from conform.formats import short_name
from conform_probes.fuzz.dice import Dice
from conform_probes.fuzz.programs import draw_program
from conform_probes.fuzz.values import draw_inputs


def fuzz(seed: int = 0, first: int = 0, count: int = 100) -> Iterator[Case]:
    if min(seed, first, count) < 0:
        raise UsageError("seed, first and count cannot be negative")
    return (_case(seed, number) for number in range(first, first + count))


def _case(seed: int, number: int) -> Case:
    program = draw_program(Dice(seed, number, 0))
    source = (program.inputs or program.outputs)[0].dtype
    return Case(
        f"{program.op}/{short_name(source)}/{seed}-{number}",
        program,
        lambda _: draw_inputs(program, Dice(seed, number, 1)),
    )


@hookimpl
def conform_probes() -> list[Probe]:
    return [fuzz]
