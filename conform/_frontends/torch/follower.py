"""Follows ATen calls, and records what each means as the nodes of a graph.

A call that has no rule is followed through its custom reference, or torch's own decomposition.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch._decomp import decomposition_table
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map

from conform._frontends.custom import REFERENCES
from conform._frontends.torch.aten import RULES
from conform._frontends.torch.memory import Memory, numpy_dtype, tensors_in
from conform._frontends.torch.rules import Call, Rule, Unjudged
from conform.graph._tracer.traced import Traced, allow_rounding, refuse

_ALLOCATIONS = ("empty", "empty_permuted", "zeros", "ones", "full", "scalar_tensor")
_COPIES = ("_to_copy", "copy_", "fill_")
_FOREACH_NAMES = {"norm": "linalg_vector_norm", "maximum": "clamp_min", "minimum": "clamp_max"}


def is_allocation(func: Any) -> bool:
    """Whether the op only makes a tensor that is empty, or filled with one number."""
    name = func.overloadpacket.__name__
    plain = name.removeprefix("new_").removesuffix("_like").removesuffix("_strided")
    return func.namespace == "aten" and plain in _ALLOCATIONS


def is_view(func: Any) -> bool:
    return bool(func.is_view or torch.Tag.inplace_view in func.tags)


def is_composite(func: Any, devices: Sequence[str] = ("CPU", "CUDA")) -> bool:
    """Whether the op only calls other ops, and has no kernel of its own on any of these devices."""
    has_kernel = partial(torch._C._dispatch_has_kernel_for_dispatch_key, func.name())
    own = any(map(has_kernel, (*devices, "CompositeExplicitAutograd")))
    return bool(has_kernel("CompositeImplicitAutograd")) and not own


def find_rule(func: Any) -> Rule | None:
    if func.namespace not in ("aten", "prims") or torch.Tag.inplace_view in func.tags:
        return None
    name = func.overloadpacket.__name__
    if func.namespace == "prims" and name != "iota":
        return None
    return RULES.get(name) or RULES.get(name.removesuffix("_"))


class Follower(TorchDispatchMode):  # type: ignore[misc]
    """With a `device`, all tensors are meta tensors that stand for its own, and no kernel runs."""

    def __init__(self, memory: Memory, device: str = "") -> None:
        super().__init__()
        self.memory, self.device, self._types_only = memory, device, bool(device)
        self.defines_nan = True
        self._unfinished: list[Any] = []
        # The ids of results that have no one right value.
        self.unjudged: set[int] = set()

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        """Otherwise torch imports its compiler, which takes seconds."""
        return False

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if self._types_only and kwargs.get("device") is not None:
            kwargs = kwargs | {"device": torch.device("meta")}
        return self.follow(func, args, kwargs, partial(func, *args, **kwargs))

    def follow(
        self,
        func: Any,
        args: Any,
        kwargs: Any,
        run: Callable[[], Any],
        returned: Callable[[int], Traced | None] = lambda index: None,
    ) -> Any:
        """Record one call, and return its results. `run` gives tensors of the results' types."""
        name, rule = func.overloadpacket.__name__, find_rule(func)
        if torch.Tag.nondeterministic_seeded in func.tags and not rule:
            refuse(f"{func} draws random numbers; put a module in eval mode")
        if self._is_constant(func, args, kwargs):
            return self._leave_constant(func, run)
        if func.namespace == "prims" and not rule:
            with self:
                return func.prim_impl(*args, **kwargs)
        if reference := REFERENCES.get(func._schema.name):
            return self._follow_steps(reference, func, args, kwargs, run)
        if is_composite(func):
            with self:
                return func.decompose(*args, **kwargs)
        if is_view(func) and not (rule and self.memory.follows(args[0])):
            return run()  # Memory finds its elements from its strides
        if rule:
            return self.follow_rule(rule, func, args, kwargs, run, returned)
        if is_allocation(func):
            self.memory.bind(result := run(), 0)
            return result
        if name.startswith("_foreach_"):
            return self._follow_steps(partial(_for_each, name), func, args, kwargs, run)
        self.defines_nan = False
        steps = decomposition_table.get(func, func.decompose)
        tape, first = self.memory.tape, len(self.memory.tape.nodes)
        result = self._follow_steps(steps, func, args, kwargs, run)
        # A decomposition works in float32, where the op's own kernel may not.
        for narrow in {x.dtype for x in tensors_in((args, result))} & {
            torch.float16,
            torch.bfloat16,
        }:
            for at in range(first, len(tape.nodes)):
                allow_rounding(Traced(tape, at), numpy_dtype(narrow), "16-bit-steps")
        return result

    def _varies(self, tensors: Sequence[Any]) -> bool:
        return self._types_only or any(map(self.memory.varies, tensors))

    def _is_constant(self, func: Any, args: Any, kwargs: Any) -> bool:
        """Whether no input and no rounding affects the results, so the real ones can be used."""
        operands = tensors_in((args, kwargs))
        if self._types_only or is_allocation(func):
            return not self._types_only
        converts = torch.Tag.pointwise in func.tags or func.overloadpacket.__name__ in _COPIES
        return not (
            self._varies(operands) or converts or any(map(torch.is_floating_point, operands))
        )

    def _leave_constant(self, func: Any, run: Callable[[], Any]) -> Any:
        result = run()
        if func._schema.is_mutable:
            self.memory.forget(tensors_in(result))
        return result

    def follow_rule(
        self,
        rule: Rule,
        func: Any,
        args: Any,
        kwargs: Any,
        run: Callable[[], Any],
        returned: Callable[[int], Traced | None] = lambda index: None,
    ) -> Any:
        memory, names = self.memory, (x.name for x in func._schema.arguments)
        outs = {x.name for x in func._schema.arguments if x.is_out}
        given = dict(zip(names, args, strict=False)) | {k: kwargs[k] for k in kwargs.keys() - outs}
        varies, arguments = self._varies(tensors_in(given)), tree_map(memory.operand, given)
        result = run()
        results = [x if isinstance(x, torch.Tensor) else None for x in tree_leaves([result])]
        if not varies and not any(map(torch.is_floating_point, tensors_in((results, given)))):
            return self._leave_constant(func, lambda: result)
        types = [x if x is None else memory.type_of(x) for x in results]
        values = rule.apply(
            func._schema,
            arguments,
            Call(memory.tape, types, self.device or _device_of(results), returned),
        )
        self.defines_nan &= rule.defines_nan
        for tensor, operand in zip(tree_leaves(given), tree_leaves(arguments), strict=True):
            if isinstance(operand, Traced) and operand.writes:
                memory.write(tensor, operand)
        values = [*(values if isinstance(values, list | tuple) else [values]), *[None] * len(types)]
        for tensor, value in zip(results, values, strict=False):
            if tensor is not None:
                self._record(
                    tensor, value, written=any(tensor is x for x in tensors_in((args, kwargs)))
                )
        return result

    def _record(self, tensor: Any, value: Any, written: bool) -> None:
        if value is None or isinstance(value, Unjudged):
            self.unjudged.add(id(tensor))
            value = 0 if value is None else value.value
        (self.memory.write if written else self.memory.bind)(tensor, value)

    def _follow_steps(
        self, steps: Callable[..., Any], func: Any, args: Any, kwargs: Any, run: Callable[[], Any]
    ) -> Any:
        if func in self._unfinished:  # torch defines some ops and their prims by each other
            refuse(f"there is no rule for {func}")
        self._unfinished.append(func)
        try:
            with self:
                parts = steps(*args, **kwargs)
        finally:
            self._unfinished.pop()
        if parts is NotImplemented:
            if not self._varies(tensors_in((args, kwargs))):
                return self._leave_constant(func, run)
            if func.overloadpacket.__name__ == "_local_scalar_dense":
                refuse("Python cannot branch on an input's values, or use them as numbers")
            refuse(f"there is no rule for {func}")
        if func._schema.is_mutable or not tensors_in(parts):
            return parts
        # The call's own result has the strides that the code after it counts on.
        result = run()
        for tensor, part in zip(tree_leaves([result]), tree_leaves([parts]), strict=True):
            if isinstance(tensor, torch.Tensor):
                known = (
                    part is not None
                    and tensor.shape == part.shape
                    and id(part) not in self.unjudged
                )
                self._record(tensor, self.memory.read(part) if known else None, written=False)
        return result


def _device_of(results: Sequence[Any]) -> str:
    return str(next((x.device.type for x in results if x is not None), "cpu"))


def _for_each(name: str, *args: Any, **kwargs: Any) -> list[Any] | None:
    """Call the op of one tensor for each place in the lists."""
    plain = name.removeprefix("_foreach_").removesuffix("_")
    op = getattr(torch.ops.aten, _FOREACH_NAMES.get(plain, plain) + "_" * name.endswith("_"))
    results = []
    for at in range(max(len(x) for x in args if isinstance(x, list | tuple))):
        own = [x[at] if isinstance(x, list | tuple) else x for x in args]
        last = {"addcmul": "value", "addcdiv": "value", "norm": "dtype"}.get(plain)
        count = 2 if plain == "norm" else 3
        keywords = {last: own.pop()} if last and len(own) > count else {}
        results.append(op(*own, **kwargs, **keywords))
    return None if name.endswith("_") else results
