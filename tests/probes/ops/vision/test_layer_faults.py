"""The usual faults of layers, losses and optimizers fail at `quick`."""

from functools import cache

import numpy as np
import pytest

from conform import Program
from conform.op import RECORDS
from conform_numpy.backend import NumpyBackend
from harness import cases_of
from probes.ops.stacks import Altered, f32, failures

each = pytest.mark.parametrize
OPS = """conv_transpose max_pool avg_pool resize pad batch_norm instance_norm group_norm activation
    prelu glu lstm_cell gru_cell cross_entropy nll_loss mse_loss bce_with_logits unary variance
    expert_sum sgd_step adamw_step clip_grad_norm clip_grad_value"""


@cache
def quick():
    cases = [x for name in ("vision", "math", "llm", "training") for x in cases_of(name)]
    return sorted((x for x in cases if not x.members), key=lambda case: case.program.nbytes)


def failing(kernel, op, **attrs):
    chosen = [x for x in quick() if x.program.op == op and attrs.items() <= x.program.attrs.items()]
    return failures(Altered(kernel), chosen)


@each(("op", "cause"), [(op, cause) for op in OPS.split() for cause in RECORDS[op].wrong_models])
def test_a_stack_that_computes_a_wrong_model_fails_with_its_name(op, cause):
    def kernel(program, right, *inputs):
        faulty = Program.of_graph(program.traced(RECORDS[op].wrong_models[cause]))
        return NumpyBackend().compile(faulty)(*inputs)

    assert cause in (failure.cause for failure in failing(kernel, op))


def test_an_asinh_that_cancels_for_large_negative_inputs():
    def kernel(program, right, x):
        return np.where(x < -1000, np.log(x + np.sqrt(x * x + 1)), right(x))

    assert next(failing(kernel, "unary", function="asinh"))


def test_experts_whose_parts_are_rounded_before_their_sum():
    def kernel(program, right, parts, weights):
        return f32((f32(parts) * f32(weights)[..., None]).astype(program.outputs[0].dtype)).sum(1)

    failed = {x.id.split("/")[2] for x in failing(kernel, "expert_sum")}
    assert failed == {"f32-to-bf16", "bf16-to-bf16", "f16-f32-to-f16"}


def one_pass(x, axes, eps):
    mean = x.mean(axes, keepdims=True)
    return (x - mean) / np.sqrt(np.maximum((x * x).mean(axes, keepdims=True) - mean**2, 0) + eps)


@each("op", ["batch_norm", "instance_norm", "group_norm", "variance"])
def test_a_variance_from_one_pass(op):
    def kernel(program, right, x, *vectors):
        attrs, results = program.attrs, right(x, *vectors)
        if x.dtype != np.float32 or attrs.get("rank", 2) != 2 or attrs.get("training") is False:
            return results
        if op == "variance":
            return ((x * x).sum(-1) - x.sum(-1) ** 2 / x.shape[-1]) / (x.shape[-1] - 1)
        groups = x.reshape(len(x), attrs.get("groups", x.shape[1]), -1)
        y = one_pass(groups, (0, 2) if op == "batch_norm" else 2, attrs["eps"]).reshape(x.shape)
        y = y * vectors[0][:, None, None] + vectors[1][:, None, None]
        return (y, *results[1:]) if op == "batch_norm" else y

    assert {x.id.rpartition("/")[2] for x in failing(kernel, op)} == {"offset"}


def test_adaptive_windows_that_do_not_overlap():
    def kernel(program, right, x):
        for axis, count in enumerate(program.outputs[0].shape[2:], 2):
            starts = np.arange(count) * x.shape[axis] // count
            x = np.maximum.reduceat(x, starts, axis)
        return x

    assert next(failing(kernel, "adaptive_pool", function="max"))


def test_a_short_last_window_that_is_divided_by_the_whole_size():
    def kernel(program, right, x):
        longer = program.resized(W=program.sizes["W"] + 1, ceil_mode=False)
        return NumpyBackend().compile(longer)(np.pad(x, [(0, 0), (0, 0), (0, 1)]))

    assert next(failing(kernel, "avg_pool", ceil_mode=True, rank=1))


def forgets_nan(program, right, x):
    return right(np.where(np.isnan(x), -np.inf, f32(x)).astype(x.dtype))


def sums_in_16_bits(program, right, x):
    return f32(np.cumsum(x, -1, dtype=x.dtype)[..., -1]) / x.shape[-1]


def does_not_shift_logits(program, right, x, *others):
    return right(x, *others) * (np.exp(f32(x)).sum() * 0 + 1)


@each(
    ("op", "attrs", "kernel"),
    [
        ("max_pool", {}, forgets_nan),
        ("activation", {"function": "relu"}, forgets_nan),
        ("activation", {"function": "softplus"}, lambda _, right, x: np.log1p(np.exp(f32(x)))),
        ("mean", {}, sums_in_16_bits),
        ("cross_entropy", {}, does_not_shift_logits),
        ("embedding", {}, lambda _, right, x, at: right(x, at) * (at != 2)[..., None]),
        ("atan2", {}, lambda _, right, y, x: np.where(x == 0, 0, right(y, x))),
        ("compare", {"function": "less_equal"}, lambda _, right, a, b: ~(a > b)),
        ("integer_binary", {"function": "floor_divide"}, lambda _, right, a, b: np.trunc(a / b)),
        ("unary", {"function": "rint"}, lambda _, right, x: np.floor(x + np.float32(0.5))),
    ],
)
def test_another_usual_fault(op, attrs, kernel):
    assert next(failing(kernel, op, **attrs))


@each("op", ["sgd_step", "adamw_step"])
@each("implementation", ["foreach", "fused"])
def test_an_optimizer_that_pairs_elements_by_their_place_in_memory(op, implementation):
    class Flat(NumpyBackend):
        def compile(self, program):
            right = super().compile(program)

            def like(x, parameter):
                result = np.empty_like(parameter)
                result.ravel("K")[...] = x.ravel("K")
                return result

            return lambda *inputs: right(*(like(x, inputs[at % 3]) for at, x in enumerate(inputs)))

    cases = [x for x in quick() if x.program.op == op and f"={implementation}" in x.id]
    assert "/permuted-" in next(failures(Flat(), cases)).id


def test_an_eps_that_is_rounded_to_float16():
    def kernel(program, right, *inputs):
        eps = float(np.array(program.attrs["eps"], inputs[0].dtype))
        return NumpyBackend().compile(program.resized(eps=eps))(*inputs)

    assert next(failing(kernel, "group_norm", eps=1e-6))
