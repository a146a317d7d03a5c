// The table of cases. The address holds its filter and the case that was opened last.
const PAGE = 100;
const cases = JSON.parse(byId("data")?.textContent ?? "[]").map((cells, index) => {
  const [id, outcome, note, replay, tags, details] = cells;
  const words = [id, outcome, note, details].join(" ");
  return { index, id, outcome, note, replay, details, words, tags: tags.split(" ") };
});
let matches = [];

function addressOf(caseId) {
  const state = { search: byId("search").value, outcome: byId("outcome").value, case: caseId };
  return `#${new URLSearchParams(Object.entries(state).filter(([, value]) => value))}`;
}

function fill(row, one) {
  if (row.children.length > 1) return;
  row.append(element("pre", "", one.details || "The details are in summary.json."));
  if (one.replay) row.append(replayBlock(one.replay));
  const charts = byId(`charts-${one.index}`);
  if (charts) row.append(element("div", "beside", charts.content.cloneNode(true)));
  const link = element("a", "link", "Link to this case");
  link.href = addressOf(one.id);
  row.append(link);
}

function rowOf(one) {
  const badge = element("span", `outcome ${one.outcome}`, one.outcome);
  const note = element("span", "quiet", one.note);
  const head = element("summary", "", badge, " ", element("code", "", one.id), " ", note);
  const row = element("details", "case", head);
  row.addEventListener("toggle", () => fill(row, one));
  head.addEventListener("click", () => history.replaceState(null, "", addressOf(!row.open && one.id)));
  return row;
}

function openRow(index) {
  showMore(index + 1 - byId("rows").children.length);
  const row = byId("rows").children[index];
  fill(row, matches[index]); // at once, so that the page has its full height before it scrolls
  row.open = true;
  return row;
}

function showMore(count) {
  const rows = byId("rows");
  const start = rows.children.length;
  const added = matches.slice(start, start + Math.max(count, 0)).map(rowOf);
  for (const row of added) rows.append(row);
  byId("more").hidden = rows.children.length === matches.length;
  byId("shown").value = `${rows.children.length} shown of ${matches.length} that match`;
  return added;
}

// A term is a tag, a case's id, a glob of ids as -k takes it, whole words, or else a part of an id.
function testOf(term) {
  if (/^(finding|cell):/.test(term)) return (one) => one.tags.includes(term);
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
  showMore(PAGE);
  if (terms.length && matches.length === 1) openRow(0);
}

function storeFilter() {
  history.replaceState(null, "", addressOf());
  filter();
}

function followAddress() {
  const state = new URLSearchParams(location.hash.slice(1));
  const isOfCases = ["search", "outcome", "case"].some((key) => state.has(key));
  // A link to another part of the page leaves the table as it is.
  if (!isOfCases && location.hash && byId("rows").children.length) return;
  byId("search").value = state.get("search") ?? "";
  byId("outcome").value = state.get("outcome") ?? "";
  if (!byId("outcome").value) byId("outcome").value = ""; // an outcome that no case has
  filter();
  if (!isOfCases) return;
  const index = matches.findIndex((one) => one.id === state.get("case"));
  const target = index < 0 ? byId("cases") : openRow(index);
  target.scrollIntoView();
  target.querySelector("summary, h2").focus({ preventScroll: true });
}

if (byId("data")) {
  byId("search").addEventListener("input", storeFilter);
  byId("outcome").addEventListener("change", storeFilter);
  byId("more").addEventListener("click", () => showMore(PAGE)[0].firstChild.focus());
  addEventListener("hashchange", followAddress);
  // A link to the address that the page has already fires no event.
  addEventListener("click", ({ target }) => {
    if (target.closest("a")?.href === location.href) followAddress();
  });
  history.scrollRestoration = location.hash.includes("=") ? "manual" : "auto";
  followAddress();
}
