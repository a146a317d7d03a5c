"""Digests of each released case's program, inputs and failure signature.

    python tests/released/digests.py [GLOB]...    # checks all of them, or those whose ids match
    python tests/released/digests.py --print N    # the lines of N/digests.txt

A file holds the cases that its edition added. The signature is that of a fixed wrong output, which
is the same on every machine. It is left out for a case of over 16 MiB, and so are the inputs of
one of over 1 GiB. A family has a digest of its members' programs, and of some members' inputs.
"""

import functools
import hashlib
import json
import sys
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np

from conform._plan.inputs import make_inputs, members_of
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites
from conform._run.cases.judging import judge
from conform.case import Trial
from conform.journal import SuiteSource
from conform.sweep import SWEEP_SIZE, Runs

# By edition, the groups of the fuzzer's cases that are pinned beside the suites.
_FUZZ_GROUPS = {
    1: """
- {probe: fuzz, with: {seed: 0, count: 1000}}""",
    2: """
- {probe: fuzz-graph, with: {count: 200}}
- probe: fuzz-op
  with: {count: 8}
  grid:
    op: [rms_norm, layer_norm, log_softmax, gelu, silu_and_mul, log1p, expm1, pow, copysign, rope,
      linear, padded_conv, cumsum, argmax, sort, top_k, gather, scatter_add, block_quantize,
      block_dequantize, block_scaled_matmul, grouped_matmul, stochastic_cast, general_attention,
      paged_attention, linear_attention]""",
    3: "",
}
EDITIONS = tuple(_FUZZ_GROUPS)


def released_cases(edition):
    """All the cases of an edition, and some that the fuzzer draws."""
    plugins = load_plugins()
    groups = "".join(_FUZZ_GROUPS[n] for n in range(1, edition + 1))
    suites = [*find_suites([f"all@{edition}"], plugins), SuiteSource("fuzz", f"cases:{groups}")]
    return {case.id: case for case in select_cases(suites, "full", [], plugins)}


@functools.cache
def stored(edition):
    """By id, up to an edition: the digests of the program and of the inputs, and the signature."""
    if not edition:
        return {}
    lines = (Path(__file__).parent / str(edition) / "digests.txt").read_text().splitlines()
    return stored(edition - 1) | {case: rest for case, *rest in map(str.split, lines)}


def program_digest(case):
    parts = [case.program.to_json(), case.sweep, case.batched, case.repeats, case.requires]
    return _digest(parts + [case.sample_size] * bool(case.members))


def digests(case, profile):
    if case.members:
        return [program_digest(case), _members_digest(members_of(case)), "-"]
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


def _digest(parts):
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:8]


def _members_digest(members):
    some = [member for member in members if member.program.nbytes < 16 << 20][::50]
    inputs = [_inputs_digest(make_inputs(member, 0)) for member in some]
    return _digest([[member.id, program_digest(member)] for member in members] + inputs)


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
    """What differs from the release, for each case in which something does."""
    kept, profiles = stored(EDITIONS[-1]), {n: _profile(n) for n in EDITIONS}
    for case in cases:
        profile = profiles[next(n for n in EDITIONS if case.id in stored(n))]
        columns = zip(
            ("program", "inputs", "signature"), kept[case.id], digests(case, profile), strict=True
        )
        if changed := [name for name, before, now in columns if before != now]:
            yield f"{case.id}: {', '.join(changed)}"


def _profile(edition):
    return load_profile(f"default@{edition}", load_plugins())


def main(arguments):
    if arguments[:1] == ["--print"]:
        edition = int(arguments[1])
        profile = _profile(edition)
        for case in released_cases(edition).values():
            if case.id not in stored(edition - 1):
                print(case.id, *digests(case, profile), flush=True)
        return 0
    cases = [
        case
        for case in released_cases(EDITIONS[-1]).values()
        if any(fnmatchcase(case.id, glob) for glob in arguments or ["*"])
    ]
    changed = list(changes(cases))
    print(*changed, f"{len(changed)} of {len(cases)} cases changed", sep="\n")
    return 1 if changed or not cases else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
