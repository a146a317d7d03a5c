"""What the reports say of a watched program beyond what they say of any run."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from conform.journal import NonFinite, Outcome, Result, Run
from conform_reports.text import counted, some

_GRAVEST_FIRST: tuple[Outcome, ...] = ("fail", "error", "xpass", "xfail", "unsupported", "pass")
_MAX_MODULES = 5000


def measure_shares(run: Run) -> dict[str, float]:
    """Return the judged shares of the distinct calls and of the device's time, if watched."""
    cases = [(one.outcome != "unsupported", one.watched) for one in run.results if one.watched]
    if not cases:
        return {}
    seconds = sum(watched.device_seconds for _, watched in cases)
    judged = sum(watched.device_seconds for was, watched in cases if was)
    shares = {"distinct_calls": sum(was for was, _ in cases) / len(cases)}
    return shares | ({"device_time": judged / seconds} if seconds else {})


def find_first_non_finite(run: Run) -> tuple[Result, NonFinite] | None:
    """Return the first call that turned finite inputs into NaN or Inf, with its case."""
    events = [(x, x.watched.non_finite) for x in run.results if x.watched and x.watched.non_finite]
    return min(events, key=lambda pair: pair[1].site.time, default=None)


def describe_run(run: Run) -> list[str]:
    """Return sentences on how much was judged, on NaN and Inf, and on allowances."""
    if not (shares := measure_shares(run)):
        return []
    watched = [one.watched for one in run.results if one.watched]
    # A share that is not whole must not be rounded up to 100%.
    distinct, *timed = (f"{int(1000 * share + 1e-9) / 10:g}%" for share in shares.values())
    calls = counted(sum(x.calls for x in watched), "call")
    lines = [
        f"Judged {distinct} of {counted(len(watched), 'distinct call')}"
        + "".join(f", which take {share} of the device's time" for share in timed)
        + f": {sum(x.judged for x in watched):,} of {calls}."
    ]
    if first := find_first_non_finite(run):
        lines.append(_describe_non_finite(*first))
    events = [(x, x.watched.non_finite) for x in run.results if x.watched and x.watched.non_finite]
    nans = [pair for pair in events if pair[1].kind == "NaN"]
    # A mask may make Inf long before anything goes wrong.
    if first and first[1].kind == "Inf" and nans:
        lines.append(_describe_non_finite(*min(nans, key=lambda pair: pair[1].site.time)))
    needed = Counter(
        name for one in run.results for name in one.allowances if one.outcome == "pass"
    )
    if needed:
        listed = ", ".join(f"{name} ({count:,})" for name, count in needed.most_common())
        lines.append(f"Cases that pass with an allowance: {listed}.")
    return lines


def _describe_non_finite(result: Result, event: NonFinite) -> str:
    verdicts = {
        True: "That is legal for its inputs, so the program causes it, and not the stack.",
        False: "That is not legal.",
        None: "conform cannot tell whether the program or the stack causes it.",
    }
    return f"First {event.kind}: from {result.program['op']} {event.site}. {verdicts[event.legal]}"


def describe_failure(result: Result) -> Iterator[str]:
    """Yield where a watched call failed, its kernels, and what its reproducer holds."""
    if not (watched := result.watched):
        return
    if place := str(watched.site):
        yield f"where: {place}"
    if result.evidence.instructions:
        yield f"kernel: {some(result.evidence.instructions)}"
    if watched.real_values:
        yield "Its reproducer holds real values of the program: generated ones did not show it."


@dataclass
class Module:
    """A module with the gravest outcome of its calls and its children's."""

    name: str
    path: str = ""
    outcome: Outcome = "pass"
    # Its own cases, by their outcome for this module.
    ops: dict[Outcome, list[Result]] = field(default_factory=dict)
    children: dict[str, "Module"] = field(default_factory=dict)

    def add(self, path: str, result: Result, outcome: Outcome) -> None:
        self.outcome = min(self.outcome, outcome, key=_GRAVEST_FIRST.index)
        if not path:
            self.ops.setdefault(outcome, []).append(result)
            return
        # The names of ONNX nodes are paths with slashes.
        name, _, rest = path.lstrip("/").partition("/" if "/" in path else ".")
        child = Module(name, f"{self.path}.{name}".lstrip("."))
        self.children.setdefault(name, child).add(rest, result, outcome)

    @property
    def notable(self) -> list[tuple[Outcome, Result]]:
        """One case of each op that did not pass."""
        return [
            (outcome, result)
            for outcome in _GRAVEST_FIRST[:-1]
            for result in {x.program["op"]: x for x in self.ops.get(outcome, [])}.values()
        ]


def build_tree(run: Run) -> Module | None:
    """Return the program's modules in the order met. None if it has none.

    A case's failure counts for the module where it was seen. Others that make such calls were not
    judged after it.
    """
    root, paths = Module("the program"), set[str]()
    for result in run.results:
        if watched := result.watched:
            for path in watched.modules or [""]:
                paths.add(path)
                elsewhere = result.stage and path != watched.site.module
                if len(paths) <= _MAX_MODULES:
                    root.add(path, result, "unsupported" if elsewhere else result.outcome)
    return root if root.children else None
