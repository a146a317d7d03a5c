"""The wheel and the example plugin, installed as a new user would: no extras, no checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOURCES = ("conform", "plugins", "probes", "suites", "reports", "docs/example-plugin")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs a program of a clean environment. pip builds from a copy, as it litters its source."""
    home = tmp_path_factory.mktemp("clean")
    tree, environment = home / "tree", home / "venv"
    for folder in SOURCES:
        litter = shutil.ignore_patterns("__pycache__", "*.egg-info", "build")
        shutil.copytree(ROOT / folder, tree / folder, ignore=litter)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tree)
    venv.create(environment)
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    variables = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    pip = [sys.executable, "-m", "pip", "--quiet"]
    build = ["wheel", "--no-deps", "--no-build-isolation", "--check-build-dependencies"]
    subprocess.run([*pip, *build, "-w", home, tree, tree / "docs/example-plugin"], check=True)
    install = ["--python", environment, "install", "--no-compile", "-c", ROOT / "constraints.txt"]
    subprocess.run([*pip, *install, *home.glob("*.whl"), "pytest"], env=variables, check=True)

    def run(program, *args, **more):
        command = [programs / program, *map(str, args)]
        return subprocess.run(
            command, cwd=home, env=variables | more, capture_output=True, text=True, check=False
        )

    return run


# One test, so that parallel pytest workers do not each build an environment.
def test_a_clean_install(run, tmp_path):
    def counts(backend, suite, *more):
        out = tmp_path / backend
        call = ["--backend", backend, "--suite", suite, "--jobs", 1, "--out", out, *more]
        done = run("conform", "run", *call)
        assert done.returncode == 0, done.stdout + done.stderr
        assert (out / "report.html").exists()
        found = json.loads((out / "summary.json").read_text())["counts"]
        return {outcome: count for outcome, count in found.items() if count}

    assert counts("struct", "powers") == {"pass": 2, "unsupported": 2}

    own_tests = run("pytest", "--import-mode=importlib", "tree/docs/example-plugin/tests")
    assert "3 passed" in own_tests.stdout, own_tests.stdout

    # These start a worker for each backend. conftest.py says why that version is quicker.
    quick = {"PYTHONPATH": str(Path(sys.prefix, "older-ml-dtypes"))}
    for backend, extra in ("onnxruntime", "onnx"), ("tinygrad", "tinygrad"):
        done = run("conform", "run", "--backend", backend, "--suite", "powers", **quick)
        (line,) = done.stderr.splitlines()
        assert (done.returncode, f"conform-numerics[{extra}]" in line) == (3, True)

    module = run("python", "-c", "import conform_example as it; print(it.__file__)").stdout.strip()
    Path(module).write_text("raise ImportError('no vendor library')")
    doctor = run("conform", "doctor", **quick).stdout
    assert "conform_example" in doctor
    assert "no vendor library" in doctor
    assert counts("numpy", "fp8", "-k", "e4m3fn-to-f32/all") == {"pass": 1}
