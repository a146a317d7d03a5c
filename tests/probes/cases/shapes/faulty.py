"""A backend with a fault in some shapes, and a quick way to run the shipped families on it."""

from dataclasses import replace
from functools import cache

from conform.formats import short_name
from conform_numpy import NumpyBackend
from harness import cases_of, results_of


class Faulty(NumpyBackend):
    """Where `when(program)` holds, the result is `fault(program, right_kernel, *inputs)`."""

    def __init__(self, when, fault):
        self.when, self.fault = when, fault

    def compile(self, program):
        right = super().compile(program)
        return (lambda *x: self.fault(program, right, *x)) if self.when(program) else right


@cache
def families(level):
    """Those that list their sizes. test_sizes_by_rule.py has the others."""
    return cases_of("all@2", "*/shapes/*", level=level)


@cache
def _members(level, index):
    return list(families(level)[index].members())


def members(op, dtype=None, level="standard"):
    """Each shipped family of the op, with its members."""
    for index, family in enumerate(families(level)):
        program = family.program
        if program.op == op and dtype in (None, short_name(program.inputs[0].dtype)):
            yield family, _members(level, index)


def first_failure(op, when, fault, dtype=None, level="standard", most=3):
    """To save time, only a few of the members that meet the fault run. They keep their inputs."""
    for family, all_members in members(op, dtype, level):
        if met := [member for member in all_members if when(member.program)][:most]:
            (result,) = results_of(Faulty(when, fault), [replace(family, members=met.copy)])
            assert result.outcome != "error", result.diagnosis
            if result.outcome == "fail":
                return result
    return None
