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
    ("nodes", "words"),
    [
        ("y = ReduceSum<noop_with_empty_axes = 1>(x)", "noop_with_empty_axes"),
        ("y = ArgMax<select_last_index = 1>(x)", "select_last_index"),
        ("y = MaxPool<kernel_shape = [2], ceil_mode = 1>(x)", "ceil_mode"),
        ("z, y = MaxPool<kernel_shape = [2]>(x)", "the model uses another"),
        ("k = Constant<value = int64[1] {2}>() \n y, i = TopK<sorted = 0>(x, k)", "sorted"),
        ("a = Constant<value = int64 {1}>() \n y = CumSum<reverse = 1>(x, a)", "reverse"),
        ("y = Max(x, x, x)", "two inputs"),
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
