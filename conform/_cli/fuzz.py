"""`conform fuzz`."""

import math
import re
from pathlib import Path
from typing import Any

import click

from conform._cli.shared import FILE, Invocation, backend_options
from conform._plan.options import parse_settings
from conform._run.host import cores
from conform._triage.fuzzing import (
    Campaign,
    fuzz_suite,
    read_option_sets,
    tuned_option_sets,
)
from conform.errors import ExitCode

_UNITS = {"": 1, "s": 1, "m": 60, "min": 60, "h": 3600}
_DEFAULT_SECONDS = 60.0
# The clock is read between batches, so they are short.
_CASES_A_JUDGE = 4


def _parse_budget(_: click.Context, __: click.Parameter, text: str | None) -> float | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,9}(?:\.\d*)?) *([a-z]*)", text.strip().lower())
    if not match or match[2] not in _UNITS or not float(match[1]):
        raise click.BadParameter(f"{text!r} is not a time such as 60s, 10m or 2h")
    return float(match[1]) * _UNITS[match[2]]


@click.command("fuzz")
@click.option(
    "--budget",
    metavar="TIME",
    callback=_parse_budget,
    help="Draw cases for this long, such as 90s or 10m.  [default: 60s, unless --cases]",
)
@click.option("--cases", type=click.IntRange(1, 10**9), metavar="N", help="Stop after N cases.")
@click.option(
    "-k", "patterns", multiple=True, metavar="GLOB", help="Only matching ids, such as `matmul`."
)
@click.option("--option-sets", type=FILE, help="A YAML list of backend options to draw from.")
@backend_options
def fuzz_command(
    budget: float | None,
    cases: int | None,
    patterns: tuple[str, ...],
    option_sets: Path | None,
    **options: Any,
) -> ExitCode:
    """Run random ops, graphs, dtypes, shapes, strides and values, and shrink what fails."""
    call = Invocation(**options)
    suite = fuzz_suite(call.seed)
    request = call.request(suites=[suite], patterns=list(patterns), mode="fuzz")
    backend = call.loaded.backends[call.backend]
    if option_sets:
        sets = read_option_sets(option_sets, backend)
    else:
        sets = tuned_option_sets(backend, parse_settings(call.settings), call.seed)
    seconds = budget or (math.inf if cases else _DEFAULT_SECONDS)
    campaign = Campaign(request, sets, seconds, cases)
    batches = campaign.batches(_CASES_A_JUDGE * (call.jobs or cores()))
    return call.session(request).run_batches(campaign, batches, campaign.observe)
