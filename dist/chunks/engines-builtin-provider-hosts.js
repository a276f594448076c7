import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ProviderCache,
  bindProvider,
  connectedComponents,
  recordedProvider,
  sourceOf
} from "./engines-builtin-install.js";
import {
  ByteReader,
  ByteWriter,
  CallError,
  WireError
} from "./planner-providers-wire-bytes.js";
import {
  reattachedProvider
} from "./planner-providers-reattach.js";
import {
  ResultLedger,
  createFunctionTable,
  decodeBody,
  expressionsIn,
  rangeOfPath,
  remoteStateReader
} from "./engines-builtin-remote-state.js";
import {
  traversalsIn
} from "./engines-state-id.js";
import {
  Semaphore
} from "./system-semaphore.js";
import {
  asNested,
  attributeAt,
  emptyValue,
  hasWriteOnly,
  impliedType,
  markSensitive,
  nestedAt,
  nestedAttributesType,
  objectsIn,
  replaceEntries,
  replaceObjects,
  withoutWriteOnly
} from "./language-schema-values.js";
import {
  impliedValue,
  typeFromJson,
  typeToJson,
  valueFromJson,
  valueToJson
} from "./language-values-json.js";
import {
  JsonError,
  isJsonObject,
  parseJson,
  writeJson
} from "./language-json.js";
import {
  CONSTANT_SCOPE,
  conform,
  evaluate
} from "./language-expressions-calls.js";
import {
  Diagnostics,
  parseFile
} from "./language-diagnostics.js";
import {
  isIdentifier
} from "./language-hcl-expression-parser.js";
import {
  ConversionError,
  equals,
  identical,
  pathText,
  transform,
  tryConvert,
  valueAt
} from "./language-values-convert.js";
import {
  DIALECT_VERSIONS,
  REGISTRY_HOSTS
} from "./language-dialect.js";
import {
  EPHEMERAL,
  SENSITIVE,
  markPaths,
  markedPaths,
  unmarkDeep,
  withMarks
} from "./language-values-marks.js";
import {
  FunctionError
} from "./language-functions-definition.js";
import {
  BOOL,
  DOUBLE_PRECISION,
  DYNAMIC,
  DYNAMIC_UNKNOWN,
  NOT_NULL,
  NUMBER,
  STRING,
  boolValue,
  compareNumbers,
  formatNumber,
  fromBigInt,
  fromDouble,
  hasDynamic,
  integerValue,
  isCollectionType,
  isKeyed,
  isSequence,
  keyedValue,
  listType,
  listValue,
  mapType,
  mapValue,
  nullValue,
  numberValue,
  objectLike,
  objectValue,
  parseNumber,
  sequenceValue,
  setValue,
  stringValue,
  toBigInt,
  toDouble,
  tupleValue,
  typeName,
  typesEqual,
  unknownValue,
  withoutOptional
} from "./language-values-construct.js";
import {
  BUILTIN_PROVIDER,
  ROOT_MODULE,
  UNKNOWN_KEY,
  childModule,
  instanceAddress,
  providerText,
  resourceText,
  within
} from "./language-addresses.js";
import {
  compareStrings,
  sortedMap
} from "./language-values-ordering.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  quote
} from "./language-quote.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/engines/builtin/provider-hosts.ts
var DEFAULT_HOSTS = Object.values(REGISTRY_HOSTS);
var LEGACY_NAMESPACE = "-";
var ProviderHosts = class {
  #planned = /* @__PURE__ */ new Map();
  #stored = /* @__PURE__ */ new Map();
  #rewritten = /* @__PURE__ */ new WeakMap();
  constructor(stored, configured, dialect) {
    const storedSources = new Set(stored);
    const configuredSources = [...configured];
    for (const source of storedSources) {
      const planned = plannedSource(source, configuredSources, dialect);
      if (planned === source) continue;
      this.#planned.set(source, planned);
      if (!source.includes(`/${LEGACY_NAMESPACE}/`) && !storedSources.has(planned)) this.#stored.set(planned, source);
    }
  }
  forPlanning(content) {
    return this.#rename(content, this.#planned, /* @__PURE__ */ new WeakMap());
  }
  /** Gives the same object for the same object each time, so that its text stays cached between checkpoints. */
  forStoring(content) {
    return this.#rename(content, this.#stored, this.#rewritten);
  }
  #rename(content, names, cache) {
    if (names.size === 0) return content;
    const objects = /* @__PURE__ */ new Map();
    for (const [key, object] of content.objects) {
      const source = names.get(object.provider.source);
      if (source !== void 0 && !cache.has(object))
        cache.set(object, { ...object, provider: { ...object.provider, source } });
      objects.set(key, cache.get(object) ?? object);
    }
    return { objects, outputs: content.outputs, checks: content.checks };
  }
};
function providerSourcesIn({ objects }) {
  return new Set([...objects.values()].map(({ provider }) => provider.source));
}
function plannedSource(source, configured, dialect) {
  const [host = "", namespace, type] = source.split("/");
  if (configured.includes(source) || !DEFAULT_HOSTS.includes(host)) return source;
  if (namespace === LEGACY_NAMESPACE) {
    const [only, ...others] = configured.filter((candidate) => candidate.endsWith(`/${type}`));
    return only !== void 0 && others.length === 0 ? only : `${REGISTRY_HOSTS[dialect]}/hashicorp/${type}`;
  }
  const twins = DEFAULT_HOSTS.map((other) => `${other}/${namespace}/${type}`);
  return twins.find((twin) => configured.includes(twin)) ?? `${REGISTRY_HOSTS[dialect]}/${namespace}/${type}`;
}

// src/planner/providers/builtin.ts
import { randomUUID } from "node:crypto";

// src/planner/providers/builtin-functions.ts
function unary(name, type, returns, call) {
  return {
    parameters: [{ name, type }],
    variadic: void 0,
    returns,
    call: (argument) => argument.hasUnknown ? unknownValue(returns) : call(argument)
  };
}
var BUILTIN_FUNCTIONS = /* @__PURE__ */ new Map([
  ["decode_tfvars", unary("src", STRING, DYNAMIC, decodeVariables)],
  ["encode_expr", unary("value", DYNAMIC, STRING, (value) => stringValue(new Lines(void 0, value).text()))],
  ["encode_tfvars", unary("value", DYNAMIC, STRING, encodeVariables)]
]);
function decodeVariables(source) {
  if (source.kind !== "string") throw new FunctionError("a string is required", 0);
  const diagnostics = new Diagnostics();
  const attributes = parseFile({ name: "argument", text: source.value }, diagnostics).readAttributes(diagnostics);
  const entries = [...attributes].map(
    ([name, { expression }]) => [name, evaluate(expression, CONSTANT_SCOPE, diagnostics)]
  );
  const error = diagnostics.all.find(({ severity }) => severity === "error");
  if (error !== void 0) throw new FunctionError(`invalid tfvars text: ${error.summary}`);
  return objectValue(entries);
}
function encodeVariables(variables) {
  if (!isKeyed(variables)) throw new FunctionError("an object is required, whose attributes become the variables", 0);
  if (![...variables.entries.keys()].every(isIdentifier)) {
    throw new FunctionError("every attribute name must be a valid variable name", 0);
  }
  const lines = new Lines();
  for (const [name, value] of variables.entries) lines.add(name, value);
  return stringValue(variables.entries.size === 0 ? "" : `${lines.text()}
`);
}
var Lines = class {
  #lines = [];
  constructor(key, value) {
    if (value !== void 0) this.add(key, value);
  }
  add(key, value) {
    this.#lines.push({ key, text: "", opens: 0 });
    this.#write(value);
  }
  #append(text2, opens = 0) {
    const line = this.#lines.at(-1);
    if (line === void 0) return;
    line.text += text2;
    line.opens += opens;
  }
  #write(value) {
    if (isSequence(value)) {
      this.#append("[", 1);
      for (const [index, item] of value.items.entries()) {
        if (index > 0) this.#append(", ");
        this.#write(item);
      }
      this.#append("]", -1);
    } else if (isKeyed(value)) {
      this.#append("{", 1);
      for (const [key, item] of value.entries) this.add(isIdentifier(key) ? key : quote(key), item);
      if (value.entries.size > 0) this.#lines.push({ key: void 0, text: "", opens: 0 });
      this.#append("}", -1);
    } else if (value.kind === "string") this.#append(quote(value.value));
    else if (value.kind === "number") this.#append(formatNumber(value.value));
    else this.#append(value.kind === "bool" ? String(value.value) : "null");
  }
  /** A line indents those after it once, however many brackets it opens. */
  text() {
    const levels = [];
    const widths = this.#keyWidths();
    const indented = this.#lines.map(({ key, text: text2, opens }, index) => {
      for (let closed = -opens; closed > 0 && levels.length > 0; ) {
        const level = levels.pop() ?? 0;
        if (level > closed) levels.push(level - closed);
        closed -= level;
      }
      const indent = "  ".repeat(levels.length);
      if (opens > 0) levels.push(opens);
      if (key === void 0) return indent + text2;
      return `${indent}${key}${" ".repeat(Math.max(0, (widths[index] ?? 0) - [...key].length))} = ${text2}`;
    });
    return indented.join("\n");
  }
  /** Equals signs line up along each run of one-line attributes. */
  #keyWidths() {
    const widths = new Array(this.#lines.length).fill(0);
    let start = 0;
    let widest = 0;
    for (let index = 0; index <= this.#lines.length; index++) {
      const line = this.#lines[index];
      if (line?.key !== void 0 && line.opens === 0) {
        widest = Math.max(widest, [...line.key].length);
        continue;
      }
      widths.fill(widest, start, index);
      start = index + 1;
      widest = 0;
    }
    return widths;
  }
};

// src/planner/providers/members.ts
function memberOf(container, key, type) {
  if (container.kind === "unknown") return unknownValue(type);
  return existingMember(container, key) ?? nullValue(type);
}
function existingMember(container, key) {
  if (typeof key === "number") return isSequence(container) ? container.items[key] : void 0;
  return isKeyed(container) ? container.entries.get(key) : void 0;
}
function sizeOf(value) {
  return isSequence(value) ? value.items.length : isKeyed(value) ? value.entries.size : 0;
}
var LONGEST_SHOWN_TEXT = 200;
function brief(value) {
  switch (value.kind) {
    case "null":
      return "null";
    case "unknown":
      return "an unknown value";
    case "string":
      return value.value.length > LONGEST_SHOWN_TEXT ? `a string of ${value.value.length} characters` : quote(value.value);
    case "number":
      return formatNumber(value.value);
    case "bool":
      return String(value.value);
    default:
      return `a value of type ${typeName(value.type)} and size ${sizeOf(value)}`;
  }
}

// src/planner/providers/builtin.ts
function blockOf(attributes) {
  return { attributes: new Map(Object.entries(attributes)), blocks: /* @__PURE__ */ new Map() };
}
var DATA = blockOf({
  id: { type: STRING, computed: true },
  input: { type: DYNAMIC, optional: true },
  output: { type: DYNAMIC, computed: true },
  triggers_replace: { type: DYNAMIC, optional: true }
});
var REMOTE_STATE = blockOf({
  backend: { type: STRING, required: true },
  config: { type: DYNAMIC, optional: true },
  defaults: { type: DYNAMIC, optional: true },
  outputs: { type: DYNAMIC, computed: true },
  workspace: { type: STRING, optional: true }
});
var DATA_IDENTITY = { version: 0, block: blockOf({ id: { type: STRING, required: true } }) };
var RESOURCES = {
  managed: /* @__PURE__ */ new Map([["terraform_data", { version: 0, block: DATA, identity: DATA_IDENTITY }]]),
  data: /* @__PURE__ */ new Map([["terraform_remote_state", { version: 0, block: REMOTE_STATE }]]),
  ephemeral: /* @__PURE__ */ new Map()
};
var BUILTIN_SCHEMAS = {
  provider: blockOf({}),
  meta: void 0,
  plansDestroy: false,
  movesState: true,
  resource: (mode, type) => RESOURCES[mode].get(type),
  typeNames: (mode) => RESOURCES[mode].keys(),
  function: (name) => BUILTIN_FUNCTIONS.get(name),
  functionNames: () => BUILTIN_FUNCTIONS.keys()
};
var NO_DATA = nullValue(impliedType(DATA));
var UNKNOWN_ID = unknownValue(STRING, NOT_NULL);
var TRIGGERS = [{ kind: "attribute", name: "triggers_replace" }];
var CLEAN = { diagnostics: [] };
var get = (object, name) => memberOf(object, name, DYNAMIC);
var failed = (summary, detail) => [{ severity: "error", summary, detail }];
function reply(value, diagnostics = []) {
  return { diagnostics, value, private: void 0, identity: void 0 };
}
function withAttributes(object, changes) {
  return replaceEntries(object, (entry, name) => changes[name] ?? entry);
}
function builtinProvider(options) {
  const noEphemerals = failed("Unsupported resource", "The built-in provider has no ephemeral resources.");
  const noLease = { diagnostics: noEphemerals, private: void 0, renewAt: void 0 };
  return {
    validateConfig: async (config) => ({ ...CLEAN, config }),
    configure: async () => CLEAN,
    validateResource: async (mode, _type, config) => ({
      diagnostics: setComputedAttributes(mode === "managed" ? DATA : REMOTE_STATE, config)
    }),
    upgradeState: async (_type, _version, stored) => readStored(stored, (json) => valueFromJson(parseJson(json), impliedType(DATA), { dropUnknownAttributes: true })),
    upgradeIdentity: async (_type, _version, stored) => {
      const type = impliedType(DATA_IDENTITY.block);
      const { diagnostics, value } = readStored(stored, (json) => valueFromJson(parseJson(json), type));
      return { diagnostics, identity: value };
    },
    read: async ({ current }) => ({ ...reply(unmarkDeep(current.value)), deferred: void 0 }),
    plan: async ({ prior, proposed }) => {
      const { value, requiresReplace } = planData(unmarkDeep(prior.value), unmarkDeep(proposed));
      return { ...reply(value), requiresReplace, legacy: false, deferred: void 0 };
    },
    apply: async ({ planned }) => ({ ...reply(applyData(unmarkDeep(planned.value))), legacy: false }),
    import: async ({ type, id, identity }) => {
      const given = identity === void 0 ? stringValue(id ?? "") : unmarkDeep(get(identity, "id"));
      const value = withAttributes(emptyValue(DATA), { id: given });
      return { ...CLEAN, objects: [{ type, value, private: void 0, identity: void 0 }], deferred: void 0 };
    },
    move: async ({ sourceProvider, sourceType, stored }) => {
      if (sourceType === "null_resource" && sourceProvider.endsWith("/hashicorp/null")) {
        return readStored(stored, fromNullResource);
      }
      const detail = `Only a null_resource can move to terraform_data, and this is a ${sourceType} of ${sourceProvider}.`;
      return reply(NO_DATA, failed("Unsupported move", detail));
    },
    readData: async ({ config }) => {
      try {
        return { ...CLEAN, value: await options.readRemoteState(unmarkDeep(config)), deferred: void 0 };
      } catch (error) {
        const summary = error instanceof UserError ? "Unable to read remote state" : "Remote state failed";
        const value = nullValue(impliedType(REMOTE_STATE));
        return { diagnostics: failed(summary, messageOf(error)), value, deferred: void 0 };
      }
    },
    openEphemeral: async () => ({ ...noLease, value: nullValue(DYNAMIC), deferred: void 0 }),
    renewEphemeral: async () => noLease,
    closeEphemeral: async () => noLease,
    callFunction: async (name, args) => {
      const definition = BUILTIN_FUNCTIONS.get(name);
      try {
        if (definition === void 0) throw new FunctionError(`the built-in provider has no function "${name}"`);
        return { value: definition.call(unmarkDeep(args[0] ?? nullValue(DYNAMIC))) };
      } catch (error) {
        return { error: messageOf(error), argument: error instanceof FunctionError ? error.argument : void 0 };
      }
    },
    interrupt: async () => {
    },
    close: async () => {
    }
  };
}
function setComputedAttributes(block, config) {
  if (!isKeyed(config)) return [];
  return [...block.attributes].filter(([name, { computed }]) => computed && get(config, name).kind !== "null").map(([name]) => ({
    severity: "error",
    summary: `"${name}" attribute is read-only`,
    detail: `The provider decides "${name}". Remove it from the configuration.`,
    path: [{ kind: "attribute", name }]
  }));
}
function planData(prior, proposed) {
  if (!isKeyed(proposed)) return { value: proposed, requiresReplace: [] };
  const input = get(proposed, "input");
  const changed = (name) => !identical(get(prior, name), get(proposed, name));
  if (prior.kind === "null") {
    const output = input.kind === "null" ? get(proposed, "output") : unknownValue(input.type);
    return { value: withAttributes(proposed, { id: UNKNOWN_ID, output }), requiresReplace: [] };
  }
  if (changed("triggers_replace")) {
    const output = input.kind === "null" ? input : unknownValue(input.type);
    return { value: withAttributes(proposed, { id: UNKNOWN_ID, output }), requiresReplace: [TRIGGERS] };
  }
  const value = changed("input") ? withAttributes(proposed, { output: unknownValue(input.type) }) : proposed;
  return { value, requiresReplace: [] };
}
function applyData(planned) {
  return replaceEntries(planned, (entry, name) => {
    if (entry.kind !== "unknown") return entry;
    return name === "id" ? stringValue(randomUUID()) : name === "output" ? get(planned, "input") : entry;
  });
}
function readStored(stored, read) {
  try {
    if (typeof stored !== "string") throw new UserError("it is in the flat format of Terraform 0.11");
    return reply(read(stored));
  } catch (error) {
    return reply(
      NO_DATA,
      failed("Invalid stored object", `The object in the state is unreadable: ${messageOf(error)}.`)
    );
  }
}
function fromNullResource(json) {
  const stored = parseJson(json);
  if (!isJsonObject(stored)) throw new UserError("it is not an object");
  const triggers = impliedValue(stored.get("triggers") ?? null);
  return withAttributes(emptyValue(DATA), {
    id: valueFromJson(stored.get("id") ?? null, STRING),
    // An object, as a literal in the configuration is, so that the move alone replaces nothing.
    triggers_replace: isKeyed(triggers) ? objectValue(triggers.entries) : nullValue(DYNAMIC)
  });
}

