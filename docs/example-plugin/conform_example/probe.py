"""A probe. It names no rule, so its cases are judged by the default rule for `cast`."""

from collections.abc import Iterator

import numpy as np

from conform import Array, Case, DType, Program, TensorType
from conform.formats import format_of, short_name
from conform.oracle import encode


def powers_of_two(source: DType, target: DType) -> Iterator[Case]:
    """Every power of two that `source` holds, with both signs and shuffled, cast to `target`."""
    fmt = format_of(source)
    exponents = range(fmt.emin - fmt.mantissa_bits, fmt.emax + 1)

    def inputs(rng: np.random.Generator) -> list[Array]:
        powers = np.ldexp(1.0, exponents)
        return [encode(rng.permutation(np.concatenate([powers, -powers])), source)]

    program = Program.of("cast", [TensorType.of(source, [2 * len(exponents)])], target)
    yield Case(f"{short_name(source)}-to-{short_name(target)}", program, inputs)
