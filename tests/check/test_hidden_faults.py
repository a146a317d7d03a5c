"""Faults that the examples' values alone do not show: memory, parameters, indices and structure."""

import copy

import numpy as np
import pytest
import scipy.linalg
import torch
import torch.nn.functional as F

from check.zoo import BF16, E4M3, variant
from conform import UsageError, assert_conforms, check_kernel
from conform.check import Inconclusive, _judging

GENERATOR = torch.Generator().manual_seed(0)
X, Y = torch.randn((2, 12, 40), generator=GENERATOR)
EYE = np.eye(12, dtype=np.float32)


def window(x, shape, strides=None):
    """The memory from x's first element on, as a kernel with a pointer sees it."""
    return x.as_strided(shape, strides or x.stride(), x.storage_offset())


def test_an_input_may_be_overwritten_only_if_that_is_declared():
    def kernel(x):
        return x.exp_().sum(-1)

    verdict = check_kernel(kernel, lambda x: x.exp().sum(-1), X)
    assert verdict.cause == "input-overwritten" and "writes=['x']" in str(verdict)
    assert_conforms(kernel, lambda x: x.exp().sum(-1), X, writes="x")
    assert_conforms(kernel, kernel, X)
    assert not check_kernel(kernel, lambda x: x.exp().mean(-1), X, writes="x")


def test_a_product_that_masks_only_one_operand_fails():
    def kernel(a, b):
        return window(a, (len(a), 48)) @ F.pad(b, (0, 0, 0, 8))

    assert check_kernel(kernel, torch.matmul, X, Y.T.contiguous()).input_set == "examples"


@pytest.mark.parametrize(
    ("out", "shape", "where"),
    [
        (torch.empty(12, 40), (13, 40), "40 elements, up to 40 past the end"),
        (torch.empty(12, 48)[:, :40], (11, 41), "11 elements, between the rows"),
    ],
)
def test_a_write_outside_an_argument_fails(out, shape, where):
    def kernel(x, out):
        window(out, shape).zero_()
        out.copy_(-x)

    assert f"writes outside the argument 'out': {where}" in str(
        check_kernel(kernel, lambda x: -x, X, out)
    )


def test_a_write_past_a_tensor_that_the_kernel_allocates_fails():
    def kernel(x):
        out = torch.empty_like(x)
        # Without a margin, this would be a write to another's memory.
        if out.storage_offset():
            window(out, (13, 40)).zero_()
        return out.copy_(-x)

    assert "its own tensor of shape [12, 40]: 40 elements" in str(
        check_kernel(kernel, torch.neg, X)
    )


def test_a_modules_parameters_vary_and_get_gradients():
    module = torch.nn.RMSNorm(40)
    twin = copy.deepcopy(module)
    assert_conforms(twin, module, X, gradients=True)
    assert_conforms(lambda x: F.rms_norm(x, [40], twin.weight), module, X, inputs="normal")
    ignored = check_kernel(lambda x: F.rms_norm(x, [40]), module, X)
    assert ignored.remedy == {"fixed": ["weight"]}
    frozen = check_kernel(
        lambda x: F.rms_norm(x, [40], twin.weight.detach()), module, X, gradients=True
    )
    assert "in output 2" in str(frozen)
    assert (module.weight == 1).all() and (twin.weight == 1).all() and twin.weight.grad is None


def test_indices_vary_within_their_table():
    rows = torch.tensor([1, 2, 3, 5])
    assert_conforms(lambda x, at: x[at], lambda x, at: F.embedding(at, x), X, rows)
    assert not check_kernel(lambda x, at: x[at.clamp(max=10)], lambda x, at: x[at], X, rows)
    assert not check_kernel(lambda x, at: x[at % 8], lambda x, at: x[at], X.numpy(), rows.numpy())

    def put(x, at, y):
        return x.index_copy(0, at, y)

    assert assert_conforms(put, put, X, rows, Y[:4]).tightness["normal"].informative == 1


def test_ignore_index_is_among_the_targets():
    def careless(x, targets):
        return F.cross_entropy(x, targets, reduction="sum") / len(targets)

    targets = torch.arange(12)
    assert_conforms(F.cross_entropy, F.cross_entropy, X, targets)
    assert not check_kernel(careless, F.cross_entropy, X, targets)


def test_a_rounding_that_is_the_point_must_be_made():
    def quantise(x, scale, rounding=lambda x: x.to(E4M3).float()):
        return (rounding((x.float() / scale).clamp(-448, 448)) * scale).to(x.dtype)

    def halves_up(x):
        return torch.nextafter(x, torch.tensor(500.0)).to(E4M3).float()

    examples = X.to(BF16), Y[:, :1].abs()
    assert_conforms(quantise, quantise, *examples)
    assert not check_kernel(variant(quantise, rounding=torch.clone), quantise, *examples)
    assert not check_kernel(variant(quantise, rounding=halves_up), quantise, *examples)


def test_a_nan_that_the_reference_makes_must_come():
    assert not check_kernel(lambda x: x.abs().sqrt(), torch.sqrt, X.abs())
    assert_conforms(torch.sqrt, torch.sqrt, X.abs())


def delta_rule(k, v, beta, wrong_from=None):
    k, v, beta = F.normalize(k.float(), dim=-1), v.float(), beta.float().sigmoid()
    state, results = torch.zeros(8, 8), []
    for at, key in enumerate(k):
        forgets = 0.6 if wrong_from and at >= wrong_from else 1
        state = state + torch.outer(key, beta[at] * (v[at] - forgets * (key @ state)))
        results.append(key @ state)
    return torch.stack(results).to(BF16)


