"""`reproducer.json`: all that it takes to run a failure again."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

import msgspec

from conform._data.files import Document, read_text
from conform.errors import UsageError, without_folders
from conform.expectations import Stage
from conform.journal import Level, Result, SuiteSource
from conform.profile import Instruction, Profile
from conform.verdict import Example

FILE_NAME = "reproducer.json"

Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]


class _Strict(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pass


class StoredTensor(_Strict, frozen=True):
    dtype: str
    shape: list[int]


class StoredProgram(_Strict, frozen=True):
    op: str
    inputs: list[StoredTensor]
    outputs: list[StoredTensor]
    attrs: dict[str, Any] = {}


class StoredRule(_Strict, frozen=True):
    name: str
    fields: dict[str, Any] = {}


class StoredLayout(_Strict, frozen=True):
    """Of one input, in elements. With `calls`, the first stride is from call to call."""

    strides: tuple[Count, ...]
    offset: Count = 0


class Seed(_Strict, frozen=True):
    """Stands in for inputs that are too large to keep: the case of a suite that makes them."""

    suite: SuiteSource
    level: Level
    case: str
    seed: Count
    digest: str  # of the inputs; none if they were never made


class Failure(_Strict, frozen=True):
    program: str
    stage: Stage
    cause: str
    signature: str
    diagnosis: str = ""
    checked: int = 0
    mismatches: int = 0
    examples: list[Example] = []

    @staticmethod
    def of(program: str, result: Result) -> "Failure":
        fields = {name: getattr(result, name) for name in Failure.__struct_fields__}
        fields |= {"program": program, "diagnosis": without_folders(result.diagnosis)}
        return Failure(**fields)


class Manifest(_Strict, frozen=True, kw_only=True):
    schema: int
    id: str
    backend: str
    options: dict[str, str] = {}  # those that are not the backend's defaults
    plugins: list[str] = []  # named so that a reader can pass them; never loaded from here
    program: StoredProgram
    rule: StoredRule
    # For each input-N.bin. There are none for a sweep, or where `seed` stands in.
    layouts: list[StoredLayout] = []
    seed: Seed | None = None
    sweep: Literal["runs", "blocks"] | None = None
    # For a batched case: the length of the leading axis that its inputs have.
    calls: Annotated[int, msgspec.Meta(ge=1)] | None = None
    repeats: Annotated[int, msgspec.Meta(ge=1, le=1_000_000)] = 1
    batches: tuple[Annotated[int, msgspec.Meta(ge=1, le=1 << 20)], ...] = ()
    requires: Instruction | None = None
    failure: Failure
    original: Failure | None = None  # before shrinking
    minimal: bool = False
    environment: dict[str, str] = {}
    simulated: bool = False
    profile: Profile


def encode_manifest(manifest: Manifest) -> bytes:
    data = msgspec.to_builtins(manifest, enc_hook=lambda scalar: scalar.item())
    return msgspec.json.format(json.dumps(data).encode()) + b"\n"


def read_manifest(folder: Path) -> tuple[Manifest, Document]:
    """The manifest, and the document that knows its lines."""
    path = folder / FILE_NAME
    text = read_text(path)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise UsageError(f"{path}: not valid JSON: a value is too long or too deep") from None
    # JSON is YAML too, but for tabs and surrogates. Its own values are kept: they have types.
    document = Document(text.replace("\t", " ").replace("\\ud", "\\u0"), str(path))
    document.data = data
    return document.convert(Manifest), document
