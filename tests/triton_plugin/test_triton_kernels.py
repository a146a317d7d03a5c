"""The kernels' results: in Triton's interpreter, and on a GPU where there is one."""

import os
import subprocess
import sys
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
    "conv/*/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact",
    "attention/causal-masked/f32/b2-h2-kv2-l21-s35-d16-scale=1/empty-rows",
    "attention/plain/f32/b1-h3-kv1-l9-s17-d83-dv21/real",
    "math/*/f32/5x37x19@1/sliced",
    "math/max/f32/7@0/specials",
    "math/maximum/f32/channels-last",
    "math/erf/f16/transposed",
    "half/cast/f16-to-f32/tail",
    "rows/*",
)
# The interpreter truncates to bf16, which gives a failure to reproduce.
FAULT = "matmul/plain/f32-in-f32-to-bf16/m37-n29-k75/wide"


def test_each_kernel_passes_in_the_interpreter_and_a_fault_shows_without_conform(tmp_path):
    settings = ("target=gfx942", "block-m=16", "block-n=16", "block-k=16", "block=1024")
    done = cli(
        *("run", "--backend", "triton-rocm", "--level", "quick", "--jobs", 1, "--out", tmp_path),
        *(f"--set={setting}" for setting in settings),
        *(f"--suite={name}" for name in ("matmul", "conv", "attention", "math", "half", ROWS)),
        *(f"-k{case}" for case in (*CASES, FAULT)),
        env={"TRITON_INTERPRET": 1},
    )
    assert "Simulated" in done.stdout, done.stdout + done.stderr
    assert "profile: fast-exp" in done.stdout
    cases = summary(tmp_path)["cases"]
    assert [case["id"] for case in cases if case["outcome"] != "pass"] == [FAULT]

    (folder,) = (tmp_path / "failures").iterdir()
    assert "conform" not in (folder / "repro.py").read_text()
    env = os.environ | {"PYTHON": sys.executable}
    assert subprocess.run(["sh", folder / "check.sh"], env=env, check=False).returncode == 1


@pytest.mark.parametrize("kind", [TritonCuda, TritonRocm])
def test_the_contract_on_a_gpu(kind):
    try:
        assert {"cast", "matmul", "attention"} <= check_backend(kind)
    except Unavailable as error:
        pytest.skip(str(error))
