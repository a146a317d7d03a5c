"""Reads a profile, by name or from a file, with the chain that it extends."""

from pathlib import Path
from typing import Any

import msgspec

from conform._plan.registry import Plugins
from conform.files import Document, named_file, read_text
from conform.profile import Profile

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
    own = {"name": path.stem, "description": ""} | {
        key: layer[key] for key in Profile.__struct_fields__ if layer[key] is not msgspec.UNSET
    }
    for key in ("plain_overflow", "saturating_overflow", "e8m0_rounding"):
        if own.get(key) == ():
            raise document.error(f"{key} must allow at least one policy", key)
    if path.resolve() == plugins.profiles["default"].resolve():
        return own
    with document.blaming("extends"):
        parent = named_file(layer["extends"], plugins.profiles, path.parent)
    chain = (*heirs, path.resolve())
    if parent.resolve() in chain:
        raise document.error("the profiles extend each other in a circle", "extends")
    return _overlaid(_fields(parent, plugins, chain), own)


def _overlaid(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; any other value replaces the inherited one."""
    return base | {
        key: _overlaid(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in own.items()
    }
