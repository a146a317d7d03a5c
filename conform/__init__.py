"""The names that a test or a plugin needs. docs/plugins.md lists the other public modules."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from conform._frontends.custom import reference_for
    from conform._loader import hookimpl
    from conform._watch.launch import watch
    from conform.backend import Backend, Evidence, Kernel, option
    from conform.case import Case, Rule, Trial
    from conform.check import assert_conforms, check_kernel, check_outputs
    from conform.errors import ExitCode, Unavailable, Unsupported, UsageError
    from conform.formats import Array, DType
    from conform.op import Op
    from conform.profile import Profile
    from conform.program import Program, TensorType
    from conform.verdict import Example, Verdict

__all__ = [
    "Array",
    "Backend",
    "Case",
    "DType",
    "Evidence",
    "Example",
    "ExitCode",
    "Kernel",
    "Op",
    "Profile",
    "Program",
    "Rule",
    "TensorType",
    "Trial",
    "Unavailable",
    "Unsupported",
    "UsageError",
    "Verdict",
    "assert_conforms",
    "check_kernel",
    "check_outputs",
    "hookimpl",
    "option",
    "reference_for",
    "watch",
]
# The module of each name above.
_HOMES = {
    "reference_for": "_frontends.custom",
    "hookimpl": "_loader",
    "watch": "_watch.launch",
    **dict.fromkeys(("Backend", "Evidence", "Kernel", "option"), "backend"),
    **dict.fromkeys(("Case", "Rule", "Trial"), "case"),
    **dict.fromkeys(("assert_conforms", "check_kernel", "check_outputs"), "check"),
    **dict.fromkeys(("ExitCode", "Unavailable", "Unsupported", "UsageError"), "errors"),
    **dict.fromkeys(("Array", "DType"), "formats"),
    "Op": "op",
    "Profile": "profile",
    **dict.fromkeys(("Program", "TensorType"), "program"),
    **dict.fromkeys(("Example", "Verdict"), "verdict"),
}
_PUBLIC_MODULES = (
    "backend",
    "case",
    "check",
    "formats",
    "graph",
    "journal",
    "oracle",
    "screen",
    "soaker",
    "sweep",
    "testing",
)


def __getattr__(name: str) -> object:
    """Import a name on first use, so that the command can handle Ctrl-C before NumPy loads."""
    if name in _HOMES:
        return getattr(import_module(f"conform.{_HOMES[name]}"), name)
    if name in _PUBLIC_MODULES:
        return import_module(f"conform.{name}")
    raise AttributeError(f"module 'conform' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
