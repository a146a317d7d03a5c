"""Reported faults, and others of their kinds, fail at `standard`.

Each fault shows only in some programs, as a real one does. The suite must hold such a program.
"""

from functools import partial

import numpy as np
import pytest

from conform import Program
from conform._data.blocks import BLOCK_FORMATS
from conform.formats import codes_of
from conform.inputs import program_inputs
from conform.op import RECORDS
from conform_numpy.backend import NumpyBackend
from harness import cases_of
from probes.ops import kernels
from probes.ops.stacks import Altered, cases, f32, failures, first_failure, has, named

each = pytest.mark.parametrize
DTYPES = ["float32", "float16", "bfloat16"]
SWEPT = {case.program.op for case in cases_of("llm")} - {"embedding", "expert_sum"}
SCALED = ["tensor", "row", "1x128", "mx", "nvfp4"]


def run_with(program, inputs, **changes):
    changed = Program(program.op, program.inputs, program.outputs, program.attrs | changes)
    return NumpyBackend().compile(changed)(*inputs)


def listed(results):
    return [np.array(x) for x in (results if isinstance(results, tuple) else [results])]


def nan_where(mask, results):
    first, *others = listed(results)
    return np.where(mask, np.nan, f32(first)), *others


@each(
    ("axis", "tile", "dtype"),
    [("N", 128, "float32"), ("N", 4096, "float16"), ("M", 128, "bfloat16")],
)
@each(("lost", "neutral"), [("alpha", 1), ("beta", 1), ("activation", "none")])
def test_an_epilogue_that_is_lost_past_the_first_tile(lost, neutral, axis, tile, dtype):
    def kernel(program, right, *inputs):
        result, late = (
            np.array(right(*inputs)),
            np.s_[..., tile:] if axis == "N" else np.s_[..., tile:, :],
        )
        result[late] = run_with(program, inputs, **{lost: neutral})[late]
        return result

    where = {lost: lambda x: x != neutral, axis: lambda size: size > tile}
    first_failure(kernel, "linear", has(dtype=dtype, **where))


def test_a_bias_that_is_read_though_beta_is_zero():
    def kernel(program, right, x, weight, bias):
        return f32(right(x, weight, bias)) + 0 * f32(bias)

    first_failure(kernel, "linear", has(beta=0))


@each("name", ["tensor", "row", "1x128", "128x128"])
@each("dtype", DTYPES)
def test_a_quantiser_that_divides_by_a_scale_of_zero(name, dtype):
    def kernel(program, right, x):
        """Its scales are right, so only the elements can show it."""
        return kernels.reciprocal_quantize(program, right, x, floor=False)[0], right(x)[1]

    failure = first_failure(kernel, "block_quantize", has(block_format=name, dtype=dtype))
    assert failure.cause == "false-nan"


@each("name", BLOCK_FORMATS)
def test_any_quantiser_that_fails_on_a_tensor_of_zeros(name):
    def kernel(program, right, x):
        elements, *scales = listed(right(x))
        codes_of(elements)[...] |= 7 * (not f32(x).any())
        return elements, *scales

    first_failure(kernel, "block_quantize", has(block_format=name))


@each("name", ["none", *SCALED])
@each("count", [0, 1])
def test_an_expert_with_one_row_or_none(name, count):
    def kernel(program, right, a, b, ends, *scales):
        starts = np.r_[0, ends[:-1]]
        hit = np.isin(np.arange(len(a)), starts[ends - starts == count])
        return nan_where(hit[:, None], right(a, b, ends, *scales))

    first_failure(kernel, "grouped_matmul", has(a_format=name, M=lambda rows: rows > 1))


@each("count", [2, 15, 17, 33])
def test_an_expert_with_some_other_number_of_rows(count):
    def kernel(program, right, a, b, ends, *scales):
        result = np.array(right(a, b, ends, *scales))
        result[ends[np.diff(ends, prepend=0) == count] - 1] = 0
        return result

    first_failure(kernel, "grouped_matmul", has(G=36))


@each("operand", [0, 1])
def test_garbage_outside_every_group_that_is_multiplied_by_zero(operand):
    def kernel(program, right, *inputs):
        return f32(right(*inputs)) + 0 * f32(inputs[operand]).sum()

    assert first_failure(kernel, "grouped_matmul", has(G=8)).id.endswith("/garbage")


@each("op", ["block_scaled_matmul", "grouped_matmul"])
@each("name", SCALED)
@each("operand", "ab")
def test_a_tiny_scale_that_gives_nan(op, name, operand):
    def kernel(program, right, *inputs):
        scales = [f32(x) for key, x in named(program, inputs).items() if f"{operand}_" in key]
        tiny = any(((x > 0) & (x < 1e-20)).any() for x in scales)
        return nan_where(tiny, right(*inputs))

    first_failure(kernel, op, has(a_format=name))


