"""The sizes of a transformer's layers, from the fields of a Hugging Face `config.json`."""

from typing import Annotated, NamedTuple, TypeAlias

import msgspec

from conform import UsageError

Size: TypeAlias = Annotated[int, msgspec.Meta(ge=1)]
_Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]

# Their query, key and value projections have a bias, and their configurations do not say so.
_BIASED_QKV = ("qwen2", "qwen2_moe")


class Projection(NamedTuple):
    """A linear layer, whose weight is [outputs, inputs]."""

    name: str
    outputs: int
    inputs: int
    bias: bool = False


class Heads(NamedTuple):
    queries: int
    kv: int
    depth: int
    value_depth: int


class ModelConfig(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A decoder with a gated MLP. Fields that do not bear on shapes are ignored.

    `ranks` is the degree of tensor parallelism: the sizes are those on one device. With `fused`,
    projections that read the same input are one product, as in serving engines.
    """

    model_type: str = ""
    hidden_size: Size
    intermediate_size: Size
    vocab_size: Size
    num_attention_heads: Size
    num_key_value_heads: Size | None = None
    head_dim: Size | None = None
    attention_bias: bool = False
    mlp_bias: bool = False
    # A mixture of experts. Model families have three names for the number of experts.
    num_experts: _Count | None = None
    num_local_experts: _Count | None = None
    n_routed_experts: _Count | None = None
    num_experts_per_tok: Size | None = None
    moe_intermediate_size: Size | None = None
    n_shared_experts: _Count | None = None
    shared_expert_intermediate_size: _Count | None = None
    first_k_dense_replace: _Count | None = None
    # Latent attention.
    kv_lora_rank: Size | None = None
    q_lora_rank: Size | None = None
    qk_nope_head_dim: Size = 128
    qk_rope_head_dim: _Count = 64
    v_head_dim: Size = 128

    @property
    def experts(self) -> int:
        return self.num_experts or self.num_local_experts or self.n_routed_experts or 0

    def heads(self, ranks: int = 1) -> Heads:
        """KV heads are repeated if there are fewer than ranks."""
        queries = _share(self.num_attention_heads, ranks, "attention heads")
        if self.kv_lora_rank:
            depth = self.qk_nope_head_dim + self.qk_rope_head_dim
            return Heads(queries, queries, depth, self.v_head_dim)
        kv = self.num_key_value_heads or self.num_attention_heads
        _share(self.num_attention_heads, kv, "attention heads")
        depth = self.head_dim or _share(self.hidden_size, self.num_attention_heads, "features")
        return Heads(queries, _share(max(kv, ranks), ranks, "KV heads"), depth, depth)

    def absorbed_heads(self, ranks: int = 1) -> Heads | None:
        """Latent attention as engines decode it: every head reads the one compressed cache."""
        if not self.kv_lora_rank:
            return None
        depth = self.kv_lora_rank + self.qk_rope_head_dim
        return Heads(self.heads(ranks).queries, 1, depth, self.kv_lora_rank)

    def projections(self, ranks: int = 1, fused: bool = False) -> list[Projection]:
        """The linear layers that every token passes through, but for the output head."""
        found = self._attention_projections(ranks, fused)
        if not self.experts or self.first_k_dense_replace:
            found += self._mlp("", self.intermediate_size, ranks, fused)
        if self.experts:
            found.append(Projection("router", self.experts, self.hidden_size))
            shared = (self.n_shared_experts or 0) * self._expert_size
            if shared := self.shared_expert_intermediate_size or shared:
                found += self._mlp("shared-", shared, ranks, fused)
        return found

    def expert_projections(self, ranks: int = 1, fused: bool = False) -> list[Projection]:
        return self._mlp("expert-", self._expert_size, ranks, fused) if self.experts else []

    def output_head(self, ranks: int = 1) -> Projection:
        return Projection("head", -(-self.vocab_size // ranks), self.hidden_size)

    @property
    def _expert_size(self) -> int:
        return self.moe_intermediate_size or self.intermediate_size

    def _mlp(self, prefix: str, size: int, ranks: int, fused: bool) -> list[Projection]:
        inner, hidden = _share(size, ranks, "features of an MLP"), self.hidden_size
        up = "gate-up" if fused else "up"
        return [
            Projection(prefix + up, inner * (1 + fused), hidden, self.mlp_bias),
            Projection(f"{prefix}down", hidden, inner, self.mlp_bias),
        ]

    def _attention_projections(self, ranks: int, fused: bool) -> list[Projection]:
        (heads, kv, depth, value_depth), hidden = self.heads(ranks), self.hidden_size
        bias = self.attention_bias or self.model_type in _BIASED_QKV
        if self.kv_lora_rank:
            latent, query = self.kv_lora_rank, self.q_lora_rank
            found = [Projection("q-down", query, hidden, bias)] if query else []
            found += [
                Projection("q", heads * depth, query or hidden),
                Projection("kv-down", latent + self.qk_rope_head_dim, hidden, bias),
                Projection("kv-up", heads * (self.qk_nope_head_dim + value_depth), latent),
            ]
        elif fused:
            found = [Projection("qkv", (heads + 2 * kv) * depth, hidden, bias)]
        else:
            found = [
                Projection("q", heads * depth, hidden, bias),
                Projection("kv", kv * depth, hidden, bias),
            ]
        return [*found, Projection("out", hidden, heads * value_depth, self.attention_bias)]


def _share(total: int, parts: int, what: str) -> int:
    if total % parts:
        raise UsageError(f"{total} {what} cannot be split into {parts} equal parts")
    return total // parts
