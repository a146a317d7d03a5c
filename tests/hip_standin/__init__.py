"""A stand-in for the HIP runtime, which runs real AMD machine code on the CPU.

runtime.c is the library that hip-python and IREE load. It hands modules and launches to a second
process (executor.py), with which it shares the device's memory. That process interprets all the
waves of a launch together, as NumPy arrays, and treats an instruction that it lacks as an error.

It shows that arguments, indexing and formats are right. It shows nothing about silicon: its
rounding is ml_dtypes', and it has no timing, caches or hazards.
"""

import shlex
import subprocess
import sys
from pathlib import Path

CHIPS = ("gfx942", "gfx950", "gfx1201")
_HERE = Path(__file__).parent


def install(root: Path) -> None:
    """Build the library where a ROCm installation under `root` would have it."""
    (root / "lib").mkdir(parents=True, exist_ok=True)
    flags = ["-shared", "-fPIC", "-O1", "-Wall", "-Werror", "-pthread"]
    library = root / "lib" / "libamdhip64.so"
    subprocess.run(["gcc", *flags, _HERE / "runtime.c", "-o", library], check=True)


def environment(root: Path, chip: str) -> dict[str, str]:
    """Variables that give a process two devices of this chip, or none for an empty name."""
    tests, python = shlex.quote(str(_HERE.parent)), shlex.quote(sys.executable)
    return {
        "ROCM_PATH": str(root),
        "IREE_HIP_DYLIB_PATH": str(root / "lib"),
        "HIP_STANDIN_CHIP": chip,
        "HIP_STANDIN_EXECUTOR": f"cd {tests} && exec {python} -m hip_standin.executor",
    }
