"""Each shape of a family counts in expectations, `diff`, JUnit and claims."""

import json
import os
import zipfile
from xml.etree import ElementTree

import numpy as np

from conform._run.cases import family
from conform._run.worker.client import StackError
from conform.journal import Run
from run.cases.test_family import FAMILY
from run.inprocess import checked
from run.project import PLUGIN


def test_a_known_crash_hides_no_later_shape(project):
    assert project.run("a", crash="K == 5") == 1
    assert len(project.result.shapes.passed) == 39
    known = project.expect("a")
    assert project.run("b", *known, crash="K == 5", zeros="K > 5") == 1
    assert "; and at k6: " in project.result.diagnosis
    assert "in 1 of its shapes, and not 36" in project.result.diagnosis
    assert project.diff("a", "b") == 1


def test_a_family_gives_up_after_many_crashes_in_a_row():
    def kernel(x):
        if len(x) > 4:
            raise StackError("crash", "it died")
        return np.sqrt(x)

    shapes = checked(kernel, FAMILY).result.shapes
    assert (len(shapes.passed), len(shapes.failed), len(shapes.abandoned)) == (4, 16, 180)


def test_an_abandoned_shape_is_not_claimed(project, monkeypatch):
    monkeypatch.setattr(family, "_MAX_CRASHES_IN_A_ROW", 1)  # the judge is a fork
    (project.folder / "s.yaml").write_text("cases: [{probe: sizes}, {probe: single}]")
    project.run("a", crash="K == 5")
    assert "35 shapes of families not run" in project.text
    assert project.sign_off("a") == 0
    assert [limit["at_most"] for limit in project.claims()[0]["limits"]] == [5]


def test_a_shape_that_ran_may_not_turn_unsupported(project):
    project.run("a")
    known = project.expect("a")
    assert project.run("b", *known, refuse="K > 1") == 1
    assert (project.result.cause, len(project.result.ranges)) == ("lost-support", 39)
    assert project.diff("a", "b") == 1 and "39 shapes no longer run" in project.text
    assert project.diff("b", "a") == 0 and "39 more shapes" in project.text
    project.expect("b")
    assert "39 shapes no longer supported" in project.text
    assert project.run("c", *known, refuse="K > 1", chip="EPYC 9654") == 0
    skipped = ElementTree.parse(project.folder / "c" / "junit.xml").findall(".//skipped")
    assert [one.get("message")[:17] for one in skipped] == ["39 shapes not run"]


def test_a_known_failure_hides_no_lost_shape(project):
    project.run("a", zeros="K == 2")
    known = project.expect("a")
    assert project.run("b", *known, zeros="K == 2", refuse="K == 9", chip="EPYC 9654") == 1
    assert "1 of its shapes ran before" in project.result.diagnosis


def test_a_claim_states_its_sample(project):
    project.run("a", sample=True)
    assert project.sign_off("a") == 0
    assert project.claims()[0]["sample"] == [4, 40]
    words = "on a sample of 4 of its 40 shapes"
    assert words in zipfile.Path(project.package, "certificate.html").read_text()
    assert project.conform("verify", project.package, *PLUGIN) == 0 and words in project.text


def test_each_shape_has_its_own_timeout(project):
    assert project.run("a", "--timeout", 1, sleep=0.04) == 0


def test_a_crash_that_does_not_come_again_is_blamed_on_its_shape(project):
    assert project.run("a", crash_once="K == 5") == 1
    assert (project.result.flaky, project.result.ranges) == (True, ["k5"])


def test_sign_off_judges_the_recorded_shapes_again(project):
    project.run("a", zeros=True)
    journal = project.folder / "a" / "journal.jsonl"
    plan, start, outputs, result, end = map(json.loads, journal.read_text().splitlines())
    names = list(result["shapes"]["failed"])
    passing = {key: result[key] for key in ("record", "id", "program", "checked", "measures")}
    passing |= {"outcome": "pass", "shapes": {"passed": names}}
    forgeries = {
        "do not give the recorded result": [outputs, passing],
        "not those of the shapes that a run records": [passing],
        "not those of the family": [outputs, passing | {"shapes": {"passed": names[1:]}}],
    }
    for words, records in forgeries.items():
        lines = (json.dumps(record) + os.linesep for record in (plan, start, *records, end))
        journal.write_text("".join(lines))
        assert project.sign_off("a") == 1 and words in project.text
    project.run("b")
    assert project.sign_off("b") == 0
    assert "16 of the 40 shapes that ran in families of shapes were judged again" in project.text


def test_exitfirst_stops_at_the_first_unexpected_failure(project):
    (project.folder / "s.yaml").write_text("cases: [{probe: sizes}, {probe: single}]")
    assert project.run("a", "-x", zeros="K == 2") == 1
    assert Run.read(project.folder / "a").missing == ["s/k1"] and "Incomplete" in project.text
    assert project.sign_off("a") == 1 and "the run is incomplete" in project.text
    assert project.diff("a", "a") == 3
    assert project.run("b", "--exitfirst", *project.expect("a"), zeros="K == 2") == 0
