"""The options that several commands take, and the request and session that they describe."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from conform._plan.globs import check_globs
from conform._plan.options import every_option, parse_settings, typed_options
from conform._plan.profiles import load_profile
from conform._plan.registry import Plugins, load_plugins
from conform._plan.reproducers.regression import own_expectations
from conform._run import folder
from conform._run.pool import Resources
from conform._run.session import Session
from conform._run.worker.client import DEFAULT_TIMEOUT
from conform._triage.reproducer import reproducer_files
from conform.errors import UsageError, unknown_name
from conform.expectations import find_expectation_files, read_expectation_files
from conform.journal import Level, Request
from conform.profile import Instruction
from conform.program import Shape

_Command = TypeVar("_Command", bound=Callable[..., Any])
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_AMOUNT = click.FloatRange(0, math.inf, max_open=True)


def parse_shape(text: str) -> Shape:
    """`4x8` or `4,8`; empty for a scalar."""
    if not re.fullmatch(r"(\d{1,12}([xX,] ?\d{1,12})*)?", text):
        raise UsageError(f"{text!r} is not a shape such as 4x8")
    return tuple(map(int, re.findall(r"\d+", text)))


def parse_inputs(
    files: Iterable[str], shapes: Iterable[str], names: Sequence[str] = ()
) -> tuple[dict[int, Path], dict[int, Shape]]:
    """Return what `--input` and `--shape` give, by the number of an input, which may be named."""
    paths = {n: FILE.convert(text, None, None) for n, text in _numbered(files, names).items()}
    return paths, {n: parse_shape(text) for n, text in _numbered(shapes, names).items()}


def _numbered(texts: Iterable[str], names: Sequence[str]) -> dict[int, str]:
    numbered: dict[int, str] = {}
    number = -1
    for text in texts:
        key, equals, rest = text.partition("=")
        if equals and key in names:
            number = names.index(key)
        elif equals and re.fullmatch(r"\d{1,9}", key):
            number = int(key)
        elif equals and names and not Path(text).is_file():
            raise unknown_name("input", key, names)
        else:
            number, rest = number + 1, text
        if number in numbered:
            raise UsageError(f"input {number} is given twice")
        numbered[number] = rest
    return numbered


def _parse_devices(_: click.Context, __: click.Parameter, text: str | None) -> tuple[str, ...]:
    devices = () if text is None else tuple(device.strip() for device in text.split(","))
    if not all(devices) or len(set(devices)) < len(devices):
        raise click.BadParameter(f"{text!r} is not `all` or a list of different devices")
    return devices


def devices_option(help: str) -> Callable[[_Command], _Command]:
    return click.option("--devices", metavar="0,1,2|all", callback=_parse_devices, help=help)


def _together(*options: Callable[[Any], Any]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for one in reversed(options):
            command = one(command)
        return command

    return decorate


plugin_option = click.option(
    "--plugin",
    "plugins",
    multiple=True,
    metavar="FILE.py",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True),
    help="Load a plugin from a file.",
)
pattern_option = click.option(
    "-k",
    "patterns",
    multiple=True,
    metavar="GLOB",
    help="Only the cases whose id matches. A plain word matches a part of an id.",
)
selection_options = _together(
    click.option(
        "--level",
        type=click.Choice(get_args(Level)),
        default="standard",
        show_default=True,
        help="quick drops only bulk; standard adds the casts' 2^32 sweeps; full adds the rest.",
    ),
    pattern_option,
)
overwrite_option = click.option(
    "--overwrite", is_flag=True, help="Replace the run that --out holds."
)
int_range_option = click.option(
    "--int-range", type=(int, int), metavar="LOW HIGH", help="Draw integers from LOW to HIGH."
)
tolerance_options = _together(
    click.option(
        "--atol", type=_AMOUNT, metavar="X", help="Allow a difference of atol + rtol * |expected|."
    ),
    click.option(
        "--rtol",
        type=_AMOUNT,
        metavar="X",
        help="See --atol. Reports say that the rule was overridden.",
    ),
    int_range_option,
)
input_options = _together(
    click.option(
        "--input",
        "files",
        multiple=True,
        metavar="[N=]FILE",
        help="Raw .bin or .npy, for input N or the next one. The rest are generated.",
    ),
    click.option(
        "--dim", type=click.IntRange(0), metavar="SIZE", help="The size of every dynamic dimension."
    ),
    click.option(
        "--shape",
        "shapes",
        multiple=True,
        metavar="[N=]AxB",
        help="The shape of input N, or of the next one.",
    ),
)
out_options = _together(
    click.option(
        "--out",
        type=click.Path(file_okay=False, path_type=Path),
        metavar="DIR",
        help="Where to write the journal and reports.  [default: a new folder in conform-out]",
    ),
    overwrite_option,
)
# What `Invocation` takes.
backend_options = _together(
    click.option("--backend", required=True, metavar="NAME", help="The stack under test."),
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        help="An option of the backend; `conform list --backend NAME` shows them.",
    ),
    click.option(
        "--profile",
        metavar="NAME|FILE",
        help="What is legal.  [default: default, unless the backend names another]",
    ),
    click.option(
        "--expect",
        multiple=True,
        metavar="FILE|known",
        help="Known failures. `known` names those that ship with conform for the backend.",
    ),
    click.option(
        "--require",
        type=click.Choice(get_args(Instruction)),
        help="Fail a case that is not seen to use this kind of hardware instruction.",
    ),
    plugin_option,
    out_options,
    click.option(
        "--jobs",
        type=click.IntRange(1, 1024),
        metavar="N",
        help="Workers.  [default: one a core, as far as a GPU has the memory]",
    ),
    click.option(
        "--timeout",
        type=click.FloatRange(0, 1e6, min_open=True),
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        show_default=True,
        help="For one case, one shape of a family, or one range of a sweep.",
    ),
    click.option("-x", "--exitfirst", is_flag=True, help="Stop at the first unexpected failure."),
    click.option(
        "--seed",
        type=click.IntRange(0, 2**63 - 1),
        default=0,
        metavar="N",
        show_default=True,
        help="For all inputs.",
    ),
)


@dataclass(frozen=True)
class Invocation:
    backend: str
    settings: Iterable[str]
    profile: str | None
    expect: Iterable[str]
    require: Instruction | None
    plugins: tuple[str, ...]
    out: Path | None
    overwrite: bool
    jobs: int | None
    timeout: float
    seed: int
    exitfirst: bool = False

    @property
    def loaded(self) -> Plugins:
        return load_plugins(self.plugins)

    def request(self, **fields: Any) -> Request:
        """`fields` are those of `Request` that the command itself decides, `suites` at least."""
        files = find_expectation_files(self.expect, self.backend)
        known = read_expectation_files([*files, *own_expectations(fields["suites"])])
        backend, settings = self.loaded.backends[self.backend], parse_settings(self.settings)
        usual = backend.default_profile(typed_options(backend, settings))
        name = usual if self.profile is None else self.profile
        profile = load_profile(name, self.loaded)
        check_globs(profile, name, fields["suites"], self.loaded)
        return Request(
            backend=self.backend,
            options=every_option(backend, settings),
            profile=profile,
            expectations=known.expectations,
            coverage=known.coverage,
            require=self.require,
            seed=self.seed,
            plugins=list(self.plugins),
            **fields,
        )

    def session(
        self,
        request: Request,
        resume: bool = False,
        dump_mismatches: bool = False,
        **resources: Any,
    ) -> Session:
        if resume and (self.overwrite or not self.out):
            raise UsageError("--resume needs --out, and does not go with --overwrite")
        out = lock_folder(self.out) if self.out and resume else self.claim_folder()
        triage = partial(reproducer_files, dump_mismatches=dump_mismatches)
        limits = Resources(self.jobs, self.timeout, exitfirst=self.exitfirst, **resources)
        return Session(request, limits, triage, out, resume)

    def claim_folder(self) -> Path:
        out = lock_folder(self.out or folder.new_folder(self.backend))
        folder.clear(out, self.overwrite)
        return out


def lock_folder(out: Path) -> Path:
    """Keep other runs out of the folder until the command ends."""
    click.get_current_context().with_resource(folder.locked(out))
    return out
