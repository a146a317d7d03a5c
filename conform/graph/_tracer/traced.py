"""An array that holds no values, and records what is done with it as the nodes of a graph."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache
from numbers import Integral
from types import FrameType
from typing import Any, NoReturn, Self

import numpy as np

from conform._data.tensor import Shape, TensorType
from conform.formats import DType, is_float
from conform.graph.node import Node, TraceError

# NumPy's functions and ufuncs by name, each written for traced arrays. `@traces` fills it.
FUNCTIONS: dict[str, Callable[..., Any]] = {}
# The same for those that are reached through `like=`. Each takes the tape first.
CREATORS: dict[str, Callable[..., Any]] = {}
# Set while steps are followed that another tracer has recorded, so the user's code is not running.
RECORDED_LINE = ContextVar("RECORDED_LINE", default=0)
BACKWARD = -1  # the line of a step that a framework has derived
_LIBRARIES = ("conform", "numpy", "scipy", "torch", "contextlib", "functools")
_METHODS = """sum mean prod max min var std any all argmax argmin argsort cumsum cumprod clip round
    swapaxes squeeze ravel repeat take diagonal trace dot copy"""
INTO_A_PLAIN_ARRAY = (
    "an input is put into a plain array or number; "
    "use .astype() to convert it, and np.zeros_like() or like= for an array to fill"
)


def traces(*names: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    def register(function: Callable[..., Any]) -> Callable[..., Any]:
        FUNCTIONS.update(dict.fromkeys(names, function))
        return function

    return register


def in_library(frame: FrameType) -> bool:
    return _is_library(frame.f_globals.get("__name__", ""))


@cache
def _is_library(module: str) -> bool:
    return module.partition(".")[0] in _LIBRARIES


def reference_line() -> int:
    """The line of the user's code that is being traced."""
    if RECORDED_LINE.get():
        return RECORDED_LINE.get()
    frame: FrameType | None = sys._getframe()
    while frame and in_library(frame):
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def refuse(reason: str) -> NoReturn:
    place = "the backward pass" if (line := reference_line()) == BACKWARD else f"line {line}"
    raise TraceError(f"{place} of the reference cannot be traced: {reason}")


