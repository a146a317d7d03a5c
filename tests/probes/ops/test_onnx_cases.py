"""Our oracle and default rules accept the expected outputs of ONNX's own backend test cases."""

import importlib
import warnings
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import onnx
import pytest
from onnx.backend.test.case import node as onnx_cases

from conform import Case, Program, TensorType, Trial, Unsupported, UsageError
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases.judging import judge
from conform.formats import as_dtype, codes_of, format_of, is_float
from conform.oracle import decode


def as_array(value):
    return onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else value


def trial(op, inputs, output, **attrs):
    inputs, output = tuple(map(np.array, inputs)), np.array(output)
    program = Program.of(op, [TensorType.like(x) for x in inputs], output.dtype, **attrs)
    assert program.outputs == (TensorType.like(output),)
    return Trial(program, inputs, (output,))


def cast(attrs, y, x):
    try:
        source, target = as_dtype(x.dtype.name), as_dtype(y.dtype.name)
    except UsageError:
        raise Unsupported("2- and 4-bit integers") from None
    assert is_float(source) and is_float(target)
    fmt = format_of(target)
    rounding = attrs.get("round_mode", b"up").decode() if not fmt.signed else "nearest-even"
    saturate = bool(attrs.get("saturate", 1)) if fmt.bits == 8 else None
    return trial("cast", [x], y, rounding=rounding, saturate=saturate)


def matmul(attrs, y, a, b):
    a, b = np.atleast_2d(a), b[:, None] if b.ndim == 1 else b
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    a, b = (np.broadcast_to(x, batch + x.shape[-2:]) for x in (a, b))
    return trial("matmul", [a, b], y.reshape(*batch, a.shape[-2], b.shape[-1]))


def conv(attrs, y, x, w):
    stride, pads = attrs.get("strides", [1, 1]), attrs.get("pads", [0] * 4)
    if "auto_pad" in attrs:
        total = (np.array(y.shape[2:]) - 1) * stride + w.shape[2:] - x.shape[2:]
        pads = [*(total - total // 2).tolist(), *(total // 2).tolist()]
    assert pads[:2] == pads[2:]
    return trial("conv2d", [x, w], y, stride=stride, padding=pads[:2])


def attention(attrs, y, q, k, v, mask=None, past_key=None, past_value=None, lengths=None):
    if attrs.get("softcap"):
        raise Unsupported("soft cap")
    if mask is not None and mask.dtype != bool:
        raise Unsupported("additive mask")
    if q.ndim == 3:
        q, y = (split_heads(x, attrs["q_num_heads"]) for x in (q, y))
        k, v = (split_heads(x, attrs["kv_num_heads"]) for x in (k, v))
    offset = 0 if lengths is None else lengths[:, None, None, None] - q.shape[2]
    if past_key is not None:
        offset = past_key.shape[2]
        k, v = np.concatenate([past_key, k], 2), np.concatenate([past_value, v], 2)
    # Our `causal` has no offset. With one, it becomes a mask, as windows and padding do.
    causal = bool(attrs.get("is_causal")) and not np.any(offset)
    key = np.arange(k.shape[2])
    ahead = key - np.arange(q.shape[2])[:, None] - offset
    keep = np.ones(q.shape[:3] + key.shape, bool) & (True if mask is None else mask)
    if attrs.get("is_causal") and not causal:
        keep &= ahead <= 0
    if lengths is not None:
        keep &= key < lengths[:, None, None, None]
    for side, distance in ("left_window_size", -ahead), ("right_window_size", ahead):
        if attrs.get(side, -1) >= 0:
            keep &= distance <= attrs[side]
    inputs = [q, k, v] if mask is None and keep.all() else [q, k, v, keep]
    return trial(
        "attention", inputs, y, scale=attrs.get("scale", q.shape[3] ** -0.5), causal=causal
    )


def split_heads(x, heads):
    return x.reshape(*x.shape[:2], heads, -1).transpose(0, 2, 1, 3)


TRANSLATORS = {"Cast": cast, "MatMul": matmul, "Conv": conv, "Attention": attention}


@cache
def translated(operator):
    """The trials by ONNX's name for them, and how many cases our ops cannot express, by cause."""
    with warnings.catch_warnings(action="ignore"):
        # `collect_testcases` would build every operator's cases, which takes far longer.
        importlib.import_module(f"{onnx_cases.__name__}.{operator.lower()}")
    trials, left_out = {}, Counter()
    for case in onnx_cases._NodeTestCases:
        node = case.model.graph.node[0]
        if node.op_type != operator or "_expanded" in case.name:
            continue
        ((inputs, outputs),) = case.data_sets
        given = map(as_array, inputs)
        attrs = {each.name: onnx.helper.get_attribute_value(each) for each in node.attribute}
        arrays = [next(given) if name else None for name in node.input]
        try:
            trials[case.name] = TRANSLATORS[operator](attrs, as_array(outputs[0]), *arrays)
        except Unsupported as cause:
            left_out[str(cause)] += 1
    return trials, left_out


def verdict(trial):
    plugins = load_plugins()
    case = Case("onnx", trial.program, rule=plugins.rule_of_op[trial.program.op]())
    return judge(case, trial, load_profile("default", plugins))


@pytest.mark.parametrize(
    ("operator", "covered", "left_out"),
    [
        ("Cast", 40, {"2- and 4-bit integers": 20}),
        ("MatMul", 7, {}),
        ("Conv", 6, {}),
        ("Attention", 44, {"additive mask": 38, "soft cap": 11}),
    ],
)
def test_the_rules_accept_what_onnx_expects(operator, covered, left_out):
    trials, inexpressible = translated(operator)
    assert (len(trials), inexpressible) == (covered, left_out)
    verdicts = {name: verdict(trial) for name, trial in trials.items()}
    assert all(each.checked for each in verdicts.values())
    assert {name: each.diagnosis for name, each in verdicts.items() if each.mismatches} == {}


@pytest.mark.parametrize("operator", TRANSLATORS)
def test_the_rules_reject_those_outputs_with_one_exponent_bit_flipped(operator):
    for name, right in translated(operator)[0].items():
        wrong = right.outputs[0].copy()
        values = np.abs(decode(wrong)).ravel()
        largest = np.where(np.isfinite(values), values, 0).argmax()
        codes_of(wrong).flat[largest] ^= 1 << format_of(wrong.dtype).mantissa_bits
        assert verdict(replace(right, outputs=(wrong,))).mismatches == 1, name
