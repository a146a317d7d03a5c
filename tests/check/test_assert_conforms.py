"""The ways in which a kernel takes and gives arrays, the options, and what is raised."""

import copy
import itertools
import re
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
import torch

from conform import Unsupported, UsageError, assert_conforms, check_kernel, check_outputs
from conform.check import Inconclusive, TraceError

RNG = np.random.default_rng(0)
X, W = (RNG.standard_normal(shape, np.float32) for shape in ((6, 50), (50,)))
TX, TW = torch.from_numpy(X), torch.from_numpy(W)


def scaled(x, w):
    return x * w + 1


def test_a_failure_says_what_came_and_how_to_repeat_it():
    def kernel(x, w):
        return np.where(np.abs(x) > 100, 0, scaled(x, w)).astype(np.float32)

    with pytest.raises(AssertionError) as failure:
        assert_conforms(kernel, scaled, X, W, seed=7)
    text = str(failure.value)
    assert re.search(r"on the inputs 'large', \d+ of 300 results are wrong", text)
    assert re.search(r"output\[\d+, \d+\]: got 0, legal is \S+ to \S+", text)
    line = text.splitlines()[-1].removeprefix("To repeat it: ")
    with pytest.raises(AssertionError) as again:
        eval(line, globals() | {"kernel": kernel, "examples": (X, W)})
    assert str(again.value) == text


@pytest.mark.parametrize(
    "wrong",
    [
        lambda y: y.astype(np.float16),
        lambda y: y.astype(float),
        lambda y: y[:1],
        lambda y: (y, y),
        lambda y: None,
        lambda y: "text",
    ],
)
def test_a_wrong_dtype_shape_or_count_fails(wrong):
    with pytest.raises(AssertionError, match=r"the reference gives f32\[6, 50\]"):
        assert_conforms(lambda x, w: wrong(scaled(x, w)), scaled, X, W)


def test_a_float64_reference_stands_for_the_exact_result():
    def reference(x):
        return np.exp(x.astype(np.float64)).sum(-1)

    assert_conforms(lambda x: np.exp(x).sum(-1), reference, X)
    assert not check_kernel(lambda x: np.exp(x).sum(-1).astype(np.float16), reference, X)
    assert not check_kernel(
        lambda x: np.exp(x.astype("f4")).sum(-1).astype(float), reference, X.astype(float)
    )
    assert_conforms(reference, reference, X.astype(float))


def test_the_reference_need_not_be_written_for_the_kernels_arrays():
    jax = pytest.importorskip("jax")
    assert_conforms(torch.tanh, lambda x: np.tanh(x), TX)
    assert_conforms(np.tanh, lambda x: torch.tanh(x), X)
    assert_conforms(jax.jit(scaled), scaled, jax.numpy.array(X), jax.numpy.array(W), gradients=True)
    assert not check_kernel(jax.jit(lambda x: x * 1.001), torch.nn.Identity(), jax.numpy.array(X))


def test_an_op_by_name_is_judged_by_its_own_rule():
    assert_conforms(lambda x: x.softmax(-1), "softmax", TX, axis=-1)
    assert_conforms(torch.matmul, "matmul", TX.bfloat16(), TX.T.bfloat16())
    assert_conforms(lambda x: x.astype(np.float16), "cast", X)
    assert not check_kernel(lambda x: np.exp(x) * np.float32(1.00001), "exp", X)


@pytest.mark.parametrize(
    "example", [X.T, X[::2, ::-3], np.broadcast_to(W, X.shape), TX.T[1:], TW.expand(6, 50)]
)
def test_the_kernel_gets_the_examples_kind_and_strides(example):
    seen = []

    def kernel(x):
        seen.append((type(x), x.stride() if torch.is_tensor(x) else x.strides))
        return x * 3

    kernel(example)
    assert_conforms(kernel, lambda x: x * 3, example)
    assert len(seen) > 20 and len(set(seen)) == 1


