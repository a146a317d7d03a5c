"""The default rules of products and of convolution."""

from dataclasses import dataclass
from typing import ClassVar

from conform import Profile, Program, Trial, Verdict
from conform._formulas.products import IMAGE_AXES
from conform.bounds import Bounds
from conform.diagnosis.tally import MAX_KEPT
from conform.judge import BoundsRule


@dataclass(frozen=True)
class SumRule(BoundsRule):
    """The bounds of the op's reference. Its outputs are judged in blocks, in little memory."""

    name = "sum-of-products"
    ops: ClassVar[tuple[str, ...]] = ("matmul", "scaled_matmul", "mx_matmul", "conv2d")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        return super().judge(trial, profile) if trial.outputs[0].size else Verdict(checked=0)

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        return super().bounds(trial, profile) if _is_kept(trial.program) else ()

    def working_bytes(self, program: Program) -> int:
        elements = sum(tensor.size for tensor in program.inputs)
        if program.op == "conv2d":  # its patches are gathered whole
            w, (y,) = program.inputs[1], program.outputs
            filters = max(y.shape[IMAGE_AXES[program.attrs["layout"]][1]], 1)
            elements += y.size * w.size * program.attrs["groups"] // filters**2
        return 40 * elements + _output_bytes(program)


@dataclass(frozen=True)
class PooledSumRule(SumRule):
    """The same rule, for inputs that come from pools and so are never decoded whole."""

    name = "pooled-sum-of-products"
    ops = ()

    def working_bytes(self, program: Program) -> int:
        return 2 * sum(tensor.nbytes for tensor in program.inputs) + _output_bytes(program)


def _is_kept(program: Program) -> bool:
    return 0 < program.outputs[0].size <= MAX_KEPT


def _output_bytes(program: Program) -> int:
    """An output is judged in blocks. A failure keeps two masks and two copies of a small one."""
    (output,) = program.outputs
    return 2 * (output.size + output.nbytes) * _is_kept(program) + 40 * min(output.size, 1 << 22)
