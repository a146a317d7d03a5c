"""The geometry of the plots. charts.html.j2 draws them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from conform.charts import Steps, UlpByExponent

LEFT, RIGHT, TOP, BOTTOM = 92, 548, 34, 236
_NOT_FINITE = "NaN or Inf"


class Label(NamedTuple):
    at: float
    text: str


@dataclass(frozen=True)
class Plot:
    caption: str
    x_title: str
    x_ticks: list[Label]
    y_ticks: list[Label]
    paths: dict[str, str]  # SVG path data, by CSS class
    legend: dict[str, str]  # by the same classes


def steps_plot(chart: Steps) -> Plot:
    points = sorted(chart.points, key=lambda point: point[0])
    x_of = _scale([point[0] for point in points], LEFT + 8, RIGHT - 8)
    values = {value for point in points for value in point[1:]}
    finite = sorted(value for value in values if value is not None)
    finite_y = _scale(finite, BOTTOM - 14, TOP + (50 if None in values else 14))

    def y_of(value: float | None) -> float:
        return TOP + 14 if value is None else finite_y(value)

    def line(column: list[float | None]) -> str:
        steps = (f"H{x_of(at[0])}V{y_of(y)}" for at, y in zip(points, column, strict=True))
        return f"M{x_of(points[0][0])} {y_of(column[0])}{''.join(steps)}"

    spans = [list(span) for wrong, span in groupby(points, lambda p: p[1] != p[2]) if wrong]
    caption = "Expected against actual."
    if spans:
        (first, expected, got), last = spans[0][0], spans[0][-1][0]
        inputs = f"At {first:.9g}" if first == last else f"From {first:.9g} to {last:.9g}"
        caption = f"{inputs}: expected {_number(expected)}, got {_number(got)}."
    edges = [end[0] for span in spans for end in (span[0], span[-1])]
    return Plot(
        caption,
        "input",
        _spaced((Label(x_of(x), f"{x:.5g}") for x in (*edges, points[0][0], points[-1][0])), 70),
        _spaced((Label(y_of(y), _number(y, 5)) for y in [*values - {*finite}, *finite]), 16),
        {
            "band": "".join(
                f"M{x_of(span[0][0]) - 2} {TOP}H{x_of(span[-1][0]) + 2}V{BOTTOM}"
                f"H{x_of(span[0][0]) - 2}z"
                for span in spans
            ),
            "expected": line([point[1] for point in points]),
            "got": line([point[2] for point in points]),
        },
        {"expected": "expected", "got": "got", "band": "wrong"},
    )


def ulp_plot(chart: UlpByExponent) -> Plot:
    exponents = sorted(chart.worst)
    x_of = _scale([exponents[0] - 0.5, exponents[-1] + 0.5], LEFT, RIGHT)
    width = round(max(1.0, 0.8 * (RIGHT - LEFT) / (exponents[-1] - exponents[0] + 1)), 1)
    errors = {at: math.inf if error is None else error for at, error in chart.worst.items()}
    top = max(1, chart.limit, *filter(math.isfinite, errors.values()))
    # Linear near the limit and logarithmic beyond it, since a fault may be 10^7 ULPs.
    y_of = _scale([0, math.log1p(top)], BOTTOM, TOP + 24)

    def bars(over: bool) -> str:
        return "".join(
            f"M{x_of(at) - width / 2:.1f} {BOTTOM}"
            f"V{y_of(math.log1p(error)) if error < math.inf else TOP}h{width}V{BOTTOM}z"
            for at, error in errors.items()
            if error and (error > chart.limit) == over
        )

    where = max(errors, key=errors.__getitem__)
    worst = "unbounded" if errors[where] == math.inf else f"{errors[where]:.3g} ULP"
    marks = [exponents[len(exponents) * quarter // 4] for quarter in range(4)]
    y_ticks = [Label(y_of(math.log1p(y)), f"{y:.3g} ULP") for y in (chart.limit, 0, top, 1)]
    return Plot(
        f"Worst error: {worst}, at exponent {where}. The limit is {chart.limit:g} ULP.",
        "binary exponent of the input",
        _spaced((Label(x_of(at), str(at)) for at in (where, exponents[-1], *marks)), 44),
        _spaced(y_ticks + [Label(TOP, "unbounded")] * (errors[where] == math.inf), 16),
        {
            "within": bars(over=False),
            "over": bars(over=True),
            "limit": f"M{LEFT} {y_of(math.log1p(chart.limit))}H{RIGHT}",
        },
        {"within": "within", "over": "over the limit", "limit": "limit"},
    )


def _scale(values: list[float], start: float, stop: float) -> Callable[[float], float]:
    # Halved, so that the width of the whole float64 range does not overflow.
    low, high = min(values, default=0) / 2, max(values, default=0) / 2
    return lambda value: round(
        start + (stop - start) * ((value / 2 - low) / (high - low) if high > low else 0.5), 1
    )


def _spaced(labels: Iterable[Label], gap: int) -> list[Label]:
    """The labels that leave room for the ones before them."""
    kept: list[Label] = []
    for label in labels:
        if all(abs(label.at - other.at) >= gap for other in kept):
            kept.append(label)
    return kept


def _number(value: float | None, digits: int = 9) -> str:
    return _NOT_FINITE if value is None else f"{value:.{digits}g}"
