"""A torch tensor that answers NumPy's functions, so that the one engine of bounds runs on a GPU.

It has the functions that the bounds use, with NumPy's dtypes. Any other raises `Unsupported`.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Any, Self

import numpy as np
import torch
from numpy.lib.array_utils import normalize_axis_tuple

from conform._frontends.torch.memory import numpy_dtype, to_numpy
from conform.errors import Unsupported
from conform.formats import Array

# An array of at most this size may go to the host for a function that is missing here.
_SMALL = 1 << 16
_RENAMED = {
    "equal": "eq",
    "power": "pow",
    "rint": "round",
    "invert": "bitwise_not",
    "left_shift": "bitwise_left_shift",
    "right_shift": "bitwise_right_shift",
}
_REDUCTIONS = {"add": "sum", "maximum": "max", "minimum": "min", "logical_or": "any"}


@cache
def _torch_dtype(dtype: Any) -> Any:
    """torch has few ops for unsigned integers. The bounds use them only to mask bits."""
    name = np.dtype(dtype).name
    return getattr(torch, "int64" if name == "uint64" else name)


_numpy_dtype = cache(numpy_dtype)


class DeviceArray(np.lib.mixins.NDArrayOperatorsMixin):
    def __init__(self, tensor: Any) -> None:
        self.tensor, self.shape, self.dtype = (
            tensor,
            tuple(tensor.shape),
            _numpy_dtype(tensor.dtype),
        )
        self.ndim, self.size, self.itemsize = tensor.ndim, tensor.numel(), tensor.itemsize

    def _wrap(self, tensor: Any) -> Any:
        """A result with no axes goes to the host, where Python will branch on it."""
        return type(self)(tensor) if tensor.ndim else to_numpy(tensor)[()]

    def _unwrap(self, value: Any, dtype: Any = None) -> Any:
        if isinstance(value, DeviceArray):
            return value.tensor if dtype is None else value.tensor.to(_torch_dtype(dtype))
        array = np.asarray(value, dtype)
        if not array.ndim:
            return self.tensor.new_full((), array.item(), dtype=_torch_dtype(array.dtype))
        once = array[tuple(slice(None if step else 1) for step in array.strides)]
        return torch.from_numpy(once.copy()).to(self.tensor.device).expand(array.shape)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Array:
        if self.size > _SMALL:
            raise Unsupported("the bounds of this graph need the host")
        return np.asarray(to_numpy(self.tensor), dtype)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **options: Any) -> Any:
        name = ufunc.__name__
        if method == "reduce" and name in _REDUCTIONS:
            return self._reduce(_REDUCTIONS[name], **options)
        if (method, name) == ("reduce", "bitwise_or"):
            return self._or_all()
        if (method, name) == ("accumulate", "add"):
            return self._wrap(self.tensor.cumsum(options.get("axis", 0)))
        if method == "at" and args[0] is self and name in ("add", "logical_or"):
            values = self._unwrap(args[2], self.dtype)
            self.tensor.index_put_((self._unwrap(args[1]),), values, accumulate=True)
            return None
        function = getattr(torch, _RENAMED.get(name, name), None)
        (out,) = options.pop("out", (None,))
        if method != "__call__" or function is None or options:
            return self._on_host(getattr(ufunc, method), args, options, out)
        kinds: list[Any] = [
            type(x) if type(x) in (int, float) else np.result_type(_dtype_of(x)) for x in args
        ]
        dtypes = _resolve_dtypes(ufunc, *kinds)
        result = function(*map(self._unwrap, args, dtypes))
        if isinstance(result, tuple):
            return tuple(map(self._wrap, result))
        if isinstance(out, DeviceArray):
            out.tensor.copy_(result)
            return out
        return self._wrap(result)

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        if function.__name__ in _FUNCTIONS:
            return _FUNCTIONS[function.__name__](self, *args, **options)
        if function.__name__ in ("any", "all", "max", "min", "ravel", "transpose", "swapaxes"):
            return getattr(self, function.__name__)(*args[1:], **options)
        return self._on_host(function, args, options)

    def _on_host(
        self, function: Callable[..., Any], args: Any, options: Any, out: Any = None
    ) -> Any:
        if out is not None or function.__name__ == "at":
            raise Unsupported("the bounds of this graph need the host")
        return function(
            *(np.asarray(x) if isinstance(x, DeviceArray) else x for x in args), **options
        )

    def _reduce(
        self, name: str, axis: Any = None, keepdims: bool = False, initial: Any = None
    ) -> Any:
        axes = range(self.ndim) if axis is None else normalize_axis_tuple(axis, self.ndim)
        if not self.size:
            options = {} if initial is None else {"initial": initial}
            return getattr(np.asarray(self), name)(axis, keepdims=keepdims, **options)
        function = getattr(torch, f"a{name}" if name in ("max", "min") else name)
        result = self._wrap(function(self.tensor, tuple(axes), keepdim=keepdims)) if axes else self
        return result if initial is None else getattr(np, f"{name}imum")(result, initial)

    def _or_all(self) -> Any:
        bits = self.tensor.reshape(-1)
        while len(bits) > 1024:
            half = (len(bits) + 1) // 2
            bits = bits[:half] | bits[-half:]
        return np.bitwise_or.reduce(to_numpy(bits))

    def __getattr__(self, name: str) -> Any:
        if name in ("sum", "max", "min", "any", "all"):
            return partial(self._reduce, name)
        if name == "flat":  # the bounds look at a few elements before they look at all
            rows = self.tensor.expand(1, *self.shape)
            return self._wrap(rows[(0,) * self.ndim] if self.size else rows.flatten())
        raise (AttributeError if name.startswith("_") else Unsupported)(f"the screen has no {name}")

    def _index(self, index: Any) -> Any:
        entries = index if isinstance(index, tuple) else (index,)
        return tuple(
            self._unwrap(x) if isinstance(x, DeviceArray | np.ndarray) else x for x in entries
        )

    def __getitem__(self, index: Any) -> Any:
        return self._wrap(self.tensor[self._index(index)])

    def __setitem__(self, index: Any, value: Any) -> None:
        self.tensor[self._index(index)] = self._unwrap(value, self.dtype)

    def __len__(self) -> int:
        return len(self.tensor)

    def __bool__(self) -> bool:
        return bool(self.tensor)

    def astype(self, dtype: Any) -> Self:
        return type(self)(self.tensor.to(_torch_dtype(dtype), copy=True))

    def view(self, dtype: Any) -> Self:
        return type(self)(self.tensor.view(_torch_dtype(dtype)))

    def copy(self) -> Self:
        return type(self)(self.tensor.clone(memory_format=torch.contiguous_format))

    def reshape(self, *shape: Any) -> Any:
        return self._wrap(self.tensor.reshape(*shape))

    def ravel(self) -> Any:
        return self.reshape(-1)

    def transpose(self, axes: Any) -> Any:
        return self._wrap(self.tensor.permute(axes))

    def swapaxes(self, first: int, second: int) -> Any:
        return self._wrap(self.tensor.swapaxes(first, second))

    def squeeze(self, axis: Any) -> Any:
        return self._wrap(self.tensor.squeeze(axis))

    def argmax(self, axis: Any = None, keepdims: bool = False) -> Any:
        ranked = self.tensor.view(torch.uint8) if self.dtype == bool else self.tensor
        return self._wrap(ranked.argmax(axis, keepdim=keepdims))


def _dtype_of(value: Any) -> Any:
    """torch holds unsigned masks as signed ones."""
    dtype = getattr(value, "dtype", type(value))
    return np.int64 if dtype == np.uint64 else dtype


@cache
def _resolve_dtypes(ufunc: Any, *kinds: Any) -> Any:
    return ufunc.resolve_dtypes((*kinds, *[None] * ufunc.nout))


def _where(on: DeviceArray, condition: Any, a: Any, b: Any) -> Any:
    dtype = np.result_type(*(x if type(x) in (int, float, bool) else x.dtype for x in (a, b)))
    return on._wrap(
        torch.where(on._unwrap(condition, bool), on._unwrap(a, dtype), on._unwrap(b, dtype))
    )


def _are_equal(on: DeviceArray, a: Any, b: Any, equal_nan: bool = False) -> bool:
    return bool(((a == b) | np.isnan(a) & np.isnan(b) if equal_nan else a == b).all())


def _clip(on: DeviceArray, x: Any, low: float, high: float, out: Any = None) -> Any:
    return on._wrap(torch.clamp(x.tensor, low, high, out=None if out is None else out.tensor))


def _pad(on: DeviceArray, x: Any, widths: Any, constant_values: Any = 0) -> Any:
    sizes = [int(n) for pair in reversed(widths) for n in pair]
    return on._wrap(
        torch.nn.functional.pad(on._unwrap(x), sizes, value=np.asarray(constant_values).item())
    )


def _take(on: DeviceArray, x: Any, indices: Any, axis: int) -> Any:
    return on._wrap(on._unwrap(x)[(*[slice(None)] * axis, on._unwrap(indices))])


def _slide(on: DeviceArray, x: Any, sizes: Any, axes: Any) -> Any:
    tensor = x.tensor
    for size, axis in zip(sizes, axes, strict=True):
        tensor = tensor.unfold(axis, size, 1)
    return on._wrap(tensor)


def _count_nonzero(on: DeviceArray, x: Any) -> int:
    return int(x.tensor.count_nonzero())


# Each takes one of the device's arrays first, and then NumPy's arguments.
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "asarray": lambda on, x, dtype=None: x if dtype in (None, x.dtype) else x.astype(dtype),
    "empty": lambda on, shape, dtype: on._wrap(
        on.tensor.new_empty(shape, dtype=_torch_dtype(dtype))
    ),
    "ones_like": lambda on, x: on._wrap(torch.ones_like(x.tensor)),
    "ndim": lambda on, x: x.ndim,
    "where": _where,
    "array_equal": _are_equal,
    "clip": _clip,
    "count_nonzero": _count_nonzero,
    "broadcast_to": lambda on, x, shape: on._wrap(x.tensor.expand(shape)),
    "expand_dims": lambda on, x, axis: x.reshape(
        np.expand_dims(np.broadcast_to(0, x.shape), axis).shape
    ),
    "moveaxis": lambda on, x, old, new: x.transpose(
        np.moveaxis(np.empty(range(x.ndim)), old, new).shape
    ),
    "flip": lambda on, x, axis: on._wrap(x.tensor.flip(normalize_axis_tuple(axis, x.ndim))),
    "concatenate": lambda on, parts, axis=0: on._wrap(
        torch.cat([on._unwrap(x) for x in parts], axis)
    ),
    "pad": _pad,
    "take": _take,
    "take_along_axis": lambda on, x, at, axis: on._wrap(
        on._unwrap(x).take_along_dim(on._unwrap(at), axis)
    ),
    "sliding_window_view": _slide,
}
