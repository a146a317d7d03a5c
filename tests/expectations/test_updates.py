"""`conform expect` and the runs that follow it, on results judged in this process."""

import msgspec
import numpy as np
import pytest

from conform import Program, TensorType, Unsupported
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases import judging
from conform._run.plans import new_plan
from conform._run.worker.client import StackError
from conform.backend import Evidence
from conform.case import Case, Trial
from conform.expectations import read_expectation_files
from conform.journal import Request
from conform.known_failures import KnownFailures
from conform_reports.expecting.update import Update
from conform_reports.expecting.writing import write_expectations

PROGRAM = Program.of("cast", [TensorType.of("f32", [64])], "f16")
CASE = Case("my/cast/ones", PROGRAM, rule=load_plugins().rule_of_op["cast"]())
PROFILE = load_profile("default", load_plugins())
REQUEST = Request(backend="stack", suites=[], profile=PROFILE)


def wrong_at(places):
    x, y = np.ones(64, "f4"), np.ones(64, "f2")
    y[places] = 2
    verdict = judging.judge(CASE, Trial(PROGRAM, (x,), (y,)), PROFILE)
    return judging.verdict_result(CASE, verdict, Evidence(), REQUEST)


def unsupported():
    return judging.refusal_result(CASE, Unsupported("no f16"))


class Project:
    """One file of expectations, and runs of one case."""

    def __init__(self, path):
        self.path = path

    def read(self):
        return read_expectation_files([self.path] if self.path.exists() else [])

    def plan(self, version="1", chip="gfx942", **fields):
        known = self.read()
        request = msgspec.structs.replace(
            REQUEST, expectations=known.expectations, coverage=known.coverage, **fields
        )
        return new_plan(request, {"version": version, "chip": chip}, False, cases=[CASE.id])

    def run(self, result, **platform):
        KnownFailures(self.plan(**platform)).settle(result)
        return result

    def expect(self, result, how="accept", reason="", **platform):
        known = self.read()
        update = Update(known, self.plan(**platform), reason, any_chip=False)
        getattr(update, how)(self.run(result, **platform).without_expectations())
        write_expectations(self.path, known)
        return dict(update.counts)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "known.yaml")


def test_a_cast_fault_that_spreads_is_a_new_failure(project):
    assert wrong_at([5]).signature == wrong_at(slice(None)).signature
    project.expect(wrong_at([5]))
    assert project.run(wrong_at([5])).outcome == "xfail"
    spread = project.run(wrong_at(slice(None)))
    assert spread.outcome == "fail"
    assert spread.diagnosis.endswith("but in 1 of its elements, and not 64")


def error(text):
    first = text.partition("\n")[0]
    return judging.refusal_result(CASE, StackError("compile", first, detail=text))


def test_an_error_that_changes_after_its_first_line_is_a_new_failure(project):
    text = "it failed\n2026-01-02 03:04:05.6 pid 77 /tmp/a/x.mlir:3:4: no %12 vector<8xf32>, code 3"
    project.expect(error(text))
    later = "it failed\n2026-11-12 13:14:15.7 pid 9 /tmp/b/y.mlir:5:6: no %7 vector<16xf32>, code 3"
    assert project.run(error(later)).outcome == "xfail"
    for other in (text.replace("no", "bad"), text.replace("code 3", "code 4"), "it failed"):
        changed = project.run(error(other))
        assert changed.outcome == "error" and "after the first line" in changed.diagnosis


def test_an_entry_of_the_first_release_matches_and_is_completed(project):
    project.path.write_text(
        "expectations:\n- backend: stack\n  reason: old\n  cases:\n"
        f"    {CASE.id}: {{stage: result, signature: {wrong_at([5]).signature}}}\n"
    )
    assert project.run(wrong_at([5])).outcome == "xfail"
    assert project.run(unsupported()).outcome == "unsupported"
    assert project.expect(wrong_at([5])) == {}
    assert project.run(wrong_at([5, 6])).outcome == "fail"


