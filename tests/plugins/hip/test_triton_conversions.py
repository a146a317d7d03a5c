"""The machine code that Triton makes of its FP8 casts, run through HIP.

Triton's own launcher needs a ROCm build of torch, so the test loads the code object itself.
"""

import dataclasses
import math
import struct

import numpy as np

from conform_hsaco.code_object import parse
from conform_hsaco.device import Device
from conform_hsaco.launch import Launch, Pointer
from conform_stacks.hip import Library
from conform_triton import TritonRocm
from conform_triton.launch import POISON
from harness import results

# With the number of wrong inputs. docs/findings.md describes them.
SOFTWARE_FAULTS = {
    "fp8/cast/e4m3fn-to-bf16/all": 2,
    "fp8/cast/e5m2-to-bf16/all": 8,
    "fp8/cast/f16-to-e4m3fn/all": 126,
}


class ThroughHip(TritonRocm):
    """Runs the cast of a dense tensor as `conform compile` builds it."""

    def open(self):
        self.device = Device(Library(), 0)
        self.options = dataclasses.replace(self.options, target=self.device.chip)

    def compile(self, program):
        self.build(program, sweep=False)
        compiled, (result,) = self._compiled[program], program.outputs
        module, metadata = parse(compiled.kernel), compiled.metadata
        # The two pointers, then the size, which is also the shape. Triton makes a 1 a constant.
        args = struct.pack("<QQii", 0, 0, result.size, result.size)
        launch = Launch(
            metadata.name,
            grid=(math.ceil(result.size / self.options.block), 1, 1),
            block=(metadata.num_warps * metadata.warp_size, 1, 1),
            shared=metadata.shared,
            args=args.ljust(module.kernels[metadata.name].args_size, b"\0"),
            pointers=(Pointer(0, 0), Pointer(8, 1)),
        )

        def kernel(x):
            with self.device.buffers({0: x.nbytes, 1: result.nbytes}) as buffers:
                buffers[0].write(x)
                buffers[1].write(np.full(result.nbytes, POISON, np.uint8))
                self.device.launch(module, launch, buffers)
                buffers[1].check_guards("the output")
                return np.reshape(buffers[1].read().view(result.dtype), result.shape)

        return kernel


def test_casts_from_and_to_the_chips_own_formats(each_gpu):
    patterns = [
        pattern
        for fp8 in (each_gpu.e4m3, each_gpu.e5m2)
        for pattern in (f"*/{fp8}-to-*/all", f"*/*16-to-{fp8}/all", f"*/f32-to-{fp8}/boundaries")
    ]
    found = results(ThroughHip(), "fp8", *patterns)
    assert len(found) == 12
    # Triton 3.9 converts in software on gfx1201, though the chip has the instructions.
    in_software = each_gpu.chip == "gfx1201"
    assert {one.evidence.conversion for one in found} == {not in_software}
    wrong = {one.id: one.mismatches for one in found if one.outcome != "pass"}
    assert wrong == (SOFTWARE_FAULTS if in_software else {})
