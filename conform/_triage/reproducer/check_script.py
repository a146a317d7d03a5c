"""`check.sh`: exits 1 while a fault shows, 0 once it is gone, and 125 if it cannot tell.

These are the codes of `git bisect run`. It needs the stack and POSIX tools, and not conform.
"""

import re
import shlex
from collections.abc import Collection

from conform._run.cases.whole import Checked
from conform._triage.reproducer.legal_codes import LegalCodes
from conform.errors import stable_text
from conform.journal import Result

COMMANDS = {"repro.py": '"${PYTHON:-python3}" repro.py', "repro.sh": "sh repro.sh"}
_HEAD = """\
#!/bin/sh
# Exits 1 while the fault shows, 0 once it is gone, and 125 if it cannot tell: see `git bisect run`.
cd "$(dirname "$0")" || exit 125
shows() { echo "the fault shows"; exit 1; }
gone() { echo "the fault is gone"; exit 0; }
unknown() { echo "cannot tell: $1"; exit 125; }
"""
_RUN = """\
repro() {{
    rm -f got-*.bin
    {command} > check.log 2>&1
    status=$?
}}
"""
# Codes have one width, so they compare as text. The prefix stops awk from reading them as numbers.
_COMPARE = """\
compare() {{  # output, bytes in an element, bytes in all
    [ -f "got-$1.bin" ] && [ $(wc -c < "got-$1.bin") -eq "$3" ] || unknown "see check.log"
    od -An -v -tx"$2" "got-$1.bin" | LC_ALL=C awk -v output="$1" -v complete={complete} '
        FILENAME == "legal.txt" {{ if ($1 == output) rule[$2] = $0; next }}
        {{ for (i = 1; i <= NF; i++) if ((at = count++) in rule) {{
            fields = split(rule[at], field, /[ -]/); got = "x" $i; legal = 0
            for (j = 4; j < fields; j += 2)
                if (got >= ("x" field[j]) && got <= ("x" field[j + 1])) legal = 1
            if (got == ("x" field[3]) || complete && !legal) wrong = 1; else if (!legal) unsure = 1
        }} }}
        END {{ exit wrong ? 10 : unsure ? 11 : 0 }}' legal.txt -
    case $? in
        0) ;;
        10) shows ;;
        11) doubt="the result has changed, and may or may not be legal" ;;
        *) doubt="awk failed" ;;
    esac
}}
doubt=
"""
# A repeated case is run again by the script, at most this often.
_MAX_REPEATS = 20
_MAX_WORDS = 12


def check_files(
    checked: Checked, legal: LegalCodes | None, files: Collection[str], runs: int
) -> dict[str, bytes]:
    """`check.sh` for a folder that holds `files`, and `legal.txt` if the script reads it."""
    result = checked.result
    command = next((command for name, command in COMMANDS.items() if name in files), "")
    if not command:
        body = _unknown("the backend wrote no script for this case; use conform replay")
    elif result.stage == "run" and not re.match(r"\w+(: |$)|returned dtype", result.error_line):
        body = _unknown("the stack raised no error, and only conform sees it; use conform replay")
    elif result.outcome == "error":
        body = _error_check(result, command)
    elif legal is None:
        body = _unknown("no output element shows this fault; use conform replay")
    else:
        body = _result_check(checked, legal, command, min(runs, _MAX_REPEATS))
        return {"check.sh": (_HEAD + body).encode(), "legal.txt": legal.text.encode()}
    return {"check.sh": (_HEAD + body).encode()}


def _unknown(reason: str) -> str:
    return f"unknown {shlex.quote(reason)}\n"


def _result_check(checked: Checked, legal: LegalCodes, command: str, runs: int) -> str:
    comparisons = "".join(
        f"    compare {number} {output.itemsize} {output.nbytes}\n"
        for number, output in enumerate(checked.outputs)
    )
    return (
        _RUN.format(command=command)
        + _COMPARE.format(complete=int(legal.complete))
        + f"for run in {' '.join(map(str, range(1, runs + 1)))}; do\n    repro\n{comparisons}done\n"
        + '[ -z "$doubt" ] || unknown "$doubt"\n'
        + _ending(checked.result)
    )


def _error_check(result: Result, command: str) -> str:
    if result.stage == "timeout":
        command = f'timeout -k 5 "${{TIMEOUT:-{max(round(result.seconds), 10)}}}" {command}'
        sign = "[ $status -eq 124 ] || [ $status -eq 137 ]"
    elif exited := re.search(r"exited with status (\d+)", result.diagnosis):
        # Python also exits 1 for an exception, such as a stack that is not installed.
        sign = f"[ $status -eq {exited[1]} ] && ! grep -q '^Traceback' check.log"
    elif result.stage == "crash" or re.search(
        r"\bsignal \d+|crashed with status", result.diagnosis
    ):
        sign = "[ $status -gt 128 ]"
    else:
        sign = f"[ $status -ne 0 ] && grep -aq -e {shlex.quote(_pattern(result))} check.log"
    return _RUN.format(command=command) + f"repro\nif {sign}; then shows; fi\n" + _ending(result)


def _pattern(result: Result) -> str:
    """The words of an error's message in their order, less its class, paths and numbers."""
    message = stable_text(re.sub(r"^\w+: ", "", result.error_line))
    words = re.findall(r"\b[A-Za-z_][a-z_]+\b", message, re.ASCII)
    return ".*".join(words[:_MAX_WORDS]) or result.diagnosis.partition(":")[0]


def _ending(result: Result) -> str:
    failed = '[ $status -eq 0 ] || unknown "it fails in another way: see check.log"\n'
    return failed + (_unknown("the fault is flaky") if result.flaky else "gone\n")