// src/planner/providers/wire/protobuf.ts
var text = (number) => ({ number, kind: "text", repeated: false });
var flag = (number) => ({ number, kind: "flag", repeated: false });
function integer(number) {
  return { number, kind: "integer", repeated: false };
}
function bytes(number) {
  return { number, kind: "bytes", repeated: false };
}
function one(number, kind) {
  return { number, kind, repeated: false };
}
function many(number, kind) {
  return { number, kind, repeated: true };
}
function message(fields) {
  const inOrder = Object.entries(fields);
  const byNumber = [];
  for (const entry of inOrder) byNumber[entry[1].number] = entry;
  return { fields, byNumber, inOrder };
}
var VARINT = 0;
var FIXED_64 = 1;
var DELIMITED = 2;
var FIXED_32 = 5;
function encodeMessage(description, given) {
  const writer = new ByteWriter();
  writeFields(writer, description, given);
  return writer.finish();
}
function writeFields(writer, description, given) {
  for (const [name, field] of description.inOrder) {
    const value = given[name];
    if (Array.isArray(value)) for (const item of value) writeField(writer, field, item);
    else if (value !== void 0) writeField(writer, field, value);
  }
}
function writeField(writer, { number, kind }, value) {
  const isVarint = kind === "integer" || kind === "flag";
  writeVarint(writer, number * 8 + (isVarint ? VARINT : DELIMITED));
  if (isVarint) {
    writeVarint(writer, Number(value));
  } else if (typeof value === "string") {
    const size = Buffer.byteLength(value);
    writeVarint(writer, size);
    writer.text(value, size);
  } else if (value instanceof Uint8Array) {
    writeVarint(writer, value.length);
    writer.bytes(value);
  } else {
    const start = writer.claim(1) + 1;
    writeFields(writer, kind, value);
    const size = writer.length - start;
    let extra = 0;
    for (let rest = size >>> 7; rest > 0; rest >>>= 7) extra++;
    const end = writer.claim(extra) + extra;
    if (extra > 0) writer.buffer.copyWithin(start + extra, start, start + size);
    writer.length = start - 1;
    writeVarint(writer, size);
    writer.length = end;
  }
}
function writeVarint(writer, value) {
  if (value < 0) {
    let rest2 = BigInt.asUintN(64, BigInt(value));
    for (; rest2 > 127n; rest2 >>= 7n) writer.byte(Number(rest2 & 127n) | 128);
    writer.byte(Number(rest2));
    return;
  }
  let rest = value;
  for (; rest > 127; rest = Math.floor(rest / 128)) writer.byte(rest % 128 | 128);
  writer.byte(rest);
}
function decodeMessage(description, input) {
  return readFields(new ByteReader(input), input.length, description);
}
function readFields(reader, end, description) {
  const decoded = {};
  for (const [name, field] of description.inOrder) decoded[name] = field.repeated ? [] : void 0;
  while (reader.position < end) {
    const tag = readVarint(reader);
    if (tag < 8 || tag > 4294967295) throw new WireError("it has an invalid field number");
    const known = description.byNumber[tag >>> 3];
    if (known === void 0) {
      skip(reader, tag & 7);
      continue;
    }
    const [name, field] = known;
    const value = readField(reader, field, tag & 7);
    if (field.repeated) decoded[name].push(value);
    else decoded[name] = value;
  }
  if (reader.position > end) throw new WireError("a field runs past the end of its message");
  return decoded;
}
function readField(reader, { number, kind }, wireType) {
  const isVarint = kind === "integer" || kind === "flag";
  if (wireType !== (isVarint ? VARINT : DELIMITED)) throw new WireError(`field ${number} has the wrong wire type`);
  const value = readVarint(reader);
  if (isVarint) return kind === "flag" ? value !== 0 : value;
  if (kind === "text") return reader.text(value);
  if (kind === "bytes") return reader.bytes(value);
  if (value < 0 || value > reader.remaining) throw new WireError("it ends too early");
  return readFields(reader, reader.position + value, kind);
}
function skip(reader, wireType) {
  if (wireType === VARINT) readVarint(reader);
  else if (wireType === DELIMITED) reader.take(readVarint(reader));
  else if (wireType === FIXED_64) reader.take(8);
  else if (wireType === FIXED_32) reader.take(4);
  else throw new WireError(`it has the unknown wire type ${wireType}`);
}
function readVarint(reader) {
  let small = 0;
  for (let shift = 0; shift < 28; shift += 7) {
    const byte = reader.byte();
    small |= (byte & 127) << shift;
    if (byte < 128) return small;
  }
  let large = BigInt(small);
  for (let shift = 28n; shift < 70n; shift += 7n) {
    const byte = reader.byte();
    large |= BigInt(byte & 127) << shift;
    if (byte < 128) return Number(BigInt.asIntN(64, large));
  }
  throw new WireError("it has an integer longer than 64 bits");
}

// src/planner/providers/wire/messages.ts
var DYNAMIC_VALUE = message({ msgpack: bytes(1), json: text(2) });
var PATH = message({ steps: many(1, message({ attribute: text(1), key: text(2), index: integer(3) })) });
var DIAGNOSTIC = message({ severity: integer(1), summary: text(2), detail: text(3), path: one(4, PATH) });
var IDENTITY = message({ data: one(1, DYNAMIC_VALUE) });
var RAW_STATE = message({ json: text(1), flatmap: many(2, message({ key: text(1), value: text(2) })) });
var TIMESTAMP = message({ seconds: integer(1), nanos: integer(2) });
var DEFERRED = message({ reason: integer(1) });
var SEVERITIES = [void 0, "error", "warning"];
var NESTINGS = [void 0, "single", "list", "set", "map", "group"];
var DEFERRAL_REASONS = [
  void 0,
  "resource_config_unknown",
  "provider_config_unknown",
  "absent_prereq"
];
var NOTHING = message({});
var CAPABILITIES = message({ deferralAllowed: flag(1), writeOnlyAllowed: flag(2) });
var ENTRY = message({ name: text(1), body: bytes(2) });
var SCHEMA = message({ version: integer(1), block: bytes(2) });
var ATTRIBUTE_FIELDS = {
  name: text(1),
  type: text(2),
  required: flag(4),
  optional: flag(5),
  computed: flag(6),
  sensitive: flag(7),
  deprecated: flag(9)
};
var ATTRIBUTE = message({ ...ATTRIBUTE_FIELDS, nested: bytes(10), writeOnly: flag(11) });
var NESTED_ATTRIBUTES = message({ attributes: many(1, ATTRIBUTE), nesting: integer(3) });
var BLOCK_FIELDS = {
  blocks: many(
    3,
    message({ name: text(1), block: bytes(2), nesting: integer(3), minItems: integer(4), maxItems: integer(5) })
  ),
  deprecated: flag(6)
};
var BLOCK_5 = message({
  attributes: many(2, message({ ...ATTRIBUTE_FIELDS, writeOnly: flag(10) })),
  ...BLOCK_FIELDS
});
var BLOCK_6 = message({ attributes: many(2, ATTRIBUTE), ...BLOCK_FIELDS });
var IDENTITY_SCHEMA = message({
  version: integer(1),
  attributes: many(2, message({ name: text(1), type: text(2), required: flag(3), optional: flag(4) }))
});
var PARAMETER = message({ name: text(1), type: text(2), allowNull: flag(3), allowUnknown: flag(4) });
var FUNCTION = message({
  parameters: many(1, PARAMETER),
  variadic: one(2, PARAMETER),
  returns: one(3, message({ type: text(1) }))
});
function method([name, nameIn5 = name], request, response) {
  return { name, paths: { 5: `/tfplugin5.Provider/${nameIn5}`, 6: `/tfplugin6.Provider/${name}` }, request, response };
}
var VALIDATION = message({ type: text(1), config: one(2, DYNAMIC_VALUE) });
var VERDICT = message({ diagnostics: many(1, DIAGNOSTIC) });
var UPGRADE = message({ type: text(1), version: integer(2), stored: one(3, RAW_STATE) });
var LEASE = message({ type: text(1), private: bytes(2) });
var METHODS = {
  schemas: method(
    ["GetProviderSchema", "GetSchema"],
    NOTHING,
    message({
      provider: bytes(1),
      managed: many(2, ENTRY),
      data: many(3, ENTRY),
      diagnostics: many(4, DIAGNOSTIC),
      meta: bytes(5),
      capabilities: one(6, message({ plansDestroy: flag(1), schemaCallOptional: flag(2), movesState: flag(3) })),
      functions: many(7, ENTRY),
      ephemeral: many(8, ENTRY)
    })
  ),
  identitySchemas: method(
    ["GetResourceIdentitySchemas"],
    NOTHING,
    message({ identities: many(1, ENTRY), diagnostics: many(2, DIAGNOSTIC) })
  ),
  validateConfig: method(
    ["ValidateProviderConfig", "PrepareProviderConfig"],
    message({ config: one(1, DYNAMIC_VALUE) }),
    message({ diagnostics: many(2, DIAGNOSTIC) })
  ),
  configure: method(
    ["ConfigureProvider", "Configure"],
    message({ toolVersion: text(1), config: one(2, DYNAMIC_VALUE), capabilities: one(3, CAPABILITIES) }),
    VERDICT
  ),
  validateManaged: method(
    ["ValidateResourceConfig", "ValidateResourceTypeConfig"],
    message({ ...VALIDATION.fields, capabilities: one(3, CAPABILITIES) }),
    VERDICT
  ),
  validateData: method(["ValidateDataResourceConfig", "ValidateDataSourceConfig"], VALIDATION, VERDICT),
  validateEphemeral: method(["ValidateEphemeralResourceConfig"], VALIDATION, VERDICT),
  upgradeState: method(
    ["UpgradeResourceState"],
    UPGRADE,
    message({ value: one(1, DYNAMIC_VALUE), diagnostics: many(2, DIAGNOSTIC) })
  ),
  upgradeIdentity: method(
    ["UpgradeResourceIdentity"],
    UPGRADE,
    message({ identity: one(1, IDENTITY), diagnostics: many(2, DIAGNOSTIC) })
  ),
  read: method(
    ["ReadResource"],
    message({
      type: text(1),
      value: one(2, DYNAMIC_VALUE),
      private: bytes(3),
      meta: one(4, DYNAMIC_VALUE),
      capabilities: one(5, CAPABILITIES),
      identity: one(6, IDENTITY)
    }),
    message({
      value: one(1, DYNAMIC_VALUE),
      diagnostics: many(2, DIAGNOSTIC),
      private: bytes(3),
      deferred: one(4, DEFERRED),
      identity: one(5, IDENTITY)
    })
  ),
  plan: method(
    ["PlanResourceChange"],
    message({
      type: text(1),
      prior: one(2, DYNAMIC_VALUE),
      proposed: one(3, DYNAMIC_VALUE),
      config: one(4, DYNAMIC_VALUE),
      private: bytes(5),
      meta: one(6, DYNAMIC_VALUE),
      capabilities: one(7, CAPABILITIES),
      identity: one(8, IDENTITY)
    }),
    message({
      value: one(1, DYNAMIC_VALUE),
      requiresReplace: many(2, PATH),
      private: bytes(3),
      diagnostics: many(4, DIAGNOSTIC),
      legacy: flag(5),
      deferred: one(6, DEFERRED),
      identity: one(7, IDENTITY)
    })
  ),
  apply: method(
    ["ApplyResourceChange"],
    message({
      type: text(1),
      prior: one(2, DYNAMIC_VALUE),
      planned: one(3, DYNAMIC_VALUE),
      config: one(4, DYNAMIC_VALUE),
      private: bytes(5),
      meta: one(6, DYNAMIC_VALUE),
      identity: one(7, IDENTITY)
    }),
    message({
      value: one(1, DYNAMIC_VALUE),
      private: bytes(2),
      diagnostics: many(3, DIAGNOSTIC),
      legacy: flag(4),
      identity: one(5, IDENTITY)
    })
  ),
  import: method(
    ["ImportResourceState"],
    message({ type: text(1), id: text(2), capabilities: one(3, CAPABILITIES), identity: one(4, IDENTITY) }),
    message({
      objects: many(
        1,
        message({ type: text(1), value: one(2, DYNAMIC_VALUE), private: bytes(3), identity: one(4, IDENTITY) })
      ),
      diagnostics: many(2, DIAGNOSTIC),
      deferred: one(3, DEFERRED)
    })
  ),
  move: method(
    ["MoveResourceState"],
    message({
      sourceProvider: text(1),
      sourceType: text(2),
      sourceVersion: integer(3),
      stored: one(4, RAW_STATE),
      type: text(5),
      private: bytes(6),
      storedIdentity: one(7, RAW_STATE),
      identityVersion: integer(8)
    }),
    message({
      value: one(1, DYNAMIC_VALUE),
      diagnostics: many(2, DIAGNOSTIC),
      private: bytes(3),
      identity: one(4, IDENTITY)
    })
  ),
  readData: method(
    ["ReadDataSource"],
    message({ ...VALIDATION.fields, meta: one(3, DYNAMIC_VALUE), capabilities: one(4, CAPABILITIES) }),
    message({ value: one(1, DYNAMIC_VALUE), diagnostics: many(2, DIAGNOSTIC), deferred: one(3, DEFERRED) })
  ),
  openEphemeral: method(
    ["OpenEphemeralResource"],
    message({ ...VALIDATION.fields, capabilities: one(3, CAPABILITIES) }),
    message({
      diagnostics: many(1, DIAGNOSTIC),
      renewAt: one(2, TIMESTAMP),
      value: one(3, DYNAMIC_VALUE),
      private: bytes(4),
      deferred: one(5, DEFERRED)
    })
  ),
  renewEphemeral: method(
    ["RenewEphemeralResource"],
    LEASE,
    message({ diagnostics: many(1, DIAGNOSTIC), renewAt: one(2, TIMESTAMP), private: bytes(3) })
  ),
  closeEphemeral: method(["CloseEphemeralResource"], LEASE, VERDICT),
  callFunction: method(
    ["CallFunction"],
    message({ name: text(1), args: many(2, DYNAMIC_VALUE) }),
    message({ value: one(1, DYNAMIC_VALUE), error: one(2, message({ text: text(1), argument: integer(2) })) })
  ),
  interrupt: method(["StopProvider", "Stop"], NOTHING, NOTHING)
};

// src/planner/providers/wire/msgpack-codes.ts
var CODES = {
  fixedMap: 128,
  fixedArray: 144,
  fixedString: 160,
  nil: 192,
  false: 194,
  true: 195,
  binary8: 196,
  extension8: 199,
  float32: 202,
  float64: 203,
  unsigned8: 204,
  signed8: 208,
  fixedExtension: 212,
  string8: 217,
  array16: 220,
  map16: 222,
  negative: 224
};
var REFINED_UNKNOWN = 12;
var REFINEMENT_KEYS = { notNull: 1, prefix: 2, lower: 3, upper: 4, minLength: 5, maxLength: 6 };

// src/planner/providers/wire/types.ts
var MAXIMUM_REMEMBERED_TYPES = 1e4;
var parsed = /* @__PURE__ */ new Map();
function parseType(text2) {
  let type = parsed.get(text2);
  if (type === void 0) {
    try {
      type = typeFromJson(parseJson(text2));
    } catch {
      throw new WireError("it has an invalid type");
    }
    if (parsed.size >= MAXIMUM_REMEMBERED_TYPES) parsed.clear();
    parsed.set(text2, type);
  }
  return type;
}
function typeText(type) {
  return writeJson(typeToJson(type));
}

// src/planner/providers/wire/msgpack-decode.ts
var MAXIMUM_DEPTH = 500;
var LONGEST_REFINED_LENGTH = 1e4;
function decodeValue(input, type) {
  const reader = new ByteReader(input);
  const value = readValue(reader, type, 0);
  if (reader.remaining > 0) throw new WireError("bytes follow the value");
  return value;
}
function readValue(reader, type, depth) {
  const code = reader.byte();
  if (code === CODES.nil) return nullValue(type);
  const extension = extensionSize(reader, code);
  if (extension >= 0) return readUnknown(reader, extension, type);
  if (depth > MAXIMUM_DEPTH) throw new WireError(`a value is nested more than ${MAXIMUM_DEPTH} deep`);
  switch (type.kind) {
    case "string":
      return stringValue(readString(reader, code));
    case "number":
      return readNumber(reader, code);
    case "bool":
      return boolValue(readBool(code));
    case "object":
      return readObject(reader, mapSize(reader, code), type, depth + 1);
    case "map":
      return readMap(reader, mapSize(reader, code), type, depth + 1);
    case "list":
    case "set":
      return readSequence(reader, arraySize(reader, code), type, depth + 1);
    case "tuple":
      if (arraySize(reader, code) !== type.elements.length) throw new WireError("a tuple has the wrong length");
      return tupleValue(type.elements.map((element) => readValue(reader, element, depth + 1)));
    case "dynamic":
      if (arraySize(reader, code) !== 2) throw new WireError("a dynamic value lacks its type");
      return readValue(reader, withoutOptional(parseType(readString(reader, reader.byte()))), depth + 1);
  }
}
function readObject(reader, size, type, depth) {
  const { attributes } = type;
  if (size !== attributes.size) throw new WireError(`an object has ${size} attributes in place of ${attributes.size}`);
  const { names, types, positions } = layoutOf(type);
  const values = new Array(size);
  for (let count = 0; count < size; count++) {
    const position = positions.get(readString(reader, reader.byte())) ?? -1;
    const attributeType = types[position];
    if (attributeType === void 0) throw new WireError("an object has an attribute that its schema lacks");
    values[position] = readValue(reader, attributeType, depth);
  }
  const entries = /* @__PURE__ */ new Map();
  for (let position = 0; position < size; position++) {
    const name = names[position] ?? "";
    const value = values[position];
    if (value === void 0) throw new WireError(`the attribute "${name}" is missing`);
    entries.set(name, value);
  }
  return hasDynamic(type) ? objectLike(type, entries) : keyedValue(type, entries);
}
var layouts = /* @__PURE__ */ new WeakMap();
function layoutOf(type) {
  let layout = layouts.get(type);
  if (layout === void 0) {
    const names = [...type.attributes.keys()];
    const positions = new Map(names.map((name, position) => [name, position]));
    layout = { names, types: [...type.attributes.values()], positions };
    layouts.set(type, layout);
  }
  return layout;
}
function readMap(reader, size, type, depth) {
  const entries = [];
  while (entries.length < size) {
    entries.push([readString(reader, reader.byte()), readValue(reader, type.element, depth)]);
  }
  if (!hasDynamic(type)) return keyedValue(type, sortedMap(entries));
  requireOneType(entries.map(([, element]) => element));
  return mapValue(type.element, entries);
}
function readSequence(reader, size, type, depth) {
  const items = [];
  while (items.length < size) items.push(readValue(reader, type.element, depth));
  if (!hasDynamic(type)) return sequenceValue(type, items);
  requireOneType(items);
  return (type.kind === "set" ? setValue : listValue)(type.element, items);
}
function requireOneType(elements) {
  const [first, ...rest] = elements.map(({ type }) => type).filter(({ kind }) => kind !== "dynamic");
  const other = first && rest.find((type) => !typesEqual(first, type));
  if (first && other) throw new WireError(`a collection mixes ${typeName(first)} with another ${typeName(other)}`);
}
function sizeAfter(reader, code, firstCode, forms, narrowest) {
  if (code < firstCode || code >= firstCode + forms) return -1;
  const width = narrowest << code - firstCode;
  return reader.buffer.readUIntBE(reader.take(width), width);
}
function expected(size, what) {
  if (size < 0) throw new WireError(`something else stands where the schema has ${what}`);
  return size;
}
function arraySize(reader, code) {
  if ((code & 240) === CODES.fixedArray) return code & 15;
  return expected(sizeAfter(reader, code, CODES.array16, 2, 2), "a sequence");
}
function mapSize(reader, code) {
  if ((code & 240) === CODES.fixedMap) return code & 15;
  return expected(sizeAfter(reader, code, CODES.map16, 2, 2), "an object or a map");
}
function extensionSize(reader, code) {
  if (code >= CODES.fixedExtension && code < CODES.string8) return 1 << code - CODES.fixedExtension;
  return sizeAfter(reader, code, CODES.extension8, 3, 1);
}
function stringSize(reader, code) {
  if ((code & 224) === CODES.fixedString) return code & 31;
  return sizeAfter(reader, code, code >= CODES.string8 ? CODES.string8 : CODES.binary8, 3, 1);
}
function readString(reader, code) {
  return reader.text(expected(stringSize(reader, code), "a string"));
}
function readBool(code) {
  if (code !== CODES.true && code !== CODES.false) expected(-1, "a bool");
  return code === CODES.true;
}
function readNumber(reader, code) {
  const { buffer } = reader;
  if (code < CODES.fixedMap) return integerValue(code);
  if (code >= CODES.negative) return integerValue(code - 256);
  if (code === CODES.float32 || code === CODES.float64) {
    const double = code === CODES.float32 ? buffer.readFloatBE(reader.take(4)) : buffer.readDoubleBE(reader.take(8));
    if (Number.isNaN(double)) throw new WireError("a number is NaN");
    return numberValue(fromDouble(double), DOUBLE_PRECISION);
  }
  if (code >= CODES.unsigned8 && code < CODES.fixedExtension) {
    const width = 1 << (code & 3);
    const offset = reader.take(width);
    const isSigned = code >= CODES.signed8;
    if (width < 8) return integerValue(isSigned ? buffer.readIntBE(offset, width) : buffer.readUIntBE(offset, width));
    const number2 = fromBigInt(isSigned ? buffer.readBigInt64BE(offset) : buffer.readBigUInt64BE(offset));
    return typeof number2 === "number" ? integerValue(number2) : numberValue(number2);
  }
  const number = parseNumber(reader.text(expected(stringSize(reader, code), "a number")));
  if (number === void 0) throw new WireError("text stands where the schema has a number");
  return numberValue(number);
}
function readUnknown(reader, size, type) {
  const isRefined = reader.byte() === REFINED_UNKNOWN;
  const payload = reader.bytes(size);
  if (!isRefined || size <= 1) return unknownValue(type);
  const refinements = readRefinements(new ByteReader(payload), type);
  return refinements.notNull === false ? nullValue(type) : unknownValue(type, refinements);
}
function readRefinements(reader, type) {
  const found = {};
  for (let left = mapSize(reader, reader.byte()); left > 0; left--) {
    const key = readNumber(reader, reader.byte()).value;
    const code = reader.byte();
    if (key === REFINEMENT_KEYS.notNull) {
      found.notNull = !readBool(code);
    } else if (key === REFINEMENT_KEYS.prefix && type.kind === "string") {
      found.prefix = readString(reader, code);
    } else if ((key === REFINEMENT_KEYS.lower || key === REFINEMENT_KEYS.upper) && type.kind === "number") {
      if (arraySize(reader, code) !== 2) throw new WireError("a bound on an unknown number is malformed");
      const bound = readNumber(reader, reader.byte()).value;
      found[key === REFINEMENT_KEYS.lower ? "lower" : "upper"] = { bound, inclusive: readBool(reader.byte()) };
    } else if ((key === REFINEMENT_KEYS.minLength || key === REFINEMENT_KEYS.maxLength) && isCollectionType(type)) {
      const length = readNumber(reader, code).value;
      if (typeof length !== "number" || length < 0 || length > LONGEST_REFINED_LENGTH) continue;
      found[key === REFINEMENT_KEYS.minLength ? "minLength" : "maxLength"] = length;
    } else break;
  }
  return found;
}