@each("op", ["block_scaled_matmul", "grouped_matmul"])
@each("name", ["tensor", "row", "1x128", "nvfp4"])
def test_float32_scales_that_are_taken_for_powers_of_two(op, name):
    def kernel(program, right, *inputs):
        return right(*(2 ** np.floor(np.log2(x)) if x.dtype == np.float32 else x for x in inputs))

    assert first_failure(kernel, op, has(a_format=name)).cause == "scale-mantissa-lost"


def test_scales_whose_mantissas_spill_into_their_neighbours():
    def kernel(program, right, a, b, a_scales, b_scales):
        words = a_scales.view(np.uint32)
        packed = (words >> 23) | (np.roll(words, -1, -1) >> 15) & 0xFF
        return right(a, b, (packed << 23).view(np.float32), b_scales)

    first_failure(kernel, "block_scaled_matmul", has(a_format="1x128"))


@each("op", ["general_attention", "paged_attention"])
@each("queries", [lambda n: n == 1, lambda n: n > 1], ids=["decode", "prefill"])
@each("cache", DTYPES)
def test_a_value_outside_the_window_that_is_multiplied_by_zero(op, queries, cache):
    kernel = partial(kernels.flash_attention, skips_masked=False)
    failure = first_failure(kernel, op, has(window=bool, causal=True, L=queries, cache=cache))
    assert failure.cause == "false-nan"


