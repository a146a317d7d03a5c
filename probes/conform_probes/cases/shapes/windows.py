"""The probe that gives a convolution the filters, strides, dilations and groups of real models."""

import itertools
from collections.abc import Iterator
from functools import partial
from typing import Any

from conform import Case, DType, Program, UsageError
from conform_probes.cases.op import spelled
from conform_probes.cases.shapes import growth
from conform_probes.cases.shapes.families import draw_exact

_FILTERS = 1, 2, 3, 4, 5, 7, 8, 10, 11, 14, 16, 31, 32
_STRIDES = 1, 2, 3, 4, 5, 8, 14, 16, 32
_DILATIONS = 2, 3, 4, 6, 12, 18, 32
# The groups, and the inputs and the outputs of each: plain, an image's colours, grouped, depthwise.
_CHANNELS = (1, 8, 8), (1, 3, 8), (2, 4, 8), (32, 4, 4), (16, 1, 1), (8, 1, 2)
# With three spatial axes, the first has a window of at most this size.
_MAX_DEPTH = 2


def windows(
    op: str, dtypes: tuple[DType, ...] = (), attrs: dict[str, Any] | None = None
) -> Iterator[Case]:
    """A family for an op with the attribute `stride`, and a filter axis `KW` for each axis `W`."""
    for choice in growth.choose_dtypes(op, dtypes, attrs):
        base = growth.make_base(op, choice)
        if "stride" not in base.attrs or "KW" not in base.sizes:
            raise UsageError(f"{op} has no filter that slides")
        name = growth.name_family(base, attrs, "windows")
        yield Case(name, base, members=partial(_members, base))


def _members(base: Program) -> Iterator[Case]:
    for at, (size, stride, dilation) in enumerate(_list_windows()):
        groups, inputs, outputs = _CHANNELS[at % (len(_CHANNELS) if size < 14 else 2)]
        # Every other window is padded so that its middle reaches the edge.
        padding = dilation * (size // 2) * (at // 2 % 2)
        named = {"filter": size, "stride": stride, "dilation": dilation, "padding": padding}
        changes = _spread(base, size, stride, dilation, padding)
        changes |= {"groups": groups, "C": inputs, "O": outputs}
        if program := growth.resize(base, changes):
            name = spelled(named | {"groups": groups, "C": inputs})
            yield Case(name, program, partial(draw_exact, program))


def _list_windows() -> list[tuple[int, int, int]]:
    """Filters, strides and dilations. A stride as long as its filter cuts an image in patches."""
    return [
        *(
            (size, n, 1)
            for size in _FILTERS
            for n in dict.fromkeys((1, 2, size, max(size // 2, 1)))
        ),
        *((size, n, 1) for size, n in itertools.product((1, 3, 11), _STRIDES[2:])),
        *((size, stride, n) for size, stride in ((3, 1), (3, 2), (2, 1)) for n in _DILATIONS),
    ]


def _spread(base: Program, size: int, stride: int, dilation: int, padding: int) -> dict[str, Any]:
    """The sizes and attributes for a window on each spatial axis, with a few results along it."""
    names = [name for name in "DHW" if f"K{name}" in base.sizes]
    changes: dict[str, Any] = {}
    rows = []
    for more, name in enumerate(names, 1):
        own = (min(size, _MAX_DEPTH), 1, 1, 0) if name == "D" else (size, stride, dilation, padding)
        reach = own[2] * (own[0] - 1) + 1
        changes |= {f"K{name}": own[0], name: reach + own[1] * more + own[1] // 2}
        rows.append(own)
    _, strides, dilations, paddings = zip(*rows, strict=True)
    changes |= {"stride": strides, "dilation": dilations}
    return changes | dict.fromkeys(("padding", "before", "after"), paddings)
