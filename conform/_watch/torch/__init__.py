"""Watches a torch program: its ATen calls, its compiled graphs and its Triton launches."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial, wraps
from typing import Any

import torch

from conform._watch.hooks import replace_attribute, when_imported
from conform._watch.ledger import Ledger
from conform._watch.torch import compiled, launches, vllm
from conform._watch.torch.mode import WatchMode
from conform._watch.torch.watcher import Watcher


@contextmanager
def watching(ledger: Ledger) -> Iterator[None]:
    vllm.register_references()
    watcher = Watcher(ledger)
    mode = WatchMode(watcher)
    with ExitStack() as until:
        # Each thread has its own modes.
        replace_attribute(threading.Thread, "_bootstrap_inner", partial(_under, mode), until)
        when_imported("torch._dynamo", lambda _: compiled.watch_dynamo(watcher, until), until)
        when_imported(
            "torch._inductor.compile_fx", partial(compiled.watch_inductor, watcher, until), until
        )
        when_imported("triton.runtime.jit", partial(launches.watch_triton, watcher, until), until)
        until.enter_context(_pushed(mode))
        until.callback(watcher.close)
        yield


@contextmanager
def _pushed(mode: WatchMode) -> Iterator[None]:
    """Entering the mode in the usual way would also set flags that all threads share."""
    torch._C._push_on_torch_dispatch_stack(mode)
    try:
        yield
    finally:
        if torch._C._len_torch_dispatch_stack():
            torch._C._pop_torch_dispatch_stack(None)


def _under(mode: WatchMode, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def watched(*args: Any) -> Any:
        with _pushed(mode):
            return function(*args)

    return watched
