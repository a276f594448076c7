import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/versions.ts
var VERSION = /^v?(\d{1,15})(?:\.(\d{1,15}))?(?:\.(\d{1,15}))?(?:-([\w.~-]+))?(?:\+([\w.~-]+))?$/;
var OPERATORS = [">=", "<=", "~>", "!=", ">", "<", "="];
function parseVersion(text) {
  const match = VERSION.exec(text);
  if (match === null) return void 0;
  const [, major, minor, patch, prerelease = "", build = ""] = match;
  return {
    numbers: [Number(major), Number(minor ?? 0), Number(patch ?? 0)],
    written: [major, minor, patch].filter((part) => part !== void 0).length,
    prerelease,
    build
  };
}
function versionText({ numbers, prerelease, build }) {
  return numbers.join(".") + (prerelease && `-${prerelease}`) + (build && `+${build}`);
}
function parseConstraints(text) {
  const constraints = [];
  for (const part of text.split(",").map((each) => each.trim())) {
    const operator = OPERATORS.find((each) => part.startsWith(each));
    const version = parseVersion(part.slice(operator?.length ?? 0).trimStart());
    if (version === void 0) return void 0;
    constraints.push({ operator: operator ?? "=", version });
  }
  return constraints;
}
function compareVersions(a, b) {
  return compareNumbers(a, b) || comparePrereleases(a.prerelease, b.prerelease);
}
function compareNumbers({ numbers: a }, { numbers: b }) {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}
function comparePrereleases(a, b) {
  if (a === b) return 0;
  if (a === "" || b === "") return a === "" ? 1 : -1;
  const left = a.split(".");
  const right = b.split(".");
  for (const [index, x] of left.entries()) {
    const y = right[index];
    if (y === void 0) break;
    if (x === y) continue;
    const xIsNumber = /^\d+$/.test(x);
    if (xIsNumber !== /^\d+$/.test(y)) return xIsNumber ? -1 : 1;
    return xIsNumber ? Number(x) - Number(y) : x < y ? -1 : 1;
  }
  return left.length - right.length;
}
function satisfies(version, constraints) {
  return constraints.every((constraint) => {
    const { operator, version: bound } = constraint;
    if (operator !== "=" && operator !== "!=") {
      if (version.prerelease === "") {
        if (operator === "~>" && bound.prerelease !== "") return false;
      } else if (bound.prerelease === "" || compareNumbers(version, bound) !== 0) return false;
    }
    return meets(version, constraint, bound.written - 1);
  });
}
function satisfiesAsProvider(version, constraints) {
  if (version.prerelease !== "" && !constraints.some(({ operator }) => operator === "=")) return false;
  return constraints.every((constraint) => meets(version, constraint, Math.max(1, constraint.version.written - 1)));
}
function meets(version, { operator, version: bound }, fixed) {
  const order = compareVersions(version, bound);
  switch (operator) {
    case "=":
      return order === 0;
    case "!=":
      return order !== 0;
    case ">":
      return order > 0;
    case ">=":
      return order >= 0;
    case "<":
      return order < 0;
    case "<=":
      return order <= 0;
    case "~>":
      return order >= 0 && bound.numbers.slice(0, fixed).every((number, index) => number === version.numbers[index]);
  }
}
var LOCK_FILE_ORDER = [">", ">=", "=", "~>", "<=", "<", "!="];
function constraintsText(constraints) {
  const sorted = constraints.toSorted(
    (a, b) => compareVersions(a.version, b.version) || LOCK_FILE_ORDER.indexOf(a.operator) - LOCK_FILE_ORDER.indexOf(b.operator) || b.version.written - a.version.written
  );
  return [...new Set(sorted.map(constraintText))].join(", ");
}
function constraintText({ operator, version }) {
  const text = versionText(version);
  if (operator === "=") return text;
  return `${operator} ${operator === "~>" && version.written < 3 ? text.replace(/^(\d+\.\d+)\.0/, "$1") : text}`;
}

export {
  parseVersion,
  versionText,
  parseConstraints,
  compareVersions,
  satisfies,
  satisfiesAsProvider,
  constraintsText
};
