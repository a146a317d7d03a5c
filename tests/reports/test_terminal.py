"""The summary on the terminal, and in Markdown."""

import json
import sys
from pathlib import Path

import click
import pytest
from markdown_it import MarkdownIt

from conform import Evidence, Example
from conform.charts import Histogram
from conform.journal import Validation
from conform_reports.junit import junit
from conform_reports.markdown import job_summary
from conform_reports.page import page
from conform_reports.progress import Progress
from conform_reports.summary import summary_json
from conform_reports.terminal import summary


def text_of(run):
    return click.unstyle("\n".join(summary(run, Path("out dir"))))


def test_a_failure_has_its_cause_count_example_and_replay(mixed_run):
    text = text_of(mixed_run)
    for part in ("the carry is lost", "1 of 4 wrong", "0x3c700000 (0.0146)", "version: 1.2"):
        assert part in text
    assert "conform replay 'out dir/failures/one'" in text
    assert text.splitlines()[-1].startswith("FAILED: 1 passed, 1 failed, 1 in error")


def test_a_replay_command_loads_the_runs_plugins(made_up_run, result):
    run = made_up_run([result("a/b", "fail")], plugins=["/our stack.py"])
    for text in (text_of(run), b"".join(junit(run)).decode(), b"".join(page(run)).decode()):
        assert "--plugin '/our stack.py'" in text


def test_the_distinct_kernels_are_counted(made_up_run, result):
    used = [("gemm_a", "gemm_b"), ("gemm_b",), ()]
    run = made_up_run([result(f"a/{one}", evidence=Evidence(instructions=one)) for one in used])
    assert "reached: 2 distinct kernels" in text_of(run)
    assert b"It reached 2 distinct kernels" in b"".join(page(run))
    assert json.loads(b"".join(summary_json(run)))["kernels"] == {"gemm_b": 2, "gemm_a": 1}


def test_an_expected_failure_is_shown(made_up_run, result):
    text = text_of(made_up_run([result("a/b", "xfail"), result("a/c")]))
    assert "a known fault" in text and "0x3c700000" in text
    assert "PASSED with 1 expected failure" in text


@pytest.mark.parametrize("causes", [1, 1000])
def test_a_thousand_failures_fit_on_two_screens(made_up_run, result, causes):
    run = made_up_run([result(f"a/{n}", "fail", cause=f"c{n % causes}") for n in range(1000)])
    assert len(text_of(run).splitlines()) < 100


def test_a_backend_cannot_drive_the_terminal(hostile_run):
    text = text_of(hostile_run)
    assert text.replace("\n", "").isprintable()
    assert r"\x1b[2J" in text


@pytest.mark.parametrize(
    ("of_run", "of_case", "words"),
    [
        ({"simulated": True}, {}, "Simulated device"),
        ({"mode": "compile"}, {}, "nothing was executed"),
        ({"stopped": "the disk is full"}, {}, "the disk is full"),
        ({"shard": (1, 3)}, {}, "Shard 1/3"),
        ({"patterns": ["a/*"]}, {}, "Filtered"),
        ({}, {"overridden": "atol=1"}, "Tolerance overridden"),
        ({}, {"outcome": "fail", "flaky": True}, "Flaky"),
        ({}, {"outcome": "unsupported"}, "Nothing ran"),
        (
            {"validate_on": "numpy"},
            {"outcome": "fail", "validation": Validation("numpy", "fail", "both are wrong")},
            "both are wrong",
        ),
    ],
)
def test_every_report_has_the_caveats(made_up_run, result, of_run, of_case, words):
    run = made_up_run([result("a/b", **of_case)], **of_run)
    assert words in text_of(run)
    assert words in "\n".join(job_summary(run, Path()))
    for render in (summary_json, junit, page):
        assert words.encode() in b"".join(render(run))


def test_a_comparison_that_passes_shows_its_histogram_and_worst_elements(made_up_run, result):
    figures = {
        "charts": [Histogram("ULPs", {"0": 1200, "1": 3})],
        "examples": [Example("", "0x1f", "0x20")],
    }
    run = made_up_run([result("compare/0", **figures), result("compare/1")], mode="compare")
    for text in (text_of(run), b"".join(page(run)).decode().partition('id="data"')[0]):
        assert "1,200" in text and "0x20" in text


def test_markdown_keeps_a_backends_text_as_code(hostile_run):
    html = MarkdownIt().render("\n".join(job_summary(hostile_run, Path())))
    assert "&lt;img id=injected" in html
    assert "<img" not in html and "<h1" not in html


def test_report_prints_markdown(conform, real_run):
    done = conform("report", real_run("--set", "fault=flush"), "--markdown")
    assert (done.code, done.text[:9]) == (0, "## FAILED")


@pytest.mark.parametrize("terminal", [True, False])
def test_progress_is_live_only_on_a_terminal(mixed_run, capsys, monkeypatch, terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("conform_reports.progress.SECONDS_BETWEEN_LINES", 0)
    progress = Progress()
    progress.start(mixed_run.plan, 0)
    for one in mixed_run.results:
        progress.advance(one)
    progress.stop()
    shown = capsys.readouterr().err
    assert "6 of 6 cases, 3 failed" in shown
    assert ("\x1b" in shown) == terminal
