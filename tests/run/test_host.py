"""The plan for cores and memory, and what a host says of itself."""

import threading

import pytest

from conform._run import host
from conform._run.stopping import stop_reason
from conform._run.worker.server import Server
from run.inprocess import Calling, checked, sqrt_case

LIMITS = {
    "version 2": (
        "0::/jobs/one",
        {"jobs/memory.max": "1000", "jobs/one/memory.max": "max", "cpu.max": "50000 100000"},
    ),
    "version 1": (
        "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc",
        {
            "memory/memory.limit_in_bytes": "1000",
            "cpu/cpu.cfs_quota_us": "50000",
            "cpu/cpu.cfs_period_us": "100000",
        },
    ),
}


@pytest.mark.parametrize("version", LIMITS)
def test_a_containers_limits_count(tmp_path, monkeypatch, version):
    own, files = LIMITS[version]
    for name, text in (files | {"own": own}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(host, "_CGROUPS", tmp_path)
    monkeypatch.setattr(host, "_OWN_CGROUPS", tmp_path / "own")
    assert (host.cores.__wrapped__(), host.memory.__wrapped__()) == (1, 1000)


def test_the_guard_counts_what_judging_takes(monkeypatch):
    monkeypatch.setattr(host, "memory", lambda: 800 << 20)
    result = checked(None, sqrt_case(10_000_000)).result
    assert result.outcome == "unsupported" and "1.64 GiB of host memory" in result.diagnosis


def test_a_large_case_waits_for_room_and_a_small_one_does_not():
    budget, entered = host.MemoryBudget(3 << 30), threading.Event()

    def second():
        with budget.reserve(2 << 30):
            entered.set()

    with budget.reserve(4 << 30), budget.reserve(100):
        threading.Thread(target=second).start()
        assert not entered.wait(0.05)
    assert entered.wait(60)


def test_running_out_of_memory_is_one_line(capsys):
    assert stop_reason(MemoryError()) == "the host is out of memory: MemoryError"
    assert not capsys.readouterr().err


def test_a_surrogate_in_the_environment_can_be_stored():
    class Garbled(Calling):
        def environment(self):
            return {"chip": "bad \ud800"}

    assert Server(Garbled(None)).ask("describe")[0]["chip"] == "bad \\ud800"
