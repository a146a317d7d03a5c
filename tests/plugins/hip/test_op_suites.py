"""A sample of every suite in AMD's machine code. `make amd` runs all of them."""

from pathlib import Path

import numpy as np
import pytest

import hip_standin
from conform import Program, TensorType
from conform.formats import folded_codes
from conform_iree.hip import IreeHip
from harness import cases_of, cli, results_of, summary
from hip_standin.dispatch import translate
from triage.commands import conform

# Between them: each kind of memory, cross-lane sums, the matrix units, and packed arithmetic.
RIGHT = (
    "half/convert/f32-to-i16/body",
    "math/exp/f16/body",
    "math/sin/f32/sliced",
    "math/softmax/f32/67x131@1/indexing",
    "matmul/plain/bf16-in-f32-to-bf16/m37-n29-k75/special",
    "matmul/plain/i8-in-i32-to-i32/m37-n29-k75/exact",
    "mx/matmul/e2m1-in-f32-to-bf16/m32-n96-k384/scales+b-transposed",
    "conv/nchw/f32-in-f32-to-f32/n1-c4-o12-i11x12-k5x5-s2x2-p2x2-d1x1-g4/exact",
    "attention/causal/f16/b2-h2-kv1-l45-s13-d16/exact",
    "llm/rms_norm/bf16-to-bf16/batch=14+N=300/normal",
)
IN_TRITON = (
    "fp8/cast/f32-to-E4M3/boundaries",
    "math/log/bf16/body",
    "matmul/plain/f16-in-f32-to-f32/m37-n29-k75/exact",
    "attention/causal/f16/b2-h2-kv1-l45-s13-d16/exact",
)


def on_iree(*ids):
    cases = [case for name in ids for case in cases_of(name.partition("/")[0], name)]
    return {result.id: result for result in results_of(IreeHip(), cases)}


def test_iree_is_right_on_a_sample_of_each_suite(each_gpu):
    found = on_iree(*RIGHT)
    assert {name: one.diagnosis for name, one in found.items() if one.outcome != "pass"} == {}
    assert len(found) == len(RIGHT)


def test_a_miscompiled_product_is_caught_and_named(take):
    if take("gfx942").chip != "gfx942":
        pytest.skip("this fault was seen on gfx942")
    (result,) = on_iree("matmul/plain/u8-i8-in-i32-to-i32/m4-n4-k33000/special").values()
    assert (result.outcome, result.cause) == ("fail", "operand-type")


def test_the_steps_of_a_division_round_it_correctly(gpu):
    """Random bits reach every branch of `v_div_scale_f32`."""
    a, b = np.random.default_rng(0).integers(1 << 32, size=(2, 1 << 16), dtype="u4").view("f4")
    backend = IreeHip()
    backend.open()
    (got,) = backend.compile(Program.of("divide", [TensorType.like(a)] * 2, "f32"))(a, b)
    with np.errstate(all="ignore"):
        assert np.array_equal(folded_codes(got), folded_codes(a / b))


def test_tritons_own_launcher_runs_casts_functions_products_and_attention(each_gpu, tmp_path):
    if not each_gpu.simulated:
        pytest.skip("a GPU needs torch's build for ROCm")
    ids = [name.replace("E4M3", each_gpu.e4m3) for name in IN_TRITON]
    chosen = [word for name in ids for word in ("-k", name, "--suite", name.partition("/")[0])]
    plugin = Path(hip_standin.__file__).with_name("triton_plugin.py")
    options = ("--backend", "triton-rocm", "--plugin", plugin, "--level", "quick", "--jobs", 1)
    done = cli("run", *options, *chosen, "--out", tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    report = summary(tmp_path)
    assert (report["counts"]["pass"], report["simulated"]) == (len(ids), True)
    assert report["environment"]["chip"] == each_gpu.chip


def test_an_instruction_that_the_stand_in_lacks_is_named():
    cube_id = bytes.fromhex("0000c4d100010204")
    with pytest.raises(NotImplementedError, match="unknown instruction v_cubeid_f32"):
        translate(cube_id + bytes(8), "gfx942")


def test_an_onnx_model_is_watched(gpu, tmp_path):
    onnx = pytest.importorskip("onnx")
    text = '<ir_version: 8, opset_import: ["": 17]> m (float[3, 8] x) => (float[3, 8] y) '
    onnx.save(onnx.parser.parse_model(text + "{ y = Softmax(x) }"), tmp_path / "m.onnx")
    run = conform(tmp_path / "out", "watch", tmp_path / "m.onnx", "--backend", "iree-hip")
    assert [result.outcome for result in run.results] == ["pass", "pass"]
