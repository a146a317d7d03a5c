"""Checks a kernel of your own against a reference, with no tolerance. See docs/kernels.md."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conform.check._call import EXAMPLES
from conform.check._check import Check
from conform.check._options import Options
from conform.check._sizes import Sizes, over_sizes
from conform.check._trials import Judges
from conform.check._verdict import Inconclusive, KernelVerdict, failure_lines, keywords
from conform.errors import unknown_name
from conform.graph import TraceError
from conform.inputs import KERNEL_SETS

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

    `reference` is a function written with NumPy or torch, an `nn.Module`, or the name of an op.
    `TraceError` means that it cannot be traced, and `Inconclusive` that its bounds say nothing.
    """
    __tracebackhide__ = True
    verdict = check_kernel(kernel, reference, *examples, **options)
    if not verdict.passed:
        raise AssertionError(str(verdict))
    return verdict


def check_kernel(
    kernel: Callable[..., Any], reference: Any, *examples: Any, **options: Any
) -> KernelVerdict:
    """The same, but the verdict on a wrong result is returned and not raised."""
    settings = Options.of(options, takes_attrs=isinstance(reference, str))
    for name in set(settings.inputs) - {EXAMPLES, *KERNEL_SETS}:
        raise unknown_name("input set", name, [EXAMPLES, *KERNEL_SETS])
    with Judges() as judges:

        def run(given: Sequence[Any], sets: Sequence[str] = KERNEL_SETS) -> Check:
            return Check(kernel, reference, given, settings.inputs or sets, settings, judges)

        check, sizes = (
            over_sizes(run, examples, settings.sizes) if settings.sizes else (run(examples), {})
        )
        failure = check.failure
        if failure is None:
            check.require_evidence()
            return KernelVerdict(check.checked, check.tightness)
        lines = judges.start(
            failure_lines, failure, settings.repeats, check.narrow_steps(), sizes
        ).result()
    stale = failure.name in check.tightness
    if stale:
        lines.append("The same examples passed before the other inputs: the kernel keeps state.")
    again = {**options, **({} if stale else {"inputs": failure.name}), "seed": settings.seed}
    return KernelVerdict(
        check.checked,
        check.tightness,
        failure.verdict.mismatches,
        failure.name,
        failure.verdict.cause,
        sizes,
        "\n".join(lines),
        _call_text(kernel, reference, again, sizes),
    )


def check_outputs(outputs: Any, reference: Any, *inputs: Any, **options: Any) -> KernelVerdict:
    """The verdict on outputs that were already computed from these inputs."""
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
