"""`conform suite` either expresses an ONNX node as it is, or says that it does not."""

import pytest

from probes.models.test_model_suites import assert_pass, made, programs

onnx = pytest.importorskip("onnx")


def read(tmp_path, nodes, *options, domain="", opset=21, x="float[2, 3, 4]", y="float y"):
    """The cases and remarks for these nodes, beside one Exp that is always expressed."""
    header = f'<ir_version: 10, opset_import: ["{domain}": {opset}]>'
    body = f"model ({x} x, float[5] other) => ({y}) {{ e = Exp(other) \n {nodes} }}"
    onnx.save(onnx.parser.parse_model(header + body), tmp_path / "model.onnx")
    cases, remarks = made(tmp_path / "model.onnx", *options)
    return [case for case in cases if case.program.op != "exp"], remarks


@pytest.mark.parametrize(("attribute", "saturate"), [("", True), (", saturate = 0", False)])
def test_a_cast_to_fp8_keeps_saturate(tmp_path, attribute, saturate):
    cases, _ = read(tmp_path, f"y = Cast<to = 17{attribute}>(x)")
    assert [case.program.attrs["saturate"] for case in cases] == [saturate]


@pytest.mark.parametrize("domain", ["", "ai.onnx"])
def test_the_default_domain_has_two_names(tmp_path, domain):
    cases, remarks = read(tmp_path, "y = Softmax(x)", domain=domain)
    assert programs(cases) == {"softmax(f32[2, 3, 4]) -> f32[2, 3, 4]"}
    assert "Covered: 2 of the 2 nodes that compute (100%)" in remarks


@pytest.mark.parametrize(
    ("nodes", "result"),
    [
        ("y = ArgMax<select_last_index = 1>(x)", "i64[1, 3, 4]"),
        ("y = MaxPool<kernel_shape = [3], strides = [2], pads = [0, 1]>(x)", "f32[2, 3, 2]"),
        ("z, y = MaxPool<kernel_shape = [2]>(x)", "f32[2, 3, 3], i64[2, 3, 3]"),
        ("a = Constant<value = int64 {1}>() \n y = CumSum<reverse = 1>(x, a)", "f32[2, 3, 4]"),
        ("y = Max(x, x, x)", "f32[2, 3, 4]"),
    ],
)
def test_a_node_with_a_rule_is_expressed_as_its_graph(tmp_path, nodes, result):
    cases, remarks = read(tmp_path, nodes)
    assert programs(cases) == {f"graph(f32[2, 3, 4]) -> {result}"}
    assert "Covered: 2 of the 2 nodes that compute (100%)" in remarks
    assert_pass(cases)


def test_cases_carry_the_names_of_their_nodes(tmp_path):
    cases, remarks = read(tmp_path, '["/head/Softmax"] y = Softmax(x)')
    assert all(case.id.startswith("ours/head.Softmax/") for case in cases) and cases
    assert "`conform watch`" in remarks


def test_a_reduction_of_nothing_computes_nothing(tmp_path):
    cases, remarks = read(tmp_path, "y = ReduceSum<noop_with_empty_axes = 1>(x)")
    assert not cases and "Covered: 1 of the 1 nodes" in remarks


@pytest.mark.parametrize(
    ("nodes", "words"),
    [
        ("k = Constant<value = int64[1] {2}>() \n y, i = TopK<sorted = 0>(x, k)", "sorted"),
        ("y = Softmax<temperature = 2.0>(x)", "temperature"),
    ],
)
def test_what_is_not_read_is_not_expressed(tmp_path, nodes, words):
    cases, remarks = read(tmp_path, nodes)
    assert not cases and words in remarks.partition("Not expressed:")[2]
    assert "Covered: 1 of the 2 nodes that compute (50%)" in remarks


def test_an_attribute_at_its_default_changes_nothing(tmp_path):
    cases, remarks = read(tmp_path, "y = ArgMax<select_last_index = 0, axis = 1>(x)")
    assert cases and "Not expressed" not in remarks


def test_a_size_may_be_zero(tmp_path):
    nodes = "joined = Concat<axis = 0>(x, other) \n y = Softmax(joined)"
    cases, _ = read(tmp_path, nodes, "--size=past=0,2", x="float[past]")
    assert programs(cases) == {"softmax(f32[5]) -> f32[5]", "softmax(f32[7]) -> f32[7]"}
    assert_pass(cases)
