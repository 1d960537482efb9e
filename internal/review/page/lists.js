
// The lists. Each says how to search its items, which kinds they have, and how to draw one.
function sample(className, spans, textOf) {
  const mark = (span) => element("mark", span.subject ? "subject" : "", textOf(span));
  const pieces = spans.map((span) => (span.subject || span.kind ? mark(span) : span.text));
  return element("div", `sample ${className}`, ...pieces);
}

// tick is the box for a choice. Where the choice would do nothing, the box is off and says why.
function tick(setting, word, whyNot) {
  const box = Object.assign(element("input", ""), { type: "checkbox" });
  const note = element("span", "note");
  box.setAttribute("aria-label", `${setting} ${printable(shortened(word))}`);
  box.onchange = () => choose(word, box.checked ? setting : "");
  box.refresh = () => {
    const reason = whyNot();
    box.disabled = reason !== "";
    box.checked = !reason && settingOf(word) === setting;
    note.textContent = reason && printable(`no ${setting}: ${reason}`);
  };
  box.refresh();
  return [element("label", "", box, setting), note];
}

function itemRow(item, [label, note], summary, samples, fillPlaces) {
  const panel = element("div", "places");
  const others = item.files.length > 1 ? ` and ${counted(item.files.length - 1, "more file")}` : "";
  const where = `${item.isLowerBound ? "at least " : ""}${times(item.count)} · ` +
    placeText(item.place.file, item.place.line) + others;
  const toggle = disclosure("where", where, panel, () => fillPlaces(panel));
  const row = element("li", "item", label, element("div", "summary", ...summary, note, toggle), ...samples, panel);
  row.onclick = (event) => {
    if (!event.target.closest("button, label, code, .places") && getSelection().isCollapsed) toggle.click();
  };
  return row;
}

function whyNoHide(left) {
  if (left.sort === "password") return "the output shows it. Give it with --secret-env or --secrets";
  return left.tooLong ? "too long for --hide, so it needs a rule" : "";
}

function drawLeftover(left) {
  const summary = [
    element("span", "value", shortened(left.text)), element("span", "kind", `${left.sort} ${left.why}`.trim()),
    ...(left.quoted && !whyNoHide(left) ? [element("code", "", `--hide ${left.quoted}`)] : []),
  ];
  const pattern = wordPattern(left.text);
  return itemRow(left, tick("hide", left.text, () => whyNoHide(left)), summary,
    [sample("", left.sample, (span) => span.text)], (panel) => drawPlaces(panel, left, linesWith(left.text), pattern));
}

function whyNoKeep(value) {
  if (value.kind === "secret" || value.original.includes("********")) return "it is a secret";
  return /[\r\n]/.test(value.original) ? "a line end cuts it" : whyNotKept(value.original);
}

function drawValue(value) {
  const summary = [
    element("span", "value", shortened(value.original)), element("span", "quiet", "→"),
    element("span", "value", shortened(value.alias)),
    element("span", "kind", value.doubtful ? `${value.kind}, doubtful` : value.kind), element("code", "", value.rule),
  ];
  const samples = [
    sample("before", value.sample, (span) => span.text), sample("after", value.sample, (span) => span.alias ?? ""),
  ];
  const folded = value.alias.toLowerCase();
  const hasAlias = (line) => line.p.some((piece, i) => i % 3 === alias && piece.toLowerCase() === folded);
  const pattern = new RegExp(quotePattern(value.alias), "gi");
  return itemRow(value, tick("keep", value.original, () => whyNoKeep(value)), summary, samples,
    (panel) => drawPlaces(panel, value, lines.filter(hasAlias), pattern));
}

function drawUnread({ file, reason, kept }) {
  return element("li", "unread", element("span", "value", file), element("span", "kind", reason),
    element("span", kept ? "note" : "quiet", kept ? "copied as it is, with all that it holds" : "left out"));
}

function matching(items, searched, wanted) {
  const folded = wanted.toLowerCase();
  return items.filter((item) => (item.folded ??= searched(item).join("\n").toLowerCase()).includes(folded));
}

function limits(items, total) {
  const held = `${number(items.length)} of ${number(total)}`;
  return (items.length < total ? ` This page holds ${held}; --all adds the rest.` : "") +
    (data.crowded ? " The input has more than a review can list." : "");
}

const [leftovers, values, unread] = [data.leftovers ?? [], data.values ?? [], data.unread ?? []];
const filesOf = (item) => item.files.map(([file]) => files[file]);

const lists = {
  leftovers: {
    total: data.totalLeftovers,
    about: "What the rewritten log still holds, the most suspect first." + limits(leftovers, data.totalLeftovers) +
      (data.slight ? ` Another ${number(data.slight)} are hardly private, and only the search finds them.` : ""),
    search(wanted) {
      const listed = matching(leftovers, (left) => [left.text, left.why, ...filesOf(left)], wanted);
      const isListed = listed.some((left) => left.text.toLowerCase() === wanted.toLowerCase());
      const inText = !isListed && !whyNotHidden(wanted) && leftoverOf(wanted);
      return inText ? [inText, ...listed] : listed;
    },
    kindsOf: (left) => [left.sort],
    draw: drawLeftover,
  },
  values: {
    total: data.totalValues,
    about: "Each distinct value, with its first line before and after. Secrets are masked." +
      limits(values, data.totalValues),
    search: (wanted) =>
      matching(values, (value) => [value.original, value.alias, value.rule, ...filesOf(value)], wanted),
    kindsOf: (value) => (value.doubtful ? ["doubtful", value.kind] : [value.kind]),
    draw: drawValue,
  },
  log: {
    total: data.totalLines,
    about: aboutLog(),
    search: (wanted) => (wanted ? lines.filter((line) => searchable(line).includes(wanted.toLowerCase())) : lines),
    kindsOf: () => [],
    arrange: fold,
    draw: drawGroup,
  },
  unread: {
    total: unread.length,
    about: "Files that can't be cleaned or that you excluded. Nothing in them was looked at.",
    search: (wanted) => matching(unread, (file) => [file.file, file.reason], wanted),
    kindsOf: (file) => [file.reason],
    draw: drawUnread,
  },
};
