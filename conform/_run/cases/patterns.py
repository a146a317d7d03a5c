"""Runs a case whose tensors repeat a pattern, and judges the extremes that come back."""

import numpy as np

from conform._plan.inputs import generator, make_inputs, small_case
from conform._run.cases import judging
from conform._run.worker.client import Executor
from conform.case import Case, Trial
from conform.determinism import results_digest
from conform.formats import Array
from conform.journal import Request, Result
from conform.pattern import Expansion, Folded

# Of each output, so many elements come back as they are: at random, and the last ones.
_SAMPLED, _LAST = 2048, 64


def run_pattern(worker: Executor, case: Case, request: Request) -> Result:
    """Judge the least copy of each result and, if any copies differ, the greatest."""
    assert case.pattern
    expansion, small, rng = case.pattern.expansion, small_case(case), generator(case, request.seed)
    inputs = make_inputs(small, request.seed)
    places = [_draw_places(rng, tensor.size) for tensor in case.program.outputs]
    folded, evidence = worker.ask("run_expanded", expansion, inputs, places)
    ends = zip(*map(expansion.to_small, range(len(places)), folded, places), strict=True)
    by_digest = {results_digest(outputs): outputs for outputs in ends}
    verdicts = [
        judging.judge(small, Trial(small.program, inputs, outputs), request.profile)
        for outputs in by_digest.values()
    ]
    verdict = max(verdicts, key=lambda one: (one.mismatches > 0, one.harm))
    if verdict.mismatches:
        notes = _describe_copies(expansion, folded)
        verdict.diagnosis = f"{notes}; as a result of {small.program}: {verdict.diagnosis}"
    else:
        whole, part = (sum(x.size for x in one.program.outputs) for one in (case, small))
        verdict.checked = verdict.checked * whole // part
    result = judging.verdict_result(case, verdict, evidence, request)
    result.digest = "".join(digest[: 16 // len(by_digest)] for digest in by_digest)
    return result


def _draw_places(rng: np.random.Generator, size: int) -> Array:
    return np.concatenate(
        [rng.integers(size, size=_SAMPLED), np.arange(max(size - _LAST, 0), size)]
    )


def _describe_copies(expansion: Expansion, folded: list[Folded]) -> str:
    for at, (one, tensor) in enumerate(zip(folded, expansion.whole.outputs, strict=True)):
        if one.differing:
            first = list(map(int, np.unravel_index(one.first_differing, tensor.shape)))
            return (
                f"{f'in output {at}, ' * (len(folded) > 1)}{one.differing:,} of {tensor.size:,} "
                f"results differ from the first that has the same inputs, from {first} on"
            )
    return "the inputs repeat a pattern"
