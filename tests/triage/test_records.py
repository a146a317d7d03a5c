"""A plugin's ops and graphs are shrunk from their records, kept and replayed.

The commands run in other processes, since a plugin's ops stay registered.
"""

import json

import numpy as np

from conform.graph import Graph
from conform.journal import Run
from harness import cli
from triage.commands import HERE, manifest, shapes

PLUGIN = ("--plugin", HERE / "traced_stack.py")


def conform(out, *args):
    done = cli(*args, *PLUGIN, "--jobs", 1, "--out", out)
    assert done.returncode == 1, done.stderr
    return [out / result.reproducer for result in Run.read(out).results if result.reproducer]


def one_off(op, dtypes, shapes, **attrs):
    given = {"op": op, "dtypes": dtypes, "shapes": shapes, "attrs": attrs}
    return {"probe": "one-off", "with": given}


def test_ops_and_graphs_shrink_to_their_least_and_replay(tmp_path):
    groups = [
        one_off("test_blockwise", ["f32"], [[2, 3, 70], [2, 3, 9], [70]], block="8", negate="true"),
        one_off("test_lookup", ["f32", "i32"], [[50, 2], [40]]),
        {"probe": "chain"},
    ]
    (tmp_path / "my.yaml").write_text(json.dumps({"cases": groups}))
    first = conform(tmp_path / "a", "run", "--backend", "traced", "--suite", tmp_path / "my.yaml")
    kept = {manifest(folder)["program"]["op"]: folder for folder in first}
    assert "= tanh(" in (kept["graph"] / "README.md").read_text()
    for op, folder in kept.items():
        folder.rename(tmp_path / "a" / op)
    for folder in set(first) - set(kept.values()):
        (folder / "reproducer.json").unlink(), (folder / "input-0.bin").unlink()

    second = conform(tmp_path / "b", "replay", tmp_path / "a", "--shrink")
    least = {manifest(folder)["program"]["op"]: folder for folder in second}
    assert all(manifest(folder)["minimal"] for folder in second)
    assert shapes(least["test_blockwise"])[:2] == [[3], [1]]
    assert manifest(least["test_blockwise"])["program"]["attrs"]["negate"] is False
    (table, rows) = shapes(least["test_lookup"])
    assert table[0] == 1 and table[1] * rows[0] in (3, 4)
    assert not np.fromfile(least["test_lookup"] / "input-1.bin", "i4").any()
    graph = Graph.from_text(manifest(least["graph"])["program"]["attrs"]["graph"])
    assert [(node.primitive, node.type.size) for node in graph.nodes] == [("input", 1), ("tanh", 1)]

    without = cli("replay", least["test_lookup"], "--backend", "numpy", cwd=tmp_path)
    assert without.returncode == 2 and "the run had --plugin" in without.stderr
