"""How an ATen op gets its meaning: a function of traced arrays, with ATen's argument names.

A rule returns the call's results, which are then cast and reshaped to their real types. It gives
None for a result that means nothing, such as a workspace. It updates state with `assign`.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from conform._data.tensor import Shape, TensorType
from conform.formats import DType
from conform.graph._tracer.traced import Tape, Traced, refuse

_Function = TypeVar("_Function", bound=Callable[..., Any])

# ATen spells some arguments in several ways. Rules use the name on the right.
_SPELLINGS = {
    "input": "self",
    "epsilon": "eps",
    "exponential_average_factor": "momentum",
    "train": "training",
    "grad_out": "grad_output",
    "grad_out_": "grad_output",
    "grad": "grad_output",
    "attn_bias": "attn_mask",
    "log_sumexp": "logsumexp",
    "save_var": "save_invstd",
    "src": "source",
}
# These say only how the results are stored, which their types tell, or choose a faster kernel.
_UNREAD = frozenset(
    """dtype out_dtype input_dtype layout device pin_memory non_blocking memory_format keepdim
    half_to_float out_int32 output_mask grad_input_mask sparse sparse_grad unsafe implicit
    benchmark deterministic cudnn_enabled allow_tf32 use_fast_accum""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Call:
    """What a rule may know beyond its arguments. It gets this if it has a parameter `call`."""

    tape: Tape
    # The type of each result. None for one that was not asked for.
    types: Sequence[TensorType | None]
    device: str  # its type, such as "cpu"
    # Gives the real values of a result as one more input of the graph; None if there are none.
    returned: Callable[[int], Traced | None] = lambda index: None

    @property
    def shape(self) -> Shape:
        """That of the first result."""
        return next(x.shape for x in self.types if x)

    @property
    def dtype(self) -> DType:
        """That of the first result."""
        return next(x.dtype for x in self.types if x)


@dataclass(frozen=True)
class Unjudged:
    """A result that later steps may read, but that kernels are free to store in other ways."""

    value: Any


@dataclass(frozen=True)
class Rule:
    function: Callable[..., Any]
    # Whether every kernel treats NaN in the inputs as the formula does.
    defines_nan: bool = True
    # Arguments that the function does not need.
    unread: tuple[str, ...] = ()

    @cached_property
    def parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    def apply(self, schema: Any, arguments: Mapping[str, Any], call: Call) -> Any:
        """Call the function with each argument of the schema that it names.

        Raises `TraceError` if it does not name one that was given another value than the default.
        """
        keywords = {"call": call} if "call" in self.parameters else {}
        for argument in schema.arguments:
            name, default = argument.name, argument.default_value
            value = arguments.get(name, default)
            name = name if name in self.parameters else _SPELLINGS.get(name, name)
            if argument.is_out:
                continue
            if name in self.parameters:
                keywords[name] = value
            elif name not in _UNREAD and name not in self.unread and not _same(value, default):
                refuse(f"there is no rule for the argument {name} of {schema.name}")
        return self.function(**keywords)


def _same(value: Any, default: Any) -> bool:
    return not isinstance(value, Traced) and bool(value == default)


# By the op's name, with no namespace, overload, or underscore for "in place".
RULES: dict[str, Rule] = {}


def rule(
    names: str, *, defines_nan: bool = True, unread: str = ""
) -> Callable[[_Function], _Function]:
    """Make a function the rule of the ATen ops that `names` lists, with spaces between them."""

    def register(function: _Function) -> _Function:
        RULES.update(
            dict.fromkeys(names.split(), Rule(function, defines_nan, tuple(unread.split())))
        )
        return function

    return register


def reduced_axes(x: Any, dim: Any) -> Any:
    """Return ATen's `dim` as NumPy's `axis`. An empty list means all axes."""
    return None if dim in (None, []) or not x.ndim else dim if isinstance(dim, int) else tuple(dim)
