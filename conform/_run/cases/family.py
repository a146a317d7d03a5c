"""Runs a family of shapes: many small programs with one result."""

import hashlib
import itertools
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec

from conform._plan.inputs import generator, make_inputs, members_of
from conform._run.cases import judging
from conform._run.cases.single import Checked, check_single
from conform._run.worker.client import Executor, StackError
from conform.backend import Evidence
from conform.case import Case, Trial
from conform.errors import Unsupported
from conform.formats import short_name
from conform.journal import Member, Request, Result
from conform.verdict import Trait, Verdict

# Members go to the worker in batches of at most this size.
_BATCH_MEMBERS, _BATCH_BYTES = 64, 16 << 20
_MAX_SPANS, _SPANS_IN_DIAGNOSIS = 100, 6


def sampled(members: list[Case], family: Case, request: Request) -> list[Case]:
    """The members that a backend gets if it compiles each shape, in the family's order."""
    order = generator(family, request.seed).permutation(len(members))
    return [members[at] for at in sorted(order[: family.sample_size])]


def check_family(worker: Executor, family: Case, request: Request) -> Checked:
    began = time.perf_counter()
    members = members_of(family)
    try:
        is_sampled = worker.ask("compiles_each_shape", family.program)
    except (Unsupported, StackError) as error:
        return Checked(judging.refusal_result(family, error))
    chosen = sampled(members, family, request) if is_sampled else members
    tally = _Tally(family, request)
    # Compiling dwarfs what a batch saves, and an error in a batch must be met a second time.
    for batch in ([one] for one in chosen) if is_sampled else _batches(chosen):
        _check_batch(worker, batch, tally, request)
        if tally.stopped:
            break
    checked = tally.conclude(chosen, len(members))
    checked.result.seconds = time.perf_counter() - began
    return checked


