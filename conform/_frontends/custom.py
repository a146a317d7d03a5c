"""The references of custom ops. It imports no stack, so a library can register them cheaply."""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

# By qualified name, such as "mylib::rms_norm".
REFERENCES: dict[str, Callable[..., Any]] = {}


def reference_for(op: Any) -> Callable[[_Function], _Function]:
    """Make the decorated function the reference of a torch custom op.

    `conform watch` then judges the op's calls, and `assert_conforms` can trace through them.

    Args:
        op: The op's name, such as "mylib::rms_norm"; or the op itself, from `torch.ops` or
            `torch.library.custom_op`.

    Returns:
        A decorator, which returns the function unchanged. The function takes the op's arguments,
        returns what the op returns, and changes in place what the op changes. It is written with
        torch's ordinary ops, and states the least precision that is legal.

    Raises:
        ValueError: `op` is no qualified name and no op.
    """
    name = str(getattr(op, "_qualname", op)).replace("::", ".")
    if not 2 <= len(parts := name.split(".")) <= 3 or not all(x.isidentifier() for x in parts):
        raise ValueError(f'{op!r} is not an op, or a name such as "mylib::rms_norm"')

    def register(function: _Function) -> _Function:
        REFERENCES["::".join(parts[:2])] = function
        return function

    return register
