"""The GPU backends, against a made-up answer from `torch.cuda`. No kernel runs here."""

from types import SimpleNamespace

import numpy as np
import pytest
import torch
from torch._subclasses import FakeTensorMode
from torchao.prototype.mx_formats.kernels import unpack_uint4

from conform import Program, TensorType, Unavailable, Unsupported
from conform_stacks.torch_target import Target
from conform_stacks.torch_tensors import torch_dtype
from conform_torch import TorchCuda, TorchRocm, ops
from conform_torch.calls import lower
from conform_torch.evidence import from_names
from conform_torch.options import GpuOptions

MI300 = SimpleNamespace(
    name="MI300X", gcnArchName="gfx942:sramecc+:xnack-", major=9, minor=4, total_memory=192 << 30
)


@pytest.fixture
def machine(monkeypatch):
    def install(hip=None, cuda=None, gpus=()):
        monkeypatch.setattr(torch.version, "hip", hip)
        monkeypatch.setattr(torch.version, "cuda", cuda)
        monkeypatch.setattr(torch.cuda, "is_available", lambda: bool(gpus))
        monkeypatch.setattr(torch.cuda, "device_count", lambda: len(gpus))
        monkeypatch.setattr(torch.cuda, "get_device_properties", gpus.__getitem__)
        monkeypatch.setattr(torch.cuda, "set_device", lambda device: None)

    return install


@pytest.mark.parametrize(
    ("backend", "setup", "message"),
    [
        (TorchRocm, {}, "is a CPU build; install a ROCm build"),
        (TorchRocm, {"cuda": "13.0", "gpus": [MI300]}, "is a CUDA build; install a ROCm build"),
        (TorchCuda, {"hip": "7.1", "gpus": [MI300]}, "is a ROCm build; install a CUDA build"),
        (TorchRocm, {"hip": "7.1"}, "no AMD GPU"),
        (TorchCuda, {"cuda": "13.0"}, "no NVIDIA GPU"),
    ],
)
def test_what_is_missing_is_named(backend, setup, message, machine):
    machine(**setup)
    with pytest.raises(Unavailable, match=message):
        backend().open()


def test_rocm_names_its_chip_and_asks_for_float32_sums(machine):
    machine(hip="7.1", gpus=[MI300, MI300])
    backend = TorchRocm()
    backend.options = GpuOptions(device=1)
    backend.open()
    environment = backend.environment()
    assert (environment["chip"], environment["hip"]) == ("gfx942", "7.1")
    assert environment["flags"] == "eager cuda.matmul.allow_tf32=False"
    assert not torch.backends.cudnn.allow_tf32
    assert not torch.backends.cuda.matmul.allow_bf16_reduced_precision_reduction
    assert (backend.target.device, backend.devices()) == ("cuda:1", ["0", "1"])
    assert backend.memory() == 192 << 30
    backend.options = GpuOptions(device=2)
    with pytest.raises(Unavailable, match="no device 2"):
        backend.open()


def test_rocm_reports_only_the_switches_that_act_and_names_an_unnamed_device(machine):
    radeon = SimpleNamespace(name="", gcnArchName="gfx1201", total_memory=16 << 30)
    machine(hip="7.1", gpus=[radeon])
    backend = TorchRocm()
    backend.open()
    assert backend.environment().items() >= {("flags", "eager"), ("device", "unnamed gfx1201")}


def test_a_mask_that_hides_the_gpus_is_named(machine, monkeypatch):
    machine(hip="7.1")
    monkeypatch.setenv("HIP_VISIBLE_DEVICES", "9")
    with pytest.raises(Unavailable, match="no AMD GPU; check HIP_VISIBLE_DEVICES='9'"):
        TorchRocm().open()


def test_an_old_torch_gives_no_verdict(monkeypatch):
    monkeypatch.setattr(torch, "__version__", "2.4.1+rocm6.1")
    with pytest.raises(Unavailable, match=r"torch 2.4.1\+rocm6.1 is too old"):
        TorchRocm().open()


