"""How often a failure gets the right cause, none, or a wrong one.

Usage: python benchmarks/cause_rates.py [SEED]

Each seeded fault of the tests runs on the cases that are meant for it, and on a sample of other
cases of the same types. A matmul also runs with one to four outputs, where chance fits are likely.
A cause that only describes the wrong values counts as none, unless it is the fault itself.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from conform import Case, Program
from conform.inputs import program_inputs
from conform_probes.ops.products.rules import SumRule
from conform_reports.findings import findings
from conform_reports.findings.failure import is_mechanism
from diagnosis.catalogue import FAULTS, Fault
from harness import cases_of, results_of
from probes.ops.casts import test_faults as casts
from probes.ops.products import test_faults_caught as products
from probes.ops.products.variants import Variant

MAX_WRONG = 0.01
OTHER_CASES = 10
# The faults for which the tests ask no cause, or ask for one of several right ones.
ALSO_RIGHT = {
    "matmul: tf32 in b": {"tf32-inputs"},
    "matmul: bf16 through f16": {"f16-inputs"},
    "matmul: mixed overflow policy": {"wrong-overflow"},
    "matmul: 22 bits": {"inexact-sums", "truncation"},
    "scale: after rounding": {"double-rounding"},
    "attention: f16 scores overflow": {"narrow-scores"},
    # These two ignore every mask as well.
    "attention: no maximum": {"causal-ignored", "mask-ignored"},
    "attention: maximum from zero": {"causal-ignored", "mask-ignored"},
    "attention: zero scale": {"wrong-scale"},
    "f16 scores": {"narrow-scores"},
    "scale moved into the exponent": {"flushed-subnormals"},
}


def seeded_faults():
    yield from FAULTS.items()
    for name, (op, function, pattern, cause) in products.FAULTS.items():
        suite = {"conv2d": "conv", "attention": "attention"}.get(op, "matmul")
        yield name, Fault(Variant(op, function), f"{suite}/{pattern}", cause)
    for number, (conversion, cast, cause) in enumerate(casts.FAULTS):
        yield f"cast {number}", Fault(casts.Caster(cast), f"fp8/cast/{conversion}/*", cause)


def types_of(case):
    program = case.program
    dtypes = tuple(x.dtype for x in program.inputs + program.outputs)
    return program.op, dtypes, program.attrs.get("layout"), program.attrs.get("accumulator")


@cache
def whole_suite(name):
    return cases_of(name)


def cases_for(fault, rng):
    suite = fault.cases.split("/")[0]
    cases = cases_of(suite, fault.cases)
    if suite not in ("matmul", "conv", "attention"):
        return cases
    first, ids = cases[0], {case.id for case in cases}
    others = [x for x in whole_suite(suite) if types_of(x) == types_of(first) and x.id not in ids]
    cases += [others[at] for at in rng.permutation(len(others))[:OTHER_CASES]]
    return cases + list(tiny_cases(first.program) if first.program.op == "matmul" else ())


def tiny_cases(like):
    for (m, n, k), values in zip(
        [(1, 1, 24), (1, 1, 75), (1, 1, 1100), (2, 1, 300), (1, 3, 40), (2, 2, 8)],
        ["exact", "wide", "real", "wide", "real", "ties"],
        strict=True,
    ):
        types = [replace(x, shape=s) for x, s in zip(like.inputs, [(m, k), (k, n)], strict=True)]
        output, accumulator = like.outputs[0].dtype, like.attrs["accumulator"]
        program = Program.of("matmul", types, output, accumulator=accumulator)
        recipe = partial(program_inputs, program, values)
        yield Case(f"tiny/m{m}-n{n}-k{k}/{values}", program, recipe, SumRule())


def grade(cause, right):
    parts = cause.split("+")
    if any(is_mechanism(part) and part not in right for part in parts):
        return "wrong"
    return "right" if right & {*parts} - {"unknown"} else "unknown"


def main(seed=3):
    rng, counts = np.random.default_rng(seed), {}
    for name, fault in seeded_faults():
        right = {fault.cause, *ALSO_RIGHT.get(name, ())}
        ran = results_of(fault.backend, cases_for(fault, rng), fault.profile, seed)
        ran = [result for result in ran if result.outcome in ("pass", "fail")]
        found = findings(ran)
        for level, named in {
            "main findings": found[:1],
            "all findings": found,
            "single cases": [result for result in ran if result.outcome == "fail"],
        }.items():
            grades = [grade(one.cause, right) for one in named]
            counts.setdefault(level, Counter()).update(grades)
            if wrong := [x.cause for x, y in zip(named, grades, strict=True) if y == "wrong"]:
                print(f"{name}, in {level}: {dict(Counter(wrong))}", flush=True)
    for level, count in counts.items():
        shares = (f"{count[x] / count.total():.1%} {x}" for x in ("right", "unknown", "wrong"))
        print(f"{count.total()} {level}: {', '.join(shares)}")
    return int(counts["all findings"]["wrong"] > MAX_WRONG * counts["all findings"].total())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
