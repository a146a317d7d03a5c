import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

from conform._watch.torch import examination


@pytest.fixture(autouse=True)
def fresh_compiler():
    torch.compiler.reset()


def formula(x, y):
    z = (x * y).relu() + 1
    z[0].add_(y[0])
    return (z.sin() * z.exp()).sum(-1)


def test_a_compiled_program_stays_compiled_with_its_graph_breaks(watched):
    def broken(x, y):
        z = formula(x, y)
        torch._dynamo.graph_break()
        return z.cos()

    counter, x = CompileCounterWithBackend("aot_eager"), torch.randn(4, 8)
    with watched() as found:
        for _ in range(3):
            result = torch.compile(broken, backend=counter)(x, x + 1)
    assert counter.frame_count == 2
    assert result.equal(broken(x, x + 1))
    assert (found.code, found.unjudged) == (0, {})
    assert [x.watched.calls for x in found.run.results if x.program["op"] == "torch.compile"] == [
        3,
        3,
    ]


def test_a_lost_write_to_an_input_fails(watched):
    def forgetful(module, examples):
        return lambda *inputs: module(*(x.clone() for x in inputs))

    def update(x):
        x[0].add_(1)
        return x * 2

    with watched() as found:
        torch.compile(update, backend=forgetful)(torch.zeros(2, 3))
    assert [x.program["op"] for x in found.failed] == ["aten.add_"]


def test_a_wrong_lowering_in_a_backward_graph_is_narrowed_to_its_node(watched, monkeypatch):
    from torch._inductor import config, lowering

    cos, lowerings = torch.ops.aten.cos.default, lowering.lowerings
    monkeypatch.setitem(lowerings, cos, lowerings[torch.ops.aten.sin.default])
    x = torch.randn(4, 8, requires_grad=True)
    with config.patch(fx_graph_cache=False, compile_threads=1), watched() as found:
        torch.compile(torch.sin)(x).backward(torch.ones(4, 8))
    (failure,) = found.failed
    assert (failure.program["op"], failure.watched.site.phase) == ("aten.cos", "backward")
    assert "@torch.compile" in (found.out / failure.reproducer / "repro.py").read_text()


@pytest.mark.parametrize(("factor", "code"), [(1, 0), (1.001, 1)])
def test_a_small_fault_shows_through_several_layers(watched, monkeypatch, factor, code):
    def scaled(module, examples):
        return lambda *inputs: [x * factor for x in module(*inputs)]

    def layers(x, w):
        return torch.nn.functional.gelu((x @ w).relu() @ w) @ w

    monkeypatch.setattr(examination, "narrow_graph", lambda showing, judge: showing)
    torch.manual_seed(0)
    x, w = torch.randn(4, 256), torch.randn(256, 256) / 16
    with watched(k=["torch.compile"]) as found:
        torch.compile(layers, backend=scaled)(x, w)
    assert found.code == code
    for failure in found.failed:  # the plain bounds would pass its replay
        assert '"fused-bounds"' in (found.out / failure.reproducer / "reproducer.json").read_text()
