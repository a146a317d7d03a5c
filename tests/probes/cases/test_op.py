"""The probe that runs any op from its record, and the records themselves."""

import numpy as np
import pytest

from conform import Program, UsageError
from conform.inputs import input_sets_of, program_inputs
from conform.op import RECORDS
from conform_numpy.backend import NumpyBackend
from conform_probes.ops import conform_ops
from harness import cases_of, results

TRACED = [op.name for op in conform_ops() if op.is_composite]


def suite(tmp_path, parameters):
    path = tmp_path / "ours.yaml"
    path.write_text(f"cases:\n  - probe: op\n    with: {{{parameters}}}\n")
    return path


def test_a_users_suite_names_an_op_its_sizes_and_its_attributes(tmp_path):
    text = "op: rms_norm, dtypes: bf16 f32, sizes: {batch: [2, 3], N: 40}, attrs: {eps: 1e-5}"
    (result,) = results(NumpyBackend(), suite(tmp_path, f"{text}, view: padded"))
    assert result.id == "ours/rms_norm/bf16-f32-to-bf16/batch=2x3+N=40/eps=1e-05/normal+padded"
    assert (result.outcome, result.checked) == ("pass", 240)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ("op: rmsnorm", "did you mean 'rms_norm'"),
        ("op: cast", "a probe of its own"),
        ("op: rms_norm, sizes: {K: 3}", "size of rms_norm 'K'"),
        ("op: rms_norm, sizes: {N: -3}", "N cannot be -3"),
        ("op: rms_norm, sizes: {batch: 3}", "batch cannot be 3"),
        ("op: rms_norm, sizes: {N: 0}", "axis N is empty"),
        ("op: layer_norm, sizes: {operands: 9}", "operands cannot be 9"),
        ("op: rms_norm, attrs: {epsilon: 1}", "did you mean 'eps'"),
        ("op: rms_norm, attrs: {eps: -1}", "eps cannot be"),
        ("op: rms_norm, dtypes: i8", "takes the dtypes"),
        ("op: rms_norm, dtypes: f32 f32 f32", "takes the dtypes"),
        ("op: rms_norm, dtypes: f32 to f32 f32", "takes the dtypes"),
        ("op: rms_norm, values: nromal", "did you mean 'normal'"),
        ("op: top_k, attrs: {k: 41}", "fewer than 41"),
        ("op: padded_conv, attrs: {before: [1, 2, 3]}", "one for each of 2 axes"),
        ("op: block_quantize, attrs: {block_format: nf4}", "block_format cannot be"),
    ],
)
def test_a_mistake_is_named(tmp_path, parameters, message):
    with pytest.raises(UsageError, match=message):
        cases_of(suite(tmp_path, parameters))


def test_a_suite_has_every_op_at_quick_with_its_name_in_the_id():
    cases = [
        case
        for name in ("llm", "vision", "math", "training")
        for case in cases_of(name)
        if not case.batches
    ]
    cases = [case for case in cases if case.program.op in TRACED and not case.members]
    assert {case.id.split("/")[1] for case in cases} == set(TRACED)
    assert all(case.id.split("/")[1] == case.program.op for case in cases)


@pytest.mark.parametrize("op", TRACED)
def test_every_input_set_fits_every_example_and_the_smallest_sizes(op):
    programs = Program.samples(op)
    for size in 0, 1:
        for axis in programs[0].sizes:
            try:
                programs.append(Program.sized(op, **{axis: size}))
            except UsageError:
                continue
    for program in programs:
        for name in ("normal", "special", *RECORDS[op].recipes):
            assert name in input_sets_of(program)
            inputs = program_inputs(program, name, np.random.default_rng(0))
            assert [(x.dtype, x.shape) for x in inputs] == [
                (x.dtype, x.shape) for x in program.inputs
            ]
        assert program.graph.output_types == program.outputs


@pytest.mark.parametrize("op", TRACED)
def test_every_wrong_model_traces(op):
    for program in Program.samples(op)[:4]:
        for model in RECORDS[op].wrong_models.values():
            assert program.traced(model).output_types == program.outputs
