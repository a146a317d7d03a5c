"""`conform compare`."""

import re
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from conform._cli.shared import FILE, Invocation, backend_options, parse_shape, tolerance_options
from conform._compare.closeness import Closeness
from conform._compare.inputs import make_inputs
from conform._compare.sides import CASE_ID, Side, compare, shared_inputs
from conform._plan.options import every_option, parse_settings
from conform._run import folder
from conform._run.known_failures import KnownFailures
from conform._run.plans import new_plan
from conform._run.session import write_reports
from conform._run.worker import Worker, WorkerSpec
from conform.errors import ExitCode, UsageError
from conform.journal import End, Request, Start


@click.command("compare")
@click.argument("a", type=FILE)
@click.argument("b", type=FILE)
@click.option("--function", default="main", show_default=True, help="The function to call in both.")
@click.option(
    "--set-a", multiple=True, metavar="KEY=VALUE", help="An option for A alone, such as flags=..."
)
@click.option("--set-b", multiple=True, metavar="KEY=VALUE", help="An option for B alone.")
@click.option(
    "--input",
    "files",
    multiple=True,
    metavar="[N=]FILE",
    help="Raw .bin or .npy, for input N or the next one. The rest are generated.",
)
@click.option(
    "--dim", type=click.IntRange(0), metavar="SIZE", help="The size of every dynamic dimension."
)
@click.option(
    "--shape",
    "shapes",
    multiple=True,
    metavar="[N=]AxB",
    help="The shape of input N, or of the next one.",
)
@click.option(
    "--ulp", type=click.IntRange(0), metavar="N", help="Allow finite values N steps apart."
)
@tolerance_options
@backend_options
def compare_command(
    a: Path,
    b: Path,
    function: str,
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
    began, call = time.perf_counter(), Invocation(**options)
    request = call.request(suites=[], mode="compare")
    paths = {number: FILE.convert(text, None, None) for number, text in _numbered(files).items()}
    sizes = {number: parse_shape(text) for number, text in _numbered(shapes).items()}
    with _worker(call, request, set_a) as first, _worker(call, request, set_b) as second:
        sides = [Side("a", a, first), Side("b", b, second)]
        environment, simulated = _describe(sides, [set_a, set_b])
        programs = [side.signature(function) for side in sides]
        inputs = make_inputs(
            shared_inputs(sides, programs), paths, sizes, dim, int_range, call.seed
        )
        out = call.claim_folder()
        plan = new_plan(request, environment, simulated, cases=[CASE_ID])
        journal = folder.JournalWriter(out)
        journal.write(plan, Start(CASE_ID))
        result = compare(
            sides, programs, inputs, Closeness(ulp, atol, rtol), request, out / "tensors"
        )
    result.seconds = time.perf_counter() - began
    KnownFailures(plan).settle(result)
    journal.write(result, End(result.seconds))
    journal.close()
    return write_reports(call.loaded, out)


def _worker(call: Invocation, request: Request, settings: Iterable[str]) -> Worker:
    options = every_option(
        call.loaded.backends[call.backend], request.options | parse_settings(settings)
    )
    return Worker(WorkerSpec(call.backend, options, call.plugins, call.timeout))


def _describe(sides: list[Side], settings: list[tuple[str, ...]]) -> tuple[dict[str, str], bool]:
    """What both sides share under its own name, and the rest under the side's."""
    (ours, a_simulated), (theirs, b_simulated) = (side.worker.ask("describe") for side in sides)
    environment = {key: value for key, value in ours.items() if theirs.get(key) == value}
    for side, own, chosen in zip(sides, (ours, theirs), settings, strict=True):
        environment[side.name] = " ".join([str(side.path), *chosen])
        environment |= {f"{side.name} {key}": own[key] for key in own if key not in environment}
    return environment, a_simulated or b_simulated


def _numbered(texts: Iterable[str]) -> dict[int, str]:
    numbered: dict[int, str] = {}
    number = -1
    for text in texts:
        match = re.match(r"(\d{1,9})=", text)
        number = int(match[1]) if match else number + 1
        if number in numbered:
            raise UsageError(f"input {number} is given twice")
        numbered[number] = text[match.end() :] if match else text
    return numbered
