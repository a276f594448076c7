import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  expressionFrom
} from "./language-hcl-expression-parser.js";
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";
import {
  BUILTIN_PROVIDER,
  ROOT_MODULE,
  UNKNOWN_KEY,
  instanceAddress,
  moduleAddress
} from "./language-addresses.js";

// src/language/address-parsing.ts
function addressParts(segments) {
  const module = [];
  let index = 0;
  for (; segments[index]?.name === "module"; index += 2) {
    const call = segments[index + 1];
    if (!call || segments[index]?.key !== void 0) return 'The name of a module call must follow "module".';
    module.push(call);
  }
  const first = segments[index];
  if (!first) return { module };
  const mode = first.name === "data" || first.name === "ephemeral" ? first.name : "managed";
  const isPrefixed = mode !== "managed" || first.name === "resource" && segments.length - index === 3;
  const [type, named, extra] = segments.slice(isPrefixed ? index + 1 : index);
  if (!type || !named || first.key !== void 0 || type.key !== void 0) {
    return "A resource is named by its type and its name, as in aws_instance.web.";
  }
  if (extra) return "Only an instance key may follow the name of a resource.";
  return { module, resource: { mode, type: type.name, name: named.name }, key: named.key };
}
function keyOf(value) {
  const isKey = value.kind === "string" || value.kind === "number";
  return isKey && typeof value.value !== "object" ? value.value : void 0;
}
function segmentsOf(expression) {
  const segments = [];
  const addKey = (key) => {
    const last = segments.at(-1);
    if (!last || last.key !== void 0 || key === void 0) return false;
    last.key = key;
    return true;
  };
  const add = (node) => {
    if (node.kind === "splat") return add(node.source) && addKey(UNKNOWN_KEY) && add(node.each);
    if (node.kind === "traversal") segments.push({ name: node.root, key: void 0 });
    else if (node.kind !== "steps" || !add(node.source)) return node.kind === "splat-item";
    return node.steps.every(
      (step) => step.kind === "index" ? addKey(keyOf(step.key)) : segments.push({ name: step.name, key: void 0 })
    );
  };
  return add(expression) ? segments : void 0;
}
function parseSegments(text) {
  return segmentsOf(expressionFrom({ name: "address", text }));
}
function parsePattern(text) {
  const segments = parseSegments(text);
  const parts = segments && addressParts(segments);
  return typeof parts === "string" ? void 0 : parts;
}
function patternOf(traversal, diagnostics) {
  const segments = segmentsOf(traversal);
  const parts = segments ? addressParts(segments) : "An instance has one key: a string or a whole number.";
  if (typeof parts !== "string") return parts;
  diagnostics.error("Invalid address", parts, traversal.range);
  return void 0;
}
function parseInstanceAddress(text) {
  const pattern = parsePattern(text);
  return pattern?.resource && instanceAddress(moduleAddress(pattern.module), pattern.resource, pattern.key);
}
function parseModuleAddress(text) {
  if (text === "") return ROOT_MODULE;
  const pattern = parsePattern(text);
  return pattern && !pattern.resource ? moduleAddress(pattern.module) : void 0;
}
function parseProviderAddress(text, legacyHost = REGISTRY_HOSTS.tofu) {
  const segments = parseSegments(text) ?? [];
  const steps = [];
  while (segments[0]?.name === "module" && segments[1]) {
    steps.push(segments[1]);
    segments.splice(0, 2);
  }
  const head = segments.shift();
  if (head?.name !== "provider") return void 0;
  const source = head.key ?? legacySource(segments.shift()?.name, legacyHost);
  const [alias, extra] = segments;
  if (typeof source !== "string" || source.split("/").length !== 3 || extra) return void 0;
  const address = { module: moduleAddress(steps).declaration, source };
  if (!alias) return address;
  if (alias.key === void 0) return { ...address, alias: alias.name };
  return typeof alias.key === "string" ? { ...address, alias: alias.name, key: alias.key } : void 0;
}
function legacySource(type, host) {
  if (type === "terraform") return BUILTIN_PROVIDER;
  return type && `${host}/hashicorp/${type}`;
}

export {
  addressParts,
  parseSegments,
  parsePattern,
  patternOf,
  parseInstanceAddress,
  parseModuleAddress,
  parseProviderAddress
};
