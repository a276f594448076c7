import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isSensitiveOutput,
  knownJson,
  pathJson
} from "./plan-address-steps.js";
import {
  changeKey,
  isPending
} from "./plan-counts.js";
import {
  providerText
} from "./language-addresses.js";
import {
  pathText
} from "./language-values-convert.js";
import {
  SENSITIVE
} from "./language-values-marks.js";

// src/plan/comparison.ts
var MAX_PARTS = 20;
function comparePlans(earlier, later) {
  const withProviders = earlier.engine === later.engine;
  const remaining = entriesOf(earlier, withProviders);
  const differences = [];
  for (const [key, entry] of entriesOf(later, withProviders)) {
    const counterpart = remaining.get(key);
    remaining.delete(key);
    const parts = counterpart === void 0 ? [] : differingParts(counterpart, entry);
    if (counterpart?.action === entry.action && parts.length === 0) continue;
    differences.push({
      kind: counterpart === void 0 ? "added" : "altered",
      subject: entry.subject,
      address: entry.address,
      earlierAction: counterpart?.action,
      laterAction: entry.action,
      parts
    });
  }
  for (const { subject, address, action } of remaining.values()) {
    differences.push({ kind: "dropped", subject, address, earlierAction: action, laterAction: void 0, parts: [] });
  }
  return differences;
}
function entriesOf(plan, withProviders) {
  const resource = (change) => resourceEntry(change, withProviders);
  const entries = [
    ...plan.changes.filter(isPending).map(resource),
    ...(plan.mode === "refresh-only" ? plan.drift : []).map((change) => ({
      ...resource(change),
      address: `${changeKey(change)} (in the state only)`
    })),
    ...plan.deferred.map(({ change }) => ({ ...resource(change), subject: "deferred" })),
    ...plan.components.filter(({ address, action }) => address !== "" && action === "forget").map(({ address }) => ({ subject: "resource", address, action: "forget", sides: [], facts: {} })),
    ...plan.outputs.filter(({ action }) => action !== "no-op").map((output) => {
      const sides = [output.before, output.after].map((side) => ({ ...side, marks: 0 }));
      const isSensitive = isSensitiveOutput(output);
      const facts = isSensitive ? { value: sides.map(canonicalText).join(" ") } : {};
      const address = `output.${output.name}`;
      return { subject: "output", address, action: output.action, sides: isSensitive ? [] : sides, facts };
    })
  ];
  return new Map(entries.map((entry) => [`${entry.subject} ${entry.address}`, entry]));
}
function resourceEntry(change, withProviders) {
  const { importing } = change;
  return {
    subject: "resource",
    address: changeKey(change),
    action: change.action,
    sides: [change.before, change.after],
    facts: {
      move: change.previousAddress?.text,
      import: importing && JSON.stringify([importing.id || null, importing.identity && knownJson(importing.identity)]),
      provider: withProviders ? providerText(change.provider) : void 0,
      "what forces replacement": change.replacePaths.map(pathJson).sort().join() || void 0
    }
  };
}
function differingParts(earlier, later) {
  const names = /* @__PURE__ */ new Set([...Object.keys(earlier.facts), ...Object.keys(later.facts)]);
  const parts = new Set([...names].filter((name) => earlier.facts[name] !== later.facts[name]));
  for (const [index, side] of later.sides.entries()) collectDifferences(earlier.sides[index], side, [], parts);
  return [...parts].slice(0, MAX_PARTS);
}
function collectDifferences(a, b, path, parts) {
  if (a === b) return;
  if (a !== void 0 && b !== void 0 && ((a.marks | b.marks) & SENSITIVE) === 0) {
    if ("entries" in a && "entries" in b) {
      for (const key of /* @__PURE__ */ new Set([...a.entries.keys(), ...b.entries.keys()])) {
        const step = b.kind === "map" ? { kind: "key", key } : { kind: "attribute", name: key };
        collectDifferences(a.entries.get(key), b.entries.get(key), [...path, step], parts);
      }
      return;
    }
  }
  if (a !== void 0 && b !== void 0 && canonicalText(a) === canonicalText(b)) return;
  parts.add(path.length === 0 ? "value" : pathText(path).replace(/^\./, ""));
}
function canonicalText(value) {
  const mark = value.marks & SENSITIVE ? "!" : "";
  if (value.kind === "unknown") return `${mark}?`;
  if ("items" in value) return `${mark}[${value.items.map(canonicalText).join(",")}]`;
  if (!("entries" in value)) return mark + knownJson(value);
  const members = [...value.entries].map(([key, item]) => `${JSON.stringify(key)}:${canonicalText(item)}`);
  return `${mark}{${members.join(",")}}`;
}

export {
  comparePlans,
  canonicalText
};
