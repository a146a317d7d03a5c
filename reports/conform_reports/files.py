"""The files that are written for every run."""

from collections.abc import Callable, Iterable
from pathlib import Path

from conform.journal import Run
from conform_reports.details import with_reproducers_in
from conform_reports.junit import junit
from conform_reports.page import page
from conform_reports.summary import summary_json

REPORTS: dict[str, Callable[[Run], Iterable[bytes]]] = {
    "summary.json": summary_json,
    "junit.xml": junit,
    "report.html": page,
}


def write_reports(run: Run, folder: Path) -> None:
    for name, render in REPORTS.items():
        with (folder / name).open("wb") as file:
            file.writelines(render(with_reproducers_in(folder, run) if render is page else run))
