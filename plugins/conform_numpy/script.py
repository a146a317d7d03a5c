"""A reproducer that needs only NumPy and ml_dtypes. It quotes the functions that were run."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from conform import Array, Program
from conform_numpy import ops
from conform_stacks.script import python_script, quote

_SOURCE = """\
from __future__ import annotations

import numpy as np


{definitions}def run(*inputs):
    return {function}(*inputs, **{keywords})
"""


def script(call: partial[Any], program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
    name = call.func.__name__
    own = hasattr(ops, name)
    source = _SOURCE.format(
        definitions=quote(call.func) if own else "",
        function=name if own else f"np.{name}",
        keywords=call.keywords,
    )
    return python_script(source, program, inputs)
