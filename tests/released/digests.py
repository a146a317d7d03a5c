"""Digests of each released case's program, inputs and failure signature.

    python tests/released/digests.py [GLOB]...    # checks all of them, or those whose ids match
    python tests/released/digests.py --print      # the lines of a digests.txt

The signature is that of a fixed wrong output, which is the same on every machine. It is left out
for a case of over 16 MiB, and so are the inputs of one of over 1 GiB.
"""

import hashlib
import json
import sys
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from conform._plan.inputs import make_inputs
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.judging import judge
from conform.case import Trial
from conform.journal import SuiteSource
from conform.sweep import SWEEP_SIZE, Runs

FILE = Path(__file__).parent / "1" / "digests.txt"
FUZZ = SuiteSource("fuzz", "cases: [{probe: fuzz, with: {seed: 0, count: 1000}}]")


def released_cases(edition="@1"):
    plugins = load_plugins()
    suites = [*find_suites(["all" + edition], plugins), FUZZ]
    return {case.id: case for case in select_cases(suites, "full", [], plugins)}


def stored():
    """By id: the digests of the program and of the inputs, and the signature."""
    return {case: rest for case, *rest in map(str.split, FILE.read_text().splitlines())}


def program_digest(case):
    parts = [case.program.to_json(), case.sweep, case.batched, case.repeats, case.requires]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:8]


def digests(case, profile):
    if case.program.nbytes > 1 << 30:
        return [program_digest(case), "-", "-"]
    if case.sweep:
        return [program_digest(case), "-", _sweep_signature(case, profile) or "-"]
    inputs = make_inputs(case, 0)
    if case.program.nbytes > 16 << 20:
        return [program_digest(case), _inputs_digest(inputs), "-"]
    trial = Trial(case.program, inputs, _wrong_outputs(case, inputs))
    signature = judge(case, trial, profile).signature
    return [program_digest(case), _inputs_digest(inputs), signature or "-"]


def _inputs_digest(inputs):
    hasher = hashlib.sha256()
    for array in inputs:
        strides = [step for step, size in zip(array.strides, array.shape, strict=True) if size > 1]
        hasher.update(repr((array.dtype.name, array.shape, strides if array.size else [])).encode())
        hasher.update(array.tobytes())
    return hasher.hexdigest()[:12]


@np.errstate(all="ignore")
def _wrong_outputs(case, inputs):
    """A cast is off by one code in every 97th element. Any other op repeats 0, 1 and 2."""
    batch = inputs[0].shape[:1] if case.batched else ()
    first = case.program.outputs[0]
    if case.program.op == "cast":
        output = np.ascontiguousarray(inputs[0].astype(np.float64).astype(first.dtype))
        output.reshape(-1).view(f"u{first.dtype.itemsize}")[::97] ^= 1
        return (output.reshape(batch + first.shape),)
    return tuple(_cycle(tensor.dtype, batch + tensor.shape) for tensor in case.program.outputs)


def _cycle(dtype, shape):
    steps = np.arange(np.prod(shape, dtype=np.int64), dtype=np.uint32) % 3
    return np.arange(3, dtype=np.float32).astype(dtype)[steps].reshape(shape)


@np.errstate(all="ignore")
def _sweep_signature(case, profile):
    (output,) = case.program.outputs
    if case.sweep == "runs":
        table = Runs(np.arange(3) << 30, _cycle(output.dtype, (3,)), SWEEP_SIZE)
        return case.rule.judge_sweep(case.program, [table], [], profile).signature
    block = case.rule.judge_block(
        case.program, 0x3F000000, _cycle(output.dtype, output.shape), profile
    )
    return case.rule.judge_sweep(case.program, [], [block], profile).signature


def changes(cases):
    """What differs from the first release, for each case in which something does."""
    kept, profile = stored(), load_profile("default@1", load_plugins())
    for case in cases:
        columns = zip(
            ("program", "inputs", "signature"), kept[case.id], digests(case, profile), strict=True
        )
        if changed := [name for name, before, now in columns if before != now]:
            yield f"{case.id}: {', '.join(changed)}"


def main(arguments):
    if arguments == ["--print"]:
        profile = load_profile("default", load_plugins())
        for case in released_cases(edition="").values():
            print(case.id, *digests(case, profile), flush=True)
        return 0
    cases = [
        case
        for case in released_cases().values()
        if any(fnmatchcase(case.id, glob) for glob in arguments or ["*"])
    ]
    changed = list(changes(cases))
    print(*changed, f"{len(changed)} of {len(cases)} cases changed", sep="\n")
    return 1 if changed or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
