import json
import shutil
import sys
from functools import cache
from itertools import zip_longest
from pathlib import Path
from types import SimpleNamespace

import pytest

from conform import Example
from conform._cli.main import main
from conform.audit import Auditor
from conform.charts import Histogram
from conform.formats import as_dtype
from conform.journal import Plan, Request, Result, Run
from harness import cli
from reports.browser import Browser

HERE = Path(__file__).parent


@pytest.fixture
def conform(capsys, monkeypatch):
    """The command, in this process."""

    def call(*args):
        monkeypatch.setattr(sys, "argv", ["conform", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(code=stop.value.code, text=out + err)

    return call


@pytest.fixture(scope="session")
def _runs(tmp_path_factory):
    @cache
    def run(*args):
        out = tmp_path_factory.mktemp("run")
        suite = [] if "--suite" in args else ["--suite", HERE / "small.yaml"]
        stack = ["--plugin", HERE / "stack.py", "--backend", "stack", "--jobs", 1]
        done = cli("run", *stack, *suite, "--out", out, *args)
        assert done.returncode in (0, 1), done.stdout + done.stderr
        return out

    return run


@pytest.fixture
def real_run(_runs, tmp_path_factory):
    """A copy of the folder of a run on the stack in stack.py."""
    return lambda *args: shutil.copytree(
        _runs(*args), tmp_path_factory.mktemp("copy"), dirs_exist_ok=True
    )


@pytest.fixture
def browser(tmp_path):
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    folder = tmp_path / "it's a run"
    folder.mkdir()
    return Browser(folder)


@pytest.fixture
def edit_journal():
    """`change` takes the records, as a list of dicts, and changes it in place."""

    def edit(folder, change):
        path = folder / "journal.jsonl"
        records = [json.loads(line) for line in path.read_bytes().splitlines()]
        change(records)
        path.write_text("".join(json.dumps(record) + "\n" for record in records))

    return edit


@pytest.fixture(scope="session")
def result():
    failure = {
        "stage": "result",
        "mismatches": 1,
        "cause": "lost-carry",
        "diagnosis": "the carry is lost",
        "examples": [Example("0x3c700000", "0x08", "0x00", "0.0146", "0.0156", "0")],
        "reproducer": "failures/one",
    }
    typical = {
        "fail": failure,
        "xfail": failure | {"reason": "a known fault"},
        "xpass": {"reason": "an old fault"},
        "error": {"stage": "crash", "diagnosis": "SIGSEGV"},
        "unsupported": {"diagnosis": "no such type"},
    }

    def tensor(dtype, shape=(4,)):
        return {"dtype": as_dtype(dtype).name, "shape": list(shape)}

    def make(id, outcome="pass", of=("cast", ["f32"], "e4m3fn"), shapes=(), attrs=None, **fields):
        """`of` is the op, the dtypes of its inputs, and that of its output."""
        op, inputs, output = of
        program = {
            "op": op,
            "inputs": [tensor(*one) for one in zip_longest(inputs, shapes, fillvalue=(4,))],
            "outputs": [tensor(output)],
            "attrs": attrs or {},
        }
        usual = {"program": program, "checked": 4} | typical.get(outcome, {})
        return Result(id=id, outcome=outcome, **usual | fields)

    return make


@pytest.fixture(scope="session")
def made_up_run():
    profile = Auditor().profile("default")

    def make(results, missing=(), stopped="", simulated=False, environment=None, **request):
        plan = Plan(
            started="2030-01-01T00:00:00+00:00",
            request=Request(**{"backend": "stack", "suites": [], "profile": profile} | request),
            environment=environment or {"version": "1.2"},
            simulated=simulated,
            cases=[*(one.id for one in results), *missing],
        )
        return Run(plan, list(results), list(missing), 1.0, stopped)

    return make


@pytest.fixture
def mixed_run(made_up_run, result):
    outcomes = ("pass", "fail", "error", "unsupported", "xfail", "xpass")
    return made_up_run([result(f"fp8/{outcome}", outcome) for outcome in outcomes])


@pytest.fixture
def hostile_run(made_up_run, result):
    """Every text that a backend or a user supplies holds markup and control characters."""
    text = (
        "</script></template>]]><img id=injected src=x>&\"'`\n```\n# x\x00\x1b[2J\r\x9b"
        "\u202e\ufffe<!--<script>"
    )
    fields = {
        "diagnosis": text,
        "log": text,
        "cause": text,
        "ranges": [text],
        "traits": {text: text},
        "measures": {text: text},
        "examples": [Example(*[text] * 7)],
        "reproducer": text,
        "charts": [Histogram(text, {text: 1})],
    }
    results = [result(f"fp8/{one}", one, **fields) for one in ("fail", "error", "unsupported")]
    results.append(result(f"fp8/{text}", "xfail", reason=text, **fields))
    return made_up_run(results, stopped=text, environment={text: text}, backend=text)
