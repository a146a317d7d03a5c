"""The traits of determinism: each can differ, none is assumed, and a profile can demand them."""

from itertools import count
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pytest
from msgspec.structs import replace

from conform import Backend, Program, Unsupported
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._run.cases.batches import find_rows
from conform._run.cases.rejudging import Unsound, check_same, rejudged
from conform._run.cases.whole import check
from conform._run.worker.server import Server
from conform.journal import Request, Run
from conform_probes.ops import conform_ops
from harness import cases_of, cli, results_of
from probes.cases.ordered_sums import Ordered, summed

(CASE,) = cases_of("determinism", "*/matmul/bf16-to-bf16/M=3+K=2048+*")
ASPECTS = "run-to-run", "batch-size", "batch-position", "devices"


def steady(a, b):
    return summed(a, b, 1)


def by_run(a, b, calls=count()):  # noqa: B008 (it counts all calls)
    return summed(a, b, 1 + next(calls) % 5)


def by_size(a, b):
    return summed(a, b, 4 if len(a) == 1 else 1)


def by_position(a, b):
    """The rows past the last whole tile take another kernel."""
    whole = len(a) // 64 * 64 or len(a)
    return np.r_[summed(a[:whole], b, 1), summed(a[whole:], b, 2)]


def no_single_row(a, b):
    if len(a) == 1:
        raise Unsupported("it needs two rows")
    return steady(a, b)


def nothing(a, b):
    raise Unsupported("no products")


@pytest.mark.parametrize(
    ("kernel", "findings"),
    [
        (steady, "same same same"),
        (by_run, "differs differs same"),
        (by_size, "same differs same"),
        (by_position, "same differs differs"),
        (no_single_row, "not-measured not-measured same"),
        (nothing, "not-measured not-measured not-measured"),
    ],
)
def test_the_order_of_a_sum_shows_in_16_bit_results(kernel, findings):
    (result,) = results_of(Ordered(kernel), [CASE])
    assert result.outcome == ("unsupported" if kernel is nothing else "pass")
    seen = [result.traits[f"determinism/matmul-bf16/{aspect}"] for aspect in ASPECTS]
    assert seen == [*findings.split(), "not-measured"]


def test_a_row_that_is_wrong_only_late_in_a_large_batch_fails():
    def kernel(a, b):
        result = by_position(a, b)
        result[200:201] *= 2
        return result

    (result,) = results_of(Ordered(kernel), [CASE])
    assert (result.outcome, result.diagnosis[:18]) == ("fail", "in a batch of 257:")
    assert "same" not in result.traits.values()


@pytest.mark.parametrize(
    ("op", "settings", "axes"),
    [
        ("matmul", {"transpose_a": True}, ((1, None), (0,))),
        ("linear_backward", {}, ((0, None, None, 0), (0, None, None))),
        ("sigmoid", {}, ((0,), (0,))),
        ("softmax", {"axis": 0}, None),
        ("grouped_matmul", {}, None),
        ("block_quantize", {"block_format": "tensor"}, None),
    ],
)
def test_rows_are_found_from_the_record(op, settings, axes):
    rows = find_rows(Program.sized(op, **settings))
    assert (rows and (rows.inputs, rows.outputs)) == axes


def demanding(folder, aspect):
    (folder / "ours.yaml").write_text(f"required: []\ntraits: {{determinism/{aspect}: [same]}}")
    return folder / "ours.yaml"


@pytest.mark.parametrize(
    ("kernel", "aspect", "outcome"),
    [(steady, "batch-*", "pass"), (by_size, "batch-*", "fail"), (steady, "devices", "fail")],
)
def test_a_profile_demands_the_same_bits(tmp_path, kernel, aspect, outcome):
    (result,) = results_of(Ordered(kernel), [CASE], demanding(tmp_path, f"*/{aspect}"))
    assert (result.outcome, result.cause) == (outcome, "wrong-trait" * (outcome == "fail"))


