"""Usual practice passes through a named allowance, and the faults beside it still fail."""

import math

import pytest
import torch
import torch.nn.functional as F

import conform.check
from check.zoo import BF16, F16, variant
from conform import assert_conforms, check_kernel

LOG2_E = math.log2(math.e)


def normal(*shapes, dtype=BF16):
    generator = torch.Generator().manual_seed(0)
    return [torch.randn(shape, generator=generator).to(dtype) for shape in shapes]


def attention(q, k, v, fill=-math.inf):
    scores = q.float() @ k.float().mT * q.shape[-1] ** -0.5
    hidden = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(k.shape[-2] - q.shape[-2] + 1)
    return (scores.masked_fill(hidden, fill).softmax(-1) @ v.float()).to(q.dtype)


def flash(q, k, v, base=None, scores_in=torch.float32, carry=torch.float32, splits=1, lost=0):
    scale, length = q.shape[-1] ** -0.5, k.shape[-2]
    left, scale = (q.float(), scale) if base is None else ((q * (scale * base)).float(), 1 / base)
    scores = (left @ k.float().mT).to(scores_in).float() * (scale * LOG2_E)
    hidden = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(length - q.shape[-2] + 1)
    scores, results, logs = scores.masked_fill(hidden, -math.inf), [], []
    for part in torch.arange(lost, length).chunk(splits):
        top, total, out = torch.tensor(-math.inf), 0, torch.zeros(())
        for keys in part.split(16):
            new = torch.maximum(top, scores[..., keys].amax(-1, keepdim=True))
            weights, decay, top = (scores[..., keys] - new).exp2(), (top - new).exp2(), new
            total = total * decay + weights.sum(-1, keepdim=True)
            out = out.float() * decay + weights.to(v.dtype).float() @ v[..., keys, :].float()
            out = out.to(carry)
        results.append((out / total).to(q.dtype).float())
        logs.append(top + total.log2())
    merged = torch.stack(logs) / LOG2_E
    return ((merged - merged.logsumexp(0)).exp() * torch.stack(results)).sum(0).to(q.dtype)


HEADS = normal((1, 8, 32), (1, 128, 32), (1, 128, 32))


@pytest.mark.parametrize(
    ("options", "needed"),
    [
        ({}, {"attention-weights"}),
        ({"base": 1}, {"attention-weights", "scaled-query"}),
        ({"base": LOG2_E}, {"attention-weights", "scaled-query-base-2"}),
        ({"splits": 4}, {"attention-weights"}),
    ],
)
def test_flash_attention_passes_against_float32(options, needed):
    verdict = assert_conforms(variant(flash, **options), attention, *HEADS, repeats=1)
    assert set(verdict.allowances) - {"exp-by-exp2", "softmax-by-lse", "split-kv"} == needed
    strict = check_kernel(
        variant(flash, **options), attention, *HEADS, profile="strict", inputs="examples"
    )
    assert not strict.passed


@pytest.mark.parametrize(
    ("kernel", "inputs"),
    [
        (variant(flash, scores_in=BF16), "opposite"),
        (variant(flash, carry=BF16), "absorbed"),
        (variant(flash, lost=1), "integers"),
        (variant(attention, fill=-1e4), "max-far"),
    ],
)
def test_no_allowance_hides_a_fault_of_attention(kernel, inputs, monkeypatch):
    monkeypatch.setattr(conform.check, "describe_failure", lambda *_: ([], {}))
    assert not check_kernel(kernel, attention, *HEADS, inputs=inputs)


@pytest.mark.parametrize("dtype", [BF16, torch.float32])
def test_the_backward_pass_of_fused_attention(dtype):
    def fused(q, k, v):
        return F.scaled_dot_product_attention(q, k, v, is_causal=True)

    examples = normal(*[(1, 1, 24, 32)] * 3, dtype=dtype)
    options = {"gradients": True, "repeats": 1, "inputs": ["large", "special", "max-far"]}
    assert_conforms(fused, fused, *examples, **options)
    verdict = assert_conforms(fused, attention, *examples, **options)
    assert "stored-attention-output" in verdict.allowances or dtype == torch.float32

    def steep(q, k, v):
        return fused(q, k * 1.0625 - k.detach() * 0.0625 if dtype.itemsize == 4 else k.detach(), v)

    assert not check_kernel(steep, attention, *examples, gradients=True, inputs="examples")


