"""Compiling for real chips with no GPU, and what the backends refuse."""

import dataclasses
import runpy
import sys

import numpy as np
import pytest
import torch

from conform import Program, TensorType, Unavailable, Unsupported, UsageError
from conform._triage.fuzzing import tuned_option_sets
from conform_triton import TritonCuda, TritonRocm
from harness import cli, summary


def backend_for(chip, **options):
    backend = (TritonCuda if chip.startswith("sm_") else TritonRocm)()
    backend.options = dataclasses.replace(backend.options, target=chip, **options)
    return backend


def built(chip, program, **options):
    backend = backend_for(chip, **options)
    backend.build(program, sweep=False)
    return backend.evidence(program)


def of(op, *types, out, shape=(64, 64), **attrs):
    return Program.of(op, [TensorType.of(dtype, shape) for dtype in types], out, **attrs)


def test_the_command_needs_no_gpu(tmp_path):
    chosen = [
        "--suite",
        "fp8",
        "-k",
        "f32-to-e4m3fnuz/boundaries",
        "-k",
        "f32-to-e4m3fn/boundaries",
        "--jobs",
        1,
    ]
    done = cli(
        "compile", "--backend", "triton-rocm", "--set", "target=gfx942", *chosen, "--out", tmp_path
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert {case["id"] for case in summary(tmp_path)["cases"] if case["outcome"] == "pass"} == {
        "fp8/cast/f32-to-e4m3fn/boundaries",
        "fp8/cast/f32-to-e4m3fnuz/boundaries",
    }


@pytest.mark.parametrize(
    ("chip", "fp8", "in_hardware"),
    [
        ("GFX90A:sramecc+:xnack-", "e4m3fnuz", False),
        ("gfx942", "e4m3fnuz", True),
        ("gfx950", "e4m3fn", True),
        ("gfx950", "e4m3fnuz", False),
        ("sm_90", "e4m3fn", True),
    ],
)
def test_the_assembly_tells_a_conversion_instruction_from_emulation(chip, fp8, in_hardware):
    assert built(chip, of("cast", "f32", out=fp8)).conversion is in_hardware


@pytest.mark.parametrize(("source", "target"), [("e4m3fn", "bf16"), ("f16", "e4m3fn")])
def test_inline_ptx_counts_too(source, target):
    assert built("sm_90", of("cast", source, out=target)).conversion


@pytest.mark.parametrize(
    ("chip", "operand", "options", "instruction"),
    [
        ("gfx90a", "f16", {"matrix_size": 16}, "v_mfma_f32_16x16x16f16"),
        ("gfx942", "e4m3fnuz", {"matrix_size": 32}, "v_mfma_f32_32x32x16_fp8_fp8"),
        ("gfx1201", "bf16", {}, "v_wmma_f32_16x16x16_bf16"),
        ("sm_90", "f32", {"input_precision": "tf32"}, "tf32"),
    ],
)
def test_options_choose_the_matrix_instruction(chip, operand, options, instruction):
    evidence = built(chip, of("matmul", operand, operand, out="f32"), **options)
    assert evidence.matrix
    assert instruction in " ".join(evidence.instructions)


def test_a_reproducer_from_a_machine_with_no_gpu_compiles_the_kernel(tmp_path):
    backend, x = backend_for("gfx950"), np.zeros((64, 64), np.float32)
    (tmp_path / "input-0.bin").write_bytes(x.tobytes())
    (tmp_path / "repro.py").write_bytes(
        backend.script(of("exp", "f32", out="f32"), [x])["repro.py"]
    )
    assert "conform" not in (tmp_path / "repro.py").read_text()
    names = runpy.run_path(str(tmp_path / "repro.py"))
    (compiled,) = names["unary"].device_caches["gfx950"][0].values()
    assert "v_exp_f32" in compiled.asm["amdgcn"]


def test_block_scaled_products_reach_the_scaled_instruction():
    shapes = {"e4m3fn": (64, 128), "e2m1": (128, 64)}.items()
    scales = [TensorType.of("e8m0", shape) for shape in ((64, 4), (4, 64))]
    program = Program.of("mx_matmul", [*(TensorType.of(*one) for one in shapes), *scales], "f32")
    assert "v_mfma_scale_f32" in " ".join(built("gfx950", program).instructions)


def test_attention_with_wide_heads_fits_the_shared_memory_of_an_mi300():
    backend = backend_for("gfx942")
    program = of("attention", *["f16"] * 3, out="f16", shape=(1, 2, 128, 256), scale=0.1)
    backend.build(program, sweep=False)
    assert backend._compiled[program].metadata.shared <= 65536


def test_only_the_approximate_exp_is_noted_and_given_its_profile():
    exp = of("exp", "f32", out="f32")
    fast, precise = built("sm_90", exp), built("sm_90", exp, math="libdevice")
    assert ("approximate" in fast.note, precise.note) == (True, "")
    assert fast.artefact != precise.artefact
    options = [backend_for("sm_90", math=math).options for math in ("tl", "libdevice")]
    assert list(map(TritonCuda.default_profile, options)) == ["fast-exp", "default"]


@pytest.mark.parametrize(
    ("chip", "program", "reason"),
    [
        ("sm_90", of("cast", "f32", out="e4m3fnuz"), "no e4m3fnuz on sm_90"),
        ("sm_80", of("cast", "f32", out="e4m3fn"), "no e4m3fn on sm_80"),
        ("sm_90", of("cast", "f16", out="e5m2", rounding="toward-zero"), "toward zero"),
        ("gfx942", of("cast", "f32", out="f16", rounding="up"), "only to nearest"),
        ("gfx942", of("cast", "f32", out="e5m2", saturate=False), "saturation"),
        ("gfx942", of("cast", "f64", out="e5m2"), "only from and to"),
        ("gfx950", of("cast", "f32", out="e2m1"), "no type for e2m1"),
        ("gfx950", of("matmul", "u8", "i8", out="i32", accumulator="i32"), "u8 by i8"),
        ("gfx950", Program("a_later_op", (), ()), "no Triton kernel"),
    ],
)
def test_what_triton_lacks_is_unsupported(chip, program, reason):
    with pytest.raises(Unsupported, match=reason):
        built(chip, program)


@pytest.mark.parametrize(
    ("chip", "options", "message"),
    [
        ("", {}, "name the chip"),
        ("mi300", {}, "'mi300' is no target"),
        ("gfx999", {}, "cannot compile even an empty kernel for gfx999"),
        ("gfx942", {"block_m": 48}, "block-m takes a power of two"),
        ("gfx942", {"math": "libdevic"}, "did you mean 'libdevice'"),
        ("gfx942", {"matrix_size": 8}, "0, 16 or 32"),
    ],
)
def test_a_wrong_option_is_named(chip, options, message):
    with pytest.raises(UsageError, match=message):
        built(chip, of("exp", "f32", out="f32"), **options)


def test_what_is_missing_is_named(monkeypatch):
    monkeypatch.setattr(torch.version, "hip", "7.1")
    with pytest.raises(Unavailable, match="is a ROCm build; install a CUDA build"):
        TritonCuda().open()
    monkeypatch.setitem(sys.modules, "triton", None)
    with pytest.raises(Unavailable, match="cannot be imported"):
        TritonRocm().open()


def test_fuzzing_varies_the_options_that_were_not_set():
    sets = tuned_option_sets(TritonRocm, {"warps": "4"}, seed=0)
    assert sets != tuned_option_sets(TritonRocm, {"warps": "4"}, seed=1)
    assert {one["matrix-size"] for one in sets} == {"0", "16", "32"}
    assert not any("warps" in one for one in sets)
