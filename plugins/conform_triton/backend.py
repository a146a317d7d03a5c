"""One implementation for both vendors. The modules that import Triton load only when needed."""

import re
from collections.abc import Callable, Sequence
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
from conform.sweep import Sweeper
from conform_stacks.assembly import evidence_of, mnemonics_in
from conform_stacks.torch_target import Kind, Target, find_gpu
from conform_stacks.versions import require_version
from conform_triton.options import TUNABLES, Options, RocmOptions

if TYPE_CHECKING:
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
        self._latest: dict[Program, Any] = {}  # the kernel that a program last compiled to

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
        if self.options.target not in ("", gpu.chip):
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
        if not re.fullmatch(self.chips, self.options.target):
            given = f"{self.options.target!r} is no target of {self.name}; " * bool(
                self.options.target
            )
            raise UsageError(
                f"{given}with no GPU, name the chip, as in --set target={self.example_chip}"
            )
        return self.options.target

    def _lowering(self, program: Program) -> "Lowering":
        from conform_triton.lowering import Lowering

        return Lowering(program, self._target(), self.options)

    @property
    def _device(self) -> str:
        return self._gpu.device if self._gpu else "meta"

    def compile(self, program: Program) -> Kernel:
        from conform_stacks.torch_tensors import to_array
        from conform_triton.launch import tensors_of

        function = self._function(program)
        if not self.simulated:
            self.build(program, sweep=False)  # so that a compiler's error has its own stage
        return lambda *arrays: to_array(function(*tensors_of(arrays, self._device)))

    def _function(self, program: Program, sweep: bool = False) -> Callable[..., Any]:
        """The program as a function of tensors. A sweep's output takes its input's shape."""
        from triton.runtime.errors import OutOfResources

        from conform_triton.launch import poisoned, tensor_dtype

        lowering, (result,) = self._lowering(program), program.outputs

        def function(*inputs: Any) -> Any:
            shape = inputs[0].shape if sweep else result.shape
            output = poisoned(shape, tensor_dtype(result.dtype), self._device)
            try:
                self._latest = {program: lowering.launch(inputs, output)(inputs, output)}
            except OutOfResources as error:
                raise Unsupported(f"Triton: {error}") from error
            return output

        return function

    def compile_sweep(self, program: Program) -> Sweeper:
        from conform_stacks.torch_sweep import DeviceSweeper, block_size

        function = self._function(program, sweep=True)
        return DeviceSweeper(function, self._device, block_size(self.memory()))

    def build(self, program: Program, sweep: bool) -> None:
        if self._load().knobs.runtime.interpret:
            raise Unsupported("Triton's interpreter compiles nothing: unset TRITON_INTERPRET")
        from conform_triton.launch import placeholder
        from conform_triton.offline import compile_for

        lowering = self._lowering(program)
        if not self._gpu:
            compile_for(self._target())
        *inputs, output = map(placeholder, program.inputs + program.outputs)
        self._latest = {program: lowering.launch(inputs, output)(inputs, output, warmup=True)}

    def compiles_each_shape(self) -> bool:
        return False  # Triton tells apart only 1, the multiples of 16, and other sizes

    def evidence(self, program: Program) -> Evidence:
        found = Evidence()
        if compiled := self._latest.get(program):
            listing = compiled.asm["amdgcn" if self.kind == "rocm" else "ptx"]
            found = evidence_of(program, compiled.kernel, mnemonics_in(listing))
        if self.options.math == "tl" and program.op in _USES_EXP:
            return msgspec.structs.replace(found, note=_EXP_NOTE)
        return found

    def environment(self) -> dict[str, str]:
        triton = self._load()
        import torch

        found = {
            "version": triton.__version__,
            "chip": self._gpu.chip if self._gpu else self.options.target,
            "device": self._gpu and self._gpu.name,
            "torch": torch.__version__,
            "cuda": torch.version.cuda,
            "hip": torch.version.hip,
        }
        return {key: str(value) for key, value in found.items() if value}

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        from conform_triton.script import script

        return script(self._lowering(program), program, inputs, self._device)

    def devices(self) -> list[str]:
        import torch

        return [str(index) for index in range(torch.cuda.device_count())]

    def memory(self) -> int:
        return (self._gpu and self._gpu.memory) or super().memory()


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
