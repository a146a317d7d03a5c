"""The cost of watching a 1B Llama train on 2 x 2048 tokens, on a GPU. It needs transformers.

python benchmarks/watch_cost.py OUT [--steps 100] [--layers 16]
"""

import argparse
import statistics
import time
from pathlib import Path

import torch
import transformers

import conform


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--layers", type=int, default=16)
    options = parser.parse_args()
    config = transformers.LlamaConfig(
        vocab_size=128256,
        hidden_size=2048,
        intermediate_size=8192,
        num_hidden_layers=options.layers,
        num_attention_heads=32,
        num_key_value_heads=8,
        tie_word_embeddings=True,
    )
    with torch.device("cuda"):
        model = transformers.LlamaForCausalLM(config).bfloat16()
        tokens = torch.randint(config.vocab_size, (2, 2048))
    optimizer = torch.optim.AdamW(model.parameters(), 1e-5)

    def train(steps: int) -> tuple[list[float], float]:
        """Return each step's seconds, and the peak of the device's memory in GB."""
        torch.cuda.reset_peak_memory_stats()
        seconds = []
        for _ in range(steps):
            began = time.perf_counter()
            model(input_ids=tokens, labels=tokens).loss.backward()
            optimizer.step()
            optimizer.zero_grad()
            torch.cuda.synchronize()
            seconds.append(time.perf_counter() - began)
        return seconds, torch.cuda.max_memory_allocated() / 1e9

    seconds, bare_peak = train(8)
    bare = statistics.median(seconds)
    with conform.watch(options.out, overwrite=True):
        (first, *later), peak = train(options.steps)
    print(f"bare step {bare * 1e3:.0f} ms; first watched step {first:.1f} s")
    median, mean = statistics.median(later) / bare, statistics.mean(later) / bare
    print(f"later steps over the bare one: median {median:.2f}, mean {mean:.2f}")
    print(f"the last 20 of them: mean {statistics.mean(later[-20:]) / bare:.2f}")
    print(f"device memory: {peak:.1f} GB over {bare_peak:.1f} GB, {peak / bare_peak:.2f}")


if __name__ == "__main__":
    main()
