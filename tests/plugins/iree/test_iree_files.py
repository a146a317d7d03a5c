"""Users' program files, and the scripts that reproduce a failure with IREE alone."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from conform import Program, TensorType, UsageError
from conform.formats import as_dtype

SOURCE = """\
func.func @both(%x: tensor<?x2xf8E4M3FN> {iree.abi.name = "x"}, %y: tensor<3xbf16>,
    %by: f32, %n: i32) -> (tensor<?x2xf32>, tensor<3xbf16>, f32, i32) {
  %wide = arith.extf %x : tensor<?x2xf8E4M3FN> to tensor<?x2xf32>
  %twice = arith.addf %y, %y : tensor<3xbf16>
  %square = arith.mulf %by, %by : f32
  return %wide, %twice, %square, %n : tensor<?x2xf32>, tensor<3xbf16>, f32, i32
}
func.func @signs(%x: tensor<2xui8>, %y: tensor<i1>) -> (tensor<2xui8>, tensor<i1>) {
  return %x, %y : tensor<2xui8>, tensor<i1>
}
"""
TUNING_SPEC = """\
module @spec attributes {transform.with_named_sequence} {
  transform.named_sequence @__kernel_config(%op: !transform.any_op {transform.readonly}) {
    transform.yield
  }
}
"""
INPUTS = [
    np.ones((3, 2), as_dtype("e4m3fn")),
    np.array([1, 2, 3], as_dtype("bf16")),
    np.array(1.5, np.float32),
    np.array(-7, np.int32),
]


@pytest.fixture(params=["as saved on Windows.mlir", "compiled.vmfb"])
def path(request, cpu, tmp_path):
    path = tmp_path / request.param
    text = SOURCE.replace("\n", "\r\n").encode()
    compiled = path.suffix == ".vmfb"
    path.write_bytes(cpu.compiler.compile(text).module if compiled else b"\xef\xbb\xbf" + text)
    return path


def concrete(program):
    return replace(program, inputs=tuple(map(TensorType.like, INPUTS)))


def test_signatures(cpu, path):
    assert str(cpu.signature(path, "both")) == (
        "file(e4m3fn[?, 2], bf16[3], f32[], i32[]) -> f32[?, 2], bf16[3], f32[], i32[]"
    )
    assert str(cpu.signature(path, "signs")) == "file(u8[2], bool[]) -> u8[2], bool[]"
    with pytest.raises(UsageError, match="did you mean 'both'"):
        cpu.signature(path, "bath")


def test_a_file_runs(cpu, path):
    results = cpu.compile(concrete(cpu.signature(path, "both")))(*INPUTS)
    assert [x.astype("f").tolist() for x in results] == [[[1, 1]] * 3, [2, 4, 6], 2.25, -7]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.mlir", b"", "no public function"),
        ("a.mlir", b"\n\nfunc.func @main() { oops }", r"a\.mlir:3: .*oops"),
        ("a.mlir", SOURCE.encode("utf-16"), "save it as UTF-8"),
        ("a.mlir", b"func.func @main() { return }", "returns nothing"),
        ("a.mlir", SOURCE.replace("signs", "main").replace("ui8", "i4").encode(), "tensor<2xi4>"),
        ("a.vmfb", SOURCE.encode(), "not a module"),
        ("a.vmfb", b"", "not a module"),
        ("a.mlir", None, "No such file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused(cpu, tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(UsageError, match=message):
        cpu.signature(tmp_path / name, "main")


def reproduce(backend, program, inputs, folder):
    if sys.platform == "win32":
        pytest.skip("repro.sh needs a POSIX shell")
    folder.mkdir()
    files = backend.script(program, inputs)
    for name, data in (
        files | {f"input-{n}.bin": x.tobytes() for n, x in enumerate(inputs)}
    ).items():
        (folder / name).write_bytes(data)
    tools = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = ["sh", folder / "repro.sh"]
    done = subprocess.run(command, env=os.environ | tools, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_script_shows_a_real_fault_and_carries_its_tuning_spec(configured, tmp_path):
    spec = tmp_path / "my spec; true.mlir"
    spec.write_text(TUNING_SPEC)
    backend = configured(tuning_spec=str(spec), flags="'--iree-opt-level=O1'")
    x = np.uint8([[0x38, 0xFF]]).view(as_dtype("e4m3fn"))
    program = Program.of("cast", [TensorType.like(x)], "f32")
    assert "3f800000 c3f00000" in reproduce(backend, program, [x], tmp_path / "a folder")
    assert np.fromfile(tmp_path / "a folder/got-0.bin", np.float32).tolist() == [1, -480]
    assert str(tmp_path) not in (tmp_path / "a folder/repro.sh").read_text()


def test_a_script_runs_a_users_file(cpu, path, tmp_path):
    printed = reproduce(cpu, concrete(cpu.signature(path, "both")), INPUTS, tmp_path / "repro")
    assert "4000 4080 40c0" in printed
