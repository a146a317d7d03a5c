"""Fills the templates. Each page is one file that needs no network."""

import base64
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import jinja2
from markupsafe import Markup

from conform_reports import coverage, details, overview, text
from conform_reports.page import codemaps, plots


def render(template: str, **values: Any) -> Iterator[bytes]:
    """A template, named by its path in `conform_reports`, that extends page/layout.html.j2."""
    return (piece.encode() for piece in templates().get_template(template).generate(**values))


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("conform_reports", ""),
        autoescape=True,
        finalize=_printable,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    commands, cases, style = (
        (files("conform_reports.page") / name).read_text("utf-8")
        for name in ("commands.js", "cases.js", "page.css")
    )
    script = commands + cases
    environment.globals.update(
        codemaps=codemaps,
        coverage=coverage,
        details=details,
        overview=overview,
        plots=plots,
        text=text,
        style=Markup(style),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    return environment


def _printable(value: Any) -> Any:
    plain = isinstance(value, str) and not isinstance(value, Markup)
    return text.printable(value, 2000) if plain else value
