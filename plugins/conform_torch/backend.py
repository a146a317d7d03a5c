"""One implementation for all three backends. The modules that import torch load only in `open`."""

import re
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, ClassVar

from conform import Array, Backend, Evidence, Kernel, Program, Unavailable, Unsupported
from conform.sweep import Sweeper
from conform_stacks.torch_target import Kind, Target, find_cpu, find_gpu
from conform_torch.evidence import TRACED_OPS, traced
from conform_torch.options import CpuOptions, GpuOptions

# What torch and Triton say when they have no kernel for a dtype. Anything else is an error.
_NO_KERNEL = re.compile(
    r"\"[^\"\n]+\" not implemented for '\w+'|type fp8\w+ not supported in this architecture"
)


class TorchBackend(Backend):
    options = CpuOptions()
    target: Target

    def open(self) -> None:
        try:
            import torch
        except (ImportError, OSError) as error:
            reason = str(error).partition("\n")[0]
            raise Unavailable(
                f"torch cannot be imported ({reason}); pip install 'conform-numerics[torch]'"
            ) from error
        self.target = self.take_device()
        for path, value in self.options.switches().items():
            *owners, name = path.split(".")
            setattr(reduce(getattr, owners, torch.backends), name, value)

    def take_device(self) -> Target:
        raise NotImplementedError

    def compile(self, program: Program) -> Kernel:
        from conform_stacks.torch_tensors import kept_alignment, to_array, to_tensor, torch_dtype

        function, device = self.function(program), self.target.device
        alignment = kept_alignment(program, device)
        dtypes = [torch_dtype(tensor.dtype) for tensor in program.inputs]

        def kernel(*arrays: Array) -> Array:
            tensors = [
                to_tensor(array, dtype, device, alignment)
                for array, dtype in zip(arrays, dtypes, strict=True)
            ]
            try:
                return to_array(self.launch(program, partial(function, *tensors)))
            except RuntimeError as error:
                if missing := _NO_KERNEL.search(str(error)):
                    raise Unsupported(f"torch: {missing[0]}") from error
                raise

        return kernel

    def function(self, program: Program) -> Callable[..., Any]:
        """The program as a function of tensors."""
        from conform_torch.compiling import compiled
        from conform_torch.lowering import lower

        call = lower(program, self.target, self.options)
        return compiled(call) if self.options.compile else call

    def launch(self, program: Program, run: Callable[[], Any]) -> Any:
        return run()

    def environment(self) -> dict[str, str]:
        if not hasattr(self, "target"):
            return {}
        import torch

        switches = [f"{path}={value}" for path, value in self.options.switches().items()]
        found = {
            "version": torch.__version__.partition("+")[0],
            "chip": self.target.chip,
            "device": self.target.name,
            "torch": torch.__version__,
            "cuda": torch.version.cuda,
            "hip": torch.version.hip,
            "flags": " ".join(["torch.compile" if self.options.compile else "eager", *switches]),
        }
        return {key: str(value) for key, value in found.items() if value}

    def memory(self) -> int:
        return self.target.memory

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        from conform_torch.lowering import lower
        from conform_torch.script import script

        call = lower(program, self.target, self.options)
        return script(call, program, inputs, self.target.device, self.options)


class TorchCpu(TorchBackend):
    """PyTorch on the CPU."""

    name = "torch-cpu"

    def take_device(self) -> Target:
        return find_cpu()

    def compile_sweep(self, program: Program) -> Sweeper:
        from conform_stacks.torch_sweep import sweep_on_cpu

        return partial(sweep_on_cpu, self.function(program), program.inputs[0].size)


class TorchGpu(TorchBackend):
    accelerator = True
    options: GpuOptions = GpuOptions()
    kind: ClassVar[Kind]
    # The last matrix product with its very tensors, since their strides choose the kernel too.
    _latest: tuple[Program, Callable[[], Any]] | None = None

    def take_device(self) -> Target:
        import torch

        target = find_gpu(self.kind, self.options.device)
        torch.cuda.set_device(target.device)
        return target

    def devices(self) -> list[str]:
        import torch

        return [str(index) for index in range(torch.cuda.device_count())]

    def compile_sweep(self, program: Program) -> Sweeper:
        from conform_stacks.torch_sweep import DeviceSweeper, block_size

        return DeviceSweeper(self.function(program), self.target.device, block_size(self.memory()))

    def launch(self, program: Program, run: Callable[[], Any]) -> Any:
        self._latest = None
        result = run()
        if program.op in TRACED_OPS:
            self._latest = program, run
        return result

    def evidence(self, program: Program) -> Evidence:
        latest, self._latest = self._latest, None
        return traced(latest[1]) if latest and latest[0] == program else Evidence()


class TorchCuda(TorchGpu):
    """PyTorch on an NVIDIA GPU."""

    name = "torch-cuda"
    kind = "cuda"


class TorchRocm(TorchGpu):
    """PyTorch on an AMD GPU."""

    name = "torch-rocm"
    kind = "rocm"
