"""What a check of a kernel found, and how it reads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from conform._bounds.allowances import ALLOWANCES
from conform.check._inputs import EXAMPLES
from conform.check._tightness import Tightness


class Inconclusive(Exception):
    """Some results cannot be judged on any input set, so there is no verdict."""


@dataclass(frozen=True)
class KernelVerdict:
    """True if the kernel conforms. Its text is that of the assertion, or says what was checked.

    Attributes:
        checked: How many results were judged by bounds that say something.
        tightness: For each input set that passed, how much its bounds say.
        mismatches: How many results are wrong, on the first set that failed.
        input_set: That set's name.
        cause: A short, stable name for the fault.
        sizes: With the option `sizes`, the smallest that failed.
        message: The text of a failure.
        repeat: A call that shows the failure again.
        allowances: The usual narrow steps that the kernel needed, by name.
        estimated: Whether sampled rounding judged some results, in place of worst-case bounds.
        sampled: Whether hard inputs were judged on only some rows.
        deterministic: Whether all calls on the same inputs gave the same bits. None if there was
            only one call on each.
        remedy: Options with which a kernel that failed would pass, if any were found.
    """

    checked: int
    tightness: Mapping[str, Tightness]
    mismatches: int = 0
    input_set: str = ""
    cause: str = ""
    sizes: Mapping[str, int] = field(default_factory=dict)
    message: str = ""
    repeat: str = ""
    allowances: tuple[str, ...] = ()
    estimated: bool = False
    sampled: bool = False
    deterministic: bool | None = None
    remedy: Mapping[str, Any] = field(default_factory=dict)

    @property
    def passed(self) -> bool:
        return not self.mismatches

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        if self.message:
            return self.message + f"\nTo repeat it: {self.repeat}" * bool(self.repeat)
        name, _ = min(self.tightness.items(), key=lambda x: (x[1].informative < 0.5, x[1].ulps))
        widths = ", ".join(
            f"{one}: {x.ulps:.3g} ULP wide on {x.informative:.0%} of the results"
            for one, x in self.tightness.items()
            if one in (EXAMPLES, name)
        )
        sets = f"{len(self.tightness)} input set" + "s" * (len(self.tightness) > 1)
        lines = [
            f"conforms: {self.checked:,} results were checked on {sets}. The bounds on {widths}"
        ]
        if self.allowances:
            lines.append("It is narrower than the reference in these usual ways:")
            lines += [f"  {name}: {ALLOWANCES[name].description}" for name in self.allowances]
        if self.estimated:
            lines.append("Where worst-case bounds are loose, it was judged by sampled rounding.")
        if self.sampled:
            lines.append(
                "The examples were judged in full, and the hard inputs on a sample of rows."
            )
        if self.deterministic is not None:
            lines.append(
                f"Its bits {'are the same' if self.deterministic else 'vary'} from run to run."
            )
        return "\n".join(lines)


def keywords(values: Mapping[str, Any]) -> str:
    """Return them as in a call. A value with no short text stands as its name."""
    texts = {name: repr(value) for name, value in values.items()}
    if "ranges" in texts:
        texts["ranges"] = re.sub(r"(?<=[( ])(-?inf)(?=[,)])", r"float('\1')", texts["ranges"])
    return ", ".join(
        f"{name}={name if name in ('out', 'prepare') or len(text) > 200 else text}"
        for name, text in texts.items()
    )
