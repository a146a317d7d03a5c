"""The JAX backends, on the CPU."""

import dataclasses
import mmap
import os
import subprocess
import sys
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from conform import Unavailable, UsageError
from conform.expectations import read_expectations
from conform.sweep import Runs
from conform.testing import check_backend
from conform_jax import JaxCpu
from conform_jax.backend import _identify_build
from conform_jax.sweep import sweep
from harness import results

SHIPPED = Path(__file__).parents[3] / "expectations" / "jax-cpu.yaml"


def test_the_contract():
    assert {"cast", "pack", "matmul", "mx_matmul", "conv2d", "softmax"} <= check_backend(JaxCpu)


@pytest.mark.parametrize(
    ("suite", "case"),
    [
        ("fp8", "cast/f32-to-e4m3fnuz/boundaries"),
        ("half", "constant/f32-to-bf16"),
        ("f64", "cast/f64-to-e4m3fn/boundaries"),
        ("mx", "pack/f32-to-e2m1/67-bytes/order"),
        ("mx", "matmul/e4m3fn-e2m1-in-f32-to-f32/m19-n37-k160/exact"),
        ("matmul", "f32-in-f32-to-f32/b3-m5-n7-k9-ta-tb/exact+a-transposed+b-padded"),
        ("matmul", "scaled/f16-in-f32-to-f16/m37-n29-k75-row-column/exact"),
        ("conv", "conv/*/f32-in-f32-to-f32/n2-c6-o10-i14x17-k3x2-s2x3-p1x2-d3x2-g2/exact"),
        ("attention", "causal/f32/b2-h2-kv1-l45-s13-d16/real"),
        ("llm", "llm/top_k/f32*/special"),
        ("math", "sum/bf16/67x131@1/precision"),
    ],
)
def test_a_case_of_each_suite_passes(suite, case):
    assert {result.outcome for result in results(JaxCpu(), suite, case)} == {"pass"}


def test_known_faults_are_the_shipped_ones():
    entries = read_expectations([SHIPPED])
    shipped = {case: known for entry in entries for case, known in entry.cases.items()}
    found = results(JaxCpu(), "half", "i32-to-bf16/short", "bf16-to-f64/all")
    found += results(JaxCpu(), "attention", "attention/causal/f16/b2-h2-kv1-l45-s13-d16/real")
    assert [one.failure for one in found] == [shipped[one.id] for one in found]


@pytest.mark.parametrize(
    ("start", "target", "stray"),
    [
        *((0x3F000000, "float8_e4m3fn", stray) for stray in (None, 1, 4095, 4096)),
        (0x3F000000, "float16", 12345),
        (0x3F300000, "float4_e2m1fn", None),
        (0x7FF00000, "float16", None),  # across 2^31
        (0xFFE00000, "float8_e4m3fn", (1 << 21) - 1),  # the last input
    ],
)
def test_a_sweep_gives_the_table_of_the_plain_cast_and_sees_one_stray_result(start, target, stray):
    def cast(x):
        is_stray = lax.bitcast_convert_type(x, jnp.uint32) == np.uint32(start + (stray or 0))
        return jnp.where(is_stray & (stray is not None), np.float32(3), x).astype(target)

    stop = start + (1 << 21)
    inputs = np.arange(start, stop).astype(np.uint32).view(np.float32)
    found, plain = sweep(cast, 1 << 20, start, stop), Runs.of(np.asarray(cast(inputs)), start)
    assert (found.starts.tolist(), found.stop) == (plain.starts.tolist(), stop)
    assert found.outputs.tobytes() == plain.outputs.tobytes()


def test_a_sweep_of_noise_keeps_no_table():
    def low_bits(x):
        return lax.bitcast_convert_type(x, jnp.float16)[:, 0]

    assert sweep(low_bits, 1 << 20, 0, 1 << 21) is None


def test_a_wrong_precision_is_named():
    backend = JaxCpu()
    backend.options = dataclasses.replace(backend.options, precision="higest")
    with pytest.raises(UsageError, match="did you mean 'highest'"):
        backend.open()


def test_a_missing_jax_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "jax", None)
    with pytest.raises(Unavailable, match=r"JAX cannot be imported .* pip install"):
        JaxCpu().open()


def test_a_gpu_backend_never_falls_back_to_the_cpu():
    """In a new process, since JAX chooses its platform once."""
    code = "from conform_jax import JaxRocm; b = JaxRocm(); b.open(); print(b.environment())"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "Unavailable: JAX finds no rocm device" in done.stderr or "gfx" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="JAX's GPU plugins are for Linux")
def test_a_rebuilt_plugin_gets_no_executables_of_the_old_build(tmp_path):
    library = tmp_path / "xla_plugin.so"
    library.write_bytes(bytes(4096))
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ):
        before = _identify_build()
        assert _identify_build() == before
        os.utime(library, (0, 0))
        assert _identify_build() != before
