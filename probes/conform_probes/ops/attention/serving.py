"""Attention as inference servers run it. docs/ops.md gives the meaning of each attribute."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conform import Op
from conform._formulas.attention import general_attention, paged_attention
from conform._formulas.common import Tensor, wide
from conform.op import Attrs
from conform_probes.ops.attention import serving_inputs as attention_inputs
from conform_probes.ops.attention.serving_inputs import optional_inputs
from conform_probes.ops.common import not_empty, with_attrs


def _record(reference: Callable[..., Any], cache: str, paged: bool, **fields: Any) -> Op:
    def signature(attrs: Attrs) -> str:
        others = (f", {name}: {axes}" for name, axes, _ in optional_inputs(attrs, paged))
        lse = ", lse: B H*R L" * attrs["lse"]
        return f"q: B H*R L D, {cache}{''.join(others)} -> B H*R L E{lse}"

    def dtypes(attrs: Attrs) -> list[str]:
        others = (f", {dtype}" for _, _, dtype in optional_inputs(attrs, paged))
        return [f"arithmetic, =|fp8, =1{''.join(others)} -> ={', f32' * attrs['lse']}"]

    def seeing_more(change: Callable[[Attrs], Attrs]) -> Callable[..., Any]:
        """It explains no NaN: a masked one also comes through a kernel whose mask is right."""

        def model(q: Tensor, k: Tensor, v: Tensor, *others: Tensor, **attrs: Any) -> Any:
            k, v = (np.where(np.isnan(wide(x)), 0, wide(x)) for x in (k, v))
            return reference(q, k, v, *others, **{**attrs, **change(attrs)})

        return model

    return Op(
        reference.__name__,
        signature,
        reference,
        dtypes=dtypes,
        derive=not_empty("H", "L", "S", "P", "W", "page"),
        prepare=attention_inputs.prepare,
        recipes=attention_inputs.RECIPES,
        wrong_models={
            "window-too-long": seeing_more(lambda x: {"window": x["window"] and x["window"] + 1}),
            "window-ignored": seeing_more(lambda x: {"window": 0}),
            "causal-ignored": seeing_more(lambda x: {"causal": False}),
            "soft-cap-ignored": with_attrs(reference, soft_cap=0),
            "cache-scale-ignored": with_attrs(reference, k_scale=1, v_scale=1),
        },
        **fields,
    )


_HEADS = {"B": 2, "H": 2, "R": 2, "D": 16, "E": 16}
_VARIANTS: list[dict[str, Any]] = [
    {"causal": True, "L": 3, "window": 4},
    {"soft_cap": 2.0, "sinks": True},
    {"ragged": True, "L": 3, "lse": True},
    {"dtypes": ("bf16", "e4m3fn"), "k_scale": 0.75, "v_scale": 1.5},
]

OPS = [
    _record(
        general_attention,
        "k: B H S D, v: B H S E",
        paged=False,
        examples=[_HEADS | {"L": 3, "S": 9}, {"causal": True}, *_VARIANTS],
        description="Attention with a window, a soft cap, sinks and ragged batches",
    ),
    _record(
        paged_attention,
        "k: P page H D, v: P page H E",
        paged=True,
        examples=[_HEADS | {"L": 1, "P": 7, "page": 4, "W": 3}, *_VARIANTS],
        description="As `general_attention`, where `table` lists the pages of each sequence's keys",
    ),
]
