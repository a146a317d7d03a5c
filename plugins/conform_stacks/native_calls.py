"""What the stacks share when they choose a native call for a whole op."""

from collections.abc import Callable

from conform import Program, Unsupported
from conform._formulas.products import each_axis
from conform_stacks.graph_source import NativeCall, write_literal


def native_call(name: str, arguments: str, fits: Callable[[Program], bool] = bool) -> NativeCall:
    """One function, for the programs that it `fits`; by default, for all."""
    return lambda program: (name, f"{name}({arguments})") if fits(program) else None


def call_with(name: str, **keywords: object) -> tuple[str, str]:
    """Return the call of a function on a program's inputs, with these literal keywords."""
    literals = [f"{key}={write_literal(value)}" for key, value in keywords.items()]
    return name, f"{name}({', '.join(['{operands}', *literals])})"


def require(condition: object, reason: str) -> None:
    """Raise `Unsupported` with this reason unless the condition holds."""
    if not condition:
        raise Unsupported(reason)


def has_one_dtype(program: Program) -> bool:
    return len({tensor.dtype for tensor in program.inputs + program.outputs}) == 1


def is_filled(program: Program) -> bool:
    return all(tensor.size for tensor in program.inputs)


def is_plain_attention(program: Program) -> bool:
    """Whether a `general_attention` has only q, k and v, all of which take part."""
    attrs, sizes = program.attrs, program.sizes
    return (
        len(program.inputs) == 3
        and has_one_dtype(program)
        and is_filled(program)
        and (attrs["window"], attrs["lse"], attrs["k_scale"], attrs["v_scale"]) == (0, False, 1, 1)
        and (not attrs["causal"] or sizes["L"] <= sizes["S"])
    )


def gathered_from(program: Program) -> str:
    """The expression for the first input of `gather`, after the slice that `step` asks for."""
    axis, step = program.attrs["axis"] % len(program.inputs[0].shape), program.attrs["step"]
    return "{0}" if step == 1 else f"{{0}}[{':, ' * axis}{step - 1}::{step}]"


def each_setting(program: Program, *names: str) -> dict[str, tuple[int, ...]]:
    """Return attributes with a number for each spatial axis. One that the op lacks is 1."""
    attrs = program.attrs
    return {name: each_axis(attrs.get(name, (1,)), attrs["rank"]) for name in names}
