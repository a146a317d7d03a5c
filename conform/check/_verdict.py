"""What a check of a kernel found, and how it reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from conform._bounds.narrowing import NarrowStep
from conform.check._call import EXAMPLES
from conform.check._tightness import Tightness
from conform.check._trials import KernelTrial
from conform.judge import legal_range
from conform.oracle import decode

_MAX_SHOWN = 4


class Inconclusive(Exception):
    """The reference's bounds cannot tell the answer from zero, so there is no verdict."""


@dataclass(frozen=True)
class KernelVerdict:
    """True if the kernel conforms. Its text is that of the assertion, or says what was checked."""

    checked: int
    tightness: Mapping[str, Tightness]  # by input set
    mismatches: int = 0
    input_set: str = ""  # the first that failed
    cause: str = ""
    sizes: Mapping[str, int] = field(default_factory=dict)  # the smallest that failed
    message: str = ""
    repeat: str = ""  # a call that shows the failure again

    @property
    def passed(self) -> bool:
        return not self.mismatches

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        if self.message:
            return self.message + f"\nTo repeat it: {self.repeat}" * bool(self.repeat)
        text = f"conforms: {self.checked:,} results were checked"
        if not self.tightness:
            return text
        name, _ = min(self.tightness.items(), key=lambda x: (x[1].informative < 0.5, x[1].ulps))
        widths = ", ".join(
            f"{one}: {x.ulps:.3g} ULP wide on {x.informative:.0%} of the results"
            for one, x in self.tightness.items()
            if one in (EXAMPLES, name)
        )
        return f"{text} on {len(self.tightness)} input sets. The bounds on {widths}"


def keywords(values: Mapping[str, Any]) -> str:
    """As in a call. A value with no short text stands as its name."""
    texts = {name: repr(value) for name, value in values.items()}
    return ", ".join(
        f"{name}={text if len(text) < 80 and name != 'out' else name}"
        for name, text in texts.items()
    )


def failure_lines(
    trial: KernelTrial, calls: int, steps: Sequence[NarrowStep], sizes: Mapping[str, int]
) -> list[str]:
    verdict, which = (
        trial.verdict,
        "the examples" if trial.name == EXAMPLES else f"the inputs {trial.name!r}",
    )
    which += f" at the sizes {keywords(sizes)}" * bool(sizes)
    if verdict.cause == "wrong-type":
        return [f"the kernel does not conform: on {which} {verdict.diagnosis}"]
    total = sum(output.size for output in trial.outputs)
    count = f"{verdict.mismatches:,} of {total:,} results are wrong"
    lines = [
        f"the kernel does not conform: on {which}, {count}",
        f"  {verdict.diagnosis}",
    ]
    outputs = zip(trial.bounds, trial.outputs, verdict.wrong, strict=False)
    for number, (bounds, got, wrong) in enumerate(outputs):
        for place in map(tuple, np.argwhere(wrong)[:_MAX_SHOWN].tolist()):
            name = f"output {number}" if len(trial.outputs) > 1 else "output"
            came, legal = decode(got[(*place, None)]).item(), legal_range(bounds, place, got)
            lines.append(f"  {name}{list(place)}: got {came:.9g}, legal is {legal}")
    if trial.wrong_calls < calls:
        lines.append(
            f"Only {trial.wrong_calls} of {calls} calls on the same inputs were wrong: "
            f"look for a race, or for state that is kept between calls."
        )
    if steps:
        declaration = {steps[0].key: steps[0].format.short}
        lines.append(
            f"It would be legal if one step were narrower: {', or '.join(map(str, steps))}."
        )
        lines.append(f"If that is meant, declare it with narrow={declaration}.")
    return lines
