"""What a backend, a device or the machine does wrong never looks like a pass, and loses nothing."""

import resource
import signal
import subprocess

import pytest

from conform.journal import Run
from harness import cli, summary
from run.runs import (
    CASES,
    HERE,
    VICTIM,
    hung_processes,
    judges_of,
    not_passing,
    run,
    start,
    verdicts,
    wait_until_gone,
    workers_opened,
)


@pytest.mark.parametrize(
    ("trouble", "stage", "said"),
    [
        ("crash-beside-child", "crash", "signal 11"),
        ("exit", "crash", "status 0"),
        ("raise", "run", "bad \\ud800 <text>"),
        ("compile", "compile", "no code"),
        ("shape", "run", "shape"),
        ("dtype", "run", "dtype uint8"),
        ("none", "run", "NoneType"),
    ],
)
def test_an_error_costs_only_its_own_case(out, trouble, stage, said):
    assert run(out, trouble).returncode == 1
    ((case, result),) = not_passing(out).items()
    assert (case, result.outcome, result.stage) == (VICTIM, "error", stage)
    assert said in result.diagnosis
    assert summary(out)["counts"]["pass"] == CASES - 1


def test_a_hang_costs_only_its_own_case_and_leaves_no_process(out):
    runner = start(out, "hang", "--timeout", "4", "--jobs", "1")
    hung = hung_processes(out.parent)
    assert runner.wait() == 1
    assert {case: result.stage for case, result in not_passing(out).items()} == {VICTIM: "timeout"}
    wait_until_gone(hung)


def test_an_exception_restarts_no_healthy_worker_and_a_flood_is_not_stored(out):
    assert run(out, "flood").returncode == 1
    ((case, result),) = not_passing(out).items()
    assert (case, result.diagnosis) == (VICTIM, "RuntimeError: flooded")
    assert "last words" in result.log
    assert workers_opened(out) == 1


def test_an_expected_failure_that_starts_to_corrupt_later_calls_fails(out):
    known = out.parent / "known.yaml"
    known.write_text(
        "expectations: [{backend: troubled, reason: old, "
        f"cases: {{{VICTIM}: {{stage: result, signature: any}}}}}}]"
    )
    assert run(out, "corrupt", "--expect", known).returncode == 1
    assert {case: one.cause for case, one in not_passing(out).items()} == {
        VICTIM: "corrupts-later-calls"
    }


def test_a_second_run_in_the_same_folder_is_refused(out, undisturbed):
    first = start(out, "hang-once", "--jobs", "1")
    hung = hung_processes(out.parent)
    for how in ("--overwrite", "--resume"):
        done = run(out, "hang-once", how)
        assert done.returncode == 2 and "another run is writing" in done.stderr
    # A killed judge costs nothing: its case runs again.
    judges_of(first)[0].kill()
    assert first.wait() == 0
    wait_until_gone(hung)
    assert verdicts(out) == undisturbed


def test_a_crash_that_does_not_come_again_is_flaky(out):
    assert run(out, "crash-once").returncode == 1
    ((case, result),) = not_passing(out).items()
    assert (case, result.outcome, result.flaky) == (VICTIM, "fail", True)


def test_a_lost_device_ends_the_run_and_resuming_finishes_it(out, undisturbed):
    assert run(out, "die-once").returncode == 3
    assert "device was lost" in Run.read(out).stopped
    assert not not_passing(out) and not summary(out)["complete"]
    (out.parent / "dead").unlink()
    assert run(out, "die-once", "--resume").returncode == 0
    assert verdicts(out) == undisturbed


def test_a_missing_device_is_one_line(out):
    done = run(out, "absent")
    assert (done.returncode, done.stderr) == (3, "conform: no such device\n")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_leaves_no_process_and_resumes(out, undisturbed, how):
    def heed_ctrl_c():  # a shell's background job starts with it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    runner = start(out, "hang-once", "--jobs", "1", preexec_fn=heed_ctrl_c)
    hung = hung_processes(out.parent)
    runner.send_signal(how)
    status = runner.wait()
    wait_until_gone(hung)
    if how == signal.SIGKILL:
        with (out / "journal.jsonl").open("ab") as journal:
            journal.write(b'{"record":"result","id":"sma')
    else:
        assert (status, summary(out)["complete"], summary(out)["passed"]) == (3, False, False)
    assert Run.read(out).exit_code == 3 and not not_passing(out)
    assert run(out, "hang-once", "--resume").returncode == 0
    assert verdicts(out) == undisturbed


