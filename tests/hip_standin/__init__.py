"""A stand-in for the HIP runtime, which runs real AMD machine code on the CPU.

runtime.c is the library that hip-python and IREE load. It hands modules and launches to a second
process (executor.py), with which it shares the device's memory. That process decodes each
instruction into steps (decode.py, forms.py) of a table of semantics (machine/). An instruction that
the table lacks is an error.

It shows that arguments, indexing and formats are right. It shows nothing about silicon: its
conversions follow AMD's descriptions, and it has no timing, caches or hazards.
"""

import shlex
import subprocess
import sys
from pathlib import Path

from hip_standin import machine

CHIPS = ("gfx942", "gfx950", "gfx1201")
_HERE = Path(__file__).parent
_ROCM_SDK = """\
from pathlib import Path

def find_libraries(*names):
    return [Path(__file__).parent / f"_rocm_sdk_core/lib/lib{name}.so.7" for name in names]
"""


def install(root: Path, name: str = "libamdhip64.so") -> None:
    """Build the library where a ROCm installation under `root` would have it."""
    (root / "lib").mkdir(parents=True, exist_ok=True)
    flags = ["-shared", "-fPIC", "-O2", "-Wall", "-Werror", "-pthread"]
    subprocess.run(["gcc", *flags, _HERE / "runtime.c", "-o", root / "lib" / name], check=True)
    machine.library()  # so that no launch waits for the compiler


def install_as_pip_sdk(site: Path) -> None:
    """Lay it out as `pip install rocm` does. Put `site` on Python's path to use it."""
    install(site / "_rocm_sdk_core", "libamdhip64.so.7")
    (site / "rocm_sdk.py").write_text(_ROCM_SDK)


def devices(chip: str) -> dict[str, str]:
    """Variables that give the stand-in two devices of this chip, or none for an empty string.

    HIP_STANDIN_NAME sets their name. HIP_STANDIN_BROKEN_INPUT is a float32 code, other than zero,
    that the FP8 pack instructions then convert wrongly.
    """
    tests, python = shlex.quote(str(_HERE.parent)), shlex.quote(sys.executable)
    return {
        "HIP_STANDIN_CHIP": chip,
        "HIP_STANDIN_EXECUTOR": f"cd {tests} && exec {python} -m hip_standin.executor",
    }


def environment(root: Path, chip: str) -> dict[str, str]:
    """Variables that make a process use the stand-in that `install` put under `root`."""
    return {"ROCM_PATH": str(root), "IREE_HIP_DYLIB_PATH": "", **devices(chip)}
