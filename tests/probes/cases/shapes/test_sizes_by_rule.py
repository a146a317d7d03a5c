"""The probes `pairs`, `long-axes`, `counts` and `windows`, and the faults that they are for."""

import re
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from conform import Program, UsageError
from conform._plan.registry import load_plugins
from conform._plan.suites import find_suites, read_suite
from conform.formats import short_name
from conform.op import RECORDS
from conform_numpy import NumpyBackend
from conform_probes.cases.shapes import growth
from conform_probes.cases.shapes.choices import list_choices
from conform_probes.cases.shapes.patterns import choose_periods, is_periodic
from harness import cases_of, results_of
from probes.cases.shapes.faulty import Faulty

LEFT_OUT = {
    **dict.fromkeys(("file", "graph", "call"), "it has no signature"),
    "constant_cast": "it has no input",
    "dropout": "its results are random, so they repeat no pattern; its own probe sizes it",
}


@cache
def shipped(pattern, level="standard"):
    return cases_of(pattern.partition("/")[0].replace("*", "all"), pattern, level=level)


def outcome(families, when=lambda program: False, fault=None, named=".", most=3):
    """The first failure among a few members that meet the fault; None if there is none."""
    for family in families:
        met = [x for x in family.members() if when(x.program) and re.search(named, x.id)][:most]
        if met:
            (result,) = results_of(Faulty(when, fault), [replace(family, members=met.copy)])
            assert result.outcome != "error", result.diagnosis
            if result.outcome == "fail":
                return result
    return None


@pytest.fixture
def own(tmp_path):
    def make(probe, settings):
        (tmp_path / "own.yaml").write_text(f"cases: [{{probe: {probe}, with: {{{settings}}}}}]")
        return cases_of(tmp_path / "own.yaml", "*/shapes/*")

    return make


def dtypes_of(program):
    return tuple(short_name(tensor.dtype) for tensor in program.inputs)


def test_every_op_is_sized_by_rule_or_has_a_reason():
    groups = [x for one in find_suites(["all"], load_plugins()) for x in read_suite(one).cases]

    def ops(keep):
        named = (x.grid.get("op", [x.fixed.get("op")]) for x in groups if keep(x))
        return {op for each in named for op in each if op}

    wanted = ({*RECORDS} | ops(lambda group: True)) - LEFT_OUT.keys()
    assert ops(lambda x: x.probe == "pairs") == wanted
    assert ops(lambda x: x.probe == "long-axes" and x.level == "standard") == wanted
    assert ops(lambda x: x.probe == "counts" and len(x.grid.get("past", ())) == 3) == wanted


@pytest.mark.parametrize("op", ["cast", "matmul", "layer_norm"])
def test_every_choice_is_in_one_family(op):
    families = shipped(f"*/shapes/{op}/*/pairs*", "full")
    bases = [x.program for one in families for x in one.members() if "-pitched" in x.id]
    wanted = {growth.make_base(op, choice) for choice in list_choices(op)}
    assert {x for x in wanted if op == "cast" or "e8m0" not in dtypes_of(x)} <= set(bases)


def test_a_grouped_product_of_16_bits_by_nvfp4_leaves_half_of_each_tile():
    def chosen(program):
        formats = program.attrs["a_format"], program.attrs["b_format"]
        return formats == ("none", "nvfp4") and program.sizes["N"] > 64

    def fault(program, right, *inputs):
        return np.where(np.arange(program.sizes["N"]) % 128 < 64, y := right(*inputs), 0 * y)

    assert outcome(shipped("llm/shapes/grouped_matmul/bf16/pairs"), chosen, fault)
    quick = shipped("llm/grouped_matmul/bf16*/N=272/a_format=none+b_format=nvfp4/integers", "quick")
    assert "fail" in {result.outcome for result in results_of(Faulty(chosen, fault), quick)}


