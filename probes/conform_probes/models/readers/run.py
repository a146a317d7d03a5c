"""A suite from a watched run: the calls that the program made, on hard inputs."""

import functools
from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np

from conform import Array, Case, Program, Unavailable, UsageError
from conform._data.domains import Domain
from conform._data.layouts import Layout
from conform.errors import unknown_name
from conform.formats import is_float
from conform.graph import Graph, TraceError
from conform.inputs import INPUT_SETS, hard_inputs
from conform.journal import Result, Run
from conform_probes.models.draft import Draft, NotExpressed

_SETS = ("normal", "integers", "positive", "offset", "outlier", "tiny", "large")
# Some inputs of these must be what another call made of the others.
_LINKED = ("max_pool", "attention", "nll_loss")


def watched_call(
    id: str,
    stack: str,
    name: str,
    call: str,
    graph: str,
    strides: list[tuple[int, ...]],
    domains: list[Domain],
    values: str = "normal",
) -> Iterator[Case]:
    """One call that `conform watch` saw, with the strides that its inputs had."""
    if values not in INPUT_SETS:
        raise unknown_name("input set", values, INPUT_SETS)
    try:
        program = Program.of_call(Graph.from_text(graph), stack, name, call)
    except ValueError as error:
        raise UsageError(str(error)) from None
    if [len(x) for x in strides] != [len(x.shape) for x in program.inputs] or len(domains) != len(
        strides
    ):
        raise UsageError("it needs strides and a domain for each input")
    yield Case(
        f"{id}/{values}", program, functools.partial(_draw, program, strides, domains, values)
    )


def _draw(
    program: Program,
    strides: list[tuple[int, ...]],
    domains: list[Domain],
    values: str,
    rng: np.random.Generator,
) -> list[Array]:
    drawn = zip(hard_inputs(values, program.inputs, rng), strides, domains, strict=True)
    return [Layout(own, 0).holding(domain.restrict(x, rng)) for x, own, domain in drawn]


def read_run(folder: Path, draft: Draft) -> None:
    run = Run.read(folder)
    if run.plan.request.mode != "watch":
        raise UsageError(f"{folder} is not a run of `conform watch`")
    if not run.plan.request.backend.startswith("torch"):
        raise UsageError(
            f"{folder} is not a run of a torch program; for ONNX, give the model's file"
        )
    for result in run.results:
        try:
            _add_call(result, draft)
        except (NotExpressed, TraceError) as error:
            draft.leave_out(result.program["op"], str(error))


def _add_call(result: Result, draft: Draft) -> None:
    if not (result.watched and result.watched.call):
        reason = result.diagnosis if result.outcome == "unsupported" else ""
        raise NotExpressed(reason or "it draws random numbers, or is too large to store")
    try:
        import torch
    except ImportError:
        raise Unavailable("a run of a torch program is read with torch, which is missing") from None
    from conform._frontends.torch.calls import Calls
    from conform._frontends.torch.meaning import meaning_of

    # The backend's own options decide how much it may round.
    calls = msgspec.structs.replace(Calls.from_text(result.watched.call), settings={})
    meaning = meaning_of(calls)
    for step in calls.steps:
        if "backward" in step.op and any(word in step.op for word in _LINKED):
            raise NotExpressed("its inputs must come from its forward pass")
        if torch.Tag.dynamic_output_shape in step.func.tags and "index." not in step.op:
            raise NotExpressed("the shape of its result depends on its inputs")
    has_floats = any(is_float(x.dtype) for x in meaning.graph.input_types)
    sets = _SETS + ("special",) * meaning.defines_nan if has_floats else ("normal",)
    draft.add(
        watched_call,
        {"values": sets},
        id=result.id.removeprefix("watch/"),
        stack="torch",
        name=result.program["op"],
        call=calls.to_text(),
        graph=meaning.graph.to_text(),
        strides=[spec.strides for spec in calls.inputs],
        domains=result.watched.domains,
    )
