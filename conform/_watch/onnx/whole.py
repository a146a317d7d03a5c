"""Runs a model as it is, with the stack's fusions, and narrows a fault that no single node has."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from conform._frontends.onnx.parts import Part, is_plain
from conform._frontends.onnx.protos import list_reads, name_node, name_op, read_type
from conform._watch.narrowing import list_steps, name_group, narrow
from conform._watch.onnx.attempts import Attempt
from conform._watch.onnx.walk import Walk
from conform.errors import Unsupported
from conform.formats import Array
from conform.program import Program, TensorType
from conform.verdict import Verdict

_OP = "model"


def examine_whole(walk: Walk, inputs: Sequence[Array]) -> None:
    """Record the case of the whole model. `walk` has run all its nodes."""
    model, bench = walk.model, walk.bench
    attempt = Attempt.of(Part.whole(model, inputs))
    attrs = {"path": str(model.path.resolve()), "function": "main"}
    program = Program(
        "file", tuple(map(TensorType.like, inputs)), _find_types(walk, attempt), attrs
    )
    shown = Program(_OP, program.inputs, program.outputs)
    if not (entry := bench.ledger.add(str(shown), _OP, shown.to_json)):
        return
    bench.ledger.count(entry)
    attempt = bench.call(attempt, program, inputs)
    if not attempt.error and walk.all_legal and _equals_the_walk(walk, attempt.outputs):
        attempt.verdict = Verdict(sum(x.size for x in attempt.outputs))
    else:
        bench.judge(attempt)
    if attempt.stage in walk.faults:
        attempt.error = Unsupported("it fails, as one of its nodes does alone")
    site, files = bench.ledger.locate(entry), None
    if attempt.stage:
        attempt = (attempt.stage != "timeout" and _narrow(walk, inputs, attempt.stage)) or attempt
    result = bench.describe(entry, site, attempt)
    if attempt.stage:
        if attempt.program is not program:
            nodes = attempt.part.nodes
            result.program = result.program | {"op": name_group(list(map(name_op, nodes)), _OP)}
            listed = list_steps([f"{name_node(x)} ({name_op(x)})" for x in nodes])
            result.diagnosis += f"; with their weights as constants, these nodes show it: {listed}"
            assert result.watched
            site = msgspec.structs.replace(site, module=name_node(nodes[0]))
            result.watched = msgspec.structs.replace(result.watched, site=site)
        files = bench.reproduce(result, attempt)
    bench.ledger.record(entry, result, bench.plan, files)


def _find_types(walk: Walk, attempt: Attempt) -> tuple[TensorType, ...]:
    """Return the outputs' types, or none if one cannot be told."""
    if attempt.graph:
        return attempt.graph.output_types
    types = []
    for declared in walk.model.proto.graph.output:
        value = walk.values.get(declared.name)
        seen = (
            TensorType(value.dtype, (-1,) * value.ndim)
            if value is not None and is_plain(value)
            else None
        )
        types.append(read_type(declared) or seen)
    return tuple(filter(None, types)) if all(types) else ()


def _equals_the_walk(walk: Walk, outputs: Sequence[Array]) -> bool:
    """Legal nodes gave these bits, so they are legal."""
    pairs = zip(map(walk.read, walk.model.outputs), outputs, strict=True)
    return all(ours.tobytes() == theirs.tobytes() for ours, theirs in pairs)


def _narrow(first: Walk, inputs: Sequence[Array], stage: str) -> Attempt | None:
    """Each trial runs some nodes together, on the inputs that they get when each runs alone."""
    model, bench = first.model, first.bench
    walk = Walk(model, inputs, bench)
    values = dict(walk.values)
    with tempfile.TemporaryDirectory(prefix="conform-", ignore_cleanup_errors=True) as folder:
        for node in model.nodes:
            for name, value in walk.step(node, judged=False).items():
                values[name] = _spill(value, Path(folder, str(len(values))))
        nodes = _order_by_use([x for x in model.nodes if walk.constant.isdisjoint(x.output)], walk)

        def read(name: str) -> Any:
            return model.read(name) if name in model.weights else values[name]

        def show(places: list[int]) -> Attempt | None:
            own = [nodes[at] for at in places]
            inside = {name for node in own for name in list_reads([node])}
            others = [node for at, node in enumerate(nodes) if at not in places]
            outside = {*model.outputs, *(name for x in others for name in list_reads([x]))}
            made = [name for node in own for name in node.output]
            # A value that the part reads itself is left inside, so that it can be fused away.
            outputs = [x for x in made if x in outside and (x not in inside or x in model.outputs)]
            if not (outputs and all(x in values or x in model.weights for x in inside)):
                return None
            attempt = bench.run(Part.of(model, own, read, walk.constant, outputs))
            attempt = bench.judge(attempt) if stage == "result" else attempt
            return attempt if attempt.stage == stage else None

        return narrow(len(nodes), show) or show(list(range(len(nodes))))


def _spill(value: Any, file: Path) -> Any:
    """Return a large tensor as a view of a file, so that a deep model's need not fit in memory."""
    if not is_plain(value) or value.nbytes < 1 << 20:
        return value
    value.tofile(file)
    return np.asarray(np.memmap(file, value.dtype, "r", shape=value.shape))


def _order_by_use(nodes: Sequence[Any], walk: Walk) -> list[Any]:
    """Move each node that reads only constants, such as a weight's dequantising, to its reader."""
    waiting, ordered = {}, []
    for node in nodes:
        reads = list_reads([node])
        if walk.constant.issuperset(reads) and len(node.output) == 1:
            waiting[node.output[0]] = node
        else:
            ordered += [*(waiting.pop(name) for name in reads if name in waiting), node]
    return [*ordered, *waiting.values()]
