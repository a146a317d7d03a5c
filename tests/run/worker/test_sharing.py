"""Several judges feed one GPU, whose faults are still put down to the right case."""

import pytest

from conform._run import host
from run.runs import (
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

pytestmark = pytest.mark.skipif(host.cores() < 2, reason="one core gives one judge")
GPU = ("--backend", "troubled-gpu", "--jobs", "1")


def test_killed_judges_cost_nothing(out, undisturbed):
    runner = start(out, "hang-once", *GPU)
    hung, judges = hung_processes(out.parent), judges_of(runner)
    assert len(judges) > 1 and workers_opened(out) == 1
    for judge in judges:
        judge.kill()
    assert runner.wait() == 0
    wait_until_gone(hung)
    assert verdicts(out) == undisturbed


@pytest.mark.parametrize(("trouble", "stage"), [("raise", "run"), ("crash", "crash")])
def test_a_broken_worker_fails_no_other_judges_case(out, trouble, stage):
    assert run(out, trouble, *GPU).returncode == 1
    assert {case: one.stage for case, one in not_passing(out).items()} == {VICTIM: stage}
