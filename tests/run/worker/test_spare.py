from conform._run.worker import client as worker
from run.runs import HERE, wait_for, workers_opened


def test_a_spare_takes_the_device_only_when_it_takes_over(tmp_path, monkeypatch):
    monkeypatch.setenv("TROUBLED_STATE", str(tmp_path))
    spec = worker.WorkerSpec("troubled", {}, (str(HERE / "troubled.py"),), spare_after=0)
    with worker.Worker(spec) as warm:
        warm.ask("describe")
        wait_for(lambda: warm._spare)
        spare = warm._spare
        warm.restart()
        assert workers_opened(tmp_path / "out") == 1
        warm.ask("describe")
        assert warm._process is spare and workers_opened(tmp_path / "out") == 2
