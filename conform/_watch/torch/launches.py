"""Lists the Triton kernels that a program launches itself, which no ATen call stands for."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial, wraps
from typing import Any

import torch

from conform._watch.hooks import replace_attribute
from conform._watch.torch.mode import hide_from_dynamo, is_watched
from conform._watch.torch.subjects import Opaque, describe
from conform._watch.torch.watcher import Watcher

_REASON = "a Triton kernel has no reference unless it is in a custom op"


def watch_triton(watcher: Watcher, until: ExitStack, jit: Any) -> None:
    def wrap(run: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(run)
        def watched(kernel: Any, *args: Any, **kwargs: Any) -> Any:
            if kwargs.get("warmup") or not is_watched():
                return run(kernel, *args, **kwargs)
            name = f"triton.{kernel.fn.__name__}"
            key = (
                name,
                describe([x for x in (*args, *kwargs.values()) if isinstance(x, torch.Tensor)]),
            )
            return watcher.observe(key, Opaque(name, _REASON, partial(run, kernel), args, kwargs))

        hide_from_dynamo(watched)
        return watched

    replace_attribute(jit.JITFunction, "run", wrap, until)
