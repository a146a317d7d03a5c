"""The `jax-cpu`, `jax-cuda` and `jax-rocm` backends. docs/backends.md describes them."""

from conform import Backend, hookimpl
from conform_jax.backend import JaxCpu, JaxCuda, JaxRocm


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [JaxCpu, JaxCuda, JaxRocm]
