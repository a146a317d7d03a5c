"""Suites and profiles as people type them."""

import re
import sys

import pytest

from conform import UsageError
from conform._data.files import Document
from conform._plan.profiles import load_profile
from conform._plan.registry import load_plugins
from conform._plan.selection import select_cases
from conform._plan.suites import find_suites

SUITE = """\
schema: 1
cases:
  - probe: cast
    with: {source: f32}
    grid:
      target: [e4m3fn, e5m2]
      saturate: [null, true]
"""


def ids(tmp_path, text):
    (tmp_path / "my.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    suites = find_suites([str(tmp_path / "my.yaml")], load_plugins())
    return [case.id for case in select_cases(suites, "standard", [], load_plugins())]


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SUITE.replace("\n", "\r\n"),
        SUITE.replace("f32", "Float32").replace("e5m2", "E5M2"),
        SUITE.replace("null, true", "~, yes"),
        "---\n" + SUITE.replace("schema: 1\n", ""),
    ],
)
def test_other_spellings_give_the_same_cases(tmp_path, text):
    assert ids(tmp_path, text) == ids(tmp_path, SUITE)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "my.yaml:1: the file is empty"),
        (SUITE.encode("utf-16"), "my.yaml: not UTF-8"),
        (SUITE.replace("schema: 1", "schema: 2"), "my.yaml:1: schema 2 is unknown"),
        (SUITE.replace("grid", "gird"), "my.yaml:5: Object contains unknown field `gird`"),
        (SUITE + "      target: [f16]\n", "my.yaml:8: duplicate key 'target'"),
        (SUITE.replace("    with", "\twith"), "my.yaml:4: not valid YAML"),
        (SUITE.replace("cast", "cats"), "my.yaml:3: unknown probe 'cats'; did you mean 'cast'?"),
        (SUITE.replace("e5m2", "e5m3"), "my.yaml:6: unknown dtype 'e5m3'; did you mean 'e5m2'?"),
        (SUITE.replace("saturate", "saturat"), "my.yaml:7: unknown parameter of cast 'saturat'"),
        (SUITE.replace("[null, true]", "true"), "my.yaml:7: Expected `array`"),
        (SUITE.replace("[null, true]", "[]"), "my.yaml:7: saturate has no values"),
        (
            SUITE.replace("    with: {source: f32}\n", ""),
            "my.yaml:3: cast needs the parameter source",
        ),
        (SUITE.replace("e5m2", "e4m3fn"), "my.yaml:3: two cases have the id"),
        (SUITE.replace("e5m2", "i8"), "my.yaml:3: a cast is between"),
        (
            SUITE + "".join(f"      p{n}: [1, 2, 3, 4]\n" for n in range(12)),
            "the limit is 1,000,000",
        ),
        ("a: &a [*a]", "my.yaml:1: more than"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and value.startswith("my") else "",
)
def test_a_wrong_suite_names_file_line_and_cause(tmp_path, text, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        ids(tmp_path, text)


def profile(tmp_path, text):
    (tmp_path / "ours.yaml").write_text(text)
    return load_profile(str(tmp_path / "ours.yaml"), load_plugins())


def test_a_profile_overlays_the_one_that_it_extends(tmp_path):
    ours = profile(tmp_path, "extends: strict\nulp:\n  float32: {exp: 1e-3}\n")
    strict = load_profile("strict", load_plugins())
    assert (ours.name, ours.flush_to_zero) == ("ours", False)
    assert ours.ulp["float32"] == strict.ulp["float32"] | {"exp": 0.001}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: stric", "ours.yaml:1: unknown profile 'stric'; did you mean 'strict'?"),
        ("extends: ours.yaml", "ours.yaml:1: the profiles extend each other"),
        ("ulp:\n  float32:\n    exp: 1\n    log: low", "ours.yaml:4: Expected `float`"),
        ("plain_overflow: []", "ours.yaml:1: plain_overflow must allow"),
        ("ulp:\n  f32: {exp: 1}", "ours.yaml:2: unknown dtype in ulp 'f32'"),
        ("ulp:\n  float32: {epx: 1}", "ours.yaml:2: unknown op in ulp 'epx'"),
        ("ulp:\n  float32: {exp: nan}", "ours.yaml:2: Expected `float`"),
    ],
)
def test_a_wrong_profile_names_file_line_and_cause(tmp_path, text, message):
    with pytest.raises(UsageError, match=re.escape(message)):
        profile(tmp_path, text)


def test_parsing_stops_at_the_limit_of_values(monkeypatch):
    monkeypatch.setattr("conform._data.yaml_events.MAX_VALUES", 100)
    with pytest.raises(UsageError, match="f:100: more than 100 values"):
        Document("- 1\n" * 200 + "the rest is not read: ]", "f")


def test_anchors_merges_and_quoted_words():
    text = "a: &x {p: yes, q: 'no', r: }\nb: {<<: *x, p: 3.10}\nc: [Null, !!str true, nope]"
    assert Document(text, "f").data == {
        "a": {"p": True, "q": "no", "r": None},
        "b": {"p": "3.10", "q": "no", "r": None},
        "c": [None, "true", "nope"],
    }


def test_a_plugin_imports_the_module_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "my_kernels.py").write_text("def my_probe(): return []")
    (tmp_path / "plug.py").write_text(
        "import conform, my_kernels\n"
        "@conform.hookimpl\ndef conform_probes(): return [my_kernels.my_probe]"
    )
    assert "my-probe" in load_plugins([tmp_path / "plug.py"]).probes
