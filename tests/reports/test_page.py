"""report.html: its charts and size, and how it behaves in a browser."""

import re
import shlex

import numpy as np
import pytest

from conform import Evidence, Example, Verdict
from conform._run.cases import judging
from conform.charts import CodeMap, HeatMap, Steps, UlpByExponent
from conform_reports.page import page
from conform_reports.page.plots import steps_plot, ulp_plot


def text_of(run):
    """The page as it reads without its script."""
    return b"".join(page(run)).decode().partition('id="data"')[0].partition("<body>")[2]


@pytest.fixture(scope="module")
def long_run(made_up_run, result):
    traits = {"accumulator-fraction-bits/e4m3fn-to-f32": "non-saturating"}
    results = [result(f"a/fine-{n}", traits=traits) for n in range(150)]
    results += [
        result("a/wrong", "fail", charts=[Steps([(0, 0, 0), (1, 1, 0)])], ranges=["0x1" * 40]),
        result("b/broken", "error"),
        result("math/exp/f32/body+b", evidence=Evidence(instructions=("Cijk_" + "X" * 150,))),
        result("math/exp/f32/body"),
        result("math/expm1/f32/body"),
        result("z/declined", "unsupported"),
    ]
    for number, dtype in enumerate(["f64", "f32", "f16", "bf16", "e5m2", "e5m2fnuz", "e2m1", "i8"]):
        results.append(result(f"c/{number}", of=("block_scaled_matmul", [dtype, dtype], dtype)))
    return made_up_run(results)


def test_filtering_and_search(browser, long_run):
    seen = browser.visit(
        page(long_run),
        """
        const seen = { first: rows().length };
        page.getElementById("more").click();
        seen.all = rows().length;
        seen.errors = set("outcome", "error", "change");
        seen.none = set("search", "fine", "input");
        set("outcome", "", "change");
        for (const term of ["CARRY a/", "exp", "xpm", "-k 'math/*m1/f3[0-9]/*'", "[z-a]", "("]) {
          seen[term] = set("search", term, "input");
        }
        return seen;
        """,
    )
    del seen["("]  # it is enough that it raises nothing
    assert seen == {
        "first": 100,
        "all": 164,
        "errors": ["b/broken"],
        "none": [],
        "CARRY a/": ["a/wrong"],
        "exp": ["math/exp/f32/body+b", "math/exp/f32/body"],
        "xpm": ["math/expm1/f32/body"],
        "-k 'math/*m1/f3[0-9]/*'": ["math/expm1/f32/body"],
        "[z-a]": [],
    }


def test_links_back_and_replay(browser, long_run):
    seen = browser.visit(
        page(long_run),
        """
        const state = () => [page.getElementById("search").value, rows()];
        const seen = { linked: state(), replay: texts("article .replay")[0] };
        set("search", "broken", "input");
        await follow(() => page.querySelector("article p a").click());
        await until(() => page.querySelector(".case svg"));
        const opened = texts(".case[open] summary code");
        seen.followed = [state()[0], opened, texts(".case .replay")[0]];
        await follow(() => view.history.back());
        seen.back = state();
        await follow(() => { view.location.hash = "search=finding:2"; });
        seen.finding = rows();
        return seen;
        """,
        address="#search=math/exp/f32/body",
    )
    assert seen["linked"] == ["math/exp/f32/body", ["math/exp/f32/body"]]
    assert shlex.split(seen["replay"]) == ["conform", "replay", f"{browser.folder}/failures/one"]
    assert seen["followed"] == ["", ["a/wrong"], seen["replay"]]
    assert seen["back"] == ["broken", ["b/broken"]]
    assert seen["finding"] == ["b/broken"]


