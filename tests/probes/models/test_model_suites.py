"""`conform suite` on small models of each kind."""

import json
import zipfile

import numpy as np
import pytest

from conform import UsageError
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform_numpy import NumpyBackend
from harness import cases_of, results_of
from triage.commands import call

LLAMA = {
    "model_type": "llama",
    "hidden_size": 64,
    "intermediate_size": 96,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "vocab_size": 100,
    "rms_norm_eps": 1e-5,
    "torch_dtype": "bfloat16",
}
FEW = ("--size=tokens=7", "--size=prompt=5", "--size=batch=2", "--size=context=9")


def made(model, *options):
    """The suite's cases, and its remarks."""
    out = model.with_name("ours.yaml")
    call("suite", model, "--out", out, "--overwrite", *options)
    remarks = [line[2:] for line in out.read_text().splitlines() if line.startswith("#")]
    return select_cases(
        find_suites([str(out)], load_plugins()), "full", (), load_plugins()
    ), "\n".join(remarks)


def programs(cases):
    members = (member for case in cases for member in (case.members or [case].copy)())
    return {str(member.program) for member in members}


def assert_pass(cases):
    assert {result.outcome for result in results_of(NumpyBackend(), cases)} == {"pass"}


def config(tmp_path, fields):
    (tmp_path / "config.json").write_text(json.dumps(fields))
    return tmp_path / "config.json"


def test_a_decoder_gives_its_layers(tmp_path):
    cases, remarks = made(config(tmp_path, LLAMA), *FEW)
    assert programs(cases) >= {
        "matmul(bf16[7, 64], bf16[32, 64]) -> bf16[7, 32]",
        "matmul(bf16[5, 96], bf16[64, 96]) -> bf16[5, 64]",
        "matmul(bf16[2, 64], bf16[100, 64]) -> bf16[2, 100]",
        "attention(bf16[2, 4, 1, 16], bf16[2, 2, 9, 16], bf16[2, 2, 9, 16]) -> bf16[2, 4, 1, 16]",
        "rms_norm(bf16[16, 64], bf16[64]) -> bf16[16, 64]",
        "rope(bf16[16, 4, 16], i64[16], f32[8]) -> bf16[16, 4, 16]",
    }
    assert "Not expressed" not in remarks and "ranks=1 (a default" in remarks
    assert_pass(cases)


def test_an_fp8_checkpoint_gives_fnuz_for_an_mi300(tmp_path):
    fp8 = {"quantization_config": {"quant_method": "fp8", "weight_block_size": [128, 128]}}
    model = config(tmp_path, LLAMA | fp8)
    assert "give --precision fnuz-block" in made(model, *FEW)[1]
    cases, _ = made(model, *FEW, "--precision", "fnuz-block", "--overwrite")
    scaled = [x.program for x in cases if x.program.op == "block_scaled_matmul"]
    assert {(x.inputs[1].dtype.name, x.attrs["b_format"]) for x in scaled} == {
        ("float8_e4m3fnuz", "128x128")
    }


def test_nested_configurations_and_other_names_are_read(tmp_path):
    text = LLAMA | {"torch_dtype": None, "sliding_window": 8, "num_local_experts": 4}
    vision = {"n_embd": 48, "n_head": 2, "mlp_ratio": 2, "patch_size": 14}
    fields = {"text_config": text, "vision_config": vision, "audio_config": {"model_type": "x"}}
    fields |= {"dtype": "float16", "quantization_config": {"quant_method": "awq\ncases: []"}}
    cases, remarks = made(config(tmp_path, fields), *FEW)
    assert "linear(f16[7, 48], f16[96, 48], f16[96]) -> f16[7, 96]" in programs(cases)
    assert {"grouped_matmul", "general_attention", "top_k"} <= {x.program.op for x in cases}
    for words in ("audio_config: it has no hidden_size", "patch embeddings", "by awq?cases"):
        assert words in remarks
    assert_pass(cases)


EXPERTS = {"num_experts": 2, "moe_intermediate_size": 24}
DENSE = "matmul(bf16[7, 96], bf16[64, 96])"
FUSED_EXPERTS = "grouped_matmul(bf16[7, 64], bf16[2, 48, 64]"


