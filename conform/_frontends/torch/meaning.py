"""The graph of stored ATen calls. It is made from their types alone: no kernel runs."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from conform._frontends.torch.calls import Calls, Step
from conform._frontends.torch.follower import Follower, is_view
from conform._frontends.torch.memory import Memory
from conform.errors import one_line
from conform.graph import Graph, TraceError
from conform.graph._tracer.traced import Tape, Traced


@dataclass(frozen=True)
class Meaning:
    graph: Graph
    # The number of the value that each input of the graph takes. The calls' inputs come first.
    reads: tuple[int, ...]
    # The number of the value that each output stands for. An input is there if it is changed.
    writes: tuple[int, ...]
    # Whether every kernel treats NaN in the inputs as the graph does.
    defines_nan: bool


def meaning_of(calls: Calls, reads_results: bool = False) -> Meaning:
    """Return what the calls must compute, or raise `TraceError` with the reason.

    With `reads_results`, one result may be judged by another, as dropout's is by its mask.
    """
    return _trace(calls.to_text(), reads_results)


@lru_cache(maxsize=512)
def _trace(text: str, reads_results: bool) -> Meaning:
    try:
        with torch.inference_mode(False), torch.no_grad(), torch._C._DisableAutocast():
            return _follow(Calls.from_text(text), reads_results)
    except TraceError as error:
        raise TraceError(
            re.sub(
                r"line \d+ of the reference cannot be traced: |; put a module in eval mode",
                "",
                str(error),
            )
        ) from None
    except (
        RuntimeError,
        AssertionError,
        ValueError,
        TypeError,
        IndexError,
        AttributeError,
    ) as error:
        raise TraceError(f"its rule cannot take these arguments ({one_line(error)})") from error


def _follow(calls: Calls, reads_results: bool) -> Meaning:
    memory, specs = Memory(Tape()), calls.specs
    follower, reads = Follower(memory, calls.device), list(range(len(calls.inputs)))
    values = [spec.allocate("meta") for spec in calls.inputs]
    for tensor in values:
        memory.bind(tensor, memory.tape.input(memory.type_of(tensor)))

    def read_result(first: int, index: int) -> Traced | None:
        spec = specs[first + index]
        if not (reads_results and spec and first + index in calls.outputs):
            return None
        reads.append(first + index)
        return memory.tape.input(memory.type_of(spec.allocate("meta")))

    for step in calls.steps:
        args, kwargs = step.arguments(values, "meta")
        run = partial(_allocate_results, step, args, kwargs)
        result = follower.follow(step.func, args, kwargs, run, partial(read_result, len(values)))
        values += [*tree_leaves([result]), *[None] * len(step.results)][: len(step.results)]
    inputs = values[: len(calls.inputs)]
    changed = [at for at, tensor in enumerate(inputs) if memory.read(tensor).position != at]
    known = follower.unjudged | {id(inputs[at]) for at in changed}
    writes = changed + [at for at in dict.fromkeys(calls.outputs) if id(values[at]) not in known]
    if not writes:
        raise TraceError("none of its results has one right value")
    graph = Graph.of([memory.read(values[at]) for at in writes])
    return Meaning(graph, tuple(reads), tuple(writes), follower.defines_nan)


def _allocate_results(step: Step, args: Any, kwargs: Any) -> Any:
    """Return meta tensors like the real results. A result that is an argument stays that one."""
    func = step.func
    if is_view(func):
        return func(*args, **kwargs)
    schema = func._schema
    given = dict(zip((x.name for x in schema.arguments), args, strict=False)) | kwargs
    results = [spec and spec.allocate("meta") for spec in step.results]
    for at, returned in enumerate(schema.returns):
        for argument in schema.arguments:
            if (
                returned.alias_info
                and argument.alias_info
                and returned.alias_info.before_set == argument.alias_info.before_set
            ):
                results[at] = given[argument.name]
    return results if step.gives_list else results[0]
