"""What signs off, and what does not."""

import datetime
import json
import zipfile
from pathlib import Path

import pytest

from conform.audit import Auditor
from conform.expectations import read_expectations
from harness import cli

SMALL = Path(__file__).with_name("small.yaml")
FLUSH = ("--set", "fault=flush")


@pytest.fixture
def signoff(conform, tmp_path):
    def call(folder, *args):
        done = conform("signoff", folder, "--out", tmp_path / "out.zip", *args)
        assert (tmp_path / "out.zip").exists() == (done.code == 0)
        return done

    return call


@pytest.fixture
def waivers(conform, tmp_path):
    def write(folder, expires, reason="to be fixed"):
        file = tmp_path / "waivers.yaml"
        conform("expect", folder, "--out", file, "--reason", reason)
        text = file.read_text().replace("  reason:", f"  expires: {expires}\n  reason:")
        file.write_text(text)
        return file

    return write


def test_torch_signs_off_the_fp8_suite(conform, signoff, tmp_path):
    cli("run", "--backend", "torch-cpu", "--suite", "fp8", "--out", tmp_path / "run")
    assert signoff(tmp_path / "run", "--vendor", "Example").code == 0
    done = conform("verify", tmp_path / "out.zip", "--profile", "ocp-fp8")
    assert done.code == 0
    assert "taken on trust:  0 cases" in done.text
    assert "Scope: fp8; level standard; profile ocp-fp8" in done.text
    refusal = conform("verify", tmp_path / "out.zip", "--profile", "onnx")
    assert refusal.code == 1
    assert "unsupported, though required by the profile onnx" in refusal.text


def test_iree_needs_waivers(conform, signoff, waivers, tmp_path):
    suite, run = tmp_path / "decode.yaml", tmp_path / "run"
    suite.write_text("cases: [{probe: cast, grid: {source: [e4m3fn, e5m2], target: [f32]}}]")
    cli("run", "--backend", "iree-cpu", "--suite", suite, "--jobs", 1, "--out", run)
    assert "failed with no waiver: decode/cast/e4m3fn-to-f32/all" in signoff(run).text
    assert signoff(run, "--waivers", waivers(run, "2999-01-01")).code == 0
    done = conform("verify", tmp_path / "out.zip")
    assert done.code == 0
    assert "WAIVER until 2999-01-01: to be fixed" in done.text
    assert done.text.endswith("Verdict: conformant with 1 waiver\n")


def test_what_a_package_holds(signoff, real_run, tmp_path):
    done = signoff(real_run(), "--vendor", "V", "--product", "P", "--driver", "3.10")
    assert "Scope: small (a custom suite); level standard; profile default" in done.text
    with zipfile.ZipFile(tmp_path / "out.zip") as package:
        package.extractall(tmp_path / "files")
    read = lambda name: (tmp_path / "files" / name).read_text()  # noqa: E731
    statement = json.loads(read("statement.json"))
    assert statement["_type"] == "https://in-toto.io/Statement/v1"
    assert statement["predicate"]["product"] == {"vendor": "V", "product": "P", "driver": "3.10"}
    assert read("suites/small.yaml") == SMALL.read_text()
    assert "0x47700000,0x7f800000,0x7c\n" in read("tables/small/cast/f32-to-e5m2/sweep.csv")
    assert "ab" * 32 in read("artefacts.json")
    auditor = Auditor()
    assert auditor.profile(str(tmp_path / "files/profile.yaml")) == auditor.profile("default")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (FLUSH, "7 cases failed with no waiver"),
        (("--set", "fault=explode"), "6 cases failed with no waiver"),
    ],
)
def test_failures(signoff, real_run, args, words):
    done = signoff(real_run(*args))
    assert (done.code, words in done.text) == (1, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (list.pop, "Incomplete"),
        (lambda records: records[0]["request"].update(level="quick"), "quick"),
        (lambda records: records[0]["request"].update(patterns=["*"]), "filtered"),
        (lambda records: records[0]["request"].update(shard=[1, 2]), "shard"),
        (lambda records: records.pop(-2), "Incomplete"),
        (lambda records: records[0].update(simulated=True), "simulated"),
        (lambda records: records[0]["request"].update(mode="compile"), "compile-only"),
        (lambda records: records[0]["request"].update(mode="compare"), "compare run"),
        (lambda records: records[-2].update(overridden="atol=1"), "overridden"),
    ],
)
def test_unfit_journals(signoff, real_run, edit_journal, change, words):
    folder = real_run()
    edit_journal(folder, change)
    done = signoff(folder)
    assert (done.code, words in done.text) == (1, True)


def test_a_backend_cannot_pass_by_refusing(signoff, real_run, tmp_path):
    profile, suite = tmp_path / "needs.yaml", tmp_path / "encode.yaml"
    profile.write_text("required: ['*/sweep']")
    suite.write_text("cases: [{probe: cast, with: {source: f32, target: e5m2}}]")
    both = ("--suite", SMALL, "--suite", suite)
    done = signoff(real_run("--set", "fault=refuse", "--profile", profile, *both))
    assert "1 case unsupported, though required by the profile needs" in done.text
    assert "no case of the suite encode passed" in done.text


def test_a_run_refuses_a_glob_that_matches_nothing(conform, tmp_path):
    (tmp_path / "typo.yaml").write_text("required: [fp8/casts/*]")
    run = "run", "--backend", "numpy", "--suite", "fp8", "--out", tmp_path / "run"
    done = conform(*run, "--profile", tmp_path / "typo.yaml")
    assert (done.code, "matches no case" in done.text) == (2, True)


