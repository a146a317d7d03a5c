"""A program as Python source. A backend runs the source that a reproducer shows.

An expression is a format string. In it, `{0}` and `{1}` are operands, `{operands}` is all of them,
`{dtype}` and `{shape}` are the (first) result's, and any other name is an attribute. `{value}` of a
`constant` is a flat list.
"""

import inspect
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from types import CodeType, ModuleType
from typing import Any, TypeAlias

from conform import DType, Program, TensorType, Unsupported
from conform.graph import Graph, Node
from conform_stacks.graphs import (
    Wider,
    decompose,
    describe_route,
    has_own_gradient,
    operand_types,
    prepared,
    values_of,
)
from conform_stacks.script import quote

# An expression, or a function from the node and its operands' types to one.
Entry: TypeAlias = str | Callable[[Node, Sequence[TensorType]], str]
# The name of a stack's call for a whole op and its expression; None if it does not fit the program.
NativeCall: TypeAlias = Callable[[Program], tuple[str, str] | None]


@dataclass(frozen=True)
class Source:
    text: str  # defines `lowered(*inputs)`, which returns a tuple or one result
    note: str  # for `Evidence`
    helpers: ModuleType

    @property
    def compilable(self) -> str:
        """The function that a user would compile: of a backward pass, the forward one."""
        return "forward" if self.text.startswith("def forward(") else "lowered"

    def function(
        self, compiler: Callable[[Any], Any] = lambda function: function, **names: Any
    ) -> Callable[..., Any]:
        """`lowered`, which sees the names of the helpers' module and these."""
        namespace = vars(self.helpers) | names
        del namespace["__name__"]  # or torch.compile would look the names up in that module
        exec(_compile(self.text), namespace)
        namespace[self.compilable] = compiler(namespace[self.compilable])
        lowered: Callable[..., Any] = namespace["lowered"]
        return lowered

    def with_helpers(self) -> str:
        """The text, after the helpers that it calls. It lacks only their module's imports."""
        named = (vars(self.helpers).get(x) for x in re.findall(r"(?<![\w.])(\w+)\(", self.text))
        package = self.helpers.__name__.partition(".")[0]
        own = [x for x in named if inspect.isfunction(x) and x.__module__.startswith(package)]
        return quote(*own, package=package) + self.text


@dataclass(frozen=True)
class PythonStack:
    """How a stack with a Python interface spells whole ops, and the primitives."""

    name: str
    primitives: Mapping[str, Entry]
    helpers: ModuleType  # the imports and the functions that expressions use
    dtype: Callable[[DType], str]  # its source; it raises `Unsupported` for one the stack lacks
    calls: Mapping[str, NativeCall] = field(default_factory=dict)  # by op
    wider: Wider = lambda primitive, dtype: None
    # If it has automatic differentiation, its name. `helpers.gradients` then calls it.
    autodiff: str = ""

    def source(self, program: Program) -> Source:
        """Return the program as the stack's native call if one fits, or else as primitives."""
        if program.is_backward and self._differentiates(program.forward):
            return self._write_backward(program)
        if (call := self._find_call(program)) is None:
            lines = self._write_graph(decompose(program, self.name))
        else:
            inputs = [f"v{at}" for at in range(len(program.inputs))]
            lines = [f"return {self._fill(call[1], inputs, program.outputs[0], program.attrs)}"]
        for tensor in program.inputs:
            self.dtype(tensor.dtype)
        first = f"def lowered({', '.join(f'v{at}' for at in range(len(program.inputs)))}):"
        note = describe_route(program, call[0] if call else None)
        return Source("\n    ".join([first, *lines]) + "\n", note, self.helpers)

    def _find_call(self, program: Program) -> tuple[str, str] | None:
        return self.calls[program.op](program) if program.op in self.calls else None

    def _differentiates(self, forward: Program) -> bool:
        """The steps of a formula that has a gradient of its own would give a less exact one."""
        if not self.autodiff:
            return False
        return bool(self._find_call(forward)) or not has_own_gradient(forward)

    def _write_backward(self, program: Program) -> Source:
        forward = self.source(program.forward)
        text = forward.text.replace("def lowered(", "def forward(", 1)
        text += "\n\ndef lowered(*inputs):\n"
        text += f"    return gradients(forward, {program.varying}, *inputs)\n"
        return Source(text, "; ".join(filter(None, [self.autodiff, forward.note])), self.helpers)

    def _write_graph(self, graph: Graph) -> list[str]:
        graph = prepared(graph, self.wider)
        lines = [
            f"v{at} = {self._expression(node, operand_types(graph, node))}"
            for at, node in enumerate(graph.nodes)
            if node.primitive != "input"
        ]
        return [*lines, f"return {', '.join(f'v{at}' for at in graph.outputs)}"]

    def _expression(self, node: Node, operands: Sequence[TensorType]) -> str:
        if node.primitive not in self.primitives:
            raise Unsupported(f"{self.name} has no {node.primitive}")
        entry, attrs = self.primitives[node.primitive], dict(node.attrs)
        if "value" in attrs:
            values = values_of(node)
            attrs["value"] = (values.ravel() if node.primitive == "constant" else values).tolist()
        expression = entry if isinstance(entry, str) else entry(node, operands)
        return self._fill(expression, [f"v{at}" for at in node.operands], node.type, attrs)

    def _fill(
        self, expression: str, operands: list[str], result: TensorType, attrs: Mapping[str, Any]
    ) -> str:
        fields = {name: write_literal(value) for name, value in attrs.items()}
        fields |= {"dtype": self.dtype(result.dtype), "shape": repr(result.shape)}
        # An op with no inputs leaves a comma at the start of the arguments.
        return expression.format(*operands, operands=", ".join(operands), **fields).replace(
            "(, ", "("
        )


@lru_cache(maxsize=256)
def _compile(text: str) -> CodeType:
    """The shapes of a family mostly have one text."""
    return compile(text, "<string>", "exec")


def write_literal(value: Any) -> str:
    """Return Python source for a value, NaN and Inf included."""
    if isinstance(value, list):
        return f"[{', '.join(map(write_literal, value))}]"
    special = isinstance(value, float) and not math.isfinite(value)
    return f"float('{value}')" if special else repr(value)
