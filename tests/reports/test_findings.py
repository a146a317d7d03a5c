"""Failures become one finding for each fault, worst first."""

import json
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from conform import Case, Example, Program, TensorType
from conform.expectations import read_expectations
from conform.graph import Graph
from conform.journal import EXPECTATION_REMARK, LOST_SUPPORT, Member
from conform.verdict import Harm
from conform_probes.ops.products.rules import SumRule
from conform_reports.findings import findings
from conform_reports.markdown import job_summary
from conform_reports.page import page
from conform_reports.summary import summary_json
from conform_reports.terminal import summary
from run.inprocess import checked

GROSS, SLIGHT, NOT_FINITE = Harm(2, 0.5, 0.5), Harm(2, 0.001, 0.5), Harm(3, 2, 0.01)


def example(x, expected, got):
    return Example(x and "0x0", "0x1", "0x2", x, expected, got)


def brief(results):
    return [(one.op, one.cause, len(one.results)) for one in findings(results)]


@pytest.fixture
def function(result):
    def make(op, dtype, harm, examples=(("1", "0.5", "0.50001"),)):
        shown = [example(*one) for one in examples]
        fields = {"cause": harm.kinds[0], "harm": harm, "examples": shown}
        return result(f"math/{op}/{dtype}/body", "fail", (op, [dtype], dtype), **fields)

    return make


@pytest.fixture
def matmul(result):
    def make(m, n, k, cause="", harm=GROSS, dtype="f16", inputs="exact", mismatches=50):
        failure = {"cause": cause, "harm": harm, "mismatches": mismatches}
        return result(
            f"matmul/{dtype}/m{m}-n{n}-k{k}/{inputs}",
            "fail" if cause else "pass",
            ("matmul", [dtype, dtype], dtype),
            [(m, k), (k, n)],
            {"transpose_a": False, "transpose_b": False},
            **failure | {"examples": [example("", "2", "1")]} if cause else {},
        )

    return make


@pytest.fixture
def math_run(function, result, made_up_run):
    return made_up_run(
        [
            result("math/softmax/f16/a", "error", ("softmax", ["f16"], "f16")),
            function("erf", "f32", Harm(1, 0, 0.1, ("zero-sign",)), [("-0", "-0", "0")]),
            function("rsqrt", "f16", Harm(2, 5e-4, 0.1, ("inaccurate",))),
            function("exp", "f32", Harm(2, 2e-5, 0.1, ("inaccurate",))),
            function("sin", "f16", Harm(2, 2e-5, 0.1, ("inaccurate",))),
            function("sin", "f32", Harm(3, 2, 0.1, ("false-infinity", "inaccurate"))),
            function("sin", "bf16", Harm(3, 1, 0.1, ("wrong-sign", "inaccurate"))),
        ]
    )


def test_a_grave_fault_is_not_folded_under_a_mild_one(math_run):
    assert brief(math_run.results) == [
        ("sin", "false-infinity", 3),
        ("rsqrt", "inaccurate", 1),
        ("exp", "inaccurate", 1),
        ("erf", "zero-sign", 1),
        ("softmax", "crash", 1),
    ]
    assert findings(math_run.results)[0].lead.id == "math/sin/f32/body"


def test_every_report_has_the_same_list(math_run):
    listed = json.loads(b"".join(summary_json(math_run)))["findings"]
    assert [(one["op"], one["cause"], len(one["cases"])) for one in listed] == brief(
        math_run.results
    )
    for text in (
        "\n".join(summary(math_run, Path())),
        "\n".join(job_summary(math_run, Path())),
        b"".join(page(math_run)).decode(),
    ):
        places = [text.index(f"{one['op']}: {one['cause']}") for one in listed]
        assert places == sorted(places)


def test_kind_outranks_size_and_size_outranks_reach(result):
    harms = [Harm(1, 1, 1), Harm(2, 0.1, 0.9), Harm(2, 0.5, 0.1), Harm(2, 0.5, 0.2), NOT_FINITE]
    results = [result(f"a/{n}", "fail", cause=f"c{n}", harm=one) for n, one in enumerate(harms)]
    assert [one.harm for one in findings(results)] == harms[::-1]


