import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/render/colors.ts
var CODES = { bold: 1, underline: 4, red: 31, green: 32, yellow: 33, cyan: 36, grey: 90 };
var UNPAINTED = (_, text) => text;
function painter({ color }) {
  return color ? (name, text) => text === "" ? "" : `\x1B[${CODES[name]}m${text}\x1B[0m` : UNPAINTED;
}

// src/render/printable.ts
var UNPRINTABLE = /[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
var UNPRINTABLE_OR_QUOTING = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
var ESCAPES = /* @__PURE__ */ new Map([
  ["\x07", "\\a"],
  ["\b", "\\b"],
  ["\f", "\\f"],
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["	", "\\t"],
  ["\v", "\\v"],
  ['"', '\\"'],
  ["\\", "\\\\"]
]);
function printable(text) {
  return text.replace(UNPRINTABLE, (character) => character === "	" ? character : escapeOf(character));
}
function printableLines(text) {
  return text.split(/\r?\n/).map(printable);
}
function quoted(text) {
  return `"${text.replace(UNPRINTABLE_OR_QUOTING, escapeOf)}"`;
}
function escapeOf(character) {
  const code = character.codePointAt(0) ?? 0;
  const digits = code.toString(16);
  if (code < 128) return ESCAPES.get(character) ?? `\\x${digits.padStart(2, "0")}`;
  return code <= 65535 ? `\\u${digits.padStart(4, "0")}` : `\\U${digits.padStart(8, "0")}`;
}
function counted(count, singular, plural = `${singular}s`) {
  return `${numeral(count)} ${count === 1 ? singular : plural}`;
}
function numeral(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function wrapped(text, width) {
  const lines = [];
  let line;
  for (const word of text.split(" ")) {
    if (line !== void 0 && line.length + 1 + word.length > width) {
      lines.push(line);
      line = void 0;
    }
    line = line === void 0 ? word : `${line} ${word}`;
  }
  return [...lines, line ?? ""];
}

export {
  UNPAINTED,
  painter,
  printable,
  printableLines,
  quoted,
  counted,
  numeral,
  wrapped
};
