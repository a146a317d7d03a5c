"""Each kind of cast fault is caught at `quick` and named; legal variation is not a fault."""

import numpy as np
import pytest

from conform import Backend, Unsupported
from conform.formats import codes_of, format_of
from conform.oracle import decode, encode
from harness import results


def plain(x, dtype):
    return x.astype(np.float32).astype(dtype)


class Caster(Backend):
    name = "caster"

    def __init__(self, cast, saturate=None):
        self.cast, self.saturate = cast, saturate

    def compile(self, program):
        if program.attrs.get("saturate") is not self.saturate:
            raise Unsupported("another setting")
        dtype = program.outputs[0].dtype
        if program.op == "roundtrip":
            return lambda x: plain(self.cast(x, np.dtype(program.attrs["via"])), dtype)
        return lambda x: self.cast(x, dtype)


def where(condition, value):
    """The plain cast, but for the inputs that meet a condition."""

    def cast(x, dtype):
        right = plain(x, dtype)
        wrong = value(decode(x), dtype) if callable(value) else encode(np.array(value), dtype)
        return np.where(condition(decode(x), decode(right), format_of(dtype)), wrong, right)

    return cast


def rounding(mode):
    return lambda x, dtype: encode(decode(x), dtype, mode)


def at(places, faulty):
    def cast(x, dtype):
        return np.where(places(np.arange(x.shape[-1])), faulty(x, dtype), plain(x, dtype))

    return cast


def carry_wraps(x, dtype):
    rounded, cut = (
        codes_of(encode(decode(x), dtype, mode)) for mode in ("nearest-even", "toward-zero")
    )
    low = (1 << format_of(dtype).mantissa_bits) - 1
    carried = (cut & low == low) & (rounded == cut + 1) & np.isfinite(plain(x, dtype))
    return np.where(carried, cut - low, rounded).astype(cut.dtype).view(dtype)


def ignores_strides(x, dtype):
    if x.base is not None and not x.flags.c_contiguous:
        x = np.append(x.base, np.zeros_like(x))[: x.size].reshape(x.shape)
    return plain(x, dtype)


def tiny_is_not_zero(x, dtype):
    field = codes_of(x) >> 23 & 0xFF
    return (
        np.where((field >= 46) & (field <= 49), 4, codes_of(plain(x, dtype)))
        .astype("u1")
        .view(dtype)
    )


def sticky_bit_masked(x, dtype):
    return plain(np.where(np.isnan(x), x, (codes_of(x) & ~np.uint32(1 << 9)).view(x.dtype)), dtype)


def nan_payload_cut(x, dtype):
    return plain(np.where(np.isnan(x), (codes_of(x) & 0xFFFF0000).view(x.dtype), x), dtype)


saturating = lambda x, dtype: encode(decode(x), dtype, overflow="saturating")  # noqa: E731
FAULTS = [
    ("f16-to-e5m2", rounding("nearest-away"), "ties-away"),
    ("f32-to-e4m3fn", rounding("nearest-away"), "ties-away"),
    ("bf16-to-e4m3fnuz", rounding("toward-zero"), "truncation"),
    ("f32-to-e5m2", rounding("toward-zero"), "truncation"),
    ("f32-to-e4m3fn", lambda x, dtype: plain(x.astype(np.float16), dtype), "double-rounding"),
    ("f32-to-e5m2fnuz", lambda x, dtype: plain(x.astype("bfloat16"), dtype), "double-rounding"),
    (
        "f32-to-e4m3fn",
        where(lambda x, y, f: abs(y) < f.min_normal, lambda x, d: plain(x * 0, d)),
        "flushed-subnormals",
    ),
    ("f16-to-e5m2", where(lambda x, y, f: abs(x) < f.min_normal, 0.0), "flushed-subnormals"),
    ("f32-to-e4m3fn", where(lambda x, y, f: abs(x) < 31 * 2**-11, 0.0), "flushed-subnormals"),
    ("e4m3fn-to-f32", where(lambda x, y, f: abs(x) < 2**-6, 0.0), "flushed-subnormals"),
    ("e4m3fnuz-to-f32", lambda x, dtype: plain(x.view("float8_e4m3fn"), dtype), "fnuz-as-ocp"),
    ("f32-to-e5m2fnuz", lambda x, dtype: plain(x, "float8_e5m2").view(dtype), "fnuz-as-ocp"),
    ("f32-to-e4m3fn", lambda x, dtype: plain(x, "float8_e4m3fnuz").view(dtype), "ocp-as-fnuz"),
    ("f32-to-e4m3fn", where(lambda x, y, f: x > 448, 448.0), "mixed-overflow"),
    ("f32-to-e4m3fn", where(lambda x, y, f: abs(x) > 448, np.nan), "early-overflow"),
    ("e4m3fn-to-f32", where(lambda x, y, f: np.isnan(x), -480.0), "lost-nan"),
    ("f32-to-e5m2", nan_payload_cut, "lost-nan"),
    (
        "f32-to-e4m3fn",
        where(lambda x, y, f: (abs(x) < f.min_normal) & (abs(y) == f.min_normal), 0.0),
        "lost-carry",
    ),
    ("f32-to-e4m3fn", carry_wraps, "lost-carry"),
    ("f32-to-e4m3fnuz", where(lambda x, y, f: (x < 0) & (y == 0), np.nan), "fnuz-negative-zero"),
    ("bf16-to-e5m2", where(lambda x, y, f: x == 0, 0.0), "zero-sign"),
    ("f32-to-e5m2", tiny_is_not_zero, "missed-underflow"),
    ("f32-to-e4m3fn", sticky_bit_masked, "ignored-bits"),
    ("f32-to-e4m3fn", where(lambda x, y, f: x == 1.0625, 1.125), "unknown"),
    ("f32-to-e4m3fn", lambda x, dtype: np.zeros(x.shape, dtype), "unknown"),
]


