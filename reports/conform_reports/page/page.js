"use strict";
// Text from the run reaches the page only as text nodes.
const PAGE = 100;
const byId = (id) => document.getElementById(id);
const cases = JSON.parse(byId("data").textContent).map((cells, index) => {
  const [id, outcome, note, replay, details] = cells;
  return { index, id, outcome, note, replay, details, words: cells.join(" ").toLowerCase() };
});
let matches = [];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function fill(row, one) {
  row.append(element("pre", "", one.details || "The details are in summary.json."));
  if (one.replay && !one.details.includes(one.replay)) {
    row.append(element("pre", "replay", one.replay));
  }
  const charts = byId(`charts-${one.index}`);
  if (charts) row.append(element("div", "beside", charts.content.cloneNode(true)));
}

function rowOf(one) {
  const badge = element("span", `outcome ${one.outcome}`, one.outcome);
  const note = element("span", "quiet", one.note);
  const head = element("summary", "", badge, " ", element("code", "", one.id), " ", note);
  const row = element("details", "case", head);
  row.addEventListener("toggle", () => fill(row, one), { once: true });
  return row;
}

function showMore() {
  const rows = byId("rows");
  const added = matches.slice(rows.children.length, rows.children.length + PAGE).map(rowOf);
  rows.append(...added);
  byId("more").hidden = rows.children.length === matches.length;
  byId("shown").value = `${rows.children.length} shown of ${matches.length} that match`;
  return added;
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const outcome = byId("outcome").value;
  matches = cases.filter(
    (one) => (!outcome || one.outcome === outcome) && words.every((word) => one.words.includes(word)),
  );
  byId("rows").replaceChildren();
  showMore();
}

byId("search").addEventListener("input", filter);
byId("outcome").addEventListener("change", filter);
byId("more").addEventListener("click", () => showMore()[0].firstChild.focus());
filter();
