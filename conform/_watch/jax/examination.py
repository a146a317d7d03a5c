"""From a call of a jitted function to its result, with a reproducer if it is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import jax
import msgspec
import numpy as np
from jax._src import source_info_util
from jax.extend.core import jaxpr_as_fun

from conform._frontends.jax.tracing import graph_of
from conform._plan.inputs import sound_arithmetic
from conform._screen import BlockJudge
from conform._watch import failures
from conform._watch.jax.equations import Equations, walk
from conform._watch.ledger import Ledger
from conform._watch.narrowing import list_steps, name_group, narrow
from conform.errors import Unsupported
from conform.formats import Array
from conform.graph import Graph, TraceError
from conform.journal import Result
from conform.program import Program
from conform.verdict import Verdict

# A scan is followed step by step, so a long one would make a huge graph.
_MAX_EQUATIONS = 20_000
_PRODUCTS = ("dot_general", "conv_general_dilated")


@lru_cache(maxsize=256)
def _trace(jaxpr: Any) -> Graph:
    if sum(times for _, times in walk(jaxpr.jaxpr)) > _MAX_EQUATIONS:
        raise Unsupported(f"it runs over {_MAX_EQUATIONS:,} equations")
    return graph_of(jaxpr)


@dataclass(frozen=True)
class Showing:
    """A jaxpr with its inputs, what the compiled code gave, and the verdict on that."""

    jaxpr: Any
    inputs: Sequence[Array]
    outputs: Sequence[Array]
    verdict: Verdict


class Examination:
    def __init__(self, ledger: Ledger, jaxpr: Any, device: Any, compiler_options: Any) -> None:
        self._jaxpr, self._device, self._threads = jaxpr, device, ledger.settings.jobs
        self._options = dict(compiler_options) or None
        self._server, self.plan = ledger.attach(
            _name_backend(device), device.local_hardware_id or 0
        )
        if device.platform != "cpu" and _may_use_tf32(jaxpr):
            request = self.plan.request
            allowances = (*request.profile.allowances, "tf32-products")
            profile = msgspec.structs.replace(request.profile, allowances=allowances)
            request = msgspec.structs.replace(request, profile=profile)
            self.plan = msgspec.structs.replace(self.plan, request=request)

    def conclude(
        self,
        result: Result,
        inputs: Sequence[Any],
        outputs: Sequence[Any],
        whole: bool,
        inner_failure: bool,
    ) -> dict[str, bytes]:
        """Fill in the result, and return a failure's files.

        It raises nothing: a fault of conform's own must not stop the program.
        """
        try:
            showing = self._judge(self._jaxpr, inputs, outputs, whole)
        except Exception as error:
            result.diagnosis = failures.explain(error)
            return {}
        if not showing.verdict.checked:
            result.diagnosis = failures.ADMITS_ANYTHING
            return {}
        if showing.verdict.mismatches and inner_failure:
            result.diagnosis = "it is wrong, as one of its equations is alone"
            return {}
        failures.apply_verdict(result, showing.verdict)
        try:
            return self._reproduce(result, showing) if result.stage else {}
        except Exception as error:
            return failures.excuse(error)

    def _judge(
        self, jaxpr: Any, inputs: Sequence[Any], outputs: Sequence[Any], whole: bool = True
    ) -> Showing:
        graph = _trace(jaxpr)
        given = [np.asarray(x, to.dtype) for x, to in zip(inputs, graph.input_types, strict=True)]
        got = list(map(np.asarray, outputs))
        judge = BlockJudge(
            self.plan.request.profile,
            threads=self._threads,
            rng=np.random.default_rng(),
            resolution=failures.RESOLUTION,
        )
        with sound_arithmetic():
            verdict = (judge.judge if whole else judge.judge_sample)(graph, given, got)
        return Showing(jaxpr, given, got, verdict)

    def _jit(self, jaxpr: Any) -> Any:
        return jax.jit(jaxpr_as_fun(jaxpr), keep_unused=True, compiler_options=self._options)

    def _show(self, jaxpr: Any, inputs: Sequence[Any]) -> Showing | None:
        """Compile and run a jaxpr. Return None unless its results are wrong."""
        try:
            with jax.default_device(self._device):
                showing = self._judge(jaxpr, inputs, self._jit(jaxpr)(*inputs))
        except (Unsupported, TraceError, RuntimeError):
            return None
        return showing if showing.verdict.mismatches else None

    def _reproduce(self, result: Result, showing: Showing) -> dict[str, bytes]:
        flat = Equations.of(showing.jaxpr, showing.inputs)
        flat.run(keep=True)
        narrowed = narrow(len(flat.steps), lambda places: self._show(*flat.select(places)))
        showing, steps = narrowed or showing, narrowed.jaxpr.eqns if narrowed else flat.steps
        ops = [step.primitive.name for step in steps]
        result.program = result.program | {"op": name_group(ops, result.program["op"])}
        listed = list_steps(
            [f"{op} at {locate(x.source_info)}" for op, x in zip(ops, steps, strict=True)]
        )
        result.diagnosis += f"; under jit, these equations show it: {listed}"
        rng = np.random.default_rng(0)
        generated = self._show(showing.jaxpr, [failures.imitate(x, rng) for x in showing.inputs])
        if generated:
            showing, result.examples = generated, generated.verdict.examples
        text = self._jit(showing.jaxpr).lower(*showing.inputs).as_text()
        program = Program.of_call(_trace(showing.jaxpr), "jax", result.program["op"], text)
        tensors = showing.inputs, showing.outputs
        real = not generated or bool(showing.jaxpr.consts)
        return failures.write_reproducer(
            self._server, self.plan, result, program, *tensors, showing.verdict, real
        )


def locate(source_info: Any) -> str:
    """Return the innermost line of the user's code, as `file:line`."""
    frame = source_info_util.user_frame(source_info.traceback)
    return f"{Path(frame.file_name).name}:{frame.start_line}" if frame else "an unknown line"


def _name_backend(device: Any) -> str:
    if device.platform == "cpu":
        return "jax-cpu"
    return "jax-rocm" if "rocm" in device.client.platform_version.lower() else "jax-cuda"


def _may_use_tf32(jaxpr: Any) -> bool:
    """On a GPU, that is what JAX's default precision means."""
    products = (x for x, _ in walk(jaxpr.jaxpr) if x.primitive.name in _PRODUCTS)
    return any("HIGHEST" not in str(x.params.get("precision")) for x in products)