def test_a_round_trip_fails_by_the_faults_of_its_casts(result):
    carry, nan = example("0.0146", "0.015625", "0"), example("nan", "nan", "-480")
    trip = {"of": ("roundtrip", ["f32"], "f32"), "attrs": {"via": "float8_e4m3fn"}}
    results = [
        result("a/encode", "fail", examples=[carry]),
        result(
            "a/decode",
            "fail",
            ("cast", ["e4m3fn"], "f32"),
            cause="lost-nan",
            examples=[nan],
            harm=NOT_FINITE,
        ),
        result("a/both", "fail", cause="unknown", examples=[carry, nan], **trip),
    ]
    assert [[one.id for one in finding.results] for finding in findings(results)] == [
        ["a/decode", "a/both"],
        ["a/encode", "a/both"],
    ]
    results[2].examples.append(example("1", "1", "2"))
    assert ("roundtrip", "unknown", 1) in brief(results)


def test_a_case_with_two_causes_is_in_both_findings(result):
    results = [
        result("a/all", "fail", cause="lost-nan+truncation", harm=NOT_FINITE),
        result("a/few", "fail", cause="truncation", harm=SLIGHT),
    ]
    assert brief(results) == [("cast", "lost-nan", 1), ("cast", "truncation", 2)]
    assert findings(results)[1].lead.id == "a/few"


def test_errors_are_grouped_by_their_messages(result):
    def error(op, text, stage="compile"):
        return result(f"a/{op}/{text}", "error", (op, ["f16"], "f16"), stage=stage, diagnosis=text)

    assert brief(
        [
            error("cast", "failed to legalize 'arith.extf': (f8E4M3FN) -> f16"),
            error("cast", "failed to legalize 'arith.truncf': (f16) -> f8E5M2"),
            error("roundtrip", "failed to legalize 'arith.truncf': (f16) -> f8E4M3FN"),
            error("erf", "failed to legalize 'math.erf': (f16) -> f16"),
            error("cast", "undefined symbol: fmaxf"),
            error("sum", "SIGSEGV", "crash"),
            error("max", "SIGSEGV", "crash"),
        ]
    ) == [
        ("cast", "compile", 3),
        ("erf", "compile", 1),
        ("cast", "compile", 1),
        ("sum", "crash", 1),
        ("max", "crash", 1),
    ]


def test_one_mechanism_takes_the_cases_that_cannot_name_it(matmul):
    results = [matmul(4, 4, k, "k-tail" * (k % 16 > 0)) for k in (8, 16, 24, 32, 40, 75)]
    results += [matmul(4, 4, 75, "lost-nan", NOT_FINITE, inputs="special")]
    results += [matmul(9, 9, 21, "unknown")]
    (finding,) = findings(results)
    assert (finding.cause, len(finding.results), finding.harm) == ("k-tail", 6, NOT_FINITE)
    assert finding.lead.cause == "k-tail"
    # That fault spares every K that is a multiple of 16, so this is another.
    assert brief([*results, matmul(9, 9, 64, "unknown")])[1:] == [("matmul", "unknown", 1)]


def test_a_slight_fault_does_not_take_a_grave_one(matmul):
    results = [matmul(4, 4, k, "f16-sums", SLIGHT) for k in range(70, 79)]
    results += [matmul(4, 4, 75, "false-nan", NOT_FINITE, inputs="special")]
    results += [matmul(4, 4, 75, "unknown", inputs="wide")]
    assert [cause for _, cause, _ in brief(results)] == ["false-nan", "unknown", "f16-sums"]


