"""Reads a profile, by name or from a file, with the chain that it extends."""

from pathlib import Path
from typing import Any

import msgspec

from conform._plan.registry import Plugins
from conform.errors import unknown_name
from conform.files import Document, named_file, read_text
from conform.formats import FORMATS
from conform.profile import Profile
from conform.program import OPS

# One file of a chain: any of a profile's fields, and `extends`.
_Layer: Any = msgspec.defstruct(
    "Layer",
    [
        ("schema", int, 1),
        ("extends", str, "default"),
        *[(field.name, field.type, msgspec.UNSET) for field in msgspec.structs.fields(Profile)],
    ],
    forbid_unknown_fields=True,
)


def load_profile(name: str, plugins: Plugins) -> Profile:
    return Profile(**_fields(named_file(name, plugins.profiles), plugins, ()))


def _fields(path: Path, plugins: Plugins, heirs: tuple[Path, ...]) -> dict[str, Any]:
    document = Document(read_text(path), str(path))
    layer = msgspec.structs.asdict(document.convert(_Layer))
    own: dict[str, Any] = {"name": path.stem, "description": ""} | {
        key: layer[key] for key in Profile.__struct_fields__ if layer[key] is not msgspec.UNSET
    }
    for key in ("plain_overflow", "saturating_overflow", "e8m0_rounding"):
        if own.get(key) == ():
            raise document.error(f"{key} must allow at least one policy", key)
    _check_ulp_names(document, own.get("ulp", {}))
    if path.resolve() == plugins.profiles["default"].resolve():
        return own
    with document.blaming("extends"):
        parent = named_file(layer["extends"], plugins.profiles, path.parent)
    chain = (*heirs, path.resolve())
    if parent.resolve() in chain:
        raise document.error("the profiles extend each other in a circle", "extends")
    return _overlaid(_fields(parent, plugins, chain), own)


def _check_ulp_names(document: Document, limits: dict[str, dict[str, float]]) -> None:
    """A limit under a mistyped name would silently leave the inherited one in force."""
    for dtype, by_op in limits.items():
        with document.blaming("ulp", dtype):
            if dtype not in (names := [fmt.name for fmt in FORMATS]):
                raise unknown_name("dtype in ulp", dtype, names)
        for op in by_op.keys() - OPS.keys():
            with document.blaming("ulp", dtype, op):
                raise unknown_name("op in ulp", op, OPS)


def _overlaid(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; any other value replaces the inherited one."""
    return base | {
        key: _overlaid(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in own.items()
    }
