"""The files of a package that follow from its journal, for people and tools to read."""

import json
from collections.abc import Iterator
from itertools import chain

import msgspec
import yaml

from conform.audit import sweep_tables
from conform.formats import codes_of
from conform.journal import FILE_NAME, Run, records
from conform.sweep import Runs


def extracts(run: Run, journal: Iterator[bytes]) -> Iterator[tuple[str, bytes]]:
    """The same journal gives the same bytes in every release."""
    request, plan = run.plan.request, next(journal)
    # As recorded, without the fields that `Profile` has gained since.
    profile = {"schema": 1, **msgspec.json.decode(plan)["request"]["profile"]}
    yield "profile.yaml", yaml.safe_dump(profile, sort_keys=False).encode()
    for suite in request.suites:
        yield f"suites/{suite.name}.yaml", suite.text.encode()
    yield (
        "environment.json",
        _json({"environment": run.plan.environment, "options": request.options}),
    )
    artefacts = {one.id: one.evidence.artefact for one in run.results if one.evidence.artefact}
    yield "artefacts.json", _json({"sha256": artefacts})
    for case, table in sweep_tables(run, records(chain([plan], journal), FILE_NAME)):
        yield f"tables/{case}.csv", _csv(table)


def _json(data: dict[str, object]) -> bytes:
    return json.dumps({"schema": 1, **data}, indent=2).encode() + b"\n"


def _csv(table: Runs) -> bytes:
    starts, digits = table.starts.tolist(), 2 * table.outputs.itemsize
    rows = (
        f"0x{start:08x},0x{stop - 1:08x},0x{code:0{digits}x}\n"
        for start, stop, code in zip(
            starts, [*starts[1:], table.stop], codes_of(table.outputs).tolist(), strict=True
        )
    )
    return ("first_input,last_input,output\n" + "".join(rows)).encode()
