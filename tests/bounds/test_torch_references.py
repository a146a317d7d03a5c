"""Each module is its own reference: torch's result passes, and a result 2% off fails."""

import pytest
import torch

from bounds.torch_modules import MODULES
from conform import assert_conforms, check_kernel
from conform.check._arrays import leaves

WITH_GRADIENTS = [
    "GELU",
    "SiLU",
    "softmax",
    "cross entropy",
    "layer_norm",
    "rms_norm",
    "group_norm",
    "linear",
    "conv2d",
    "transposed2d",
    "max_pool2d",
    "attention",
    "indexing",
]


def made(name):
    torch.manual_seed(0)
    make, *shapes = MODULES[name]
    return make(), [torch.randn(shape) for shape in shapes]


@pytest.mark.parametrize("name", MODULES)
def test_a_module_conforms_to_itself(name):
    module, examples = made(name)
    assert_conforms(module, module, *examples, repeats=1)

    def off(*inputs):
        first, *others = leaves(module(*inputs))
        return first * 1.02, others

    assert not check_kernel(off, module, *examples, inputs="examples", repeats=1)


class SteeperBackward(torch.autograd.Function):
    forward = staticmethod(lambda context, x: x.clone())
    backward = staticmethod(lambda context, gradient: gradient * 1.02)


@pytest.mark.parametrize("name", WITH_GRADIENTS)
def test_gradients_are_judged_from_the_backward_graph(name):
    module, examples = made(name)
    assert_conforms(module, module, *examples, gradients=True, repeats=1)

    def steeper(x, *others):
        return module(SteeperBackward.apply(x), *others)

    verdict = check_kernel(steeper, module, *examples, gradients=True, inputs="examples")
    assert "in output 1" in str(verdict)


@pytest.mark.parametrize(
    "make",
    [
        lambda: torch.nn.BatchNorm1d(8),
        lambda: torch.nn.LogSoftmax(-1),
        lambda: torch.nn.Conv1d(8, 4, 3),
    ],
)
def test_bfloat16_steps_that_torch_itself_stores_are_legal(make):
    torch.manual_seed(0)
    module, x = make().bfloat16(), torch.rand(4, 8, 20).bfloat16()
    assert_conforms(module, module, x, repeats=1)
    assert not check_kernel(lambda x: module(x) * 1.02, module, x, repeats=1)
