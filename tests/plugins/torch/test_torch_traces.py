"""A batch of products is traced at once, and each still gets its own kernels."""

import numpy as np
import pytest

from conform import Evidence, Program
from conform._data.draw import random_values
from conform._data.layouts import viewed
from conform._run.worker.client import StackError
from conform._run.worker.server import Server
from conform_stacks.torch_target import find_cpu
from conform_torch import TorchCuda, backend
from conform_torch.evidence import split_at_markers


class OnTheCpu(TorchCuda):
    def take_device(self):
        return find_cpu()


def test_a_batch_is_traced_once(monkeypatch):
    traces = []

    def traced(runs):
        traces.append(len(runs))
        return [Evidence(instructions=(f"rows{len(run())}",)) for run in runs]

    monkeypatch.setattr(backend, "traced", traced)
    stack = OnTheCpu()
    stack.open()
    programs = [Program.sized("matmul", M=m) for m in (1, 2, 1)] + [Program.sized("exp")]
    inputs = [[np.ones(x.shape, x.dtype) for x in program.inputs] for program in programs]
    replies = Server(stack).run_each(programs, inputs)
    assert [found.instructions for _, found in replies] == [("rows1",), ("rows2",), ("rows1",), ()]
    assert len(traces) == 1


def test_a_batch_gives_the_results_of_single_calls_and_sees_a_changed_input(monkeypatch):
    stack, rng = OnTheCpu(), np.random.default_rng(0)
    stack.open()
    programs = [Program.sized("add", ["bf16"] * 3, batch=(5, size)) for size in (0, 3, 70, 9)]
    inputs = [
        [viewed(random_values(x, rng), view) for x in program.inputs]
        for program, view in zip(
            programs, ["offset", "offset", "padded", "transposed"], strict=True
        )
    ]
    replies = Server(stack).run_each(programs, inputs)
    for program, own, (outputs, _) in zip(programs, inputs, replies, strict=True):
        assert outputs[0].tobytes() == Server(stack).run(program, own, False)[0][0].tobytes()
    monkeypatch.setattr(stack, "function", lambda _: lambda x, y: x.add_(y))
    with pytest.raises(StackError, match="changed an input"):
        Server(stack).run_each(programs, inputs)


def test_markers_separate_the_runs():
    marker = "at::cuda::(anonymous namespace)::spin_kernel(long)"
    assert split_at_markers(["a", "b", marker, marker, "c"]) == [["a", "b"], [], ["c"]]