def test_the_cause_is_that_of_most_cases(matmul):
    def named(cause, sizes, **rest):
        return [matmul(4, 4, k, cause, SLIGHT, **rest) for k in sizes]

    by_chance = named("bf16-sums", [9], mismatches=1)
    assert brief(by_chance + named("f16-sums", range(10, 20))) == [("matmul", "f16-sums", 11)]
    assert brief(by_chance + named("unknown", range(10, 20))) == [("matmul", "unknown", 11)]
    elsewhere = [*named("unknown", range(10, 20), dtype="f32"), matmul(9, 9, 9, dtype="f32")]
    assert brief(named("bf16-sums", [4, 5]) + elsewhere) == [("matmul", "unknown", 12)]


def test_two_gross_mechanisms_stay_apart(matmul):
    results = [matmul(4, 4, k, "k-tail") for k in range(17, 30)]
    results += [matmul(4, 4, 17, "strides-ignored", inputs="exact+b-transposed")]
    assert brief(results) == [("matmul", "k-tail", 13), ("matmul", "strides-ignored", 1)]


@pytest.mark.parametrize(
    ("fails", "words"),
    [
        (lambda m, k, dtype, _: m == 1 and k % 8 == 0, "only when M = 1 and K is a multiple of 8"),
        (lambda m, k, dtype, _: k % 16 == 8, "only when K is 8 more than a multiple of 16"),
        (
            lambda m, k, dtype, _: dtype == "f16" and m > 32,
            "only when the input is f16 and M is at least 33",
        ),
        (
            lambda m, k, dtype, view: view and k % 8,
            "only when the layout is b-transposed and K is not a multiple of 8",
        ),
        (lambda *_: True, ""),
    ],
)
def test_what_sets_the_failing_cases_apart(matmul, fails, words):
    grid = product(
        (1, 2, 33, 64), (4, 8, 12, 24, 32, 75, 520), ("f16", "f32"), ("", "+b-transposed")
    )
    results = [
        matmul(m, 4, k, "unknown" * bool(fails(m, k, dtype, view)), GROSS, dtype, f"exact{view}")
        for m, k, dtype, view in grid
    ]
    (finding,) = findings(results)
    assert (
        str(finding.condition),
        finding.condition.passing_inside,
    ) == (words, 0)


def test_the_condition_of_a_family_is_that_of_its_members():
    def member(m, k):
        program = Program.of("matmul", [TensorType.of("f32", x) for x in ((m, k), (k, 4))], "f32")
        return Case(f"m{m}-k{k}", program, lambda _: [np.ones(x, "f4") for x in ((m, k), (k, 4))])

    def wrong_for_a_vector(a, b):
        return a @ b - (len(a) == 1 and len(b) % 8 == 0)

    members = [member(m, k) for m in (1, 2, 3) for k in range(1, 26)]
    family = Case("sizes", members[-1].program, rule=SumRule(), members=lambda: members)
    (finding,) = findings([checked(wrong_for_a_vector, family).result])
    assert finding.scope == "only when M = 1 and K is a multiple of 8; not in 72 other matmul cases"


def test_an_op_with_no_record_has_numbered_axes(result):
    results = [
        result(f"a/{n}/x", "fail" if n > 6 else "pass", ("theirs", ["f32"], "f32"), [(2, n)])
        for n in range(10)
    ]
    assert str(findings(results)[0].condition) == "only when axis -1 of input 0 is at least 7"


def test_graphs_are_told_apart_by_their_primitives(result):
    def graph(name, function, outcome):
        traced = Graph.trace(function, [TensorType.of("f32", [4])])
        return replace(result(f"fuzz/{name}", outcome), program=Program.of_graph(traced).to_json())

    (finding,) = findings(
        [
            graph(1, lambda x: np.tanh(x) + x, "fail"),
            graph(2, lambda x: np.tanh(x * x), "fail"),
            graph(3, lambda x: x * x + x, "pass"),
        ]
    )
    assert str(finding.condition) == "only when the program uses tanh"


def test_a_condition_that_some_passing_cases_meet_says_so(matmul):
    results = [matmul(4, 4, k, "unknown" * (k in (3, 9, 14))) for k in range(1, 16)]
    results += [matmul(4, 4, k, dtype="f32") for k in range(1, 50)]
    assert findings(results)[0].scope.endswith(
        "; not in 49 other matmul cases, nor in 12 that meet this condition"
    )


