"""Backward passes: their records, and faults beneath torch's kernels that `training` catches."""

import numpy as np
import pytest
import torch

from conform import Op, Program, TensorType, Trial, UsageError
from conform._formulas.common import wide
from conform.inputs import program_inputs
from conform.judge import BoundsRule
from conform.op import RECORDS
from conform_torch import TorchCpu
from harness import results
from plugins.stacks.stacks import DEFAULT, opened
from watch import planted as faults


def not_cleared(right, *args):
    for_x, for_w, for_bias = right(*args)
    return for_x, for_w if for_w is None else torch.empty_like(for_w).add_(for_w), for_bias


def first_is_zero(right, *args):
    first, *others = right(*args)
    return first * 0, *others


def weights_ignored(right, grad, x, labels, weight, *args):
    return right(grad, x, labels, None, *args)


def mask_forgotten(right, *args, **kwargs):
    return right(*args[:7], False, **kwargs)


def mean_left_out(right, grad, x, shape, mean, *args):
    return right(grad, x, shape, mean * 0, *args)


def last_of_equals(right, x, *args):
    """The values are right, and only the gradient shows which of equal elements was taken."""
    rising = torch.arange(x.shape[-1]) * 1e-4
    return right(x, *args)[0], right(x + rising, *args)[1]


def strides_ignored(right, grad, *args):
    return right(grad if grad.is_contiguous() else grad.flip(-1) + 1, *args)


def writes_at_ignored_labels(right, grad, x, labels, weight, reduction, ignored, total):
    result = right(grad, x, labels, weight, reduction, ignored, total)
    places = (labels == ignored).nonzero() * x.shape[1] + ignored
    result.view(-1)[places[places >= 0]] = 0
    return result


def zero_is_no_padding(right, grad, indices, rows, padding, scaled):
    return right(grad, indices, rows, padding or -1, scaled)


def always_minimizes(right, *args, **kwargs):
    return right(*args, **kwargs | {"maximize": False})


def nan_dropped(right, *args):
    return right(*args).nan_to_num()


@pytest.mark.parametrize(
    ("kernel", "fault", "cases", "cause"),
    [
        ("convolution_backward", not_cleared, "conv2d_backward/f32*/frozen=x/*", "false-nan"),
        ("native_batch_norm_backward", first_is_zero, "instance_norm_backward/f32*", "false-zero"),
        ("embedding_dense_backward", faults.overwrites_repeats, "embedding_backward/f32*", None),
        ("nll_loss_backward", weights_ignored, "nll_loss_backward/f32*=none/*", None),
        ("native_layer_norm_backward", mean_left_out, "layer_norm_backward/f32*131/normal", None),
        ("max_pool2d_with_indices", last_of_equals, "max_pool_backward/f32*/integers", None),
        ("threshold_backward", nan_dropped, "activation_backward/f16*relu/special", "lost-nan"),
        ("native_batch_norm", faults.biases_variance, "batch_norm/f32*momentum*/channels", None),
        ("nll_loss_backward", strides_ignored, "nll_loss_backward/*-broadcast", None),
        ("nll_loss_backward", writes_at_ignored_labels, "nll_loss_backward/*C=3/*/normal", None),
        ("embedding_dense_backward", zero_is_no_padding, "embedding_backward/*index=0/*", None),
        ("_fused_adamw_", always_minimizes, "adamw_step/*fused*maximize/*", None),
        ("addcdiv_", faults.loses_update, "adamw_step/f32*loop*/permuted-parameters", None),
        (
            "_scaled_dot_product_flash_attention_for_cpu_backward",
            mask_forgotten,
            "attention_backward/bf16*causal/normal",
            None,
        ),
    ],
)
def test_a_fault_beneath_a_kernel_is_caught_at_quick(kernel, fault, cases, cause):
    assert {x.outcome for x in results(TorchCpu(), "training", f"training/{cases}")} == {"pass"}
    with faults.planted(kernel, fault):
        found = results(TorchCpu(), "training", f"training/{cases}")
    causes = {x.cause for x in found if x.outcome == "fail"}
    assert causes
    assert cause in causes or not cause


