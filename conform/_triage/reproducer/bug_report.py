"""The Markdown text of a reproducer, to paste into a bug report as it is."""

import json
import re
import shlex
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PureWindowsPath

import numpy as np

from conform._plan.reproducers.manifest import Failure, Manifest
from conform._triage.reproducer.inline_files import paste_block
from conform.errors import without_folders
from conform.formats import as_dtype, short_name
from conform.graph import Graph
from conform.journal import EXPECTATION_REMARK
from conform.verdict import decimal_text

_COMMANDS = {"repro.py": "python repro.py", "repro.sh": "sh repro.sh"}
_HEADINGS = {
    "result": "Wrong result",
    "compile": "Compile error",
    "run": "Run-time error",
    "crash": "Crash",
    "timeout": "Hang",
}
_LOG_LINES = 20
_MAX_TITLE = 150
_MAX_VALUES_SHOWN = 32
# What Python and its fault handler print of the call stack.
_TRACEBACK = re.compile(
    r'^.*", line \d+,? in .*\n(?:    .*\n)*'
    r"|^(?:Traceback \(most|Current thread|Thread 0x|Extension modules:|During handling of"
    r"|The above exception was|  <no Python frame>|  \[Previous line).*\n"
    r"|^conform[\w.]*\.(?=\w+: )",
    re.MULTILINE,
)


def bug_report(
    manifest: Manifest, files: Mapping[str, bytes], log: str, notes: Sequence[str]
) -> str:
    """`files` are the backend's script and the tensors."""
    failure, original = manifest.failure, manifest.original
    parts = [
        f"# {_title(manifest)}",
        _literal([f"{manifest.backend}: {failure.program}", *_particulars(manifest, files)]),
        _literal([_finding(failure), *_examples(failure), *_log_lines(log, failure)]),
    ]
    if original:
        parts += ["It was cut down from:", _literal([original.program, _finding(original)])]
    parts += ["## To reproduce", *_steps(manifest, files)]
    if notes:
        parts.append(_literal(notes))
    facts = {f"option {key}": value for key, value in manifest.options.items()}
    facts |= manifest.environment | {"profile": manifest.profile.name, "case": manifest.id}
    parts += ["## Environment", _literal(f"{key}: {value}" for key, value in facts.items())]
    if manifest.simulated:
        parts.append("The device was simulated.")
    return "\n\n".join(parts) + "\n"


def _title(manifest: Manifest) -> str:
    """Such as "Wrong result in cast (f32 to e4m3fn) on iree-cpu: lost-carry". It has no markup."""
    program, failure = manifest.program, manifest.failure
    inputs, outputs = (
        ", ".join(dict.fromkeys(short_name(as_dtype(tensor.dtype)) for tensor in side))
        for side in (program.inputs, program.outputs)
    )
    dtypes = outputs if inputs in ("", outputs) else f"{inputs} to {outputs}"
    subject = f"{program.attrs['name'] if program.op == 'call' else program.op} ({dtypes})"
    if program.op == "file":
        subject = PureWindowsPath(program.attrs["path"]).name
    fault = "" if failure.cause == "unknown" else failure.cause
    if failure.stage != "result":
        fault = re.sub(r"^(?:[AB] \(.*?\): )?(?:\w+: )*", "", _finding(failure))
    title = f"{_HEADINGS[failure.stage]} in {subject} on {manifest.backend}: {fault}"
    plain = re.sub(r"[^A-Za-z0-9_.,:;()'+=/-]+|\b_+|_+\b", " ", without_folders(title[:1000]))
    return textwrap.shorten(plain, _MAX_TITLE, placeholder="...").removesuffix(":")


def _particulars(manifest: Manifest, files: Mapping[str, bytes]) -> Iterator[str]:
    if text := manifest.program.attrs.get("graph"):
        yield from str(Graph.from_text(text)).splitlines()
    elif attrs := manifest.program.attrs:
        yield f"attributes: {json.dumps(attrs)}"
    for position, layout in enumerate(manifest.layouts if _needs_values(manifest) else ()):
        yield f"input {position}: strides {list(layout.strides)}, offset {layout.offset} (elements)"
        dtype = as_dtype(manifest.program.inputs[position].dtype)
        name = f"input-{position}.bin"
        values = np.frombuffer(files.get(name, b""), dtype)
        if 0 < values.size <= _MAX_VALUES_SHOWN:
            yield f"input {position}: {', '.join(map(decimal_text, values[:, None]))}"


def _needs_values(manifest: Manifest) -> bool:
    """What does not compile fails on any input."""
    return manifest.failure.stage != "compile"


def _finding(failure: Failure) -> str:
    extent = f"{failure.mismatches:,} of {failure.checked:,} wrong: " * bool(failure.mismatches)
    return extent + failure.diagnosis.partition(EXPECTATION_REMARK)[0]


def _examples(failure: Failure) -> Iterator[str]:
    for one in failure.examples:
        given = f" input {one.input} ({one.input_value})," * bool(one.input)
        yield (
            f"{one.index}{given} expected {one.expected} ({one.expected_value}), "
            f"got {one.got} ({one.got_value})"
        ).lstrip()


def _log_lines(log: str, failure: Failure) -> list[str]:
    """What the stack said, without Python's call stack."""
    frame = re.search(r'(?m)^.*", line \d+,? in ', log)
    if frame and not re.search(r"Traceback \(|[Tt]hread 0x", log[: frame.start()]):
        log = log[frame.start() :]  # its start was cut off in the middle of a frame
    lines = _TRACEBACK.sub("", log + "\n").splitlines()
    return [x for x in lines if x.strip() and not failure.diagnosis.startswith(x)][-_LOG_LINES:]


def _steps(manifest: Manifest, files: Mapping[str, bytes]) -> Iterator[str]:
    if command := next((command for name, command in _COMMANDS.items() if name in files), ""):
        needed = {
            name: content
            for name, content in files.items()
            if not re.fullmatch(r"(expected|actual)-\d+\.bin", name)
        }
        if not _needs_values(manifest):
            inputs = [name for name in needed if re.fullmatch(r"input-\d+\.bin", name)]
            needed |= {name: bytes(len(needed[name])) for name in inputs}
        block, left_out = paste_block(needed, command)
        yield "With only the stack installed, in an empty folder:"
        yield block
        if left_out:
            yield "It also needs these files, which are too large to paste:"
            yield _literal(left_out)
        if _needs_values(manifest):
            yield "It reads `input-N.bin` and writes `got-N.bin`, each as raw elements in C order."
        yield (
            "In the failure's folder, `sh check.sh` exits 1 while the fault shows, 0 once it is "
            "gone and 125 if it cannot tell, as `git bisect run` expects."
        )
    if manifest.program.op == "file":
        return
    plugins = (f"--plugin={PureWindowsPath(file).name}" for file in manifest.plugins)
    yield "With conform, in the failure's folder, on this backend or any other (`--backend`):"
    yield _literal([shlex.join(["conform", "replay", ".", *plugins])])
    if manifest.seed:
        yield "The inputs are too large to keep, so they are made again from the seed."
    if not manifest.minimal:
        yield "Add `--shrink` to search for a smaller case."


def _literal(lines: Iterable[str]) -> str:
    """An indented block, which no text can break out of. A path keeps only its file's name."""
    texts = (without_folders(line[:2000])[:1000] for line in lines)
    return "\n".join(f"    {text if text.isprintable() else _escaped(text)}" for text in texts)


def _escaped(text: str) -> str:
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
