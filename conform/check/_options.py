"""The options of `assert_conforms`. docs/kernels.md explains each."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeAlias

from conform.errors import UsageError, unknown_name
from conform.profile import Profile

# An argument, by its position or by the name of its parameter.
Position: TypeAlias = int | str


@dataclass(frozen=True)
class Options:
    profile: str | os.PathLike[str] | Profile = "default"
    seed: int = 0
    inputs: Sequence[str] = ()  # the input sets to use; all by default
    exclude: Sequence[str] = ()
    prepare: Callable[..., Any] | None = None
    fixed: Sequence[Position] = ()
    ranges: Mapping[Position, tuple[float, float]] = field(default_factory=dict)
    writes: Sequence[Position] = ()
    out: Any = None
    repeats: int = 2
    gradients: bool = False
    sizes: Callable[..., Any] | None = None
    allow: Sequence[str] = ()
    narrow: Mapping[str, str] = field(default_factory=dict)
    attrs: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, given: Mapping[str, Any], takes_attrs: bool) -> Self:
        """With `takes_attrs`, any other keyword is an attribute of the op."""
        names = [one.name for one in fields(cls) if one.name != "attrs"]
        others = {name: value for name, value in given.items() if name not in names}
        if others.keys() & {"atol", "rtol"}:
            raise UsageError("there is no tolerance to give: the reference states what is legal")
        if others and not takes_attrs:
            raise unknown_name("option", min(others), names)
        own = {name: value for name, value in given.items() if name in names}
        for name in own.keys() & {"inputs", "exclude", "allow", "fixed", "writes"}:
            own[name] = (own[name],) if isinstance(own[name], str | int) else tuple(own[name])
        if own.get("repeats", 1) < 1 or own.get("seed", 0) < 0:
            raise UsageError("repeats must be at least 1, and seed at least 0")
        if not callable(own.get("prepare") or cls):
            raise UsageError("prepare must be a function from the arguments to valid ones")
        return cls(**own, attrs=others)
