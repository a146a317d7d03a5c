"""`conform watch`."""

import importlib.util
import shutil
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from conform._cli.shared import (
    Invocation,
    backend_options,
    input_options,
    int_range_option,
    parse_inputs,
    pattern_option,
)
from conform._run.worker.client import Worker, WorkerSpec
from conform._watch.launch import count_threads, make_settings, run_watched
from conform._watch.spool import Settings, Stack
from conform.backend import runs_onnx
from conform.errors import ExitCode, Unavailable, UsageError

# A program chooses its own backend, settings and inputs.
_NOT_FOR_A_COMMAND = (
    *("backend", "settings", "require", "timeout", "seed"),
    *("files", "dim", "shapes", "int_range"),
)


@click.command("watch")
@click.argument("command", nargs=-1, required=True, metavar="MODEL.onnx | -- COMMAND...")
@pattern_option
@click.option("--every-call", is_flag=True, help="Judge every call whole. It is much slower.")
@click.option(
    "--seconds",
    type=click.FloatRange(0, 1e9, min_open=True),
    metavar="N",
    help="Stop the program after N seconds, and report.",
)
@input_options
@int_range_option
@backend_options
def watch_command(
    command: tuple[str, ...],
    patterns: tuple[str, ...],
    every_call: bool,
    seconds: float | None,
    **options: Any,
) -> ExitCode:
    """Run a program or an ONNX model, and name its first wrong op.

    \b
    conform watch -- python train.py
    conform watch model.onnx --backend iree-hip --input x.npy
    """
    inputs = {name: options.pop(name) for name in ("files", "dim", "shapes", "int_range")}
    if command[0].lower().endswith(".onnx"):
        if command[1:]:
            raise UsageError(f"a model takes no arguments, and {command[1]} follows it")
        return _watch_model(Path(command[0]), Invocation(**options), patterns, seconds, **inputs)
    context = click.get_current_context()
    for option in context.command.params:
        given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if given and option.name in _NOT_FOR_A_COMMAND:
            raise UsageError(
                f"{option.opts[0]} does not go with a command, which chooses for itself"
            )
    if not shutil.which(command[0]):
        hint = f"; try: conform watch -- python {command[0]}" * command[0].endswith(".py")
        raise UsageError(f"{command[0]} is not a command that can be run{hint}")
    call = replace(Invocation(**options), backend="watch")
    settings = make_settings(
        call.profile,
        list(call.expect),
        patterns,
        call.jobs,
        every_call,
        call.exitfirst,
        call.plugins,
    )
    return run_watched(command, call.claim_folder(), settings, seconds)


def _watch_model(
    path: Path,
    call: Invocation,
    patterns: Sequence[str],
    seconds: float | None,
    files: Sequence[str],
    dim: int | None,
    shapes: Sequence[str],
    int_range: tuple[int, int] | None,
) -> ExitCode:
    if call.require:
        raise UsageError("--require does not go with a model, whose nodes are of many kinds")
    backends = call.loaded.backends
    if not (call.backend and runs_onnx(backends[call.backend])):
        able = ", ".join(name for name in backends if runs_onnx(backends[name]))
        raise UsageError(f"a model needs a --backend that runs ONNX: {able}")
    if not importlib.util.find_spec("onnx"):
        raise Unavailable("reading an .onnx needs onnx: pip install 'conform-numerics[onnx]'")
    from conform._frontends.onnx.model import Model
    from conform._watch.onnx import watch_model
    from conform._watch.onnx.inputs import make_model_inputs

    request, model = call.request(suites=[], mode="watch", patterns=list(patterns)), Model(path)
    model.check()
    given = parse_inputs(files, shapes, [value.name for value in model.inputs])
    inputs = make_model_inputs(model, *given, dim, int_range, call.seed)
    settings = Settings(
        request=request,
        started=time.time(),
        every_call=True,
        exitfirst=call.exitfirst,
        jobs=call.jobs or count_threads(),
    )
    with Worker(WorkerSpec(call.backend, request.options, call.plugins, call.timeout)) as worker:
        stack = Stack(call.backend, backends[call.backend].accelerator, *worker.ask("describe"))
        return watch_model(model, inputs, worker, stack, settings, call.claim_folder(), seconds)


for _option in watch_command.params:
    _option.required &= _option.name != "backend"