@pytest.mark.parametrize(
    ("more", "program"),
    [
        (EXPERTS | {"intermediate_size": None}, FUSED_EXPERTS),
        ({"moe_num_experts": 2, "expert_ffn_hidden_size": 24}, FUSED_EXPERTS),
        ({"ffn_config": {"moe_num_experts": 2}}, "grouped_matmul(bf16[7, 96]"),
        (EXPERTS | {"mlp_only_layers": [0]}, DENSE),
        (EXPERTS | {"model_type": "llama4_text"}, DENSE),
        ({"intermediate_size": [96, 96]}, DENSE),
        ({"rms_norm_eps": None}, "rms_norm("),
        ({"hidden_act": "gelu"}, "multiply(bf16[16, 96]"),
        ({"hidden_size": 66}, "matmul(bf16[7, 66], bf16[64, 66])"),
        ({"model_type": "qwen3_next"}, "matmul(bf16[7, 64], bf16[128, 64])"),
        ({"model_type": "qwen2_5_vl_text"}, "linear(bf16[7, 64], bf16[32, 64], bf16[32])"),
        ({"rope_parameters": {"partial_rotary_factor": 0.5}}, "i64[16], f32[4])"),
    ],
)
def test_each_way_to_describe_a_layer(tmp_path, more, program):
    cases, _ = made(config(tmp_path, LLAMA | more), *FEW)
    assert any(program in one for one in programs(cases))


def test_what_a_configuration_leaves_unread_is_listed(tmp_path):
    text = {"model_type": "clip_text_model", "dim": 8, "n_head": 2, "mlp_ratio": 2, "vocab_size": 9}
    fields = {"text_config": text | {"local_attention": 4}, "llm_config": LLAMA | {"odd_rank": 3}}
    _, remarks = made(config(tmp_path, fields), *FEW)
    assert (
        "text: read as an encoder" in remarks and "fields that were not read: odd_rank" in remarks
    )
    assert "layers that join" in remarks and "windows in an encoder's" in remarks


def test_like_named_parts_keep_their_own_layers(tmp_path):
    parts = {"thinker": LLAMA, "talker": LLAMA | {"intermediate_size": 80}}
    fields = {name: {"model_type": name, "text_config": one} for name, one in parts.items()}
    cases, _ = made(config(tmp_path, fields), *FEW)
    assert "matmul(bf16[7, 80], bf16[64, 80]) -> bf16[7, 64]" in programs(cases)


@pytest.mark.parametrize(
    ("more", "kind"), [({}, "a decoder"), ({"type_vocab_size": 2}, "an encoder")]
)
def test_a_file_that_names_no_architecture(tmp_path, more, kind):
    fields = {"model_type": "gpt2", "n_embd": 8, "n_head": 2, "use_cache": True} | more
    assert f"read as {kind} in f32" in made(config(tmp_path, fields), *FEW)[1]


@pytest.mark.parametrize(
    ("fields", "options", "message"),
    [
        ([], (), "not a JSON object"),
        ({"model_type": "resnet"}, (), "nothing in it can be expressed"),
        (LLAMA, ("--size=token=3",), "unknown size 'token'.*tokens"),
        (LLAMA, ("--size=tokens=0",), "at least 1"),
        (LLAMA, ("--size=ranks=3",), "config.json: 4 attention heads cannot be split"),
        (LLAMA | {"sliding_window": [1]}, (), "sliding_window: Expected `int`"),
    ],
)
def test_a_wrong_call_writes_nothing(tmp_path, fields, options, message):
    with pytest.raises(UsageError, match=message):
        made(config(tmp_path, fields), *options)
    assert not (tmp_path / "ours.yaml").exists()


def test_an_edited_suite_is_not_replaced(tmp_path):
    (tmp_path / "ours.yaml").write_text("mine")
    with pytest.raises(UsageError, match="give --overwrite"):
        call("suite", config(tmp_path, LLAMA), "--out", tmp_path / "ours.yaml")
    assert (tmp_path / "ours.yaml").read_text() == "mine"


@pytest.mark.parametrize("name", ["model.onnx", "model.pt2", "model.json", "model.bin"])
@pytest.mark.parametrize("content", [b"", b"version https://git-lfs.github.com/spec/v1\n"])
def test_a_file_that_is_no_model_is_named(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UsageError, match=name):
        made(tmp_path / name)


ONNX = """
<ir_version: 8, opset_import: ["": 11, "acme": 1]>
model (float[batch, length, 8] x, float[1, 2, ?, 6] image, int64[9] ids)
=> (float y, int64[9] packed) {
    h = MatMul(x, w)
    shape = Shape(h)
    first = Constant<value = int64[1] {0}>()
    second = Constant<value = int64[1] {1}>()
    batch = Slice(shape, first, second)
    rest = Constant<value = int64[2] {-1, 50}>()
    heads = Concat<axis = 0>(batch, rest)
    split = Reshape(h, heads)
    weights = Softmax(split)
    half = Constant<value = float {0.1}>()
    scaled = Mul(weights, half)
    odd = acme.Odd(scaled)
    y = Exp(odd)
    dot = Einsum<equation = "i,i->">(ids, ids)
    packed = acme.Packed(ids)
    mask = Cast<to = 1>(ids)
    features = Conv<auto_pad = "SAME_UPPER">(image, filters)
    pooled = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(features)
}
"""


