"""Sweeps. A backend here really runs one range, and gives the right table for the others."""

import numpy as np
import pytest

from conform import Backend, Program, TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.formats import codes_of, format_of
from conform.oracle import decode, encode
from conform.sweep import Runs
from conform_probes.ops.casts.conversion import breakpoints, legal_conversions, right_table
from conform_probes.ops.casts.rule import CastRule
from harness import results

E4M3 = format_of("e4m3fn")
SWEEP = "fp8/cast/f32-to-e4m3fn/sweep"


def right_runs(start, stop, rounding="nearest-even"):
    steps = breakpoints(E4M3)
    starts = np.append(start, steps[(steps > start) & (steps < stop)])
    return Runs(starts, encode(decode(starts.astype("u4").view("f4")), E4M3.dtype, rounding), stop)


class Swept(Backend):
    name = "swept"

    def __init__(self, spoil=None, real=0x3C000000, table=right_runs):
        self.spoil, self.real, self.table = spoil, real, table

    def compile(self, program):
        def kernel(x):
            y = x.astype(E4M3.dtype)
            self.spoil(codes_of(x), codes_of(y))
            return y

        return kernel

    def compile_sweep(self, program):
        host = super().compile_sweep(program)
        return lambda start, stop: (host if self.spoil and start == self.real else self.table)(
            start, stop
        )


def sweep(backend):
    (result,) = results(backend, "fp8", SWEEP, level="standard")
    return result


def test_a_right_cast_passes_on_all_inputs():
    result = sweep(Swept(lambda x, y: None))
    assert (result.outcome, result.checked) == ("pass", 2**32)


@pytest.mark.parametrize("code", [0x3C000000, 0x3D123457, 0x3E03FFFF, 0x3FFFFFFF])
def test_one_wrong_input_is_named(code):
    def spoil(x, y):
        if x[0] <= code <= x[-1]:
            y[code - x[0]] ^= 0x10

    result = sweep(Swept(spoil))
    assert (result.outcome, result.mismatches, result.cause) == ("fail", 1, "unknown")
    assert [example.input for example in result.examples] == [f"{code:#010x}"]


def test_a_range_is_counted_exactly():
    def spoil(x, y):
        y[(x >= 0x3C700000) & (x < 0x3C800000)] = 0

    result = sweep(Swept(spoil))
    assert result.mismatches == 2**20
    assert result.ranges[0].startswith("0x3c700000..0x3c7fffff")


def test_a_table_is_diagnosed():
    result = sweep(Swept(table=lambda start, stop: right_runs(start, stop, "nearest-away")))
    assert (result.cause, result.mismatches) == ("ties-away", 128)


def test_noise_is_counted_exactly_and_placed():
    def spoil(x, y):
        y[5::16] ^= 1

    result = sweep(Swept(spoil))
    assert (result.checked, result.mismatches) == (2**32, 2**22)
    assert "lane 5 of every 16" in result.diagnosis
    assert result.examples[0].input == "0x3c000005"


def test_nan_payloads_are_not_noise():
    def spoil(x, y):
        y[(x > 0x7F800000) & (x % 2 == 1)] = 0xFF

    assert sweep(Swept(spoil, real=0x7C000000)).outcome == "pass"


def test_a_table_with_a_gap_is_an_error():
    result = sweep(Swept(table=lambda start, stop: right_runs(start, stop - 1)))
    assert (result.outcome, result.stage) == ("error", "run")


@pytest.mark.parametrize("target", ["e4m3fn", "e5m2fnuz", "f16", "e2m1", "e8m0"])
def test_a_right_table_has_one_verdict_with_and_without_the_shortcut(target):
    program = Program.of("cast", [TensorType.of("f32", [1 << 18])], target)
    profile = load_profile("default", load_plugins())
    for conversion in legal_conversions(program, profile):
        with np.errstate(all="ignore"):
            table, _ = right_table(conversion)
            verdicts = [
                CastRule().judge_sweep(program, [one], [], profile)
                for one in (table, Runs.join([table]))
            ]
        assert verdicts[0] == verdicts[1]
        assert verdicts[0].mismatches == 0
