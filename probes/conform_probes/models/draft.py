"""A suite while it is being made: its groups of cases, and what it leaves out."""

import itertools
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import yaml

from conform.case import Probe
from conform.formats import short_name

# A case with a larger tensor than this is left to the level `standard`.
_MAX_QUICK_ELEMENTS = 1 << 22
# An id may have 200 characters, and the suite's name takes some.
_MAX_ID = 170
UNTRANSLATED = "no case is made for this op"


class NotExpressed(Exception):
    """No case can stand for a part of the model. The message says why."""


class Draft:
    def __init__(self) -> None:
        self.case_ids: set[str] = set()
        self.notes: list[str] = []  # the sizes and the assumptions that the suite rests on
        self.nodes: Counter[str] = Counter()  # that compute something, by how far they are covered
        self._name = ""
        self._groups: list[dict[str, Any]] = []
        self._left_out: Counter[tuple[str, str]] = Counter()

    def name_groups(self, name: str) -> None:
        """Put a node's name, or its end, in the ids of the cases that are added next."""
        self._name = ".".join(re.findall(r"[\w-]+", name, re.ASCII))[-60:].lstrip(".-")

    def add(
        self,
        probe: Probe,
        grid: Mapping[str, Sequence[Any]] | None = None,
        level: str = "",
        **fixed: Any,
    ) -> None:
        """A group, unless the suite has its cases already. UsageError if the probe refuses it."""
        grid = grid or {}
        points = (dict(zip(grid, x, strict=True)) for x in itertools.product(*grid.values()))
        cases = [case for point in points for case in probe(**fixed, **point)]
        if self.case_ids & {case.id for case in cases}:
            return
        self.case_ids.update(case.id for case in cases)
        tensors = (x for case in cases for x in case.program.inputs + case.program.outputs)
        if not level and max(x.size for x in tensors) > _MAX_QUICK_ELEMENTS:
            level = "standard"
        kind, longest = probe.__name__.replace("_", "-"), max(len(case.id) for case in cases)
        name = self._name if longest + len(self._name) < _MAX_ID else ""
        group = {"name": name, "probe": kind, "level": level, "with": fixed}
        self._groups.append({key: x for key, x in (group | {"grid": grid}).items() if x})

    def leave_out(self, what: str, why: str) -> None:
        self._left_out[what, why] += 1

    def count_left_out(self) -> int:
        return self._left_out.total()

    def remarks(self) -> list[str]:
        """Printable lines, whatever names the model holds."""
        lines = list(dict.fromkeys(self.notes))
        if total := self.nodes.total():
            whole, part = self.nodes["expressed"], self.nodes["in part"]
            share = f"Covered: {whole} of the {total} nodes that compute ({100 * whole // total}%)"
            lines.append(share + f", and {part} more in part" * bool(part))
        lines += ["Not expressed:"] * bool(self._left_out)
        for (what, why), count in self._left_out.most_common():
            lines.append(f"  {what}{f' (x{count})' * (count > 1)}: {why}")
        return [re.sub(r"[^ -~]", "?", line)[:300] for line in lines]

    def to_yaml(self, description: str) -> str:
        groups = msgspec.to_builtins(self._groups, enc_hook=short_name)
        suite = {"schema": 1, "description": description, "cases": groups}
        plain = msgspec.json.decode(msgspec.json.encode(suite))  # with no tuple, and no alias
        text = yaml.safe_dump(plain, default_flow_style=None, sort_keys=False, width=120)
        return "".join(f"# {line}\n" for line in self.remarks()) + text
