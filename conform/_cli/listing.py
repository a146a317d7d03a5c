"""`conform list`."""

import fnmatch
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

import click

from conform._cli.shared import plugin_option, selection_options
from conform._data.files import Document, read_text
from conform._plan.options import every_option, option_fields
from conform._plan.registry import load_plugins
from conform._plan.selection import select_ids
from conform._plan.suites import find_suites
from conform.errors import UsageError
from conform.journal import Level
from conform.op import RECORDS, Op


@click.command("list")
@click.option("--suite", "suites", multiple=True, metavar="NAME", help="List its cases' ids.")
@selection_options
@click.option("--backend", metavar="NAME", help="List its options.")
@click.option("--op", metavar="GLOB", help="Describe the ops whose names match.")
@plugin_option
def list_command(
    suites: tuple[str, ...],
    level: Level,
    patterns: tuple[str, ...],
    backend: str | None,
    op: str | None,
    plugins: tuple[str, ...],
) -> None:
    """List backends, suites and profiles; or a suite's cases; or a backend's options; or ops."""
    loaded = load_plugins(plugins)
    if suites or patterns:
        ids = select_ids(find_suites(suites or ["all"], loaded), level, patterns, loaded)
        click.echo("\n".join(ids))
    elif backend:
        kind = loaded.backends[backend]
        defaults, fields = every_option(kind, {}), option_fields(kind)
        rows = [(f"{key}={defaults[key]}", fields[key].metadata.get("help", "")) for key in fields]
        _table(f"Options of {backend}, with their defaults", rows or [("none", "")])
    elif op:
        for name in fnmatch.filter(RECORDS, op) or [op]:
            _table(name, _describe_op(RECORDS.named(name)))
    else:
        _table("Backends", [(name, kind.__doc__ or "") for name, kind in loaded.backends.items()])
        for title, files in (("Suites", loaded.suites), ("Profiles", loaded.profiles)):
            _table(title, [(name, _description(path)) for name, path in files.items()])


def _describe_op(op: Op) -> Iterator[tuple[str, str]]:
    """Where the signature depends on attributes, it is that of their defaults."""
    yield "signature", op.signature if isinstance(op.signature, str) else op.signature(op.defaults)
    if op.description:
        yield "meaning", op.description
    for name, (kind, default) in op.attrs.items():
        choices = get_args(kind) if get_origin(kind) is Literal else ()
        yield f"{name}={default}", ", ".join(map(str, choices))


def _description(path: Path) -> str:
    try:
        data = Document(read_text(path), str(path)).data
    except UsageError as error:
        return f"broken: {error}"
    return str(data.get("description") or "") if isinstance(data, dict) else ""


def _table(title: str, rows: Iterable[tuple[str, str]]) -> None:
    formatter = click.HelpFormatter(max_width=100)
    with formatter.section(title):
        formatter.write_dl([(name, " ".join(text.split("\n\n")[0].split())) for name, text in rows])
    click.echo(formatter.getvalue())
