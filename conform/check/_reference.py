"""From a user's reference, a function or an op's name, to what judges a kernel's outputs."""

import inspect
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from conform._bounds.evaluate import graph_bounds
from conform._bounds.narrowing import declared
from conform._data.tensor import TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.bounds import Bounds
from conform.case import Rule, Trial
from conform.check._arrays import is_torch, leaves, to_torch
from conform.check._call import Call
from conform.check._options import Options
from conform.errors import UsageError, one_line
from conform.formats import Array, is_float
from conform.graph import Graph, Node, TraceError
from conform.graph._tracer import from_numpy
from conform.graph._tracer.traced import INTO_A_PLAIN_ARRAY
from conform.judge import BoundsRule, judge_outputs
from conform.op import RECORDS
from conform.profile import Profile
from conform.program import Program
from conform.verdict import Verdict

_ALLOCATORS = ("zeros", "ones", "empty", "full")


@dataclass(frozen=True)
class Reference:
    """A graph; or, for an op that has a rule of its own, its program and that rule."""

    profile: Profile
    positions: Sequence[int]  # of its inputs among the arguments
    graph: Graph | None = None
    program: Program | None = None
    rule: Rule | None = None
    # Runs a torch reference on real values. It raises for inputs outside its domain.
    eager: Callable[[Mapping[int, Array]], object] | None = None

    @property
    def output_types(self) -> tuple[TensorType, ...]:
        if self.graph:
            return self.graph.output_types
        assert self.program
        return self.program.outputs

    def arrays(self, inputs: Mapping[int, Array]) -> tuple[Array, ...]:
        return tuple(inputs[at] for at in self.positions)

    def bounds(self, inputs: Mapping[int, Array], outputs: Sequence[Array]) -> tuple[Bounds, ...]:
        if self.graph:
            return graph_bounds(self.graph, self.arrays(inputs), self.profile)
        assert self.rule
        return self.rule.bounds(self._trial(inputs, outputs), self.profile)

    def judge(
        self, inputs: Mapping[int, Array], outputs: Sequence[Array], bounds: Sequence[Bounds]
    ) -> Verdict:
        if self.rule:
            return self.rule.judge(self._trial(inputs, outputs), self.profile)
        return judge_outputs(bounds, outputs, self.profile)

    def _trial(self, inputs: Mapping[int, Array], outputs: Sequence[Array]) -> Trial:
        assert self.program
        return Trial(self.program, self.arrays(inputs), tuple(outputs))


def reference_for(given: Any, call: Call, outputs: Sequence[Array], options: Options) -> Reference:
    """`outputs` are the kernel's on the examples. They may choose among dtypes that are legal."""
    profile = options.profile
    if not isinstance(profile, Profile):
        profile = load_profile(str(profile), load_plugins())
    reference = (
        _of_op(given, call, outputs, options, profile)
        if isinstance(given, str)
        else _traced(given, call, profile)
    )
    if reference.graph is None:
        if options.narrow:
            raise UsageError(f"{given} has a rule of its own, with no steps to declare narrow")
        return reference
    graph = _rounded_like(reference.graph, outputs)
    return replace(reference, graph=declared(graph, options.narrow))


def _of_op(
    op: str, call: Call, outputs: Sequence[Array], options: Options, profile: Profile
) -> Reference:
    rules, record = load_plugins().rule_of_op, RECORDS.named(op)
    types = [TensorType.like(call.buffers[at].given) for at in call.read]
    attrs = dict(options.attrs)
    if "accumulator" in record.attrs and types and not is_float(types[0].dtype):
        attrs.setdefault("accumulator", "int32")
    given = {at: tensor.dtype for at, tensor in enumerate(types)}
    count = len(record.signature_for(attrs).inputs)
    as_it_came = given | dict(enumerate((x.dtype for x in outputs[:1]), count))
    choices = [*record.dtype_choices(attrs, as_it_came), *record.dtype_choices(attrs, given)]
    if not choices:
        raise UsageError(f"{op} cannot be judged for {', '.join(map(str, types))}")
    program = Program.of(op, types, choices[0][count], **attrs)
    if rules[op] is BoundsRule:
        return Reference(profile, call.read, program.graph)
    return Reference(profile, call.read, program=program, rule=rules[op]())


