"""The names that a plugin needs. docs/plugins.md lists the other public modules."""

from conform.backend import Backend, Evidence, Kernel, option
from conform.case import Case, Rule, Trial
from conform.errors import ExitCode, Unavailable, Unsupported, UsageError
from conform.formats import Array, DType
from conform.hookspecs import hookimpl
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
    "hookimpl",
    "option",
]
