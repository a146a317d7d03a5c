"""ATen calls as plain data: one call, or the graph that a compiler was given.

They can be stored, run again, and written as Python. Their values are numbered: the inputs first,
and then each step's results.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from itertools import accumulate
from typing import Annotated, Any, Self, TypeAlias

import msgspec
import torch
from torch.utils._pytree import tree_leaves, tree_map

from conform._data.tensor import Shape
from conform._frontends.torch.follower import is_allocation, is_view
from conform.graph import TraceError

# A stored call becomes source code and settings, so its names are held to these forms.
_Name: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A\w+\Z")]
_OpName: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A\w+\.\w+\.\w+\Z")]
_Setting: TypeAlias = Annotated[
    str, msgspec.Meta(pattern=r"\A(cuda|cudnn|mkldnn)\.(matmul|conv)\.\w+\Z")
]


# The backends of `torch.compile` that this process has been seen to use, with their options.
COMPILERS: dict[str, Any] = {}


class Spec(msgspec.Struct, frozen=True, array_like=True):
    """A tensor with no values."""

    dtype: str
    shape: Shape
    strides: Shape
    device: str  # its type, such as "cuda"

    @classmethod
    def of(cls, tensor: Any) -> Self:
        dtype = str(tensor.dtype).removeprefix("torch.")
        return cls(dtype, tuple(tensor.shape), tensor.stride(), tensor.device.type)

    def allocate(self, device: Any = None) -> Any:
        dtype = getattr(torch, self.dtype)
        return torch.empty_strided(
            self.shape, self.strides, dtype=dtype, device=device or self.device
        )

    def holding(self, values: Any, device: Any = None) -> Any:
        """Return a new tensor of this layout with these values."""
        tensor = self.allocate(device)
        once = tuple(slice(None if stride else 1) for stride in self.strides)
        tensor[once].copy_(values[once])
        return tensor


def specs_of(result: Any) -> tuple[Spec | None, ...]:
    """Return those of a call's results, flattened. It is None for one that is no tensor."""
    return tuple(Spec.of(x) if isinstance(x, torch.Tensor) else None for x in tree_leaves([result]))


class Value(msgspec.Struct, frozen=True, tag="value"):
    number: int


class Named(msgspec.Struct, frozen=True, tag="torch"):
    """A dtype, a layout or a memory format, by its name in torch."""

    name: _Name


class Device(msgspec.Struct, frozen=True, tag="device"):
    name: str


class NonFinite(msgspec.Struct, frozen=True, tag="float"):
    """JSON has no NaN or infinity."""

    name: str


_Item: TypeAlias = bool | int | float | str | Value | Named | Device | NonFinite | None
Argument: TypeAlias = _Item | tuple[_Item, ...]


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    op: _OpName  # such as "aten.add.Tensor"
    args: tuple[Argument, ...]
    kwargs: dict[_Name, Argument]
    results: tuple[Spec | None, ...]

    @classmethod
    def of(
        cls,
        func: Any,
        args: Any,
        kwargs: Any,
        results: tuple[Spec | None, ...],
        number_of: Callable[[Any], int],
    ) -> Self:
        """`number_of` gives the number of a tensor among the values."""

        def store(x: Any) -> Any:
            if isinstance(x, list | tuple):
                return tuple(map(store, x))
            return Value(number_of(x)) if isinstance(x, torch.Tensor) else _store_plain(x)

        return cls(str(func), store(args), {key: store(x) for key, x in kwargs.items()}, results)

    @property
    def func(self) -> Any:
        """AttributeError if torch has no such op."""
        namespace, name, overload = self.op.split(".")
        return getattr(getattr(getattr(torch.ops, namespace), name), overload)

    @property
    def gives_list(self) -> bool:
        returns = self.func._schema.returns
        return len(returns) > 1 or any(isinstance(x.type, torch.ListType) for x in returns)

    @property
    def operands(self) -> list[int]:
        return [x.number for x in tree_leaves((self.args, self.kwargs)) if isinstance(x, Value)]

    def arguments(self, values: Any, device: Any = None) -> tuple[list[Any], dict[str, Any]]:
        """Return the call's arguments. `device` stands in for each device that they name."""

        def load(x: Any) -> Any:
            match x:
                case tuple():
                    return list(map(load, x))
                case Value(number):
                    return values[number]
                case Named(name):
                    return getattr(torch, name)
                case Device(name):
                    return torch.device(device or name)
                case NonFinite(name):
                    return float(name)
            return x

        return load(self.args), {key: load(x) for key, x in self.kwargs.items()}


