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
# Where the names above are, cheapest import first.
_MODULES = (
    "errors",
    "_loader",
    "_frontends.custom",
    "formats",
    "profile",
    "program",
    "verdict",
    "backend",
    "case",
    "op",
    "check",
    "_watch.launch",
)


def __getattr__(name: str) -> object:
    """Import a name on first use, so that the command can handle Ctrl-C before NumPy loads."""
    if name in __all__:
        modules = (vars(import_module(f"conform.{module}")) for module in _MODULES)
        return next(names[name] for names in modules if name in names)
    if name in (*_MODULES, "charts", "oracle", "sweep"):
        return import_module(f"conform.{name}")
    raise AttributeError(f"module 'conform' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*globals(), *__all__]
