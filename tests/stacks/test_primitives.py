"""Every stack lowers every primitive, and its reproducer gives the same bits without conform."""

import subprocess
import sys
from functools import cache

import numpy as np
import pytest

from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.backend import checked_outputs
from conform.judge import bounds_of, judge_outputs
from conform.primitives import PRIMITIVES
from stacks.every_primitive import FLOAT_GRAPHS, input_sets, integers, movement

PLUGINS = load_plugins()
DEFAULT = load_profile("default", PLUGINS)
# Each stack's module, and the 16-bit dtype to try, if any.
STACKS = {
    "numpy": ("numpy", "bfloat16"),
    "torch-cpu": ("torch", "bfloat16"),
    "jax-cpu": ("jax", "bfloat16"),
}
WITHOUT_CONFORM = "import runpy, sys; sys.modules['conform'] = None; runpy.run_path('repro.py')"
CASES = [
    pytest.param(stack, build, dtype, id=f"{stack}-{build.__name__}-{dtype}")
    for stack, (_, half) in STACKS.items()
    for builds, dtypes in [(FLOAT_GRAPHS, ("float32", half)), ([integers], ("int32", "uint32"))]
    for build in builds
    for dtype in filter(None, dtypes)
]


@cache
def opened(stack):
    pytest.importorskip(STACKS[stack][0])
    backend = PLUGINS.backends[stack]()
    backend.open()
    return backend


def test_the_graphs_hold_every_primitive():
    graphs = [build("float32") for build in FLOAT_GRAPHS] + [integers("int32")]
    assert {node.primitive for graph in graphs for node in graph.nodes} == set(PRIMITIVES)


@pytest.mark.parametrize(("stack", "build", "dtype"), CASES)
def test_each_result_lies_within_its_bounds(stack, build, dtype):
    program = build(dtype).program()
    graph, kernel = program.graph, opened(stack).compile(program)
    checked, wrong = set(), set()
    for inputs in input_sets(program):
        outputs = checked_outputs(program, kernel(*inputs))
        bounds = bounds_of(graph, inputs, DEFAULT)
        for at, legal, got in zip(graph.outputs, bounds, outputs, strict=True):
            verdict = judge_outputs([legal], [got], DEFAULT)
            checked |= {at} if verdict.checked else set()
            wrong |= {graph.nodes[at].primitive} if verdict.mismatches else set()
    assert not wrong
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
    subprocess.run([sys.executable, "-c", WITHOUT_CONFORM], cwd=tmp_path, check=True)
    for at, output in enumerate(outputs):
        assert (tmp_path / f"got-{at}.bin").read_bytes() == np.asarray(output).tobytes()
