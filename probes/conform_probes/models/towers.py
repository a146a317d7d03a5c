"""The transformers that a Hugging Face `config.json` describes, with one name for each field."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from conform import UsageError
from conform.files import read_text
from conform_probes.models.draft import Draft
from conform_probes.shapes.config import ModelConfig

# Other names for a field. `{}` stands for `encoder` or `decoder`.
_ALIASES = {
    "hidden_size": "n_embd d_model dim",
    "intermediate_size": "n_inner d_ff hidden_dim ffn_dim ffn_hidden_size {}_ffn_dim",
    "num_attention_heads": "n_head n_heads num_heads {}_attention_heads",
    "num_key_value_heads": "num_kv_heads multi_query_group_num",
    "head_dim": "d_kv kv_channels",
    "vocab_size": "padded_vocab_size",
    "hidden_act": "hidden_activation activation_function activation dense_act_fn feed_forward_proj",
    "eps": "rms_norm_eps layer_norm_eps layer_norm_epsilon norm_eps norm_epsilon",
    "dtype": "torch_dtype",
    "rope_parameters": "rope_theta rotary_emb_base rotary_dim",
    "partial_rotary_factor": "rotary_pct",
}
_INHERITED = ("dtype", "torch_dtype", "quantization_config")
# What transformers' code does for a family, and its configurations do not say.
_FUSED = ("gpt2", "gpt_bigcode", "gpt_neox", "bloom", "falcon", "mpt", "phi3")
_FOUR_TIMES_WIDER = ("gpt2", "gpt_bigcode", "gpt_neo", "gptj", "bloom", "falcon", "mpt")
_RMS_NORMED = ("t5", "mt5", "umt5")
_UNBIASED = (*_RMS_NORMED, "falcon", "mpt", "modernbert", "cohere", "cohere2", "olmo")
_DECODERS = re.compile("CausalLM|LMHead|ConditionalGeneration")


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
        return "rms_norm_eps" in self.fields or bool(re.search("gated|silu|glu", activation))


def read_towers(path: Path, draft: Draft) -> list[Tower]:
    try:
        top = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise UsageError(f"{path}: nested too deeply") from None
    if not isinstance(top, dict):
        raise UsageError(f"{path}: not a model's configuration: it is not a JSON object")
    towers = []
    for place, fields in _sections(top, ""):
        both = bool(fields.get("is_encoder_decoder"))
        for side in ("encoder", "decoder") if both else (_side(place, fields),):
            try:
                towers.append(_tower(place, fields, side, both))
            except msgspec.ValidationError as error:
                draft.leave_out(place or path.name, _explained(error))
    return towers


def _sections(fields: dict[str, Any], place: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A nested configuration, such as `text_config`, names a model type or a width."""
    widths = {"hidden_size", *_ALIASES["hidden_size"].split()}
    fields = {name: value for name, value in fields.items() if value is not None}
    nested = {
        name: value
        for name, value in fields.items()
        if isinstance(value, dict) and value.keys() & {"model_type", *widths}
    }
    heads = {"num_attention_heads", *_ALIASES["num_attention_heads"].split()}
    if fields.keys() & heads or not nested:
        yield place, fields
    for name, inner in nested.items():
        own = {key: value for key, value in inner.items() if value is not None}
        yield from _sections({key: fields.get(key) for key in _INHERITED} | own, name)


def _side(place: str, fields: dict[str, Any]) -> str:
    decodes = _DECODERS.search(str(fields.get("architectures"))) or fields.get("is_decoder")
    decodes = decodes or re.search("text|llm|language|decoder", place)
    if not place:
        # BERT's family sets `use_cache` too.
        cached = "use_cache" in fields and "type_vocab_size" not in fields
        decodes = decodes or cached or "rms_norm_eps" in fields
    return "decoder" if decodes else "encoder"


def _tower(place: str, given: dict[str, Any], side: str, both: bool) -> Tower:
    fields = dict(given)
    for name, aliases in _ALIASES.items():
        for alias in aliases.format(side).split():
            fields = ({name: given[alias]} if alias in given else {}) | fields
    family, hidden = fields.get("model_type"), fields.get("hidden_size")
    biased = "rms_norm_eps" not in fields and family not in _UNBIASED
    implied: dict[str, Any] = {"attention_bias": biased, "mlp_bias": biased, "vocab_size": 1}
    if isinstance(hidden, int) and (family in _FOUR_TIMES_WIDER or "mlp_ratio" in fields):
        ratio = msgspec.convert(fields.get("mlp_ratio", 4), float)
        implied["intermediate_size"] = int(ratio * hidden)
    if fields.get("multi_query") and not fields.get("new_decoder_architecture"):
        fields["num_key_value_heads"] = 1
    config = msgspec.convert(implied | fields, ModelConfig, strict=False)
    name = "-".join(filter(None, (config.model_type, place.removesuffix("_config"), side * both)))
    safe_name = re.sub(r"\W", "-", name, flags=re.ASCII).strip("-")[:40] or "model"
    return Tower(safe_name, config, fields, side == "decoder")


def _explained(error: msgspec.ValidationError) -> str:
    if not (missing := re.search("missing required field `(.*)`", str(error))):
        return str(error)
    return (
        f"it has no {missing[1]}. If it is a transformer, write out its defaults with "
        "config.to_json_file(path, use_diff=False); if not, export it to .onnx or .pt2"
    )
