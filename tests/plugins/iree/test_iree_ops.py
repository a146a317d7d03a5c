"""Each op means in MLIR what it means in NumPy. The inputs are small enough to be exact."""

import numpy as np
import pytest
import torch

from conform import Program, TensorType, Unsupported
from conform.formats import as_dtype, codes_of
from conform.op import RECORDS
from conform.program import BINARY_OPS, UNARY_OPS
from conform_iree.mlir import source_of
from conform_iree.mlir.calls import CALLS


def whole(dtype, *shape, low=-3):
    return np.random.default_rng(shape).integers(low, 4, shape).astype(as_dtype(dtype))


def wide(array):
    return array.astype(np.float64)


def run(backend, op, inputs, output, **attrs):
    program = Program.of(op, [TensorType.like(x) for x in inputs], output, **attrs)
    results = backend.compile(program)(*inputs)
    assert tuple(map(TensorType.like, results)) == program.outputs
    return results if len(results) > 1 else results[0]


def from_codes(dtype, *codes):
    return np.array(codes, f"u{as_dtype(dtype).itemsize}").view(as_dtype(dtype))


@pytest.mark.parametrize(
    ("options", "op", "source", "code", "target", "attrs", "wrong"),
    [
        ({}, "cast", "e4m3fn", 0xFF, "f32", {}, 0xC3F00000),
        ({}, "cast", "f32", 0x3C700000, "e4m3fn", {}, 0x00),
        ({"target": "generic"}, "cast", "f32", 0x33000001, "f16", {}, 0x0000),
        ({}, "roundtrip", "f32", 0x3F8CCCCD, "f32", {"via": "bf16"}, 0x3F8CCCCD),
        ({}, "cast", "f32", 0x3F8CCCCD, "e4m3fn", {"rounding": "toward-zero"}, 0x39),
    ],
)
def test_the_adapter_hides_none_of_irees_faults(
    configured, options, op, source, code, target, attrs, wrong
):
    backend = configured(**options)
    backend.open()
    assert codes_of(run(backend, op, [from_codes(source, code)], target, **attrs)) == [wrong]


def test_strided_unaligned_and_empty_inputs(cpu):
    x = whole("f32", 7, 9)
    for view in (x.T, x[1:, ::2], x.ravel()[1:], x[:0], x[0, 0, ...]):
        assert np.array_equal(run(cpu, "cast", [view], "e4m3fn").astype("f"), view)


def test_the_threaded_driver(configured):
    backend, x = configured(threaded=True), whole("f32", 100_003)
    backend.open()
    assert "local-task" in backend.environment()["device"]
    assert np.array_equal(run(backend, "cast", [x], "e4m3fn").astype("f"), x)


def test_one_module_serves_every_shape_unless_shapes_are_static(configured):
    programs = [Program.of("exp", [TensorType.of("f32", s)], "f32") for s in ([3], [4, 5])]
    assert len({configured().source(p).text for p in programs}) == 1
    assert len({configured(static_shapes=True).source(p).text for p in programs}) == 2


def test_what_mlir_cannot_ask_is_unsupported(cpu):
    with pytest.raises(Unsupported, match="no saturating form"):
        run(cpu, "cast", [whole("f32", 2)], "e4m3fn", saturate=True)
    with pytest.raises(Unsupported, match="IREE has no acme_cast"):
        cpu.compile(Program("acme_cast", (), ()))


def test_every_built_in_op_has_a_writer():
    without_reference = {name for name, op in RECORDS.items() if not op.is_composite}
    assert CALLS.keys() >= without_reference - {"dropout", "file", "graph", "call"}


def test_every_elementwise_op_is_valid_mlir(cpu):
    x = TensorType.of("f16", [3])
    programs = [Program.of(op, [x, x], "f16") for op in BINARY_OPS]
    programs += [Program.of(op, [x], "f16") for op in UNARY_OPS]
    texts = [source_of(p, True).text.replace("@main", f"@{p.op}") for p in programs]
    assert cpu.compiler.lower("".join(texts).encode(), "abi").count("func public") == len(texts)


def test_unsigned_integers_stay_unsigned(cpu):
    assert run(cpu, "convert", [np.uint8([200, 3])], "f32").tolist() == [200, 3]
    a, b = np.full((2, 4, 3), 255, np.uint8), whole("i8", 2, 5, 4)
    got = run(cpu, "matmul", [a, b], "i32", accumulator="i32", transpose_a=True, transpose_b=True)
    assert np.array_equal(got, wide(a).mT @ wide(b).mT)


def test_an_empty_inner_dimension_writes_zeros(cpu):
    assert not run(cpu, "matmul", [whole("f32", 4, 0), whole("f32", 0, 3)], "f32").any()


