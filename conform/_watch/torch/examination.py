"""From a call that has returned to its result, with a reproducer if it is wrong."""

import time
from contextlib import suppress

import numpy as np

from conform._frontends.torch.calls import Calls
from conform._frontends.torch.kernels import name_kernels
from conform._watch.failures import ADMITS_ANYTHING, apply_verdict, excuse, explain
from conform._watch.ledger import Ledger
from conform._watch.narrowing import list_steps, name_group
from conform._watch.torch import devices, draws
from conform._watch.torch.judging import CallJudge, with_settings
from conform._watch.torch.narrowing import narrow_graph
from conform._watch.torch.non_finite import Passed
from conform._watch.torch.reproducer import Showing, find_generated, write_files
from conform._watch.torch.subjects import AtenCall, flatten, is_plain
from conform._watch.torch.values import Draw
from conform.backend import Evidence
from conform.errors import Unsupported
from conform.journal import Result, Site, Watched
from conform.verdict import Verdict

_MAX_STORED_CALL = 1 << 20


class Examination:
    def __init__(self, ledger: Ledger, passed: Passed, site: Site) -> None:
        self._ledger, self._passed, self._site = ledger, passed, site
        tensors = passed.subject.tensors + flatten(passed.result)
        self._server, self.plan = ledger.attach(*devices.name_backend(tensors))
        self._judge = CallJudge(
            self.plan.request.profile, ledger.settings.jobs, np.random.default_rng(passed.number)
        )
        self._showing: Showing | None = None

    def conclude(self, whole: bool, inner_failure: bool) -> tuple[Result, dict[str, bytes]]:
        """It raises nothing: a fault of conform's own must not stop the program."""
        entry, began = self._passed.entry, time.perf_counter()
        result = Result(
            id=entry.id, program=entry.program, outcome="unsupported", watched=Watched(self._site)
        )
        try:
            verdict = self._find_verdict(whole)
        except Exception as error:
            result.diagnosis = explain(error)
            return result, {}
        result.seconds = time.perf_counter() - began
        if verdict.mismatches and inner_failure:
            result.diagnosis = "a call that it made was wrong"
        elif verdict.mismatches and any(
            x.is_cpu and x.is_shared() for x in self._passed.subject.written
        ):
            result.diagnosis = "it writes to shared memory, which another process may have changed"
        elif not verdict.checked:
            result.diagnosis = ADMITS_ANYTHING
        else:
            apply_verdict(result, verdict)
            if self._showing and not entry.judged:
                result.watched = self._with_call(self._showing)
            if verdict.mismatches:
                return result, self._fail(result)
        return result, {}

    def is_non_finite_legal(self, result: Result) -> bool | None:
        """Return whether the program causes the call's NaN or Inf; None if that is not known."""
        if result.stage:
            return False
        if (showing := self._showing) and not showing.verdict.mismatches:
            with suppress(Exception):
                if self._judge.is_non_finite_due(showing.calls, showing.before, showing.after):
                    return True
        return None

    def _find_verdict(self, whole: bool) -> Verdict:
        passed, subject = self._passed, self._passed.subject
        if not all(map(is_plain, subject.tensors + flatten(passed.result))) and isinstance(
            subject, AtenCall
        ):
            raise Unsupported("there are no rules for sparse, nested or quantised tensors")
        if isinstance(subject, AtenCall) and (
            distribution := draws.find_distribution(subject.function, subject.arguments)
        ):
            return draws.judge_draws(distribution, passed.result)
        calls, inputs, outputs = subject.to_calls(passed.result)
        lost = (
            set(map(id, subject.written)) - set(map(id, subject.overwritten)) - passed.kept.keys()
        )
        if lost:
            raise Unsupported("it changed inputs that were too large to keep")
        # An argument `out` may have had another shape.
        before = [
            x if (copy := passed.kept.get(id(x), x)).shape != x.shape else copy for x in inputs
        ]
        calls, after = with_settings(calls), dict(enumerate(inputs)) | outputs
        verdict = self._judge.judge(calls, before, after, whole, subject.keeps_inputs)
        self._showing = Showing(calls, before, after, verdict)
        return verdict

    def _with_call(self, showing: Showing) -> Watched:
        """Keep what `conform suite` needs: the call, and which inputs are valid for it."""
        text = showing.calls.to_text()
        if len(text) > _MAX_STORED_CALL:
            return Watched(self._site)
        return Watched(self._site, call=text, domains=[Draw.like(x).domain for x in showing.before])

    def _fail(self, result: Result) -> dict[str, bytes]:
        """Return the reproducer's files. Only they may hold values of the program's."""
        if not self._showing:
            return {}
        try:
            return self._reproduce(result, self._showing)
        except Exception as error:
            return excuse(error)

    def _reproduce(self, result: Result, showing: Showing) -> dict[str, bytes]:
        if showing.calls.compiler:
            showing = narrow_graph(showing, self._judge)
            _name_steps(result, showing.calls)
        generated = find_generated(showing, self._judge)
        if generated:
            showing, result.examples = generated, generated.verdict.examples
        result.evidence = Evidence(
            instructions=tuple(name_kernels(showing.calls, showing.copy_inputs()))
        )
        return write_files(showing, result, self._server, self.plan, real=not generated)


def _name_steps(result: Result, calls: Calls) -> None:
    ops = calls.name_ops()
    result.program = result.program | {"op": name_group(ops, result.program["op"])}
    result.diagnosis += (
        f"; under torch.compile with {calls.compiler}, these nodes show it: {list_steps(ops)}"
    )