def test_a_missed_expectation_is_told_with_the_finding(made_up_run, result):
    remark = f"{EXPECTATION_REMARK}, but in another way"
    run = made_up_run([result("a/b", "fail"), result("a/c", "fail", diagnosis="x" * 999 + remark)])
    for text in ("\n".join(summary(run, Path())), b"".join(page(run)).decode()):
        assert f"a/c: {remark[2:]}" in text


def test_lost_support_is_one_finding(result):
    lost = {"stage": "compile", "cause": LOST_SUPPORT}
    results = [result(op, "error", (op, ["f32"], "f32"), diagnosis=op, **lost) for op in "ab"]
    assert brief(results) == [("a", LOST_SUPPORT, 2)]


def test_a_real_fault_is_one_finding(real_run):
    written = json.loads((real_run("--set", "fault=flush") / "summary.json").read_text())
    (finding,) = written["findings"]
    assert (finding["op"], finding["cause"]) == ("cast", "flushed-subnormals")
    failed = [case["id"] for case in written["cases"] if case["outcome"] == "fail"]
    assert sorted(finding["cases"]) == sorted(failed)
    assert finding["condition"] == "only when the input is f32"
    assert written["artefacts"] == 1


def test_one_failing_shape_makes_no_condition_of_its_sizes(matmul):
    results = [matmul(19, 3, 8, "unknown"), matmul(7, 11, 16), matmul(5, 9, 33), matmul(4, 2, 9)]
    assert str(findings(results)[0].condition) == ""
    assert str(findings([*results, matmul(20, 3, 8)])[0].condition) == "only when M = 19"


def test_a_passing_case_of_another_dtype_says_nothing_of_sizes(matmul):
    results = [matmul(14, 4, k, "unknown") for k in range(1, 9)]
    results += [matmul(3, 4, k, dtype="f32", inputs="real") for k in range(1, 40)]
    assert str(findings(results)[0].condition) == ""


def test_a_family_joins_the_fault_that_single_cases_name(matmul):
    results = [matmul(14, 4, 300, "f16-sums", SLIGHT, inputs=name) for name in "abcde"]
    results += [matmul(14, 4, 300, dtype="f32", inputs=name) for name in "abcde"]
    members = [Member(k > 3, [("f16", (3, k)), ("f16", (k, 4))], ["f16"]) for k in range(1, 60)]
    results += [replace(matmul(3, 4, 59, "inaccurate", SLIGHT, inputs="outlier"), members=members)]
    assert brief(results) == [("matmul", "f16-sums", 6)]


def test_a_familys_error_is_grouped_by_its_own_message(result):
    fields = {"stage": "compile", "error": "no kernel for this type"}
    texts = ["no kernel for this type", "4 of 8 shapes fail (K=1 to K=4). At K=1: no kernel"]
    errors = [result(f"a/{n}", "error", diagnosis=x, **fields) for n, x in enumerate(texts)]
    assert brief(errors) == [("cast", "compile", 2)]


def test_a_watched_programs_findings_are_in_the_order_met(result):
    ops = {"aten.add": SLIGHT, "aten.mm": NOT_FINITE}
    results = [
        result(f"watch/{op}/{n}", "fail", (op, ["f32"], "f32"), harm=harm)
        for n in range(2)
        for op, harm in ops.items()
    ]
    found = findings(results, as_met=True)
    assert [(one.lead.id, len(one.results)) for one in found] == [
        ("watch/aten.add/0", 2),
        ("watch/aten.mm/0", 2),
    ]


def test_expect_writes_one_entry_for_each_finding(conform, real_run, tmp_path):
    folder, known = real_run("--set", "fault=flush"), tmp_path / "known.yaml"
    assert conform("expect", folder, "--out", known).code == 0
    (entry,) = read_expectations([known])
    assert entry.reason == "Not yet explained: cast: flushed-subnormals, only when the input is f32"
    assert (entry.chip, len(entry.cases)) == ("*", 7)
