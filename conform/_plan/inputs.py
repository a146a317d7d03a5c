"""From a planned case to its inputs, and from a family to its members."""

import dataclasses
import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from conform.case import Case
from conform.errors import Unavailable
from conform.formats import Array


@contextmanager
def sound_arithmetic() -> Iterator[None]:
    """Check that nothing has changed this thread's floating-point mode, and silence warnings."""
    one, small = float(len("1")), sys.float_info.epsilon / 4
    flushes = not (sys.float_info.min * one / 4) * 4
    if flushes or one + small != one or one - small / 2 != one:
        raise Unavailable(
            "the judge's floating-point mode was changed (flush-to-zero or rounding): "
            "a plugin must load its stack inside its methods, not on import"
        )
    with np.errstate(all="ignore"):
        yield


def generator(case: Case, seed: int) -> "np.random.Generator":
    entropy = hashlib.sha256(f"{seed}/{case.id}".encode()).digest()
    return np.random.default_rng(int.from_bytes(entropy[:16]))


def make_inputs(case: Case, seed: int) -> tuple[Array, ...]:
    with sound_arithmetic():
        inputs = tuple(case.inputs(generator(case, seed)))
    made = [(array.dtype, array.shape[case.batched :]) for array in inputs]
    if made != [(tensor.dtype, tensor.shape) for tensor in case.program.inputs]:
        raise ValueError(f"the recipe of {case.id} made {made}, not the inputs of {case.program}")
    return inputs


def small_case(case: Case) -> Case:
    """The case of the small program and inputs that this one's pattern repeats."""
    assert case.pattern
    return dataclasses.replace(case, program=case.pattern.expansion.small, inputs=case.pattern.draw)


def members_of(family: Case) -> list[Case]:
    """The members, each with its full id, and with the family's rule if it has none of its own."""
    assert family.members
    return [
        dataclasses.replace(
            member,
            id=f"{family.id}/{member.id}",
            rule=member.rule or family.rule,
            requires=family.requires,
            options=family.options,
        )
        for member in family.members()
    ]
