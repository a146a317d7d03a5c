"""Finds the least that must be taken from the hard inputs for a kernel to pass."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

from conform._bounds.allowances import ALLOWANCES
from conform.check._check import Check
from conform.check._inputs import InputSets
from conform.check._judging import KernelTrial
from conform.check._options import Options
from conform.check._structure import find_lost

# A kernel that fails on these, and not on its examples, counts on something that the examples have.
_ORDINARY_SETS = ("normal",)
# The search may try this many sets for each that a pass has. Each takes one call, and not two.
_TRIES_PER_SET = 2


class _NotFound(Exception):
    pass


def find_remedy(check: Check) -> dict[str, Any]:
    """Return the `ranges`, `fixed` and `exclude` with which every set passes; none if not found.

    Each failure gets the first change that cures it: a range, then a fixed argument, then two.
    Sets of extreme values are excluded instead, unless the examples have a structure.
    """
    assert check.failure
    search = _Search(check)
    try:
        options = search.run(check.failure)
    except Exception:  # also one that the kernel raises on a set that the check did not reach
        return {}
    names = ("ranges", "fixed", "exclude")
    changed = [name for name in names if getattr(options, name) != getattr(check.options, name)]
    values = {name: getattr(options, name) for name in changed}
    return {name: x if isinstance(x, dict) else list(x) for name, x in values.items()}


class _Search:
    def __init__(self, check: Check) -> None:
        self._check = check
        self._options = replace(check.options, inputs=())
        self._count = len(self._sets(self._options).names)
        # With all these at once, no trial has to search for those that it needs.
        self._assumed = tuple(x for x in check.reference.profile.allowances if ALLOWANCES[x].widens)
        self._tries = _TRIES_PER_SET * self._count

    def run(self, failure: KernelTrial | None) -> Options:
        options, passed = self._options, set(self._check.tightness)
        while failure:
            changed = next(
                (
                    x
                    for x in self._changes(options, failure)
                    if not self._first_failure(x, [failure.name])
                ),
                None,
            )
            if changed:
                options, passed = changed, {failure.name}
            elif failure.name in _ORDINARY_SETS:
                raise _NotFound
            else:
                options = replace(options, exclude=(*options.exclude, failure.name))
            names = self._sets(options).names
            if 2 * len(names) < self._count:
                raise _NotFound
            rest = [name for name in names if name not in passed]
            failure = self._first_failure(options, rest)
            passed.update(rest[: rest.index(failure.name)] if failure else ())
        return options

    def _sets(self, options: Options) -> InputSets:
        return InputSets(self._check.call, self._check.reference, options)

    def _first_failure(self, options: Options, names: list[str]) -> KernelTrial | None:
        for trial in self._check.try_sets(self._sets(options), names, 1, self._assumed):
            self._tries -= 1
            if self._tries < 0:
                raise _NotFound
            if trial.verdict.mismatches:
                return trial
        return None

    def _changes(self, options: Options, failure: KernelTrial) -> Iterator[Options]:
        call, varied = self._check.call, self._sets(options).varied
        lost = {at: find_lost(call.examples[at], failure.inputs[at]) for at in varied}
        ranged = set(map(call.subject.position, options.ranges))
        for at in varied:
            for ends in [x.ends for x in lost[at] if x.ends and at not in ranged][:2]:
                yield replace(options, ranges={**options.ranges, call.subject.label(at): ends})
        structured = [at for at in varied if any(not x.ends for x in lost[at])]
        groups = [*combinations(structured, 1), *combinations(structured, 2), tuple(structured)]
        if failure.name in _ORDINARY_SETS:
            groups += [(at,) for at in varied]
            groups += [tuple(at for at in varied if lost[at]), tuple(varied[1:])]
        for group in dict.fromkeys(groups):
            if 0 < len(group) < len(varied):
                yield replace(options, fixed=(*options.fixed, *map(call.subject.label, group)))