@pytest.mark.parametrize(
    ("expires", "words"),
    [("null", "only an expectation with `expires`"), ("2001-01-01", "expired")],
)
def test_an_expected_failure_is_not_a_pass(signoff, real_run, waivers, expires, words):
    folder = real_run(*FLUSH, "--expect", waivers(real_run(*FLUSH), expires))
    assert json.loads((folder / "summary.json").read_text())["passed"]
    done = signoff(folder)
    assert (done.code, words in done.text) == (1, True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("signature: ", "signature: x"),
        ("stage: compile", "stage: crash"),
        ("backend: stack", "backend: b"),
    ],
)
def test_a_waiver_excuses_only_its_own_failure(signoff, real_run, waivers, old, new):
    folder = real_run("--set", "fault=explode")
    file = waivers(folder, "2999-01-01")
    good = file.read_text()
    at = good.index("expectations:")
    file.write_text(good[:at] + good[at:].replace(old, new, 1))
    assert signoff(folder, "--waivers", file).code == 1
    file.write_text(good)
    done = signoff(folder, "--waivers", file)
    assert "taken on trust:  6 cases" in done.text
    assert "conformant with 1 waiver" in done.text


def test_a_loose_profile_is_named_as_one(signoff, real_run, edit_journal):
    folder = real_run()
    edit_journal(folder, lambda all: all[0]["request"]["profile"].update(name="lax", ulp={}))
    done = signoff(folder)
    assert "profile lax (a custom profile, LOOSER than default in ulp)" in done.text


def test_a_loose_profile_does_not_pass_as_default(conform, signoff, real_run, tmp_path):
    suite, profile = tmp_path / "sums.yaml", tmp_path / "lax.yaml"
    suite.write_text("cases: [{probe: elementwise, with: {op: add, dtype: f32, placement: body}}]")
    profile.write_text("ulp: {float32: {sigmoid: 1e9}}\nrequired: []")
    done = signoff(real_run("--suite", suite, "--profile", profile))
    assert "lax (a custom profile, LOOSER than default in ulp, required)" in done.text
    done = conform("verify", tmp_path / "out.zip", "--profile", "default")
    assert (done.code, "looser than default in ulp: sums/add" in done.text) == (1, True)


@pytest.mark.parametrize(
    ("reason", "days", "flags"),
    [
        ("to be fixed", 700, []),
        ("to be fixed", 740, ["runs for over two years"]),
        ("", 700, ["has a generated reason"]),
    ],
)
def test_flagged_waivers(conform, signoff, real_run, waivers, tmp_path, reason, days, flags):
    folder = real_run(*FLUSH)
    file = waivers(folder, datetime.date.today() + datetime.timedelta(days), reason)
    texts = [signoff(folder, "--waivers", file).text, conform("verify", tmp_path / "out.zip").text]
    for name in ("certificate.html", "report.html", "statement.json"):
        texts.append(zipfile.Path(tmp_path / "out.zip", name).read_text("utf-8"))
    for text in texts:
        shown = ["has a generated reason", "runs for over two years"]
        assert [flag for flag in shown if flag in text] == flags


def test_the_pages_agree_with_the_verdict(signoff, real_run, waivers, tmp_path):
    folder = real_run(*FLUSH)
    product = "--vendor", "<b>V</b>", "--product", "Chip 1", "--driver", "6.4"
    signoff(folder, "--waivers", waivers(folder, "2999-01-01"), *product)
    page, report, summary = (
        zipfile.Path(tmp_path / "out.zip", name).read_text("utf-8")
        for name in ("certificate.html", "report.html", "summary.json")
    )
    for words in (
        "conformant with 1 waiver",
        "&lt;b&gt;V&lt;/b&gt;",
        "Chip 1",
        "6.4",
        "small@1",
        "7 waived",
        "6 passed",
        "to be fixed",
        "small/cast/f32-to-e5m2/sweep",
        "conform verify",
    ):
        assert words in page
    assert "FAILED" not in page + report
    assert json.loads(summary)["counts"]["xfail"] == 7


def test_the_certificate_prints_whole_and_fits_a_phone(
    signoff, real_run, waivers, browser, tmp_path
):
    folder = real_run(*FLUSH)
    file = waivers(folder, "2999-01-01")
    signoff(folder, "--waivers", file, "--product", "W" * 80)
    page = [zipfile.Path(tmp_path / "out.zip", "certificate.html").read_bytes()]
    assert browser.visit(page, "return page.documentElement.scrollWidth", width=390) <= 390
    paper = "".join(browser.printed(page).split())
    (waiver,) = read_expectations([file])
    assert [case for case in waiver.cases if case not in paper] == []
    assert "conformverifyout.zip" in paper


def test_merged_shards_sign_off(conform, signoff, real_run, tmp_path):
    shards = [real_run("--shard", shard) for shard in ("1/2", "2/2")]
    conform("merge", *shards, "--out", tmp_path / "merged")
    assert "judged again:    13 cases" in signoff(tmp_path / "merged").text


def test_out_does_not_replace_another_file(conform, real_run):
    folder = real_run()
    assert conform("signoff", folder, "--out", folder / "journal.jsonl").code == 2
    assert conform("report", folder).code == 0


def test_only_a_package_is_replaced(conform, real_run, tmp_path):
    call = "signoff", real_run(), "--out", tmp_path / "out.zip"
    with zipfile.ZipFile(tmp_path / "out.zip", "w") as file:
        file.writestr("notes.txt", "mine")
    assert conform(*call).code == 2
    assert zipfile.Path(tmp_path / "out.zip", "notes.txt").read_text() == "mine"
    (tmp_path / "out.zip").unlink()
    assert [conform(*call).text.split()[0] for _ in range(2)] == ["Wrote", "Replaced"]
