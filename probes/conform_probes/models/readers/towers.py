"""The transformers that a Hugging Face `config.json` describes, with one name for each field."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from conform import UsageError
from conform._data.files import read_text
from conform_probes.models.config import ModelConfig
from conform_probes.models.draft import Draft

# Other names for a field. `{}` stands for `encoder` or `decoder`.
_ALIASES = {
    "hidden_size": "n_embd d_model dim",
    "intermediate_size": "n_inner d_ff hidden_dim ffn_dim ffn_hidden_size {}_ffn_dim",
    "num_attention_heads": "n_head n_heads num_heads {}_attention_heads",
    "num_key_value_heads": "num_kv_heads kv_n_heads multi_query_group_num",
    "head_dim": "d_kv kv_channels",
    "vocab_size": "padded_vocab_size",
    "hidden_act": "hidden_activation activation_function activation dense_act_fn feed_forward_proj",
    "eps": "rms_norm_eps layer_norm_eps layer_norm_epsilon norm_eps norm_epsilon",
    "dtype": "torch_dtype",
    "rope_parameters": "rope_theta rotary_emb_base rotary_dim",
    "partial_rotary_factor": "rotary_pct",
    "sliding_window": "window_size attention_window_size local_attention",
    "attention_bias": "use_bias",
    "mlp_bias": "use_bias",
    "num_experts": "moe_num_experts",
    "num_experts_per_tok": "num_experts_per_token moe_k moe_topk moe_top_k top_k_experts",
    "moe_intermediate_size": "expert_ffn_hidden_size",
    "n_shared_experts": "num_shared_experts num_shared_expert moe_num_shared_experts",
    "shared_expert_intermediate_size": "shared_intermediate_size",
    "first_k_dense_replace": "num_dense_layers moe_layer_start_index",
}
# Nested settings that are read as their parent's own.
_MERGED = ("attn_config", "ffn_config", "rope_parameters")
_INHERITED = ("dtype", "torch_dtype", "quantization_config")
# What transformers' code does for a family, and its configurations do not say.
_FUSED = ("gpt2", "gpt_bigcode", "gpt_neox", "bloom", "falcon", "mpt", "phi3", "dbrx", "modernbert")
_FOUR_TIMES_WIDER = ("gpt2", "gpt_bigcode", "gpt_neo", "gptj", "bloom", "falcon", "mpt")
_RMS_NORMED = ("t5", "mt5", "umt5")
_GATED = ("dbrx", "modernbert")
_UNBIASED = (*_RMS_NORMED, *_GATED, "falcon", "mpt", "cohere", "cohere2", "olmo", "stablelm")
_LIKE_LLAMA = ("llama", "mistral", "gemma", "gemma2", "gemma3_text", "qwen2", "pixtral", "lfm2")
_DENSE_BESIDE_EXPERTS = ("jamba", "longcat_flash", "gemma4_text")
_DECODERS = re.compile("CausalLM|LMHead|ConditionalGeneration")
_WRITE_DEFAULTS = "write out its defaults with config.to_json_file(path, use_diff=False)"
EXPORT = "export the model to .onnx or .pt2 for their ops"


@dataclass(frozen=True)
class Tower:
    """One stack of like layers: a whole model, or its encoder, its decoder or its vision part."""

    name: str
    config: ModelConfig
    fields: dict[str, Any]  # all of them, with the first name of each of _ALIASES
    decodes: bool

    @property
    def fused(self) -> bool:
        return self.config.model_type in _FUSED

    @property
    def rms_normed(self) -> bool:
        return "rms_norm_eps" in self.fields or self.config.model_type in _RMS_NORMED

    @property
    def gated(self) -> bool:
        activation = str(self.fields.get("hidden_act"))
        if self.config.model_type in _GATED or re.search("gated|silu|glu", activation):
            return True
        return "rms_norm_eps" in self.fields and activation not in ("relu2", "xielu")

    def unread(self) -> list[str]:
        """The fields that are set, and give none of the sizes in `config`."""
        sides = ("encoder", "decoder")
        read = {*ModelConfig.__struct_fields__, *_ALIASES}
        read |= {x.format(side) for x in " ".join(_ALIASES.values()).split() for side in sides}
        return [name for name, value in self.fields.items() if value and name not in read]


def read_towers(path: Path, draft: Draft) -> list[Tower]:
    try:
        top = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise UsageError(f"{path}: nested too deeply") from None
    if not isinstance(top, dict):
        raise UsageError(f"{path}: not a model's configuration: it is not a JSON object")
    towers: list[Tower] = []
    sections = list(_sections(top, ""))
    for place, fields in sections:
        both = bool(fields.get("is_encoder_decoder"))
        for side in ("encoder", "decoder") if both else (_side(place, fields),):
            try:
                tower = _tower(place, fields, side, both)
            except msgspec.ValidationError as error:
                draft.leave_out(place or path.name, _explained(error))
                continue
            if any(other.name == tower.name for other in towers):  # the name is in case ids
                tower = replace(tower, name=f"{tower.name}-{len(towers) + 1}")
            if tower.decodes and tower.rms_normed and "eps" not in tower.fields:
                draft.notes.append(f"{tower.name}: some fields are missing; {_WRITE_DEFAULTS}")
            towers.append(tower)
    if len(sections) > 1:
        draft.leave_out("the layers that join the model's parts", EXPORT)
    return towers


def _sections(fields: dict[str, Any], place: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A nested configuration, such as `text_config`, names a model type or a width."""
    widths = {"hidden_size", *_ALIASES["hidden_size"].split()}
    for part in [fields[name] for name in _MERGED if isinstance(fields.get(name), dict)]:
        fields = part | fields
    fields = {name: value for name, value in fields.items() if value is not None}
    nested = {
        name: value
        for name, value in fields.items()
        if name not in _MERGED
        and isinstance(value, dict)
        and value.keys() & {"model_type", *widths}
    }
    heads = {"num_attention_heads", *_ALIASES["num_attention_heads"].split()}
    if fields.keys() & heads or not nested:
        yield place, fields
    for name, inner in nested.items():
        own = {key: value for key, value in inner.items() if value is not None}
        yield from _sections({key: fields.get(key) for key in _INHERITED} | own, name)


