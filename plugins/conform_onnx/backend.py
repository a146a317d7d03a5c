"""The provider, the options, and the evidence of where each node ran."""

import hashlib
import platform
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

from conform import (
    Array,
    Backend,
    Evidence,
    Kernel,
    Program,
    TensorType,
    Unavailable,
    Unsupported,
    UsageError,
    option,
)
from conform.backend import is_onnx, onnx_file
from conform.errors import unknown_name
from conform_stacks.onnx_files import read_model, signature_of
from conform_stacks.script import python_script
from conform_stacks.versions import require_version

_OLDEST_OPSET = 13  # Softmax meant something else before it
_SUFFIX = "ExecutionProvider"
_OPTIMIZATIONS = {
    "none": "ORT_DISABLE_ALL",
    "basic": "ORT_ENABLE_BASIC",
    "extended": "ORT_ENABLE_EXTENDED",
    "all": "ORT_ENABLE_ALL",
}
# How ONNX Runtime says that it has no such type, op or opset.
_LACKS = re.compile(
    r"(?<=MLDataType for: ).* is not currently registered or supported"
    r"|\S+ is not a registered function/op|Opset \d+ is under development"
)
_RUN = """

def run(*inputs):
    return call(session_of(str(HERE / "model.onnx"), *{settings!r}), *inputs)
"""
_INSTALL = "pip install 'conform-numerics[onnx]'"


@dataclass(frozen=True)
class Options:
    provider: str = option("CPU", "the execution provider, such as CUDA or MIGraphX")
    provider_options: str = option("", "the provider's own options, as KEY=VALUE,KEY=VALUE")
    opset: int = option(24, "the ONNX opset of the graphs")
    optimization: str = option("all", "graph optimisations: none, basic, extended or all")
    fallback: bool = option(False, "run, with a note, a graph that falls back to another provider")
    threads: int = option(1, "threads in each worker")


