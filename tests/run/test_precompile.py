import psutil
import pytest

from harness import cli, summary
from run.runs import CASES, HERE, wait_for

PLUGIN = """
import os, time
from pathlib import Path
from conform import Backend, hookimpl

BUILT = Path(os.environ["BUILT"])

class Device(Backend):
    name = "device"
    accelerator = True

    def build(self, program, sweep):
        if not BUILT.exists():
            BUILT.write_text(str(os.getpid()))
        {then}

    def compile(self, program):
        deadline = time.monotonic() + 60
        while not (BUILT.exists() and BUILT.read_text()) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert BUILT.read_text() != str(os.getpid())
        return lambda x: x.astype(program.outputs[0].dtype)

@hookimpl
def conform_backends():
    return [Device]
"""


@pytest.mark.parametrize("then", ["pass", "raise RuntimeError", "os._exit(1)", "time.sleep(300)"])
def test_another_process_builds_while_the_device_works_and_cannot_spoil_the_run(tmp_path, then):
    (tmp_path / "device.py").write_text(PLUGIN.format(then=then))
    call = ["--backend", "device", "--plugin", tmp_path / "device.py", "--out", tmp_path / "out"]
    done = cli("run", *call, "--suite", HERE / "small.yaml", env={"BUILT": tmp_path / "built"})
    assert done.returncode == 0, done.stdout + done.stderr
    assert [one["outcome"] for one in summary(tmp_path / "out")["cases"]] == ["pass"] * CASES
    wait_for(lambda: not psutil.pid_exists(int((tmp_path / "built").read_text())))
