"""Reads a profile, by name or from a file, with the chain that it extends."""

from pathlib import Path
from typing import Any

import msgspec

from conform._bounds.allowances import check_names
from conform._data.files import Document, named_file, read_text
from conform._plan.editions import Edition, resolve_edition, split_edition
from conform._plan.registry import Plugins
from conform.errors import unknown_name
from conform.formats import FORMATS
from conform.graph.primitives import PRIMITIVES
from conform.op import RECORDS
from conform.profile import Profile

_FIELDS = [(field.name, field.type, msgspec.UNSET) for field in msgspec.structs.fields(Profile)]
# What a later edition adds to a file.
_Addition: Any = msgspec.defstruct(
    "Addition",
    [field for field in _FIELDS if field[0] not in ("name", "edition")],
    forbid_unknown_fields=True,
)
# One file of a chain.
_Layer: Any = msgspec.defstruct(
    "Layer",
    [
        ("schema", int, 1),
        ("extends", str, "default"),
        ("since", Edition, 1),
        ("added", dict[Edition, _Addition], {}),
        *_FIELDS,
    ],
    forbid_unknown_fields=True,
)


def load_profile(spelled: str, plugins: Plugins) -> Profile:
    """`spelled` is a profile's name or a file, and may end in `@EDITION`."""
    name, wanted = split_edition(spelled)
    fields, editions = _resolved(named_file(name, plugins.profiles), wanted, plugins, ())
    fields["edition"] = resolve_edition(name, wanted, editions)
    return Profile(**fields)


def _resolved(
    path: Path, wanted: int | None, plugins: Plugins, heirs: tuple[Path, ...]
) -> tuple[dict[str, Any], set[int]]:
    """The fields of a file and its ancestors at an edition, and the editions that they have."""
    document = Document(read_text(path), str(path))
    layer = document.convert(_Layer)
    wanted = _earliest(wanted, layer.edition or None)
    own = {"name": path.stem, "description": ""} | _given(document, layer)
    for edition in sorted(layer.added):
        addition = _given(document, layer.added[edition], "added", str(edition))
        if wanted is None or edition <= wanted:
            own = _overlaid(own, addition | _appended(own, addition))
    editions = {layer.since, *layer.added}
    if path.resolve() != plugins.profiles["default"].resolve():
        parent_name, pinned = split_edition(layer.extends)
        with document.blaming("extends"):
            parent = named_file(parent_name, plugins.profiles, path.parent)
        chain = (*heirs, path.resolve())
        if parent.resolve() in chain:
            raise document.error("the profiles extend each other in a circle", "extends")
        inherited, older = _resolved(parent, _earliest(wanted, pinned), plugins, chain)
        with document.blaming("extends"):
            last = resolve_edition(parent_name, pinned, older)
        own = _overlaid(inherited, own)
        first = max(layer.since, min(older))
        editions = {max(one, first) for one in editions | {one for one in older if one <= last}}
    with document.blaming("edition"):
        last = resolve_edition(path.stem, layer.edition or None, editions)
    return own, {one for one in editions if one <= last}


def _earliest(*editions: int | None) -> int | None:
    return min((edition for edition in editions if edition is not None), default=None)


def _given(document: Document, section: Any, *path: str) -> dict[str, Any]:
    """The fields of a profile that a file, or one of its additions, sets."""
    own = {
        key: value
        for key, value in msgspec.structs.asdict(section).items()
        if key in Profile.__struct_fields__ and value is not msgspec.UNSET
    }
    for key in ("plain_overflow", "saturating_overflow", "e8m0_rounding"):
        if own.get(key) == ():
            raise document.error(f"{key} must allow at least one policy", *path, key)
    with document.blaming(*path, "allowances"):
        check_names(own.get("allowances", ()))
    for key in ("ulp", "approximate"):
        _check_ulp_names(document, own.get(key, {}), (*path, key))
    return own


def _appended(own: dict[str, Any], addition: dict[str, Any]) -> dict[str, Any]:
    """An edition's lists continue those of the file."""
    return {
        key: own[key] + value
        for key, value in addition.items()
        if key in own and isinstance(value, tuple)
    }


def _check_ulp_names(
    document: Document, limits: dict[str, dict[str, Any]], path: tuple[str, ...]
) -> None:
    """A limit under a mistyped name would silently leave the inherited one in force."""
    for dtype, by_op in limits.items():
        with document.blaming(*path, dtype):
            if dtype not in (names := [fmt.name for fmt in FORMATS]):
                raise unknown_name(f"dtype in {path[-1]}", dtype, names)
        for op in by_op.keys() - RECORDS.keys() - PRIMITIVES.keys():
            with document.blaming(*path, dtype, op):
                raise unknown_name(f"op in {path[-1]}", op, {*RECORDS, *PRIMITIVES})


def _overlaid(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge key by key; any other value replaces the inherited one."""
    return base | {
        key: _overlaid(base.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in own.items()
    }
