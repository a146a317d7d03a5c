"""The shrinker, in this process, against faults whose smallest case is known."""

import dataclasses
from functools import partial

import numpy as np
import pytest

from conform import Case, Program, TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases.whole import check
from conform._run.worker.server import Server
from conform._triage.shrink import Effort, shrink
from conform.inputs import program_inputs
from conform.journal import Request
from conform.op import RECORDS
from conform_probes.cases.fuzz import fuzz
from conform_probes.ops import conform_ops
from triage.faulty_stacks import Faulty, Options

THOROUGH = Effort(thorough=True)


def case_of(op, *inputs, output="f32", **fields):
    types = [TensorType.of(x.dtype, x.shape[fields.get("batched", False) :]) for x in inputs]
    return Case("case", Program.of(op, types, output), lambda _: inputs, **fields)


def normal(*shape):
    return np.random.default_rng(0).standard_normal(shape, np.float32)


def shrunk(fault, case, effort=THOROUGH):
    """None if the case does not fail."""
    plugins, backend = load_plugins(), Faulty()
    backend.options = Options(fault)
    server = Server(backend)
    request = Request(backend="faulty", suites=[], profile=load_profile("default", plugins))
    case = dataclasses.replace(case, rule=plugins.rule_of_op[case.program.op]())
    first = check(server, case, request)
    if first.result.outcome not in ("fail", "error"):
        return None
    result = shrink(server, case, first, request, effort)
    assert not result.trouble
    assert check(server, result.case, request).result.signature == result.checked.result.signature
    assert result.checked.result.stage == first.result.stage
    return result


def shapes(result):
    return [x.shape for x in result.checked.inputs]


def test_a_ragged_product_ends_at_the_least_sizes_and_plain_values():
    result = shrunk("ragged", case_of("matmul", normal(2, 33, 75), normal(2, 75, 29)))
    assert result.minimal and shapes(result) == [(1, 19), (19, 5)]
    assert all(np.isin(x, (0, 1)).all() for x in result.checked.inputs)


def test_sizes_that_must_be_equal_are_cut_together():
    result = shrunk("square", case_of("matmul", normal(40, 7), normal(7, 40)))
    assert shapes(result) == [(3, 1), (1, 3)]


def test_a_wrong_lane_keeps_its_place_and_the_value_that_it_needs():
    (x,) = shrunk("lane", case_of("sqrt", np.abs(normal(3, 333)) * 300)).checked.inputs
    assert x.shape == (8,) and np.flatnonzero(x).tolist() == [5]
    assert x[5] > 100 and np.frexp(x[5])[0] == 0.5


def test_only_strides_that_matter_are_kept():
    x = np.abs(normal(200))[::2]
    (needed,) = shrunk("strides", case_of("sqrt", x)).checked.inputs
    assert (needed.shape, needed.strides) == ((2,), (8,))
    (needless,) = shrunk("last_is_wrong", case_of("sqrt", x)).checked.inputs
    assert (needless.shape, needless.strides) == ((3,), (4,))


@pytest.mark.parametrize("effort", [Effort(), THOROUGH])
@pytest.mark.parametrize("batched", [False, True])
@pytest.mark.parametrize("worst", [20, 2000])
def test_the_worst_element_is_the_one_that_is_kept(worst, batched, effort):
    x = np.full((9, 11), 2, "f4")
    x[4, 7] = worst
    result = shrunk("mild_and_severe", case_of("sqrt", x, batched=batched), effort)
    (kept,) = result.checked.inputs[0].ravel()
    assert kept > worst / 2


def test_a_batch_becomes_one_call():
    result = shrunk("lane", case_of("sqrt", np.abs(normal(50, 8)) * 300, batched=True))
    assert not result.case.batched and shapes(result) == [(8,)]


def test_an_error_is_shrunk_only_on_request():
    case = case_of("sqrt", normal(5, 100))
    assert shapes(shrunk("no_compile", case)) == [(3,)]
    assert shapes(shrunk("no_compile", case, Effort())) == [(5, 100)]


def test_a_search_that_is_out_of_time_does_not_claim_a_minimum():
    result = shrunk("last_is_wrong", case_of("sqrt", normal(99)), Effort(True, seconds=-1))
    assert not result.minimal and shapes(result) == [(99,)]


@pytest.mark.parametrize(
    "op",
    [x.name for x in conform_ops() if x.signature and not x.is_composite and x.name != "dropout"],
)
def test_every_op_can_be_shrunk(op, drawn):
    case, result = next((one, got) for one in drawn[op] if (got := shrunk("last_is_wrong", one)))
    assert result.minimal
    assert 3 <= result.case.program.outputs[0].size < case.program.outputs[0].size
    assert result.case.program.outputs[0].size <= 32


@pytest.mark.parametrize("op", [name for name, record in RECORDS.items() if record.is_composite])
def test_every_op_with_a_reference_can_be_shrunk(op):
    program = Program.samples(op)[-1]
    case = Case("case", program, partial(program_inputs, program, "normal"))
    result = shrunk("last_is_wrong", case)
    assert result.minimal and result.case.program.outputs[0].size <= 4


@pytest.fixture(scope="module")
def drawn():
    """The fuzzer's cases of a moderate size, by op."""
    cases = {op: [] for op in RECORDS}
    for case in fuzz(count=1500):
        if case.program.outputs[0].size > 32 and case.program.nbytes < 20_000:
            cases[case.program.op].append(case)
    return cases
