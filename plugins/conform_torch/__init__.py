"""The `torch-cpu`, `torch-cuda` and `torch-rocm` backends. docs/backends.md describes them."""

from conform import Backend, hookimpl
from conform_torch.backend import TorchCpu, TorchCuda, TorchRocm


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [TorchCpu, TorchCuda, TorchRocm]