def solved_delta_rule(k, v, beta):
    k, v, beta = F.normalize(k.float(), dim=-1), v.float(), beta.float().sigmoid()[:, None]
    news = torch.linalg.solve_triangular(beta * k @ k.T, beta * v, upper=False, unitriangular=True)
    return ((k @ k.T).tril() @ news).to(BF16)


def test_a_long_recurrence_is_judged_by_sampled_rounding():
    examples = [torch.randn(x, generator=GENERATOR).to(BF16) for x in ((48, 8), (48, 8), 48)]
    assert_conforms(delta_rule, solved_delta_rule, *examples, inputs="examples")
    assert assert_conforms(solved_delta_rule, delta_rule, *examples, inputs="examples").estimated
    late = check_kernel(
        variant(delta_rule, wrong_from=44), delta_rule, *examples, inputs="examples"
    )
    assert not late.passed and late.estimated


def test_a_region_that_nothing_judges_leaves_no_verdict():
    def rotate(x):
        rows = [x]
        for _ in range(70):
            rows.append((rows[-1] + rows[-1].flip(0) * torch.tensor([[1.0], [-1.0]])) * 0.7)
        return torch.stack(rows)

    assert assert_conforms(rotate, rotate, X[:2], inputs="examples").estimated
    with pytest.raises(Inconclusive, match=r"places on axis 0 of output 0, from \d+ to 70"):
        check_kernel(rotate, rotate, X[:2], inputs="examples", profile="default@2")


def rope(x, cos, halves=lambda cos: cos):
    return x * halves(cos) + x.roll(20, -1)


@pytest.mark.parametrize(
    ("kernel", "reference", "second", "remedy", "text"),
    [
        (
            variant(rope, halves=lambda cos: cos[:, :20].repeat(1, 2)),
            rope,
            Y[:, :20].repeat(1, 2),
            {"fixed": ["cos"]},
            "'cos' has rows with two equal halves",
        ),
        (
            lambda x, gate: x * (-gate.abs()).exp(),
            lambda x, gate: x * gate.exp(),
            -Y.abs(),
            {"ranges": {"gate": (-np.inf, 0)}},
            "'gate' has no positive value",
        ),
    ],
)
def test_a_kernel_that_counts_on_a_structure_fails_with_its_remedy(
    kernel, reference, second, remedy, text
):
    verdict = check_kernel(kernel, reference, X, second)
    assert verdict.remedy == remedy and text in str(verdict)
    pasted = str(verdict).split("it passes with ")[1].split(".\n")[0]
    assert_conforms(kernel, reference, X, second, **eval(f"dict({pasted})"))


def test_a_function_makes_the_inputs_valid():
    def reference(x, k):
        return x * k / k.abs().amax(-1, keepdim=True)

    def prepare(x, k):
        return x, (k / k.abs().amax(-1, keepdim=True)).nan_to_num(1)

    examples = prepare(X, Y)
    assert len(assert_conforms(torch.mul, reference, *examples, prepare=prepare).tightness) > 15
    assert "special" not in assert_conforms(torch.mul, torch.mul, X, Y, exclude="special").tightness
    with pytest.raises(UsageError, match="prepare made 'k' f64"):
        assert_conforms(torch.mul, reference, *examples, prepare=lambda x, k: (x, k.double()))


def test_dropout_with_the_kernels_own_random_numbers():
    rng = np.random.default_rng(0)

    def kernel(x, y, rate=0.25, scale=4 / 3):
        return torch.where(torch.from_numpy(rng.random(x.shape) >= rate), x * scale, 0) + y

    def reference(x, y):
        return F.dropout(x, 0.25) + y

    assert not assert_conforms(kernel, reference, X, Y, gradients=True).deterministic
    assert check_kernel(variant(kernel, rate=0.75), reference, X, Y).cause == "dropout-rate"
    assert not check_kernel(variant(kernel, scale=1), reference, X, Y)
    with pytest.raises(Inconclusive, match="dropout masks"):
        check_kernel(lambda x, y: kernel(x, y).sum(-1), lambda x, y: reference(x, y).sum(-1), X, Y)
    layers = torch.nn.Sequential(torch.nn.Dropout(0.25), torch.nn.LayerNorm(40))
    assert_conforms(layers, layers, X, inputs="normal")


@pytest.mark.parametrize(
    "scan",
    [
        lambda x: x.cummax(1),
        lambda x: x.round().cummin(0),
        lambda x: x.logcumsumexp(1),
        lambda x: scipy.linalg.solve_triangular(np.asarray(x)[:, :12] / 8 + EYE, np.asarray(x), 1),
        lambda x: torch.linalg.solve_triangular(
            x[:, :12] / 8 + torch.eye(12), x.T, upper=True, left=False
        ),
    ],
)
def test_scans_and_solves(scan):
    assert_conforms(scan, scan, X, inputs=["normal", "integers"])
    assert not check_kernel(lambda x: scan(x.flip(0)), scan, X, inputs="examples")


def test_a_large_graph_has_its_examples_judged_in_full_and_hard_inputs_sampled(monkeypatch):
    def one_wrong(x):
        result = x.softmax(-1)
        result[41, 7] *= 1.01
        return result

    monkeypatch.setattr(_judging, "MAX_WHOLE_ELEMENTS", 1000)
    monkeypatch.setattr(_judging, "_SAMPLE_ELEMENTS", 80)
    x, reference = X.repeat(8, 1), torch.nn.Softmax(-1)
    verdict = assert_conforms(reference, reference, x)
    assert verdict.sampled and "on a sample of rows" in str(verdict)
    failure = check_kernel(one_wrong, reference, x)
    assert failure.input_set == "examples" and "[41, 7] is" in str(failure)
