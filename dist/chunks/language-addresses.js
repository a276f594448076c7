import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  quote
} from "./language-quote.js";

// src/language/addresses.ts
var UNKNOWN_KEY = /* @__PURE__ */ Symbol("unknown key");
var BUILTIN_PROVIDER = "terraform.io/builtin/terraform";
var ROOT_MODULE = { steps: [], text: "", declaration: "" };
function keyText(key) {
  if (key === void 0) return "";
  if (key === UNKNOWN_KEY) return "[*]";
  return `[${typeof key === "string" ? quote(key) : key}]`;
}
function within(container, address) {
  return container === "" ? address : `${container}.${address}`;
}
function childModule(parent, name, key) {
  return {
    steps: [...parent.steps, { name, key }],
    text: within(parent.text, `module.${name}${keyText(key)}`),
    declaration: within(parent.declaration, `module.${name}`)
  };
}
function moduleAddress(steps) {
  return steps.reduce((parent, { name, key }) => childModule(parent, name, key), ROOT_MODULE);
}
function resourceText({ mode, type, name }) {
  return mode === "managed" ? `${type}.${name}` : `${mode}.${type}.${name}`;
}
function instanceAddress(module, named, key) {
  const local = resourceText(named);
  const resource = within(module.text, local);
  const declaration = module.text === module.declaration ? resource : within(module.declaration, local);
  const { mode, type, name } = named;
  return { module, mode, type, name, key, text: resource + keyText(key), resource, declaration };
}
function objectKey(address, deposed) {
  return deposed === void 0 ? address.text : `${address.text} (deposed object ${deposed})`;
}
function providerText({ module, source, alias, key }) {
  return within(module, `provider[${quote(source)}]${alias === void 0 ? "" : `.${alias}`}${keyText(key)}`);
}
function patternText({ module, resource, key }) {
  const container = moduleAddress(module).text;
  return resource === void 0 ? container : within(container, resourceText(resource) + keyText(key));
}
var KEY_RANKS = { undefined: 0, number: 1, string: 2, symbol: 3 };
function compareKeys(a, b) {
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (typeof a === "string" && typeof b === "string") return compareStrings(a, b);
  return (KEY_RANKS[typeof a] ?? 0) - (KEY_RANKS[typeof b] ?? 0);
}
function compareModules(a, b) {
  if (a === b) return 0;
  if (a.steps.length !== b.steps.length) return a.steps.length - b.steps.length;
  for (const [index, step] of a.steps.entries()) {
    const other = b.steps[index] ?? step;
    const order = compareStrings(step.name, other.name) || compareKeys(step.key, other.key);
    if (order !== 0) return order;
  }
  return 0;
}
function compareInstances(a, b) {
  return compareModules(a.module, b.module) || compareStrings(a.mode, b.mode) || compareStrings(a.type, b.type) || compareStrings(a.name, b.name) || compareKeys(a.key, b.key);
}

export {
  UNKNOWN_KEY,
  BUILTIN_PROVIDER,
  ROOT_MODULE,
  keyText,
  within,
  childModule,
  moduleAddress,
  resourceText,
  instanceAddress,
  objectKey,
  providerText,
  patternText,
  compareKeys,
  compareInstances
};
