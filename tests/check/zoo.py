"""Fused kernels as their authors write them: a reference, legal rewrites, and subtle faults."""

import math
from dataclasses import dataclass

import torch
import torch.nn.functional as F

BF16, F16, E4M3 = torch.bfloat16, torch.float16, torch.float8_e4m3fn


@dataclass
class Family:
    reference: object
    shapes: list
    legal: dict
    faulty: dict
    dtype: torch.dtype = BF16

    def examples(self):
        generator = torch.Generator().manual_seed(0)
        return [torch.randn(shape, generator=generator).to(self.dtype) for shape in self.shapes]


def truncated(y):
    return (y.float().view(torch.int32) & -65536).view(torch.float32).to(BF16)


def carried(terms, dtype, block=32):
    """A sum over the last axis, whose running total is kept in this dtype."""
    total = torch.zeros_like(terms[..., :1], dtype=dtype)
    for part in terms.split(block, -1):
        total = (total.float() + part.sum(-1, keepdim=True)).to(dtype)
    return total.float()


def rms_norm(x, w):
    x = x.float()
    return (x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6) * w).to(BF16)


def rms(scale=lambda squares: torch.rsqrt(squares.mean(-1, keepdim=True) + 1e-6), store=None):
    def kernel(x, w):
        y = x.float() * (scale(x.float() ** 2) * w)
        return store(y) if store else y.to(BF16)

    return kernel


def layer_norm(x, w, b):
    return F.layer_norm(x.float(), x.shape[-1:], w.float(), b.float()).to(x.dtype)


def normed(moments):
    def kernel(x, w, b):
        mean, variance = moments(x.float())
        scale = torch.rsqrt(variance + 1e-5)
        return ((x.float() - mean) * scale * w + b).to(x.dtype)

    return kernel


def welford(x):
    mean = squares = torch.zeros_like(x[:, :1])
    for count, column in enumerate(x.split(1, -1), 1):
        delta = column - mean
        mean = mean + delta / count
        squares = squares + delta * (column - mean)
    return mean, squares / x.shape[-1]


def one_pass(x):
    mean = x.mean(-1, keepdim=True)
    return mean, ((x * x).mean(-1, keepdim=True) - mean * mean).clamp(min=0)


def gated(activation):
    return lambda gate, up: (activation(gate.float()) * up).to(gate.dtype)


def gelu_tanh(x, tanh=torch.tanh, cubic=0.044715):
    return 0.5 * x * (1 + tanh(math.sqrt(2 / math.pi) * x * (1 + cubic * x * x)))


def rope(x, angles, working=torch.float32, sign=1):
    a, b = x.to(working).chunk(2, -1)
    cos, sin = angles.float().cos().to(working), sign * angles.float().sin().to(working)
    return torch.cat([a * cos - b * sin, b * cos + a * sin], -1).to(x.dtype)


def complex_rope(x, angles):
    turned = torch.complex(*x.float().chunk(2, -1)) * torch.polar(torch.ones(()), angles.float())
    return torch.cat([turned.real, turned.imag], -1).to(x.dtype)


def online(x, start=-math.inf, padding=None, total_dtype=torch.float32):
    """The maximum of each row, and the sum of exp(x - maximum), a block at a time."""
    x = x.float() if padding is None else F.pad(x.float(), (0, -x.shape[-1] % 64), value=padding)
    top, total = torch.full_like(x[..., :1], start), torch.zeros_like(x[..., :1])
    for block in x.split(64, -1):
        new = torch.maximum(top, block.amax(-1, keepdim=True))
        total = total * (top - new).exp() + (block - new).exp().sum(-1, keepdim=True)
        top, total = new, total.to(total_dtype).float()
    return top, total


def online_softmax(x, **options):
    top, total = online(x, **options)
    return ((x.float() - top).exp() * (1 / total)).to(x.dtype)


def online_logsumexp(x, **options):
    top, total = online(x, **options)
    return (top + total.log()).squeeze(-1)


def linear(x, w, b):
    return (x.float() @ w.float().T + b).to(x.dtype)


def split_k(x, w, b, carry=torch.float32, biases=1, keep=None):
    total = (b.float() * biases).expand(len(x), -1)
    for left, right in zip(x[:, :keep].split(64, 1), w[:, :keep].split(64, 1), strict=True):
        total = (total + left.float() @ right.float().T).to(carry).float()
    return total.to(x.dtype)


def attention(q, k, v):
    return F.scaled_dot_product_attention(q, k, v)


def flash(q, k, v, start=-math.inf, padded=False, rescales=True, scores_in=torch.float32):
    if padded:
        k, v = (F.pad(x, (0, 0, 0, -x.shape[-2] % 32)) for x in (k, v))
    top, total = torch.full_like(q[..., :1], start, dtype=torch.float32), 0
    out = torch.zeros_like(q, dtype=torch.float32)
    for keys, values in zip(k.split(32, -2), v.split(32, -2), strict=True):
        scores = (q.float() @ keys.float().mT).to(scores_in).float() * q.shape[-1] ** -0.5
        new = torch.maximum(top, scores.amax(-1, keepdim=True))
        weights, decay = (scores - new).exp(), (top - new).exp()
        total = total * decay + weights.sum(-1, keepdim=True)
        out = out * (decay if rescales else 1) + weights.to(v.dtype).float() @ values.float()
        top = new
    return (out / total).to(q.dtype)


def to_int8(x, rounding=torch.round, floor=1e-10, reciprocal=False, size=torch.abs):
    scale = size(x.float()).amax(-1, keepdim=True).clamp(min=floor) / 127
    steps = x.float() * (1 / scale) if reciprocal else x.float() / scale
    return rounding(steps).clamp(-127, 127).to(torch.int8), scale


