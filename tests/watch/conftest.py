from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from conform._watch import collect, launch, spool
from conform._watch.hooks import watch_stacks
from conform.journal import Run
from harness import summary


@pytest.fixture
def watched(tmp_path, monkeypatch):
    """`conform.watch`, but the run is written by this process, which is quicker."""

    @contextmanager
    def watch(profile=None, expect=(), k=(), every_call=False, name="out"):
        found = SimpleNamespace(out=tmp_path / name)
        found.out.mkdir()
        launch.open_spool(found.out, launch.make_settings(profile, expect, k, 1, every_call))
        with watch_stacks(found.out / spool.FOLDER):
            yield found
        found.code = collect.collect(found.out, "")
        found.run, found.summary = Run.read(found.out), summary(found.out)
        found.failed = [x for x in found.run.results if x.is_unexpected]
        found.unjudged = {
            x.program["op"]: x.diagnosis for x in found.run.results if x.outcome == "unsupported"
        }
        found.passed = {x.program["op"] for x in found.run.results if x.outcome == "pass"}

    return watch
