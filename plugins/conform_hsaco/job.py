"""What a command asks of the process that launches a fixture, and what comes back."""

from pathlib import Path

import msgspec

from conform import ExitCode


class Job(msgspec.Struct, frozen=True):
    module: str
    fixture_dir: str
    output_dir: str
    hip_root: str | None
    device: int
    iterations: int
    # For pack-probe: the FP8 format, or "" for the chip's own.
    probe: str | None = None


class Summary(msgspec.Struct):
    """summary.json. It is kept up to date, so that it tells how far a process got that died."""

    schema: int = 1
    passed: bool = False
    exit_code: int = ExitCode.NO_VERDICT.value
    message: str = "the launch did not finish"
    module: str = ""
    module_sha256: str | None = None
    kernel: str | None = None
    chip: str | None = None
    device: str | None = None
    hip_version: str | None = None
    hip_driver_version: str | None = None
    amdgpu_version: str | None = None
    simulated: bool = False
    iterations: int = 0  # that finished
    timed_out: bool = False
    format: str | None = None
    differing_codes: int | None = None

    def conclude(self, code: ExitCode, message: object) -> None:
        self.passed, self.exit_code, self.message = code == ExitCode.OK, code.value, str(message)

    def save(self, folder: Path) -> None:
        partial = folder / "summary.partial"
        partial.write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")
        partial.replace(folder / "summary.json")

    @staticmethod
    def load(folder: Path) -> "Summary":
        return msgspec.json.decode((folder / "summary.json").read_bytes(), type=Summary)
