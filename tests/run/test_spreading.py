"""Jobs, devices, shards and a cluster all give the same verdicts and the same sweep tables."""

import shutil

import pytest
from distributed import LocalCluster

from conform.journal import Run
from harness import cli, summary
from run.runs import hung_processes, run, start, verdicts, wait_until_gone

FULL = ("--level", "full")


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    out = tmp_path_factory.mktemp("alone") / "out"
    assert run(out, "", *FULL).returncode == 1
    found = verdicts(out)
    assert [row[1:3] for row in found[-2:]] == [("fail", 128), ("pass", 0)]
    assert all(recorded for *_, recorded in found)
    return found


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    for index in "123":
        run(folder / index, "", *FULL, "--shard", f"{index}/3")
    return [folder / index for index in "123"]


def test_two_jobs(tmp_path, alone):
    run(tmp_path / "out", "", *FULL, "--jobs", "2")
    assert verdicts(tmp_path / "out") == alone


def test_every_device_works(tmp_path, alone):
    run(tmp_path / "out", "", *FULL, "--devices", "all")
    assert verdicts(tmp_path / "out") == alone
    assert {result.options["device"] for result in Run.read(tmp_path / "out").results} == {"0", "1"}


def test_unlike_devices_are_refused(tmp_path):
    done = run(tmp_path / "out", "", "--devices", "0,odd")
    assert done.returncode == 2 and "chip is gfx942 on one and odd on another" in done.stderr


def test_merged_shards(tmp_path, alone, shards):
    assert sorted(sum(one.sweep for one in Run.read(shard).results) for shard in shards) == [
        0,
        1,
        1,
    ]
    assert cli("merge", *reversed(shards), "--out", tmp_path).returncode == 1
    assert verdicts(tmp_path) == alone
    assert len(list((tmp_path / "failures").iterdir())) == 1


def test_merge_refuses_gaps_duplicates_and_strangers(tmp_path, shards):
    run(tmp_path / "newer", "", *FULL, "--shard", "3/3", TROUBLED_VERSION="4")
    shutil.copytree(shards[2], tmp_path / "cut")
    lines = (shards[2] / "journal.jsonl").read_bytes().splitlines(keepends=True)
    (tmp_path / "cut/journal.jsonl").write_bytes(b"".join(lines[:-2]))
    for last, said in [
        ([], "shard 3/3 is missing"),
        ([shards[2], shards[1]], "both shard 2/3"),
        ([tmp_path / "newer"], "version differs"),
        ([tmp_path / "cut"], "incomplete"),
    ]:
        done = cli("merge", *shards[:2], *last, "--out", tmp_path / "out")
        assert done.returncode == 2 and said in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_cluster_survives_the_death_of_a_worker(tmp_path, monkeypatch, alone):
    monkeypatch.setenv("TROUBLED_STATE", str(tmp_path))
    out = tmp_path / "out"
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        runner = start(out, "hang-once", *FULL, "--scheduler", cluster.scheduler_address)
        hung = hung_processes(tmp_path)
        hung[0].parent().parent().kill()
        assert runner.wait() == 1
        wait_until_gone(hung)
    assert verdicts(out) == alone
    assert summary(out)["complete"]
