import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Fields,
  InvalidStateError
} from "./engines-failures.js";
import {
  parseModuleAddress,
  parseProviderAddress
} from "./language-address-parsing.js";
import {
  typeFromJson,
  typeToJson,
  valueFromJson,
  valueToJson
} from "./language-values-json.js";
import {
  JsonError,
  isJsonArray,
  parseJson,
  writeJson
} from "./language-json.js";
import {
  SENSITIVE,
  unmarkDeep,
  withMarks
} from "./language-values-marks.js";
import {
  ROOT_MODULE,
  compareInstances,
  compareKeys,
  instanceAddress,
  objectKey,
  providerText
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  messageOf
} from "./system-errors.js";

// src/state/write-content.ts
var objectTexts = /* @__PURE__ */ new WeakMap();
var quoted = (text) => JSON.stringify(text);
function contentMembers({ objects, outputs, checks }) {
  const outputTexts = [...outputs].sort(([a], [b]) => compareStrings(a, b)).map(([name, value]) => `${quoted(name)}:${outputText(value)}`);
  const resourceTexts = byResource(objects.values()).map(resourceText);
  const checksText = checks.length === 0 ? "null" : writeJson(checks.map(checkJson));
  return `"outputs":{${outputTexts.join(",")}},"resources":[${resourceTexts.join(",")}],"check_results":${checksText}`;
}
function foreignMembers(fields, superseded) {
  let text = "";
  for (const [name, json] of fields ?? []) if (name !== superseded) text += `,${quoted(name)}:${json}`;
  return text;
}
function byResource(objects) {
  const groups = /* @__PURE__ */ new Map();
  for (const object of objects) {
    const group = groups.get(object.address.resource);
    if (group === void 0) groups.set(object.address.resource, [object]);
    else group.push(object);
  }
  for (const group of groups.values()) {
    group.sort((a, b) => compareKeys(a.address.key, b.address.key) || compareStrings(a.deposed ?? "", b.deposed ?? ""));
  }
  return [...groups.values()].sort(([a], [b]) => compareInstances(a.address, b.address));
}
function resourceText(objects) {
  const { address, provider } = objects.find(({ deposed }) => deposed === void 0) ?? objects[0];
  const providerPerInstance = objects.some((object) => object.provider.key !== void 0);
  const providerMember = (of) => `"provider":${quoted(providerText(of))},`;
  const instances = objects.map(
    (object) => `{${providerPerInstance ? providerMember(object.provider) : ""}${objectMembers(object)}}`
  );
  return [
    "{",
    address.module.text === "" ? "" : `"module":${quoted(address.module.text)},`,
    `"mode":${quoted(address.mode)},"type":${quoted(address.type)},"name":${quoted(address.name)},`,
    providerPerInstance ? "" : providerMember(provider),
    `"instances":[${instances.join(",")}]`,
    foreignMembers(objects.find(({ resourceForeign }) => resourceForeign !== void 0)?.resourceForeign),
    "}"
  ].join("");
}
function objectMembers(object) {
  let text = objectTexts.get(object);
  if (text === void 0) {
    text = writeObject(object);
    objectTexts.set(object, text);
  }
  return text;
}
function writeObject(object) {
  const { address, attributes, identity } = object;
  const members = [];
  if (address.key !== void 0) members.push(`"index_key":${JSON.stringify(address.key)}`);
  if (object.tainted) members.push('"status":"tainted"');
  if (object.deposed !== void 0) members.push(`"deposed":${quoted(object.deposed)}`);
  members.push(
    `"schema_version":${object.schemaVersion}`,
    typeof attributes === "string" ? `"attributes":${attributes}` : `"attributes_flat":${writeJson(attributes)}`,
    `"sensitive_attributes":${writeJson(object.sensitivePaths.map((path) => path.map(stepJson)))}`
  );
  if (identity !== void 0) members.push(`"identity_schema_version":${identity.version},"identity":${identity.json}`);
  if (object.private?.length) members.push(`"private":"${Buffer.from(object.private).toString("base64")}"`);
  if (object.dependencies.length > 0) members.push(`"dependencies":${JSON.stringify(object.dependencies)}`);
  if (object.createBeforeDestroy) members.push('"create_before_destroy":true');
  return members.join(",") + foreignMembers(object.foreign, identity && "identity_schema_version");
}
function stepJson(step) {
  switch (step.kind) {
    case "attribute":
      return { type: "get_attr", value: step.name };
    case "key":
      return { type: "index", value: { value: step.key, type: "string" } };
    case "index":
      return { type: "index", value: { value: step.index, type: "number" } };
    case "element":
      return { type: "index", value: typedValueJson(step.element) };
  }
}
function outputText(value) {
  return writeJson({ ...typedValueJson(value), sensitive: value.deepMarks & SENSITIVE ? true : void 0 });
}
function typedValueJson(value) {
  return { value: valueToJson(unmarkDeep(value), value.type), type: typeToJson(value.type) };
}
function checkJson({ kind, declaration, status, instances }) {
  const objects = instances.map((instance) => ({
    object_addr: instance.address,
    status: instance.status,
    failure_messages: instance.failures.length === 0 ? void 0 : instance.failures
  }));
  return { object_kind: kind, config_addr: declaration, status, objects: objects.length === 0 ? null : objects };
}

