"""Several judges feed one GPU, whose faults are still put down to the right case."""

import psutil
import pytest

from conform._run import host
from core.runs import (
    VICTIM,
    hung_processes,
    not_passing,
    run,
    start,
    verdicts,
    wait_until_gone,
    workers_opened,
)

pytestmark = pytest.mark.skipif(host.cores() < 2, reason="one core gives one judge")
GPU = ("--backend", "troubled-gpu", "--jobs", "1")


def test_killed_judges_cost_nothing(tmp_path):
    out, alone = tmp_path / "out", tmp_path / "alone" / "out"
    runner = start(out, "hang-once", *GPU)
    hung, parent = hung_processes(tmp_path), psutil.Process(runner.pid)
    judges = [child for child in parent.children() if child.cmdline() == parent.cmdline()]
    assert len(judges) > 1 and workers_opened(out) == 1
    for judge in judges:
        judge.kill()
    assert runner.wait() == 0
    wait_until_gone(hung)
    run(alone)
    assert verdicts(out) == verdicts(alone)


@pytest.mark.parametrize(("trouble", "stage"), [("raise", "run"), ("crash", "crash")])
def test_a_broken_worker_fails_no_other_judges_case(tmp_path, trouble, stage):
    assert run(tmp_path / "out", trouble, *GPU).returncode == 1
    assert {case: one.stage for case, one in not_passing(tmp_path / "out").items()} == {
        VICTIM: stage
    }
