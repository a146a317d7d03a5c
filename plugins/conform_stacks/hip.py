"""The HIP runtime through ctypes, with hip-python's calling convention.

It serves where hip-python cannot: with IREE alone, and on Windows, for which it has no wheels.
"""

import ctypes
import os
import platform
from collections.abc import Callable
from ctypes import c_char, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from typing import Any

from conform import Unavailable
from conform.backend import is_under_emulator
from conform_stacks.hip_search import find_hip

_AMDGPU_MODULE = Path("/sys/module/amdgpu")


class _Properties(ctypes.Structure):
    """The two names in hipDeviceProp_tR0600."""

    _fields_ = (
        ("_name", c_char * 256),
        ("_before_arch", c_char * 904),
        ("_arch", c_char * 256),
        ("_after_arch", ctypes.c_uint64 * 7),
    )
    name = property(lambda self: self._name.decode(errors="replace"))
    gcnArchName = property(lambda self: self._arch.decode(errors="replace"))


# Each call's results, which come first in C, and its arguments.
_CALLS: dict[str, tuple[list[Any], list[Any]]] = {
    "hipDeviceSynchronize": ([], []),
    "hipDriverGetVersion": ([c_int], []),
    "hipFree": ([], [c_void_p]),
    "hipGetDeviceCount": ([c_int], []),
    "hipGetDeviceProperties": ([_Properties], [c_int]),
    "hipMalloc": ([c_void_p], [c_size_t]),
    "hipMemcpyDtoH": ([], [c_void_p, c_void_p, c_size_t]),
    "hipMemcpyHtoD": ([], [c_void_p, c_void_p, c_size_t]),
    "hipModuleGetFunction": ([c_void_p], [c_void_p, c_char_p]),
    "hipModuleLaunchKernel": ([], [c_void_p, *[c_uint] * 7, c_void_p, c_void_p, c_void_p]),
    "hipModuleLoadData": ([c_void_p], [c_char_p]),
    "hipRuntimeGetVersion": ([c_int], []),
    "hipSetDevice": ([], [c_int]),
}
_SYMBOLS = {"hipGetDeviceProperties": "hipGetDevicePropertiesR0600"}


class Library:
    """Each call returns its status, followed by its results."""

    def __init__(self, root: Path | None = None) -> None:
        self.path = find_hip(root)
        try:
            self._dll = ctypes.CDLL(self.path)
        except OSError as error:  # another library would be another runtime than the user means
            reason = str(error).removeprefix(f"{self.path}: ")
            raise Unavailable(f"the HIP runtime {self.path} does not load: {reason}") from None
        if not hasattr(self._dll, _SYMBOLS["hipGetDeviceProperties"]):
            raise Unavailable(f"the HIP runtime {self.path} is too old: conform needs 6 or later")
        self._has_stand_in_mark = hasattr(self._dll, "hipStandIn")

    def device_count(self) -> int:
        """How many GPUs HIP finds. With none it raises `Unavailable`."""
        status, count = self.hipGetDeviceCount()
        if status != 0 or count == 0:
            reason = f"{self.hipGetErrorName(status)[1]} from {self.path}"
            raise Unavailable(f"HIP finds no AMD GPU ({reason}); {no_gpu_advice()}")
        return int(count)

    def versions(self) -> dict[str, str]:
        """The runtime's and the driver's versions, under the names that reports give them."""
        calls = {"hip": "hipRuntimeGetVersion", "hip driver": "hipDriverGetVersion"}
        found = {}
        for key, call in calls.items():
            status, n = getattr(self, call)() if hasattr(self._dll, call) else (1, 0)
            found[key] = "unknown" if status else f"{n // 10**7}.{n // 10**5 % 100}.{n % 10**5}"
        return found | kernel_driver()

    def is_simulated(self, device_name: str) -> bool:
        return self._has_stand_in_mark or "stand-in" in device_name.lower() or is_under_emulator()

    def __getattr__(self, name: str) -> Callable[..., tuple[Any, ...]]:
        result_types, argument_types = _CALLS[name]
        function = self._dll[_SYMBOLS.get(name, name)]
        function.argtypes = [*map(ctypes.POINTER, result_types), *argument_types]

        def call(*arguments: Any) -> tuple[Any, ...]:
            results = [result_type() for result_type in result_types]
            status = function(*map(ctypes.byref, results), *arguments)
            return status, *(getattr(result, "value", result) for result in results)

        return call

    def hipGetErrorName(self, status: int) -> tuple[int, str]:
        self._dll.hipGetErrorName.restype = c_char_p
        return 0, self._dll.hipGetErrorName(status).decode()


def kernel_driver() -> dict[str, str]:
    """The amdgpu module's version. HIP's "driver version" only repeats the runtime's own."""
    if (_AMDGPU_MODULE / "version").exists():
        return {"amdgpu": (_AMDGPU_MODULE / "version").read_text().strip()}
    # The module that comes with Linux has no version of its own.
    return {"amdgpu": f"in Linux {platform.release()}"} if _AMDGPU_MODULE.exists() else {}


def no_gpu_advice() -> str:
    """What to check when HIP finds no device."""
    variables = [f"{runtime}_VISIBLE_DEVICES" for runtime in ("ROCR", "HIP", "CUDA")]
    if masks := [f"{name}={os.environ[name]!r}" for name in variables if name in os.environ]:
        return f"check {' and '.join(masks)}"
    return "check the driver, and on Linux your access to /dev/kfd and /dev/dri"
