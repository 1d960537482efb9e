
// The tabs, the filters and the search, which decide what of the lists is shown.
const rowsAtOnce = 200;
let current;
let wanted = "";

const ofKind = (list) => list.matches.filter((item) => list.kind === "all" || list.kindsOf(item).includes(list.kind));

function show(list) {
  current = list;
  for (const other of Object.values(lists)) {
    other.tab.setAttribute("aria-pressed", other === list);
    other.tab.lastChild.textContent = number(wanted ? other.matches.length : other.total);
  }
  const items = ofKind(list);
  showKinds(list);
  showHitsElsewhere(list, items);
  byId("about").textContent = list.about;
  byId("sides").hidden = list !== lists.log || items.length === 0;
  byId("rows").replaceChildren();
  showRows(list, list.arrange?.(items) ?? items, 0);
  scrollTo(0, Math.min(scrollY, scrollY + document.querySelector("main").getBoundingClientRect().top));
}

function showRows(list, items, from) {
  const pattern = wanted ? new RegExp(quotePattern(wanted), "gi") : undefined;
  const to = Math.min(items.length, from + Math.max(rowsAtOnce, Math.min(from, 10 * rowsAtOnce)));
  const rows = items.slice(from, to).map((item, i) => list.draw(item, items[from + i - 1], pattern));
  byId("rows").append(...rows);
  byId("shown").textContent =
    items.length ? `Showing ${number(to)} of ${counted(items.length, "row")}` : "Nothing in this list.";
  byId("more").hidden = to === items.length;
  byId("more").onclick = () => Object.assign(showRows(list, items, to)[0], { tabIndex: -1 }).focus();
  return rows;
}

function chooseKind(list, kind) {
  list.kind = kind;
  show(list);
  byId(`kind-${kind}`)?.focus();
}

function showKinds(list) {
  const counts = new Map([["all", list.matches.length], ...list.kinds.map((kind) => [kind, 0])]);
  for (const kind of list.kinds.length ? list.matches.flatMap(list.kindsOf) : []) {
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  byId("kinds").hidden = counts.size === 1;
  byId("kinds").replaceChildren(...[...counts].map(([kind, count]) => {
    const chip = button("", () => chooseKind(list, kind), `${kind} `, element("span", "count", number(count)));
    chip.id = `kind-${kind}`;
    chip.setAttribute("aria-pressed", kind === list.kind);
    return chip;
  }));
}

// showHitsElsewhere keeps an empty list from passing for "it isn't in the log".
function showHitsElsewhere(list, items) {
  const filtered = list.matches.length - items.length;
  const links = Object.values(lists).filter((other) => other !== list && other.matches.length > 0).map((other) =>
    button("link", () => {
      chooseKind(other, "all");
      other.tab.focus();
    }, `${number(other.matches.length)} in “${other.tab.firstChild.textContent.trim()}”`));
  if (filtered > 0) links.unshift(button("link", () => chooseKind(list, "all"), `${number(filtered)} of other kinds`));
  byId("elsewhere").hidden = !wanted || links.length === 0;
  byId("elsewhere").replaceChildren(items.length ? "More hits:" : "No hit here, but", ...links);
}

for (const [name, list] of Object.entries(lists)) {
  const matches = list.search("");
  Object.assign(list, { tab: byId(`show-${name}`), kind: "all", matches });
  list.kinds = [...new Set(matches.flatMap(list.kindsOf))];
  list.tab.onclick = () => {
    history.replaceState(history.state, "", `#${name}`);
    show(list);
  };
}
lists.unread.tab.hidden = unread.length === 0;

byId("search").oninput = (event) => {
  wanted = event.target.value.trim();
  for (const list of Object.values(lists)) list.matches = list.search(wanted);
  show(current);
};

document.addEventListener("choice", () => document.querySelectorAll("#rows input").forEach((box) => box.refresh()));

// Whatever gets the focus is scrolled clear of the bar that stays on top.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--bar", `${byId("controls").offsetHeight}px`);
}).observe(byId("controls"));

const narrow = matchMedia("(max-width: 900px)");
narrow.onchange = () => (byId("choices").open = !narrow.matches);
narrow.onchange();

byId("title").textContent = printable(data.title);
show(lists[location.hash.slice(1)] ?? (leftovers.length > 0 ? lists.leftovers : lists.log));
showChoices();
