"""Finds plugins, and what they offer by name."""

import importlib.util
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Generic, TypeVar

import click
import pluggy

from conform import hookspecs
from conform.backend import Backend
from conform.case import Probe, Rule
from conform.errors import UsageError, one_line, unknown_name
from conform.judge import BoundsRule
from conform.op import RECORDS, Op

_Item = TypeVar("_Item")


class Catalogue(Generic[_Item]):
    """The things of one kind. A name that two plugins claim is refused when it is asked for."""

    def __init__(
        self, kind: str, offers: Iterable[tuple[str, str, _Item]], broken: Mapping[str, str]
    ) -> None:
        self._kind, self._broken = kind, broken
        self._offers: dict[str, list[tuple[str, _Item]]] = {}
        for plugin, name, item in offers:
            self._offers.setdefault(name, []).append((plugin, item))

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._offers))

    def __getitem__(self, name: str) -> _Item:
        if name not in self._offers:
            error = unknown_name(self._kind, name, self)
            hint = " (a plugin failed to load: see `conform doctor`)" if self._broken else ""
            raise UsageError(f"{error}{hint}")
        (plugin, item), *rivals = self._offers[name]
        for rival, other in rivals:
            if other != item:
                raise UsageError(f"plugins {plugin} and {rival} both offer the {self._kind} {name}")
        return item

    def items(self) -> list[tuple[str, _Item]]:
        return [(name, item) for name in self for _, item in self._offers[name]]


class Plugins:
    """The installed plugins and those of `--plugin`. A broken installed one is only noted."""

    def __init__(self, files: Sequence[str]) -> None:
        self._broken: dict[str, str] = {}
        self._files = files
        self._manager = pluggy.PluginManager("conform")
        self._manager.add_hookspecs(hookspecs)
        for entry in entry_points(group="conform"):
            self._register(entry.value, entry.load)
        for file in files:
            self._register(file, partial(_import_file, Path(file)))
        self.hook = self._manager.hook
        self._catalogue("op", _recorded)

    @cached_property
    def backends(self) -> Catalogue[type[Backend]]:
        return self._catalogue("backend", lambda backend: [(backend.name, backend)])

    @cached_property
    def probes(self) -> Catalogue[Probe]:
        return self._catalogue("probe", lambda probe: [(probe.__name__.replace("_", "-"), probe)])

    @cached_property
    def rules(self) -> Catalogue[type[Rule]]:
        return self._catalogue("rule", lambda rule: [(rule.name, rule)])

    @cached_property
    def rule_of_op(self) -> Catalogue[type[Rule]]:
        """The rule that claims an op; or else, for one with a graph, its traced bounds."""
        claims = self._offers("conform_rules", lambda rule: [(op, rule) for op in rule.ops])
        # A plugin may have used the name of a later op, with a rule of its own.
        taken = {op for _, op, rule in claims if not issubclass(rule, BoundsRule)}
        claims = [x for x in claims if x[1] not in taken or not issubclass(x[2], BoundsRule)]
        traced = {name for name, op in RECORDS.items() if op.reference or name == "graph"}
        claims += [("conform", op, BoundsRule) for op in traced - {op for _, op, _ in claims}]
        return Catalogue("op", claims, self._broken)

    @cached_property
    def suites(self) -> Catalogue[Path]:
        return self._catalogue("suite", lambda path: [(Path(path).stem, Path(path))])

    @cached_property
    def profiles(self) -> Catalogue[Path]:
        return self._catalogue("profile", lambda path: [(Path(path).stem, Path(path))])

    @cached_property
    def commands(self) -> Catalogue[click.Command]:
        return self._catalogue("command", lambda command: [(command.name, command)])

    def faults(self) -> dict[str, str]:
        """What is wrong with each broken plugin, once all of its hooks have been tried."""
        for kind in ("backends", "probes", "rules", "suites", "profiles", "commands"):
            getattr(self, kind)
        return self._broken

    def _register(self, name: str, load: Callable[[], object]) -> None:
        try:
            module = load()
            if self._manager.is_registered(module):
                return
            try:
                self._manager.register(module, name)
                self._manager.check_pending()
            except pluggy.PluginValidationError:
                self._manager.unregister(module)
                raise
        except (Exception, SystemExit) as error:
            self._blame(name, error)

    def _catalogue(
        self, kind: str, named: Callable[[Any], list[tuple[str, _Item]]]
    ) -> Catalogue[_Item]:
        return Catalogue(kind, self._offers(f"conform_{kind}s", named), self._broken)

    def _offers(
        self, hook: str, named: Callable[[Any], list[tuple[str, _Item]]]
    ) -> list[tuple[str, str, _Item]]:
        offers = []
        for impl in getattr(self.hook, hook).get_hookimpls():
            try:
                items = impl.function() or ()
                offers += [(impl.plugin_name, *offer) for item in items for offer in named(item)]
            except Exception as error:
                self._blame(impl.plugin_name, error)
        return offers

    def _blame(self, plugin: str, error: BaseException) -> None:
        if plugin in self._files:
            raise UsageError(f"plugin {plugin} failed to load: {one_line(error)}") from None
        self._broken[plugin] = one_line(error)


def _recorded(op: Op) -> list[tuple[str, Op]]:
    RECORDS.add(op)
    return [(op.name, op)]


def load_plugins(files: Iterable[str | Path] = ()) -> Plugins:
    return _load(tuple(dict.fromkeys(map(str, files))))


@cache
def _load(files: tuple[str, ...]) -> Plugins:
    return Plugins(files)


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