def to_fp8(x, floor=1e-12, via=torch.float32):
    scale = x.float().abs().amax(-1, keepdim=True).clamp(min=floor) / 448
    return (x.float() / scale).clamp(-448, 448).to(via).to(E4M3), scale


def variant(function, **options):
    return lambda *inputs: function(*inputs, **options)


ROWS = (24, 520)
FAMILIES = {
    "rms_norm": Family(
        rms_norm,
        [ROWS, ROWS[1:]],
        {
            "regrouped": rms(),
            "divides": rms(lambda s: 1 / (carried(s, torch.float32) / s.shape[-1] + 1e-6).sqrt()),
            "float64": lambda x, w: (
                F.rms_norm(x.double(), w.shape, w.double(), 1e-6).float().to(BF16)
            ),
        },
        {
            "epsilon outside the root": rms(lambda s: 1 / (s.mean(-1, keepdim=True).sqrt() + 1e-6)),
            "another epsilon": rms(lambda s: torch.rsqrt(s.mean(-1, keepdim=True) + 1e-5)),
            "16-bit carry": rms(lambda s: torch.rsqrt(carried(s, BF16) / s.shape[-1] + 1e-6)),
            "truncating store": rms(store=truncated),
            "lost last element": rms(lambda s: torch.rsqrt(s[:, :-1].sum(-1, True) / 520 + 1e-6)),
            "squares overflow": rms(
                lambda s: torch.rsqrt(s.clamp(max=65504).mean(-1, True) + 1e-6)
            ),
        },
    ),
    "layer_norm": Family(
        layer_norm,
        [(24, 200), (200,), (200,)],
        {"welford": normed(welford), "torch": lambda x, w, b: F.layer_norm(x, w.shape, w, b)},
        {
            "one-pass variance": normed(one_pass),
            "n - 1": normed(lambda x: (x.mean(-1, keepdim=True), x.var(-1, keepdim=True))),
        },
    ),
    "swiglu": Family(
        gated(F.silu),
        [ROWS, ROWS],
        {
            "divides": gated(lambda x: x / (1 + (-x).exp())),
            "sigmoid": gated(lambda x: x * x.sigmoid()),
        },
        {
            "overflow for large inputs": gated(lambda x: x * x.exp() / (1 + x.exp())),
            "rounded sigmoid": gated(lambda x: x * x.sigmoid().to(BF16)),
        },
    ),
    "geglu": Family(
        gated(lambda x: F.gelu(x, approximate="tanh")),
        [ROWS, ROWS],
        {
            "factored": gated(gelu_tanh),
            "sigmoid": gated(variant(gelu_tanh, tanh=lambda z: 2 * (2 * z).sigmoid() - 1)),
        },
        {
            "erf": gated(F.gelu),
            "short constant": gated(variant(gelu_tanh, cubic=0.0447)),
            "overflow for large inputs": gated(
                variant(gelu_tanh, tanh=lambda z: ((2 * z).exp() - 1) / ((2 * z).exp() + 1))
            ),
        },
        F16,
    ),
    "rope": Family(
        rope,
        [(24, 64), (24, 32)],
        {"complex": complex_rope},
        {"16-bit steps": variant(rope, working=BF16), "turns backwards": variant(rope, sign=-1)},
    ),
    "softmax": Family(
        lambda x: x.float().softmax(-1).to(x.dtype),
        [(12, 4100)],
        {"online": online_softmax, "torch": lambda x: x.softmax(-1)},
        {
            "zeros": torch.zeros_like,
            "overflow for large inputs": lambda x: (
                x.float().exp() / x.float().exp().sum(-1, True)
            ).to(x.dtype),
            "maximum starts at zero": variant(online_softmax, start=0),
            "unmasked padding": variant(online_softmax, padding=0),
            "16-bit carry": variant(online_softmax, total_dtype=F16),
        },
        F16,
    ),
    "logsumexp": Family(
        lambda x: x.float().logsumexp(-1),
        [ROWS],
        {
            "online": online_logsumexp,
            "masked padding": variant(online_logsumexp, padding=-math.inf),
        },
        {
            "maximum starts at zero": variant(online_logsumexp, start=0),
            "lost last element": lambda x: online_logsumexp(x[:, :-1]),
        },
    ),
    "linear": Family(
        linear,
        [(16, 1000), (24, 1000), (24,)],
        {"split-K": split_k, "torch": F.linear},
        {
            "16-bit carry": variant(split_k, carry=BF16),
            "bias twice": variant(split_k, biases=2),
            "lost last element": variant(split_k, keep=-1),
        },
    ),
    "attention": Family(
        attention,
        [(1, 2, 20, 32), (1, 2, 100, 32), (1, 2, 100, 32)],
        {"flash": flash, "torch": attention},
        {
            "maximum starts at zero": variant(flash, start=0),
            "unmasked padding": variant(flash, padded=True),
            "no rescaling": variant(flash, rescales=False),
            "16-bit scores": variant(flash, scores_in=BF16),
        },
    ),
    "int8": Family(
        to_int8,
        [ROWS],
        {"reciprocal": variant(to_int8, reciprocal=True)},
        {
            "truncates": variant(to_int8, rounding=torch.trunc),
            "signed maximum": variant(to_int8, size=torch.clone),
        },
    ),
    "fp8": Family(
        to_fp8,
        [ROWS],
        {"itself": to_fp8},
        {"scale of zero": variant(to_fp8, floor=0), "rounds twice": variant(to_fp8, via=BF16)},
    ),
}


def kernels(kind):
    return [(name, which) for name, family in FAMILIES.items() for which in getattr(family, kind)]
