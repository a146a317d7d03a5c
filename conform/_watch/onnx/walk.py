"""Runs a model node by node, each as a model of its own, on what the nodes before it gave."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from conform._bounds.blocks import as_index
from conform._bounds.evaluate import bounds_in_blocks
from conform._frontends.onnx.model import Model
from conform._frontends.onnx.parts import Part, fold, is_plain
from conform._frontends.onnx.protos import list_reads, name_node, name_op, read_attribute
from conform._frontends.onnx.tracing import Misfit
from conform._plan.inputs import sound_arithmetic
from conform._watch.ledger import Entry
from conform._watch.onnx.attempts import Attempt, Bench
from conform.errors import Unsupported, UsageError
from conform.formats import Array, is_float
from conform.journal import NonFinite, Result, Watched
from conform.oracle import decode, nearest
from conform.program import Program, TensorType


class Walk:
    """A value is kept only until the last node that reads it.

    Attributes:
        constant: The names of the values that no input's data affects.
        doubted: The names of the values whose node was not judged legal.
        faults: The stages at which nodes have gone wrong.
    """

    def __init__(self, model: Model, inputs: Sequence[Array], bench: Bench) -> None:
        self.model, self.bench = model, bench
        self.values: dict[str, Any] = {x.name: y for x, y in zip(model.inputs, inputs, strict=True)}
        self.constant, self.doubted, self.faults = set(model.weights), set[str](), set[str]()
        self._last_reader = {name: node for node in model.nodes for name in list_reads([node])}

    def read(self, name: str) -> Any:
        """Return a value or a weight. KeyError if the node that makes it could not run."""
        return self.model.read(name) if name in self.model.weights else self.values[name]

    def step(self, node: Any, judged: bool = True) -> dict[str, Any]:
        """Run the next node, and return its outputs by name."""
        reads, names = list_reads([node]), list(filter(None, node.output))
        if all(name in self.values or name in self.model.weights for name in reads):
            part = Part.of(self.model, [node], self.read, self._find_fixed(node), names)
            outputs = fold(part, self.constant)
            self.constant.update(outputs)
            outputs = outputs or dict(zip(names, self._run(part, judged), strict=False))
        else:
            outputs = {}
            self.doubted.update(names)
            if judged:
                self._skip(node)
        self.values |= outputs
        for name in (*reads, *names):
            if self._last_reader.get(name, node) is node and name not in self.model.outputs:
                self.values.pop(name, None)
        return outputs

    def _find_fixed(self, node: Any) -> set[str]:
        """Weights become inputs, so that a stack compiles each kind of call once.

        An exponent stays a constant, since it chooses the kernel.
        """
        return self.constant & set(node.input[1:]) if node.op_type == "Pow" else set()

    def _run(self, named: Part, judged: bool) -> Sequence[Any]:
        (node,), bench, part = named.nodes, self.bench, named.anonymized()
        entry = self._find_entry(part) if judged else None
        if entry:
            entry.modules[name_node(node)] = None
            bench.ledger.count(entry)
        attempt = Attempt.of(part) if entry and entry.failed else bench.run(part)
        if attempt.error and self.constant & named.feeds.keys():
            # A stack may need a weight to be a constant, as it is in the model.
            fixed = Part.of(self.model, [node], self.read, self.constant, named.outputs)
            attempt = attempt if attempt.stage == "timeout" else bench.run(fixed.anonymized())
        self._rule_out_bad_inputs(node, attempt)
        if entry and not entry.failed:
            self._record(entry, node, bench.judge(attempt))
        if not (attempt.verdict and attempt.verdict.checked) or attempt.stage:
            self.doubted.update(named.outputs)
        self.faults |= {attempt.stage} - {""}
        return attempt.outputs if attempt.outputs and not attempt.stage else self._compute(attempt)

    def _rule_out_bad_inputs(self, node: Any, attempt: Attempt) -> None:
        """Raise `UsageError` if ONNX's reference also refuses the node's shapes or indices."""
        misfit = attempt.error and isinstance(attempt.obstacle, Misfit)
        indexes = attempt.stage == "run" and node.op_type.startswith(("Gather", "Scatter"))
        if (misfit or indexes) and not _evaluate(attempt.part):
            types = ", ".join(map(str, _list_types(attempt.part)))
            raise UsageError(
                f"{self.model.path}: the node {name_node(node)} cannot take {types}: "
                f"{attempt.obstacle if misfit else 'an index is out of range'}. "
                "If the model needs other inputs, give --input, --shape or --dim"
            )

    def _find_entry(self, part: Part) -> Entry | None:
        (node,), ledger, types = part.nodes, self.bench.ledger, _list_types(part)
        constants = (x.tobytes() for x in part.constants.values() if isinstance(x, np.ndarray))
        text = hashlib.sha256(b"".join([node.SerializeToString(deterministic=True), *constants]))
        key = text.hexdigest(), self.model.opsets.get(node.domain), tuple(map(str, types))
        family = name_op(node), tuple((x.dtype.name, len(x.shape)) for x in types)
        entry = ledger.find(key) or ledger.add(key, family, lambda: _describe(node, types))
        return entry if entry and entry.id else None

    def _record(self, entry: Entry, node: Any, attempt: Attempt) -> None:
        bench, files = self.bench, None
        types = (
            attempt.graph.output_types if attempt.graph else map(TensorType.like, attempt.outputs)
        )
        entry.program["outputs"] = Program("", (), tuple(types)).to_json()["outputs"]
        site = bench.ledger.locate(entry, module=name_node(node))
        result = bench.describe(entry, site, attempt)
        if made := _find_made(attempt):
            legal = not attempt.stage if attempt.verdict else None
            result.watched = Watched(site, non_finite=NonFinite(made, site, legal))
        if attempt.stage:
            files = bench.reproduce(result, attempt)
        bench.ledger.record(entry, result, bench.plan, files)

    def _skip(self, node: Any) -> None:
        ledger, key = self.bench.ledger, ("unreached", name_op(node))
        entry = ledger.find(key) or ledger.add(key, key, lambda: _describe(node, []))
        if entry and entry.id:
            entry.modules[name_node(node)] = None
            ledger.count(entry)
            result = Result(
                id=entry.id,
                program=entry.program,
                outcome="unsupported",
                diagnosis="an input of it could not be computed",
                watched=Watched(ledger.locate(entry, module=name_node(node))),
            )
            ledger.record(entry, result, self.bench.plan)

    def _compute(self, attempt: Attempt) -> Sequence[Any]:
        """Return right outputs without the stack, so that the later nodes get what they should."""
        if graph := attempt.graph:
            outputs = [np.empty(x.shape, x.dtype) for x in graph.output_types]
            with suppress(Unsupported, UsageError), sound_arithmetic():
                profile = self.bench.plan.request.profile
                for block, parts in bounds_in_blocks(graph, attempt.graph_inputs, profile):
                    for at, window, x in zip(
                        block.covered, block.output_windows, parts, strict=True
                    ):
                        outputs[at][as_index(window)] = nearest(x.exact, outputs[at].dtype)
                return outputs
        return _evaluate(attempt.part)


def _evaluate(part: Part) -> Sequence[Any]:
    """Return what ONNX's reference implementation gives for one node; nothing if it cannot."""
    from onnx.reference import ReferenceEvaluator

    with suppress(Exception), np.errstate(all="ignore"):  # it raises many kinds
        evaluator = ReferenceEvaluator(part.nodes[0], opsets=part.model.opsets)
        results = evaluator.run(list(part.outputs), {**part.feeds, **part.constants})
        return [np.asarray(x) if isinstance(x, np.generic) else x for x in results]
    return ()


