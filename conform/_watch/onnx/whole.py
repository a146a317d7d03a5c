"""Runs a model as it is, with the stack's fusions, and narrows a fault that no single node has."""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from conform._frontends.onnx.parts import Part, is_plain
from conform._frontends.onnx.protos import name_node, name_op, read_type
from conform._watch.ledger import Entry
from conform._watch.narrowing import list_steps, name_group
from conform._watch.onnx.attempts import Attempt, Bench
from conform._watch.onnx.groups import Groups
from conform._watch.onnx.walk import Walk
from conform.errors import Unsupported
from conform.formats import Array
from conform.program import Program, TensorType
from conform.verdict import Verdict

_OP, _GROUP = "model", "group"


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
    if not attempt.error and not walk.doubted and _equals_the_walk(walk, attempt.outputs):
        attempt.verdict = Verdict(sum(x.size for x in attempt.outputs))
    else:
        bench.judge(attempt)
    if attempt.stage in walk.faults:
        attempt.error = Unsupported("it fails, as one of its nodes does alone")
    # Through many narrow or quantised layers, even sampled rounding says little.
    checked = attempt.verdict.checked if attempt.verdict else 0
    says_little = not attempt.error and 2 * checked < sum(x.size for x in attempt.outputs)
    with tempfile.TemporaryDirectory(prefix="conform-", ignore_cleanup_errors=True) as folder:
        try:
            if attempt.stage not in ("", "timeout"):
                print("conform: the model fails only as a whole; narrowing", file=sys.stderr)
                groups = Groups(walk, inputs, Path(folder))
                attempt = groups.narrow(range(len(groups.nodes)), attempt) or attempt
        finally:  # an interrupt must not lose the finding
            _record(bench, entry, attempt)
        if attempt.stage or not says_little:
            return
        groups = Groups(walk, inputs, Path(folder))
        for places in groups.list_around_products():
            _examine_group(walk, groups, places)


def _examine_group(walk: Walk, groups: Groups, places: Sequence[int]) -> None:
    bench, part = walk.bench, groups.to_part(places)
    if not part or len(places) < 2 or any(walk.doubted.intersection(x.output) for x in part.nodes):
        return
    ops, types = list(map(name_op, part.nodes)), tuple(map(TensorType.like, part.feeds.values()))
    shown = Program(name_group(ops, _GROUP), types, (), {"nodes": len(ops)})
    key = str(shown), *ops
    entry = bench.ledger.find(key) or bench.ledger.add(key, _GROUP, shown.to_json)
    if entry and entry.id and not entry.failed:
        bench.ledger.count(entry)
        attempt = bench.judge(bench.run(part))
        narrowed = attempt.stage not in ("", "timeout") and groups.narrow(places, attempt)
        _record(bench, entry, narrowed or attempt)


def _record(bench: Bench, entry: Entry, attempt: Attempt) -> None:
    nodes, is_file = attempt.part.nodes, attempt.program and attempt.program.op == "file"
    names_nodes = attempt.stage and not is_file
    site = bench.ledger.locate(entry, module=name_node(nodes[0]) if names_nodes else "")
    result = bench.describe(entry, site, attempt)
    if names_nodes:
        op = name_group(list(map(name_op, nodes)), result.program["op"])
        listed = list_steps([f"{name_node(x)} ({name_op(x)})" for x in nodes])
        result.program = result.program | {"op": op}
        result.diagnosis += f"; with their weights as constants, these nodes show it: {listed}"
    files = bench.reproduce(result, attempt) if attempt.stage else None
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