def test_an_onnx_model_with_dynamic_axes_and_no_weights(tmp_path):
    onnx = pytest.importorskip("onnx")
    model, path = onnx.parser.parse_model(ONNX), tmp_path / "model.onnx"
    for name, shape in (("w", (8, 200)), ("filters", (3, 2, 2, 3))):
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.ones(shape, "f4"), name))
    onnx.save(model, path, save_as_external_data=True, location="weights", size_threshold=0)
    (tmp_path / "weights").unlink()
    cases, remarks = made(path, "--size=length=3,5", "--size=batch=2", "--size=image.2=4")
    assert programs(cases) == {
        "matmul(f32[6, 8], f32[8, 200]) -> f32[6, 200]",
        "matmul(f32[10, 8], f32[8, 200]) -> f32[10, 200]",
        "convert(i64[9]) -> f32[9]",
        "softmax(f32[2, 600]) -> f32[2, 600]",
        "softmax(f32[2, 1000]) -> f32[2, 1000]",
        "graph(f32[2, 12, 50]) -> f32[2, 12, 50]",
        "graph(f32[2, 20, 50]) -> f32[2, 20, 50]",
        "padded_conv(f32[1, 2, 4, 6], f32[3, 2, 2, 3]) -> f32[1, 3, 4, 6]",
        "max_pool(f32[1, 3, 4, 6]) -> f32[1, 3, 2, 3]",
    }
    assert "ours/formula/multiply/f32/x=2x12x50+c=0.1/normal" in [case.id for case in cases]
    assert all(f"{op} (x2): no case is made" in remarks for op in ("Odd", "Einsum", "Packed"))
    assert "Exp (x2): its shapes" in remarks
    assert_pass(cases)


def test_an_exported_program_is_read_from_its_json_alone(tmp_path):
    torch = pytest.importorskip("torch")
    functional = torch.nn.functional

    class Model(torch.nn.Module):
        def forward(self, x, w, image, filters):
            h = functional.gelu(functional.linear(x, w, w[:, 0]), approximate="tanh")
            with torch.no_grad():
                q = functional.layer_norm(h, (12,)).view(1, -1, 3, 4).transpose(1, 2)
            mixed = functional.scaled_dot_product_attention(q, q, q, is_causal=True)
            features = functional.conv2d(image, filters, stride=2, padding=1).relu_()
            return mixed @ q.mT, (2 - features).mean((2, 3)), torch.lgamma(x)

    examples = [torch.ones(x).half() for x in ((5, 8), (12, 8), (1, 2, 6, 6), (4, 2, 3, 3))]
    dynamic = [{0: torch.export.Dim.AUTO}, None, None, None]
    program = torch.export.export(Model(), tuple(examples), dynamic_shapes=dynamic)
    torch.export.save(program, tmp_path / "whole.pt2")
    with (
        zipfile.ZipFile(tmp_path / "whole.pt2") as whole,
        zipfile.ZipFile(tmp_path / "model.pt2", "w") as bare,
    ):
        for name in whole.namelist():
            bare.writestr(name, whole.read(name) if name.endswith(".json") else b"no pickle")
    cases, remarks = made(tmp_path / "model.pt2")
    assert programs(cases) >= {
        "linear(f16[5, 8], f16[12, 8], f16[12]) -> f16[5, 12]",
        "gelu(f16[5, 12]) -> f16[5, 12]",
        "layer_norm(f16[5, 12], f16[12]) -> f16[5, 12]",
        "attention(f16[1, 3, 5, 4], f16[1, 3, 5, 4], f16[1, 3, 5, 4]) -> f16[1, 3, 5, 4]",
        "conv2d(f16[1, 2, 6, 6], f16[4, 2, 3, 3]) -> f16[1, 4, 3, 3]",
        "matmul(f16[1, 3, 5, 4], f16[1, 3, 5, 4]) -> f16[1, 3, 5, 5]",
        "mean(f16[1, 4, 9]) -> f16[1, 4]",
    }
    assert "ours/formula/subtract/f16/c=2.0+x=1x4x3x3/normal" in [case.id for case in cases]
    assert remarks.endswith(
        "example that was exported\nCovered: 9 of the 10 nodes that compute (90%)\n"
        "Not expressed:\n  lgamma: no case is made for this op"
    )
    assert_pass(cases)


