"""Each allowance for torch's own 16-bit sums admits that sum, and still catches a real fault."""

import msgspec
import pytest
import torch

from conform._frontends.torch.calls import Calls
from conform._frontends.torch.meaning import meaning_of
from conform._frontends.torch.memory import tensors_in, to_numpy
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.judge import judge_graph

aten = torch.ops.aten
PLUGINS = load_plugins()


def judge(device, func, args, results, profile="default"):
    """Judge these results as if that device had given them."""
    calls, inputs = Calls.of(func, args, {}, func(*args))
    calls = Calls.from_text(msgspec.json.encode(calls).decode().replace('"cpu"', f'"{device}"'))
    inputs, outputs = (list(map(to_numpy, x)) for x in (inputs, tensors_in(results)))
    return judge_graph(meaning_of(calls).graph, inputs, outputs, load_profile(profile, PLUGINS))


def running(x):
    totals = [x[0]]
    for term in x[1:]:
        totals.append(totals[-1] + term)
    return torch.stack(totals)


def scan():
    x = torch.rand(24, 16).bfloat16() + 1
    return aten.cumsum.default, (x, 0), running(x), running(x).roll(1, 0)


def scatter():
    x, index = torch.rand(24, 16).bfloat16() + 1, torch.zeros(24, dtype=torch.long)
    args = torch.zeros(1, 16).bfloat16(), 0, index, x
    return aten.index_add.default, args, running(x)[-1:], x[-1:]  # a race keeps only the last


def loss():
    x, labels = -torch.rand(24, 3).bfloat16() - 1, torch.zeros(24, dtype=torch.long)
    args, count = (x, labels, None, 2, -100), torch.tensor(24).bfloat16()
    total = x[:, 0].float().sum().bfloat16()
    return aten.nll_loss_forward.default, args, (-total * 1.02, count), (-total / 24, count)


def batch_norm():
    x, grad = torch.randn(4, 3, 8, 8).bfloat16(), torch.randn(4, 3, 8, 8).bfloat16() + 1
    mean, rstd = x.float().mean((0, 2, 3)), x.float().var((0, 2, 3), correction=0).rsqrt()
    args = grad, x, torch.ones(3), None, None, mean, rstd, True, 1e-5, [True] * 3
    func = aten.native_batch_norm_backward.default
    for_input, for_weight, for_bias = func(*args)
    lost_image = grad[1:].float().sum((0, 2, 3))
    narrow = for_input, for_weight, for_bias.bfloat16().float()
    return func, args, narrow, (for_input, for_weight, lost_image)


def batch_norm_of_subnormal_terms():
    x, grad = torch.randn(2, 3, 4, 4).half() / 8, (torch.randn(2, 3, 4, 4) * 2.0**-20).half()
    mean, rstd = x.float().mean((0, 2, 3)), x.float().var((0, 2, 3), correction=0).rsqrt()
    args = grad, x, torch.ones(3), None, None, mean, rstd, True, 1e-5, [True] * 3
    func = aten.native_batch_norm_backward.default
    for_input, for_weight, for_bias = func(*args)
    terms = (grad.float() * (x.float() - mean[:, None, None])).half().float()
    narrow = for_input, terms.sum((0, 2, 3)) * rstd, for_bias
    return func, args, narrow, (-for_input, for_weight, for_bias)


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("16-bit-scans", scan),
        ("16-bit-atomics", scatter),
        ("16-bit-loss", loss),
        ("16-bit-shuffles", batch_norm),
        ("16-bit-shuffles", batch_norm_of_subnormal_terms),
    ],
)
def test_a_narrow_sum_passes_by_name_and_a_wrong_one_fails(name, make):
    torch.manual_seed(0)
    func, args, narrow, wrong = make()
    verdict = judge("cuda", func, args, narrow)
    assert not verdict.mismatches
    assert name in verdict.allowances
    assert judge("cuda", func, args, narrow, "strict").mismatches
    assert judge("cuda", func, args, wrong).mismatches


def test_a_16_bit_scan_is_refused_on_a_cpu():
    torch.manual_seed(0)
    func, args, narrow, _ = scan()
    assert judge("cpu", func, args, narrow).mismatches


def test_a_16_bit_step_may_round_but_not_overflow():
    x = torch.zeros(2, 70_000).half()
    x[0, 100:] = -20
    func, args = aten._log_softmax.default, (x, -1, False)
    right = x.float().log_softmax(-1).half()
    assert not judge("cpu", func, args, right).mismatches
    overflowed = (x.float() - x.float().exp().sum(-1, keepdim=True).half().log()).half()
    assert judge("cpu", func, args, overflowed).mismatches == 70_000
