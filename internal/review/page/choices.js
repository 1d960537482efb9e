
// The choices: which words to hide and which to keep. They start as the review's own, and changes are laid over those.
const earlier = data.choices;
const choiceOf = (setting) => (word) => [word.toLowerCase(), { word, setting }];
const carried = new Map([...(earlier.keep ?? []).map(choiceOf("keep")), ...(earlier.hide ?? []).map(choiceOf("hide"))]);

// The tab's history entry outlasts a reload, and unlike web storage, no other local page can read it.
const changes = new Map(history.state?.title === data.title ? history.state.changes : []);

const choices = () => [...new Map([...carried, ...changes]).values()].filter((choice) => choice.setting);
const settingOf = (word) => (changes.get(word.toLowerCase()) ?? carried.get(word.toLowerCase()))?.setting;
const chosen = (setting) => choices().filter((choice) => choice.setting === setting).map((choice) => choice.word);

// choose sets a word to "hide" or "keep", or with "" leaves it to the rules.
function choose(word, setting) {
  changes.set(word.toLowerCase(), { word, setting });
  history.replaceState({ title: data.title, changes: [...changes] }, "");
  showChoices();
  document.dispatchEvent(new Event("choice"));
}

// whyNotKept says why keeping a value would do nothing, if so. Hiding wins over keeping.
function whyNotKept(original) {
  const folded = original.toLowerCase();
  const holds = (text, word) => text.toLowerCase().includes(word.toLowerCase()) && wordPattern(word).test(text);
  const overlaps = (word) => holds(original, word) || holds(word, original);
  if ((earlier.hiddenByRules ?? []).some(overlaps)) return "a rules file hides it";
  const other = chosen("hide").find((word) => word.toLowerCase() !== folded && overlaps(word));
  return other ? `you hide “${shortened(other)}”` : "";
}

function rulesFile() {
  const list = (setting) => chosen(setting).map((word) => `  - ${yamlString(word)}\n`).join("");
  const settings = ["hide", "keep"].filter(list).map((setting) => `${setting}:\n${list(setting)}`);
  // The document's mark lets the text be appended to a rules file that exists.
  return `---\nversion: ${data.rulesVersion}\n${earlier.strict ? "strict: true\n" : ""}${settings.join("")}`;
}

function showChoices() {
  const all = choices();
  const isEmpty = all.length === 0 && !earlier.strict;
  const command = ({ start, end }) => [start, isEmpty ? "" : `--rules ${earlier.file}`, end].filter(Boolean).join(" ");
  byId("choice-count").textContent = number(all.length);
  byId("no-choices").hidden = !isEmpty;
  byId("some-choices").hidden = byId("as-rules").hidden = isEmpty;
  byId("snippet").textContent = rulesFile();
  byId("rewrite-command").textContent = command(earlier.rewrite);
  byId("review-command").textContent = command(earlier.review);
  byId("chosen").replaceChildren(...all.map(({ word, setting }) => {
    const remove = button("link", () => {
      choose(word, "");
      byId("any-word").focus({ preventScroll: true });
    }, "undo");
    remove.setAttribute("aria-label", `undo: ${setting} ${printable(shortened(word))}`);
    return element("li", "", element("span", "quiet", setting), element("span", "value", shortened(word)), remove);
  }));
  for (const copy of document.querySelectorAll(".copy")) copy.textContent = "Copy";
}

function save() {
  const href = URL.createObjectURL(new Blob([rulesFile()], { type: "application/yaml" }));
  Object.assign(element("a", ""), { href, download: earlier.file }).click();
}

const fitsHide = (word) => new TextEncoder().encode(word).length <= data.maxHideSize;

// whyNotHidden says why a rules file would refuse a word, if so.
function whyNotHidden(word) {
  if (!/[\p{L}\p{N}]/u.test(word)) return "Type a word first.";
  return fitsHide(word) ? "" : `That is more than ${data.maxHideSize} bytes. Hide a part of it.`;
}

byId("hide-any").onsubmit = (event) => {
  event.preventDefault();
  const word = byId("any-word").value.trim();
  let note = whyNotHidden(word);
  if (!note) {
    choose(word, "hide");
    byId("any-word").value = "";
    note = leftoverOf(word) ? "" : `No line here has “${shortened(word)}” as a word, so this may hide nothing.`;
  }
  byId("hide-note").textContent = printable(note);
};

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const word = selection.toString().trim();
  if (selection.anchorNode?.parentElement?.closest(".text, .sample, .new-words") && !whyNotHidden(word)) {
    byId("any-word").value = word;
  }
});

for (const copy of document.querySelectorAll(".copy")) {
  copy.onclick = async () => {
    const source = byId(copy.dataset.of);
    try {
      await navigator.clipboard.writeText(source.textContent);
      copy.textContent = "Copied";
    } catch {
      source.closest("details").open = true;
      getSelection().selectAllChildren(source);
    }
  };
}

byId("save").textContent = `Save as ${earlier.file}`;
byId("save").onclick = save;
document.addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    save();
  }
});
