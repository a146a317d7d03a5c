"""The screen runs here on torch's CPU tensors, with the code that runs on a GPU."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch.utils._python_dispatch import TorchDispatchMode

from conform._bounds.evaluate import evaluate_graph
from conform._frontends.torch.calls import Calls
from conform._frontends.torch.follower import is_allocation
from conform._frontends.torch.meaning import meaning_of
from conform._frontends.torch.memory import tensors_in, to_numpy
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._screen import BlockJudge, Screen, device_array
from conform._screen.on_torch import torch_screen
from conform.errors import Unsupported

PROFILE = load_profile("default", load_plugins())
SCREEN = torch_screen("cpu", 0)
aten = torch.ops.aten


def calls_of(function):
    """Each call's graph, with its inputs and outputs."""
    found = []

    class Keep(TorchDispatchMode):
        def __torch_dispatch__(self, func, types, args=(), kwargs=None):
            result = func(*args, **kwargs or {})
            if not (
                func.is_view
                or func._schema.is_mutable
                or is_allocation(func)
                or "rand" in str(func)
            ):
                calls, inputs = Calls.of(func, args, kwargs or {}, result)
                meaning, values = (
                    meaning_of(calls),
                    dict(zip(calls.outputs, tensors_in(result), strict=True)),
                )
                outputs = [values[at].detach() for at in meaning.writes]
                found.append((str(func), meaning.graph, [x.detach() for x in inputs], outputs))
            return result

    with Keep():
        function()
    return found


def train(dtype):
    torch.manual_seed(0)
    shapes = (50, 16), (16, 16), (16,), (4, 2, 3, 3)
    table, w, gain, filters = (torch.randn(x, dtype=dtype, requires_grad=True) for x in shapes)
    x = F.layer_norm(F.embedding(torch.randint(50, (2, 2, 12)), table), (16,), gain)
    x = F.scaled_dot_product_attention(x, F.silu(x @ w), F.gelu(x), is_causal=True)
    x = F.batch_norm(F.conv2d(x, filters, padding=1).relu(), None, None, training=True)
    x = F.interpolate(F.max_pool2d(x, 2), scale_factor=2, mode="bilinear")
    x = torch.cat([x.sin(), (x * x + 1).rsqrt()], -1).flatten(0, 2).float()
    (F.cross_entropy(x, torch.randint(32, (len(x),))) + x.norm()).backward()


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_the_device_finds_the_bounds_of_the_host(dtype, monkeypatch):
    monkeypatch.setattr(device_array, "_SMALL", 64)
    for name, graph, inputs, outputs in calls_of(lambda: train(dtype)):
        host = evaluate_graph(graph, list(map(to_numpy, inputs)), PROFILE)
        pairs = list(zip(host, outputs, strict=True))
        legal = all(x.admits(to_numpy(got)).all() for x, got in pairs)
        checked, suspect = SCREEN.find_suspects(graph, inputs, outputs, PROFILE)
        assert (suspect is None) == legal, name
        if legal:
            counted = sum(np.count_nonzero(x.informative | ~(x.low < x.high)) for x in host)
            assert checked == counted, name


def product():
    torch.manual_seed(0)
    a, b = torch.randn(700, 64), torch.randn(64, 900)
    ((_, graph, inputs, outputs),) = calls_of(lambda: a @ b)
    return graph, inputs, outputs


@pytest.mark.parametrize("screen", [None, SCREEN])
def test_one_wrong_element_of_many_blocks_is_found(screen):
    graph, inputs, outputs = product()
    assert BlockJudge(PROFILE, to_numpy, screen).judge(graph, inputs, outputs).checked > 600_000
    outputs[0][688, 3] += 0.01
    assert BlockJudge(PROFILE, to_numpy, screen).judge(graph, inputs, outputs).mismatches == 1


def test_a_screen_that_accepts_everything_is_caught_by_the_host_s_sample():
    graph, inputs, outputs = product()
    blind = Screen(lambda *_: (1, None), 1 << 18)
    assert BlockJudge(PROFILE, to_numpy, blind).judge(graph, inputs, [outputs[0] * 1.01]).mismatches


def refuse(*_):
    raise Unsupported("no kernel")


@pytest.mark.parametrize("find_suspects", [lambda *_: (0, (0, (0, 0))), refuse])
def test_a_screen_cannot_fail_what_the_host_accepts(find_suspects):
    verdict = BlockJudge(PROFILE, to_numpy, Screen(find_suspects, 1 << 18)).judge(*product())
    assert not verdict.mismatches and verdict.checked > 600_000


def test_a_loss_over_a_large_table_reads_only_its_labels():
    x, labels, fetched = torch.randn(64, 40_000), torch.randint(40_000, (64,)), []
    ((_, graph, inputs, outputs),) = calls_of(
        lambda: aten.nll_loss_forward(x, labels, None, 1, -100)
    )
    judge = BlockJudge(PROFILE, lambda x: fetched.append(x.numel()) or to_numpy(x))
    assert not judge.judge(graph, inputs, outputs).mismatches
    assert max(fetched) == 64
    assert judge.judge(graph, inputs, [outputs[0] + 0.01, outputs[1]]).mismatches
