"""One-off cases, and the tolerance that a user may put in place of a rule."""

import re

import numpy as np
import pytest

from conform import Program, TensorType, Trial, UsageError
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.tolerance import Tolerance
from conform.formats import as_dtype
from conform.journal import Run
from conform_probes.cases.one_off.program import checked_program
from harness import cli, summary

MATMUL = [
    "case",
    "matmul",
    "--backend",
    "numpy",
    "--dtype",
    "f16",
    "--shape",
    "33x17x65",
    "--jobs",
    "1",
]


def test_a_matmul_with_integers_and_repeats(tmp_path):
    done = cli(*MATMUL, "--int-range", "-3", "3", "--repeats", "3", "--out", tmp_path)
    (case,) = summary(tmp_path)["cases"]
    assert (done.returncode, case["checked"], case["outputs"]) == (0, 33 * 17, ["float32"])


def test_an_overridden_rule_is_reported_and_every_mismatch_is_dumped(tmp_path):
    done = cli(*MATMUL, "--atol", "0", "--dump-mismatches", "--out", tmp_path)
    exact, real = Run.read(tmp_path).results
    assert (done.returncode, exact.outcome, real.outcome) == (1, "pass", "fail")
    assert real.overridden == "--atol 0" and "overridden" in done.stdout
    rows = (tmp_path / real.reproducer / "mismatches.csv").read_text().splitlines()
    assert len(rows) - 1 == real.mismatches > 8


def test_a_tolerance_loosens_finite_errors_and_nothing_else():
    x = np.array([0, 0, 0, -np.inf, np.nan], np.float32)
    got = np.array([1.001, 1.1, np.nan, 0, np.nan], np.float32)
    trial = Trial(Program.of("exp", [TensorType.like(x)], "f32"), (x,), (got,))
    with np.errstate(all="ignore"):
        verdict = Tolerance(rtol=0.01).judge(trial, load_profile("default", load_plugins()))
    assert verdict.wrong[0].tolist() == [False, True, True, False, False]


@pytest.mark.parametrize(
    ("op", "dtypes", "shapes", "attrs", "text"),
    [
        (
            "matmul",
            ["i8"],
            [(2, 3, 4, 5)],
            {"transpose-b": "true"},
            "(i8[2, 3, 5], i8[2, 4, 5]) -> i32[2, 3, 4]",
        ),
        (
            "scaled_matmul",
            ["e4m3fn"],
            [(3, 4, 5)],
            {},
            "(e4m3fn[3, 5], e4m3fn[5, 4], f32[], f32[]) -> f32[3, 4]",
        ),
        ("mx_matmul", ["e2m1"], [(3, 4, 64)], {}, "e8m0[3, 2], e8m0[2, 4]) -> f32[3, 4]"),
        (
            "conv2d",
            ["f16"],
            [(1, 9, 9, 4), (3, 3, 2, 6)],
            {"layout": "nhwc", "groups": "2", "stride": "2x1"},
            "-> f32[1, 4, 7, 6]",
        ),
        (
            "attention",
            ["f16"],
            [(1, 4, 3, 8), (1, 2, 5, 8)],
            {},
            "f16[1, 2, 5, 8]) -> f16[1, 4, 3, 8]",
        ),
        ("mx_quantize", ["bf16"], [(3, 64)], {}, "(bf16[3, 64]) -> e4m3fn[3, 64], e8m0[3, 2]"),
        ("mx_dequantize", ["e2m1"], [(3, 64)], {}, "(e2m1[3, 64], e8m0[3, 2]) -> f32[3, 64]"),
        ("matmul", ["f32"], [(2, 16, 64), (64, 128)], {}, "f32[2, 64, 128]) -> f32[2, 16, 128]"),
        ("add", ["f16"], [(3, 1), (5,)], {}, "(f16[3, 5], f16[3, 5]) -> f16[3, 5]"),
        ("sum", ["bf16"], [(3, 4)], {"axis": "-1"}, "-> bf16[3]"),
    ],
)
def test_a_description_becomes_its_program(op, dtypes, shapes, attrs, text):
    assert str(checked_program(op, list(map(as_dtype, dtypes)), shapes, None, attrs)[0]).endswith(
        text
    )


@pytest.mark.parametrize(
    ("op", "dtypes", "shapes", "attrs", "message"),
    [
        ("matmull", ["f32"], [(2, 2, 2)], {}, "did you mean 'matmul'"),
        ("matmul", ["f32"], [(3, 4), (5, 6)], {}, "cannot take f32[3, 4], f32[5, 6]"),
        (
            "matmul",
            ["f32", "i8"],
            [(2, 2, 2)],
            {},
            "takes float, =|float -> float or int, =|int -> int",
        ),
        ("conv2d", ["f32"], [(1, 4, 9, 9), (6, 3, 3, 3)], {}, "cannot take"),
        ("conv2d", ["f32"], [(1, 4, 9, 9), (6, 4, 3, 3)], {"stride": "0"}, "stride cannot be '0'"),
        ("attention", ["f32"], [(1, 3, 3, 8), (1, 2, 5, 8)], {}, "cannot take"),
        ("exp", ["f64"], [(4,)], {}, "f32, f16 or bf16"),
        ("softmax", ["f32"], [(4,)], {"axis": "1"}, "cannot take"),
        ("cast", ["f32"], [(4,)], {}, "needs an output dtype"),
    ],
)
def test_a_wrong_description_is_not_blamed_on_the_stack(op, dtypes, shapes, attrs, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        checked_program(op, list(map(as_dtype, dtypes)), shapes, None, attrs)
