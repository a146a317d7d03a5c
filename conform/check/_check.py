"""The check of a kernel on one set of examples, and on hard inputs of their types."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from conform._bounds.narrowing import NarrowStep
from conform.check._call import EXAMPLES, Call
from conform.check._containers import unpacked
from conform.check._explain import narrow_steps, where_bounds_fail
from conform.check._gradients import with_gradients
from conform.check._options import Options
from conform.check._reference import reference_for
from conform.check._tightness import Tightness
from conform.check._trials import Judges, KernelTrial, judge_runs, same_bits, trials
from conform.check._verdict import Inconclusive


class Check:
    """It runs when it is made, and stops at the first input set that fails."""

    def __init__(
        self,
        kernel: Callable[..., Any],
        reference: Any,
        examples: Sequence[Any],
        sets: Sequence[str],
        options: Options,
        judges: Judges,
    ) -> None:
        kernel, reference, examples = unpacked(kernel, reference, examples)
        if options.gradients:
            kernel, reference, examples = with_gradients(kernel, reference, examples)
        self._call = Call(kernel, reference, examples, options)
        self._judges, self._repeats = judges, options.repeats
        self._examples = self._call.inputs(EXAMPLES)
        runs = [self._call.run(self._examples) for _ in range(options.repeats)]
        self._reference = reference_for(reference, self._call, runs[0], options)
        self._sets = [name for name in sets if name != EXAMPLES and self._call.varied]

        self.checked, self.tightness = 0, dict[str, Tightness]()
        self.failure: KernelTrial | None = None
        self._informative = np.zeros(len(self._reference.output_types), bool)
        self._exact = ~self._informative
        for trial in self._trials(runs):
            self.checked += trial.verdict.checked * (trial.name not in self.tightness)
            if trial.verdict.mismatches:
                self.failure = trial
                break
            self.tightness[trial.name] = trial.tightness
            self._informative |= np.array(trial.informative, bool)
            self._exact &= np.array(trial.exact, bool)

    def _trials(self, runs: Sequence[Any]) -> Iterator[KernelTrial]:
        """The examples come again at the end, in case the kernel has kept something of the rest."""
        first = self._judges.start(judge_runs, self._reference, EXAMPLES, self._examples, runs)
        yield from trials(
            self._call, self._reference, self._sets, self._repeats, self._judges, [first]
        )
        again = [self._call.run(self._examples) for _ in range(self._repeats * bool(self._sets))]
        if not all(same_bits(run, runs[0]) for run in again):
            yield self._judges.start(
                judge_runs, self._reference, EXAMPLES, self._examples, again
            ).result()

    def require_evidence(self) -> None:
        """An output may be zero throughout only if that is exact, and another one is not."""
        excused = self._exact & self._informative.any()
        for output in np.flatnonzero(~self._informative & ~excused).tolist():
            step = self._judges.start(where_bounds_fail, self._reference, self._examples, output)
            raise Inconclusive(
                f"on no input set can the bounds tell output {output} from zero or from its "
                f"negation: see {step.result()}. A shorter sum or chain of steps has tighter "
                f"bounds, and so have inputs that are left to vary"
            )

    def narrow_steps(self) -> list[NarrowStep]:
        """It takes the other input sets to rule a step out."""
        failure = self.failure
        if not (failure and self._sets and failure.bounds and failure.wrong_calls == self._repeats):
            return []
        return narrow_steps(
            self._reference,
            failure,
            lambda names: trials(self._call, self._reference, names, 1, self._judges, []),
            self._judges,
        )
