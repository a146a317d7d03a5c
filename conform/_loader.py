"""Loads the installed plugins and those of `--plugin`, and collects what their hooks return."""

import importlib.util
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from conform.errors import UsageError, one_line

_Item = TypeVar("_Item")

hookimpl = pluggy.HookimplMarker("conform")


class Loader:
    """A broken installed plugin is only noted. A broken file is a usage error."""

    def __init__(self, files: Sequence[str] = (), hookspecs: Any = None) -> None:
        """With `hookspecs`, a plugin's hooks are checked against that module."""
        self.broken: dict[str, str] = {}
        self._files, self._checks = files, hookspecs is not None
        self._manager = pluggy.PluginManager("conform")
        if hookspecs:
            self._manager.add_hookspecs(hookspecs)
        for entry in entry_points(group="conform"):
            self._register(entry.value, entry.load)
        for file in files:
            self._register(file, partial(_import_file, Path(file)))
        self.hook = self._manager.hook

    def collect(
        self, hook: str, named: Callable[[Any], list[tuple[str, _Item]]]
    ) -> list[tuple[str, str, _Item]]:
        """Return each plugin's name with each pair that `named` makes of what its hook returns."""
        offers, caller = [], getattr(self.hook, hook, None)
        for impl in caller.get_hookimpls() if caller else ():
            try:
                items = impl.function() or ()
                offers += [(impl.plugin_name, *offer) for item in items for offer in named(item)]
            except Exception as error:
                self._blame(impl.plugin_name, error)
        return offers

    def _blame(self, plugin: str, error: BaseException) -> None:
        if plugin in self._files:
            raise UsageError(f"plugin {plugin} failed to load: {one_line(error)}") from None
        self.broken[plugin] = one_line(error)

    def _register(self, name: str, load: Callable[[], object]) -> None:
        try:
            module = load()
            if self._manager.is_registered(module):
                return
            try:
                self._manager.register(module, name)
                if self._checks:
                    self._manager.check_pending()
            except pluggy.PluginValidationError:
                self._manager.unregister(module)
                raise
        except (Exception, SystemExit) as error:
            self._blame(name, error)


@cache
def _import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"conform_plugin_{path.stem}", path)
    if spec is None or spec.loader is None:
        raise ImportError("not a .py file")
    # Last, so that a module beside the plugin cannot hide an installed one.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
