"""IREE on the CPU and on GPUs."""

from conform import Backend, hookimpl
from conform_iree.cpu import IreeCpu
from conform_iree.gpu import IreeCuda, IreeVulkan
from conform_iree.hip import IreeHip


@hookimpl
def conform_backends() -> list[type[Backend]]:
    return [IreeCpu, IreeHip, IreeCuda, IreeVulkan]
