"""Calls a kernel on each input set in the caller's thread, and judges it in others."""

import ctypes
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, ParamSpec, TypeVar

import numpy as np

from conform._data.tensor import TensorType
from conform._plan.inputs import sound_arithmetic
from conform.bounds import Bounds
from conform.check._call import Call
from conform.check._reference import Reference
from conform.check._tightness import Tightness, tells_from_zero, tightness_of
from conform.formats import Array, codes_of
from conform.verdict import Verdict

_JUDGES = 2
_P = ParamSpec("_P")
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class KernelTrial:
    """The calls on one input set. `outputs` are those of the first wrong call, if there is one."""

    name: str
    inputs: Mapping[int, Array]
    outputs: Sequence[Array]
    bounds: Sequence[Bounds]
    verdict: Verdict
    wrong_calls: int = 0
    tightness: Tightness = Tightness(0, np.inf)  # noqa: RUF009 (it is a tuple)
    # For each output: whether some result cannot be zero, and whether all have one legal value.
    informative: Sequence[bool] = ()
    exact: Sequence[bool] = ()


class Judges(ThreadPoolExecutor):
    """Threads with the default floating-point mode, whatever the caller has set for its own."""

    def __init__(self) -> None:
        super().__init__(_JUDGES, initializer=_reset_floating_point_mode)

    def start(
        self, work: Callable[_P, _Result], *args: _P.args, **kwargs: _P.kwargs
    ) -> Future[_Result]:
        return self.submit(sound_arithmetic()(work), *args, **kwargs)


def _reset_floating_point_mode() -> None:
    if sys.platform == "linux":
        ctypes.CDLL("libm.so.6").fesetenv(ctypes.c_void_p(-1))  # FE_DFL_ENV
    elif "torch" in sys.modules:
        sys.modules["torch"].set_flush_denormal(False)


def trials(
    call: Call,
    reference: Reference,
    names: Sequence[str],
    repeats: int,
    judges: Judges,
    pending: list[Future[KernelTrial]],
) -> Iterator[KernelTrial]:
    """In order, after `pending`. Inputs are made, and results judged, while the kernel runs."""
    drawing = [judges.start(call.inputs, name) for name in names[:1]]
    for at, name in enumerate(names, 1):
        drawing += [judges.start(call.inputs, later) for later in names[at : at + 1]]
        inputs = drawing.pop(0).result()
        try:
            runs = [call.run(inputs) for _ in range(repeats)]
        except Exception as error:
            yield from (future.result() for future in pending)
            pending.clear()
            if _outside_the_domain(reference, inputs):
                continue
            error.add_note(
                f"The kernel raised this on the inputs {name!r}. "
                f"The options `ranges` and `fixed` keep inputs in its domain."
            )
            raise
        pending.append(judges.start(judge_runs, reference, name, inputs, runs))
        if len(pending) > _JUDGES:
            yield pending.pop(0).result()
    yield from (future.result() for future in pending)


def _outside_the_domain(reference: Reference, inputs: Mapping[int, Array]) -> bool:
    """Whether the reference itself refuses these inputs, as a loss refuses a probability of 2."""
    try:
        if reference.eager:
            reference.eager(inputs)
    except Exception:
        return True
    return False


def judge_runs(
    reference: Reference, name: str, inputs: Mapping[int, Array], runs: Sequence[Sequence[Array]]
) -> KernelTrial:
    for run in runs:
        if (came := tuple(map(_type_of, run))) != tuple(map(str, reference.output_types)):
            wanted = ", ".join(map(str, reference.output_types))
            text = f"it gave {', '.join(came) or 'no array'}, and the reference gives {wanted}"
            return KernelTrial(name, inputs, run, (), Verdict(1, 1, "wrong-type", text), len(runs))
    bounds = reference.bounds(inputs, runs[0])
    first = reference.judge(inputs, runs[0], bounds)
    verdicts = [
        first if same_bits(x, runs[0]) else reference.judge(inputs, x, bounds) for x in runs
    ]
    wrong = [at for at, verdict in enumerate(verdicts) if verdict.mismatches]
    shown = wrong[0] if wrong else 0
    outputs = runs[shown]
    informative: list[Any] = [
        tells_from_zero(x, got).any() for x, got in zip(bounds, outputs, strict=False)
    ]
    exact = [not (x.low < x.high).any() for x in bounds]
    if not bounds:  # the rule states none
        zeros = reference.judge(inputs, [np.zeros_like(x) for x in outputs], ())
        informative, exact = [zeros.mismatches > 0] * len(outputs), [False] * len(outputs)
    tightness = tightness_of(bounds, outputs) if bounds else Tightness(1, 0)
    return KernelTrial(
        name, inputs, outputs, bounds, verdicts[shown], len(wrong), tightness, informative, exact
    )


def _type_of(array: Any) -> str:
    return str(TensorType.like(array)) if array.dtype.kind not in "cOUSM" else str(array.dtype)


def same_bits(these: Sequence[Array], those: Sequence[Array]) -> bool:
    if list(map(_type_of, these)) != list(map(_type_of, those)):
        return False
    pairs = zip(these, those, strict=True)
    return these is those or all(np.array_equal(codes_of(a), codes_of(b)) for a, b in pairs)