def test_kernels_that_write_in_place_or_into_an_argument():
    def into(x, w, out):
        torch.mul(x, w, out=out).add_(1)

    def all_but_a_row(x, w, out):
        into(x[1:], w, out[1:])

    def in_place(x, w):
        x.mul_(w).add_(1)

    before, out = TX.clone(), scaled(TX, TW)
    assert_conforms(into, scaled, TX, TW, out)
    assert_conforms(into, scaled, TX, TW, out=out)
    assert_conforms(in_place, scaled, TX, TW)
    assert_conforms(in_place, in_place, TX, TW, writes="x")
    assert_conforms(lambda x, w: x.mul_(w).add_(1), scaled, TX, TW, writes="x")
    assert "row 0" in str(check_kernel(all_but_a_row, scaled, TX, TW, out))
    assert torch.equal(TX, before)


def test_integers_and_plain_values_stay_and_options_hold_the_rest():
    rows, seen = np.array([2, 0, 2]), []

    def kernel(x, w, rows, count):
        seen.append((x.copy(), w.copy(), rows.copy(), count))
        return reference(x, w, rows, count)

    def reference(x, w, rows, count):
        return sum(np.log(x[int(row)]) * w for row in rows[:count])

    assert_conforms(kernel, reference, np.abs(X) + 1, W, rows, 2, fixed="w", ranges={0: (0.5, 9)})
    assert len({x.tobytes() for x, *_ in seen}) > 10
    for x, w, given, count in seen:
        assert x.min() >= 0.5 and x.max() <= 9 and count == 2
        assert np.array_equal(w, W) and np.array_equal(given, rows)


def test_state_and_races_show():
    kept, calls = {}, itertools.count()

    def by_address(x, w):
        return x * kept.setdefault(w.ctypes.data, w.copy()) + 1

    assert check_kernel(by_address, scaled, X, W).input_set == "normal"
    assert assert_conforms(scaled, scaled, X, W).deterministic
    assert assert_conforms(scaled, scaled, X, W, repeats=1).deterministic is None
    shuffled = assert_conforms(lambda x: RNG.permuted(x, axis=1).sum(1), lambda x: x.sum(1), X)
    assert shuffled.deterministic is False and "vary from run to run" in str(shuffled)
    racy = check_kernel(lambda x, w: scaled(x, w) + (next(calls) == 7), scaled, X, W)
    assert "Only 1 of 2 calls" in str(racy)


