"""The cache, and what is made of the compiler's failures."""

import shutil
import subprocess
import sys

import numpy as np
import pytest

from conform import Program, TensorType, Unavailable, UsageError
from conform_iree import compiler
from conform_iree.compiler import CompileError, Compiler, failure_message

posix = pytest.mark.skipif(
    sys.platform == "win32", reason="the scripted compiler is a shell script"
)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORM_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "iree"


@pytest.fixture
def scripted(tmp_path, monkeypatch):
    """Installs a compiler that runs a shell command. Returns how often it has compiled."""
    log, tool = tmp_path / "log", tmp_path / "iree-compile"
    log.touch()
    monkeypatch.setenv("IREE_TOOL_PATH", str(tmp_path))

    def install(command="cat", release="1.0 @ abc", cpu="one"):
        tool.write_text(
            f'#!/bin/sh\ncase "$*" in\n--version) echo "IREE compiler version {release}";;\n'
            f"*compile-to*) echo {cpu};;\n*) echo >> {log}; {command};;\nesac\n"
        )
        tool.chmod(0o755)
        return lambda: len(log.read_text())

    return install


def module(source=b"x", *flags):
    return Compiler(flags, "").compile(source).module


@posix
def test_the_key_holds_everything_that_changes_the_code(scripted, tmp_path):
    count, spec, moved = scripted(), tmp_path / "spec.mlir", tmp_path / "moved.mlir"
    spec.write_text("a")
    moved.write_text("a")
    calls = [(b"x",), (b"y",), (b"x", "-O3"), (b"x", "--cpu=host"), (b"x", f"--spec={spec}")]
    assert [module(*call) for call in calls * 2] == [call[0] for call in calls * 2]
    module(b"x", f"--spec={moved}")
    assert count() == 5
    spec.write_text("b")
    module(b"x", f"--spec={spec}")
    assert count() == 6
    scripted(cpu="another")
    module(b"x")
    module(b"x", "--cpu=host")
    assert count() == 7
    scripted(release="1.0 @ def")
    module(b"x")
    assert count() == 8


@posix
def test_a_compiler_built_from_source_is_never_answered_from_disk(scripted):
    count = scripted(release="(unknown)")
    assert module() == module() == b"x"
    assert count() == 2


@posix
@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda d: d[:-1], lambda d: d.replace(b"text", b"test")]
)
def test_a_damaged_entry_is_rebuilt(scripted, cache, damage):
    count = scripted()
    module(b"text")
    (entry,) = cache.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert module(b"text") == module(b"text") == b"text"
    assert count() == 2


@posix
def test_an_entry_under_another_key_is_rebuilt(scripted, cache):
    scripted()
    module(b"x")
    (first,) = cache.iterdir()
    module(b"y")
    (second,) = set(cache.iterdir()) - {first}
    shutil.copy(first, second)
    assert module(b"y") == b"y"


@posix
@pytest.mark.parametrize(
    ("command", "error", "message", "compiles"),
    [
        ("echo '<stdin>:1:1: error: no' >&2; exit 1", CompileError, "^no\n", 1),
        ("kill -SEGV $$", CompileError, "^iree-compile crashed", 1),
        ("echo 'error: Cannot select: 0x1f0c390' >&2; exit 1", CompileError, "ct: ADDRESS\n", 1),
        ("exit 1", CompileError, "was stopped", 2),
        ("echo 'Linking failed; exit code 9' >&2; exit 1", CompileError, "was stopped", 2),
        ("kill -KILL $$", CompileError, "stopped by signal 9", 2),
        ("echo 'error: No space left on device' >&2; exit 1", Unavailable, "No space", 2),
        ("echo 'LLVM ERROR: out of memory' >&2; kill -ABRT $$", Unavailable, "out of memory", 2),
    ],
)
def test_only_failures_that_would_recur_are_kept(scripted, command, error, message, compiles):
    count = scripted(command)
    for _ in range(2):
        with pytest.raises(error, match=message):
            module()
    assert count() == compiles


@posix
def test_a_cache_that_cannot_be_written_gives_no_verdict(scripted, cache):
    scripted()
    cache.parent.write_text("a file")
    with pytest.raises(Unavailable, match="CONFORM_CACHE"):
        module()


@pytest.mark.parametrize(
    ("printed", "line"),
    [
        ('<stdin>:5:8: error: bad: %15 = "a.b"(%14) : (vector<8xf16>) -> i8', "bad: (f16) -> i8"),
        ('error: bad: "a.store"(%11, %12) : (vector<8xi4>) -> ()', "bad: (i4) -> ()"),
        ("lld: error: cannot open /tmp/a.b/main-0a1b2c.o", "cannot open main.o"),
        (
            "LLVM ERROR: Cannot select: 0x55d0c0ffee10: f16",
            "LLVM ERROR: Cannot select: ADDRESS: f16",
        ),
        ("x: /src/lib/A.cpp:7: Assertion `b' failed.", "x: A.cpp:7: Assertion `b' failed."),
        ("Please report issues\nStack dump:\n0. /bin/x", "iree-compile crashed with status 1"),
    ],
)
def test_a_failures_first_line_is_the_same_on_every_machine(printed, line):
    done = subprocess.CompletedProcess([], 1, b"", printed.encode())
    assert failure_message(done).splitlines()[0] == line


def test_a_real_compile_failure_is_an_error_with_the_diagnostic(cpu):
    with pytest.raises(CompileError, match=r"^failed to legalize .*\(f16\) -> f8E4M3FN\n"):
        cpu.compile(Program.of("cast", [TensorType.of("f16", [4])], "e4m3fn"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"flags": "--iree-no-such-flag"}, "Unknown command line argument"),
        ({"flags": "'--open"}, "no closing quotation"),
        ({"target": "znver99"}, "refuses the target"),
        ({"tuning_spec": __file__}, "not a usable tuning spec"),
        ({"tuning_spec": "missing.mlir"}, "no such file: missing.mlir"),
    ],
)
def test_wrong_options_are_the_callers_fault(configured, options, message):
    with pytest.raises(UsageError, match=message):
        configured(**options).open()


@posix
def test_an_old_iree_gives_no_verdict(configured, scripted, monkeypatch):
    scripted(release="3.11.0rc20260316 @ abc")
    with pytest.raises(Unavailable, match=r"IREE 3\.11\.0rc20260316 is too old"):
        configured().environment()
    scripted(release="3.12.0rc20260917 @ abc")
    configured().open()
    monkeypatch.setattr("iree.runtime.version.VERSION", "3.8.0")
    with pytest.raises(Unavailable, match=r"runtime 3\.8\.0 is too old: conform needs 3\.12"):
        configured().open()


def test_a_copied_cache_runs_with_the_runtime_alone(configured, cache, tmp_path, monkeypatch):
    x = np.float32([1, 2])
    built, other = (Program.of("cast", [TensorType.like(x)], dtype) for dtype in ("f16", "bf16"))
    configured(target="generic").build(built, sweep=False)
    shutil.move(cache.parent, tmp_path / "elsewhere")
    monkeypatch.setenv("CONFORM_CACHE", str(tmp_path / "elsewhere"))
    monkeypatch.setattr(compiler, "_find_tool", lambda: "")
    backend = configured(target="generic")
    backend.open()
    assert backend.compile(built)(x)[0].tolist() == [1, 2]
    with pytest.raises(Unavailable, match="not in the cache"):
        backend.compile(other)
