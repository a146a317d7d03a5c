"""torch's native call for a scaled or grouped product, where the device has a kernel that fits."""

import torch

from conform import Program
from conform.formats import short_name
from conform_stacks.native_calls import has_one_dtype, is_filled
from conform_stacks.torch_target import Target
from conform_stacks.versions import version_numbers
from conform_torch.options import CpuOptions, GpuOptions

_BLOCKWISE = [("1x128", "1x128"), ("1x128", "128x128"), ("128x128", "1x128")]
_GROUPED_FP8 = ("sm_90", "gfx942", "gfx950")  # the chips with a grouped product of scaled rows


def call_scaled(target: Target, options: CpuOptions, program: Program) -> tuple[str, str] | None:
    formats, sizes = _formats(program), program.sizes
    if formats == ("none", "none") and has_one_dtype(program):
        return "functional.linear", "functional.linear({operands})"
    if not _takes_fp8(target, program):
        return None
    if formats == ("tensor", "tensor") or (
        formats == ("row", "row") and _has_rows(target, program)
    ):
        fast = isinstance(options, GpuOptions) and options.fast_accum
        call = f"scaled_matmul({{0}}, {{1}}.T, {{2}}, {{3}}.T, out={{dtype}}, fast_accum={fast})"
        return "torch._scaled_mm", call
    if sizes["K"] % 128 or any(short_name(x.dtype) != "e4m3fn" for x in program.inputs[:2]):
        return None
    if formats in _BLOCKWISE and sizes["M"] % 4 == 0 and _has_blocks(target):
        return "functional.scaled_mm", "blockwise_matmul({operands}, {dtype})"
    if formats == ("mx", "mx") and _has_mx(target, program):
        arguments = (
            f"{{0}}, {{1}}.T, {{2}}, {{3}}.T, out={{dtype}}, swizzle={target.kind == 'cuda'}"
        )
        return "functional.scaled_mm", f"mx_matmul({arguments})"
    return None


def call_grouped(target: Target, options: CpuOptions, program: Program) -> tuple[str, str] | None:
    (a, b, *_), (out,) = program.inputs, program.outputs
    call = "grouped_matmul({operands}, out={dtype})"
    # Each row takes a multiple of 16 bytes, and there are under 1,024 groups.
    if not is_filled(program) or a.shape[1] * a.dtype.itemsize % 16 or b.shape[0] >= 1024:
        return None
    types = [short_name(tensor.dtype) for tensor in (a, b, out)]
    if _formats(program) == ("none", "none") and a.dtype == out.dtype:
        # torch.compile takes only bf16.
        return ("torch._grouped_mm", call) if types[0] == "bf16" or not options.compile else None
    has_rows = target.chip in _GROUPED_FP8 and types == [*target.fp8_matmul_types[:1] * 2, "bf16"]
    if _formats(program) == ("row", "row") and has_rows and _takes_fp8(target, program):
        return "torch._scaled_grouped_mm", call
    return None


def _formats(program: Program) -> tuple[str, str]:
    return program.attrs["a_format"], program.attrs["b_format"]


def _takes_fp8(target: Target, program: Program) -> bool:
    types = {short_name(tensor.dtype) for tensor in program.inputs[:2]}
    aligned = not target.is_gpu or program.sizes["K"] % 16 == program.sizes["N"] % 16 == 0
    refused = target.kind == "cuda" and types == {"e5m2"}
    return types <= set(target.fp8_matmul_types) and aligned and is_filled(program) and not refused


def _has_rows(target: Target, program: Program) -> bool:
    if not target.is_gpu:
        return bool(torch.__version__ >= (2, 13))
    b, out = (short_name(tensor.dtype) for tensor in (program.inputs[1], program.outputs[0]))
    return b == target.fp8_matmul_types[0] and (target.kind == "cuda" or out == "bf16")


def _has_blocks(target: Target) -> bool:
    """cuBLAS has them on Hopper alone."""
    recent = torch.__version__ >= (2, 10) and version_numbers(torch.version.cuda or "") >= (12, 9)
    return target.chip == "sm_90" and recent


def _has_mx(target: Target, program: Program) -> bool:
    sizes, out = program.sizes, program.outputs[0].dtype
    fits = target.kind == "cuda" or (sizes["M"] % 32 == sizes["N"] % 32 == 0 and out.itemsize == 2)
    return target.has_mx_matmul and torch.__version__ >= (2, 10) and fits