def test_sizes_are_tried_and_a_failure_is_shrunk():
    def make(rows, length=40):
        if length == 1:
            raise Unsupported("too short")
        return np.ones((rows, length), np.float32)

    def drops_a_tail(x):
        return x[:, : x.shape[1] // 16 * 16 if x.shape[1] > 64 else None].sum(-1)

    verdict = check_kernel(drops_a_tail, lambda x: x.sum(-1), sizes=make)
    assert verdict.sizes == {"rows": 1, "length": 65}
    assert "*make(rows=1, length=65)" in verdict.repeat
    assert assert_conforms(np.tanh, np.tanh, sizes=lambda n=(4, 9): np.ones(n, "f4")).checked > 60


def test_no_verdict_is_empty():
    a, b = (RNG.standard_normal(s).astype(ml_dtypes.float8_e4m3fn) for s in ((8, 2048), (2048, 8)))

    def product(a, b):
        return a.astype(np.float32) @ b.astype(np.float32)

    zeros = np.zeros((8, 8), np.float32)
    for reference in (product, "matmul"):
        assert "ULP wide" in str(assert_conforms(product, reference, a, b))
        assert not check_kernel(lambda a, b: zeros, reference, a, b)
    with pytest.raises(Inconclusive, match=r"the matmul at line \d+"):
        check_outputs(zeros, product, a, b)
    with pytest.raises(Inconclusive, match="the subtract"):
        assert_conforms(lambda x: x - x, lambda x: x * 0.1 * 10 - x, X)


def test_a_deep_copy_of_an_input_is_followed():
    assert_conforms(torch.neg, lambda x: -copy.deepcopy(x), TX, inputs="normal")


def test_outputs_that_were_computed_before():
    assert check_outputs(scaled(X, W), scaled, X, W).checked == X.size
    assert check_outputs(scaled(X, W)[::-1], scaled, X, W).mismatches > 250


@pytest.mark.parametrize(
    ("reference", "step"),
    [
        (lambda x: torch.linalg.inv(x[:, :6]), "linalg_inv_ex"),
        (lambda x: x / x.max().item(), "use them as numbers"),
        (lambda x: torch.from_numpy(x.numpy() * 2), "out of torch"),
        (lambda x: torch.tensor([x[0, 0], x[0, 1]]), "out of torch"),
        (lambda x: torch.Tensor([x[0, 0]]), "out of torch"),
        (lambda x: x + torch.rand_like(x), "random"),
    ],
)
def test_a_step_that_cannot_be_traced_is_named(reference, step):
    with pytest.raises(TraceError, match=step):
        assert_conforms(torch.clone, reference, TX)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rtol": 1e-2}, "no tolerance"),
        ({"fixd": 1}, "did you mean 'fixed'"),
        ({"fixed": "y"}, "unknown argument 'y'"),
        ({"inputs": "ofset"}, "did you mean 'offset'"),
        ({"narrow": {"sum": "bf16"}}, "unknown step"),
    ],
)
def test_a_wrong_option_is_refused(options, message):
    with pytest.raises(UsageError, match=message):
        assert_conforms(scaled, scaled, X, W, **options)


def test_inputs_that_the_reference_refuses_are_left_out():
    loss = torch.nn.BCELoss()
    assert "positive" in assert_conforms(loss, loss, TX.sigmoid(), TX.sigmoid()).tightness


def test_the_verdict_lists_the_allowances_and_strict_refuses_them():
    def fast(x):
        return torch.exp2(x * 1.4426950408889634)

    assert assert_conforms(torch.exp, torch.exp, TX).allowances == ()
    verdict = assert_conforms(fast, torch.exp, TX)
    assert verdict.allowances == ("exp-by-exp2",) and "exp-by-exp2: exp(x) is" in str(verdict)
    assert not check_kernel(fast, torch.exp, TX, profile="strict")


def test_it_leaves_the_process_as_it_was():
    norm, tiny = torch.nn.BatchNorm1d(50), torch.tensor([1e-40, 1.0])
    state = torch.get_rng_state(), np.random.get_state()[1].copy(), np.geterr()
    assert_conforms(norm, norm, TX)
    assert not norm.running_mean.any() and torch.equal(state[0], torch.get_rng_state())
    assert np.array_equal(state[1], np.random.get_state()[1]) and state[2] == np.geterr()
    torch.set_flush_denormal(True)
    try:
        assert_conforms(lambda x: x * 2, lambda x: x * 2, tiny)
        assert not check_kernel(lambda x: x * 2, lambda x: x * 2, tiny, profile="strict")
        assert (tiny * 2)[0] == 0
    finally:
        torch.set_flush_denormal(False)


def test_a_terminal_shows_progress_and_is_left_clean(monkeypatch, capsys):
    monkeypatch.setattr("conform.check._threads._QUIET_SECONDS", 0)
    assert_conforms(scaled, scaled, X, W)
    assert not capsys.readouterr().err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert_conforms(scaled, scaled, X, W)
    shown = capsys.readouterr().err
    assert "the inputs 'normal', 1 of 16" in shown and shown.endswith("\r\033[K")


def test_no_framework_is_imported_for_numpy():
    code = """
import sys, conform
assert "numpy" not in sys.modules
import numpy as np
conform.assert_conforms(np.exp, np.exp, np.ones(9, "f4"))
assert not {"torch", "jax"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", code], check=True)
