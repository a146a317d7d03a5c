"""With `-k`, only the cases that match are built."""

import msgspec

from conform._plan import index
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases, select_ids
from conform._plan.suites import find_suites, suite_cases


def test_a_pattern_builds_few_cases_and_never_from_a_stale_index(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORM_CACHE", str(tmp_path))
    plugins = load_plugins()
    (suite,) = find_suites(["fp8"], plugins)
    every = [case.id for case in suite_cases(suite, "quick", plugins)]
    assert select_ids([suite], "quick", [], plugins) == every

    built, points = [], index.suite_points
    monkeypatch.setattr(index, "suite_points", lambda *x: built.append(x) or points(*x))
    wanted = [name for name in every if "/f32-to-e5m2/" in name]
    assert [x.id for x in select_cases([suite], "quick", ["f32-to-e5m2"], plugins)] == wanted
    assert wanted and not built

    edited = msgspec.structs.replace(
        suite, text=suite.text.replace("probe:", "name: x\n    probe:")
    )
    assert select_ids([edited], "quick", [], plugins)[0].startswith("fp8/x/")
    monkeypatch.setattr(index, "_digest_code", lambda: "another release")
    select_ids([edited], "quick", [], plugins)
    assert len(built) == 2
