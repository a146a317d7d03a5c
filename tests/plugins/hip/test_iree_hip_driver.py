"""`iree-hip` through IREE's real HIP driver."""

from harness import cli, summary

MATRIX_INSTRUCTIONS = {
    "gfx942": "v_mfma_f32_16x16x32_fp8_fp8",
    "gfx950": "v_mfma_f32_16x16x128_f8f6f4",
}


def run(gpu, out, *arguments):
    done = cli(*arguments, "--backend", "iree-hip", "--out", out)
    assert done.returncode == 0, done.stdout + done.stderr
    report = summary(out)
    assert (report["simulated"], report["environment"]["chip"]) == (gpu.simulated, gpu.chip)
    return report


def test_an_fp8_matmul_uses_the_matrix_unit(each_gpu, tmp_path):
    options = ("--dtype", each_gpu.e4m3, "--shape", "64x64x256", "--require", "matrix")
    cases = run(each_gpu, tmp_path, "case", "matmul", *options)["cases"]
    instruction = MATRIX_INSTRUCTIONS.get(each_gpu.chip, "v_wmma_f32_16x16x16_fp8_fp8")
    assert {case["outcome"] for case in cases} == {"pass"}
    assert all(instruction in case["evidence"]["instructions"] for case in cases)
