"""`conform compare`."""

import dataclasses
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from conform._cli.shared import (
    FILE,
    Invocation,
    backend_options,
    input_options,
    parse_inputs,
    tolerance_options,
)
from conform._plan.closeness import Closeness
from conform._plan.options import every_option, option_fields, parse_settings
from conform._run.cases.whole import Checked
from conform._run.session import Session
from conform._run.worker.client import Worker, WorkerSpec
from conform._triage.compare.comparison import CASE_ID, AgainstA, Attempt, Comparison, saved_tensors
from conform._triage.compare.draws import index_rows
from conform._triage.compare.inputs import MAX_BYTES, make_inputs
from conform._triage.compare.sides import Side, shared_signature
from conform._triage.reproducer import reproducer_files
from conform._triage.shrink import Effort, TriagedCase
from conform.case import Case
from conform.errors import ExitCode, UsageError
from conform.formats import Array
from conform.journal import Plan, Request

_TENSORS = "tensors"


@click.command("compare")
@click.argument("a", type=FILE)
@click.argument("b", type=FILE)
@click.option(
    "--function",
    default="main",
    help="The function to call in both.  [default: main, or a file's only one]",
)
@click.option("--backend-a", metavar="NAME", help="The stack that runs A.  [default: --backend]")
@click.option("--backend-b", metavar="NAME", help="The stack that runs B.  [default: --backend]")
@click.option(
    "--set-a", multiple=True, metavar="KEY=VALUE", help="An option for A alone, such as flags=..."
)
@click.option("--set-b", multiple=True, metavar="KEY=VALUE", help="An option for B alone.")
@input_options
@click.option(
    "--ulp", type=click.IntRange(0), metavar="N", help="Allow finite values N steps apart."
)
@tolerance_options
@backend_options
def compare_command(
    a: Path,
    b: Path,
    function: str,
    backend: str | None,
    backend_a: str | None,
    backend_b: str | None,
    set_a: tuple[str, ...],
    set_b: tuple[str, ...],
    files: tuple[str, ...],
    dim: int | None,
    shapes: tuple[str, ...],
    ulp: int | None,
    atol: float | None,
    rtol: float | None,
    int_range: tuple[int, int] | None,
    **options: Any,
) -> ExitCode:
    """Tell whether two program files compute the same thing.

    A is the reference. The bits must be equal, but any NaN equals any NaN.
    """
    backend_a, backend_b = backend_a or backend, backend_b or backend
    if not (backend_a and backend_b):
        raise UsageError("give --backend, or both --backend-a and --backend-b")
    call = Invocation(backend=backend_b, **options)
    shared_a, shared_b = _shared_settings(call, backend_a, backend_b)
    request = dataclasses.replace(call, settings=shared_b).request(suites=[], mode="compare")
    paths, sizes = parse_inputs(files, shapes)
    with (
        _worker(call, backend_a, shared_a, set_a) as first,
        _worker(call, backend_b, shared_b, set_b) as second,
    ):
        side_a = Side.load("a", a, first, function)
        sides = side_a, Side.load("b", b, second, function).paired_with(side_a)
        environment, simulated = _describe(sides, [set_a, set_b])
        broken = next((side for side in sides if side.error), None)
        types = [] if broken else shared_signature(*sides)[0]
        inputs = [] if broken else make_inputs(types, paths, sizes, dim, int_range, call.seed)
        session = _claim_folder(call, request)
        if broken and broken.error:
            attempt = Attempt.refused(broken, broken.program, broken.error)
        else:
            generated = {number: x for number, x in enumerate(inputs) if number not in paths}
            closeness = Closeness(ulp, atol, rtol)
            attempt = _comparison(sides, closeness, request, generated, int_range).run(inputs)
        attempt.save(session.out / _TENSORS)
        return session.record(environment, simulated, attempt.result, partial(_reproducer, attempt))


def _comparison(
    sides: tuple[Side, Side],
    closeness: Closeness,
    request: Request,
    generated: dict[int, Array],
    int_range: tuple[int, int] | None,
) -> Comparison:
    rows = index_rows(sides, generated, int_range)
    integers = [number for number, x in generated.items() if x.dtype.kind in "iu"]
    free = [n for n in generated if n not in rows and not (int_range and n in integers)]
    suspects = [
        number
        for number in integers
        if generated[number].itemsize >= 4 and generated[number].size and not int_range
        if number not in rows or rows[number].is_guess
    ]
    return Comparison(*sides, closeness, request, free, rows, suspects)


def _claim_folder(call: Invocation, request: Request) -> Session:
    saved = saved_tensors(call.out / _TENSORS) if call.out and not call.overwrite else []
    session = call.session(request)
    if saved:
        raise UsageError(f"{saved[0]} would be replaced: give another --out, or --overwrite")
    return session


def _reproducer(attempt: Attempt, plan: Plan) -> dict[str, bytes]:
    """For a side that gave an error. A difference needs both sides, and has `tensors/`."""
    if not (side := attempt.broken):
        return {}
    spec, inputs = side.worker.spec, side.own_inputs(attempt.inputs)
    case = Case(CASE_ID, side.program_for(attempt.inputs), rule=AgainstA())
    request = replace(plan.request, backend=spec.backend, options=dict(spec.options))
    return reproducer_files(
        side.worker,
        TriagedCase.of(case, lambda _: Effort(max_bytes=MAX_BYTES)),
        Checked(attempt.result, inputs=inputs),
        replace(plan, request=request),
    )


def _shared_settings(call: Invocation, *backends: str) -> list[list[str]]:
    """For each backend, its part of `--set`. What neither knows goes to both, to be refused."""
    known = [option_fields(call.loaded.backends[name]).keys() for name in backends]
    settings = parse_settings(call.settings)
    unknown = settings.keys() - set().union(*known)
    return [[f"{k}={v}" for k, v in settings.items() if k in own | unknown] for own in known]


def _worker(call: Invocation, backend: str, shared: Iterable[str], own: Iterable[str]) -> Worker:
    settings = parse_settings(shared) | parse_settings(own)
    options = every_option(call.loaded.backends[backend], settings)
    return Worker(WorkerSpec(backend, options, call.plugins, call.timeout))


def _describe(
    sides: Sequence[Side], settings: list[tuple[str, ...]]
) -> tuple[dict[str, str], bool]:
    """What both sides share under its own name, and the rest under the side's.

    With two backends, B is the one under test, so its facts go under their own names.
    """
    (ours, a_simulated), (theirs, b_simulated) = (side.worker.ask("describe") for side in sides)
    a_backend, b_backend = (side.worker.spec.backend for side in sides)
    if a_backend == b_backend:
        shared = {key: value for key, value in ours.items() if theirs.get(key) == value}
    else:
        shared, ours = theirs, {"backend": a_backend} | ours
    environment = dict(shared)
    for side, own, chosen in zip(sides, (ours, theirs), settings, strict=True):
        environment[side.name] = " ".join([str(side.path), *chosen])
        environment |= {
            f"{side.name} {key}": own[key] for key in own if shared.get(key) != own[key]
        }
    return environment, a_simulated or b_simulated


# Each side may name its own backend.
for _option in compare_command.params:
    _option.required &= _option.name != "backend"