@pytest.mark.parametrize("before", [[], [5]])
def test_a_case_that_ran_may_not_turn_unsupported_in_any_version(project, before):
    project.expect(wrong_at(before))
    lost = project.run(unsupported(), version="2")
    assert (lost.outcome, lost.cause) == ("error", "lost-support")
    assert project.run(unsupported(), chip="gfx90a").outcome == "unsupported"
    assert project.run(unsupported(), mode="compile").outcome == "unsupported"
    assert project.expect(unsupported()) == {"no longer supported": 1}
    assert project.run(unsupported()).outcome == "unsupported"


def test_other_options_get_a_coverage_of_their_own(project):
    project.expect(wrong_at([]))
    project.expect(unsupported(), options={"opset": "13"})
    assert project.run(unsupported(), options={"opset": "13"}).outcome == "unsupported"
    assert project.run(unsupported()).outcome == "error"


def test_an_entry_of_another_version_is_named_and_can_be_carried_over(project):
    project.expect(wrong_at([5]), reason="bug 7")
    bumped = project.run(wrong_at([5]), version="2")
    assert bumped.outcome == "fail"
    assert "on version 1, but that expectation was skipped on 2" in bumped.diagnosis
    assert project.expect(wrong_at([5, 6]), "carry_over", version="2") == {"still failing": 1}
    assert project.expect(wrong_at([5]), "carry_over", version="2") == {"carried over": 1}
    assert [(one.version, one.reason) for one in project.read().expectations] == [("2", "bug 7")]
    assert project.run(wrong_at([5]), version="2").outcome == "xfail"


def test_a_plain_update_keeps_the_reason_and_the_other_version(project):
    project.expect(wrong_at([5]), reason="bug 7")
    project.expect(wrong_at([5]), version="2")
    entries = project.read().expectations
    assert [(one.version, one.reason) for one in entries] == [("1", "bug 7"), ("2", "bug 7")]


COMMENTED = f"""\
# Faults of our stack
expectations:
# from the driver team
- backend: stack  # only here
  reason: >  # TICKET-1
    It adds one, see #12 in
    the tracker.
  cases:
    # the first that we saw
    other/case: {{stage: result, signature: abc}}  # TICKET-2
    "other/#case": {{stage: crash, signature: abc}}
    {CASE.id}: {{stage: result, signature: abc}}  # TICKET-3
# the end
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_comments_stay_with_their_lines(project, newline):
    project.path.write_text(COMMENTED.replace("stack\n", "stäck\n"), "utf-8-sig", newline=newline)
    before = project.read().expectations[0]
    project.expect(wrong_at([]))
    text = project.path.read_text("utf-8")
    assert text.startswith(f"# Faults of our stäck\n# TICKET-3  [was at {CASE.id}]\n")
    assert "\n# from the driver team\n- backend: stack  # only here\n" in text
    assert (
        "    # the first that we saw\n    other/case: {stage: result, signature: abc}  # TICKET-2\n"
        in text
    )
    assert "# TICKET-1\n  cases:" in text and text.endswith("}\n# the end\n")
    assert project.read().expectations[0].reason == before.reason
    write_expectations(project.path, project.read())
    assert project.path.read_text("utf-8") == text


def test_a_symbolic_link_and_the_permissions_stay(project, tmp_path):
    shared = tmp_path / "shared.yaml"
    shared.write_text("expectations: []")
    shared.chmod(0o664)
    project.path.symlink_to(shared)
    project.expect(wrong_at([5]))
    assert project.path.is_symlink() and CASE.id in shared.read_text()
    assert shared.stat().st_mode & 0o777 == 0o664


def test_one_chips_failure_does_not_replace_an_entry_for_any_chip(project):
    project.expect(wrong_at([5]))
    project.path.write_text(project.path.read_text().replace("  chip: gfx942\n", ""))
    assert project.expect(error("it failed"), chip="gfx950") == {"added": 1}
    assert project.run(error("it failed"), chip="gfx950").outcome == "xfail"
    assert project.run(wrong_at([5]), chip="gfx942").outcome == "xfail"
