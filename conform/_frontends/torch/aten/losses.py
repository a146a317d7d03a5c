"""The loss of class labels. Other losses are traced through torch's decompositions."""

from typing import Any

from conform._formulas import losses
from conform._formulas.common import Tensor
from conform._frontends.torch.rules import rule

_REDUCTIONS = ("none", "mean", "sum")


def _options(x: Tensor, reduction: int, ignore_index: int) -> dict[str, Any]:
    return {
        "reduction": _REDUCTIONS[reduction],
        "ignored": ignore_index,
        "axis": min(x.ndim - 1, 1),
    }


@rule("nll_loss_forward nll_loss2d_forward", defines_nan=False)
def nll_loss(
    self: Tensor, target: Tensor, weight: Tensor, reduction: int, ignore_index: int
) -> Any:
    target = target.reshape(()) if self.ndim == 1 else target
    loss, total = losses.nll_loss(self, target, weight, **_options(self, reduction, ignore_index))
    return loss, total if reduction else None


@rule("nll_loss_backward nll_loss2d_backward", defines_nan=False)
def nll_loss_backward(
    grad_output: Tensor,
    self: Tensor,
    target: Tensor,
    weight: Tensor,
    reduction: int,
    ignore_index: int,
    total_weight: Tensor,
) -> Tensor:
    target = target.reshape(()) if self.ndim == 1 else target
    options = _options(self, reduction, ignore_index)
    return losses.nll_loss_backward(grad_output, self, target, weight, total_weight, **options)