class _Tally:
    """What the members gave. It keeps the tensors of one failing member only."""

    def __init__(self, family: Case, request: Request) -> None:
        self._family, self._request = family, request
        self.failures: dict[str, Result] = {}
        self.stopped = False  # by a crash or a timeout, which is too dear to meet for each member
        self._smallest: tuple[Case, Checked] | None = None
        self._refusals: list[Result] = []
        self._members: list[Case] = []  # those that ran
        self._ran = self._checked = self._unchecked = 0
        self._evidence: dict[Evidence, None] = {}
        self._traits: dict[str, Trait] = {}
        self._digest = hashlib.sha256()

    def add_pass(
        self, member: Case, verdict: Verdict | Result, evidence: Evidence, digest: str
    ) -> None:
        self._members.append(member)
        self._ran, self._checked = self._ran + 1, self._checked + int(verdict.checked)
        self._evidence[evidence] = None
        self._digest.update(digest.encode())
        for name, value in verdict.traits.items():
            # A floor must see the lowest figure.
            old = self._traits.setdefault(name, value)
            if not isinstance(old, str) and not isinstance(value, str):
                self._traits[name] = min(old, value)

    def add(self, member: Case, checked: Checked) -> None:
        result = checked.result
        # A member that ran, and of which the rule could say nothing, is no refusal of the stack's.
        if result.outcome == "unsupported" and checked.verdict is None:
            self._refusals.append(result)
            return
        self.add_pass(member, result, result.evidence, result.digest)
        if result.outcome in ("pass", "unsupported"):
            self._unchecked += result.outcome == "unsupported"
            return
        self.failures[member.id] = result
        self.stopped = result.stage in ("crash", "timeout")
        smallest = self._smallest
        if not smallest or self.stopped or member.program.nbytes < smallest[0].program.nbytes:
            self._smallest = member, checked

    def conclude(self, chosen: Sequence[Case], total: int) -> Checked:
        family, evidence = self._family, _gathered(list(self._evidence))
        refused = [one.id.removeprefix(f"{family.id}/") for one in self._refusals]
        if not self._ran:
            why = self._refusals[0].diagnosis if self._refusals else "the family has no members"
            result = judging.refusal_result(family, Unsupported(why))
            result.refused_shapes = refused
            return Checked(result)
        verdict = Verdict(self._checked, traits=self._traits)
        verdict.measures = {"shapes": total, "shapes-run": self._ran}
        notes = []
        if len(chosen) < total:
            verdict.measures["shapes-sampled"] = len(chosen)
            notes.append(f"a seeded sample of {len(chosen)} of the {total} shapes")
        if self._refusals:
            verdict.measures["shapes-unsupported"] = len(self._refusals)
            notes.append(f"{len(self._refusals)} unsupported: {self._refusals[0].diagnosis}")
        if self._unchecked:
            notes.append(f"in {self._unchecked} the rule allows any result")
        if self.stopped:
            notes.append("the shapes after it were not run")
        result = judging.verdict_result(family, verdict, evidence, self._request)
        if self._smallest:
            result = self._failure(result, self._smallest[1].result, chosen)
        result.diagnosis = "; ".join(filter(None, (result.diagnosis, *notes)))
        result.refused_shapes = refused
        result.digest = self._digest.hexdigest()[:16]
        return Checked(result, member=self._smallest)

    def _failure(self, whole: Result, smallest: Result, chosen: Sequence[Case]) -> Result:
        prefix, failures = f"{self._family.id}/", self.failures
        spans = []
        for fails, group in itertools.groupby(chosen, lambda member: member.id in failures):
            if fails:
                first, *rest = (member.id.removeprefix(prefix) for member in group)
                spans.append(f"{first} to {rest[-1]}" if rest else first)
        shown = ", ".join(
            spans[:_SPANS_IN_DIAGNOSIS] + ["..."] * (len(spans) > _SPANS_IN_DIAGNOSIS)
        )
        signatures = [(name, one.stage, one.signature) for name, one in failures.items()]
        return msgspec.structs.replace(
            smallest,
            id=whole.id,
            program=whole.program,
            checked=self._checked,
            mismatches=sum(one.mismatches for one in failures.values()),
            diagnosis=f"{len(failures)} of {self._ran} shapes fail ({shown}). "
            f"At {smallest.id.removeprefix(prefix)}: {smallest.diagnosis}",
            ranges=spans[:_MAX_SPANS],
            signature=hashlib.sha256(
                msgspec.json.encode(signatures) + whole.signature.encode()
            ).hexdigest()[:16],
            traits=whole.traits,
            measures=smallest.measures | whole.measures | {"shapes-failed": len(failures)},
            evidence=whole.evidence,
            flaky=any(one.flaky for one in failures.values()),
            members=[self._record(member) for member in self._members],
        )

    def _record(self, member: Case) -> Member:
        program, usual = member.program, self._family.program.attrs
        return Member(
            member.id in self.failures,
            [(short_name(tensor.dtype), tensor.shape) for tensor in program.inputs],
            [short_name(tensor.dtype) for tensor in program.outputs],
            {name: value for name, value in program.attrs.items() if value != usual.get(name)},
        )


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
    """Run the members in one call. After an error, run them one by one to find whose it is."""
    together = len(batch) > 1 and not any(one.batched or one.repeats > 1 for one in batch)
    error = None
    if together and request.mode != "compile":
        try:
            return _check_together(worker, batch, tally, request)
        except StackError as raised:
            error = raised
    known = len(tally.failures)
    for member in batch:
        tally.add(member, check_single(worker, member, request))
        if tally.stopped:
            return None
    if error and len(tally.failures) == known:
        result = judging.refusal_result(batch[0], error)
        result.flaky = True
        result.diagnosis = f"flaky: {result.diagnosis}, in a batch whose shapes then passed alone"
        tally.add(batch[0], Checked(result))
    return None


def _check_together(worker: Executor, batch: list[Case], tally: _Tally, request: Request) -> None:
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
        verdict = judging.judge(member, Trial(member.program, given, outputs), request.profile)
        digest = judging.results_digest(outputs)
        if verdict.checked and not verdict.mismatches:
            tally.add_pass(member, verdict, evidence, digest)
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
