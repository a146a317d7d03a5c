"""`conform replay`."""

import dataclasses
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec

from conform._cli.shared import FOLDER, Invocation, backend_options
from conform._plan.options import parse_settings
from conform._plan.reproducers.manifest import Manifest, read_manifest
from conform._plan.reproducers.regression import regression_suite, reproducers_in
from conform._plan.selection import select_cases
from conform._run.case_source import Cases, requested_cases
from conform._triage.shrink import Effort, TriagedCase
from conform.case import Case
from conform.errors import ExitCode, UsageError
from conform.journal import Request

_FULL_EFFORT = Effort(thorough=True, max_bytes=256 << 20)


@click.command("replay")
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option("--shrink", is_flag=True, help="Cut each failure down as far as it will go.")
@backend_options
def replay_command(
    folder: Path, shrink: bool, backend: str | None, profile: str | None, **options: Any
) -> ExitCode:
    """Run a reproducer again, or a folder of them, on any backend."""
    manifests = [read_manifest(one)[0] for one in reproducers_in(folder)]
    call = Invocation(
        backend=backend or _recorded(manifests, "backend"),
        profile=profile or "default",
        seed=0,
        **options,
    )
    if call.out and folder.resolve().is_relative_to((call.out / "failures").resolve()):
        raise UsageError(f"--out {call.out} would replace {folder}: give another folder")
    if not backend and call.backend not in call.loaded.backends and manifests[0].plugins:
        files = " and ".join(manifests[0].plugins)
        raise UsageError(f"unknown backend {call.backend!r}: give --plugin; the run had {files}")
    suites = [regression_suite(folder)]
    cases = select_cases(suites, "standard", (), call.loaded)

    # What all the cases have in common goes to the run, whose environment then describes it.
    own = [case.options.get(call.backend, {}) for case in cases]
    settings = {
        key: value for key, value in own[0].items() if all(one.get(key) == value for one in own)
    } | parse_settings(call.settings)
    call = dataclasses.replace(call, settings=[f"{key}={value}" for key, value in settings.items()])

    request = call.request(suites=suites)
    if not profile:
        request = msgspec.structs.replace(request, profile=_recorded(manifests, "profile"))
    replayed = Cases(partial(_cases, request, settings, shrink))
    return call.session(request).run(replayed)


def _cases(request: Request, settings: dict[str, str], shrink: bool) -> list[Case]:
    cases = [_without(case, request.backend, settings) for case in requested_cases(request)]
    return [TriagedCase.of(case, lambda _: _FULL_EFFORT) for case in cases] if shrink else cases


def _recorded(manifests: Sequence[Manifest], name: str) -> Any:
    first, *others = (getattr(manifest, name) for manifest in manifests)
    if any(other != first for other in others):
        raise UsageError(f"the reproducers differ in their {name}: choose one with --{name}")
    return first


def _without(case: Case, backend: str, settings: dict[str, str]) -> Case:
    own = case.options.get(backend, {})
    return dataclasses.replace(
        case, options={backend: {key: own[key] for key in own if key not in settings}}
    )


# A reproducer brings its own inputs, backend and profile.
replay_command.params = [one for one in replay_command.params if one.name != "seed"]
for _option in replay_command.params:
    if isinstance(_option, click.Option) and _option.name in ("backend", "profile"):
        _option.required, _option.default, _option.show_default = False, None, "as recorded"
