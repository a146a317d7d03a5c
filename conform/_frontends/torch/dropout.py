"""Traces a function that has dropout. Each mask becomes one more input of the graph."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import torch
from torch.overrides import TorchFunctionMode

from conform._frontends.torch.memory import to_numpy
from conform._frontends.torch.tracing import trace
from conform.formats import Array
from conform.graph import Graph, TraceError


class Mask(NamedTuple):
    """The elements that torch keeps at one dropout of a call that is made under `seeded`."""

    kept: Array
    rate: float
    device: Any

    @contextmanager
    def seeded(self) -> Iterator[None]:
        with _seeded([self.device]):
            yield


def trace_with_masks(
    function: Callable[..., Any], examples: Sequence[Any]
) -> tuple[Graph, list[Mask]]:
    """Return the graph, whose inputs are the examples and then the masks, and those masks."""
    try:
        return trace(function, examples), []
    except TraceError as error:
        if "draws random numbers" not in str(error):
            raise
    masks: list[Mask] = []

    def draw(x: Any, rate: float) -> Any:
        kept = torch.nn.functional.dropout(torch.ones_like(x), rate) != 0
        masks.append(Mask(to_numpy(kept), rate, x.device))
        return kept

    def with_masks(*arguments: Any) -> Any:
        given = iter(arguments[len(examples) :])
        with _Dropout(lambda x, rate: next(given)):
            return function(*arguments[: len(examples)])

    with _seeded([x.device for x in examples]), _Dropout(draw):
        function(*(x.detach().clone() for x in examples))
    tensors = [torch.from_numpy(mask.kept).to(mask.device) for mask in masks]
    return trace(with_masks, [*examples, *tensors]), masks


@contextmanager
def _seeded(devices: Sequence[Any]) -> Iterator[None]:
    gpus = list({device for device in devices if device.type == "cuda"})
    with torch.random.fork_rng(devices=gpus):
        torch.default_generator.manual_seed(0)
        for device in gpus:
            torch.cuda.default_generators[device.index].manual_seed(0)
        yield


class _Dropout(TorchFunctionMode):  # type: ignore[misc]
    """Computes dropout with the masks that a function gives."""

    def __init__(self, mask_for: Callable[[Any, float], Any]) -> None:
        super().__init__()
        self._mask_for = mask_for

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        is_dropout = func in (torch.nn.functional.dropout, torch.dropout)
        return (self._drop if is_dropout else func)(*args, **kwargs or {})

    def _drop(
        self,
        input: Any,
        p: float = 0.5,
        training: bool = True,
        inplace: bool = False,
        train: bool = True,
    ) -> Any:
        if not (training and train and p):
            return input
        result = torch.where(self._mask_for(input, p), input * (1 / (1 - p) if p < 1 else 0), 0)
        return input.copy_(result) if inplace else result
