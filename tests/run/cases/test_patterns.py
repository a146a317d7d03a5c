"""Cases whose tensors repeat a pattern: one wrong element anywhere shows, and it replays."""

import json

import numpy as np
import pytest

from conform import Program
from conform._plan.inputs import members_of
from conform.pattern import Spread, expand, to_bits
from conform_probes.cases.shapes.families import draw_exact
from conform_probes.cases.shapes.patterns import make_pattern
from harness import cases_of, cli, results_of

SUITE = "cases: [{probe: counts, with: {op: %s, past: %d}}]"


def test_each_kind_of_axis_expands():
    x = np.arange(6).reshape(2, 3)
    whole = expand(x, (Spread(2, 5), Spread(3, 6, (0, 1, 5))))
    assert np.array_equal(whole.reshape(5, 6), x[np.ix_([0, 1, 0, 1, 0], [0, 1, 1, 1, 1, 2])])


@pytest.mark.parametrize("library", ["numpy", "torch"])
@pytest.mark.parametrize("wrong", [1000.0, -1000.0, np.nan, 0.0])
def test_folding_keeps_one_wrong_copy_among_legal_ones_of_both_signs(library, wrong):
    xp = pytest.importorskip(library)
    program = Program.sized("matmul", M=50, N=47, K=2)
    expansion = make_pattern(program, draw_exact, {"M": 19, "N": 23}).expansion
    whole = np.full((50, 47), 0.5, np.float32)
    whole[19, 0], whole[38, 46] = (-0.5 if wrong else 0.75), wrong
    places = np.array([5])
    (folded,) = expansion.fold_outputs([xp.asarray(to_bits(whole))], [places], xp)
    ends = np.array([end[0, 0] for end in expansion.to_small(0, folded, places)])
    assert np.isclose(ends, wrong, equal_nan=True).any()
    assert (folded.differing, folded.first_differing) == (2, 19 * 47)


def test_the_sample_shows_what_the_device_hid():
    program = Program.sized("exp", batch=(1000,))
    expansion = make_pattern(program, draw_exact, {"axis 0": 251}).expansion
    ones, places = to_bits(np.ones(1000, np.float32)), np.array([300])
    (folded,) = expansion.fold_outputs([ones], [places], np)
    _, greatest = expansion.to_small(0, folded._replace(sample=2 * ones[:1] // 2 + 1), places)
    assert np.flatnonzero(greatest != 1).tolist() == [300 - 251]


def on_device(fault):
    """torch on the CPU, by the path that a GPU takes."""
    from conform_torch.backend import TorchCpu

    class Device(TorchCpu):
        accelerator = True

        def function(self, program):
            right = super().function(program)
            return lambda *inputs: fault(right(*inputs), *inputs)

    backend = Device()
    backend.open()
    return backend


def _spoil_result(y, x):
    y.view(-1)[-70_000] += 1
    return y


def _spoil_input(y, x):
    x.view(-1)[-70_000] += 1
    return y


@pytest.mark.parametrize(
    ("fault", "outcome", "words"),
    [
        (lambda y, x: y, "pass", ""),
        (_spoil_result, "fail", "1 of 2,155,008 results differ from the first that has the same"),
        (_spoil_input, "error", "changed its input 0"),
        (lambda y, x: y.double(), "error", "returned dtype float64"),
    ],
)
def test_a_device_expands_and_folds(tmp_path, fault, outcome, words):
    pytest.importorskip("torch")
    (tmp_path / "own.yaml").write_text(SUITE % ("exp", 21))
    member = members_of(*cases_of(tmp_path / "own.yaml", "*/shapes/*"))[0]
    (result,) = results_of(on_device(fault), [member])
    assert result.outcome == outcome
    assert words in result.diagnosis
    assert outcome != "pass" or result.checked == member.program.outputs[0].size


PLUGIN = """
import numpy as np
from conform import hookimpl
from conform_numpy import NumpyBackend

class LastRowLost(NumpyBackend):
    name = "last-row-lost"

    def compile(self, program):
        right = super().compile(program)
        return lambda x: np.concatenate([right(x)[:-1], 0 * x[-1:]])

@hookimpl
def conform_backends():
    return [LastRowLost]
"""


def test_a_large_failure_replays_from_its_seed(tmp_path):
    (tmp_path / "own.yaml").write_text(SUITE % ("exp", 21))
    (tmp_path / "faulty.py").write_text(PLUGIN)
    options = "--plugin", tmp_path / "faulty.py", "--backend", "last-row-lost", "--jobs", "1"
    done = cli("run", *options, "--suite", tmp_path / "own.yaml", "--out", tmp_path / "out")
    assert done.returncode == 1, done.stderr
    (manifest,) = (tmp_path / "out").rglob("reproducer.json")
    assert json.loads(manifest.read_text())["seed"]
    again = cli("replay", manifest.parent, *options[:4], "--out", tmp_path / "again")
    assert again.returncode == 1
    assert "as a result of exp(f32[" in (tmp_path / "again/journal.jsonl").read_text()
    assert (
        cli("replay", manifest.parent, "--backend", "numpy", "--out", tmp_path / "right").returncode
        == 0
    )
