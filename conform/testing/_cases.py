"""The checks of probes and suites."""

import dataclasses
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, get_args

import msgspec
import numpy as np

from conform._data.draw import random_bits
from conform._plan.inputs import make_inputs, members_of
from conform._plan.profiles import load_profile
from conform._plan.registry import Plugins, load_plugins
from conform._plan.suites import _check as check_case
from conform._plan.suites import find_suites, suite_cases
from conform._run.cases import judging
from conform._run.host import LARGE_CASE_BYTES
from conform.case import Case, Probe, Rule, Trial
from conform.determinism import same_bits
from conform.formats import Array
from conform.journal import Level
from conform.program import TensorType
from conform.testing._common import concerning, require

_NOISE_TRIES = 8  # one element of noise can be right by chance
_MEMBERS_CHECKED = 4


def check_probe(probe: Probe, /, plugins: Iterable[str | Path] = (), **parameters: Any) -> None:
    """Check that the cases of a probe are valid, and the same each time.

    Args:
        probe: The function.
        plugins: Files with the ops or rules that its cases need, if those are not installed.
        **parameters: As a suite would give them.

    Raises:
        AssertionError: A case breaks the contract. The message says how.
    """
    with concerning(probe.__name__):
        found, seen = load_plugins(plugins), set[str]()
        cases = list(probe(**parameters))
        for case in cases:
            check_case(case.id, case, seen)
        _check_cases(cases, list(probe(**parameters)), found)


def check_suite(suite: str | Path, plugins: Iterable[str | Path] = ()) -> None:
    """Check that a suite plans at every level, and check its quick cases as `check_probe` does.

    Args:
        suite: Its name, or the path of its file.
        plugins: Files with the probes, ops or rules that it needs, if those are not installed.

    Raises:
        AssertionError: A case breaks the contract. The message says how.
    """
    with concerning(suite):
        found = load_plugins(plugins)
        for source in find_suites([str(suite)], found):
            quick, *_ = (list(suite_cases(source, level, found)) for level in get_args(Level))
            _check_cases(quick, list(suite_cases(source, "quick", found)), found)


def _check_cases(cases: Sequence[Case], twins: Sequence[Case], plugins: Plugins) -> None:
    """`twins` are the same cases, made a second time."""
    require(cases, "there are no cases")
    these, those = ([(case.id, case.program) for case in side] for side in (cases, twins))
    require(these == those, "the ids or programs differ from one call to the next")
    for case, twin in zip(cases, twins, strict=True):
        with concerning(case.id):
            rule = case.rule or plugins.rule_of_op[case.program.op]()
            _check_stored(rule, plugins)
            if case.members:
                _check_family(case, twin, rule, plugins)
            elif not case.sweep:
                inputs = _inputs(case)
                require(same_bits(inputs, _inputs(twin)), "one seed gives different inputs")
                _check_can_fail(dataclasses.replace(case, rule=rule), inputs, plugins)


def _check_family(family: Case, twin: Case, rule: Rule, plugins: Plugins) -> None:
    """Every member's id is checked, and a few members in full."""
    members, twins = (members_of(dataclasses.replace(one, rule=rule)) for one in (family, twin))
    seen: set[str] = set()
    for member in members:
        check_case(member.id, member, seen)
        require(not (member.sweep or member.members), "a member is a sweep or a family")
        most = max(family.program.nbytes, LARGE_CASE_BYTES)
        require(member.program.nbytes <= most, "its program is not the largest")
    step = max(len(members) // _MEMBERS_CHECKED, 1)
    _check_cases(members[::-step], twins[::-step], plugins)


def _check_stored(rule: Rule, plugins: Plugins) -> None:
    """A reproducer stores a rule as its name and its fields."""
    kind = plugins.rules[getattr(rule, "name", "")]
    try:
        restored = msgspec.json.decode(msgspec.json.encode(rule), type=kind)
    except (TypeError, msgspec.MsgspecError) as error:
        raise AssertionError(f"its rule cannot be stored as JSON: {error}") from None
    require(restored == rule, "its rule changes when it is stored as JSON")


def _inputs(case: Case) -> tuple[Array, ...]:
    try:
        inputs = make_inputs(case, seed=0)
    except ValueError as error:
        raise AssertionError(error) from error
    require(all(step >= 0 for x in inputs for step in x.strides), "an input has a negative stride")
    return inputs


def _check_can_fail(case: Case, inputs: tuple[Array, ...], plugins: Plugins) -> None:
    if not any(tensor.size for tensor in case.program.outputs):
        return
    rng, profile = np.random.default_rng(0), load_profile("default", plugins)
    batch = inputs[0].shape[:1] if case.batched else ()
    for _ in range(_NOISE_TRIES):
        outputs = tuple(
            random_bits(TensorType(x.dtype, batch + x.shape), rng) for x in case.program.outputs
        )
        if judging.judge(case, Trial(case.program, inputs, outputs), profile).mismatches:
            return
    raise AssertionError("its rule accepts noise, so it cannot fail")