def _side(place: str, fields: dict[str, Any]) -> str:
    decodes = _DECODERS.search(str(fields.get("architectures"))) or fields.get("is_decoder")
    if not str(fields.get("model_type")).endswith("_text_model"):  # CLIP's kind, which only embeds
        decodes = decodes or re.search("text|llm|language|decoder", place)
    if not place:
        # BERT's family sets `use_cache` too.
        cached = "use_cache" in fields and "type_vocab_size" not in fields
        decodes = decodes or cached or "rms_norm_eps" in fields
    return "decoder" if decodes else "encoder"


def _renamed(given: dict[str, Any], side: str) -> dict[str, Any]:
    """The fields under the names that Llama's and DeepSeek's configurations use."""
    fields = dict(given)
    for name, aliases in _ALIASES.items():
        for alias in aliases.format(side).split():
            fields = ({name: given[alias]} if alias in given else {}) | fields
    for name in fields.keys() & ModelConfig.__struct_fields__:
        each = fields[name]  # some families give a size for each layer
        if isinstance(each, list) and each and each.count(each[0]) == len(each):
            fields[name] = each[0]
    family = fields.get("model_type")
    if family in _LIKE_LLAMA:
        fields.setdefault("rms_norm_eps", None)  # its presence tells of RMS norms and a gate
    if family == "llama4_text":
        expert = fields.get("intermediate_size")
        fields |= {"moe_intermediate_size": expert, "n_shared_experts": 1}
        fields["intermediate_size"] = fields.pop("intermediate_size_mlp", expert)
    return fields


def _tower(place: str, given: dict[str, Any], side: str, both: bool) -> Tower:
    fields = _renamed(given, side)
    family, hidden = fields.get("model_type"), fields.get("hidden_size")
    biased = "rms_norm_eps" not in fields and family not in _UNBIASED
    implied: dict[str, Any] = {"attention_bias": biased, "mlp_bias": biased, "vocab_size": 1}
    if _has_dense_layers(fields):
        implied["first_k_dense_replace"] = 1
    if "moe_intermediate_size" in fields:
        implied["intermediate_size"] = fields["moe_intermediate_size"]
    if isinstance(hidden, int) and (family in _FOUR_TIMES_WIDER or "mlp_ratio" in fields):
        ratio = msgspec.convert(fields.get("mlp_ratio", 4), float)
        implied["intermediate_size"] = int(ratio * hidden)
    if fields.get("multi_query") and not fields.get("new_decoder_architecture"):
        fields["num_key_value_heads"] = 1
    config = msgspec.convert(implied | fields, ModelConfig, strict=False)
    if config.hidden_size % config.num_attention_heads and not config.head_dim:
        depth = max(config.hidden_size // config.num_attention_heads, 1)  # as transformers rounds
        config = msgspec.structs.replace(config, head_dim=depth)
    name = "-".join(filter(None, (config.model_type, place.removesuffix("_config"), side * both)))
    safe_name = re.sub(r"\W", "-", name, flags=re.ASCII).strip("-")[:40] or "model"
    if side == "decoder" and re.match("qwen2(_5)?_(vl|omni)", config.model_type):
        config = msgspec.structs.replace(config, model_type="qwen2")  # for its biases
    return Tower(safe_name, config, fields, side == "decoder")


def _has_dense_layers(fields: dict[str, Any]) -> bool:
    """Whether a mixture of experts has a plain MLP in some layers."""
    steps = (fields.get(name, 1) for name in ("decoder_sparse_step", "interleave_moe_layer_step"))
    return (
        fields.get("model_type") in _DENSE_BESIDE_EXPERTS
        or any(step != 1 for step in steps)
        or bool(fields.get("mlp_only_layers"))
        or "dense" in str(fields.get("mlp_layer_types"))
    )


def _explained(error: msgspec.ValidationError) -> str:
    if not (missing := re.search("missing required field `(.*)`", str(error))):
        return str(error)
    return (
        f"it has no {missing[1]}. If it is a transformer, {_WRITE_DEFAULTS}; "
        "if not, export it to .onnx or .pt2"
    )