@pytest.mark.parametrize(
    ("message", "error"),
    [
        ("CUDA error: HIPBLAS_STATUS_NOT_SUPPORTED when calling `hipblasLt`", Unsupported),
        ("could not find valid hipblaslt solution", Unsupported),
        ("Float8_e4m3fn is only supported for ROCm 6.5 and above", Unsupported),
        ("gemm input type at::Half and output type float is not supported for ROCm", Unsupported),
        ("grouped gemm is not supported on ROCM", Unsupported),
        ("grouped gemm is not supported without USE_MSLK on ROCM", Unsupported),
        ("Block-wise scaling for Float8_e8m0fnu requires ROCm 7.0 or later", Unsupported),
        ("For ROCm 7.14+ MX FP8, swizzle_a and swizzle_b must both be swizzled", Unsupported),
        ("CUDA error: HIPBLAS_STATUS_EXECUTION_FAILED when calling `hipblasLt`", RuntimeError),
    ],
)
def test_a_refusal_by_hipblaslt_is_unsupported_and_its_failure_is_not(message, error):
    def refuse(*inputs):
        raise RuntimeError(message)

    backend = TorchRocm()
    backend.target, backend.function = Target("rocm", "gfx942"), lambda program: refuse
    with pytest.raises(error):
        backend.compile(product("f32", "f32"))(np.ones((32, 128), "f4"), np.ones((128, 64), "f4"))


def test_ocp_fp8_products_need_rocm_6_5(machine):
    machine(hip="6.4.43482", gpus=[SimpleNamespace(**vars(MI300) | {"gcnArchName": "gfx1201"})])
    backend = TorchRocm()
    backend.open()
    with pytest.raises(Unsupported, match=r"ROCm 6\.5 or later"):
        backend.compile(product("e4m3fn", "e4m3fn"))


