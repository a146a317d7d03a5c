import itertools
import os
import subprocess
import sys
from pathlib import Path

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


def test_an_index_out_of_range_is_not_the_stacks_fault(tmp_path):
    """The table's size cannot be told from this model."""
    text = "(int64[6] i, float[10, 4] t) => (float[6, 4] y) { j = Neg(i) \n y = Gather(t, j) }"
    with pytest.raises(UsageError, match=r"agree with input 0 from 0 to 1.*--int-range"):
        compare_onnx(tmp_path, text, text)


def compare_onnx(folder, a, b, *more, tables=(), **saving):
    """The result for two models, each given as the text after its name."""
    onnx = pytest.importorskip("onnx")
    for name, text, table in itertools.zip_longest("ab", (a, b), tables):
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> m {text}')
        if table is not None:
            model.graph.initializer.append(onnx.numpy_helper.from_array(table, "table"))
        onnx.save(model, folder / f"{name}.onnx", **saving)
    files = folder / "a.onnx", folder / "b.onnx"
    run = conform(folder / "out", "compare", *files, "--backend", "onnxruntime", *more)
    return run.results[0]


@pytest.mark.parametrize(("operands", "outcome"), [("a, b", "pass"), ("b, a", "fail")])
def test_onnx_tensors_are_paired_by_name(tmp_path, operands, outcome):
    ours = "(float[4] a, float[4] b, float[2] c) => (float[4] y, float[2] z)"
    theirs = "(float[4] b, float[2] c, float[4] a) => (float[2] z, float[4] y)"
    body = "{{ y = Sub({}) \n z = Neg(c) }}".format
    assert compare_onnx(tmp_path, ours + body("a, b"), theirs + body(operands)).outcome == outcome


@pytest.mark.parametrize(
    ("a", "b", "outcome"),
    [
        ("u = Log(x) \n y = ReduceSum(u)", "u = Sqrt(x) \n y = ReduceMean(u)", "fail"),
        ("u = Log(x) \n y = ReduceSum(u)",) * 2 + ("pass",),
        ("u = Sub(x, x) \n v = Div(u, u) \n y = ReduceSum(v)",) * 2 + ("unsupported",),
    ],
)
def test_nan_on_both_sides_is_no_agreement(tmp_path, a, b, outcome):
    texts = (f"(float[64] x) => (float[1] y) {{ {body} }}" for body in (a, b))
    assert compare_onnx(tmp_path, *texts).outcome == outcome


def test_a_mask_of_integers_is_tried_as_zeros_and_ones(tmp_path):
    text = "(int64[64] m) => (float[1] y) { f = Cast<to = 1>(m) \n r = Sqrt(f) \n y = Reduce%s(r) }"
    assert compare_onnx(tmp_path, text % "Sum", text % "Sum").outcome == "pass"


LOOKUP = "(int64[8] i) => (float[8, 4] y) { y = Gather(table, i) }"


@pytest.mark.parametrize(
    ("rows", "outcome"), [(slice(200, 800), "fail"), (617, "fail"), ([], "pass")]
)
def test_indices_reach_every_row_of_a_table(tmp_path, rows, outcome):
    tables = np.ones((2, 1000, 4), np.float32)
    tables[1, rows] = 0
    assert compare_onnx(tmp_path, LOOKUP, LOOKUP, tables=tables).outcome == outcome


def test_a_pass_says_when_time_ran_out_before_the_last_row(tmp_path, monkeypatch):
    monkeypatch.setattr("conform._triage.compare.comparison._COVERING_SECONDS", 0)
    result = compare_onnx(tmp_path, LOOKUP, LOOKUP, tables=np.ones((2, 1000, 4), np.float32))
    assert result.measures["input 0"] == "only 8 of the values from 0 to 999"
    assert "before the indices reached every row" in summary(tmp_path / "out")["caveats"][0]


def test_a_table_in_mlir_does_not_pass_on_one_byte_of_indices(tmp_path):
    text = """func.func @f(%i: tensor<i64>, %t: tensor<1000xf32>) -> tensor<f32> {
      %n = tensor.extract %i[] : tensor<i64>
      %most = arith.constant MOST : i64
      %m = arith.minsi %n, %most : i64
      %at = arith.index_cast %m : i64 to index
      %x = tensor.extract %t[%at] : tensor<1000xf32>
      %y = tensor.from_elements %x : tensor<f32>
      return %y : tensor<f32>
    }"""
    files = tmp_path / "999.mlir", tmp_path / "500.mlir"
    for file in files:
        file.write_text(text.replace("MOST", file.stem))
    with pytest.raises(UsageError, match=r"--int-range LOW HIGH \(perhaps 0 999\)"):
        conform(tmp_path / "out", "compare", *files, "--backend", "iree-cpu")


def test_a_missing_file_of_weights_is_a_wrong_call(tmp_path):
    tables = np.ones((2, 1000, 4), np.float32)
    saving = {"save_as_external_data": True, "location": "weights"}
    assert compare_onnx(tmp_path, LOOKUP, LOOKUP, tables=tables, **saving).outcome == "pass"
    (tmp_path / "weights").unlink()
    files = tmp_path / "a.onnx", tmp_path / "b.onnx"
    with pytest.raises(UsageError, match="weights, which is missing"):
        conform(tmp_path / "again", "compare", *files, "--backend", "onnxruntime")


@pytest.mark.parametrize(
    "body",
    [
        # The first fails before the compiler tells the types, and the second after.
        "%y = stablehlo.reduce_precision %x, format = e5m2 : tensor<4xf32>\n"
        "%z = stablehlo.custom_call @absent(%y) : (tensor<4xf32>) -> tensor<4xf32>",
        "%y = arith.extf %x : tensor<4xf32> to tensor<4xf80>\n%w = math.exp %y : tensor<4xf80>\n"
        "%z = arith.truncf %w : tensor<4xf80> to tensor<4xf32>",
    ],
)
def test_a_program_that_does_not_compile_is_the_stacks_fault(tmp_path, body):
    file = tmp_path / "p.mlir"
    file.write_text(
        f"func.func @f(%x: tensor<4xf32>) -> tensor<4xf32> {{\n{body}\nreturn %z : tensor<4xf32>}}"
    )
    run = conform(tmp_path / "out", "compare", file, file, "--backend", "iree-cpu")
    assert (run.exit_code, run.results[0].stage) == (1, "compile")
    folder = tmp_path / "out" / run.results[0].reproducer
    report = (folder / "README.md").read_text()
    assert (
        report.startswith("# Compile error in p.mlir on iree-cpu: ") and str(tmp_path) not in report
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    checked = subprocess.run(
        ["sh", folder / "check.sh"], env=os.environ | {"PATH": path}, check=False
    )
    assert checked.returncode == 1


def test_a_file_that_does_not_parse_is_a_wrong_call(tmp_path):
    (tmp_path / "p.mlir").write_text("\nfunc.func @f(")
    with pytest.raises(UsageError, match=r"p\.mlir:2"):
        conform(tmp_path / "out", "compare", *[tmp_path / "p.mlir"] * 2, "--backend", "iree-cpu")


def test_tensors_of_another_tool_are_not_deleted(tmp_path):
    theirs = tmp_path / "out" / "tensors" / "input-7.bin"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("theirs")
    text = "(float[4] x) => (float[4] y) { y = Neg(x) }"
    with pytest.raises(UsageError, match=r"input-7\.bin would be replaced"):
        compare_onnx(tmp_path, text, text)
    assert theirs.read_text() == "theirs"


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
