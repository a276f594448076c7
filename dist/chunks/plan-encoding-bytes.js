import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ACTION_REASONS,
  CHANGE_ACTIONS,
  DEFERRAL_REASONS
} from "./plan-plan.js";
import {
  EPHEMERAL,
  SENSITIVE,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC,
  boolValue,
  listValue,
  mapValue,
  nullValue,
  numberValue,
  objectLike,
  setValue,
  stringValue,
  tupleValue,
  unknownValue
} from "./language-values-construct.js";
import {
  WrongKeyError,
  decrypt,
  encrypt
} from "./system-encryption.js";
import {
  UNKNOWN_KEY,
  instanceAddress,
  moduleAddress,
  objectKey,
  providerText
} from "./language-addresses.js";
import {
  sortedMap
} from "./language-values-ordering.js";
import {
  UserError
} from "./system-errors.js";

// src/plan/seal.ts
import { createHash, randomBytes } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";

// src/plan/encoding/bytes.ts
var MalformedError = class extends Error {
};
var UnknownNameError = class extends Error {
};
var LimitError = class extends Error {
};
var MAX_NESTING = 1e3;
var LONE_SURROGATE = new RegExp("\\p{Surrogate}", "u");
var NEW_UTF8 = 0;
var NEW_UTF16 = 1;
var FIRST_REFERENCE = 2;
var Cursor = class {
  #tables = /* @__PURE__ */ new Map();
  #depth = 0;
  table(create) {
    let table = this.#tables.get(create);
    if (table === void 0) {
      table = create();
      this.#tables.set(create, table);
    }
    return table;
  }
  descend() {
    if (++this.#depth > MAX_NESTING) throw new LimitError(`it nests more than ${MAX_NESTING} levels deep`);
  }
  ascend() {
    this.#depth--;
  }
};
var ByteWriter = class extends Cursor {
  #limit;
  #texts = /* @__PURE__ */ new Map();
  #buffer = Buffer.allocUnsafe(1 << 16);
  #length = 0;
  constructor(limit) {
    super();
    this.#limit = limit;
  }
  /** Seven bits a byte, least significant first. */
  count(value2) {
    this.#reserve(8);
    let rest = value2;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.#buffer[this.#length++] = rest % 128 | 128;
    this.#buffer[this.#length++] = rest;
  }
  bytes(value2) {
    this.count(value2.length);
    this.#reserve(value2.length);
    this.#buffer.set(value2, this.#length);
    this.#length += value2.length;
  }
  /** A text is written once, and by its number after that. */
  text(value2) {
    const known = this.#texts.get(value2);
    if (known !== void 0) {
      this.count(known + FIRST_REFERENCE);
      return;
    }
    this.#texts.set(value2, this.#texts.size);
    const encoding = LONE_SURROGATE.test(value2) ? "utf16le" : "utf8";
    const size = Buffer.byteLength(value2, encoding);
    this.count(encoding === "utf8" ? NEW_UTF8 : NEW_UTF16);
    this.count(size);
    this.#reserve(size);
    this.#length += this.#buffer.write(value2, this.#length, encoding);
  }
  finish() {
    return this.#buffer.subarray(0, this.#length);
  }
  #reserve(size) {
    const needed = this.#length + size;
    if (needed > this.#limit) throw new LimitError(`it holds more than ${this.#limit} bytes`);
    if (needed <= this.#buffer.length) return;
    const grown = Buffer.allocUnsafe(Math.min(this.#limit, Math.max(needed, this.#buffer.length * 2)));
    this.#buffer.copy(grown, 0, 0, this.#length);
    this.#buffer = grown;
  }
};
var ByteReader = class extends Cursor {
  #buffer;
  #texts = [];
  #position = 0;
  constructor(bytes2) {
    super();
    this.#buffer = Buffer.from(bytes2.buffer, bytes2.byteOffset, bytes2.length);
  }
  get isAtEnd() {
    return this.#position === this.#buffer.length;
  }
  count() {
    let value2 = 0;
    for (let scale = 1; scale <= Number.MAX_SAFE_INTEGER; scale *= 128) {
      const byte = this.#buffer[this.#position++];
      if (byte === void 0) throw new MalformedError("it ends too early");
      value2 += (byte & 127) * scale;
      if (byte < 128 && value2 <= Number.MAX_SAFE_INTEGER) return value2;
    }
    throw new MalformedError("a number is out of range");
  }
  /** The number of things that follow, each of which takes a byte at least. */
  length() {
    const length = this.count();
    if (length > this.#buffer.length - this.#position) throw new MalformedError("it ends too early");
    return length;
  }
  /** A copy, so that a few private bytes do not keep the whole file in memory. */
  bytes() {
    const start = this.#skip();
    return new Uint8Array(this.#buffer.subarray(start, this.#position));
  }
  text() {
    const tag = this.count();
    if (tag >= FIRST_REFERENCE) return referenced(this.#texts, tag - FIRST_REFERENCE);
    const start = this.#skip();
    const text2 = this.#buffer.toString(tag === NEW_UTF8 ? "utf8" : "utf16le", start, this.#position);
    this.#texts.push(text2);
    return text2;
  }
  #skip() {
    const length = this.length();
    this.#position += length;
    return this.#position - length;
  }
};
function referenced(table, index) {
  const item = table[index];
  if (item === void 0) throw new MalformedError("it refers to something that it does not hold");
  return item;
}

// src/plan/encoding/codec.ts
var text = { write: (writer, value2) => writer.text(value2), read: (reader) => reader.text() };
var bytes = {
  write: (writer, value2) => writer.bytes(value2),
  read: (reader) => reader.bytes()
};
var flag = {
  write: (writer, value2) => writer.count(value2 ? 1 : 0),
  read: (reader) => reader.count() === 1
};
var number = {
  write(writer, value2) {
    const isSmall = Number.isInteger(value2) && value2 >= 0 && value2 < 2 ** 48 && !Object.is(value2, -0);
    writer.count(isSmall ? value2 + 1 : 0);
    if (!isSmall) writer.text(Object.is(value2, -0) ? "-0" : String(value2));
  },
  read(reader) {
    const small = reader.count();
    const value2 = small === 0 ? Number(reader.text()) : small - 1;
    if (Number.isNaN(value2)) throw new MalformedError("a number is not one");
    return value2;
  }
};
function optional(codec) {
  return { optional: codec };
}
function oneOf(names) {
  return {
    write: text.write,
    read(reader) {
      const name = reader.text();
      if (!names.includes(name)) throw new UnknownNameError();
      return name;
    }
  };
}
function list(item) {
  return {
    write(writer, items2) {
      writer.count(items2.length);
      for (const each of items2) item.write(writer, each);
    },
    read(reader) {
      const items2 = [];
      for (let left = reader.length(); left > 0; left--) items2.push(item.read(reader));
      return items2;
    }
  };
}
function map(item) {
  return {
    write(writer, entries2) {
      writer.count(entries2.size);
      for (const [key, each] of entries2) {
        writer.text(key);
        item.write(writer, each);
      }
    },
    read(reader) {
      const entries2 = /* @__PURE__ */ new Map();
      for (let left = reader.length(); left > 0; left--) entries2.set(reader.text(), item.read(reader));
      return entries2;
    }
  };
}
function record(fields) {
  const declared = Object.entries(fields);
  const codecs = new Map(declared.map(([name, field]) => [name, "optional" in field ? field.optional : field]));
  const required = declared.filter(([, field]) => !("optional" in field)).map(([name]) => name);
  return {
    write(writer, value2) {
      writer.descend();
      for (const [name, codec] of codecs) {
        const field = value2[name];
        if (field === void 0) continue;
        writer.text(name);
        codec.write(writer, field);
      }
      writer.text("");
      writer.ascend();
    },
    read(reader) {
      reader.descend();
      const value2 = {};
      for (let name = reader.text(); name !== ""; name = reader.text()) {
        const codec = codecs.get(name);
        if (codec === void 0) throw new UnknownNameError();
        value2[name] = codec.read(reader);
      }
      const missing = required.find((name) => value2[name] === void 0);
      if (missing !== void 0) throw new MalformedError(`a record lacks its "${missing}"`);
      reader.ascend();
      return value2;
    }
  };
}
function variants(cases) {
  const entries2 = Object.entries(cases);
  const codecs = new Map(entries2.map(([kind, fields]) => [kind, record(fields)]));
  const codecOf = (kind) => {
    const codec = codecs.get(kind);
    if (codec === void 0) throw new UnknownNameError();
    return codec;
  };
  return {
    write(writer, value2) {
      writer.text(value2.kind);
      codecOf(value2.kind).write(writer, value2);
    },
    read(reader) {
      const kind = reader.text();
      return { kind, ...codecOf(kind).read(reader) };
    }
  };
}
function through(codec, store, restore) {
  return { write: (writer, value2) => codec.write(writer, store(value2)), read: (reader) => restore(codec.read(reader)) };
}
function shared(codec, identityOf = (value2) => value2) {
  const written = () => ({ numbers: /* @__PURE__ */ new Map() });
  const read = () => [];
  return {
    write(writer, value2) {
      const { numbers } = writer.table(written);
      const identity = identityOf(value2);
      const known = numbers.get(identity);
      writer.count(known ?? 0);
      if (known !== void 0) return;
      codec.write(writer, value2);
      numbers.set(identity, numbers.size + 1);
    },
    read(reader) {
      const table = reader.table(read);
      const known = reader.count();
      if (known > 0) return referenced(table, known - 1);
      const value2 = codec.read(reader);
      table.push(value2);
      return value2;
    }
  };
}
function lazy(get) {
  return { write: (writer, value2) => get().write(writer, value2), read: (reader) => get().read(reader) };
}
function plainJson() {
  return through(text, JSON.stringify, (json) => {
    try {
      const value2 = JSON.parse(json);
      if (typeof value2 === "object" && value2 !== null) return value2;
    } catch {
    }
    throw new MalformedError("a part is not JSON");
  });
}

// src/plan/encoding/values.ts
var innerType = lazy(() => type);
var textSet = through(
  list(text),
  (names) => [...names],
  (names) => new Set(names)
);
var typeFields = variants({
  string: {},
  number: {},
  bool: {},
  dynamic: {},
  list: { element: innerType },
  set: { element: innerType },
  map: { element: innerType },
  tuple: { elements: list(innerType) },
  object: { attributes: map(innerType), optional: optional(textSet) }
});
var type = shared(
  typeFields,
  (each) => "element" in each || each.kind === "tuple" || each.kind === "object" ? each : each.kind
);
var mantissa = through(text, String, (digits) => {
  if (!/^-?\d+$/.test(digits)) throw new MalformedError("a number is not one");
  return BigInt(digits);
});
var binaryFloat = record({ mantissa, exponent: number, precision: number });
var exact = {
  write(writer, value2) {
    flag.write(writer, typeof value2 === "number");
    if (typeof value2 === "number") number.write(writer, value2);
    else binaryFloat.write(writer, value2);
  },
  read: (reader) => flag.read(reader) ? number.read(reader) : binaryFloat.read(reader)
};
var bound = optional(record({ bound: exact, inclusive: flag }));
var refinements = record({
  notNull: optional(flag),
  prefix: optional(text),
  lower: bound,
  upper: bound,
  minLength: optional(number),
  maxLength: optional(number)
});
var FORMS = [
  "null",
  "unknown",
  "refined",
  "string",
  "number",
  "false",
  "true",
  "list",
  "set",
  "tuple",
  "map",
  "object"
];
var FORM_NUMBERS = Object.fromEntries(FORMS.map((form, index) => [form, index]));
var MARK_COMBINATIONS = (SENSITIVE | EPHEMERAL) + 1;
var value = {
  write(writer, each) {
    writer.descend();
    writer.count(FORM_NUMBERS[formOf(each)] * MARK_COMBINATIONS + each.marks);
    writeContent(writer, each);
    writer.ascend();
  },
  read(reader) {
    reader.descend();
    const tag = reader.count();
    const content2 = readContent(reader, FORMS[Math.floor(tag / MARK_COMBINATIONS)]);
    const marks = tag % MARK_COMBINATIONS;
    reader.ascend();
    return marks === 0 ? content2 : withMarks(content2, marks);
  }
};
var items = list(value);
var entries = map(value);
function formOf(each) {
  if (each.kind === "bool") return each.value ? "true" : "false";
  return each.kind === "unknown" && each.refinements !== void 0 ? "refined" : each.kind;
}
function writeContent(writer, each) {
  switch (each.kind) {
    case "null":
    case "unknown":
      type.write(writer, each.type);
      if (each.kind === "unknown" && each.refinements !== void 0) refinements.write(writer, each.refinements);
      break;
    case "string":
      writer.text(each.value);
      break;
    case "number":
      exact.write(writer, each.value);
      writer.count(each.precision ?? 0);
      break;
    case "bool":
      break;
    case "list":
    case "set":
    case "tuple":
      if (each.kind !== "tuple") type.write(writer, elementOf(each.type));
      items.write(writer, each.items);
      break;
    case "map":
    case "object":
      if (each.kind === "map") type.write(writer, elementOf(each.type));
      entries.write(writer, each.entries);
      break;
  }
}
function elementOf(collection) {
  return "element" in collection ? collection.element : DYNAMIC;
}
var latestObjectTypes = () => /* @__PURE__ */ new Map();
function readObject(reader) {
  const attributes2 = sortedMap(entries.read(reader));
  const types = reader.table(latestObjectTypes);
  const look = `${attributes2.size} ${attributes2.keys().next().value}`;
  const object = objectLike(types.get(look) ?? DYNAMIC, attributes2);
  types.set(look, object.type);
  return object;
}
function readContent(reader, form) {
  switch (form) {
    case "null":
      return nullValue(type.read(reader));
    case "unknown":
      return unknownValue(type.read(reader));
    case "refined":
      return unknownValue(type.read(reader), refinements.read(reader));
    case "string":
      return stringValue(reader.text());
    case "number":
      return numberValue(exact.read(reader), reader.count() || void 0);
    case "false":
    case "true":
      return boolValue(form === "true");
    case "list":
      return listValue(type.read(reader), items.read(reader));
    case "set":
      return setValue(type.read(reader), items.read(reader));
    case "tuple":
      return tupleValue(items.read(reader));
    case "map":
      return mapValue(type.read(reader), entries.read(reader));
    case "object":
      return readObject(reader);
    case void 0:
      throw new UnknownNameError();
  }
}
var path = list(
  variants({
    attribute: { name: text },
    key: { key: text },
    index: { index: number },
    element: { element: value }
  })
);

// src/plan/encoding/fragments.ts
var texts = list(text);
var sharedValue = shared(value);
var instanceKey = optional(
  through(
    record({ index: optional(number), name: optional(text) }),
    (key) => {
      if (key === UNKNOWN_KEY) return {};
      return typeof key === "number" ? { index: key } : { name: key };
    },
    ({ index, name }) => index ?? name ?? UNKNOWN_KEY
  )
);
var moduleStep = record({ name: text, key: instanceKey });
var module = shared(
  through(list(moduleStep), ({ steps }) => steps, moduleAddress),
  (address2) => address2.text
);
var address = shared(
  through(
    record({
      module,
      mode: oneOf(["managed", "data", "ephemeral"]),
      type: text,
      name: text,
      key: instanceKey
    }),
    (whole) => whole,
    (parts) => instanceAddress(parts.module, parts, parts.key)
  ),
  (each) => each.text
);
var provider = shared(
  record({ module: text, source: text, alias: optional(text), key: optional(text) }),
  providerText
);
var attribute = record({
  type,
  nested: optional(
    record({
      nesting: oneOf(["single", "list", "set", "map"]),
      attributes: map(lazy(() => attribute))
    })
  ),
  required: optional(flag),
  optional: optional(flag),
  computed: optional(flag),
  sensitive: optional(flag),
  writeOnly: optional(flag),
  deprecated: optional(flag)
});
var block = shared(
  record({
    attributes: map(attribute),
    blocks: map(
      record({
        nesting: oneOf(["single", "group", "list", "set", "map"]),
        block: lazy(() => block),
        minItems: number,
        maxItems: number
      })
    ),
    deprecated: optional(flag)
  })
);
var schema = record({
  version: number,
  block,
  identity: optional(record({ version: number, block }))
});
var flatAttributes = map(text);
var attributes = {
  write(writer, stored) {
    flag.write(writer, typeof stored === "string");
    if (typeof stored === "string") writer.text(stored);
    else flatAttributes.write(writer, stored);
  },
  read: (reader) => flag.read(reader) ? reader.text() : flatAttributes.read(reader)
};
var storedObject = shared(
  record({
    address,
    deposed: optional(text),
    provider,
    tainted: flag,
    schemaVersion: number,
    attributes,
    sensitivePaths: list(path),
    private: optional(bytes),
    dependencies: shared(texts),
    createBeforeDestroy: flag,
    identity: optional(record({ version: number, json: text })),
    foreign: optional(map(text)),
    resourceForeign: optional(map(text))
  })
);
var checkStatus = oneOf(["pass", "fail", "error", "unknown"]);
var checks = list(
  record({
    kind: oneOf(["resource", "output", "check", "var"]),
    declaration: text,
    status: checkStatus,
    instances: list(record({ address: text, status: checkStatus, failures: texts }))
  })
);
var stateContent = record({
  objects: through(
    list(storedObject),
    (objects) => [...objects.values()],
    (objects) => new Map(objects.map((object) => [objectKey(object.address, object.deposed), object]))
  ),
  outputs: map(sharedValue),
  checks
});
var change = record({
  component: text,
  address,
  previousAddress: optional(address),
  deposed: optional(text),
  provider,
  action: oneOf(CHANGE_ACTIONS),
  reason: optional(oneOf(ACTION_REASONS)),
  before: sharedValue,
  after: sharedValue,
  replacePaths: list(path),
  private: optional(bytes),
  importing: optional(record({ id: optional(text), identity: optional(value) })),
  beforeIdentity: optional(value),
  afterIdentity: optional(value),
  declaredAt: optional(record({ file: text, line: number }))
});
var output = record({
  name: text,
  action: oneOf(["no-op", "create", "update", "delete"]),
  before: sharedValue,
  after: sharedValue
});
var component = record({
  address: text,
  action: oneOf(["create", "update", "read", "delete", "forget"]),
  complete: flag,
  dependsOn: texts,
  outputs: list(output),
  previousState: stateContent,
  priorState: stateContent,
  checks,
  relevantAttributes: list(record({ resource: text, path })),
  graph: plainJson(),
  configuration: optional(text)
});
var header = record({
  engine: oneOf(["builtin", "tofu", "terraform"]),
  kind: oneOf(["root", "stack"]),
  dialect: record({ name: oneOf(["tofu", "terraform"]), assumed: flag }),
  mode: oneOf(["normal", "destroy", "refresh-only"]),
  timestamp: text,
  targets: texts,
  excludes: texts,
  replace: texts,
  variables: map(value),
  applyTimeVariables: texts,
  providers: list(record({ source: text, version: text, hash: text })),
  stateLocation: optional(text),
  stateIdentity: optional(record({ lineage: text, serial: number, digest: text }))
});
var position = record({ line: number, column: number, byte: number });
var finding = record({
  severity: oneOf(["error", "warning"]),
  summary: text,
  detail: text,
  address: optional(text),
  location: optional(record({ file: text, start: position, end: position })),
  excerpt: optional(
    record({
      code: text,
      startLine: number,
      highlightStart: number,
      highlightEnd: number,
      context: optional(text)
    })
  )
});
var fragment = variants({
  header: { header },
  schema: { key: text, schema },
  change: { change },
  drift: { change },
  deferred: { deferred: record({ reason: oneOf(DEFERRAL_REASONS), change, waitsFor: texts }) },
  component: { component },
  output: { output },
  file: { file: record({ path: text, executable: flag, content: bytes }) },
  attachment: { name: text, content: bytes },
  finding: { finding },
  verdict: { verdict: record({ errored: flag, complete: flag, autoApproved: optional(flag) }) }
});

// src/plan/seal.ts
var SealError = class extends UserError {
  reason;
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
};
var MAX_SEAL_BYTES = 1024 ** 3;
var MAGIC = Buffer.from("PLANSEAL");
var VERSION = 1;
var PLAIN = 0;
var ENCRYPTED = 1;
var PURPOSE = `sealed plan, version ${VERSION}`;
var SALT_BYTES = 16;
var FINGERPRINT_LENGTH = 32;
var content = record({
  unit: record({ directory: text, workspace: text, deployment: optional(text), label: optional(text) }),
  inputs: map(text),
  origin: plainJson(),
  fragments: list(fragment)
});
function writeSeal(seal, key) {
  const writer = new ByteWriter(MAX_SEAL_BYTES);
  try {
    writer.bytes(randomBytes(SALT_BYTES));
    content.write(writer, seal);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new SealError("too-large", `The plan cannot be saved: ${error.message}.`);
  }
  const packed = gzipSync(writer.finish(), { level: 3 });
  const body = key === void 0 ? packed : encrypt(packed, key, PURPOSE);
  return Buffer.concat([MAGIC, Uint8Array.of(VERSION, key === void 0 ? PLAIN : ENCRYPTED), body]);
}
function openSeal(bytes2, keys, { allowUnencrypted = false } = {}) {
  if (!isSeal(bytes2)) throw new SealError("not-a-seal", "This file is not a plan saved by Planseal.");
  const [version, protection] = bytes2.subarray(MAGIC.length);
  if (version !== void 0 && version > VERSION) throw newerFormat();
  if (version !== VERSION || protection !== PLAIN && protection !== ENCRYPTED) throw tampered();
  if (protection === PLAIN && keys.length > 0 && !allowUnencrypted) {
    throw new SealError(
      "not-encrypted",
      "The saved plan is not encrypted, though an encryption key is set, so nothing vouches for it. Make a new plan."
    );
  }
  const body = bytes2.subarray(MAGIC.length + 2);
  return readContent2(unpack(protection === PLAIN ? body : decryptBody(body, keys)));
}
function isSeal(bytes2) {
  return MAGIC.equals(bytes2.subarray(0, MAGIC.length));
}
function fingerprintOf(bytes2) {
  return createHash("sha256").update(bytes2).digest("hex").slice(0, FINGERPRINT_LENGTH);
}
function decryptBody(body, keys) {
  if (keys.length === 0) {
    throw new SealError("key-needed", "The saved plan is encrypted, and no encryption key is set to open it.");
  }
  try {
    return decrypt(body, keys, PURPOSE);
  } catch (error) {
    if (!(error instanceof WrongKeyError)) throw error instanceof UserError ? tampered() : error;
    throw new SealError(
      "wrong-key",
      "The saved plan was encrypted with another key. Give that key as a previous key, or make a new plan."
    );
  }
}
function unpack(packed) {
  const size = packed.length < 4 ? 0 : Buffer.from(packed.subarray(-4)).readUInt32LE();
  if (size > MAX_SEAL_BYTES) {
    throw new SealError("too-large", `The saved plan is damaged, or unpacks to more than ${MAX_SEAL_BYTES} bytes.`);
  }
  try {
    return gunzipSync(packed, { maxOutputLength: size });
  } catch {
    throw tampered();
  }
}
function readContent2(unpacked) {
  const reader = new ByteReader(unpacked);
  try {
    reader.bytes();
    const seal = content.read(reader);
    if (!reader.isAtEnd) throw tampered();
    return seal;
  } catch (error) {
    if (error instanceof UnknownNameError) throw newerFormat();
    if (error instanceof LimitError) throw new SealError("too-large", `The saved plan is refused: ${error.message}.`);
    throw error instanceof MalformedError ? tampered() : error;
  }
}
function tampered() {
  return new SealError("tampered", "The saved plan was changed or damaged after it was sealed. Make a new plan.");
}
function newerFormat() {
  return new SealError(
    "newer-format",
    "The saved plan was made by a newer release of Planseal. Use that release, or make a new plan with this one."
  );
}

export {
  SealError,
  writeSeal,
  openSeal,
  isSeal,
  fingerprintOf
};
