"""The onnxruntime backend, against the real package."""

import subprocess
import sys

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from conform import Program, TensorType, Unavailable, Unsupported, UsageError
from conform.formats import as_dtype, codes_of
from conform.op import RECORDS
from conform.testing import check_backend
from conform_onnx import runtime
from conform_onnx.backend import OnnxRuntime, Options
from conform_onnx.model import model_of
from harness import cli, results, summary


def opened(**options):
    backend = OnnxRuntime()
    backend.options = Options(**options)
    backend.open()
    return backend


def cast(target, size=3, **attrs):
    return Program.of("cast", [TensorType.of("f32", [size])], target, **attrs)


def saved(path, nodes, inputs, outputs, weights=(), **how):
    declared = (
        [helper.make_tensor_value_info(*value) for value in side] for side in (inputs, outputs)
    )
    graph = helper.make_graph(nodes, "graph", *declared, weights)
    opsets = [helper.make_opsetid("", 24)]
    onnx.save(helper.make_model_gen_version(graph, opset_imports=opsets), path, **how)
    return path


def test_it_keeps_the_contract():
    left_out = set(RECORDS) - check_backend(OnnxRuntime)
    lacking = {"pack", "unpack", "mx_quantize", "log1p", "expm1", "stochastic_cast"}
    lacking |= {"atan2", "bce_with_logits", "dropout"}
    assert left_out == lacking | {"file", "graph", "call"}


@pytest.mark.parametrize(
    ("saturate", "codes"),
    [(None, [0x7E, 0xFE, 0x38]), (True, [0x7E, 0xFE, 0x38]), (False, [0x7F, 0xFF, 0x38])],
)
def test_saturate(saturate, codes):
    (got,) = opened().compile(cast("e4m3fn", saturate=saturate))(np.float32([1e3, -np.inf, 1]))
    assert codes_of(got).tolist() == codes


def test_the_fp8_suite_fails_only_where_overflow_does_not_saturate():
    failed = {
        result.id.split("/")[2]: result.mismatches
        for result in results(opened(), "fp8", "*/f16-to-*/all", "*-to-f32/all")
        if result.outcome != "pass"
    }
    assert failed == {"f16-to-e4m3fn+no-saturate": 128, "f16-to-e5m2+no-saturate": 256}


def test_each_product_and_reduction_means_what_its_op_does():
    patterns = {
        "matmul": ["*/m37-n29-k75/exact", "*/m17-n48-k80*/exact"],
        "conv": ["*nhwc*/exact"],
        "attention": ["*causal*/f32/*scale=0.3/exact", "*/masked/f32/*/exact"],
        "math": ["*/5x37x19@1/indexing"],
    }
    for suite, wanted in patterns.items():
        outcomes = {result.outcome for result in results(opened(), suite, *wanted)}
        assert outcomes - {"unsupported"} == {"pass"}, suite


def test_it_finds_that_an_optimisation_saturates_fp8_infinities():
    for optimization, outcome, cause in ("basic", "fail", "lost-nan"), ("none", "pass", ""):
        backend = opened(optimization=optimization)
        (result,) = results(backend, "matmul", "*/e4m3fn-e5m2-in-f32-to-f32/*-tb/special")
        assert (result.outcome, result.cause) == (outcome, cause)


@pytest.mark.parametrize("opset", [24, 25])
def test_onnx_has_no_attention_with_a_negative_scale(opset):
    program = Program.of("attention", [TensorType.of("f32", [1, 1, 2, 4])] * 3, "f32", scale=-0.5)
    with pytest.raises(Unsupported, match="square root"):
        opened(opset=opset).compile(program)


def test_a_graph_that_the_checker_finds_wrong_is_an_error(monkeypatch):
    from conform_onnx.calls import CALLS, NativeCall

    monkeypatch.setitem(CALLS, "exp", NativeCall("", lambda graph, x: graph.node("Exp", x, x)))
    with pytest.raises(onnx.checker.ValidationError, match="input size"):
        opened().compile(Program.of("exp", [TensorType.of("f32", [4])], "f32"))


def test_an_opset_from_before_fp8_has_none():
    backend = opened(opset=18)
    backend.compile(cast("f16"))
    with pytest.raises(Unsupported, match="opset 18"):
        backend.compile(cast("e4m3fn"))


@pytest.mark.parametrize("opset", [13, 18])
def test_a_reduction_takes_its_axis_as_the_opset_wants(opset):
    x = np.float32([[1, 5], [7, 2]])
    kernel = opened(opset=opset).compile(Program.of("max", [TensorType.like(x)], "f32", axis=1))
    assert kernel(x)[0].tolist() == [5, 7]


@pytest.mark.parametrize("target", ["e2m1", "e2m3"])
def test_a_type_that_the_provider_lacks_is_unsupported_though_its_graph_is_right(target):
    with pytest.raises(Unsupported):
        opened(opset=28).compile(cast(target))
    model, _ = model_of(cast(target), 28)
    (got,) = ReferenceEvaluator(model).run(None, {"input0": np.float32([0.5, -6, 1.5])})
    assert got.astype(np.float32).tolist() == [0.5, -6, 1.5]