class Tape:
    """The nodes of a graph that is being traced. A step that is repeated is recorded once."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self._recorded: dict[object, int] = {}
        # Plain arrays that `+=` should have changed. Only the name on its left gets the result.
        self.stale: list[Any] = []
        # What `with_gradient` was given, by the result's position.
        self.gradients: dict[int, tuple[tuple[int, ...], Callable[[Any], Sequence[Any]]]] = {}

    def emit(self, primitive: str, *operands: "Traced", **attrs: Any) -> "Traced":
        if any(operand.tape is not self for operand in operands):
            refuse("it keeps an array from an earlier call")
        positions = tuple(operand.position for operand in operands)
        unique = primitive in ("input", "constant")
        key = len(self.nodes) if unique else (primitive, positions, repr(attrs))
        if key not in self._recorded:
            node = Node.of(self.nodes, primitive, positions, **attrs)
            self._recorded[key] = len(self.nodes)
            self.nodes.append(Node(primitive, positions, node.type, node.attrs, reference_line()))
        return Traced(self, self._recorded[key])

    def input(self, tensor: TensorType) -> "Traced":
        return self.emit("input", dtype=tensor.dtype.name, shape=tensor.shape)

    def lift(self, value: Any, dtype: DType | None = None) -> "Traced":
        """A traced array, a NumPy array or a number, as a traced array of this dtype."""
        if isinstance(value, Traced):
            return value if dtype is None else value.astype(dtype)
        if isinstance(value, np.ndarray) and any(np.shares_memory(value, x) for x in self.stale):
            refuse(INTO_A_PLAIN_ARRAY)
        array = np.array(value)
        dtype = array.dtype if dtype is None else dtype
        if array.ndim:
            exact = dtype.kind in "iub" or array.dtype.kind == "b"
            return self.emit("constant", value=array.astype(dtype) if exact else array).astype(
                dtype
            )
        number = float(array) if is_float(dtype) else array.astype(dtype).item()
        return self.emit("scalar", dtype=dtype.name, value=number)


@dataclass
class _Memory:
    """What an array shares with its views: a count of the writes to any of them."""

    writes: int = 0


class Traced(np.lib.mixins.NDArrayOperatorsMixin):
    def __init__(self, tape: Tape, position: int) -> None:
        self.tape, self._position = tape, position
        self._memory, self._writes_seen = _Memory(), 0
        # For a view made by indexing, the array and the index. Writes go through in both ways.
        self._source: tuple[Traced, Any] | None = None
        self.dtype: DType = tape.nodes[position].type.dtype
        self.shape: Shape = tape.nodes[position].type.shape
        self._is_input = tape.nodes[position].primitive == "input"
        self.known: Any = None  # its values, if they are integers that no input affects
        self.ndim, self.size = len(self.shape), tape.nodes[position].type.size

    @property
    def position(self) -> int:
        if self._writes_seen != self._memory.writes:
            if self._source is None:
                refuse("an array is read after a write to a view of it; use .copy()")
            self._position = FUNCTIONS["getitem"](*self._source).position
            self._writes_seen = self._memory.writes
        return self._position

    @property
    def is_number(self) -> bool:
        """Whether NumPy would hold a scalar here, which `+=` replaces and does not change."""
        return not (self.ndim or self._source or self._is_input)

    @property
    def writes(self) -> int:
        return self._memory.writes

    def apply(self, primitive: str, *others: "Traced", **attrs: Any) -> "Traced":
        return self.tape.emit(primitive, self, *others, **attrs)

    def view_as(self, result: "Traced") -> "Traced":
        """`result`, marked as sharing this array's memory."""
        view = Traced(self.tape, result.position)
        view._memory, view._writes_seen = self._memory, self._memory.writes
        return view

    def assign(self, value: Any) -> Self:
        """Write to every element."""
        whole = FUNCTIONS["broadcast_to"](self.tape.lift(value, self.dtype), self.shape)
        position = whole.position
        if self._source:
            self._source[0][self._source[1]] = Traced(self.tape, position)
        else:
            self._memory.writes += 1
        self._position, self._writes_seen = position, self._memory.writes
        return self

    def fill(self, value: Any) -> None:
        self.assign(value)

    def astype(self, dtype: Any, copy: bool = True) -> "Traced":
        dtype = np.dtype(dtype)
        if dtype == self.dtype:
            return Traced(self.tape, self.position) if copy else self
        if dtype.kind == "b":
            return self.apply("not_equal", self.tape.lift(0, self.dtype))
        return self.apply("cast", dtype=dtype.name)

    def view(self, dtype: Any) -> "Traced":
        return self.view_as(self.apply("bitcast", dtype=np.dtype(dtype).name))

    def reshape(self, *shape: Any) -> Any:
        return FUNCTIONS["reshape"](self, shape[0] if len(shape) == 1 else shape)

    def transpose(self, *axes: Any) -> Any:
        return FUNCTIONS["transpose"](self, axes[0] if len(axes) == 1 else axes or None)

    def flatten(self) -> Any:
        return self.reshape(-1).copy()

    def __getattr__(self, name: str) -> Any:
        if name == "T":
            return self.transpose()
        if name == "itemsize":
            return self.dtype.itemsize
        if name == "mT":
            return self.swapaxes(-1, -2)
        if name not in _METHODS.split():
            raise AttributeError(f"a traced array has no attribute {name!r}")
        return lambda *args, **keywords: FUNCTIONS[name](self, *args, **keywords)

    def __getitem__(self, index: Any) -> Any:
        items = FUNCTIONS["getitem"](self, index)
        result = Traced(self.tape, items.position)
        entries = index if isinstance(index, tuple) else (index,)
        if all(map(_is_basic, entries)) and (result.ndim or any(x is ... for x in entries)):
            result = self.view_as(result)
            result._source = self, index
        return result

    def __setitem__(self, index: Any, value: Any) -> None:
        # `x[i] += y` has already written through the view x[i] when it stores it.
        source = value._source if isinstance(value, Traced) else None
        if not (source and source[0] is self and source[1] is index):
            self.assign(FUNCTIONS["with_items"](self, index, value))

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self)))

    def __array_function__(self, function: Any, types: Any, args: Any, keywords: Any) -> Any:
        if function.__name__ in CREATORS:
            # NumPy passes these on even if the caller gave neither.
            given = {key: x for key, x in keywords.items() if key not in ("order", "device")}
            return CREATORS[function.__name__](self.tape, *args, **given)
        out = keywords.pop("out", None)
        result = call_rule(function.__name__, *args, **keywords)
        if out is not None and not isinstance(out, Traced):
            refuse(INTO_A_PLAIN_ARRAY)
        return result if out is None else out.assign(result)

    def __array_ufunc__(self, ufunc: Any, method: str, *args: Any, **keywords: Any) -> Any:
        (out,) = keywords.pop("out", (None,))
        name = ufunc.__name__ if method == "__call__" else f"{ufunc.__name__}.{method}"
        where = keywords.pop("where") if method == "__call__" and "where" in keywords else True
        result = call_rule(name, *args, **keywords)
        if where is not True:
            result = call_rule("where", where, result, 0 if out is None else out)
        if isinstance(out, Traced):
            return result if out.is_number and out is args[0] else out.assign(result)
        if out is None:
            return result
        if out is not args[0]:
            refuse(INTO_A_PLAIN_ARRAY)
        self.tape.stale.append(out)
        return result.astype(out.dtype)

    def __array__(self, *args: Any, **keywords: Any) -> NoReturn:
        refuse(INTO_A_PLAIN_ARRAY)

    def __bool__(self) -> NoReturn:
        refuse("Python cannot branch on an input's values, or use them as numbers; use np.where()")

    __float__ = __int__ = __index__ = __bool__


