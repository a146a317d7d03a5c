import subprocess
import sys

import numpy as np
import pytest

from conform import Program, TensorType, Unsupported
from conform.backend import checked_outputs
from conform.formats import as_dtype
from conform_numpy import NumpyBackend


def array(values, dtype):
    return np.array(values, np.float64).astype(as_dtype(dtype))


def program_for(op, inputs, output, **attrs):
    return Program.of(op, [TensorType.like(x) for x in inputs], output, **attrs)


def run(op, inputs, output, **attrs):
    program = program_for(op, inputs, output, **attrs)
    return checked_outputs(program, NumpyBackend().compile(program)(*inputs))


@pytest.mark.parametrize("attrs", [{"saturate": True}, {"rounding": "toward-zero"}])
def test_settings_that_astype_lacks_are_unsupported(attrs):
    with pytest.raises(Unsupported):
        run("cast", [array([1], "f32")], "e4m3fn", **attrs)


@pytest.mark.parametrize("op", ["file", "widened", "negative"])
def test_other_ops_are_unsupported(op):
    tensor = TensorType.of("f32", [1])
    with pytest.raises(Unsupported):
        NumpyBackend().compile(Program(op, (tensor,), (tensor,)))


def test_sums_run_in_the_accumulator():
    assert run("sum", [array([1] * 512, "bf16")], "bf16")[0] == 512
    a, b = array([[255, 255]], "u8"), array([[127], [127]], "i8")
    assert run("matmul", [a, b], "i32", accumulator="i32")[0] == 64770


def test_element_zero_is_the_low_nibble():
    (packed,) = run("pack", [array([1, 6], "f32")], "u8")
    assert packed.tolist() == [0x72]
    assert run("unpack", [packed], "f32")[0].tolist() == [1, 6]


def test_mx_scale_puts_the_largest_value_in_the_top_binade():
    elements, scales = run("mx_quantize", [array([[112, 8] + [0] * 30], "f32")], "e2m1")
    assert scales.astype(float).tolist() == [[16]]
    assert elements.astype(float)[0, :2].tolist() == [6, 0.5]


@pytest.mark.parametrize(
    ("op", "inputs", "output"),
    [
        ("cast", [array(np.arange(40) / 3, "f32")[1::3]], "e4m3fn"),
        ("add", [array([1, 2], "bf16")] * 2, "bf16"),
        ("max", [array([1, 2], "f16")], "f16"),
        ("matmul", [array([[1, 2], [3, 4]], "e5m2").T, array([[1], [5]], "e5m2")], "f32"),
        ("matmul", [array(np.ones((2, 0)), "f32"), array(np.ones((0, 2)), "f32")], "f32"),
        ("mx_quantize", [array([np.arange(32)], "f32")], "e2m1"),
    ],
)
def test_script_gives_the_bits_of_the_backend(op, inputs, output, tmp_path):
    script = NumpyBackend().script(program_for(op, inputs, output), inputs)["repro.py"]
    assert b"conform" not in script
    (tmp_path / "repro.py").write_bytes(script)
    for number, x in enumerate(inputs):
        (tmp_path / f"input-{number}.bin").write_bytes(x.tobytes())
    subprocess.run([sys.executable, tmp_path / "repro.py"], check=True)
    for number, got in enumerate(run(op, inputs, output)):
        assert (tmp_path / f"got-{number}.bin").read_bytes() == got.tobytes()
