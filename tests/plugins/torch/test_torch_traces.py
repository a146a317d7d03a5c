"""A batch of products is traced at once, and each still gets its own kernels."""

import numpy as np

from conform import Evidence, Program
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


def test_markers_separate_the_runs():
    marker = "at::cuda::(anonymous namespace)::spin_kernel(long)"
    assert split_at_markers(["a", "b", marker, marker, "c"]) == [["a", "b"], [], ["c"]]
