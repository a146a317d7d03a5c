"""What one workload did on one device, and the result that follows from it."""

import time
from dataclasses import dataclass, field, replace

import numpy as np

from conform._run.cases import judging
from conform._run.worker.client import StackError
from conform.backend import Evidence
from conform.case import Case
from conform.diagnosis import harm_of
from conform.errors import Unsupported
from conform.formats import Array, codes_of
from conform.journal import Request, Result
from conform.verdict import MAX_EXAMPLES, Example, Trait, Verdict, digest

# So many wrong elements of one output are looked at.
_MAX_PLACES = 4096


def describe_output(expected: Array, got: Array) -> Verdict | None:
    """Return which elements and bits of an output are wrong, or None if it is right."""
    wrong = np.flatnonzero(codes_of(got) != codes_of(expected))
    if not wrong.size:
        return None
    index = np.unravel_index(wrong[:_MAX_PLACES], got.shape)
    due, came = expected[index], got[index]
    shown = [*zip(*index, strict=True)][:MAX_EXAMPLES]
    examples = [Example.at(at, [], expected, got) for at in shown]
    inverted = int(codes_of(due)[0] ^ codes_of(came)[0])
    bits = [str(bit) for bit in range(inverted.bit_length()) if inverted >> bit & 1]
    first = examples[0]
    words = (
        f"element {first.index} was {first.got} and not {first.expected} "
        f"(bit{'s' * (len(bits) > 1)} {', '.join(bits)})"
    ) + f", and {wrong.size - 1:,} more were wrong" * (wrong.size > 1)
    verdict = Verdict(got.size, wrong.size, "wrong-bits", words, examples)
    verdict.signature = digest(wrong, came)
    marked = replace(verdict, wrong=(np.ones(due.shape, bool),), expected=(due,))
    verdict.harm = harm_of(marked, [came])
    return verdict


@dataclass
class Record:
    case: Case
    place: str  # such as "device 0"
    calls: int = 0
    seconds: float = 0.0
    on_device: bool = False  # where the outputs are checked
    evidence: Evidence = field(default_factory=Evidence)
    faults: list[Verdict] = field(default_factory=list)  # one for each wrong output
    errors: list[StackError] = field(default_factory=list)
    refusal: Unsupported | None = None
    story: list[str] = field(default_factory=list)  # each fault and error, with its time
    retired: bool = False  # it gets no more turns

    @property
    def has_failed(self) -> bool:
        return bool(self.faults or self.errors)

    def tell(self, elapsed: float, words: str) -> str:
        """Add an event to the story, and return its text."""
        clock = time.strftime("%H:%M:%S UTC", time.gmtime())
        self.story.append(f"on {self.place}, {elapsed:.1f} s into the soak ({clock}), {words}")
        return self.story[-1]

    def conclude(self, request: Request) -> Result:
        """Return the result. A wrong output comes before an error, and either before a refusal."""
        if self.faults:
            result = judging.verdict_result(self.case, self._verdict(), self.evidence, request)
        elif self.errors:
            result = judging.refusal_result(self.case, self.errors[0])
        elif self.refusal:
            return judging.refusal_result(self.case, self.refusal)
        else:
            result = judging.verdict_result(
                self.case, Verdict(self._checked), self.evidence, request
            )
        if self.has_failed:
            failed = len(self.faults) + len(self.errors)
            result.diagnosis = f"{self.story[0]}; {failed:,} of {self.calls:,} calls failed in all"
            result.log = "\n".join([result.log, *self.story]).strip()
            result.flaky = failed < self.calls
        result.seconds, result.measures = self.seconds, self._measures()
        return result

    @property
    def _checked(self) -> int:
        return (self.calls - len(self.errors)) * self.case.program.outputs[0].size

    def _verdict(self) -> Verdict:
        worst = max(fault.harm for fault in self.faults)
        return replace(
            self.faults[0],
            checked=self._checked,
            mismatches=sum(fault.mismatches for fault in self.faults),
            examples=[one for fault in self.faults for one in fault.examples],
            harm=worst,
        )

    def _measures(self) -> dict[str, Trait]:
        return {"calls": self.calls, "checked-on": "device" if self.on_device else "host"}
