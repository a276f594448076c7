import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareInstances
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  UserError
} from "./system-errors.js";

// src/plan/assemble.ts
var IncompletePlanError = class extends UserError {
};
function assemblePlan(fragments) {
  let header;
  let verdict;
  const schemas = /* @__PURE__ */ new Map();
  const changes = [];
  const drift = [];
  const deferred = [];
  const components = [];
  const outputs = [];
  const files = [];
  const attachments = /* @__PURE__ */ new Map();
  const findings = [];
  for (const fragment of fragments) {
    if (verdict !== void 0) throw notApplyable("it goes on after its end");
    if (header === void 0 !== (fragment.kind === "header")) throw notApplyable("it must start with one header");
    switch (fragment.kind) {
      case "header":
        header = fragment.header;
        break;
      case "schema":
        schemas.set(fragment.key, fragment.schema);
        break;
      case "change":
        changes.push(fragment.change);
        break;
      case "drift":
        drift.push(fragment.change);
        break;
      case "deferred":
        deferred.push(fragment.deferred);
        break;
      case "component":
        components.push(fragment.component);
        break;
      case "output":
        outputs.push(fragment.output);
        break;
      case "file":
        files.push(fragment.file);
        break;
      case "attachment":
        attachments.set(fragment.name, fragment.content);
        break;
      case "finding":
        findings.push(fragment.finding);
        break;
      case "verdict":
        verdict = fragment.verdict;
        break;
    }
  }
  if (header === void 0 || verdict === void 0) throw notApplyable("it was cut short before planning ended");
  return {
    ...header,
    ...verdict,
    schemas,
    changes: changes.sort(compareChanges),
    drift: drift.sort(compareChanges),
    deferred: deferred.sort((a, b) => compareChanges(a.change, b.change)),
    components: components.sort((a, b) => compareStrings(a.address, b.address)),
    outputs: outputs.sort((a, b) => compareStrings(a.name, b.name)),
    files,
    attachments,
    findings
  };
}
function compareChanges(a, b) {
  return compareStrings(a.component, b.component) || compareInstances(a.address, b.address) || compareStrings(a.deposed ?? "", b.deposed ?? "");
}
function notApplyable(cause) {
  return new IncompletePlanError(`This plan is not applyable: ${cause}. Make a new plan.`);
}

export {
  assemblePlan
};
