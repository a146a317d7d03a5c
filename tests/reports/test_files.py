"""summary.json and junit.xml, read back by other people's parsers."""

import json
import re
from importlib.resources import files
from xml.etree import ElementTree

import jsonschema
import junitparser
import pytest

from conform_reports.junit import junit
from conform_reports.summary import summary_json

SCHEMA = json.loads((files("conform_reports") / "summary.schema.json").read_text())


def summary_of(run):
    summary = json.loads(b"".join(summary_json(run)))
    jsonschema.Draft202012Validator(SCHEMA).validate(summary)
    return summary


def cases_of(run):
    document = junitparser.JUnitXml.fromstring(b"".join(junit(run)))
    return {case.name: case for suite in document for case in suite}


def test_summary_has_the_promised_keys(mixed_run):
    summary = summary_of(mixed_run)
    assert (summary["passed"], summary["complete"]) == (False, True)
    assert set(summary["counts"].values()) == {1}
    cases = {case["outcome"]: case for case in summary["cases"]}
    assert (cases["fail"]["inputs"], cases["fail"]["outputs"]) == (["float32"], ["float8_e4m3fn"])
    assert cases["fail"]["examples"][0]["input"] == "0x3c700000"
    assert cases["error"]["stage"] == "crash"


def test_the_schema_describes_every_key_of_a_real_run(real_run):
    summary = json.loads((real_run("--set", "fault=flush") / "summary.json").read_text())
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    jsonschema.validate(summary, SCHEMA)
    assert summary.keys() == SCHEMA["properties"].keys() - {"judged_share", "first_non_finite"}
    described = SCHEMA["$defs"]["case"]["properties"].keys()
    assert all(case.keys() <= described for case in summary["cases"])
    del summary["cases"][0]["checked"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(summary, SCHEMA)


def test_junit_tells_the_outcomes_apart(mixed_run):
    cases = cases_of(mixed_run)
    assert {name: [type(one).__name__ for one in case.result] for name, case in cases.items()} == {
        "fp8/pass": [],
        "fp8/fail": ["Failure"],
        "fp8/xpass": ["Failure"],
        "fp8/error": ["Error"],
        "fp8/xfail": ["Skipped"],
        "fp8/unsupported": ["Skipped"],
    }
    assert "a known fault" in cases["fp8/xfail"].result[0].message
    assert "0x3c700000 (0.0146)" in cases["fp8/fail"].result[0].text


def test_junit_has_the_structure_that_jenkins_and_gitlab_need(mixed_run):
    root = ElementTree.fromstring(b"".join(junit(mixed_run)))
    (suite,) = root
    assert (root.tag, suite.tag) == ("testsuites", "testsuite")
    counts = [suite.get(name) for name in ("tests", "failures", "errors", "skipped")]
    assert counts == ["6", "2", "1", "2"]
    cases = suite.findall("testcase")
    assert len({(case.attrib["classname"], case.attrib["name"]) for case in cases}) == 6
    assert all(re.fullmatch(r"\d+\.\d+", one.attrib["time"]) for one in [suite, *cases])
    assert suite.find("properties/property[@name='version']").get("value") == "1.2"


def test_a_failure_with_nothing_to_say_is_still_a_failure(made_up_run, result):
    silent = result("a/b", "fail", diagnosis="", cause="", mismatches=0, examples=[])
    assert cases_of(made_up_run([silent]))["a/b"].is_failure


@pytest.mark.parametrize(
    ("outcomes", "rest"),
    [
        (["pass"], {"missing": ["a/late"]}),
        (["pass"], {"stopped": "interrupted"}),
        (["unsupported"], {}),
        ([], {}),
    ],
)
def test_a_run_with_no_verdict_is_never_green(made_up_run, result, outcomes, rest):
    run = made_up_run([result("a/b", outcome) for outcome in outcomes], **rest)
    assert any(case.is_error for case in cases_of(run).values())
    assert not summary_of(run)["passed"]


def test_files_stay_valid_whatever_a_backend_printed(hostile_run, made_up_run, result):
    assert "<img id=injected" in cases_of(hostile_run)["fp8/error"].result[0].message
    assert summary_of(hostile_run)["cases"][0]["diagnosis"] == hostile_run.results[0].diagnosis
    flood = made_up_run([result("a/b", "error", diagnosis="\ud800" * 10**6, log="x\n" * 10**6)])
    (error,) = cases_of(flood)["a/b"].result
    assert len(error.message) <= 300 and len(error.text) <= 8000


def test_junit_keeps_every_failure_within_its_size(made_up_run, result, monkeypatch):
    monkeypatch.setattr("conform_reports.junit.MAX_BYTES", 250_000)
    run = made_up_run([result(f"a/{n}", "fail", diagnosis='"' * 5000) for n in range(1000)])
    assert len(b"".join(junit(run))) < 250_000
    assert sum(case.is_failure for case in cases_of(run).values()) == 1000


def test_report_rebuilds_the_same_files(conform, real_run):
    folder = real_run("--set", "fault=flush")
    before = {
        name: (folder / name).read_bytes() for name in ("summary.json", "junit.xml", "report.html")
    }
    for name in before:
        (folder / name).unlink()
    assert conform("report", folder).code == 0
    assert {name: (folder / name).read_bytes() for name in before} == before
    assert conform("report", folder / "failures").code == 2