def test_resuming_refuses_another_plan_or_environment(out):
    run(out)
    journal = (out / "journal.jsonl").read_bytes()
    for done, said in [
        (run(out, "", "--resume", "--seed", "1"), "seed differs"),
        (run(out, "", "--resume", TROUBLED_VERSION="4"), "version differs: 3.10 against 4"),
        (run(out), "holds a run already"),
    ]:
        assert done.returncode == 2 and said in done.stderr
    assert (out / "journal.jsonl").read_bytes() == journal


def test_overwriting_leaves_nothing_of_the_old_run(out):
    run(out, "wrong")
    assert (out / not_passing(out)[VICTIM].reproducer).is_dir()
    assert run(out, "absent", "--overwrite").returncode == 3
    assert not list(out.iterdir())


@pytest.mark.parametrize("wrong", [["run", "-k", "nothing"], ["compile", "--levle", "quick"]])
def test_a_mistyped_call_keeps_the_old_journal_and_no_green_report(out, wrong):
    run(out)
    call = ["--backend", "iree-cpu", "--suite", "fp8", "--overwrite"]
    assert cli(*wrong, *call, "--out", out).returncode == 2
    assert Run.read(out).complete
    assert [path.name for path in out.iterdir()] == ["journal.jsonl"]


def test_a_full_disk_is_no_verdict_and_the_journal_is_whole(out, undisturbed):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (12_000, 12_000))

    runner = start(out, "", "--jobs", "1", preexec_fn=limit, stderr=subprocess.PIPE, text=True)
    assert "Traceback" not in runner.communicate()[1]
    assert runner.returncode == 3
    assert (out / "journal.jsonl").read_bytes().endswith(b"}\n")
    assert 0 < len(Run.read(out).results) < CASES
    assert run(out, "", "--resume").returncode == 0
    assert verdicts(out) == undisturbed


def test_a_backend_that_flushes_its_process_does_not_reach_the_judge(out):
    suite = out.parent / "subnormal.yaml"
    suite.write_text("cases: [{probe: cast, with: {source: f32, target: f64}}]")
    assert run(out, "flush", "--suite", suite, "-k", "f32-to-f64/boundaries").returncode == 1
    assert [result.cause for result in not_passing(out).values()] == ["flushed-subnormals"]


def test_a_judge_that_flushes_gives_no_verdict(out):
    plugin = out.parent / "eager.py"
    plugin.write_text("import torch\ntorch.set_flush_denormal(True)\n")
    done = cli(
        "run",
        "--backend",
        "numpy",
        "--suite",
        HERE / "small.yaml",
        "--plugin",
        plugin,
        "--out",
        out,
        "--jobs",
        "1",
    )
    assert done.returncode == 3 and "floating-point mode" in Run.read(out).stopped


def test_a_case_too_large_for_the_device_is_unsupported_with_the_figure(out):
    shape = ["--dtype", "f32", "--output", "f16", "--shape", "65536x4096"]
    done = cli(
        "case",
        "cast",
        *shape,
        "--backend",
        "troubled",
        "--plugin",
        HERE / "troubled.py",
        "--out",
        out,
    )
    (result,) = Run.read(out).results
    assert (done.returncode, result.outcome) == (3, "unsupported")
    assert "1.50 GiB of device memory" in result.diagnosis


def test_a_required_instruction_fails_software(out):
    assert run(out, "", "--require", "conversion", "-k", "single").returncode == 1
    assert {result.cause for result in not_passing(out).values()} == {"software-path"}
    assert summary(out)["counts"]["pass"] == 1


def test_a_second_device_says_who_is_wrong(out):
    assert run(out, "wrong", "--validate-on", "numpy").returncode == 1
    findings = {result.id: result.validation.finding for result in Run.read(out).results}
    assert findings.pop(VICTIM) == "this device is wrong"
    assert set(findings.values()) == {"they agree"}
