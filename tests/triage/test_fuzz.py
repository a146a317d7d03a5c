"""Campaigns against backends with one fault."""

import itertools
import json
from collections import Counter

import click
import pytest

from conform import UsageError
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._triage.draws import Draw, Draws
from conform._triage.fuzzing import Campaign, fuzz_suite, read_option_sets
from conform.journal import Request, Run
from conform.op import RECORDS
from conform_numpy import NumpyBackend
from conform_reports.findings import findings
from harness import cli, results_of
from triage.commands import HERE, PLUGIN, call, conform, failures, faulty, manifest, shapes
from triage.faulty_stacks import Faulty
from triage.fuzzed_stacks import ByDepth, LosesTranspose


def request(*patterns, seed=0):
    return Request(
        backend="faulty",
        suites=[fuzz_suite(seed)],
        patterns=list(patterns),
        seed=seed,
        profile=load_profile("default", load_plugins()),
    )


def campaign(*patterns, option_sets=({},), seconds=1e9, **settings):
    return Campaign(request(*patterns, **settings), option_sets, seconds, None)


def test_a_ragged_shape_is_found_shrunk_and_found_again(tmp_path):
    first, again = tmp_path / "first", tmp_path / "again"
    run = conform(first, "fuzz", *faulty("ragged"), "-k", "matmul", "--cases", 120)
    assert len(run.results) == 120 and run.exit_code == 1
    found = failures(run)[0]
    folder = first / found.reproducer
    assert shapes(folder) == [[1, 19], [19, 5]]
    assert manifest(folder)["minimal"]
    assert manifest(folder)["original"]["program"] != manifest(folder)["failure"]["program"]

    (same,) = conform(again, "fuzz", *faulty("ragged"), "-k", found.id).results
    assert (same.id, same.signature, same.digest) == (found.id, found.signature, found.digest)
    for name in ("reproducer.json", "input-0.bin", "input-1.bin"):
        assert (again / same.reproducer / name).read_bytes() == (folder / name).read_bytes()


def test_findings_are_grouped_by_cause_and_keep_their_options(tmp_path):
    sets, out = tmp_path / "sets.yaml", tmp_path / "out"
    sets.write_text("sets:\n  - {}\n  - {fault: no_compile}\n  - {fault: last_is_wrong}\n")
    options = ("--backend", "faulty", *PLUGIN, "--option-sets", sets)
    run = conform(out, "fuzz", *options, "-k", "fuzz/matmul/*", "--cases", 16)
    faults = {one.id: one.options.get("fault") for one in run.results}
    assert set(faults.values()) == {None, "no_compile", "last_is_wrong"}
    for one in failures(run):
        assert manifest(out / one.reproducer)["options"] == {"fault": faults[one.id]}

    # Each message names another size.
    (errors,) = [one.results for one in findings(run.results) if one.lead.outcome == "error"]
    assert len({one.diagnosis for one in errors}) > 2
    assert {faults[one.id] for one in errors} == {"no_compile"}
    shrunk = [manifest(out / one.reproducer)["minimal"] for one in errors]
    assert shrunk == [True, True] + [False] * (len(errors) - 2)


def test_the_seed_decides_the_cases():
    def programs(seed):
        return [case.program for case in next(campaign(seed=seed).batches(20))]

    assert programs(1) == programs(1) != programs(2)


def test_a_filter_does_not_change_the_options_of_a_case():
    sets = [{"fault": name} for name in "abc"]
    every = {case.id: case.options for case in next(campaign(option_sets=sets).batches(288))}
    assert len({json.dumps(options) for options in every.values()}) == 3
    last = list(every)[-1]
    ((alone,),) = campaign(last, option_sets=sets).batches(4)
    assert alone.options == every[last]


def test_a_spent_budget_ends_the_campaign():
    assert len(list(itertools.islice(campaign(seconds=-1).batches(4), 2))) == 1


def test_a_late_case_is_drawn_by_its_number():
    ((case,),) = campaign("0-987654321").batches(4)
    assert case.id.endswith("/0-987654321")


def test_a_filter_that_runs_dry_ends_the_campaign(monkeypatch):
    monkeypatch.setattr("conform._triage.draws._MAX_NUMBERS_UNMATCHED", 50)
    assert sum(map(len, campaign("*/0-?").batches(4))) == 10
    with pytest.raises(UsageError, match="matches no case; ids are such as fuzz/"):
        campaign("gemm")
    with pytest.raises(UsageError, match="give --seed 7"):
        campaign("fuzz/matmul/f32/7-12")


