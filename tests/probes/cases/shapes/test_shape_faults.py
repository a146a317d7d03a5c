"""Faults of kernels that only some shapes reach: reported ones, and others of their kinds."""

import itertools

import numpy as np
import pytest

from conform.formats import codes_of
from conform.signature import size_of
from conform_probes.ops.products.probes import matmul
from harness import cases_of, results_of
from probes.cases.shapes.faulty import Faulty, first_failure, members

FLOATS = "f32", "f16", "bf16"


def test_rows_past_the_launch_grid_are_never_written():
    def fault(program, right, a, b):
        result = right(a, b)
        result[2**19 :] = 0
        return result

    found = first_failure("matmul", lambda p: p.sizes["M"] > 2**19, fault, "f32", "quick", 1)
    assert found.ranges == ["M=524289"]


def test_a_matrix_vector_kernel_drops_its_last_partial_wave():
    def chosen(program):
        m, k, n = map(program.sizes.get, "MKN")
        return m == 1 and n % 4 == k % 8 == 0 and k > 512 and k % 512

    def fault(program, right, a, b):
        return right(np.where(np.arange(a.shape[-1]) < a.shape[-1] // 512 * 512, a, 0 * a), b)

    assert first_failure("matmul", chosen, fault, "f16", "quick")


def test_mxfp4_scales_are_read_at_a_padded_stride():
    def fault(program, right, a, b, scale_a, scale_b):
        rows, blocks = scale_a.shape
        places = np.arange(rows)[:, None] * (-(-blocks // 8) * 8) + np.arange(blocks)
        return right(a, b, scale_a.take(places, mode="wrap"), scale_b)

    def chosen(program):
        return program.sizes["M"] > 32 and program.sizes["K"] % 8

    assert first_failure("mx_matmul", chosen, fault, "e2m1", "quick")


@pytest.mark.parametrize("dtype", FLOATS)
def test_softmax_is_wrong_in_a_band_of_lengths(dtype):
    def fault(program, right, x):
        weights = np.exp(x.astype(np.float32))
        return (weights / weights[..., :256].sum(-1, keepdims=True)).astype(x.dtype)

    def chosen(program):
        return program.attrs["axis"] == -1 and 257 <= program.sizes["K"] <= 384

    assert first_failure("softmax", chosen, fault, dtype, "quick").ranges == ["K=257 to K=384"]


def test_a_sum_of_rank_5_takes_the_wrong_negative_axis():
    def chosen(program):
        return len(program.inputs[0].shape) == 5 and program.attrs["axis"] == -3

    def fault(program, right, x):
        return np.resize(x.sum(-4), program.outputs[0].shape)

    assert first_failure("sum", chosen, fault, "f32", "quick")


def test_a_view_loses_its_strides_past_2_to_the_32_outputs():
    """The case takes 13 GB, so the fault is shown on its first matrices, with the limit cut too."""
    (case,) = cases_of("matmul", "*/b65537-*/exact+b-transposed+pooled", level="full")
    a, b = case.program.inputs
    assert case.program.outputs[0].size > 2**32

    def fault(program, right, a, b):
        return right(a, np.ascontiguousarray(b.mT).reshape(b.shape))

    types, shape = (a.dtype, b.dtype, np.dtype("f4"), a.dtype), (5, *a.shape[1:2], *b.shape[:0:-1])
    small = list(matmul(types, shape, views={"b": "transposed"}, pooled=True))
    backend = Faulty(lambda program: program.outputs[0].size > 2**18, fault)
    assert [result.outcome for result in results_of(backend, small)] == ["fail"]


def loses_last(axis):
    """The last results along the axis are not written; or, if it is summed, its last terms lost."""

    def cleared(array, axes):
        array = np.array(array)
        at = [axis in x for x in axes].index(True)
        np.moveaxis(codes_of(array), at, 0)[-unit(axes[at]) :] = 0
        return array

    def fault(program, right, *inputs):
        of_inputs, of_outputs = program.axes
        if any(axis in x for x in of_outputs[0]):
            result = right(*inputs)
            first, *others = result if isinstance(result, tuple) else [result]
            return cleared(first, of_outputs[0]), *others
        at = next(at for at, axes in enumerate(of_inputs) if any(axis in x for x in axes))
        return right(*inputs[:at], cleared(inputs[at], of_inputs[at]), *inputs[at + 1 :])

    return fault


def unit(factors):
    return size_of(tuple(filter(str.isdigit, factors)), {})


def length(program, axis):
    factors = next((x for axes in program.axes[0] for x in axes if axis in x), ())
    return program.sizes.get(axis, 0) * unit(factors)


# The axes along which a fault must show both in a band of sizes and past a large one.
AXES = {
    "matmul": ("M", "N", "K", "axis 0"),
    "scaled_matmul": "MNK",
    "mx_matmul": "MNK",
    "conv2d": "NCOHW",
    "attention": "BHRLS",
    "sum": ("K", "axis 0"),
    "max": ("K", "axis 0"),
    "softmax": ("K", "axis 0"),
    "cast": ("axis 0",),
    "divide": ("axis 0",),
    "tanh": ("axis 0",),
    "mx_quantize": ("N", "axis 0"),
    "rms_norm": ("N", "axis 0"),
    "argmax": "K",
    "top_k": "N",
    "cumsum": "K",
    "linear": "MNK",
    "gelu": ("axis 0",),
}


@pytest.mark.parametrize(("op", "axis"), [(op, x) for op, axes in AXES.items() for x in axes])
def test_a_lost_tail_shows_along_any_axis(op, axis):
    dtype = None if op in ("scaled_matmul", "mx_matmul") else "bf16"
    for low, high in (257, 384), (2**15 + 1, 2**16 + 1):
        within = lambda program: low <= length(program, axis) <= high  # noqa: B023, E731
        assert first_failure(op, within, loses_last(axis), dtype, most=1), (low, high)


@pytest.mark.parametrize("dtype", ["bf16", "i8"])
def test_products_have_every_size_and_every_three_classes(dtype):
    shapes = [m.program.sizes for _, own in members("matmul", dtype) for m in own]
    for axis in "MNK":
        sizes = {shape[axis] for shape in shapes}
        assert sizes >= {*range(1, 301), 4095, 4096, 5 * 2**13, 2**20, 2**20 + 1}
    classes = (
        lambda n: n == 1,
        lambda n: 1 < n < 16,
        lambda n: n % 8 == 0 and n % 32 != 0,
        lambda n: n % 64 == 32,
        lambda n: n > 8 and n % 8 != 0,
        lambda n: n % 64 == 0,
        lambda n: n > 512,
    )
    met = {
        triple
        for shape in shapes
        for triple in itertools.product(*([f for f in classes if f(shape[x])] for x in "MNK"))
    }
    assert len(met) == len(classes) ** 3
