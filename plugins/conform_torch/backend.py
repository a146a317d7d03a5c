"""One implementation for all three backends. The modules that import torch load only in `open`."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import cached_property, lru_cache, partial, reduce
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from conform import Array, Backend, Evidence, Kernel, Program, Unavailable
from conform.screen import Screen
from conform.soaker import Soaker
from conform.sweep import Sweeper
from conform_stacks.amd import is_rdna
from conform_stacks.graph_source import Source
from conform_stacks.graphs import with_note
from conform_stacks.hip import kernel_driver
from conform_stacks.torch_target import Kind, Target, find_cpu, find_gpu
from conform_stacks.versions import require_version
from conform_torch.evidence import is_traced, traced
from conform_torch.options import CpuOptions, GpuOptions, RocmOptions

if TYPE_CHECKING:
    from conform_stacks.torch_device import TorchDevice
    from conform_torch.watched import WatchedCall

_OLDEST_TORCH = "2.8"  # the first with `out_dtype` in `mm`
_FUSED_ATTENTION = ("attention", "general_attention", "paged_attention")
_CONVOLUTIONS = ("conv2d", "padded_conv", "conv_transpose")


class TorchBackend(Backend):
    options = CpuOptions()
    target: Target
    _attached = False  # to a program, whose own settings hold

    def preload(self) -> None:
        try:
            import torch  # noqa: F401
        except (ImportError, OSError) as error:
            reason = str(error).partition("\n")[0]
            raise Unavailable(
                f"torch cannot be imported ({reason}); pip install 'conform-numerics[torch]'"
            ) from error

    def open(self) -> None:
        self.preload()
        import torch

        require_version("torch", torch.__version__, _OLDEST_TORCH, "install a newer build")
        self.target = self.take_device()
        for path, value in self.options.switches().items():
            *owners, name = path.split(".")
            setattr(reduce(getattr, owners, torch.backends), name, value)

    def attach(self, device: int) -> None:
        self.target, self._attached = self.find_device(device), True

    def find_device(self, index: int) -> Target:
        raise NotImplementedError

    def take_device(self) -> Target:
        return self.find_device(0)

    def compile(self, program: Program) -> Kernel:
        from conform_torch.kernel import EagerKernel, TorchKernel

        kind = TorchKernel if self.options.compile else EagerKernel
        return kind(program, self.function(program), self._device, self.launch)

    def compile_soak(self, program: Program, inputs: Sequence[Array], expected: Array) -> Soaker:
        from conform_stacks.torch_soak import TorchSoaker
        from conform_torch.kernel import TorchKernel

        kernel = TorchKernel(program, self.function(program), self._device, self.launch)
        return TorchSoaker(kernel.bind(inputs), expected, self.target.device)

    def function(self, program: Program) -> Callable[..., Any]:
        """The program as a function of tensors."""
        from conform_torch.compiling import compiled

        if watched := self._find_watched(program):
            return watched.function()
        compilers = [compiled] if self.options.compile else []
        return self._lowered(program).function(*compilers, DEVICE=self.target.device)

    def evidence(self, program: Program) -> Evidence:
        return Evidence(note=(self._find_watched(program) or self._lowered(program)).note)

    def launch(self, program: Program, run: "partial[Any]") -> Any:
        return run()

    def environment(self) -> dict[str, str]:
        if not hasattr(self, "target"):
            return {}
        import torch

        settings = self.options.switches()
        switches = [f"{path}={settings[path]}" for path in filter(self.target.heeds, settings)]
        mode = "torch.compile" if self.options.compile else "eager"
        found = {
            "version": torch.__version__.partition("+")[0],
            "chip": self.target.chip,
            "device": self.target.name,
            "torch": torch.__version__,
            "cuda": torch.version.cuda,
            "hip": torch.version.hip,
            "flags": "" if self._attached else " ".join([mode, *switches]),
        }
        return {key: str(value) for key, value in found.items() if value}

    def compiles_each_shape(self, program: Program) -> bool:
        return self.options.compile

    def memory(self) -> int:
        return self.target.memory

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        from conform_torch.script import script

        if watched := self._find_watched(program):
            return watched.script(inputs)
        return script(self._lowered(program), program, inputs, self.target.device, self.options)

    def _find_watched(self, program: Program) -> "WatchedCall | None":
        from conform_torch.watched import WatchedCall

        is_own = program.op == "call" and program.attrs["stack"] == "torch"
        return WatchedCall(program, self.target.device) if is_own else None

    @cached_property
    def _device(self) -> "TorchDevice":
        from conform_stacks.torch_device import TorchDevice

        return TorchDevice(self.target.device)

    @cached_property
    def _lowered(self) -> Callable[[Program], Source]:
        """It keeps a batch of programs, whose evidence is asked for after they have all run."""
        from conform_torch.calls import lower

        return lru_cache(64)(partial(lower, target=self.target, options=self.options))


class TorchCpu(TorchBackend):
    """PyTorch on the CPU."""

    name = "torch-cpu"

    def find_device(self, index: int) -> Target:
        return find_cpu()

    def compile_sweep(self, program: Program) -> Sweeper:
        from conform_stacks.torch_sweep import sweep_on_cpu

        return partial(sweep_on_cpu, self.function(program), program.inputs[0].size)


class TorchGpu(TorchBackend):
    accelerator = batches_evidence = True
    options: GpuOptions = GpuOptions()
    kind: ClassVar[Kind]

    def find_device(self, index: int) -> Target:
        return find_gpu(self.kind, index)

    def take_device(self) -> Target:
        import torch

        target = self.find_device(self.options.device)
        torch.cuda.set_device(target.device)
        return target

    def devices(self) -> list[str]:
        import torch

        return [str(index) for index in range(torch.cuda.device_count())]

    def torch_device(self) -> str:
        return self.target.device

    def release_memory(self, keep: int) -> int:
        return self._device.release_memory(keep)

    def batch(self, inputs: Sequence[Array]) -> AbstractContextManager[bool]:
        # `torch.compile` would see that the inputs are views of one tensor.
        return super().batch(inputs) if self.options.compile else self._device.batch(inputs)

    def compile_sweep(self, program: Program) -> Sweeper:
        from conform_stacks.torch_sweep import DeviceSweeper, block_size

        return DeviceSweeper(self.function(program), self.target.device, block_size(self.memory()))

    def compile_screen(self, program: Program) -> Screen:
        from conform_stacks.torch_screen import TorchScreen

        return TorchScreen(program, self.function(program), self.target.device)

    def launch(self, program: Program, run: "partial[Any]") -> Any:
        result = run()
        if is_traced(program):
            # Strides and alignment choose the kernel too, and values do not.
            key = program, *((tensor.stride(), tensor.data_ptr() % 256) for tensor in run.args)
            self._latest[program] = key
            if key not in self._traces:
                self._untraced[key] = run
        return result

    def evidence(self, program: Program) -> Evidence:
        runs = self._untraced.copy()
        self._untraced.clear()
        if runs:
            self._traces.update(zip(runs, traced(list(runs.values())), strict=True))
        found = self._traces.get(self._latest.get(program), Evidence())
        return with_note(found, super().evidence(program).note)

    @cached_property
    def _latest(self) -> dict[Program, object]:
        """The key of each program's last launch."""
        return {}

    @cached_property
    def _untraced(self) -> "dict[object, partial[Any]]":
        return {}

    @cached_property
    def _traces(self) -> dict[object, Evidence]:
        return {}


