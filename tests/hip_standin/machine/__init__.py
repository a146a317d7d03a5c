"""Builds and loads the table of semantics, which is C++ because a kernel's loops are long."""

import ctypes
import fcntl
import hashlib
import platform
import subprocess
from functools import cache
from pathlib import Path

_HERE = Path(__file__).parent
# No flag may let the compiler fuse or reorder float arithmetic.
_FLAGS = (
    "-std=c++20 -O2 -march=native -shared -fPIC -fvisibility-inlines-hidden -fwrapv -fopenmp-simd "
    "-fno-strict-aliasing -ffp-contract=off -fno-math-errno -fno-trapping-math "
    "-fno-semantic-interposition -fvect-cost-model=cheap"
)


@cache
def library():
    """The built library is kept beside Python's bytecode, for these sources and this machine."""
    sources = b"".join(
        path.read_bytes() for path in sorted([*_HERE.glob("*.h"), *_HERE.glob("*.cpp")])
    )
    key = hashlib.sha256(sources + (_FLAGS + platform.node()).encode()).hexdigest()[:16]
    path = _HERE / "__pycache__" / f"machine-{key}.so"
    path.parent.mkdir(exist_ok=True)
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            draft = path.with_suffix(".new")
            subprocess.run(["g++", *_FLAGS.split(), _HERE / "machine.cpp", "-o", draft], check=True)
            draft.replace(path)
    loaded = ctypes.CDLL(str(path))
    loaded.find.restype = ctypes.c_void_p
    return loaded