@pytest.mark.parametrize(("pair", "at"), [(("f16", "f32"), 1), (("bf16", "e4m3fn"), 0)])
def test_one_operand_of_a_mixed_batched_product_is_read_as_if_dense(pair, at):
    def fault(program, right, *inputs):
        x, arrays = inputs[at], list(inputs)
        arrays[at] = np.lib.stride_tricks.as_strided(x, x.shape, np.empty(x.shape, x.dtype).strides)
        return right(*arrays)

    def chosen(program):
        return dtypes_of(program) == pair and len(program.outputs[0].shape) == 3

    families = shipped(f"matmul/shapes/matmul/{pair[0]}/pairs")
    assert outcome(families, chosen, fault, f"{'ab'[at]}-pitched")
    assert not outcome(families, chosen, fault, f"{'ba'[at]}-pitched")


@pytest.mark.parametrize("dtype", ["f32", "f16", "bf16"])
def test_a_fused_relu_drops_nan(dtype):
    def fault(program, right, *inputs):
        return np.where(np.isnan(y := right(*inputs)), np.zeros_like(y), y)

    backend = Faulty(lambda program: program.attrs["activation"] == "relu", fault)
    cases = shipped(f"llm/linear/{dtype}-to-{dtype}/*activation=relu/special", "quick")
    assert {result.cause for result in results_of(backend, cases)} == {"lost-nan"}


def test_an_f64_softmax_is_wrong_in_a_band_of_lengths():
    def fault(program, right, x):
        return right(x) * (1 + 2.0**-30)

    families = shipped("f64/shapes/softmax/*")
    assert outcome(families, lambda program: 1024 < program.sizes["K"] <= 1536, fault)


@pytest.mark.parametrize("narrow", [np.int32, np.float64])
def test_a_sort_of_i64_compares_narrower_keys(narrow):
    def fault(program, right, x):
        x = x & -1024 | np.arange(x.shape[-1])[::-1] if narrow is np.float64 else x
        indices = np.argsort(x.astype(narrow), -1, stable=True)
        return np.take_along_axis(x, indices, -1), indices

    assert outcome(shipped("llm/shapes/sort/i64/pairs"), bool, fault, r"i64\+codes")
    assert not outcome(shipped("llm/shapes/sort/i64/pairs"), bool, lambda _, f, x: f(x), "codes")


@pytest.mark.parametrize("op", ["general_attention", "paged_attention"])
def test_a_sink_that_is_left_out_of_the_maximum_overflows(op):
    def fault(program, right, *inputs):
        y, lse = right(*inputs)
        return y, np.where(inputs[-1][:, None] > 100, np.float32(np.inf), lse)

    def chosen(program):
        return program.attrs["sinks"] and program.attrs["lse"]

    assert outcome(shipped(f"llm/shapes/{op}/f32/pairs"), chosen, fault, "sinks-large")


@pytest.mark.parametrize(
    ("op", "axes"),
    [("matmul", "M K N axis0"), ("max_pool", "N C H W"), ("linear_backward", "M K N axis0")],
)
def test_each_axis_passes_16_bits_beside_others_of_two_or_more(op, axes):
    def fault(program, right, *inputs):
        """Each index wraps at 2^16."""
        return right(*(x[np.ix_(*(np.arange(n) % 2**16 for n in x.shape))] for x in inputs))

    (family, *_) = shipped(f"*/shapes/{op}/f32-to-f32/axes-past15-16")
    assert all(min(x.program.sizes.values()) >= 2 for x in family.members())
    for axis in axes.split():
        assert outcome([family], bool, fault, f"^{axis}=65573"), axis


@pytest.mark.parametrize("past", [24, 28, 31])
@pytest.mark.parametrize("op", ["sum", "layer_norm", "matmul", "paged_attention", "top_k"])
def test_inputs_and_outputs_pass_each_count(op, past):
    family = shipped(f"*/shapes/{op}/*/counts-past{past}", "full")[0]
    programs = [member.program for member in family.members()]
    assert max(x.nbytes for x in programs) <= family.program.nbytes
    assert max(tensor.size for x in programs for tensor in x.inputs) > 2**past
    assert max(tensor.size for x in programs for tensor in x.outputs) > 2**past


