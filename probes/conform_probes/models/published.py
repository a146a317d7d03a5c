"""Published configurations, by name. Released cases depend on them: an entry never changes."""

from typing import Any

from conform_probes.models.config import ModelConfig


def _config(
    family: str, hidden: int, inner: int, heads: int, kv_heads: int, vocabulary: int, **more: Any
) -> ModelConfig:
    return ModelConfig(
        model_type=family,
        hidden_size=hidden,
        intermediate_size=inner,
        num_attention_heads=heads,
        num_key_value_heads=kv_heads,
        vocab_size=vocabulary,
        **more,
    )


PUBLISHED = {
    "llama-3.2-1b": _config("llama", 2048, 8192, 32, 8, 128256),
    "llama-3-8b": _config("llama", 4096, 14336, 32, 8, 128256),
    "llama-3-70b": _config("llama", 8192, 28672, 64, 8, 128256),
    "qwen2.5-7b": _config("qwen2", 3584, 18944, 28, 4, 152064),
    "gemma-2-9b": _config("gemma2", 3584, 14336, 16, 8, 256000, head_dim=256),
    "mixtral-8x7b": _config(
        "mixtral", 4096, 14336, 32, 8, 32000, num_local_experts=8, num_experts_per_tok=2
    ),
    "qwen3-30b-a3b": _config(
        *("qwen3_moe", 2048, 6144, 32, 4, 151936),
        head_dim=128,
        num_experts=128,
        num_experts_per_tok=8,
        moe_intermediate_size=768,
    ),
    "gpt-oss-120b": _config(
        *("gpt_oss", 2880, 2880, 64, 8, 201088),
        head_dim=64,
        attention_bias=True,
        num_local_experts=128,
        num_experts_per_tok=4,
    ),
    "deepseek-v3": _config(
        *("deepseek_v3", 7168, 18432, 128, 128, 129280),
        n_routed_experts=256,
        num_experts_per_tok=8,
        moe_intermediate_size=2048,
        n_shared_experts=1,
        first_k_dense_replace=3,
        kv_lora_rank=512,
        q_lora_rank=1536,
    ),
}