@pytest.mark.parametrize(
    ("allowance", "reference", "kernel", "fault"),
    [
        (
            "sigmoid-by-tanh",
            torch.sigmoid,
            lambda x: 0.5 + 0.5 * (x / 2).tanh(),
            lambda x: x.clamp(min=-12).sigmoid(),
        ),
        (
            "log1p-by-log",
            F.softplus,
            lambda x: torch.where(x < 15, (1 + x.exp()).log(), x),
            lambda x: torch.where(x < 10, x.exp().log1p(), x),
        ),
        (
            "log1p-by-log",
            lambda x: torch.logaddexp(x, -x),
            lambda x: x.abs() + ((x - x.abs()).exp() + (-x - x.abs()).exp()).log(),
            lambda x: (x.exp() + (-x).exp()).log(),
        ),
    ],
)
def test_a_function_in_its_usual_form(allowance, reference, kernel, fault):
    (x,) = normal((16, 200), dtype=torch.float32)
    assert set(assert_conforms(kernel, reference, x).allowances) <= {allowance, "exp-by-exp2"}
    assert not check_kernel(fault, reference, x)


def test_a_sigmoid_in_bfloat16_may_round_each_step_and_may_not_be_two_percent_off():
    (x,) = normal((16, 200))
    assert_conforms(lambda x: 1 / (1 + (-x).exp()), torch.sigmoid, x)
    assert not check_kernel(lambda x: x.sigmoid() * 1.02, torch.sigmoid, x, inputs="examples")


def test_a_transform_does_not_excuse_tf32_in_a_fused_convolution():
    def fused(x, w):
        return F.conv2d(x, w).relu().sum(-1)

    def in_tf32(*operands):
        return fused(*((x.view(torch.int32) + 4096 & -8192).view(x.dtype) for x in operands))

    examples = normal((2, 8, 12, 12), (4, 8, 3, 3), dtype=torch.float32)
    assert not check_kernel(in_tf32, fused, *examples, inputs="examples")
    assert_conforms(in_tf32, fused, *examples, inputs="examples", allow="tf32-products")


def test_a_product_that_underflows_may_be_one_step_off():
    def reference(x, y):
        return (x.float() * y * 2**-18).half()

    def kernel(x, y, steps=1):
        result = reference(x, y)
        return torch.where((result > 0) & (result < 2**-15), result + steps * 2**-24, result)

    examples = normal((8, 50), (8, 50), dtype=F16)
    assert assert_conforms(kernel, reference, *examples).allowances == ("subnormal-step",)
    assert not check_kernel(variant(kernel, steps=2), reference, *examples)


def test_rounded_operands_hide_neither_an_epsilon_nor_an_accumulator(monkeypatch):
    monkeypatch.setattr(conform.check, "describe_failure", lambda *_: ([], {}))

    def layer(x, w, eps=1e-6, operands=torch.float32, carry=torch.float32):
        x = x.float() * (x.float().pow(2).mean(-1, keepdim=True) + eps).rsqrt()
        total = 0
        for left, right in zip(x.to(operands).split(16, 1), w.split(16), strict=True):
            total = (total + left.float() @ right.float()).to(carry)
        return total.to(BF16)

    examples = normal((8, 256), (256, 16))
    verdict = assert_conforms(variant(layer, operands=BF16), layer, *examples)
    assert verdict.allowances == ("product-operands",)
    assert not check_kernel(variant(layer, operands=BF16, eps=1e-5), layer, *examples)
    assert not check_kernel(variant(layer, operands=BF16, carry=BF16), layer, *examples)
