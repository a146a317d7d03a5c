"""A reproducer that someone has edited gives the edited case, or an error that says where."""

import json
import re
import shutil

import numpy as np
import pytest

from conform import UsageError
from conform._plan.inputs import make_inputs
from conform._plan.registry import load_plugins
from conform._plan.reproducers.regression import regression_suite
from conform._plan.selection import select_cases
from triage.commands import PLUGIN, STORED, manifest

SEED = {
    "suite": {
        "name": "s",
        "text": "cases: [{probe: one-off, with: {op: cast, dtypes: [f32], "
        "shapes: [[2]], output: e4m3fn}}]",
    },
    "level": "quick",
    "case": "s/cast/f32-e4m3fn/2/real",
    "seed": 0,
    "digest": "0123456789abcdef",
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED, tmp_path / "one")


def edit(folder, place, value):
    part = data = manifest(folder)
    *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
    for step in steps:
        part = part[step]
    part[last] = value
    (folder / "reproducer.json").write_text(json.dumps(data, indent=2))


def load(folder):
    plugins = load_plugins((str(PLUGIN[1]),))
    (case,) = select_cases([regression_suite(folder)], "standard", (), plugins)
    return case, make_inputs(case, 0)


def test_edited_values_strides_and_attributes_are_taken(folder):
    np.array([1.5, -2], np.float32).tofile(folder / "input-0.bin")
    edit(folder, "layouts.0.strides", [7])
    edit(folder, "program.attrs.saturate", True)
    case, (x,) = load(folder)
    assert (x.tolist(), x.strides, case.program.attrs["saturate"]) == ([1.5, -2], (28,), True)


@pytest.mark.parametrize("options", [{"indent": "\t"}, {"separators": (",", ":")}])
def test_another_editors_json_is_the_same_case(folder, options):
    text = json.dumps(manifest(folder), **options)
    (folder / "reproducer.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load(folder)[0].program == load(STORED)[0].program


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("schema", 2, "schema 2 is unknown"),
        ("repeat", 2, "unknown field `repeat`"),
        ("repeats", 0, ">= 1"),
        ("backend", "Faulty ", "is spelled faulty"),
        ("options.falt", "x", "'falt'"),
        ("program.op", "kast", "kast"),
        ("program.inputs", [], "cast"),
        ("program.inputs.0.dtype", "float33", "float33"),
        ("program.inputs.0.shape", [-2], "cannot be negative"),
        ("program.outputs.0.shape", [3], "the outputs do not follow from the inputs"),
        ("program.attrs.rounding", "nearest", "program.attrs.rounding"),
        ("program.attrs.round", "up", "'round'"),
        ("rule.name", "exactly", "'exactly'"),
        ("rule.name", "attention", "the rule attention cannot judge"),
        ("rule.fields.atol", 1, "'atol'"),
        ("layouts", [], "needs 1 layouts"),
        ("layouts.0.strides", [1, 1], "needs 1 strides"),
        ("layouts.0.strides", [-1], ">= 0"),
        ("layouts.0.strides", [2**40], "spans more than 1 GiB"),
        ("calls", 10**12, "needs 2 strides"),
        ("sweep", "runs", "a sweep takes one f32 input"),
        ("seed", SEED | {"case": "s/gone"}, "the suite has no case s/gone"),
    ],
)
def test_a_bad_edit_names_its_line_and_cause(folder, place, value, message):
    edit(folder, place, value)
    with pytest.raises(UsageError, match=rf"reproducer\.json:\d+: .*{re.escape(message)}"):
        load(folder)


def test_a_seed_that_gives_other_inputs_is_refused(folder):
    edit(folder, "seed", SEED)
    with pytest.raises(UsageError, match="the seed now gives other inputs"):
        load(folder)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("input-0.bin", bytes(7), r"input-0\.bin has 7 bytes, and f32\[2\] takes 8"),
        ("input-0.bin", None, r"input-0\.bin is missing"),
        ("reproducer.json", None, r"holds a reproducer's inputs, but no reproducer\.json"),
        ("reproducer.json", b'{\n"schema": 1,\n}', r"reproducer\.json:[23]: not valid JSON"),
        ("reproducer.json", b"[" * 100_000, "too long or too deep"),
        ("reproducer.json", b"[]", "Expected `object`"),
        ("reproducer.json", b'{"schema": 1, "schema": 1}', "duplicate key 'schema'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_damaged_file_is_named(folder, name, content, message):
    (folder / name).unlink()
    if content:
        (folder / name).write_bytes(content)
    with pytest.raises(UsageError, match=message):
        load(folder)
