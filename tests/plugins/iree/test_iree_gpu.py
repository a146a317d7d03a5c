"""What the GPU backends do with no GPU. tests/plugins/hip/ runs iree-hip on a device."""

import ctypes.util
from pathlib import Path

import pytest

from conform import Program, TensorType, Unsupported, UsageError
from conform_iree.gpu import IreeCuda, IreeVulkan
from conform_iree.hip import IreeHip
from conform_stacks.assembly import evidence_of
from harness import cli, summary


def cast(source, target):
    return Program.of("cast", [TensorType.of(source, [8])], target)


def built(backend, program):
    backend.build(program, sweep=False)
    return backend.evidence(program)


@pytest.mark.parametrize(
    ("chip", "fp8", "matrix"),
    [
        ("GFX942:sramecc+:xnack-", "e4m3fnuz", "v_mfma_f32_16x16x32_fp8_fp8"),
        ("gfx950", "e4m3fn", "v_mfma_f32_16x16x128_f8f6f4"),
        ("gfx1201", "e4m3fn", "v_wmma_f32_16x16x16_fp8_fp8"),
    ],
)
def test_a_chips_own_fp8_uses_its_instructions(configured, chip, fp8, matrix):
    backend = configured(IreeHip, target=chip)
    encode = built(backend, cast("f32", fp8))
    assert (encode.conversion, encode.matrix) == (True, False)
    assert encode.instructions == ("v_cvt_pk_fp8_f32",)
    operands = [TensorType.of(fp8, shape) for shape in ((16, 128), (128, 16))]
    product = built(backend, Program.of("matmul", operands, "f32"))
    assert product.matrix
    assert matrix in product.instructions
    assert product.artefact != encode.artefact


@pytest.mark.parametrize(
    ("kind", "chip", "dtype", "reason"),
    [
        (IreeHip, "gfx942", "e5m2", "its FP8 types are e4m3fnuz and e5m2fnuz"),
        (IreeHip, "gfx950", "e4m3fnuz", "its FP8 types are e4m3fn and e5m2"),
        (IreeHip, "gfx1201", "e5m2fnuz", "its FP8 types are e4m3fn and e5m2"),
        (IreeHip, "gfx1100", "e4m3fn", "gfx1100 has no FP8"),
        (IreeHip, "gfx90a", "e4m3fnuz", "gfx90a has no FP8"),
        (IreeHip, "gfx942", "e2m3", "gfx942 has no FP6"),
        (IreeCuda, "sm_80", "e4m3fn", "sm_80 has no e4m3fn"),
    ],
)
def test_a_type_that_the_chip_lacks_is_unsupported(configured, kind, chip, dtype, reason):
    roundtrip = Program.of("roundtrip", [TensorType.of("f32", [8])], "f32", via=dtype)
    for program in (cast("f32", dtype), cast(dtype, "f32"), roundtrip):
        with pytest.raises(Unsupported, match=reason):
            configured(kind, target=chip).build(program, sweep=False)


def test_emulation_compiles_and_shows_in_the_evidence(configured):
    backend = configured(IreeHip, target="gfx942", emulate_fp8=True)
    assert built(backend, cast("f32", "e4m3fn")).conversion is False


@pytest.mark.parametrize("chip", ["gfx90a", "gfx950"])
def test_what_iree_cannot_emulate_is_unsupported_and_does_not_repeat_the_advice(configured, chip):
    backend = configured(IreeHip, target=chip, emulate_fp8=True)
    for program in (cast("f16", "e4m3fnuz"), cast("e5m2fnuz", "bf16")):
        with pytest.raises(Unsupported, match=r"IREE emulates FP8 only to and from f32$"):
            backend.build(program, sweep=False)


def test_a_wider_formats_instruction_is_no_evidence_for_fp8():
    listing = ("v_cvt_f32_f16_e32", "v_cvt_pk_bf8_f32", "v_cvt_f32_u32")
    verdicts = [evidence_of(cast("f16", to), b"", listing).conversion for to in ("e4m3fn", "e5m2")]
    assert verdicts == [False, True]
    assert evidence_of(cast("f32", "bf16"), b"", listing).conversion is False


def test_ptx_is_read_and_spirv_tells_nothing(configured):
    program = cast("f32", "f16")
    assert built(configured(IreeCuda, target="sm_80"), program).instructions == ("cvt.rn.f16.f32",)
    assert built(configured(IreeVulkan, target="ampere"), program).conversion is None


@pytest.mark.parametrize(
    ("target", "message"),
    [("", "--set target=gfx942"), ("mi300", "not a chip's name"), ("gfx999", "Unknown ROCM")],
)
def test_compiling_needs_a_real_chip(configured, target, message):
    with pytest.raises(UsageError, match=message):
        configured(IreeHip, target=target).environment()


def test_compile_needs_no_gpu(tmp_path):
    selection = ["--suite", "fp8", "-k", "*/f32-to-e4m3fn*/sweep", "--jobs", 1]
    done = cli(
        "compile", "--backend", "iree-hip", "--set", "target=gfx942", *selection, "--out", tmp_path
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert summary(tmp_path)["counts"]["unsupported"] == 1


@pytest.mark.skipif(
    bool(ctypes.util.find_library("amdhip64")) or Path("/opt/rocm").exists(),
    reason="ROCm is installed",
)
def test_no_rocm_is_one_line_and_no_verdict(tmp_path):
    done = cli("run", "--backend", "iree-hip", "--suite", "fp8", "--out", tmp_path)
    assert done.returncode == 3
    (line,) = done.stderr.splitlines()
    assert "needs ROCm and an AMD GPU" in line
