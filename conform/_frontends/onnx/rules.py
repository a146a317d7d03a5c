"""How an ONNX node gets its meaning: a function of traced arrays, with ONNX's attribute names.

A rule takes the inputs in order, with None for one that is left out, and the attributes by name.
An attribute that later opsets turned into an input is one parameter for both.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, TypeAlias, TypeVar

from conform.graph import TraceError
from conform.graph._tracer.traced import Tape

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Marks an input whose values the rule needs, such as a shape. The rule gets a NumPy array.
Known: TypeAlias = Annotated[Any, "known"]


@dataclass(frozen=True)
class Call:
    """What a rule may know beyond its arguments. It gets this if it has a parameter `call`."""

    tape: Tape
    op: str
    version: int  # of the node's operator set
    outputs: int  # how many the node has
    # Follows a subgraph with these inputs, and returns its results.
    follow: Callable[[Any, Sequence[Any]], list[Any]]


@dataclass(frozen=True)
class Rule:
    """A rule's function, and how to call it.

    Attributes:
        typed: Whether the results have their own dtypes. If not, they take the first input's.
        unread: Attributes that the function does not need.
    """

    function: Callable[..., Any]
    typed: bool = False
    unread: tuple[str, ...] = ()

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @cached_property
    def known(self) -> set[int]:
        """The places of the inputs whose values it needs."""
        return {at for at, x in enumerate(self.parameters.values()) if x.annotation == Known}

    def apply(
        self,
        operands: Sequence[Any],
        attributes: Mapping[str, Any],
        defaults: Mapping[str, Any],
        call: Call,
    ) -> list[Any]:
        """Return the results. Raises `TraceError` for what the function would overlook."""
        for name, value in attributes.items():
            if not (name in self.parameters or name in self.unread or value == defaults.get(name)):
                raise TraceError(f"there is no rule for the attribute {name} of {call.op}")
        keywords = {k: x for k, x in {**attributes, "call": call}.items() if k in self.parameters}
        try:
            inspect.signature(self.function).bind(*operands, **keywords)
        except TypeError:
            raise TraceError(
                f"there is no rule for {call.op} with {len(operands)} inputs"
            ) from None
        returned = self.function(*operands, **keywords)
        results = list(returned) if isinstance(returned, tuple | list) else [returned]
        if self.typed:
            return results
        return [x if x is None else x.astype(operands[0].dtype) for x in results]


# By the op's name. That of another domain than ONNX's own follows the domain and a dot.
RULES: dict[str, Rule] = {}


def rule(names: str, *, typed: bool = False, unread: str = "") -> Callable[[_Function], _Function]:
    """Make a function the rule of the ops that `names` lists, with spaces between them."""

    def register(function: _Function) -> _Function:
        RULES.update(dict.fromkeys(names.split(), Rule(function, typed, tuple(unread.split()))))
        return function

    return register


def require(condition: object, what: str) -> None:
    """Unless the condition holds, raise `TraceError`: there is no rule for `what`."""
    if not condition:
        raise TraceError(f"there is no rule for {what}")
