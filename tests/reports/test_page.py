"""report.html: its charts and size, and how it behaves in a browser."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

from conform.charts import CodeMap, HeatMap, Steps, UlpByExponent
from conform_reports.page import page
from conform_reports.page.plots import steps_plot, ulp_plot

# It uses the report, in a frame, as a person would.
DRIVER = """<iframe src="report.html"></iframe><pre></pre><script>
const frame = document.querySelector("iframe");
frame.onload = async () => {
  const page = frame.contentDocument;
  const texts = (selector) => [...page.querySelectorAll(selector)].map((one) => one.textContent);
  const set = (id, value, event) => {
    page.getElementById(id).value = value;
    page.getElementById(id).dispatchEvent(new Event(event));
    return texts("#rows summary code");
  };
  const open = (row) => new Promise((done) => {
    row.addEventListener("toggle", done);
    row.firstChild.click();
  });
  document.querySelector("pre").textContent = JSON.stringify(await (async () => { STEPS })());
};
</script>"""


@pytest.fixture
def browse(tmp_path):
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("chromium is not on PATH")

    def visit(run, steps):
        (tmp_path / "report.html").write_bytes(b"".join(page(run)))
        (tmp_path / "driver.html").write_text(DRIVER.replace("STEPS", steps))
        flags = [
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--allow-file-access-from-files",
            "--virtual-time-budget=5000",
            "--dump-dom",
        ] + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
        command = [chromium, *flags, f"--user-data-dir={tmp_path / 'browser'}"]
        dom = subprocess.run(
            [*command, (tmp_path / "driver.html").as_uri()],
            capture_output=True,
            encoding="utf-8",
            check=True,
            timeout=180,
        ).stdout
        return json.loads(html.unescape(re.search("<pre>(.*?)</pre>", dom, re.DOTALL)[1]))

    return visit


def test_filtering_and_search(browse, made_up_run, result):
    results = [result(f"a/fine-{n}") for n in range(150)]
    steps = Steps([(0, 0, 0), (1, 1, 0)])
    results += [result("a/wrong", "fail", charts=[steps]), result("b/broken", "error")]
    seen = browse(
        made_up_run(results),
        """
        const first = texts("#rows summary code").length;
        page.getElementById("more").click();
        const all = texts("#rows summary code").length;
        const errors = set("outcome", "error", "change");
        const none = set("search", "fine", "input");
        set("outcome", "", "change");
        const found = set("search", "CARRY a/", "input");
        await open(page.querySelector(".case"));
        return [first, all, errors, none, found, texts(".case pre")[0], texts(".case svg").length];
        """,
    )
    assert seen[:5] == [100, 152, ["b/broken"], [], ["a/wrong"]]
    assert "conform replay failures/one" in seen[5]
    assert seen[6] == 1


def test_a_backends_text_stays_text(browse, hostile_run):
    images, scripts, details = browse(
        hostile_run,
        """
        for (const row of page.querySelectorAll(".case")) await open(row);
        return [texts("img").length, texts("script").length, texts(".case pre:first-of-type")];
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
    assert not steps_plot(Steps([(0, 0, 0), (1, None, None)])).paths["band"]
    assert steps_plot(Steps([(0, 0, 1), (1, 1, 1), (2, 2, 1)])).paths["band"].count("z") == 2
    bars = ulp_plot(UlpByExponent(2, {0: 1, 1: 2, 2: 2.1})).paths
    assert (bars["within"].count("z"), bars["over"].count("z")) == (2, 1)


def test_ten_thousand_failures_are_under_ten_megabytes(made_up_run, result):
    charts = [Steps([(n, n, 0) for n in range(56)])]
    results = [
        result(f"a/{n:080}", "fail", diagnosis="<" * 999, charts=charts, reproducer=f"f/{n:080}")
        for n in range(10_000)
    ]
    text = b"".join(page(made_up_run(results)))
    assert len(text) < 10_000_000
    assert f"conform replay f/{9999:080}".encode() in text
