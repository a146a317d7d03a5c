"""The kernels' results: in Triton's interpreter, and on a GPU where there is one."""

from pathlib import Path

import pytest

from conform import Unavailable
from conform.testing import check_backend
from conform_triton import TritonCuda, TritonRocm
from harness import cli, summary

ROWS = Path(__file__).with_name("rows.yaml")
# The interpreter is slow, so these are small. Each crosses the edge of a tile of 16.
CASES = (
    "matmul/plain/f32-in-f32-to-f32/b3-m5-n7-k9-ta-tb/exact+a-transposed+b-padded",
    "matmul/plain/f16-in-f32-to-f16/m33-n31-k17/exact",
    "matmul/plain/i8-in-i32-to-i32/m5-n7-k0/exact",
    "matmul/scaled/f16-in-f32-to-f16/m37-n29-k75-row-column/exact",
    "conv/nhwc/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact",
    "attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows",
    "attention/plain/f32/b1-h3-kv1-l9-s17-d83-dv21/real",
    "math/s*/f32/5x37x19@1/sliced",
    "math/max/f32/9x1@1/specials",
    "math/maximum/f32/channels-last",
    "math/sqrt/f16/transposed",
    "rows/*",
)


def test_each_kernel_passes_in_the_interpreter(tmp_path):
    settings = ("target=gfx942", "block-m=16", "block-n=16", "block-k=16", "block=256")
    done = cli(
        *("run", "--backend", "triton-rocm", "--level", "quick", "--jobs", 1, "--out", tmp_path),
        *(f"--set={setting}" for setting in settings),
        *(f"--suite={name}" for name in ("matmul", "conv", "attention", "math", ROWS)),
        *(f"-k{case}" for case in CASES),
        env={"TRITON_INTERPRET": 1},
    )
    assert "Simulated" in done.stdout, done.stdout + done.stderr
    assert "profile: fast-exp" in done.stdout
    assert {case["outcome"] for case in summary(tmp_path)["cases"]} == {"pass"}


@pytest.mark.parametrize("kind", [TritonCuda, TritonRocm])
def test_the_contract_on_a_gpu(kind):
    try:
        assert {"cast", "matmul", "attention"} <= check_backend(kind)
    except Unavailable as error:
        pytest.skip(str(error))
