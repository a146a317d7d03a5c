"""How a JAX primitive gets its meaning: a function of traced arrays, with JAX's parameter names.

A rule returns the results, which are then cast and broadcast to their real types.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from conform._data.tensor import TensorType
from conform.graph._tracer.traced import Tape, Traced, refuse

_Function = TypeVar("_Function", bound=Callable[..., Any])

# These say only how the results are stored, which their types tell, or choose a faster kernel.
_UNREAD = frozenset(
    """dtype new_dtype index_dtype out_dtype preferred_element_type weak_type sharding out_sharding
    precision accuracy indices_are_sorted unique_indices unroll""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Call:
    """What a rule may know beyond its operands. It gets this if it has a parameter `call`."""

    tape: Tape
    type: TensorType | None  # of the first result
    # Follows a jaxpr with these operands, and returns its results.
    follow: Callable[[Any, Sequence[Traced]], list[Traced]]


@dataclass(frozen=True)
class Rule:
    function: Callable[..., Any]
    # Parameters that the function does not need. None stands for all that it does not name.
    unread: tuple[str, ...] | None = ()

    def apply(
        self, name: str, operands: Sequence[Traced], params: Mapping[str, Any], call: Call
    ) -> Any:
        """Call the function. Raises `TraceError` for a parameter that it would overlook."""
        named = inspect.signature(self.function).parameters
        for key, value in params.items() if self.unread is not None else ():
            if not (key in named or key in _UNREAD or key in (self.unread or ()) or value is None):
                refuse(f"there is no rule for the parameter {key} of JAX's {name}")
        keywords = {key: x for key, x in {**params, "call": call}.items() if key in named}
        return self.function(*operands, **keywords)


# By the primitive's name.
RULES: dict[str, Rule] = {}


def rule(names: str, *, unread: str | None = "") -> Callable[[_Function], _Function]:
    """Make a function the rule of the primitives that `names` lists, with spaces between them."""

    def register(function: _Function) -> _Function:
        listed = None if unread is None else tuple(unread.split())
        RULES.update(dict.fromkeys(names.split(), Rule(function, listed)))
        return function

    return register
