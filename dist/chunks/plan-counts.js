import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  objectKey,
  within
} from "./language-addresses.js";

// src/plan/counts.ts
var NO_CHANGES = {
  add: 0,
  change: 0,
  replace: 0,
  destroy: 0,
  move: 0,
  import: 0,
  forget: 0,
  read: 0,
  deferred: 0,
  outputs: 0,
  refresh: 0
};
var COUNTED_AS = {
  "no-op": [],
  create: ["add"],
  read: ["read"],
  update: ["change"],
  delete: ["destroy"],
  "delete-then-create": ["replace"],
  "create-then-delete": ["replace"],
  forget: ["forget"],
  "forget-then-create": ["forget", "add"]
};
function countChanges(plan) {
  return {
    ...countResourceChanges(plan.changes),
    deferred: plan.deferred.length,
    outputs: plan.outputs.filter(({ action }) => action !== "no-op").length,
    refresh: plan.mode === "refresh-only" ? plan.drift.length : 0
  };
}
function countResourceChanges(changes) {
  const counts = { ...NO_CHANGES };
  for (const change of changes) {
    if (isBookkeeping(change)) continue;
    for (const name of COUNTED_AS[change.action]) counts[name]++;
    if (change.previousAddress !== void 0) counts.move++;
    if (change.importing !== void 0) counts.import++;
  }
  return counts;
}
function sumCounts(all) {
  const total = { ...NO_CHANGES };
  const names = Object.keys(total);
  for (const counts of all) for (const name of names) total[name] += counts[name];
  return total;
}
function hasChanges(plan) {
  return plan.changes.some(isPending) || plan.outputs.some(({ action }) => action !== "no-op") || plan.mode === "refresh-only" && plan.drift.length > 0 || plan.components.some(({ address, action }) => address !== "" && action === "forget");
}
function isApplyable(plan) {
  return !plan.errored;
}
function isPending(change) {
  if (isBookkeeping(change)) return false;
  return change.action !== "no-op" || change.previousAddress !== void 0 || change.importing !== void 0;
}
function isDestructive(change) {
  return change.address.mode === "managed" && (change.action === "delete" || isReplacement(change.action));
}
function isReplacement(action) {
  return action === "delete-then-create" || action === "create-then-delete";
}
function changeAddress(change) {
  return within(change.component, change.address.text);
}
function changeKey(change) {
  return within(change.component, objectKey(change.address, change.deposed));
}
function isBookkeeping({ address, action }) {
  return address.mode !== "managed" && action === "delete";
}

export {
  countChanges,
  countResourceChanges,
  sumCounts,
  hasChanges,
  isApplyable,
  isPending,
  isDestructive,
  isReplacement,
  changeAddress,
  changeKey
};
