"""Judges a large result with the help of the device's screen, which may only accept."""

from contextlib import suppress

from conform._plan.inputs import generator, sound_arithmetic
from conform._run.cases import judging
from conform._run.worker.client import Executor, StackError
from conform.case import Case, Trial
from conform.errors import Unsupported
from conform.journal import Request
from conform.judge import BoundsRule
from conform.verdict import Verdict

# The host is as quick for a graph with no node of this size.
MIN_ELEMENTS = 1 << 20
_MIN_BYTES = 1 << 18  # of a program that may have such a node


def judge_trial(worker: Executor, case: Case, trial: Trial, request: Request) -> Verdict:
    """The host judges every element, unless the screen accepts all and a sample agrees."""
    if type(case.rule) is BoundsRule and not case.batched and case.program.nbytes > _MIN_BYTES:
        with suppress(Unsupported, StackError):
            if verdict := _screen(worker, case, trial, request):
                return verdict
    return judging.judge(case, trial, request.profile)


def _screen(worker: Executor, case: Case, trial: Trial, request: Request) -> Verdict | None:
    from conform._screen import BlockJudge, is_worth_screening  # not needed to plan cases

    graph, profile = trial.program.reference_graph, request.profile
    if max(node.type.size for node in graph.nodes) < MIN_ELEMENTS or not worker.ask("can_screen"):
        return None
    if not is_worth_screening(graph):
        return None
    if not (checked := worker.ask("screen_graph", graph, trial.inputs, trial.outputs, profile)):
        return None
    with sound_arithmetic():
        host = BlockJudge(profile, rng=generator(case, request.seed))
        sample = host.judge_sample(graph, trial.inputs, trial.outputs)
    agrees = sample.checked and not (sample.mismatches or sample.allowances or sample.estimated)
    return Verdict(checked) if agrees else None
