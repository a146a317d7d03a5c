"""Judges compiled code by the graph that its compiler was given.

Dynamo's graph serves for any backend. It has no backward pass, so in training the forward and the
backward graph that Inductor is given are judged as well.
"""

import copy
import hashlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

import msgspec
import torch

from conform._frontends.torch.calls import COMPILERS, Calls
from conform._frontends.torch.meaning import meaning_of
from conform._frontends.torch.recording import record_calls
from conform._watch.hooks import replace_attribute
from conform._watch.torch.mode import is_watched
from conform._watch.torch.subjects import Subject, describe, flatten, is_plain
from conform._watch.torch.watcher import Watcher
from conform.errors import Unsupported, one_line
from conform.graph import TraceError


@dataclass
class _Graph:
    module: Any
    compiler: str
    backend: Any  # for `torch.compile`
    part: str  # "whole", "forward" or "backward"
    # The positions, among its tensors, of the inputs that it is known to change.
    written: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        """The compiler's passes may change the graph in place."""
        self.module = torch.fx.GraphModule(self.module, copy.deepcopy(self.module.graph))
        steps = [
            (x.op, getattr(x.target, "__name__", ""))
            for x in self.module.graph.nodes
            if x.op != "placeholder"
        ]
        self.digest = hashlib.sha256(
            repr((steps, [len(x.users) for x in self.module.graph.nodes])).encode()
        ).hexdigest()[:12]


@dataclass(eq=False)
class _CompiledCall(Subject):
    graph: _Graph
    function: Callable[..., Any]
    args: Sequence[Any]
    kwargs: dict[str, Any] = field(default_factory=dict)
    name: str = "torch.compile"
    _recorded: tuple[Calls, list[Any]] | Exception | None = None

    @property
    def keeps_inputs(self) -> bool:  # type: ignore[override]
        """A backward pass may use the memory of the saved tensors again."""
        return self.graph.part != "backward"

    @property
    def written(self) -> list[Any]:
        return [
            x
            for at, x in enumerate(self.tensors)
            if at in self.graph.written or not self.keeps_inputs
        ]

    @property
    def family(self) -> Any:
        return self.name, self.graph.digest

    def attrs(self) -> dict[str, Any]:
        nodes = sum(x.op.startswith("call") for x in self.graph.module.graph.nodes)
        return {"compiler": self.graph.compiler, "graph-part": self.graph.part, "nodes": nodes}

    def prepare(self) -> None:
        """The graph's calls depend on autocast and on the grad mode, which the graph may change."""
        try:
            if not all(map(is_plain, self.tensors)):
                raise Unsupported("there are no rules for a graph of tensor subclasses")
            self._recorded = record_calls(self.graph.module, self.args)
        except (Unsupported, TraceError) as error:
            self._recorded = error
        except Exception as error:
            self._recorded = Unsupported(f"its graph cannot be traced ({one_line(error)})")

    def to_calls(self, result: Any) -> tuple[Calls, list[Any], dict[int, Any]]:
        if self._recorded is None:
            self.prepare()
        if not isinstance(self._recorded, tuple):
            raise self._recorded or AssertionError
        calls, inputs = self._recorded
        COMPILERS[self.graph.compiler] = self.graph.backend
        calls = msgspec.structs.replace(calls, compiler=self.graph.compiler)
        changed = {
            id(inputs[at])
            for at in meaning_of(calls, reads_results=True).writes
            if at < len(inputs)
        }
        self.graph.written |= {at for at, x in enumerate(self.tensors) if id(x) in changed}
        storages = [x.untyped_storage().data_ptr() for x in inputs]
        if any(
            id(x) in changed and storages.count(own) > 1
            for x, own in zip(inputs, storages, strict=True)
        ):
            raise Unsupported("it changes an input that shares memory with another")
        outputs = dict(zip(calls.outputs, flatten(result), strict=True))
        return calls, inputs, {at: x for at, x in outputs.items() if at >= len(inputs)}


def _observe(watcher: Watcher, graph: _Graph, run: Callable[..., Any], args: Sequence[Any]) -> Any:
    key = "torch.compile", graph.digest, graph.part, torch.is_autocast_enabled(), describe(args)
    return watcher.observe(key, _CompiledCall(graph, watcher.inside_compiled_code()(run), args))


def watch_dynamo(watcher: Watcher, until: ExitStack) -> None:
    from torch._dynamo.output_graph import OutputGraph

    def wrap(call_compiler: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(call_compiler)
        def compile_and_watch(output: Any, module: Any, *args: Any, **kwargs: Any) -> Any:
            if output.export or watcher.closed:
                return call_compiler(output, module, *args, **kwargs)
            graph = _Graph(module, *_find_compiler(output.compiler_fn), "whole")
            function = call_compiler(output, module, *args, **kwargs)

            def watched(*inputs: Any) -> Any:
                return (
                    _observe(watcher, graph, function, inputs)
                    if is_watched()
                    else function(*inputs)
                )

            return watched

        return compile_and_watch

    replace_attribute(OutputGraph, "call_user_compiler", wrap, until)
    # This cache would skip the step at which Inductor is given its graphs.
    replace_attribute(torch._functorch.config, "enable_autograd_cache", lambda _: False, until)


def _find_compiler(function: Any) -> tuple[str, Any]:
    """Return a backend's name, and what compiles more graphs in the same way."""
    while inner := getattr(function, "_torchdynamo_orig_backend", None):
        function = inner
    name = str(getattr(function, "compiler_name", "custom"))
    # Another CUDA graph would overwrite the results of the program's own.
    return name, name if getattr(function, "config", {}).get("triton.cudagraphs") else function


def watch_inductor(watcher: Watcher, until: ExitStack, compile_fx: Any) -> None:
    def wrap(compile_inner: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(compile_inner)
        def compile_and_watch(module: Any, *args: Any, **kwargs: Any) -> Any:
            if kwargs.get("is_inference") or kwargs.get("aot_mode") or watcher.closed:
                return compile_inner(module, *args, **kwargs)
            graph = _Graph(
                module,
                "inductor",
                "inductor",
                "backward" if kwargs.get("is_backward") else "forward",
            )
            code = compile_inner(module, *args, **kwargs)
            if function := getattr(code, "current_callable", None):

                def watched(inputs: list[Any]) -> Any:
                    if not is_watched():
                        return function(inputs)
                    return _observe(watcher, graph, lambda *_: function(inputs), tuple(inputs))

                code.current_callable = watched
            return code

        return compile_and_watch

    replace_attribute(compile_fx, "_compile_fx_inner", wrap, until)
