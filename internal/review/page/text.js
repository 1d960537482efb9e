"use strict";

// Text from a log only ever becomes a text node. The page's policy forbids every way of making markup from a string.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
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
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const times = (n) => (n === 1 ? "once" : `${number(n)} times`);
const quotePattern = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.map((child) => (typeof child === "string" ? printable(child) : child)));
  return node;
}

function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

// disclosure returns a button that shows and hides what fill puts in a panel, which is only made when it is wanted.
function disclosure(className, label, panel, fill) {
  const toggle = button(`opens ${className}`, () => {
    panel.hidden = !panel.hidden;
    toggle.setAttribute("aria-expanded", !panel.hidden);
    panel.replaceChildren();
    if (!panel.hidden) fill();
  }, label);
  panel.hidden = true;
  toggle.setAttribute("aria-expanded", false);
  return toggle;
}

// inBatches fills a panel with the first few items, and a button for the next.
function inBatches(panel, items, draw, from = 0, size = 20) {
  panel.append(...items.slice(from, from + size).map(draw));
  const rest = items.length - from - size;
  if (rest > 0) {
    const more = button("link", () => {
      const last = more.previousSibling;
      more.remove();
      inBatches(panel, items, draw, from + size, 5 * size);
      Object.assign(last.nextSibling, { tabIndex: -1 }).focus();
    }, `Show more of the other ${number(rest)}`);
    panel.append(more);
  }
}

// wordPattern finds a word where --hide does: alone, or, from four letters on, as a part of an identifier.
function wordPattern(word) {
  const anyCase = [...word].map((character) => {
    const cases = [character.toLowerCase(), character.toUpperCase()];
    return cases[0] === cases[1] ? quotePattern(character) : `(?:${cases.join("|")})`;
  }).join("");
  const change = [...word].length < 4 ? "" : "|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})";
  const letter = "[\\p{Ll}\\p{Lu}]";
  const edge = `(?:(?<!${letter}|\\d)|(?!${letter}|\\d)|(?<=\\d)(?!\\d)|(?<!\\d)(?=\\d)${change})`;
  return new RegExp(edge + anyCase + edge, "gu");
}

function placeText(file, line) {
  return line ? (file ? `${file}:${line}` : `line ${line}`) : file;
}
