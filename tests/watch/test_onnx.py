"""`conform watch model.onnx`, and `compare` of a model."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from conform import UsageError
from triage.commands import conform, failures

onnx = pytest.importorskip("onnx")
pytest.importorskip("onnxruntime")

NETWORK = """(float[batch, 4, 6, 6] x) => (float[batch, 4] y) {
    ["/stem/Conv"] a = Conv<pads = [1, 1, 1, 1]>(x, w, b)
    ["/stem/Relu"] r = Relu(a)
    ["/block/Conv"] c = Conv<pads = [1, 1, 1, 1]>(r, w, b)
    ["/block/Add"] s = Add(c, r)
    ["/head/Pool"] p = GlobalAveragePool(s)
    ["/head/Flatten"] y = Flatten(p)
}"""
TOKENS = """(int64[batch, length] ids, int64[batch, length] mask) => (float[batch, length, 3] y) {
    e = Gather(table, ids)
    m = Cast<to = 1>(mask)
    last = Constant<value = int64[1] {2}>()
    column = Unsqueeze(m, last)
    y = Mul(e, column)
}"""
WEIGHTS = {"w": (4, 4, 3, 3), "b": (4,), "table": (7, 3)}


def save(folder, text, opset=18, weights=None, **saving):
    header = f'<ir_version: 9, opset_import: ["": {opset}, "acme": 1]> m '
    model, rng = onnx.parser.parse_model(header + text), np.random.default_rng(0)
    weights = weights or {k: rng.standard_normal(x, "f4") for k, x in WEIGHTS.items()}
    model.graph.initializer.extend(onnx.numpy_helper.from_array(x, k) for k, x in weights.items())
    onnx.save(model, folder / "model.onnx", **saving)
    return folder / "model.onnx"


def watch(model, *options):
    return conform(model.parent / "out", "watch", model, "--backend", "onnxruntime", *options)


def planted(model, fault, *options):
    plugin = "--plugin", Path(__file__).with_name("onnx_stack.py"), "--set", f"fault={fault}"
    return watch(model, "--backend", "planted", *plugin, *options)


def outcomes(run):
    return {x.program["op"]: x.outcome for x in run.results}


def test_each_node_and_the_whole_are_judged(tmp_path):
    saving = {"save_as_external_data": True, "size_threshold": 0}
    run = watch(save(tmp_path, NETWORK, **saving), "--dim", 2)
    ops = ["Conv", "Relu", "Add", "GlobalAveragePool", "Flatten", "model"]
    assert outcomes(run) == dict.fromkeys(ops, "pass") and list(outcomes(run)) == ops
    assert run.results[0].watched.modules == ["/stem/Conv", "/block/Conv"]
    assert run.results[0].watched.judged == 2


@pytest.mark.parametrize(("fault", "stage"), [("slope", "result"), ("crash", "crash")])
def test_a_faulty_node_is_named_and_the_rest_are_judged(tmp_path, fault, stage):
    run = planted(save(tmp_path, NETWORK), fault)
    (found,) = failures(run)
    assert (found.program["op"], found.stage) == ("Relu", stage)
    assert found.watched.site.module == "/stem/Relu" and not found.watched.real_values
    assert outcomes(run)["Add"] == outcomes(run)["Flatten"] == "pass"


def test_exitfirst_stops_at_the_faulty_node(tmp_path):
    run = planted(save(tmp_path, NETWORK), "slope", "-x")
    assert outcomes(run) == {"Conv": "pass", "Relu": "fail"}


@pytest.mark.parametrize(("fault", "stage"), [("lost-bias", "result"), ("no-fusing", "compile")])
def test_a_faulty_fusion_is_narrowed_to_its_nodes(tmp_path, fault, stage):
    (found,) = failures(planted(save(tmp_path, NETWORK), fault))
    assert (found.program["op"], found.stage) == ("Conv+Add", stage)
    assert found.diagnosis.endswith("show it: /block/Conv (Conv), /block/Add (Add)")
    again = "replay", tmp_path / "out" / found.reproducer, "--backend", "onnxruntime"
    assert not failures(conform(tmp_path / "again", *again))


def test_a_faulty_fusion_shows_in_a_deep_quantised_model(tmp_path):
    layer = """q{0} = QuantizeLinear(h{0}, scale, zero)
        d{0} = DequantizeLinear(q{0}, scale, zero)
        h{1} = MatMul(d{0}, w) \n"""
    body = "".join(layer.format(at, at + 1) for at in range(8))
    w = np.random.default_rng(0).standard_normal((64, 64), "f4") / 8
    weights = {"w": w, "scale": np.array(0.04, "f4"), "zero": np.array(128, "u1")}
    model = save(tmp_path, f"(float[4, 64] h0) => (float[4, 64] h8) {{ {body} }}", weights=weights)
    assert not failures(watch(model, "--set", "optimization=none"))
    found = failures(planted(model, "lost-zero", "--overwrite"))
    assert {x.program["op"] for x in found} == {"DequantizeLinear+MatMul+QuantizeLinear"}


def test_what_has_no_rule_is_unjudged_by_name(tmp_path):
    text = """(float[3, 3] x) => (float y, float[3, 2] t) {
        d = Det(x) \n e = Exp(d) \n k = Constant<value = int64[1] {2}>()
        t, i = TopK<sorted = 0>(x, k) \n o = acme.Odd(e) \n y = Neg(o) }"""
    run = watch(save(tmp_path, text))
    assert [op for op, outcome in outcomes(run).items() if outcome != "unsupported"] == ["Exp"]
    assert "the attribute sorted of TopK" in " ".join(x.diagnosis for x in run.results)


def test_a_branch_reads_values_from_outside_it(tmp_path):
    text = """(float[4] x, bool flag) => (float[4] y) { y = If(flag) <
        then_branch = t () => (float[4] p) { p = Mul(x, b) },
        else_branch = e () => (float[4] q) { q = Sub(x, b) }> }"""
    assert outcomes(watch(save(tmp_path, text))) == {"If": "pass", "model": "pass"}


def test_generated_inputs_fit_the_given_ones(tmp_path):
    np.save(tmp_path / "mask.npy", np.ones((2, 5), "i8"))
    run = watch(save(tmp_path, TOKENS), "--input", f"mask={tmp_path / 'mask.npy'}")
    assert set(outcomes(run).values()) == {"pass"}
    assert run.results[0].program["outputs"] == [{"dtype": "float32", "shape": [2, 5, 3]}]


@pytest.mark.parametrize(
    ("name", "array", "words"),
    [
        ("idz", np.zeros((1, 2), "i8"), "did you mean 'ids'"),
        ("ids", np.zeros((1, 2), "f4"), "holds float32"),
        ("ids", np.zeros(2, "i8"), r"holds int64\[2\]"),
        ("ids", np.full((1, 2), 7), "a table of 7 rows"),
    ],
)
def test_a_wrong_input_is_named(tmp_path, name, array, words):
    np.save(tmp_path / "x.npy", array)
    with pytest.raises(UsageError, match=words):
        watch(save(tmp_path, TOKENS), "--input", f"{name}={tmp_path / 'x.npy'}")


def test_a_flawed_model_is_no_fault_of_the_stack(tmp_path):
    with pytest.raises(UsageError, match="opset 999 is unknown"):
        watch(save(tmp_path, NETWORK, opset=999))
    with pytest.raises(UsageError, match="backend that runs ONNX"):
        watch(save(tmp_path, NETWORK), "--backend", "numpy")
    with pytest.raises(UsageError, match="the node y cannot take"):
        watch(save(tmp_path, "(float[rows] x) => (float[4] y) { y = Add(x, b) }"))
    text = """(int64[9] ids) => (float[9, 3] y) {
        far = Constant<value = int64 {7}>() \n at = Add(ids, far) \n y = Gather(table, at) }"""
    with pytest.raises(UsageError, match="an index is out of range"):
        watch(save(tmp_path, text), "--overwrite")
    model = save(tmp_path, NETWORK, save_as_external_data=True, location="data", size_threshold=0)
    (tmp_path / "data").unlink()
    with pytest.raises(UsageError, match="which is missing"):
        watch(model)


def test_iree_gets_the_model_through_its_importer(tmp_path):
    """IREE 3.14 sums an f16 mean in f16."""
    pytest.importorskip("iree.compiler")
    text = """(float16[1, 2, 224, 224] x) => (float16[1, 2, 1, 1] y) {
        r = Relu(x) \n y = ReduceMean<axes = [2, 3]>(r) }"""
    model = save(tmp_path, text, opset=17)
    (found,) = failures(watch(model, "--backend", "iree-cpu", "-k", "ReduceMean"))
    folder = tmp_path / "out" / found.reproducer
    assert "iree-import-onnx model.onnx" in (folder / "repro.sh").read_text()
    sides = "--backend-a", "onnxruntime", "--backend-b", "iree-cpu"
    (differs,) = conform(tmp_path / "compared", "compare", model, model, *sides).results
    assert "A is legal and B is wrong" in differs.diagnosis


def test_a_reproducer_needs_only_onnxruntime(tmp_path):
    """Its CPU kernel flushes a sigmoid to zero, where a profile of no allowances wants digits."""
    np.save(tmp_path / "x.npy", np.full(4, -30, "f4"))
    model = save(tmp_path, "(float[4] x) => (float[4] y) { y = Sigmoid(x) }")
    (found,) = failures(watch(model, "--input", tmp_path / "x.npy", "--profile", "strict"))
    folder = tmp_path / "out" / found.reproducer
    subprocess.run([sys.executable, folder / "repro.py"], check=True, capture_output=True)
    assert (folder / "got-0.bin").read_bytes() == (folder / "actual-0.bin").read_bytes()
    assert "conform" not in (folder / "repro.py").read_text()


def test_compare_tells_rounding_from_a_fault(tmp_path):
    files = []
    for name, steps in {
        "a": "s = Add(x, y) \n r = Add(s, z)",
        "b": "s = Add(y, z) \n r = Add(x, s)",
    }.items():
        (tmp_path / name).mkdir()
        text = f"(float[64] x, float[64] y, float[64] z) => (float[64] r) {{ {steps} }}"
        files.append(save(tmp_path / name, text))
    (result,) = conform(tmp_path / "out", "compare", *files, "--backend", "onnxruntime").results
    assert result.outcome == "fail" and "both are legal" in result.diagnosis
