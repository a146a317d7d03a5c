"""How a whole op is written as one of ONNX's operators."""

from collections.abc import Callable
from dataclasses import dataclass

from conform import Program
from conform_onnx.builder import Builder


@dataclass(frozen=True)
class NativeCall:
    # Without this operator, the op runs as primitives. Empty for an op that never does.
    operator: str
    # Takes the builder and the names of the inputs. Returns those of the results.
    write: Callable[..., str | list[str]]
    fits: Callable[[Program], bool] = lambda program: True


def plain(operator: str, fits: Callable[[Program], bool], /, **renamed: str) -> NativeCall:
    """An operator that takes the op's inputs. `renamed` gives the op's name for each attribute."""

    def write(b: Builder, *inputs: str) -> str:
        return b.node(operator, *inputs, **{key: b.attrs[name] for key, name in renamed.items()})

    return NativeCall(operator, write, fits)
