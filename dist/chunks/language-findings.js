import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Diagnostics,
  NativeBody,
  lineAt,
  parseFile,
  positionAt
} from "./language-diagnostics.js";
import {
  quote
} from "./language-quote.js";

// src/language/findings.ts
var MAX_EXCERPT_MARGIN = 500;
var MAX_EXCERPT_HIGHLIGHT = 4e3;
var topLevelBlocks = /* @__PURE__ */ new WeakMap();
function findingOf({ severity, summary, detail, address, range }) {
  const finding = { severity, summary, detail, ...address === void 0 ? {} : { address } };
  if (!range) return finding;
  const { file, start, end } = range;
  const location = { file: file.name, start: positionAt(file, start), end: positionAt(file, end) };
  return { ...finding, location, excerpt: excerptOf(range) };
}
function excerptOf(range) {
  const { file, start } = range;
  const end = Math.min(range.end, start + MAX_EXCERPT_HIGHLIGHT);
  const lineStart = start === 0 ? 0 : file.text.lastIndexOf("\n", start - 1) + 1;
  const lineEnd = file.text.indexOf("\n", Math.max(start, end - 1));
  const from = Math.max(lineStart, start - MAX_EXCERPT_MARGIN);
  const to = Math.min(lineEnd < 0 ? file.text.length : lineEnd, end + MAX_EXCERPT_MARGIN);
  const code = file.text.slice(from, to).replace(/\r$/, "");
  return {
    code,
    startLine: lineAt(file, start),
    highlightStart: Math.min(start - from, code.length),
    highlightEnd: Math.min(end - from, code.length),
    context: contextOf(range)
  };
}
function contextOf({ file, start }) {
  let blocks = topLevelBlocks.get(file);
  if (!blocks) {
    const body = /\.(tf|tofu|hcl)$/.test(file.name) ? parseFile(file, new Diagnostics()) : void 0;
    blocks = body instanceof NativeBody ? body.blocks : [];
    topLevelBlocks.set(file, blocks);
  }
  const block = blocks.find(({ range, body }) => range.start <= start && body instanceof NativeBody && start < body.end);
  return block && [block.type, ...block.labels.map(quote)].join(" ");
}

export {
  findingOf
};
