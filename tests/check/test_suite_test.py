"""Suites as pytest tests."""

import subprocess
import sys
from importlib.metadata import distribution
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest

from conform import Program, TensorType, Unsupported, UsageError
from conform.testing import suite_test
from conform.testing._function import function_backend
from conform_numpy import NumpyBackend

SUITE = """
cases:
  - probe: op
    with: {op: rms_norm, dtypes: f32, sizes: {N: 33, batch: [3]}}
    grid: {attrs: [{}, {eps: 0.5}], view: [null, stepped]}
  - {probe: op, with: {op: gelu}}
"""
PLAIN = "ours/rms_norm/f32-to-f32/N=33+batch=3/normal"
MODULE = """
import numpy as np
from conform.testing import suite_test

def norm(x, w, eps):
    return x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6) * w

test_norm = suite_test("ours.yaml", norm, op="rms_norm", expect="known.yaml")
test_numpy = suite_test("ours.yaml", "numpy", k="gelu")
"""


def test_a_dtype_that_torch_lacks_is_unsupported_and_no_fault_of_the_function():
    torch = pytest.importorskip("torch")
    backend = function_backend(lambda x, out_dtype: x.to(out_dtype), {"cast"}, torch.empty(0))
    program = Program.of("cast", [TensorType.of("f32", (4,))], "float4_e2m1fn")
    with pytest.raises(Unsupported, match="torch has no dtype float4_e2m1fn"):
        backend().compile(program)


@pytest.fixture
def suite(tmp_path):
    (tmp_path / "ours.yaml").write_text(SUITE)
    return tmp_path / "ours.yaml"


def norm(x, w, eps=1e-6):
    return x / ((x * x).mean(-1)[..., None] + eps) ** 0.5 * w


def ignores_eps(x, w, eps):
    return norm(x, w)


def outcomes(test):
    """What pytest would make of each parameter: its outcome, and its message."""
    (mark,), found = test.pytestmark, {}
    request = SimpleNamespace(node=SimpleNamespace(parent=SimpleNamespace(addfinalizer=id)))
    for name, case in zip(mark.kwargs["ids"], mark.args[1], strict=True):
        try:
            test(case, request)
            found[name] = "Passed", ""
        except (pytest.fail.Exception, pytest.skip.Exception) as outcome:
            found[name] = type(outcome).__name__, outcome.msg
    return found


def kinds(test):
    return [kind for kind, _ in outcomes(test).values()]


def test_a_function_gets_the_attributes_that_it_names(suite):
    assert kinds(suite_test(suite, norm, op="rms_norm")) == ["Passed"] * 4
    without = suite_test(suite, lambda x, w: norm(x, w), op="rms_norm")
    assert list(outcomes(without).values())[1:3] == [
        ("Passed", ""),
        ("Skipped", "the function has no parameter eps"),
    ]


def test_a_torch_function_gets_tensors_with_their_strides(suite):
    torch, strides = pytest.importorskip("torch"), []

    def kernel(x, w, eps, out_dtype):
        strides.append(x.stride())
        return torch.nn.functional.rms_norm(x, w.shape, w, eps).to(out_dtype)

    assert kinds(suite_test(suite, kernel, op="rms_norm", like=torch.empty(0))) == ["Passed"] * 4
    assert strides[:2] == [(33, 1), (198, 2)]


def test_a_failure_says_how_to_expect_it(suite, tmp_path):
    first = outcomes(suite_test(suite, ignores_eps, op="rms_norm"))
    kind, message = first["ours/rms_norm/f32-to-f32/N=33+batch=3/eps=0.5/normal"]
    assert kind == "Failed" and "expected_value" in message
    known = tmp_path / "known.yaml"
    known.write_text(message.partition("To expect this failure:\n")[2])

    def with_known(function):
        function.__name__ = "ignores_eps"
        return kinds(suite_test(suite, function, op="rms_norm", expect=known))[2:]

    assert with_known(ignores_eps) == ["XFailed", "Failed"]
    assert with_known(lambda x, w, eps: norm(x, w, eps)) == ["Failed", "Passed"]
    assert with_known(lambda x, w, eps: np.zeros_like(x)) == ["Failed", "Failed"]


def test_a_class_runs_every_op(suite):
    assert kinds(suite_test(suite, NumpyBackend)) == ["Passed"] * 5


def test_wrong_calls_are_refused(suite):
    with pytest.raises(UsageError, match="give op= one of gelu, rms_norm"):
        suite_test(suite, norm)
    with pytest.raises(UsageError, match="no case has the op rmsnorm; there are gelu, rms_norm"):
        suite_test(suite, norm, op="rmsnorm")


def test_pytest_selects_and_spreads_the_cases(suite, tmp_path):
    message = outcomes(suite_test(suite, ignores_eps, op="rms_norm", k="eps=0.5/normal"))
    ((_, text),) = message.values()
    known = text.partition("To expect this failure:\n")[2].replace("ignores_eps", "norm")
    (tmp_path / "known.yaml").write_text(known)
    (tmp_path / "test_ours.py").write_text(MODULE)
    command = [sys.executable, "-m", "pytest", "-n1", "-k", "not stepped", "--junitxml=out.xml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "2 passed, 1 xfailed" in done.stdout, done.stdout
    names = [x.get("name") for x in ElementTree.parse(tmp_path / "out.xml").iter("testcase")]
    assert f"test_norm[{PLAIN}]" in names


def test_pytest_loads_nothing_of_conform_by_itself():
    assert "pytest11" not in distribution("conform-numerics").entry_points.groups
