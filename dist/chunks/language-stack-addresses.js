import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  contentMembers,
  parseStateJson,
  readContent
} from "./state-format.js";
import {
  Fields,
  InvalidStateError
} from "./engines-failures.js";
import {
  EMPTY_STATE
} from "./state-state.js";
import {
  parseSegments
} from "./language-address-parsing.js";
import {
  valueFromJson,
  valueToJson
} from "./language-values-json.js";
import {
  RawJson,
  isJsonObject,
  writeJson
} from "./language-json.js";
import {
  SENSITIVE,
  unmarkDeep,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC
} from "./language-values-construct.js";
import {
  keyText
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  messageOf
} from "./system-errors.js";

// src/language/stack-addresses.ts
function leadingSteps(segments) {
  const steps = [];
  while (steps.at(-1)?.kind !== "component") {
    const [keyword, named] = segments.slice(steps.length * 2);
    if (!named || keyword?.key !== void 0 || keyword?.name !== "stack" && keyword?.name !== "component") break;
    steps.push({ kind: keyword.name, name: named.name, key: named.key });
  }
  return { steps, rest: segments.slice(steps.length * 2) };
}
function stackAddressText(steps) {
  return steps.map(({ kind, name, key }) => `${kind}.${name}${keyText(key)}`).join(".");
}
function parseComponentAddress(text) {
  const { steps, rest } = leadingSteps(parseSegments(text) ?? []);
  return rest.length === 0 && steps.at(-1)?.kind === "component" ? steps : void 0;
}
function splitAtComponent(text) {
  const { steps, rest } = leadingSteps(parseSegments(text) ?? []);
  if (steps.at(-1)?.kind !== "component") return void 0;
  return { component: stackAddressText(steps), inner: rest.map(({ name, key }) => name + keyText(key)).join(".") };
}
function groupOf(steps) {
  return stackAddressText(steps.map((step, index) => index === steps.length - 1 ? { ...step, key: void 0 } : step));
}

// src/state/content-json.ts
function contentToJson(content) {
  return new RawJson(`{${contentMembers(content)}}`);
}
function contentFromJson(json) {
  return readContent(new Fields(json, "the state"));
}

// src/state/stack-format.ts
var FORMAT_VERSION = 1;
var STACK_FIELDS = /* @__PURE__ */ new Set([
  "stack_format",
  "lineage",
  "serial",
  "inputs",
  "ephemeral_inputs",
  "outputs",
  "components"
]);
var COMPONENT_FIELDS = /* @__PURE__ */ new Set(["inputs", "dependencies", "state"]);
var EMPTY_COMPONENT = { inputs: /* @__PURE__ */ new Map(), dependencies: [], content: EMPTY_STATE };
var EMPTY_STACK = {
  inputs: /* @__PURE__ */ new Map(),
  ephemeralInputs: [],
  outputs: /* @__PURE__ */ new Map(),
  components: /* @__PURE__ */ new Map()
};
function managedObjectCount({ content }) {
  return [...content.objects.values()].filter(({ address }) => address.mode === "managed").length;
}
function stackObjectCount({ components }) {
  return [...components.values()].reduce((count, record) => count + managedObjectCount(record), 0);
}
function isStackState(json) {
  return isJsonObject(json) && json.has("stack_format");
}
function parseStackState(bytes) {
  const fields = new Fields(parseStateJson(bytes), "the state");
  if (fields.get("stack_format") === void 0) {
    throw new InvalidStateError(
      "it is not a stack's state. To take over a root's, use `planseal state push -component=ADDRESS`."
    );
  }
  const version = fields.count("stack_format");
  if (version !== FORMAT_VERSION) {
    throw new InvalidStateError(
      `it has stack format ${version}, and this release reads ${FORMAT_VERSION}. Upgrade Planseal.`
    );
  }
  if (fields.get("components") === void 0) fields.reject("components", "is missing");
  return {
    lineage: fields.text("lineage"),
    serial: fields.count("serial"),
    inputs: readValues(fields, "inputs"),
    ephemeralInputs: fields.texts("ephemeral_inputs"),
    outputs: readValues(fields, "outputs"),
    components: new Map(
      [...fields.map("components")].map(([address, json]) => [address, readComponent(address, json)])
    ),
    foreign: fields.foreign(STACK_FIELDS)
  };
}
function readComponent(address, json) {
  const steps = parseComponentAddress(address);
  if (!steps || stackAddressText(steps) !== address || steps.some(({ key }) => key !== void 0 && typeof key !== "string")) {
    throw new InvalidStateError(`${JSON.stringify(address)} is not the address of a component instance.`);
  }
  const fields = new Fields(json, address);
  return {
    inputs: readValues(fields, "inputs"),
    dependencies: fields.texts("dependencies"),
    content: contentFromJson(fields.get("state")),
    foreign: fields.foreign(COMPONENT_FIELDS)
  };
}
function readValues(fields, member) {
  const values = /* @__PURE__ */ new Map();
  for (const [name, json] of fields.map(member)) {
    const entry = new Fields(json, `"${name}" in "${member}"`);
    const marks = entry.flag("sensitive") ? SENSITIVE : 0;
    try {
      values.set(name, withMarks(valueFromJson(entry.get("typed_value") ?? null, DYNAMIC), marks));
    } catch (error) {
      entry.reject("typed_value", marks ? "does not fit its type" : `does not fit its type: ${messageOf(error)}`);
    }
  }
  return values;
}
function writeStackState(state) {
  const json = {
    stack_format: FORMAT_VERSION,
    lineage: state.lineage,
    serial: state.serial,
    inputs: sorted(state.inputs, valueJson),
    ephemeral_inputs: [...state.ephemeralInputs].sort(compareStrings),
    outputs: sorted(state.outputs, valueJson),
    components: sorted(
      state.components,
      ({ inputs, dependencies, content, foreign }) => withForeign({ inputs: sorted(inputs, valueJson), dependencies, state: contentToJson(content) }, foreign)
    )
  };
  return Buffer.from(`${writeJson(withForeign(json, state.foreign))}
`);
}
function withForeign(own, foreign) {
  return new Map([
    ...Object.entries(own),
    ...[...foreign ?? []].map(([name, text]) => [name, new RawJson(text)])
  ]);
}
function sorted(items, toJson) {
  return new Map([...items].sort(([a], [b]) => compareStrings(a, b)).map(([name, item]) => [name, toJson(item)]));
}
function valueJson(value) {
  return {
    typed_value: valueToJson(unmarkDeep(value), DYNAMIC),
    sensitive: (value.deepMarks & SENSITIVE) !== 0 || void 0
  };
}

export {
  leadingSteps,
  stackAddressText,
  parseComponentAddress,
  splitAtComponent,
  groupOf,
  EMPTY_COMPONENT,
  EMPTY_STACK,
  managedObjectCount,
  stackObjectCount,
  isStackState,
  parseStackState,
  writeStackState
};
