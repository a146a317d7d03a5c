"""The table of what instructions do. The modules that import `executes` fill it."""

import operator
import re
from functools import cache

import numpy as np

_TABLE = []

COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
COMPARISONS["lg"] = operator.ne
COMPARISONS["u"] = lambda a, b: np.isnan(a) | np.isnan(b)
COMPARISONS["o"] = lambda a, b: ~COMPARISONS["u"](a, b)
BITWISE = {
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
    "andn2": lambda a, b: a & ~b,
    "and_not1": lambda a, b: a & ~b,
}


def executes(pattern):
    """The function gets the waves, the instruction and the pattern's groups."""

    def register(function):
        _TABLE.append((re.compile(pattern), function))
        return function

    return register


@cache
def meaning(name):
    for pattern, function in _TABLE:
        if match := pattern.fullmatch(name):
            return lambda waves, instruction: function(waves, instruction, *match.groups())
    raise NotImplementedError(f"unknown instruction {name}")


def any_of(names):
    return f"({'|'.join(names)})"


def typed(waves, operand, kind):
    """An operand as `u32`, `i64`, `f32` and so on. `b` is for bits."""
    bits = waves.read64(operand) if kind.endswith("64") else waves.read(operand)
    bits = bits.astype(np.uint16) if kind.endswith("16") else bits
    return bits.view(f"{kind[0].replace('b', 'u')}{bits.itemsize}")


def put(waves, operand, value):
    (waves.write64 if value.itemsize == 8 else waves.write)(operand, value)


def reversed_bits(value):
    return sum((value >> n & 1) << 31 - n for n in range(32))


def signed(value, bits):
    return value - (value >> (bits - 1) << bits)