def test_a_narrow_accumulator_never_rounds_the_inputs():
    def text(dtype):
        tensors = [TensorType.of(dtype, [2, 2])] * 2
        return source_of(Program.of("matmul", tensors, dtype, accumulator="f16"), False).text

    assert "f32" not in text("f16")
    assert "f16" not in text("bf16").replace("bf16", "")


def test_scaled_matmul_broadcasts_its_scales(cpu):
    a, b, rows, one = whole("f32", 3, 4), whole("f32", 4, 2), whole("f32", 3, 1), np.float32([0.5])
    got = run(cpu, "scaled_matmul", [a, b, rows, one], "f32")
    assert np.array_equal(got, a @ b * rows * one)


@pytest.mark.parametrize(("layout", "groups"), [("nchw", 1), ("nchw", 2), ("nhwc", 1), ("nhwc", 2)])
def test_conv2d(cpu, layout, groups):
    x, w = whole("f32", 2, 4, 7, 6), whole("f32", 6, 4 // groups, 2, 3)
    attrs = {"stride": (2, 1), "padding": (1, 2), "dilation": (1, 2), "groups": groups}
    right = torch.nn.functional.conv2d(torch.tensor(x), torch.tensor(w), **attrs).numpy()
    if layout == "nhwc":
        x, w, right = x.transpose(0, 2, 3, 1), w.transpose(2, 3, 1, 0), right.transpose(0, 2, 3, 1)
    assert np.array_equal(run(cpu, "conv2d", [x, w], "f32", layout=layout, **attrs), right)


def test_attention_with_grouped_heads_a_mask_and_causality(cpu):
    q, k, v = whole("f32", 2, 4, 3, 8), whole("f32", 2, 2, 5, 8), whole("f32", 2, 2, 5, 4)
    mask = whole("i8", 2, 4, 3, 5) > -2
    mask[..., 0] = True
    tensors = [torch.tensor(wide(x)) for x in (q, k, v)]
    both = torch.tensor(mask & np.tri(3, 5, dtype=bool))
    right = torch.nn.functional.scaled_dot_product_attention(
        *tensors, both, scale=0.1, enable_gqa=True
    )
    got = run(cpu, "attention", [q, k, v, mask], "f32", scale=0.1, causal=True)
    np.testing.assert_allclose(got, right, atol=1e-5)


def test_reductions(cpu):
    x = whole("f32", 3, 5) - 4
    assert np.array_equal(run(cpu, "sum", [x], "f32", axis=0), x.sum(0))
    assert np.array_equal(run(cpu, "max", [x], "f32", axis=-1), x.max(-1))
    right = np.exp(x) / np.exp(x).sum(0)
    np.testing.assert_allclose(run(cpu, "softmax", [x], "f32", axis=0), right, rtol=1e-5)


def test_a_constant_is_given_by_its_codes(cpu):
    got = run(cpu, "constant_cast", [], "e2m1", source="f32", codes=[0x3F800000, 0xC0400000])
    assert wide(got).tolist() == [1, -3]


def test_packing_puts_the_first_element_in_the_low_nibble(cpu):
    assert run(cpu, "pack", [np.float32([[1, 6]])], "u8").tolist() == [[0x72]]
    assert run(cpu, "unpack", [np.uint8([[0x72]])], "f32").tolist() == [[1, 6]]


def test_mx_quantize_scales_by_the_peak_and_clamps(cpu):
    x = np.ones((1, 64), np.float32)
    x[0, 0], x[0, 32] = -510, 4
    elements, scales = run(cpu, "mx_quantize", [x], "e4m3fn")
    assert wide(scales).tolist() == [[1, 2**-6]]
    x[0, 0] = -448
    assert np.array_equal(run(cpu, "mx_dequantize", [elements, scales], "f32"), x)


def test_mx_matmul_on_fp4(cpu):
    a, b = whole("e2m1", 3, 64), whole("e2m1", 64, 5)
    scale_a, scale_b = (
        np.exp2(whole("f32", *s)).astype(as_dtype("e8m0")) for s in ((3, 2), (2, 5))
    )
    right = (wide(a) * wide(scale_a).repeat(32, 1)) @ (wide(b) * wide(scale_b).repeat(32, 0))
    assert np.array_equal(run(cpu, "mx_matmul", [a, b, scale_a, scale_b], "f32"), right)


def test_an_output_that_is_never_written_shows_poison(cpu):
    kernel = cpu.device.kernel(lambda *_: [], [], [TensorType.of("u8", [3])])
    assert kernel()[0].tolist() == [0xA5] * 3