def test_fp4_crosses_packed():
    x = np.array([1, 6, -0.5], as_dtype("e2m1"))
    value = runtime._value(x)
    assert value.tensor_size_in_bytes() == 2
    assert codes_of(runtime._array(value)).tolist() == [2, 7, 9]


def test_a_fall_back_is_never_silent():
    # The Azure provider is in every CPU build, and has no kernel for a standard operator.
    program, note = cast("f16"), "fell back from AzureExecutionProvider: Cast to CPU"
    with pytest.raises(Unsupported, match=note):
        opened(provider="azure").compile(program)
    allowed, direct = opened(provider="azure", fallback=True), opened()
    for backend in allowed, direct:
        backend.compile(program)
    assert note in allowed.evidence(program).note
    assert direct.evidence(program).note == ""


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"provider": "MIGraphXExecutionProvider"}, Unavailable, "no MIGraphX"),
        ({"provider": "cudaa"}, UsageError, "did you mean 'cuda'"),
        ({"provider_options": "device_id"}, UsageError, "KEY=VALUE"),
        ({"opset": 7}, UsageError, "from 13 to"),
        ({"opset": 29}, Unavailable, "till opset 28"),
        ({"optimization": "al"}, UsageError, "did you mean 'all'"),
        ({"threads": 0}, UsageError, "at least 1"),
    ],
)
def test_a_wrong_option_gets_one_line(options, error, message):
    with pytest.raises(error, match=message) as caught:
        opened(**options)
    assert "\n" not in str(caught.value)


def test_a_missing_package_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    for call in opened, lambda: OnnxRuntime().signature(tmp_path, "main"):
        with pytest.raises(Unavailable, match=r"conform-numerics\[onnx\]"):
            call()


def test_a_file_with_dynamic_dimensions_and_external_weights(tmp_path):
    path = saved(
        tmp_path / "model.onnx",
        [helper.make_node("Mul", ["x", "w"], ["y"]), helper.make_node("NonZero", ["y"], ["at"])],
        [("x", TensorProto.FLOAT, ["batch", 2]), ("w", TensorProto.FLOAT, [2])],
        [("y", TensorProto.FLOAT, None), ("at", TensorProto.INT64, [2, None])],
        [numpy_helper.from_array(np.float32([0, 3]), "w")],
        save_as_external_data=True,
        size_threshold=0,
    )
    backend = opened()
    program = backend.signature(path, "main")
    assert str(program) == "file(f32[?, 2]) -> f32[?, 2], i64[2, ?]"
    y, at = backend.compile(program)(np.float32([[1, 2]]))
    assert (y.tolist(), at.tolist()) == ([[0, 6]], [[0], [1]])
    with pytest.raises(UsageError, match="its one graph is 'graph'"):
        backend.signature(path, "other")


def test_compare_tells_equal_files_from_unequal_ones(tmp_path):
    x, y = ((name, TensorProto.FLOAT, [64]) for name in "xy")
    two = numpy_helper.from_array(np.float32(2).reshape(()), "two")
    added, doubled, squared = (
        saved(tmp_path / f"{index}.onnx", [helper.make_node(op, names, ["y"])], [x], [y], [two])
        for index, (op, names) in enumerate([("Add", "xx"), ("Mul", ["x", "two"]), ("Mul", "xx")])
    )
    for other, code in (doubled, 0), (squared, 1):
        out = tmp_path / other.stem
        done = cli("compare", added, other, "--backend", "onnxruntime", "--out", out)
        assert done.returncode == code, done.stdout + done.stderr
        assert summary(out)["counts"]["fail"] == code


@pytest.mark.parametrize("content", [b"", b"module {}", b"\xff" * 40, None])
def test_a_file_that_is_no_model_is_refused_by_name(tmp_path, content):
    path = tmp_path / "bad.onnx"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UsageError, match=r"bad\.onnx: "):
        OnnxRuntime().signature(path, "main")


def test_a_file_of_strings_is_refused(tmp_path):
    x, y = ((name, TensorProto.STRING, [1]) for name in "xy")
    path = saved(tmp_path / "text.onnx", [helper.make_node("Identity", ["x"], ["y"])], [x], [y])
    with pytest.raises(UsageError, match="'x' holds STRING"):
        OnnxRuntime().signature(path, "main")


def test_the_script_runs_without_conform(tmp_path):
    x = np.float32([1e3, 1, -2])
    files = opened().script(cast("e4m3fn", saturate=False), [x])
    assert b"conform" not in files["repro.py"]
    for name, content in {**files, "input-0.bin": x.tobytes(), "expected-0.bin": b"abc"}.items():
        (tmp_path / name).write_bytes(content)
    printed = subprocess.check_output([sys.executable, tmp_path / "repro.py"], text=True)
    assert "got 0x7f 0x38 0xc0" in printed
    assert (tmp_path / "got-0.bin").read_bytes() == b"\x7f\x38\xc0"
