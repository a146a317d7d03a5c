"""The ONNX rules, against ONNX's own node tests and ONNX Runtime's fused kernels."""

import warnings
from collections import defaultdict

import numpy as np
import pytest

from conform import TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._screen import BlockJudge
from conform.graph import TraceError

onnx = pytest.importorskip("onnx")
from conform._frontends.onnx.model import Model  # noqa: E402
from conform._frontends.onnx.parts import Part  # noqa: E402

PROFILE = load_profile("default", load_plugins())
# One's expected outputs have 4 digits, and the other's count the padding unlike ONNX Runtime.
NOT_AS_SPECIFIED = {
    "test_averagepool_2d_ceil_last_window_starts_on_pad",
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True",
}


def judge(path, model, inputs, outputs):
    onnx.save(model, path)
    part = Part.whole(Model(path), inputs)
    graph = part.to_graph()
    assert graph.output_types == tuple(map(TensorType.like, outputs))
    return BlockJudge(PROFILE).judge(graph, list(part.feeds.values()), outputs)


def to_array(value):
    if isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.to_array(value)
    return np.asarray(value) if isinstance(value, np.generic) else value


def test_the_expected_outputs_of_the_node_tests_are_legal(tmp_path):
    from onnx.backend.test.case import node

    with warnings.catch_warnings(action="ignore"):
        cases = {x.name: x for x in node.collect_testcases(None) if "expanded" not in x.name}
    found = defaultdict(set)
    for name, case in cases.items():
        inputs, outputs = (list(map(to_array, side)) for side in case.data_sets[0])
        if any("float" in str(getattr(x, "dtype", "")) for x in inputs):
            try:
                verdict = judge(tmp_path / "model.onnx", case.model, inputs, outputs)
                found["illegal" if verdict.mismatches else bool(verdict.checked)].add(name)
            except TraceError:
                found[False].add(name)
    assert found["illegal"] <= NOT_AS_SPECIFIED
    assert len(found[True]) > 8 * len(found[False])


def draw(spec, rng):
    """A shape stands for normal floats; an array for itself."""
    return rng.standard_normal(spec, "f4") if isinstance(spec, tuple) else spec


TOKENS, HEADS, TABLE = (2, 3, 32), (2, 2, 4, 16), (16, 8)
BYTES = np.random.default_rng(0).integers(256, size=(5, 2, 16), dtype="u1")
SCALE, ZERO = np.array(0.1, "f4"), np.array(120, "u1")
CACHE = [(2, 1, 4, 16), (2, 1, 4, 16), np.array([4, 4], "i4"), np.array(5, "i4")]
GROUPED = {"num_heads": 2, "kv_num_heads": 1}
BITS = {"K": 64, "N": 5, "block_size": 32}
FUSED = [
    ("BiasGelu", [TOKENS, (32,)], {}),
    ("FastGelu", [TOKENS, (32,)], {}),
    ("QuickGelu", [TOKENS], {}),
    ("SkipLayerNormalization", [TOKENS, TOKENS, (32,), (32,), (32,)], {}),
    ("SkipSimplifiedLayerNormalization", [TOKENS, TOKENS, (32,)], {"epsilon": 0.1}),
    ("FusedMatMul", [(3, 2, 5), (2, 4, 5)], {"alpha": 0.5, "transB": 1, "transBatchA": 1}),
    ("FusedGemm", [(3, 5), (5, 4), (4,)], {"activation": "LeakyRelu", "activation_alpha": 0.2}),
    ("FusedConv", [(1, 2, 5, 5), (3, 2, 3, 3), (3,), (1, 3, 3, 3)], {"activation": "Relu"}),
    ("RotaryEmbedding", [HEADS, np.array([3]), TABLE, TABLE], {"interleaved": 1}),
    ("Attention", [TOKENS, (32, 24), (24,), np.array([3, 2], "i4")], {"num_heads": 2}),
    ("MultiHeadAttention", [TOKENS] * 3 + [(96,)], {"num_heads": 2, "unidirectional": 1}),
    (
        "GroupQueryAttention",
        [(2, 1, 32), (2, 1, 16), (2, 1, 16), *CACHE],
        GROUPED | {"local_window_size": 2},
    ),
    (
        "GroupQueryAttention",
        [
            (1, 1, 64),
            None,
            None,
            (1, 1, 4, 16),
            (1, 1, 4, 16),
            CACHE[2][:1],
            CACHE[3],
            TABLE,
            TABLE,
        ],
        GROUPED | {"do_rotary": 1},
    ),
    ("MatMulNBits", [(3, 64), BYTES, (5, 2)], BITS),
    ("MatMulNBits", [(3, 64), BYTES, (5, 2), BYTES[:, 0, :1].copy()], BITS | {"accuracy_level": 4}),
    ("DynamicQuantizeMatMul", [(3, 2), BYTES[0], SCALE, ZERO], {}),
    ("QLinearAdd", [BYTES[0], SCALE, ZERO, BYTES[1], SCALE, ZERO, np.array(0.23, "f4"), ZERO], {}),
    ("QLinearGlobalAveragePool", [BYTES[None], SCALE, ZERO, SCALE, ZERO], {}),
    ("QGemm", [BYTES[0], SCALE, ZERO, BYTES[1], SCALE, ZERO], {"transB": 1}),
]


@pytest.mark.parametrize(("op", "specs", "attrs"), FUSED, ids=[x[0] for x in FUSED])
def test_a_fused_rule_admits_its_kernel_and_refuses_a_shifted_result(tmp_path, op, specs, attrs):
    ort, helper, rng = pytest.importorskip("onnxruntime"), onnx.helper, np.random.default_rng(0)
    names = ["" if x is None else f"x{at}" for at, x in enumerate(specs)]
    feeds = {name: draw(x, rng) for name, x in zip(names, specs, strict=True) if name}
    inputs = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
        for name, x in feeds.items()
    ]
    results = ["y", "k", "v"] if op == "GroupQueryAttention" else ["y"]
    node = helper.make_node(op, names, results, domain="com.microsoft", **attrs)
    graph = helper.make_graph(
        [node], "m", inputs, list(map(helper.make_empty_tensor_value_info, results))
    )
    opsets = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
    model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
    y, *others = ort.InferenceSession(model.SerializeToString()).run(None, feeds)
    given = tmp_path / "model.onnx", model, list(feeds.values())
    verdict = judge(*given, [y, *others])
    assert verdict.checked and not verdict.mismatches, verdict.diagnosis
    assert judge(*given, [np.roll(y, 1), *others]).mismatches