def test_every_op_is_asked():
    asked = {case.program.op for case in cases_of("determinism", level="standard")}
    built_in = {record.name for record in conform_ops() if record.signature}
    assert built_in - asked == {"dropout", "constant_cast"}


def test_repeats_say_so_only_if_the_bits_differ():
    case = type(CASE)("plain", CASE.program, CASE.inputs, CASE.rule, repeats=3)
    (same,), (varying,) = (results_of(Ordered(x), [case]) for x in (steady, by_run))
    assert (same.traits, varying.outcome) == ({}, "pass")
    assert varying.traits == {"determinism/matmul-bf16/run-to-run": "differs"}


def test_verifying_works_the_traits_out_again():
    request = Request(backend="", suites=[], profile=load_profile("default", load_plugins()))
    checked = check(Server(Ordered(by_size)), CASE, request)
    result, flattering = checked.result, {"determinism/matmul-bf16/batch-size": "same"}
    check_same(rejudged(CASE, result, checked.recorded, request), result, False)
    for comparisons in (
        result.comparisons,
        [one for one in result.comparisons if one.finding == "same"],
        [replace(one, digests=one.digests[-1:]) for one in result.comparisons],
    ):
        edited = replace(result, traits=result.traits | flattering, comparisons=comparisons)
        with pytest.raises(Unsound, match="digests"):
            rejudged(CASE, edited, checked.recorded, request)


def test_devices_are_compared_and_a_certificate_says_so(tmp_path):
    sizes = "{op: matmul, dtypes: f32, sizes: {M: 3, K: 64, N: 8}}"
    (tmp_path / "own.yaml").write_text(f"cases: [{{probe: determinism, with: {sizes}}}]")
    plugin = "--plugin", Path(__file__).with_name("ordered_sums.py")
    out, package = tmp_path / "out", tmp_path / "own.zip"
    fixed = "--backend", "ordered", *plugin, "--suite", tmp_path / "own.yaml", "--out", out
    assert cli("run", *fixed, "--devices", "1,2").returncode == 0
    assert Run.read(out).traits["determinism/matmul-f32/devices"] == "differs"
    assert cli("signoff", out, "--out", package).returncode == 0
    for aspect, code, words in (
        ("matmul-f32/run-to-run", 0, "conformant"),
        ("matmul-f32/devices", 1, "failed"),
        ("sum-f32/run-to-run", 1, "which was not measured"),
    ):
        done = cli("verify", package, "--profile", demanding(tmp_path, aspect))
        assert (done.returncode, words in done.stdout) == (code, True), done.stdout
    with ZipFile(package) as archive:
        page = archive.read("certificate.html").decode()
    assert "<td>same<td>same<td>same<td><b>differs</b>" in page


def test_bits_that_vary_on_the_second_device_alone_are_reported(tmp_path):
    sizes = "{op: matmul, dtypes: f32, sizes: {M: 3, K: 64, N: 8}}"
    (tmp_path / "own.yaml").write_text(f"cases: [{{probe: determinism, with: {sizes}}}]")
    plugin = "--plugin", Path(__file__).with_name("ordered_sums.py")
    given = "--backend", "chosen-on-import", *plugin, "--suite", tmp_path / "own.yaml"
    assert cli("run", *given, "--devices", "1,2", "--out", tmp_path / "out").returncode == 0
    traits = Run.read(tmp_path / "out").traits
    assert traits["determinism/matmul-f32/devices"] == "differs"
    assert traits["determinism/matmul-f32/run-to-run"] == "differs"


def test_an_input_with_no_axes_stays_an_array_when_it_is_reversed():
    def multiply(a, b, scale_a, scale_b):
        assert isinstance(scale_a, np.ndarray)
        return (a.astype("f4") @ b.astype("f4") * scale_a * scale_b).astype("bfloat16")

    class Scaled(Backend):
        name = "scaled"

        def compile(self, program):
            return multiply

    cases = cases_of("determinism", "*/scaled_matmul/*", level="standard")
    assert [x.outcome for x in results_of(Scaled(), cases)] == ["pass"]
