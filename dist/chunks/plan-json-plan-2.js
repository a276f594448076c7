import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  schemaKey
} from "./plan-plan.js";
import {
  impliedType,
  markSensitive
} from "./language-schema-values.js";
import {
  impliedValue,
  typeFromJson,
  typeToJson,
  valueFromJson
} from "./language-values-json.js";
import {
  RawJson,
  parseJson,
  writeJson
} from "./language-json.js";
import {
  DIALECT_VERSIONS
} from "./language-dialect.js";
import {
  SENSITIVE,
  markPaths
} from "./language-values-marks.js";
import {
  formatNumber,
  objectValue,
  stringValue
} from "./language-values-construct.js";
import {
  addressSteps,
  stepsText
} from "./plan-address-steps.js";
import {
  changeAddress,
  hasChanges,
  isApplyable
} from "./plan-counts.js";
import {
  UNKNOWN_KEY,
  compareInstances,
  moduleAddress,
  within
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";

// src/plan/json/sections.ts
function unlessEmpty(items) {
  return items.length === 0 ? void 0 : items;
}
function instanceFields(address) {
  const { mode, type, name, key } = address;
  return key === UNKNOWN_KEY ? { mode, type, name, index_unknown: true } : { mode, type, name, index: key };
}
function moduleTree(resources) {
  const root = { address: "", resources: [], children: [] };
  const nodes = /* @__PURE__ */ new Map([["", root]]);
  const nodeOf = (component, module) => {
    const address = module.text === "" ? component : within(component, module.text);
    const known2 = nodes.get(address);
    if (known2 !== void 0) return known2;
    const node = { address, resources: [], children: [] };
    const parent = module.text === "" ? root : nodeOf(component, moduleAddress(module.steps.slice(0, -1)));
    parent.children.push(node);
    nodes.set(address, node);
    return node;
  };
  for (const { component, address, fields } of resources) {
    const entry = { address: within(component, address.text), ...instanceFields(address), ...fields };
    nodeOf(component, address.module).resources.push(entry);
  }
  return moduleJson(root);
}
function moduleJson({ address, resources, children }) {
  return {
    resources: unlessEmpty(resources),
    address: address || void 0,
    child_modules: unlessEmpty(children.sort((a, b) => compareStrings(a.address, b.address)).map(moduleJson))
  };
}
function checksJson(component, checks) {
  return [...checks].sort((a, b) => compareStrings(a.declaration, b.declaration)).map((check) => ({
    address: declarationFields(component, check),
    status: check.status,
    instances: unlessEmpty(
      check.instances.map(({ address, status, failures }) => ({
        address: checkedInstanceFields(component, address),
        status,
        problems: unlessEmpty(failures.map((message) => ({ message })))
      }))
    )
  }));
}
function declarationFields(component, { kind, declaration }) {
  const { module, local } = splitModule(component, declaration);
  const isResource = kind === "resource";
  return {
    kind: kind === "output" ? "output_value" : kind,
    mode: isResource ? local.length > 2 ? local[0]?.name : "managed" : void 0,
    module,
    name: local.at(-1)?.name,
    to_display: within(component, declaration),
    type: isResource ? local.at(-2)?.name : void 0
  };
}
function checkedInstanceFields(component, address) {
  const { module, local } = splitModule(component, address);
  return { instance_key: keyJson(local.at(-1)?.key ?? ""), module, to_display: within(component, address) };
}
function splitModule(component, address) {
  const steps = addressSteps(address) ?? [];
  let length = 0;
  while (steps[length]?.name === "module") length += 2;
  const module = [component, stepsText(steps.slice(0, length))].filter((part) => part !== "").join(".");
  return { module: module || void 0, local: steps.slice(length) };
}
function keyJson(bracketed) {
  const literal = bracketed.slice(1, -1);
  if (literal === "" || literal === "*") return void 0;
  return new RawJson(
    literal.replace(/\\U([0-9a-f]{8})|\\.|([$%])\2\{/g, (match, code, sign) => {
      if (code !== void 0) return String.fromCodePoint(Number.parseInt(code, 16));
      return sign === void 0 ? match : `${sign}{`;
    })
  );
}

// src/plan/json/values.ts
function knownJson(value) {
  switch (value.kind) {
    case "null":
    case "unknown":
      return "null";
    case "string":
      return JSON.stringify(value.value);
    case "number": {
      const text = formatNumber(value.value);
      return /\d$/.test(text) ? text : JSON.stringify(text);
    }
    case "bool":
      return String(value.value);
    case "list":
    case "set":
    case "tuple":
      return `[${value.items.map(knownJson).join(",")}]`;
    case "map":
    case "object":
      return members(value.entries, (item) => item.kind === "unknown" ? void 0 : knownJson(item));
  }
}
function unknownJson(value) {
  return value.kind === "unknown" ? "true" : markerTree(value, unknownJson);
}
function sensitiveJson(value) {
  if (value.marks & SENSITIVE) return "true";
  if (value.kind !== "unknown") return markerTree(value, sensitiveJson);
  const { kind } = value.type;
  if (kind === "list" || kind === "set" || kind === "tuple") return "[]";
  return kind === "map" || kind === "object" ? "{}" : "false";
}
function pathJson(path) {
  const steps = path.map((step) => {
    if (step.kind === "element") return knownJson(step.element);
    if (step.kind === "index") return String(step.index);
    return JSON.stringify(step.kind === "key" ? step.key : step.name);
  });
  return `[${steps.join(",")}]`;
}
function markerTree(value, marker) {
  if ("items" in value) return `[${value.items.map(marker).join(",")}]`;
  if (!("entries" in value)) return "false";
  return members(value.entries, (item) => {
    const text = marker(item);
    return text === "false" ? void 0 : text;
  });
}
function members(entries, textOf) {
  const parts = [];
  for (const [key, item] of entries) {
    const text = textOf(item);
    if (text !== void 0) parts.push(`${JSON.stringify(key)}:${text}`);
  }
  return `{${parts.join(",")}}`;
}

// src/plan/stored-value.ts
function schemaOf(schemas, { address, provider }) {
  return schemas.get(schemaKey(provider.source, address.mode, address.type));
}
function storedValue(object, schema) {
  const { attributes, sensitivePaths } = object;
  const value = typeof attributes === "string" ? typedValue(parseJson(attributes), schema) : objectValue([...attributes].map(([key, text]) => [key, stringValue(text)]));
  return markPaths(schema === void 0 ? value : markSensitive(schema.block, value), sensitivePaths, SENSITIVE);
}
function typedValue(json, schema) {
  const typed = schema && attempt(() => valueFromJson(json, impliedType(schema.block)));
  if (typed !== void 0) return typed;
  if (!(json instanceof Map)) return impliedValue(json);
  return objectValue([...json].map(([name, item]) => [name, unwrapped(item) ?? impliedValue(item)]));
}
function unwrapped(json) {
  if (!(json instanceof Map) || json.size !== 2 || !json.has("value") || !json.has("type")) return void 0;
  return attempt(() => valueFromJson(json.get("value"), typeFromJson(json.get("type"))));
}
function attempt(decode) {
  try {
    return decode();
  } catch {
    return void 0;
  }
}

// src/plan/json-state.ts
var FORMAT_VERSION = "1.0";
function jsonState(state, schemas, toolVersion) {
  const fields = state && stateFields(/* @__PURE__ */ new Map([["", state]]), state.outputs, schemas, toolVersion);
  if (state === void 0 || fields === void 0) return writeJson({ format_version: FORMAT_VERSION });
  return writeJson({ ...fields, checks: unlessEmpty(checksJson("", state.checks)) });
}
function stateFields(components, outputs, schemas, toolVersion) {
  const resources = [...components].flatMap(
    ([component, { objects }]) => [...objects.values()].sort(compareObjects).map((object) => resourceOf(component, object, schemas))
  );
  if (resources.length === 0 && outputs.size === 0) return void 0;
  return {
    format_version: FORMAT_VERSION,
    terraform_version: toolVersion,
    values: { outputs: outputsJson(outputs), root_module: moduleTree(resources) }
  };
}
function compareObjects(a, b) {
  return compareInstances(a.address, b.address) || compareStrings(a.deposed ?? "", b.deposed ?? "");
}
function resourceOf(component, object, schemas) {
  const value = storedValue(object, schemaOf(schemas, object));
  const fields = {
    provider_name: object.provider.source,
    schema_version: object.schemaVersion,
    values: new RawJson(knownJson(value)),
    sensitive_values: new RawJson(sensitiveJson(value)),
    depends_on: unlessEmpty(object.dependencies.map((dependency) => within(component, dependency))),
    tainted: object.tainted || void 0,
    deposed_key: object.deposed,
    identity_schema_version: object.identity?.version,
    identity: object.identity && new RawJson(object.identity.json)
  };
  return { component, address: object.address, fields };
}
function outputsJson(outputs) {
  if (outputs.size === 0) return void 0;
  const sorted = [...outputs].sort(([a], [b]) => compareStrings(a, b));
  return new Map(
    sorted.map(([name, value]) => [
      name,
      {
        sensitive: (value.deepMarks & SENSITIVE) !== 0,
        value: new RawJson(knownJson(value)),
        type: typeToJson(value.type)
      }
    ])
  );
}

// src/plan/json-plan.ts
var ORIGINAL_JSON = "original-json-plan";
var JSON_ACTIONS = {
  "no-op": ["no-op"],
  create: ["create"],
  read: ["read"],
  update: ["update"],
  delete: ["delete"],
  "delete-then-create": ["delete", "create"],
  "create-then-delete": ["create", "delete"],
  forget: ["forget"],
  "forget-then-create": ["forget", "create"]
};
function jsonPlan(plan) {
  const original = plan.attachments.get(ORIGINAL_JSON);
  if (original !== void 0) return Buffer.from(original).toString();
  const toolVersion = DIALECT_VERSIONS[plan.dialect.name];
  const changes = plan.changes.filter(({ address, action }) => address.mode === "managed" || action !== "delete");
  const drift = plan.drift.filter(({ action }) => action !== "no-op" || plan.mode === "refresh-only");
  const priorStates = new Map(plan.components.map(({ address, priorState }) => [address, priorState]));
  return writeJson({
    format_version: "1.2",
    terraform_version: toolVersion,
    variables: byName([...plan.variables].map(([name, value]) => [name, { value: known(value) }])),
    planned_values: {
      outputs: byName(plan.outputs.filter(({ action }) => action !== "delete").map(plannedOutput)),
      root_module: moduleTree(changes.filter(leavesAnObject).map((change) => plannedResource(plan, change)))
    },
    resource_drift: unlessEmpty(drift.map(resourceChange)),
    resource_changes: unlessEmpty(changes.map(resourceChange)),
    deferred_changes: unlessEmpty(
      plan.deferred.map(({ reason, change }) => ({ reason, resource_change: resourceChange(change) }))
    ),
    output_changes: byName(plan.outputs.map((output) => [output.name, outputChange(output)])),
    prior_state: stateFields(priorStates, priorOutputs(plan), plan.schemas, toolVersion),
    configuration: configuration(plan),
    relevant_attributes: unlessEmpty(relevantAttributes(plan)),
    checks: unlessEmpty(plan.components.flatMap(({ address, checks }) => checksJson(address, checks))),
    timestamp: plan.timestamp,
    applyable: isApplyable(plan) && (plan.kind === "stack" || hasChanges(plan)),
    complete: plan.complete,
    errored: plan.errored
  });
}
function known(value) {
  return value.kind === "unknown" ? void 0 : new RawJson(knownJson(value));
}
function knownUnlessNull(value) {
  return value === void 0 || value.kind === "null" ? void 0 : known(value);
}
function byName(entries) {
  return entries.length === 0 ? void 0 : new Map(entries.sort(([a], [b]) => compareStrings(a, b)));
}
function resourceChange(change) {
  const { component, address, before, after, importing } = change;
  return {
    address: changeAddress(change),
    previous_address: change.previousAddress && within(component, change.previousAddress.text),
    module_address: (address.module.text === "" ? component : within(component, address.module.text)) || void 0,
    ...instanceFields(address),
    provider_name: change.provider.source,
    deposed: change.deposed,
    change: {
      actions: JSON_ACTIONS[change.action],
      before: known(before),
      after: known(after),
      after_unknown: new RawJson(after.hasUnknown ? unknownJson(after) : "{}"),
      before_sensitive: new RawJson(sensitiveJson(before)),
      after_sensitive: new RawJson(sensitiveJson(after)),
      replace_paths: unlessEmpty(change.replacePaths.map((path) => new RawJson(pathJson(path)))),
      importing: importing && { id: importing.id, identity: knownUnlessNull(importing.identity) },
      before_identity: knownUnlessNull(change.beforeIdentity),
      after_identity: knownUnlessNull(change.afterIdentity)
    },
    action_reason: change.reason
  };
}
function leavesAnObject({ action, deposed }) {
  return action !== "delete" && deposed === void 0;
}
function plannedResource(plan, change) {
  const schema = schemaOf(plan.schemas, change);
  const identity = knownUnlessNull(change.afterIdentity);
  const fields = {
    provider_name: change.provider.source,
    schema_version: schema?.version ?? 0,
    values: knownUnlessNull(change.after),
    sensitive_values: new RawJson(sensitiveJson(change.after)),
    identity_schema_version: identity && schema?.identity?.version,
    identity
  };
  return { component: change.component, address: change.address, fields };
}
function isSensitiveOutput({ before, after }) {
  return ((before.deepMarks | after.deepMarks) & SENSITIVE) !== 0;
}
function plannedOutput(output) {
  const { name, after } = output;
  const sensitive = isSensitiveOutput(output);
  return [name, after.hasUnknown ? { sensitive } : { sensitive, type: typeToJson(after.type), value: known(after) }];
}
function outputChange(output) {
  const { action, before, after } = output;
  const sensitive = isSensitiveOutput(output);
  return {
    actions: JSON_ACTIONS[action],
    before: known(before),
    after: known(after),
    after_unknown: after.hasUnknown && new RawJson(unknownJson(after)),
    before_sensitive: sensitive,
    after_sensitive: sensitive
  };
}
function priorOutputs(plan) {
  const outputs = new Map(plan.components.find(({ address }) => address === "")?.priorState.outputs);
  for (const { name, action, before, after } of plan.outputs) {
    const value = action === "delete" || after.hasUnknown ? outputs.get(name) ?? before : after;
    if (value.kind === "null") outputs.delete(name);
    else outputs.set(name, value);
  }
  return outputs;
}
function configuration({ kind, components }) {
  const texts = components.flatMap(
    ({ address, configuration: text }) => text === void 0 ? [] : [[address, new RawJson(text)]]
  );
  if (kind === "stack") return { root_module: {}, components: new Map(texts) };
  return texts[0]?.[1] ?? { root_module: {} };
}
function relevantAttributes(plan) {
  return plan.components.flatMap(
    (component) => component.relevantAttributes.map(({ resource, path }) => ({
      resource: within(component.address, resource),
      attribute: new RawJson(pathJson(path))
    }))
  ).sort((a, b) => compareStrings(a.resource, b.resource) || compareStrings(a.attribute.text, b.attribute.text));
}

export {
  knownJson,
  pathJson,
  schemaOf,
  storedValue,
  jsonState,
  stateFields,
  compareObjects,
  ORIGINAL_JSON,
  JSON_ACTIONS,
  jsonPlan,
  isSensitiveOutput
};
