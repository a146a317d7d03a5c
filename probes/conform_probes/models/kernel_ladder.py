"""One cheap linear layer for each of the kernels that cuBLAS picks among on an H100.

benchmarks/choose_layers.py found the M, N and K in h100.json. Released cases depend on that file.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal

import msgspec

from conform import Case
from conform.program import Shape
from conform_probes.models.config import Projection
from conform_probes.models.probes import Precision, linear_case

# Libraries split a long K between workers, and have other kernels for that.
_DEPTHS = {"short": range(1, 513), "medium": range(513, 8193), "long": range(8193, 1 << 20)}
_LARGE_BYTES = 64 << 20


def kernel_ladder(
    table: Literal["bf16", "bf16-bias", "f16", "fp8"], large: bool = False
) -> Iterator[Case]:
    """A family for each range of K: of the layers of up to 64 MiB, or else of the `large` ones."""
    chosen = [x for x in _tables()[table] if (_nbytes(table, x) > _LARGE_BYTES) == large]
    for name, depths in _DEPTHS.items():
        shapes = sorted((x for x in chosen if x[2] in depths), key=partial(_nbytes, table))
        if shapes:
            (largest,) = _members(table, shapes[-1:])
            case_id = f"ladder/{largest.program.op}-{table}/h100-{name}{'-large' * large}/exact"
            members = partial(_members, table, shapes)
            yield Case(case_id, largest.program, rule=largest.rule, members=members)


@cache
def _tables() -> dict[str, list[Shape]]:
    text = Path(__file__).with_name("h100.json").read_bytes()
    return msgspec.json.decode(text, type=dict[str, list[Shape]])


def _nbytes(table: str, shape: Shape) -> int:
    m, n, k = shape
    return (m + n) * k * (1 if table == "fp8" else 2) + 2 * m * n


def _members(table: str, shapes: Sequence[Shape]) -> list[Case]:
    precision: Precision = "fp8-tensor" if table == "fp8" else "f16" if table == "f16" else "bf16"
    bias = table.endswith("bias")
    return [linear_case(Projection("", n, k, bias), m, precision) for m, n, k in shapes]