// src/state/format.ts
import { createHash } from "node:crypto";

// src/state/read-content.ts
var RESOURCE_FIELDS = /* @__PURE__ */ new Set(["module", "mode", "type", "name", "each", "provider", "instances"]);
var OBJECT_FIELDS = /* @__PURE__ */ new Set([
  "index_key",
  "status",
  "deposed",
  "provider",
  "schema_version",
  "attributes",
  "attributes_flat",
  "sensitive_attributes",
  "private",
  "dependencies",
  "depends_on",
  "create_before_destroy"
]);
var IDENTIFIED_OBJECT_FIELDS = /* @__PURE__ */ new Set([...OBJECT_FIELDS, "identity", "identity_schema_version"]);
var CHECK_KINDS = ["resource", "output", "check", "var"];
var CHECK_STATUSES = ["pass", "fail", "error", "unknown"];
function readContent(state) {
  const objects = /* @__PURE__ */ new Map();
  const providers = /* @__PURE__ */ new Map();
  for (const [index, resource] of state.list("resources").entries()) {
    for (const object of readResource(new Fields(resource, `resource ${index + 1}`), providers)) {
      const key = objectKey(object.address, object.deposed);
      if (objects.has(key)) throw new InvalidStateError(`it lists ${key} twice.`);
      objects.set(key, object);
    }
  }
  const outputs = new Map([...state.map("outputs")].map(([name, json]) => [name, readOutput(name, json)]));
  return { objects, outputs, checks: state.list("check_results").flatMap(readCheck) };
}
function readResource(resource, providers) {
  const mode = resource.text("mode");
  if (mode !== "managed" && mode !== "data") return resource.reject("mode", 'must be "managed" or "data"');
  const named = { mode, type: resource.text("type"), name: resource.text("name") };
  const module = readModule(resource);
  const resourceForeign = resource.foreign(RESOURCE_FIELDS);
  const place = `an instance of ${instanceAddress(module, named, void 0).text}`;
  return resource.list("instances").map((json) => {
    const instance = new Fields(json, place);
    const provider = readProvider(instance.get("provider") === void 0 ? resource : instance, providers);
    return readObject(instance, instanceAddress(module, named, readKey(instance)), provider, resourceForeign);
  });
}
function readModule(resource) {
  const text = resource.optionalText("module");
  if (!text) return ROOT_MODULE;
  return parseModuleAddress(text) ?? resource.reject("module", "is not a module address");
}
function readProvider(holder, known) {
  const text = holder.text("provider");
  const provider = known.get(text) ?? providerOf(text) ?? holder.reject("provider", "is not a provider address");
  known.set(text, provider);
  return provider;
}
function providerOf(text) {
  const provider = parseProviderAddress(text);
  if (provider === void 0 || text.includes("provider[")) return provider;
  return { ...provider, source: provider.source.replace("/hashicorp/", "/-/") };
}
function readKey(instance) {
  const key = instance.get("index_key");
  return key === void 0 || typeof key === "string" ? key : instance.count("index_key");
}
function readObject(instance, address, provider, resourceForeign) {
  const status = instance.optionalText("status");
  if (status && status !== "tainted") instance.reject("status", 'must be "tainted" or absent');
  const privateText = instance.optionalText("private");
  const identity = instance.get("identity");
  return {
    address,
    deposed: instance.optionalText("deposed") || void 0,
    provider,
    tainted: status === "tainted",
    schemaVersion: instance.count("schema_version"),
    attributes: readAttributes(instance),
    sensitivePaths: instance.list("sensitive_attributes").map((path) => readPath(path, instance)),
    private: privateText ? Buffer.from(privateText, "base64") : void 0,
    dependencies: instance.texts("dependencies"),
    createBeforeDestroy: instance.flag("create_before_destroy"),
    identity: identity === void 0 ? void 0 : { version: instance.count("identity_schema_version"), json: writeJson(identity) },
    foreign: instance.foreign(identity === void 0 ? OBJECT_FIELDS : IDENTIFIED_OBJECT_FIELDS),
    resourceForeign
  };
}
function readAttributes(instance) {
  if (instance.get("attributes") !== void 0) return writeJson(instance.map("attributes"));
  if (instance.get("attributes_flat") === void 0) return instance.reject("attributes", "is missing");
  const flat = /* @__PURE__ */ new Map();
  for (const [name, json] of instance.map("attributes_flat")) {
    flat.set(name, typeof json === "string" ? json : instance.reject("attributes_flat", "must hold only strings"));
  }
  return flat;
}
function readPath(json, instance) {
  if (!isJsonArray(json)) return instance.reject("sensitive_attributes", "must list paths");
  return json.map((step) => readStep(new Fields(step, "a step of a sensitive path")));
}
function readStep(step) {
  const type = step.text("type");
  if (type === "get_attr") return { kind: "attribute", name: step.text("value") };
  if (type !== "index") return step.reject("type", 'must be "get_attr" or "index"');
  const key = readTypedValue(new Fields(step.get("value"), "the key of a sensitive path"));
  if (key.kind === "string") return { kind: "key", key: key.value };
  if (key.kind === "number" && typeof key.value === "number") return { kind: "index", index: key.value };
  return { kind: "element", element: key };
}
function readOutput(name, json) {
  const output = new Fields(json, `the output "${name}"`);
  const value = readTypedValue(output);
  return output.flag("sensitive") ? withMarks(value, SENSITIVE) : value;
}
function readTypedValue(holder) {
  const type = holder.get("type") ?? holder.reject("type", "is missing");
  try {
    return valueFromJson(holder.get("value") ?? null, typeFromJson(type));
  } catch (error) {
    return holder.reject("value", `does not fit its type (${messageOf(error)})`);
  }
}
function readCheck(json) {
  const check = new Fields(json, "a check result");
  const kind = CHECK_KINDS.find((known) => known === check.text("object_kind"));
  if (kind === void 0) return [];
  const instances = check.list("objects").map((item) => {
    const object = new Fields(item, "a checked object");
    return {
      address: object.text("object_addr"),
      status: readStatus(object),
      failures: object.texts("failure_messages")
    };
  });
  return [{ kind, declaration: check.text("config_addr"), status: readStatus(check), instances }];
}
function readStatus(holder) {
  return CHECK_STATUSES.find((known) => known === holder.optionalText("status")) ?? "unknown";
}

