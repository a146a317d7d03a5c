"""The traced value of each torch tensor, through views and writes in place."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
import torch
from torch.utils._pytree import tree_leaves

from conform._data.tensor import TensorType
from conform.errors import UsageError
from conform.formats import Array, DType, as_dtype
from conform.graph._tracer.indexing import with_items
from conform.graph._tracer.traced import FUNCTIONS, Tape, Traced, refuse

# A tensor's dtype, shape, strides and offset in its storage.
_View: TypeAlias = tuple[Any, tuple[int, ...], tuple[int, ...], int]


def numpy_dtype(dtype: Any) -> DType:
    return as_dtype(str(dtype).removeprefix("torch."))


def tensors_in(tree: Any) -> list[Any]:
    return [leaf for leaf in tree_leaves(tree) if isinstance(leaf, torch.Tensor)]


def to_numpy(tensor: Any) -> Array:
    """A copy of a tensor on any device, bit for bit."""
    bits = getattr(torch, f"int{8 * tensor.element_size()}")
    codes = tensor.detach().resolve_neg().view(bits).to("cpu", copy=True)
    return np.asarray(codes.numpy().view(numpy_dtype(tensor.dtype)))


@dataclass
class _Storage:
    tensor: Any  # held, so that no other storage takes its address
    # The view through which all the others can be read, and the known values of views.
    base: _View
    values: dict[_View, Traced] = field(default_factory=dict)


class Memory:
    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self._storages: dict[int, _Storage] = {}
        self._constants: dict[tuple[int, _View, int], tuple[Any, Traced]] = {}
        self._varying: list[bool] = []

    @staticmethod
    def type_of(tensor: Any) -> TensorType:
        try:
            return TensorType.of(numpy_dtype(tensor.dtype), tensor.shape)
        except UsageError:
            refuse(f"there are no rules for {tensor.dtype}")

    def follows(self, tensor: Any) -> bool:
        return _address(tensor) in self._storages

    def varies(self, tensor: Any) -> bool:
        """Whether its values depend on the inputs."""
        if not self.follows(tensor):
            return False
        for node in self.tape.nodes[len(self._varying) :]:
            varies = any(self._varying[at] for at in node.operands)
            self._varying.append(varies or node.primitive == "input")
        storage = self._storages[_address(tensor)]
        return self._varying[storage.values[storage.base].position]

    def operand(self, value: Any) -> Any:
        """An argument of a call as a rule takes it. Indices that are constant stay arrays."""
        if not isinstance(value, torch.Tensor):
            return value
        traced: Traced = self.read(value).copy()
        if not (value.is_meta or value.is_floating_point() or self.varies(value)):
            traced.known = to_numpy(value)
        return traced

    def read(self, tensor: Any) -> Traced:
        view, dtype = _view(tensor), self.type_of(tensor).dtype
        storage = self._storages.get(_address(tensor))
        if storage is None:
            if tensor.is_meta:
                refuse("there is no rule for a constant that torch makes inside the op")
            key = _address(tensor), view, 0 if tensor.is_inference() else tensor._version
            if key not in self._constants:
                self._constants[key] = tensor, self.tape.lift(to_numpy(tensor))
            return self._constants[key][1]
        value = storage.values[view if view in storage.values else storage.base]
        if view not in storage.values:
            if value.dtype.itemsize != dtype.itemsize:
                refuse("there is no rule for a view with elements of another size")
            value = value.ravel()[_places(storage.base, view).ravel()].reshape(view[1])
            storage.values[view] = value = value if value.dtype == dtype else value.view(dtype)
        return value

    def bind(self, tensor: Any, value: Any) -> None:
        """Record a new tensor, or a new view."""
        view = _view(tensor)
        storage = self._storages.setdefault(_address(tensor), _Storage(tensor, view))
        storage.values[view] = self._as(tensor, value)

    def write(self, tensor: Any, value: Any) -> None:
        """Record a change in place."""
        view, value = _view(tensor), self._as(tensor, value)
        is_whole = tensor.numel() * tensor.element_size() == tensor.untyped_storage().nbytes()
        if is_whole or (self.follows(tensor) and self._storages[_address(tensor)].base == view):
            self._storages[_address(tensor)] = _Storage(tensor, view, {view: value})
            return
        if not self.follows(tensor):
            count = tensor.untyped_storage().nbytes() // tensor.element_size()
            whole = tensor.as_strided([count], [1], 0)
            self.bind(whole, self.read(whole))
        storage = self._storages[_address(tensor)]
        before = self.read(storage.tensor.as_strided(*storage.base[1:]))
        after = with_items(before.ravel(), _places(storage.base, view).ravel(), value.ravel())
        storage.values = {storage.base: after.reshape(before.shape), view: value}

    def forget(self, tensors: Iterable[Any]) -> None:
        """They were changed by a call that was not followed, and are constants again."""
        for tensor in tensors:
            self._storages.pop(_address(tensor), None)

    def _as(self, tensor: Any, value: Any) -> Traced:
        wanted = self.type_of(tensor)
        value = self.tape.lift(value, wanted.dtype)
        fits = value.size == wanted.size
        result: Traced = FUNCTIONS["reshape" if fits else "broadcast_to"](value, wanted.shape)
        return result


def _address(tensor: Any) -> int:
    return int(tensor.untyped_storage()._cdata)


def _view(tensor: Any) -> _View:
    return tensor.dtype, tuple(tensor.shape), tensor.stride(), tensor.storage_offset()


def _offsets(view: _View) -> Array:
    _, shape, strides, offset = view
    steps = (
        index * stride
        for index, stride in zip(np.indices(shape, sparse=True), strides, strict=True)
    )
    return np.asarray(sum(steps, start=np.full(shape, offset)))


def _places(base: _View, view: _View) -> Array:
    """Where each element of the view stands among those of the base, in C order."""
    held, wanted = _offsets(base).ravel(), _offsets(view)
    places = np.zeros(max(held.max(initial=0), wanted.max(initial=0)) + 1, np.int64)
    places[held] = np.arange(held.size)
    return np.asarray(places[wanted])
