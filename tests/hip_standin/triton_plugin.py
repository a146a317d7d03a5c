"""Runs `triton-rocm` on the stand-in: give this file to `--plugin`.

Triton's own driver loads the code and its own launcher passes the arguments. Only torch is
missing, for a CPU build has no device tensors. So each tensor is copied to the stand-in's memory
for the launch, with its strides and alignment, and then copied back.
"""

import ctypes
import os
from contextlib import ExitStack

from conform_stacks.hip import Library
from conform_stacks.torch_target import Target
from conform_triton import TritonRocm

_ALIGNMENT = 256


def _copy_for_launch(tensor, hip, stack):
    """The address of a copy, which goes back to the tensor when the stack closes."""
    if not tensor.numel():
        return 0
    steps = zip(tensor.shape, tensor.stride(), strict=True)
    size = tensor.itemsize * (1 + sum((length - 1) * step for length, step in steps))
    host = tensor.data_ptr()
    status, room = hip.hipMalloc(size + host % _ALIGNMENT)
    assert status == 0, hip.hipGetErrorName(status)
    device = room + host % _ALIGNMENT
    stack.callback(hip.hipFree, room)
    hip.hipMemcpyHtoD(device, host, size)

    def copy_back():  # an input may lie in memory that is not to be written
        if ctypes.string_at(device, size) != ctypes.string_at(host, size):
            hip.hipMemcpyDtoH(host, device, size)

    stack.callback(copy_back)
    return device


def open_on_stand_in(backend):
    triton, hip = backend._load(), Library()
    os.environ["TRITON_LIBHIP_PATH"] = hip.path
    import torch
    from triton.backends.amd.driver import HIPDriver, HIPLauncher

    class Launcher(HIPLauncher):
        def __call__(self, *arguments):
            with ExitStack() as stack:
                super().__call__(
                    *(
                        _copy_for_launch(x, hip, stack) if torch.is_tensor(x) else x
                        for x in arguments
                    )
                )

    driver, properties = HIPDriver(), hip.hipGetDeviceProperties(0)[1]
    driver.launcher_cls = Launcher
    driver.get_current_device, driver.get_current_stream = lambda: 0, lambda device: 0
    triton.runtime.driver.set_active(driver)
    backend._gpu = Target("rocm", driver.get_current_target().arch, "cpu", properties.name)
    backend.simulated = True


TritonRocm.open = open_on_stand_in
