import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/quote.ts
var ESCAPES = /* @__PURE__ */ new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["	", "\\t"],
  ['"', '\\"'],
  ["\\", "\\\\"],
  ["${", "$${"],
  ["%{", "%%{"]
]);
function quote(text) {
  return `"${text.replace(/["\\]|[$%]\{|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (match) => ESCAPES.get(match) ?? codeEscape(match))}"`;
}
function codeEscape(character) {
  const digits = (character.codePointAt(0) ?? 0).toString(16);
  return digits.length <= 4 ? `\\u${digits.padStart(4, "0")}` : `\\U${digits.padStart(8, "0")}`;
}

export {
  quote
};
