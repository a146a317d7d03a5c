"""The two programs of a comparison, and the inputs that both take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from conform._run.worker.client import StackError, Worker
from conform.backend import Evidence, NamedProgram
from conform.errors import Unsupported, UsageError
from conform.formats import Array, DType
from conform.program import Program, TensorType

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Side:
    """Its methods take and give tensors in A's order, which may not be the file's own."""

    name: str
    path: Path
    worker: Worker
    program: Program
    input_names: Sequence[str] = ()  # empty if the format has no names
    output_names: Sequence[str] = ()
    table_rows: Mapping[int, int] = field(default_factory=dict)  # for inputs that are indices
    # For each input and output, its place in the file. Empty for the file's own order.
    input_places: Sequence[int] = ()
    output_places: Sequence[int] = ()
    error: StackError | None = None  # the stack failed on the file before it could tell the types

    @staticmethod
    def load(name: str, path: Path, worker: Worker, function: str) -> "Side":
        try:
            program = worker.ask("signature", path.resolve(), function)
        except Unsupported as error:
            raise UsageError(str(error)) from None
        except StackError as error:
            error.stage = "compile" if error.stage == "run" else error.stage
            untyped = Program("file", (), (), {"path": str(path.resolve()), "function": function})
            return Side(name, path, worker, untyped, error=error)
        if not isinstance(program, NamedProgram):
            return Side(name, path, worker, program)
        plain = Program("file", program.inputs, program.outputs, program.attrs)
        names = program.input_names, program.output_names
        return Side(name, path, worker, plain, *names, program.table_rows)

    def __str__(self) -> str:
        return f"{self.name.upper()} ({self.path})"

    def paired_with(self, a: "Side") -> "Side":
        """With its tensors in A's order: by name where both have the name, and else by place."""
        inputs = _places(a.input_names, self.input_names)
        rows = {inputs.index(n) if inputs else n: size for n, size in self.table_rows.items()}
        outputs = _places(a.output_names, self.output_names)
        return replace(self, table_rows=rows, input_places=inputs, output_places=outputs)

    @property
    def inputs(self) -> tuple[TensorType, ...]:
        return _picked(self.program.inputs, self.input_places)

    @property
    def outputs(self) -> tuple[TensorType, ...]:
        return _picked(self.program.outputs, self.output_places)

    def run(self, inputs: Sequence[Array]) -> tuple[tuple[Array, ...], Evidence]:
        own = self.own_inputs(inputs)
        outputs, evidence = self.worker.ask("run", self.program_for(inputs), own, False)
        return _picked(outputs, self.output_places), evidence

    def own_inputs(self, inputs: Sequence[Array]) -> tuple[Array, ...]:
        """In the file's order and dtypes."""
        typed = [x.view(tensor.dtype) for x, tensor in zip(inputs, self.inputs, strict=True)]
        return _picked(typed, [self.input_places.index(n) for n in sorted(self.input_places)])

    def own_outputs(self, outputs: Sequence[Array]) -> tuple[Array, ...]:
        """In the file's order and dtypes."""
        typed = [x.view(tensor.dtype) for x, tensor in zip(outputs, self.outputs, strict=True)]
        return _picked(typed, [self.output_places.index(n) for n in sorted(self.output_places)])

    def program_for(self, inputs: Sequence[Array]) -> Program:
        return replace(self.program, inputs=tuple(map(TensorType.like, self.own_inputs(inputs))))

    def takes(self, own: TensorType, other: TensorType) -> bool:
        """Whether a tensor of this side's type `own` can be of the type `other`."""
        # MLIR's integers have no sign, and are read as signed.
        signless = self.path.suffix.lower() != ".onnx" and own.dtype.kind == "i"
        same = other.dtype == own.dtype or (signless and other.dtype == _unsigned(own.dtype))
        return same and own.admits(other.shape)


def shared_signature(a: Side, b: Side) -> tuple[list[TensorType], list[TensorType]]:
    """The inputs and outputs of both. A dimension may be dynamic on one side only."""
    ours, theirs = (side.inputs + side.outputs for side in (a, b))
    merged = [
        TensorType(
            other.dtype if other.dtype.kind == "u" else one.dtype,
            tuple(map(max, one.shape, other.shape)),
        )
        for one, other in zip(ours, theirs, strict=False)
    ]
    count = len(a.program.inputs)
    alike = all(map(a.takes, ours, merged)) and all(map(b.takes, theirs, merged))
    if not alike or (count, len(ours)) != (len(b.program.inputs), len(theirs)):
        shown = (f"\n  {side}: {str(side.program).removeprefix('file')}" for side in (a, b))
        raise UsageError("the signatures differ:" + "".join(shown))
    if not a.program.outputs:
        raise UsageError("the function returns nothing to compare")
    return merged[:count], merged[count:]


def _places(wanted: Sequence[str], own: Sequence[str]) -> list[int]:
    if len(wanted) != len(own):
        return []
    others = (place for place, name in enumerate(own) if name not in wanted)
    places = [own.index(name) if name in own else next(others, -1) for name in wanted]
    # A name that comes twice, as an output's may, says nothing of the order.
    return places if sorted(places) == list(range(len(own))) else []


def _picked(items: Sequence[_Item], places: Sequence[int]) -> tuple[_Item, ...]:
    return tuple(items[place] for place in places or range(len(items)))


def _unsigned(dtype: DType) -> str:
    return f"u{dtype.itemsize}"
