"""Steps of a reference that a kernel keeps narrower: as a user declares them, and as suspects."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from conform._bounds.allowances import TF32
from conform._bounds.editor import Editor
from conform._bounds.evaluate import ACCUMULATING
from conform._bounds.patterns import CONTRACTIONS
from conform.errors import UsageError, unknown_name
from conform.formats import Format, format_of, is_float
from conform.graph import Graph, Node
from conform.graph._tracer.traced import BACKWARD
from conform.graph.node import Leeway
from conform.graph.primitives import FUNCTIONS

# What is narrow in a step. `kept` is its accumulator, or else its result. With `rounded`, its
# result certainly is; with the others, it may be.
_How: TypeAlias = Literal["kept", "result", "rounded", "operands"]
_ROUNDING = (*ACCUMULATING, *FUNCTIONS, "add", "subtract", "multiply", "divide", "pow", "input")
_WORDS = {
    "add": "addition",
    "subtract": "subtraction",
    "multiply": "product",
    "divide": "division",
    "mean": "sum for the mean",
    "cumsum": "running sum",
    "matmul": "sum of the matrix product",
    "conv": "sum of the convolution",
}


def step_name(node: Node, words: Mapping[str, str] = {}) -> str:
    place = " in the backward pass" if node.line == BACKWARD else f" at line {node.line}"
    return f"the {words.get(node.primitive, node.primitive)}{place * bool(node.line)}"


@dataclass(frozen=True)
class NarrowStep:
    graph: Graph
    position: int
    format: Format
    how: _How

    @property
    def is_contraction(self) -> bool:
        return self.graph.nodes[self.position].primitive in CONTRACTIONS

    @property
    def accumulates(self) -> bool:
        return self.how == "kept" and self.graph.nodes[self.position].primitive in ACCUMULATING

    @property
    def key(self) -> str:
        """Its name in the option `narrow`."""
        node = self.graph.nodes[self.position]
        if node.primitive == "input":
            return f"input:{self.position}"
        name = "operands" if self.how == "operands" else node.primitive
        if self.how != "kept" and name in ACCUMULATING:
            name += "-result"
        place = "backward" if node.line == BACKWARD else node.line
        return f"{name}:{place}" if place else name

    def apply(self, editor: Editor) -> None:
        """Make the step narrow. Every node keeps its position."""
        node = self.graph.nodes[self.position]
        if self.how == "rounded":
            leeway = Leeway(must_round=self.format)
        elif self.accumulates:
            leeway = Leeway(accumulator=self.format)
        else:
            leeway = Leeway(may_round=(self.format,))
        for at in set(node.operands) if self.how == "operands" else [self.position]:
            editor.loosen(at, leeway)

    def __str__(self) -> str:
        node, name = self.graph.nodes[self.position], self.format.short
        if self.how == "operands":
            return f"the operands of {step_name(node)} seem to be rounded to {name}"
        if node.primitive == "input":
            return f"input {self.position} seems to be rounded to {name}"
        return f"{step_name(node, _WORDS)} seems to be kept in {name}"


def _steps(graph: Graph, fmt: Format, how: _How) -> Iterator[NarrowStep]:
    for at, node in enumerate(graph.nodes):
        wanted = CONTRACTIONS if how == "operands" else _ROUNDING
        if node.primitive in wanted and is_float(node.type.dtype):
            accumulates = how == "kept" and node.primitive in ACCUMULATING
            if accumulates or format_of(node.type.dtype).mantissa_bits > fmt.mantissa_bits:
                yield NarrowStep(graph, at, fmt, how)


def declarable(graph: Graph, fmt: Format) -> dict[str, list[NarrowStep]]:
    """Return the steps that can be declared in this format, by their key."""
    hows: list[_How] = ["kept", "operands", "result"]
    steps: dict[str, dict[int, NarrowStep]] = {}
    for step in (step for how in hows for step in _steps(graph, fmt, how)):
        steps.setdefault(step.key, {}).setdefault(step.position, step)
    return {key: list(group.values()) for key, group in steps.items()}


def declared(graph: Graph, steps: Mapping[str, str]) -> Graph:
    """A key is a step, such as "sum:12", or every step of a kind, such as "sum"."""
    editor = Editor(graph)
    for key, dtype in steps.items():
        try:
            fmt = TF32 if dtype == "tf32" else format_of(str(dtype).removeprefix("torch."))
        except KeyError:
            raise UsageError(f"a step is narrowed to a float dtype, not {dtype}") from None
        known = declarable(graph, fmt)
        named = [x for one in known if key in (one, one.partition(":")[0]) for x in known[one]]
        if not named:
            raise unknown_name(f"step that is wider than {dtype}", key, known)
        for step in named:
            step.apply(editor)
    return editor.finish()


def suspects(graph: Graph) -> Iterator[list[NarrowStep]]:
    """In groups, with those first that say the most about a result and so fit least by chance."""
    halves = format_of("f16"), format_of("bf16")
    yield [step for fmt in halves for step in _steps(graph, fmt, "rounded")]
    yield [step for fmt in (TF32, *halves) for step in _steps(graph, fmt, "operands")]
    # No hardware sums bfloat16 values in float16.
    sums_in = halves[any(node.type.dtype == halves[1].dtype for node in graph.nodes) :]
    kept = (step for fmt in sums_in for step in _steps(graph, fmt, "kept"))
    yield [step for step in kept if graph.nodes[step.position].primitive in ACCUMULATING]
