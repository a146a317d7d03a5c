"""Four real matrix units, as the mmasim package models them bit for bit."""

import numpy as np
import pytest
import torch
from mmasim.arithmetic import fdpa

from conform.formats import codes_of
from conform_numpy import ops
from harness import results
from probes.ops.products.variants import Variant, chopped, flushed

# The parameters that mmasim gives its WGMMA and MFMA instructions. Importing those would compile
# C++ that only float32 instructions use.
HOPPER_HALF = fdpa.MMA_T_FDPA(25, "RZ-FP32", 16, -133, "f16", "f16")
HOPPER_FP8 = fdpa.MMA_T_FDPA(13, "RZ-E8M13", 32, -133, "e4m3", "e4m3")
MI300_HALF = fdpa.MMA_TR_FDPA(F=24, F2=31, rho="RNE-FP32", L_max=8)
MI300_FP8 = fdpa.MMA_GTR_FDPA(F=24, F2=31, rho="RNE-FP32", L_max=16)

# The unit, its dtype, products a block, fraction bits, and the inner and final roundings.
UNITS = {
    "H100 f16": (HOPPER_HALF, "f16", 16, 25, "toward-zero", "toward-zero"),
    "H100 bf16": (HOPPER_HALF, "bf16", 16, 25, "toward-zero", "toward-zero"),
    "H100 e4m3": (HOPPER_FP8, "e4m3fn", 32, 13, "toward-zero", "toward-zero"),
    "H100 e5m2": (HOPPER_FP8, "e5m2", 32, 13, "toward-zero", "toward-zero"),
    "MI300 f16": (MI300_HALF, "f16", 8, 24, "down", "nearest-even"),
    "MI300 bf16": (MI300_HALF, "bf16", 8, 24, "down", "nearest-even"),
    "MI300 e4m3": (MI300_FP8, "e4m3fnuz", 16, 24, "down", "nearest-even"),
}


def on(unit):
    def matmul(a, b, *, out, transpose_b, **attrs):
        def tensor(x):
            padded = np.pad(codes_of(x), [(0, 0), (0, -x.shape[1] % 32)])
            return torch.from_numpy(np.ascontiguousarray(padded)).view(getattr(torch, x.dtype.name))

        a, b = tensor(a), tensor(b if transpose_b else b.T)
        return unit.dpa(*(_spread(a, b)), torch.zeros(len(a), len(b))).numpy().astype(out)

    return Variant("matmul", matmul)


def _spread(a, b):
    return a[:, None].expand(-1, len(b), -1), b[None].expand(len(a), -1, -1)


def traits_of(result):
    return {name.rpartition("/")[2]: value for name, value in result.traits.items()}


@pytest.mark.parametrize(
    "name", [name for name in UNITS if "bf16" not in name and "e5m2" not in name]
)
def test_the_probe_recovers_the_unit(name):
    unit, dtype, *facts = UNITS[name]
    (result,) = results(on(unit), "matmul", f"matmul/accumulator/{dtype}-to-f32")
    traits = traits_of(result)
    names = "products-per-block", "fraction-bits", "inner-rounding", "final-rounding"
    assert [traits[name] for name in names] == facts
    assert (result.outcome, traits["subnormal-inputs"]) == ("pass", "kept")


def outcomes(name, profile):
    unit, dtype, *_ = UNITS[name]
    patterns = f"matmul/plain/{dtype}-in-f32-to-f32/*-k75/*", f"matmul/*/{dtype}-in-*-k4???*/wide"
    return {(x.outcome, x.cause) for x in results(on(unit), "matmul", *patterns, profile=profile)}


@pytest.mark.parametrize("name", UNITS)
def test_a_real_unit_passes(name):
    assert outcomes(name, "default" if UNITS[name][0] is HOPPER_FP8 else "strict") == {("pass", "")}


def test_hoppers_fp8_fails_strict_for_one_reason():
    assert outcomes("H100 e4m3", "strict") == {("pass", ""), ("fail", "short-fp8-accumulator")}


def test_the_probe_sees_cut_and_flushed_inputs():
    def matmul(a, b, **attrs):
        return flushed(ops.matmul(chopped(flushed(a), 10), b, **attrs))

    (result,) = results(Variant("matmul", matmul), "matmul", "matmul/accumulator/f32-to-f32")
    traits = traits_of(result)
    assert (traits["input-bits"], traits["fraction-bits"], result.outcome) == (10, 23, "fail")
    assert traits["subnormal-inputs"] == traits["subnormal-results"] == "flushed"


def test_a_profile_can_set_a_floor(tmp_path):
    profile = tmp_path / "floor.yaml"
    profile.write_text("schema: 1\nextends: default\nfloors: {accumulator/*/fraction-bits: 24}\n")
    backend = Variant("matmul", ops.matmul)
    (result,) = results(backend, "matmul", "matmul/accumulator/f16-to-f32", profile=profile)
    assert result.cause == "below-floor"
