import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  JSON_ACTIONS,
  ORIGINAL_JSON
} from "./plan-json-plan-2.js";
import {
  EMPTY_STATE
} from "./state-state.js";
import {
  parseInstanceAddress
} from "./language-address-parsing.js";
import {
  ACTION_REASONS,
  CHANGE_ACTIONS,
  DEFERRAL_REASONS,
  schemaKey
} from "./plan-plan.js";
import {
  impliedType
} from "./language-schema-values.js";
import {
  impliedValue,
  typeFromJson,
  valueToJson
} from "./language-values-json.js";
import {
  JsonError,
  JsonNumber,
  parseJson,
  writeJson
} from "./language-json.js";
import {
  REGISTRY_HOSTS
} from "./language-dialect.js";
import {
  SENSITIVE,
  markedPaths,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC,
  boolValue,
  listValue,
  mapValue,
  nullValue,
  objectType,
  objectValue,
  setValue,
  tupleValue,
  typesEqual,
  unknownValue
} from "./language-values-construct.js";
import {
  splitComponent
} from "./plan-address-steps.js";
import {
  objectKey
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/plan/json/provider-schemas.ts
var SECTIONS = {
  managed: "resource_schemas",
  data: "data_source_schemas",
  ephemeral: "ephemeral_resource_schemas"
};
function schemaLookup(text) {
  const providers = explained(() => JSON.parse(text).provider_schemas);
  return (source, mode, type) => explained(() => {
    const schema = own(own(providers, source)?.[SECTIONS[mode]], type);
    return schema && { version: schema.version ?? 0, block: blockOf(schema.block) };
  });
}
function explained(read) {
  try {
    return read();
  } catch (error) {
    throw new UserError(`The providers' schemas cannot be read: ${messageOf(error)}`);
  }
}
function own(named, name) {
  return named !== void 0 && Object.hasOwn(named, name) ? named[name] : void 0;
}
function converted(named, convert) {
  const entries = Object.entries(named ?? {}).sort(([a], [b]) => compareStrings(a, b));
  return new Map(entries.map(([name, item]) => [name, convert(item)]));
}
function blockOf(block) {
  return {
    attributes: converted(block?.attributes, attributeOf),
    blocks: converted(block?.block_types, (nested) => ({
      nesting: nested.nesting_mode,
      block: blockOf(nested.block),
      minItems: nested.min_items ?? 0,
      maxItems: nested.max_items ?? 0
    }))
  };
}
function attributeOf(attribute) {
  const { required, optional, computed, sensitive, write_only: writeOnly, nested_type: nestedType } = attribute;
  const flags = { required, optional, computed, sensitive, writeOnly };
  if (nestedType === void 0) return { type: typeFromJson(parseJson(JSON.stringify(attribute.type))), ...flags };
  const nested = { nesting: nestedType.nesting_mode, attributes: converted(nestedType.attributes, attributeOf) };
  const element = objectType([...nested.attributes].map(([name, { type: type2 }]) => [name, type2]));
  const type = nested.nesting === "single" ? element : { kind: nested.nesting, element };
  return { type, nested, ...flags };
}

// src/plan/json/reading.ts
var NO_FIELDS = /* @__PURE__ */ new Map();
function unreadable(problem) {
  return new UserError(`This is not a JSON plan that Planseal can read: ${problem}.`);
}
function asObject(json, what) {
  if (json === void 0 || json === null) return NO_FIELDS;
  if (json instanceof Map) return json;
  throw unreadable(`${what} must be an object`);
}
function objectIn(parent, name) {
  return asObject(parent.get(name), `"${name}"`);
}
function arrayIn(parent, name) {
  const json = parent.get(name) ?? [];
  if (Array.isArray(json)) return json;
  throw unreadable(`"${name}" must be an array`);
}
function objectsIn(parent, name) {
  return arrayIn(parent, name).map((item) => asObject(item, `each item of "${name}"`));
}
function optionalTextIn(parent, name) {
  const json = parent.get(name) ?? void 0;
  if (json === void 0 || typeof json === "string") return json;
  throw unreadable(`"${name}" must be a string`);
}
function textIn(parent, name) {
  const text = optionalTextIn(parent, name);
  if (text === void 0) throw unreadable(`"${name}" is missing`);
  return text;
}
function pathFromJson(json) {
  if (!Array.isArray(json)) throw unreadable("a path must be an array");
  return json.map((step) => {
    if (typeof step === "string") return { kind: "attribute", name: step };
    return step instanceof JsonNumber ? { kind: "index", index: Number(step.text) } : { kind: "element", element: impliedValue(step) };
  });
}
function valueFromParts(parts, type = DYNAMIC) {
  const value = unmarkedFromParts(parts, type);
  return parts.sensitive === true ? withMarks(value, SENSITIVE) : value;
}
function unmarkedFromParts({ known = null, unknown, sensitive }, type) {
  if (unknown === true) return unknownValue(type);
  if (known === null) return nullValue(type);
  if (typeof known === "boolean") return boolValue(known);
  if (Array.isArray(known)) {
    const items = known.map(
      (item, index) => valueFromParts(
        { known: item, unknown: partAt(unknown, index), sensitive: partAt(sensitive, index) },
        typeAt(type, index)
      )
    );
    if (type.kind !== "list" && type.kind !== "set" || !allHaveType(items, type.element)) return tupleValue(items);
    return type.kind === "list" ? listValue(type.element, items) : setValue(type.element, items);
  }
  if (!(known instanceof Map)) return impliedValue(known);
  const keys = new Set(known.keys());
  if (unknown instanceof Map) {
    for (const [key, marker] of unknown) if (marker === true) keys.add(key);
  }
  const entries = /* @__PURE__ */ new Map();
  for (const key of keys) {
    const item = { known: known.get(key), unknown: partAt(unknown, key), sensitive: partAt(sensitive, key) };
    entries.set(key, valueFromParts(item, typeAt(type, key)));
  }
  return type.kind === "map" && allHaveType([...entries.values()], type.element) ? mapValue(type.element, entries) : objectValue(entries);
}
function partAt(tree, step) {
  if (tree instanceof Map) return tree.get(step);
  return Array.isArray(tree) && typeof step === "number" ? tree[step] : void 0;
}
function typeAt(type, step) {
  if ("element" in type) return type.element;
  if (type.kind === "tuple" && typeof step === "number") return type.elements[step] ?? DYNAMIC;
  return type.kind === "object" && type.attributes.get(String(step)) || DYNAMIC;
}
function allHaveType(items, type) {
  return items.every((item) => typesEqual(item.type, type));
}

// src/plan/read-json-plan.ts
function fragmentsFromJsonPlan(text, providerSchemasJson) {
  const document = parseDocument(text);
  const types = new TypeIndex(providerSchemasJson === void 0 ? () => void 0 : schemaLookup(providerSchemasJson));
  const changesIn = (section) => objectsIn(document, section).filter(isStored).map((entry) => readChange(entry, types));
  const changes = changesIn("resource_changes");
  const drift = changesIn("resource_drift");
  const deferred = objectsIn(document, "deferred_changes").map((entry) => readDeferred(entry, types));
  const outputs = readOutputs(document);
  const errored = document.get("errored") === true;
  const complete = !errored && document.get("complete") !== false && deferred.length === 0;
  const components = readComponents(document, types, [...changes, ...deferred.map(({ change }) => change)], complete);
  const isRefreshOnly = !errored && changes.length === 0 && drift.some(({ action }) => action !== "delete");
  return [
    { kind: "header", header: readHeader(document, components, isRefreshOnly) },
    ...[...types.schemas].map(([key, schema]) => ({ kind: "schema", key, schema })),
    ...drift.map((change) => ({ kind: "drift", change })),
    ...changes.map((change) => ({ kind: "change", change })),
    ...deferred.map((entry) => ({ kind: "deferred", deferred: entry })),
    ...components.map((component) => ({ kind: "component", component })),
    ...outputs.map((output) => ({ kind: "output", output })),
    ...objectsIn(document, "action_invocations").map(
      (entry) => ({ kind: "finding", finding: invoked(entry) })
    ),
    { kind: "attachment", name: ORIGINAL_JSON, content: Buffer.from(text.replace(/^\uFEFF/, "").trim()) },
    { kind: "verdict", verdict: { errored, complete } }
  ];
}
var TypeIndex = class {
  schemas = /* @__PURE__ */ new Map();
  #lookUp;
  constructor(lookUp) {
    this.#lookUp = lookUp;
  }
  typeOf(source, { mode, type }) {
    const key = schemaKey(source, mode, type);
    const schema = this.schemas.get(key) ?? this.#lookUp(source, mode, type);
    if (schema === void 0) return void 0;
    this.schemas.set(key, schema);
    return impliedType(schema.block);
  }
};
function parseDocument(text) {
  let json;
  try {
    json = parseJson(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    throw error instanceof JsonError ? unreadable(`it is not JSON (${error.message})`) : error;
  }
  const document = asObject(json, "the whole");
  const version = textIn(document, "format_version");
  if (!/^[01]\./.test(version)) throw unreadable(`its format version is ${JSON.stringify(version)}, and not 1`);
  if (!["planned_values", "resource_changes", "output_changes", "errored"].some((name) => document.has(name))) {
    throw unreadable("it has no planned values or changes; `show -json` prints the state unless it is given a plan");
  }
  return document;
}
function isStored(entry) {
  return entry.get("mode") !== "ephemeral";
}
function readAddress(text) {
  const { component, rest } = splitComponent(text);
  const address = parseInstanceAddress(rest);
  if (address === void 0) throw unreadable(`${JSON.stringify(text)} is not a resource's address`);
  return { component, address };
}
function readAction(change) {
  const words = writeJson(arrayIn(change, "actions"));
  if (words === '["create","forget"]') return "forget-then-create";
  const action = CHANGE_ACTIONS.find((each) => JSON.stringify(JSON_ACTIONS[each]) === words);
  if (action === void 0) throw unreadable(`it has a change with the actions ${words}`);
  return action;
}
function readSides(change, type, beforeType = type) {
  return {
    before: valueFromParts({ known: change.get("before"), sensitive: change.get("before_sensitive") }, beforeType),
    after: valueFromParts(
      { known: change.get("after"), unknown: change.get("after_unknown"), sensitive: change.get("after_sensitive") },
      type
    )
  };
}
function optionalValue(json) {
  return json === void 0 || json === null ? void 0 : impliedValue(json);
}
function readChange(entry, types) {
  const { component, address } = readAddress(textIn(entry, "address"));
  const previous = optionalTextIn(entry, "previous_address");
  const source = optionalTextIn(entry, "provider_name") ?? "";
  const change = objectIn(entry, "change");
  const importing = change.get("importing") ? objectIn(change, "importing") : void 0;
  return {
    component,
    address,
    previousAddress: previous === void 0 ? void 0 : readAddress(previous).address,
    deposed: optionalTextIn(entry, "deposed"),
    provider: { module: "", source },
    action: readAction(change),
    reason: ACTION_REASONS.find((reason) => reason === entry.get("action_reason")),
    ...readSides(change, types.typeOf(source, address)),
    replacePaths: arrayIn(change, "replace_paths").map(pathFromJson),
    importing: importing && { id: optionalTextIn(importing, "id"), identity: optionalValue(importing.get("identity")) },
    beforeIdentity: optionalValue(change.get("before_identity")),
    afterIdentity: optionalValue(change.get("after_identity"))
  };
}
function readDeferred(entry, types) {
  const reason = DEFERRAL_REASONS.find((each) => each === entry.get("reason")) ?? "deferred_prereq";
  return { reason, change: readChange(objectIn(entry, "resource_change"), types), waitsFor: [] };
}
function readOutputs(document) {
  const planned = objectIn(objectIn(document, "planned_values"), "outputs");
  return [...objectIn(document, "output_changes")].map(([name, json]) => {
    const change = asObject(json, "an output");
    const action = readAction(change);
    if (action !== "no-op" && action !== "create" && action !== "update" && action !== "delete") {
      throw unreadable(`the output ${JSON.stringify(name)} has the action "${action}"`);
    }
    return { name, action, ...readSides(change, declaredType(objectIn(planned, name))) };
  });
}
function declaredType(output) {
  const type = output.get("type");
  try {
    return type === void 0 ? void 0 : typeFromJson(type);
  } catch {
    throw unreadable("an output's type is not one");
  }
}
function resourcesOf(module) {
  return [
    ...objectsIn(module, "resources").filter(isStored),
    ...objectsIn(module, "child_modules").flatMap(resourcesOf)
  ];
}
function readObject(entry, address, types) {
  const source = optionalTextIn(entry, "provider_name") ?? "";
  const known = objectIn(entry, "values");
  const sensitivePaths = markedPaths(valueFromParts({ known, sensitive: entry.get("sensitive_values") }), SENSITIVE);
  const version = entry.get("schema_version");
  return {
    address,
    deposed: optionalTextIn(entry, "deposed_key"),
    provider: { module: "", source },
    tainted: entry.get("tainted") === true,
    schemaVersion: version instanceof JsonNumber ? Number(version.text) : 0,
    attributes: writeJson(storedForm(known, types.typeOf(source, address))),
    sensitivePaths,
    private: void 0,
    dependencies: arrayIn(entry, "depends_on").filter((item) => typeof item === "string"),
    createBeforeDestroy: false
  };
}
function storedForm(known, type) {
  try {
    return type === void 0 ? known : valueToJson(valueFromParts({ known }, type), type);
  } catch {
    return known;
  }
}
function readComponents(document, types, changes, complete) {
  const objects = new Map(changes.map(({ component }) => [component, /* @__PURE__ */ new Map()]));
  const root = objectIn(objectIn(objectIn(document, "prior_state"), "values"), "root_module");
  for (const entry of resourcesOf(root)) {
    const { component, address } = readAddress(textIn(entry, "address"));
    const object = readObject(entry, address, types);
    objects.set(component, (objects.get(component) ?? /* @__PURE__ */ new Map()).set(objectKey(address, object.deposed), object));
  }
  if (objects.size === 0) objects.set("", /* @__PURE__ */ new Map());
  const relevantAttributes = objectsIn(document, "relevant_attributes").map((entry) => ({
    resource: textIn(entry, "resource"),
    path: pathFromJson(arrayIn(entry, "attribute"))
  }));
  const checks = objectsIn(document, "checks").map(readCheck);
  return [...objects].map(([address, stored]) => {
    const state = { ...EMPTY_STATE, objects: stored };
    return {
      address,
      action: "update",
      complete,
      dependsOn: [],
      outputs: [],
      previousState: state,
      priorState: state,
      checks: address === "" ? checks : [],
      relevantAttributes: address === "" ? relevantAttributes : [],
      graph: []
    };
  });
}
function readCheck(entry) {
  const address = objectIn(entry, "address");
  const statusOf = (holder) => ["pass", "fail", "error"].find((status) => status === holder.get("status")) ?? "unknown";
  return {
    kind: ["resource", "check", "var"].find((kind) => kind === address.get("kind")) ?? "output",
    declaration: textIn(address, "to_display"),
    status: statusOf(entry),
    instances: objectsIn(entry, "instances").map((instance) => ({
      address: textIn(objectIn(instance, "address"), "to_display"),
      status: statusOf(instance),
      failures: objectsIn(instance, "problems").map((problem) => textIn(problem, "message"))
    }))
  };
}
function invoked(entry) {
  const address = textIn(entry, "address");
  return { severity: "warning", summary: "An action will be invoked", detail: `Applying runs ${address}.`, address };
}
function readHeader(document, components, isRefreshOnly) {
  const configuration = objectIn(document, "configuration");
  const declared = objectIn(objectIn(configuration, "root_module"), "variables");
  const variables = [...objectIn(document, "variables")].map(([name, json]) => {
    const known = asObject(json, "a variable").get("value");
    return [name, valueFromParts({ known, sensitive: objectIn(declared, name).get("sensitive") })];
  });
  const sources = [...objectIn(configuration, "provider_config").values()].map(
    (json) => optionalTextIn(asObject(json, "a provider"), "full_name")
  );
  const usesHost = (host) => sources.some((source) => source?.startsWith(`${host}/`));
  const isTerraform = !usesHost(REGISTRY_HOSTS.tofu) && (usesHost(REGISTRY_HOSTS.terraform) || document.has("applyable"));
  const tool = isTerraform ? "terraform" : "tofu";
  return {
    engine: tool,
    kind: components.some(({ address }) => address !== "") ? "stack" : "root",
    dialect: { name: tool, assumed: false },
    mode: isRefreshOnly ? "refresh-only" : "normal",
    timestamp: optionalTextIn(document, "timestamp") ?? "",
    targets: [],
    excludes: [],
    replace: [],
    variables: new Map(variables),
    applyTimeVariables: [],
    providers: [],
    stateLocation: void 0,
    stateIdentity: void 0
  };
}

export {
  fragmentsFromJsonPlan
};
