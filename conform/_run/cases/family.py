"""Runs a family of shapes: many small programs with one result."""

import hashlib
import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import msgspec

from conform._plan.inputs import generator, make_inputs, members_of
from conform._run.cases import judging, recording
from conform._run.cases.screening import judge_trial
from conform._run.cases.single import Checked, check_single
from conform._run.worker.client import Executor, StackError
from conform.backend import Evidence
from conform.case import Case, Trial
from conform.determinism import results_digest
from conform.errors import Unsupported
from conform.expectations import KnownFailure
from conform.formats import short_name
from conform.journal import Member, Outputs, Request, Result, Shapes
from conform.verdict import Trait, Verdict

# Members go to the worker in batches of at most this size.
_BATCH_MEMBERS, _BATCH_BYTES = 64, 16 << 20
_MAX_SPANS, _SPANS_IN_DIAGNOSIS = 100, 6
# Each costs a new worker or a long wait, so past these counts the other shapes are abandoned.
_MAX_CRASHES_IN_A_ROW, _MAX_TIMEOUTS = 16, 3


def sampled(members: list[Case], family: Case, request: Request) -> list[Case]:
    """The members that a backend gets if it compiles each shape, in the family's order."""
    order = generator(family, request.seed).permutation(len(members))
    return [members[at] for at in sorted(order[: family.sample_size])]


def shape_name(family: Case, member: Case) -> str:
    return member.id.removeprefix(f"{family.id}/")


def family_signature(family: Case, failed: Mapping[str, KnownFailure], own: str) -> str:
    """`own` is the signature of the family's faults as a whole, such as a floor that it misses."""
    each = [(f"{family.id}/{name}", one.stage, one.signature) for name, one in failed.items()]
    return hashlib.sha256(msgspec.json.encode(each) + own.encode()).hexdigest()[:16]


def check_family(worker: Executor, family: Case, request: Request) -> Checked:
    began = time.perf_counter()
    members = members_of(family)
    try:
        is_sampled = worker.ask("compiles_each_shape", family.program)
    except (Unsupported, StackError) as error:
        return Checked(judging.refusal_result(family, error))
    chosen = sampled(members, family, request) if is_sampled else members
    tally = _Tally(family, chosen, request)
    # Compiling dwarfs what a batch saves, and an error in a batch must be met a second time.
    for batch in ([one] for one in chosen) if is_sampled else _batches(chosen):
        _check_batch(worker, batch, tally, request)
        if tally.gives_up:
            break
    checked = tally.conclude(len(members))
    checked.result.seconds = time.perf_counter() - began
    return checked


