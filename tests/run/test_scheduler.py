import threading
from types import SimpleNamespace

from conform._run.cases.whole import Checked
from conform._run.scheduler import Scheduler
from conform.journal import Result
from run.inprocess import sqrt_case


def test_slow_cases_start_first_and_do_not_hold_up_every_judge_of_a_gpu():
    quick = [sqrt_case(size) for size in range(1, 9)]
    slow = [sqrt_case((1 << 22) + size) for size in range(4)]
    started, finished, quick_ones_done = [], [], threading.Event()

    def call(method, case_id, nbytes):
        if case_id in {case.id for case in slow}:
            assert quick_ones_done.wait(60)
        return Checked(Result(id=case_id, program={}, outcome="pass"))

    def finish(checked):
        finished.append(checked.result.id)
        if len(finished) == len(quick):
            quick_ones_done.set()

    recorder = SimpleNamespace(started=started.append, finished=finish)
    Scheduler([[SimpleNamespace(call=call)] * 4], recorder).run(quick + slow, lambda _: [])
    assert set(finished[: len(quick)]) == {case.id for case in quick}
    assert len(finished) == len(quick + slow)

    started.clear()
    Scheduler([[SimpleNamespace(call=call)]], recorder).run(quick + slow, lambda _: [])
    assert started == slow[::-1] + quick
