"""How a judge finds a case. A case holds closures, so only its id goes from process to process."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import Any, Protocol, Self

from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform.case import Case
from conform.journal import Request


class CaseSource(Protocol):
    """It can be pickled."""

    @property
    def has_options(self) -> bool:
        """Whether any case needs backend options of its own."""

    def case(self, case_id: str) -> Case: ...


class Cases:
    """A run's cases. A forked judge inherits them, and any other calls `make` again."""

    def __init__(self, make: Callable[[], Iterable[Case]]) -> None:
        """`make` can be pickled. It is called at once, so that a usage error comes early."""
        self._make = make
        self.has_options = any(any(case.options.values()) for case in self.by_id.values())

    @classmethod
    def of(cls, request: Request) -> Self:
        return cls(partial(requested_cases, request))

    @cached_property
    def by_id(self) -> dict[str, Case]:
        return {case.id: case for case in self._make()}

    def case(self, case_id: str) -> Case:
        return self.by_id[case_id]

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "by_id"}


def requested_cases(request: Request) -> list[Case]:
    plugins = load_plugins(request.plugins)
    return select_cases(request.suites, request.level, request.patterns, plugins)
