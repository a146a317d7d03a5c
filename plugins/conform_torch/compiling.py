"""torch.compile, held to compiling: left alone, it falls back to eager mode without a word."""

import sys
from collections.abc import Callable
from typing import Any

import torch


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    # Dynamo counts recompilations by code object, and all programs share the one below.
    torch._dynamo.config.recompile_limit = sys.maxsize
    torch._dynamo.config.accumulated_recompile_limit = sys.maxsize

    def checked(*inputs: Any) -> Any:
        if not torch.compiler.is_compiling():
            raise RuntimeError("torch.compile ran eagerly; is TORCH_COMPILE_DISABLE set?")
        return function(*inputs)

    kernel: Callable[..., Any] = torch.compile(checked, fullgraph=True, dynamic=False)
    return kernel
