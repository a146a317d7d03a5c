"""Casts that a compiler folds, with arithmetic of its own that its kernels never use."""

from collections.abc import Iterator

from conform import Case, DType, Program
from conform.formats import codes_of
from conform_probes.ops.casts.inputs import essentials
from conform_probes.ops.mx.values import float_format


def constant_cast(source: DType, target: DType) -> Iterator[Case]:
    """The plain cast of a constant. It is part of the program's text, so it is kept short."""
    name = f"constant/{float_format(source).short}-to-{float_format(target).short}"
    codes = codes_of(essentials(source, target)).tolist()
    yield Case(name, Program.of("constant_cast", [], target, source=source, codes=codes))
