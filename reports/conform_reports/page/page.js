"use strict";
// Text from the run reaches the page only as text nodes. The address holds the filter's state.
const PAGE = 100;
const byId = (id) => document.getElementById(id);
const cases = JSON.parse(byId("data").textContent).map((cells, index) => {
  const [id, outcome, note, replay, findings, details] = cells;
  const words = [id, outcome, note, findings, details].join(" ");
  return { index, id, outcome, note, replay, details, words };
});
let matches = [];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

// The reproducers lie beside the page, so its own path makes a command work from any folder.
function replayBlock(command) {
  if (location.protocol !== "file:") {
    return element("pre", "replay", `${command}  # in the run's folder`);
  }
  const folder = decodeURIComponent(new URL(".", location.href).pathname).replace(/^\/(?=\w:)/, "");
  const word = /^[\w@%+=:,./-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", `'"'"'`)}'`;
  return element("pre", "replay", command.replace("conform replay ", (start) => start + word));
}

function fill(row, one) {
  row.append(element("pre", "", one.details || "The details are in summary.json."));
  if (one.replay) row.append(replayBlock(one.replay));
  const charts = byId(`charts-${one.index}`);
  if (charts) row.append(element("div", "beside", charts.content.cloneNode(true)));
  const link = element("a", "link", "Link to this case");
  link.href = `#${new URLSearchParams({ search: one.id })}`;
  row.append(link);
}

function rowOf(one) {
  const badge = element("span", `outcome ${one.outcome}`, one.outcome);
  const note = element("span", "quiet", one.note);
  const head = element("summary", "", badge, " ", element("code", "", one.id), " ", note);
  const row = element("details", "case", head);
  row.addEventListener("toggle", () => fill(row, one), { once: true });
  return row;
}

function showMore(count) {
  const rows = byId("rows");
  const added = matches.slice(rows.children.length, rows.children.length + count).map(rowOf);
  for (const row of added) rows.append(row);
  byId("more").hidden = rows.children.length === matches.length;
  byId("shown").value = `${rows.children.length} shown of ${matches.length} that match`;
  return added;
}

// A term is a case's id, a glob of ids as -k takes it, whole words, or else a part of an id.
function testOf(term) {
  if (cases.some((one) => one.id === term)) return (one) => one.id === term;
  const escape = (text) => text.replace(/[^\w]/g, "\\$&");
  if (/[*?]|\[.+\]/.test(term)) {
    const source = term.replace(/\[(!?)([\w-]+)\]|[^\w]/g, (token, not, set) =>
      set ? `[${not && "^"}${set}]` : ({ "*": ".*", "?": "." }[token] ?? escape(token)),
    );
    const glob = new RegExp(`^${source}$`, "i");
    return (one) => glob.test(one.id);
  }
  const word = new RegExp(escape(term).replace(/^(?=\w)|(?<=\w)$/g, "\\b"), "i");
  if (cases.some((one) => word.test(one.words))) return (one) => word.test(one.words);
  return (one) => one.id.toLowerCase().includes(term.toLowerCase());
}

function filter() {
  const terms = byId("search").value.split(/[\s'"]+/).filter((term) => term && term !== "-k");
  const outcome = byId("outcome").value;
  matches = cases.filter((one) => !outcome || one.outcome === outcome);
  try {
    for (const term of terms) matches = matches.filter(testOf(term));
  } catch {
    matches = []; // a range such as [z-a]
  }
  byId("rows").replaceChildren();
  const shown = showMore(PAGE);
  if (terms.length && shown.length === 1) shown[0].open = true;
}

function storeFilter() {
  const state = new URLSearchParams({ search: byId("search").value, outcome: byId("outcome").value });
  history.replaceState(null, "", `#${state}`);
  filter();
}

function loadFilter() {
  const state = new URLSearchParams(location.hash.slice(1));
  byId("search").value = state.get("search") ?? "";
  byId("outcome").value = state.get("outcome") ?? "";
  if (!byId("outcome").value) byId("outcome").value = ""; // an outcome that no case has
  filter();
  if (state.has("search") || state.has("outcome")) byId("cases").scrollIntoView();
}

function showAll() {
  showMore(matches.length);
  for (const folded of document.querySelectorAll("details:not(.case)")) folded.open = true;
}

for (const block of document.querySelectorAll(".replay")) {
  block.replaceWith(replayBlock(block.textContent));
}
byId("search").addEventListener("input", storeFilter);
byId("outcome").addEventListener("change", storeFilter);
byId("more").addEventListener("click", () => showMore(PAGE)[0].firstChild.focus());
addEventListener("hashchange", loadFilter);
addEventListener("beforeprint", showAll);
loadFilter();