// src/state/format.ts
var FORMAT_VERSION = 4;
var MAX_STATE_BYTES = 500 * 1024 * 1024;
var STATE_FIELDS = /* @__PURE__ */ new Set([
  "version",
  "terraform_version",
  "serial",
  "lineage",
  "outputs",
  "resources",
  "check_results"
]);
function parseState(bytes) {
  const fields = new Fields(parseStateJson(bytes), "the state");
  checkFormat(fields);
  return {
    ...readContent(fields),
    lineage: fields.optionalText("lineage") ?? "",
    serial: fields.count("serial"),
    toolVersion: fields.optionalText("terraform_version") ?? "",
    foreign: fields.foreign(STATE_FIELDS)
  };
}
function writeState(state) {
  const { toolVersion, serial, lineage } = state;
  const head = JSON.stringify({ version: FORMAT_VERSION, terraform_version: toolVersion, serial, lineage }).slice(0, -1);
  return Buffer.from(`${head},${contentMembers(state)}${foreignMembers(state.foreign)}}
`);
}
function stateIdentity(bytes, state) {
  return { lineage: state.lineage, serial: state.serial, digest: createHash("sha256").update(bytes).digest("hex") };
}
function parseStateJson(bytes) {
  if (bytes.length > MAX_STATE_BYTES) {
    throw new InvalidStateError(`it is larger than the limit of ${MAX_STATE_BYTES / 1024 / 1024} MB.`);
  }
  const text = decode(bytes);
  if (text.trim() === "") throw new InvalidStateError("it is empty. Restore it from a backup.");
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    throw new InvalidStateError(`it is cut short or is not JSON (${error.message}). Restore it from a backup.`);
  }
}
function decode(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new InvalidStateError("it is not UTF-8 text. If a shell or an editor converted it, save it as UTF-8 again.");
  }
}
function checkFormat(fields) {
  if (fields.get("encrypted_data") !== void 0) {
    throw new InvalidStateError("OpenTofu encrypted it, and the built-in engine cannot decrypt it. Use `engine: tofu`.");
  }
  if (fields.get("version") === void 0) {
    throw new InvalidStateError('it has no "version", so it is not a Terraform or OpenTofu state.');
  }
  const version = fields.count("version");
  if (version < FORMAT_VERSION) {
    throw new InvalidStateError(
      `it has format version ${version}, from before Terraform 0.12. To upgrade it, run \`terraform apply\` with Terraform 0.12 and then with 0.13.`
    );
  }
  if (version > FORMAT_VERSION) {
    throw new InvalidStateError(`it has format version ${version}, and this release of Planseal reads version 4.`);
  }
}

export {
  readContent,
  contentMembers,
  parseState,
  writeState,
  stateIdentity,
  parseStateJson
};
