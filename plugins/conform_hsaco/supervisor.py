"""Checks a job, runs it in a process that can be killed, and completes its summary."""

import hashlib
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from conform import ExitCode, Unavailable, UsageError
from conform_hsaco.code_object import read_module
from conform_hsaco.job import Job, Summary
from conform_hsaco.manifest import Fixture
from conform_hsaco.pack_probe import native_format, write_fixture

_REAPING_SECONDS = 5  # a process that hangs in the GPU's driver may outlive its kill


def supervise(job: Job, timeout: float) -> Summary:
    out = _emptied(Path(job.output_dir))
    summary = Summary(module=job.module)
    try:
        _check_files(job, summary)
    except UsageError as error:
        summary.conclude(ExitCode.USAGE, error)
    except Unavailable as error:
        summary.conclude(ExitCode.NO_VERDICT, error)
    else:
        summary.save(out)
        status = _run(job, out, timeout)
        summary = Summary.load(out)
        if status != 0:
            summary.timed_out = status is None
            ending = f"crashed with status {status}" if status else f"timed out after {timeout:g} s"
            if summary.kernel:
                summary.conclude(ExitCode.STACK_AT_FAULT, f"{ending}; see {out / 'stderr.log'}")
            else:
                summary.conclude(ExitCode.NO_VERDICT, f"{ending}, before any launch")
    summary.save(out)
    return summary


def _emptied(out: Path) -> Path:
    """The output folder, with nothing left in it that could be taken for this run's."""
    if (out / "manifest.txt").exists() or (out / "journal.jsonl").exists():
        raise UsageError(f"{out} holds a fixture or a run: give another --output-dir")
    try:
        out.mkdir(parents=True, exist_ok=True)
        for stale in out.glob("alloc-*.bin"):
            if stale.stem.removeprefix("alloc-").isdecimal():
                stale.unlink()
        for log in ("stdout.log", "stderr.log"):
            (out / log).write_bytes(b"")
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from None
    return out


def _check_files(job: Job, summary: Summary) -> None:
    """Refuse what is wrong whatever the device, so that it is found without one."""
    modules = read_module(Path(job.module))
    summary.module_sha256 = hashlib.sha256(Path(job.module).read_bytes()).hexdigest()
    if job.probe is not None:  # written again once the device's chip is known
        write_fixture(Path(job.fixture_dir), job.probe or native_format(modules[0].chip))
    fixture = Fixture(Path(job.fixture_dir))
    if len(modules) == 1:
        fixture.check_against(modules[0])


def _run(job: Job, out: Path, timeout: float) -> int | None:
    """The process's exit status, or None if it ran out of time."""
    command = [sys.executable, "-P", "-u", "-X", "utf8", "-m", "conform_hsaco.replay"]
    with (out / "stdout.log").open("wb") as stdout, (out / "stderr.log").open("wb") as stderr:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=stdout, stderr=stderr)
    try:
        process.communicate(msgspec.json.encode(job), timeout)
    except subprocess.TimeoutExpired:
        return None
    finally:
        process.kill()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_REAPING_SECONDS)
    return process.returncode
