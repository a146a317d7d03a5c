"""The ATen calls that a function makes, found by running it on fake tensors."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch._subclasses.fake_tensor import FakeTensor, FakeTensorMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from conform._frontends.torch.calls import Calls, Spec, Step, specs_of
from conform._frontends.torch.memory import tensors_in


class _Recorder(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.made: list[tuple[Any, Any, Any, Any, Any]] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        if tensors_in(result) or func._schema.is_mutable:
            # A later call may change a result's shape in place.
            self.made.append((func, args, kwargs or {}, result, specs_of(result)))
        return result


def record_calls(function: Callable[..., Any], arguments: Sequence[Any]) -> tuple[Calls, list[Any]]:
    """Return the calls, and their inputs: the tensors among the arguments, and then constants.

    No kernel runs. The calls are those of the present grad mode and autocast.
    """
    real = {id(x): x for x in tensors_in(arguments)}
    mode, recorder = FakeTensorMode(allow_non_fake_inputs=True), _Recorder()
    fakes = {key: _make_fake(mode, x) for key, x in real.items()}
    with torch.set_grad_enabled(torch.is_grad_enabled()), mode, recorder:
        returned = function(*tree_map_only(torch.Tensor, lambda x: fakes[id(x)], tuple(arguments)))
    used = tensors_in([made[1:3] for made in recorder.made] + [returned])
    constants = {id(x): x for x in used if not isinstance(x, FakeTensor)}
    inputs = [*real.values(), *constants.values()]
    numbers = {key: at for at, key in enumerate([*map(id, fakes.values()), *constants])}
    steps, count = [], len(inputs)

    def number_of(tensor: Any) -> int:
        return numbers[id(tensor)]

    for func, args, kwargs, result, specs in recorder.made:
        steps.append(Step.of(func, args, kwargs, specs, number_of))
        numbers |= {id(x): count + at for at, x in enumerate(tree_leaves([result]))}
        count += len(specs)
    outputs = tuple(map(number_of, tensors_in(returned)))
    return Calls(tuple(map(Spec.of, inputs)), tuple(steps), outputs), inputs


def _make_fake(mode: Any, tensor: Any) -> Any:
    """Dynamo passes a Python float that varies as a tensor, whose value the graph reads."""
    if tensor.is_cpu and not tensor.ndim and tensor.dtype == torch.float64:
        return mode.fake_tensor_converter.from_real_tensor(
            mode, tensor.detach().clone(), make_constant=True
        )
    with mode:
        fake = Spec.of(tensor).allocate(tensor.device).requires_grad_(tensor.requires_grad)
        # An input that is no leaf may be changed in place.
        return fake if tensor.is_leaf else fake.clone()
