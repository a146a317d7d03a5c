"""The geometry of the plots. charts.html.j2 draws them."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from conform import Example
from conform.charts import Steps, UlpByExponent, Value
from conform.journal import Result
from conform_reports.text import some

LEFT, RIGHT, TOP, BOTTOM = 92, 548, 34, 236
_Point = tuple[float, Value, Value]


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


def steps_plot(chart: Steps) -> Plot | None:
    """None if it would show nothing wrong: the first release recorded NaN and Inf alike."""
    points = sorted(chart.points, key=lambda point: point[0])
    spans = [list(span) for wrong, span in groupby(points, _is_wrong) if wrong]
    if not spans:
        return None
    x_of = _scale([point[0] for point in points], LEFT + 8, RIGHT - 8)
    levels = _levels({value for point in points for value in point[1:]})

    def line(column: list[Value]) -> str:
        steps = (f"H{x_of(at[0])}V{levels[y]}" for at, y in zip(points, column, strict=True))
        return f"M{x_of(points[0][0])} {levels[column[0]]}{''.join(steps)}"

    edges = [end[0] for span in spans for end in (span[0], span[-1])]
    return Plot(
        _steps_caption(spans[0], points),
        "input",
        _spaced((Label(x_of(x), f"{x:.5g}") for x in (*edges, points[0][0], points[-1][0])), 70),
        _spaced((Label(y, _number(value, 5)) for value, y in levels.items()), 16),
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


def _is_wrong(point: _Point) -> bool:
    return _number(point[1], 17) != _number(point[2], 17)  # as text, -0 differs from 0


def _levels(values: set[Value]) -> dict[Value, float]:
    """The height of each value. NaN and each infinity have a line of their own."""
    above: list[Value] = [one for one in (None, "NaN", "Inf") if one in values]
    levels: dict[Value, float] = {one: TOP + 12 + 24 * row for row, one in enumerate(above)}
    if "-Inf" in values:
        levels["-Inf"] = BOTTOM - 12
    finite = sorted(value for value in values if isinstance(value, int | float))
    y_of = _scale(finite, BOTTOM - 14 - 30 * ("-Inf" in values), TOP + 14 + 28 * len(above))
    return levels | {value: y_of(value) for value in finite}


def _steps_caption(span: list[_Point], points: list[_Point]) -> str:
    """A span that touches an edge of the chart may go on past it."""
    (first, expected, got), last = span[0], span[-1][0]
    caption = f"At {first:.9g}: expected {_number(expected)}, got {_number(got)}."
    if first == last:
        return caption
    match span[0] is points[0], span[-1] is points[-1]:
        case False, False:
            return f"{caption} Wrong from there to {last:.9g}."
        case False, True:
            return f"{caption} Wrong from there to the chart's edge, and perhaps beyond."
        case True, False:
            return f"{caption} Wrong up to {last:.9g}, and perhaps before the chart begins."
    return f"{caption} Wrong all through the chart, and perhaps beyond."


def ulp_plot(chart: UlpByExponent, result: Result | None = None) -> Plot:
    """The wrong examples of `result` are marked too: not every fault is a large error."""
    exponents = sorted(chart.worst)
    marked, special = _wrong_inputs(result.examples if result and result.mismatches else [])
    right = RIGHT - 70 * bool(special)
    x_of = _scale([exponents[0] - 0.5, exponents[-1] + 0.5], LEFT, right)
    width = round(max(1.0, 0.8 * (right - LEFT) / (exponents[-1] - exponents[0] + 1)), 1)
    errors = {at: math.inf if error is None else error for at, error in chart.worst.items()}
    top = max(1, chart.limit, *filter(math.isfinite, errors.values()))
    # Linear near the limit and logarithmic beyond it, since a fault may be 10^7 ULPs.
    y_of = _scale([0, math.log1p(top)], BOTTOM, TOP + 24)

    def bars(wrong: bool) -> str:
        return "".join(
            f"M{x_of(at) - width / 2:.1f} {BOTTOM}"
            f"V{min(y_of(math.log1p(error)), BOTTOM - 8 * wrong) if error < math.inf else TOP}"
            f"h{width}V{BOTTOM}z"
            for at, error in errors.items()
            if (error or wrong) and (error > chart.limit or at in marked) == wrong
        )

    where = max(errors, key=errors.__getitem__)
    worst = "unbounded" if errors[where] == math.inf else f"{errors[where]:.3g} ULP"
    caption = f"The worst error is {worst}, at exponent {where}. The limit is {chart.limit:g} ULP."
    marks = [exponents[len(exponents) * quarter // 4] for quarter in range(4)]
    x_ticks = [Label(x_of(at), str(at)) for at in (where, exponents[-1], *marks)]
    y_ticks = [Label(y_of(math.log1p(y)), f"{y:.3g} ULP") for y in (chart.limit, 0, top, 1)]
    over = bars(wrong=True)
    if special:
        caption = f"Wrong at {some(special)}. Elsewhere t{caption[1:]}"
        x_ticks.insert(0, Label(RIGHT - 20, special[0]))
        over += f"M{RIGHT - 28} {BOTTOM}V{TOP}h16V{BOTTOM}z"
    return Plot(
        caption,
        "binary exponent of the input",
        _spaced(x_ticks, 44),
        _spaced(y_ticks + [Label(TOP, "unbounded")] * (errors[where] == math.inf), 16),
        {
            "within": bars(wrong=False),
            "over": over,
            "limit": f"M{LEFT} {y_of(math.log1p(chart.limit))}H{right}",
        },
        {"within": "right", "over": "wrong", "limit": "limit"},
    )


def _wrong_inputs(examples: list[Example]) -> tuple[set[int], list[str]]:
    """The exponents of the examples' first inputs, and the inputs that have none, such as -0."""
    exponents: set[int] = set()
    special: dict[str, None] = {}
    for example in examples:
        text = example.input_value.partition(",")[0]
        with suppress(ValueError):
            if math.isfinite(value := float(text)) and value:
                exponents.add(math.frexp(value)[1] - 1)
            else:
                special[text] = None
    return exponents, list(special)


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


def _number(value: Value, digits: int = 9) -> str:
    if value is None:
        return "NaN or Inf"
    return value if isinstance(value, str) else f"{value:.{digits}g}"
