"""The reproducer of a wrong call, made from generated values if those show the fault too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import numpy as np
import torch
from torch.utils._pytree import tree_map

from conform._data.layouts import Layout
from conform._frontends.torch.calls import Calls, Spec
from conform._frontends.torch.meaning import meaning_of
from conform._frontends.torch.memory import to_numpy
from conform._run.worker.server import Server
from conform._watch.failures import MAX_BYTES, write_reproducer
from conform._watch.torch.judging import CallJudge, profile_for
from conform._watch.torch.values import Draw
from conform.errors import Unsupported
from conform.graph import TraceError
from conform.journal import Plan, Result
from conform.program import Program
from conform.verdict import Verdict

# A reproducer is cut down to this size if it can be.
_SMALL_BYTES = 1 << 22
_MAX_CUTS = 24


@dataclass(frozen=True)
class Showing:
    """Calls with their inputs, the values after them by number, and the verdict on those."""

    calls: Calls
    before: Sequence[Any]
    after: Mapping[int, Any]
    verdict: Verdict

    def copy_inputs(self) -> list[Any]:
        return [spec.holding(x) for spec, x in zip(self.calls.inputs, self.before, strict=True)]

    @property
    def nbytes(self) -> int:
        return sum(x.nbytes for x in self.after.values())


def show(calls: Calls, before: Sequence[Any], judge: CallJudge) -> Showing | None:
    """Run the calls on copies of these inputs. Return None unless the results are wrong."""
    try:
        showing = Showing(calls, before, {}, Verdict(0))
        after = calls.run(showing.copy_inputs())
        if len(calls.steps) == 1 and not calls.compiler:
            calls = calls.with_results(after)
        verdict = judge.judge(calls, before, after)
    except (Unsupported, TraceError, RuntimeError, IndexError, ValueError):
        return None
    return Showing(calls, before, after, verdict) if verdict.mismatches else None


def find_generated(showing: Showing, judge: CallJudge) -> Showing | None:
    """Return the fault on generated values, and if it is large, in smaller shapes."""
    unsafe = {torch.Tag.nondeterministic_seeded, torch.Tag.dynamic_output_shape}
    if any(
        unsafe & set(step.func.tags) and "attention" not in step.op for step in showing.calls.steps
    ):
        return None
    draws = list(map(Draw.like, showing.before))

    def attempt(calls: Calls, scaled: bool) -> Showing | None:
        rng = np.random.default_rng(0)
        values = [
            x.generate(spec, rng, scaled) for x, spec in zip(draws, calls.inputs, strict=True)
        ]
        return show(calls, values, judge)

    scaled = False
    if not (best := attempt(showing.calls, scaled)) and not (
        best := attempt(showing.calls, scaled := True)
    ):
        return None
    # An axis that an index may point into must stay longer than that index.
    floor = 1 + max([x.domain.high or 0 for x in draws], default=0)
    fixed: set[int] = set()
    for _ in range(_MAX_CUTS * (len(best.calls.steps) == 1 and not best.calls.compiler)):
        sizes = {
            size for spec in best.calls.inputs for size in spec.shape if size > max(64, 4 * floor)
        } - fixed
        if best.nbytes <= _SMALL_BYTES or not sizes:
            break
        size = max(sizes)
        # The remainder may be what chooses the kernel.
        smaller = attempt(_resize(best.calls, size, size // 256 * 64 + size % 64 or 64), scaled)
        best, fixed = smaller or best, fixed if smaller else fixed | {size}
    return best


def _resize(calls: Calls, old: int, new: int) -> Calls:
    """Return one call with each size `old` replaced. Each input keeps the order of its axes."""

    def resize(spec: Spec) -> Spec:
        shape, strides, step = (
            tuple(new if n == old else n for n in spec.shape),
            list(spec.strides),
            1,
        )
        for axis in sorted(range(len(shape)), key=lambda at: (spec.strides[at], -at)):
            if strides[axis]:
                strides[axis], step = step, step * shape[axis]
        return msgspec.structs.replace(spec, shape=shape, strides=tuple(strides))

    (step,) = calls.steps
    args = tree_map(lambda x: new if type(x) is int and x == old else x, step.args)
    steps = (msgspec.structs.replace(step, args=args),)
    return msgspec.structs.replace(calls, inputs=tuple(map(resize, calls.inputs)), steps=steps)


def write_files(
    showing: Showing, result: Result, server: Server, plan: Plan, real: bool
) -> dict[str, bytes]:
    """Return the files of the failure's folder. `real` says that they hold the program's values."""
    calls = showing.calls
    if showing.nbytes > MAX_BYTES:
        text = f"The tensors of this call are over {MAX_BYTES >> 20} MiB, and were not kept:\n\n"
        lines = [*map(str, calls.inputs), *calls.to_python(calls.outputs).splitlines()]
        return {"README.md": (text + "".join(f"    {line}\n" for line in lines)).encode()}
    meaning = meaning_of(calls)
    program = Program.of_call(meaning.graph, "torch", result.program["op"], calls.to_text())
    inputs = tuple(
        Layout(spec.strides, 0).holding(to_numpy(x))
        for spec, x in zip(calls.inputs, showing.before, strict=True)
    )
    outputs = tuple(to_numpy(showing.after[at]).copy() for at in meaning.writes)
    request = msgspec.structs.replace(
        plan.request, profile=profile_for(calls, plan.request.profile)
    )
    plan = msgspec.structs.replace(plan, request=request)
    return write_reproducer(server, plan, result, program, inputs, outputs, showing.verdict, real)
