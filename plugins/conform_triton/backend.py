"""One implementation for both vendors. The modules that import Triton load only when needed."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from conform import (
    Array,
    Backend,
    Evidence,
    Kernel,
    Program,
    Unavailable,
    Unsupported,
    UsageError,
)
from conform.screen import Screen
from conform.sweep import Sweeper
from conform_stacks.amd import chip_of
from conform_stacks.assembly import evidence_of, mnemonics_in
from conform_stacks.torch_target import Kind, Target, find_gpu
from conform_stacks.versions import require_version
from conform_triton.options import TUNABLES, Options, RocmOptions

if TYPE_CHECKING:
    from conform_stacks.torch_device import TorchDevice
    from conform_triton.lowering import Lowering

_EXP_NOTE = "tl.exp is approximate, as Triton documents: the profile fast-exp has its limit"
_USES_EXP = ("exp", "sigmoid", "softmax", "attention")


class TritonBackend(Backend):
    accelerator = True
    options: Options = Options()
    tunables = TUNABLES
    kind: ClassVar[Kind]
    chips: ClassVar[str]  # a pattern of the names that `target` takes
    example_chip: ClassVar[str]

    def __init__(self) -> None:
        self._gpu: Target | None = None
        self._compiled: dict[Program, Any] = {}  # the kernel that each program last compiled to

    @classmethod
    def default_profile(cls, options: Options) -> str:
        return "fast-exp" if options.math == "tl" else "default"

    def preload(self) -> None:
        self._load()

    def open(self) -> None:
        triton = self._load()
        if triton.knobs.runtime.interpret:
            self._gpu, self.simulated = Target("cpu", self._target(), name="interpreter"), True
            return
        import torch

        gpu = find_gpu(self.kind, self.options.device)
        if self._named_chip not in ("", gpu.chip):
            raise UsageError(f"target is {self.options.target}, but the GPU is a {gpu.chip}")
        torch.cuda.set_device(gpu.device)
        self._gpu = gpu

    def _load(self) -> Any:
        self.options.check()
        try:
            import torch  # noqa: F401 (Triton's driver and its tensors come from torch)
            import triton
        except (ImportError, OSError) as error:
            reason = str(error).partition("\n")[0]
            raise Unavailable(
                f"Triton or torch cannot be imported ({reason}); {self.name} needs the build of "
                "torch for its GPU, which brings Triton: https://pytorch.org/get-started/locally/"
            ) from error
        require_version("Triton", triton.__version__, "3.6", "torch 2.10 brings it")
        return triton

    def _target(self) -> str:
        if self._gpu:
            return self._gpu.chip
        if not re.fullmatch(self.chips, self._named_chip):
            wrong = f"{self.options.target!r} is no target of {self.name}; "
            advice = f"with no GPU, name the chip, as in --set target={self.example_chip}"
            raise UsageError(wrong + advice if self.options.target else advice)
        return self._named_chip

    @property
    def _named_chip(self) -> str:
        return chip_of(self.options.target)

    def _lowering(self, program: Program) -> "Lowering":
        from conform_triton.lowering import Lowering

        return Lowering(program, self._target(), self.options)

    @property
    def _device(self) -> str:
        return self._gpu.device if self._gpu else "meta"

    def compile(self, program: Program) -> Kernel:
        from conform_triton.launch import tensor_dtype

        run, shapes = self._runner(program), [tensor.shape for tensor in program.outputs]
        if not self._load().knobs.runtime.interpret:
            self.build(program, sweep=False)  # so that a compiler's error has its own stage
        dtypes = [tensor_dtype(tensor.dtype) for tensor in program.inputs]
        return lambda *arrays: self._transfers.call(lambda x: run(x, shapes), arrays, dtypes)

    def batch(self, inputs: Sequence[Array]) -> AbstractContextManager[bool]:
        return self._transfers.batch(inputs)

    def torch_device(self) -> str | None:
        return None if self.simulated else self._device

    def release_memory(self, keep: int) -> int:
        return 0 if self.simulated else self._transfers.release_memory(keep)

    @cached_property
    def _transfers(self) -> "TorchDevice":
        from conform_stacks.torch_device import TorchDevice

        return TorchDevice(self._device)

    def _runner(self, program: Program) -> Callable[[list[Any], Sequence[Any]], list[Any]]:
        """From input tensors and the shapes of the outputs, to output tensors."""
        from triton.runtime.errors import OutOfResources

        from conform_triton.launch import poisoned

        lowering = self._lowering(program)

        def run(inputs: list[Any], shapes: Sequence[Any]) -> list[Any]:
            outputs = [
                poisoned(shape, tensor.dtype, self._device)
                for shape, tensor in zip(shapes, program.outputs, strict=True)
            ]
            try:
                self._compiled[program] = lowering.launch(inputs + outputs)(inputs + outputs)
            except OutOfResources as error:
                raise Unsupported(f"Triton: {error}") from error
            return outputs

        return run

    def compile_sweep(self, program: Program) -> Sweeper:
        from conform_stacks.torch_sweep import DeviceSweeper, block_size

        run = self._runner(program)
        return DeviceSweeper(
            lambda x: run([x], [x.shape])[0], self._device, block_size(self.memory())
        )

    def compile_screen(self, program: Program) -> Screen:
        from conform_stacks.torch_screen import TorchScreen

        run = self._runner(program)
        return TorchScreen(program, lambda x: run([x], [x.shape])[0], self._device)

    def build(self, program: Program, sweep: bool) -> None:
        if self._load().knobs.runtime.interpret:
            raise Unsupported("Triton's interpreter compiles nothing: unset TRITON_INTERPRET")
        from conform_triton.launch import placeholder

        if not self._gpu:
            self._compile_for(self._target())
        lowering = self._lowering(program)
        tensors = list(map(placeholder, program.inputs + program.outputs))
        self._compiled[program] = lowering.launch(tensors)(tensors, warmup=True)

    def _compile_for(self, chip: str) -> None:
        from conform_triton import offline

        offline.compile_for(chip)
        try:
            offline.empty.warmup(grid=(1,), enable_fp_fusion=True)
        except Exception as error:  # each of its compilers has an exception of its own
            raise UsageError(f"Triton cannot compile even an empty kernel for {chip}") from error

    def compiles_each_shape(self, program: Program) -> bool:
        return False  # Triton tells apart only 1, the multiples of 16, and other sizes

    def evidence(self, program: Program) -> Evidence:
        found = Evidence()
        if compiled := self._compiled.get(program):
            found = evidence_of(program, compiled.kernel, _mnemonics(compiled))
        if self.options.math == "tl" and program.op in _USES_EXP:
            return msgspec.structs.replace(found, note=_EXP_NOTE)
        return found

    def environment(self) -> dict[str, str]:
        triton = self._load()
        import torch

        found = {
            "version": triton.__version__,
            "chip": self._gpu.chip if self._gpu else self._named_chip,
            "device": self._gpu and self._gpu.name,
            "torch": torch.__version__,
            "cuda": torch.version.cuda,
            "hip": torch.version.hip,
        }
        return {key: str(value) for key, value in found.items() if value}

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        from conform_triton.script import script

        return script(self._lowering(program), program, inputs, self._device, self._target())

    def devices(self) -> list[str]:
        import torch

        return [str(index) for index in range(torch.cuda.device_count())]

    def memory(self) -> int:
        return (self._gpu and self._gpu.memory) or super().memory()


@cache
def _mnemonics(compiled: Any) -> tuple[str, ...]:
    return mnemonics_in(compiled.asm.get("amdgcn") or compiled.asm["ptx"])


class TritonCuda(TritonBackend):
    """Triton kernels on an NVIDIA GPU."""

    name = "triton-cuda"
    kind = "cuda"
    chips, example_chip = r"sm_\d{2,3}", "sm_90"


class TritonRocm(TritonBackend):
    """Triton kernels on an AMD GPU."""

    name = "triton-rocm"
    kind = "rocm"
    chips, example_chip = r"gfx\d{2,3}[\da-f]", "gfx942"
    options = RocmOptions()
    tunables = TUNABLES | {"matrix-size": ("0", "16", "32")}
