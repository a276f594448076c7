import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/values/ordering.ts
function compareStrings(a, b) {
  const length = Math.min(a.length, b.length);
  for (let index = 0; index < length; index++) {
    const x = a.charCodeAt(index);
    const y = b.charCodeAt(index);
    if (x !== y) return x >= 55296 && y >= 55296 ? codePointRank(x) - codePointRank(y) : x - y;
  }
  return a.length - b.length;
}
function codePointRank(unit) {
  return unit < 57344 ? unit + 8192 : unit - 2048;
}
var MAY_COMPOSE = /[\u0300-\uffff]/;
function normalized(text) {
  return MAY_COMPOSE.test(text) ? text.normalize("NFC") : text;
}
function sortedMap(entries) {
  const map = /* @__PURE__ */ new Map();
  let previous = "";
  let inOrder = true;
  for (const [given, item] of entries) {
    const key = normalized(given);
    inOrder &&= compareStrings(previous, key) <= 0;
    previous = key;
    map.set(key, item);
  }
  return inOrder ? map : new Map([...map].sort((a, b) => compareStrings(a[0], b[0])));
}

export {
  compareStrings,
  normalized,
  sortedMap
};