class TorchCuda(TorchGpu):
    """PyTorch on an NVIDIA GPU."""

    name = "torch-cuda"
    kind = "cuda"

    def compiles_each_shape(self, program: Program) -> bool:
        """cuDNN compiles a kernel for each shape of 16-bit attention, in about 0.2 s."""
        fused = program.forward.op in _FUSED_ATTENTION and program.inputs[0].dtype.itemsize == 2
        return fused or super().compiles_each_shape(program)


class TorchRocm(TorchGpu):
    """PyTorch on an AMD GPU."""

    name = "torch-rocm"
    kind = "rocm"
    options = RocmOptions()

    def environment(self) -> dict[str, str]:
        return super().environment() | kernel_driver()

    def compiles_each_shape(self, program: Program) -> bool:
        """MIOpen searches for, or compiles, a kernel for each new convolution, in about 2 s."""
        return program.forward.op in _CONVOLUTIONS or super().compiles_each_shape(program)

    def evidence(self, program: Program) -> Evidence:
        evidence = super().evidence(program)
        # AOTriton's kernel has one name, whether or not the chip has an instruction for its types.
        if evidence.matrix and is_rdna(self.target.chip) and program.inputs[0].dtype.itemsize > 2:
            return msgspec.structs.replace(evidence, matrix=False)
        return evidence
