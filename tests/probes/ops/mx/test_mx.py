import numpy as np
import pytest

from conform import Program, TensorType, Trial
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.formats import codes_of, format_of
from conform.oracle import decode, encode
from conform_numpy import NumpyBackend
from conform_probes.ops.mx.convert import ConvertRule
from probes.ops.math.altered import Altered, failures, passes


def floor_rule(amax, fmt):
    return np.floor(np.log2(amax)) - fmt.emax


def two_rules(amax, fmt):
    return (
        np.where(np.arange(len(amax))[:, None] % 2, np.ceil(np.log2(amax)), np.log2(amax) // 1)
        - fmt.emax
    )


def quantizer(
    exponent=floor_rule,
    amax=lambda blocks: np.abs(blocks).max(-1),
    prepare=lambda x: x,
    finish=lambda scale, amax: scale,
    divisor=lambda scale: scale,
    **rounding,
):
    def kernel(program, x):
        fmt = format_of(program.outputs[0].dtype)
        blocks = prepare(decode(x)).reshape(len(x), -1, 32)
        scale = finish(np.exp2(exponent(amax(blocks), fmt).clip(-127, 127)), amax(blocks))
        settings = {"overflow": "saturating"} | rounding
        elements = encode(blocks / divisor(scale)[..., None], fmt.dtype, **settings)
        return elements.reshape(x.shape), encode(scale, "e8m0")

    return Altered(mx_quantize=kernel)


def dequantizer(scales=decode, repeat=np.repeat):
    return Altered(mx_dequantize=lambda program, x, s: decode(x) * repeat(scales(s), 32, axis=-1))


@pytest.mark.parametrize(
    ("backend", "rule"),
    [
        (quantizer(), "floor"),
        (quantizer(lambda amax, fmt: np.ceil(np.log2(amax)) - fmt.emax), "ceil"),
        (quantizer(lambda amax, fmt: np.ceil(np.log2(amax / fmt.max_value))), "no-clamping"),
        (
            quantizer(lambda amax, fmt: floor_rule(amax + 2 ** (np.floor(np.log2(amax)) - 4), fmt)),
            "even",
        ),
        (
            quantizer(lambda amax, fmt: np.ceil(np.log2(np.float32(amax / fmt.max_value)))),
            "no-clamping",
        ),
        (quantizer(lambda amax, fmt: np.rint(np.log2(amax)) - fmt.emax), "other"),
        (quantizer(finish=lambda scale, amax: np.where(amax == 0, 1, scale)), "floor"),
        (quantizer(finish=lambda scale, amax: np.where(amax == np.inf, np.nan, scale)), "floor"),
        (quantizer(amax=lambda blocks: np.abs(np.nan_to_num(blocks)).max(-1)), "floor"),
        (quantizer(prepare=lambda x: np.where(np.abs(x) < 2.0**-126, 0 * x, x)), "floor"),
    ],
)
def test_a_legal_scale_rule_passes_and_is_a_trait(backend, rule):
    ran = passes(backend, "mx", "mx/quantize/f32-to-e4m3fn/*", "mx/quantize/*16-to-e2m1/*")
    seen = {result.traits.get("mx-scale/f32-to-e4m3fn") for result in ran} - {None}
    assert seen == {rule} or rule == "other" in seen


@pytest.mark.parametrize(
    ("backend", "case", "cause"),
    [
        (quantizer(lambda amax, fmt: floor_rule(amax, fmt) + 1), "scales", "wrong-scale"),
        (quantizer(lambda amax, fmt: floor_rule(amax, fmt) - 1), "scales", "wrong-scale"),
        (quantizer(amax=lambda blocks: np.abs(blocks.max(-1))), "scales", "wrong-scale"),
        (quantizer(amax=lambda blocks: np.abs(blocks[..., :31]).max(-1)), "scales", "wrong-scale"),
        (
            quantizer(amax=lambda b: np.abs(b).max((1, 2))[:, None].repeat(5, 1)),
            "scales",
            "wrong-scale",
        ),
        (
            quantizer(finish=lambda scale, amax: scale.T.reshape(scale.shape)),
            "scales",
            "wrong-scale",
        ),
        (
            quantizer(finish=lambda scale, amax: np.where(amax == 0, np.nan, scale)),
            "specials",
            "wrong-scale",
        ),
        (quantizer(two_rules), "scales", "mixed-scale-rules"),
        (quantizer(prepare=lambda x: np.where(np.isnan(x), 0, x)), "specials", "lost-nan"),
        (
            quantizer(divisor=lambda scale: np.where(scale < 2.0**-126, 0, scale)),
            "specials",
            "smallest-scale",
        ),
        (quantizer(divisor=lambda scale: np.maximum(scale, 2.0**-126)), "scales", "smallest-scale"),
        (quantizer(overflow="non-saturating"), "elements", "unclamped-elements"),
        (quantizer(rounding="nearest-away"), "elements", "ties-away"),
    ],
)
def test_a_faulty_quantizer_is_caught(backend, case, cause):
    (failure,) = failures(backend, "mx", f"mx/quantize/bf16-to-e4m3fn/{case}")
    assert failure.cause == cause
    assert failure.examples


@pytest.mark.parametrize(
    ("backend", "caught"),
    [
        (dequantizer(), []),
        (dequantizer(lambda s: 2 * decode(s)), ["elements", "scales"]),
        (dequantizer(repeat=lambda s, count, axis: np.tile(s, count)), ["elements", "scales"]),
        (dequantizer(lambda s: np.exp2(codes_of(s) - 127.0)), ["scales"]),
        (dequantizer(lambda s: decode(s).astype(np.float16)), ["scales"]),
    ],
)
def test_a_faulty_dequantizer_is_caught(backend, caught):
    found = failures(backend, "mx", "mx/dequantize/e2m1-to-f32/*")
    assert [failure.id.split("/")[-1] for failure in found] == caught


def test_flushing_the_smallest_scale_is_legal_only_by_default():
    backend = dequantizer(lambda s: np.where(codes_of(s) == 0, 0, decode(s)))
    passes(backend, "mx", "mx/dequantize/e5m2-to-f32/scales")
    (failure,) = failures(backend, "mx", "mx/dequantize/e5m2-to-f32/scales", profile="strict")
    assert failure.cause == "flushed-subnormals"


def test_swapped_nibbles_are_named():
    def swapped(packed):
        return packed << 4 | packed >> 4

    backend = Altered(
        pack=lambda program, x: swapped(NumpyBackend().compile(program)(x)),
        unpack=lambda program, x: NumpyBackend().compile(program)(swapped(x)),
    )
    assert [f.cause for f in failures(backend, "mx", "mx/*pack/*")] == ["swapped-nibbles"] * 18


def test_a_rounding_fault_in_pack_is_not_blamed_on_the_order():
    def pack(program, x):
        codes = codes_of(encode(decode(x), "e2m1", "toward-zero"))
        return codes[..., 0::2] | codes[..., 1::2] << 4

    (failure,) = failures(Altered(pack=pack), "mx", "mx/pack/f32-*/67-*")
    assert (failure.id, failure.cause) == ("mx/pack/f32-to-e2m1/67-bytes/boundaries", "truncation")


def test_convert_judges_only_inputs_in_range():
    x = np.float32([np.nan, np.inf, 256, -1, -0.9, 255.9])
    program = Program.of("convert", [TensorType.like(x)], "u8")
    trial = Trial(program, (x,), (np.uint8([7, 7, 7, 7, 0, 255]),))
    verdict = ConvertRule().judge(trial, load_profile("default", load_plugins()))
    assert (verdict.checked, verdict.mismatches) == (2, 0)


def test_scales_left_out_of_a_partial_tile_are_caught():
    def kernel(program, x):
        elements, scales = NumpyBackend().compile(program)(x)
        codes_of(scales)[len(scales) // 32 * 32 :] = 0
        return elements, scales

    caught = failures(Altered(mx_quantize=kernel), "mx", "mx/quantize/f32-to-e4m3fn/*")
    assert [failure.id.split("/")[-1] for failure in caught] == ["ragged"]


def test_a_conversion_to_i64_through_i32_is_caught():
    backend = Altered(convert=lambda program, x: x.astype(np.int32))
    assert len(failures(backend, "half", "half/convert/f32-to-i64/*")) == 3
