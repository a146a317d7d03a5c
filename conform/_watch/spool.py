"""The files through which watched processes hand their results to the one that writes the run."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

import msgspec

from conform.journal import Request, Result, Site

FOLDER = ".watch"
SETTINGS = "settings.json"
# Its presence says that `--exitfirst` has stopped the program.
STOP = "stop"
# It says why a process could not be watched.
UNWATCHED = "unwatched.txt"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    request: Request  # its backend is not known yet
    started: float  # since the epoch
    expect_known: bool = False
    every_call: bool = False
    exitfirst: bool = False
    jobs: int = 1


class Stack(msgspec.Struct, frozen=True, tag=True):
    """A backend that the program has used."""

    backend: str
    accelerator: bool
    environment: dict[str, str]
    simulated: bool


class Entering(msgspec.Struct, frozen=True, tag=True):
    """The first call of a case has begun. If the process dies now, that call killed it."""

    result: Result
    site: Site


class Left(msgspec.Struct, frozen=True, tag=True):
    """The call that began last has returned, or raised an exception."""


class Judged(msgspec.Struct, frozen=True, tag=True):
    """The result of a case so far. It stands in for the process's earlier ones."""

    result: Result


class Tally(msgspec.Struct, array_like=True):
    calls: int = 0
    judged: int = 0
    seconds: float = 0.0
    modules: list[str] = []


Event: TypeAlias = Stack | Entering | Left | Judged


def read_settings(spool: Path) -> Settings:
    return msgspec.json.decode((spool / SETTINGS).read_bytes(), type=Settings)


def read_events(spool: Path) -> Iterator[list[Event]]:
    """Yield those of each process. A last line that a kill has torn is left out."""
    decoder = msgspec.json.Decoder(Event)
    for path in sorted(spool.glob("*.events")):
        yield decoder.decode_lines(path.read_bytes().rpartition(b"\n")[0])


def read_tallies(spool: Path) -> Iterator[tuple[str, Tally]]:
    """Yield case ids with their counts. An id comes once for each process and shape."""
    for path in spool.glob("*.tallies"):
        yield from msgspec.json.decode(path.read_bytes(), type=list[tuple[str, Tally]])
