import signal
import subprocess
import sys

import pytest

from conform.journal import Run
from harness import cli, summary
from run.runs import HERE

PLAIN = """
from conform import Backend, Unsupported, hookimpl

class Plain(Backend):
    name = "plain"

    def compile(self, program):
        if program.op != "cast" or program.attrs != {"rounding": "nearest-even", "saturate": None}:
            raise Unsupported("only the plain cast")
        return lambda x: x.astype(program.outputs[0].dtype)

@hookimpl
def conform_backends():
    return [Plain]
"""
TROUBLED = ["--backend", "troubled", "--plugin", HERE / "troubled.py"]


def test_the_contracts_plugin_runs_and_cannot_pass_by_refusing(tmp_path):
    (tmp_path / "plain.py").write_text(PLAIN)
    call = [
        "run",
        "--backend",
        "plain",
        "--plugin",
        "plain.py",
        "--suite",
        "fp8@1",
        "--level",
        "quick",
    ]
    assert cli(*call, "--out", "all", cwd=tmp_path).returncode == 0
    counts = summary(tmp_path / "all")["counts"]
    assert (counts["pass"], counts["unsupported"]) == (160, 168)
    assert cli(*call, "-k", "roundtrip", cwd=tmp_path).returncode == 3


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (["run", "--backend", "nunpy", "--suite", "fp8"], "did you mean 'numpy'?"),
        (["run", "--backend", "numpy", "--suite", "pf8"], "did you mean 'fp8'?"),
        (["run", "--backend", "numpy", "--suite", "fp8", "--levle", "quick"], "--level"),
        (["run", "--backend", "numpy", "--suite", "fp8", "-k", "nothing"], "matches no case"),
        (["run", "--backend", "numpy", "--suite", "fp8", "--shard", "0/2"], "from 1 to N"),
        (["run", "--backend", "numpy", "--suite", "gone.yaml"], "gone.yaml: no such file"),
        (["run", *TROUBLED, "--suite", "fp8", "--set", "devise=1"], "did you mean 'device'?"),
        (["run", *TROUBLED, "--suite", "fp8", "--set", "verbose=2"], "takes true or false"),
        (
            ["run", "--backend", "numpy", "--suite", "fp8", "--plugin", HERE / "small.yaml"],
            "failed to load",
        ),
        (["rnu"], "did you mean 'run'?"),
    ],
)
def test_a_wrong_call_gets_one_line(tmp_path, call, said):
    done = cli(*call, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert said in done.stderr
    assert not list(tmp_path.iterdir())


def test_list_shows_names_cases_and_options():
    assert {"numpy", "iree-hip", "fp8", "strict"} <= set(cli("list").stdout.split())
    assert "fp8/cast/f32-to-e4m3fn/sweep" in cli("list", "--suite", "fp8").stdout.split()
    assert "verbose=false" in cli("list", *TROUBLED).stdout


def test_list_describes_ops():
    words = " ".join(cli("list", "--op", "re*").stdout.split())
    assert words.startswith("resize: signature x: N C H W -> N C OH OW meaning As torch's")
    assert "mode=nearest nearest, nearest-exact, linear, cubic" in words
    assert "gradient" in cli("list", "--op", "resize_backward").stdout
    wrong = cli("list", "--op", "resiez")
    assert wrong.returncode == 2 and "did you mean 'resize'?" in wrong.stderr


def test_help_loads_no_stack_and_no_heavy_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "conform", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    heavy = {
        "ml_dtypes",
        "torch",
        "iree",
        "onnx",
        "onnxruntime",
        "tinygrad",
        "hip",
        "scipy",
        "distributed",
        "jinja2",
        "rich",
    }
    assert "numpy" in loaded and not loaded & heavy


def test_a_broken_installed_plugin_is_named_and_breaks_nothing_else(tmp_path):
    (tmp_path / "rotten.py").write_text("import not_installed")
    (tmp_path / "rotten-1.dist-info").mkdir()
    (tmp_path / "rotten-1.dist-info/METADATA").write_text("Name: rotten\nVersion: 1\n")
    (tmp_path / "rotten-1.dist-info/entry_points.txt").write_text("[conform]\nrotten = rotten\n")
    done = cli("doctor", env={"PYTHONPATH": tmp_path})
    states = {line.split()[0]: line.split()[1] for line in done.stdout.splitlines()}
    assert (done.returncode, states["numpy"], states["iree-cpu"]) == (0, "works", "works")
    assert "missing" in (states["torch-cuda"], states["torch-rocm"])
    assert "plugin rotten failed to load: ModuleNotFoundError" in done.stdout


def test_a_journal_of_a_later_schema_is_refused(tmp_path):
    (tmp_path / "journal.jsonl").write_text('{"record": "plan", "schema": 2}\n')
    with pytest.raises(Exception, match="schema 2 needs a newer conform"):
        Run.read(tmp_path)


def test_ctrl_c_during_the_imports_is_one_line(tmp_path):
    (tmp_path / "numpy.py").write_text(
        "import signal\ntry:\n    signal.raise_signal(signal.SIGINT)\n"
        "except KeyboardInterrupt:\n    raise ImportError from None\n"
    )
    done = subprocess.run(
        [sys.executable, "-m", "conform", "list"],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        check=False,
    )
    assert (done.returncode, done.stderr) == (3, b"conform: interrupted\n")
