"""The Markdown text of a reproducer, to paste into a bug report."""

import json
import shlex
from collections.abc import Iterable, Sequence

from conform._triage.manifest import Failure, Manifest

_RUNNERS = {"repro.py": "python repro.py", "repro.sh": "sh repro.sh"}
_HEADINGS = {
    "result": "Wrong result",
    "compile": "Compile error",
    "run": "Run-time error",
    "crash": "Crash",
    "timeout": "Hang",
}
_LOG_LINES = 20


def bug_report(manifest: Manifest, files: Sequence[str], log: str, notes: Sequence[str]) -> str:
    failure, original = manifest.failure, manifest.original
    parts = [
        f"# {_HEADINGS[failure.stage]}",
        _literal([f"{manifest.backend}: {failure.program}", *_particulars(manifest)]),
        _literal([_finding(failure), *_examples(failure), *log.splitlines()[-_LOG_LINES:]]),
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


def _particulars(manifest: Manifest) -> Iterable[str]:
    if attrs := manifest.program.attrs:
        yield f"attributes: {json.dumps(attrs)}"
    for position, layout in enumerate(manifest.layouts):
        yield f"input {position}: strides {list(layout.strides)}, offset {layout.offset} (elements)"


def _finding(failure: Failure) -> str:
    extent = f"{failure.mismatches:,} of {failure.checked:,} wrong: " * bool(failure.mismatches)
    return extent + failure.diagnosis


def _examples(failure: Failure) -> Iterable[str]:
    for one in failure.examples:
        given = f" input {one.input} ({one.input_value})," * bool(one.input)
        yield (
            f"{one.index}{given} expected {one.expected} ({one.expected_value}), "
            f"got {one.got} ({one.got_value})"
        ).lstrip()


def _steps(manifest: Manifest, files: Sequence[str]) -> Iterable[str]:
    if commands := [command for name, command in _RUNNERS.items() if name in files]:
        yield "In this folder, with only the stack installed:"
        yield _literal(commands)
        if "expected-0.bin" in files:
            yield (
                "It reads `input-N.bin` and writes `got-N.bin`. `actual-N.bin` is what was seen, "
                "and `expected-N.bin` is a right result. Each holds raw elements in C order."
            )
    replay = ["conform", "replay", ".", *(f"--plugin={file}" for file in manifest.plugins)]
    yield "With conform, on this backend or, with `--backend`, on any other:"
    yield _literal([shlex.join(replay)])
    if manifest.seed:
        yield "The inputs are too large to keep, so they are made again from the seed."
    if not manifest.minimal and manifest.program.op != "file":
        yield "Add `--shrink` to search for a smaller case."


def _literal(lines: Iterable[str]) -> str:
    """An indented block, which no text can break out of."""
    escaped = (
        "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line[:1000])
        for line in lines
    )
    return "\n".join(f"    {line}" for line in escaped)
