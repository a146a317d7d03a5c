"""Several workers on one device give the verdicts of one."""

import threading

import pytest

from conform._run import host
from conform._run.turns import Turns
from harness import cli
from run.runs import VICTIM, arguments, not_passing, run, verdicts, workers_opened

SHARED = ("--backend", "shared-gpu", "--jobs", "2")


@pytest.mark.skipif(host.cores() < 2, reason="one core gives one worker")
@pytest.mark.parametrize(("gib", "workers"), [(8, 2), (7, 1)])
def test_the_devices_memory_limits_the_workers(out, undisturbed, gib, workers):
    env = {"TROUBLED_STATE": out.parent, "TROUBLED_GIB": gib}
    assert cli(*arguments(out, "", "--backend", "shared-gpu"), env=env).returncode == 0
    assert verdicts(out) == undisturbed
    # One more is opened to ask for the memory, unless it can stay.
    assert workers_opened(out) - (min(host.cores(), host.memory() >> 32) > workers) == workers


def test_a_case_that_resets_the_device_fails_no_neighbours_case(out):
    assert run(out, "reset", *SHARED).returncode == 1
    assert {case: one.stage for case, one in not_passing(out).items()} == {VICTIM: "crash"}
    assert f"since {VICTIM} may have broken" in (out / "journal.jsonl").read_text()


def test_a_neighbours_crash_excuses_no_wrong_result_of_a_healthy_worker(out):
    assert run(out, "harmless-crash", *SHARED).returncode == 1
    assert sorted(one.cause for one in not_passing(out).values()) == ["crash", "flaky"]


def test_a_case_that_lacks_memory_gets_the_whole_device(out, undisturbed):
    assert run(out, "crowded", *SHARED).returncode == 0
    assert verdicts(out) == undisturbed


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("wrong-once", "flaky"), ("wrong-then-crowded", "flaky"), ("corrupt", "corrupts-later-calls")],
)
def test_a_fault_that_no_neighbour_explains_stands(out, trouble, cause):
    assert run(out, trouble, *SHARED).returncode == 1
    assert {case: one.cause for case, one in not_passing(out).items()} == {VICTIM: cause}


@pytest.mark.parametrize(
    ("first", "second", "waits"),
    [
        ({}, {}, False),
        ({"large": True}, {}, False),
        ({"large": True}, {"large": True}, True),
        ({}, {"alone": True}, True),
        ({"alone": True}, {}, True),
    ],
)
def test_who_waits_for_a_turn(tmp_path, first, second, waits):
    entered = threading.Event()

    def enter():
        with Turns(tmp_path).take(**second):
            entered.set()

    with Turns(tmp_path).take(**first):
        threading.Thread(target=enter).start()
        assert entered.wait(0.05 if waits else 60) != waits
    assert entered.wait(60)
