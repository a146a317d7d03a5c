"""A function as a backend with one op."""

import inspect
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any

from conform._data.layouts import Layout
from conform.backend import Backend, Kernel
from conform.check._arrays import is_array, is_jax, is_torch, leaves, to_numpy, to_torch
from conform.errors import Unsupported, UsageError, one_line
from conform.formats import Array, DType
from conform.op import RECORDS
from conform.program import Program


def function_backend(
    function: Callable[..., Any], ops: Collection[str], like: Any
) -> type[Backend]:
    """It gets the inputs, and by keyword `out_dtype` and the attributes that it names."""
    if len(ops) > 1:
        raise UsageError(f"a function stands for one op: give op= one of {', '.join(sorted(ops))}")
    if like is not None and not is_array(like):
        raise UsageError(f"like must be a NumPy, torch or JAX array, not a {type(like).__name__}")

    class Function(Backend):
        name = getattr(function, "__name__", type(function).__name__)

        def compile(self, program: Program) -> Kernel:
            with _own_errors():
                keywords = _keywords(function, program, like)

            def kernel(*inputs: Array) -> tuple[Array, ...]:
                with _own_errors():
                    arguments = [_convert(x, like) for x in inputs]
                return tuple(map(to_numpy, leaves(function(*arguments, **keywords))))

            return kernel

    return Function


@contextmanager
def _own_errors() -> Iterator[None]:
    """An error before the function is called must not be recorded as the function's fault."""
    try:
        yield
    except Unsupported:
        raise
    except Exception as error:
        raise UsageError(f"conform could not make the arguments: {one_line(error)}") from error


def _dtype_like(dtype: DType, like: Any) -> Any:
    """Return the dtype as the framework of `like` has it. Unsupported if it has none."""
    if is_jax(like) and (
        dtype.name.startswith("float6_")
        or sys.modules["jax"].dtypes.canonicalize_dtype(dtype) != dtype
    ):
        raise Unsupported(f"JAX has no arrays of {dtype.name} with these settings")
    if is_torch(like) and not hasattr(sys.modules["torch"], dtype.name):
        raise Unsupported(f"torch has no dtype {dtype.name}")
    return getattr(sys.modules["torch"], dtype.name) if is_torch(like) else dtype


def _keywords(function: Callable[..., Any], program: Program, like: Any) -> dict[str, Any]:
    dtypes = [_dtype_like(x.dtype, like) for x in (*program.outputs, *program.inputs)]
    try:
        parameters = inspect.signature(function).parameters
    except ValueError:  # a built-in function may have no signature
        return _named(program, ())
    takes_any = any(x.kind is x.VAR_KEYWORD for x in parameters.values())
    keywords = _named(program, program.attrs if takes_any else parameters)
    if "out_dtype" in parameters:
        keywords["out_dtype"] = dtypes[0]
    return keywords


def _named(program: Program, names: Collection[str]) -> dict[str, Any]:
    """The function is taken to have the default of each attribute that it does not name."""
    for name, value in program.attrs.items():
        if name not in names and value != RECORDS[program.op].defaults[name]:
            raise Unsupported(f"the function has no parameter {name}")
    return {name: value for name, value in program.attrs.items() if name in names}


def _convert(array: Array, like: Any) -> Any:
    """With its strides, where the framework has them."""
    if is_jax(like):
        return sys.modules["jax"].device_put(array, like.sharding)
    if not is_torch(like):
        return array
    if not array.size:
        return to_torch(array).to(like.device)
    layout = Layout.of(array)
    room: Any = layout.holding(array).base
    return to_torch(room).to(like.device).as_strided(array.shape, layout.strides, layout.offset)
