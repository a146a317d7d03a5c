"""The cast faults that are known from real stacks, each in the suite that must catch it."""

import ml_dtypes
import numpy as np
import pytest

from conform.formats import codes_of
from conform.oracle import decode, encode
from conform_numpy import NumpyBackend
from harness import results
from probes.ops.math.altered import Altered, failures, passes

F32 = np.float32


def right(program, x, **changes):
    overflow = "saturating" if program.attrs.get("saturate") else "non-saturating"
    settings = {"rounding": program.attrs.get("rounding", "nearest-even"), "overflow": overflow}
    return encode(decode(x), program.outputs[0].dtype, **settings | changes)


def where(condition, code):
    def kernel(program, x):
        result = right(program, x)
        codes_of(result)[condition(x)] = code
        return result

    return kernel


def constant(kernel):
    def fold(program):
        source = np.dtype(program.attrs["source"])
        return kernel(program, np.array(program.attrs["codes"], f"u{source.itemsize}").view(source))

    return fold


@pytest.mark.parametrize("suite", ["half", "f64", "mx"])
def test_numpy_passes_what_it_supports(suite):
    outcomes = {result.outcome for result in results(NumpyBackend(), suite)}
    assert outcomes == {"pass", "unsupported"}


def test_directed_rounding_passes_when_it_is_right():
    passes(Altered(cast=right), "half", "half/cast/f32-to-*+*/tail")


@pytest.mark.parametrize(
    ("cases", "kernel"),
    [
        ("half/cast/f32-to-f16/boundaries", where(lambda x: codes_of(x) == 0x33000001, 0)),
        ("half/cast/f32-to-f16/boundaries", where(lambda x: x == 2**-24, 0)),
        ("half/cast/f32-to-bf16/boundaries", lambda p, x: right(p, x, rounding="toward-zero")),
        ("half/cast/f32-to-bf16/boundaries", where(lambda x: codes_of(x) == 0x7F80FFFF, 0x7F80)),
        (
            "half/cast/f32-to-e4m3fn+toward-zero/boundaries",
            lambda p, x: right(p, x, rounding="nearest-even"),
        ),
        ("half/roundtrip/f32-via-bf16/boundaries", lambda p, x: x),
        ("half/roundtrip/f32-via-f16/boundaries", lambda p, x: x),
        ("half/constant/f32-to-f16", lambda p, x: right(p, x, rounding="nearest-away")),
        ("f64/cast/f64-to-e4m3fn/boundaries", lambda p, x: right(p, x.astype(F32))),
        ("f64/cast/f64-to-bf16/boundaries", lambda p, x: right(p, x.astype(F32))),
        ("f64/cast/f64-to-f16/shuffled", lambda p, x: right(p, x.astype(F32))),
        ("f64/constant/f64-to-f16", lambda p, x: right(p, x.astype(F32))),
        ("f64/cast/f64-to-e8m0/boundaries", where(lambda x: x == 2.0**-200, 0xFF)),
        (
            "mx/cast/f32-to-e8m0+up/boundaries",
            lambda p, x: right(p, (codes_of(x) & 0xFFCFFFFF).view(F32)),
        ),
        ("mx/cast/e8m0-to-f32/all", lambda p, x: (codes_of(x).astype(np.uint32) << 23).view(F32)),
        ("mx/cast/f32-to-e2m1/boundaries", where(lambda x: (x >= 0.75) & (x < 1), 0)),
        ("mx/constant/e8m0-to-f32", where(lambda x: codes_of(x) == 0xFF, 0x7F800000)),
    ],
)
def test_a_known_fault_is_caught(cases, kernel):
    backend = Altered(cast=kernel, roundtrip=kernel, constant_cast=constant(kernel))
    assert len(failures(backend, cases.split("/")[0], cases)) == 1


@pytest.mark.parametrize(
    ("pair", "function", "cause"),
    [
        ("f32-to-i8", lambda x: np.rint(x).clip(-128, 127), "rounded-not-truncated"),
        ("bf16-to-i32", lambda x: np.floor(x.astype(float)), "floored-not-truncated"),
        ("f16-to-u8", lambda x: x.clip(-128, 127), "wrong-signedness"),
        ("u8-to-i32", lambda x: x.view(np.int8), "wrong-signedness"),
        ("f32-to-i8", lambda x: x.clip(-127, 127), "unknown"),
        ("f32-to-i32", lambda x: x.astype(ml_dtypes.bfloat16).astype(float), "unknown"),
        ("i8-to-f16", lambda x: x.view(np.uint8), "wrong-sign"),
        ("i32-to-bf16", lambda x: x.astype(F32), "double-rounding"),
    ],
)
def test_a_faulty_conversion_is_caught(pair, function, cause):
    backend = Altered(convert=lambda program, x: function(x))
    (failure,) = failures(backend, "half", f"half/convert/{pair}/body")
    assert failure.cause == cause
