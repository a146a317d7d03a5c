"""One cheap layer for each of the kernels that cuBLAS and cuDNN pick among on an H100.

benchmarks/choose_layers.py finds the sizes. Released cases depend on both files of them: h100.json
has the products of inference, and h100-training.json the layers of each `form`.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args

import msgspec

from conform import Case
from conform.errors import unknown_name
from conform.program import Shape
from conform_probes.models.config import Heads, Projection
from conform_probes.models.patterned import Convolution, Form, convolution_case, product_case
from conform_probes.models.probes import Precision, attention_case, linear_case, to_backward

# Libraries split a long K between workers, and have other kernels for that.
_DEPTHS = {"short": range(1, 513), "medium": range(513, 8193), "long": range(8193, 1 << 20)}
_LARGE_BYTES, _LARGE_MULTIPLIES = 64 << 20, 4e9
# The layers in a family. Attention has no more than a stack that compiles each shape is given.
_PRODUCTS_A_RUN, _CONVOLUTIONS_A_RUN, _ATTENTION_A_RUN = 128, 16, 8

_OtherForm: TypeAlias = Literal[
    "nhwc", "nchw", "nhwc-backward", "nchw-backward", "attention", "attention-backward"
]


def kernel_ladder(
    table: Literal["bf16", "bf16-bias", "f16", "fp8", "f32"],
    large: bool = False,
    form: Form | _OtherForm | None = None,
) -> Iterator[Case]:
    """A family for each range of K: of the layers of up to 64 MiB, or else of the `large` ones.

    With a `form`, the families are runs of its table, and a large layer is a long product.
    """
    name = f"{form}/{table}" if form else table
    if name not in (tables := _tables("h100-training" if form else "h100")):
        raise unknown_name("table of kernels", name, tables)
    if form:
        yield from _runs(form, table, large, tables[name])
        return
    chosen = [x for x in tables[name] if (_nbytes(table, x) > _LARGE_BYTES) == large]
    for band, depths in _DEPTHS.items():
        shapes = sorted((x for x in chosen if x[2] in depths), key=partial(_nbytes, table))
        if shapes:
            (largest,) = _members(table, shapes[-1:])
            case_id = f"ladder/{largest.program.op}-{table}/h100-{band}{'-large' * large}/exact"
            members = partial(_members, table, shapes)
            yield Case(case_id, largest.program, rule=largest.rule, members=members)


@cache
def _tables(file: str) -> dict[str, list[Shape]]:
    text = Path(__file__).with_name(f"{file}.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, list[Shape]])


def _nbytes(table: str, shape: Shape) -> int:
    m, n, k = shape
    return (m + n) * k * (1 if table == "fp8" else 2) + 2 * m * n


def _members(table: str, shapes: Sequence[Shape]) -> list[Case]:
    precision: Precision = "fp8-tensor" if table == "fp8" else "f16" if table == "f16" else "bf16"
    bias = table.endswith("bias")
    return [linear_case(Projection("", n, k, bias), m, precision) for m, n, k in shapes]


def _runs(form: str, dtype: str, large: bool, table: Sequence[Shape]) -> Iterator[Case]:
    is_product = form in get_args(Form)
    shapes = [x for x in table if (is_product and math.prod(x) > _LARGE_MULTIPLIES) == large]
    others = _ATTENTION_A_RUN if form.startswith("attention") else _CONVOLUTIONS_A_RUN
    length = _PRODUCTS_A_RUN if is_product else others
    for number, start in enumerate(range(0, len(shapes), length), 1):
        run = shapes[start : start + length]
        (largest,) = _layers(form, dtype, [max(run, key=partial(_count_elements, form))])
        name = f"ladder/{largest.program.op}-{dtype}/{form}/h100-{number}{'-large' * large}/exact"
        yield Case(name, largest.program, members=partial(_layers, form, dtype, run))


def _count_elements(form: str, shape: Shape) -> int:
    if form in get_args(Form):
        m, n, k = shape
        return (m + n) * k + m * n + n * (form == "forward-bias")
    if form.startswith("attention"):
        batch, heads, kv_heads, queries, keys, depth = shape
        return batch * depth * (heads * queries + kv_heads * keys)
    images, inputs, outputs, side, size, stride = shape
    given = inputs * (images * side**2 + outputs * size**2)
    return given * (1 + form.endswith("backward")) + images * outputs * (-(-side // stride)) ** 2


def _layers(form: Any, dtype: Any, shapes: Sequence[Shape]) -> list[Case]:
    if form in get_args(Form):
        return [product_case(form, dtype, shape) for shape in shapes]
    kind, _, backward = form.partition("-")
    if kind != "attention":
        return [
            convolution_case(Convolution(*layer), images, dtype, kind, bool(backward))
            for images, *layer in shapes
        ]
    cases = []
    for batch, heads, kv_heads, queries, keys, depth in shapes:
        case = attention_case(Heads(heads, kv_heads, depth, depth), batch, queries, keys, dtype)
        case = replace(case, id=f"{case.id}+H={kv_heads}")
        cases.append(to_backward(case) if backward else case)
    return cases