def test_sums_in_16_bits_are_named():
    def summed_in_turn(right, grad, *args):
        for_x, for_weight, _ = right(grad.float(), *(_widen(x) for x in args))
        return for_x.to(grad.dtype), for_weight.to(grad.dtype), sum(grad.flatten(0, -2))

    def _widen(x):
        return x.float() if isinstance(x, torch.Tensor) else x

    with faults.planted("native_layer_norm_backward", summed_in_turn):
        (found,) = results(TorchCpu(), "training", "*/layer_norm_backward/f16*3x13+N=131/normal")
    assert (found.outcome, found.cause) == ("fail", "narrow-sums")


def gated(x, gate, bias=None, *, scale: float = 2.0):
    y = np.tanh(wide(x) * scale) * np.exp(wide(gate))
    return y if bias is None else y + wide(bias)


def test_a_plugins_op_gets_a_backward_pass(monkeypatch):
    record = Op("acme_gated", "x: ... N, gate: N, bias?: N -> ... N", gated)
    monkeypatch.setitem(RECORDS._ops, record.name, record)
    assert "acme_gated_backward" not in list(RECORDS)
    program = Program.sized("acme_gated_backward", N=9, operands=3, frozen=("gate",))
    assert str(program).endswith("(f32[3, 9], f32[9], f32[9], f32[3, 9]) -> f32[3, 9], f32[9]")
    assert program.forward.backward(["gate"]) == program == Program.from_json(program.to_json())
    inputs = tuple(program_inputs(program, "normal", np.random.default_rng(0)))
    for stack in ("numpy", "torch-cpu"):
        outputs = opened(stack).compile(program)(*inputs)
        assert not BoundsRule().judge(Trial(program, inputs, outputs), DEFAULT).mismatches
    assert opened("torch-cpu").evidence(program).note.startswith("torch.autograd.grad")
    wrong = outputs[0] * 1.0001, outputs[1]
    assert BoundsRule().judge(Trial(program, inputs, wrong), DEFAULT).mismatches


def test_the_gradient_follows_the_sizes_of_the_forward_pass():
    program = Program.sized("conv2d_backward", H=9, W=9, stride=(2, 2)).resized(W=20)
    assert program.inputs[-1] == program.forward.outputs[0] == TensorType.of("f32", (1, 3, 4, 10))
    misfit = *program.inputs[:2], TensorType.of("f32", (1, 3, 4, 9))
    with pytest.raises(UsageError, match="axis columns has the size 9, not 10"):
        Program.of(program.op, misfit, "f32", **program.attrs)


@pytest.mark.parametrize("op", ["argmax", "cast", "block_quantize", "gelu_backward", "adamw_step"])
def test_an_op_with_no_gradient_has_no_backward_pass(op):
    assert op in RECORDS
    assert f"{op}_backward" not in RECORDS


@pytest.mark.parametrize(
    ("frozen", "message"), [(["wieght"], "did you mean 'weight'"), (["x", "weight"], "no input")]
)
def test_a_wrong_list_of_frozen_inputs_is_refused(frozen, message):
    with pytest.raises(UsageError, match=message):
        Program.sized("rms_norm").backward(frozen)


@pytest.mark.parametrize("factor_dtype", ["float32", "bfloat16"])
def test_a_derivatives_constant_may_be_held_in_either_dtype(factor_dtype):
    program = Program.sized("unary_backward", ["bf16"], function="log2", batch=(500,))
    x, gradient = program_inputs(program, "positive", np.random.default_rng(0))
    scaled = (wide(x) * wide(np.array(np.log(2), factor_dtype))).astype(x.dtype)
    trial = Trial(program, (x, gradient), (gradient / scaled,))
    assert not BoundsRule().judge(trial, DEFAULT).mismatches


@pytest.mark.parametrize("mean", [np.inf, np.nan])
def test_the_running_mean_of_an_infinite_input_may_be_nan(mean):
    program = Program.sized("batch_norm", rank=0, training=True)
    inputs = program_inputs(program, "normal", np.random.default_rng(0))
    inputs[0][0, 0] = np.inf
    y, running_mean, running_var = opened("numpy").compile(program)(*inputs)
    running_mean[0] = mean
    trial = Trial(program, tuple(inputs), (y, running_mean, running_var))
    assert not BoundsRule().judge(trial, DEFAULT).mismatches
    running_mean[1] = mean
    assert BoundsRule().judge(trial, DEFAULT).mismatches
