"""A known fault is reported as one finding, under its own cause."""

import numpy as np
import pytest

from conform import Program, TensorType
from conform.diagnosis import current_name, diagnose
from conform.inputs import program_inputs
from conform.verdict import Harm
from conform_probes.ops.products.rules import SumRule
from conform_reports.findings import findings
from diagnosis.catalogue import FAULTS
from harness import results
from probes.ops.products.judging import judged


@pytest.mark.parametrize("name", FAULTS)
def test_the_main_finding_has_the_cause(name):
    backend, cases, cause, profile = FAULTS[name]
    found = findings(results(backend, cases.split("/")[0], cases, profile=profile))
    assert found[0].cause == cause


@pytest.mark.parametrize("depth", [40, 300, 3000])
def test_one_sum_held_in_f16_is_never_blamed_on_another_fault(depth):
    types = [TensorType.of("f16", shape) for shape in ((1, depth), (depth, 1))]
    program, causes = Program.of("matmul", types, "f16"), set()
    for seed in range(12):
        a, b = program_inputs(program, ("wide", "real")[seed % 2], np.random.default_rng(seed))
        total = np.cumsum(a * b.T, axis=1, dtype=np.float16)[:, -1:]
        causes.add(judged(SumRule(), program, (a, b), total).cause)
    assert {""} < causes <= {"", "unknown", "f16-sums"}


def test_the_cause_is_the_worst_fault_and_not_the_commonest():
    exact = np.linspace(1, 2, 100)
    got = (exact * 1.001).astype(np.float32)
    mild = diagnose(np.ones(100, bool), exact, got)
    got[70] = np.inf
    grave = diagnose(np.arange(100) > 49, exact, got)
    assert (mild.cause, mild.harm) == ("inaccurate", Harm(2, 0.001, 1, ("inaccurate",)))
    assert (grave.cause, grave.harm) == (
        "false-infinity",
        Harm(3, 2, 0.5, ("false-infinity", "inaccurate")),
    )
    assert grave.harm > mild.harm
    assert grave.examples[0].index == "[70]"
    assert grave.diagnosis.endswith("the last 50 elements (50 to 99)")


@pytest.mark.parametrize(
    ("exact", "got", "cause", "severity"),
    [
        (np.nan, 1, "lost-nan", 3),
        (1, np.nan, "false-nan", 3),
        (60000, np.inf, "early-overflow", 3),
        (1e5, 65504, "lost-infinity", 3),
        (1, -1, "wrong-sign", 3),
        (1, 0, "false-zero", 2),
        (1e-4, 0, "early-underflow", 2),
        (-0.0, 0, "zero-sign", 1),
    ],
)
def test_each_kind_of_wrong_result_has_one_name(exact, got, cause, severity):
    verdict = diagnose(np.array(True), np.array(exact, float), np.array(got, np.float16))
    assert (verdict.cause, verdict.harm.severity) == (cause, severity)


def test_a_sum_that_cancels_is_not_said_to_have_the_wrong_sign():
    exact, got = np.array([1e-3, 50, 70]), np.array([-1e-3, 50.5, 70.5], np.float32)
    verdict = diagnose(np.ones(3, bool), exact, got, sums=True)
    assert (verdict.cause, verdict.harm) == ("inaccurate", Harm(2, 0.0099, 1, ("inaccurate",)))


def test_the_names_of_the_first_release_are_still_understood():
    old = ["nan-lost", "unexpected-nan", "output-ties-away+inf-lost", "k-tail"]
    new = ["lost-nan", "false-nan", "ties-away+lost-infinity", "k-tail"]
    assert list(map(current_name, old)) == new
