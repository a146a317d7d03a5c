from dataclasses import dataclass

from conform import option


@dataclass(frozen=True)
class CpuOptions:
    compile: bool = option(False, "run each program through torch.compile")

    def switches(self) -> dict[str, bool]:
        """Settings of `torch.backends`, by their path below it."""
        return {}


@dataclass(frozen=True)
class GpuOptions(CpuOptions):
    device: int = option(0, "the index of the GPU")
    tf32: bool = option(False, "let float32 matmuls and convolutions round their inputs to TF32")
    reduced_precision: bool = option(False, "let 16-bit matmuls add partial sums in 16 bits")
    fast_accum: bool = option(False, "pass use_fast_accum to FP8 matmuls")

    def switches(self) -> dict[str, bool]:
        # All but the first are on in torch. Off is how a user asks for a float32 accumulator.
        return {
            "cuda.matmul.allow_tf32": self.tf32,
            "cudnn.allow_tf32": self.tf32,
            "cuda.matmul.allow_fp16_reduced_precision_reduction": self.reduced_precision,
            "cuda.matmul.allow_bf16_reduced_precision_reduction": self.reduced_precision,
        }


@dataclass(frozen=True)
class RocmOptions(GpuOptions):
    tf32: bool = option(False, "let float32 matmuls use less precision on gfx942 and gfx950")
    reduced_precision: bool = option(False, "has no effect on ROCm")
    fast_accum: bool = option(False, "has no effect on ROCm")
