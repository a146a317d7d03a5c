"""Runs `iree-compile` through the cache. It is a subprocess, so its crash is a compile failure."""

import hashlib
import os
import re
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import msgspec

from conform import Unavailable, UsageError
from conform._data.cache import Cache, cache_key
from conform_stacks.assembly import mnemonics_in

INSTALL = "pip install 'conform-numerics[iree]'"
# The ways in which a compiler dies of its own fault. Any other signal was sent to it.
_CRASHES = (signal.SIGABRT, signal.SIGSEGV, signal.SIGILL, signal.SIGFPE)
_MACHINE_FAULT = re.compile(
    "No space left|not enough space|quota exceeded|File too large|Too many open files"
    "|out of memory|bad_alloc|Cannot allocate memory|Resource temporarily unavailable"
    "|Input/output error|Permission denied|Read-only file system|IO failure on output stream",
    re.IGNORECASE,
)
# What differs between machines in one diagnostic, and what takes its place.
_MACHINE_DETAILS = (
    (r'(?:%\w+ = )?"[\w.]+"\(.*?\) (: )?', ""),  # numbered values of a quoted op
    (r"vector<(?:\d+x)*(\w+)>", r"\1"),  # the CPU's vector width
    (r"0x[0-9a-f]{9,}", "ADDRESS"),
    (r"(?:\b[A-Za-z]:)?(?<![\w.])[/\\](?:[\w.+-]+[/\\])+", ""),  # folders
    (r"(?<=\w)-[0-9a-f]{6}(?=\.\w)", ""),  # LLVM's temporary files
)
_MAX_CHARACTERS = 4000
# Part of every key. Raise it when what an entry holds changes, a failure's first line included.
_LAYOUT = 2


class Artefact(msgspec.Struct, frozen=True, kw_only=True):
    """What the compiler gave: a module, or else the message of its failure."""

    schema: int = 1
    module: bytes = b""
    failure: str = ""
    # The distinct instructions in the ISA listing. None where the target has no listing.
    mnemonics: tuple[str, ...] | None = None


class CompileError(Exception):
    """The first line is the compiler's diagnostic, and is the same on every machine."""


