"""A Case is an id, a Program, a seeded recipe for its inputs, and an acceptance rule."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, TypeAlias

import numpy as np

from conform.bounds import Bounds
from conform.errors import Unsupported
from conform.formats import Array
from conform.pattern import Pattern
from conform.profile import Instruction, Profile
from conform.program import Program
from conform.screen import Screen
from conform.sweep import Runs
from conform.verdict import Verdict

Recipe: TypeAlias = Callable[[np.random.Generator], Sequence[Array]]


@dataclass(frozen=True)
class Trial:
    """A program, what it was given and what it returned."""

    program: Program
    inputs: tuple[Array, ...]
    outputs: tuple[Array, ...]


@dataclass(frozen=True)
class Rule:
    """Judges outputs. It knows only the trial and the profile, so it holds for any inputs.

    A subclass is a frozen dataclass whose fields are JSON values: reproducers store them. Rules
    run in several processes at once, with NumPy's floating-point warnings off.
    """

    name: ClassVar[str]
    # The ops that it judges when a case names no rule.
    ops: ClassVar[tuple[str, ...]] = ()
    # True for a tolerance that the user chose. Reports say so, and sign-off refuses it.
    overrides: ClassVar[bool] = False

    def judge(self, trial: Trial, profile: Profile) -> Verdict:
        raise NotImplementedError

    def bounds(self, trial: Trial, profile: Profile) -> tuple[Bounds, ...]:
        """The legal results, one for each output and in its shape; none if the rule cannot say."""
        return ()

    def working_bytes(self, program: Program) -> int:
        """The most memory that making the inputs and judging take, beyond the tensors themselves.

        The default allows ten float64 copies of every tensor.
        """
        return 80 * sum(tensor.size for tensor in program.inputs + program.outputs)

    def numeric_traits(self, program: Program) -> Iterable[str]:
        """The names of the numeric traits that a verdict may have, for a profile's `floors`."""
        return ()

    def trait_choices(self, program: Program) -> Mapping[str, Sequence[str]]:
        """The other traits that a verdict may have, and their values, for a profile's `traits`."""
        return {}

    def judge_block(self, program: Program, start: int, outputs: Array, profile: Profile) -> Any:
        """A small, picklable account of the outputs for the float32 codes from `start` on."""
        raise NotImplementedError

    def judge_screened(
        self,
        program: Program,
        starts: range,
        screen: Screen,
        run_block: Callable[[int], Array],
        rng: "np.random.Generator",
        profile: Profile,
    ) -> Any:
        """One account, like `judge_block`'s, for all the blocks that begin at `starts`.

        `run_block` gives the outputs of any of them. Raise `Unsupported` if the device's screen
        cannot be trusted: the whole sweep then goes through `judge_block`.
        """
        raise Unsupported(f"the rule {self.name} takes no screen")

    def judge_sweep(
        self, program: Program, tables: Sequence[Runs], blocks: Sequence[Any], profile: Profile
    ) -> Verdict:
        """The verdict on 2^32 inputs, from tables and `judge_block` accounts, each in order."""
        raise NotImplementedError


@dataclass(frozen=True)
class Case:
    # Letters, digits and `_ . + = @ -`, in parts joined by `/`. The suite's name is put in front.
    id: str
    program: Program
    # Called only when the case runs, with a generator seeded by the run's seed and the id.
    inputs: Recipe = lambda rng: ()
    rule: Rule | None = None
    # Run on all 2^32 float32 codes, in blocks of the program's shape, and not on `inputs`. "runs"
    # is for a step function: it is run-length-encoded where it lies, and only noise comes back in
    # blocks. "blocks" brings every output to the rule.
    sweep: Literal["runs", "blocks"] | None = None
    # The inputs, and so the outputs, have one more leading axis, and the program is called for
    # each index on it. It takes many values through a short elementwise program.
    batched: bool = False
    # How often to run it. Every distinct result is judged. Repeats follow a call on other inputs.
    repeats: int = 1
    # Batch sizes. The rows of its inputs run again in each, and on every device of the run, and
    # their bits are compared. That gives the traits `determinism/...`.
    batches: tuple[int, ...] = ()
    requires: Instruction | None = None
    # Options that this case needs, by backend name. Only replayed and fuzzed cases have any.
    options: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Makes it a family of shapes: one result for many small cases, which this yields when the
    # family runs. A member's id names its shape, such as "n33". `program` is as large as any
    # member's of over 64 MiB, and `inputs` is not used.
    members: Callable[[], Iterable["Case"]] | None = None
    # How many of them a backend gets if it compiles each shape. A suite sets it, by level.
    sample_size: int = 8

    @property
    def planned_rule(self) -> Rule:
        """The rule of a case that has been planned. Planning gives one to a case that has none."""
        assert self.rule, "a planned case has its rule"
        return self.rule

    @property
    def pattern(self) -> Pattern | None:
        """The recipe, if the inputs repeat small ones. The host then never holds them whole."""
        return self.inputs if isinstance(self.inputs, Pattern) else None


# Turns a suite's parameters, which its annotations check and convert, into cases. It is cheap: the
# work belongs in the recipes. It raises UsageError for parameters that make no sense together.
Probe: TypeAlias = Callable[..., Iterable[Case]]
