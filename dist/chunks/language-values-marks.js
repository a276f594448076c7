import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isKeyed,
  isSequence,
  mapEntries,
  stripMarks
} from "./language-values-construct.js";

// src/language/values/value.ts
var SENSITIVE = 1;
var EPHEMERAL = 2;

// src/language/values/marks.ts
var ALL_MARKS = SENSITIVE | EPHEMERAL;
function withMarks(value, marks) {
  if ((marks & ~value.marks) === 0) return value;
  return { ...value, marks: value.marks | marks, deepMarks: value.deepMarks | marks };
}
function withoutMarks(value, marks = ALL_MARKS) {
  if ((value.marks & marks) === 0) return value;
  const left = value.marks & ~marks;
  let deepMarks = left;
  if (isSequence(value)) for (const item of value.items) deepMarks |= item.deepMarks;
  if (isKeyed(value)) for (const item of value.entries.values()) deepMarks |= item.deepMarks;
  return { ...value, marks: left, deepMarks };
}
function unmarkDeep(value, marks = ALL_MARKS) {
  return stripMarks(value, marks);
}
function markedPaths(value, mark) {
  const paths = [];
  const visit = (current, path) => {
    if (current.marks & mark) paths.push(path);
    if (isSequence(current)) {
      current.items.forEach((item, index) => {
        if (item.deepMarks & mark) visit(item, [...path, { kind: "index", index }]);
      });
    } else if (isKeyed(current)) {
      for (const [key, item] of current.entries) {
        if ((item.deepMarks & mark) === 0) continue;
        visit(item, [...path, current.kind === "map" ? { kind: "key", key } : { kind: "attribute", name: key }]);
      }
    }
  };
  if (value.deepMarks & mark) visit(value, []);
  return paths;
}
function markPaths(value, paths, mark) {
  return paths.length === 0 ? value : markFrom(value, paths, 0, mark);
}
function selectorOf(step) {
  if (step.kind === "attribute") return step.name;
  if (step.kind === "key") return step.key;
  return step.kind === "index" ? step.index : void 0;
}
function markFrom(value, paths, depth, mark) {
  if (value.kind === "set") return withMarks(value, mark);
  const onward = /* @__PURE__ */ new Map();
  let own = 0;
  for (const path of paths) {
    const step = path[depth];
    if (step === void 0) own = mark;
    else if (onward.get(selectorOf(step))?.push(path) === void 0) onward.set(selectorOf(step), [path]);
  }
  if (onward.size === 0) return withMarks(value, own);
  let deepMarks = value.deepMarks;
  const markItem = (item, selector) => {
    const inner = onward.get(selector);
    if (inner === void 0) return item;
    const marked = markFrom(item, inner, depth + 1, mark);
    deepMarks |= marked.deepMarks;
    return marked;
  };
  if (isSequence(value)) return withMarks({ ...value, items: value.items.map(markItem), deepMarks }, own);
  if (isKeyed(value)) return withMarks({ ...value, entries: mapEntries(value.entries, markItem), deepMarks }, own);
  return withMarks(value, own);
}

export {
  SENSITIVE,
  EPHEMERAL,
  withMarks,
  withoutMarks,
  unmarkDeep,
  markedPaths,
  markPaths
};
