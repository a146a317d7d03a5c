"""Several runs side by side: a row a feature, and a column a run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from conform.formats import as_dtype, format_of, is_float, short_name
from conform.journal import Outcome, Result, Run
from conform_reports import overview
from conform_reports.text import columns, one_line

_WORDS: dict[Outcome, str] = {
    "fail": "FAIL",
    "error": "ERROR",
    "xpass": "XPASS",
    "xfail": "xfail",
    "pass": "pass",
    "unsupported": "unsupported",
}


def feature_matrix(runs: list[tuple[str, Run]]) -> Iterator[str]:
    features: dict[str, list[Counter[Outcome]]] = {}
    for column, (_, run) in enumerate(runs):
        for result in run.results:
            feature = _feature(result)
            if feature not in features:
                features[feature] = [Counter() for _ in runs]
            features[feature][column][result.outcome] += 1
    traits = sorted({name for _, run in runs for name in run.traits})
    rows: list[Sequence[object]] = [
        ["", *(name for name, _ in runs)],
        ["backend", *(run.plan.request.backend for _, run in runs)],
        ["version", *(run.plan.environment.get("version", "-") for _, run in runs)],
        ["verdict", *(overview.verdict(run).split(" with")[0] for _, run in runs)],
        [],
        *([feature, *map(_cell, cells)] for feature, cells in sorted(features.items())),
        [],
        *([name, *(run.traits.get(name, "-") for _, run in runs)] for name in traits),
    ]
    yield from columns([[one_line(cell, 60) for cell in row] for row in rows])
    for name, run in runs:
        yield from (one_line(f"{name}: {caveat}") for caveat in overview.caveats(run))


def _feature(result: Result) -> str:
    """The op and its narrowest type, such as `cast to e4m3fn` or `matmul bf16`."""
    program = result.program
    read, written = (
        [tensor["dtype"] for tensor in program[side]] for side in ("inputs", "outputs")
    )
    named = [program["attrs"][key] for key in ("via", "format") if key in program["attrs"]]
    converts = program["op"] in ("cast", "convert")
    operands = [name for name in read if name != "bool"]
    narrowest = min(named or (read + written if converts else operands or written), key=_width)
    way = ("from " if narrowest in read else "to ") * converts
    return f"{program['op']} {way}{short_name(as_dtype(narrowest))}"


def _width(name: str) -> int:
    dtype = as_dtype(name)
    return format_of(dtype).bits if is_float(dtype) else 8 * dtype.itemsize


def _cell(counts: Counter[Outcome]) -> str:
    """The gravest outcome, and in how many of the cases where it is not all of them."""
    for outcome, word in _WORDS.items():
        if count := counts[outcome]:
            return word if count == counts.total() else f"{word} {count}/{counts.total()}"
    return "-"
