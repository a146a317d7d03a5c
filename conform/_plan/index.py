"""The ids of the shipped suites' cases, kept in the cache, so that few cases need to be built."""

import os
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

import msgspec
import xxhash

from conform._data.cache import Cache, cache_key
from conform._plan.registry import Plugins
from conform._plan.suites import Point, suite_points
from conform.errors import Unavailable
from conform.journal import Level, SuiteSource
from conform.op import RECORDS


def is_indexed(source: SuiteSource, plugins: Plugins) -> bool:
    """Whether it ships with conform. Another suite's ids may depend on any code or file."""
    return Path(source.origin).parent == plugins.profiles["default"].parent.parent


def index_suite(source: SuiteSource, level: Level, plugins: Plugins) -> dict[str, Point]:
    """Return each id, in order, with the point of the suite's grids that makes its case."""
    folder, key = Cache("suites"), cache_key(source.origin, source.edition, level)
    version = cache_key(source.name, source.text, sorted(RECORDS), _digest_code())
    if stored := folder.get(key):
        made_by, _, encoded = stored.partition(b" ")
        if made_by.decode() == version:
            return msgspec.msgpack.decode(encoded, type=dict[str, Point])
    index = {case.id: point for point, case in suite_points(source, level, plugins)}
    with suppress(Unavailable):
        folder.put(key, f"{version} ".encode() + msgspec.msgpack.encode(index))
    return index


@cache
def built_in_packages() -> set[str]:
    entries = distribution("conform-numerics").entry_points
    return {entry.module.partition(".")[0] for entry in entries}


@cache
def _digest_code() -> str:
    hasher = xxhash.xxh3_128()
    for package in sorted(built_in_packages()):
        spec = find_spec(package)
        for root in (spec and spec.submodule_search_locations) or ():
            for folder, _, names in sorted(os.walk(root)):
                for name in sorted(x for x in names if x.endswith((".py", ".json"))):
                    hasher.update(Path(folder, name).read_bytes())
    return hasher.hexdigest()
