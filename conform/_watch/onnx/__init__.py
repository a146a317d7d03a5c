"""Watches an ONNX model: each node on its real activations, and then the model as it is."""

import time
from collections.abc import Sequence
from pathlib import Path

from conform._frontends.onnx.model import Model
from conform._run.session import terminating_as_interrupt
from conform._run.worker.client import Worker
from conform._watch import collect, spool
from conform._watch.launch import open_spool
from conform._watch.ledger import Ledger
from conform._watch.onnx.attempts import Bench
from conform._watch.onnx.walk import Walk
from conform._watch.onnx.whole import examine_whole
from conform.errors import ExitCode, Unavailable, UsageError
from conform.formats import Array


def watch_model(
    model: Model,
    inputs: Sequence[Array],
    worker: Worker,
    stack: spool.Stack,
    settings: spool.Settings,
    out: Path,
    seconds: float | None,
) -> ExitCode:
    """Judge the model on the worker's backend, and write the run. The caller has locked `out`."""
    deadline, stopped = time.monotonic() + (seconds or float("inf")), ""
    open_spool(out, settings)
    try:
        with terminating_as_interrupt(), Ledger(out / spool.FOLDER) as ledger:
            bench = Bench(worker, ledger, ledger.add_stack(stack))
            walk = Walk(model, inputs, bench)
            for node in model.nodes:
                if time.monotonic() > deadline:
                    break
                walk.step(node)
            else:
                examine_whole(walk, inputs)
    except KeyboardInterrupt:
        stopped = "interrupted"
    except SystemExit:  # the ledger has met a failure under --exitfirst
        pass
    except (UsageError, Unavailable) as error:
        collect.collect(out, str(error))
        raise
    return collect.collect(out, stopped)