// src/planner/providers/wire/msgpack-encode.ts
var PLAIN_UNKNOWN = Uint8Array.of(CODES.fixedExtension, 0, 0);
var LONGEST_PREFIX = 60;
function encodeValue(value, type) {
  const writer = new ByteWriter();
  writeValue(writer, value, type);
  return writer.finish();
}
function writeValue(writer, value, type) {
  if (type.kind === "dynamic" && value.type.kind !== "dynamic") {
    const description = Buffer.from(typeText(value.type));
    writer.byte(CODES.fixedArray | 2);
    writeSize(writer, CODES.binary8, description.length, true);
    writer.bytes(description);
    writeValue(writer, value, value.type);
  } else if (value.kind === "null") writer.byte(CODES.nil);
  else if (value.kind === "unknown") writeUnknown(writer, value.refinements);
  else if (value.kind === "string" && type.kind === "string") writeString(writer, value.value);
  else if (value.kind === "number" && type.kind === "number") writeNumber(writer, value.value);
  else if (value.kind === "bool" && type.kind === "bool") writeBool(writer, value.value);
  else if (isKeyed(value) && type.kind === "object" && value.entries.size === type.attributes.size) {
    writeCount(writer, CODES.fixedMap, CODES.map16, type.attributes.size);
    for (const [name, attributeType] of type.attributes) {
      const attribute = value.entries.get(name);
      if (attribute === void 0) throw new WireError(`the attribute "${name}" is missing`);
      writeString(writer, name);
      writeValue(writer, attribute, attributeType);
    }
  } else if (isKeyed(value) && type.kind === "map") {
    writeCount(writer, CODES.fixedMap, CODES.map16, value.entries.size);
    for (const [key, element] of value.entries) {
      writeString(writer, key);
      writeValue(writer, element, type.element);
    }
  } else if (isSequence(value) && (type.kind === "list" || type.kind === "set")) {
    writeCount(writer, CODES.fixedArray, CODES.array16, value.items.length);
    for (const item of value.items) writeValue(writer, item, type.element);
  } else if (isSequence(value) && type.kind === "tuple" && value.items.length === type.elements.length) {
    writeCount(writer, CODES.fixedArray, CODES.array16, value.items.length);
    for (const [index, item] of value.items.entries()) writeValue(writer, item, type.elements[index] ?? item.type);
  } else throw new WireError(`${typeName(value.type)} stands where the schema has another ${typeName(type)}`);
}
function writeBool(writer, value) {
  writer.byte(value ? CODES.true : CODES.false);
}
function writeString(writer, text2) {
  const size = Buffer.byteLength(text2);
  if (size < 32) writer.byte(CODES.fixedString | size);
  else writeSize(writer, CODES.string8, size, true);
  writer.text(text2, size);
}
function writeCount(writer, fixedCode, code16, count) {
  if (count < 16) writer.byte(fixedCode | count);
  else writeSize(writer, code16, count, false);
}
function writeSize(writer, firstCode, size, has8Bits) {
  const rank = size > 65535 ? 2 : size > 255 || !has8Bits ? 1 : 0;
  writer.byte(firstCode + rank - (has8Bits ? 0 : 1));
  const offset = writer.claim(1 << rank);
  writer.buffer.writeUIntBE(size, offset, 1 << rank);
}
function writeNumber(writer, number) {
  if (typeof number === "number" && number >= -32 && number < 128) {
    writer.byte(number & 255);
    return;
  }
  const whole = toBigInt(number);
  const double = toDouble(number);
  if (whole !== void 0 && BigInt.asIntN(64, whole) === whole) {
    writer.byte(CODES.signed8 + 3);
    const offset = writer.claim(8);
    writer.buffer.writeBigInt64BE(whole, offset);
  } else if (whole === void 0 && compareNumbers(fromDouble(double), number) === 0) {
    writer.byte(CODES.float64);
    const offset = writer.claim(8);
    writer.buffer.writeDoubleBE(double, offset);
  } else writeString(writer, formatNumber(number));
}
function writeUnknown(writer, refinements) {
  const payload = refinements === void 0 ? void 0 : encodeRefinements(refinements);
  if (payload === void 0) {
    writer.bytes(PLAIN_UNKNOWN);
    return;
  }
  writeSize(writer, CODES.extension8, payload.length, true);
  writer.byte(REFINED_UNKNOWN);
  writer.bytes(payload);
}
function encodeRefinements({ notNull, prefix, lower, upper, minLength, maxLength }) {
  const writer = new ByteWriter();
  let count = 0;
  const entry = (name) => {
    count++;
    writer.byte(REFINEMENT_KEYS[name]);
    return writer;
  };
  writer.claim(1);
  if (notNull) writeBool(entry("notNull"), false);
  if (prefix) writeString(entry("prefix"), [...prefix].slice(0, LONGEST_PREFIX).join(""));
  for (const [name, limit] of [["lower", lower], ["upper", upper]]) {
    if (limit === void 0) continue;
    entry(name).byte(CODES.fixedArray | 2);
    writeNumber(writer, limit.bound);
    writeBool(writer, limit.inclusive);
  }
  if (minLength) writeNumber(entry("minLength"), minLength);
  if (maxLength !== void 0 && Number.isSafeInteger(maxLength)) writeNumber(entry("maxLength"), maxLength);
  writer.buffer[0] = CODES.fixedMap | count;
  return count === 0 ? void 0 : writer.finish();
}

// src/planner/providers/wire/conversions.ts
function toWire(value, type) {
  return { msgpack: encodeValue(value, type) };
}
function fromWire(sent, type) {
  if (sent?.msgpack?.length) return decodeValue(sent.msgpack, type);
  if (!sent?.json) return nullValue(type);
  try {
    return valueFromJson(parseJson(sent.json), type);
  } catch (error) {
    if (error instanceof JsonError || error instanceof ConversionError)
      throw new WireError("its JSON breaks the schema");
    throw error;
  }
}
function rawState(stored) {
  return typeof stored === "string" ? { json: stored } : { flatmap: [...stored].map(([key, value]) => ({ key, value })) };
}
function pathFromWire({ steps }) {
  return steps.map(({ attribute, key, index }) => {
    if (attribute !== void 0) return { kind: "attribute", name: attribute };
    return key === void 0 ? { kind: "index", index: index ?? 0 } : { kind: "key", key };
  });
}
function diagnosticFromWire({
  severity,
  summary,
  detail,
  path
}) {
  return {
    severity: SEVERITIES[severity ?? 0] ?? "error",
    summary: summary ?? "",
    detail: detail ?? "",
    path: path?.steps.length ? pathFromWire(path) : void 0
  };
}
function deferralFromWire(deferred, { deferralAllowed }) {
  if (deferred && !deferralAllowed) throw new UserError("it put the work off until later, which needs allow-deferral");
  return deferred && (DEFERRAL_REASONS[deferred.reason ?? 0] ?? "absent_prereq");
}
function timeFromWire(time) {
  if (time === void 0 || (time.seconds ?? 0) <= 0) return void 0;
  return (time.seconds ?? 0) * 1e3 + Math.floor((time.nanos ?? 0) / 1e6);
}
function privateFromWire(sent) {
  return sent?.length ? new Uint8Array(sent) : void 0;
}