class Compiler:
    """One compiler with one set of flags. Where none is installed, the cache alone answers."""

    def __init__(self, flags: Sequence[str], listing: str) -> None:
        """`listing` is the suffix of the target's ISA listings, or empty."""
        self.flags, self._listing = list(flags), listing
        self._tool = _find_tool()
        self.release = self._release()
        self._cache = Cache("iree")
        self._in_memory: dict[str, bytes] = {}
        # The flags with a hash in place of each file's path.
        self.portable_flags = [_by_content(flag) for flag in flags]

    @property
    def installed(self) -> bool:
        return bool(self._tool)

    @cached_property
    def target(self) -> str:
        """An empty module's IR. It shows that the flags are valid, and what `host` stands for."""
        try:
            return self.lower(b"module {}", "preprocessing") if self._tool else ""
        except CompileError as error:
            cause = str(error).splitlines()[0]
            raise UsageError(f"iree-compile refuses the target or flags: {cause}") from None

    def compile(self, source: bytes) -> Artefact:
        host = self.target if any(flag.endswith("=host") for flag in self.flags) else ""
        key = cache_key(_LAYOUT, [self.release, host, *self.portable_flags], source)
        # A build from source names no revision, so nothing tells it from the build before it.
        on_disk = "@" in self.release
        record = self._cache.get(key) if on_disk else self._in_memory.get(key)
        if record is None:
            record = msgspec.msgpack.encode(self._build(source))
            if on_disk:
                self._cache.put(key, record)
            else:
                self._in_memory[key] = record
        artefact = msgspec.msgpack.decode(record, type=Artefact)
        if artefact.failure:
            raise CompileError(_without_node_addresses(artefact.failure))
        return artefact

    def lower(self, source: bytes, phase: str) -> str:
        """The IR after an early phase."""
        elide = [
            "--mlir-elide-elementsattrs-if-larger=16",
            "--mlir-elide-resource-strings-if-larger=16",
        ]
        done = self._run(source, f"--compile-to={phase}", *elide)
        if done.returncode:
            raise CompileError(failure_message(done))
        return done.stdout.decode(errors="replace")

    def parses(self, source: bytes) -> bool:
        """Whether the source is valid MLIR, so that any failure is in one of the passes."""
        done = self._run(source, "--compile-to=abi", "--mlir-print-ir-after-failure")
        return done.returncode != 1 or b"IR Dump After" in done.stderr

    def _build(self, source: bytes) -> Artefact:
        with tempfile.TemporaryDirectory(prefix="conform-iree-") as folder:
            kinds = ("intermediates", "binaries") if self._listing else ()
            done = self._run(
                source, *(f"--iree-hal-dump-executable-{k}-to={folder}" for k in kinds)
            )
            if done.returncode:
                return Artefact(failure=failure_message(done))
            listing = "\n".join(path.read_text() for path in Path(folder).glob(f"*{self._listing}"))
            return Artefact(module=done.stdout, mnemonics=mnemonics_in(listing) or None)

    def _run(self, source: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
        """Raises for any failure that the same input might not meet again."""
        if not self._tool:
            raise Unavailable(
                f"a program is not in the cache at {self._cache.folder}, and there is no compiler: "
                f"fill it by `conform compile` with IREE {self.release.split()[0]}, or {INSTALL}"
            )
        # One thread, as there is a worker a core. It also fixes the order of diagnostics.
        command = [self._tool, "-", "--mlir-disable-threading", *self.flags, *flags]
        environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1"}
        done = subprocess.run(command, input=source, capture_output=True, env=environment)
        if done.returncode:
            _raise_if_transient(done.returncode, done.stderr.decode(errors="replace"))
        return done

    def _release(self) -> str:
        """`VERSION @ REVISION`. The compiler and the runtime are released in pairs."""
        if self._tool:
            banner = subprocess.run(
                [self._tool, "--version"], capture_output=True, text=True
            ).stdout
            found = re.search(r"compiler version (\S+( @ \w+)?)", banner)
            return found[1] if found else "unknown"
        try:
            from iree.runtime import version
        except ImportError:
            raise Unavailable(f"IREE is not installed: {INSTALL}") from None
        return f"{version.VERSION} @ {version.REVISIONS.get('IREE')}"


def _raise_if_transient(status: int, printed: str) -> None:
    if fault := _MACHINE_FAULT.search(printed):
        raise Unavailable(f"iree-compile could not work on this machine: {fault[0]}")
    if status < 0 and -status not in _CRASHES:
        raise CompileError(f"iree-compile was stopped by signal {-status}")
    # A kill on Windows leaves no signal and no words. Nor does the kill of the linker, anywhere.
    if (status > 0 and not printed) or (
        "Linking failed" in printed and "lld: error" not in printed
    ):
        raise CompileError(f"iree-compile or its linker was stopped\n{printed[:_MAX_CHARACTERS]}")


def failure_message(done: subprocess.CompletedProcess[bytes]) -> str:
    """The diagnostic without places and addresses, and then as it was printed."""
    printed = done.stderr.decode(errors="replace")
    lines = [line.strip() for line in printed.splitlines() if line.strip()]
    causes = [
        line for line in lines if re.search(r"\berror:|LLVM ERROR|Assertion|UNREACHABLE", line)
    ]
    if causes:
        cause = causes[0].split("error: ", 1)[-1]
    elif "Stack dump" in printed or done.returncode < 0 or not lines:
        cause = f"iree-compile crashed with status {done.returncode}"
    else:
        cause = lines[0]
    for pattern, replacement in _MACHINE_DETAILS:
        cause = re.sub(pattern, replacement, cause)
    # Later errors only say that the passes around the first one failed.
    first = "".join(re.split(r"(?m)^(?=.*: error: )", printed)[:2])
    return f"{cause[:400]}\n{first[:_MAX_CHARACTERS]}"


def _without_node_addresses(failure: str) -> str:
    """LLVM names the nodes that it cannot select by heap addresses, which can be short."""
    if "Cannot select: " not in failure:
        return failure
    return re.sub(r"0x[0-9a-f]{6,}", "ADDRESS", failure)


def named_file(flag: str) -> Path | None:
    """The file that a flag reads, such as a tuning spec or a response file."""
    value = flag[1:] if flag.startswith("@") else flag.partition("=")[2]
    return Path(value) if os.path.isfile(value) else None  # noqa: PTH113 (any text is allowed)


def _by_content(flag: str) -> str:
    if path := named_file(flag):
        name = "@" if flag.startswith("@") else flag.partition("=")[0]
        return f"{name}={hashlib.sha256(path.read_bytes()).hexdigest()}"
    return flag


def _find_tool() -> str:
    try:
        from iree.compiler.tools.binaries import find_tool
    except ImportError:
        return ""
    return str(find_tool("iree-compile"))
