"""The tinygrad backend, against the real package. Its PYTHON device needs no compiler."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import PackageNotFoundError

import numpy as np
import pytest
from tinygrad import Context

from conform import Program, TensorType, Unavailable, Unsupported, UsageError
from conform.formats import as_dtype, codes_of
from conform.op import RECORDS
from conform.testing import check_backend
from conform.testing._samples import sample_programs
from conform_tinygrad import runtime
from conform_tinygrad.backend import Options, Tinygrad
from harness import cli, results

needs_clang = pytest.mark.skipif(
    not shutil.which(os.environ.get("CC", "clang")), reason="tinygrad's CPU device needs clang"
)


def opened(**options):
    backend = Tinygrad()
    backend.options = Options(**{"device": "PYTHON"} | options)
    backend.open()
    return backend


def product_evidence(size=16, dtype="bf16", **options):
    a, b = np.random.default_rng(0).integers(-4, 5, (2, size, size))
    program = Program.of("matmul", [TensorType.of(dtype, a.shape)] * 2, "f32")
    backend = opened(**options)
    got = backend.compile(program)(a.astype(as_dtype(dtype)), b.astype(as_dtype(dtype)))
    assert np.array_equal(got, a @ b)
    return backend.evidence(program)


@needs_clang
def test_it_keeps_the_contract_on_the_cpu(monkeypatch):
    """Each op costs a compilation, so plugins/stacks covers most that have a reference."""
    ops = {name for name, op in RECORDS.items() if not op.is_composite} | {"top_k"}
    programs = [program for program in sample_programs() if program.op in ops]
    monkeypatch.setattr("conform.testing._backends.sample_programs", lambda: programs)
    left_out = ops - check_backend(Tinygrad, device="CPU") - {"dropout", "file", "graph", "call"}
    assert left_out == {"pack", "unpack", "mx_quantize", "mx_dequantize", "mx_matmul"}
    assert not opened(device="CPU").simulated


def test_a_result_of_another_dtype_is_not_cast_to_the_right_one(monkeypatch):
    from tinygrad import Tensor

    monkeypatch.setattr(Tensor, "sqrt", lambda x: x.cast("float32"))
    x = np.float16([1, 4])
    with pytest.raises(TypeError, match=r"returned dtypes\.float, not dtypes\.half"):
        opened().compile(Program.of("sqrt", [TensorType.like(x)], "f16"))(x)


def test_an_emulator_is_simulated_and_names_its_chip():
    backend = opened(device="python::gfx1201")
    assert backend.simulated
    assert backend.environment()["chip"] == "gfx1201"


@pytest.mark.parametrize(
    ("options", "used"),
    [
        ({"device": "PYTHON::gfx1100"}, True),
        ({"device": "PYTHON"}, False),
        ({"device": "PYTHON::gfx1100", "tc": False}, False),
        ({"device": "PYTHON::gfx1100", "noopt": True}, False),
        ({"device": "PYTHON::gfx1100", "size": 15}, False),
        ({"device": "PYTHON::gfx1100", "size": 15, "tc_opt": 2}, True),
        ({"device": "PYTHON::gfx1100", "opts": "UPCAST:0:4"}, False),
        ({"device": "PYTHON::gfx1100", "opts": "tc:0:-1:0:1"}, True),
        ({"device": "PYTHON::sm_80", "dtype": "f32"}, False),
        ({"device": "PYTHON::sm_80", "dtype": "f32", "tf32": True}, True),
    ],
)
def test_tensor_cores_are_evidence(options, used):
    evidence = product_evidence(**options)
    assert evidence.matrix is used
    assert bool(evidence.instructions) is used


@pytest.mark.parametrize(("tc", "outcome"), [(True, "pass"), (False, "fail")])
def test_a_suite_can_require_tensor_cores(tmp_path, tc, outcome):
    suite = tmp_path / "cores.yaml"
    given = "{types: [bf16, bf16, f32, f32], shape: [16, 16, 16], values: exact}"
    suite.write_text(f"cases: [{{probe: matmul, with: {given}, require: matrix}}]")
    (result,) = results(opened(device="PYTHON::gfx1100", tc=tc), suite)
    assert (result.outcome, result.mismatches) == (outcome, 0)


@needs_clang
def test_it_finds_that_emulated_fp8_flushes_subnormals():
    (result,) = results(opened(device="CPU"), "fp8", "e4m3fn-to-f32/all")
    assert (result.cause, result.mismatches) == ("flushed-subnormals", 14)


def test_opts_change_the_kernel_or_are_unsupported():
    artefacts = {product_evidence(4, opts=opts).artefact for opts in ("UPCAST:0:2", "UNROLL:0:2")}
    assert len(artefacts) == 2
    with pytest.raises(Unsupported, match="opts do not fit"):
        product_evidence(4, opts="UPCAST:0:3")


BASE = np.arange(4 * 5 * 6, dtype=np.int32).reshape(4, 5, 6)


@pytest.mark.parametrize(
    "view",
    [
        BASE,
        BASE.transpose(1, 2, 0),
        BASE[1:, ::2, 1::4],
        BASE[::3, 2:3, 1:].transpose(2, 1, 0),
        BASE[1, 2, 3, ...],
        BASE[:, :0],
        np.broadcast_to(BASE[:, :1, 0], (4, 3)),
    ],
)
def test_a_view_arrives_with_its_elements(view):
    with Context(DEV="PYTHON"):
        for function in (lambda x: x + 1), (lambda x: x):
            (got,) = runtime.Compiled(function, [view], ["int32"], [])(view)
            assert got.shape == view.shape
            assert got.tobytes() == function(view).tobytes()


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"device": "CUDAA"}, UsageError, "did you mean 'cuda'"),
        ({"device": "CPU:a:b:c"}, UsageError, "device takes"),
        ({"device": "NULL"}, Unavailable, "cannot run on NULL"),
        ({"opts": "UPCST:0:4"}, UsageError, "did you mean 'upcast'"),
        ({"opts": "UPCAST:4"}, UsageError, "UPCAST:AXIS:AMOUNT"),
        ({"tc_opt": 3}, UsageError, "tc-opt 0, 1 or 2"),
    ],
)
def test_a_wrong_option_gets_one_line(options, error, message):
    with pytest.raises(error, match=message) as caught:
        opened(**options)
    assert "\n" not in str(caught.value)


def test_a_missing_package_says_what_to_install(monkeypatch):
    def missing(name):
        raise PackageNotFoundError(name)

    monkeypatch.setattr("conform_tinygrad.backend.version", missing)
    with pytest.raises(Unavailable, match=r"conform-numerics\[tinygrad\]"):
        opened()


def test_a_missing_compiler_exits_3(tmp_path):
    env = {"CC": "no-such-clang", "CCACHE": "0", "DEV": "CPU"}
    done = cli("run", "--backend", "tinygrad", "--suite", "fp8", "--out", tmp_path, env=env)
    assert done.returncode == 3
    (line,) = done.stderr.splitlines()
    assert "needs clang" in line


def test_the_script_runs_without_conform(tmp_path):
    x = np.float32([[1, 0, 2], [-3, 0, 1e3]]).T[::2]
    program = Program.of("cast", [TensorType.like(x)], "e4m3fn")
    backend = opened()
    files = backend.script(program, [x])
    assert b"conform" not in files["repro.py"]
    for name, content in {**files, "input-0.bin": x.tobytes(), "expected-0.bin": b"abcd"}.items():
        (tmp_path / name).write_bytes(content)
    printed = subprocess.check_output([sys.executable, tmp_path / "repro.py"], text=True)
    assert "got 0x38 0xc4 0x40 0x7e" in printed
    assert (tmp_path / "got-0.bin").read_bytes() == codes_of(backend.compile(program)(x)).tobytes()