class _Tally:
    """What the members gave, in order. It keeps the tensors of one failing member only."""

    def __init__(self, family: Case, chosen: Sequence[Case], request: Request) -> None:
        self._family, self._chosen, self._request = family, chosen, request
        self._shapes = Shapes()
        self._failures: list[Result] = []
        self._shown: tuple[Case, Checked] | None = None  # the failure that stands for the family
        self._refusals: dict[str, str] = {}  # the reason, by shape
        self._members: list[Case] = []  # those that ran
        self._checked = self._crashes_in_a_row = self._timeouts = 0
        self._evidence: dict[Evidence, None] = {}
        self._traits: dict[str, Trait] = {}
        self._allowances: set[str] = set()
        self._estimated = False
        self._digest = hashlib.sha256()
        self._to_record = {one.id for one in recording.shapes_to_record(family, chosen, request)}
        self._records: dict[str, Outputs] = {}

    @property
    def is_refusing(self) -> bool:
        """Whether the backend has refused every member so far."""
        return bool(self._refusals) and not self._members

    @property
    def gives_up(self) -> bool:
        return self._crashes_in_a_row >= _MAX_CRASHES_IN_A_ROW or self._timeouts >= _MAX_TIMEOUTS

    def add_pass(
        self, member: Case, trial: Trial, verdict: Verdict, evidence: Evidence, digest: str
    ) -> None:
        self._shapes.passed.append(shape_name(self._family, member))
        self._crashes_in_a_row = 0
        self._count(member, trial, verdict, evidence, digest)

    def add(self, member: Case, checked: Checked) -> None:
        result, name = checked.result, shape_name(self._family, member)
        self._crashes_in_a_row = self._crashes_in_a_row + 1 if result.stage == "crash" else 0
        self._timeouts += result.stage == "timeout"
        if result.outcome == "unsupported" and checked.verdict is None:
            self._refusals[name] = result.diagnosis
            return
        trial = Trial(member.program, checked.inputs, checked.outputs)
        self._count(member, trial, result, result.evidence, result.digest)
        if result.outcome == "pass":
            self._shapes.passed.append(name)
        elif result.outcome == "unsupported":
            self._shapes.unjudged.append(name)
        else:
            self._shapes.failed[name] = result.failure
            self._failures.append(result)
            if not self._shown or _rank(member, checked) < _rank(*self._shown):
                self._shown = member, checked

    def _count(
        self, member: Case, trial: Trial, verdict: Verdict | Result, evidence: Evidence, digest: str
    ) -> None:
        self._members.append(member)
        self._checked += int(verdict.checked)
        self._evidence[evidence] = None
        self._allowances.update(verdict.allowances)
        self._estimated |= verdict.estimated
        self._digest.update(digest.encode())
        if member.id in self._to_record and trial.outputs:
            record = recording.record_outputs(member, trial.inputs, trial.outputs)
            assert record, "only small shapes are chosen"
            self._records[shape_name(self._family, member)] = record
        for name, value in verdict.traits.items():
            # A floor must see the lowest figure.
            old = self._traits.setdefault(name, value)
            if not isinstance(old, str) and not isinstance(value, str):
                self._traits[name] = min(old, value)
            elif str(value) not in str(old).removeprefix("varies: ").split(", "):
                self._traits[name] = f"varies: {str(old).removeprefix('varies: ')}, {value}"

    def conclude(self, total: int) -> Checked:
        family, shapes, refusals = self._family, self._shapes, self._refusals
        reason = next(iter(refusals.values()), "the family has no members")
        if not self._members:
            result = judging.refusal_result(family, Unsupported(reason))
            result.shapes, result.refused_shapes = shapes, list(refusals)
            return Checked(result)
        untried = self._chosen[len(self._members) + len(refusals) :]
        shapes.abandoned = [shape_name(family, member) for member in untried]
        verdict = Verdict(self._checked, traits=self._traits)
        verdict.allowances, verdict.estimated = tuple(sorted(self._allowances)), self._estimated
        verdict.measures = {"shapes": total, "shapes-run": len(self._members)}
        notes = []
        if len(self._chosen) < total:
            verdict.measures["shapes-sampled"] = len(self._chosen)
            notes.append(f"a seeded sample of {len(self._chosen)} of the {total} shapes")
        if refusals:
            verdict.measures["shapes-unsupported"] = len(refusals)
            notes.append(f"{len(refusals)} of {len(self._chosen)} shapes unsupported: {reason}")
        if shapes.unjudged:
            notes.append(f"in {len(shapes.unjudged)} the rule allows any result")
        if untried:
            notes.append(f"{len(untried)} shapes were not run, after so many crashes or timeouts")
        evidence = _gathered(list(self._evidence))
        result = judging.verdict_result(family, verdict, evidence, self._request)
        if self._shown:
            result = self._failure(result, self._shown[1].result)
        result.diagnosis = "; ".join(filter(None, (result.diagnosis, *notes)))
        result.shapes, result.refused_shapes = shapes, list(refusals)
        result.measures |= verdict.measures
        result.digest = self._digest.hexdigest()[:16]
        return Checked(result, recording.join_records(family, self._records), member=self._shown)

    def _failure(self, whole: Result, shown: Result) -> Result:
        family, failures, failed = self._family, self._failures, self._shapes.failed
        spans = []
        names = (shape_name(family, member) for member in self._chosen)
        for fails, group in itertools.groupby(names, failed.__contains__):
            if fails:
                first, *rest = group
                spans.append(f"{first} to {rest[-1]}" if rest else first)
        where = ", ".join(
            spans[:_SPANS_IN_DIAGNOSIS] + ["..."] * (len(spans) > _SPANS_IN_DIAGNOSIS)
        )
        # One shape for each stage, so that a crash does not hide wrong results.
        by_stage = {shown.stage: shown}
        for one in failures:
            by_stage.setdefault(one.stage, one)
        each = (f"{x.id.removeprefix(f'{family.id}/')}: {x.diagnosis}" for x in by_stage.values())
        return msgspec.structs.replace(
            shown,
            id=whole.id,
            program=whole.program,
            checked=self._checked,
            mismatches=sum(one.mismatches for one in failures),
            elements=sum(one.elements for one in failures),
            diagnosis=f"{len(failures)} of {len(self._members)} shapes fail ({where}). "
            f"At {'; and at '.join(each)}",
            ranges=spans[:_MAX_SPANS],
            signature=family_signature(family, failed, whole.signature),
            traits=whole.traits,
            measures=shown.measures | whole.measures | {"shapes-failed": len(failures)},
            evidence=whole.evidence,
            flaky=any(one.flaky for one in failures),
            members=[self._describe(member) for member in self._members],
        )

    def _describe(self, member: Case) -> Member:
        program, usual = member.program, self._family.program.attrs
        return Member(
            shape_name(self._family, member) in self._shapes.failed,
            [(short_name(tensor.dtype), tensor.shape) for tensor in program.inputs],
            [short_name(tensor.dtype) for tensor in program.outputs],
            {name: value for name, value in program.attrs.items() if value != usual.get(name)},
        )


