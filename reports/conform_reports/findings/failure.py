"""What one failed case shows of the fault behind it."""

from functools import cached_property

from conform.diagnosis import KINDS, current_name
from conform.journal import Result
from conform_reports.coverage import dtypes_of, narrowest

# These say only that the values are off, so two cases that share one need not share a fault.
VAGUE = ("unknown", "position", "inaccurate")


def is_mechanism(cause: str) -> bool:
    """Whether a cause says how the stack went wrong, and not just what came out."""
    return cause == "flushed-subnormals" or (cause not in KINDS and cause not in VAGUE)


class Failure:
    def __init__(self, result: Result) -> None:
        self.result = result
        self.op: str = result.program["op"]
        # A case with several faults names them all, worst first.
        self.causes = current_name(result.cause or "unknown").split("+")
        self.is_error = result.stage not in (None, "result")
        self.harm = result.harm
        # The kinds of wrong result that it has, worst first.
        self.symptoms = result.harm.kinds

    @cached_property
    def program(self) -> str:
        """Equal for two cases of the same program. An elementwise one may have any shape."""
        program = self.result.program
        return str((self.dtypes, program["attrs"]) if self.is_elementwise else program)

    @cached_property
    def is_elementwise(self) -> bool:
        """Only then does a rule show the input of each example."""
        return any(one.input for one in self.result.examples)

    @cached_property
    def dtypes(self) -> list[str]:
        return dtypes_of(self.result.program)

    @cached_property
    def narrowest_dtype(self) -> str:
        return narrowest(self.dtypes or [""])

    @cached_property
    def wrong_values(self) -> set[tuple[str, str]]:
        """What was due and what came, in each example."""
        return {
            (one.expected_value, one.got_value) for one in self.result.examples if one.got_value
        }
