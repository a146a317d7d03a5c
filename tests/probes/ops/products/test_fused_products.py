"""What is known of `matmul` holds for any graph with a product: its edges, and its causes."""

import numpy as np
import pytest

from conform import Program, TensorType, Trial, Unsupported
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.graph import Graph
from conform.inputs import program_inputs
from conform.judge import BoundsRule, bounds_of, judge_graph, wrong_elements
from conform_numpy import NumpyBackend
from conform_probes.ops.math.reduction_rule import ReductionRule
from probes.ops.products.judging import PROFILES, judged
from probes.ops.products.rdna import rdna3
from probes.ops.products.variants import BF16, F32, chopped, in_blocks, through


def linear(dtype, output=None, **settings):
    dtypes = [dtype] * 3 + [output or dtype]
    return Program.sized("linear", dtypes, **{"M": 24, "N": 20, "K": 75} | settings)


def draw(program, values):
    return program_inputs(program, values, np.random.default_rng(0))


PRODUCTS = {
    "k-tail": ("f16", lambda x, w: x[:, :72] @ w[:72]),
    "k-overlap": ("bf16", lambda x, w: x @ w + x[:, -5:] @ w[-5:]),
    "tf32-inputs": ("f32", lambda x, w: chopped(x, 10) @ chopped(w, 10)),
    "bf16-inputs": ("f16", lambda x, w: through(BF16, x) @ through(BF16, w)),
    "f16-sums": ("f16", in_blocks(1, lambda total, part: through("f2", total + part))),
    "operand-transposed": ("f32", lambda x, w: x @ w.T.reshape(w.shape)),
}


@pytest.mark.parametrize("cause", PRODUCTS)
@pytest.mark.parametrize("activation", ["none", "relu"])
def test_linear_has_the_causes_of_matmul(cause, activation):
    dtype, multiply = PRODUCTS[cause]
    program = linear(dtype, "f32", alpha=0.5, activation=activation)
    x, w, bias = inputs = draw(program, "normal")
    y = multiply(x.astype(F32), w.astype(F32).T) * F32(0.5) + bias.astype(F32)
    assert (
        judged(BoundsRule(), program, inputs, y.clip(0) if activation == "relu" else y).cause
        == cause
    )


def test_padded_conv_has_the_causes_of_conv2d():
    program = Program.sized("padded_conv", H=9, W=8, before=(0, 1), after=(1, 0))
    x, w = inputs = draw(program, "integers")
    (flipped,) = np.atleast_1d([NumpyBackend().compile(program)(x, w[..., ::-1, ::-1])])
    assert judged(BoundsRule(), program, inputs, flipped).cause == "kernel-flipped"


def test_a_quantised_product_has_them_too():
    program = Program.sized("block_scaled_matmul", M=16, N=16, K=256)
    a, *others = inputs = draw(program, "integers")
    short = a.copy()
    short[:, -16:] = 0
    output = NumpyBackend().compile(program)(short, *others)
    assert judged(BoundsRule(), program, inputs, output).cause == "k-tail"


def test_inf_must_come_through_a_product_from_edition_3():
    program = linear("f32")
    x, w, bias = inputs = draw(program, "integers")
    x[0, 0], x[1, :2], w[0, 0] = np.inf, (np.inf, np.inf), 0
    with np.errstate(invalid="ignore"):
        right = x @ w.T + bias
    lost = np.nan_to_num(right)

    def count_wrong(output, profile):
        profile = load_profile(profile, load_plugins())
        return judge_graph(program.graph, inputs, [output], profile).mismatches

    assert count_wrong(lost, "default") == np.isinf(right).sum() > 19
    assert count_wrong(right, "default") == count_wrong(lost, "default@2") == 0


def test_the_profile_for_rdna3_holds_for_linear():
    program = linear("f16", "f32", operands=2)
    x, w = inputs = draw(program, "integers")
    outputs = [rdna3(x, w.T).astype(F32)]
    assert judge_graph(program.graph, inputs, outputs, PROFILES["default"]).mismatches
    rdna = load_profile("rdna3", load_plugins())
    assert not judge_graph(program.graph, inputs, outputs, rdna).mismatches


def test_an_integer_sum_is_judged_unless_some_order_overflows():
    a, b = np.array([[100, -100, 27], [100, 100, -100]], "i1"), np.ones((3, 1), "i1")
    graph = Graph.trace(np.matmul, [TensorType.like(a), TensorType.like(b)])
    (bounds,) = bounds_of(graph, [a, b], PROFILES["default"])
    assert bounds.unjudged.ravel().tolist() == [False, True]


def test_a_suite_names_a_narrow_step():
    program = Program.sized("rms_norm", N=64, batch=(9,))
    x, w = inputs = draw(program, "normal")
    y = x / through("f2", np.sqrt((x * x).mean(-1, keepdims=True) + F32(1e-6))) * w
    verdict = judged(BoundsRule(), program, inputs, y)
    assert verdict.cause == "narrow-step"
    assert verdict.diagnosis.startswith("the sqrt seems to be kept in f16")
    assert judged(BoundsRule(), program, inputs, y * F32(1.001)).cause == "inaccurate"


def test_so_does_that_of_softmax():
    program = Program.sized("softmax", K=40, batch=(9,), axis=1)
    (x,) = inputs = draw(program, "normal")
    weights = through(BF16, np.exp(x - x.max(1, keepdims=True)))
    verdict = judged(ReductionRule(), program, inputs, weights / weights.sum(1, keepdims=True))
    assert verdict.diagnosis.startswith("the exp seems to be kept in bf16")


@pytest.mark.parametrize("op", ["attention", "softmax"])
def test_the_reference_agrees_with_an_ops_own_bound(op):
    rule = load_plugins().rule_of_op[op]()
    sizes = {"causal": True, "R": 2, "operands": 4} if op == "attention" else {}
    program = Program.sized(op, **sizes)
    inputs = tuple(draw(program, "normal"))
    with np.errstate(all="ignore"):
        (own,) = rule.bounds(Trial(program, inputs, ()), PROFILES["default"])
    (traced,) = bounds_of(program.reference_graph, inputs, PROFILES["default"])
    assert not wrong_elements(traced, own.exact.astype(F32), PROFILES["default"]).any()
    assert traced.informative.mean() > 0.5


def test_an_op_that_tests_a_native_call_is_never_lowered():
    program = Program.sized("matmul")
    assert program.reference_graph.output_types == program.outputs
    with pytest.raises(Unsupported, match="no lowering of matmul"):
        _ = program.graph
