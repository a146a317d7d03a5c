"""Starts the watcher of each stack as soon as the program has imported that stack."""

import importlib
import importlib.abc
import importlib.util
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from conform._watch.ledger import Ledger

# By the stack's module. Each has a context manager `watching(ledger)`.
_WATCHERS = {"torch": "conform._watch.torch", "jax": "conform._watch.jax"}


def watch_stacks(spool: Path) -> ExitStack:
    """Watch this process until it exits, or the returned stack is closed."""
    import atexit

    watching = ExitStack()

    @cache
    def open_ledger() -> "Ledger":
        from conform._watch.ledger import Ledger

        return watching.enter_context(Ledger(spool))

    def start(watcher: str, _: ModuleType) -> None:
        watching.enter_context(importlib.import_module(watcher).watching(open_ledger()))

    for stack, watcher in _WATCHERS.items():
        when_imported(stack, partial(start, watcher), watching)
    atexit.register(watching.close)
    return watching


def when_imported(name: str, action: Callable[[Any], object], until: ExitStack) -> None:
    """Call `action` with the module now, or else once it is imported, if `until` is still open."""
    if name in sys.modules:
        action(sys.modules[name])
        return
    finder = _AfterImport(name, action)
    sys.meta_path.insert(0, finder)
    until.callback(sys.meta_path.remove, finder)


def replace_attribute(owner: Any, name: str, wrap: Callable[[Any], Any], until: ExitStack) -> None:
    """Replace a function with `wrap(function)`, and put it back when `until` closes."""
    until.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, wrap(getattr(owner, name)))


class _AfterImport(importlib.abc.MetaPathFinder):
    def __init__(self, name: str, action: Callable[[Any], object]) -> None:
        self._name, self._action, self._searching = name, action, False

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        if name != self._name or self._searching:
            return None
        self._searching = True
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self._searching = False
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_act(module: ModuleType) -> None:
                execute(module)
                self._action(module)

            spec.loader.exec_module = execute_and_act  # type: ignore[method-assign]
        return spec
