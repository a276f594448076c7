import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  counted,
  painter,
  printable,
  printableLines,
  wrapped
} from "./render-colors.js";

// src/render/finding-text.ts
var DETAIL_WIDTH = 77;
var MAX_EXCERPT_LINES = 12;
function findingText(finding, options) {
  const paint = painter(options);
  const color = finding.severity === "error" ? "red" : "yellow";
  const label = paint("bold", paint(color, finding.severity === "error" ? "Error:" : "Warning:"));
  const paragraphs = [
    [`${label} ${paint("bold", printable(finding.summary))}`],
    placeLines(finding, paint),
    detailLines(finding)
  ];
  const lines = paragraphs.filter((each) => each.length > 0).flatMap((each, index) => index === 0 ? each : ["", ...each]);
  if (!options.color) return `${lines.join("\n")}
`;
  return `${[paint(color, "\u2577"), ...lines.map((line) => `${paint(color, "\u2502")} ${line}`), paint(color, "\u2575")].join("\n")}
`;
}
function findingsText(findings, options) {
  const warnings = groupFindings(findings.filter(({ severity }) => severity === "warning")).map(({ first, others }) => {
    if (others.length === 0) return first;
    return {
      ...first,
      detail: `${first.detail}

(and ${counted(others.length, "more similar warning")} elsewhere)`.trim()
    };
  });
  const errors = findings.filter(({ severity }) => severity === "error");
  return [...warnings, ...errors].map((finding) => findingText(finding, options)).join(options.color ? "" : "\n");
}
function groupFindings(findings, keyOf = (finding) => finding.summary) {
  const groups = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    const key = keyOf(finding);
    if (groups.get(key)?.others.push(finding) === void 0) groups.set(key, { first: finding, others: [] });
  }
  return [...groups.values()];
}
function findingJson({ severity, summary, detail, address, location, excerpt }) {
  return {
    severity,
    summary,
    detail,
    address,
    range: location && { filename: location.file, start: { ...location.start }, end: { ...location.end } },
    snippet: excerpt && {
      context: excerpt.context ?? null,
      code: excerpt.code,
      start_line: excerpt.startLine,
      highlight_start_offset: Buffer.byteLength(excerpt.code.slice(0, excerpt.highlightStart)),
      highlight_end_offset: Buffer.byteLength(excerpt.code.slice(0, excerpt.highlightEnd)),
      values: []
    }
  };
}
function placeLines({ address, location, excerpt }, paint) {
  const lines = address === void 0 ? [] : [`  with ${printable(address)},`];
  if (location === void 0) return lines;
  const context = excerpt?.context === void 0 ? "" : `, in ${printable(excerpt.context)}`;
  lines.push(`  on ${printable(location.file)} line ${location.start.line}${context}:`);
  if (excerpt === void 0) return lines;
  let offset = 0;
  const source = excerpt.code.split("\n").map((line, index) => {
    const [start = 0, end = 0] = [excerpt.highlightStart, excerpt.highlightEnd].map((at) => Math.max(0, at - offset));
    offset += line.length + 1;
    const part = (from, to) => printable(line.replace(/\r$/, "").slice(from, to));
    return `${String(excerpt.startLine + index).padStart(4)}: ${part(0, start)}${paint("underline", part(start, end))}${part(end)}`;
  });
  return [...lines, ...source.slice(0, MAX_EXCERPT_LINES), ...source.length > MAX_EXCERPT_LINES ? ["      ..."] : []];
}
function detailLines({ detail }) {
  if (detail === "") return [];
  return printableLines(detail).flatMap((line) => /^\s/.test(line) ? [line] : wrapped(line, DETAIL_WIDTH));
}

export {
  findingText,
  findingsText,
  groupFindings,
  findingJson
};
