"""report.html: one file that needs no network. All but the table of cases shows without scripts."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from conform.charts import UlpByExponent
from conform.journal import Result, Run
from conform_reports import watch
from conform_reports.findings import findings_of, is_watched
from conform_reports.page import cases
from conform_reports.page.render import render, templates

MAX_DETAILED_FINDINGS = 50
MAX_CHART_BYTES = 1_500_000


def page(run: Run) -> Iterator[bytes]:
    found = findings_of(run)
    results = cases.gravest_first(run.results)
    return render(
        "page/page.html.j2",
        run=run,
        found=found,
        watch=watch,
        tree=watch.build_tree(run),
        order="in the order met" if is_watched(run) else "worst first",
        max_detailed=MAX_DETAILED_FINDINGS,
        accuracy=_worst_ulp_charts(results),
        case_charts=_case_charts(results, templates().get_template("page/charts.html.j2").module),
        rows=cases.rows_json(run, results, found),
    )


def _case_charts(results: list[Result], macros: Any) -> Iterator[tuple[int, Markup]]:
    """The charts of each row, while there is room."""
    room = MAX_CHART_BYTES
    for row, result in enumerate(results):
        if result.charts and (drawn := macros.pictures(result).strip()):
            if (room := room - len(drawn.encode()) - 40) < 0:
                return
            yield row, drawn


def _worst_ulp_charts(results: list[Result]) -> list[tuple[Result, UlpByExponent]]:
    """For each op and dtype, the chart that covers the most exponents, of a failure if any."""
    best: dict[tuple[str, str], tuple[tuple[bool, int], Result, UlpByExponent]] = {}
    for result in results:
        for chart in result.charts:
            if isinstance(chart, UlpByExponent) and chart.worst:
                kind = result.program["op"], result.program["outputs"][0]["dtype"]
                rank = result.mismatches > 0, len(chart.worst)
                if kind not in best or rank > best[kind][0]:
                    best[kind] = rank, result, chart
    return [(result, chart) for _, result, chart in best.values()][:60]
