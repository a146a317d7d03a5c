"""The layers that a Hugging Face `config.json` implies, as transformers runs them."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from conform import TensorType, UsageError
from conform.formats import ARITHMETIC, as_dtype, short_name
from conform_probes.cases.op import op
from conform_probes.models.draft import UNTRANSLATED, Draft
from conform_probes.models.layers import Layer, add_node
from conform_probes.models.probes import Precision, linear_ladder, model
from conform_probes.models.readers.towers import EXPORT, Tower, read_towers
from conform_probes.models.sizes import Sizes, chosen_sizes

# Libraries change kernels as the number of rows grows, so the default is a ladder: every eighth
# size, and then steps of a quarter to an eighth of an octave.
_TOKENS = (
    *(1, 2, 3, 4, 6, *range(8, 128, 8), *range(128, 512, 32)),
    *(*range(512, 2048, 128), *range(2048, 4097, 512)),
)
_DEFAULT_SIZES: Sizes = {
    "tokens": _TOKENS,
    "prompt": (45, 128, 512),
    "batch": (1, 8, 64),
    "context": (17, 45, 129, 512),
    "ranks": (1,),
}
# The rows of the layers whose kernels do not change with the number of tokens.
_ROWS = 16
_UNSEEN = "Layers that only the model's code shows, such as a task's head, are not seen"
# Fields that show a kind of layer for which no case is made.
_OTHER_LAYERS = {
    "state-space layers": "mamba|ssm_|^state_size",
    "linear attention": "^linear_(key|value|conv|num|attn)",
    "convolutions and patch embeddings": "^conv_|patch_size|num_mel_bins",
    "position biases in attention": "relative_attention|^alibi$",
    "cross-attention": "^is_encoder_decoder|cross_attention",
    "the indexer of sparse attention": "^index_",
    "recurrent layers": "^lru_",
}
# The names of fields that may size a layer, and of those among them that need no case.
_SIZE_FIELD = re.compile(
    "(^|_)(size|dim|width|rank|heads|experts?|top_?k|softcapping|per_layer|qk_(layer)?norm)(_|$)"
)
_COVERED_FIELD = re.compile(
    "vocab|image_size|dropout|_layer_(offset|period)|^(attn_logit_softcapping|qk_head_dim)$"
    "|^(top_k|norm_topk_prob|topk_method|moe_normalize_expert_weights)$"
)


def read_config(path: Path, given: Sizes, precision: Precision | None, draft: Draft) -> None:
    towers = read_towers(path, draft)
    sizes = chosen_sizes(_DEFAULT_SIZES, given, draft) if towers else {}
    for tower in towers:
        try:
            dtype = _dtype(tower, precision, draft)
            linear = precision or _quantized(tower, draft) or dtype
            for ranks in sizes["ranks"]:
                _products(tower, sizes, ranks, linear, dtype, draft)
                _attention(tower, sizes, ranks, dtype, draft)
            for layer in _small_layers(tower, max(sizes["prompt"]), dtype, draft):
                add_node(draft, layer.kind, partial(lambda x: x, layer))
        except (UsageError, msgspec.ValidationError) as error:
            raise UsageError(f"{path}: {error}") from None
        draft.notes.append(
            f"{tower.name}: read as {'a decoder' if tower.decodes else 'an encoder'} in {linear}, "
            f"with {'RMS' if tower.rms_normed else 'layer'} norms and "
            f"{'a gated' if tower.gated else 'a plain'} MLP"
        )
        if not precision and linear.startswith("fp8"):
            fnuz = linear.replace("fp8", "fnuz")
            draft.notes.append(f"An MI300 (gfx942) has only FNUZ: for it, give --precision {fnuz}")
        _list_other_layers(tower, draft)
    draft.notes += [_UNSEEN] * bool(towers)


def _list_other_layers(tower: Tower, draft: Draft) -> None:
    names = tower.unread() + ["alibi"] * (tower.config.model_type == "bloom")
    for what, pattern in _OTHER_LAYERS.items():
        rest = [name for name in names if not re.search(pattern, name)]
        if rest != names:
            draft.leave_out(what, EXPORT)
        names = rest
    if sizes := [x for x in names if _SIZE_FIELD.search(x) and not _COVERED_FIELD.search(x)]:
        draft.leave_out(f"{tower.name}, fields that were not read", ", ".join(sizes))
    if not tower.decodes and tower.fields.get("sliding_window"):
        draft.leave_out("windows in an encoder's attention", EXPORT)


def _dtype(tower: Tower, precision: Precision | None, draft: Draft) -> Any:
    if precision in ARITHMETIC:
        return precision
    if "dtype" not in tower.fields:
        draft.notes.append("The file names no dtype, so it is taken to be f32: see --precision")
    name = short_name(as_dtype(str(tower.fields.get("dtype", "f32")).removeprefix("torch.")))
    if name not in ARITHMETIC:
        raise UsageError(f"its dtype is {name}: choose f32, f16 or bf16 with --precision")
    return name


def _quantized(tower: Tower, draft: Draft) -> Precision | None:
    settings = _field(tower, "quantization_config", dict[str, Any], {})
    method, block = settings.get("quant_method"), settings.get("weight_block_size")
    if method == "fp8" and block in (None, [128, 128]):
        return "fp8-block" if block else "fp8-tensor"
    if method == "fbgemm_fp8":
        return "fp8-row"
    if settings:
        draft.leave_out(
            f"quantisation by {method}", "linear layers are unquantised: see --precision"
        )
    return None


def _field(tower: Tower, name: str, kind: Any, default: Any) -> Any:
    try:
        return msgspec.convert(tower.fields.get(name, default), kind, strict=False)
    except msgspec.ValidationError as error:
        raise UsageError(f"{name}: {error}") from None


def _products(
    tower: Tower, sizes: Sizes, ranks: int, linear: Precision, dtype: Precision, draft: Draft
) -> None:
    """Each prompt and each batch is a number of tokens too. Only the fewest run at `quick`."""
    tokens = sorted({*sizes["tokens"], *sizes["prompt"], *sizes["batch"]})
    config, name = tower.config, tower.name
    shared: dict[str, Any] = {"name": name, "config": config, "ranks": ranks}
    # A plain MLP has the shapes of a gated one that is not fused.
    shared["fused"] = tower.fused and tower.gated
    few = tuple(dict.fromkeys((min(sizes["batch"]), min(sizes["prompt"]))))
    for level, rows in (("quick", few), ("standard", tuple(n for n in tokens if n not in few))):
        if not rows:
            continue
        for part in ["projections"] + ["experts"] * bool(config.experts):
            draft.add(model, level=level, **shared, part=part, precision=linear, prefill=rows)
        if config.experts and tower.gated:
            # Engines, and transformers from version 5, fuse an expert's gate and up projections.
            fused: dict[str, Any] = shared | {"fused": True, "part": "experts"}
            draft.add(model, level="standard", **fused, precision=linear, prefill=rows)
        # The first projection is wider if it is fused, or if it also makes a gate for each query.
        gates = tower.decodes and config.model_type.startswith(("qwen3_next", "qwen3_5"))
        if gates or (tower.fused and not tower.gated):
            (_, n, k, bias), *_ = config.projections(ranks, fused=tower.fused)
            n *= 1 + gates
            draft.add(
                linear_ladder, level=level, m=rows, n=(n,), k=(k,), precision=linear, bias=bias
            )
    if tower.decodes and "vocab_size" in tower.fields:
        draft.add(model, **shared, part="head", precision=dtype, decode=sizes["batch"])
    elif tower.decodes:
        draft.leave_out("the output head", "the file has no vocab_size")


def _attention(tower: Tower, sizes: Sizes, ranks: int, dtype: Precision, draft: Draft) -> None:
    heads, prompts, batches = tower.config.heads(ranks), sizes["prompt"], sizes["batch"]
    if tower.decodes:
        shared: dict[str, Any] = {"name": tower.name, "config": tower.config, "ranks": ranks}
        shared |= {"part": "attention", "precision": dtype}
        draft.add(model, **shared, prefill=prompts)
        draft.add(model, {"context": sizes["context"]}, **shared, decode=batches)
    for length in () if tower.decodes else prompts:
        q, kv = (TensorType.of(dtype, (1, n, length, heads.depth)) for n in heads[:2])
        causal = {"causal": tower.config.model_type == "clip_text_model"}
        add_node(draft, "attention", partial(Layer, "attention", [q, kv, kv], q, causal))
    sliding = tower.decodes and _field(tower, "use_sliding_window", bool, True)
    window = _field(tower, "sliding_window", int, 0) if sliding else 0
    variant = {
        "window": window,
        "soft_cap": _field(tower, "attn_logit_softcapping", float, 0),
        "sinks": tower.config.model_type == "gpt_oss",
    }
    if any(variant.values()):
        # One KV head, and a few queries that lie just past the window.
        shape = {"B": 1, "H": 1, "R": heads.queries // heads.kv, "L": 3, "S": window + 45}
        shape |= {"D": heads.depth, "E": heads.value_depth}
        attrs = {"causal": True, "scale": heads.depth**-0.5} | variant
        values = {"values": ["normal", "one-hot"]}
        draft.add(op, values, op="general_attention", dtypes=dtype, sizes=shape, attrs=attrs)


def _small_layers(tower: Tower, prompt: int, dtype: str, draft: Draft) -> Iterator[Layer]:
    config = tower.config

    def layer(kind: str, *shapes: tuple[int, ...], of: str = dtype, **attrs: Any) -> Layer:
        tensors = [TensorType.of(of, shape) for shape in shapes]
        return Layer(kind, list(tensors), tensors[0], attrs)

    hidden, eps = config.hidden_size, _field(tower, "eps", float, 1e-5)
    norm, parameters = ("rms_norm", 1) if tower.rms_normed else ("layer_norm", 2)
    yield layer(norm, (_ROWS, hidden), *[(hidden,)] * parameters, axis=-1, eps=eps)
    yield layer("add", (_ROWS, hidden), (_ROWS, hidden))

    activation = str(tower.fields.get("hidden_act", "silu" if tower.gated else "gelu"))
    inner = _ROWS, config.moe_intermediate_size or config.intermediate_size
    silu = activation in ("silu", "swish", "swiglu")
    if tower.gated and not silu:
        yield layer("multiply", inner, inner)
    if silu and tower.gated:
        yield layer("silu_and_mul", (_ROWS, 2 * inner[1]))
    elif activation in ("gelu", "gelu_new", "gelu_fast", "gelu_pytorch_tanh", "gated-gelu"):
        yield layer("gelu", inner, approximate="none" if activation == "gelu" else "tanh")
    elif silu or activation == "relu":
        yield layer("silu" if silu else "relu", inner)
    else:
        draft.leave_out(f"the activation {activation}", UNTRANSLATED)

    if "rope_parameters" in tower.fields or (tower.decodes and "rms_norm_eps" in tower.fields):
        yield from _rope(tower, prompt, dtype)
    if config.experts:
        scores = TensorType.of("f32", (_ROWS, config.experts))
        yield layer("softmax", scores.shape, of="f32", axes=(-1,))
        yield Layer("top_k", [scores], scores, {"k": config.num_experts_per_tok or 1})
    if tower.decodes and "vocab_size" in tower.fields:
        logits = TensorType.of("f32", (1, config.vocab_size))
        yield layer("log_softmax", logits.shape, of="f32")
        yield Layer("argmax", [logits], TensorType.of("i64", (1,)))


def _rope(tower: Tower, prompt: int, dtype: str) -> Iterator[Layer]:
    config, heads = tower.config, tower.config.heads()
    depth = config.qk_rope_head_dim if config.kv_lora_rank else heads.depth
    share = _field(tower, "partial_rotary_factor", float, 1)
    pairs = _field(tower, "rotary_dim", int, int(depth * share)) // 2
    x, angles = TensorType.of(dtype, (_ROWS, heads.queries, depth)), TensorType.of("f32", (pairs,))
    attrs = {"pairs": pairs} if 2 * pairs < depth else {}
    yield Layer("rope", [x, TensorType.of("i64", (_ROWS,)), angles], x, attrs)
    # transformers makes the angles by a product of the frequencies and the positions.
    for length in (1, prompt):
        a, b, product = (
            TensorType.of("f32", (1, *s)) for s in ((pairs, 1), (1, length), (pairs, length))
        )
        yield Layer("matmul", [a, b], product)
