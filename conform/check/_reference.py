"""From a user's reference, a function or an op's name, to what judges a kernel's outputs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from conform._bounds.allowances import ALLOWANCES, check_names
from conform._bounds.editor import Editor
from conform._bounds.narrowing import declared
from conform._bounds.patterns import MOVES, Patterns
from conform._data.tensor import TensorType
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform.case import Rule
from conform.check._call import Call
from conform.check._dropout import Dropout
from conform.check._options import Options
from conform.check._tracing import trace_reference
from conform.errors import UsageError
from conform.formats import Array, format_of, is_float
from conform.graph import Graph, Node
from conform.graph.node import Leeway
from conform.judge import BoundsRule
from conform.op import RECORDS
from conform.profile import Profile
from conform.program import Program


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
    dropout: Dropout | None = None  # its masks are the graph's last inputs

    @property
    def output_types(self) -> tuple[TensorType, ...]:
        if self.graph:
            return self.graph.output_types
        assert self.program
        return self.program.outputs

    def arrays(self, inputs: Mapping[int, Array]) -> tuple[Array, ...]:
        return tuple(inputs[at] for at in self.positions)


def reference_for(call: Call, outputs: Sequence[Array], options: Options) -> Reference:
    """`outputs` are the kernel's on the examples. They may choose among dtypes that are legal."""
    profile, given = options.profile, call.subject.original
    if not isinstance(profile, Profile):
        profile = load_profile(str(profile), load_plugins())
    check_names(options.allow)
    # Those that let a sum run in 16 bits are for torch's own kernels. They would hide an author's.
    usual = [name for name in profile.allowances if not ALLOWANCES[name].accumulates]
    profile = msgspec.structs.replace(profile, allowances=(*usual, *options.allow))
    if isinstance(given, str):
        reference = _of_op(given, call, outputs, options, profile)
    else:
        graph, positions, eager, dropout = trace_reference(call)
        graph = _require_casts(graph)
        reference = Reference(profile, positions, graph, eager=eager, dropout=dropout)
    if reference.graph is None:
        if options.narrow:
            raise UsageError(f"{given} has a rule of its own, with no steps to declare narrow")
        return reference
    return replace(reference, graph=declared(_round_like(reference.graph, outputs), options.narrow))


def _of_op(
    op: str, call: Call, outputs: Sequence[Array], options: Options, profile: Profile
) -> Reference:
    rules, record = load_plugins().rule_of_op, RECORDS.named(op)
    types = [TensorType.like(call.examples[at]) for at in call.read]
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


def _require_casts(graph: Graph) -> Graph:
    """A cast to a type narrower than every input is the point of a kernel, and is not skipped.

    Once values are in 16 bits, further casts to 16 bits only store the results of steps.
    """
    sizes = [x.dtype.itemsize for x in graph.input_types if is_float(x.dtype)]
    editor, patterns = Editor(graph), Patterns(graph)
    computed_with: set[int] = set()
    for at, node in reversed(list(enumerate(graph.nodes))):
        if node.primitive not in MOVES or at in computed_with:
            computed_with.update(node.operands)
    for at in patterns.find("cast"):
        (operand,), fmt = graph.nodes[at].operands, format_of(graph.nodes[at].type.dtype)
        narrows = fmt.dtype.itemsize < min(sizes, default=0) and fmt.signed
        first = fmt.bits <= 8 or not patterns.half_formats[operand]
        if narrows and first and at in computed_with and patterns.number(at) is None:
            editor.loosen(at, Leeway(must_round=fmt))
    return editor.finish()


def _round_like(graph: Graph, outputs: Sequence[Array]) -> Graph:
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
