"""Runs a part of a model on the stack, judges what it gave, and reports a failure."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
import numpy as np

from conform._frontends.onnx.parts import MAX_SETTING, Part, find_static, is_plain
from conform._frontends.onnx.protos import name_op
from conform._frontends.onnx.tracing import Misfit
from conform._plan.inputs import sound_arithmetic
from conform._run.cases.judging import refusal_result
from conform._run.worker.client import StackError, Worker
from conform._screen import BlockJudge
from conform._watch import failures
from conform._watch.ledger import Entry, Ledger
from conform.backend import Evidence
from conform.case import Case
from conform.errors import Unsupported, stable_text
from conform.formats import Array
from conform.graph import Graph
from conform.journal import Plan, Result, Site, Watched
from conform.program import Program, TensorType
from conform.verdict import Verdict

# Later words of an error name the tensors, which differ from part to part.
_ERROR_WORDS = 8
# A protobuf message holds less than 2 GiB.
_MAX_EMBEDDED_BYTES = 1 << 30


@dataclass
class Attempt:
    """A part on the stack, as far as it got.

    Attributes:
        graph: Its meaning, over the feeds of `part.with_weights_fed()`.
        obstacle: Why it has no graph, or why its outputs could not be judged.
        error: Why the stack gave no outputs.
    """

    part: Part
    graph: Graph | None = None
    obstacle: Exception | None = None
    program: Program | None = None
    inputs: Sequence[Array] = ()
    outputs: Sequence[Array] = ()
    evidence: Evidence = field(default_factory=Evidence)
    error: Unsupported | StackError | None = None
    verdict: Verdict | None = None

    @classmethod
    def of(cls, part: Part) -> "Attempt":
        try:
            return cls(part, part.with_weights_fed().to_graph())
        except Exception as error:  # the stack may still run it
            return cls(part, obstacle=error)

    @property
    def stage(self) -> str:
        """Where the stack went wrong; empty if it did not."""
        if self.error:
            return self.error.stage if isinstance(self.error, StackError) else ""
        return "result" if self.verdict and self.verdict.mismatches else ""

    def fails_like(self, other: "Attempt") -> bool:
        """Whether both go wrong at one stage; and for an error, with the same first words."""
        errors = (x.error.message if isinstance(x.error, StackError) else "" for x in (self, other))
        ours, theirs = (stable_text(x, numbers=False).split()[:_ERROR_WORDS] for x in errors)
        return (self.stage, ours) == (other.stage, theirs)

    @property
    def graph_inputs(self) -> list[Array]:
        return list(self.part.with_weights_fed().feeds.values())


def to_call(part: Part, types: Sequence[TensorType | None], graph: Graph | None = None) -> Program:
    """Return the program that holds the part as a model. It has outputs only if all have types."""
    if sum(x.nbytes for x in part.constants.values()) > _MAX_EMBEDDED_BYTES:
        raise Unsupported("its weights are too large for one file")
    attrs = {
        "graph": graph.to_text() if graph else "",
        "stack": "onnx",
        "name": "+".join(dict.fromkeys(map(name_op, part.nodes))),
        "call": base64.b64encode(part.to_model(types).SerializeToString()).decode(),
    }
    outputs = tuple(filter(None, types)) if all(types) else ()
    return Program("call", tuple(map(TensorType.like, part.feeds.values())), outputs, attrs)


@dataclass(frozen=True)
class Bench:
    """The stack under test, and where its results go."""

    worker: Worker
    ledger: Ledger
    plan: Plan

    def run(self, part: Part) -> Attempt:
        """Run a part as a model of its own."""
        attempt = Attempt.of(part)
        if not all(isinstance(x, np.ndarray) for x in part.constants.values()):
            attempt.error = Unsupported(str(attempt.obstacle))
            return attempt
        types = attempt.graph.output_types if attempt.graph else part.infer_types()
        try:
            return self.call(attempt, to_call(part, types), list(part.feeds.values()))
        except Unsupported as error:
            return replace(attempt, error=error)

    def call(self, attempt: Attempt, program: Program, inputs: Sequence[Array]) -> Attempt:
        """Return the attempt with what the stack makes of this program."""
        attempt = replace(attempt, program=program, inputs=inputs)
        try:
            if program.outputs:
                attempt.outputs, attempt.evidence = self.worker.ask("run", program, inputs, False)
            else:
                attempt.outputs = self.worker.ask("run_untyped", program, inputs)
        except Unsupported as error:
            attempt.error = error
        except StackError as error:
            # An op that ONNX does not define may need a library of the user's own.
            attempt.error = error if program.outputs else Unsupported(error.message)
            if error.taints:
                self.worker.restart()
        if attempt.error and isinstance(attempt.obstacle, Misfit):
            attempt.error = Unsupported(str(attempt.obstacle))
        return attempt

    def judge(self, attempt: Attempt) -> Attempt:
        """Give the attempt its verdict, if it has outputs and a graph."""
        if attempt.graph and not attempt.error:
            judge = BlockJudge(self.plan.request.profile, threads=self.ledger.settings.jobs)
            if len(attempt.part.nodes) > 1:
                judge.resolution = failures.RESOLUTION
            try:
                with sound_arithmetic():
                    attempt.verdict = judge.judge(
                        attempt.graph, attempt.graph_inputs, attempt.outputs
                    )
            except Exception as error:  # the other nodes must still be judged
                attempt.obstacle = error
        return attempt

    def describe(self, entry: Entry, site: Site, attempt: Attempt) -> Result:
        """Return the attempt's result."""
        result = Result(id=entry.id, program=entry.program, outcome="unsupported")
        verdict = attempt.verdict
        if attempt.error:
            refusal = refusal_result(Case(entry.id, Program("call", (), ())), attempt.error)
            result = msgspec.structs.replace(refusal, program=entry.program)
        elif verdict and (verdict.checked or not any(x.size for x in attempt.outputs)):
            failures.apply_verdict(result, verdict)
        else:
            result.diagnosis = failures.explain(
                attempt.obstacle or Unsupported(failures.ADMITS_ANYTHING)
            )
        result.evidence, result.watched = attempt.evidence, Watched(site)
        return result

    def reproduce(self, result: Result, attempt: Attempt) -> dict[str, bytes]:
        """Return the files of a failure's folder, on generated values if those show it too."""
        try:
            return self._reproduce(result, attempt)
        except Exception as error:  # the verdict stands without one
            return failures.excuse(error)

    def _reproduce(self, result: Result, attempt: Attempt) -> dict[str, bytes]:
        assert attempt.program
        shown = attempt
        # A hang would take its whole time again, and shows on any values if it is the compiler's.
        if attempt.program.op == "call" and attempt.stage != "timeout":
            generated = self.judge(self.run(_imitate(attempt.part)))
            shown = generated if generated.fails_like(attempt) else attempt
        assert shown.program
        program = shown.program
        if program.op == "call" and shown.graph:
            program = to_call(shown.part, program.outputs, shown.part.to_graph())
        if shown.verdict and shown is not attempt:
            result.examples = shown.verdict.examples
        kept = [x for k, x in attempt.part.constants.items() if shown.part.constants[k] is x]
        # Some ops need the values of their data, and a subgraph may have weights of its own.
        has_weights = any(x.g.initializer for node in shown.part.nodes for x in node.attribute)
        real = shown is attempt or has_weights or any(x.size > MAX_SETTING for x in kept)
        tensors = shown.inputs, shown.outputs
        return failures.write_reproducer(
            self.worker, self.plan, result, program, *tensors, shown.verdict, real
        )


def _imitate(part: Part) -> Part:
    """Constants that are settings, such as a shape or an exponent, stay as they are."""
    rng, settings = np.random.default_rng(0), find_static(part.nodes, part.constants)

    def is_weight(name: str, x: Any) -> bool:
        return bool(x.size > 1 and (name not in settings or not is_plain(x)))

    return replace(
        part,
        feeds={name: failures.imitate(x, rng) for name, x in part.feeds.items()},
        constants={
            k: failures.imitate(x, rng) if is_weight(k, x) else x for k, x in part.constants.items()
        },
    )