def allow_rounding(x: Any, dtype: Any, allowance: str) -> Any:
    """Mark `x` as a value that a kernel may round to `dtype`, if the profile has the allowance.

    Args:
        x: A traced array. Anything else is returned as it is, so a formula also runs on NumPy.
        dtype: The narrower float dtype. The mark is left out unless it is narrower than x's.
        allowance: A name in the table of `conform._bounds.allowances`.

    Returns:
        `x`. Only the bounds read the mark: no backend sees it.
    """
    dtype = np.dtype(dtype)
    if isinstance(x, Traced) and is_float(x.dtype) and is_float(dtype):
        node, mark = x.tape.nodes[x.position], (allowance, dtype.name)
        if dtype.itemsize < x.dtype.itemsize and mark not in node.roundings:
            x.tape.nodes[x.position] = replace(node, roundings=(*node.roundings, mark))
    return x


def with_gradient(
    result: Any, inputs: Sequence[Any], backward: Callable[[Any], Sequence[Any]]
) -> Any:
    """Give a formula the gradient that kernels compute, in place of that of its steps.

    Args:
        result: What the formula computed from the inputs. If it is not traced, nothing is done.
        inputs: The traced arrays that it depends on, and None for those that are left out.
        backward: From the result's gradient, that of each input.

    Returns:
        `result`.
    """
    if isinstance(result, Traced):
        positions = tuple(x.position if isinstance(x, Traced) else -1 for x in inputs)
        if result.position not in positions:
            result.tape.gradients[result.position] = positions, backward
    return result


def _is_basic(entry: Any) -> bool:
    """Whether NumPy gives a view for this part of an index."""
    if isinstance(entry, Traced):
        return entry.is_number and entry.dtype.kind in "iu"
    return entry is None or entry is ... or isinstance(entry, slice | Integral)


def tape_of(*values: Any) -> Tape:
    return next(value.tape for value in values if isinstance(value, Traced))


def call_rule(name: str, *args: Any, **keywords: Any) -> Any:
    if name not in FUNCTIONS:
        refuse(f"there is no rule for NumPy's {name}")
    try:
        return FUNCTIONS[name](*args, **keywords)
    except TypeError as error:
        refuse(f"NumPy's {name} is called in a way that has no rule ({error})")