def _rank(member: Case, checked: Checked) -> tuple[bool, int]:
    """The first crash or timeout stands for a family, or else its smallest failing shape."""
    is_fatal = checked.result.stage in ("crash", "timeout")
    return not is_fatal, 0 if is_fatal else member.program.nbytes


def _batches(members: Sequence[Case]) -> Iterator[list[Case]]:
    batch: list[Case] = []
    size = 0
    for member in members:
        size += member.program.nbytes
        if batch and (len(batch) == _BATCH_MEMBERS or size > _BATCH_BYTES):
            yield batch
            batch, size = [], member.program.nbytes
        batch.append(member)
    if batch:
        yield batch


def _check_batch(worker: Executor, batch: list[Case], tally: _Tally, request: Request) -> None:
    """Run the members in one call. After an error, run them one by one."""
    together = len(batch) > 1 and not any(x.batched or x.pattern or x.repeats > 1 for x in batch)
    error = None
    if together and request.mode != "compile":
        try:
            if tally.is_refusing:
                batch = _drop_refused(worker, batch, tally)
            return _check_together(worker, batch, tally, request)
        except StackError as raised:
            error = raised
    for item, member in enumerate(batch):
        checked = check_single(worker, member, request)
        if checked.result.outcome == "error":
            error = None  # a device may report an error some calls later
        if error and item == min(error.item, len(batch) - 1):
            checked = _blame(member, checked, error)
        tally.add(member, checked)
        if tally.gives_up:
            break
    return None


def _drop_refused(worker: Executor, batch: list[Case], tally: _Tally) -> list[Case]:
    """Count the first members if the backend will not compile them, and so spare their inputs."""
    refusals = worker.ask("find_refusals", [member.program for member in batch])
    for member, refusal in zip(batch, refusals, strict=False):
        tally.add(member, Checked(judging.refusal_result(member, refusal)))
    return batch[len(refusals) :]


def _blame(member: Case, alone: Checked, error: StackError) -> Checked:
    """The result of the member that a batch broke off at, if none up to it breaks alone."""
    result = judging.refusal_result(member, error)
    result.flaky = True
    result.diagnosis = (
        f"flaky: {result.diagnosis}; run again alone, it gave: {alone.result.outcome}"
    )
    return Checked(result, inputs=alone.inputs)


def _check_together(worker: Executor, batch: list[Case], tally: _Tally, request: Request) -> None:
    if not batch:
        return
    inputs = [make_inputs(member, request.seed) for member in batch]
    for member in batch:
        # A traced graph travels with its program, so a worker that judges share need not trace it.
        with suppress(Unsupported):
            _ = member.program.graph
    replies = worker.ask("run_each", [member.program for member in batch], inputs)
    for member, given, reply in zip(batch, inputs, replies, strict=True):
        if isinstance(reply, Unsupported):
            tally.add(member, Checked(judging.refusal_result(member, reply)))
            continue
        outputs, evidence = reply
        trial = Trial(member.program, given, outputs)
        verdict = judge_trial(worker, member, trial, request)
        digest = results_digest(outputs)
        if verdict.checked and not verdict.mismatches:
            tally.add_pass(member, trial, verdict, evidence, digest)
        else:
            result = judging.verdict_result(member, verdict, evidence, request)
            result.digest = digest
            tally.add(member, Checked(result, None, given, outputs, verdict))


def _gathered(evidence: Sequence[Evidence]) -> Evidence:
    """Every kernel that a member reached. An instruction counts only if all members used it."""

    def used(flags: set[bool | None]) -> bool | None:
        return False if False in flags else None if None in flags else True

    return Evidence(
        conversion=used({one.conversion for one in evidence}),
        matrix=used({one.matrix for one in evidence}),
        instructions=tuple(dict.fromkeys(name for one in evidence for name in one.instructions)),
        note=next((one.note for one in evidence if one.note), ""),
    )
