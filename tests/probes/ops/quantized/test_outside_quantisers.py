"""The quantisers of torchao and gfloat pass the suite's cases: the references agree with them."""

import gfloat
import gfloat.formats
import numpy as np
import pytest
import torch
from torchao.prototype.mx_formats import mx_tensor, nvfp4_tensor
from torchao.prototype.mx_formats.config import ScaleCalculationMode
from torchao.quantization import quant_primitives as ao

from conform._data.blocks import BLOCK_FORMATS
from conform.formats import as_dtype, format_of
from probes.ops.stacks import assert_legal, cases, f32, has

E2M1 = as_dtype("e2m1")
GFLOAT = {
    "bf16": gfloat.formats.format_info_bfloat16,
    "f16": gfloat.formats.format_info_binary16,
    "e4m3fn": gfloat.formats.format_info_ocp_e4m3,
    "e5m2": gfloat.formats.format_info_ocp_e5m2,
    "e2m3": gfloat.formats.format_info_ocp_e2m3,
    "e3m2": gfloat.formats.format_info_ocp_e3m2,
    "e2m1": gfloat.formats.format_info_ocp_e2m1,
}


def block_of(program):
    fmt, (m, k) = BLOCK_FORMATS[program.attrs["block_format"]], program.inputs[0].shape
    return [fmt.rows or m, fmt.columns or k]


def small(op, *names, **wanted):
    """torchao takes only whole blocks, so inputs are padded with zeros, which change no scale."""
    where = has(block_format=lambda name: name in names, M=lambda m: m < 20, **wanted)
    return cases(op, where)


def padded(program, x):
    return torch.from_numpy(
        np.pad(f32(x), [(0, -n % size) for n, size in zip(x.shape, block_of(program), strict=True)])
    )


def as_codes(tensor, dtype, like=None):
    codes = tensor.view(torch.uint8).numpy()
    if dtype == E2M1:
        codes = np.stack([codes & 15, codes >> 4], -1).reshape(len(codes), -1)
    return (codes if like is None else codes[: like.shape[0], : like.shape[1]]).view(dtype)


def test_torchao_float8():
    def kernel(program, right, x):
        out, whole = program.outputs[0].dtype, padded(program, x)
        dtype = getattr(torch, out.name)
        scales = ao._choose_scale_float8(
            whole, block_of(program), dtype, hp_value_lb=program.attrs["eps"]
        )
        return as_codes(ao._quantize_affine_float8(whole, scales, dtype), out, x), scales.numpy()

    chosen = small("block_quantize", "tensor", "row", "1x128", "128x128")
    assert_legal(kernel, [x for x in chosen if x.program.outputs[0].dtype != np.int8][::3])


def test_torchao_mx():
    def kernel(program, right, x):
        out, scale_dtype = (y.dtype for y in program.outputs)
        element = {
            "float4_e2m1fn": torch.float4_e2m1fn_x2,
            "float6_e2m3fn": "fp6_e2m3",
            "float6_e3m2fn": "fp6_e3m2",
        }
        mode = (
            ScaleCalculationMode.RCEIL if program.attrs["round_up"] else ScaleCalculationMode.FLOOR
        )
        scales, elements = mx_tensor.to_mx(
            padded(program, x), element.get(out.name) or getattr(torch, out.name), 32, mode
        )
        return as_codes(elements, out, x), as_codes(scales, scale_dtype)

    assert_legal(kernel, small("block_quantize", "mx"))


def test_torchao_nvfp4():
    def kernel(program, right, x):
        whole = padded(program, x)
        outer = nvfp4_tensor.per_tensor_amax_to_scale(whole.abs().max().clamp(program.attrs["eps"]))
        scales, elements = nvfp4_tensor.nvfp4_quantize(whole, 16, outer)
        return as_codes(elements, E2M1, x), as_codes(scales, as_dtype("e4m3fn")), outer.numpy()

    assert_legal(kernel, small("block_quantize", "nvfp4"))


@pytest.mark.parametrize("name", ["int4-g32", "int4-g128", "int8-g128"])
def test_torchao_integers_with_zero_points(name):
    most = 2 ** BLOCK_FORMATS[name].unsigned_bits - 1

    def quantize(program, right, x):
        whole, block = padded(program, x), block_of(program)
        scales, zeros = ao.choose_qparams_affine(
            whole,
            ao.MappingType.ASYMMETRIC,
            block,
            torch.uint8,
            0,
            most,
            program.attrs["eps"] / most,
        )
        elements = ao.quantize_affine(whole, block, scales, zeros, torch.uint8, 0, most)
        return elements.numpy()[:, : x.shape[1]], scales.numpy(), zeros.numpy()

    def dequantize(program, right, elements, scales, zeros):
        codes, given = (
            padded(program, elements).to(torch.uint8),
            map(torch.from_numpy, (scales, zeros)),
        )
        values = ao.dequantize_affine(codes, block_of(program), *given, torch.uint8, 0, most)
        return values.numpy()[:, : elements.shape[1]]

    assert_legal(quantize, small("block_quantize", name))
    assert_legal(dequantize, small("block_dequantize", name))


def test_gfloat_mx():
    def kernel(program, right, x):
        element = GFLOAT[format_of(program.outputs[0].dtype).short]
        fmt = gfloat.BlockFormatInfo("mx", element, 32, gfloat.formats.format_info_ocp_e8m0)
        blocks = x.astype(np.float64).reshape(-1, 32)
        scales = np.array([gfloat.compute_scale_amax(element.emax, block) for block in blocks])
        values = np.array(
            [gfloat.quantize_block(fmt, block, gfloat.compute_scale_amax) for block in blocks]
        )
        return f32(values / scales[:, None]).reshape(x.shape), f32(scales).reshape(len(x), -1)

    assert_legal(kernel, small("block_quantize", "mx", round_up=False, K=160)[::2])


def test_gfloat_stochastic_rounding():
    def kernel(program, right, x, bits):
        count, fmt = program.attrs["random_bits"], format_of(program.outputs[0].dtype)
        saturates = program.attrs["saturate"] or fmt.nan_code is None
        values = x.astype(np.float64)
        values = values if fmt.nan_code else np.nan_to_num(values)
        mode, low_bits = gfloat.RoundMode.StochasticFastest, bits.astype(np.int64) & (2**count - 1)
        return f32(
            gfloat.round_ndarray(GFLOAT[fmt.short], values, mode, saturates, low_bits, count)
        )

    chosen = cases("stochastic_cast", lambda x: format_of(x.outputs[0].dtype).short in GFLOAT)
    assert_legal(kernel, chosen)
