"""The formulas that normalise."""

import numpy as np

from conform._formulas.common import Amount, Tensor, may_round, wide


def rms_norm(x: Tensor, weight: Tensor, *, eps: Amount = 1e-6) -> Tensor:
    root = np.sqrt(np.square(wide(x)).mean(-1, keepdims=True) + eps)
    return may_round(wide(x) / root, x.dtype) * wide(weight)


def layer_norm(x: Tensor, weight: Tensor, bias: Tensor = None, *, eps: Amount = 1e-5) -> Tensor:
    centred = wide(x) - wide(x).mean(-1, keepdims=True)
    root = np.sqrt(np.square(centred).mean(-1, keepdims=True) + eps)
    scaled = may_round(centred / root, x.dtype) * wide(weight)
    return scaled if bias is None else may_round(scaled, x.dtype) + wide(bias)


def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    shifted = wide(x) - wide(x).max(axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))
