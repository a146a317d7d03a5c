"""The numpy backend with one thing changed, and the pieces from which the changes are built."""

import ml_dtypes
import numpy as np

from conform import Unsupported
from conform_numpy import NumpyBackend, ops

F32, BF16 = np.float32, ml_dtypes.bfloat16


class Variant(NumpyBackend):
    """`function` takes what the function of the same op in conform_numpy.ops does."""

    def __init__(self, op, function):
        self.op, self.function = op, function

    def compile(self, program):
        if program.op != self.op:
            raise Unsupported("another op")

        def kernel(*inputs):
            with np.errstate(all="ignore"):
                return self.function(*inputs, out=program.outputs[0].dtype, **program.attrs)

        return kernel


def summing(product):
    """A matmul whose widened [..., M, K] and [..., K, N] operands go through `product`."""

    def matmul(a, b, *, out, accumulator, transpose_a=False, transpose_b=False):
        a, b = ops.widen(a, accumulator), ops.widen(b, accumulator)
        return product(a.mT if transpose_a else a, b.mT if transpose_b else b).astype(out)

    return matmul


def in_blocks(size, add=np.add):
    """Sums K a block at a time, with `add(total, block's sum)`."""

    def product(a, b):
        total = a[..., :0] @ b[..., :0, :]
        for at in range(0, a.shape[-1], size):
            total = add(total, a[..., at : at + size] @ b[..., at : at + size, :])
        return total

    return product


def through(dtype, x):
    return x.astype(dtype).astype(x.dtype)


def chopped(x, bits):
    """float32 values cut toward zero to so many fraction bits."""
    return (x.astype(F32).view(np.uint32) >> (23 - bits) << (23 - bits)).view(F32)


def flushed(x):
    if x.dtype.kind in "iub":
        return x
    return np.where(
        np.abs(x.astype(np.float64)) < float(ml_dtypes.finfo(x.dtype).tiny), 0, x
    ).astype(x.dtype)


def same(x):
    return x


def flash(
    block=64, scores=same, weights=None, running=same, rescales=True, fill=-np.inf, exp=np.exp
):
    """Attention by online softmax, in float32, with weights rounded to the input type."""

    def attention(q, k, v, mask=True, *, out, scale, causal):
        narrow = weights or q.dtype
        k, v = (x.astype(F32).repeat(q.shape[1] // x.shape[1], axis=1) for x in (k, v))
        keep = np.tri(q.shape[2], k.shape[2], 0 if causal else k.shape[2], bool) & mask
        top = np.full((*q.shape[:3], 1), -np.inf, F32)
        total, result = np.zeros_like(top), np.zeros((*q.shape[:3], v.shape[-1]), F32)
        for at in range(0, k.shape[2], block):
            keys = slice(at, at + block)
            s = scores(q.astype(F32) @ k[:, :, keys].mT) * F32(scale)
            s = np.where(keep[..., keys], s, F32(fill))
            old, top = top, np.maximum(top, s.max(-1, keepdims=True))
            base = np.where(top == -np.inf, F32(0), top)
            p, shrink = exp(s - base), np.exp(old - base)
            total = running(total * shrink + p.sum(-1, keepdims=True))
            result = running(
                result * (shrink if rescales else 1) + through(narrow, p) @ v[:, :, keys]
            )
        return np.where(keep.any(-1, keepdims=True), result / total, 0).astype(out)

    return attention
