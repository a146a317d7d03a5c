"""Two 4-bit elements to a byte. Element 0 is the low nibble."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypeAlias

import msgspec
import numpy as np

from conform import Array, Case, DType, Profile, Program, Rule, TensorType, Trial, Verdict
from conform.formats import as_dtype, codes_of, format_of
from conform_probes.ops.mx.as_cast import judge_as_cast
from conform_probes.ops.mx.values import (
    shuffled_to,
    values_and_midpoints,
    wide_format,
    with_neighbours,
)

_FP4 = format_of("e2m1")
_ROWS = 64
_Length: TypeAlias = Annotated[int, msgspec.Meta(ge=4)]  # room for every byte


def pack(source: DType, row_bytes: _Length) -> Iterator[Case]:
    """FP4's own values, which show the order alone; then its boundaries, in either nibble."""
    fmt, magnitudes = wide_format(source), values_and_midpoints(_FP4)
    near = with_neighbours(np.append(magnitudes, [100, fmt.max_value]), fmt)
    tensor = TensorType(source, (_ROWS, 2 * row_bytes))
    for name, values in (("order", near[: _FP4.max_code + 1, 1::3]), ("boundaries", near)):

        def inputs(rng: np.random.Generator, values: Array = values) -> list[Array]:
            return [shuffled_to(tensor.size, values, rng).reshape(tensor.shape)]

        yield Case(
            f"pack/{fmt.short}-to-e2m1/{row_bytes}-bytes/{name}",
            Program.of("pack", [tensor], "u8"),
            inputs,
        )


def unpack(target: DType, row_bytes: _Length) -> Iterator[Case]:
    """Every byte, in many places."""
    tensor, every_byte = TensorType.of("u8", (_ROWS, row_bytes)), np.arange(256, dtype=np.uint8)
    yield Case(
        f"unpack/e2m1-to-{wide_format(target).short}/{row_bytes}-bytes",
        Program.of("unpack", [tensor], target),
        lambda rng: [shuffled_to(tensor.size, every_byte, rng).reshape(tensor.shape)],
    )


@dataclass(frozen=True)
class PackingRule(Rule):
    name = "packing"
    ops = ("pack", "unpack")

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (x,), (got,) = trial.inputs, trial.outputs
        packs, dtype = trial.program.op == "pack", as_dtype(trial.program.attrs["format"])

        def judge_in_order(shifts: tuple[int, int]) -> Verdict:
            if packs:
                return judge_as_cast(x, _nibbles(got, shifts).view(dtype), profile)
            return judge_as_cast(_nibbles(x, shifts).view(dtype), got, profile)

        verdict = judge_in_order((0, 4))
        if not verdict.mismatches:
            return verdict
        # The cast may have a fault of its own as well, which spoils a few results in either order.
        if 2 * judge_in_order((4, 0)).mismatches < verdict.mismatches:
            verdict.cause = "swapped-nibbles"
            verdict.diagnosis = "Element 0 is in the high nibble; it belongs in the low one."
        if packs:
            (wrong,), expected = verdict.wrong, codes_of(verdict.expected[0])
            verdict.wrong = (wrong[..., 0::2] | wrong[..., 1::2],)
            verdict.expected = (expected[..., 0::2] | expected[..., 1::2] << 4,)
        return verdict


def _nibbles(packed: Array, shifts: tuple[int, int]) -> Array:
    pairs = packed[..., None] >> np.array(shifts, np.uint8) & 15
    return pairs.reshape(*packed.shape[:-1], 2 * packed.shape[-1])