def _list_types(part: Part) -> list[TensorType]:
    values = {**part.feeds, **part.constants}
    return [TensorType.like(values[x]) for x in list_reads(part.nodes) if is_plain(values[x])]


def _describe(node: Any, types: Sequence[TensorType]) -> dict[str, Any]:
    """Tensors and subgraphs among the attributes are left out, since they may hold weights."""
    plain = (x for x in node.attribute if x.type in (x.INT, x.INTS, x.FLOAT, x.STRING))
    attrs = {x.name: f"{x.f:g}" if x.type == x.FLOAT else read_attribute(x) for x in plain}
    return Program(name_op(node), tuple(types), (), attrs).to_json()


def _find_made(attempt: Attempt) -> str:
    """Return "NaN" or "Inf" if the node made that of finite inputs."""

    def holds(test: Callable[[Array], Array], arrays: Sequence[Array]) -> bool:
        return any(test(decode(x)).any() for x in arrays if is_plain(x) and is_float(x.dtype))

    made = next(
        (x for x, test in (("NaN", np.isnan), ("Inf", np.isinf)) if holds(test, attempt.outputs)),
        "",
    )
    given = [*attempt.inputs, *attempt.part.constants.values()]
    return made if made and not holds(lambda x: ~np.isfinite(x), given) else ""
