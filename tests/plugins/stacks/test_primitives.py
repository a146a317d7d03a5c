"""Every stack lowers every primitive, and its reproducer gives the same bits without conform."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from conform import Program, Unsupported
from conform.backend import checked_outputs
from conform.graph import Graph
from conform.graph.primitives import PRIMITIVES
from conform.judge import bounds_of, judge_outputs
from plugins.stacks.every_primitive import FLOAT_GRAPHS, input_sets, integers, movement
from plugins.stacks.stacks import DEFAULT, STACKS, opened

WITHOUT_CONFORM = "import runpy, sys; sys.modules['conform'] = None; runpy.run_path('repro.py')"
CASES = [
    pytest.param(name, build, dtype, id=f"{name}-{build.__name__}-{dtype}")
    for name, stack in STACKS.items()
    for dtype in stack.dtypes.split()
    for build in ([integers] if "int" in dtype else FLOAT_GRAPHS)
]


def with_outputs(graph, outputs):
    return Program.of_graph(Graph(graph.nodes, tuple(outputs)).pruned())


def test_the_graphs_hold_every_primitive():
    graphs = [build("float32") for build in FLOAT_GRAPHS] + [integers("int32")]
    assert {node.primitive for graph in graphs for node in graph.nodes} == set(PRIMITIVES)


@pytest.mark.parametrize(("stack", "build", "dtype"), CASES)
def test_each_result_lies_within_its_bounds(stack, build, dtype):
    whole, faulty = build(dtype).program().graph, STACKS[stack].faulty.split()
    lacking = [x for x in whole.outputs if whole.nodes[x].primitive in STACKS[stack].lacks.split()]
    for at in lacking:
        with pytest.raises(Unsupported, match=whole.nodes[at].primitive):
            opened(stack).compile(with_outputs(whole, [at]))
    program = with_outputs(whole, (at for at in whole.outputs if at not in lacking))
    graph, kernel = program.graph, opened(stack).compile(program)
    checked, wrong = set(), set()
    for number, inputs in enumerate(input_sets(program)):
        outputs = checked_outputs(program, kernel(*inputs))
        bounds = bounds_of(graph, inputs, DEFAULT)
        for at, legal, got in zip(graph.outputs, bounds, outputs, strict=True):
            primitive, verdict = graph.nodes[at].primitive, judge_outputs([legal], [got], DEFAULT)
            checked |= {at} if verdict.checked else set()
            wrong |= {primitive} if verdict.mismatches else set()
            if verdict.mismatches and number == 0:
                judged = np.isfinite(legal.low) & np.isfinite(legal.high)
                assert np.allclose(got[judged], legal.exact[judged], rtol=1e-4), primitive
    assert wrong <= set(faulty)
    assert checked == set(graph.outputs)
    assert "lowered to primitives" in opened(stack).evidence(program).note


@pytest.mark.parametrize("stack", STACKS)
def test_the_reproducer_gives_the_same_bits(stack, tmp_path):
    program, backend = movement("float32").program(), opened(stack)
    inputs = next(input_sets(program))
    outputs = backend.compile(program)(*inputs)
    files = backend.script(program, inputs)
    files |= {f"input-{at}.bin": x.tobytes() for at, x in enumerate(inputs)}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    command = ["sh", "repro.sh"] if "repro.sh" in files else [sys.executable, "-c", WITHOUT_CONFORM]
    tools = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    subprocess.run(command, cwd=tmp_path, env=os.environ | tools, check=True)
    for at, output in enumerate(outputs):
        assert (tmp_path / f"got-{at}.bin").read_bytes() == np.asarray(output).tobytes()