def test_the_routing_of_experts_is_expressed(tmp_path):
    torch = pytest.importorskip("torch")

    class Model(torch.nn.Module):
        def forward(self, x, rows):
            ordered, places = x.sort(descending=True, stable=True)
            picked = x.gather(1, places[:, :2])
            added = x.index_add(0, rows, ordered[:3]).scatter_add(1, places[:, :2], picked)
            return added.copysign(x), x.index_add(0, rows, x[:3], alpha=2), x.copysign(-1.0)

    examples = torch.ones(5, 8), torch.tensor([0, 4, 0])
    torch.export.save(torch.export.export(Model(), examples), tmp_path / "model.pt2")
    cases, remarks = made(tmp_path / "model.pt2")
    assert programs(cases) == {
        "sort(f32[5, 8]) -> f32[5, 8], i64[5, 8]",
        "gather(f32[5, 8], i64[5, 2]) -> f32[5, 2]",
        "scatter_add(f32[5, 8], i64[3], f32[3, 8]) -> f32[5, 8]",
        "scatter_add(f32[5, 8], i64[5, 2], f32[5, 2]) -> f32[5, 8]",
        "copysign(f32[5, 8], f32[5, 8]) -> f32[5, 8]",
    }
    (sort, _) = (case.program for case in cases if case.program.op == "sort")
    assert sort.attrs["descending"] and sort.attrs["stable"]
    assert "index_add: it has alpha=2" in remarks and "  copysign: " in remarks
    assert_pass(cases)


def test_an_exported_program_keeps_its_true_dtypes_and_every_op(tmp_path):
    torch = pytest.importorskip("torch")

    @torch.library.custom_op("conform_tests::overwrite", mutates_args=["out"])
    def overwrite(out: torch.Tensor) -> None:
        out.zero_()

    class Model(torch.nn.Module):
        def forward(self, x, codes, experts, ends):
            with torch.autocast("cpu", dtype=torch.bfloat16):
                h = torch.nn.functional.linear(x, x)
            copied = torch.empty_like(x, dtype=torch.float16).copy_(x)
            overwrite(copied)
            routed = torch._grouped_mm(h, experts, ends)
            wide = codes.long()
            return routed.softmax(-1, dtype=torch.float32), copied, codes @ codes, wide @ wide

    codes, ends = torch.ones(3, 3).int(), torch.tensor([3, 8]).int()
    examples = torch.ones(8, 4), codes, torch.ones(2, 8, 16).bfloat16(), ends
    torch.export.save(torch.export.export(Model(), examples), tmp_path / "model.pt2")
    cases, remarks = made(tmp_path / "model.pt2")
    assert programs(cases) == {
        "matmul(bf16[8, 4], bf16[8, 4]) -> bf16[8, 8]",
        "cast(f32[8, 4]) -> f16[8, 4]",
        "grouped_matmul(bf16[8, 8], bf16[2, 16, 8], i32[2]) -> bf16[8, 16]",
        "softmax(f32[8, 16]) -> f32[8, 16]",
        "matmul(i32[3, 3], i32[3, 3]) -> i32[3, 3]",
    }
    assert "conform_tests.overwrite: no case" in remarks and "not judged in i64" in remarks


def test_the_layers_of_a_vision_model_become_their_ops(tmp_path):
    torch = pytest.importorskip("torch")
    nn = torch.nn
    model = nn.Sequential(
        nn.ReflectionPad2d((1, 2, 0, 1)),
        nn.BatchNorm2d(4),
        nn.ReLU6(),
        nn.MaxPool2d(3, 2, 1, ceil_mode=True),
        nn.ConvTranspose2d(4, 6, 4, 2, 1, groups=2),
        nn.GroupNorm(2, 6),
        nn.Upsample(size=(31, 17), mode="bilinear"),
        nn.AdaptiveAvgPool2d((3, 2)),
    )
    program = torch.export.export(model.eval(), (torch.ones(1, 4, 7, 9),))
    torch.export.save(program, tmp_path / "model.pt2")
    cases, remarks = made(tmp_path / "model.pt2")
    assert {case.program.op: case.program.outputs[0].shape[1:] for case in cases} == {
        **dict.fromkeys(("pad", "batch_norm", "activation"), (4, 8, 12)),
        "max_pool": (4, 5, 7),
        **dict.fromkeys(("conv_transpose", "group_norm"), (6, 10, 14)),
        "resize": (6, 31, 17),
        "adaptive_pool": (6, 3, 2),
    }
    assert remarks.endswith("(100%)")
    assert_pass(cases)


@pytest.mark.parametrize(
    "given",
    [
        "name: batch_norm, operands: [[2, 3, 4], [3], [3], [3], [3]], attrs: {eps: 1.0e-5}",
        "name: max_pool, operands: [[3, 6, 7]], "
        "attrs: {window: [3, 2], stride: [2, 2], padding: [1, 0]}",
        "name: leaky_relu, operands: [[9]], attrs: {slope: 0.2}",
    ],
)
def test_a_stored_suite_may_name_an_op_as_a_formula(tmp_path, given):
    path = tmp_path / "ours.yaml"
    path.write_text(f"cases:\n  - probe: formula\n    with: {{dtype: f16, {given}}}\n")
    assert_pass(cases_of(path))
