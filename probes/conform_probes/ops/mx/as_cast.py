"""Lets the cast rule judge the cast inside another op."""

from dataclasses import replace

from conform import Array, Profile, Program, TensorType, Trial, Verdict
from conform_probes.ops.casts.rule import CastRule


def judge_as_cast(x: Array, got: Array, profile: Profile, saturate: bool | None = None) -> Verdict:
    """Its traits, charts and ranges are left out: they would describe a cast that never ran."""
    program = Program.of("cast", [TensorType.like(x)], got.dtype, saturate=saturate)
    verdict = CastRule().judge(Trial(program, (x,), (got,)), profile)
    return replace(verdict, ranges=[], signature="", traits={}, charts=[])
