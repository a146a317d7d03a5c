"""The size, CPU time and memory of each report, from 10,000 to 100,000 made-up cases.

With chromium on PATH, it also times the opening of the page.
"""

import os
import re
import resource
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from conform import Example, Program, TensorType
from conform.audit import Auditor
from conform.charts import CodeMap, Steps
from conform.journal import Plan, Request, Result, Run
from conform.verdict import Harm
from conform_reports.files import REPORTS

FAILURE = {
    "outcome": "fail",
    "stage": "result",
    "mismatches": 44,
    "harm": Harm(2, 1.0, 0.003),
    "diagnosis": "lost carry: values that round up to the smallest normal become zero",
    "ranges": ["0x3c700000..0x3c7fffff (0.0146484375 to 0.0156249991)"] * 2,
    "examples": [Example("0x3c700000", "0x08", "0x00", "0.0146484375", "0.015625", "0")] * 8,
    "charts": [
        CodeMap("float8_e4m3fn", False, {8: 44}),
        Steps([(step, step // 2, step // 2 * (step != 20)) for step in range(40)]),
    ],
}


def made_up_run(count: int, fails_every: int) -> Run:
    program = Program.of("cast", [TensorType.of("f32", [15808])], "e4m3fn").to_json()
    results = []
    for number in range(count):
        name = f"fp8/cast/f32-to-e4m3fn/boundaries-{number}"
        failure = FAILURE | {"cause": f"cause-{number % 31}", "reproducer": f"failures/{name}"}
        fields = failure if number % fails_every == 0 else {"outcome": "pass"}
        results.append(Result(id=name, program=program, checked=15808, seconds=0.01, **fields))
    request = Request(backend="made-up", suites=[], profile=Auditor().profile("default"))
    plan = Plan(started="", request=request, environment={}, simulated=False, cases=[])
    return Run(plan, results, [], 1.0, "")


def seconds_to_open(page: Path) -> float:
    """From the start of loading to the load event, by which time the table is drawn."""
    timer = page.with_name("timer.html")
    timer.write_text(
        f'<iframe src="{page.name}" width=1200 height=900 '
        'onload="document.title = performance.now()"></iframe>'
    )
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update", "--dump-dom"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = ["chromium", *flags, f"--user-data-dir={page.parent / 'browser'}", timer.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return float(re.findall(r"<title>([\d.]+)", dom)[0]) / 1000


def main() -> None:
    print(f"{'cases':>7} {'failing':>8} {'report':13} {'MB':>6} {'us a case':>10}")
    with tempfile.TemporaryDirectory() as scratch:
        for count, fails_every in [
            (10, 1),
            (10_000, 100),
            (10_000, 1),
            (100_000, 100),
            (100_000, 1),
        ]:
            run = made_up_run(count, fails_every)
            for name, render in REPORTS.items():
                path, began = Path(scratch, name), time.process_time()
                with path.open("wb") as file:
                    file.writelines(render(run))
                micros = (time.process_time() - began) / count * 1e6
                print(
                    f"{count:7} {1 / fails_every:8.0%} {name:13} "
                    f"{path.stat().st_size / 1e6:6.1f} {micros:10.0f}"
                )
            if count <= 10_000 and shutil.which("chromium"):
                print(f"{'':16} it opens in {seconds_to_open(Path(scratch, 'report.html')):.2f} s")
            del run
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
