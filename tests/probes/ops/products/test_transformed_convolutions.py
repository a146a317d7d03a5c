"""Winograd and FFT convolutions pass by an allowance, under which real faults still fail."""

from functools import partial

import numpy as np
import pytest
from scipy.signal import fftconvolve

from conform import Program, TensorType
from conform.inputs import INPUT_SETS, program_inputs
from conform.judge import judge_graph
from conform_numpy import ops
from harness import results
from probes.ops.products.judging import PROFILES
from probes.ops.products.variants import F32, Variant, chopped, through

NAME = "conv-by-transform"


def cook_toom(outputs, points):
    """The matrices A, G and B of F(outputs, 3), from its finite points."""
    size = outputs + 2

    def evaluation(count):
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1]])

    scales = np.array([*(np.prod([p - q for q in points if q != p]) for p in points), 1.0])[:, None]
    inverse = np.linalg.inv(evaluation(size)).T
    matrices = evaluation(outputs).T, evaluation(3) / scales, np.round(inverse * scales, 9)
    return [x.astype(F32) for x in matrices]


def winograd(outputs, points, held_in, x, w):
    a, g, b = cook_toom(outputs, points)
    rows, columns, size = x.shape[2] - 2, x.shape[3] - 2, outputs + 2
    x = np.pad(x, [(0, 0), (0, 0), (0, -rows % outputs), (0, -columns % outputs)])
    tiles = np.lib.stride_tricks.sliding_window_view(x, (size, size), (2, 3))
    v = through(held_in, b @ tiles[:, :, ::outputs, ::outputs] @ b.T)
    y = a @ np.einsum("ocij,ncpqij->nopqij", through(held_in, g @ w @ g.T), v) @ a.T
    return y.swapaxes(3, 4).reshape(len(x), len(w), x.shape[2] - 2, -1)[..., :rows, :columns]


def by_fft(x, w):
    return fftconvolve(x[:, None], w[None, ..., ::-1, ::-1], "valid", axes=(3, 4)).sum(2)


METHODS = {
    "F2": partial(winograd, 2, [0, 1, -1], F32),
    "F4": partial(winograd, 4, [0, 1, -1, 2, -2], F32),
    "F6": partial(winograd, 6, [0, 1, -1, 2, -2, 0.5, -0.5], F32),
    "FFT": by_fft,
}
IN_HALF = partial(winograd, 2, [0, 1, -1], "f2")


def conv2d(method, mode="constant"):
    """It takes 3 by 3 windows of floats, and leaves the others to the direct convolution."""

    def function(x, w, *, out, **attrs):
        plain = tuple(attrs[key] for key in ("layout", "stride", "dilation", "groups")) == (
            "nchw",
            (1, 1),
            (1, 1),
            1,
        )
        if not plain or w.shape[2:] != (3, 3) or x.dtype.kind in "iu" or not x.size:
            return ops.conv2d(x, w, out=out, **attrs)
        x = np.pad(x.astype(F32), [(0, 0), (0, 0), *((n, n) for n in attrs["padding"])], mode)
        return method(x, w.astype(F32)).astype(out)

    return Variant("conv2d", function)


def run(backend, dtype="*", values="*", **settings):
    cases = f"conv/nchw/{dtype}-in-f32-to-*/n2-c19-o11-i9x10-k3x3-s1x1-p1x1-d1x1-g1/{values}"
    return results(backend, "conv", cases, **settings)


@pytest.mark.parametrize(
    ("method", "dtype"), [*((x, "*") for x in METHODS.values()), (IN_HALF, "f16")]
)
def test_default_admits_it_and_reports_a_trait(method, dtype):
    found = run(conv2d(method), dtype)
    assert [(x.id, x.diagnosis) for x in found if x.outcome != "pass"] == []
    excused = [x for x in found if x.allowances]
    assert excused
    assert all(x.allowances == [NAME] and x.traits["conv/by-transform"] for x in excused)


@pytest.mark.parametrize("profile", ["strict", "default@2"])
def test_other_profiles_refuse_it_and_name_the_cause(profile):
    (result,) = run(conv2d(METHODS["F4"]), "f32", "exact", profile=profile)
    assert (result.outcome, result.cause) == ("fail", NAME)


def without(index):
    def fault(method, x, w):
        w = w.copy()
        w[index] = 0
        return method(x, w)

    return fault


FAULTS = {
    "a lost tap": without(np.s_[..., 2, 2]),
    "a lost channel": without(np.s_[:, -1]),
    "swapped taps": lambda method, x, w: method(x, w[..., [0, 2, 1]]),
    "swapped channels": lambda method, x, w: method(x, w[:, [1, 0, *range(2, w.shape[1])]]),
    "a wrong edge": lambda method, x, w: method(np.concatenate([x[..., :-1], x[..., 1:2]], -1), w),
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(("method", "dtype"), [(METHODS["F4"], "f32"), (IN_HALF, "f16")])
def test_a_fault_of_indexing_still_fails(method, dtype, fault):
    for values in ("exact", "real"):
        found = run(conv2d(partial(FAULTS[fault], method)), dtype, values)
        assert {x.outcome for x in found} == {"fail"}


def test_it_does_not_excuse_a_known_fault_of_precision():
    def in_tf32(x, w, **attrs):
        return ops.conv2d(chopped(x, 10), chopped(w, 10), **attrs)

    (result,) = run(Variant("conv2d", in_tf32), "f32", "range-a")
    assert result.cause == "tf32-inputs"


@pytest.mark.parametrize("values", INPUT_SETS)
@np.errstate(all="ignore")
def test_it_holds_in_any_graph(values):
    types = [TensorType.of("f32", shape) for shape in ((2, 64, 12, 12), (5, 64, 3, 3))]
    program = Program.of("padded_conv", types, "f32")
    inputs = program_inputs(program, values, np.random.default_rng(0))

    def judge(output, profile="default"):
        return judge_graph(program.graph, inputs, [output], PROFILES[profile])

    for method in METHODS.values():
        assert not judge(method(*inputs)).mismatches
    if values in ("normal", "integers", "positive"):
        for fault in FAULTS.values():
            assert judge(fault(METHODS["F4"], *inputs)).mismatches
    if values == "integers":
        output = METHODS["F4"](*inputs)
        assert judge(output).traits == {"conv/by-transform": True}
        assert judge(output, "strict").cause == NAME


def test_tf32_is_not_taken_for_a_transform_in_any_graph():
    types = [TensorType.of("f32", shape) for shape in ((2, 8, 12, 12), (5, 8, 3, 3))]
    program = Program.of("padded_conv", types, "f32")
    inputs = program_inputs(program, "normal", np.random.default_rng(0))
    output = ops.convolved(*(chopped(x, 10) for x in inputs), (1, 1), (1, 1), (0, 0), (0, 0), 1)
    judge = partial(judge_graph, program.graph, inputs, [output], PROFILES["default"])
    assert judge().mismatches
    assert judge(extra_allowances=["tf32-products"]).allowances == ("tf32-products",)
