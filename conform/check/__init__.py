"""Checks a kernel of your own against a reference, with no tolerance. See docs/kernels.md."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conform.check._check import Check
from conform.check._explain import where_bounds_fail
from conform.check._failure import describe_failure
from conform.check._gradients import with_gradients
from conform.check._inputs import EXAMPLES
from conform.check._options import Options
from conform.check._parameters import with_parameters
from conform.check._sizes import Sizes, over_sizes
from conform.check._subject import Subject
from conform.check._threads import Judges
from conform.check._verdict import Inconclusive, KernelVerdict, keywords
from conform.graph import TraceError

__all__ = [
    "Inconclusive",
    "KernelVerdict",
    "TraceError",
    "assert_conforms",
    "check_kernel",
    "check_outputs",
]


def assert_conforms(
    kernel: Callable[..., Any], reference: Any, *examples: Any, **options: Any
) -> KernelVerdict:
    """Raise AssertionError unless the kernel is legal on the examples and on hard inputs like them.

    Args:
        kernel: Any callable. It gets arrays like the examples in kind, device and strides.
        reference: A function written with NumPy, torch or JAX, an `nn.Module`, or an op's name.
            It states the least precision that is legal.
        *examples: The arguments of one call.
        **options: Those in docs/kernels.md, and the attributes of an op.

    Returns:
        The verdict, which lists the allowances that the kernel needed.

    Raises:
        AssertionError: A result, its dtype or its shape is wrong, or the kernel wrote to memory
            that is not its own.
        TraceError: The reference has a step that cannot be traced.
        Inconclusive: Some region of an output cannot be judged on any input set.
        UsageError: An option is unknown, or does not fit the examples.
    """
    __tracebackhide__ = True
    verdict = check_kernel(kernel, reference, *examples, **options)
    if not verdict.passed:
        raise AssertionError(str(verdict))
    return verdict


def check_kernel(
    kernel: Callable[..., Any], reference: Any, *examples: Any, **options: Any
) -> KernelVerdict:
    """Check a kernel as `assert_conforms` does, and return the verdict even if it is wrong.

    Returns:
        A verdict that is true if the kernel passed. Its text describes a failure.

    Raises:
        TraceError, Inconclusive, UsageError: As for `assert_conforms`.
    """
    settings = Options.of(options, takes_attrs=isinstance(reference, str))
    with Judges() as judges:

        def run(given: Sequence[Any], sets: Sequence[str] = ()) -> Check:
            subject = with_parameters(Subject.of(kernel, reference, given), kernel)
            subject = with_gradients(subject) if settings.gradients else subject
            return Check(subject, replace(settings, inputs=settings.inputs or sets), judges)

        check, sizes = (
            over_sizes(run, examples, settings.sizes) if settings.sizes else (run(examples), {})
        )
        _require_evidence(check)
        verdict = KernelVerdict(
            check.checked,
            check.tightness,
            allowances=check.allowances,
            estimated=check.estimated,
            sampled=check.sampled,
            deterministic=check.deterministic
            if settings.repeats > 1 or not check.deterministic
            else None,
        )
        if (failure := check.failure) is None:
            return verdict
        lines, remedy = describe_failure(check, sizes)
    stale = failure.name in check.tightness
    again = {**options, **({} if stale else {"inputs": failure.name}), "seed": settings.seed}
    return replace(
        verdict,
        mismatches=failure.verdict.mismatches,
        input_set=failure.name,
        cause=failure.verdict.cause,
        sizes=sizes,
        message="\n".join(lines),
        repeat=_call_text(kernel, reference, again, sizes),
        estimated=failure.verdict.estimated,
        remedy=remedy,
    )


def _require_evidence(check: Check) -> None:
    failure, dropout = check.failure, check.reference.dropout
    if failure and failure.problem and failure.name == EXAMPLES and dropout and dropout.is_hidden:
        raise Inconclusive(
            "the kernel's results are not those of the dropout masks that torch draws, and no "
            "output shows its own element by element. Pass each mask as an argument of both"
        )
    if not failure and (gap := check.coverage.find_gap()):
        step = check.judges.start(where_bounds_fail, check, gap[0]).result()
        raise Inconclusive(
            f"on no input set can {gap[1]} be told from zero or from its negation: see {step}. "
            f"A shorter sum or chain of steps has tighter bounds, and so have wider dtypes and "
            f"inputs that are left to vary"
        )


def check_outputs(outputs: Any, reference: Any, *inputs: Any, **options: Any) -> KernelVerdict:
    """Judge outputs that were already computed. No other input is tried.

    Args:
        outputs: What a kernel returned.
        reference: As for `assert_conforms`.
        *inputs: What the kernel was given.
        **options: As for `assert_conforms`.

    Returns:
        A verdict, as `check_kernel` does.
    """
    once = options | {"inputs": EXAMPLES, "repeats": 1}
    return replace(check_kernel(lambda *_: outputs, reference, *inputs, **once), repeat="")


def _call_text(kernel: object, reference: object, options: Mapping[str, Any], sizes: Sizes) -> str:
    def name(value: object, otherwise: str) -> str:
        text = getattr(value, "__name__", "")
        return repr(value) if isinstance(value, str) else text if text.isidentifier() else otherwise

    examples = f"*{name(options['sizes'], 'sizes')}({keywords(sizes)})" if sizes else "*examples"
    shown = {key: value for key, value in options.items() if key != "sizes"}
    names = f"{name(kernel, 'kernel')}, {name(reference, 'reference')}"
    return f"assert_conforms({names}, {examples}, {keywords(shown)})"
