"""Every command on every page works as its button copies it."""

import shlex
import shutil
import zipfile

import pytest

COPY_ALL = """
const copied = [];
for (const row of page.querySelectorAll(".case")) await open(row);
page.execCommand = () => copied.push(view.getSelection().toString().trim());
for (const button of page.querySelectorAll("button.copy")) button.click();
return [copied, page.body.innerText.match(/conform (replay|verify|run|diff|expect) /g) ?? []];
"""


@pytest.fixture
def commands_on(browser):
    def commands(page):
        copied, shown = browser.visit([page], COPY_ALL)
        assert len(copied) == len(shown)
        return [shlex.split(command) for command in dict.fromkeys(copied)]

    return commands


def test_a_report_and_a_diff(conform, real_run, browser, commands_on, tmp_path, monkeypatch):
    run = shutil.copytree(real_run("--set", "fault=flush"), browser.folder, dirs_exist_ok=True)
    conform("diff", real_run(), run, "--out", tmp_path)
    commands = commands_on((run / "report.html").read_bytes())
    (of_diff,) = commands_on((tmp_path / "diff.html").read_bytes())
    assert len(commands) == 7 and of_diff in commands
    monkeypatch.chdir(tmp_path)
    for _, *arguments in commands:
        done = conform(*arguments, "--jobs", 1)
        assert done.code == 1 and "FAILED: 1 failed" in done.text, done.text


def test_a_report_offers_no_folder_that_is_gone(conform, real_run):
    run = real_run("--set", "fault=flush")
    shutil.rmtree(run / "failures")
    conform("report", run)
    assert "conform replay failures" not in (run / "report.html").read_text(encoding="utf-8")


def test_a_package(conform, real_run, commands_on, tmp_path, monkeypatch):
    run, known = real_run("--set", "fault=flush"), tmp_path / "known.yaml"
    conform("expect", run, "--out", known)
    known.write_text(known.read_text().replace("  reason:", "  expires: 2099-01-01\n  reason:"))
    package = tmp_path / "Acme's MI9.zip"
    assert conform("signoff", run, "--waivers", known, "--out", package).code == 0
    assert commands_on(zipfile.Path(package, "report.html").read_bytes()) == []
    certificate = zipfile.Path(package, "certificate.html").read_text("utf-8")
    ((_, *arguments),) = commands_on(certificate.encode())
    monkeypatch.chdir(tmp_path)
    assert conform(*arguments).code == 0
    claims, _, waived = certificate.partition("<h2>Failed in every case</h2>")
    assert "f32 to e5m2" in waived and "f32 to e5m2" not in claims
    assert "suites not run<td><b>attention, conv" in claims
