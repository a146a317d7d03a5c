import subprocess
import sys
from pathlib import Path

import pytest
import torch

from harness import cli
from watch import planted as faults
from watch.planted import planted, train

FAULTS = {
    "mm": (faults.drops_terms, "backward", "head.2"),
    "embedding_dense_backward": (faults.overwrites_repeats, "backward", "embed"),
    "addcdiv_": (faults.loses_update, "optimizer", ""),
    "native_batch_norm": (faults.biases_variance, "forward", "body.1"),
    "threshold_backward": (faults.changes_input, "backward", "body.2"),
}


@pytest.mark.parametrize("op", FAULTS)
def test_only_the_faulty_op_is_blamed(watched, op):
    fault, phase, module = FAULTS[op]
    with planted(op, fault), watched() as found:
        train()
    assert found.code == 1
    assert {x.program["op"] for x in found.failed} == {f"aten.{op}"}
    assert found.summary["findings"][0]["op"] == f"aten.{op}"
    first = found.failed[0]
    site = first.watched.site
    assert (site.phase, site.module, site.step) == (phase, module, 1)
    assert "planted.py:" in site.line
    assert f"aten::{op}" in first.evidence.instructions
    assert not first.watched.real_values
    assert "import conform" not in (found.out / first.reproducer / "repro.py").read_text()


def test_a_biased_running_variance_shows_in_a_large_batch(watched):
    with planted("native_batch_norm", faults.biases_variance), watched() as found:
        torch.nn.BatchNorm2d(2, momentum=0.1)(torch.randn(8, 2, 32, 32))
    assert [x.program["op"] for x in found.failed] == ["aten.native_batch_norm"]


@pytest.mark.parametrize("op", ["gelu", "lerp_.Scalar"])
def test_one_late_nan_is_found_and_nothing_after_it_is_blamed(watched, op):
    with planted(op, faults.nan_in_call(53)), watched() as found:
        assert train(steps=66, size=4).isnan().any()
    (failure,) = found.failed
    assert (failure.program["op"], failure.cause) == (f"aten.{op.split('.')[0]}", "false-nan")
    assert failure.watched.non_finite.legal is False
    if op == "gelu":
        assert (failure.watched.site.step, failure.watched.site.call) == (53, 53)


def test_real_values_are_declared_and_kept_out_of_the_pages(watched):
    def fails_on_a_secret(right, x):
        return right(x) + (x == 1234.5625)

    with planted("neg", fails_on_a_secret), watched() as found:
        torch.full((8,), 1234.5625).neg()
    (failure,) = found.failed
    assert failure.watched.real_values
    assert "holds real values" in (found.out / failure.reproducer / "README.md").read_text()
    for page in ("report.html", "summary.json", "junit.xml", "journal.jsonl"):
        text = (found.out / page).read_text()
        assert "1234.5" not in text and "1233.5" not in text


def test_a_draw_from_the_wrong_distribution_fails(watched):
    with planted("normal_", lambda right, x, *args, **kwargs: right(x, 0, 0.9)), watched() as found:
        torch.empty(300, 300).normal_()
        torch.empty(300, 300).uniform_()
    assert [(x.program["op"], x.cause) for x in found.failed] == [
        ("aten.normal_", "wrong-distribution")
    ]
    assert found.passed == {"aten.uniform_"}


def test_a_large_failure_is_cut_down_and_replayed(watched, tmp_path):
    with planted("mm", faults.drops_terms), watched() as found:
        torch.ones(70, 1500).T @ torch.ones(70, 1100)
    (failure,) = found.failed
    folder = found.out / failure.reproducer
    assert sum(x.stat().st_size for x in folder.glob("*.bin")) < 9 << 20
    plugin = tmp_path / "fault.py"
    plugin.write_text(
        f"import sys\nsys.path.insert(0, {str(Path(__file__).parents[1])!r})\n"
        "from watch.planted import drops_terms, planted\n"
        "kept = planted('mm', drops_terms)\nkept.__enter__()\n"
    )
    assert cli("replay", folder, "--plugin", plugin, "--out", tmp_path / "again").returncode == 1
    assert cli("replay", folder, "--backend", "numpy", "--out", tmp_path / "numpy").returncode == 0
    python = {"PYTHON": sys.executable, "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin"}
    assert subprocess.run(["sh", "check.sh"], cwd=folder, env=python, check=False).returncode == 0


def test_one_nan_in_a_large_draw_fails(watched):
    with planted("uniform_", faults.nan_in_call(1)), watched() as found:
        torch.empty(1 << 20, 2).uniform_()
    assert [x.watched.non_finite.legal for x in found.failed] == [False]


def test_a_changed_input_fails_though_it_shares_a_buffer_with_the_result(watched):
    def clears_other(right, x, other, **kwargs):
        right(x, other, **kwargs)
        other.zero_()
        return x

    flat = torch.ones(2, 8)
    with planted("add_.Tensor", clears_other), watched() as found:
        flat[0].add_(flat[1])
    assert [x.cause for x in found.failed] == ["changed-input"]


def test_the_program_is_not_blamed_for_a_nan_that_only_loose_bounds_admit(watched):
    terms = torch.tensor([3e4] * 3 + [-3e4] * 3).half().expand(6, 6).T
    with planted("index_add", faults.nan_in_call(1)), watched() as found:
        torch.zeros(2, 6).half().index_add(0, torch.zeros(6, dtype=torch.long), terms)
    assert found.summary["first_non_finite"]["legal"] is None
    assert "aten.index_add" in found.unjudged


def test_a_cpus_16_bit_batch_norm_passes_unless_the_variance_is_biased(watched):
    def train():
        torch.manual_seed(0)
        x = (torch.randn(2, 64, 2, 2) * 3 + 1).bfloat16().requires_grad_()
        y = torch.nn.BatchNorm2d(64, momentum=0.9).bfloat16()(x.mT)
        y.backward(torch.ones_like(y).cumsum(3))

    with watched() as right:
        train()
    assert not right.failed
    with planted("native_batch_norm", faults.biases_variance), watched(name="wrong") as wrong:
        train()
    assert [x.program["op"] for x in wrong.failed] == ["aten.native_batch_norm"]
