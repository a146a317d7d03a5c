"""Random cases. Each is a function of the parts of its id."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence

from conform import Array, Case, Program, UsageError
from conform.formats import short_name
from conform.op import RECORDS
from conform_probes.cases.fuzz.chooser import Chooser
from conform_probes.cases.fuzz.graphs import draw_graph
from conform_probes.cases.fuzz.programs import draw_program
from conform_probes.cases.fuzz.records import draw_from_record, resized
from conform_probes.cases.fuzz.values import draw_from_sets, draw_inputs


def fuzz(
    seed: int = 0, first: int = 0, count: int = 100, sizes: dict[str, int] | None = None
) -> Iterator[Case]:
    """The ops that have a rule of their own. `sizes` replaces those of some named axes."""
    return (
        _case(f"{seed}-{n}", draw_program(Chooser(seed, n, 0)), sizes, draw_inputs, seed, n, 1)
        for n in _numbers(seed, first, count)
    )


def fuzz_op(
    op: str, seed: int = 0, first: int = 0, count: int = 100, sizes: dict[str, int] | None = None
) -> Iterator[Case]:
    """One op that has a reference, drawn from its record."""
    record, key = RECORDS.named(op), zlib.crc32(op.encode())
    if not record.is_composite:
        raise UsageError(f"{op} is no composite op; the probe fuzz draws it")
    for n in _numbers(seed, first, count):
        program = draw_from_record(record, Chooser(seed, n, 2, key))
        yield _case(f"{seed}-r{n}", program, sizes, draw_from_sets, seed, n, 3, key)


def fuzz_graph(seed: int = 0, first: int = 0, count: int = 100) -> Iterator[Case]:
    """Graphs of several primitives."""
    for n in _numbers(seed, first, count):
        program = Program.of_graph(draw_graph(Chooser(seed, n, 4)))
        yield _case(f"{seed}-g{n}", program, None, draw_from_sets, seed, n, 5)


def _numbers(seed: int, first: int, count: int) -> range:
    if min(seed, first, count) < 0:
        raise UsageError("seed, first and count cannot be negative")
    return range(first, first + count)


def _case(
    name: str,
    drawn: Program,
    sizes: Mapping[str, int] | None,
    inputs: Callable[[Program, Chooser], Sequence[Array]],
    *entropy: int,
) -> Case:
    program = resized(drawn, sizes) if sizes else drawn
    source = (program.inputs or program.outputs)[0].dtype
    name += "".join(f"+{axis}={size}" for axis, size in sorted((sizes or {}).items()))
    return Case(
        f"{program.op}/{short_name(source)}/{name}",
        program,
        lambda _: inputs(program, Chooser(*entropy)),
    )
