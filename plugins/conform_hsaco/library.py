"""The HIP runtime through ctypes, with hip-python's calling convention.

hip-python has no wheels for Windows, where fixtures are often replayed, and it prefers an installed
ROCm to the one that the user names.
"""

import ctypes
import os
from collections.abc import Callable, Iterator
from ctypes import c_char, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path
from typing import Any

from conform import Unavailable

# Newest first. The HIP SDK and the Windows driver put the version in the name.
_NAMES = {
    "posix": ("libamdhip64.so", "libamdhip64.so.7", "libamdhip64.so.6"),
    "nt": ("amdhip64_7.dll", "amdhip64_6.dll", "amdhip64.dll"),
}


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

    def __init__(self, root: Path | None) -> None:
        self._dll = _load(root)
        for name in _CALLS:
            if not hasattr(self._dll, _SYMBOLS.get(name, name)):
                raise Unavailable(f"{self._dll._name} has no {name}: HIP 6 or later is needed")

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


def _load(root: Path | None) -> ctypes.CDLL:
    failure = ""
    for candidate in _candidates(root):
        try:
            return ctypes.CDLL(candidate)
        except OSError as error:
            failure = failure or f" ({error})"
    where = f"in {root}" if root else "here: install ROCm or the HIP SDK, or give --hip-root"
    raise Unavailable(f"no HIP runtime {where}{failure}")


def _candidates(root: Path | None) -> Iterator[str]:
    """Under `root` alone; without one, under the usual roots and then where the system looks."""
    usual = (os.environ.get("ROCM_PATH"), os.environ.get("HIP_PATH"), "/opt/rocm")
    for base in [root] if root else map(Path, filter(None, usual)):
        for folder in ("lib", "lib64", "bin", ""):
            paths = (base.resolve() / folder / name for name in _NAMES[os.name])
            yield from (str(path) for path in paths if path.is_file())
    if root is None:
        yield from _NAMES[os.name]
