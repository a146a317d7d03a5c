"""A folder of runs on the stack in sizes_stack.py, with its expectations and its package."""

import json
import zipfile
from pathlib import Path

from conform.journal import Run
from triage.commands import call

PLUGIN = "--plugin", Path(__file__).with_name("sizes_stack.py")


class Project:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder, self.monkeypatch, self.capsys = folder, monkeypatch, capsys
        self.known, self.package = folder / "known.yaml", folder / "package.zip"
        (folder / "s.yaml").write_text("cases: [{probe: sizes}]")

    def conform(self, *args):
        self.capsys.readouterr()
        code = call(*args)
        self.text = self.capsys.readouterr().out
        return code or 0

    def run(self, name, *flags, **conditions):
        with self.monkeypatch.context() as patch:
            for key, value in (conditions | {"state": self.folder}).items():
                patch.setenv(f"SIZES_{key.upper()}", str(value))
            stack = "--backend", "sized", *PLUGIN, "--suite", self.folder / "s.yaml"
            code = self.conform("run", *stack, "--jobs", 1, "--out", self.folder / name, *flags)
        self.result = Run.read(self.folder / name).results[0]
        return code

    def expect(self, name):
        assert self.conform("expect", self.folder / name, "--out", self.known) == 0
        return "--expect", self.known

    def diff(self, old, new):
        return self.conform("diff", self.folder / old, self.folder / new)

    def sign_off(self, name):
        self.expect(name)
        text = self.known.read_text()
        self.known.write_text(text.replace("  reason:", "  expires: 2099-01-01\n  reason:"))
        waivers = "--waivers", self.known
        return self.conform("signoff", self.folder / name, *PLUGIN, *waivers, "--out", self.package)

    def claims(self):
        statement = json.loads(zipfile.Path(self.package, "statement.json").read_text())
        return statement["predicate"]["claims"]
