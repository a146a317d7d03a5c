"""A reproducer that needs only NumPy and ml_dtypes. It quotes the functions that were run."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from conform import Array, Program
from conform_numpy import ops
from conform_stacks.graph_source import Source
from conform_stacks.script import python_script, quote

_SOURCE = """\
from __future__ import annotations

import numpy as np


{definitions}def run(*inputs):
    return {call}
"""


def script(
    call: partial[Any] | Source, program: Program, inputs: Sequence[Array]
) -> dict[str, bytes]:
    if isinstance(call, Source):
        definitions, expression = f"{call.with_helpers()}\n\n", "lowered(*inputs)"
    else:
        own = hasattr(ops, call.func.__name__)
        definitions = quote(call.func) if own else ""
        expression = f"{'' if own else 'np.'}{call.func.__name__}(*inputs, **{call.keywords})"
    return python_script(_SOURCE.format(definitions=definitions, call=expression), program, inputs)
