"""The two programs of a comparison, and the inputs that both take."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from conform._run.worker.client import StackError, Worker
from conform.backend import Evidence
from conform.errors import Unsupported, UsageError
from conform.formats import Array, DType
from conform.program import Program, TensorType


@dataclass(frozen=True)
class Side:
    name: str
    path: Path
    worker: Worker
    program: Program

    @staticmethod
    def load(name: str, path: Path, worker: Worker, function: str) -> "Side":
        try:
            return Side(name, path, worker, worker.ask("signature", path.resolve(), function))
        except Unsupported as error:
            raise UsageError(str(error)) from None
        except StackError as error:
            raise UsageError(f"{path} could not be read: {error.message}") from None

    def __str__(self) -> str:
        return f"{self.name.upper()} ({self.path})"

    def run(self, inputs: Sequence[Array]) -> tuple[tuple[Array, ...], Evidence]:
        own = [x.view(tensor.dtype) for x, tensor in zip(inputs, self.program.inputs, strict=True)]
        outputs, evidence = self.worker.ask("run", self.program_for(own), own, False)
        return outputs, evidence

    def program_for(self, inputs: Sequence[Array]) -> Program:
        return replace(self.program, inputs=tuple(map(TensorType.like, inputs)))

    def takes(self, own: TensorType, other: TensorType) -> bool:
        """Whether a tensor of this side's type `own` can be of the type `other`."""
        # MLIR's integers have no sign, and are read as signed.
        signless = self.path.suffix.lower() != ".onnx" and own.dtype.kind == "i"
        same = other.dtype == own.dtype or (signless and other.dtype == _unsigned(own.dtype))
        return same and own.admits(other.shape)


def shared_signature(a: Side, b: Side) -> tuple[list[TensorType], list[TensorType]]:
    """The inputs and outputs of both. A dimension may be dynamic on one side only."""
    ours, theirs = (side.program.inputs + side.program.outputs for side in (a, b))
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


def _unsigned(dtype: DType) -> str:
    return f"u{dtype.itemsize}"
