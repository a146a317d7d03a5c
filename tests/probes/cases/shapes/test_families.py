"""The probe `shapes`: it needs only an op's record, and says what is wrong with its parameters."""

from dataclasses import replace

import numpy as np
import pytest

from conform import Op, UsageError
from conform._plan.registry import load_plugins
from conform.judge import BoundsRule
from conform.op import RECORDS
from conform.testing import check_probe
from conform_numpy import NumpyBackend
from conform_probes.cases.shapes.families import shapes
from harness import results, results_of
from probes.cases.shapes.faulty import Faulty


def names(**parameters):
    (family,) = shapes(**parameters)
    return [member.id for member in family.members()]


def test_a_plugins_op_gets_a_family_that_names_the_failing_sizes(monkeypatch, tmp_path):
    def even(sizes, attrs):
        if sizes["N"] % 2:
            raise ValueError("N is odd")

    record = Op("row_dots", "a: ... N, b: N -> ...", lambda a, b: (a * b).sum(-1), derive=even)
    monkeypatch.setitem(RECORDS._ops, record.name, record)
    monkeypatch.delitem(vars(load_plugins()), "rule_of_op", raising=False)
    suite = tmp_path / "ours.yaml"
    suite.write_text(
        "cases: [{probe: shapes, with: {op: row_dots, axes: [N], each: 40, powers: 7, ranks: 3}}]"
    )
    (right,) = results(NumpyBackend(), suite, "shapes")
    assert (right.outcome, right.refused_shapes) == ("pass", [])

    backend = Faulty(
        lambda program: 32 < program.sizes["N"] <= 64,
        lambda program, kernel, a, b: kernel(a, np.where(np.arange(len(b)) == 32, 0 * b, b)),
    )
    assert results(backend, suite, "shapes")[0].ranges == ["N=34 to N=64"]


def test_a_shape_that_the_rule_cannot_judge_is_not_a_refusal():
    def run(**parameters):
        cases = [replace(x, rule=BoundsRule()) for x in shapes("log_softmax", **parameters)]
        return results_of(NumpyBackend(), cases)[0]

    some, only = run(axes=("K",), each=3), run(axes=("K",), each=1)
    assert (some.outcome, some.refused_shapes) == ("pass", [])
    assert some.diagnosis == "in 1 the rule allows any result"
    assert only.outcome == "unsupported"


def test_a_ladder():
    sizes = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 17, 33, 64, 65]
    assert names(op="sum", axes=("K",), each=2, powers=4, past=6) == [f"K={n}" for n in sizes]


def test_every_axis_of_every_rank():
    (family,) = shapes("softmax", ranks=6)
    found = {(len(x.program.inputs[0].shape), x.program.attrs["axis"]) for x in family.members()}
    assert found == {(rank, axis) for rank in range(1, 7) for axis in range(-rank, rank)}


def test_views_reach_the_inputs_and_end_the_id():
    (family,) = shapes("matmul", axes=("M",), each=3, views={"b": "transposed"})
    a, b = list(family.members())[-1].inputs(np.random.default_rng(0))
    assert family.id.endswith("/exact+b-transposed")
    assert a.flags.c_contiguous and b.T.flags.c_contiguous


@pytest.mark.parametrize("op", ["conv2d", "pack", "scatter_add"])
def test_it_passes_the_plugin_kit(op):
    check_probe(shapes, op=op, each=5, powers=5, ranks=4)


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"op": "matmul", "axes": ("Q",)}, "axis of matmul"),
        ({"op": "matmul", "limits": {"k": 3}}, "axis of matmul"),
        ({"op": "matmul", "views": {"x": "padded"}}, "input of matmul"),
        ({"op": "gelu", "values": "nromal"}, "did you mean 'normal'"),
        ({"op": "attention", "ranks": 6}, "no shape that the op takes"),
        ({"op": "constant_cast"}, "no shape that the op takes"),
        ({"op": "graph"}, "no axes"),
    ],
)
def test_bad_parameters(parameters, message):
    with pytest.raises(UsageError, match=message):
        names(**parameters)
