"""Finds plugins, and what they offer by name."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import click

from conform import hookspecs
from conform._loader import Loader
from conform.backend import Backend
from conform.case import Probe, Rule
from conform.errors import UsageError, unknown_name
from conform.judge import BoundsRule
from conform.op import RECORDS
from conform.program import GRAPH_OPS
from conform.schema import BACKWARD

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


class Plugins(Loader):
    """What the installed plugins and those of `--plugin` offer, by kind."""

    def __init__(self, files: Sequence[str]) -> None:
        super().__init__(files, hookspecs)
        self.collect("conform_ops", RECORDS.add)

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
        claims = self.collect("conform_rules", lambda rule: [(op, rule) for op in rule.ops])
        traced = {name for name, op in RECORDS.items() if op.reference or name in GRAPH_OPS}
        traced |= {name + BACKWARD for name in RECORDS}
        claims += [("conform", op, BoundsRule) for op in traced - {op for _, op, _ in claims}]
        return Catalogue("op", claims, self.broken)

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
        return self.broken

    def _catalogue(
        self, kind: str, named: Callable[[Any], list[tuple[str, _Item]]]
    ) -> Catalogue[_Item]:
        return Catalogue(kind, self.collect(f"conform_{kind}s", named), self.broken)


def load_plugins(files: Iterable[str | Path] = ()) -> Plugins:
    return _load(tuple(dict.fromkeys(map(str, files))))


@cache
def _load(files: tuple[str, ...]) -> Plugins:
    return Plugins(files)
