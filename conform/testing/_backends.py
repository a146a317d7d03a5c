"""The checks of a backend."""

import dataclasses
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

import numpy as np

from conform.backend import Backend, Evidence, Kernel, checked_outputs
from conform.determinism import same_bits
from conform.errors import Unsupported
from conform.formats import Array, folded_codes
from conform.program import Program, TensorType
from conform.sweep import Runs
from conform.testing._common import concerning, require
from conform.testing._samples import as_view, is_exact, sample_inputs, sample_programs

_SWEEP_RANGE = (0x3C000000, 0x40000000)  # 2^-7 to 2


def check_backend(kind: type[Backend], /, *programs: Program, **options: Any) -> set[str]:
    """Check that a backend keeps the contract, on a small program of each op and on `programs`.

    Args:
        kind: The backend's class.
        *programs: More programs to try.
        **options: The backend's options.

    Returns:
        The ops that ran.

    Raises:
        AssertionError: The backend breaks the contract. The message says how.
        Unavailable: The device is missing, so that a test can skip.
    """
    with concerning(kind.__name__):
        backend = _opened(kind, options)
        _check_unknown_op(backend)
        ran = set()
        for program in (*sample_programs(), *programs):
            with concerning(program), suppress(Unsupported):
                _check_kernel(backend, program)
                _check_accounts(backend, program)
                ran.add(program.op)
        require(ran, "it ran none of the sample programs; pass some that it supports")
        if kind.compile_sweep is not Backend.compile_sweep:
            _check_sweep(backend)
    return ran


def _opened(kind: type[Backend], options: dict[str, Any]) -> Backend:
    name = getattr(kind, "name", "")
    require(re.fullmatch(r"\w[\w.-]*", name), "it needs a name that is safe in a shell")
    require(dataclasses.is_dataclass(kind.options), "its options are not a dataclass")
    for field in dataclasses.fields(kind.options):
        plain = isinstance(getattr(kind.options, field.name), str | int | float)
        require(plain and "help" in field.metadata, f"{field.name} is not made by conform.option")
    backend = kind()
    backend.options = dataclasses.replace(kind.options, **options)
    backend.environment()  # `conform compile` asks before `open`
    backend.open()
    environment = backend.environment()
    texts = (*environment, *environment.values())
    require(all(isinstance(text, str) for text in texts), "its environment is not all text")
    require(environment == backend.environment(), "its environment changes from call to call")
    return backend


def _check_unknown_op(backend: Backend) -> None:
    tensor = TensorType.of("f32", [4])
    try:
        backend.compile(Program("an_op_of_a_later_release", (tensor,), (tensor,)))
    except Unsupported:
        return
    except Exception as error:
        raise AssertionError(f"an unknown op raises {error!r}, not Unsupported") from error
    raise AssertionError("an unknown op compiles, and should raise Unsupported")


def _check_kernel(backend: Backend, program: Program) -> None:
    kernel = backend.compile(program)
    first, second = sample_inputs(program, 0), sample_inputs(program, 1)
    dense = _call(kernel, program, first)
    require(same_bits(first, sample_inputs(program, 0)), "the kernel changed its inputs")
    again = _call(kernel, program, second)
    with suppress(Unsupported):
        strided = _call(kernel, program, [as_view(x) for x in first])
        if is_exact(program):
            require(same_bits(dense, strided), "a view gives other results than its copy")
    if is_exact(program):
        fresh = _call(backend.compile(program), program, second)
        require(same_bits(again, fresh), "a second call gives other results than a first")


def _call(kernel: Kernel, program: Program, inputs: Sequence[Array]) -> list[Array]:
    with np.errstate(all="ignore"):
        return [output.copy() for output in checked_outputs(program, kernel(*inputs))]


def _check_accounts(backend: Backend, program: Program) -> None:
    require(isinstance(backend.evidence(program), Evidence), "its evidence is not an Evidence")
    files = backend.script(program, sample_inputs(program, 0))
    runnable = files.keys() & {"repro.py", "repro.sh"}
    require(runnable or not files, "its script has no repro.py or repro.sh")
    for name, content in files.items():
        path = PurePosixPath(name)
        inside = not path.is_absolute() and ".." not in path.parts
        require(inside, f"the script's {name} lies outside its folder")
        require(isinstance(content, bytes), f"the script's {name} is not bytes")


def _check_sweep(backend: Backend) -> None:
    """Its own sweep of the first cast that it supports must agree with its kernel."""
    for target in ("e4m3fn", "e4m3fnuz", "f16"):
        program = Program.of("cast", [TensorType.of("f32", [1 << 22])], target)
        with concerning(program), suppress(Unsupported):
            own = backend.compile_sweep(program)(*_SWEEP_RANGE)
            plain = Backend.compile_sweep(backend, program)(*_SWEEP_RANGE)
            require(_columns(own) == _columns(plain), "its sweep disagrees with its kernel")
            return


def _columns(table: Runs | None) -> tuple[list[int], list[int], int] | None:
    if table is None:
        return None
    table = Runs.join([table])
    return table.starts.tolist(), folded_codes(table.outputs).tolist(), table.stop