def product(a, b, out="f32", sizes=(32, 128, 64), scales=None, **attrs):
    m, k, n = sizes
    op, extra = {
        None: ("matmul", []),
        "rows": ("scaled_matmul", [("f32", [m, 1]), ("f32", [1, n])]),
        "blocks": ("mx_matmul", [("e8m0", [m, k // 32]), ("e8m0", [k // 32, n])]),
    }[scales]
    inputs = [TensorType.of(*tensor) for tensor in [(a, [m, k]), (b, [k, n]), *extra]]
    return Program.of(op, inputs, out, **attrs)


def lowered(chip, program):
    target = Target("rocm" if chip.startswith("gfx") else "cuda", chip, "cuda:0")
    return lower(program, target, GpuOptions()).function()


@pytest.mark.parametrize(
    ("program", "chips"),
    [
        (product("e4m3fn", "e5m2"), "gfx950 gfx1201 sm_90 sm_100"),
        (product("e5m2", "e5m2"), "gfx950 gfx1201"),
        (product("e4m3fn", "e4m3fn", "e5m2"), "gfx950 gfx1201"),
        (product("e4m3fnuz", "e5m2fnuz", sizes=(1, 16, 16)), "gfx942"),
        (product("e4m3fn", "e4m3fn", sizes=(32, 24, 32)), ""),
        (product("e4m3fn", "e4m3fn", scales="rows"), "sm_90 sm_100"),
        (product("e5m2fnuz", "e4m3fnuz", "bf16", scales="rows"), "gfx942"),
        (product("e4m3fnuz", "e5m2fnuz", "bf16", scales="rows"), ""),
        (product("e4m3fn", "e4m3fn", "bf16", scales="blocks"), "gfx950 sm_100"),
        (product("e4m3fn", "e4m3fn", scales="blocks"), "sm_100"),
        (product("e4m3fn", "e5m2", "bf16", scales="blocks"), ""),
        (product("e2m1", "e2m1", "f16", scales="blocks"), "gfx950"),
        (product("e4m3fn", "e2m1", "f16", scales="blocks"), ""),
        (product("i8", "i8", "i32", sizes=(16, 8, 8), accumulator="i32"), ""),
        (product("u8", "i8", "i32", accumulator="i32"), ""),
        (product("bf16", "bf16"), "gfx942 gfx950 gfx1100 gfx1201 sm_80 sm_90 sm_100"),
    ],
    ids=str,
)
def test_each_chip_takes_its_own_products(program, chips):
    taken = []
    for chip in ["gfx942", "gfx950", "gfx1100", "gfx1201", "sm_80", "sm_90", "sm_100"]:
        try:
            lowered(chip, program)
        except Unsupported:
            continue
        taken.append(chip)
    assert taken == chips.split()


@pytest.mark.parametrize(
    ("chip", "program"),
    [
        ("gfx942", product("e4m3fnuz", "e5m2fnuz")),
        ("gfx942", product("e4m3fnuz", "e4m3fnuz", "bf16", scales="rows")),
        ("gfx950", product("e4m3fn", "e4m3fn", "bf16", (32, 128, 32), "blocks")),
        ("sm_100", product("e4m3fn", "e4m3fn", "f32", (48, 96, 64), "blocks")),
        ("gfx1201", product("f16", "f16")),
        ("gfx1100", product("i8", "i8", "i32", accumulator="i32")),
    ],
    ids=str,
)
def test_calls_pass_the_checks_that_torch_makes_of_gpu_tensors(chip, program, monkeypatch):
    monkeypatch.setattr(torch.version, "hip", "7.1" if chip.startswith("gfx") else None)
    with FakeTensorMode():
        inputs = [
            torch.empty(tensor.shape, dtype=torch_dtype(tensor.dtype), device="cuda:0")
            for tensor in program.inputs
        ]
        if program.op == "mx_matmul":  # a CPU build cannot fake `contiguous` on a GPU
            inputs[3] = inputs[3].view(inputs[3].shape[::-1]).T
        result = lowered(chip, program)(*inputs)
    (wanted,) = program.outputs
    assert (result.shape, result.dtype) == (wanted.shape, torch_dtype(wanted.dtype))


@pytest.mark.parametrize(("strides", "kept"), [((48, 1), True), ((40, 1), False), ((0, 1), False)])
def test_an_fp8_operand_keeps_a_pitch_that_the_gpu_takes(strides, kept):
    with FakeTensorMode():
        x = torch.empty_strided((4, 32), strides, dtype=torch.float8_e5m2, device="cuda:0")
        assert ops.row_major(x).stride() == (strides if kept else (32, 1))


def test_mxfp4_reaches_torch_packed_along_k(monkeypatch):
    calls, rng = [], np.random.default_rng(0)
    monkeypatch.setattr(ops.functional, "scaled_mm", lambda *args, **kw: calls.append(args))
    a, b = (torch.from_numpy(rng.integers(16, size=x, dtype="u1")) for x in ((32, 128), (128, 64)))
    program = product("e2m1", "e2m1", "bf16", scales="blocks")
    lowered("gfx950", program)(a, b, torch.ones(32, 4), torch.ones(4, 64))
    ((left, right, *_),) = calls
    assert (left.dtype, left.stride(), right.stride()) == (torch.float4_e2m1fn_x2, (64, 1), (1, 64))
    assert torch.equal(unpack_uint4(left.view(torch.uint8)), a)
    assert torch.equal(unpack_uint4(right.T.view(torch.uint8)), b.T)


def test_rocm_samples_the_shapes_of_convolutions_alone():
    sampled = TorchRocm().compiles_each_shape
    assert [sampled(Program.sized(op, ["f32"])) for op in ("padded_conv", "linear")] == [
        True,
        False,
    ]
    assert sampled(Program("conv2d", (), ()))


def test_block_scales_are_tiled_for_cublas():
    scales = torch.arange(130 * 6).reshape(130, 6).remainder(251).to(torch.uint8)
    row, column = torch.arange(130)[:, None], torch.arange(6)
    tile = row // 128 * 2 + column // 4
    place = tile * 512 + row % 32 * 16 + row % 128 // 32 * 4 + column % 4
    assert torch.equal(ops.swizzled(scales)[place], scales)


@pytest.mark.parametrize(
    ("kernels", "matrix"),
    [
        (["Memset (Device)", "nvjet_sm90_hss_64x8_64x16_1x1_h_bz_NNT"], True),
        (["void cutlass::Kernel2<cutlass_80_wmma_tensorop_f16_s161616gemm_f16>"], True),
        (["Cijk_Alik_Bljk_F8BS_BH_Bias_SAB_MT128x128x64_MI16x16x1_SN"], True),
        (["Custom_Cijk_Alik_Bljk_BBS_BH_MT256x256x64_MI16x16x1_UserArgs_gfx950"], True),
        (["SubTensorOpWithScalar1d", "igemm_fwd_gtcx3_nhwc_fp16_bx0_ex1_bt128x128x32"], True),
        (["igemm_fwd_gtcn2_nchwc_kcyxc_fp16x8_bx0_ex1_bt128x128x32"], None),
        (["attn_fwd.kd"], True),
        (["__amd_rocclr_fillBufferAligned", "naive_conv_ab_nonpacked_fwd_nchw_half"], False),
        (["sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_tilesize32x32x8_ffma_aligna4"], False),
        (["void cutlass::Kernel2<cutlass_80_simt_sgemm_64x64_8x5_nn_align1>", "mystery"], None),
        (["void at::native::vectorized_elementwise_kernel<4>"], None),
        ([], None),
    ],
)
def test_a_kernel_name_is_evidence_only_when_it_is_known(kernels, matrix):
    assert from_names(kernels).matrix is matrix
