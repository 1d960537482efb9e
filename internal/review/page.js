"use strict";

// Text from a log only ever becomes a text node. The page's policy forbids every way of making markup from a string.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const rowsAtOnce = 100;
const longestValue = 200;

// What a browser or a YAML reader would obey instead of show: controls, direction marks and line separators.
const unprintable = /[\p{C}\p{Zl}\p{Zp}]/gu;

function escapeCharacter(character) {
  const code = character.codePointAt(0);
  const [lead, digits] = code < 0x100 ? ["\\x", 2] : code < 0x10000 ? ["\\u", 4] : ["\\U", 8];
  return lead + code.toString(16).padStart(digits, "0");
}

const printable = (text) => text.replaceAll("\t", " ").replace(unprintable, escapeCharacter);
const shortened = (text) => (text.length > longestValue ? text.slice(0, longestValue) + "…" : text);
const yamlString = (text) => `"${text.replace(/["\\]/g, "\\$&").replace(unprintable, escapeCharacter)}"`;
const number = (n) => n.toLocaleString("en");

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.map((child) => (typeof child === "string" ? printable(child) : child)));
  return node;
}

function where({ count, place }) {
  const line = place.line ? (place.file ? `${place.file}:${place.line}` : `line ${place.line}`) : place.file;
  return element("span", "where", `${count === 1 ? "once" : number(count) + " times"} · ${line}`);
}

function sample(className, spans, textOf) {
  const mark = (span) => element("mark", span.subject ? "subject" : "", textOf(span));
  const pieces = spans.map((span) => (span.subject || span.kind ? mark(span) : span.text));
  return element("div", `sample ${className}`, ...pieces);
}

const lists = {
  leftovers: {
    items: data.leftovers ?? [],
    total: data.totalLeftovers,
    about: "What the rewritten log still holds, the most suspect first.",
    setting: "hide",
    kindOf: (left) => left.sort,
    entryOf: (left) => (left.tooLong ? "" : left.text),
    searched: (left) => [left.text, left.why],
    describe: (left) => [
      element("div", "summary",
        element("span", "value", shortened(left.text)),
        element("span", "kind", `${left.sort} ${left.why}`.trim()),
        element("code", "", left.tooLong ? "too long for --hide" : `--hide ${left.quoted}`),
        where(left)),
      sample("", left.sample, (span) => span.text),
    ],
  },
  values: {
    items: data.values ?? [],
    total: data.totalValues,
    about: "Each distinct value, with its first line before and after. Secrets are masked.",
    setting: "keep",
    kindOf: (value) => value.kind,
    entryOf: (value) => (value.kind === "secret" ? "" : value.original),
    searched: (value) => [value.original, value.alias, value.rule],
    describe: (value) => [
      element("div", "summary",
        element("span", "value", shortened(value.original)),
        element("span", "quiet", "→"),
        element("span", "value", shortened(value.alias)),
        element("span", "kind", value.kind),
        element("code", "", value.rule),
        where(value)),
      sample("before", value.sample, (span) => span.text),
      sample("after", value.sample, (span) => span.alias ?? ""),
    ],
  },
};

for (const [name, list] of Object.entries(lists)) {
  Object.assign(list, { tab: byId(`show-${name}`), ticked: new Set(), kind: "all", matches: list.items });
  list.tab.onclick = () => show(list);
  for (const item of list.items) {
    item.haystack = [...list.searched(item), item.place.file ?? ""].join("\n").toLowerCase();
  }
}

let current;

function show(list, limit = rowsAtOnce) {
  current = list;
  for (const other of Object.values(lists)) {
    other.tab.setAttribute("aria-pressed", other === list);
    other.tab.lastChild.textContent = number(other.matches.length);
  }
  showKinds(list);
  const chosen = list.matches.filter((item) => list.kind === "all" || list.kindOf(item) === list.kind);
  byId("about").textContent = list.about + limitsOf(list);
  byId("rows").replaceChildren(...chosen.slice(0, limit).map((item) => row(list, item)));
  byId("shown").textContent =
    chosen.length ? `Showing ${number(Math.min(limit, chosen.length))} of ${number(chosen.length)}` : "Nothing here.";
  byId("more").hidden = chosen.length <= limit;
  byId("more").onclick = () => show(list, 2 * limit);
}

function limitsOf(list) {
  const held = `${number(list.items.length)} of ${number(list.total)}`;
  return (list.items.length < list.total ? ` This page holds ${held}; --all adds the rest.` : "") +
    (data.crowded ? " The input has more than a review can list." : "");
}

function showKinds(list) {
  const counts = new Map([["all", list.matches.length], ...list.items.map((item) => [list.kindOf(item), 0])]);
  for (const kind of list.matches.map(list.kindOf)) {
    counts.set(kind, counts.get(kind) + 1);
  }
  byId("kinds").replaceChildren(...[...counts].map(([kind, count]) => {
    const button = element("button", "", `${kind} `, element("span", "count", number(count)));
    button.id = `kind-${kind}`;
    button.setAttribute("aria-pressed", kind === list.kind);
    button.onclick = () => {
      list.kind = kind;
      show(list);
      byId(button.id).focus();
    };
    return button;
  }));
}

function row(list, item) {
  const entry = list.entryOf(item);
  if (!entry) {
    return element("li", "", ...list.describe(item));
  }
  const box = Object.assign(element("input", ""), { type: "checkbox", checked: list.ticked.has(item) });
  box.setAttribute("aria-label", `${list.setting} ${printable(shortened(entry))}`);
  box.onchange = () => {
    list.ticked[box.checked ? "add" : "delete"](item);
    showSnippet();
  };
  return element("li", "", element("label", "", box, list.setting), ...list.describe(item));
}

function showSnippet() {
  const settings = Object.values(lists).filter((list) => list.ticked.size > 0).map((list) =>
    `${list.setting}:\n` + [...list.ticked].map((item) => `  - ${yamlString(list.entryOf(item))}\n`).join(""));
  // The document's mark lets the snippet be appended to a rules file that exists.
  byId("snippet").textContent = `---\nversion: ${data.rulesVersion}\n${settings.join("")}`;
  byId("copy").textContent = "Copy";
  byId("copy").disabled = byId("save").disabled = settings.length === 0;
}

byId("search").oninput = (event) => {
  const wanted = event.target.value.trim().toLowerCase();
  for (const list of Object.values(lists)) {
    list.matches = list.items.filter((item) => item.haystack.includes(wanted));
  }
  show(current);
};

byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(byId("snippet").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(byId("snippet"));
  }
};

byId("save").onclick = () => {
  const href = URL.createObjectURL(new Blob([byId("snippet").textContent], { type: "application/yaml" }));
  Object.assign(element("a", ""), { href, download: "review.yaml" }).click();
};

byId("title").textContent = printable(data.title);
show(lists.leftovers.items.length > 0 ? lists.leftovers : lists.values);
showSnippet();
