"""What the names of the GPU kernels tell of the path that a matrix product took."""

import re
from collections.abc import Callable, Sequence

from conform import Evidence, Program

_PRODUCTS = ("matmul", "scaled_matmul", "mx_matmul", "conv2d", "attention")

_MATRIX = re.compile(
    r"""
      tensorop | wgmma | tensor\d+x\d+x\d+ | [hsi](884|1688|8816|16816|16832)(gemm|fprop)
    | ^nvjet_ | ^sm90_xmma_.*warpgroupsize | flash_fwd | ^fmha_cutlassF_\w+_sm80
    | ^(Custom_)?Cijk_.*_MI\d+x\d+  # hipBLASLt and rocBLAS name the matrix instruction's shape
    | ^igemm_\w+_gtcx  # MIOpen; its `gtcn` kernels are for chips with no matrix unit
    | ^attn_fwd | fmha_fwd | FmhaFwdKernel | (?i:xdl|wmma)  # AOTriton, AITER and Composable Kernel
    """,
    re.VERBOSE,
)
_SCALAR = re.compile(r"simt|ffma|sgemm|gemv|gemmSN_|gemmk1|dot_kernel|conv_depthwise2d|^naive_conv")
# Copies, fills and the sum after a split along K say nothing of the products.
_AUXILIARY = re.compile(
    r"""
      ^Mem(cpy|set) | elementwise_kernel | reduce_kernel | splitKreduce | reduce_1Block | softmax
    | nchwToNhwc | nhwcToNchw | genericTranspose | precompute_indices | triu_tril_kernel
    | ^__amd_rocclr_ | ^Cijk_\w*PostGSU | ^batched_transpose_ | ^SubTensorOpWith | ^Im2d2Col
    """,
    re.VERBOSE,
)
_MAX_NAME_LENGTH = 160
# cuDNN may launch kernels for each group, and the profiler takes a millisecond to read one.
_MAX_TRACED_GROUPS = 1024


def is_traced(program: Program) -> bool:
    """Only products are traced: a cast's kernel has one name, however it converts."""
    if program.attrs.get("groups", 1) > _MAX_TRACED_GROUPS:
        return False
    if program.is_composite:
        return any(node.primitive in ("matmul", "conv") for node in program.graph.nodes)
    return program.op in _PRODUCTS


def traced(runs: Sequence[Callable[[], object]]) -> list[Evidence]:
    """Run programs once more, under torch's profiler. Starting it takes milliseconds."""
    import torch

    from conform._frontends.torch.kernels import profile_kernels

    if torch.profiler.ProfilerActivity.CUDA not in torch.profiler.supported_activities():
        return [Evidence(note="this build of torch cannot trace GPU kernels")] * len(runs)

    def run_all() -> None:
        for at, run in enumerate(runs):
            if at:
                torch.cuda._sleep(1)
            run()

    groups = split_at_markers(profile_kernels(run_all))
    if len(runs) > 1 and len(groups) != len(runs):  # the profiler lost an event
        return [found for run in runs for found in traced([run])]
    return list(map(from_names, groups))


def split_at_markers(kernels: Sequence[str]) -> list[list[str]]:
    """The marker is the kernel that `torch.cuda._sleep` launches."""
    groups: list[list[str]] = [[]]
    for name in kernels:
        if "spin_kernel" in name:
            groups.append([])
        else:
            groups[-1].append(name)
    return groups


def from_names(kernels: Sequence[str]) -> Evidence:
    names = [name for name in dict.fromkeys(kernels) if not _AUXILIARY.search(name)]
    matrix = None
    if any(_MATRIX.search(name) for name in names):
        matrix = True
    elif names and all(_SCALAR.search(name) for name in names):
        matrix = False
    return Evidence(matrix=matrix, instructions=tuple(name[:_MAX_NAME_LENGTH] for name in names))