class OnnxRuntime(Backend):
    """ONNX Runtime, on one execution provider."""

    name = "onnxruntime"
    options: Options = Options()

    def __init__(self) -> None:
        self._evidence: dict[Program, Evidence] = {}

    def open(self) -> None:
        _, ort = _libraries()
        provider, available = self._provider(), ort.get_available_providers()
        if provider not in available:
            raise Unavailable(
                f"this build of onnxruntime has no {provider}, only {', '.join(available)}; "
                "install the build for your device"
            )
        if provider not in self._trial_session().get_providers():
            raise Unavailable(f"{provider} did not start: its driver or libraries are missing")

    def compile(self, program: Program) -> Kernel:
        if program.op == "file" or is_onnx(program):
            with onnx_file(program) as path:
                return self.compile_onnx(path, program)
        model, route = self._model(program)
        return self._start(model, program, hashlib.sha256(model).hexdigest(), route)

    def compile_onnx(self, path: Path, program: Program) -> Kernel:
        with path.open("rb") as file:
            artefact = hashlib.file_digest(file, "sha256").hexdigest()
        # Weights in files of their own are found by the model's path.
        return self._start(str(path), program, artefact, "")

    def _start(self, model: bytes | str, program: Program, artefact: str, route: str) -> Kernel:
        from onnxruntime.capi.onnxruntime_pybind11_state import Fail
        from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NoKernel

        from conform_onnx import runtime

        try:
            session = runtime.session_of(model, *self._settings())
        except NoKernel as error:
            cause = str(error).rpartition("NOT_IMPLEMENTED : ")[2]
            raise Unsupported(cause.splitlines()[0]) from None
        except Fail as error:
            if not (lacking := _LACKS.search(str(error))):
                raise
            raise Unsupported(lacking[0]) from None
        placed = sorted(
            {
                (part.ep_name, node.op_type)
                for part in session.get_provider_graph_assignment_info()
                for node in part.get_nodes()
            }
        )
        provider = self._provider()
        strays = ", ".join(f"{op} to {other}" for other, op in placed if other != provider)
        note = f"fell back from {provider}: {strays}" if strays else ""
        if note and not self.options.fallback:
            raise Unsupported(f"{note}; --set fallback=true runs it there")
        self._evidence[program] = Evidence(
            artefact=artefact,
            instructions=tuple(f"{op} on {where}" for where, op in placed),
            note="; ".join(filter(None, [route, note])),
        )
        return partial(runtime.call, session)

    def evidence(self, program: Program) -> Evidence:
        return self._evidence.get(program, Evidence())

    def environment(self) -> dict[str, str]:
        onnx, ort = _libraries()
        device = self._provider().removesuffix(_SUFFIX)
        return {
            "version": ort.__version__,
            "onnx": onnx.__version__,
            "opset": str(self.options.opset),
            "provider": self._provider(),
            "device": device,
            # ONNX Runtime does not name an accelerator's chip.
            "chip": platform.machine() if device == "CPU" else device,
        }

    def signature(self, path: Path, function: str) -> Program:
        _libraries()
        return signature_of(path, function)

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        _libraries()
        is_file = program.op == "file" or is_onnx(program)
        model = read_model(program) if is_file else self._model(program)[0]
        source = files("conform_onnx").joinpath("runtime.py").read_text(encoding="utf-8")
        source += _RUN.format(settings=self._settings())
        return python_script(source, program, inputs) | {"model.onnx": model}

    def _model(self, program: Program) -> tuple[bytes, str]:
        """The model, and which way its op was written."""
        from conform_onnx.model import model_of

        model, route = model_of(program, self.options.opset)
        return bytes(model.SerializeToString()), route

    def _trial_session(self) -> Any:
        """A session for a tiny graph, which shows whether the opset and the provider are taken."""
        from conform_onnx import runtime

        onnx, _ = _libraries()
        opset, newest = self.options.opset, onnx.defs.onnx_opset_version()
        if not _OLDEST_OPSET <= opset <= newest:
            raise UsageError(f"opset must be from {_OLDEST_OPSET} to {newest}, not {opset}")
        program = Program.of("add", [TensorType.of("f32", [1])] * 2, "f32")
        (model, _), settings = self._model(program), self._settings()
        try:
            return runtime.session_of(model, *settings)
        except Exception as error:  # its exceptions have no base class of their own
            cause = str(error).strip().splitlines()[0].split(". ")[-1]
            raise Unavailable(f"{settings[0]} did not start at opset {opset}: {cause}") from None

    def _provider(self) -> str:
        _, ort = _libraries()
        wanted = self.options.provider.lower().removesuffix(_SUFFIX.lower())
        known: dict[str, str] = {
            name.removesuffix(_SUFFIX).lower(): name for name in ort.get_all_providers()
        }
        if wanted not in known:
            raise unknown_name("provider", wanted, known)
        return known[wanted]

    def _settings(self) -> tuple[str, dict[str, str], str, int]:
        """The arguments of `runtime.session_of`, after the model."""
        options = self.options
        if options.optimization not in _OPTIMIZATIONS:
            raise unknown_name("optimization", options.optimization, _OPTIMIZATIONS)
        if options.threads < 1:
            raise UsageError(f"threads must be at least 1, not {options.threads}")
        pairs = [
            pair.partition("=") for pair in options.provider_options.split(",") if pair.strip()
        ]
        if not all(equals for _, equals, _ in pairs):
            raise UsageError(
                f"provider-options takes KEY=VALUE,KEY=VALUE, not {options.provider_options!r}"
            )
        own = {key.strip(): value.strip() for key, _, value in pairs}
        return self._provider(), own, _OPTIMIZATIONS[options.optimization], options.threads


def _libraries() -> tuple[Any, Any]:
    try:
        import onnx
        import onnxruntime
    except ImportError as error:
        raise Unavailable(f"{error}; {_INSTALL}") from None
    # The first releases with the narrow types of ml_dtypes, and that say where each node ran.
    require_version("onnx", onnx.__version__, "1.19", _INSTALL)
    require_version("onnxruntime", onnxruntime.__version__, "1.24", _INSTALL)
    return onnx, onnxruntime
