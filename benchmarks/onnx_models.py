"""`conform watch` on exported models: the share of nodes judged, the findings, and the cost.

python benchmarks/onnx_models.py export FOLDER              # needs torchvision and transformers
python benchmarks/onnx_models.py watch BACKEND MODEL.onnx...

`export` writes each architecture in f32, f16 and int8 QDQ. On an IREE backend, `watch` also gives
the CPU time of its `iree-compile` processes; clear the cache first.
"""

import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import onnx
import psutil

from conform._frontends.onnx.model import Model
from conform._watch.onnx.inputs import make_model_inputs
from conform.journal import Run


def build_models():
    """Yield each architecture's name, its module, and its inputs by name."""
    import torch
    import torchvision
    import transformers
    from torch import nn

    class Decoder(transformers.LlamaForCausalLM):
        def forward(self, input_ids, attention_mask):
            return super().forward(input_ids, attention_mask, use_cache=False).logits

    class Recurrent(nn.Module):
        def __init__(self):
            super().__init__()
            self.lstm, self.gru = nn.LSTM(16, 24, 2, bidirectional=True), nn.GRU(48, 16)

        def forward(self, x):
            return self.gru(self.lstm(x)[0])[0].log_softmax(-1)

    def image(size):
        return {"x": torch.randn(1, 3, size, size)}

    models = torchvision.models
    yield "resnet18", models.resnet18(), image(64)
    yield "resnet50", models.resnet50(), image(224)
    yield "mobilenet", models.mobilenet_v3_small(), image(64)
    yield "vit", models.VisionTransformer(32, 8, 2, 2, 32, 64, num_classes=10), image(32)
    yield "lstm", Recurrent(), {"x": torch.randn(12, 2, 16)}
    config = transformers.LlamaConfig(
        vocab_size=200,
        hidden_size=64,
        intermediate_size=96,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        attn_implementation="eager",
    )
    tokens = torch.randint(200, (1, 16))
    yield "llama", Decoder(config), {"input_ids": tokens, "attention_mask": torch.ones_like(tokens)}
    decoder = nn.Sequential(
        *(nn.Conv2d(3, 16, 3, 2, 1), nn.GroupNorm(4, 16), nn.SiLU(), nn.AvgPool2d(3, 2, 1)),
        *(nn.ConvTranspose2d(16, 8, 4, 2, 1), nn.InstanceNorm2d(8, affine=True), nn.LeakyReLU()),
        nn.Upsample(scale_factor=2, mode="bilinear"),
        nn.Conv2d(8, 3, 3, padding=1, padding_mode="reflect"),
        *(nn.Upsample(scale_factor=2), nn.Tanh()),
    )
    yield "unet", decoder, image(32)


def export(folder):
    import torch
    from huggingface_hub import hf_hub_download

    torch.manual_seed(0)
    folder.mkdir(parents=True, exist_ok=True)
    for name, module, inputs in build_models():
        with torch.no_grad():
            for parameter in module.parameters():
                if not parameter.any():
                    parameter.normal_(0, 0.05)
            # Untrained batch norms would let the activations vanish or explode.
            for norm in module.modules():
                if isinstance(norm, torch.nn.BatchNorm2d):
                    norm.momentum = 1.0
            if "x" in inputs:
                module(torch.randn(4, *inputs["x"].shape[1:]))
        arguments = module.eval(), tuple(inputs.values()), folder / f"{name}.onnx"
        torch.onnx.export(*arguments, dynamo=False, opset_version=18, input_names=list(inputs))
        write_variants(folder / f"{name}.onnx")
    pretrained = Path(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))
    (folder / "minilm.onnx").write_bytes(pretrained.read_bytes())
    write_variants(folder / "minilm.onnx")


def write_variants(path):
    from onnxruntime import quantization
    from onnxruntime.transformers.float16 import convert_float_to_float16
    from onnxruntime.transformers.onnx_model import OnnxModel

    half = OnnxModel(convert_float_to_float16(onnx.load(path)))
    half.topological_sort()
    onnx.save(half.model, path.with_stem(f"{path.stem}_f16"))
    model = Model(path)
    inputs = make_model_inputs(model, {}, {}, None, None, 0)
    batches = [{value.name: x for value, x in zip(model.inputs, inputs, strict=True)}]

    class Reader(quantization.CalibrationDataReader):
        def get_next(self):
            return batches.pop() if batches else None

    ops = None if path.stem in ("resnet18", "mobilenet", "unet") else ["MatMul", "Gemm", "Conv"]
    out = path.with_stem(f"{path.stem}_qdq")
    quantization.quantize_static(path, out, Reader(), op_types_to_quantize=ops)


def watch(backend, path):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        command = [sys.executable, "-m", "conform", "watch", path, "--backend", backend]
        process = psutil.Popen([*command, "--jobs", "1", "--out", folder], stdout=log, stderr=log)
        began, before, peak, compilers = time.monotonic(), psutil.Process().cpu_times(), 0, {}
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
                # A worker's finished children are its compilers.
                compilers |= {x.pid: sum(x.cpu_times()[2:4]) for x in process.children()}
            time.sleep(0.05)
        seconds = time.monotonic() - began
        cpu = sum(psutil.Process().cpu_times()[2:4]) - sum(before[2:4])
        run = Run.read(Path(folder))
    nodes = [
        x for x in run.results if x.watched.modules != [""] and "nodes" not in x.program["attrs"]
    ]
    judged, total = (sum(getattr(x.watched, name) for x in nodes) for name in ("judged", "calls"))
    wrong = sorted({f"{x.program['op']} ({x.stage})" for x in run.results if x.stage})
    print(
        f"{Path(path).stem:16}{judged:5} of {total:4} nodes; {seconds:5.0f} s, {cpu:4.0f} s of CPU "
        f"({sum(compilers.values()):.0f} s compiling), {peak >> 20} MiB; wrong: {wrong}",
        flush=True,
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["export"]:
        export(Path(sys.argv[2]))
    elif sys.argv[1:2] == ["watch"]:
        for one in sys.argv[3:]:
            watch(sys.argv[2], one)
    else:
        sys.exit(__doc__)
