"""`conform case`: one op, described on the command line."""

import json
from dataclasses import replace
from functools import partial
from typing import Any

import click

from conform._cli.shared import Invocation, backend_options, parse_shape, tolerance_options
from conform._plan.options import parse_settings
from conform._plan.tolerance import Tolerance
from conform._run.case_source import Cases, requested_cases
from conform.case import Case, Rule
from conform.errors import ExitCode, UsageError
from conform.formats import as_dtype
from conform.journal import Request, SuiteSource

_ORIGIN = "the command line"


@click.command("case")
@click.argument("op")
@click.option(
    "--dtype",
    "dtypes",
    multiple=True,
    required=True,
    help="Of each input in turn; the last goes for the rest.",
)
@click.option(
    "--shape",
    "shapes",
    multiple=True,
    metavar="AxB",
    help="Of each input in turn; the last goes for the rest. A matmul also takes one MxNxK.",
)
@click.option(
    "--output", metavar="DTYPE", help="[default: the accumulator's, or the first input's]"
)
@click.option("--accumulator", metavar="DTYPE", help="[default: f32, or i32 for integers]")
@click.option(
    "--attr", "attrs", multiple=True, metavar="KEY=VALUE", help="Such as stride=2x1 or causal=true."
)
@click.option(
    "--repeats",
    type=click.IntRange(1),
    default=2,
    show_default=True,
    metavar="N",
    help="Run it N times, after a call on other inputs if N is over 1.",
)
@tolerance_options
@click.option(
    "--dump-mismatches",
    is_flag=True,
    help="Write every one to mismatches.csv, in the failure's folder.",
)
@backend_options
def case_command(
    op: str,
    dtypes: tuple[str, ...],
    shapes: tuple[str, ...],
    output: str | None,
    accumulator: str | None,
    attrs: tuple[str, ...],
    repeats: int,
    atol: float | None,
    rtol: float | None,
    int_range: tuple[int, int] | None,
    dump_mismatches: bool,
    **options: Any,
) -> ExitCode:
    """Run one op with the dtypes and shapes given, and judge it by the op's own rule."""
    call = Invocation(**options)
    parameters = {
        "op": op,
        "dtypes": [as_dtype(name).name for name in dtypes],
        "shapes": [parse_shape(text) for text in shapes],
        "output": output and as_dtype(output).name,
        "attrs": parse_settings(attrs) | ({"accumulator": accumulator} if accumulator else {}),
        "repeats": repeats,
        "int-range": int_range,
    }
    text = json.dumps({"schema": 1, "cases": [{"probe": "one-off", "with": parameters}]})
    request = call.request(suites=[SuiteSource("case", text, _ORIGIN)])
    rule = None if atol is None and rtol is None else Tolerance(atol, rtol)
    try:
        cases = Cases(partial(_cases, request, rule))
    except UsageError as error:
        raise UsageError(str(error).removeprefix(f"{_ORIGIN}:1: ")) from None
    return call.session(request, dump_mismatches=dump_mismatches).run(cases)


def _cases(request: Request, rule: Rule | None) -> list[Case]:
    return [replace(case, rule=rule or case.rule) for case in requested_cases(request)]