def test_a_phone_needs_no_sideways_scrolling(browser, long_run):
    overflow, trait_widths = browser.visit(
        page(long_run),
        """
        page.querySelector("#kernels details").open = true;
        await open(page.querySelector(".case"));
        const root = page.documentElement;
        const cells = [...page.querySelectorAll(".traits td")];
        const examples = page.querySelector("article .wide");
        const hidden = examples.scrollWidth - examples.clientWidth;
        return [root.scrollWidth - root.clientWidth + hidden, cells.map((one) => one.offsetWidth)];
        """,
        width=390,
    )
    assert overflow == 0
    assert min(trait_widths) > 150


def test_printing_has_the_failures_and_not_every_case(browser, long_run):
    printed = browser.printed(page(long_run))
    assert all(words in printed for words in ("a/wrong", "b/broken", "no such type"))
    assert "100 shown of 164" in printed and "a/fine-149" not in printed


def test_a_link_brings_its_case_to_the_screen_and_keeps_the_filter(browser, long_run):
    seen = browser.visit(
        page(long_run),
        """
        const focused = () => {
          const { top } = page.activeElement.getBoundingClientRect();
          return [page.activeElement.textContent, top >= -1 && top < view.innerHeight - 100];
        };
        const seen = { linked: focused(), open: texts(".case[open] summary code") };
        await open(page.querySelector(".case"));
        seen.address = view.location.hash;
        const cell = page.querySelector(".coverage td a");
        await follow(() => cell.click());
        seen.cell = rows();
        view.scrollTo(0, 0);
        cell.focus();
        cell.click();
        seen.again = focused();
        return seen;
        """,
        address="#search=fine&outcome=pass&case=a/fine-140",
    )
    assert seen == {
        "linked": ["pass a/fine-140 4 checked", True],
        "open": ["a/fine-140"],
        "address": "#search=fine&outcome=pass&case=a%2Ffine-0",
        "cell": ["c/0"],
        "again": ["Cases", True],
    }


def test_a_failure_has_a_picture_whatever_its_rule():
    wrong = np.arange(100) >= 50
    verdict = judging.signed(Verdict(100, 50, wrong=(wrong,)), [np.ones(100, "f4")])
    assert verdict.charts == [HeatMap(1, 100, [[0] * 16 + [1] * 16])]


def test_a_backends_text_stays_text(browser, hostile_run):
    images, scripts, details = browser.visit(
        page(hostile_run),
        """
        for (const row of page.querySelectorAll(".case")) await open(row);
        return [texts("img").length, texts("script").length, texts(".case > pre")];
        """,
    )
    assert (images, scripts, len(details)) == (0, 2, 4)
    assert all("</script></template>]]><img id=injected src=x>" in text for text in details)


def test_the_page_of_a_real_fault(real_run):
    text = (real_run("--set", "fault=flush") / "report.html").read_text(encoding="utf-8")
    assert text.index("FAILED") < text.index("<dt>numpy") < text.index("<svg")
    assert text.count("<td") > 256
    assert '<td class="wrong" title="0x01 (1.52588e-05)">E' in text
    assert not re.search(r"https?:|src=|<link", text)


@pytest.mark.parametrize(
    ("chart", "words"),
    [
        (CodeMap("float8_e4m3fn", True, {0xFF: 1}), "decoded wrongly: 0xff (NaN)"),
        (Steps([(1.0, None, 2.0)]), "At 1: expected NaN or Inf, got 2."),
        (Steps([(-1.7e308, 0, 0), (1.7e308, 1, None)]), "got NaN or Inf"),
        (Steps([(1.0, 1.0, 1.0), (2.0, "Inf", "NaN")]), "At 2: expected Inf, got NaN."),
        (Steps([(-0.0, -0.0, 0.0)]), "At -0: expected -0, got 0."),
        (Steps([(0, 0, 0), (1, 1, 0), (2, 2, 0), (3, 3, 3)]), "Wrong from there to 2."),
        (Steps([(0, 0, 0), (1, 1, 0), (2, 2, 0)]), "s edge, and perhaps beyond."),
        (UlpByExponent(3, {0: 0.5, 6: None}), "unbounded, at exponent 6"),
        (UlpByExponent(0, {1: 0}), "0 ULP, at exponent 1"),
        (HeatMap(64, 8, [[0, 0], [0, 1]]), 'd="M160.0 112.0h160.0v112.0h-160.0z"'),
    ],
)
def test_charts(made_up_run, result, chart, words):
    text = b"".join(page(made_up_run([result("a/b", "fail", charts=[chart])]))).decode()
    assert words in text
    assert not re.search(r' d="[^"]*(nan|inf)', text)


