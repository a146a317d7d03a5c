"""The `triton-cuda` and `triton-rocm` backends. docs/backends.md describes them."""

from conform import Backend, hookimpl
from conform_triton.backend import TritonCuda, TritonRocm


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [TritonCuda, TritonRocm]
