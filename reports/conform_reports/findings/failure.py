"""What one failed case shows of the fault behind it."""

import math
from contextlib import suppress
from functools import cached_property

import numpy as np

from conform.diagnosis import KINDS, Symptoms, classify, current_name, relative_errors
from conform.formats import as_dtype, format_of
from conform.journal import Result
from conform.verdict import Harm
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
    def symptoms(self) -> list[str]:
        """The kinds of wrong result that the diagnosis counts, worst first."""
        return [name for name, kind in KINDS.items() if kind.text in self.result.diagnosis]

    @cached_property
    def dtypes(self) -> list[str]:
        return dtypes_of(self.result.program)

    @cached_property
    def narrowest_dtype(self) -> str:
        return narrowest(self.dtypes)

    @cached_property
    def wrong_values(self) -> set[tuple[str, str]]:
        """What was due and what came, in each example."""
        return {
            (one.expected_value, one.got_value) for one in self.result.examples if one.got_value
        }

    @cached_property
    def harm(self) -> Harm:
        result = self.result
        return result.harm if result.harm.severity or not result.mismatches else self._estimate()

    def _estimate(self) -> Harm:
        """The first release recorded no harm, and its examples are not the worst elements."""
        result = self.result
        dtype = as_dtype(result.program["outputs"][0]["dtype"])
        seen = [(KINDS[name].severity, _least_error(name)) for name in self.symptoms]
        with suppress(ValueError):  # no examples, or not numbers
            exact, got = np.array([*self.wrong_values], np.float64).T
            shown = Symptoms.of(classify(exact, got, dtype), relative_errors(exact, got, dtype))
            harm = (shown if self.is_elementwise else shown.of_sums()).harm(result.checked)
            seen.append((harm.severity, harm.error))
        ulps = [float(v) for name, v in result.measures.items() if name.startswith("worst-ulp/")]
        if ulps and "inaccurate" in self.symptoms:
            seen.append((2, min(math.ldexp(max(ulps), -format_of(dtype).mantissa_bits), 1.0)))
        severity, error = max(seen, default=(2, 0.0))
        return Harm(severity, float(f"{error:.2g}"), result.mismatches / max(result.checked, 1))


def _least_error(symptom: str) -> float:
    """A lower bound on the relative error of a result of this kind."""
    if symptom == "wrong-sign" or "zero and" in KINDS[symptom].text:
        return 1.0
    return 2.0 if KINDS[symptom].severity == 3 else 0.0
