"""The probe of plain attention."""

from collections.abc import Iterator

from conform import Case, DType, Program, TensorType, UsageError
from conform._data.layouts import View
from conform.formats import is_float, short_name
from conform_probes.ops.attention.scores import Scores
from conform_probes.ops.products.probes import make_case, spell_sizes


def attention(
    dtype: DType,
    shape: tuple[int, int, int, int, int, int],
    value_depth: int | None = None,
    scale: float | None = None,
    causal: bool = False,
    mask: bool = False,
    values: Scores = "exact",
    views: dict[str, View] | None = None,
    repeats: int = 1,
) -> Iterator[Case]:
    """`shape` is B, H, Hkv, L, S and D. `value_depth` is D, and `scale` 1/sqrt(D), unless given."""
    batch, heads, kv_heads, queries, keys, depth = shape
    if min(shape) < 0 or min(kv_heads, depth) < 1 or heads % kv_heads or not is_float(dtype):
        raise UsageError("attention takes a float dtype, D of 1 or more, and an Hkv that divides H")
    width = depth if value_depth is None else value_depth
    shapes = (heads, queries, depth), (kv_heads, keys, depth), (kv_heads, keys, width)
    inputs = [TensorType.of(dtype, (batch, *size)) for size in shapes]
    inputs += [TensorType.of("bool", (batch, heads, queries, keys))] * mask
    factor = depth**-0.5 if scale is None else scale
    program = Program.of("attention", inputs, dtype, scale=factor, causal=causal)
    kind = "-".join(["causal"] * causal + ["masked"] * mask) or "plain"
    sizes = spell_sizes(b=batch, h=heads, kv=kv_heads, l=queries, s=keys, d=depth)
    sizes += f"-dv{width}" * (width != depth) + f"-scale={factor:g}" * (scale is not None)
    operands = "q k v" + " mask" * mask
    yield make_case(
        f"{kind}/{short_name(dtype)}/{sizes}", program, operands, values, views, repeats
    )
