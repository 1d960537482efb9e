
// The log. A line's pieces are unchanged text, and then for each replacement its alias, its original and more text.
const lines = data.lines ?? [];
const files = data.files ?? [];
const longestLine = 400;
const mostNewWords = 30;
const [unchanged, alias, original] = [0, 1, 2];

const piecesOf = (line, ...sorts) => line.p.filter((_, i) => sorts.includes(i % 3));
const rewritten = (line) => piecesOf(line, unchanged, alias).join("");

function searchable(line) {
  line.folded ??= (line.p.length === 1 ? line.p[0] :
    `${rewritten(line)}\n${piecesOf(line, unchanged, original).join("")}`).toLowerCase();
  return line.folded;
}

// linesWith returns the lines whose output has a word outside its aliases.
function linesWith(word) {
  const [folded, pattern] = [word.toLowerCase(), wordPattern(word)];
  const hasWord = (line) => piecesOf(line, unchanged).some((text) => text.search(pattern) >= 0);
  return lines.filter((line) => searchable(line).includes(folded) && hasWord(line));
}

// leftoverOf describes any word in the output as the review does those that it lists.
function leftoverOf(word) {
  const [found, pattern] = [linesWith(word), wordPattern(word)];
  if (found.length === 0) return undefined;
  const tallies = new Map();
  for (const line of found) {
    const tally = tallies.get(line.f) ?? [line.f, line.n, 0];
    tally[2] += piecesOf(line, unchanged).join("\n").match(pattern)?.length ?? 0;
    tallies.set(line.f, tally);
  }
  const text = rewritten(found[0]);
  const [start, end] = [text.search(pattern), text.search(pattern) + word.length];
  return {
    sort: "text", why: "", text: word, tooLong: !fitsHide(word), isLowerBound: lines.length < data.totalLines,
    files: [...tallies.values()], count: [...tallies.values()].reduce((sum, tally) => sum + tally[2], 0),
    place: { file: files[found[0].f], line: found[0].n },
    sample: [
      { text: text.slice(Math.max(0, start - 56), start) }, { text: text.slice(start, end), subject: true },
      { text: text.slice(end, end + 36) },
    ],
  };
}

// fold groups lines by their shape, in the order of each shape's first line.
function fold(some) {
  const [groups, isWhole] = [new Map(), some.length === lines.length];
  for (const line of some) {
    if (!groups.has(line.s)) groups.set(line.s, { lines: [], ...(isWhole ? data.shapes[line.s] : {}) });
    groups.get(line.s).lines.push(line);
  }
  return [...groups.values()];
}

function highlighted(text, pattern) {
  const nodes = [];
  let copied = 0;
  for (const match of pattern ? text.matchAll(pattern) : []) {
    nodes.push(text.slice(copied, match.index), element("mark", "", match[0]));
    copied = match.index + match[0].length;
  }
  return [...nodes, text.slice(copied)];
}

// side draws the original or the rewritten side of a line, as far as it lies between two offsets in the output.
function side(line, sort, pattern, from, to) {
  const node = element("div", `text ${sort === alias ? "rewritten" : "original"}`, from > 0 ? "…" : "");
  let at = 0;
  for (let i = 0; i < line.p.length && at < to; i += 3) {
    const text = line.p[i].slice(Math.max(0, from - at), to - at);
    node.append(element("span", "", ...highlighted(text, pattern)));
    at += line.p[i].length + (line.p[i + alias]?.length ?? 0);
    if (i + sort < line.p.length && at > from && at - line.p[i + alias].length < to) {
      node.append(element(sort === alias ? "ins" : "del", "", ...highlighted(shortened(line.p[i + sort]), pattern)));
    }
  }
  return node;
}

// drawLine shows the original beside the output. Of a long line it shows the part that the pattern finds, at first.
function drawLine(line, pattern, most = longestLine) {
  const text = rewritten(line);
  const from = pattern && text.length > most ? Math.max(0, Math.min(text.search(pattern), text.length) - most / 2) : 0;
  const node = element("div", line.p.length === 1 ? "line same" : "line",
    element("span", "number", line.n ? String(line.n) : "name"),
    ...[original, alias].map((sort) => side(line, sort, pattern, from, from + most)));
  if (text.length > most) {
    const whole = () => {
      const longer = Object.assign(drawLine(line, pattern, 100 * most), { tabIndex: -1 });
      node.replaceWith(longer);
      longer.focus();
    };
    node.lastChild.append(" ", button("link", whole, `… ${counted(text.length - most, "more character")}`));
  }
  return node;
}

// withFile draws a line under the name of its file, unless the line before was in that file too.
function withFile(line, before, drawn) {
  const name = files[line.f];
  return name && line.f !== before?.f ? [element("div", "file", name), drawn] : [drawn];
}

function drawGroup(group, before, pattern) {
  const [first, ...others] = group.lines;
  const row = element("li", "group", ...withFile(first, before?.lines[0], drawLine(first, pattern)));
  const count = group.count ?? group.lines.length;
  if (count === 1) return row;
  const panel = element("div", "places");
  const drawOther = (line) =>
    element("div", "", ...withFile(line, group.lines[group.lines.indexOf(line) - 1], drawLine(line, pattern)));
  const toggle = disclosure("", `${number(count - 1)} more like it`, panel, () => {
    if (count > group.lines.length) {
      panel.append(element("p", "quiet", `This page holds ${number(others.length)} of them.`));
    }
    inBatches(panel, others, drawOther);
  });
  row.append(element("div", "folded", toggle, ...newWords(group.newWords ?? [])), panel);
  return row;
}

function newWords(words) {
  if (words.length === 0) return [];
  const list = element("span", "new-words", words.slice(0, mostNewWords).join(" "));
  if (words.length > mostNewWords) {
    const all = () => list.replaceChildren(printable(words.join(" ")));
    list.append(" ", button("link", all, `and ${number(words.length - mostNewWords)} more`));
  }
  return [" with ", list];
}

// drawPlaces lists each file in which a value or leftover stands, with those of its lines that the page holds.
function drawPlaces(panel, item, found, pattern) {
  const byFile = Map.groupBy(found, (line) => line.f);
  const unnamed = item.count - item.files.reduce((sum, [, , count]) => sum + count, 0);
  if (unnamed > 0) panel.append(element("p", "quiet", `Also ${times(unnamed)} in files that aren't listed here.`));
  inBatches(panel, item.files, ([file, first, count]) => {
    const held = byFile.get(file) ?? [];
    const lacking = lines.length < data.totalLines && held.length < count;
    const summary = `${times(count)}, ${count > 1 ? "first " : ""}in ${first ? `line ${first}` : "its name"}` +
      (lacking ? `; this page holds ${counted(held.length, "line")}` : "");
    const node = element("div", "", element("div", "file", files[file] ? `${files[file]}: ${summary}` : summary));
    inBatches(node, held, (line) => drawLine(line, pattern), 0, item.files.length > 1 ? 3 : 20);
    return node;
  });
}

function aboutLog() {
  const about = "Lines of one shape are folded, and each word that only they have is named. " +
    "Escapes are decoded, colour codes dropped and secrets masked.";
  if (lines.length === data.totalLines) return about;
  const rest = data.unseenLines === 0 ? "The others differ from these only in numbers, ids and aliases." :
    `Of the others, ${number(data.unseenLines)} have another wording, which the search can't find.`;
  return `${about} This page holds ${number(lines.length)} of ${counted(data.totalLines, "line")}. ${rest} ` +
    "--all adds them.";
}
