"""Runs each call of a jitted function, and has those judged that are due."""

import hashlib
import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import wraps
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import jax
import numpy as np
from jax._src import source_info_util

from conform._watch.jax.equations import Equations
from conform._watch.jax.examination import Examination, locate
from conform._watch.ledger import Entry, Ledger
from conform.journal import Result, Watched

# Frames of the watcher are not the user's.
source_info_util.register_exclusion(str(Path(__file__).parent))


class _Thread(threading.local):
    is_judging = False


class Watcher:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._thread = ledger, _Thread()
        self._has_wrong_equation: set[Entry] = set()
        self._keys: WeakKeyDictionary[Any, str] = WeakKeyDictionary()

    def wrap(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """`function` compiles and runs a jaxpr. The first thing that it returns is the outputs."""

        @wraps(function)
        def watched(*inputs: Any, **params: Any) -> Any:
            entry = None if self._thread.is_judging else self._find(params["name"], params["jaxpr"])
            if not (entry and self._ledger.count(entry)):
                return function(*inputs, **params)
            return self._run_and_judge(entry, function, inputs, params)

        return watched

    def _find(self, name: str, jaxpr: Any) -> Entry | None:
        if not (jaxpr.eqns and any(all(x["shape"]) for x in _list_types(jaxpr.out_avals))):
            return None
        if jaxpr not in self._keys:
            text = re.sub(r" at 0x\w+", "", str(jaxpr))
            self._keys[jaxpr] = hashlib.sha256(text.encode()).hexdigest()
        key, inputs = (name, self._keys[jaxpr]), jaxpr.in_avals
        entry = self._ledger.find(key) or self._ledger.add(
            key,
            (name, tuple((x["dtype"], len(x["shape"])) for x in _list_types(inputs))),
            lambda: {
                "op": name,
                "inputs": _list_types(inputs),
                "outputs": _list_types(jaxpr.out_avals),
                "attrs": {},
            },
        )
        return entry if entry and entry.id else None

    def _run_and_judge(
        self, entry: Entry, function: Callable[..., Any], inputs: Sequence[Any], params: Any
    ) -> Any:
        ledger = self._ledger
        site = ledger.locate(entry, line=locate(source_info_util.current()))
        with self._judging(entry):
            # A donated buffer is overwritten, and could not be donated while NumPy viewed it.
            pairs = zip(inputs, params["donated_invars"], strict=True)
            kept = [x.copy() if donated and isinstance(x, jax.Array) else x for x, donated in pairs]
        with ledger.entering(entry, site):
            returned = function(*inputs, **params)
            outputs = jax.block_until_ready(returned[0])
        if entry.calls == 1 or ledger.settings.every_call:
            failures = ledger.failures
            _run_equations(params["jaxpr"], kept)
            if ledger.failures > failures:
                self._has_wrong_equation.add(entry)
        result = Result(
            id=entry.id, program=entry.program, outcome="unsupported", watched=Watched(site)
        )
        with self._judging(entry):
            device = next(
                x
                for y in outputs
                if isinstance(y, jax.Array)
                for x in y.sharding.addressable_devices
            )
            if device.platform not in ("cpu", "gpu"):
                result.diagnosis = f"there is no backend for JAX on {device.platform}"
                ledger.record(entry, result)
                return returned
            examination = Examination(
                ledger, params["jaxpr"], device, params["compiler_options_kvs"]
            )
            # NumPy's view of an output would keep a later call from donating it.
            copies = [x.copy() if isinstance(x, jax.Array) else x for x in outputs]
            files = examination.conclude(
                result, kept, copies, ledger.judges_whole(entry), entry in self._has_wrong_equation
            )
            ledger.record(entry, result, examination.plan, files)
        return returned

    @contextmanager
    def _judging(self, entry: Entry) -> Iterator[None]:
        """The calls that conform itself makes meanwhile are not watched."""
        self._thread.is_judging = True
        try:
            with self._ledger.judging(entry), jax.transfer_guard("allow"):
                yield
        finally:
            self._thread.is_judging = False


def _run_equations(jaxpr: Any, inputs: Sequence[Any]) -> None:
    """Run each equation as an eager op, which is watched: tightly, and whatever the others are.

    A function with effects, such as printing, must not run twice. One of no floats, such as a
    generator of random bits, is left whole.
    """
    if jaxpr.effects or not any("float" in x["dtype"] for x in _list_types(jaxpr.in_avals)):
        return
    # Unfused, it may need more memory than there is. The whole is still judged.
    with (
        suppress(Exception),
        jax.transfer_guard("allow"),
        jax.debug_nans(False),
        jax.debug_infs(False),
    ):
        flat = Equations.of(jaxpr, inputs)
        if len(flat.steps) > 1:
            flat.run(keep=False)


def _list_types(avals: Sequence[Any]) -> list[dict[str, Any]]:
    """Random keys and tokens have no dtype of NumPy's, and are left out."""
    plain = (x for x in avals if isinstance(getattr(x, "dtype", None), np.dtype))
    return [{"dtype": x.dtype.name, "shape": list(x.shape)} for x in plain]
