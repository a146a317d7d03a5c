import dataclasses
import itertools
from typing import get_args

import gfloat
import gfloat.formats
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conform.formats import FORMATS, codes_of, folded_codes, format_of
from conform.oracle import Overflow, Rounding, decode, decode_one, encode, encode_one, ulp
from conform_probes.ops.casts.inputs import all_codes, boundaries, essentials

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def fnuz(ocp, bias):
    return dataclasses.replace(
        ocp, name="fnuz", bias=bias, has_nz=False, num_high_nans=0, domain=gfloat.Domain.Finite
    )


GFLOAT = {
    "f32": gfloat.formats.format_info_binary32,
    "f16": gfloat.formats.format_info_binary16,
    "bf16": gfloat.formats.format_info_bfloat16,
    "e4m3fn": gfloat.formats.format_info_ocp_e4m3,
    "e5m2": gfloat.formats.format_info_ocp_e5m2,
    "e4m3fnuz": fnuz(gfloat.formats.format_info_ocp_e4m3, 8),
    "e5m2fnuz": fnuz(gfloat.formats.format_info_ocp_e5m2, 16),
    "e2m3": gfloat.formats.format_info_ocp_e2m3,
    "e3m2": gfloat.formats.format_info_ocp_e3m2,
    "e2m1": gfloat.formats.format_info_ocp_e2m1,
    "e8m0": gfloat.formats.format_info_ocp_e8m0,
}
MODES = {
    "nearest-even": gfloat.RoundMode.TiesToEven,
    "nearest-away": gfloat.RoundMode.TiesToAway,
    "toward-zero": gfloat.RoundMode.TowardZero,
    "up": gfloat.RoundMode.TowardPositive,
    "down": gfloat.RoundMode.TowardNegative,
}
NARROW = [name for name in GFLOAT if name != "f32"]
SIGNED = [name for name in NARROW if name != "e8m0"]


def assert_same_values(ours, theirs):
    np.testing.assert_array_equal(folded_codes(ours), folded_codes(np.asarray(theirs, np.float64)))


def specified(inputs, fmt):
    return inputs if fmt.nan_code else inputs[~np.isnan(decode(inputs))]


@pytest.mark.parametrize("name", NARROW)
def test_every_code_decodes_as_in_gfloat_ml_dtypes_and_the_scalar_reference(name):
    fmt = format_of(name)
    array = all_codes(fmt.dtype)
    codes = codes_of(array).astype(np.int64)
    assert_same_values(decode(array), array.astype(np.float64))
    assert_same_values(decode(array), gfloat.decode_ndarray(GFLOAT[name], codes))
    assert_same_values(decode(array), [decode_one(code, fmt) for code in codes.tolist()])
    assert fmt.max_value == GFLOAT[name].max


@pytest.mark.parametrize("target", SIGNED)
def test_encoding_agrees_with_ml_dtypes(target):
    fmt = format_of(target)
    for source in ["f32", *SIGNED]:
        inputs = specified(boundaries(format_of(source).dtype, fmt.dtype), fmt)
        theirs = inputs.astype(np.float32).astype(fmt.dtype)
        np.testing.assert_array_equal(
            folded_codes(encode(decode(inputs), target)), folded_codes(theirs)
        )


@pytest.mark.parametrize("target", ["f32", *SIGNED])
def test_encoding_agrees_with_gfloat_in_every_mode(target):
    fmt = format_of(target)
    sources = [format_of(name).dtype for name in ("f64", "f32", *NARROW) if name != target]
    values = np.concatenate([decode(specified(boundaries(one, fmt.dtype), fmt)) for one in sources])
    values = values[~(np.abs(values) > 1e300) | np.isinf(values)]  # gfloat's own scaling overflows
    for rounding, saturate in itertools.product(MODES, {True, fmt.nan_code is None}):
        ours = encode(values, target, rounding, "saturating" if saturate else "non-saturating")
        assert_same_values(
            decode(ours), gfloat.round_ndarray(GFLOAT[target], values, MODES[rounding], saturate)
        )


def test_e8m0_rounds_as_gfloat_does_and_ties_upward_as_ml_dtypes_does():
    inputs = boundaries(np.dtype(np.float32), format_of("e8m0").dtype)
    inputs = inputs[(inputs >= 2.0**-126) & (inputs <= 2.0**127)]
    values = decode(inputs)
    assert_same_values(decode(encode(values, "e8m0")), gfloat.round_ndarray(GFLOAT["e8m0"], values))
    assert_same_values(
        decode(encode(values, "e8m0", "nearest-away")), inputs.astype("float8_e8m0fnu")
    )


@pytest.mark.parametrize("fmt", FORMATS[1:], ids=lambda fmt: fmt.short)
def test_the_scalar_reference_agrees_with_its_twin(fmt):
    values = decode(essentials(np.dtype(np.float64), fmt.dtype))
    policies = zip(get_args(Rounding), itertools.cycle(get_args(Overflow)))
    for rounding, overflow in policies:
        scalar = [encode_one(value, fmt, rounding, overflow) for value in values.tolist()]
        assert scalar == codes_of(encode(values, fmt.dtype, rounding, overflow)).tolist()


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.floats(),
    st.sampled_from(FORMATS[1:]),
    st.sampled_from(get_args(Rounding)),
    st.sampled_from(get_args(Overflow)),
)
def test_the_twins_agree_on_any_value(value, fmt, rounding, overflow):
    vector = encode(np.array(value), fmt.dtype, rounding, overflow)
    assert codes_of(vector).item() == encode_one(value, fmt, rounding, overflow)


@pytest.mark.parametrize(
    ("value", "name", "overflow", "code"),
    [
        (464, "e4m3fn", "non-saturating", 0x7E),
        (465, "e4m3fn", "non-saturating", 0x7F),
        (465, "e4m3fn", "saturating-finite", 0x7E),
        (-np.inf, "e5m2", "saturating", 0xFB),
        (-np.inf, "e5m2", "saturating-finite", 0xFC),
        (np.inf, "e4m3fnuz", "saturating-finite", 0x80),
        (-1e-10, "e4m3fnuz", "non-saturating", 0x00),
        (2.0**-200, "e8m0", "non-saturating", 0x00),
    ],
)
def test_published_values(value, name, overflow, code):
    assert encode_one(value, format_of(name), overflow=overflow) == code


def test_ulp_is_the_spacing():
    values = np.array([0, 2.0**-14, 1, 1.999, 65504, np.inf])
    assert ulp(values, "f16").tolist() == [2.0**-24, 2.0**-24, 2.0**-10, 2.0**-10, 32, 32]


@pytest.mark.parametrize("target", ["f32", *SIGNED])
def test_values_in_range_round_as_they_do_beside_a_nan(target):
    """An array that is all in range takes a quicker route."""
    fmt = format_of(target)
    values = decode(boundaries(np.dtype(np.float64), fmt.dtype))
    values = values[np.abs(values) <= fmt.max_value]
    beside_a_nan = encode(np.append(values, np.nan), target)[:-1]
    np.testing.assert_array_equal(codes_of(encode(values, target)), codes_of(beside_a_nan))
