"""Watches the training and the inference of public architectures, with random weights.

    python benchmarks/watch_models.py OUT [--device cuda] [--dtype bfloat16] [NAME]...

It needs transformers, timm and torchvision. For each it prints the share of distinct calls that
were judged, the failures, and whether the results are bit for bit those of an unwatched run.
"""

import argparse
import contextlib
import hashlib
import warnings
from collections import Counter
from pathlib import Path
from typing import Any

import torch

import conform
from conform.journal import Run

SMALL = {"hidden_size": 128, "intermediate_size": 192, "num_hidden_layers": 2, "vocab_size": 500}
HEADS = {"num_attention_heads": 4, "num_key_value_heads": 2}


def causal(kind: str, **sizes: Any) -> tuple[Any, Any]:
    import transformers

    config = transformers.AutoConfig.for_model(kind, **SMALL | sizes)
    tokens = torch.randint(3, 500, (2, 40))
    model = transformers.AutoModelForCausalLM.from_config(config)
    return model, {"input_ids": tokens, "labels": tokens}


def bert() -> tuple[Any, Any]:
    import transformers

    config = transformers.BertConfig(**SMALL, num_attention_heads=4)
    tokens, mask = torch.randint(500, (2, 40)), torch.arange(40) < torch.tensor([[40], [29]])
    labels = tokens.where(torch.rand(2, 40) < 0.3, -100)
    inputs = {"input_ids": tokens, "attention_mask": mask.long(), "labels": labels}
    return transformers.BertForMaskedLM(config), inputs


def t5() -> tuple[Any, Any]:
    import transformers

    config = transformers.T5Config(
        vocab_size=500,
        d_model=64,
        d_kv=16,
        d_ff=128,
        num_layers=2,
        num_heads=4,
        decoder_start_token_id=0,
    )
    inputs = {"input_ids": torch.randint(500, (2, 33)), "labels": torch.randint(500, (2, 17))}
    return transformers.T5ForConditionalGeneration(config), inputs


def whisper() -> tuple[Any, Any]:
    import transformers

    halves = {
        f"{x}_{y}": n
        for x in ("encoder", "decoder")
        for y, n in (("layers", 2), ("attention_heads", 2), ("ffn_dim", 128))
    }
    tokens = {f"{x}_token_id": 1 for x in ("pad", "bos", "eos", "decoder_start")}
    config = transformers.WhisperConfig(
        vocab_size=500, d_model=64, max_source_positions=100, **halves, **tokens
    )
    inputs = {"input_features": torch.randn(2, 80, 200), "labels": torch.randint(500, (2, 12))}
    return transformers.WhisperForConditionalGeneration(config), inputs


def from_timm(name: str, size: int = 64, **options: Any) -> tuple[Any, Any]:
    import timm

    return timm.create_model(name, num_classes=10, **options), torch.randn(2, 3, size, size)


def from_torchvision(name: str, **options: Any) -> tuple[Any, Any]:
    import torchvision

    return torchvision.models.get_model(name, num_classes=10, **options), torch.randn(2, 3, 64, 64)


def unet() -> tuple[Any, Any]:
    import diffusers

    blocks = {
        "down_block_types": ("DownBlock2D", "AttnDownBlock2D"),
        "up_block_types": ("AttnUpBlock2D", "UpBlock2D"),
    }
    model = diffusers.UNet2DModel(16, block_out_channels=(32, 64), layers_per_block=1, **blocks)
    return model, {"sample": torch.randn(2, 3, 16, 16), "timestep": torch.tensor([10, 700])}


MODELS = {
    "llama": lambda: causal("llama", **HEADS),
    "gpt2": lambda: causal("gpt2", num_attention_heads=4),
    "mixtral": lambda: causal("mixtral", **HEADS, num_local_experts=4),
    "mamba": lambda: causal("mamba", state_size=8),
    "bert": bert,
    "t5": t5,
    "whisper": whisper,
    "vit": lambda: from_timm("vit_tiny_patch16_224", img_size=64, depth=2),
    "swin": lambda: from_timm(
        "swin_tiny_patch4_window7_224",
        56,
        img_size=56,
        embed_dim=24,
        depths=(2, 2),
        num_heads=(3, 6),
    ),
    "convnext": lambda: from_timm("convnext_atto", depths=(1, 1, 1, 1)),
    "resnet": lambda: from_torchvision("resnet18"),
    "lraspp": lambda: from_torchvision("lraspp_mobilenet_v3_large", weights_backbone=None),
    "unet": unet,
}


def loss_of(model: Any, inputs: Any) -> Any:
    result = model(**inputs) if isinstance(inputs, dict) else model(inputs)
    if isinstance(inputs, dict):
        return result.loss if "labels" in inputs else result.sample.square().mean()
    logits = result["out"] if isinstance(result, dict) else result
    labels = torch.randint(10, (len(logits), *logits.shape[2:]), device=logits.device)
    return torch.nn.functional.cross_entropy(logits, labels)


def train_and_infer(name: str, device: str, dtype: str, watching: Any) -> str:
    """Return a digest of the losses and the weights. "autocast" is float32 with bfloat16 inside."""
    torch.manual_seed(0)
    model, inputs = MODELS[name]()
    stored = torch.float32 if dtype == "autocast" else getattr(torch, dtype)

    def move(x: Any) -> Any:
        return x.to(device, stored if x.is_floating_point() else x.dtype)

    model, inputs = model.to(device, stored), torch.utils._pytree.tree_map(move, inputs)
    optimizer = torch.optim.AdamW(model.parameters(), 1e-4, eps=1e-4, foreach=True)
    autocast, losses = torch.autocast(device, torch.bfloat16, dtype == "autocast"), []
    with watching:
        for _ in range(2):
            with autocast:
                losses.append(loss_of(model, inputs))
            losses[-1].backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        with torch.inference_mode(), autocast:
            losses.append(loss_of(model.eval(), inputs))
    values = torch.cat([x.detach().flatten().float() for x in (*losses, *model.parameters())])
    return hashlib.sha256(values.cpu().numpy().tobytes()).hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", default=list(MODELS))
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--dtype", default="float32")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_intermixed_args()
    warnings.simplefilter("ignore")
    for name in options.names:
        out, setting = (
            options.out / f"{name}-{options.dtype}",
            (name, options.device, options.dtype),
        )
        plain = [
            train_and_infer(*setting, contextlib.nullcontext())
            for _ in range(1 + (options.device != "cpu"))
        ]
        watched = train_and_infer(*setting, conform.watch(out, jobs=options.jobs, overwrite=True))
        run = Run.read(out)
        bits = (
            "same bits"
            if watched in plain
            else "OTHER BITS"
            if len(set(plain)) == 1
            else "not deterministic"
        )
        share = 1 - run.counts["unsupported"] / len(run.results)
        failed = dict(Counter(x.program["op"] for x in run.results if x.is_unexpected))
        print(
            f"RESULT {name} {options.dtype}: {share:.1%} of {len(run.results)}, {bits},",
            f"{run.seconds:.0f} s, failed {failed}",
            flush=True,
        )


if __name__ == "__main__":
    main()