def failures(backend, *patterns, **options):
    found = results(backend, "fp8", *patterns, **options)
    assert any(result.outcome != "unsupported" for result in found)
    return {
        one.id.split("/")[-1]: one for one in found if one.outcome not in ("pass", "unsupported")
    }


@pytest.mark.parametrize(
    ("conversion", "cast", "cause"), FAULTS, ids=[f"{row[2]}-{row[0]}" for row in FAULTS]
)
def test_a_fault_is_caught_and_named(conversion, cast, cause):
    failed = failures(Caster(cast), conversion)
    result = failed.get("all") or failed["boundaries"]
    assert (result.outcome, result.cause) == ("fail", cause)
    assert result.ranges and result.examples[0].expected != result.examples[0].got


def test_two_faults_are_both_named():
    def cast(x, dtype):
        return np.where(np.isnan(x), np.zeros((), dtype), rounding("nearest-away")(x, dtype))

    assert (
        failures(Caster(cast), "f32-to-e4m3fn/boundaries")["boundaries"].cause
        == "lost-nan+ties-away"
    )


@pytest.mark.parametrize(("width", "lane"), [(2, 1), (16, 5), (64, 63)])
def test_a_fault_in_one_lane_is_placed_and_named(width, lane):
    cast = at(lambda index: index % width == lane, rounding("nearest-away"))
    result = failures(Caster(cast), "f32-to-e4m3fn")["shuffled"]
    assert result.cause == "ties-away"
    assert f"lane {lane} of every {width} " in result.diagnosis


@pytest.mark.parametrize("seed", range(3))
def test_one_wrong_value_in_one_lane_is_caught_whatever_the_seed(seed):
    cast = at(lambda index: index % 64 == 17, where(lambda x, y, f: x == 1.0625, 1.125))
    result = failures(Caster(cast), "f32-to-e4m3fn/shuffled", seed=seed)["shuffled"]
    assert (result.mismatches, result.examples[0].input) == (1, "0x3f880000")


@pytest.mark.parametrize("width", [2, 8, 64])
def test_a_fault_in_the_tail_is_caught(width):
    cast = at(lambda index: index >= len(index) // width * width, rounding("nearest-away"))
    failed = failures(Caster(cast), "f32-to-e4m3fn")
    assert f"only in the last {width - 1} of" in failed["tail"].diagnosis
    assert "single" in failed


def test_ignored_strides_are_caught():
    assert failures(Caster(ignores_strides), "f32-to-e4m3fn").keys() == {
        "strided",
        "transposed",
        "channels-last",
        "broadcast",
    }


def test_a_dropped_narrowing_is_named():
    class Dropping(Backend):
        name = "dropping"

        def compile(self, program):
            return lambda x: x

    assert failures(Dropping(), "f32-via-e4m3fn")["boundaries"].cause == "dropped-narrowing"


def test_saturate_settings_are_enforced():
    for backend, case in (
        (Caster(plain, True), "saturate"),
        (Caster(saturating, False), "no-saturate"),
    ):
        assert failures(backend, f"f32-to-e5m2+{case}")["boundaries"].cause == "wrong-overflow"


@pytest.mark.parametrize("policy", ["non-saturating", "saturating", "saturating-finite"])
def test_each_overflow_policy_passes_and_is_a_trait(policy):
    backend = Caster(lambda x, dtype: encode(decode(x), dtype, overflow=policy))
    found = results(backend, "fp8", "f32-to-e4m3fn", "f16-to-e5m2", "bf16-via-e4m3fnuz")
    assert {result.outcome for result in found} == {"pass"}
    assert found[0].traits == {"overflow/f32-to-e4m3fn": policy}


def test_any_nan_passes():
    def cast(x, dtype):
        payloads = (0xFD + np.arange(x.size).reshape(x.shape) % 3).astype("u1").view(dtype)
        return np.where(np.isnan(x), payloads, plain(x, dtype))

    assert not failures(Caster(cast), "f32-to-e5m2")


def test_a_signature_holds_for_any_seed_and_changes_with_the_fault():
    def signature(cast, seed):
        return failures(Caster(cast), "f32-to-e4m3fn/shuffled", seed=seed)["shuffled"].signature

    away = rounding("nearest-away")
    worse = lambda x, dtype: np.where(x == 3, np.zeros((), dtype), away(x, dtype))  # noqa: E731
    assert signature(away, 0) == signature(away, 1) != signature(worse, 0)
