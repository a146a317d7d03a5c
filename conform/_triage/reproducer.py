"""The files of a failure's folder."""

import msgspec

from conform._run.check import Checked
from conform._run.worker import Worker
from conform.case import Case
from conform.journal import Plan


def reproducer_files(worker: Worker, case: Case, checked: Checked, plan: Plan) -> dict[str, bytes]:
    return {"program.json": msgspec.json.encode(case.program.to_json())}