// src/planner/providers/plugin.ts
var NO_BYTES = new Uint8Array();
var VALIDATIONS = {
  managed: METHODS.validateManaged,
  data: METHODS.validateData,
  ephemeral: METHODS.validateEphemeral
};
async function fetchSchemas(source, channel) {
  const { protocol } = channel;
  try {
    const schemas = await channel.call(METHODS.schemas.paths[protocol], NO_BYTES);
    const identities = await channel.call(METHODS.identitySchemas.paths[protocol], NO_BYTES).catch((error) => {
      if (error instanceof CallError && error.kind === "unimplemented") return NO_BYTES;
      throw error;
    });
    return { protocol, schemas, identities };
  } catch (error) {
    throw new UserError(failure(source, METHODS.schemas.name, error).detail);
  }
}
function failure(source, during, error) {
  const report = (summary2, detail) => ({ severity: "error", summary: summary2, detail });
  if (error instanceof WireError) {
    const detail = `The provider ${source} answered ${during} with something unreadable: ${error.message}.`;
    return report("Provider returned an invalid answer", `${detail} This is a fault in the provider.`);
  }
  if (!(error instanceof CallError)) {
    return report("Provider call failed", `Cannot call ${during} on the provider ${source}: ${messageOf(error)}.`);
  }
  const output = error.output === "" ? "" : ` It printed:

${error.output}`;
  const summary = error.kind === "ended" || error.kind === "silent" ? "Plugin did not respond" : "Plugin error";
  return report(summary, `During ${during}, the provider ${source} ${error.message}.${output}`);
}
var PluginProvider = class {
  #source;
  #channel;
  #schemas;
  #recall;
  constructor(source, channel, schemas, recall = (_, validate) => validate()) {
    this.#source = source;
    this.#channel = channel;
    this.#schemas = schemas;
    this.#recall = recall;
  }
  async validateConfig(config) {
    let msgpack;
    try {
      msgpack = sendable(() => encodeValue(config, impliedType(this.#schemas.provider)));
    } catch (error) {
      return { diagnostics: [failure(this.#source, METHODS.validateConfig.name, error)], config };
    }
    const validate = () => this.#call(METHODS.validateConfig, void 0, () => ({ config: { msgpack } }), nothing);
    return { ...await this.#recall(msgpack, validate), config };
  }
  configure(...[config, { toolVersion, deferralAllowed }]) {
    const request = () => ({
      toolVersion,
      config: toWire(config, impliedType(this.#schemas.provider)),
      capabilities: capabilities({ deferralAllowed })
    });
    return this.#call(METHODS.configure, void 0, request, nothing);
  }
  validateResource(mode, type, config) {
    const request = () => ({ type, config: this.#encode(mode, type, config), capabilities: capabilities({}) });
    return this.#call(VALIDATIONS[mode], type, request, nothing);
  }
  upgradeState(...[type, version, stored]) {
    return this.#call(
      METHODS.upgradeState,
      type,
      () => ({ type, version, stored: rawState(stored) }),
      (reply2) => ({ value: this.#decode("managed", type, reply2.value) })
    );
  }
  upgradeIdentity(type, version, json) {
    return this.#call(
      METHODS.upgradeIdentity,
      type,
      () => ({ type, version, stored: { json } }),
      (reply2) => ({ identity: this.#decodeIdentity(type, reply2.identity) ?? nullValue(DYNAMIC) })
    );
  }
  read(...[request]) {
    const { type, current } = request;
    return this.#call(
      METHODS.read,
      type,
      () => ({
        type,
        value: this.#encode("managed", type, current.value),
        private: current.private,
        identity: this.#encodeIdentity(type, current.identity),
        meta: this.#meta(request),
        capabilities: capabilities(request)
      }),
      (reply2) => ({ ...this.#object(type, reply2), deferred: deferralFromWire(reply2.deferred, request) })
    );
  }
  plan(...[request]) {
    const { type, prior, proposed, config } = request;
    return this.#call(
      METHODS.plan,
      type,
      () => {
        const sentConfig = this.#encode("managed", type, config);
        return {
          type,
          prior: this.#encode("managed", type, prior.value),
          proposed: proposed === config ? sentConfig : this.#encode("managed", type, proposed),
          config: sentConfig,
          private: prior.private,
          identity: this.#encodeIdentity(type, prior.identity),
          meta: this.#meta(request),
          capabilities: capabilities(request)
        };
      },
      (reply2) => ({
        ...this.#object(type, reply2),
        requiresReplace: reply2.requiresReplace.map(pathFromWire),
        legacy: reply2.legacy === true,
        deferred: deferralFromWire(reply2.deferred, request)
      })
    );
  }
  apply(...[request]) {
    const { type, prior, planned, config } = request;
    return this.#call(
      METHODS.apply,
      type,
      () => ({
        type,
        prior: this.#encode("managed", type, prior),
        planned: this.#encode("managed", type, planned.value),
        config: this.#encode("managed", type, config),
        private: planned.private,
        identity: this.#encodeIdentity(type, planned.identity),
        meta: this.#meta(request)
      }),
      (reply2) => ({ ...this.#object(type, reply2), legacy: reply2.legacy === true })
    );
  }
  import(...[request]) {
    const { type, id, identity } = request;
    return this.#call(
      METHODS.import,
      type,
      () => ({ type, id, identity: this.#encodeIdentity(type, identity), capabilities: capabilities(request) }),
      (reply2) => ({
        objects: reply2.objects.map((sent) => ({ type: sent.type ?? type, ...this.#object(sent.type ?? type, sent) })),
        deferred: deferralFromWire(reply2.deferred, request)
      })
    );
  }
  move(...[request]) {
    const { type, stored, identity } = request;
    return this.#call(
      METHODS.move,
      type,
      () => ({
        ...request,
        stored: rawState(stored),
        storedIdentity: identity && { json: identity.json },
        identityVersion: identity?.version
      }),
      (reply2) => this.#object(type, reply2)
    );
  }
  readData(...[request]) {
    const { type, config } = request;
    return this.#call(
      METHODS.readData,
      type,
      () => ({
        type,
        config: this.#encode("data", type, config),
        meta: this.#meta(request),
        capabilities: capabilities(request)
      }),
      (reply2) => ({
        value: this.#decode("data", type, reply2.value),
        deferred: deferralFromWire(reply2.deferred, request)
      })
    );
  }
  openEphemeral(...[request]) {
    const { type, config } = request;
    return this.#call(
      METHODS.openEphemeral,
      type,
      () => ({ type, config: this.#encode("ephemeral", type, config), capabilities: capabilities(request) }),
      (reply2) => ({
        value: this.#decode("ephemeral", type, reply2.value),
        private: privateFromWire(reply2.private),
        renewAt: timeFromWire(reply2.renewAt),
        deferred: deferralFromWire(reply2.deferred, request)
      })
    );
  }
  renewEphemeral(type, lease) {
    return this.#call(
      METHODS.renewEphemeral,
      type,
      () => ({ type, private: lease }),
      (reply2) => ({ private: privateFromWire(reply2.private), renewAt: timeFromWire(reply2.renewAt) })
    );
  }
  closeEphemeral(type, lease) {
    return this.#call(METHODS.closeEphemeral, type, () => ({ type, private: lease }), nothing);
  }
  async callFunction(name, args) {
    const signature = this.#schemas.function(name);
    if (signature === void 0) {
      return { error: `the provider ${this.#source} has no function "${name}"`, argument: void 0 };
    }
    const typeAt = (index) => withoutOptional((signature.parameters[index] ?? signature.variadic)?.type ?? DYNAMIC);
    const { diagnostics, value, error } = await this.#call(
      METHODS.callFunction,
      name,
      () => ({ name, args: args.map((argument, index) => toWire(argument, typeAt(index))) }),
      (reply2) => ({ value: fromWire(reply2.value, signature.returns), error: reply2.error })
    );
    const problem = diagnostics[0]?.detail ?? (error && (error.text ?? "the function failed"));
    return problem === void 0 ? { value } : { error: problem, argument: error?.argument };
  }
  async interrupt() {
    await this.#call(METHODS.interrupt, void 0, nothing, nothing);
  }
  close() {
    return this.#channel.close();
  }
  /** After a failure, `read` is given an empty reply, which yields null values. */
  async #call(method2, subject, request, read) {
    let diagnostics = [];
    try {
      const path = method2.paths[this.#channel.protocol];
      const isApply = method2.name === METHODS.apply.name;
      const answer = await this.#channel.call(path, encodeMessage(method2.request, sendable(request)), isApply);
      const reply2 = decodeMessage(method2.response, answer);
      const sent = reply2.diagnostics;
      if (sent?.length) diagnostics = sent.map(diagnosticFromWire);
      return { diagnostics, ...read(reply2) };
    } catch (error) {
      const during = subject === void 0 ? method2.name : `${method2.name} for ${subject}`;
      const empty = read(decodeMessage(method2.response, NO_BYTES));
      return { diagnostics: [...diagnostics, failure(this.#source, during, error)], ...empty };
    }
  }
  #encode(mode, type, value) {
    const schema = this.#schemas.resource(mode, type);
    if (schema === void 0) throw new UserError("it has no such type");
    return toWire(value, impliedType(schema.block));
  }
  #decode(mode, type, sent) {
    const schema = this.#schemas.resource(mode, type);
    if (schema !== void 0) return fromWire(sent, impliedType(schema.block));
    if (sent !== void 0) throw new WireError(`it has an object of the type "${type}", which has no schema`);
    return nullValue(DYNAMIC);
  }
  #encodeIdentity(type, identity) {
    if (identity === void 0 || identity.kind === "null") return void 0;
    const schema = this.#schemas.resource("managed", type)?.identity;
    return schema && { data: toWire(identity, impliedType(schema.block)) };
  }
  #decodeIdentity(type, sent) {
    const schema = sent && this.#schemas.resource("managed", type)?.identity;
    const identity = schema && fromWire(sent?.data, impliedType(schema.block));
    return identity?.kind === "null" ? void 0 : identity;
  }
  #object(type, sent) {
    return {
      value: this.#decode("managed", type, sent.value),
      private: privateFromWire(sent.private),
      identity: this.#decodeIdentity(type, sent.identity)
    };
  }
  #meta({ meta }) {
    const schema = this.#schemas.meta;
    return schema && toWire(meta ?? nullValue(DYNAMIC), impliedType(schema));
  }
};
function sendable(encode) {
  try {
    return encode();
  } catch (error) {
    throw error instanceof WireError ? new UserError(error.message) : error;
  }
}
function capabilities({ deferralAllowed }) {
  return { deferralAllowed: deferralAllowed || void 0, writeOnlyAllowed: true };
}
function nothing() {
  return {};
}

// src/planner/providers/schema-index.ts
var MAXIMUM_SCHEMA_DEPTH = 100;
var NO_BYTES2 = new Uint8Array();
var LazyTable = class {
  bodies;
  #decoded = /* @__PURE__ */ new Map();
  #decode;
  constructor(entries, decode) {
    this.bodies = new Map(entries.map(({ name = "", body = NO_BYTES2 }) => [name, body]));
    this.#decode = decode;
  }
  get(name) {
    let decoded = this.#decoded.get(name);
    const body = decoded === void 0 ? this.bodies.get(name) : void 0;
    if (body !== void 0) {
      decoded = this.#decode(body, name);
      this.#decoded.set(name, decoded);
    }
    return decoded;
  }
  names() {
    return [...sortedMap(this.bodies).keys()];
  }
};
var SchemaIndex = class {
  provider;
  meta;
  plansDestroy;
  movesState;
  /** Otherwise each process must be asked for its schemas before it will work. */
  schemaCallOptional;
  diagnostics;
  #resources;
  #functions;
  constructor(source, { protocol, schemas, identities }) {
    const reading = (what, read) => {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof WireError)) throw error;
        throw new UserError(`The provider ${source} sent an invalid schema for ${what}: ${error.message}.`);
      }
    };
    const reply2 = reading("itself", () => decodeMessage(METHODS.schemas.response, schemas));
    const identityReply = reading("identities", () => decodeMessage(METHODS.identitySchemas.response, identities));
    const identityTable = new LazyTable(identityReply.identities, readIdentitySchema);
    const table = (mode) => new LazyTable(
      reply2[mode],
      (body, name) => reading(name, () => ({
        ...readSchema(body, protocol),
        identity: mode === "managed" ? identityTable.get(name) : void 0
      }))
    );
    const { provider = NO_BYTES2, meta, capabilities: capabilities2 } = reply2;
    this.provider = reading("its configuration", () => readSchema(provider, protocol).block);
    this.meta = meta?.length ? reading("provider_meta", () => readSchema(meta, protocol).block) : void 0;
    this.plansDestroy = capabilities2?.plansDestroy === true;
    this.movesState = capabilities2?.movesState === true;
    this.schemaCallOptional = capabilities2?.schemaCallOptional === true;
    this.diagnostics = [...reply2.diagnostics, ...identityReply.diagnostics].map(diagnosticFromWire);
    this.#resources = { managed: table("managed"), data: table("data"), ephemeral: table("ephemeral") };
    this.#functions = new LazyTable(reply2.functions, (body, name) => reading(name, () => readFunction(body)));
  }
  resource(mode, type) {
    return this.#resources[mode].get(type);
  }
  typeNames(mode) {
    return this.#resources[mode].names();
  }
  function(name) {
    return this.#functions.get(name);
  }
  functionNames() {
    return this.#functions.names();
  }
};
function readSchema(body, protocol) {
  const { version = 0, block = NO_BYTES2 } = decodeMessage(SCHEMA, body);
  if (version < 0) throw new WireError("its version is negative");
  return { version, block: readBlock(block, protocol, 0) };
}
function readBlock(body, protocol, depth) {
  const sent = protocol === 5 ? decodeMessage(BLOCK_5, body) : decodeMessage(BLOCK_6, body);
  const attributes = readAttributes(sent.attributes, depth);
  const blocks = sent.blocks.map((nested) => {
    const { name = "", block = NO_BYTES2, minItems = 0, maxItems = 0 } = nested;
    const nesting = NESTINGS[nested.nesting ?? 0];
    if (nesting === void 0) throw new WireError(`the block "${name}" has an unknown nesting`);
    if (attributes.has(name)) throw new WireError(`"${name}" is both an attribute and a block`);
    return [name, { nesting, block: readBlock(block, protocol, depth + 1), minItems, maxItems }];
  });
  return { attributes, blocks: sortedMap(blocks), ...sent.deprecated && { deprecated: true } };
}
var FLAGS = ["required", "optional", "computed", "sensitive", "writeOnly", "deprecated"];
function readAttributes(sent, depth) {
  if (depth > MAXIMUM_SCHEMA_DEPTH) throw new WireError(`it is nested more than ${MAXIMUM_SCHEMA_DEPTH} deep`);
  return sortedMap(sent.map((attribute) => [attribute.name ?? "", readAttribute(attribute, depth)]));
}
function readAttribute(sent, depth) {
  const flags = Object.fromEntries(FLAGS.filter((name) => sent[name]).map((name) => [name, true]));
  if (sent.nested === void 0) return { type: withoutOptional(parseType(sent.type ?? "")), ...flags };
  const described = decodeMessage(NESTED_ATTRIBUTES, sent.nested);
  const nesting = NESTINGS[described.nesting ?? 0];
  if (nesting === void 0 || nesting === "group") throw new WireError(`"${sent.name}" has an unknown nesting`);
  const nested = { nesting, attributes: readAttributes(described.attributes, depth + 1) };
  return { type: nestedAttributesType(nested), nested, ...flags };
}
function readIdentitySchema(body) {
  const { version = 0, attributes } = decodeMessage(IDENTITY_SCHEMA, body);
  return { version, block: { attributes: readAttributes(attributes, 0), blocks: /* @__PURE__ */ new Map() } };
}
function readFunction(body) {
  const { parameters, variadic, returns } = decodeMessage(FUNCTION, body);
  return {
    parameters: parameters.map(readParameter),
    variadic: variadic && readParameter(variadic),
    returns: withoutOptional(parseType(returns?.type ?? ""))
  };
}
function readParameter(sent) {
  const { name = "", type = "", allowNull = false, allowUnknown = false } = sent;
  return { name, type: parseType(type), allowNull, allowUnknown, allowDynamic: allowNull || allowUnknown };
}

// src/planner/providers/schema-store.ts
var ENTRY2 = message({ protocol: integer(1), schemas: bytes(2), identities: bytes(3) });
var FEATURE_VARIABLES = /BETA|EXPERIMENT|FEATURE|PREVIEW|ENHANCED|^TF_X_/i;
var shared = /* @__PURE__ */ new Map();
function storedSchemas(request) {
  const features = Object.entries(request.environment).filter(([name]) => FEATURE_VARIABLES.test(name));
  const key = JSON.stringify([request.source, request.hash, features.sort()]);
  const loading = shared.get(key)?.catch(() => load(key, request)) ?? load(key, request);
  shared.set(key, loading);
  return loading;
}
async function load(key, { source, cache, fetch, onWrite }) {
  const entry = await cache.read("schemas", key);
  if (entry !== void 0) {
    const { protocol, schemas = new Uint8Array(), identities = new Uint8Array() } = decodeMessage(ENTRY2, entry);
    return new SchemaIndex(source, { protocol: protocol === 5 ? 5 : 6, schemas, identities });
  }
  const raw = await fetch();
  const index = checkedIndex(source, raw);
  onWrite(cache.write("schemas", key, encodeMessage(ENTRY2, raw)));
  return index;
}
function checkedIndex(source, raw) {
  const index = new SchemaIndex(source, raw);
  const errors = index.diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length === 0) return index;
  const reasons = errors.map(({ summary, detail }) => detail === "" ? summary : `${summary}: ${detail}`);
  throw new UserError(`The provider ${source} could not give its schemas. ${reasons.join("\n")}`);
}

// src/planner/providers/verdicts.ts
import { createHash, randomBytes, scrypt } from "node:crypto";
import { promisify } from "node:util";
var SLOW_MILLISECONDS = 300;
var KEPT_VERDICTS = 200;
var SALT_BYTES = 16;
var DIGEST_BYTES = 32;
var CREDENTIAL_VARIABLES = /KEY|SECRET|TOKEN|PASSWORD|CREDENTIAL|SESSION|_FILE$|_URL/;
var CLEAN2 = { diagnostics: [] };
var slowHash = promisify(scrypt);
var shared2 = /* @__PURE__ */ new Map();
async function validateOnce(request) {
  const digest = digestOf(request);
  const key = digest.toString("hex");
  const earlier = shared2.get(key);
  if (earlier !== void 0 && await earlier) return CLEAN2;
  const verdict = recallOrValidate(digest, request);
  shared2.set(
    key,
    verdict.then(
      ({ holds }) => holds,
      () => false
    )
  );
  return (await verdict).reply;
}
function digestOf({ source, hash, environment, config }) {
  const prefix = `${source.split("/").at(-1)?.toUpperCase()}_`;
  const variables = Object.entries(environment).filter(([, value]) => value).map(([name, value]) => name.startsWith(prefix) && !CREDENTIAL_VARIABLES.test(name) ? `${name}=${value}` : name);
  return createHash("sha256").update(JSON.stringify([source, hash, variables.sort()])).update(config).digest();
}
async function recallOrValidate(digest, { hash, cache, validate, onWrite }) {
  const entry = await cache.read("verdicts", hash);
  if (entry?.includes(await slowHash(digest, entry.subarray(0, SALT_BYTES), DIGEST_BYTES), SALT_BYTES)) {
    return { reply: CLEAN2, holds: true };
  }
  const started = performance.now();
  const reply2 = await validate();
  const holds = reply2.diagnostics.length === 0 && performance.now() - started >= SLOW_MILLISECONDS;
  if (holds) onWrite(remember(digest, hash, cache));
  return { reply: reply2, holds };
}
var lastWrite = Promise.resolve();
function remember(digest, hash, cache) {
  lastWrite = lastWrite.then(async () => {
    const entry = await cache.read("verdicts", hash) ?? randomBytes(SALT_BYTES);
    const salt = entry.subarray(0, SALT_BYTES);
    const kept = entry.subarray(SALT_BYTES, SALT_BYTES + (KEPT_VERDICTS - 1) * DIGEST_BYTES);
    await cache.write("verdicts", hash, Buffer.concat([salt, await slowHash(digest, salt, DIGEST_BYTES), kept]));
  });
  return lastWrite;
}

// src/planner/providers/factory.ts
function createProviderFactory(options) {
  return new Factory(options);
}
var Factory = class {
  #options;
  #cache;
  #schemas = /* @__PURE__ */ new Map();
  /** Processes that were started ahead, and that no `start` has taken yet. */
  #spares = /* @__PURE__ */ new Map();
  #askedForSchemas = /* @__PURE__ */ new WeakSet();
  #channels = [];
  #writes = [];
  #closing = new AbortController();
  constructor(options) {
    this.#options = options;
    this.#cache = new ProviderCache(options.cacheDirectory);
  }
  async schemas(source) {
    return source === BUILTIN_PROVIDER ? BUILTIN_SCHEMAS : this.#index(source);
  }
  async start(source) {
    if (source === BUILTIN_PROVIDER) return builtinProvider(this.#options);
    const schemas = await this.#index(source);
    const opening = this.#spares.get(source) ?? this.#open(source);
    this.#spares.delete(source);
    const channel = await opening;
    if (!schemas.schemaCallOptional && !this.#askedForSchemas.has(channel)) await fetchSchemas(source, channel);
    const request = this.#cacheRequest(source);
    const recall = request && ((config, validate) => validateOnce({ ...request, config, validate }));
    return new PluginProvider(source, channel, schemas, recall);
  }
  async close() {
    this.#closing.abort();
    await Promise.allSettled([...this.#channels.map(async (channel) => (await channel).close()), ...this.#writes]);
  }
  #index(source) {
    let index = this.#schemas.get(source);
    if (index === void 0) {
      index = this.#loadSchemas(source);
      this.#schemas.set(source, index);
    }
    return index;
  }
  async #loadSchemas(source) {
    const spare = this.#open(source);
    this.#spares.set(source, spare);
    const fetch = async () => {
      const channel = await spare;
      this.#askedForSchemas.add(channel);
      return fetchSchemas(source, channel);
    };
    const request = this.#cacheRequest(source);
    return request === void 0 ? checkedIndex(source, await fetch()) : storedSchemas({ ...request, fetch });
  }
  /** Absent for a provider that has no package, and so no hash to remember anything by. */
  #cacheRequest(source) {
    const hash = this.#installed(source)?.hash;
    if (hash === void 0) return void 0;
    const onWrite = (written) => void this.#writes.push(written);
    return { source, hash, environment: this.#options.environment, cache: this.#cache, onWrite };
  }
  /** The package, unless something else stands in for it. */
  #installed(source) {
    const { installed, channels, environment } = this.#options;
    if (channels?.has(source) || reattachedProvider(environment, source) !== void 0) return void 0;
    return installed.find((provider) => provider.source === source);
  }
  #open(source) {
    const opening = this.#connect(source);
    opening.catch(() => {
    });
    this.#channels.push(opening);
    return opening;
  }
  async #connect(source) {
    const { channels, directory, environment } = this.#options;
    const served = channels?.get(source);
    if (served !== void 0) return served();
    const { attach, launch } = await import("./planner-providers-launch.js");
    if (this.#closing.signal.aborted) throw new UserError(`The provider ${source} was not started: the run has ended.`);
    const reattached = reattachedProvider(environment, source);
    if (reattached !== void 0) return attach(source, reattached, environment);
    const executable = this.#installed(source)?.executable;
    if (executable === void 0) throw new UserError(`The provider ${source} is not installed.`);
    return launch({ source, executable, directory, environment }, this.#closing.signal);
  }
};

// src/engines/builtin/run.ts
async function withRun(options, work) {
  const { settings, dialect, phase, installed, planTimestamp, results, diagnostics, signal, onFileRead, progress } = options;
  const { directory, workingDirectory, workspace, environment, cacheDirectory } = settings;
  const context = { directory, dialect: dialect.name, phase, planTimestamp, environment };
  const functions = createFunctionTable({ ...context, results, onFileRead });
  const credentialFunctions = createFunctionTable({
    ...context,
    results: new ResultLedger(),
    onFileRead: options.onCredentialRead
  });
  const providers = createProviderFactory({
    installed,
    directory,
    environment,
    cacheDirectory,
    readRemoteState: remoteStateReader(settings, dialect.name, options.upstreamOutputs)
  });
  const slots = new Semaphore(settings.parallelism);
  const stopProviders = () => void providers.close();
  options.forceSignal?.addEventListener("abort", stopProviders);
  try {
    const shared3 = {
      directory,
      workingDirectory,
      workspace,
      dialect,
      environment,
      results,
      signal,
      diagnostics,
      progress
    };
    return await work({ ...shared3, providers, functions, credentialFunctions, slots });
  } finally {
    options.forceSignal?.removeEventListener("abort", stopProviders);
    await providers.close();
  }
}

// src/planner/evaluating/objects.ts
function absentObject(schema) {
  return { value: nullValue(impliedType(schema.block)), private: void 0, identity: void 0 };
}
function restoreMarks(value, paths, schema) {
  return markSensitive(schema.block, paths.length === 0 ? value : markPaths(value, paths, SENSITIVE));
}
function sensitivePathsOf(value) {
  return value.deepMarks & SENSITIVE ? markedPaths(value, SENSITIVE) : [];
}
function encodeObject({ value, identity, private: privateBytes }, schema, encoded) {
  const hasIdentity = identity !== void 0 && identity.kind !== "null" && !identity.hasUnknown;
  return {
    schemaVersion: schema.version,
    attributes: encoded ?? writeJson(valueToJson(unmarkDeep(value), impliedType(schema.block))),
    sensitivePaths: sensitivePathsOf(value),
    private: privateBytes?.length ? privateBytes : void 0,
    identity: hasIdentity && schema.identity !== void 0 ? {
      version: schema.identity.version,
      json: writeJson(valueToJson(identity, impliedType(schema.identity.block)))
    } : void 0
  };
}
function tryDecode(json, block) {
  try {
    return valueFromJson(parseJson(json), impliedType(block));
  } catch {
    return void 0;
  }
}
function tryDecodeValue(stored, schema) {
  if (typeof stored?.attributes !== "string" || stored.schemaVersion !== schema.version) return void 0;
  const value = tryDecode(stored.attributes, schema.block);
  return value && restoreMarks(value, stored.sensitivePaths, schema);
}
function tryDecodeIdentity({ identity }, schema) {
  return identity && identity.version === schema.identity?.version ? tryDecode(identity.json, schema.identity.block) : void 0;
}
function storedOutput(value) {
  return withMarks(unmarkDeep(value), value.deepMarks & SENSITIVE);
}

// src/planner/evaluating/variables.ts
function withDeclaredMarks({ sensitive, ephemeral }, value) {
  return withMarks(value, (sensitive ? SENSITIVE : 0) | (ephemeral ? EPHEMERAL : 0));
}
function unknownVariableValue(variable) {
  return withDeclaredMarks(variable, unknownValue(withoutOptional(variable.constraint.type)));
}
function finalVariableValue(variable, given, diagnostics, givenAt) {
  const { name, nullable } = variable;
  const refuse = (summary, detail) => {
    diagnostics.error(summary, detail, givenAt ?? variable.range);
    return unknownVariableValue(variable);
  };
  const chosen = given === void 0 || given.kind === "null" && !nullable ? variable.default : given;
  if (chosen === void 0) {
    return given === void 0 ? refuse(
      "No value for required variable",
      `The variable "${name}" has no default, and no value was given for it.`
    ) : refuse(
      "Required variable not set",
      `The variable "${name}" has no default and is not nullable, so it may not be null.`
    );
  }
  if (chosen.deepMarks & EPHEMERAL && !variable.ephemeral) {
    return refuse(
      "Ephemeral value not allowed",
      `The variable "${name}" is given an ephemeral value, so it needs "ephemeral = true".`
    );
  }
  try {
    return withDeclaredMarks(variable, conform(chosen, variable.constraint));
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const isSecret = variable.sensitive || variable.ephemeral || chosen.deepMarks !== 0;
    const reason = isSecret ? "it does not fit the declared type" : error.message;
    return refuse(
      "Invalid value for input variable",
      `The value is not suitable for var.${name}${isSecret ? "" : pathText(error.path)}: ${reason}.`
    );
  }
}

// src/planner/evaluating/conditions.ts
var SUMMARIES = {
  precondition: "Resource precondition failed",
  postcondition: "Resource postcondition failed",
  output: "Module output value precondition failed",
  variable: "Invalid value for variable",
  assertion: "Check block assertion failed"
};
async function checkConditions(walk, check, diagnostics) {
  const errors = diagnostics.errorCount;
  for (const condition of check.conditions) {
    const { status, failure: failure2 } = await checkCondition(walk, check, condition, diagnostics);
    walk.checks.record(check.declaration, check.address, status, failure2);
  }
  return diagnostics.errorCount === errors;
}
async function checkCondition(walk, { kind, site }, { condition, errorMessage }, diagnostics) {
  const { phase, onlyObserves } = walk.rules;
  const errors = diagnostics.errorCount;
  const result = tryConvert(await walk.evaluate(condition, site, diagnostics), BOOL);
  if (diagnostics.errorCount > errors) return { status: "error" };
  if (result === void 0 || result.kind === "null") {
    diagnostics.error("Invalid condition result", "A condition must be true or false.", condition.range);
    return { status: "error" };
  }
  const holds = result.kind !== "bool" || result.value;
  const message2 = tryConvert(await walk.evaluate(errorMessage, site, diagnostics), STRING);
  if (diagnostics.errorCount > errors) return { status: "error" };
  if (result.kind === "unknown") {
    if (kind === "assertion" && phase === "plan") {
      const detail = "The condition uses values that are not known yet. It will be checked during apply.";
      diagnostics.warning("Check block assertion known after apply", detail, condition.range);
    }
    return { status: "unknown" };
  }
  if (holds || phase === "validate" && kind !== "variable") return { status: "pass" };
  let failure2 = "The condition failed, and its error message could not be worked out.";
  if (message2 === void 0 || message2.kind === "null") {
    diagnostics.error("Invalid error message", "error_message must be a string.", errorMessage.range);
  } else if (message2.marks !== 0) {
    failure2 = "The condition failed. Its error message is hidden, because it holds a sensitive or ephemeral value.";
  } else if (message2.kind === "string") {
    failure2 = message2.value.trim();
  }
  const onlyWarns = kind === "assertion" || onlyObserves && kind !== "variable";
  diagnostics.report({
    severity: onlyWarns ? "warning" : "error",
    summary: SUMMARIES[kind],
    detail: failure2,
    range: condition.range
  });
  return { status: "fail", failure: failure2 };
}

// src/planner/evaluating/expansion.ts
var MAX_INSTANCES = 5e5;
var SINGLE = { kind: "single", instances: [{ key: void 0 }], isUnknown: false };
function unknownExpansion(kind) {
  return { kind, instances: [{ key: UNKNOWN_KEY, value: DYNAMIC_UNKNOWN }], isUnknown: true };
}
function expansionOf({ kind, expression }, value, diagnostics) {
  const instances = kind === "count" ? counted(value) : kind === "for_each" ? keyed(value) : enabled(value);
  if (typeof instances === "string") {
    diagnostics.error(`Invalid ${kind} argument`, `The "${kind}" value ${instances}.`, expression.range);
    return void 0;
  }
  return instances === void 0 ? unknownExpansion(kind) : { kind, instances, isUnknown: false };
}
function reportUnknownExpansion({ kind, expression }, diagnostics) {
  const remedy = kind === "for_each" ? "Use keys that are written in the configuration" : "Use a value that is known now";
  const detail = `The "${kind}" value depends on something that is not known until apply, so the instances cannot be listed. ${remedy}, or turn on allow-deferral (-allow-deferral) to apply the rest first and plan these in a later round.`;
  diagnostics.error(`Invalid ${kind} argument`, detail, expression.range);
}
var IS_EPHEMERAL = "is ephemeral, and the instances must be the same at plan and at apply";
function counted(value) {
  if (value.marks & EPHEMERAL) return IS_EPHEMERAL;
  if (value.kind === "null") return "is null, and a whole number is needed";
  const number = tryConvert(value, NUMBER);
  if (number === void 0) return `must be a number, and this is ${typeName(value.type)}`;
  if (number.kind !== "number") return void 0;
  const count = toBigInt(number.value);
  const shown = value.marks & SENSITIVE ? "" : `, and it is ${formatNumber(number.value)}`;
  if (count === void 0 || count < 0n) return `must be a whole number, zero or more${shown}`;
  if (count > MAX_INSTANCES) return `may be at most ${MAX_INSTANCES}${shown}`;
  return Array.from({ length: Number(count) }, (_, key) => ({ key }));
}
function keyed(value) {
  if (value.marks & SENSITIVE)
    return "is sensitive, and its keys would show in addresses. If they are no secret, wrap it in nonsensitive()";
  if (value.marks & EPHEMERAL) return IS_EPHEMERAL;
  if (value.kind === "null") return "is null, and a map or a set of strings is needed";
  const { type } = value;
  if (type.kind !== "map" && type.kind !== "object" && type.kind !== "set" && type.kind !== "dynamic") {
    const hint = type.kind === "list" || type.kind === "tuple" ? ". For a list of strings, use toset()" : "";
    return `must be a map or a set of strings, and this is ${typeName(type)}${hint}`;
  }
  if (isKeyed(value)) return [...value.entries].map(([key, each]) => ({ key, value: each }));
  if (value.kind !== "set" || value.hasUnknown) return void 0;
  const instances = [];
  for (const item of value.items) {
    if (item.kind === "null") return "is a set that holds null, which cannot be a key";
    if (item.kind !== "string") return `must be a map or a set of strings, and this is ${typeName(type)}`;
    instances.push({ key: item.value, value: item });
  }
  return instances;
}
function enabled(value) {
  if (value.marks & SENSITIVE) return "is sensitive, and the plan would give it away";
  if (value.marks & EPHEMERAL) return IS_EPHEMERAL;
  const flag2 = tryConvert(value, BOOL);
  if (flag2 === void 0 || flag2.kind === "null") return "must be true or false";
  if (flag2.kind !== "bool") return void 0;
  return flag2.value ? [{ key: void 0 }] : [];
}
function collect({ kind, instances, isUnknown }, valueAt2) {
  if (isUnknown) return DYNAMIC_UNKNOWN;
  if (kind === "count") return tupleValue(instances.map(({ key }) => valueAt2(key)));
  if (kind === "for_each") return objectValue(instances.map(({ key }) => [String(key), valueAt2(key)]));
  return instances.length > 0 ? valueAt2(void 0) : nullValue(DYNAMIC);
}

// src/planner/evaluating/module-instance.ts
var Members = class {
  expansion;
  #members = /* @__PURE__ */ new Map();
  #valueOf;
  #collection;
  #keys;
  constructor(expansion, valueOfMember) {
    this.expansion = expansion;
    this.#valueOf = valueOfMember;
  }
  /** Whether the configuration asks for an instance with this key. */
  hasKey(key) {
    this.#keys ??= new Set(this.expansion.instances.map((instance) => instance.key));
    return this.#keys.has(key);
  }
  get(key) {
    return this.#members.get(key);
  }
  set(key, member) {
    this.#members.set(key, member);
    this.#collection = void 0;
  }
  get collection() {
    this.#collection ??= collect(this.expansion, (key) => this.#valueOf(this.#members.get(key)));
    return this.#collection;
  }
};
var ModuleInstance = class {
  tree;
  address;
  parent;
  repeated;
  /** It, or a module around it, stands for instances whose keys are not known. */
  isPlaceholder;
  variables = /* @__PURE__ */ new Map();
  locals = /* @__PURE__ */ new Map();
  outputs = /* @__PURE__ */ new Map();
  /** By `resourceText`. */
  resources = /* @__PURE__ */ new Map();
  calls = /* @__PURE__ */ new Map();
  constructor(tree, address, parent, repeated) {
    this.tree = tree;
    this.address = address;
    this.parent = parent;
    this.repeated = repeated;
    this.isPlaceholder = repeated?.key === UNKNOWN_KEY || (parent?.isPlaceholder ?? false);
  }
  setOutput(name, value) {
    this.outputs.set(name, value);
    if (this.tree.call !== void 0) this.parent?.calls.get(this.tree.call.name)?.set(this.repeated?.key, this);
  }
  get value() {
    return objectValue(
      [...this.tree.module.outputs.keys()].map((name) => [name, this.outputs.get(name) ?? DYNAMIC_UNKNOWN])
    );
  }
  /** The instance that these calls lead to; the placeholder where keys are unknown; or nothing. */
  descendant(steps) {
    let found = this;
    for (const { name, key } of steps) {
      const members = found?.calls.get(name);
      found = members?.get(members.expansion.isUnknown ? UNKNOWN_KEY : key);
    }
    return found;
  }
};

// src/planner/evaluating/named-values.ts
async function evaluateNamedValue(walk, declaration) {
  const diagnostics = walk.diagnosticsFor();
  if (declaration.kind === "completion") return true;
  if (declaration.kind === "expansion") await expandModule(walk, declaration, diagnostics);
  else if (declaration.kind === "provider") await evaluateProvider(walk, declaration, diagnostics);
  else {
    const name = declaration.id.slice(declaration.tree.declaration.length).replace(/^\./, "");
    walk.checks.expect(declaration, []);
    for (const module of walk.instancesOf(declaration.tree)) {
      const address = within(module.address.text, name);
      if (!module.isPlaceholder) walk.checks.expect(declaration, [address]);
      switch (declaration.kind) {
        case "local":
          module.locals.set(
            declaration.local.name,
            await walk.evaluate(
              declaration.local.expression,
              { module, isCredential: walk.session.credentials.has(declaration) },
              diagnostics
            )
          );
          break;
        case "variable":
          await evaluateVariable(walk, declaration, module, address, diagnostics);
          break;
        case "output":
          module.setOutput(
            declaration.output.name,
            await evaluateOutput(walk, declaration, module, address, diagnostics)
          );
          break;
        case "check": {
          const conditions = declaration.check.assertions;
          await checkConditions(
            walk,
            { kind: "assertion", conditions, declaration, address, site: { module } },
            diagnostics
          );
        }
      }
    }
  }
  return !diagnostics.hasErrors;
}
async function expandModule(walk, { tree, call, caller }, diagnostics) {
  const instances = [];
  for (const parent of walk.instancesOf(caller)) {
    const expansion = await walk.expand(call.repetition, parent, diagnostics);
    if (expansion === void 0) continue;
    const members = new Members(expansion, (member) => member?.value ?? DYNAMIC_UNKNOWN);
    for (const repeated of expansion.instances) {
      const instance = new ModuleInstance(tree, childModule(parent.address, call.name, repeated.key), parent, repeated);
      members.set(repeated.key, instance);
      instances.push(instance);
    }
    parent.calls.set(call.name, members);
  }
  walk.setInstances(tree, instances);
}
async function evaluateVariable(walk, declaration, module, address, diagnostics) {
  const { variable, tree } = declaration;
  const isValidating = walk.rules.phase === "validate";
  const argument = tree.call?.arguments.get(variable.name)?.expression;
  const errors = diagnostics.errorCount;
  let given;
  if (module.parent === void 0) {
    given = isValidating ? unknownVariableValue(variable) : walk.session.component.variables.get(variable.name);
  } else if (argument !== void 0) {
    const site = {
      module: module.parent,
      repetition: tree.call?.repetition?.kind,
      repeated: module.repeated,
      isCredential: walk.session.credentials.has(declaration)
    };
    given = await walk.evaluate(argument, site, diagnostics);
  }
  if (variable.deprecated !== void 0 && given !== void 0 && given.kind !== "null" && !isValidating) {
    diagnostics.warning(
      "Deprecated variable got a value",
      `${declaration.id}: ${variable.deprecated}`,
      argument?.range ?? variable.range
    );
  }
  module.variables.set(variable.name, finalVariableValue(variable, given, diagnostics, argument?.range));
  if (diagnostics.errorCount === errors) {
    await checkConditions(
      walk,
      { kind: "variable", conditions: variable.validations, declaration, address, site: { module } },
      diagnostics
    );
  }
  if (isValidating) module.variables.set(variable.name, unknownVariableValue(variable));
}
async function evaluateOutput(walk, declaration, module, address, diagnostics) {
  const { name, expression, constraint, sensitive, ephemeral, preconditions, range } = declaration.output;
  const site = { module };
  if (!await checkConditions(
    walk,
    { kind: "output", conditions: preconditions, declaration, address, site },
    diagnostics
  )) {
    return DYNAMIC_UNKNOWN;
  }
  let value = await walk.evaluate(expression, site, diagnostics);
  try {
    if (constraint !== void 0) value = conform(value, constraint);
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const reason = value.deepMarks === 0 ? `: ${error.message}` : "";
    diagnostics.error(
      "Invalid output value",
      `The value of "${name}" does not fit its type${reason}.`,
      expression.range
    );
  }
  const isPlainRoot = module.parent === void 0 && walk.session.component.address === "";
  if (ephemeral && isPlainRoot) {
    diagnostics.error(
      "Ephemeral output not allowed",
      `"${name}" is an output of the root module, and those are stored in state.`,
      range
    );
  } else if (value.deepMarks & EPHEMERAL && !ephemeral) {
    const remedy = isPlainRoot ? "The outputs of the root module are stored in state" : 'It needs "ephemeral = true"';
    diagnostics.error(
      "Ephemeral value not allowed",
      `The output "${name}" is given an ephemeral value. ${remedy}.`,
      expression.range
    );
  } else if (value.deepMarks & SENSITIVE && !sensitive && isPlainRoot) {
    const detail = `The value of "${name}" holds something sensitive. To export it on purpose, add "sensitive = true".`;
    diagnostics.error("Output refers to sensitive values", detail, range);
  }
  return withMarks(value, (sensitive ? SENSITIVE : 0) | (ephemeral ? EPHEMERAL : 0));
}
async function evaluateProvider(walk, declaration, diagnostics) {
  const { block, address, tree, range } = declaration;
  const schema = walk.session.schemas.get(address.source)?.provider;
  const [module] = walk.instancesOf(tree);
  if (schema === void 0 || module === void 0) return;
  const byKey = /* @__PURE__ */ new Map();
  if (block === void 0) {
    byKey.set(void 0, emptyValue(schema));
  } else {
    const repetition = block.forEach && { kind: "for_each", expression: block.forEach };
    for (const repeated of (await walk.expand(repetition, module, diagnostics))?.instances ?? []) {
      const key = typeof repeated.key === "number" ? UNKNOWN_KEY : repeated.key;
      const site = { module, repetition: repetition?.kind, repeated, isCredential: true };
      byKey.set(key, block.isEmpty ? emptyValue(schema) : await walk.decode(block.body, schema, site, diagnostics));
    }
  }
  walk.session.providers.declare(declaration, { subject: { range, body: block?.body, schema }, byKey });
}

// src/planner/evaluating/scheduling.ts
async function visitInOrder(nodes, waitsFor, visit, signal) {
  const outcomes = /* @__PURE__ */ new Map();
  const succeeded = /* @__PURE__ */ new Set();
  const thrown = [];
  const run = async (node) => {
    for (const earlier of waitsFor(node)) if (await outcomes.get(earlier) === false) return false;
    if (signal.aborted || thrown.length > 0) return false;
    try {
      if (await visit(node)) succeeded.add(node);
    } catch (error) {
      thrown.push(error);
    }
    return succeeded.has(node);
  };
  for (const node of nodes) outcomes.set(node, run(node));
  await Promise.all(outcomes.values());
  if (thrown.length > 0) throw thrown[0];
  return succeeded;
}
async function forEachBounded(items, limit, work) {
  const remaining = items.values();
  let allSucceeded = true;
  const worker = async () => {
    for (const item of remaining) if (!await work(item)) allSucceeded = false;
  };
  const workers = await Promise.allSettled(Array.from({ length: Math.min(limit, items.length) }, worker));
  for (const ended of workers) if (ended.status === "rejected") throw ended.reason;
  return allSucceeded;
}

// src/planner/graph/declarations.ts
function resourceDeclaration(graph, id) {
  const declaration = graph.byId.get(id);
  return declaration?.kind === "resource" ? declaration : void 0;
}
function isRootOutput(declaration) {
  return declaration.kind === "output" && declaration.tree.parent === void 0;
}
function withNeeds(starts, follows = () => true) {
  const found = new Set(starts);
  for (const declaration of found) {
    for (const [needed, need] of declaration.needs) if (follows(declaration, needed, need)) found.add(needed);
  }
  return found;
}
function withDependents(graph, starts) {
  const found = new Set(starts);
  if (found.size === 0) return found;
  for (const declaration of graph.declarations) {
    for (const needed of declaration.needs.keys()) if (found.has(needed)) found.add(declaration);
  }
  return found;
}

// src/planner/graph/credentials.ts
function passesValuesOn(declaration) {
  const { kind } = declaration;
  return kind === "variable" || kind === "local" || kind === "output" && !isRootOutput(declaration);
}
function readBy(readers) {
  return withNeeds(readers, (_from, _to, need) => need.readsValue);
}
function credentialsOf({ declarations }) {
  const feedsProviders = readBy(declarations.filter(({ kind }) => kind === "provider"));
  const isPlanned = (each) => each.kind === "expansion" || isRootOutput(each) || each.kind === "resource" && !(each.resource.mode !== "managed" && feedsProviders.has(each));
  const feedsPlan = readBy(declarations.filter(isPlanned));
  return new Set([...feedsProviders].filter((each) => !feedsPlan.has(each)));
}
function checkApplyTimeVariables(graph, names, diagnostics) {
  for (const name of names) {
    const variable = graph.byId.get(`var.${name}`);
    if (variable?.kind !== "variable" || variable.variable.ephemeral) continue;
    const carriers = /* @__PURE__ */ new Set([variable]);
    for (const declaration of graph.declarations) {
      if (![...declaration.needs].some(([needed, { readsValue }]) => readsValue && carriers.has(needed))) continue;
      if (passesValuesOn(declaration)) carriers.add(declaration);
      else if (declaration.kind !== "provider") {
        const detail = `var.${name} is an apply-time variable, so it may reach provider blocks only, but ${declaration.id} uses it.`;
        diagnostics.error("Apply-time variable used outside a provider block", detail, declaration.range);
      }
    }
  }
}

// src/planner/graph/declare.ts
var expansionId = (tree) => `${tree.declaration} (expand)`;
var completionId = (tree) => `${tree.declaration} (close)`;
function declare(input, diagnostics) {
  const byId = /* @__PURE__ */ new Map();
  const common = (tree, id, range) => ({
    id,
    tree,
    range,
    needs: /* @__PURE__ */ new Map(),
    reads: []
  });
  const add = (declaration) => {
    byId.set(declaration.id, declaration);
    return declaration;
  };
  const mayBeImplied = ({ module, alias }) => module === "" && (alias === void 0 || input.borrowsProviders);
  const imply = (address) => add({ ...common(input.root, providerText(address), void 0), kind: "provider", address, block: void 0 });
  function declareResource(tree, resource) {
    const { address, key } = bindProvider(tree, resource.provider);
    const declared = byId.get(providerText(address));
    if (declared === void 0 && !mayBeImplied(address)) {
      const detail = `${resourceText(resource)} needs ${providerText(address)}. Add that provider block, or pass one in the module's "providers".`;
      diagnostics.error("Provider configuration not present", detail, resource.provider.range);
    }
    add({
      ...common(tree, within(tree.declaration, resourceText(resource)), resource.range),
      kind: "resource",
      resource,
      provider: declared?.kind === "provider" ? declared : imply(address),
      providerKey: key,
      schema: schemaOf(resource, address.source, input.schemas.get(address.source), diagnostics),
      imports: []
    });
  }
  function declareModule(tree) {
    const { module, call, parent } = tree;
    const named = (name, range) => common(tree, within(tree.declaration, name), range);
    if (call !== void 0 && parent !== void 0) {
      add({ ...common(tree, expansionId(tree), call.range), kind: "expansion", call, caller: parent });
      add({ ...common(tree, completionId(tree), call.range), kind: "completion" });
    }
    for (const block of module.providers.values()) {
      const address = { module: tree.declaration, source: sourceOf(tree, block.name), alias: block.alias };
      add({ ...common(tree, providerText(address), block.range), kind: "provider", address, block });
    }
    for (const [name, variable] of module.variables)
      add({ ...named(`var.${name}`, variable.range), kind: "variable", variable });
    for (const [name, local] of module.locals) add({ ...named(`local.${name}`, local.range), kind: "local", local });
    for (const [name, output] of module.outputs)
      add({ ...named(`output.${name}`, output.range), kind: "output", output });
    for (const [name, check] of module.checks) add({ ...named(`check.${name}`, check.range), kind: "check", check });
    for (const resource of module.resources.values()) declareResource(tree, resource);
    for (const child of tree.children.values()) declareModule(child);
  }
  declareModule(input.root);
  for (const { module, source, alias } of input.recordedProviders) {
    const address = { module, source, alias };
    if (mayBeImplied(address) && recordedProvider({ byId }, address) === void 0) imply(address);
  }
  return byId;
}
var TYPE_NOUNS = { managed: "resource type", data: "data source", ephemeral: "ephemeral resource" };
function schemaOf({ mode, type, range }, source, schemas, diagnostics) {
  const schema = schemas?.resource(mode, type);
  if (schemas === void 0 || schema !== void 0) return schema;
  const otherMode = mode === "managed" ? "data" : "managed";
  const hint = schemas.resource(otherMode, type) ? ` It has a ${TYPE_NOUNS[otherMode]} of that name: write a "${otherMode === "data" ? "data" : "resource"}" block.` : didYouMean(type, [...schemas.typeNames(mode)]);
  diagnostics.error(
    `Invalid ${TYPE_NOUNS[mode]}`,
    `The provider ${source} has no ${TYPE_NOUNS[mode]} "${type}".${hint}`,
    range
  );
  return void 0;
}

// src/planner/graph/provisioner-schema.ts
var LOCAL_EXEC_SCHEMA = {
  attributes: /* @__PURE__ */ new Map([
    ["command", { type: STRING, required: true }],
    ["environment", { type: mapType(STRING), optional: true }],
    ["interpreter", { type: listType(STRING), optional: true }],
    ["quiet", { type: BOOL, optional: true }],
    ["working_dir", { type: STRING, optional: true }]
  ]),
  blocks: /* @__PURE__ */ new Map()
};

// src/planner/graph/reference-checks.ts
function moduleTitle(tree) {
  return tree.parent === void 0 ? "the root module" : tree.declaration;
}
var UNDECLARED = {
  var: ["input variable", "variables"],
  local: ["local value", "locals"],
  module: ["module", "calls"],
  resource: ["resource", "resources"]
};
function reportUndeclared(kind, name, traversal, tree, diagnostics) {
  const [noun, table] = UNDECLARED[kind];
  const names = tree.module[table];
  const hint = names.has(`data.${name}`) ? ` Did you mean "data.${name}"?` : didYouMean(name, [...names.keys()]);
  const detail = `There is no ${noun} "${name}" in ${moduleTitle(tree)}.${hint}`;
  diagnostics.error(`Reference to undeclared ${noun}`, detail, traversal.range);
}
function checkResourceReference({ resource, schema }, traversal, steps, diagnostics) {
  const [first] = steps;
  const kind = resource.repetition?.kind;
  const repeated = kind === "count" || kind === "for_each";
  if (first === void 0) return;
  if (kind === "count" && first.kind === "attribute") {
    const detail = `${titleOf(resource)} has "count", so pick an instance, as in ${titleOf(resource)}[0].${first.name}.`;
    diagnostics.error("Missing resource instance key", detail, traversal.range);
  } else if (!repeated && first.kind === "index" && first.key.kind === "number") {
    const detail = `${titleOf(resource)} has neither "count" nor "for_each". Remove the key in brackets.`;
    diagnostics.error("Unexpected resource instance key", detail, traversal.range);
  } else if (schema !== void 0) {
    checkAttribute(schema.block, steps[repeated ? 1 : 0], diagnostics);
  }
}
function titleOf({ type, name }) {
  return `${type}.${name}`;
}
function checkAttribute(block, step, diagnostics) {
  if (step?.kind !== "attribute" || block.attributes.has(step.name) || block.blocks.has(step.name)) return;
  const hint = didYouMean(step.name, [...block.attributes.keys(), ...block.blocks.keys()]);
  const detail = `This object has no argument, nested block or exported attribute named "${step.name}".${hint}`;
  diagnostics.error("Unsupported attribute", detail, step.range);
}

// src/planner/graph/references.ts
var RESERVED_ROOTS = /* @__PURE__ */ new Set(["template", "lazy", "arg"]);
var parsed2 = /* @__PURE__ */ new WeakMap();
function parseReference(traversal, diagnostics) {
  let reference = parsed2.get(traversal);
  if (reference === void 0) {
    reference = readReference(traversal, diagnostics);
    if (reference !== void 0) parsed2.set(traversal, reference);
  }
  return reference;
}
function readReference({ root, steps, range }, diagnostics) {
  const first = attributeName(steps[0]);
  const second = attributeName(steps[1]);
  const refuse = (form) => {
    diagnostics.error("Invalid reference", `A reference that starts with "${root}" has the form ${form}.`, range);
  };
  const resource = (mode) => first === void 0 || second === void 0 ? refuse(`${root}.TYPE.NAME`) : { kind: "resource", name: resourceText({ mode, type: first, name: second }), consumed: 2 };
  switch (root) {
    case "self":
      return { kind: "self", consumed: 0 };
    case "var":
    case "local":
    case "module":
    case "count":
    case "each":
    case "path":
    case "terraform":
      return first === void 0 ? refuse(`${root}.NAME`) : { kind: root, name: first, consumed: 1 };
    case "tofu":
      return first === void 0 ? refuse("tofu.NAME") : { kind: "terraform", name: first, consumed: 1 };
    case "data":
    case "ephemeral":
      return resource(root);
    case "resource":
      return resource("managed");
  }
  if (RESERVED_ROOTS.has(root)) {
    const detail = `The name "${root}" is reserved. To refer to a resource of this type, write "resource." before it.`;
    diagnostics.error("Reserved symbol name", detail, range);
    return void 0;
  }
  if (first === void 0) return refuse(`${root}.NAME, which names a resource. If you meant text, put it in quotes`);
  return { kind: "resource", name: `${root}.${first}`, consumed: 1 };
}
function attributeName(step) {
  return step?.kind === "attribute" ? step.name : void 0;
}
function literalKey(step) {
  if (step?.kind !== "index") return void 0;
  const { key } = step;
  return (key.kind === "string" || key.kind === "number") && typeof key.value !== "object" ? key.value : void 0;
}

// src/planner/graph/build.ts
function buildGraph(input, diagnostics) {
  const byId = declare(input, diagnostics);
  const linker = new Linker(byId, input, diagnostics);
  for (const block of input.root.module.imports) linker.attachImport(block);
  for (const declaration of byId.values()) linker.link(declaration);
  const components = connectedComponents(byId.values(), ({ needs }) => needs.keys());
  for (const members of components) {
    if (members.length === 1) continue;
    const names = members.map(({ id }) => id).sort();
    const range = members.find((member) => member.id === names[0])?.range;
    diagnostics.error("Cycle", `These depend on each other, so none can go first: ${names.join(", ")}.`, range);
  }
  return { root: input.root, declarations: components.flat(), byId };
}
function conditionExpressions(conditions) {
  return conditions.flatMap(({ condition, errorMessage }) => [condition, errorMessage]);
}
var Linker = class {
  #byId;
  #input;
  #diagnostics;
  constructor(byId, input, diagnostics) {
    this.#byId = byId;
    this.#input = input;
    this.#diagnostics = diagnostics;
  }
  attachImport(block) {
    const { module, resource, key, range } = block.to;
    const id = [...module.map(({ name }) => `module.${name}`), resourceText(resource)].join(".");
    const target = this.#byId.get(id);
    if (target?.kind !== "resource") {
      const detail = `There is no resource block for ${id}. Write one to import into.`;
      this.#diagnostics.error("Configuration for import target does not exist", detail, range);
      return;
    }
    target.imports.push(block);
    const expressions = [block.id, block.identity, block.forEach, key, ...module.map((step) => step.key)];
    this.#expressions(target, this.#input.root, expressions, "value");
  }
  link(from) {
    const { tree } = from;
    const container = from.kind === "expansion" ? from.caller : tree;
    this.#need(from, this.#byId.get(expansionId(container)), "order");
    const completion = this.#byId.get(completionId(from.kind === "completion" ? tree.parent ?? tree : tree));
    const isCheck = from.kind === "check" || from.kind === "resource" && from.resource.check !== void 0;
    if (completion !== void 0 && !isCheck) this.#need(completion, from, "order");
    switch (from.kind) {
      case "variable": {
        const argument = tree.call?.arguments.get(from.variable.name);
        if (tree.parent !== void 0) this.#expressions(from, tree.parent, [argument?.expression], "value");
        this.#expressions(from, tree, conditionExpressions(from.variable.validations), "afterwards");
        break;
      }
      case "local":
        this.#expressions(from, tree, [from.local.expression], "value");
        break;
      case "output":
        this.#expressions(from, tree, [from.output.expression], "value");
        this.#expressions(from, tree, conditionExpressions(from.output.preconditions), "afterwards");
        this.#traversals(from, tree, from.output.dependsOn, "depends_on");
        break;
      case "expansion":
        this.#expressions(from, from.caller, [from.call.repetition?.expression], "value");
        this.#traversals(from, from.caller, from.call.dependsOn, "depends_on");
        break;
      case "provider": {
        const schema = this.#input.schemas.get(from.address.source)?.provider;
        this.#expressions(from, tree, [from.block?.forEach], "value");
        if (from.block && schema)
          this.#traversals(from, tree, expressionsIn(from.block.body, schema).traversals, "value");
        break;
      }
      case "resource":
        this.#linkResource(from);
        break;
      case "check":
        this.#expressions(from, tree, conditionExpressions(from.check.assertions), "value");
        break;
      case "completion":
        break;
    }
  }
  #linkResource(from) {
    const { resource, tree, schema, providerKey } = from;
    this.#need(from, from.provider, "order");
    this.#expressions(from, providerKey?.callOf?.parent ?? tree, [providerKey?.expression], "value");
    this.#expressions(from, tree, [resource.repetition?.expression], "value");
    if (schema !== void 0)
      this.#traversals(from, tree, expressionsIn(resource.body, schema.block).traversals, "value");
    this.#traversals(from, tree, resource.dependsOn, "depends_on");
    this.#expressions(from, tree, resource.replaceTriggeredBy, "order");
    this.#expressions(
      from,
      tree,
      conditionExpressions([...resource.preconditions, ...resource.postconditions]),
      "afterwards"
    );
    for (const { body, connection } of resource.provisioners) {
      this.#traversals(from, tree, expressionsIn(body, LOCAL_EXEC_SCHEMA).traversals, "afterwards");
      for (const settings of [connection, resource.connection]) {
        const expressions = [...settings?.readAttributes(new Diagnostics()).values() ?? []].map(
          (each) => each.expression
        );
        this.#expressions(from, tree, expressions, "afterwards");
      }
    }
  }
  #expressions(from, tree, expressions, role) {
    for (const expression of expressions) if (expression) this.#traversals(from, tree, traversalsIn(expression), role);
  }
  #traversals(from, tree, traversals, role) {
    for (const traversal of traversals) {
      const reference = parseReference(traversal, this.#diagnostics);
      if (reference === void 0) continue;
      const { kind } = reference;
      if (role === "value") from.reads.push({ traversal, tree });
      if (kind === "each" && from.kind === "variable" && tree !== from.tree) {
        this.#need(from, this.#byId.get(expansionId(from.tree)), role);
      }
      if (kind !== "var" && kind !== "local" && kind !== "module" && kind !== "resource") continue;
      const { name } = reference;
      const steps = traversal.steps.slice(reference.consumed);
      const child = kind === "module" ? tree.children.get(name) : void 0;
      const to = this.#byId.get(within(tree.declaration, kind === "resource" ? name : `${kind}.${name}`));
      if (child !== void 0) {
        this.#linkModule(from, child, attributeName(steps[steps[0]?.kind === "index" ? 1 : 0]), role);
      } else if (to === void 0 || kind === "resource" && to.kind !== "resource") {
        reportUndeclared(kind, name, traversal, tree, this.#diagnostics);
      } else if (to === from) {
        if (role === "afterwards") continue;
        const summary = from.kind === "local" ? "Self-referencing local value" : "Self-referential block";
        this.#diagnostics.error(summary, `${from.id} cannot refer to itself.`, traversal.range);
      } else if (to.kind === "resource") {
        this.#checkResourceUse(
          from,
          to,
          traversal,
          role === "depends_on" && steps.some((step) => step.kind === "attribute")
        );
        checkResourceReference(to, traversal, steps, this.#diagnostics);
        this.#need(from, to, role, literalKey(steps[0]));
      } else {
        this.#need(from, to, role);
      }
    }
  }
  #checkResourceUse(from, to, { range }, dependsOnAttribute) {
    const { check } = to.resource;
    const fromCheck = from.kind === "check" ? from.check.name : void 0;
    if (check !== void 0 && check !== fromCheck) {
      const detail = `${to.id} belongs to the check "${check}", and only that check may refer to it.`;
      this.#diagnostics.error("Reference to scoped resource", detail, range);
    }
    if (dependsOnAttribute) {
      const detail = `depends_on takes whole objects, not their attributes. Write ${resourceText(to.resource)}.`;
      this.#diagnostics.error("Invalid depends_on reference", detail, range);
    }
  }
  /** One output when the reference names it, which lets two modules feed each other. Otherwise the whole module. */
  #linkModule(from, child, outputName, role) {
    const outputOf = (name) => this.#byId.get(`${child.declaration}.output.${name}`);
    const named = outputName === void 0 ? void 0 : outputOf(outputName);
    if (named !== void 0) {
      this.#need(from, named, role);
      return;
    }
    for (const name of child.module.outputs.keys()) this.#need(from, outputOf(name), role);
    this.#need(from, this.#byId.get(completionId(child)), role === "depends_on" ? role : "order");
  }
  #need(from, to, role, key) {
    if (to === void 0 || to === from) return;
    const need = from.needs.get(to) ?? { readsValue: false, explicit: false, keys: /* @__PURE__ */ new Set() };
    need.readsValue ||= role === "value" || role === "afterwards";
    need.explicit ||= role === "depends_on";
    if (key === void 0) need.keys = void 0;
    else need.keys?.add(key);
    from.needs.set(to, need);
  }
};

// src/planner/graph/dependencies.ts
var NONE = /* @__PURE__ */ new Set();
var ResourceDependencies = class {
  #graph;
  #upstream = /* @__PURE__ */ new Map();
  #recorded = /* @__PURE__ */ new Map();
  #createFirst;
  constructor(graph) {
    this.#graph = graph;
    for (const declaration of graph.declarations) this.#upstream.set(declaration, this.#gather(declaration));
    this.#createFirst = withNeeds(
      graph.declarations.filter((each) => each.kind === "resource" && each.resource.createBeforeDestroy)
    );
  }
  /** Every resource that comes before this, through any chain of references and provider configurations. */
  upstreamOf(declaration) {
    return this.#upstream.get(declaration) ?? NONE;
  }
  /** The `dependencies` of this resource's objects in state. Always the same array. */
  recordedFor(declaration) {
    let ids = this.#recorded.get(declaration);
    if (ids === void 0) {
      ids = [...this.upstreamOf(declaration)].map(({ id }) => id).sort(compareStrings);
      this.#recorded.set(declaration, ids);
    }
    return ids;
  }
  /** Set on the resource, or on one that depends on it: the other order would be a cycle. */
  createsFirst(declaration) {
    return declaration.resource.mode === "managed" && this.#createFirst.has(declaration);
  }
  /**
   * The managed resources whose pending changes put off a read: those that it names itself, and all behind a
   * `depends_on` of its own or of a module around it. With conditions to check, it waits for everything upstream.
   */
  postponing(reader) {
    const { preconditions, postconditions } = reader.resource;
    const found = new Set(preconditions.length + postconditions.length > 0 ? this.upstreamOf(reader) : []);
    const holders = [reader];
    for (let tree = reader.tree; tree !== void 0; tree = tree.parent) {
      const expansion = this.#graph.byId.get(expansionId(tree));
      if (expansion !== void 0) holders.push(expansion);
    }
    for (const holder of holders) {
      for (const [needed, { explicit }] of holder.needs) {
        if (needed.kind === "resource" && (explicit || holder === reader)) found.add(needed);
        else if (explicit) for (const behind of this.upstreamOf(needed)) found.add(behind);
      }
    }
    return [...found].filter(({ resource }) => resource.mode === "managed");
  }
  /** Shares a set with the one need that has any, as chains of variables and locals mostly do. */
  #gather({ needs }) {
    const parts = /* @__PURE__ */ new Set();
    const direct = /* @__PURE__ */ new Set();
    for (const needed of needs.keys()) {
      if (needed.kind === "resource") direct.add(needed);
      if (this.upstreamOf(needed).size > 0) parts.add(this.upstreamOf(needed));
    }
    if (direct.size === 0 && parts.size <= 1) return [...parts][0] ?? NONE;
    for (const part of parts) for (const resource of part) direct.add(resource);
    return direct;
  }
};

// src/planner/evaluating/provider-setup.ts
var SHORTEST_HIDDEN = 4;
function hasErrors({ diagnostics }) {
  return diagnostics.some(({ severity }) => severity === "error");
}
function reportReply(reply2, { range, body, schema, sent }, diagnostics) {
  if (reply2.diagnostics.length === 0) return true;
  const hide = secretHider(sent ?? []);
  for (const { severity, summary, detail, path } of reply2.diagnostics) {
    const argument = path?.length && body && schema ? rangeOfPath(body, schema, path) : void 0;
    diagnostics.report({ severity, summary: hide(summary), detail: hide(detail), range: argument ?? range });
  }
  return !hasErrors(reply2);
}
function secretHider(values) {
  const secrets = /* @__PURE__ */ new Set();
  const gather = (marked) => transform(marked, (inner) => {
    if (inner.kind === "string" && inner.value.length >= SHORTEST_HIDDEN) secrets.add(inner.value);
    return inner;
  });
  for (const value of values)
    if (value.deepMarks !== 0) transform(value, (inner) => inner.marks !== 0 ? gather(inner) : inner);
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
  return (text2) => longestFirst.reduce((hidden, secret) => hidden.replaceAll(secret, "(sensitive value)"), text2);
}
async function configureProvider(provider, config, { run, subject, deferralAllowed }, diagnostics) {
  const about = { ...subject, sent: [config] };
  const validation = await provider.validateConfig(config);
  if (!reportReply(validation, about, diagnostics)) return { kind: "failed" };
  const reply2 = await provider.configure(config, { toolVersion: DIALECT_VERSIONS[run.dialect.name], deferralAllowed });
  if (deferralAllowed && config.hasUnknown && hasErrors(reply2)) return { kind: "unknown" };
  return reportReply(reply2, about, diagnostics) ? { kind: "ready", provider, configUnknown: config.hasUnknown } : { kind: "failed" };
}

// src/planner/evaluating/provider-pool.ts
var ProviderPool = class {
  #component;
  #run;
  #deferralAllowed;
  #started = [];
  /** The first process of each source. It validates and calls functions, and then serves the first configuration. */
  #first = /* @__PURE__ */ new Map();
  #claimed = /* @__PURE__ */ new Set();
  #configs = /* @__PURE__ */ new Map();
  #handles = /* @__PURE__ */ new Map();
  constructor(component, run, deferralAllowed) {
    this.#component = component;
    this.#run = run;
    this.#deferralAllowed = deferralAllowed;
  }
  /** A process for the calls that need no configuration. */
  unconfigured(source) {
    let provider = this.#first.get(source);
    if (provider === void 0) {
      provider = this.#start(source);
      this.#first.set(source, provider);
    }
    return provider;
  }
  /** The same, but one that a stack has already started, where there is one. */
  async forValidating({ address }) {
    const lent = address.module === "" ? await this.#component.borrowProvider?.(address) : void 0;
    return lent?.kind === "ready" ? lent.provider : this.unconfigured(address.source);
  }
  declare(declaration, configs) {
    this.#configs.set(declaration, configs);
  }
  /** Absent until the block has been evaluated. */
  configsOf(declaration) {
    return this.#configs.get(declaration);
  }
  configured(declaration, key) {
    const handles = this.#handles.get(declaration) ?? /* @__PURE__ */ new Map();
    this.#handles.set(declaration, handles);
    let handle = handles.get(key);
    if (handle === void 0) {
      handle = this.#configure(declaration, key);
      handles.set(key, handle);
    }
    return handle;
  }
  async close() {
    await Promise.allSettled(this.#started.splice(0).map(async (provider) => (await provider).close()));
  }
  #start(source) {
    const provider = this.#run.providers.start(source);
    this.#started.push(provider);
    return provider;
  }
  async #configure(declaration, key) {
    const { address, range } = declaration;
    if (this.#component.borrowProvider !== void 0 && address.module === "")
      return this.#component.borrowProvider(address);
    const configs = this.#configs.get(declaration);
    if (key === UNKNOWN_KEY || configs?.byKey.has(UNKNOWN_KEY)) return { kind: "unknown" };
    const config = configs?.byKey.get(key);
    if (configs === void 0 || config === void 0) return { kind: "failed" };
    const { diagnostics } = this.#run;
    try {
      const isFirst = !this.#claimed.has(address.source);
      this.#claimed.add(address.source);
      const provider = await (isFirst ? this.unconfigured(address.source) : this.#start(address.source));
      const options = { run: this.#run, subject: configs.subject, deferralAllowed: this.#deferralAllowed };
      return await configureProvider(provider, config, options, diagnostics);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      diagnostics.error("Failed to start provider", `${providerText({ ...address, key })}: ${error.message}`, range);
      return { kind: "failed" };
    }
  }
};

// src/planner/evaluating/session.ts
function requiredSources(tree) {
  const own = [...tree.module.requiredProviders.values()].map(({ source }) => source);
  return [...own, ...[...tree.children.values()].flatMap(requiredSources)];
}
async function openSession(component, run, { recordedProviders, deferralAllowed }, diagnostics) {
  const schemas = /* @__PURE__ */ new Map();
  const sources = /* @__PURE__ */ new Set([...requiredSources(component.tree), ...recordedProviders.map(({ source }) => source)]);
  await Promise.all(
    [...sources].map(async (source) => {
      try {
        schemas.set(source, await run.providers.schemas(source));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        run.diagnostics.error("Failed to load provider schema", `${source}: ${error.message}`);
      }
    })
  );
  const borrowsProviders = component.borrowProvider !== void 0;
  const graph = buildGraph({ root: component.tree, schemas, recordedProviders, borrowsProviders }, diagnostics);
  const providers = new ProviderPool(component, run, deferralAllowed);
  return {
    component,
    run,
    schemas,
    graph,
    dependencies: new ResourceDependencies(graph),
    credentials: credentialsOf(graph),
    providers,
    warnings: /* @__PURE__ */ new Set()
  };
}

// src/planner/evaluating/check-log.ts
var WORST_FIRST = ["error", "fail", "unknown"];
var worst = (statuses) => WORST_FIRST.find((status) => statuses.includes(status)) ?? "pass";
function rulesOf(declaration) {
  switch (declaration.kind) {
    case "resource":
      return {
        kind: "resource",
        count: declaration.resource.preconditions.length + declaration.resource.postconditions.length
      };
    case "output":
      return { kind: "output", count: declaration.output.preconditions.length };
    case "variable":
      return { kind: "var", count: declaration.variable.validations.length };
    case "check":
      return { kind: "check", count: declaration.check.assertions.length };
    default:
      return void 0;
  }
}
function hasConditions(declaration) {
  return (rulesOf(declaration)?.count ?? 0) > 0;
}
var CheckLog = class {
  #tallies = /* @__PURE__ */ new Map();
  #failed = /* @__PURE__ */ new Set();
  /** Fails an instance whatever its conditions say. */
  fail(address) {
    this.#failed.add(address);
  }
  /** Says which instances there are. A declaration with none passes. */
  expect(declaration, addresses) {
    if (!hasConditions(declaration)) return;
    const tallies = this.#tallies.get(declaration) ?? /* @__PURE__ */ new Map();
    this.#tallies.set(declaration, tallies);
    for (const address of addresses) tallies.set(address, { statuses: [], failures: [] });
  }
  record(declaration, address, status, failure2) {
    const tally = this.#tallies.get(declaration)?.get(address);
    tally?.statuses.push(status);
    if (failure2 !== void 0) tally?.failures.push(failure2);
  }
  results({ declarations }) {
    const results = declarations.flatMap((declaration) => {
      const rules = rulesOf(declaration);
      if (rules === void 0 || rules.count === 0) return [];
      const tallies = this.#tallies.get(declaration);
      const instances = [...tallies ?? []].map(([address, { statuses, failures }]) => ({
        address,
        status: this.#failed.has(address) ? "fail" : worst(statuses.length < rules.count ? [...statuses, "unknown"] : statuses),
        failures
      }));
      const status = tallies === void 0 ? "unknown" : worst(instances.map((each) => each.status));
      return [{ kind: rules.kind, declaration: declaration.id, status, instances }];
    });
    return results.sort((a, b) => compareStrings(a.declaration, b.declaration));
  }
};

// src/planner/evaluating/provider-functions.ts
var textOf = (value) => writeJson(valueToJson(value, DYNAMIC));
var ProviderCalls = class {
  schemas;
  #answers = /* @__PURE__ */ new Map();
  #run;
  #providerOf;
  constructor(run, schemas, providerOf) {
    this.schemas = schemas;
    this.#run = run;
    this.#providerOf = providerOf;
  }
  /** The answer, or a promise after which it will be there. */
  answer(source, name, args) {
    const call = `${source} ${name}(${args.map(textOf).join()})`;
    let answer = this.#answers.get(call);
    if (answer === void 0) {
      answer = this.#ask(call, source, name, args).then((result) => void this.#answers.set(call, result));
      this.#answers.set(call, answer);
    }
    return answer;
  }
  async #ask(call, source, name, args) {
    try {
      const provider = await this.#providerOf(source);
      const result = await this.#run.slots.run(() => provider.callFunction(name, args));
      if ("error" in result || result.value.hasUnknown || this.#run.results.agrees(call, textOf(result.value)))
        return result;
      return {
        error: `${source} returned an inconsistent result: the same call gave another value while planning`,
        argument: void 0
      };
    } catch (error) {
      return { error: messageOf(error), argument: void 0 };
    }
  }
};
var IMPURE = /^(?:core::)?(?:uuid|timestamp|bcrypt)$/;
var PROVIDER_FUNCTION = /^provider::([^:]+)::(?:[^:]+::)?([^:]+)$/;
var EvaluationFunctions = class {
  pending = [];
  #builtIn;
  #module;
  #calls;
  /** Impure calls give the same results on each pass, or a provider would be asked something new for ever. */
  #impure;
  constructor(builtIn, module, calls) {
    this.#builtIn = builtIn;
    this.#module = module;
    this.#calls = calls;
  }
  async awaitPending() {
    await Promise.all(this.pending.splice(0));
    for (const record of this.#impure?.values() ?? []) record.used = 0;
  }
  get(name) {
    const definition = this.#builtIn.get(name);
    if (definition !== void 0) return IMPURE.test(name) ? this.#repeatable(name, definition) : definition;
    const [, localName = "", functionName = ""] = PROVIDER_FUNCTION.exec(name) ?? [];
    const source = this.#module.requiredProviders.get(localName)?.source;
    const signature = source === void 0 ? void 0 : this.#calls.schemas.get(source)?.function(functionName);
    if (source === void 0 || signature === void 0) return void 0;
    return {
      ...signature,
      call: (args, returnType) => {
        if (args.some(({ hasUnknown }) => hasUnknown)) return unknownValue(returnType);
        const answer = this.#calls.answer(source, functionName, args);
        if (answer instanceof Promise) {
          this.pending.push(answer);
          return unknownValue(returnType);
        }
        if ("error" in answer) throw new FunctionError(answer.error, answer.argument);
        return answer.value;
      }
    };
  }
  *names() {
    yield* this.#builtIn.names();
    for (const [localName, { source }] of this.#module.requiredProviders) {
      for (const name of this.#calls.schemas.get(source)?.functionNames() ?? []) yield `provider::${localName}::${name}`;
    }
  }
  #repeatable(name, definition) {
    return {
      ...definition,
      call: (args, returnType) => {
        const call = `${name}(${args.map(textOf).join()})`;
        this.#impure ??= /* @__PURE__ */ new Map();
        const record = this.#impure.get(call) ?? { results: [], used: 0 };
        this.#impure.set(call, record);
        const result = record.results[record.used] ?? definition.call(args, returnType);
        record.results[record.used++] = result;
        return result;
      }
    };
  }
};

// src/planner/evaluating/scope.ts
var ATTRIBUTES = {
  count: ["index"],
  each: ["key", "value"],
  path: ["cwd", "module", "root"],
  terraform: ["applying", "workspace"]
};
var SiteScope = class {
  functions;
  dialect;
  #site;
  #run;
  #phase;
  constructor(site, run, phase, functions) {
    this.functions = functions;
    this.dialect = run.dialect.name;
    this.#site = site;
    this.#run = run;
    this.#phase = phase;
  }
  resolve(traversal, diagnostics) {
    const reference = parseReference(traversal, diagnostics);
    if (reference === void 0) return void 0;
    const { module } = this.#site;
    const { consumed } = reference;
    const step = traversal.steps[consumed];
    switch (reference.kind) {
      case "var":
        return { value: module.variables.get(reference.name) ?? DYNAMIC_UNKNOWN, consumed };
      case "local":
        return { value: module.locals.get(reference.name) ?? DYNAMIC_UNKNOWN, consumed };
      case "resource": {
        const members = module.resources.get(reference.name);
        const key = literalKey(step);
        const member = key === void 0 ? void 0 : members?.get(key);
        return member ? { value: member, consumed: consumed + 1 } : { value: members?.collection ?? DYNAMIC_UNKNOWN, consumed };
      }
      case "module": {
        const members = module.calls.get(reference.name);
        const key = literalKey(step);
        const position = key === void 0 ? consumed : consumed + 1;
        const output = members?.get(key)?.outputs.get(attributeName(traversal.steps[position]) ?? "");
        return output ? { value: output, consumed: position + 1 } : { value: members?.collection ?? DYNAMIC_UNKNOWN, consumed };
      }
      default: {
        const value = this.#contextual(
          reference,
          (summary, detail) => diagnostics.error(summary, detail, traversal.range)
        );
        return value && { value, consumed };
      }
    }
  }
  #contextual(reference, refuse) {
    const { module, repetition, repeated, eachKey, self } = this.#site;
    const key = repeated?.key;
    if (reference.kind === "self") {
      if (self === void 0)
        refuse('Invalid "self" reference', '"self" exists only in postconditions, provisioners and connections.');
      return self;
    }
    const { kind, name } = reference;
    switch (`${kind}.${name}`) {
      case "count.index":
        if (repetition === "count")
          return typeof key === "number" ? integerValue(key) : unknownValue(NUMBER, { notNull: true });
        refuse(
          'Reference to "count" in non-counted context',
          '"count.index" exists only inside a block that has "count".'
        );
        return void 0;
      case "each.key":
      case "each.value":
        if (repetition !== "for_each") {
          refuse(
            'Reference to "each" in context without for_each',
            `"each.${name}" exists only inside a block that has "for_each".`
          );
          return void 0;
        }
        if (name === "key")
          return eachKey ?? (typeof key === "string" ? stringValue(key) : unknownValue(STRING, { notNull: true }));
        if (repeated?.value === void 0) {
          refuse(
            "each.value cannot be used in this context",
            "The element may be gone when the object is destroyed. Use each.key or self."
          );
        }
        return repeated?.value;
      case "path.module":
        return stringValue(module.tree.module.directory);
      case "path.root": {
        let { tree } = module;
        while (tree.parent !== void 0) tree = tree.parent;
        return stringValue(tree.module.directory);
      }
      case "path.cwd":
        return stringValue(this.#run.workingDirectory);
      case "terraform.workspace":
        return stringValue(this.#run.workspace);
      case "terraform.applying":
        return withMarks(boolValue(this.#phase === "apply"), EPHEMERAL);
    }
    const known = kind === "count" || kind === "each" || kind === "path" || kind === "terraform" ? ATTRIBUTES[kind] : [];
    refuse(
      `Invalid "${kind}" attribute`,
      `"${kind}" has only ${known.map((each) => `"${each}"`).join(" and ")}.${didYouMean(name, known)}`
    );
    return void 0;
  }
};

// src/planner/evaluating/walk.ts
var Walk = class {
  session;
  run;
  rules;
  root;
  checks = new CheckLog();
  /** Run, last first, when the walk ends. */
  cleanUps = [];
  #instances = /* @__PURE__ */ new Map();
  #calls;
  #instanceCount = 0;
  constructor(session, rules) {
    this.session = session;
    this.run = session.run;
    this.rules = rules;
    this.root = new ModuleInstance(session.graph.root, ROOT_MODULE);
    this.#instances.set(session.graph.root, [this.root]);
    this.#calls = new ProviderCalls(session.run, session.schemas, (source) => session.providers.unconfigured(source));
  }
  instancesOf(tree) {
    return this.#instances.get(tree) ?? [];
  }
  setInstances(tree, instances) {
    this.#instances.set(tree, instances);
  }
  /** A collector for one piece of work, which can tell whether that piece failed. */
  diagnosticsFor(address) {
    const { component, run } = this.session;
    const full = component.address === "" ? address : [component.address, address ?? []].flat().join(".");
    return new Diagnostics(
      (diagnostic) => run.diagnostics.report(full === void 0 ? diagnostic : { ...diagnostic, address: full })
    );
  }
  /** Runs a synchronous evaluation, again and again until no provider function is left to wait for. */
  async compute(site, diagnostics, evaluation) {
    const builtIn = (site.isCredential ? this.run.credentialFunctions : void 0) ?? this.run.functions;
    const functions = new EvaluationFunctions(builtIn, site.module.tree.module, this.#calls);
    const scope = new SiteScope(site, this.run, this.rules.phase, functions);
    for (; ; ) {
      const found = new Diagnostics();
      const result = evaluation(scope, found);
      if (functions.pending.length === 0) {
        for (const diagnostic of found.all) diagnostics.report(diagnostic);
        return result;
      }
      await functions.awaitPending();
    }
  }
  evaluate(expression, site, diagnostics) {
    return this.compute(site, diagnostics, (scope, found) => evaluate(expression, scope, found));
  }
  decode(body, schema, site, diagnostics) {
    return this.compute(site, diagnostics, (scope, found) => decodeBody(body, schema, scope, found));
  }
  /** The instances of a block in one module instance; nothing after an error. */
  async expand(repetition, module, diagnostics) {
    if (repetition === void 0) return SINGLE;
    const errors = diagnostics.errorCount;
    const value = await this.evaluate(repetition.expression, { module }, diagnostics);
    const expansion = diagnostics.errorCount > errors ? void 0 : expansionOf(repetition, value, diagnostics);
    if (this.rules.phase === "validate") return unknownExpansion(repetition.kind);
    if (expansion?.isUnknown && !this.rules.allowsUnknownKeys) {
      reportUnknownExpansion(repetition, diagnostics);
      return void 0;
    }
    if (module.isPlaceholder && expansion?.instances.length) return unknownExpansion(repetition.kind);
    this.#instanceCount += expansion?.instances.length ?? 0;
    if (this.#instanceCount <= MAX_INSTANCES) return expansion;
    const detail = `The configuration has more than ${MAX_INSTANCES} instances of resources and modules. Split it into several roots.`;
    diagnostics.error("Too many instances", detail, repetition.expression.range);
    return void 0;
  }
  async end() {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }
};

// src/planner/evaluating/instance.ts
async function expandResource(walk, declaration, diagnostics) {
  const { resource, tree } = declaration;
  const instances = [];
  const isCredential = resource.mode === "ephemeral" || walk.session.credentials.has(declaration);
  for (const module of walk.instancesOf(tree)) {
    const expansion = await walk.expand(resource.repetition, module, diagnostics);
    if (expansion === void 0) continue;
    startMembers(declaration, module, expansion);
    for (const repeated of expansion.instances) {
      instances.push({
        declaration,
        address: instanceAddress(module.address, resource, repeated.key),
        site: { module, repetition: resource.repetition?.kind, repeated, isCredential },
        isPlaceholder: expansion.isUnknown || module.isPlaceholder
      });
    }
  }
  if (!diagnostics.hasErrors) {
    walk.checks.expect(
      declaration,
      instances.filter((each) => !each.isPlaceholder).map(({ address }) => address.text)
    );
  }
  return instances;
}
function startMembers({ resource, schema }, module, expansion) {
  const unknown = schema === void 0 ? DYNAMIC_UNKNOWN : unknownValue(impliedType(schema.block));
  const missing = resource.mode === "ephemeral" ? withMarks(unknown, EPHEMERAL) : unknown;
  const members = new Members(expansion, (member) => member ?? missing);
  module.resources.set(resourceText(resource), members);
  return members;
}
function publish({ address, site }, value) {
  site.module.resources.get(resourceText(address))?.set(address.key, value);
}
function subjectOf({ resource, schema }, ...sent) {
  return { range: resource.range, body: resource.body, schema: schema?.block, sent };
}
async function evaluateConfig(walk, instance, schema, diagnostics) {
  const { declaration, site } = instance;
  const { body, mode, preconditions, range } = declaration.resource;
  const errors = diagnostics.errorCount;
  if (preconditions.length > 0 && !await checkPreconditions(walk, instance, diagnostics)) return void 0;
  const config = await walk.decode(body, schema.block, site, diagnostics);
  if (config.deepMarks & EPHEMERAL && mode !== "ephemeral") {
    const stored = withoutWriteOnly(schema.block, config);
    for (const path of markedPaths(stored, EPHEMERAL)) {
      if (valueAt(stored, path)?.kind === "null" && valueAt(config, path)?.kind !== "null") continue;
      const detail = `"${pathText(path).slice(1)}" is stored in state, so it cannot take an ephemeral value. Only write-only arguments can.`;
      diagnostics.error("Invalid use of ephemeral value", detail, rangeOfPath(body, schema.block, path) ?? range);
    }
  }
  return diagnostics.errorCount === errors ? config : void 0;
}
function checkPreconditions(walk, { declaration, address, site }, diagnostics) {
  const conditions = declaration.resource.preconditions;
  return checkConditions(
    walk,
    { kind: "precondition", conditions, declaration, address: address.text, site },
    diagnostics
  );
}
function checkPostconditions(walk, { declaration, address, site }, self, diagnostics) {
  const conditions = declaration.resource.postconditions;
  return checkConditions(
    walk,
    { kind: "postcondition", conditions, declaration, address: address.text, site: { ...site, self } },
    diagnostics
  );
}
async function connect(walk, { declaration, site }, diagnostics) {
  const { provider, providerKey } = declaration;
  if (providerKey === void 0) return connectTo(walk, provider, void 0, diagnostics);
  const { expression, callOf } = providerKey;
  let keySite = site;
  for (let module = site.module; module.parent !== void 0; module = module.parent) {
    if (module.tree === callOf)
      keySite = { module: module.parent, repetition: callOf.call?.repetition?.kind, repeated: module.repeated };
  }
  const errors = diagnostics.errorCount;
  const key = tryConvert(await walk.evaluate(expression, keySite, diagnostics), STRING);
  if (key?.kind === "string" && key.marks === 0) return connectTo(walk, provider, key.value, diagnostics);
  if (diagnostics.errorCount === errors) {
    if (key?.kind === "unknown" && walk.rules.allowsUnknownKeys)
      return connectTo(walk, provider, UNKNOWN_KEY, diagnostics);
    const detail = "The key of a provider instance must be a string that is known, and neither sensitive nor ephemeral.";
    diagnostics.error("Invalid provider instance key", detail, expression.range);
  }
  return { declaration: provider, address: provider.address, handle: { kind: "failed" } };
}
async function connectTo(walk, declaration, key, diagnostics) {
  const { providers } = walk.session;
  const address = typeof key === "string" ? { ...declaration.address, key } : declaration.address;
  const handle = await providers.configured(declaration, key);
  if (handle.kind === "failed") {
    const isMissing = providers.configsOf(declaration)?.byKey.has(key) === false;
    if (isMissing) {
      const detail = `There is no ${providerText(address)}. A provider instance must stay in "for_each" until its objects are destroyed.`;
      diagnostics.error("Provider instance not present", detail, declaration.range);
    } else {
      diagnostics.error(
        "Provider instance not available",
        `${providerText(address)} could not be started and configured.`,
        declaration.range
      );
    }
  }
  return { declaration, address, handle };
}
async function providerMeta(walk, { declaration, site }, diagnostics) {
  const { module } = declaration.tree;
  const { source } = declaration.provider.address;
  for (const [localName, body] of module.providerMeta) {
    if (module.requiredProviders.get(localName)?.source !== source) continue;
    const schema = walk.session.schemas.get(source)?.meta;
    if (schema !== void 0) return walk.decode(body, schema, { module: site.module }, diagnostics);
    diagnostics.error("Provider does not support provider_meta", `${source} takes no provider_meta block.`, body.range);
  }
  return void 0;
}
function instanceDiagnostics(walk, { address, declaration }) {
  const own = walk.diagnosticsFor(address.text);
  return declaration.resource.check === void 0 ? own : new Diagnostics((diagnostic) => own.report({ ...diagnostic, severity: "warning" }));
}
function failCheck(walk, { declaration, site }) {
  const { check } = declaration.resource;
  if (check !== void 0) walk.checks.fail(within(site.module.address.text, `check.${check}`));
  return check !== void 0;
}

// src/planner/evaluating/progress.ts
function labelOf(object) {
  if (object === void 0 || !isKeyed(object) || object.marks !== 0) return void 0;
  for (const key of ["id", "name"]) {
    const attribute = object.entries.get(key);
    if (attribute?.kind === "string" && attribute.marks === 0) return { key, value: attribute.value };
  }
  return void 0;
}
function inSlot({ run }, call, evenIfCancelled = false) {
  return run.slots.run(async () => run.signal.aborted && !evenIfCancelled ? void 0 : call());
}
function track(walk, work, call) {
  const { activity, address, deposed, before, after } = work;
  const report = (stage, object) => walk.run.progress({
    kind: "progress",
    stage,
    activity,
    component: walk.session.component.address,
    address,
    deposed,
    label: labelOf(object)
  });
  return inSlot(
    walk,
    async () => {
      report("started", before);
      const answer = await call();
      if (hasErrors(answer)) report("failed", before);
      else report("finished", after?.(answer) ?? before);
      return answer;
    },
    work.isContinuation
  );
}

// src/planner/evaluating/provider-faults.ts
function reportFaults({ summary, source, address, range }, problems, diagnostics) {
  for (const { path, message: message2 } of problems) {
    const place = path.length === 0 ? `the root object of ${address.text}` : address.text + pathText(path);
    const detail = `The provider ${source} gave a wrong value for ${place}: ${message2}.

This is a bug in the provider. Please report it to its makers.`;
    diagnostics.error(summary, detail, range);
  }
  return problems.length === 0;
}

// src/planner/providers/plan-validity.ts
function planProblems(block, prior, config, planned) {
  const problems = [];
  checkObject(block, { prior, config, planned, path: [], hidden: false }, problems);
  return problems;
}
function enter(place, step, key, config, planned) {
  return {
    prior: memberOf(place.prior, key, config.type),
    config,
    planned,
    path: [...place.path, step],
    hidden: isHidden(place)
  };
}
function isHidden({ hidden, prior, config, planned }) {
  return hidden || (prior.marks | config.marks | planned.marks) !== 0;
}
function checkObject(block, place, problems) {
  const { config, planned, path } = place;
  if (!checkPresence(place, problems) || !isKeyed(planned)) return;
  for (const [name, after] of planned.entries) {
    const attribute = block.attributes.get(name);
    const configured = memberOf(config, name, after.type);
    if (attribute !== void 0 && isPlainlyValid(attribute, configured, after)) continue;
    const inner = enter(place, { kind: "attribute", name }, name, configured, after);
    const nested = block.blocks.get(name);
    if (attribute !== void 0) checkAttribute2(attribute, inner, problems);
    else if (nested !== void 0) checkBlocks(nested, inner, problems);
    else problems.push({ path, message: `the plan has an attribute "${name}" that the schema lacks` });
  }
}
function checkPresence({ config, planned, path }, problems) {
  if (planned.kind === "null") {
    if (config.kind !== "null") problems.push({ path, message: "planned as absent, but it is configured" });
  } else if (config.kind === "null") {
    problems.push({ path, message: "planned as present, but it is not configured" });
  } else if (planned.kind === "unknown") {
    if (config.kind !== "unknown") {
      problems.push({ path, message: "planned as unknown, but it is configured; only its attributes may be unknown" });
    }
  } else return true;
  return false;
}
function isPlainlyValid({ writeOnly, computed, nested }, config, planned) {
  if (writeOnly) return planned.kind === "null";
  if (config.kind === "null") return computed === true || planned.kind === "null";
  return identical(config, planned) && (nested === void 0 || !hasWriteOnly(asNested(nested).block));
}
function checkAttribute2(attribute, outer, problems) {
  const place = attribute.sensitive ? { ...outer, hidden: true } : outer;
  const { prior, config, planned, path } = place;
  const show = (value) => isHidden(place) ? "a sensitive value" : brief(value);
  if (attribute.writeOnly) {
    problems.push({ path, message: "planned a value for a write-only attribute, which must be null" });
  } else if (config.kind === "null") {
    problems.push({ path, message: `planned ${show(planned)} for an unset attribute that is not computed` });
  } else if (prior.kind !== "null" && identical(prior, planned)) {
  } else if (attribute.nested !== void 0 && config.kind !== "unknown") {
    if (checkPresence(place, problems)) checkNested(asNested(attribute.nested), place, problems, true);
  } else if (!identical(config, planned)) {
    const orPrior = prior.kind === "null" ? "" : ` nor the prior one (${show(prior)})`;
    problems.push({ path, message: `planned ${show(planned)}, not the configured value (${show(config)})${orPrior}` });
  }
}
function checkBlocks(nested, place, problems) {
  const { config, planned, path } = place;
  if (config.kind === "unknown") {
    if (planned.kind !== "unknown")
      problems.push({ path, message: "planned known blocks for an unknown dynamic block" });
  } else if (nested.nesting === "single" || nested.nesting === "group") {
    checkObject(nested.block, place, problems);
  } else if (planned.kind === "null" && config.kind !== "null") {
    problems.push({ path, message: `planned null for a ${nested.nesting} of blocks, which must be empty instead` });
  } else if (config.kind !== "null" && checkPresence(place, problems)) {
    checkNested(nested, place, problems, false);
  }
}
function checkNested({ nesting, block }, place, problems, isAttribute) {
  const { config, planned, path } = place;
  const wrongCount = () => {
    problems.push({ path, message: `planned ${sizeOf(planned)} elements, but ${sizeOf(config)} are configured` });
  };
  if (nesting === "single" || nesting === "group") {
    checkObject(block, place, problems);
  } else if (nesting === "set") {
    if (isAttribute) {
      if (sizeOf(planned) > sizeOf(config) || sizeOf(planned) < sizeOf(config) && !config.hasUnknown) wrongCount();
    } else if (objectsIn(nesting, planned).some(([, object]) => object.kind === "unknown") && !identical(config, planned)) {
      problems.push({ path, message: "planned a whole block as unknown; only its attributes may be unknown" });
    }
  } else if (sizeOf(planned) !== sizeOf(config)) {
    wrongCount();
  } else if (isSequence(planned)) {
    for (const [index, after] of planned.items.entries()) {
      checkObject(
        block,
        enter(place, { kind: "index", index }, index, memberOf(config, index, after.type), after),
        problems
      );
    }
  } else if (isKeyed(planned)) {
    for (const [key, after] of planned.entries) {
      const configured = existingMember(config, key);
      if (configured === void 0) {
        const named = isHidden(place) ? "a key" : `the key "${key}"`;
        problems.push({ path, message: `planned ${named}, which is not configured` });
      } else if (isHidden(place)) {
        checkObject(block, { ...enter(place, { kind: "key", key }, key, configured, after), path }, problems);
      } else checkObject(block, enter(place, { kind: "key", key }, key, configured, after), problems);
    }
  }
}

// src/planner/providers/proposed.ts
function proposedNewValue(block, prior, config) {
  if (prior.kind === "null") return config;
  return replaceEntries(config, (configured, name) => {
    const attribute = block.attributes.get(name);
    if (attribute?.computed && configured.kind === "null") {
      const before = memberOf(prior, name, attribute.type);
      return wasConfigured(attribute, before) ? configured : before;
    }
    const nested = nestedAt(block, name);
    return nested === void 0 ? configured : proposeNested(nested, memberOf(prior, name, configured.type), configured);
  });
}
function plannedDataValue(block, config) {
  return proposedNewValue(block, unknownValue(impliedType(block)), config);
}
function proposeNested({ nesting, block }, prior, config) {
  const unused = nesting === "set" && isSequence(prior) ? [...prior.items] : [];
  return replaceObjects(nesting, config, (object, key) => {
    if (key === void 0) return proposedNewValue(block, prior, object);
    if (nesting !== "set") return proposedNewValue(block, memberOf(prior, key, object.type), object);
    const index = unused.findIndex((candidate) => couldComeFrom(block, candidate, object));
    const [match = nullValue(object.type)] = index < 0 ? [] : unused.splice(index, 1);
    return proposedNewValue(block, match, object);
  });
}
function wasConfigured({ optional, nested }, prior) {
  return optional === true && nested !== void 0 && holdsConfiguredValue(asNested(nested), prior);
}
function holdsConfiguredValue({ nesting, block }, value) {
  return objectsIn(nesting, value).some(
    ([, object]) => [...block.attributes].some(([name, { computed, nested }]) => {
      const member = existingMember(object, name);
      if (member === void 0 || member.kind === "null") return false;
      return !computed || nested !== void 0 && holdsConfiguredValue(asNested(nested), member);
    })
  );
}
function couldComeFrom(block, prior, config) {
  if (!isKeyed(prior)) return true;
  if (!isKeyed(config)) return false;
  for (const [name, before] of prior.entries) {
    const configured = config.entries.get(name);
    if (configured === void 0) return false;
    if (identical(before, configured)) continue;
    if (configured.type.kind === "set") return false;
    const nested = nestedAt(block, name);
    const isFilledIn = configured.kind === "null" && block.attributes.get(name)?.computed === true;
    if (!(nested === void 0 ? isFilledIn : nestedCouldComeFrom(nested, before, configured))) return false;
  }
  return true;
}
function nestedCouldComeFrom({ nesting, block }, prior, config) {
  if (nesting === "single" || nesting === "group") return couldComeFrom(block, prior, config);
  const members = isSequence(prior) ? [...prior.items.entries()] : isKeyed(prior) ? [...prior.entries] : [];
  return members.every(([key, before]) => {
    const configured = existingMember(config, key);
    return configured !== void 0 && couldComeFrom(block, before, configured);
  });
}

// src/planner/evaluating/ignore-changes.ts
function ignoreChanges(ignored, prior, target) {
  if (prior.kind === "null") return target;
  if (ignored === "all") return prior;
  return ignored.reduce((value, traversal) => keepPrior(prior, value, stepsOf(traversal)), target);
}
function configIgnoringChanges(ignored, prior, config, schema) {
  const result = ignoreChanges(ignored, prior, config);
  if (ignored !== "all" || result === config) return result;
  return transform(result, (value, path) => {
    const attribute = path.at(-1)?.kind === "attribute" ? attributeAt(schema, path) : void 0;
    return attribute?.computed && !attribute.optional ? nullValue(value.type) : value;
  });
}
function stepsOf({ root, steps, range }) {
  return [{ kind: "attribute", name: root, range }, ...steps];
}
function keepPrior(prior, target, [step, ...rest]) {
  if (step === void 0) return prior;
  const selector = attributeName(step) ?? literalKey(step);
  if (step.kind === "attribute" && target.type.kind === "map") return target;
  if (rest.length === 0 && target.type.kind === "map") return keepPriorKey(prior, target, String(selector));
  if (isKeyed(target) && isKeyed(prior)) {
    const key = String(selector);
    const [before, now] = [prior.entries.get(key), target.entries.get(key)];
    if (before === void 0 || now === void 0) return target;
    const kept = keepPrior(withMarks(before, prior.marks), now, rest);
    const entries = new Map(target.entries).set(key, kept);
    const staysMap = target.type.kind === "map" && typesEqual(kept.type, target.type.element);
    return withMarks(staysMap ? mapValue(kept.type, entries) : objectValue(entries), target.marks);
  }
  if ((target.kind === "list" || target.kind === "tuple") && (prior.kind === "list" || prior.kind === "tuple")) {
    const index = Number(selector);
    const [before, now] = [prior.items[index], target.items[index]];
    if (before === void 0 || now === void 0) return target;
    const kept = keepPrior(withMarks(before, prior.marks), now, rest);
    const items = target.items.with(index, kept);
    const staysList = target.type.kind === "list" && typesEqual(kept.type, target.type.element);
    return withMarks(staysList ? listValue(kept.type, items) : tupleValue(items), target.marks);
  }
  return target;
}
function keepPriorKey(prior, target, key) {
  if (target.kind === "unknown" || target.type.kind !== "map") return target;
  const entries = new Map(isKeyed(target) ? target.entries : []);
  const before = isKeyed(prior) ? prior.entries.get(key) : void 0;
  if (before !== void 0 && !typesEqual(before.type, target.type.element)) return target;
  if (before === void 0) entries.delete(key);
  else entries.set(key, withMarks(before, prior.marks));
  if (entries.size === 0 && target.kind === "null") return target;
  return withMarks(mapValue(target.type.element, entries), target.marks);
}

// src/planner/evaluating/desired-change.ts
function isUnchanged(before, after) {
  if (after.hasUnknown) return false;
  if (identical(before, after)) return true;
  const same = equals(before, after);
  return same.kind === "bool" && same.value;
}
function sameSensitivity(before, after) {
  const textOf2 = (value) => sensitivePathsOf(value).map(pathText).sort().join("\n");
  return textOf2(before) === textOf2(after);
}
async function validateConfig(walk, { instance, provider, config }, diagnostics) {
  const { mode, type } = instance.address;
  const reply2 = await inSlot(walk, () => provider.validateResource(mode, type, config));
  if (reply2 === void 0) return false;
  const { warnings } = walk.session;
  const unheard = reply2.diagnostics.filter(({ severity, summary, detail }) => {
    const key = `${instance.declaration.id}\0${summary}\0${detail}`;
    if (severity === "warning" && warnings.has(key)) return false;
    warnings.add(key);
    return true;
  });
  return reportReply({ diagnostics: unheard }, subjectOf(instance.declaration, config), diagnostics);
}
async function propose(walk, desired, prior, diagnostics) {
  const { instance, schema, provider, meta } = desired;
  const { declaration, address } = instance;
  const { ignoreChanges: ignored, range } = declaration.resource;
  const { block } = schema;
  const markedConfig = configIgnoringChanges(ignored, prior.value, desired.config, block);
  const config = unmarkDeep(markedConfig);
  const before = unmarkDeep(prior.value);
  const request = { type: address.type, meta, deferralAllowed: walk.rules.deferralAllowed, prior, config };
  const reply2 = await inSlot(
    walk,
    () => provider.plan({ ...request, proposed: proposedNewValue(block, before, config) })
  );
  if (reply2 === void 0 || !reportReply(reply2, subjectOf(declaration, markedConfig, prior.value), diagnostics))
    return void 0;
  const fault = {
    summary: "Provider produced invalid plan",
    source: declaration.provider.address.source,
    address,
    range
  };
  const isChecked = reply2.deferred === void 0 && (!reply2.legacy || reply2.value.kind !== "object");
  if (isChecked && !reportFaults(fault, planProblems(block, before, config, reply2.value), diagnostics)) return void 0;
  const after = withoutWriteOnly(block, reply2.legacy ? ignoreChanges(ignored, before, reply2.value) : reply2.value);
  const replacePaths = /* @__PURE__ */ new Map();
  for (const path of before.kind === "null" || reply2.deferred !== void 0 ? [] : reply2.requiresReplace) {
    const [old, planned] = [valueAt(before, path), valueAt(after, path)];
    if (old === void 0 && planned === void 0) {
      reportFaults(
        fault,
        [{ path, message: "it asks for a replacement because of an attribute that does not exist" }],
        diagnostics
      );
      return void 0;
    }
    const hasChanged = old === void 0 || planned === void 0 ? (old ?? planned)?.kind !== "null" : !isUnchanged(old, planned);
    if (hasChanged || attributeAt(block, path)?.writeOnly) replacePaths.set(pathText(path), path);
  }
  const value = restoreMarks(after, sensitivePathsOf(markedConfig), schema);
  return {
    planned: { value, private: reply2.private, identity: reply2.identity },
    config: markedConfig,
    replacePaths: [...replacePaths.values()],
    deferred: reply2.deferred
  };
}

export {
  existingMember,
  sizeOf,
  brief,
  plannedDataValue,
  parseReference,
  attributeName,
  literalKey,
  stepsOf,
  SINGLE,
  expansionOf,
  collect,
  ModuleInstance,
  expandResource,
  startMembers,
  publish,
  subjectOf,
  evaluateConfig,
  checkPreconditions,
  checkPostconditions,
  connect,
  connectTo,
  providerMeta,
  instanceDiagnostics,
  failCheck,
  absentObject,
  restoreMarks,
  sensitivePathsOf,
  encodeObject,
  tryDecodeValue,
  tryDecodeIdentity,
  storedOutput,
  reportReply,
  configureProvider,
  inSlot,
  track,
  reportFaults,
  isUnchanged,
  sameSensitivity,
  validateConfig,
  propose,
  unknownVariableValue,
  finalVariableValue,
  evaluateNamedValue,
  visitInOrder,
  forEachBounded,
  LOCAL_EXEC_SCHEMA,
  resourceDeclaration,
  isRootOutput,
  withNeeds,
  withDependents,
  checkApplyTimeVariables,
  openSession,
  hasConditions,
  ProviderCalls,
  EvaluationFunctions,
  Walk,
  ProviderHosts,
  providerSourcesIn,
  withRun
};
