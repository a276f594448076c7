import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isSensitiveOutput,
  knownJson,
  pathJson
} from "./plan-json-plan-2.js";
import {
  pathText
} from "./language-values-convert.js";
import {
  SENSITIVE
} from "./language-values-marks.js";
import {
  addressSteps
} from "./plan-address-steps.js";
import {
  changeAddress,
  changeKey,
  isDestructive,
  isPending
} from "./plan-counts.js";
import {
  providerText
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";

// src/plan/comparison.ts
import { createHash, createHmac } from "node:crypto";

// src/plan/preview.ts
function withinPreview(reviewed, next) {
  const exact = /* @__PURE__ */ new Map();
  const wildcards = /* @__PURE__ */ new Map();
  for (const { change } of reviewed.deferred) {
    const steps = stepsOf(change);
    if (steps.some(({ key }) => key === "[*]")) append(wildcards, declarationOf(steps), { steps, change });
    else append(exact, changeAddress(change), change);
  }
  return next.changes.filter((change) => isPending(change) && change.action !== "read").flatMap((change) => {
    const steps = stepsOf(change);
    const covering = (wildcards.get(declarationOf(steps)) ?? []).filter(
      (preview) => preview.steps.every(({ key }, index) => key === "[*]" || key === steps[index]?.key)
    );
    const previews = [...exact.get(changeAddress(change)) ?? [], ...covering.map((preview) => preview.change)];
    const problem = problemWith(change, previews);
    return problem === void 0 ? [] : [{ address: changeKey(change), problem }];
  });
}
function problemWith(change, previews) {
  if (isDestructive(change)) return change.action === "delete" ? "would be destroyed" : "would be replaced";
  if (previews.length === 0) return "was not in the preview";
  const alike = previews.filter(
    (preview) => preview.action === change.action && preview.previousAddress?.text === change.previousAddress?.text && preview.importing === void 0 === (change.importing === void 0) && (preview.importing?.id === void 0 || preview.importing.id === change.importing?.id)
  );
  if (alike.length === 0) return "has another action than the preview showed";
  const isCovered = ({ before, after }) => covers(after, change.after, before);
  return alike.some(isCovered) ? void 0 : "has other values than the preview showed";
}
function covers(preview, actual, before) {
  if (preview.kind === "unknown") return true;
  if (preview.kind === "null" && (before === void 0 || before.kind === "null")) return true;
  if ("entries" in preview) {
    if (!("entries" in actual) || actual.entries.size !== preview.entries.size) return false;
    return [...preview.entries].every(([key, item]) => {
      const other = actual.entries.get(key);
      return other !== void 0 && covers(item, other, before && "entries" in before ? before.entries.get(key) : void 0);
    });
  }
  if (!("items" in preview)) return actual.kind === preview.kind && knownJson(actual) === knownJson(preview);
  if (!("items" in actual)) return actual.kind === "unknown" && preview.items.length === 0;
  if (preview.kind === "set") return coversSet(preview.items, actual.items);
  return actual.items.length === preview.items.length && actual.items.every((item, index) => {
    const shown = preview.items[index];
    return shown !== void 0 && covers(shown, item, before && "items" in before ? before.items[index] : void 0);
  });
}
function coversSet(preview, actual) {
  return actual.length <= preview.length && preview.every((shown) => actual.some((item) => covers(shown, item, void 0))) && actual.every((item) => preview.some((shown) => covers(shown, item, void 0)));
}
function stepsOf(change) {
  return addressSteps(changeAddress(change)) ?? [{ name: changeAddress(change), key: "" }];
}
function declarationOf(steps) {
  return steps.map(({ name }) => name).join(".");
}
function append(lists, key, item) {
  const list = lists.get(key);
  if (list === void 0) lists.set(key, [item]);
  else list.push(item);
}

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
function unreviewedChanges(reviewed, fresh) {
  return comparePlans(reviewed, fresh).filter(({ kind }) => kind !== "dropped");
}
function changesDigest(plan, key) {
  const hash = key === void 0 ? createHash("sha256") : createHmac("sha256", key);
  hash.update(`${plan.mode}
`);
  for (const [name, { action, sides, facts }] of [...entriesOf(plan, true)].sort(([a], [b]) => compareStrings(a, b))) {
    hash.update(`${JSON.stringify([name, action, facts])}${sides.map(canonicalText).join(" ")}
`);
  }
  return hash.digest("hex");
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
  withinPreview,
  comparePlans,
  unreviewedChanges,
  changesDigest,
  canonicalText
};