@each("cache", ["float16", "float8_e4m3fn"])
def test_a_last_page_that_is_read_past_its_end(cache):
    def kernel(program, right, q, k, v, table, lengths, *others):
        last = table[np.arange(len(q)), np.maximum(lengths - 1, 0) // v.shape[1]]
        spoilt = np.isnan(f32(v[last])).any((1, 2, 3))[:, None, None, None]
        return nan_where(
            spoilt & (lengths > 0)[:, None, None, None], right(q, k, v, table, lengths, *others)
        )

    first_failure(kernel, "paged_attention", has(window=0, cache=cache))


@each(
    ("ratio", "keys", "cache"),
    [
        (16, 241, "float8_e4m3fn"),
        (16, 241, "float8_e4m3fnuz"),
        (7, 257, "bfloat16"),
        (1, 17, "float8_e4m3fn"),
        (32, 129, "float8_e4m3fnuz"),
        (16, 47, "float16"),
    ],
)
def test_the_last_key_lost_for_one_ratio_of_heads_and_one_length(ratio, keys, cache):
    def kernel(program, right, q, k, v, table, lengths, *others):
        return right(q, k, v, table, lengths - (lengths == keys), *others)

    first_failure(
        kernel, "paged_attention", has(R=ratio, cache=cache, D=lambda depth: depth <= 128)
    )


@each("op", ["general_attention", "paged_attention"])
@each(
    ("change", "where", "cause"),
    [
        (lambda attrs: {"window": attrs["window"] + 1}, {"window": bool}, "window-too-long"),
        (lambda attrs: {"soft_cap": 0}, {"soft_cap": bool}, "soft-cap-ignored"),
        (lambda attrs: {"k_scale": 1, "v_scale": 1}, {"v_scale": 1.5}, "cache-scale-ignored"),
    ],
)
def test_an_attribute_of_attention_that_is_misread(op, change, where, cause):
    def kernel(program, right, *inputs):
        return run_with(program, inputs, **change(program.attrs))

    assert cause in (x.cause for x in failures(Altered(kernel), cases(op, has(**where))))


@each("op", ["general_attention", "paged_attention"])
def test_sinks_that_are_left_out(op):
    def kernel(program, right, *inputs):
        return right(*inputs[:-1], np.full_like(inputs[-1], -1000))

    first_failure(kernel, op, has(sinks=True, lse=False) if op[0] == "g" else has(sinks=True))


@each("op", ["general_attention", "paged_attention"])
@each("also_others", [False, True])
def test_a_query_with_no_key_that_does_not_give_zeros(op, also_others):
    def kernel(program, right, *inputs):
        result = f32(right(*inputs))
        return np.where(result.any(-1, keepdims=True), result + also_others, 0.5)

    failure = first_failure(kernel, op, has(ragged=True, window=bool, lse=False))
    assert (failure.cause == "empty-row") != also_others


def test_a_log_sum_exp_in_base_two():
    def kernel(program, right, *inputs):
        result, lse = right(*inputs)
        return result, lse / np.log(2)

    assert "in output 1" in first_failure(kernel, "general_attention", has(lse=True)).diagnosis


def test_a_causal_mask_that_starts_at_the_top_left():
    def kernel(program, right, q, k, v):
        keys = q.shape[2]
        return right(q, np.roll(k, -keys, 2), np.roll(v, -keys, 2))

    first_failure(kernel, "general_attention", has(causal=True, ragged=False, sinks=False, L=7))


def test_scores_in_float16():
    kernel = partial(kernels.flash_attention, narrow=True)
    first_failure(kernel, "general_attention", has(dtype="float16"))


@each("dtype", ["float32", "bfloat16"])
@each("steps", [lambda n: n == 1, lambda n: n > 64], ids=["decode", "prefill"])
@each("side", ["read", "written"])
def test_a_state_that_is_transposed(dtype, steps, side):
    def kernel(program, right, q, k, v, state, *decay):
        result, final = right(q, k, v, state.mT if side == "read" else state, *decay)
        return result, final if side == "read" else final.mT

    failure = first_failure(kernel, "linear_attention", has(dtype=dtype, L=steps))
    assert (failure.cause == "state-transposed") == (side == "read")


def test_a_decay_that_is_factored_and_overflows():
    kernel = partial(kernels.chunked_linear_attention, chunk=16, factored=True)
    assert first_failure(kernel, "linear_attention").cause == "false-nan"


@each("along", [False, True])
def test_a_gather_that_drops_the_stride_of_its_own_slice(along):
    def kernel(program, right, x, indices):
        take = np.take_along_axis if along else np.take
        return take(x, indices + program.attrs["step"] - 1, program.attrs["axis"])

    first_failure(kernel, "gather", has(step=lambda step: step > 1, along=along))


@each("op", [name for name, op in RECORDS.items() if op.is_composite and name in SWEPT])
def test_any_op_that_ignores_the_strides_of_its_inputs(op):
    class Dense(NumpyBackend):
        def compile(self, program):
            right = super().compile(program)
            return lambda *inputs: right(*(x.ravel("K").reshape(x.shape) for x in inputs))

    views = [case for case in cases(op) if case.id.endswith("+transposed")]
    assert next(failures(Dense(), views), None)


@each("rank", [1, 2, 3])
@each("dtype", DTYPES)
def test_low_and_high_padding_that_change_places(rank, dtype):
    def kernel(program, right, *inputs):
        attrs = program.attrs
        return run_with(program, inputs, before=attrs["after"], after=attrs["before"])

    where = has(rank=rank, dtype=dtype, W=lambda width: width > 2)
    assert first_failure(kernel, "padded_conv", where).cause == "padding-swapped"


def test_a_variance_in_one_pass():
    first_failure(partial(kernels.welford_layer_norm, one_pass=True), "layer_norm")


def _narrow_mean(x, weight, eps):
    squares = np.cumsum(x * x, -1, dtype=x.dtype)[..., -1:]
    return f32(x) / np.sqrt(f32(squares) / x.shape[-1] + eps) * f32(weight)


def _eps_outside(x, weight, eps):
    return f32(x) / (np.sqrt((f32(x) ** 2).mean(-1, keepdims=True)) + eps) * f32(weight)


def _unbiased(x, weight, bias=0, *, eps):
    centred = f32(x) - f32(x).mean(-1, keepdims=True)
    return centred / np.sqrt(centred.var(-1, ddof=1, keepdims=True) + eps) * weight + bias


def _unshifted(x, axis):
    return x - np.log(np.exp(x).sum(axis, keepdims=True))


def _overflowing_silu(x):
    gate, up = np.split(x, 2, -1)
    return gate * (np.exp(gate) / (1 + np.exp(gate))) * up


def _last_of_equals(x, axis):
    return x.shape[axis] - 1 - np.flip(f32(x), axis).argmax(axis)


@each(
    ("op", "dtype", "function", "cause"),
    [
        ("rms_norm", "bfloat16", _narrow_mean, None),
        ("rms_norm", "float32", _eps_outside, "eps-outside-root"),
        ("layer_norm", "float32", _unbiased, "unbiased-variance"),
        ("log_softmax", "float32", _unshifted, None),
        ("gelu", "float32", lambda x, approximate: kernels.gelu(x, "tanh", False), "tanh-form"),
        ("silu_and_mul", "float32", _overflowing_silu, None),
        ("log1p", "float32", lambda x: np.log(1 + x), None),
        ("expm1", "float32", lambda x: np.exp(x) - 1, None),
        ("pow", "float32", lambda x, y: np.where(x > 0, np.exp(y * np.log(x)), x**y), None),
        ("copysign", "float16", lambda x, sign: np.where(sign < 0, -abs(x), abs(x)), None),
        ("copysign", "float32", lambda x, sign: np.copysign(x, sign) + 0, "zero-sign"),
        ("cumsum", "bfloat16", lambda x, axis: np.cumsum(x, axis, x.dtype), None),
        ("argmax", "bfloat16", _last_of_equals, "last-of-equals"),
        ("argmax", "float32", lambda x, axis: np.maximum(x, 0).argmax(axis), None),
    ],
)
def test_a_well_known_short_cut(op, dtype, function, cause):
    def kernel(program, right, *inputs):
        return function(*inputs, **program.attrs)

    found = (x.cause for x in failures(Altered(kernel), cases(op, has(dtype=dtype))))
    assert any(cause in (x, None) for x in found)


@each("interleaved", [False, True])
def test_positions_in_the_type_of_the_input(interleaved):
    def kernel(program, right, x, positions, frequencies):
        return kernels.complex_rope(program, right, x, f32(positions).astype(x.dtype), frequencies)

    failure = first_failure(kernel, "rope", has(dtype="bfloat16", interleaved=interleaved))
    assert failure.cause == "narrow-positions"


def test_a_rope_that_computes_its_own_frequencies():
    def kernel(program, right, x, positions, given):
        own = 10_000.0 ** np.linspace(0, -1, len(given), endpoint=False)
        return right(x, positions, own.astype(given.dtype))

    first_failure(kernel, "rope", has(pairs=32))


@each("op", ["cumsum", "gather"])
def test_integers_that_pass_through_float32(op):
    def kernel(program, right, *inputs):
        return f32(right(*inputs))

    first_failure(kernel, op, has(dtype="int32"))


def test_a_bfloat16_cache_that_passes_through_float16():
    def kernel(program, right, q, k, v, *others):
        return right(q, k, v.astype("f2").astype(v.dtype), *others)

    first_failure(kernel, "paged_attention", has(cache="bfloat16", W=65))


def test_a_few_rows_go_to_any_of_many_experts():
    program = Program.sized("grouped_matmul", G=512, M=20)
    ends = program_inputs(program, "normal", np.random.default_rng(0))[2]
    assert ends[-1] == 20 and 0 < ends[255] < 20


def test_updates_that_overwrite_each_other():
    def kernel(program, right, x, indices, updates):
        x[indices] += updates
        return x

    first_failure(kernel, "scatter_add", has(axis=0, along=False))


@each("op", ["sort", "top_k"])
def test_an_index_that_comes_twice_among_equal_elements(op):
    def kernel(program, right, x):
        values, indices = listed(right(x))
        indices[..., 1] = np.where(
            values[..., 1] == values[..., 0], indices[..., 0], indices[..., 1]
        )
        return values, indices

    def where(program):
        return (
            program.attrs["axis"] == -1
            and program.attrs.get("k") != 1
            and not program.attrs.get("stable")
        )

    assert first_failure(kernel, op, where).cause == "repeated-index"


def test_an_index_between_those_of_equal_elements():
    def kernel(program, right, x):
        values, indices = listed(right(x))
        tied = values[..., 0] == values[..., 1]
        indices[..., 0] = np.where(tied, indices[..., :2].sum(-1) // 2, indices[..., 0])
        return values, indices

    assert first_failure(kernel, "top_k", has(k=8)).cause == "wrong-index"


@each("descending", [False, True])
@each(("nan", "cause"), [(np.nan, "nan-order"), (-np.inf, "lost-nan")])
def test_a_sort_that_takes_a_negative_nan_for_the_least(descending, nan, cause):
    def kernel(program, right, x):
        low = np.isnan(x) & np.signbit(x)
        _, indices = right(np.where(low, -np.inf, x))
        return np.take_along_axis(np.where(low, nan, x), indices, -1), indices

    where = has(dtype="float32", axis=-1, N=4099, descending=descending)
    causes = {x.cause for x in failures(Altered(kernel), cases("sort", where))}
    assert cause in causes and (cause == "nan-order" or "nan-order" not in causes)


def test_a_stable_sort_that_is_reversed_to_descend():
    def kernel(program, right, x):
        return [np.flip(y, -1) for y in run_with(program, [x], descending=False)]

    first_failure(kernel, "sort", has(stable=True, descending=True))


@each("count", [1, 8, 20])
def test_a_stochastic_cast_whose_threshold_is_off_by_one(count):
    def kernel(program, right, x, bits):
        return right(x, np.maximum((bits & (2**count - 1)) - 1, 0))

    first_failure(kernel, "stochastic_cast", has(random_bits=count))
