"""Each check of `conform.testing` passes a sound plugin, and fails one with that breach."""

import itertools
import re
import runpy
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytest

from conform import Backend, Case, Program, Rule, TensorType, Unsupported
from conform._plan.registry import load_plugins
from conform.op import RECORDS
from conform.sweep import Runs
from conform.testing import check_backend, check_probe, check_suite
from conform_numpy import NumpyBackend

MANUAL = (Path(__file__).parents[2] / "docs/plugins.md").read_text(encoding="utf-8")
CAST = Program.of("cast", [TensorType.of("f32", [8])], "f16")


@pytest.fixture
def snippets(tmp_path):
    """The manual's Python, as files: two backends, an op and a rule."""
    paths = [tmp_path / f"{name}.py" for name in ("plain", "tiny", "norm", "unchanged")]
    for path, code in zip(paths, re.findall(r"```python\n(.*?)```", MANUAL, re.S), strict=True):
        path.write_text(code)
    return paths


def test_the_manual_defines_every_backend_member():
    members = {name for name in vars(Backend) if not name.startswith("_")}
    assert all(f"`{name}" in MANUAL for name in members)


def test_the_manuals_backend_and_rule_pass(snippets):
    plain, tiny, _, unchanged = snippets
    assert "rms_norm" in check_backend(runpy.run_path(tiny)["Tiny"])
    assert check_backend(runpy.run_path(plain)["Plain"]) == {"cast"}
    rule = load_plugins([unchanged]).rules["unchanged"]()
    same = Program.of("cast", CAST.inputs, "f32")
    check_probe(probe_of(program=same, rule=rule), plugins=[unchanged])


def test_there_is_a_sample_of_every_op():
    assert check_backend(NumpyBackend) == set(RECORDS) - {"file", "graph", "call"}


def casting(function, **members):
    """A backend for float32 to float16, whose kernels come from `function`."""

    def compile(self, program):
        if program.op != "cast" or program.outputs[0].dtype != np.float16:
            raise Unsupported("only this cast")
        return function()

    return type("Faulty", (Backend,), {"name": "faulty", "compile": compile} | members)


def sound():
    return lambda x: x.astype(np.float16)


def overwriting():
    def kernel(x):
        result = x.astype(np.float16)
        x[...] = 0
        return result

    return kernel


def stale():
    first = {}
    return lambda x: first.setdefault("result", x.astype(np.float16))


def ignoring_strides():
    return lambda x: x.ravel(order="K").reshape(x.shape).astype(np.float16)


def refusing():
    raise Unsupported("nothing")


def flat_sweep(self, program):
    self.compile(program)
    return lambda start, stop: Runs(np.array([start]), np.ones(1, np.float16), stop)


@dataclass(frozen=True)
class BareOptions:
    device: int = 0


COUNTER = itertools.count()
BACKEND_BREACHES = {
    "needs a name": casting(sound, name="a b"),
    "not a dataclass": casting(sound, options={}),
    "not made by conform.option": casting(sound, options=BareOptions()),
    "not all text": casting(sound, environment=lambda self: {"version": 1}),
    "changes from call": casting(sound, environment=lambda self: {"n": str(next(COUNTER))}),
    "unknown op compiles": casting(sound, compile=lambda self, program: sound()),
    "raises KeyError": casting(sound, compile=lambda self, program: {}[program.op]),
    "ran none": casting(refusing),
    "returned dtype float32": casting(lambda: np.copy),
    "returned 4 outputs": casting(lambda: np.ndarray.tolist),
    "changed its inputs": casting(overwriting),
    "a view gives": casting(ignoring_strides),
    "a second call": casting(stale),
    "not an Evidence": casting(sound, evidence=lambda self, program: {}),
    "no repro.py": casting(sound, script=lambda *_: {"run.py": b""}),
    "outside its folder": casting(sound, script=lambda *_: {"repro.py": b"", "../x": b""}),
    "not bytes": casting(sound, script=lambda *_: {"repro.py": ""}),
    "sweep disagrees": casting(sound, compile_sweep=flat_sweep),
}


def test_a_sound_backend_passes():
    assert check_backend(casting(sound)) == {"cast"}


@pytest.mark.parametrize("message", BACKEND_BREACHES)
def test_a_backends_breach_is_named(message):
    with pytest.raises(AssertionError, match=message):
        check_backend(BACKEND_BREACHES[message])


def probe_of(copies=1, **changes):
    case = Case("one", CAST, lambda rng: [rng.random(8, np.float32)])
    return lambda: [replace(case, **changes)] * copies


@dataclass(frozen=True)
class Unregistered(Rule):
    name = "unregistered"


PROBE_BREACHES = {
    "no cases": probe_of(copies=0),
    "two cases have the id": probe_of(copies=2),
    "not safe in a shell": probe_of(id="a b"),
    "differ from one call": lambda: probe_of(id=f"n{next(COUNTER)}")(),
    "different inputs": probe_of(inputs=lambda rng: [np.full(8, next(COUNTER), np.float32)]),
    "not the inputs of": probe_of(inputs=lambda rng: [rng.random(8)]),
    "negative stride": probe_of(inputs=lambda rng: [rng.random(8, np.float32)[::-1]]),
    "unknown op": probe_of(program=replace(CAST, op="new", attrs={})),
    "unknown rule": probe_of(rule=Unregistered()),
}


def test_a_sound_probe_passes():
    check_probe(probe_of())
    check_probe(probe_of(batched=True, inputs=lambda rng: [rng.random((3, 8), np.float32)]))


@pytest.mark.parametrize("message", PROBE_BREACHES)
def test_a_probes_breach_is_named(message):
    with pytest.raises(AssertionError, match=message):
        check_probe(PROBE_BREACHES[message])


LENIENT = """
from dataclasses import dataclass
from conform import Rule, Verdict, hookimpl

@dataclass(frozen=True)
class Lenient(Rule):
    name = "lenient"
    limit: object = 0

    def judge(self, trial, profile):
        return Verdict(trial.outputs[0].size)

@hookimpl
def conform_rules():
    return [Lenient]
"""


@pytest.mark.parametrize(
    ("limit", "message"),
    [(0, "accepts noise"), (print, "cannot be stored"), ({1}, "changes when it is stored")],
)
def test_a_rules_breach_is_named(tmp_path, limit, message):
    plugin = tmp_path / "lenient.py"
    plugin.write_text(LENIENT)
    rule = load_plugins([plugin]).rules["lenient"](limit)
    with pytest.raises(AssertionError, match=message):
        check_probe(probe_of(rule=rule), plugins=[plugin])


QUICK = "- {probe: cast, with: {source: e5m2, target: f32}}\n"


def suite_of(tmp_path, groups):
    path = tmp_path / "mine.yaml"
    path.write_text(f"cases:\n{groups}")
    return path


def test_a_sound_suite_passes(tmp_path):
    check_suite(suite_of(tmp_path, QUICK))


@pytest.mark.parametrize(
    ("groups", "message"),
    [
        (QUICK.replace("cast", "casts"), "mine.yaml:2: unknown probe"),
        (QUICK + QUICK.replace("}}", "}, level: full}"), "two cases have the id"),
        (QUICK.replace("}}", "}, level: full}"), "no cases"),
    ],
)
def test_a_suites_breach_is_named(tmp_path, groups, message):
    with pytest.raises(AssertionError, match=message):
        check_suite(suite_of(tmp_path, groups))
