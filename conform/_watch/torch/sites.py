"""Where in the program a call is made: the module, the user's line and the step.

It reads Python's frames, since the compiler would trace a hook on the modules or on the optimizer.
"""

import sys
import sysconfig
import weakref
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

import torch

_MODULE_CALL = torch.nn.Module._call_impl.__code__
_OWN = str(Path(__file__).parents[2]), str(Path(torch.__file__).parent)
_STANDARD = sysconfig.get_path("stdlib")
# How many of autograd's latest nodes keep the place where they were made.
_NODES = 1 << 16
_FRAMEWORK, _LIBRARY, _USER = range(3)


class Place(NamedTuple):
    module: str = ""
    code: CodeType | None = None
    line: int = 0
    phase: str = "forward"
    step: int = 1

    def to_fields(self) -> dict[str, Any]:
        """Return the fields of a `Site`."""
        line = f"{_shorten(self.code.co_filename)}:{self.line}" if self.code else ""
        return {"module": self.module, "line": line, "phase": self.phase, "step": self.step}


class Sites:
    """A step is one of an optimizer; in a program with none, a call of the outermost module."""

    def __init__(self) -> None:
        self._paths: weakref.WeakKeyDictionary[Any, str] = weakref.WeakKeyDictionary()
        self._nodes: dict[int, tuple[int, Place]] = {}
        self._optimizer_steps = self._passes = 0
        # "backward" once there are gradients, "optimizer" once they are being applied, or "".
        self._stage = ""
        self._roots: weakref.WeakKeyDictionary[Any, int] = weakref.WeakKeyDictionary()

    def find(self) -> Place:
        """Return the place of the call that is being dispatched."""
        if (node := torch._C._current_autograd_node()) is not None:
            number, self._stage = node._sequence_nr(), "backward"
            made, place = self._nodes.get(number % _NODES, (number, Place()))
            place = place if made == number else Place()
            return Place(place.module, place.code, place.line, "backward", self._step())
        place = self._walk(sys._getframe(1))
        number = torch.autograd._get_sequence_nr() - 1
        if self._nodes.get(number % _NODES, (-1,))[0] != number:
            self._nodes[number % _NODES] = number, place
        return place

    def _step(self) -> int:
        return self._optimizer_steps + 1 if self._optimizer_steps else max(self._passes, 1)

    def _walk(self, frame: FrameType | None) -> Place:
        """The user's line is the innermost in no library, or else in any library but torch."""
        inner = outer = source = None
        rank, phase = _FRAMEWORK, "forward"
        while frame:
            code = frame.f_code
            if code is _MODULE_CALL:
                inner, outer = inner or frame, frame
            elif rank < _USER:
                own, is_optimizer = _classify(code.co_filename)
                phase = "optimizer" if is_optimizer else phase
                if own > rank:
                    rank, source = own, frame
            frame = frame.f_back
        if phase == "optimizer" and self._stage:
            self._stage = phase
        elif self._stage == "optimizer":
            self._stage, self._optimizer_steps = "", self._optimizer_steps + 1
        module = self._find_path(inner, outer) if inner and outer else ""
        if source is None:
            return Place(module, None, 0, phase, self._step())
        return Place(module, source.f_code, source.f_lineno, phase, self._step())

    def _find_path(self, inner: FrameType, outer: FrameType) -> str:
        names = outer.f_locals
        if "_conform_seen" not in names:
            names["_conform_seen"], root = True, names["self"]
            with suppress(TypeError):  # a module that cannot be hashed
                self._roots[root] = self._roots.get(root, 0) + 1
                self._passes = max(self._passes, self._roots[root])
        module, root = inner.f_locals["self"], names["self"]
        with suppress(TypeError):
            if module not in self._paths:
                for path, child in root.named_modules():
                    self._paths.setdefault(
                        child, path.replace("_orig_mod", "").replace("..", ".").strip(".")
                    )
            return self._paths.setdefault(module, type(module).__name__) or type(root).__name__
        return type(module).__name__


@cache
def _classify(file: str) -> tuple[int, bool]:
    """Return whose code a file holds, and whether it is one of torch's optimizers."""
    if file.startswith(_OWN) or "torchinductor" in file or file.startswith(("<frozen", "<eval")):
        return _FRAMEWORK, "optim" in Path(file).parts
    if "site-packages" in file or "dist-packages" in file:
        return _LIBRARY, False
    return _FRAMEWORK if file.startswith(_STANDARD) else _USER, False


def _shorten(file: str) -> str:
    """Reports hold no path of the user's machine."""
    path = Path(file)
    with suppress(ValueError):
        if "site-packages" not in file:
            return path.resolve().relative_to(Path.cwd()).as_posix()
    return file.partition("site-packages")[2].lstrip("/\\") or path.name