def _traced(function: Callable[..., Any], call: Call, profile: Profile) -> Reference:
    """A function does not say what it is written with, so the examples' own kind goes first."""
    floats = [at for at in call.read if at in call.varied or is_float(call.buffers[at].given.dtype)]
    torch = sys.modules.get("torch")
    # Integers, and arrays made of no input, are traced unless Python needs their values.
    ways: list[tuple[str, Callable[..., Reference], Sequence[int]]] = [
        ("NumPy", partial(_with_numpy, creators), positions)
        for creators in ((*_ALLOCATORS, "arange"), _ALLOCATORS, ())
        for positions in dict.fromkeys(map(tuple, (call.read, floats)))
    ]
    if torch and isinstance(inspect.unwrap(function), torch.nn.Module):
        ways = [("torch", _with_torch, floats)]
    elif torch:
        first = any(map(is_torch, call.examples))
        ways.insert(0 if first else len(ways), ("torch", _with_torch, floats))
    errors: dict[str, Exception] = {}
    for name, way, positions in ways:
        try:
            return way(function, call, positions, profile)
        except Exception as error:
            if name not in errors or INTO_A_PLAIN_ARRAY not in str(error):
                errors[name] = error
    named = [error for error in errors.values() if isinstance(error, TraceError)]
    if len(named) == 1:
        raise named[0]
    reasons = "; ".join(f"with {name}, {one_line(error)}" for name, error in errors.items())
    raise TraceError(f"the reference cannot be traced: {reasons}") from next(iter(errors.values()))


def _of_arrays(
    function: Callable[..., Any], call: Call, positions: Sequence[int], others: Mapping[int, Any]
) -> Callable[..., list[Any]]:
    """The reference as a function of the arrays at these positions. It may write in place too."""

    def results(*arrays: Any) -> list[Any]:
        arguments = dict(enumerate(call.examples[: call.taken])) | dict(others)
        arguments |= dict(zip(positions, arrays, strict=True))
        before = {at: _version(arguments[at]) for at in call.read}
        returned = leaves(function(*arguments.values()))
        changed = [at for at in call.read if _version(arguments[at]) != before[at]]
        written = [arguments[at] for at in call.writes if at in arguments]
        if not returned:
            return written + [arguments[at] for at in changed if at not in call.writes]
        return written + returned if len(written + returned) == call.results else returned

    return results


def _version(array: Any) -> object:
    """It changes when the array is written to."""
    if is_torch(array):
        return None if array.is_inference() else array._version
    return getattr(array, "writes", None)


def _with_numpy(
    creators: Sequence[str],
    function: Callable[..., Any],
    call: Call,
    positions: Sequence[int],
    profile: Profile,
) -> Reference:
    def copies() -> dict[int, Array]:
        return {at: call.buffers[at].given.copy() for at in call.read}

    if "arange" in creators:
        # A table that the reference caches must be made of plain arrays, so it runs on those first.
        with suppress(Exception), np.errstate(all="ignore"):
            _of_arrays(function, call, (), copies())()
    types = [TensorType.like(call.buffers[at].given) for at in positions]
    names = getattr(inspect.unwrap(getattr(function, "func", function)), "__globals__", None)
    results = from_numpy.trace(
        _of_arrays(function, call, positions, copies()), types, creators, names
    )
    return Reference(profile, positions, Graph.of(results))


def _with_torch(
    function: Callable[..., Any], call: Call, positions: Sequence[int], profile: Profile
) -> Reference:
    from conform._frontends.torch.tracing import trace  # it imports torch

    def tensors(inputs: Mapping[int, Array]) -> dict[int, Any]:
        places = {at: x.device if is_torch(x) else "cpu" for at, x in enumerate(call.examples)}
        return {at: to_torch(values).to(places[at]) for at, values in inputs.items()}

    def eager(inputs: Mapping[int, Array]) -> object:
        with _buffers_kept(function):
            return _of_arrays(function, call, (), tensors(inputs))()

    given = tensors({at: call.buffers[at].given for at in call.read})
    with _buffers_kept(function):
        graph = trace(_of_arrays(function, call, positions, given), [given[at] for at in positions])
    return Reference(profile, positions, graph, eager=eager)


@contextmanager
def _buffers_kept(function: Any) -> Iterator[None]:
    """A module in training mode updates its running statistics at each call."""
    module = inspect.unwrap(function)
    kept = [(x, x.clone()) for x in getattr(module, "buffers", list)()]
    try:
        yield
    finally:
        for buffer, values in kept:
            buffer.data.copy_(values)


def _rounded_like(graph: Graph, outputs: Sequence[Array]) -> Graph:
    """A float64 result stands for the exact one, which a kernel may give in float32, or in the
    dtype of an input. With an input of float64, it means float64.
    """
    dtypes = {tensor.dtype for tensor in graph.input_types if is_float(tensor.dtype)}
    if np.dtype(np.float64) in dtypes:
        return graph
    nodes, results = list(graph.nodes), list(graph.outputs)
    for at, (result, got) in enumerate(zip(graph.outputs, outputs, strict=False)):
        if nodes[result].type.dtype == np.float64 and got.dtype in {*dtypes, np.dtype(np.float32)}:
            results[at] = len(nodes)
            nodes.append(Node.of(nodes, "cast", [result], dtype=got.dtype.name))
    return Graph(tuple(nodes), tuple(results))
