"""The probes for the layers of models: those of one model, and a ladder of linear layers."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal, TypeAlias

import msgspec

from conform import Case, Program, UsageError
from conform._data.blocks import MX
from conform.errors import unknown_name
from conform.formats import as_dtype
from conform.inputs import program_inputs
from conform_probes.cases.shapes.periodic import PeriodicRule, periodic_inputs
from conform_probes.models.config import Heads, ModelConfig, Projection, Size
from conform_probes.models.patterned import (
    Form,
    Layout,
    convolution_case,
    list_resnet_layers,
    product_case,
    to_product,
)
from conform_probes.models.published import PUBLISHED
from conform_probes.ops.attention.probe import attention
from conform_probes.ops.products import probes

Precision: TypeAlias = Literal[
    "f32",
    "f16",
    "bf16",
    "fp8-tensor",
    "fp8-row",
    "fp8-block",
    "fnuz-tensor",
    "fnuz-row",
    "fnuz-block",
    "mxfp8",
    "mxfp4",
    "nvfp4",
]
Part: TypeAlias = Literal["projections", "head", "experts", "attention"]
_Sizes: TypeAlias = Annotated[tuple[Size, ...], msgspec.Meta(min_length=1)]

# Each quantised precision's elements, and the block formats of its activations and its weights.
_QUANTIZED = {
    "fp8-tensor": ("e4m3fn", "tensor", "tensor"),
    "fp8-row": ("e4m3fn", "row", "row"),
    "fp8-block": ("e4m3fn", "1x128", "128x128"),
    "fnuz-tensor": ("e4m3fnuz", "tensor", "tensor"),
    "fnuz-row": ("e4m3fnuz", "row", "row"),
    "fnuz-block": ("e4m3fnuz", "1x128", "128x128"),
    "mxfp8": ("e4m3fn", "mx", "mx"),
    "mxfp4": ("e2m1", "mx", "mx"),
    "nvfp4": ("e2m1", "nvfp4", "nvfp4"),
}
_SCALES: dict[str, tuple[probes.Scaling, probes.Scaling]] = {
    "tensor": ("tensor", "tensor"),
    "row": ("row", "column"),
}
# A grouped product has at most so many experts, as on one device of several.
_LOCAL_EXPERTS = 8


def model(
    name: str,
    part: Part = "projections",
    config: ModelConfig | None = None,
    precision: Precision = "bf16",
    prefill: tuple[Size, ...] = (),
    decode: tuple[Size, ...] = (),
    context: Size = 512,
    ranks: Size = 1,
    fused: bool = False,
    backward: bool = False,
) -> Iterator[Case]:
    """A family for each op in one part of a model. Without `config`, `name` is a published one.

    `prefill` has the lengths of prompts. `decode` has numbers of sequences, each of which gains
    one token and then holds `context`. With `backward` the cases are those of the gradients.
    """
    if config is None and name not in PUBLISHED:
        raise unknown_name("model", name, PUBLISHED)
    if not prefill + decode:
        raise UsageError("model needs some sizes in prefill or in decode")
    config, tokens = config or PUBLISHED[name], sorted({*prefill, *decode})
    if backward and (part == "experts" or precision in _QUANTIZED or decode):
        raise UsageError("backward is for the prompts of dense layers, in f32, f16 or bf16")
    if part == "attention":
        members = _attention_members(config, precision, prefill, decode, context, ranks)
        members = list(map(to_backward, members)) if backward else members
    elif part == "experts":
        members = _expert_members(config, precision, tokens, ranks, fused)
    else:
        layers = [config.output_head(ranks)] if part == "head" else config.projections(ranks, fused)
        pairs = itertools.product(layers, tokens)
        if backward:
            members = [case for pair in pairs for case in _gradient_cases(*pair, precision)]
        else:
            members = [linear_case(*pair, precision) for pair in pairs]
    steps = [_spelled("prefill", prefill), _spelled("decode", decode)]
    steps += [f"context{context}"] * bool(part == "attention" and decode)
    whole = name + f"-tp{ranks}" * (ranks > 1) + "-fused" * fused
    yield from _families(f"model/{whole}/{part}{'-backward' * backward}", precision, steps, members)


def resnet(
    images: Size,
    side: Size = 224,
    precision: Literal["f32", "f16", "bf16"] = "bf16",
    layout: Layout = "nhwc",
    backward: bool = False,
) -> Iterator[Case]:
    """The convolutions of ResNet-50 on so many square images, or their gradients."""
    layers = list_resnet_layers(side)
    members = [convolution_case(x, images, precision, layout, backward) for x in layers]
    yield from _families("model/resnet-50", precision, [layout, f"{images}x{side}"], members)


def linear_ladder(
    m: _Sizes, n: _Sizes, k: _Sizes, precision: Precision = "bf16", bias: bool = False
) -> Iterator[Case]:
    """Linear layers with every combination of M tokens, N outputs and K inputs."""
    members = [
        linear_case(Projection("", outputs, inputs, bias), tokens, precision)
        for inputs, outputs, tokens in itertools.product(k, n, m)
    ]
    yield from _families("ladder", precision, map(_spelled, "mnk", (m, n, k)), members)


def linear_case(layer: Projection, tokens: int, precision: Precision) -> Case:
    """The layer as frameworks call it, with its weight by rows. A quantised one has no bias."""
    m, n, k = shape = tokens, layer.outputs, layer.inputs
    name = f"{layer.name}+M={m}+N={n}+K={k}".lstrip("+")
    element, scaling, _ = _QUANTIZED.get(precision, (precision, "", ""))
    a, accumulator, out = map(as_dtype, (element, "f32", "bf16" if scaling else element))
    types = a, a, accumulator, out
    if scales := _SCALES.get(scaling):
        cases = probes.scaled_matmul(types, shape, scales, views={"b": "transposed"}, pooled=True)
    elif scaling == "mx" and k % MX.columns == 0:
        cases = probes.mx_matmul(types, shape, views={"b": "transposed"}, pooled=True)
    elif scaling:
        return _periodic(name, _block_program("block_scaled_matmul", precision, M=m, N=n, K=k))
    elif layer.bias:
        return _periodic(name, Program.sized("linear", [a], batch=(), operands=3, M=m, N=n, K=k))
    else:
        cases = probes.matmul(types, shape, transpose="b", pooled=True)
    return replace(next(cases), id=name)


def attention_case(
    heads: Heads, sequences: int, queries: int, keys: int, precision: Precision
) -> Case:
    """Causal if there are several queries. Their heads lie side by side, as a projection gives."""
    shape = sequences, heads.queries, heads.kv, queries, keys, heads.depth
    (case,) = attention(
        as_dtype(precision),
        shape,
        heads.value_depth,
        causal=queries > 1,
        views={"q": "interleaved"},
    )
    return replace(case, id=f"B={sequences}+L={queries}+S={keys}+D={heads.depth}")


def to_backward(case: Case) -> Case:
    """Return the case of an op's gradients, on dense inputs."""
    program = case.program.backward()
    return Case(case.id, program, partial(program_inputs, program, "normal"))


