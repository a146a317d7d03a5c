"""MX blocks to floats: each element times its block's scale, rounded once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from conform import Array, Case, DType, Profile, Program, Rule, TensorType, Trial, Verdict
from conform._data.blocks import MX
from conform.diagnosis import diagnose
from conform.formats import Format, folded_codes, format_of
from conform.oracle import decode, encode
from conform_probes.ops.casts.inputs import all_codes
from conform_probes.ops.math.grading import is_subnormal
from conform_probes.ops.mx.values import element_format, wide_format

_E8M0, _FLOAT32 = format_of("e8m0"), format_of("f32")
# Room for every FP8 code under every scale, in rows of an odd number of blocks.
_ROWS, _BLOCKS = 410, 5


def mx_dequantize(element: DType, target: DType) -> Iterator[Case]:
    """Every element under scales near 1, which shows the indexing; then under every scale."""
    fmt = element_format(element)
    tensors = [
        TensorType(element, (_ROWS, _BLOCKS * MX.columns)),
        TensorType(_E8M0.dtype, (_ROWS, _BLOCKS)),
    ]
    program, scales = Program.of("mx_dequantize", tensors, target), all_codes(_E8M0.dtype)
    name = f"dequantize/{fmt.short}-to-{wide_format(target).short}"
    near_one = scales[_E8M0.bias - 6 : _E8M0.bias + 1]
    yield Case(f"{name}/elements", program, partial(_inputs, fmt, near_one))
    yield Case(f"{name}/scales", program, partial(_inputs, fmt, scales))


def _inputs(fmt: Format, scales: Array, rng: np.random.Generator) -> list[Array]:
    parts, which = np.divmod(rng.permutation(_ROWS * _BLOCKS), len(scales))
    codes = rng.permuted(parts[:, None] * MX.columns + np.arange(MX.columns), axis=1) % (
        1 << fmt.bits
    )
    return [all_codes(fmt.dtype)[codes].reshape(_ROWS, -1), scales[which].reshape(_ROWS, -1)]


@dataclass(frozen=True)
class DequantizeRule(Rule):
    name = "mx-dequantize"
    ops = ("mx_dequantize",)

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        (elements, block_scales), (output,) = trial.inputs, trial.outputs
        fmt, scales = format_of(output.dtype), block_scales.repeat(MX.columns, axis=-1)
        element, scale, got = decode(elements), decode(scales), decode(output)
        exact = element * scale
        expected = encode(exact, output.dtype)
        wrong = folded_codes(output) != folded_codes(expected)
        # MX 1.0 leaves a value past float32's range to the implementation: it may be clamped.
        beyond = np.isfinite(exact) & (np.abs(exact) > _FLOAT32.max_value)
        wrong &= ~(beyond & (got == np.copysign(fmt.max_value, exact)))
        # The smallest scale is a float32 subnormal, so a product may read it as zero.
        lost = np.where(np.isinf(element), np.isnan(got), (got == 0) & ~np.isnan(element))
        flushed = wrong & lost & (is_subnormal(scale, _FLOAT32) | is_subnormal(exact, fmt))
        wrong &= ~(flushed & profile.flush_to_zero)
        verdict = diagnose(wrong, exact, output, inputs=[elements, scales], flushed=flushed)
        if flushed.any():
            verdict.traits[f"flush-to-zero/{fmt.short}"] = True
        if verdict.mismatches:
            codes = scales.view(np.uint8)[wrong]
            verdict.diagnosis += f"; their scales are 0x{codes.min():02x} to 0x{codes.max():02x}"
        return verdict
