"""What a backend is. Only `name` and `compile` are required."""

import base64
import dataclasses
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeAlias, TypeVar

import msgspec
import numpy as np
import psutil

from conform.errors import Unsupported
from conform.formats import Array
from conform.program import Program
from conform.screen import Screen
from conform.soaker import Soaker
from conform.sweep import Sweeper, sweep_on_host

# One array an input; returns an array, or a tuple for several outputs.
Kernel: TypeAlias = Callable[..., Any]
_Value = TypeVar("_Value", str, int, float, bool)
# The libraries that simulate a GPU, or translate its code for another one.
_ROCJITSU = re.compile(rb"/librocjitsu(_kmd|_hooks)?\.so")


def option(default: _Value, help: str) -> _Value:
    """A field of a backend's options. `--set a-b=VALUE` sets `a_b`, read as the default's type."""
    return dataclasses.field(default=default, metadata={"help": help})


class Evidence(msgspec.Struct, frozen=True, omit_defaults=True):
    """The path that a program took. None means that it cannot be told."""

    artefact: str | None = None  # SHA-256 of the compiled code
    conversion: bool | None = None  # a hardware conversion instruction was used
    matrix: bool | None = None  # a matrix instruction was used
    instructions: tuple[str, ...] = ()  # the instructions or kernels that show it
    note: str = ""  # such as a fall-back to another device


@dataclasses.dataclass(frozen=True, eq=False)
class NamedProgram(Program):
    """A `file` program whose tensors have names. `conform compare` pairs two programs by them."""

    input_names: tuple[str, ...] = ()
    output_names: tuple[str, ...] = ()
    # For each input that holds indices, by its place: the size of the axis that it indexes.
    table_rows: Mapping[int, int] = dataclasses.field(default_factory=dict)


@dataclasses.dataclass(frozen=True)
class _NoOptions:
    pass


class Backend:
    """A stack under test. It is built only in a worker process, with no arguments.

    Import vendor libraries inside the methods: the runner imports the plugin's module too.
    """

    name: ClassVar[str]
    # A GPU or the like gets large ranges of a sweep at a time. By default it gets one worker,
    # unless the backend defines `release_memory`.
    accelerator: ClassVar[bool] = False
    # True to be asked for `evidence` only after a whole batch of small programs has run.
    batches_evidence: ClassVar[bool] = False
    # A frozen dataclass of `option` fields. The runner replaces it with one that holds `--set`.
    options: Any = _NoOptions()
    # True, once open, when the device is a stand-in or an emulator. Every report then says so.
    simulated: bool = False
    # The options, and their values as `--set` takes them, that `conform fuzz` varies.
    tunables: ClassVar[Mapping[str, Sequence[str]]] = {}

    @classmethod
    def default_profile(cls, options: Any) -> str:
        """The profile of a run that names none, for a stack that documents other limits."""
        return "default"

    def preload(self) -> None:
        """Import the stack, without taking the device. A spare worker calls it ahead of `open`."""

    def open(self) -> None:
        """Load the stack and take the device, or raise `Unavailable`."""

    def attach(self, device: int) -> None:
        """Like `open`, in a watched program that has the device. It changes no setting."""
        self.open()

    def compile(self, program: Program) -> Kernel:
        """A callable for the program, as the stack's users would write it, or `Unsupported`."""
        raise NotImplementedError(f"{type(self).__name__} defines no compile method")

    def compile_onnx(self, path: Path, program: Program) -> Kernel:
        """A callable for an .onnx file, through the stack's own front end, or `Unsupported`.

        It serves `conform watch model.onnx`. The callable takes the inputs that are not
        initializers, in the file's order. `program` has their types, and those of the outputs if
        conform can tell them. The file may be gone once this returns.
        """
        raise Unsupported(f"{self.name} cannot run ONNX models")

    def environment(self) -> dict[str, str]:
        """What reports say of the stack. Expectations match the keys `version` and `chip`.

        It must be the same for equal devices, and from run to run. `conform compile` calls it
        without `open`.
        """
        return {}

    def compile_sweep(self, program: Program) -> Sweeper:
        """A callable that runs a cast on a range of float32 codes, and run-length-encodes it.

        Override it to generate and encode on the device. The program's shape is only the default
        block: the ends of a range are multiples of 2^26.
        """
        kernel, (tensor,) = self.compile(program), program.inputs
        return partial(
            sweep_on_host,
            lambda x: checked_outputs(program, kernel(x))[0],
            tensor.dtype,
            tensor.size,
        )

    def compile_screen(self, program: Program) -> Screen | None:
        """A callable that runs a math function on a range of float32 codes, and ranks its errors.

        With none, or if it raises `Unsupported`, every output of the sweep goes to the host.
        """
        return None

    def compile_soak(
        self, program: Program, inputs: Sequence[Array], expected: Array
    ) -> Soaker | None:
        """A callable that keeps these tensors on the device, and runs and checks the program there.

        With none, every output of a soak goes to the host.
        """
        return None

    def torch_device(self) -> str | None:
        """The name that torch has for the GPU, if large results may be screened there with it."""
        return None

    def batch(self, inputs: Sequence[Array]) -> AbstractContextManager[bool]:
        """A context for many small calls on these arrays, which it may send to the device at once.

        It gives True if the kernels return new arrays, which may be filled as late as its end.
        """
        return nullcontext(False)

    def build(self, program: Program, sweep: bool) -> None:
        """Compile into the backend's cache with no device: `open` may not have been called.

        It serves `conform compile`, and compiling ahead of a busy device. With `sweep`, build what
        `compile_sweep` needs.
        """
        raise Unsupported(f"{self.name} cannot compile without running")

    def compiles_each_shape(self, program: Program) -> bool:
        """Whether a new shape of this program costs a compilation. If so, its family is sampled.

        By default it does if the backend defines `build`.
        """
        return type(self).build is not Backend.build

    def evidence(self, program: Program) -> Evidence:
        """The path taken by a program that has just been run, swept or built."""
        return Evidence()

    def devices(self) -> list[str]:
        """Every value of the option `device`, for `--devices all`. `open` has been called."""
        return []

    def memory(self) -> int:
        """The device's memory in bytes. A case whose tensors need more is unsupported."""
        return int(psutil.virtual_memory().total)

    def release_memory(self, keep: int) -> int:
        """Give back cached device memory, if there is more than `keep` bytes. Return what is left.

        It follows every call while workers share the device, so it must be quick. Raise
        `MemoryError` if an allocation has failed since the last time, even one that the stack got
        over by choosing another kernel: the case then runs again with the whole device.
        """
        return 0

    def signature(self, path: Path, function: str) -> Program:
        """The `file` program for a function in a file. A dynamic dimension is -1.

        Return a `NamedProgram` if the format names its tensors.

        Raise `UsageError` for a file that cannot be read as one of the stack's programs. Any other
        exception is the stack's fault.
        """
        raise Unsupported(f"{self.name} cannot load program files")

    def script(self, program: Program, inputs: Sequence[Array]) -> dict[str, bytes]:
        """Files, by relative name, that show a failure with only the stack under test.

        They are put beside `input-N.bin` and `expected-N.bin`, which hold raw elements in C order.
        The one to run is `repro.py` or `repro.sh`. It rebuilds the strides of `inputs`, writes
        `got-N.bin` and prints the first results in hex.
        """
        return {}