def _gradient_cases(layer: Projection, tokens: int, precision: Precision) -> Iterator[Case]:
    forms: tuple[Form, ...] = "input-gradient", "weight-gradient"
    for form in forms:
        case = product_case(form, precision, to_product(form, tokens, layer.outputs, layer.inputs))
        yield replace(case, id=f"{layer.name}+{form}+{case.id}")


def _attention_members(
    config: ModelConfig,
    precision: Precision,
    prefill: Sequence[int],
    decode: Sequence[int],
    context: int,
    ranks: int,
) -> list[Case]:
    if precision in _QUANTIZED:
        raise UsageError(f"the attention of a model is in f32, f16 or bf16, not {precision}")
    heads = config.heads(ranks)
    decoding = filter(None, (heads, config.absorbed_heads(ranks)))
    return [
        *(attention_case(form, n, 1, context, precision) for form in decoding for n in decode),
        *(attention_case(heads, 1, n, n, precision) for n in prefill),
    ]


def _expert_members(
    config: ModelConfig, precision: Precision, tokens: Sequence[int], ranks: int, fused: bool
) -> list[Case]:
    """The rows that so many tokens send to the experts of one device."""
    if not config.experts:
        raise UsageError("the model has no experts")
    groups, chosen = min(config.experts, _LOCAL_EXPERTS), config.num_experts_per_tok or 1
    return [
        _periodic(
            f"{name}+M={m}+N={n}+K={k}",
            _block_program("grouped_matmul", precision, G=groups, M=m, N=n, K=k),
        )
        for name, n, k, _ in config.expert_projections(ranks, fused)
        for m in (-(-count * chosen * groups // config.experts) for count in tokens)
    ]


def _block_program(op: str, precision: Precision, **sizes: int) -> Program:
    if precision not in _QUANTIZED:
        return Program.sized(op, [precision], **sizes)
    element, a_format, b_format = _QUANTIZED[precision]
    program = Program.sized(op, [element] * 2, a_format=a_format, b_format=b_format, **sizes)
    return Program.of(op, program.inputs, "bf16", **program.attrs)


def _periodic(name: str, program: Program) -> Case:
    return Case(name, program, partial(periodic_inputs, program), PeriodicRule())


def _families(
    name: str, precision: Precision, steps: Iterable[str], members: Sequence[Case]
) -> Iterator[Case]:
    """One family for each op among the members. Layers with the same program run once."""
    sizes = "-".join(filter(None, steps))
    distinct = {member.program: member for member in reversed(members)}
    ordered = sorted(distinct.values(), key=lambda member: member.program.nbytes)
    for op in dict.fromkeys(member.program.op for member in members):
        own = [member for member in ordered if member.program.op == op]
        case_id = f"{name}/{op}-{precision}/{sizes}/exact"
        yield Case(case_id, own[-1].program, rule=own[-1].rule, members=own.copy)


def _spelled(name: str, sizes: Sequence[int]) -> str:
    """Up to four sizes in full. Of more, the ends and the number."""
    if len(sizes) > 4:
        return f"{name}{min(sizes)}..{max(sizes)}x{len(sizes)}"
    return name + "_".join(map(str, sizes)) if sizes else ""
