"""The share of real models' product, convolution and attention time whose kernels a run reached.

python benchmarks/model_kernels.py profile choosing|measuring TIMES.json    # on a GPU
python benchmarks/model_kernels.py compare TIMES.json RUN_FOLDER...

The decoders are built by transformers, with two layers and random weights, and ResNet-50 by
torchvision. They run with torch's default switches. The models for `choosing` were in view when the
kernel ladders were chosen, and those for `measuring` were not. No suite lists any of their sizes.
Names are compared as evidence has them, cut to 160 characters.
"""

import collections
import itertools
import json
import re
import sys
from functools import partial
from pathlib import Path

import torch
from choose_layers import DEVICE, DTYPES, time_kernels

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
        **more,
    }


DECODERS = {
    "choosing": {
        "phi-3-mini": config("phi3", 3072, 8192, 32, 32, 32064),
        "qwen2.5-1.5b": config("qwen2", 1536, 8960, 12, 2, 151936),
        "gemma-2b": config("gemma", 2048, 16384, 8, 1, 256000, head_dim=256),
        "llama-2-13b": config("llama", 5120, 13824, 40, 40, 32000),
    },
    "measuring": {
        "qwen3-4b": config("qwen3", 2560, 9728, 32, 8, 151936, head_dim=128),
        "qwen2.5-3b": config("qwen2", 2048, 11008, 16, 2, 151936),
        "tinyllama-1.1b": config("llama", 2048, 5632, 32, 4, 32000),
        "yi-34b": config("llama", 7168, 20480, 56, 8, 64000),
    },
}
# Sequences, and the tokens of each. In serving, steps of decoding follow each prefill.
SERVING = {
    "choosing": [(1, 2048), (1, 512), (1, 333), (1, 45), (8, 128), (32, 128), (64, 16), (6, 250)],
    "measuring": [(1, 3000), (1, 700), (4, 512), (16, 200), (48, 100), (96, 64)],
}
DECODING_STEPS = 32
TRAINING = {"choosing": [(4, 2048), (8, 512)], "measuring": [(3, 2048), (10, 1024)]}
# Images, and the side of each.
IMAGES = {"choosing": [(64, 224), (128, 224)], "measuring": [(48, 224), (96, 224), (192, 192)]}

_COUNTED = re.compile(
    r"gemm|gemv|nvjet|cutlass|xmma|flash|fmha|sdpa|attn|Cijk_|conv(?!ert)|[wd]grad|fprop", re.I
)


def count(run, weight=1):
    """The time of each kernel of a product, a convolution or attention."""
    times = collections.Counter()
    for name, spent in time_kernels(run):
        if _COUNTED.search(name):
            times.update(dict.fromkeys(from_names([name]).instructions, weight * spent))
    return times


def build_decoder(fields):
    import transformers

    settings = transformers.AutoConfig.for_model(**fields, num_hidden_layers=2)
    with torch.device(DEVICE):
        return transformers.AutoModelForCausalLM.from_config(settings, dtype=torch.bfloat16)


def draw_tokens(model, shape):
    return torch.randint(model.config.vocab_size, shape, device=DEVICE)


@torch.no_grad()
def serve(model, shape):
    prompt, results = draw_tokens(model, shape), []
    times = count(lambda: results.append(model(prompt, use_cache=True, logits_to_keep=1)))
    cache = results[0].past_key_values
    return times + count(lambda: model(prompt[:, :1], past_key_values=cache), DECODING_STEPS)


def train_decoder(model, shape):
    tokens = draw_tokens(model, shape)
    return count(lambda: model(tokens, labels=tokens, use_cache=False).loss.backward())


def train_resnet(model, dtype, layout, shape):
    """A 16-bit dtype is that of autocast. In float32, cuDNN uses TF32 by default."""
    images = torch.randn(shape[0], 3, shape[1], shape[1], device=DEVICE).to(memory_format=layout)

    def step():
        with torch.autocast(DEVICE, dtype, enabled=dtype != torch.float32):
            loss = model(images).float().logsumexp(1).mean()
        loss.backward()

    return count(step)


def profile_decoders(group):
    for name, fields in DECODERS[group].items():
        model = build_decoder(fields)
        yield f"LLM serving: {name}", map(partial(serve, model), SERVING[group])
        yield f"LLM training: {name}", map(partial(train_decoder, model), TRAINING[group])


def profile_resnets(group):
    import torchvision

    for name, layout in ("nhwc", torch.channels_last), ("nchw", torch.contiguous_format):
        model = torchvision.models.resnet50().to(DEVICE, memory_format=layout)
        for word, dtype in DTYPES.items():
            steps = map(partial(train_resnet, model, dtype, layout), IMAGES[group])
            yield f"ResNet-50 training{' in TF32' * (word == 'tf32')}: {word} {name}", steps


def profile(group, out):
    times = {}
    for title, steps in itertools.chain(profile_decoders(group), profile_resnets(group)):
        times[title] = sum(steps, collections.Counter())
        torch.cuda.empty_cache()
        Path(out).write_text(json.dumps(times))


def reached(*folders):
    results = [result for folder in folders for result in Run.read(Path(folder)).results]
    return {name for result in results for name in result.evidence.instructions}


def compare(path, *folders):
    ours, shares, missed = reached(*folders), collections.defaultdict(list), collections.Counter()
    for title, times in sorted(json.loads(Path(path).read_text()).items()):
        lost = {name: x / sum(times.values()) for name, x in times.items() if name not in ours}
        share = 1 - sum(lost.values())
        shares[title.partition(":")[0]].append(share)
        missed.update(lost)
        print(f"{title:45}{share:7.1%}, in {len(times) - len(lost)} of {len(times)} kernels")
    for workload, each in shares.items():
        print(f"{workload:45}{sum(each) / len(each):7.1%} on average")
    for name, share in missed.most_common(20):
        print(f"not reached, {share:.1%} in all: {name}")


if __name__ == "__main__":
    {"profile": profile, "compare": compare}[sys.argv[1]](*sys.argv[2:])
