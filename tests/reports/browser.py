"""Opens a page in chromium."""

import html
import json
import os
import re
import subprocess

import pypdf

# It uses the page, in a frame, as a person would.
DRIVER = """<meta charset="utf-8">
<iframe src="page.htmlADDRESS" width="WIDTH" height="800"></iframe>
<pre></pre><script>
const frame = document.querySelector("iframe");
frame.addEventListener("load", async () => {
  const [view, page] = [frame.contentWindow, frame.contentDocument];
  const texts = (selector) => [...page.querySelectorAll(selector)].map((one) => one.textContent);
  const rows = () => texts("#rows summary code");
  const set = (id, value, event) => {
    page.getElementById(id).value = value;
    page.getElementById(id).dispatchEvent(new Event(event));
    return rows();
  };
  const until = async (ready) => {
    while (!ready()) await new Promise((done) => setTimeout(done, 10));
  };
  const after = (target, event, act) => new Promise((done) => {
    target.addEventListener(event, done, { once: true });
    act();
  });
  const open = (row) => after(row, "toggle", () => row.firstChild.click());
  const follow = (act) => after(view, "hashchange", act);
  document.querySelector("pre").textContent = JSON.stringify(await (async () => { STEPS })());
}, { once: true });
</script>"""
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--allow-file-access-from-files",
] + ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)


class Browser:
    def __init__(self, folder):
        self.folder = folder

    def visit(self, pieces, steps, width=1200, address=""):
        """What the JavaScript `steps` return."""
        driver = DRIVER.replace("WIDTH", str(width)).replace("ADDRESS", address)
        (self.folder / "driver.html").write_text(driver.replace("STEPS", steps), encoding="utf-8")
        dom = self._open(pieces, "driver.html", "--virtual-time-budget=600000", "--dump-dom")
        return json.loads(html.unescape(re.search("<pre>(.*?)</pre>", dom, re.DOTALL)[1]))

    def printed(self, pieces):
        """The text on paper."""
        pdf = self.folder / "page.pdf"
        self._open(pieces, "page.html", f"--print-to-pdf={pdf}", "--no-pdf-header-footer")
        return "\n".join(sheet.extract_text() for sheet in pypdf.PdfReader(pdf).pages)

    def _open(self, pieces, name, *flags):
        (self.folder / "page.html").write_bytes(b"".join(pieces))
        command = ["chromium", *FLAGS, *flags, f"--user-data-dir={self.folder / 'browser'}"]
        return subprocess.run(
            [*command, (self.folder / name).as_uri()],
            capture_output=True,
            encoding="utf-8",
            check=True,
            timeout=180,
        ).stdout
