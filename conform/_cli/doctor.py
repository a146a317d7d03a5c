"""`conform doctor`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import click
import numpy as np

from conform._cli.shared import plugin_option
from conform._plan.registry import load_plugins
from conform._run.host import cores
from conform._run.worker.client import StackError, Worker, WorkerSpec
from conform.errors import Unavailable, Unsupported, UsageError
from conform.program import Program, TensorType


@click.command("doctor")
@plugin_option
def doctor_command(plugins: tuple[str, ...]) -> None:
    """Say which backends work here, and what the others need."""
    loaded = load_plugins(plugins)
    names = list(loaded.backends)
    width = max(map(len, names), default=0)
    with ThreadPoolExecutor(cores()) as pool:
        states = pool.map(_state, [WorkerSpec(name, {}, plugins, timeout=60) for name in names])
        for name, state in zip(names, states, strict=True):
            click.echo(f"{name:{width}}  {state}")
    for plugin, error in loaded.faults().items():
        click.echo(f"plugin {plugin} failed to load: {error}")


def _state(spec: WorkerSpec) -> str:
    ones = np.ones(8, np.float32)
    try:
        with Worker(spec) as worker:
            environment, simulated = worker.ask("describe")
            with suppress(Unsupported):
                worker.ask("run", Program.of("cast", [TensorType.like(ones)], "f16"), [ones], False)
    except (Unavailable, UsageError) as error:
        return f"missing  {error}"
    except StackError as error:
        return f"broken   {error.message}"
    facts = dict.fromkeys(environment.get(key) for key in ("version", "device", "chip"))
    return "works    " + ", ".join(filter(None, (*facts, "simulated" * simulated)))
