"""A backend's options, between the text of `--set` and the backend's own dataclass."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from conform.backend import Backend
from conform.errors import UsageError, unknown_name


def parse_settings(settings: Iterable[str]) -> dict[str, str]:
    parsed: dict[str, str] = {}
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"an option is set as KEY=VALUE, not {setting!r}")
        if parsed.setdefault(key.strip().replace("_", "-"), value) != value:
            raise UsageError(f"the option {key} is set twice")
    return parsed


def option_fields(backend: type[Backend]) -> dict[str, dataclasses.Field[Any]]:
    return {field.name.replace("_", "-"): field for field in dataclasses.fields(backend.options)}


def typed_options(backend: type[Backend], settings: Mapping[str, str]) -> Any:
    fields, changes = option_fields(backend), {}
    for key, text in settings.items():
        if key not in fields:
            raise unknown_name(f"{backend.name} option", key, fields)
        kind = type(getattr(backend.options, fields[key].name))
        try:
            changes[fields[key].name] = msgspec.convert(text, kind, strict=False)
        except msgspec.ValidationError:
            wanted = {bool: "true or false", int: "a whole number"}.get(kind, "a number")
            raise UsageError(f"the option {key} takes {wanted}, not {text!r}") from None
    return dataclasses.replace(backend.options, **changes)


def every_option(backend: type[Backend], settings: Mapping[str, str]) -> dict[str, str]:
    """The settings checked and spelled one way, with the defaults filled in."""
    options = typed_options(backend, settings)
    values = {key: getattr(options, field.name) for key, field in option_fields(backend).items()}
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value)
        for key, value in values.items()
    }
