"""The process that launches a fixture. It takes a Job on its standard input."""

import sys
import traceback
from pathlib import Path

import msgspec
import numpy as np

from conform import Array, ExitCode, Unavailable, UsageError
from conform_hsaco import pack_probe
from conform_hsaco.code_object import CodeObject, built_for, read_module
from conform_hsaco.device import Device
from conform_hsaco.job import Job, Summary
from conform_hsaco.launch import LaunchFault
from conform_hsaco.manifest import Fixture, alloc_name
from conform_stacks.hip import Library


def main(job: Job) -> None:
    out = Path(job.output_dir)
    summary = Summary.load(out)
    try:
        _replay(job, summary)
    except LaunchFault as error:
        summary.conclude(ExitCode.STACK_AT_FAULT, error)
    except UsageError as error:
        summary.conclude(ExitCode.USAGE, error)
    except Unavailable as error:
        summary.conclude(ExitCode.NO_VERDICT, error)
    except Exception as error:  # our own fault, which must not pass for the kernel's
        traceback.print_exc()
        summary.conclude(ExitCode.NO_VERDICT, f"the runner broke: {error!r}")
    print(summary.message)
    summary.save(out)


def _replay(job: Job, summary: Summary) -> None:
    out, folder, path = Path(job.output_dir), Path(job.fixture_dir), Path(job.module)
    device = Device(Library(Path(job.hip_root) if job.hip_root else None), job.device)
    summary.chip, summary.device = device.chip, device.name
    summary.hip_version, summary.simulated = device.versions["hip"], device.simulated
    summary.hip_driver_version = device.versions["hip driver"]
    summary.amdgpu_version = device.versions.get("amdgpu")
    print(f"device {job.device}: {device.name}, {device.target}, HIP {summary.hip_version}")
    module = built_for(device.target, read_module(path), path)
    if job.probe is not None:
        summary.format = job.probe or pack_probe.native_format(device.chip)
        pack_probe.write_fixture(folder, summary.format)
    fixture = Fixture(folder)
    fixture.check_against(module)
    summary.kernel = fixture.launch.kernel
    summary.save(out)
    final = _iterate(job, summary, device, module, fixture)
    if summary.format:
        summary.differing_codes, words = pack_probe.judge(
            final[pack_probe.OUTPUT_ALLOC], summary.format
        )
        summary.conclude(ExitCode.STACK_AT_FAULT if summary.differing_codes else ExitCode.OK, words)
    else:
        agreed = f"{job.iterations} iterations agree" if job.iterations > 1 else "1 iteration ran"
        summary.conclude(ExitCode.OK, agreed)


def _iterate(
    job: Job, summary: Summary, device: Device, module: CodeObject, fixture: Fixture
) -> dict[int, Array]:
    """The final buffers. Those of the last iteration that finished are written, whatever it did."""
    out = Path(job.output_dir)
    first: dict[int, Array] = {}
    last: dict[int, Array] = {}
    try:
        with device.buffers(fixture.sizes) as buffers:
            for iteration in range(1, job.iterations + 1):
                for alloc, buffer in buffers.items():
                    buffer.write(np.fromfile(fixture.folder / alloc_name(alloc), np.uint8))
                device.launch(module, fixture.launch, buffers)
                last = {alloc: buffer.read() for alloc, buffer in buffers.items()}
                first = first or last
                summary.iterations = iteration
                summary.save(out)
                for alloc, buffer in buffers.items():
                    buffer.check_guards(f"alloc {alloc}")
                    _check_agreement(alloc, iteration, first[alloc], last[alloc])
    finally:
        for alloc, content in last.items():
            content.tofile(out / alloc_name(alloc))
    return last


def _check_agreement(alloc: int, iteration: int, first: Array, last: Array) -> None:
    if (differing := first != last).any():
        at = differing.argmax()
        raise LaunchFault(
            f"iteration {iteration} disagrees with iteration 1 in {np.count_nonzero(differing)} "
            f"bytes of alloc {alloc}: at offset {at}, {last[at]:#04x} and not {first[at]:#04x}"
        )


if __name__ == "__main__":
    main(msgspec.json.decode(sys.stdin.buffer.read(), type=Job))