@pytest.mark.parametrize("budget", ["0", "-5s", "ten", "3 days", "inf"])
def test_a_bad_budget_is_refused(budget):
    with pytest.raises(click.BadParameter, match="not a time such as 60s"):
        call("fuzz", "--backend", "numpy", "--budget", budget)


def test_option_sets_are_read_as_people_write_them(tmp_path):
    path = tmp_path / "sets.yaml"
    path.write_bytes(
        b"\xef\xbb\xbfsets:\r\n- \r\n- {fixed: Yes, script_name: 1.10}\r\n- fault: --a=1 --b\r\n"
    )
    assert read_option_sets(path, Faulty) == [
        {},
        {"fixed": "true", "script-name": "1.10"},
        {"fault": "--a=1 --b"},
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sets: []", r"sets.yaml:1: .*length >= 1"),
        ("sets:\n- {}\n- falt: x", r"sets.yaml:3: .*'falt'.*fault"),
        ("sets:\n- fixed: maybe", r"sets.yaml:2: .*true or false"),
        ("sets:\n- fault: [a, b]", r"sets.yaml:2: .*sets.0.fault"),
        ("schema: 2\nsets: [{}]", r"sets.yaml:1: schema 2 is unknown"),
    ],
)
def test_bad_option_sets_name_their_line(tmp_path, text, message):
    (tmp_path / "sets.yaml").write_text(text)
    with pytest.raises(UsageError, match=message):
        read_option_sets(tmp_path / "sets.yaml", Faulty)


def test_the_families_of_draws_take_turns():
    ends = [case.id.rpartition("/")[2] for case in next(campaign().batches(4))]
    assert ends == ["0-0", "0-r0", "0-g0", "0-1"]


def test_every_record_and_graph_gives_valid_cases():
    ops = [name for name, record in RECORDS.items() if record.is_composite]
    cases = next(campaign("*/0-[rg]*").batches(4 * len(ops)))
    assert {case.program.op for case in cases} == {*ops, "graph"}
    counts = Counter(result.outcome for result in results_of(NumpyBackend(), cases))
    assert counts["pass"] > 0.9 * len(cases) and not counts["fail"] + counts["error"]


def test_a_plugins_op_is_drawn_from_its_record(tmp_path):
    plugin = ("--plugin", HERE / "fuzzed_stacks.py", "--backend", "careless")
    cli("fuzz", *plugin, "-k", "acme_scale", "--cases", 12, "--jobs", 1, "--out", tmp_path)
    results = Run.read(tmp_path).results
    assert {one.program["attrs"]["twice"] for one in results} == {False, True}
    assert all((one.outcome == "fail") == one.program["attrs"]["twice"] for one in results)
    assert len({json.dumps(one.program["inputs"]) for one in results}) > 8


def test_a_whole_id_names_its_op_whatever_else_is_installed():
    cases = [Draws(request()).case(Draw("r", 7, op)) for op in ("gelu", "rope")]
    assert [campaign().case(case.id).program for case in cases] == [one.program for one in cases]


def test_a_fault_in_fusion_is_found_by_graphs():
    cases = next(campaign("graph").batches(60))
    assert "fail" in {result.outcome for result in results_of(LosesTranspose(), cases)}


def steered(steers=True):
    """The results of a campaign in this process."""
    fuzzing, results = campaign("matmul"), []
    for batch in itertools.islice(fuzzing.batches(8), 10):
        results += results_of(ByDepth(), batch)
        for result in results[-len(batch) :] if steers else ():
            fuzzing.observe(result)
    return results


def test_steering_reaches_a_kernel_that_drawn_shapes_do_not():
    assert all(one.outcome == "pass" for one in steered(steers=False))
    results = steered()
    assert len({one.id for one in results}) == len(results)
    found = next(one for one in results if one.outcome == "fail")
    assert "+K=" in found.id
    (again,) = results_of(ByDepth(), next(campaign(found.id).batches(4)))
    assert (again.id, again.signature) == (found.id, found.signature)


@pytest.mark.parametrize(
    ("end", "message"),
    [("0-g1+K=2", "no named axes"), ("0-0+Q=2", "unknown size"), ("+K=99999999", "too large")],
)
def test_bad_sizes_in_an_id_are_refused(end, message):
    (matmul,) = next(campaign("matmul").batches(1))
    with pytest.raises(UsageError, match=message):
        campaign(matmul.id + end if end.startswith("+") else end)
