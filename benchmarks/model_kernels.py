"""The share of real models' matrix and attention kernels that a run reached, on a GPU.

python benchmarks/model_kernels.py [RUN_FOLDER]

With no folder, it first runs all suites at `standard`. Each model is built by transformers
from its configuration, with few layers and random weights. Names are compared as evidence has
them, cut to 160 characters.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import torch
import transformers

from conform.journal import Run
from conform_torch.evidence import from_names


def config(kind, hidden, inner, heads, kv_heads, vocabulary, **more):
    return {
        "model_type": kind,
        "hidden_size": hidden,
        "intermediate_size": inner,
        "num_attention_heads": heads,
        "num_key_value_heads": kv_heads,
        "vocab_size": vocabulary,
        "num_hidden_layers": 1,
        **more,
    }


IN_THE_SUITES = {
    "llama-3-8b": config("llama", 4096, 14336, 32, 8, 128256),
    "qwen2.5-7b": config("qwen2", 3584, 18944, 28, 4, 152064),
    "mixtral-8x7b": config("mixtral", 4096, 14336, 32, 8, 32000, num_local_experts=8),
    "deepseek-v3": config(
        *("deepseek_v3", 7168, 18432, 128, 128, 129280),
        num_hidden_layers=2,
        first_k_dense_replace=1,
        n_routed_experts=16,
        n_group=2,
        topk_group=1,
    ),
}
IN_NO_SUITE = {
    "phi-3-mini": config("phi3", 3072, 8192, 32, 32, 32064),
    "mistral-small-24b": config(
        "mistral", 5120, 32768, 32, 8, 131072, head_dim=128, sliding_window=None
    ),
    "qwen2.5-1.5b": config("qwen2", 1536, 8960, 12, 2, 151936),
    "gemma-2b": config("gemma", 2048, 16384, 8, 1, 256000, head_dim=256),
    "llama-2-13b": config("llama", 5120, 13824, 40, 40, 32000),
}
# The ladder's cost was capped with the models above in view. These were picked afterwards. Each
# has transformers' default configuration, which is that of a public model.
HELD_OUT = {
    kind: {"model_type": kind, "num_hidden_layers": 1}
    for kind in ("starcoder2", "glm4", "smollm3", "olmoe", "cohere")
}
MODELS = IN_THE_SUITES | IN_NO_SUITE | HELD_OUT
# Sequences, and the tokens of each prompt. Each prefill is followed by a step of decoding.
WORKLOADS = [(1, 2048), (1, 512), (1, 333), (1, 45), (8, 128), (32, 128), (64, 16), (6, 250)]

_PRODUCT = re.compile(r"gemm|gemv|nvjet|cutlass|xmma|flash|fmha|sdpa|attn|Cijk_", re.IGNORECASE)


def launched(fields, dtype=torch.bfloat16):
    """The names of the model's matrix and attention kernels, as a run's evidence has them."""
    settings = transformers.AutoConfig.for_model(**fields)
    with torch.device("cuda"):
        model = transformers.AutoModelForCausalLM.from_config(settings, dtype=dtype).eval()
    profiler = torch.autograd.profiler.profile(use_device="cuda", use_kineto=True)
    with torch.inference_mode(), profiler:
        for shape in WORKLOADS:
            prompt = torch.randint(settings.vocab_size, shape, device="cuda")
            cache = model(prompt, use_cache=True, logits_to_keep=1).past_key_values
            model(prompt[:, :1], past_key_values=cache)
    events = profiler.kineto_results.events()
    names = [x.name() for x in events if x.device_type() == torch.autograd.DeviceType.CUDA]
    return set(from_names([name for name in names if _PRODUCT.search(name)]).instructions)


def reached(folder):
    results = Run.read(Path(folder)).results
    return {name for result in results for name in result.evidence.instructions}


def standard_run(folder):
    backend, began = "torch-rocm" if torch.version.hip else "torch-cuda", time.perf_counter()
    call = ["conform", "run", "--backend", backend, "--suite", "all", "--out", folder]
    subprocess.run([sys.executable, "-m", *call], check=False, stdout=subprocess.DEVNULL)
    print(f"all suites at standard: {time.perf_counter() - began:.0f} s")
    return folder


def main(folder):
    ours, missed = reached(folder), set()
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}: {len(ours)} kernels reached")
    for name, fields in MODELS.items():
        theirs = launched(fields)
        missed |= theirs - ours
        share = len(theirs & ours) / len(theirs)
        note = "held out" if name in HELD_OUT else "in no suite" * (name in IN_NO_SUITE)
        print(f"{name:20}{len(theirs & ours):4} of {len(theirs):3} {share:5.0%}  {note}")
    print("Not reached:", json.dumps(sorted(missed), indent=1))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1] if sys.argv[1:] else standard_run(scratch))
