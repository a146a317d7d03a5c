"""Each stack's own calls compute their ops, and a plugin's op runs on every stack."""

import re
from pathlib import Path

import numpy as np
import pytest

from conform import Program
from conform.backend import checked_outputs
from conform.inputs import program_inputs
from conform.judge import bounds_of, judge_outputs
from conform.op import RECORDS
from plugins.stacks.stacks import DEFAULT, STACKS, opened

_COMMON = "sort top_k general_attention"
_NORMS = f"{_COMMON} layer_norm log_softmax gelu linear gather scatter_add"
_LAYERS = """conv_transpose max_pool avg_pool adaptive_pool resize pad batch_norm instance_norm
    group_norm activation prelu embedding mean cross_entropy nll_loss"""
CALLS = {
    "torch-cpu": f"""{_NORMS} rms_norm silu_and_mul cumsum
        block_scaled_matmul grouped_matmul paged_attention {_LAYERS} glu lstm_cell gru_cell variance
        expert_sum mse_loss bce_with_logits sgd_step adamw_step clip_grad_norm clip_grad_value""",
    "onnxruntime": f"{_NORMS} rms_norm rope block_dequantize block_scaled_matmul {_LAYERS}",
    "tinygrad": _NORMS,
    "iree-cpu": f"{_COMMON} block_scaled_matmul",
}
# Stacks that compile try one program of each op: the one at this place among its examples.
ONE_EXAMPLE = {
    "tinygrad": {"gather": 2, "scatter_add": 2, "general_attention": 1, "sort": 1},
    "iree-cpu": {"block_scaled_matmul": 3, "general_attention": 1, "sort": 1, "top_k": 1},
}


def programs_of(stack, op):
    if stack not in ONE_EXAMPLE:
        return [x for x in Program.samples(op) if "nvfp4" not in x.attrs.values()]
    example = RECORDS[op].examples[ONE_EXAMPLE[stack].get(op, 0)]
    # tinygrad's attention has one scale, and its emulator is slow.
    return [Program.sized(op, **{**example, "scale": 0.25, "N": 9, "B": 1})]


@pytest.mark.parametrize(
    ("stack", "op"), [(stack, op) for stack, ops in CALLS.items() for op in ops.split()]
)
def test_a_native_call_is_close_to_the_reference(stack, op):
    """Close, and not within bounds: some of them have faults in their last bits."""
    notes = []
    for program in programs_of(stack, op):
        inputs = program_inputs(program, "normal", np.random.default_rng(0))
        outputs = checked_outputs(program, opened(stack).compile(program)(*inputs))
        for legal, got in zip(bounds_of(program.graph, inputs, DEFAULT), outputs, strict=True):
            close = np.isclose(got.astype(np.float64), legal.exact, rtol=1e-4, atol=1e-6)
            assert (legal.admits(got) | close).all(), program.attrs
        notes.append(opened(stack).evidence(program).note)
    assert any(note.startswith("own call: ") for note in notes)


@pytest.mark.parametrize("stack", STACKS)
def test_the_manuals_op_runs_with_no_other_change(stack, monkeypatch):
    manual = (Path(__file__).parents[3] / "docs/plugins.md").read_text(encoding="utf-8")
    plugin = {}
    exec(re.search(r"## An op in one file\s+```python(.*?)```", manual, re.DOTALL)[1], plugin)
    (record,) = plugin["conform_ops"]()
    monkeypatch.setitem(RECORDS._ops, record.name, record)
    program = Program.sized(record.name, ["f32"], N=24)
    inputs = program_inputs(program, "normal", np.random.default_rng(0))
    outputs = checked_outputs(program, opened(stack).compile(program)(*inputs))
    verdict = judge_outputs(bounds_of(program.graph, inputs, DEFAULT), outputs, DEFAULT)
    assert (verdict.checked, verdict.mismatches) == (outputs[0].size, 0)