def _store_plain(x: Any) -> _Item:
    if isinstance(x, float) and not math.isfinite(x):
        return NonFinite(str(x))
    if isinstance(x, torch.dtype | torch.layout | torch.memory_format):
        return Named(str(x).removeprefix("torch."))
    if isinstance(x, torch.device):
        return Device(x.type)
    if x is None or isinstance(x, bool | int | float | str):
        return x
    raise TraceError(f"there are no rules for an argument of type {type(x).__name__}")


class Calls(msgspec.Struct, frozen=True, omit_defaults=True):
    inputs: tuple[Spec, ...]
    steps: tuple[Step, ...]
    # The numbers of the values that are returned.
    outputs: tuple[int, ...]
    # The backend of `torch.compile` that runs the steps as one graph, if any does.
    compiler: str = ""
    # Those of the program that let kernels round more, by their path below `torch.backends`.
    settings: dict[_Setting, str | bool] = {}

    @classmethod
    def of(cls, func: Any, args: Any, kwargs: Any, result: Any) -> tuple[Self, list[Any]]:
        """Return one call, and the tensors that are its inputs."""
        tensors = list(
            {id(x): x for x in tree_leaves((args, kwargs)) if isinstance(x, torch.Tensor)}.values()
        )
        numbers = {id(x): number for number, x in enumerate(tensors)}
        step = Step.of(func, args, kwargs, specs_of(result), lambda x: numbers[id(x)])
        outputs = tuple(len(tensors) + at for at, x in enumerate(step.results) if x)
        return cls(tuple(map(Spec.of, tensors)), (step,), outputs), tensors

    @classmethod
    def from_text(cls, text: str) -> Self:
        """ValueError for anything but stored calls."""
        return msgspec.json.decode(text, type=cls)

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def specs(self) -> list[Spec | None]:
        """That of each value."""
        return [*self.inputs, *(spec for step in self.steps for spec in step.results)]

    @property
    def device(self) -> str:
        """The type of the device that runs them."""
        return next((spec.device for spec in self.specs if spec and spec.device != "cpu"), "cpu")

    def name_ops(self) -> list[str]:
        """Return the op of each step that computes, such as "aten.add"."""
        funcs = (step.func for step in self.steps)
        return [str(x.overloadpacket) for x in funcs if not (is_view(x) or is_allocation(x))]

    def select(self, kept: Sequence[int]) -> tuple[Self, list[int]]:
        """Return some of the steps, and the numbers of the values that are their inputs.

        The outputs are the values that a step which is left out, or the caller, would have read.
        """
        ends = list(
            accumulate((len(step.results) for step in self.steps), initial=len(self.inputs))
        )
        made = [number for at in kept for number in range(ends[at], ends[at + 1])]
        read = dict.fromkeys(number for at in kept for number in self.steps[at].operands)
        inputs, specs = [number for number in read if number not in made], self.specs
        places = {number: Value(at) for at, number in enumerate(inputs + made)}
        others = (step for at, step in enumerate(self.steps) if at not in kept)
        wanted = {*self.outputs, *(number for step in others for number in step.operands)}

        def renumber(x: Any) -> Any:
            return tree_map(lambda y: places[y.number] if isinstance(y, Value) else y, x)

        steps = [self.steps[at] for at in kept]
        return msgspec.structs.replace(
            self,
            inputs=tuple(spec for number in inputs if (spec := specs[number])),
            steps=tuple(Step(x.op, renumber(x.args), renumber(x.kwargs), x.results) for x in steps),
            outputs=tuple(places[number].number for number in made if number in wanted),
        ), inputs

    def with_results(self, values: Mapping[int, Any]) -> Self:
        """Return one call with the types of the results that it has now given."""
        (step,), first = self.steps, len(self.inputs)
        results = specs_of([values.get(first + at) for at in range(len(step.results))])
        return msgspec.structs.replace(
            self, steps=(msgspec.structs.replace(step, results=results),)
        )

    def run_steps(self, inputs: Sequence[Any]) -> list[Any]:
        """Run the steps uncompiled, and return a copy of each value as it was made."""

        def copy(tree: Any) -> list[Any]:
            return [x.clone() if isinstance(x, torch.Tensor) else None for x in tree_leaves([tree])]

        values, copies = list(inputs), copy(inputs)
        for step in self.steps:
            args, kwargs = step.arguments(values)
            result = step.func(*args, **kwargs)
            values, copies = values + tree_leaves([result]), copies + copy(result)
        return copies

    def run(self, inputs: Sequence[Any], device: Any = None) -> dict[int, Any]:
        """Run them as the program did. Return the inputs and the outputs, by their numbers."""
        outputs = self.to_function(device)(*inputs)
        return dict(enumerate(inputs)) | dict(zip(self.outputs, outputs, strict=True))

    def to_function(self, device: Any = None) -> Callable[..., Any]:
        """Return a function from the inputs to a list of the outputs."""
        function = self._as_module(device)
        if self.compiler:
            function = torch.compile(
                function, backend=COMPILERS.get(self.compiler, self.compiler), dynamic=False
            )
        wrapped: Callable[..., Any] = torch.no_grad()(applied(self.settings)(function))
        return wrapped

    def _as_module(self, device: Any) -> Any:
        """Each module has code of its own, so the compiler does not count it as a recompilation."""
        graph = torch.fx.Graph()
        values = [torch.fx.Proxy(graph.placeholder(f"v{at}")) for at in range(len(self.inputs))]
        for step in self.steps:
            args, kwargs = torch.fx.node.map_aggregate(
                step.arguments(values, device),
                lambda x: x.node if isinstance(x, torch.fx.Proxy) else x,
            )
            result = torch.fx.Proxy(graph.call_function(step.func, tuple(args), dict(kwargs)))
            values += (
                [result[at] for at in range(len(step.results))] if step.gives_list else [result]
            )
        graph.output([values[number].node for number in self.outputs])
        return torch.fx.GraphModule(torch.nn.Module(), graph).forward

    def to_python(self, returned: Sequence[int], device: Any = None, name: str = "run") -> str:
        """Return the source of a function that gives the values with these numbers."""
        names = [_Source(f"v{number}") for number in range(len(self.specs))]
        lines, first = [f"def {name}({', '.join(names[: len(self.inputs)])}):"], len(self.inputs)
        for step in self.steps:
            args, kwargs = step.arguments(names, device)
            arguments = [*map(_spell, args), *(f"{key}={_spell(x)}" for key, x in kwargs.items())]
            results = ", ".join(names[first : first + len(step.results)])
            results = f"[{results}]" if step.gives_list else results
            lines.append(f"    {results} = torch.ops.{step.op}({', '.join(arguments)})")
            first += len(step.results)
        lines.append(f"    return {[names[number] for number in returned]}")
        if self.compiler:
            lines.insert(0, f"@torch.compile(backend={self.compiler!r}, dynamic=False)")
        settings = [f"torch.backends.{path} = {value!r}\n" for path, value in self.settings.items()]
        return "".join(settings) + "\n\n" * bool(settings) + "\n".join(lines) + "\n"


class _Source(str):
    __repr__ = str.__str__


def _spell(x: Any) -> str:
    if isinstance(x, list):
        return f"[{', '.join(map(_spell, x))}]"
    if isinstance(x, float) and not math.isfinite(x):
        return f"float('{x}')"
    return f"torch.{x!r}" if isinstance(x, torch.device) else repr(x)


def read_setting(path: str) -> Any:
    return reduce(getattr, path.split("."), torch.backends)


@contextmanager
def applied(settings: dict[str, str | bool]) -> Iterator[None]:
    """Give `torch.backends` these settings for a while."""

    def write(values: dict[str, str | bool]) -> None:
        for path, value in values.items():
            owner, _, name = path.rpartition(".")
            setattr(read_setting(owner), name, value)

    before = {path: old for path in settings if (old := read_setting(path)) != settings[path]}
    write({path: settings[path] for path in before})
    try:
        yield
    finally:
        write(before)