def test_plots_mark_only_what_is_wrong():
    assert steps_plot(Steps([(0, 0, 0), (1, None, None)])) is None
    assert steps_plot(Steps([(0, 0, 1), (1, 1, 1), (2, 2, 1)])).paths["band"].count("z") == 2
    bars = ulp_plot(UlpByExponent(2, {0: 1, 1: 2, 2: 2.1})).paths
    assert (bars["within"].count("z"), bars["over"].count("z")) == (2, 1)


def test_nan_and_infinity_are_drawn_apart():
    plot = steps_plot(Steps([(0, 0, 0), (1, "Inf", "NaN"), (2, "-Inf", "-Inf")]))
    heights = {label.text: label.at for label in plot.y_ticks}
    assert heights["NaN"] < heights["Inf"] < heights["0"] < heights["-Inf"]


@pytest.mark.parametrize(
    ("x", "words"), [("-0", "Wrong at -0."), ("1.5", "The worst error is 0.5")]
)
def test_a_fault_within_the_limit_is_marked(result, x, words):
    failed = result("a/b", "fail", examples=[Example("0x0", "0x0", "0x0", x, "-0", "0")])
    plot = ulp_plot(UlpByExponent(16, {0: 0, 1: 0.5}), failed)
    assert plot.caption.startswith(words)
    assert plot.paths["over"].count("z") == 1


def test_the_table_of_ops_and_what_was_not_tested(made_up_run, result):
    results = [
        result("a/1", "fail", ("cast", ["f64"], "e4m3fn")),
        result("a/2", measures={"shapes-sampled": 4}),
        result("a/3", of=("new_op", ["bf16", "i32", "bool"], "f32")),
        result("a/4", "unsupported", of=("new_op", ["f64", "i32"], "f64")),
    ]
    text = text_of(made_up_run(results, missing=["a/5"], level="quick"))
    table = re.search("<thead>(.*?)</table>", text, re.DOTALL)[1]
    rows = [re.split("<t[dh][^>]*>", row)[1:] for row in table.split("<tr>")[1:]]
    assert [[re.sub("<.*?>", "", cell).strip() for cell in row] for row in rows] == [
        ["op", "f64", "f32", "bf16", "e4m3fn"],
        ["cast from", "✗1", "✓1", "", ""],
        ["cast to", "", "", "", "✗1 ✓1"],
        ["new_op", "○1", "", "✓1", ""],
    ]
    untested = text.partition('id="untested"')[2]
    for words in (
        "no such type",
        "new_op f64",
        "seeded sample",
        "1 case did not run: a/5",
        "The level quick",
    ):
        assert words in untested


def test_expected_failures_do_not_look_clean(made_up_run, result):
    assert '<header class="green">' in text_of(made_up_run([result("a/b")]))
    text = text_of(made_up_run([result("a/b"), result("a/c", "xfail"), result("a/d", "xfail")]))
    assert '<header class="yellow">' in text and "2 of the 3 cases that ran did not" in text


def test_ten_thousand_failures_are_under_ten_megabytes(made_up_run, result):
    charts = [Steps([(n, n, 0) for n in range(56)])]
    results = [
        result(f"a/{n:080}", "fail", diagnosis="<" * 999, charts=charts, reproducer=f"f/{n:080}")
        for n in range(10_000)
    ]
    text = b"".join(page(made_up_run(results)))
    assert len(text) < 10_000_000
    assert f"conform replay f/{9999:080}".encode() in text
