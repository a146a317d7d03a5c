"""One implementation for all three backends. JAX is imported only in `open`."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from conform import Array, Backend, Evidence, Kernel, Program, Unavailable, Unsupported, option
from conform._data.cache import Cache, cache_key
from conform.backend import check_unchanged
from conform.errors import unknown_name
from conform.screen import Screen
from conform.sweep import Sweeper
from conform_stacks import amd
from conform_stacks.graph_source import Source
from conform_stacks.script import python_script, quote
from conform_stacks.versions import require_version

_PRECISIONS = ("default", "high", "highest")
_SWEEP_BLOCK = 1 << 26
_SCRIPT = """\
import os
from collections.abc import Callable
from typing import Any

os.environ.update({variables!r})

import jax
import jax.numpy as jnp
from jax import Array, lax

{settings}jax.config.update("jax_default_device", jax.devices()[{device}])


{source}
"""
# The libraries and code generators that XLA hands an op to, as its optimised HLO names them.
_CALLED = re.compile(r'(?:custom_call_target=|"kind":)"(__[\w$]+)"')
# XLA's status for what it does not offer, and the first sentence of its reason.
_UNIMPLEMENTED = re.compile(r"UNIMPLEMENTED:\s*(.*?)(?:\.\s|\n|$)")


@dataclass(frozen=True)
class CpuOptions:
    flags: str = option("", "more XLA_FLAGS, such as --xla_allow_excess_precision=false")
    precision: str = option("highest", "jax_default_matmul_precision: highest, high or default")


@dataclass(frozen=True)
class GpuOptions(CpuOptions):
    device: int = option(0, "the index of the GPU")


class JaxBackend(Backend):
    options = CpuOptions()
    platform: ClassVar[str]
    install: ClassVar[str]

    def __init__(self) -> None:
        self._device: Any = None
        self._evidence: dict[Program, Evidence] = {}
        self._inherited_flags = os.environ.get("XLA_FLAGS", "")

    def _variables(self) -> dict[str, str]:
        """JAX would otherwise take most of a GPU's memory, and leave none for a second worker."""
        flags = f"{self._inherited_flags} {self.options.flags}".strip()
        return {"XLA_FLAGS": flags, "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}

    def _settings(self) -> dict[str, Any]:
        return {
            "jax_platforms": self.platform,
            "jax_enable_x64": True,
            "jax_default_matmul_precision": self.options.precision,
        }

    @property
    def _index(self) -> int:
        return getattr(self.options, "device", 0)

    def preload(self) -> None:
        if self.options.precision not in _PRECISIONS:
            raise unknown_name("precision", self.options.precision, _PRECISIONS)
        os.environ.update(self._variables())
        try:
            import jax
        except (ImportError, OSError, RuntimeError) as error:
            raise self._unavailable("JAX cannot be imported", error) from error
        require_version("JAX", jax.__version__, "0.10", self.install)

    def open(self) -> None:
        self.preload()
        import jax

        for name, value in self._settings().items():
            jax.config.update(name, value)
        try:
            devices = jax.devices(self.platform)
        except (RuntimeError, AssertionError) as error:  # the latter: no plugin, and no GPU
            raise self._unavailable(f"JAX finds no {self.platform} device", error) from error
        if not 0 <= self._index < len(devices):
            raise Unavailable(
                f"there is no device {self._index}: JAX finds {len(devices)}, counted from 0"
            )
        self._device = devices[self._index]
        jax.config.update("jax_default_device", self._device)

    def attach(self, device: int) -> None:
        import jax

        devices = jax.local_devices(backend=self.platform)
        self._device = next((x for x in devices if x.local_hardware_id == device), devices[0])

    def _unavailable(self, what: str, error: Exception) -> Unavailable:
        reason = str(error).partition("\n")[0].partition(" (set JAX_PLATFORMS")[0]
        return Unavailable(f"{what}{f' ({reason})' if reason else ''}; {self.install}")

    def compile(self, program: Program) -> Kernel:
        import jax

        if _is_own_call(program):
            from conform_jax.watched import run_stablehlo

            return lambda *x: tuple(map(np.asarray, run_stablehlo(program.attrs["call"], *x)))
        source = _source(program)
        shapes = [jax.ShapeDtypeStruct(tensor.shape, tensor.dtype) for tensor in program.inputs]
        try:
            compiled = jax.jit(source.function()).lower(*shapes).compile()
        except jax.errors.JaxRuntimeError as error:
            if missing := _UNIMPLEMENTED.match(str(error)):
                raise Unsupported(f"XLA: {missing[1]}") from error
            raise
        called = tuple(sorted(set(_CALLED.findall(compiled.as_text()))))
        self._evidence[program] = Evidence(instructions=called, note=source.note)

        def kernel(*arrays: Array) -> Any:
            inputs = list(map(jax.device_put, arrays))
            outputs = jax.tree.map(np.asarray, compiled(*inputs))
            for position, (array, held) in enumerate(zip(arrays, inputs, strict=True)):
                check_unchanged(position, array, np.asarray(held))
            return outputs

        return kernel

    def compiles_each_shape(self, program: Program) -> bool:
        return True

    def evidence(self, program: Program) -> Evidence:
        return self._evidence.get(program, Evidence())

    def environment(self) -> dict[str, str]:
        if self._device is None:
            return {}
        import jax

        found = {
            "version": jax.__version__,
            "jaxlib": jax.lib.__version__,
            "chip": self._chip(),
            "device": self._device.device_kind,
            "runtime": " ".join(self._device.client.platform_version.split()),
            "flags": self._variables()["XLA_FLAGS"],
        }
        return {key: value for key, value in found.items() if value}

    def _chip(self) -> str:
        raise NotImplementedError

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        settings = self._settings().items()
        source = _SCRIPT.format(
            variables=self._variables(),
            settings="".join(f"jax.config.update({key!r}, {value!r})\n" for key, value in settings),
            device=self._index,
            source=_write_run(program),
        )
        return python_script(source, program, inputs)


def _is_own_call(program: Program) -> bool:
    return program.op == "call" and program.attrs["stack"] == "jax"


def _write_run(program: Program) -> str:
    """Return the source of a script's `run`."""
    if not _is_own_call(program):
        return f"{_source(program).with_helpers()}\n\nrun = jax.jit(lowered)"
    from conform_jax.watched import run_stablehlo

    lines = "".join(f"    {line!r}\n" for line in program.attrs["call"].splitlines(keepends=True))
    run = "def run(*inputs):\n    return run_stablehlo(STABLEHLO, *inputs)"
    return f"from typing import Any\n\nSTABLEHLO = (\n{lines})\n\n\n{quote(run_stablehlo)}{run}"


def _source(program: Program) -> Source:
    from conform_jax.primitives import source_of

    return source_of(program)


class JaxCpu(JaxBackend):
    """JAX and XLA on the CPU."""

    name = "jax-cpu"
    platform = "cpu"
    install = "pip install --upgrade jax"

    def _chip(self) -> str:
        import platform

        return platform.machine()


def _identify_build() -> str:
    """Return a key that changes with any loaded library or installed package.

    JAX's own key has jaxlib's version, and nothing of the GPU's plugin, which holds the compiler.
    """
    mapped = re.findall(r" (/.*\.so[.\d]*)$", Path("/proc/self/maps").read_text("utf-8"), re.M)
    stats = {name: Path(name).stat() for name in sorted(set(mapped)) if Path(name).exists()}
    libraries = [(name, x.st_size, x.st_mtime_ns) for name, x in stats.items()]
    return cache_key(libraries, sorted(f"{x.name} {x.version}" for x in distributions()))


class JaxGpu(JaxBackend):
    accelerator = True
    options: GpuOptions = GpuOptions()

    def open(self) -> None:
        """XLA's executables are kept from run to run, as compiling takes most of the time."""
        super().open()
        import jax

        if not jax.config.values["jax_compilation_cache_dir"]:
            folder = Cache("jax").folder / _identify_build()
            jax.config.update("jax_compilation_cache_dir", str(folder))
            jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)
            # Shared results of autotuning would make one case's kernel depend on earlier cases.
            jax.config.update("jax_persistent_cache_enable_xla_caches", "none")

    def compile_sweep(self, program: Program) -> Sweeper:
        import jax

        from conform_jax.sweep import sweep

        return partial(sweep, jax.jit(_source(program).function()), _SWEEP_BLOCK)

    def compile_screen(self, program: Program) -> Screen | None:
        import jax

        from conform_jax.sweep import screen

        return partial(screen, program, jax.jit(_source(program).function()))

    def devices(self) -> list[str]:
        import jax

        return [str(index) for index in range(jax.device_count(self.platform))]

    def release_memory(self, keep: int) -> int:
        """JAX's pool never shrinks."""
        return int((self._device.memory_stats() or {}).get("pool_bytes", 0))

    def memory(self) -> int:
        stats = self._device.memory_stats() or {}
        return int(stats.get("bytes_limit", super().memory()))


class JaxCuda(JaxGpu):
    """JAX and XLA on an NVIDIA GPU."""

    name = "jax-cuda"
    platform = "cuda"
    install = "it needs an NVIDIA GPU and JAX's CUDA plugin: pip install 'jax[cuda13]'"

    def _chip(self) -> str:
        return "sm_" + str(self._device.compute_capability).replace(".", "")


class JaxRocm(JaxGpu):
    """JAX and XLA on an AMD GPU."""

    name = "jax-rocm"
    platform = "rocm"
    install = "it needs an AMD GPU and JAX's ROCm plugin: pip install 'jax[rocm7-local]'"

    def _chip(self) -> str:
        return amd.chip_of(self._device.compute_capability)
