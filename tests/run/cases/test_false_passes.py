"""Ways in which a wrong backend could be taken for a right one."""

import itertools

import numpy as np
import pytest

from conform import Case, Program, TensorType, Unsupported
from conform._plan.registry import load_plugins
from conform._run.plans import new_plan, plan_difference
from conform.backend import WrongOutput
from conform.sweep import SWEEP_SIZE, Runs
from harness import results
from run.inprocess import Calling, checked, request, sqrt_case
from run.troubled import Troubled
from triage.commands import conform


def refusing_after(calls, kernel):
    count = itertools.count()

    def refusing(x):
        if next(count) >= calls:
            raise Unsupported("no more")
        return kernel(x)

    return refusing


@pytest.mark.parametrize("case", [sqrt_case(4, repeats=8), sqrt_case(4, calls=[8])])
@pytest.mark.parametrize(("kernel", "outcome"), [(np.square, "fail"), (np.sqrt, "unsupported")])
def test_a_late_refusal_erases_no_wrong_call(case, kernel, outcome):
    result = checked(refusing_after(4, kernel), case).result
    assert result.outcome == outcome and "no more" in result.diagnosis


@pytest.mark.parametrize("refused", [0, SWEEP_SIZE - (1 << 26)])
@pytest.mark.parametrize(("is_wrong", "outcome"), [(True, "fail"), (False, "unsupported")])
def test_a_refused_range_erases_no_wrong_range(refused, is_wrong, outcome):
    class Refusing(Troubled):
        def compile_sweep(self, program):
            right = super().compile_sweep(program)

            def sweeper(start, stop):
                if start == refused:
                    raise Unsupported("not these")
                zero = np.zeros(1, program.outputs[0].dtype)
                return Runs(np.array([start]), zero, stop) if is_wrong else right(start, stop)

            return sweeper

    (result,) = results(Refusing(), "fp8", "cast/f32-to-e5m2/sweep", level="standard")
    assert result.outcome == outcome and "not these" in result.diagnosis


def test_refusing_to_give_evidence_erases_no_wrong_result():
    class Silent(Calling):
        def evidence(self, program):
            raise Unsupported("no evidence")

    assert checked(Silent(np.square), sqrt_case(4)).result.outcome == "fail"


@pytest.mark.parametrize(("rows", "outcome"), [(2, "unsupported"), (0, "pass")])
def test_only_an_empty_output_passes_with_nothing_checked(rows, outcome):
    inputs = [np.full((rows, 8), 1 << 30, np.int32), np.full((8, 2), 1 << 30, np.int32)]
    program = Program.of("matmul", [*map(TensorType.like, inputs)], "i32", accumulator="i32")
    case = Case("overflow", program, lambda _: inputs, load_plugins().rule_of_op["matmul"]())
    result = checked(lambda a, b: np.full((rows, 2), 7, np.int32), case).result
    assert (result.outcome, result.checked) == (outcome, 0)


@pytest.mark.parametrize("case", [sqrt_case(4), sqrt_case(4, calls=[3])])
def test_a_backend_that_changes_its_inputs_is_an_error(case):
    result = checked(lambda x: np.sqrt(x, out=x), case).result
    assert (result.outcome, result.diagnosis) == ("error", "the call changed its input 0")


def test_a_plugin_with_other_contents_is_another_run(tmp_path):
    plugin, beside = tmp_path / "plug.py", tmp_path / "kernels.py"

    def plan(text, kernels):
        plugin.write_bytes(text)
        beside.write_text(kernels)
        return new_plan(request(plugins=[str(plugin)]), {}, False, cases=[])

    text = b"def f():\n    import os, kernels\n"
    first = plan(text, "x = 1")
    assert not plan_difference(first, plan(text.replace(b"\n", b"\r\n"), "x = 1"))
    assert "--plugin" in plan_difference(first, plan(text + b"y = 2\n", "x = 1"))
    assert "--plugin" in plan_difference(first, plan(text, "x = 2"), but_for_shard=True)


@pytest.mark.parametrize("is_wrong", [lambda call: call > 0, lambda call: call == 0])
def test_a_repeated_case_judges_its_first_call_and_the_later_ones(is_wrong):
    calls = itertools.count()
    result = checked(lambda x: np.sqrt(x) + is_wrong(next(calls)), sqrt_case(4, repeats=2)).result
    assert result.outcome == "fail"


def test_conform_case_calls_a_kernel_more_than_once(tmp_path):
    (tmp_path / "tired.py").write_text(
        "import itertools, numpy as np\nfrom conform import Backend, hookimpl\n"
        "class Tired(Backend):\n    name = 'tired'\n    def compile(self, program):\n"
        "        calls = itertools.count()\n"
        "        return lambda a, b: a + b * (next(calls) == 0)\n"
        "@hookimpl\ndef conform_backends():\n    return [Tired]\n"
    )
    stack = "--backend", "tired", "--plugin", tmp_path / "tired.py"
    run = conform(tmp_path / "out", "case", "add", "--dtype", "f32", "--shape", 8, *stack)
    assert run.exit_code == 1


def test_a_change_to_torchs_copy_of_an_input_is_seen():
    torch = pytest.importorskip("torch")
    from conform_stacks.torch_tensors import check_device_inputs, copied

    arrays = [np.arange(12, dtype="f4").reshape(3, 4).T[:, 1:]] * 2
    tensors = [copied(torch.from_numpy(array), "cpu", 64) for array in arrays]
    check_device_inputs(arrays, tensors)
    tensors[1][3, 1] = 0
    with pytest.raises(WrongOutput, match="changed its input 1"):
        check_device_inputs(arrays, tensors)


def test_a_change_to_irees_copy_of_an_input_is_seen():
    backend = load_plugins().backends["iree-cpu"]()
    backend.open()
    device, x = backend.device, np.ones((4, 4), "f4")[:, 1]  # strided, so it is copied
    buffer = device.upload(x)
    device.check_inputs([x], [buffer])
    device.poison(buffer)
    with pytest.raises(WrongOutput, match="changed its input 0"):
        device.check_inputs([x], [buffer])
