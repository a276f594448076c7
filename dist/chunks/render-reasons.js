import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  canonicalText
} from "./plan-comparison.js";
import {
  withEntries
} from "./language-values-convert.js";
import {
  isKeyed,
  mapEntries
} from "./language-values-construct.js";
import {
  changeAddress
} from "./plan-counts.js";
import {
  keyText,
  resourceText,
  within
} from "./language-addresses.js";

// src/render/relevant-drift.ts
function relevantDrift(plan) {
  const relevant = /* @__PURE__ */ new Map();
  for (const component of plan.components) {
    for (const { resource, path } of component.relevantAttributes) {
      const address = within(component.address, resource);
      if (relevant.get(address)?.push(path) === void 0) relevant.set(address, [path]);
    }
  }
  return plan.drift.flatMap((change) => {
    const addresses = /* @__PURE__ */ new Set([changeAddress(change), within(change.component, change.address.resource)]);
    const paths = [...addresses].flatMap((address) => relevant.get(address) ?? []);
    if (paths.length === 0 || change.action === "no-op") return [];
    const after = change.action === "update" ? changedOnlyAt(paths, change.before, change.after) : change.after;
    return canonicalText(after) === canonicalText(change.before) ? [] : [{ ...change, after }];
  });
}
function changedOnlyAt(paths, before, after) {
  if (paths.some((path) => path.length === 0) || !isKeyed(before) || !isKeyed(after) || after.kind === "map")
    return after;
  const entries = mapEntries(after.entries, (item, name) => {
    const former = before.entries.get(name);
    const onward = paths.filter(
      ([step]) => step?.kind === "attribute" && step.name === name || step?.kind === "key" && step.key === name
    ).map((path) => path.slice(1));
    if (former === void 0) return item;
    return onward.length === 0 ? former : changedOnlyAt(onward, former, item);
  });
  return withEntries(after, entries);
}

// src/render/reasons.ts
var DEFERRAL_CAUSES = {
  instance_count_unknown: "the number of resource instances is unknown",
  resource_config_unknown: "the resource configuration is unknown",
  provider_config_unknown: "the provider configuration is unknown",
  absent_prereq: "a prerequisite for this resource has not yet been created",
  deferred_prereq: "a prerequisite for this resource is deferred"
};
function terminalReason(change, name) {
  const { address, previousAddress } = change;
  switch (change.reason) {
    case "delete_because_no_resource_config":
      return `because ${name(resourceText(address))} is not in configuration`;
    case "delete_because_no_move_target":
      return `because ${name(previousAddress?.text ?? "it")} was moved to ${name(address.text)}, which is not in configuration`;
    case "delete_because_no_module":
      return `because ${name(address.module.text)} is not in configuration`;
    case "delete_because_wrong_repetition":
      if (address.key === void 0) return "because resource uses count or for_each";
      return `because resource does not use ${typeof address.key === "number" ? "count" : "for_each"}`;
    case "delete_because_count_index":
      return `because index ${keyText(address.key)} is out of range for count`;
    case "delete_because_each_key":
      return `because key ${name(keyText(address.key))} is not in for_each map`;
    case "delete_because_enabled_false":
      return "because enabled is false";
    case "read_because_config_unknown":
      return "config refers to values not yet known";
    case "read_because_dependency_pending":
      return "depends on a resource or a module with changes pending";
    case "read_because_check_nested":
      return "config will be reloaded to verify a check block";
    case "replace_by_triggers":
    case "replace_because_tainted":
    case "replace_by_request":
    case "replace_because_cannot_update":
    case void 0:
      return void 0;
  }
}

export {
  DEFERRAL_CAUSES,
  terminalReason,
  relevantDrift
};