@pytest.mark.parametrize(
    ("family", "size", "least"),
    [
        ("math/shapes/sum/f32-to-f32/counts-past28", "K", 2**28),
        ("llm/shapes/layer_norm/*/axes-past24", "axis 0", 2**24),
        ("llm/shapes/paged_attention/*/counts-past24", "P", 2**24 // 128),
    ],
)
def test_the_sizes_of_reported_faults_are_reached(family, size, least):
    assert max(x.program.sizes[size] for x in shipped(family, "full")[0].members()) > least


@pytest.mark.parametrize(
    ("op", "at", "axis"),
    [
        ("sum", 0, "K"),
        ("argmax", 0, "K"),
        ("layer_norm", 0, "axis0"),
        ("paged_attention", 1, "P"),
        ("embedding", 0, "N"),
        ("block_scaled_matmul", 1, "N"),
        ("rms_norm_backward", 2, "axis0"),
    ],
)
def test_an_index_into_one_input_wraps(own, op, at, axis):
    """2^17 stands for 2^24, 2^28 and 2^31."""

    def fault(program, right, *inputs):
        arrays, x = list(inputs), inputs[at]
        arrays[at] = x.ravel()[np.arange(x.size) % 2**17].reshape(x.shape)
        return right(*arrays)

    families = own("counts", f"op: {op}, past: 17")
    assert outcome(families, bool, fault, f"^{axis}=")
    assert not outcome(families, bool, lambda _, right, *x: right(*x), f"^{axis}=")


def test_a_case_that_does_not_fit_says_so():
    class Small(NumpyBackend):
        def memory(self):
            return 1 << 30

    (result,) = results_of(Small(), shipped("math/shapes/exp/*/counts-past31", "full"))
    assert result.outcome == "unsupported"
    assert re.match(
        r"needs 40\.\d\d GiB of device memory, and there are 1.00 GiB", result.diagnosis
    )


@pytest.mark.parametrize(("stride", "size"), [(14, 14), (16, 31), (32, 32), (5, 10)])
def test_a_long_stride_is_cut_short(stride, size):
    def fault(program, right, x, w):
        shorter = program.resized(stride=(stride - 1,) * 2)
        rows, columns = program.outputs[0].shape[2:]
        return NumpyBackend().compile(shorter)(x, w)[..., :rows, :columns]

    def chosen(program):
        return program.attrs["stride"][0] >= stride and program.sizes["KW"] == size

    assert outcome(shipped("conv/shapes/conv2d/f32-to-f32/windows"), chosen, fault)


@pytest.mark.parametrize(
    ("probe", "settings", "message"),
    [
        ("pairs", "op: file", "has no axes to vary"),
        ("pairs", "op: gelu, having: [i8]", "takes no such dtypes"),
        ("long-axes", "op: matmul, skip: [Q]", "axis of matmul"),
        ("counts", "op: gelu, past: 20, dtypes: [i8]", "takes no such dtypes"),
        ("counts", "op: gelu, past: 20, attrs: {nope: 1}", "no attribute 'nope'"),
        ("windows", "op: matmul", "no filter that slides"),
    ],
)
def test_parameters_that_make_no_sense_are_refused(own, probe, settings, message):
    with pytest.raises(UsageError, match=message):
        own(probe, settings)


def test_ties_that_all_fall_one_way_are_no_bias():
    def at_the_kink_zero(program, right, x, gradient):
        return np.where(np.abs(x) == 3, 0 * x, right(x, gradient))

    families = shipped("training/shapes/activation_backward/f16/pairs", "full")
    assert not outcome(families, bool, at_the_kink_zero, "hardsigmoid.x-")
    assert outcome(families, bool, lambda _, right, *x: 0 * right(*x), "hardsigmoid.x-")


@pytest.mark.parametrize(
    ("op", "attrs", "periodic"),
    [
        ("attention", {}, "B H R L E"),
        ("attention", {"causal": True}, "B H R E"),
        ("general_attention", {"window": 20, "S": 200}, "B H R E"),
        ("batch_norm", {"training": True}, "C"),
        ("softmax", {}, "axis0"),
        ("linear_backward", {}, "K"),
    ],
)
def test_the_reference_shows_which_axes_are_periodic(op, attrs, periodic):
    program = Program.sized(op, **attrs)
    found = [name for name in growth.list_axes(program) if is_periodic(program, name)]
    assert [name.replace(" ", "") for name in found] == periodic.split()


def test_a_period_is_whole_blocks_of_an_output():
    assert choose_periods(Program.sized("block_quantize", K=9000), "K") == {"K": 3 * 128}
