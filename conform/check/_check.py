"""The check of a kernel on one set of examples, and on hard inputs of their types."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import wait
from dataclasses import replace
from typing import Any

from conform._bounds.allowances import ALLOWANCES
from conform.check._call import Call, Run
from conform.check._coverage import Coverage
from conform.check._inputs import EXAMPLES, InputSets
from conform.check._judging import Judge, KernelTrial, unite
from conform.check._options import Options
from conform.check._parameters import parameters_kept
from conform.check._reference import reference_for
from conform.check._subject import Subject
from conform.check._threads import Judges
from conform.check._tightness import Tightness
from conform.determinism import same_bits
from conform.formats import Array


class Check:
    """It runs when it is made, and stops at the first input set that fails."""

    def __init__(self, subject: Subject, options: Options, judges: Judges) -> None:
        self.options, self.judges = options, judges
        self.call = call = Call(subject, options)
        with parameters_kept(subject):
            overrun = call.find_overrun()
        runs = self._run(call.examples, options.repeats)
        self.reference = reference_for(call, runs[0].outputs, options)
        if dropout := self.reference.dropout:
            call.context = dropout.masks[0].seeded
        if dropout or len(runs[0].outputs) != call.results:
            runs = self._run(call.examples, options.repeats)
        runs = [run._replace(overrun=run.overrun or overrun) for run in runs]
        self.sets = InputSets(call, self.reference, options)
        self.allowances: tuple[str, ...] = ()
        judges.fit_to(max(x.size for x in call.examples.values()) if call.examples else 0)
        while self._run_all(runs):
            pass

    def _run_all(self, runs: Sequence[Run]) -> bool:
        """Return whether to start again.

        That is so when a set first shows that the kernel makes a rounding exactly. The sets before
        it may have been given other allowances in its place.
        """
        self.checked, self.tightness = 0, dict[str, Tightness]()
        self.failure: KernelTrial | None = None
        self.estimated, self.sampled, self.deterministic = False, False, True
        self.coverage = Coverage()
        for trial in self._trials(runs):
            needed = trial.verdict.allowances
            self.checked += trial.verdict.checked * (trial.name not in self.tightness)
            self.deterministic &= trial.same_bits
            if trial.verdict.mismatches:
                self.failure = trial
                break
            if exact := _exact(needed):
                if self.allowances and not _exact(self.allowances):
                    self.allowances = exact
                    return True
                self.allowances = tuple(x for x in self.allowances if ALLOWANCES[x].widens)
            self.allowances = unite([self.allowances, needed])
            self.estimated |= trial.verdict.estimated
            self.sampled |= trial.looked_at > 0
            self.tightness[trial.name] = trial.tightness
            self.coverage.add(trial.judged, ordinary=trial.name in (EXAMPLES, "normal"))
        return False

    def add(self, other: "Check") -> None:
        """Count a check that passed at other sizes."""
        self.checked += other.checked
        self.allowances = unite([self.allowances, other.allowances])
        self.estimated |= other.estimated
        self.sampled |= other.sampled
        self.deterministic &= other.deterministic

    @property
    def judge(self) -> Judge:
        return Judge(self.call, self.reference, self.allowances)

    def _run(self, inputs: Mapping[int, Array], repeats: int) -> list[Run]:
        with parameters_kept(self.call.subject):
            return [self.call.run(inputs) for _ in range(repeats)]

    def _trials(self, runs: Sequence[Run]) -> Iterator[KernelTrial]:
        """The examples come again at the end, in case the kernel has kept something of the rest."""
        yield self._judge_examples(runs)
        yield from self.try_sets(self.sets, self.sets.names, self.options.repeats)
        again = self._run(self.call.examples, self.options.repeats * bool(self.sets.names))
        if not all(same_bits(run.outputs, runs[0].outputs) for run in again):
            yield replace(self._judge_examples(again), same_bits=False)

    def _judge_examples(self, runs: Sequence[Run]) -> KernelTrial:
        judge = replace(self.judge, threads=self.judges.count)
        job = self.judges.start(judge.judge, EXAMPLES, self.call.examples, runs)
        while not wait([job], timeout=1).done:
            self.judges.show_progress("the examples")
        return job.result()

    def try_sets(
        self, sets: InputSets, names: Sequence[str], repeats: int, assumed: tuple[str, ...] = ()
    ) -> Iterator[KernelTrial]:
        """Yield the trials in order. Inputs are made, and results judged, while the kernel runs."""
        errors: list[Exception] = []

        def until_error() -> Iterator[tuple[Judge, tuple[Any, ...]]]:
            try:
                for calls in self.run_sets(sets, names, repeats):
                    yield replace(self.judge, assumed=unite([self.allowances, assumed])), calls
            except Exception as error:
                errors.append(error)

        yield from self.judges.ahead(lambda job: job[0].judge(*job[1]), until_error())
        if errors:
            raise errors[0]

    def run_sets(
        self, sets: InputSets, names: Sequence[str], repeats: int
    ) -> Iterable[tuple[str, Mapping[int, Array], list[Run]]]:
        """Yield each set's name, inputs and calls, unless both sides refuse its inputs."""
        for at, drawn in enumerate(self.judges.ahead(sets.draw, names)):
            self.judges.show_progress(f"the inputs {names[at]!r}, {at + 1} of {len(names)}")
            inputs = sets.prepare(drawn)
            try:
                runs = self._run(inputs, repeats)
            except Exception as error:
                if self._is_outside_the_domain(inputs):
                    continue
                error.add_note(
                    f"The kernel raised this on the inputs {names[at]!r}. The options `ranges`, "
                    f"`fixed`, `exclude` and `prepare` keep inputs in its domain."
                )
                raise
            yield names[at], inputs, runs

    def _is_outside_the_domain(self, inputs: Mapping[int, Array]) -> bool:
        """Whether the reference refuses these inputs, as a loss refuses a probability of 2."""
        try:
            if self.reference.eager:
                self.reference.eager(inputs)
        except Exception:
            return True
        return False


def _exact(allowances: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in allowances if not ALLOWANCES[name].widens)
