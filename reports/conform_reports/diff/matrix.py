"""Several runs side by side: a row a feature, and a column a run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from conform.journal import Outcome, Run
from conform_reports import coverage, overview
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
            for feature in coverage.features([result]):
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


def _cell(counts: Counter[Outcome]) -> str:
    """The gravest outcome, and in how many of the cases where it is not all of them."""
    for outcome, word in _WORDS.items():
        if count := counts[outcome]:
            return word if count == counts.total() else f"{word} {count}/{counts.total()}"
    return "-"
