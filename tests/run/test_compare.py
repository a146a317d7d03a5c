import numpy as np
import pytest

from conform import UsageError
from conform._plan.closeness import Closeness
from conform.journal import Run
from harness import cli, summary
from triage.commands import conform

PROGRAM = """
func.func @main(%x: tensor<?x4xbf16>, %n: tensor<3xi8>) -> (tensor<?x4xf32>, tensor<3xi8>) {
  %wide = arith.extf %x : tensor<?x4xbf16> to tensor<?x4xf32>
  %y = arith.OP %wide, %wide : tensor<?x4xf32>
  return %y, %n : tensor<?x4xf32>, tensor<3xi8>
}
"""


@pytest.fixture
def compare(tmp_path):
    (tmp_path / "add.mlir").write_text(PROGRAM.replace("OP", "addf"))
    (tmp_path / "mul.mlir").write_text(PROGRAM.replace("OP", "mulf"))
    (tmp_path / "other.mlir").write_text(PROGRAM.replace("OP", "addf").replace("bf16", "f16"))
    return lambda *args: cli(
        "compare", *args, "--backend", "iree-cpu", "--out", "out", cwd=tmp_path
    )


def test_one_program_under_two_targets_agrees(tmp_path, compare):
    done = compare("add.mlir", "add.mlir", "--dim", "5", "--set-b", "target=generic")
    assert (done.returncode, summary(tmp_path / "out")["cases"][0]["checked"]) == (0, 23)
    assert "ULP" in done.stdout
    assert (tmp_path / "out/tensors/input-0.bin").stat().st_size == 40


def test_given_inputs_show_the_worst_element(tmp_path, compare):
    np.array([0, 2, 3, np.nan], "bfloat16").tofile(tmp_path / "x.bin")
    np.save(tmp_path / "n.npy", np.int8([1, 2, 3]))
    done = compare("add.mlir", "mul.mlir", "--shape", "1x4", "--input", "x.bin", "--input", "n.npy")
    (result,) = Run.read(tmp_path / "out").results
    (example,) = result.examples
    assert (done.returncode, result.mismatches) == (1, 1)
    assert (example.index, example.expected_value, example.got_value) == (
        "output 0 [0, 2]",
        "6",
        "9",
    )
    assert np.fromfile(tmp_path / "out/tensors/b-0.bin", np.float32)[2] == 9


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (["other.mlir", "--dim", "2"], ["signatures differ", "bf16[?, 4]", "(f16[?, 4]"]),
        (
            ["add.mlir", "--dim", "2", "--input", "short.bin"],
            ["has 6 bytes", "bf16[2, 4]: 16 bytes"],
        ),
        (["add.mlir", "--input", "wide.npy"], ["float32[2, 4]", "bf16[?, 4]"]),
        (["add.mlir"], ["give --dim"]),
    ],
)
def test_a_refusal_shows_both_sides(tmp_path, compare, call, said):
    (tmp_path / "short.bin").write_bytes(bytes(6))
    np.save(tmp_path / "wide.npy", np.zeros((2, 4), np.float32))
    done = compare("add.mlir", *call)
    assert done.returncode == 2 and all(text in done.stderr for text in said)


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    """A model that looks rows up in a table of ten: as ONNX, imported into IREE, and compiled."""
    onnx = pytest.importorskip("onnx")
    from iree.compiler.tools import compile_file
    from iree.compiler.tools.import_onnx import __main__ as importer

    folder = tmp_path_factory.mktemp("imported")
    model = onnx.parser.parse_model(
        """<ir_version: 8, opset_import: ["" : 17]>
        main_graph (int64[n] i, float[10, 4] table, uint8[3] u) => (float[n, 4] y, uint8[3] v) {
            y = Gather(table, i)
            v = Add(u, u)
        }"""
    )
    onnx.save(model, folder / "m.onnx")
    importer.main(importer.parse_arguments([str(folder / "m.onnx"), "-o", str(folder / "m.mlir")]))
    module = compile_file(str(folder / "m.mlir"), target_backends=["llvm-cpu"], input_type="onnx")
    (folder / "m.vmfb").write_bytes(module)
    return folder


@pytest.mark.parametrize(
    ("a", "backend", "b"), [("onnx", "onnxruntime", "mlir"), ("vmfb", "iree-cpu", "vmfb")]
)
def test_an_imported_onnx_model(imported, tmp_path, a, backend, b):
    sides = imported / f"m.{a}", imported / f"m.{b}", "--backend-a", backend
    more = "--backend-b", "iree-cpu", "--dim", 6, "--int-range", 0, 9, "--set", "target=host"
    (result,) = conform(tmp_path, "compare", *sides, *more).results
    assert (result.outcome, result.checked) == ("pass", 27)


def test_an_index_out_of_range_is_not_the_stacks_fault(imported, tmp_path):
    both = [imported / "m.onnx"] * 2
    with pytest.raises(UsageError, match=r"agree with input 0 from 0 to 1.*--int-range"):
        conform(tmp_path, "compare", *both, "--backend", "onnxruntime", "--dim", 6)


def test_integers_that_index_nothing_are_judged_over_their_whole_range(tmp_path):
    text = "func.func @f(%x: tensor<9xi32>) -> tensor<9xi32> {\n%y = OP : tensor<9xi32>\n"
    for name, op in (("a", "math.absi %x"), ("b", "arith.andi %x, %x")):
        (tmp_path / f"{name}.mlir").write_text(text.replace("OP", op) + "return %y: tensor<9xi32>}")
    files = tmp_path / "a.mlir", tmp_path / "b.mlir"
    assert conform(tmp_path / "out", "compare", *files, "--backend", "iree-cpu").exit_code == 1


@pytest.mark.parametrize(
    ("closeness", "wrong"),
    [
        (Closeness(), [0, 1, 1, 1, 1, 1]),
        (Closeness(ulp=1), [0, 0, 0, 1, 1, 1]),
        (Closeness(rtol=0.1), [0, 0, 0, 0, 1, 1]),
        (Closeness(ulp=10**9, atol=1e30), [0, 0, 0, 0, 1, 1]),
    ],
)
def test_closeness(closeness, wrong):
    a = np.float16([np.nan, 0.0, 1, 100, 65504, np.nan])
    b = np.float16([-np.nan, -0.0, 1.001, 101, np.inf, 1])
    with np.errstate(all="ignore"):
        verdict = closeness.judge([a], [b])
    assert verdict.wrong[0].tolist() == wrong
    assert sum(verdict.charts[0].counts.values()) == 6


def test_large_integers_are_told_apart():
    a = np.int64([2**62, -(2**63), 5])
    b = np.int64([2**62 + 1, 2**63 - 1, 5])
    assert Closeness(atol=0.5).judge([a], [b]).wrong[0].tolist() == [True, True, False]
