import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  earlyScope,
  modulesOf
} from "./engines-builtin-remote-state.js";
import {
  callsIn,
  subexpressions,
  traversalsIn
} from "./engines-state-id.js";
import {
  evaluate
} from "./language-expressions-calls.js";
import {
  Diagnostics,
  argumentsIn,
  parseFile
} from "./language-diagnostics.js";

// src/planner/config/named-paths.ts
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
var MAX_PATH_LENGTH = 1024;
var PATH_FUNCTIONS = /* @__PURE__ */ new Set([
  "abspath",
  "basename",
  "dirname",
  "format",
  "join",
  "lower",
  "trimsuffix",
  "trimprefix"
]);
var DIRECTORY_PREFIX = /^[^*?{[]*\//;
function namedPaths(tree) {
  const candidates = /* @__PURE__ */ new Map();
  const texts = /* @__PURE__ */ new Set();
  for (const place of modulesOf(tree)) {
    const { module } = place;
    const expressions = candidates.get(module) ?? stringsIn(
      module.files,
      [...module.calls.values()].map(({ source }) => source.range)
    );
    candidates.set(module, expressions);
    const scope = earlyScope(place);
    for (const expression of expressions) texts.add(pathText(expression, scope));
  }
  return existingPaths(tree.earlySettings.rootDirectory, texts);
}
function credentialPaths(tree) {
  const paths = [];
  for (const place of modulesOf(tree)) {
    const { providers, backend, locals } = place.module;
    const blocks = [...providers.values(), ...backend ? [backend] : []];
    const expressions = withLocalsUsed(
      blocks.flatMap(({ body }) => argumentsIn(body)),
      locals
    );
    paths.push(...pathsNamedBy(tree.earlySettings.rootDirectory, expressions, earlyScope(place)));
  }
  return paths;
}
function withLocalsUsed(expressions, locals) {
  const reached = new Set(expressions);
  for (const expression of reached) {
    for (const { root, steps } of traversalsIn(expression)) {
      const local = root === "local" && steps[0]?.kind === "attribute" && locals.get(steps[0].name);
      if (local) reached.add(local.expression);
    }
  }
  return reached;
}
function pathsNamedBy(rootDirectory, expressions, scope) {
  return existingPaths(
    rootDirectory,
    stringsAmong(expressions, []).map((expression) => pathText(expression, scope))
  );
}
function pathsNamedIn(rootDirectory, files, sources, scope) {
  return existingPaths(
    rootDirectory,
    stringsIn(files, sources).map((expression) => pathText(expression, scope))
  );
}
function existingPaths(rootDirectory, texts) {
  const paths = /* @__PURE__ */ new Set();
  for (const text of texts) {
    if (text.length > MAX_PATH_LENGTH || /[\n\0]/.test(text)) continue;
    const path = resolve(rootDirectory, text);
    const isSeparator = path === rootDirectory || dirname(path) === path;
    if (!isSeparator && existsSync(path)) paths.add(path);
  }
  return [...paths].sort();
}
function stringsIn(files, sources) {
  return stringsAmong(
    files.flatMap((file) => argumentsIn(parseFile(file, new Diagnostics()))),
    sources
  );
}
function stringsAmong(expressions, sources) {
  const placeKey = ({ file, start }) => `${file.name}:${start}`;
  const skipped = new Set(sources.map(placeKey));
  const found = [];
  const visit = (expression) => {
    const { kind } = expression;
    if (sources.length > 0 && skipped.has(placeKey(expression.range))) return;
    if (kind === "literal" ? expression.value.kind === "string" && !expression.isName : isPathLike(expression))
      found.push(expression);
    for (const inner of subexpressions(expression)) {
      if (kind !== "template" || inner.kind !== "literal" && inner.kind !== "traversal") visit(inner);
    }
  };
  for (const expression of expressions) visit(expression);
  return found;
}
function isPathLike(expression) {
  if (expression.kind === "call") return expression.name === "fileset" || PATH_FUNCTIONS.has(expression.name);
  return expression.kind === "template" || expression.kind === "traversal" && expression.root === "var";
}
function pathText(expression, scope) {
  const isGlob = expression.kind === "call" && expression.name === "fileset";
  const parts = isGlob ? expression.arguments : expression.kind === "template" ? expression.parts : [expression];
  let text = "";
  for (const part of parts) {
    const known = knownString(part, scope);
    if (known === void 0) return DIRECTORY_PREFIX.exec(text)?.[0] ?? "";
    text += isGlob ? `${known}/` : known;
  }
  return isGlob && /[*?{[]/.test(text) ? DIRECTORY_PREFIX.exec(text)?.[0] ?? "" : text;
}
function knownString(expression, scope) {
  if (!callsIn(expression).every(({ name }) => PATH_FUNCTIONS.has(name))) return void 0;
  const value = evaluate(expression, scope, new Diagnostics());
  return value.kind === "string" ? value.value : void 0;
}

export {
  namedPaths,
  credentialPaths,
  withLocalsUsed,
  pathsNamedBy,
  pathsNamedIn
};