def can_share(backend: type[Backend]) -> bool:
    """Whether the backend defines `release_memory`, and so expects other workers on its device."""
    return backend.release_memory is not Backend.release_memory


def runs_onnx(backend: type[Backend]) -> bool:
    """Whether the backend defines `compile_onnx`."""
    return backend.compile_onnx is not Backend.compile_onnx


def is_onnx(program: Program) -> bool:
    """Whether the program is an .onnx file, or a call that holds an ONNX model."""
    if program.op == "file":
        return Path(program.attrs["path"]).suffix.lower() == ".onnx"
    return program.op == "call" and program.attrs["stack"] == "onnx"


@contextmanager
def onnx_file(program: Program) -> Iterator[Path]:
    """The file of a program that `is_onnx`. A call's model is written to a temporary one."""
    if program.op == "file":
        yield Path(program.attrs["path"])
        return
    with tempfile.TemporaryDirectory(prefix="conform-") as folder:
        path = Path(folder, "model.onnx")
        path.write_bytes(base64.b64decode(program.attrs["call"]))
        yield path


def compile_program(backend: Backend, program: Program) -> Kernel:
    """Return the backend's kernel: by its ONNX front end for an ONNX program, if it has one.

    A subclass that overrides only `compile` gets every program, so that it can wrap its base.
    """
    if not is_onnx(program) or overrides_only_compile(backend, "compile_onnx"):
        return backend.compile(program)
    with onnx_file(program) as path:
        return backend.compile_onnx(path, program)


def overrides_only_compile(backend: Backend, method: str) -> bool:
    """Whether the backend's `compile` is from a later subclass than this other method."""
    methods = next(vars(x) for x in type(backend).__mro__ if {"compile", method} & {*vars(x)})
    return method not in methods


def is_under_emulator() -> bool:
    """Whether AMD's emulator, rocjitsu, is loaded in this process, in place of the GPU's driver."""
    maps = Path("/proc/self/maps")
    return maps.exists() and bool(_ROCJITSU.search(maps.read_bytes()))


class WrongOutput(Exception):
    """A kernel returned something other than the program's outputs."""


class ChangedInput(WrongOutput):
    """A kernel wrote to one of its inputs. The runner sees only the host's copy of them."""

    def __init__(self, position: int) -> None:
        super().__init__(f"the call changed its input {position}")


def check_unchanged(position: int, sent: Array, read_back: Array) -> None:
    """Raise `ChangedInput` unless a device's copy of an input still has the bytes of `sent`."""
    ours, theirs = (np.ascontiguousarray(x).reshape(-1).view(np.uint8) for x in (sent, read_back))
    if not np.array_equal(ours, theirs):
        raise ChangedInput(position)


def checked_outputs(program: Program, returned: object) -> tuple[Array, ...]:
    """What a kernel returned, as one array an output of the right dtype and shape."""
    arrays = tuple(returned) if isinstance(returned, tuple | list) else (returned,)
    if len(arrays) != len(program.outputs):
        raise WrongOutput(f"returned {len(arrays)} outputs, not {len(program.outputs)}")
    for array, wanted in zip(arrays, program.outputs, strict=True):
        if not isinstance(array, np.ndarray | np.generic):
            raise WrongOutput(f"returned a {type(array).__name__}, not a NumPy array")
        if array.dtype != wanted.dtype or not wanted.admits(array.shape):
            raise WrongOutput(
                f"returned dtype {array.dtype} and shape {array.shape}, "
                f"not dtype {wanted.dtype} and shape {wanted.shape}"
            )
    return tuple(map(np.asarray, arrays))
