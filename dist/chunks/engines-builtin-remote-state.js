import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  StaleStateError
} from "./engines-engine.js";
import {
  parseState,
  stateIdentity
} from "./state-format.js";
import {
  LOCAL_BACKEND,
  LOCAL_STATE_FILE,
  defaultStateId,
  isLocalLocation,
  isOverrideFile,
  listFiles,
  readModuleFiles,
  readSourceFile,
  traversalsIn,
  usesIn
} from "./engines-state-id.js";
import {
  portablePath,
  repositoryTop
} from "./engines-root-paths.js";
import {
  addressParts,
  patternOf
} from "./language-address-parsing.js";
import {
  absentBlocks,
  coerceToSchema,
  emptyValue,
  impliedType,
  nestedBlockType
} from "./language-schema-values.js";
import {
  impliedValue,
  valueToJson
} from "./language-values-json.js";
import {
  JsonError,
  parseJson,
  writeJson
} from "./language-json.js";
import {
  ALLOW_ALL,
  TIME_FUNCTIONS,
  anything,
  bigInteger,
  builtin,
  elementTypeOf,
  entriesOf,
  exactOf,
  hasKnownLength,
  int64Of,
  integer,
  integerOf,
  isOrderedType,
  isSequenceType,
  itemsOf,
  marksOf,
  numeric,
  stringFunction,
  stringList,
  stringPredicate,
  text,
  textOf,
  typed,
  unknownWithPrefix
} from "./language-functions-builtin.js";
import {
  parseConstraints,
  parseVersion,
  satisfies,
  versionText
} from "./language-versions.js";
import {
  CONSTANT_SCOPE,
  asConstant,
  asExpression,
  asKeyword,
  asList,
  asObjectItems,
  asTraversal,
  bind,
  conform,
  evaluate,
  keysAndValues,
  listSetting,
  mistakeAt,
  parseSettings,
  parseTypeConstraint,
  readOptionalFile,
  readSettings,
  textSetting
} from "./language-expressions-calls.js";
import {
  Diagnostics,
  NativeBody,
  bodyShape,
  jsonOriginOf,
  parseExpression,
  parseFile,
  parseTemplate,
  placeOf,
  reportMissingArguments
} from "./language-diagnostics.js";
import {
  expressionFrom,
  isIdentifier
} from "./language-hcl-expression-parser.js";
import {
  ConversionError,
  canConvert,
  convert,
  equals,
  isNeverNull,
  lengthRange,
  lengthRefinements,
  pathText,
  stablePrefix,
  transform,
  tryConvert,
  unify
} from "./language-values-convert.js";
import {
  DIALECT_VERSIONS,
  REGISTRY_HOSTS
} from "./language-dialect.js";
import {
  EPHEMERAL,
  SENSITIVE,
  unmarkDeep,
  withMarks,
  withoutMarks
} from "./language-values-marks.js";
import {
  FunctionError
} from "./language-functions-definition.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  BOOL,
  DOUBLE_PRECISION,
  DYNAMIC,
  DYNAMIC_UNKNOWN,
  NEGATIVE_INFINITY,
  NUMBER,
  POSITIVE_INFINITY,
  STRING,
  add,
  boolValue,
  ceil,
  compareNumbers,
  equalityKey,
  floor,
  formatNumber,
  fromBigInt,
  fromDouble,
  hasDynamic,
  integerValue,
  isCollectionType,
  isInfinite,
  isKeyed,
  isPrimitiveType,
  isSequence,
  keyedValue,
  listType,
  listValue,
  mapEntries,
  mapType,
  mapValue,
  negate,
  nullValue,
  numberValue,
  objectLike,
  objectType,
  objectValue,
  parseNumber,
  sequenceValue,
  setType,
  setValue,
  stringValue,
  toBigInt,
  toDouble,
  tupleType,
  tupleValue,
  typeName,
  typesEqual,
  unknownValue
} from "./language-values-construct.js";
import {
  BUILTIN_PROVIDER,
  patternText,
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
  isInside,
  writeAtomically
} from "./system-files.js";
import {
  quote
} from "./language-quote.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/language/functions/result-ledger.ts
import { createHash } from "node:crypto";
var digest = (text2) => createHash("sha256").update(text2).digest("base64url");
var ResultLedger = class {
  #results;
  constructor(recorded = []) {
    this.#results = new Map(recorded);
  }
  /** Records the result of a call seen for the first time. Otherwise tells whether it is the same as then. */
  agrees(call, result) {
    const key = digest(call);
    const value = digest(result);
    const recorded = this.#results.get(key);
    if (recorded === void 0) this.#results.set(key, value);
    return recorded === void 0 || recorded === value;
  }
  entries() {
    return [...this.#results].sort(([a], [b]) => a < b ? -1 : 1);
  }
};

// src/language/functions/cryptography.ts
import { createHash as createHash2 } from "node:crypto";

// src/language/functions/limits.ts
var MAX_RANGE_LENGTH = 1024;
var MAX_RESULT_ELEMENTS = 2e6;
var MAX_RESULT_CHARACTERS = 256 * 2 ** 20;
var MAX_FILE_BYTES = 128 * 2 ** 20;
var MAX_DOCUMENT_DEPTH = 500;
var MAX_TEMPLATE_DEPTH = 100;
var MAX_FORMAT_PRECISION = 1e5;
function checkElementCount(count) {
  if (count > MAX_RESULT_ELEMENTS) {
    throw new FunctionError(`the result would have more than ${MAX_RESULT_ELEMENTS} elements, which is the limit`);
  }
}
function checkTextLength(length2) {
  if (length2 > MAX_RESULT_CHARACTERS) {
    throw new FunctionError(`the result would have more than ${MAX_RESULT_CHARACTERS} characters, which is the limit`);
  }
}

// src/language/functions/base64.ts
function isBase64(written) {
  const joined = written.replace(/[\r\n]/g, "");
  return joined.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(joined.replace(/==?$/, ""));
}
function decodeBase64(written) {
  if (!isBase64(written)) throw new FunctionError("the text is not valid base64", 0);
  return Buffer.from(written, "base64");
}
function encodeBase64(bytes) {
  checkTextLength(bytes.length * 4 / 3);
  return bytes.toString("base64");
}

// src/language/functions/rsa.ts
import { constants, createPrivateKey, privateDecrypt } from "node:crypto";
var OPENSSH_KEY = /-----BEGIN OPENSSH PRIVATE KEY-----([^-]*)-----END/;
var OPENSSH_MAGIC = "openssh-key-v1\0";
function sshFields(bytes, start, count) {
  let end = start;
  const fields = Array.from({ length: count }, () => {
    const from = end + 4;
    end = from + bytes.readUInt32BE(end);
    return bytes.subarray(from, end);
  });
  return { fields, end };
}
function jwkInteger(number) {
  const digits = number.toString(16);
  return Buffer.from(digits.length % 2 === 0 ? digits : `0${digits}`, "hex").toString("base64url");
}
function openSshKey(bytes) {
  const header = sshFields(bytes, OPENSSH_MAGIC.length, 3);
  const [, secret] = sshFields(bytes, header.end + 4, 2).fields;
  if (header.fields[0]?.toString() !== "none" || secret === void 0) return void 0;
  if (sshFields(secret, 8, 1).fields[0]?.toString() !== "ssh-rsa") return void 0;
  const [, n = 0n, e = 0n, d = 0n, qi = 0n, p = 0n, q = 0n] = sshFields(secret, 8, 7).fields.map(
    (field) => BigInt(`0x${field.toString("hex")}`)
  );
  const numbers = Object.entries({ n, e, d, p, q, qi, dp: d % (p - 1n), dq: d % (q - 1n) });
  const key = { kty: "RSA", ...Object.fromEntries(numbers.map(([name, number]) => [name, jwkInteger(number)])) };
  return createPrivateKey({ key, format: "jwk" });
}
function parseKey(pem) {
  const openSsh = OPENSSH_KEY.exec(pem)?.[1];
  try {
    return openSsh === void 0 ? createPrivateKey({ key: pem, passphrase: "" }) : openSshKey(Buffer.from(openSsh, "base64"));
  } catch {
    return void 0;
  }
}
function decryptRsa(ciphertext, pem) {
  const key = parseKey(pem);
  if (key?.asymmetricKeyType !== "rsa") throw new FunctionError("an RSA private key with no passphrase is required", 1);
  const failure2 = new FunctionError("the ciphertext cannot be decrypted with this key");
  let block;
  try {
    block = privateDecrypt({ key, padding: constants.RSA_NO_PADDING }, ciphertext);
  } catch {
    throw failure2;
  }
  const paddingEnd = block.indexOf(0, 2);
  if (block.readUInt16BE(0) !== 2 || paddingEnd < 10) throw failure2;
  return block.subarray(paddingEnd + 1);
}

// src/language/functions/cryptography.ts
var DIGESTS = [
  { name: "base64sha256", algorithm: "sha256", encoding: "base64" },
  { name: "base64sha512", algorithm: "sha512", encoding: "base64" },
  { name: "md5", algorithm: "md5", encoding: "hex" },
  { name: "sha1", algorithm: "sha1", encoding: "hex" },
  { name: "sha256", algorithm: "sha256", encoding: "hex" },
  { name: "sha512", algorithm: "sha512", encoding: "hex" }
];
var NAMESPACES = /* @__PURE__ */ new Map([
  ["dns", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"],
  ["url", "6ba7b811-9dad-11d1-80b4-00c04fd430c8"],
  ["oid", "6ba7b812-9dad-11d1-80b4-00c04fd430c8"],
  ["x500", "6ba7b814-9dad-11d1-80b4-00c04fd430c8"]
]);
var DASHED = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";
var UUID = new RegExp(`^(?:(?:urn:uuid:)?(${DASHED})|.(${DASHED}).|([0-9a-f]{32}))$`, "i");
var uuidText = (bytes) => bytes.toString("hex", 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
function nameBasedUuid(namespace, name) {
  const written = UUID.exec(NAMESPACES.get(namespace) ?? namespace)?.slice(1).join("");
  if (written === void 0) throw new FunctionError(`${quote(namespace)} is not dns, url, oid, x500 or a UUID`, 0);
  const bytes = createHash2("sha1").update(written.replaceAll("-", ""), "hex").update(name).digest();
  bytes.writeUInt8(bytes.readUInt8(6) & 15 | 80, 6);
  bytes.writeUInt8(bytes.readUInt8(8) & 63 | 128, 8);
  return uuidText(bytes);
}
var CRYPTOGRAPHY_FUNCTIONS = {
  ...Object.fromEntries(
    DIGESTS.map(({ name, algorithm, encoding }) => [
      name,
      stringFunction(["str"], (content) => createHash2(algorithm).update(content).digest(encoding))
    ])
  ),
  rsadecrypt: stringFunction(
    ["ciphertext", "privatekey"],
    (ciphertext, key) => decryptRsa(decodeBase64(ciphertext), key).toString()
  ),
  uuidv5: stringFunction(["namespace", "name"], nameBasedUuid)
};

// src/language/functions/encodings.ts
import { isUtf8 as isUtf82 } from "node:buffer";
import { gunzipSync } from "node:zlib";

// src/language/functions/character-sets.ts
import { isUtf8 } from "node:buffer";
var unencodable = () => new FunctionError("the text has characters that this encoding lacks", 0);
var undecodable = () => new FunctionError("the bytes are not valid in this encoding", 0);
function checked(text2) {
  if (text2.includes("\uFFFD")) throw undecodable();
  return text2;
}
var UTF_8 = {
  encode: (text2) => Buffer.from(text2),
  decode: (bytes) => checked(isUtf8(bytes) ? bytes.toString() : "\uFFFD")
};
var decodeUtf16 = (order, bytes) => checked(new TextDecoder(`utf-16${order}`, { ignoreBOM: true }).decode(bytes));
var UTF_16LE = {
  encode: (text2) => Buffer.from(text2, "utf16le"),
  decode: (bytes) => decodeUtf16("le", bytes)
};
var UTF_16BE = {
  encode: (text2) => Buffer.from(text2, "utf16le").swap16(),
  decode: (bytes) => decodeUtf16("be", bytes)
};
var UTF_16 = {
  encode: (text2) => UTF_16BE.encode(`\uFEFF${text2}`),
  decode: (bytes) => decodeUtf16(bytes[0] === 255 && bytes[1] === 254 ? "le" : "be", bytes).replace(/^\ufeff/, "")
};
function singleByte(upperHalf) {
  return {
    encode(text2) {
      const bytes = Array.from(text2, (character) => {
        if (character < "\x80") return character.charCodeAt(0);
        if (character === "\uFFFD" || !upperHalf.includes(character)) throw unencodable();
        return 128 + upperHalf.indexOf(character);
      });
      return Buffer.from(bytes);
    },
    decode: (bytes) => checked(bytes.toString("latin1").replace(/[\x80-\xff]/g, (byte) => upperHalf.charAt(byte.charCodeAt(0) - 128)))
  };
}
var UPPER_BYTES = Buffer.from(Array.from({ length: 128 }, (_, index) => 128 + index));
var upperHalfOf = (label) => new TextDecoder(label).decode(UPPER_BYTES, { stream: true }).replace(/[\x80-\x9f\ue000-\uf8fe]/g, "\uFFFD");
var ALIASES = /* @__PURE__ */ new Map([
  ["latin1", "iso-8859-1"],
  ["l1", "iso-8859-1"],
  ["latin2", "iso-8859-2"],
  ["latin-9", "iso-8859-15"],
  ["cyrillic", "iso-8859-5"],
  ["greek", "iso-8859-7"],
  ["cp866", "ibm866"]
]);
var SINGLE_BYTE = /^(iso-8859-([2-8]|10|1[345])|windows-(874|125[0124678])|koi8-r|ibm866|macintosh)$/;
var UNICODE = /* @__PURE__ */ new Map([
  ["utf-8", UTF_8],
  ["utf-16", UTF_16],
  ["utf-16le", UTF_16LE],
  ["utf-16be", UTF_16BE]
]);
function characterSet(given) {
  const spelled = given.trim().toLowerCase().replace(/^iso_/, "iso-");
  const name = ALIASES.get(spelled) ?? spelled;
  const unicode = UNICODE.get(name);
  if (unicode !== void 0) return unicode;
  if (name === "us-ascii") return singleByte("\uFFFD".repeat(128));
  if (name === "iso-8859-1") return singleByte(UPPER_BYTES.toString("latin1"));
  if (SINGLE_BYTE.test(name)) return singleByte(upperHalfOf(name));
  throw new FunctionError(
    `${quote(given)} is not an encoding that the built-in engine knows; it has UTF-8, UTF-16, UTF-16LE, UTF-16BE, US-ASCII, and most of ISO-8859 and windows-125x. The tofu and terraform engines have more`,
    1
  );
}

// src/language/functions/csv.ts
function likelyCause(source) {
  if (source.includes("\r") && !source.includes("\n")) return ". Lines must end in LF or CRLF, not in CR alone";
  const hasOtherSeparator = /^[^,\n;\t]*[;\t][^,\n]*\n/.test(source);
  return hasOtherSeparator ? ". Fields must be separated by commas, not by semicolons or tabs" : "";
}
function failure(source, offset, problem) {
  const line = source.slice(0, offset).split("\n").length;
  return new FunctionError(`CSV parse error on line ${line}: ${problem}${likelyCause(source)}`);
}
function readField(source, start) {
  if (source[start] !== '"') {
    const delimiter = /[,\n"]|$/g;
    delimiter.lastIndex = start;
    const end = delimiter.exec(source)?.index ?? source.length;
    if (source[end] !== '"') return { field: source.slice(start, end), end };
    const followsMark = end === 1 && source.startsWith("\uFEFF");
    throw failure(
      source,
      end,
      followsMark ? "a byte order mark precedes the first quote" : "a quote in an unquoted field"
    );
  }
  let close = source.indexOf('"', start + 1);
  while (close >= 0 && source[close + 1] === '"') close = source.indexOf('"', close + 2);
  if (close < 0) throw failure(source, start, "a quoted field is not closed");
  if (!",\n".includes(source.charAt(close + 1))) throw failure(source, close, "text follows a closing quote");
  return { field: source.slice(start + 1, close).replaceAll('""', '"'), end: close + 1 };
}
function* rowsOf(source) {
  let count = 0;
  for (let start = 0; start < source.length; start++) {
    if (source[start] === "\n") continue;
    const fields = [];
    let next = start - 1;
    do {
      const { field, end } = readField(source, next + 1);
      fields.push(field);
      checkElementCount(++count);
      next = end;
    } while (source[next] === ",");
    yield { fields, start };
    start = next;
  }
}
function decodeCsv(written) {
  const source = written.replace(/\r(?=\n|$)/g, "");
  const [header, ...rows] = rowsOf(source);
  if (header === void 0) throw new FunctionError("the header line is missing");
  const names = /* @__PURE__ */ new Set();
  for (const name of header.fields) {
    if (names.has(name)) throw new FunctionError(`the column ${quote(name)} appears twice`);
    names.add(name);
  }
  const records = rows.map(({ fields, start }) => {
    if (fields.length !== names.size) {
      throw failure(source, start, `it has ${fields.length} fields, and the header has ${names.size}`);
    }
    return objectValue(header.fields.map((name, column) => [name, stringValue(fields[column] ?? "")]));
  });
  return listValue(objectType(header.fields.map((name) => [name, STRING])), records);
}

// src/language/functions/format-numbers.ts
var RADIXES = {
  b: [2, "0b"],
  o: [8, "0"],
  x: [16, "0x"],
  X: [16, "0X"]
};
function decimal(written, point) {
  const start = written.search(/[1-9]/);
  if (start < 0) return { digits: "", point: 1 };
  let end = written.length;
  while (written[end - 1] === "0") end--;
  return { digits: written.slice(start, end), point: point - start };
}
function shortestDecimal(number) {
  const [whole = "", fraction = ""] = formatNumber(number).replace("-", "").split(".");
  return decimal(whole + fraction, whole.length);
}
function exactDecimal(number) {
  if (typeof number === "number") return shortestDecimal(number);
  const { mantissa, exponent } = number;
  const scaled = exponent < 0 ? mantissa * 5n ** BigInt(-exponent) : mantissa << BigInt(exponent);
  const written = scaled.toString().replace("-", "");
  return decimal(written, written.length + Math.min(0, exponent));
}
function round(number, count) {
  if (count < 0 || count >= number.digits.length) return number;
  const kept = BigInt(number.digits.slice(0, count));
  const dropped = number.digits.slice(count);
  const goesUp = dropped === "5" ? kept % 2n === 1n : dropped > "5";
  const written = String(goesUp ? kept + 1n : kept);
  return decimal(written, number.point + written.length - count);
}
function fixed({ digits, point }, places) {
  const whole = point > 0 ? digits.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point > 0 ? digits.slice(point) : "0".repeat(Math.min(places, -point)) + digits;
  return places > 0 ? `${whole}.${fraction.slice(0, places).padEnd(places, "0")}` : whole;
}
function scientific({ digits, point }, places) {
  const exponent = String(Math.abs(point - 1)).padStart(2, "0");
  return `${fixed({ digits, point: 1 }, places)}e${point > 0 ? "+" : "-"}${exponent}`;
}
function general(number, precision) {
  const count = Math.max(1, precision ?? 6);
  const rounded = precision === void 0 ? shortestDecimal(number) : round(exactDecimal(number), count);
  const { digits, point } = rounded;
  const exponent = point - 1;
  return exponent < -4 || exponent >= count ? scientific(rounded, digits.length - 1) : fixed(rounded, digits.length - point);
}
function magnitudeText(number, { verb, precision }) {
  if (verb === "g" || verb === "G") return general(number, precision);
  const exact = exactDecimal(number);
  const places = precision ?? 6;
  return verb === "f" ? fixed(round(exact, exact.point + places), places) : scientific(round(exact, places + 1), places);
}
function signOf(isNegative, flags) {
  if (isNegative) return "-";
  return [..."+ "].find((sign) => flags.includes(sign)) ?? "";
}
function align(lead, body, { flags, width }, padsWithZeros) {
  if (padsWithZeros && flags.includes("0")) return lead + body.padStart(width - lead.length, "0");
  return flags.includes("-") ? (lead + body).padEnd(width) : (lead + body).padStart(width);
}
function formatFloat(number, layout) {
  const isNegative = compareNumbers(number, 0) < 0 || Object.is(number, -0);
  if (isInfinite(number)) return align(signOf(isNegative, layout.flags.replace("+", "")) || "+", "Inf", layout, false);
  const body = magnitudeText(number, layout);
  return align(signOf(isNegative, layout.flags), layout.verb < "a" ? body.toUpperCase() : body, layout, true);
}
function formatInteger(number, layout) {
  const { verb, flags, precision } = layout;
  if (number === 0n && precision === 0) return "";
  const [radix, prefix] = RADIXES[verb] ?? [10, ""];
  const digits = (number < 0n ? -number : number).toString(radix).padStart(precision ?? 0, "0");
  const lead = signOf(number < 0n, flags) + (flags.includes("#") ? prefix : "");
  const padsWithZeros = precision === void 0 && !flags.includes("-");
  return align(lead, verb === "X" ? digits.toUpperCase() : digits, layout, padsWithZeros);
}

// src/language/functions/libraries.ts
import { createRequire } from "node:module";
var load = createRequire(import.meta.url);
var loaded = {};
function loadLibrary(name) {
  const library = loaded[name] ?? load(true ? `${"./../libraries"}/${name}.cjs` : name);
  loaded[name] = library;
  return library;
}

// src/language/functions/graphemes.ts
var MAY_COMBINE = /[\u0300-\uffff]|\r\n/;
function graphemes(text2) {
  if (!MAY_COMBINE.test(text2)) return text2.split("");
  const { default: Graphemer } = loadLibrary("graphemer");
  return new Graphemer().splitGraphemes(text2);
}
var graphemeCount = (text2) => MAY_COMBINE.test(text2) ? graphemes(text2).length : text2.length;

// src/language/functions/format.ts
var DIRECTIVE = /%(?:%|([-+# 0]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([A-Za-z]))?/g;
var jsonText = (value) => writeJson(valueToJson(value, value.type), { escapeHtml: true });
function pad(content, { flags, width }) {
  if (width === 0) return content;
  const padding = (flags.includes("0") ? "0" : " ").repeat(Math.max(0, width - graphemeCount(content)));
  return flags.includes("-") ? content + padding : padding + content;
}
function formatValue(value, layout, directive) {
  const as = (type) => {
    const converted = tryConvert(value, type);
    if (converted !== void 0 && converted.kind !== "null") return converted;
    const given = value.kind === "null" ? "null" : `this ${typeName(value.type)}`;
    throw new FunctionError(`${quote(directive)} needs a ${typeName(type)}, and cannot format ${given}`);
  };
  const { verb, flags, precision } = layout;
  if (verb === "v") {
    if (flags.includes("#")) return pad(jsonText(value), layout);
    if (value.kind === "number") return pad(formatFloat(value.value, { verb: "g", flags: "", width: 0 }), layout);
    return pad(value.kind === "string" ? value.value : jsonText(value), layout);
  }
  if (verb === "t") return jsonText(as(BOOL));
  if ("eEfgG".includes(verb)) return formatFloat(exactOf(as(NUMBER)), layout);
  if ("bdoxX".includes(verb)) {
    const whole = toBigInt(exactOf(as(NUMBER)));
    if (whole === void 0) throw new FunctionError(`${quote(directive)} needs a whole number`);
    return formatInteger(whole, layout);
  }
  if (verb !== "s" && verb !== "q") throw new FunctionError(`${quote(directive)} is not a format verb`);
  const full = textOf(as(STRING));
  const kept = precision ? graphemes(full).slice(0, precision).join("") : full;
  return pad(verb === "q" ? jsonText(stringValue(kept)) : kept, layout);
}
function format(template, args) {
  let next = 0;
  let used = 0;
  let length2 = 0;
  const result = template.replace(DIRECTIVE, (directive, ...groups) => {
    const [flags = "", width = 0, precision, position, verb] = groups;
    if (directive === "%%") return "%";
    if (verb === void 0) throw new FunctionError(`the % at offset ${groups[5]} starts no valid directive`, 0);
    if (position !== void 0) next = Number(position) - 1;
    const value = args[next++];
    if (value === void 0) throw new FunctionError(`there is no argument ${next} for ${quote(directive)}`);
    used = Math.max(used, next);
    const layout = { verb, flags, width: Number(width), precision: precision === void 0 ? void 0 : +precision };
    if (Math.max(layout.width, layout.precision ?? 0) > MAX_FORMAT_PRECISION) {
      throw new FunctionError(`a width or precision may be at most ${MAX_FORMAT_PRECISION}`, 0);
    }
    const formatted = formatValue(value, layout, directive);
    length2 += formatted.length;
    checkTextLength(length2);
    return formatted;
  });
  if (used < args.length) throw new FunctionError(`too many arguments; the format uses only ${used}`, used + 1);
  return stringValue(result);
}
function formatList(template, args, type) {
  const isRepeated = (value) => value.kind !== "null" && isSequenceType(value.type);
  let rows;
  let isKnown = true;
  for (const [index, value] of args.entries()) {
    if (value.kind === "unknown" && value.type.kind === "dynamic") isKnown = false;
    if (!isRepeated(value)) continue;
    if (value.kind === "unknown" || !hasKnownLength(value)) {
      isKnown = false;
      continue;
    }
    const { length: length2 } = itemsOf(value);
    rows ??= length2;
    if (length2 !== rows)
      throw new FunctionError(`it has ${length2} elements, but an earlier list has ${rows}`, index + 1);
  }
  if (!isKnown) return unknownValue(type);
  const results = Array.from({ length: rows ?? 1 }, (_, row) => {
    const values = args.map((value) => isRepeated(value) ? itemsOf(value)[row] ?? value : value);
    return values.some((value) => value.hasUnknown) ? unknownWithPrefix("") : format(template, values);
  });
  return listValue(STRING, results);
}
var FORMATTED = anything("args", { allowNull: true, allowUnknown: true, allowDynamic: true });
var FORMAT_FUNCTIONS = {
  format: builtin({
    parameters: [text("format")],
    variadic: FORMATTED,
    returns: STRING,
    call([template, ...args]) {
      if (!args.some((value) => value.hasUnknown)) return format(template, args);
      return unknownWithPrefix(stablePrefix(template.slice(0, Math.max(0, template.indexOf("%")))));
    }
  }),
  formatlist: builtin({
    parameters: [text("format")],
    variadic: FORMATTED,
    returns: listType(STRING),
    call: ([template, ...args], type) => formatList(template, args, type)
  })
};

// src/language/functions/gzip/gzip.ts
import { crc32 } from "node:zlib";

// src/language/functions/gzip/huffman.ts
function codeLengths(frequencies, limit) {
  const byWeight = (a, b) => a.weight - b.weight;
  const leaves = frequencies.flatMap((weight, symbol) => weight > 0 ? [{ weight, symbols: [symbol] }] : []);
  if (leaves.length <= 2) return frequencies.map((weight) => weight > 0 ? 1 : 0);
  let items = leaves.sort(byWeight);
  for (let level = 1; level < Math.min(limit, leaves.length - 1); level++) {
    const packages = items.flatMap((item, index) => {
      const partner = index % 2 === 0 ? items[index + 1] : void 0;
      return partner ? [{ weight: item.weight + partner.weight, symbols: [...item.symbols, ...partner.symbols] }] : [];
    });
    items = [...packages, ...leaves].sort(byWeight);
  }
  return countOccurrences(
    items.slice(0, 2 * leaves.length - 2).flatMap(({ symbols }) => symbols),
    frequencies.length
  );
}
function countOccurrences(symbols, alphabetSize) {
  const counts = new Array(alphabetSize).fill(0);
  for (const symbol of symbols) counts[symbol] = (counts[symbol] ?? 0) + 1;
  return counts;
}
function canonicalCodes(lengths) {
  const codes = new Array(lengths.length).fill(0);
  let next = 0;
  for (let length2 = 1; length2 <= Math.max(...lengths); length2++, next *= 2) {
    for (const [symbol, own] of lengths.entries()) {
      if (own !== length2) continue;
      codes[symbol] = Number.parseInt([...(next++).toString(2).padStart(length2, "0")].reverse().join(""), 2);
    }
  }
  return codes;
}

// src/language/functions/gzip/blocks.ts
var END_OF_BLOCK = 256;
var MAX_STORED_BYTES = 65535;
var FIXED_LITERAL_LENGTHS = [
  [144, 8],
  [112, 9],
  [24, 7],
  [8, 8]
].flatMap(([count, length2]) => new Array(count ?? 0).fill(length2 ?? 0));
var FIXED_DISTANCE_LENGTHS = new Array(30).fill(5);
var LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
var plain = (symbol) => ({ symbol, extra: 0, extraBits: 0 });
function ranged(offset, stepBits, firstSymbol) {
  const extraBits = Math.max(0, 31 - Math.clz32(offset) - stepBits);
  const symbol = firstSymbol + (extraBits << stepBits) + (offset >> extraBits);
  return { symbol, extra: offset % 2 ** extraBits, extraBits };
}
var lengthCode = ({ length: length2 }) => length2 === 258 ? plain(285) : ranged(length2 - 3, 2, 257);
var distanceCode = ({ distance }) => ranged(distance - 1, 1, 0);
function runLengthCoded(lengths) {
  const codes = [];
  for (let index = 0; index < lengths.length; ) {
    const length2 = lengths[index] ?? 0;
    let run = 1;
    while (lengths[index + run] === length2) run++;
    let taken = 1;
    if (run < 3 || length2 !== 0 && lengths[index - 1] !== length2) {
      codes.push(plain(length2));
    } else if (length2 !== 0) {
      taken = Math.min(run, 6);
      codes.push({ symbol: 16, extra: taken - 3, extraBits: 2 });
    } else {
      taken = Math.min(run, 138);
      codes.push(
        taken < 11 ? { symbol: 17, extra: taken - 3, extraBits: 3 } : { symbol: 18, extra: taken - 11, extraBits: 7 }
      );
    }
    index += taken;
  }
  return codes;
}
function lengthsFor(codes, alphabetSize, limit) {
  const symbols = codes.map(({ symbol }) => symbol);
  return codeLengths(countOccurrences(symbols, alphabetSize), limit);
}
var withoutTrailingZeros = (lengths, fewest = 0) => lengths.slice(0, Math.max(fewest, lengths.findLastIndex((length2) => length2 > 0) + 1));
var bitsOf = (codes, lengths) => codes.reduce((bits, { symbol, extraBits }) => bits + (lengths[symbol] ?? 0) + extraBits, 0);
var BlockWriter = class {
  #bytes = [];
  #pending = 0;
  #pendingBits = 0;
  bytes() {
    return Buffer.from(this.#bytes);
  }
  writeStored(raw, isLast) {
    this.#writeBits(isLast ? 1 : 0, 3);
    this.#writeBits(0, -this.#pendingBits & 7);
    this.#writeBits(raw.length, 16);
    this.#writeBits(raw.length ^ 65535, 16);
    for (const byte of raw) this.#bytes.push(byte);
  }
  /** Writes the smallest of the three forms that a block can take. */
  writeBlock({ tokens, raw }) {
    const literals = [...tokens, END_OF_BLOCK].map(
      (token) => typeof token === "number" ? plain(token) : lengthCode(token)
    );
    const used = tokens.filter((token) => typeof token !== "number").map(distanceCode);
    const distances = used.length > 0 ? used : [plain(0)];
    const literalLengths = withoutTrailingZeros(lengthsFor(literals, 286, 15));
    const distanceLengths = withoutTrailingZeros(lengthsFor(distances, 30, 15));
    const table = runLengthCoded([...literalLengths, ...distanceLengths]);
    const tableLengths = lengthsFor(table, 19, 7);
    const ordered = withoutTrailingZeros(
      LENGTH_CODE_ORDER.map((symbol) => tableLengths[symbol] ?? 0),
      4
    );
    const fixedBits = 3 + bitsOf(literals, FIXED_LITERAL_LENGTHS) + bitsOf(distances, FIXED_DISTANCE_LENGTHS);
    const headerBits = 17 + 3 * ordered.length + bitsOf(table, tableLengths);
    const dynamicBits = headerBits + bitsOf(literals, literalLengths) + bitsOf(distances, distanceLengths);
    if (raw && raw.length <= MAX_STORED_BYTES && (raw.length + 5) * 8 < Math.min(fixedBits, dynamicBits)) {
      this.writeStored(raw, false);
    } else if (fixedBits <= dynamicBits) {
      this.#writeBits(2, 3);
      this.#writeTokens(tokens, FIXED_LITERAL_LENGTHS, FIXED_DISTANCE_LENGTHS);
    } else {
      this.#writeBits(4, 3);
      this.#writeBits(literalLengths.length - 257, 5);
      this.#writeBits(distanceLengths.length - 1, 5);
      this.#writeBits(ordered.length - 4, 4);
      for (const length2 of ordered) this.#writeBits(length2, 3);
      table.forEach(this.#encoder(tableLengths));
      this.#writeTokens(tokens, literalLengths, distanceLengths);
    }
  }
  #writeTokens(tokens, literalLengths, distanceLengths) {
    const writeLiteral = this.#encoder(literalLengths);
    const writeDistance = this.#encoder(distanceLengths);
    for (const token of tokens) {
      writeLiteral(typeof token === "number" ? plain(token) : lengthCode(token));
      if (typeof token !== "number") writeDistance(distanceCode(token));
    }
    writeLiteral(plain(END_OF_BLOCK));
  }
  #encoder(lengths) {
    const codes = canonicalCodes(lengths);
    return ({ symbol, extra, extraBits }) => {
      this.#writeBits(codes[symbol] ?? 0, lengths[symbol] ?? 0);
      this.#writeBits(extra, extraBits);
    };
  }
  #writeBits(bits, count) {
    this.#pending |= bits << this.#pendingBits;
    for (this.#pendingBits += count; this.#pendingBits >= 8; this.#pendingBits -= 8) {
      this.#bytes.push(this.#pending & 255);
      this.#pending >>>= 8;
    }
  }
};

// src/language/functions/gzip/matching.ts
var WINDOW = 32768;
var HASH_BITS = 17;
var HASH_MULTIPLIER = 506832829;
var SHORTEST_MATCH = 4;
var LONGEST_MATCH = 258;
var FARTHEST_SHORT_MATCH = 4096;
var MAX_CANDIDATES = 128;
var SUFFICIENT_LENGTH = 128;
var LAZY_LIMIT = 16;
var TOKENS_PER_BLOCK = 16384;
function hashChains(input) {
  const latest = new Int32Array(2 ** HASH_BITS).fill(-1);
  const previous = new Int32Array(input.length).fill(-1);
  for (let position = 0; position + SHORTEST_MATCH <= input.length; position++) {
    const hash = Math.imul(input.readUInt32BE(position), HASH_MULTIPLIER) >>> 32 - HASH_BITS;
    previous[position] = latest[hash] ?? -1;
    latest[hash] = position;
  }
  return previous;
}
function longestMatch(input, chains, position, earliest) {
  const reach = Math.min(LONGEST_MATCH, input.length - position);
  let best;
  let candidate = chains[position] ?? -1;
  for (let tried = 0; tried < MAX_CANDIDATES && candidate >= earliest; tried++) {
    let length2 = 0;
    while (length2 < reach && input[candidate + length2] === input[position + length2]) length2++;
    const distance = position - candidate;
    const isWorthwhile = length2 > SHORTEST_MATCH || length2 === SHORTEST_MATCH && distance <= FARTHEST_SHORT_MATCH;
    if (isWorthwhile && length2 > (best?.length ?? 0)) {
      best = { length: length2, distance };
      if (length2 >= Math.min(SUFFICIENT_LENGTH, reach)) break;
    }
    candidate = chains[candidate] ?? -1;
  }
  return best;
}
function* blocksOf(input) {
  const chains = hashChains(input);
  let heldFrom = 0;
  const search = (position2) => {
    const isNearEnd = position2 > heldFrom + 2 * WINDOW - SHORTEST_MATCH - LONGEST_MATCH;
    if (isNearEnd && input.length > heldFrom + 2 * WINDOW) heldFrom += WINDOW;
    return longestMatch(input, chains, position2, Math.max(heldFrom, position2 - WINDOW));
  };
  let tokens = [];
  let blockStart = 0;
  let position = 0;
  let match = search(0);
  while (position < input.length) {
    const next = (match?.length ?? 0) < LAZY_LIMIT ? search(position + 1) : void 0;
    if (match !== void 0 && match.length >= (next?.length ?? 0)) {
      tokens.push(match);
      position += match.length;
      match = search(position);
    } else {
      tokens.push(input.readUInt8(position++));
      match = next;
    }
    if (tokens.length === TOKENS_PER_BLOCK || position === input.length) {
      yield { tokens, raw: blockStart >= heldFrom ? input.subarray(blockStart, position) : void 0 };
      tokens = [];
      blockStart = position;
    }
  }
}

// src/language/functions/gzip/gzip.ts
var HEADER = Buffer.from("1f8b08000000000000ff", "hex");
function gzip(input) {
  const writer = new BlockWriter();
  for (const block of blocksOf(input)) writer.writeBlock(block);
  writer.writeStored(Buffer.alloc(0), false);
  writer.writeStored(Buffer.alloc(0), true);
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc32(input), 0);
  trailer.writeUInt32LE(input.length, 4);
  return Buffer.concat([HEADER, writer.bytes(), trailer]);
}

// src/language/functions/yaml-scalars.ts
var TAG_PREFIX = "tag:yaml.org,2002:";
var TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
var FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
var NULL = /^(|~|null|Null|NULL)$/;
var INFINITE = /^[-+]?\.(inf|Inf|INF)$/;
var NOT_A_NUMBER = /^\.(nan|NaN|NAN)$/;
var PREFIXED = /^0o[0-7]+$|^0x[0-9a-fA-F]+$/;
var DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;
var TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;
function timestampOf(written) {
  const [whole, year, month, day, separator, hour, minute, second, zone] = TIMESTAMP.exec(written) ?? [];
  const needsZone = separator === "T" || separator === "t";
  if (whole === void 0 || needsZone !== (zone !== void 0)) return void 0;
  const joined = (fields, between) => fields.map((field = "") => field.padStart(2, "0")).join(between);
  const local = `${joined([year, month, day], "-")}T${joined([hour, minute, second], ":")}`;
  if ((/* @__PURE__ */ new Date(`${local}Z`)).toJSON() !== `${local}.000Z`) return void 0;
  return stringValue(local + (zone === void 0 || zone.endsWith("00:00") ? "Z" : zone));
}
function numberOf(written) {
  if (NOT_A_NUMBER.test(written)) throw new FunctionError("NaN is not a number that a value can hold");
  if (INFINITE.test(written)) return numberValue(written.startsWith("-") ? NEGATIVE_INFINITY : POSITIVE_INFINITY);
  if (PREFIXED.test(written)) {
    if (BigInt(written) >= 2n ** 64n) throw new FunctionError(`${quote(written)} does not fit in 64 bits; quote it`);
    return numberValue(fromBigInt(BigInt(written)));
  }
  const number = DECIMAL.test(written) ? parseNumber(written) : void 0;
  return number === void 0 ? void 0 : numberValue(number);
}
function keywordOf(written) {
  if (TRUE.test(written) || FALSE.test(written)) return boolValue(TRUE.test(written));
  return NULL.test(written) ? nullValue(DYNAMIC) : void 0;
}
var untagged = (written) => keywordOf(written) ?? timestampOf(written) ?? numberOf(written) ?? stringValue(written);
function tagged(written, name) {
  switch (name) {
    case "str":
      return stringValue(written);
    case "binary":
      return isBase64(written) ? stringValue(written) : void 0;
    case "null":
      return nullValue(DYNAMIC);
    case "bool":
      return NULL.test(written) ? void 0 : keywordOf(written);
    case "int":
    case "float":
      return numberOf(written.replaceAll("_", ""));
    case "timestamp":
      return timestampOf(written);
    default:
      throw new FunctionError(`the tag ${quote(name)} is not supported`);
  }
}
function scalarValue(written, tag, isQuoted) {
  if (tag === void 0) return isQuoted ? stringValue(written) : untagged(written);
  const name = tag.replace(TAG_PREFIX, "");
  if (isQuoted && /^(null|bool|int|float|timestamp)$/.test(name)) return stringValue(written);
  const value = tagged(written, name);
  if (value === void 0) throw new FunctionError(`${quote(written)} is not a valid !!${name}`);
  return value;
}

// src/language/functions/yaml-decoding.ts
var TOO_DEEP = `nesting is limited to ${MAX_DOCUMENT_DEPTH} levels`;
var Reader = class {
  #yaml = loadLibrary("yaml");
  #source;
  /** An anchor whose value is still being read has no entry. */
  #anchors = /* @__PURE__ */ new Map();
  #size = 0;
  constructor(source) {
    this.#source = source;
  }
  readDocument() {
    const documents = this.#yaml.parseAllDocuments(this.#source, {
      schema: "failsafe",
      uniqueKeys: false,
      merge: false,
      prettyErrors: false,
      resolveKnownTags: false,
      logLevel: "silent"
    });
    const [document, second] = documents;
    if (document === void 0) throw new FunctionError("the YAML is empty, or has only comments");
    const problem = document.errors.find((error) => !this.#isTolerated(error));
    if (problem?.code === "RESOURCE_EXHAUSTION") throw this.#failure(problem.pos[0], TOO_DEEP);
    if (problem !== void 0) throw this.#failure(problem.pos[0], `the YAML is not valid: ${quote(problem.message)}`);
    if (second !== void 0) throw this.#failure(second.range[0], "a second document starts, and only one is allowed");
    return this.#read(document.contents, 0);
  }
  /** Things that YAML 1.2 forbids, which the real tools take and the parser reads the same way. */
  #isTolerated({ code, message }) {
    return code === "MISSING_CHAR" && message.startsWith("Comments must be separated");
  }
  #failure(offset, problem) {
    return new FunctionError(`on line ${this.#source.slice(0, offset).split("\n").length}: ${problem}`);
  }
  #read(node, depth) {
    if (node === null) return nullValue(DYNAMIC);
    const [start] = node.range;
    if (depth > MAX_DOCUMENT_DEPTH) throw this.#failure(start, TOO_DEEP);
    if (this.#yaml.isAlias(node)) {
      const anchored = this.#anchors.get(node.source);
      if (anchored === void 0) throw this.#failure(start, `no finished value has the anchor ${quote(node.source)}`);
      this.#size += anchored.size;
      checkElementCount(this.#size);
      return anchored.value;
    }
    const sizeBefore = this.#size++;
    if (node.anchor !== void 0) this.#anchors.delete(node.anchor);
    const value = this.#readContent(node, depth);
    if (node.anchor !== void 0) this.#anchors.set(node.anchor, { value, size: this.#size - sizeBefore });
    return value;
  }
  #readContent(node, depth) {
    if (this.#yaml.isScalar(node)) return this.#readScalar(node);
    const isSequence2 = this.#yaml.isSeq(node);
    if (node.tag !== void 0 && node.tag !== TAG_PREFIX + (isSequence2 ? "seq" : "map")) {
      throw this.#failure(node.range[0], `the tag ${quote(node.tag)} is not supported here`);
    }
    if (!isSequence2) return this.#readMapping(node, depth);
    return tupleValue(node.items.map((item) => this.#read(item, depth + 1)));
  }
  /** The parser ends a block with a line break even where the text has none. */
  #textOf({ source, type, range: range2 }) {
    const isCutShort = type?.startsWith("BLOCK") && range2[1] === this.#source.length && !/\n *$/.test(this.#source);
    return isCutShort ? source.replace(/\n$/, "") : source;
  }
  #readScalar(node) {
    if (node.type?.startsWith("BLOCK") && node.source === "") return nullValue(STRING);
    try {
      const isText = node.type !== "PLAIN" && (node.tag === void 0 || node.type?.startsWith("QUOTE") === true);
      return scalarValue(this.#textOf(node), node.tag, isText);
    } catch (error) {
      throw error instanceof FunctionError ? this.#failure(node.range[0], error.message) : error;
    }
  }
  /** Later entries win, and that goes for the entries that `<<` merges in too. */
  #readMapping(node, depth) {
    const entries = /* @__PURE__ */ new Map();
    for (const pair of node.items) {
      const start = (pair.key ?? node).range[0];
      const key = tryConvert(this.#read(pair.key, depth + 1), STRING);
      if (key?.kind !== "string") throw this.#failure(start, "a key must be a string, a number or a bool");
      const value = this.#read(pair.value, depth + 1);
      if (key.value !== "<<") entries.set(key.value, value);
      else if (value.kind === "object") for (const [name, item] of value.entries) entries.set(name, item);
      else throw this.#failure(start, "<< merges one mapping; repeat it to merge several");
    }
    return objectValue(entries);
  }
};
function decodeYaml(source) {
  if (/[^\P{Cc}\t\n\r\x85]/u.test(source)) throw new FunctionError("YAML cannot hold control characters");
  try {
    return new Reader(source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")).readDocument();
  } catch (error) {
    throw error instanceof RangeError ? new FunctionError(TOO_DEEP) : error;
  }
}

// src/language/functions/yaml-encoding.ts
var LINE_WIDTH = 80;
var MAX_SIMPLE_KEY_BYTES = 128;
var UNPRINTABLE = /[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/u;
var LINE_BREAK = /[\n\r\x85\u2028\u2029]/;
var ESCAPES = new Map(
  Object.entries({
    "\0": "0",
    "\x07": "a",
    "\b": "b",
    "	": "t",
    "\n": "n",
    "\v": "v",
    "\f": "f",
    "\r": "r",
    "\x1B": "e",
    '"': '"',
    "\\": "\\",
    "\x85": "N",
    "\u2028": "L",
    "\u2029": "P"
  })
);
function escaped(character) {
  const short = ESCAPES.get(character);
  if (short !== void 0) return `\\${short}`;
  if (!UNPRINTABLE.test(character)) return character;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (code.length <= 2) return `\\x${code.padStart(2, "0")}`;
  return code.length <= 4 ? `\\u${code.padStart(4, "0")}` : `\\U${code.padStart(8, "0")}`;
}
function plainText(value) {
  if (value.kind === "bool") return String(value.value);
  return value.kind === "number" ? formatNumber(value.value) : "null";
}
var fitsLiteralBlock = (text2) => text2.includes("\n") && !UNPRINTABLE.test(text2) && !/ ($|[\n\u2028\u2029])/.test(text2);
var Writer = class {
  #text = "";
  #column = 0;
  document(value) {
    this.#node(value, 0, "root");
    if (this.#column > 0) this.#startLine(0);
    const isPlainScalar = value.kind === "null" || value.kind === "bool" || value.kind === "number";
    return isPlainScalar ? `${this.#text}...
` : this.#text;
  }
  #write(text2) {
    this.#text += text2;
    this.#column += text2.length;
    checkTextLength(this.#text.length);
  }
  #startLine(indent) {
    if (this.#column > 0) this.#text += "\n";
    this.#column = 0;
    this.#write(" ".repeat(indent));
  }
  /** `indent` is that of the node's own lines. After an indicator (`-`, `?`, `:`) a block starts on the same line. */
  #node(value, indent, place) {
    const startEntry = (index, entryIndent) => {
      if (index > 0 || place === "after-key") this.#startLine(entryIndent);
      else if (place === "after-indicator") this.#write(" ");
    };
    if ("items" in value && value.items.length > 0) {
      const dashIndent = place === "after-key" ? indent - 2 : indent;
      for (const [index, item] of value.items.entries()) {
        startEntry(index, dashIndent);
        this.#write("-");
        this.#node(item, dashIndent + 2, "after-indicator");
      }
    } else if ("entries" in value && value.entries.size > 0) {
      for (const [index, [key, item]] of [...value.entries].entries()) {
        startEntry(index, indent);
        this.#entry(key, item, indent);
      }
    } else {
      if (place !== "root") this.#write(" ");
      this.#leaf(value, Math.max(indent, 2));
    }
  }
  #entry(key, value, indent) {
    const isSimple = !LINE_BREAK.test(key) && Buffer.byteLength(key) <= MAX_SIMPLE_KEY_BYTES;
    if (isSimple) {
      this.#quoted(key, void 0);
    } else {
      this.#write("? ");
      this.#string(key, indent + 2);
      this.#startLine(indent);
    }
    this.#write(":");
    this.#node(value, indent + 2, isSimple ? "after-key" : "after-indicator");
  }
  #leaf(value, indent) {
    if (value.kind === "string") this.#string(value.value, indent);
    else if ("items" in value) this.#write("[]");
    else if ("entries" in value) this.#write("{}");
    else this.#write(plainText(value));
  }
  #string(text2, indent) {
    if (fitsLiteralBlock(text2)) this.#literal(text2, indent);
    else this.#quoted(text2, indent);
  }
  #literal(text2, indent) {
    const endsInBreak = LINE_BREAK.test(text2.slice(-1));
    const endsInBlankLine = endsInBreak && (text2.length === 1 || LINE_BREAK.test(text2.charAt(text2.length - 2)));
    const chomping = endsInBlankLine ? "+" : "-".repeat(endsInBreak ? 0 : 1);
    this.#write(`|${/^[ \n\u2028\u2029]/.test(text2) ? "2" : ""}${chomping}
`);
    this.#write(text2.replace(/^(?=.)/gm, " ".repeat(indent)));
    if (endsInBreak) this.#column = 0;
  }
  /** Folds at a space once the line is too long, unless there is no `indent` to continue at. */
  #quoted(text2, indent) {
    const characters = [...text2];
    this.#write('"');
    for (const [index, character] of characters.entries()) {
      const isInnerSpace = character === " " && index > 0 && index < characters.length - 1 && characters[index - 1] !== " ";
      if (isInnerSpace && indent !== void 0 && this.#column > LINE_WIDTH) {
        this.#startLine(indent);
        if (characters[index + 1] === " ") this.#write("\\");
      } else {
        this.#write(escaped(character));
      }
    }
    this.#write('"');
  }
};
var encodeYaml = (value) => new Writer().document(value);

// src/language/functions/encodings.ts
function gunzip(bytes) {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_RESULT_CHARACTERS });
  } catch (error) {
    if (codeOf(error) === "ERR_BUFFER_TOO_LARGE") checkTextLength(Number.POSITIVE_INFINITY);
    throw new FunctionError("the data is not valid gzip", 0);
  }
}
var percentEncoded = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
function decodeQuery(written) {
  if (/%(?![0-9a-f]{2})/i.test(written)) throw new FunctionError("a % must be followed by two hexadecimal digits", 0);
  return written.replaceAll("+", " ").replace(/(?:%[0-9a-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());
}
function jsonOpening({ kind }) {
  if (kind === "string") return '"';
  return kind === "map" || kind === "object" ? "{" : "";
}
function decodedJsonType(source) {
  const first = source.kind === "unknown" ? source.refinements?.prefix?.trimStart()[0] : void 0;
  if (first === void 0 || "{[n".includes(first)) return DYNAMIC;
  if (first === '"') return STRING;
  if (first === "t" || first === "f") return BOOL;
  if (/[-.\d]/.test(first)) return NUMBER;
  throw new FunctionError("no JSON document starts as this string does", 0);
}
function decodeJson(source) {
  if (source.startsWith("\uFEFF")) {
    throw new FunctionError("the JSON starts with a byte order mark; save the file as UTF-8 without one", 0);
  }
  try {
    return impliedValue(parseJson(source));
  } catch (error) {
    throw error instanceof JsonError ? new FunctionError(`the text is not valid JSON: ${error.message}`) : error;
  }
}
var TOFU_ENCODING_FUNCTIONS = {
  base64gunzip: stringFunction(["str"], (written) => gunzip(decodeBase64(written)).toString()),
  urldecode: stringFunction(["str"], decodeQuery)
};
var ENCODING_FUNCTIONS = {
  base64decode: stringFunction(["str"], (written) => {
    const bytes = decodeBase64(written);
    if (!isUtf82(bytes)) throw new FunctionError("the decoded bytes are not valid UTF-8", 0);
    return bytes.toString();
  }),
  base64encode: stringFunction(["str"], (plain2) => encodeBase64(Buffer.from(plain2))),
  base64gzip: stringFunction(["str"], (plain2) => encodeBase64(gzip(Buffer.from(plain2)))),
  csvdecode: builtin({ parameters: [text("str")], returns: DYNAMIC, call: ([source]) => decodeCsv(source) }),
  jsondecode: builtin({
    parameters: [text("str")],
    returns: ([source]) => decodedJsonType(source),
    mayBeNull: true,
    call: ([source]) => decodeJson(source)
  }),
  jsonencode: builtin({
    parameters: [anything("val", { allowUnknown: true, allowDynamic: true, allowNull: true })],
    returns: STRING,
    call([value]) {
      if (!value.hasUnknown) return stringValue(jsonText(value));
      const opening = isSequenceType(value.type) ? "[" : jsonOpening(value.type);
      return unknownWithPrefix(isNeverNull(value) ? opening : "");
    }
  }),
  textdecodebase64: stringFunction(
    ["source", "encoding"],
    (written, name) => characterSet(name).decode(decodeBase64(written))
  ),
  textencodebase64: stringFunction(
    ["string", "encoding"],
    (plain2, name) => encodeBase64(characterSet(name).encode(plain2))
  ),
  urlencode: stringFunction(
    ["str"],
    (plain2) => encodeURIComponent(Buffer.from(plain2).toString()).replace(/[!'()*]/g, percentEncoded).replaceAll("%20", "+")
  ),
  yamldecode: builtin({
    parameters: [text("src")],
    returns: DYNAMIC,
    mayBeNull: true,
    call: ([source]) => decodeYaml(source)
  }),
  yamlencode: builtin({
    parameters: [anything("value", { allowNull: true, allowDynamic: true })],
    returns: STRING,
    mayBeNull: true,
    call: ([value]) => value.hasUnknown ? unknownValue(STRING) : stringValue(encodeYaml(value))
  })
};

// src/language/functions/files.ts
import { isUtf8 as isUtf83 } from "node:buffer";
import { createHash as createHash3 } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { homedir } from "node:os";
import { posix as posix2, resolve as resolve2, sep } from "node:path";

// src/language/functions/glob.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
var MAX_ALTERNATIVES = 1e4;
var TOKEN = /\\.|\[[!^]?(?:\\.|[^\]\\])+\]|./gsu;
function statIfPresent(path) {
  try {
    return statSync(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ELOOP") return void 0;
    throw error;
  }
}
var malformed = (pattern) => new FunctionError(`${quote(pattern)} is not a valid pattern`, 1);
function alternativesOf(pattern) {
  const outer = [];
  let current = [""];
  for (const token of pattern.match(TOKEN) ?? []) {
    const group = outer.at(-1);
    if (token === "{") {
      outer.push({ before: current, finished: [] });
      current = [""];
    } else if (group !== void 0 && token === ",") {
      group.finished.push(...current);
      current = [""];
    } else if (group !== void 0 && token === "}") {
      const endings = [...group.finished, ...current];
      if (group.before.length * endings.length > MAX_ALTERNATIVES) {
        throw new FunctionError(`a pattern may have at most ${MAX_ALTERNATIVES} alternatives`, 1);
      }
      current = group.before.flatMap((start) => endings.map((ending) => start + ending));
      outer.pop();
    } else {
      if (token === "[" || token === "\\") throw malformed(pattern);
      current = current.map((start) => start + token);
    }
  }
  if (outer.length > 0) throw malformed(pattern);
  return current;
}
var unescaped = (text2) => text2.replace(/\\(.)/gsu, "$1");
function matchesToken(token, character) {
  if (token === "?") return true;
  if (!token.startsWith("[")) return unescaped(token) === character;
  const isNegated = token[1] === "!" || token[1] === "^";
  const code = (text2) => unescaped(text2).codePointAt(0) ?? 0;
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/(\\.|.)(?:-(\\.|.))?/gsu)];
  const point = character.codePointAt(0) ?? 0;
  return ranges.some(([, low = "", high = low]) => code(low) <= point && point <= code(high)) !== isNegated;
}
function matchesName(tokens, name) {
  const characters = [...name];
  let reached = [0];
  for (const token of tokens) {
    const [shortest] = reached;
    if (shortest === void 0) return false;
    reached = token === "*" ? Array.from({ length: characters.length - shortest + 1 }, (_, extra) => shortest + extra) : reached.filter((at) => at < characters.length && matchesToken(token, characters[at] ?? "")).map((at) => at + 1);
  }
  return reached.includes(characters.length);
}
function globFiles(directory, pattern, dialect) {
  const found = /* @__PURE__ */ new Set();
  const visit = (path, segments, ancestors) => {
    const absolute = resolve(directory, path);
    const stats = statIfPresent(absolute);
    const [segment, ...rest] = segments;
    if (segment === void 0 && stats?.isFile()) checkElementCount(found.add(path).size);
    if (segment === void 0 || !stats?.isDirectory()) return;
    if (segment === "**") {
      const real = realpathSync(absolute);
      if (ancestors.includes(real)) return;
      visit(path, rest.length > 0 ? rest : ["*"], []);
      for (const name of readdirSync(absolute)) visit(posix.join(path, name), segments, [...ancestors, real]);
      return;
    }
    const spelled = dialect === "terraform" ? segment.replace(/(?<!\\)\[!/g, "[\\!") : segment;
    const tokens = spelled.match(TOKEN) ?? [];
    const isLiteral = !tokens.some((token) => /^[*?[]/.test(token));
    const names = isLiteral ? [unescaped(segment)] : readdirSync(absolute).filter((name) => matchesName(tokens, name));
    for (const name of names) visit(posix.join(path, name), rest, []);
  };
  for (const alternative of alternativesOf(pattern)) visit(".", posix.join(".", alternative, ".").split("/"), []);
  return [...found];
}

// src/language/functions/files.ts
var CHUNK_BYTES = 2 ** 16;
var FileAccess = class {
  #settings;
  constructor(settings) {
    this.#settings = settings;
  }
  expandHome(path) {
    if (!path.startsWith("~")) return path;
    if (!/^~($|[/\\])/.test(path)) throw new FunctionError("another user's home directory cannot be expanded", 0);
    return cleanPath(posix2.join(this.#settings.environment.HOME || homedir(), path.slice(1)));
  }
  absolute(path) {
    return resolve2(this.#settings.directory, path);
  }
  /** Passes the file on in pieces, so that one of any size can be hashed. */
  stream(path, onChunk) {
    const absolute = this.absolute(this.expandHome(path));
    const hash = createHash3("sha256");
    explainingFailure(path, () => {
      const descriptor = openSync(absolute, "r");
      try {
        for (; ; ) {
          const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
          const chunk2 = buffer.subarray(0, readSync(descriptor, buffer));
          if (chunk2.length === 0) break;
          hash.update(chunk2);
          onChunk(chunk2);
        }
      } finally {
        closeSync(descriptor);
      }
    });
    this.#settings.onFileRead?.(absolute);
    this.#check(`file ${path}`, hash.digest("hex"), `the file ${quote(path)} has changed`);
  }
  bytes(path) {
    const chunks = [];
    let size = 0;
    this.stream(path, (chunk2) => {
      size += chunk2.length;
      if (size > MAX_FILE_BYTES) {
        throw new FunctionError(`${quote(path)} has more than ${MAX_FILE_BYTES} bytes, which is the limit`, 0);
      }
      chunks.push(chunk2);
    });
    return Buffer.concat(chunks);
  }
  text(path) {
    const bytes = this.bytes(path);
    if (isUtf83(bytes)) return bytes.toString();
    throw new FunctionError(`${quote(path)} is not valid UTF-8; save it as UTF-8, or read its bytes with filebase64`, 0);
  }
  exists(path) {
    const absolute = this.absolute(this.expandHome(path));
    const stats = explainingFailure(path, () => statIfPresent(absolute));
    if (stats !== void 0 && !stats.isFile()) {
      throw new FunctionError(
        `${quote(path)} is ${stats.isDirectory() ? "a directory" : "special"}, not a regular file`,
        0
      );
    }
    if (stats !== void 0) this.#settings.onFileRead?.(absolute);
    this.#checkListing(`fileexists ${path}`, String(stats !== void 0), `the file ${quote(path)} has come or gone`);
    return stats !== void 0;
  }
  list(path, pattern) {
    const directory = this.absolute(path);
    const names = explainingFailure(path, () => globFiles(directory, pattern, this.#settings.dialect)).sort();
    for (const name of names) this.#settings.onFileRead?.(resolve2(directory, name));
    const change = `the files in ${quote(path)} that match ${quote(pattern)} have changed`;
    this.#checkListing(`fileset ${path}\0${pattern}`, names.join("\0"), change);
    return names;
  }
  /** OpenTofu lets files appear during an apply, and modules that build their own packages rely on it. */
  #checkListing(call, result, change) {
    if (this.#settings.dialect === "terraform") this.#check(call, result, change);
  }
  #check(call, result, change) {
    const { phase, results } = this.#settings;
    if (phase === "validate" || results.agrees(call, result) || phase === "plan") return;
    throw new FunctionError(`${change} since the plan was made; plan again`);
  }
};
function explainingFailure(path, operation) {
  try {
    return operation();
  } catch (error) {
    const code = codeOf(error);
    if (code === void 0) throw error;
    if (code === "EISDIR") throw new FunctionError(`${quote(path)} is a directory, not a file`, 0);
    if (code !== "ENOENT") throw new FunctionError(`${quote(path)} cannot be read (${code})`, 0);
    throw new FunctionError(
      `no file exists at ${quote(path)}; functions read files before anything is applied, so take a file that a resource makes from that resource's attributes`,
      0
    );
  }
}
var cleanPath = (path) => posix2.normalize(path).replace(/(?<=.)\/$/s, "");
function fileFunctions(files) {
  const digests = DIGESTS.map(({ name, algorithm, encoding }) => {
    const definition = stringFunction(["path"], (path) => {
      const hash = createHash3(algorithm);
      files.stream(path, (chunk2) => hash.update(chunk2));
      return hash.digest(encoding);
    });
    return [`file${name}`, definition];
  });
  return {
    ...Object.fromEntries(digests),
    abspath: stringFunction(["path"], (path) => files.absolute(path).replaceAll(sep, "/")),
    basename: stringFunction(["path"], (path) => path === "" ? "." : posix2.basename(path) || "/"),
    dirname: stringFunction(["path"], (path) => cleanPath(path.slice(0, path.lastIndexOf("/") + 1))),
    file: stringFunction(["path"], (path) => files.text(path)),
    filebase64: stringFunction(["path"], (path) => files.bytes(path).toString("base64")),
    fileexists: builtin({ parameters: [text("path")], returns: BOOL, call: ([path]) => boolValue(files.exists(path)) }),
    fileset: builtin({
      parameters: [text("path"), text("pattern")],
      returns: setType(STRING),
      call: ([path, pattern]) => setValue(STRING, files.list(path, pattern).map(stringValue))
    }),
    pathexpand: stringFunction(["path"], (path) => files.expandHome(path))
  };
}

// src/language/functions/general.ts
var MAYBE_ABSENT = { allowUnknown: true, allowDynamic: true, allowNull: true };
var LONGEST = fromBigInt(2n ** 63n - 1n);
function length(value) {
  const { type } = value;
  if (type.kind === "dynamic") return unknownValue(NUMBER);
  if (type.kind === "object") return integerValue(type.attributes.size);
  if (value.kind === "string") return integerValue(graphemeCount(value.value));
  const { min, max } = value.kind === "unknown" && type.kind === "string" ? { min: graphemeCount(value.refinements?.prefix ?? ""), max: Number.POSITIVE_INFINITY } : lengthRange(value);
  if (min === max) return integerValue(min);
  const upper2 = type.kind === "string" ? void 0 : { bound: Number.isFinite(max) ? max : LONGEST, inclusive: true };
  return unknownValue(NUMBER, { lower: { bound: min, inclusive: true }, upper: upper2 });
}
function coalesce(values, type) {
  for (const given of values) {
    const value = tryConvert(given, type);
    if (value === void 0) continue;
    if (value.kind === "unknown") return unknownValue(type);
    if (value.kind !== "null" && !(value.kind === "string" && value.value === "")) return value;
  }
  throw new FunctionError("no non-null, non-empty-string arguments");
}
function coalesceListType(lists) {
  const [first] = lists;
  if (first === void 0) throw new FunctionError("at least one argument is required");
  for (const [position, list] of lists.entries()) {
    if (list.kind === "unknown") return DYNAMIC;
    if (!isOrderedType(list.type)) throw new FunctionError("every argument must be a list or a tuple", position);
  }
  return lists.every(({ type }) => typesEqual(type, first.type)) ? first.type : DYNAMIC;
}
function conversionTo(type) {
  return builtin({
    parameters: [anything("v", ALLOW_ALL)],
    returns([value]) {
      if (canConvert(value.type, type)) return type;
      throw new FunctionError(`cannot convert ${typeName(value.type)} to ${typeName(type)}`, 0);
    },
    mayBeNull: true,
    call([value]) {
      try {
        const converted = convert(value, type);
        return value.kind === "unknown" ? withMarks(unknownValue(type), value.marks) : converted;
      } catch (error) {
        if (!(error instanceof ConversionError)) throw error;
        const given = value.kind === "string" ? quote(value.value) : typeName(value.type);
        throw new FunctionError(`cannot convert ${given} to ${typeName(type)}: ${error.message}`, 0);
      }
    }
  });
}
function remarking(change) {
  return builtin({
    parameters: [anything("value", ALLOW_ALL)],
    returns: ([value]) => value.type,
    mayBeNull: true,
    call: ([value]) => change(value)
  });
}
function nullIfEphemeral(value) {
  if (!(value.marks & EPHEMERAL)) return value;
  const replacement = value.kind === "unknown" ? unknownValue(value.type) : nullValue(value.type);
  return withMarks(replacement, value.marks & ~EPHEMERAL);
}
function isSensitive(dialect) {
  const isTofu = dialect === "tofu";
  return builtin({
    parameters: [anything("value", ALLOW_ALL)],
    returns: BOOL,
    mayBeNull: !isTofu,
    call([value]) {
      const isMarked = (value.marks & SENSITIVE) !== 0;
      return value.kind === "unknown" && (isTofu || !isMarked) ? unknownValue(BOOL) : boolValue(isMarked);
    }
  });
}
function ephemeralAsNull(dialect) {
  const isTofu = dialect === "tofu";
  const change = (part) => nullIfEphemeral(isTofu && part.kind === "unknown" ? withMarks(unknownValue(part.type), part.marks) : part);
  return remarking((value) => value.hasUnknown || value.deepMarks & EPHEMERAL ? transform(value, change) : value);
}
function markFunctions(dialect) {
  return {
    ephemeralasnull: ephemeralAsNull(dialect),
    issensitive: isSensitive(dialect),
    nonsensitive: remarking((value) => withMarks(withoutMarks(value), value.marks & ~SENSITIVE)),
    sensitive: remarking((value) => withMarks(value, SENSITIVE))
  };
}
var CONVERT = { ...remarking((value) => value), takesType: true };
var GENERAL_FUNCTIONS = {
  coalesce: builtin({
    parameters: [],
    variadic: anything("vals", MAYBE_ABSENT),
    returns(values) {
      const common = values.length > 0 ? unify(values.map(({ type }) => type)) : void 0;
      if (common === void 0) throw new FunctionError("all arguments must have the same type");
      return common;
    },
    call: coalesce
  }),
  coalescelist: builtin({
    parameters: [],
    variadic: anything("vals", MAYBE_ABSENT),
    returns: coalesceListType,
    call(lists, type) {
      const first = lists.find((list) => list.kind === "unknown" || list.kind !== "null" && itemsOf(list).length > 0);
      if (first === void 0) throw new FunctionError("no non-null arguments");
      return first.kind === "unknown" ? unknownValue(type) : first;
    }
  }),
  length: builtin({
    parameters: [anything("value", { allowDynamic: true, allowUnknown: true, allowMarked: true })],
    returns([{ type }]) {
      if (type.kind !== "number" && type.kind !== "bool") return NUMBER;
      throw new FunctionError("a string, a collection, a tuple or an object is required", 0);
    },
    call: ([value]) => withMarks(length(value), value.marks)
  }),
  tobool: conversionTo(BOOL),
  tolist: conversionTo(listType(DYNAMIC)),
  tomap: conversionTo(mapType(DYNAMIC)),
  tonumber: conversionTo(NUMBER),
  toset: conversionTo(setType(DYNAMIC)),
  tostring: conversionTo(STRING)
};

// src/language/functions/impure.ts
import { randomBytes } from "node:crypto";
var BCRYPT = { minCost: 4, defaultCost: 10, maxCost: 31, maxBytes: 72 };
var bcrypt = builtin({
  parameters: [text("str")],
  variadic: integer("cost"),
  returns: STRING,
  call([password, cost = BCRYPT.defaultCost, ...surplus]) {
    if (surplus.length > 0) throw new FunctionError("one or two arguments are required");
    if (cost > BCRYPT.maxCost) throw new FunctionError(`the cost may be at most ${BCRYPT.maxCost}`, 1);
    if (Buffer.byteLength(password) > BCRYPT.maxBytes) {
      throw new FunctionError(`the string may have at most ${BCRYPT.maxBytes} bytes`, 0);
    }
    const { genSaltSync, hashSync } = loadLibrary("bcryptjs");
    const salt = genSaltSync(cost < BCRYPT.minCost ? BCRYPT.defaultCost : cost).replace("$2b$", "$2a$");
    return stringValue(hashSync(password, salt));
  }
});
var wholeSeconds = (time) => time.replace(/\.\d+/, "");
var unknownForNow = (definition) => ({
  ...definition,
  call: () => unknownValue(STRING)
});
function impureFunctions(phase, planTimestamp) {
  const atApply = (definition) => phase === "apply" ? definition : unknownForNow(definition);
  const planTime = stringFunction([], () => wholeSeconds(planTimestamp));
  return {
    bcrypt: atApply(bcrypt),
    plantimestamp: phase === "validate" ? unknownForNow(planTime) : planTime,
    timestamp: atApply(stringFunction([], () => wholeSeconds((/* @__PURE__ */ new Date()).toISOString()))),
    uuid: atApply(stringFunction([], () => uuidText(randomBytes(16))))
  };
}

// src/language/functions/late-marks.ts
var MARKED_ONLY_WHEN_KNOWN = /* @__PURE__ */ new Set([
  ...["base64decode", "base64gunzip", "file", "filebase64", "fileexists", "fileset", "lookup"],
  ...["templatefile", "templatestring", "tobool", "tolist", "tomap", "tonumber", "toset", "tostring"]
]);
function markingOnlyWhenKnown(definition) {
  const { parameters } = definition;
  const isDeferred = parameters.map(({ name, allowMarked }) => !allowMarked && name !== "vars");
  return {
    ...definition,
    parameters: parameters.map((parameter, position) => ({
      ...parameter,
      allowMarked: parameter.allowMarked || isDeferred[position],
      allowUnknown: false
    })),
    call(args, returnType) {
      const marks = args.reduce((all, { deepMarks }, position) => isDeferred[position] ? all | deepMarks : all, 0);
      const bare = args.map((argument, position) => isDeferred[position] ? unmarkDeep(argument) : argument);
      return withMarks(definition.call(bare, returnType), marks);
    }
  };
}

// src/language/functions/maps.ts
var MARKED = { allowMarked: true };
var LISTS_BY_NAME = mapType(listType(STRING));
var notKeyed = (position) => new FunctionError("a map or an object is required", position);
var keyedOf = (type, entries) => type.kind === "map" ? mapValue(type.element, entries) : objectValue(entries);
function lookupType([{ type }, key, fallback, ...surplus]) {
  if (surplus.length > 0) throw new FunctionError("two or three arguments are required");
  if (type.kind === "map") {
    if (fallback !== void 0 && tryConvert(fallback, type.element) === void 0) {
      throw new FunctionError("the default must have the type of the map's elements", 2);
    }
    return type.element;
  }
  if (type.kind !== "object") throw notKeyed(0);
  if (key.kind !== "string") return DYNAMIC;
  const found = type.attributes.get(key.value) ?? fallback?.type;
  if (found === void 0) throw new FunctionError(`the object has no attribute ${quote(key.value)}`, 0);
  return found;
}
function lookUp(map, key, fallback, type) {
  const found = entriesOf(map).get(key) ?? (fallback && convert(fallback, type));
  if (found === void 0) throw new FunctionError(`the map has no key ${quote(key)}`);
  return found;
}
function mergeType(maps) {
  const attributes = /* @__PURE__ */ new Map();
  let areKeysKnown = true;
  for (const [position, map] of maps.entries()) {
    const { type } = map;
    if (type.kind === "dynamic") return DYNAMIC;
    if (type.kind !== "map" && type.kind !== "object") throw notKeyed(position);
    if (map.kind === "null") continue;
    if (type.kind === "object") for (const [name, attribute] of type.attributes) attributes.set(name, attribute);
    else if (map.kind === "unknown") areKeysKnown = false;
    else for (const name of entriesOf(map).keys()) attributes.set(name, type.element);
  }
  const [first] = maps;
  if (first !== void 0 && maps.every(({ type }) => typesEqual(type, first.type))) return first.type;
  return areKeysKnown ? objectType(attributes) : DYNAMIC;
}
function mergedEntries(map, position) {
  if ("entries" in map) return map.entries;
  if (map.kind === "null" || "items" in map && map.items.length === 0) return [];
  throw notKeyed(position);
}
function transpose(map) {
  if (map.hasUnknown) return unknownValue(LISTS_BY_NAME);
  const owners = /* @__PURE__ */ new Map();
  for (const [key, list] of entriesOf(map)) {
    if (list.kind === "null" || itemsOf(list).some((item) => item.kind === "null")) {
      throw new FunctionError(`the element ${quote(key)} is or holds null`, 0);
    }
    for (const name of itemsOf(list).map(textOf)) {
      const keys = owners.get(name) ?? [];
      keys.push(key);
      owners.set(name, keys);
    }
  }
  return mapValue(
    listType(STRING),
    [...owners].map(([name, keys]) => [name, stringList(keys)])
  );
}
function zip(keys, values) {
  const names = itemsOf(keys);
  if (names.length !== values.length) {
    throw new FunctionError(`there are ${names.length} keys, but ${values.length} values`);
  }
  return values.map((value, index) => {
    const name = names[index];
    if (name?.kind !== "string") throw new FunctionError(`key ${index} is null`, 0);
    return [name.value, value];
  });
}
var MAP_FUNCTIONS = {
  keys: builtin({
    parameters: [anything("inputMap", { allowUnknown: true, allowMarked: true })],
    returns([{ type }]) {
      if (type.kind === "map") return listType(STRING);
      if (type.kind !== "object") throw notKeyed(0);
      return tupleType(Array.from(type.attributes, () => STRING));
    },
    call([map], type) {
      if (map.type.kind === "object") {
        return withMarks(tupleValue([...map.type.attributes.keys()].map(stringValue)), map.marks);
      }
      return withMarks(map.kind === "unknown" ? unknownValue(type) : stringList([...entriesOf(map).keys()]), map.marks);
    }
  }),
  lookup: builtin({
    parameters: [
      anything("inputMap", { allowMarked: true, allowUnknown: true }),
      typed("key", STRING, { allowMarked: true, allowUnknown: true })
    ],
    variadic: anything("default", ALLOW_ALL),
    returns: lookupType,
    mayBeNull: true,
    call([map, key, fallback], type) {
      const waits = key.kind === "unknown" || map.kind === "unknown";
      return withMarks(waits ? unknownValue(type) : lookUp(map, textOf(key), fallback, type), map.marks | key.marks);
    }
  }),
  merge: builtin({
    parameters: [],
    variadic: anything("maps", { allowDynamic: true, allowNull: true, allowMarked: true }),
    returns: mergeType,
    call(maps, type) {
      const entries = new Map(maps.flatMap((map, position) => [...mergedEntries(map, position)]));
      return withMarks(keyedOf(type, entries), marksOf(maps.filter((map) => map.kind !== "null")));
    }
  }),
  transpose: builtin({
    parameters: [typed("values", LISTS_BY_NAME)],
    returns: LISTS_BY_NAME,
    call: ([map]) => transpose(map)
  }),
  values: builtin({
    parameters: [anything("mapping", MARKED)],
    returns([{ type }]) {
      if (type.kind === "map") return listType(type.element);
      if (type.kind !== "object") throw notKeyed(0);
      return tupleType([...type.attributes.values()]);
    },
    call([map], type) {
      const items = [...entriesOf(map).values()];
      return withMarks(type.kind === "list" ? listValue(elementTypeOf(type), items) : tupleValue(items), map.marks);
    }
  }),
  zipmap: builtin({
    parameters: [typed("keys", listType(STRING), MARKED), anything("values", MARKED)],
    returns([keys, { type }]) {
      if (type.kind === "list") return mapType(type.element);
      if (type.kind !== "tuple") throw new FunctionError("a list or a tuple is required", 1);
      return keys.hasUnknown ? DYNAMIC : objectType(new Map(zip(keys, type.elements)));
    },
    call([keys, values], type) {
      if (keys.hasUnknown) return withMarks(unknownValue(type), keys.marks | values.marks);
      return withMarks(keyedOf(type, new Map(zip(keys, itemsOf(values)))), keys.deepMarks | values.marks);
    }
  })
};

// src/language/functions/networks.ts
var IPV4_MAPPED = 0xffffn;
function parseIpv4(written) {
  const octets = written.split(".");
  if (octets.length !== 4 || !octets.every((octet) => /^\d+$/.test(octet) && Number(octet) < 256)) return void 0;
  return octets.reduce((value, octet) => value << 8n | BigInt(octet), 0n);
}
function parseIpv6(written) {
  const tailStart = written.lastIndexOf(":") + 1;
  const tail = parseIpv4(written.slice(tailStart));
  const hexadecimal = tail === void 0 ? written : `${written.slice(0, tailStart)}0:0`;
  const [before = [], after, surplus] = hexadecimal.split("::").map((half) => half === "" ? [] : half.split(":"));
  const missing = 8 - before.length - (after?.length ?? 0);
  if (surplus !== void 0 || (after === void 0 ? missing !== 0 : missing < 1)) return void 0;
  const groups = [...before, ...new Array(missing).fill("0"), ...after ?? []];
  if (!groups.every((group) => /^0*[0-9a-f]{1,4}$/i.test(group))) return void 0;
  return groups.reduce((value, group) => value << 16n | BigInt(`0x${group}`), 0n) | (tail ?? 0n);
}
function parseAddress(written) {
  const bits = written.includes(":") ? 128 : 32;
  const value = bits === 32 ? parseIpv4(written) : parseIpv6(written);
  return value === void 0 ? void 0 : { bits, value };
}
var sizeOf = ({ bits, length: length2 }) => 1n << BigInt(bits - length2);
var lastOf = (network) => network.value + sizeOf(network) - 1n;
function parseNetwork(written, position = 0) {
  const [, start = "", digits] = /^([^/]*)\/(\d+)$/.exec(written) ?? [];
  const address = parseAddress(start);
  const length2 = Number(digits);
  if (address === void 0 || length2 > address.bits) {
    throw new FunctionError(`invalid CIDR address: ${quote(written)}`, position);
  }
  const hostBits = BigInt(address.bits - length2);
  return { bits: address.bits, value: address.value >> hostBits << hostBits, length: length2 };
}
var isIpv4 = ({ bits, value }) => bits === 32 || value >> 32n === IPV4_MAPPED;
function addressText(address) {
  const field = (shift, mask) => address.value >> BigInt(shift) & mask;
  if (isIpv4(address)) return [24, 16, 8, 0].map((shift) => field(shift, 0xffn)).join(".");
  const full = [112, 96, 80, 64, 48, 32, 16, 0].map((shift) => field(shift, 0xffffn).toString(16)).join(":");
  const [longest] = [...full.matchAll(/\b0(:0)+\b/g)].sort((a, b) => b[0].length - a[0].length);
  if (longest === void 0) return full;
  const [before, after] = [full.slice(0, longest.index), full.slice(longest.index + longest[0].length)];
  return `${before || ":"}${after || ":"}`;
}
function networkText(network) {
  const length2 = network.bits === 128 && isIpv4(network) ? Math.max(0, network.length - 96) : network.length;
  return `${addressText(network)}/${length2}`;
}
function extend(network, newBits, position) {
  const length2 = network.length + newBits;
  if (length2 > network.bits) {
    throw new FunctionError(`a prefix of ${network.length} bits cannot be extended by ${newBits}`, position);
  }
  return { ...network, length: length2 };
}
function host(network, number) {
  const offset = number < 0n ? sizeOf(network) + number : number;
  if (offset < 0n || offset >= sizeOf(network)) {
    throw new FunctionError(`a prefix of ${network.length} bits has no room for a host numbered "${number}"`, 1);
  }
  return addressText({ bits: network.bits, value: network.value + offset });
}
function subnet(network, newBits, number) {
  if (newBits < 0) throw new FunctionError("the number of new bits cannot be negative", 1);
  const first = extend(network, newBits, 1);
  if (number < 0n || number >> BigInt(newBits) > 0n) {
    throw new FunctionError(`an extension of ${newBits} bits has no room for a subnet numbered "${number}"`, 2);
  }
  return networkText({ ...first, value: first.value + number * sizeOf(first) });
}
function consecutiveSubnets(network, extensions) {
  let free = network.value;
  return extensions.map((newBits, index) => {
    if (newBits < 1) throw new FunctionError("the prefix must be extended by at least one bit", index + 1);
    if (newBits > 32) throw new FunctionError("the prefix may be extended by at most 32 bits", index + 1);
    const extended = extend(network, newBits, index + 1);
    const size = sizeOf(extended);
    const value = (free + size - 1n) / size * size;
    if (value > lastOf(network)) {
      throw new FunctionError(`no room is left for a subnet with a prefix of ${extended.length} bits`, index + 1);
    }
    free = value + size;
    return networkText({ ...extended, value });
  });
}
function netmask(written) {
  const network = parseNetwork(written);
  if (network.bits !== 32) throw new FunctionError(`only IPv4 networks have a netmask: ${quote(written)}`, 0);
  return addressText({ bits: 32, value: (1n << 32n) - sizeOf(network) });
}
function containsNetwork(outer, written) {
  const address = parseAddress(written);
  const inner = address === void 0 ? parseNetwork(written, 1) : { ...address, length: address.bits };
  if (isIpv4(outer) !== isIpv4(inner)) throw new FunctionError("an IPv4 and an IPv6 address cannot be compared");
  const comparable = (value) => isIpv4(outer) ? BigInt.asUintN(32, value) : value;
  return comparable(inner.value) >= comparable(outer.value) && comparable(lastOf(inner)) <= comparable(lastOf(outer));
}
var CIDR_CONTAINS = builtin({
  parameters: [text("containing_prefix"), text("contained_ip_or_prefix")],
  returns: BOOL,
  mayBeNull: true,
  call: ([outer, inner]) => boolValue(containsNetwork(parseNetwork(outer), inner))
});
var NETWORK_FUNCTIONS = {
  cidrhost: builtin({
    parameters: [text("prefix"), bigInteger("hostnum")],
    returns: STRING,
    call: ([prefix, number]) => stringValue(host(parseNetwork(prefix), number))
  }),
  cidrnetmask: stringFunction(["prefix"], netmask),
  cidrsubnet: builtin({
    parameters: [text("prefix"), integer("newbits"), bigInteger("netnum")],
    returns: STRING,
    call: ([prefix, newBits, number]) => stringValue(subnet(parseNetwork(prefix), newBits, number))
  }),
  cidrsubnets: builtin({
    parameters: [text("prefix")],
    variadic: integer("newbits"),
    returns: listType(STRING),
    call: ([prefix, ...extensions]) => stringList(consecutiveSubnets(parseNetwork(prefix), extensions))
  })
};

// src/language/functions/floating-point.ts
function split(number) {
  let exponent = Math.floor(Math.log2(Math.abs(number))) + 1;
  if (Math.abs(scale(number, -exponent)) < 0.5) exponent--;
  return [scale(number, -exponent), exponent];
}
function scale(number, exponent) {
  const half = Math.trunc(exponent / 2);
  return number * 2 ** half * 2 ** (exponent - half);
}
var LN2_HIGH = 0.6931471803691238;
var LN2_LOW = 19082149292705877e-26;
var ODD_TERMS = [0.6666666666666735, 0.2857142874366239, 0.1818357216161805, 0.14798198605116586];
var EVEN_TERMS = [0.3999999999940942, 0.22222198432149784, 0.15313837699209373];
var polynomial = (terms, x) => terms.reduceRight((sum2, term) => term + x * sum2);
function logarithm(number) {
  if (number <= 0 || !Number.isFinite(number)) return Math.log(number);
  const [fraction, exponent] = split(number);
  const [offset, twos] = fraction < Math.SQRT1_2 ? [fraction * 2 - 1, exponent - 1] : [fraction - 1, exponent];
  const s = offset / (2 + offset);
  const fourth = s * s * (s * s);
  const series = s * s * polynomial(ODD_TERMS, fourth) + fourth * polynomial(EVEN_TERMS, fourth);
  const halfSquare = 0.5 * offset * offset;
  return twos * LN2_HIGH - (halfSquare - (s * (halfSquare + series) + twos * LN2_LOW) - offset);
}
function power(base, exponent) {
  if (base === 1 || base === -1 && !Number.isFinite(exponent)) return 1;
  if (base === 0 || !Number.isFinite(base) || Math.abs(exponent) > 2 ** 53) return base ** exponent;
  if (Math.abs(exponent) === 0.5) return exponent > 0 ? Math.sqrt(base) : 1 / Math.sqrt(base);
  const whole = Math.ceil(Math.abs(exponent) - 0.5);
  const rest = Math.abs(exponent) - whole;
  let result = rest === 0 ? 1 : Math.exp(rest * logarithm(base));
  let resultScale = 0;
  let [square, squareScale] = split(base);
  for (let bits = whole; bits > 0; bits = Math.floor(bits / 2)) {
    if (Math.abs(squareScale) > 4096) return base ** exponent;
    if (bits % 2 === 1) {
      result *= square;
      resultScale += squareScale;
    }
    const [fraction, shift] = split(square * square);
    square = fraction;
    squareScale = squareScale * 2 + shift;
  }
  return exponent < 0 ? scale(1 / result, -resultScale) : scale(result, resultScale);
}

// src/language/functions/numbers.ts
var DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
function rounding(round2) {
  return builtin({ parameters: [numeric("num")], returns: NUMBER, call: ([number]) => numberValue(round2(number)) });
}
function extreme(sign) {
  return builtin({
    parameters: [],
    variadic: { ...numeric("numbers"), allowDynamic: true },
    returns: NUMBER,
    call(numbers) {
      if (numbers.length === 0) throw new FunctionError("at least one number is required");
      return numberValue(numbers.reduce((best, next) => compareNumbers(next, best) * sign > 0 ? next : best));
    }
  });
}
function inDoubles(second, compute) {
  return builtin({
    parameters: [numeric("num"), numeric(second)],
    returns: NUMBER,
    call([a, b]) {
      const result = compute(doubleOf(a, 0), doubleOf(b, 1));
      if (Number.isNaN(result)) throw new FunctionError("the result is not a real number");
      return numberValue(fromDouble(result), DOUBLE_PRECISION);
    }
  });
}
function doubleOf(number, position) {
  const double = toDouble(number);
  if (!Number.isFinite(double) && !isInfinite(number)) throw new FunctionError("the number is too large", position);
  return double;
}
function parseInteger(text2, base) {
  if (base < 2 || base > DIGITS.length) throw new FunctionError("the base must be between 2 and 62", 1);
  const unsigned = text2.replace(/^[+-]/, "");
  const digits = [...unsigned].map((digit) => DIGITS.indexOf(base <= 36 && digit <= "Z" ? digit.toLowerCase() : digit));
  if (digits.length === 0 || digits.some((digit) => digit < 0 || digit >= base)) {
    throw new FunctionError(`${quote(text2)} is not a whole number in base ${base}`, 0);
  }
  const magnitude = digits.reduce((total, digit) => total * BigInt(base) + BigInt(digit), 0n);
  return text2.startsWith("-") ? -magnitude : magnitude;
}
function range(args) {
  const [first, second, third] = args;
  if (first === void 0 || args.length > 3) throw new FunctionError("one, two or three arguments are required");
  const [start, end] = second === void 0 ? [0, first] : [first, second];
  const step = third ?? (compareNumbers(end, start) < 0 ? -1 : 1);
  const direction = compareNumbers(step, 0) < 0 ? -1 : 1;
  if (compareNumbers(end, start) * direction < 0) {
    throw new FunctionError("the step leads away from the end of the range", 1);
  }
  const items = [];
  for (let next = start; compareNumbers(next, end) * direction < 0; next = add(next, step)) {
    if (items.length === MAX_RANGE_LENGTH) {
      throw new FunctionError(`a range may have at most ${MAX_RANGE_LENGTH} numbers; narrow it, or use a larger step`);
    }
    items.push(numberValue(next));
  }
  return listValue(NUMBER, items);
}
function sum(list) {
  if (!isSequenceType(list.type)) throw new FunctionError("a list, set or tuple of numbers is required", 0);
  if (itemsOf(list).length === 0) throw new FunctionError("cannot sum an empty list", 0);
  if (list.hasUnknown) return unknownValue(NUMBER);
  const terms = itemsOf(list).map((item) => {
    const term = tryConvert(item, NUMBER);
    if (term?.kind !== "number") throw new FunctionError("every element must be a number", 0);
    return term.value;
  });
  const infinities = new Set(terms.filter(isInfinite).map((term) => compareNumbers(term, 0)));
  if (infinities.size > 1) throw new FunctionError("cannot add infinities of opposite signs");
  return numberValue(terms.reduce((total, term) => add(total, term)));
}
var NUMBER_FUNCTIONS = {
  abs: builtin({
    parameters: [typed("num", NUMBER, { allowDynamic: true, allowMarked: true })],
    returns: NUMBER,
    call([value]) {
      const number = exactOf(value);
      return withMarks(numberValue(compareNumbers(number, 0) < 0 ? negate(number) : number), value.marks);
    }
  }),
  ceil: rounding(ceil),
  floor: rounding(floor),
  log: inDoubles("base", (number, base) => logarithm(number) / logarithm(base)),
  max: extreme(1),
  min: extreme(-1),
  parseint: builtin({
    parameters: [anything("number"), integer("base")],
    returns([number]) {
      if (number.type.kind !== "string") throw new FunctionError("a string is required", 0);
      return NUMBER;
    },
    call: ([number, base]) => numberValue(fromBigInt(parseInteger(textOf(number), base)))
  }),
  pow: inDoubles("power", power),
  range: builtin({ parameters: [], variadic: numeric("params"), returns: listType(NUMBER), call: range }),
  signum: builtin({
    parameters: [integer("num")],
    returns: NUMBER,
    call: ([number]) => integerValue(Math.sign(number))
  }),
  sum: builtin({ parameters: [anything("list")], returns: NUMBER, call: ([list]) => sum(list) })
};

// src/language/functions/regular-expressions.ts
var MAX_CACHED_PATTERNS = 1e3;
var compiled = /* @__PURE__ */ new Map();
function compile(source, position) {
  let pattern = compiled.get(source);
  if (pattern !== void 0) return pattern;
  const { RE2JS } = loadLibrary("re2js");
  try {
    const program = RE2JS.compile(source);
    pattern = {
      program,
      groupCount: program.groupCount(),
      groupsByName: new Map(Object.entries(program.namedGroups()))
    };
  } catch (error) {
    const reason = messageOf(error).replace(/^error parsing regexp: /, "").replace(/: `.*/s, "");
    throw new FunctionError(`${quote(source)} is not a valid regular expression: ${reason}`, position);
  }
  if (compiled.size === MAX_CACHED_PATTERNS) compiled.clear();
  compiled.set(source, pattern);
  return pattern;
}
function* matchesOf(pattern, subject) {
  const matcher = pattern.program.matcher(subject);
  let previousEnd = -1;
  for (let from = 0; from <= subject.length && matcher.find(from); ) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (end !== previousEnd) {
      yield { start, end, groups: Array.from({ length: pattern.groupCount + 1 }, (_, group) => matcher.group(group)) };
    }
    previousEnd = end;
    from = end > start ? end : end + ((subject.codePointAt(end) ?? 0) > 65535 ? 2 : 1);
  }
}
var GROUP_REFERENCE = /\$(?:\$|\{([\p{L}\p{Nd}_]+)\}|([\p{L}\p{Nd}_]+))/gu;
function expand(replacement, pattern, match) {
  return replacement.replace(GROUP_REFERENCE, (_, braced, bare) => {
    const name = braced ?? bare;
    if (name === void 0) return "$";
    const group = /^(0|[1-9]\d*)$/.test(name) ? Number(name) : pattern.groupsByName.get(name);
    return match.groups[group ?? -1] ?? "";
  });
}
function replaceMatches(subject, source, replacement) {
  const pattern = compile(source, 1);
  let result = "";
  let copied = 0;
  for (const match of matchesOf(pattern, subject)) {
    result += subject.slice(copied, match.start) + expand(replacement, pattern, match);
    checkTextLength(result.length);
    copied = match.end;
  }
  return result + subject.slice(copied);
}
function matchType(source) {
  if (source.kind !== "string") return DYNAMIC;
  const { groupCount, groupsByName } = compile(source.value, 0);
  if (groupCount === 0) return STRING;
  if (groupsByName.size === 0) return tupleType(Array.from({ length: groupCount }, () => STRING));
  if (groupsByName.size < groupCount) throw new FunctionError("named and unnamed groups cannot be mixed", 0);
  return objectType([...groupsByName.keys()].map((name) => [name, STRING]));
}
function matchValue(pattern, { groups }) {
  const group = (index) => {
    const captured = groups[index];
    return typeof captured === "string" ? stringValue(captured) : nullValue(STRING);
  };
  if (pattern.groupCount === 0) return group(0);
  if (pattern.groupsByName.size === 0) return tupleValue(groups.slice(1).map((_, index) => group(index + 1)));
  return objectValue([...pattern.groupsByName].map(([name, index]) => [name, group(index)]));
}
var REGEX_FUNCTIONS = {
  regex: builtin({
    parameters: [text("pattern"), text("string")],
    returns: ([source]) => matchType(source),
    call([source, subject]) {
      const pattern = compile(source, 0);
      const [match] = matchesOf(pattern, subject);
      if (match === void 0) throw new FunctionError("the pattern matches no part of the string");
      return matchValue(pattern, match);
    }
  }),
  regexall: builtin({
    parameters: [text("pattern"), text("string")],
    returns: ([source]) => listType(matchType(source)),
    call([source, subject], type) {
      const pattern = compile(source, 0);
      const matches = Array.from(matchesOf(pattern, subject), (match) => matchValue(pattern, match));
      return listValue(elementTypeOf(type), matches);
    }
  })
};

// src/language/functions/sequences.ts
var ANY_LIST = listType(DYNAMIC);
var MARKED2 = { allowMarked: true };
var sequenceOf = (type, items) => type.kind === "list" ? listValue(type.element, items) : tupleValue(items);
function concatType(sequences) {
  if (sequences.length === 0) throw new FunctionError("at least one argument is required");
  const types = sequences.map(({ type }) => type);
  const common = types.every(({ kind }) => kind === "list") ? unify(types) : void 0;
  if (common !== void 0) return common;
  for (const [position, sequence] of sequences.entries()) {
    if (!isOrderedType(sequence.type)) throw new FunctionError("every argument must be a list or a tuple", position);
    if (sequence.kind === "unknown" && sequence.type.kind === "list") return DYNAMIC;
  }
  return tupleType(
    sequences.flatMap(
      (sequence) => sequence.type.kind === "tuple" ? sequence.type.elements : itemsOf(sequence).map(({ type }) => type)
    )
  );
}
var wrapIndex = (index, length2) => (Number(int64Of(index, 1) % BigInt(length2)) + length2) % length2;
function elementType([list, index]) {
  if (list.type.kind === "list") return list.type.element;
  if (list.type.kind !== "tuple") throw new FunctionError("a list or a tuple is required", 0);
  if (index.kind === "unknown") return DYNAMIC;
  const { elements } = list.type;
  if (elements.length === 0) throw new FunctionError("cannot use element function with an empty list", 0);
  return elements[wrapIndex(index, elements.length)] ?? DYNAMIC;
}
function flatten(list) {
  const leaves = [];
  let marks = 0;
  let isKnown = true;
  const visit = (sequence) => {
    marks |= sequence.marks;
    if (sequence.kind === "unknown" || !hasKnownLength(sequence)) isKnown = false;
    if (sequence.kind === "unknown") return;
    for (const item of itemsOf(sequence)) {
      if (item.kind !== "null" && isSequenceType(item.type)) visit(item);
      else leaves.push(item);
      if (item.kind === "unknown" && item.type.kind === "dynamic" && item.marks === 0) isKnown = false;
    }
    checkElementCount(leaves.length);
  };
  visit(list);
  return withMarks(isKnown ? tupleValue(leaves) : DYNAMIC_UNKNOWN, marks);
}
function sliceType([list, start, end]) {
  if (list.type.kind === "set") throw new FunctionError("a set has no order to slice by; convert it with tolist", 0);
  if (!isOrderedType(list.type)) throw new FunctionError("a list or a tuple is required", 0);
  const length2 = hasKnownLength(list) ? lengthRange(list).max : Number.POSITIVE_INFINITY;
  const [from, to] = [start, end].map((bound, offset) => {
    if (bound.kind === "unknown") return void 0;
    const index = integerOf(bound, offset + 1);
    if (index < 0) throw new FunctionError("the index cannot be negative", offset + 1);
    if (index > length2) throw new FunctionError("the index is past the end of the list", offset + 1);
    return index;
  });
  const areKnown = from !== void 0 && to !== void 0;
  if (areKnown && from > to) throw new FunctionError("the start index is greater than the end index", 1);
  if (list.type.kind !== "tuple") return list.type;
  return areKnown ? tupleType(list.type.elements.slice(from, to)) : DYNAMIC;
}
function sort(list) {
  if (list.hasUnknown) {
    const { min, max } = lengthRange(list);
    return unknownValue(list.type, lengthRefinements(min, max));
  }
  const texts = itemsOf(list).map((item, index) => {
    if (item.kind === "null") throw new FunctionError(`element ${index} is null, and cannot be sorted`, 0);
    return textOf(item);
  });
  return stringList(texts.sort(compareStrings));
}
function chunk(list, size) {
  if (size < 0) throw new FunctionError("the size cannot be negative", 1);
  const items = itemsOf(list);
  const chunks = [];
  const step = size === 0 ? items.length : size;
  for (let start = 0; start < items.length; start += step) {
    chunks.push(listValue(elementTypeOf(list.type), items.slice(start, start + step)));
  }
  return listValue(list.type, chunks);
}
function matchKeys(values, keys, searched) {
  if (itemsOf(values).length !== itemsOf(keys).length) {
    throw new FunctionError("there must be as many keys as values");
  }
  const none = listValue(elementTypeOf(values.type), []);
  if (itemsOf(searched).length === 0) return none;
  if (values.hasUnknown || keys.hasUnknown || searched.hasUnknown) return unknownValue(values.type);
  const common = unify([keys.type, searched.type]) ?? ANY_LIST;
  const wanted = new Set(itemsOf(convert(searched, common)).map(equalityKey));
  const isWanted = itemsOf(convert(keys, common)).map((key) => wanted.has(equalityKey(key)));
  return listValue(
    elementTypeOf(values.type),
    itemsOf(values).filter((_, index) => isWanted[index])
  );
}
var ONE_REQUIRED = "a list, set or tuple with at most one element is required";
var SEQUENCE_FUNCTIONS = {
  alltrue: builtin({
    parameters: [typed("list", listType(BOOL))],
    returns: BOOL,
    call([list]) {
      const other = itemsOf(list).find((item) => item.kind !== "bool" || !item.value);
      return other?.kind === "unknown" ? unknownValue(BOOL) : boolValue(other === void 0);
    }
  }),
  anytrue: builtin({
    parameters: [typed("list", listType(BOOL))],
    returns: BOOL,
    call([list]) {
      if (itemsOf(list).some((item) => item.kind === "bool" && item.value)) return boolValue(true);
      return list.hasUnknown ? unknownValue(BOOL) : boolValue(false);
    }
  }),
  chunklist: builtin({
    parameters: [typed("list", ANY_LIST, MARKED2), typed("size", NUMBER, MARKED2)],
    returns: ([list]) => listType(list.type),
    call: ([list, size]) => withMarks(chunk(list, integerOf(size, 1)), list.marks | size.marks)
  }),
  compact: builtin({
    parameters: [typed("list", listType(STRING))],
    returns: listType(STRING),
    call([list], type) {
      if (list.hasUnknown) return unknownValue(type);
      const kept = itemsOf(list).filter((item) => item.kind === "string" && item.value !== "");
      return listValue(STRING, kept);
    }
  }),
  concat: builtin({
    parameters: [],
    variadic: anything("seqs", MARKED2),
    returns: concatType,
    call(sequences, type) {
      const parts = sequences.map((sequence) => itemsOf(type.kind === "list" ? convert(sequence, type) : sequence));
      checkElementCount(parts.reduce((count, part) => count + part.length, 0));
      return withMarks(sequenceOf(type, parts.flat()), marksOf(sequences));
    }
  }),
  contains: builtin({
    parameters: [anything("list"), anything("value")],
    returns: BOOL,
    call([list, wanted]) {
      if (!isSequenceType(list.type)) throw new FunctionError("a list, set or tuple is required", 0);
      let isDecided = true;
      for (const item of itemsOf(list)) {
        const same = equals(wanted, item);
        if (same.kind !== "bool") isDecided = false;
        else if (same.value) return boolValue(true);
      }
      return isDecided ? boolValue(false) : unknownValue(BOOL);
    }
  }),
  distinct: builtin({
    parameters: [typed("list", ANY_LIST)],
    returns: ([list]) => list.type,
    call([list], type) {
      if (list.hasUnknown) return unknownValue(type);
      return listValue(elementTypeOf(type), [
        ...new Map(itemsOf(list).map((item) => [equalityKey(item), item])).values()
      ]);
    }
  }),
  element: builtin({
    parameters: [anything("list", MARKED2), typed("index", NUMBER)],
    returns: elementType,
    mayBeNull: true,
    call([list, index]) {
      const items = itemsOf(list);
      const item = items.length > 0 ? items[wrapIndex(index, items.length)] : void 0;
      if (item === void 0) throw new FunctionError("cannot use element function with an empty list", 0);
      return withMarks(item, list.marks);
    }
  }),
  flatten: builtin({
    parameters: [anything("list", MARKED2)],
    returns([list]) {
      if (list.kind !== "unknown" && !isSequenceType(list.type)) {
        throw new FunctionError("a list, set or tuple is required", 0);
      }
      return DYNAMIC;
    },
    call: ([list]) => flatten(list)
  }),
  index: builtin({
    parameters: [anything("list"), anything("value")],
    returns: NUMBER,
    call([list, wanted]) {
      if (!isOrderedType(list.type)) throw new FunctionError("a list or a tuple is required", 0);
      for (const [index, item] of itemsOf(list).entries()) {
        const same = equals(item, wanted);
        if (same.kind !== "bool") return unknownValue(NUMBER);
        if (same.value) return integerValue(index);
      }
      throw new FunctionError("item not found");
    }
  }),
  matchkeys: builtin({
    parameters: [typed("values", ANY_LIST), typed("keys", ANY_LIST), typed("searchset", ANY_LIST)],
    returns([values, keys, searched]) {
      if (unify([keys.type, searched.type]) === void 0) {
        throw new FunctionError("the keys and the search set must be of one type");
      }
      return values.type;
    },
    call: ([values, keys, searched]) => matchKeys(values, keys, searched)
  }),
  one: builtin({
    parameters: [anything("list")],
    returns([{ type }]) {
      if (type.kind === "list" || type.kind === "set") return type.element;
      if (type.kind !== "tuple" || type.elements.length > 1) throw new FunctionError(ONE_REQUIRED, 0);
      return type.elements[0] ?? DYNAMIC;
    },
    mayBeNull: true,
    call([list], type) {
      if (!hasKnownLength(list)) return unknownValue(type);
      if (itemsOf(list).length > 1) throw new FunctionError(ONE_REQUIRED, 0);
      return itemsOf(list)[0] ?? nullValue(type);
    }
  }),
  reverse: builtin({
    parameters: [anything("list", MARKED2)],
    returns([{ type }]) {
      if (!isSequenceType(type)) throw new FunctionError("a list, set or tuple is required", 0);
      return type.kind === "tuple" ? tupleType(type.elements.toReversed()) : listType(elementTypeOf(type));
    },
    call: ([list], type) => withMarks(sequenceOf(type, itemsOf(list).toReversed()), list.marks)
  }),
  slice: builtin({
    parameters: [anything("list", MARKED2), integer("start_index"), integer("end_index")],
    returns: sliceType,
    call: ([list, start, end], type) => withMarks(sequenceOf(type, itemsOf(list).slice(start, end)), list.marks)
  }),
  sort: builtin({
    parameters: [typed("list", listType(STRING), { allowUnknown: true })],
    returns: listType(STRING),
    call: ([list]) => sort(list)
  })
};

// src/language/functions/sets.ts
var MAX_TRACKED_FACTOR = 1024;
var MAX_TRACKED_PRODUCT = 2048;
var anySet = (name) => typed(name, setType(DYNAMIC), { allowDynamic: true });
function commonSetType(sets) {
  const isUntypedEmpty = (set) => set.kind === "set" && set.items.length === 0 && elementTypeOf(set.type).kind === "dynamic";
  const types = sets.filter((set) => !isUntypedEmpty(set)).map(({ type }) => elementTypeOf(type));
  const common = types.length === 0 ? DYNAMIC : unify(types);
  if (common === void 0) throw new FunctionError("the sets must have elements of one type");
  return setType(common);
}
function filterBy(sets, type, isIn) {
  if (sets.some((set) => set.hasUnknown)) return unknownValue(type);
  const [first = [], ...others] = sets.map((set) => itemsOf(convert(set, type)));
  const keys = others.map((items) => new Set(items.map(equalityKey)));
  const kept = first.filter((item) => keys.every((other) => other.has(equalityKey(item)) === isIn));
  return setValue(elementTypeOf(type), kept);
}
function productType(factors) {
  if (factors.length < 2) throw new FunctionError("at least two arguments are required");
  const elements = factors.map(({ type }, position) => {
    if (!isSequenceType(type)) throw new FunctionError("a set or a list is required", position);
    const element = type.kind === "tuple" && type.elements.length > 0 ? unify(type.elements) : elementTypeOf(type);
    if (element === void 0) throw new FunctionError("all elements must be of one type", position);
    return element;
  });
  return (factors.every(({ type }) => isOrderedType(type)) ? listType : setType)(tupleType(elements));
}
function unknownProduct(factors, type) {
  let maxLength = 1;
  for (const factor of factors) {
    const { max } = lengthRange(factor);
    if (factor.kind === "set" && !hasKnownLength(factor)) return unknownValue(type);
    maxLength *= max;
    if (max > MAX_TRACKED_FACTOR || maxLength > MAX_TRACKED_PRODUCT) return unknownValue(type);
  }
  if (maxLength === 0) return (type.kind === "list" ? listValue : setValue)(elementTypeOf(type), []);
  const canBeEmpty = factors.some((factor) => lengthRange(factor).min === 0);
  return unknownValue(type, lengthRefinements(canBeEmpty ? 0 : 1, maxLength));
}
function product(factors, type) {
  if (factors.some((factor) => factor.kind === "unknown" || !hasKnownLength(factor))) {
    return unknownProduct(factors, type);
  }
  const row = elementTypeOf(type);
  const build = type.kind === "list" ? listValue : setValue;
  const count = factors.reduce((total, factor) => total * itemsOf(factor).length, 1);
  if (count === 0) return build(row, []);
  checkElementCount(count * factors.length);
  const columns = row.kind === "tuple" ? row.elements : [];
  let rows = [[]];
  for (const [position, factor] of factors.entries()) {
    const items = itemsOf(factor).map((item) => convert(item, columns[position] ?? DYNAMIC));
    rows = rows.flatMap((start) => items.map((item) => [...start, item]));
  }
  const tuples = rows.map((items) => tupleValue(items));
  return build(tuples[0]?.type ?? row, tuples);
}
var SET_FUNCTIONS = {
  setintersection: builtin({
    parameters: [anySet("first_set")],
    variadic: anySet("other_sets"),
    returns: commonSetType,
    call: (sets, type) => filterBy(sets, type, true)
  }),
  setproduct: builtin({
    parameters: [],
    variadic: anything("sets", { allowMarked: true, allowUnknown: true }),
    returns: productType,
    call: (factors, type) => withMarks(product(factors, type), marksOf(factors))
  }),
  setsubtract: builtin({
    parameters: [anySet("a"), anySet("b")],
    returns: commonSetType,
    call: (sets, type) => filterBy(sets, type, false)
  }),
  setunion: builtin({
    parameters: [anySet("first_set")],
    variadic: anySet("other_sets"),
    returns: commonSetType,
    call(sets, type) {
      const converted = sets.map((set) => convert(set, type));
      if (converted.some((set) => set.kind === "unknown")) return unknownValue(type);
      return setValue(elementTypeOf(type), converted.flatMap(itemsOf));
    }
  })
};

// src/language/functions/strings.ts
var NOT_ASCII = /[\u0080-\uffff]/;
var WHITE_SPACE = new RegExp("\\p{White_Space}", "u");
var SIMPLE_LOWER = /* @__PURE__ */ new Map([["\u0130", "i"]]);
var TITLE_DIGRAPHS = "\u01C5\u01C8\u01CB\u01F2";
function upperLetter(letter) {
  const upper2 = letter.toUpperCase();
  if ([...upper2].length === 1) return upper2;
  const capitals = [8, 9].map((distance) => String.fromCodePoint((letter.codePointAt(0) ?? 0) + distance));
  return capitals.find((capital) => capital.toLowerCase() === letter) ?? letter;
}
var lowerLetter = (letter) => SIMPLE_LOWER.get(letter) ?? letter.toLowerCase();
function titleLetter(letter) {
  const isGeorgian = /[\u10d0-\u10ff]/.test(letter);
  if (isGeorgian) return letter;
  return [...TITLE_DIGRAPHS].find((digraph) => digraph.toLowerCase() === letter.toLowerCase()) ?? upperLetter(letter);
}
var upper = (text2) => NOT_ASCII.test(text2) ? text2.replace(/./gsu, upperLetter) : text2.toUpperCase();
var lower = (text2) => NOT_ASCII.test(text2) ? text2.replace(/./gsu, lowerLetter) : text2.toLowerCase();
var title = (text2) => text2.replace(new RegExp("(?<=^|\\p{White_Space}|[^\\w\\P{ASCII}]).", "gsu"), titleLetter);
function trim(text2, isCut) {
  const characters = [...text2];
  const isKept = (character) => !isCut(character);
  const start = characters.findIndex(isKept);
  return start < 0 ? "" : characters.slice(start, characters.findLastIndex(isKept) + 1).join("");
}
function chomp(text2) {
  let end = text2.length;
  while (text2[end - 1] === "\n" || text2[end - 1] === "\r") end--;
  return text2.slice(0, end);
}
function joinParts(parts, separator) {
  checkTextLength(parts.reduce((length2, part) => length2 + part.length, (parts.length - 1) * separator.length));
  return parts.join(separator);
}
function replace(text2, search, replacement) {
  if (search.length > 1 && search.startsWith("/") && search.endsWith("/")) {
    return replaceMatches(text2, search.slice(1, -1), replacement);
  }
  return joinParts(search === "" ? ["", ...text2, ""] : text2.split(search), replacement);
}
function substring(text2, offset, length2) {
  const characters = graphemes(text2);
  const start = offset < 0 ? Math.max(0, characters.length + offset) : offset;
  const takesRest = length2 < 0 || length2 === 0 && offset < 0;
  return characters.slice(start, takesRest ? void 0 : start + length2).join("");
}
function join(separator, lists) {
  if (lists.length === 0) throw new FunctionError("at least one list is required");
  if (lists.some((list) => list.hasUnknown)) return unknownValue(STRING);
  const parts = lists.flatMap(
    (list, position) => itemsOf(list).map((item, index) => {
      if (item.kind === "null") throw new FunctionError(`element ${index} is null, and cannot be joined`, position + 1);
      return textOf(item);
    })
  );
  return stringValue(joinParts(parts, separator));
}
var knownPrefix = (value) => value.kind === "unknown" ? value.refinements?.prefix ?? "" : "";
var STRING_FUNCTIONS = {
  chomp: stringFunction(["str"], chomp),
  endswith: stringPredicate(["str", "suffix"], (whole, suffix) => whole.endsWith(suffix)),
  indent: builtin({
    parameters: [integer("spaces"), text("str")],
    returns: STRING,
    call([spaces, lines]) {
      if (spaces < 0) throw new FunctionError("the number of spaces cannot be negative", 0);
      checkTextLength(spaces);
      return stringValue(joinParts(lines.split("\n"), `
${" ".repeat(spaces)}`));
    }
  }),
  join: builtin({
    parameters: [text("separator")],
    variadic: typed("lists", listType(STRING)),
    returns: STRING,
    call: ([separator, ...lists]) => join(separator, lists)
  }),
  lower: stringFunction(["str"], lower),
  replace: stringFunction(["str", "substr", "replace"], replace),
  split: builtin({
    parameters: [text("separator"), text("str")],
    returns: listType(STRING),
    call: ([separator, whole]) => stringList(separator === "" ? [...whole] : whole.split(separator))
  }),
  startswith: builtin({
    parameters: [typed("str", STRING, { allowUnknown: true }), text("prefix")],
    returns: BOOL,
    call([whole, prefix]) {
      if (whole.kind === "string") return boolValue(whole.value.startsWith(prefix));
      const known = knownPrefix(whole);
      const isDecided = Buffer.byteLength(known) >= Buffer.byteLength(prefix);
      return isDecided ? boolValue(known.startsWith(prefix)) : unknownValue(BOOL);
    }
  }),
  strcontains: { ...stringPredicate(["str", "substr"], (whole, part) => whole.includes(part)), neverNull: false },
  strrev: stringFunction(["str"], (whole) => graphemes(whole).toReversed().join("")),
  substr: builtin({
    parameters: [text("str"), integer("offset"), integer("length")],
    returns: STRING,
    call: ([whole, offset, length2]) => stringValue(substring(whole, offset, length2))
  }),
  title: stringFunction(["str"], title),
  trim: stringFunction(["str", "cutset"], (whole, cutset) => trim(whole, (character) => cutset.includes(character))),
  trimprefix: stringFunction(
    ["str", "prefix"],
    (whole, prefix) => whole.startsWith(prefix) ? whole.slice(prefix.length) : whole
  ),
  trimspace: stringFunction(["str"], (whole) => trim(whole, (character) => WHITE_SPACE.test(character))),
  trimsuffix: stringFunction(
    ["str", "suffix"],
    (whole, suffix) => whole.endsWith(suffix) ? whole.slice(0, whole.length - suffix.length) : whole
  ),
  upper: stringFunction(["str"], upper)
};

// src/language/functions/templates.ts
var IDENTIFIER = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;
function failureOf(problems) {
  const described = problems.map(({ summary, detail, range: range2 }) => {
    const nested = detail.indexOf('in the template "');
    if (nested >= 0) return detail.slice(nested);
    const line = range2?.file.text.slice(0, range2.start).split("\n").length;
    return `in the template ${quote(range2?.file.name ?? "")}, on line ${line}: ${summary}; ${detail}`;
  });
  return new FunctionError(described.slice(0, 3).join(" ").replace(/\.$/, ""));
}
var Renderer = class {
  #dialect;
  #functions;
  /** A template is usually rendered once for each instance of a resource. */
  #parsed = /* @__PURE__ */ new Map();
  #depth = 0;
  constructor(dialect, functions) {
    this.#dialect = dialect;
    this.#functions = functions;
  }
  render(name, source, variables) {
    if (!("entries" in variables)) throw new FunctionError("the variables must be a map or an object", 1);
    if (this.#dialect === "terraform" && this.#depth > 0) {
      throw new FunctionError("in Terraform, a template cannot render another template");
    }
    if (this.#depth >= MAX_TEMPLATE_DEPTH) {
      throw new FunctionError(`templates may be nested at most ${MAX_TEMPLATE_DEPTH} deep`);
    }
    const template = this.#parse(name, source);
    const scope = this.#scope(template, variables.entries);
    const diagnostics = new Diagnostics();
    this.#depth++;
    try {
      const result = evaluate(template, scope, diagnostics);
      if (diagnostics.hasErrors) throw failureOf(diagnostics.all);
      return withMarks(result, variables.marks);
    } finally {
      this.#depth--;
    }
  }
  #parse(name, source) {
    const key = `${name}\0${source}`;
    let template = this.#parsed.get(key);
    if (template === void 0) {
      const diagnostics = new Diagnostics();
      template = parseTemplate({ name, text: source }, diagnostics);
      if (diagnostics.hasErrors) throw failureOf(diagnostics.all);
      this.#parsed.set(key, template);
    }
    return template;
  }
  #scope(template, variables) {
    const invalid = [...variables.keys()].find((name) => !IDENTIFIER.test(name));
    if (invalid !== void 0) throw new FunctionError(`${quote(invalid)} cannot be the name of a template variable`, 1);
    const missing = traversalsIn(template).find(({ root }) => !variables.has(root));
    if (missing !== void 0) {
      const detail = `vars map does not contain key ${quote(missing.root)}`;
      throw failureOf([{ severity: "error", summary: "Unknown variable", detail, range: missing.range }]);
    }
    return {
      functions: this.#functions,
      dialect: this.#dialect,
      resolve({ root }) {
        const value = variables.get(root);
        return value && { value, consumed: 0 };
      }
    };
  }
};
function asText(result) {
  const converted = tryConvert(result, STRING);
  if (converted === void 0 || converted.kind === "null") throw new FunctionError("the template must give a string");
  return converted;
}
function templateFunctions(dialect, files, functions) {
  const renderer = new Renderer(dialect, functions);
  const isTerraform = dialect === "terraform";
  return {
    templatefile: builtin({
      parameters: [text("path"), anything("vars")],
      returns: DYNAMIC,
      mayBeNull: true,
      call([path, variables]) {
        const result = renderer.render(path, files.text(path), variables);
        if (isTerraform && result.kind === "null") throw new FunctionError("the template gives null");
        return result;
      }
    }),
    templatestring: builtin({
      parameters: [
        { ...text("template"), referenceOnly: isTerraform },
        anything("variables", { allowMarked: !isTerraform })
      ],
      returns: isTerraform ? STRING : DYNAMIC,
      mayBeNull: !isTerraform,
      call([source, variables]) {
        const result = renderer.render("<string>", source, variables);
        return isTerraform ? asText(result) : result;
      }
    })
  };
}

// src/language/functions/table.ts
var NAMESPACE = "core::";
function createFunctionTable(settings) {
  const { dialect, phase, planTimestamp } = settings;
  const table = {
    get: (name) => definitions.get(name.startsWith(NAMESPACE) ? name.slice(NAMESPACE.length) : name),
    names: () => definitions.keys()
  };
  const files = new FileAccess(settings);
  const definitions = new Map(
    Object.entries({
      ...CRYPTOGRAPHY_FUNCTIONS,
      ...ENCODING_FUNCTIONS,
      ...FORMAT_FUNCTIONS,
      ...GENERAL_FUNCTIONS,
      ...NETWORK_FUNCTIONS,
      ...NUMBER_FUNCTIONS,
      ...REGEX_FUNCTIONS,
      ...SEQUENCE_FUNCTIONS,
      ...SET_FUNCTIONS,
      ...STRING_FUNCTIONS,
      ...TIME_FUNCTIONS,
      ...fileFunctions(files),
      ...impureFunctions(phase, planTimestamp),
      ...MAP_FUNCTIONS,
      ...markFunctions(dialect),
      ...templateFunctions(dialect, files, table),
      ...dialect === "tofu" ? { ...TOFU_ENCODING_FUNCTIONS, cidrcontains: CIDR_CONTAINS } : { convert: CONVERT }
    })
  );
  for (const [name, definition] of definitions) {
    if (dialect === "tofu" && MARKED_ONLY_WHEN_KNOWN.has(name)) definitions.set(name, markingOnlyWhenKnown(definition));
  }
  return table;
}

// src/planner/config/early-scope.ts
var MAX_EARLY_DEPTH = 200;
function earlyScope(tree) {
  return new EarlyScope(tree);
}
var EarlyScope = class _EarlyScope {
  dialect;
  #tree;
  #settings;
  #values = /* @__PURE__ */ new Map();
  #pending = /* @__PURE__ */ new Set();
  #functions;
  #parent;
  constructor(tree) {
    this.dialect = tree.earlySettings.dialect.name;
    this.#tree = tree;
    this.#settings = tree.earlySettings;
  }
  get functions() {
    const { rootDirectory, dialect, environment = {}, onFileRead } = this.#settings;
    this.#functions ??= createFunctionTable({
      directory: rootDirectory,
      dialect: dialect.name,
      phase: "validate",
      planTimestamp: (/* @__PURE__ */ new Date()).toISOString(),
      environment,
      results: new ResultLedger(),
      onFileRead
    });
    return this.#functions;
  }
  resolve(traversal, diagnostics) {
    const { root, steps, range: range2 } = traversal;
    const name = steps[0]?.kind === "attribute" ? steps[0].name : "";
    const key = `${root}.${name}`;
    if (this.#pending.has(key) || this.#pending.size > MAX_EARLY_DEPTH) {
      const detail = `${key} depends on itself, or on a chain of more than ${MAX_EARLY_DEPTH} other values.`;
      diagnostics.error("Circular reference", detail, range2);
      return void 0;
    }
    let value = this.#values.get(key);
    if (!value) {
      this.#pending.add(key);
      value = this.#compute(traversal, name, diagnostics) ?? DYNAMIC_UNKNOWN;
      this.#pending.delete(key);
      this.#values.set(key, value);
    }
    return { value, consumed: Math.min(1, steps.length) };
  }
  #compute({ root, range: range2 }, name, diagnostics) {
    const { locals, variables, directory } = this.#tree.module;
    const { rootDirectory, workingDirectory = rootDirectory, workspace } = this.#settings;
    const local = root === "local" && locals.get(name);
    if (local) return evaluate(local.expression, this, diagnostics);
    const variable = root === "var" && variables.get(name);
    if (variable) return this.#variable(variable, diagnostics);
    const fixed2 = (/* @__PURE__ */ new Map([
      ["path.module", directory],
      ["path.root", "."],
      ["path.cwd", workingDirectory],
      ["terraform.workspace", workspace],
      ["tofu.workspace", workspace]
    ])).get(`${root}.${name}`);
    if (fixed2 !== void 0) return stringValue(fixed2);
    if (root === "local" || root === "var") {
      const advice = didYouMean(name, (root === "var" ? variables : locals).keys());
      diagnostics.error(
        `Undefined ${root === "var" ? "variable" : "local"}`,
        `There is no ${root}.${name}.${advice}`,
        range2
      );
    } else {
      const detail = "A module source or a backend is needed before planning, so it can use only variables, locals and paths.";
      diagnostics.error("Dynamic value in static context", detail, range2);
    }
    return void 0;
  }
  #variable(variable, diagnostics) {
    const given = this.#given(variable, diagnostics);
    const chosen = given && (given.kind !== "null" || variable.nullable) ? given : variable.default;
    if (!chosen) {
      const detail = `The variable "${variable.name}" is needed for a module source or the backend, and has no value.`;
      diagnostics.error("No value for required variable", detail, variable.range);
      return void 0;
    }
    try {
      const marks = (variable.sensitive ? SENSITIVE : 0) | (variable.ephemeral ? EPHEMERAL : 0);
      return withMarks(conform(chosen, variable.constraint), marks);
    } catch (error) {
      if (!(error instanceof ConversionError)) throw error;
      const detail = `The value given for "${variable.name}" does not fit its type.`;
      diagnostics.error("Invalid value for input variable", detail, variable.range);
      return void 0;
    }
  }
  #given(variable, diagnostics) {
    const { parent, call } = this.#tree;
    if (!parent) return this.#settings.earlyVariable(variable);
    const argument = call?.arguments.get(variable.name);
    this.#parent ??= new _EarlyScope(parent);
    return argument && evaluate(argument.expression, this.#parent, diagnostics);
  }
};

// src/planner/config/combined-body.ts
var CombinedBody = class _CombinedBody {
  range;
  #first;
  #second;
  #combination;
  constructor(first, second, combination) {
    this.range = first.range;
    this.#first = first;
    this.#second = second;
    this.#combination = combination;
  }
  read(shape, diagnostics) {
    const lenient = allOptional(shape);
    return this.#combine(
      shape,
      this.#first.read(lenient, diagnostics),
      this.#second.read(lenient, diagnostics),
      diagnostics
    );
  }
  readPart(shape, diagnostics) {
    const lenient = allOptional(shape);
    const first = this.#first.readPart(lenient, diagnostics);
    const second = this.#second.readPart(lenient, diagnostics);
    const rest = new _CombinedBody(first.rest, second.rest, this.#combination === "append" ? "append" : "override");
    return { ...this.#combine(shape, first, second, diagnostics), rest };
  }
  readAttributes(diagnostics) {
    return this.#attributes(
      this.#first.readAttributes(diagnostics),
      this.#second.readAttributes(diagnostics),
      diagnostics
    );
  }
  #combine(shape, first, second, diagnostics) {
    const attributes = this.#attributes(first.attributes, second.attributes, diagnostics);
    reportMissingArguments(shape, attributes, this.range, diagnostics);
    if (this.#combination === "append") return { attributes, blocks: [...first.blocks, ...second.blocks] };
    const replaced = new Set(second.blocks.map(generatedType));
    const kept = first.blocks.filter((block) => !replaced.has(generatedType(block)));
    const lifecycle = this.#combination === "override-resource" && first.blocks.find(({ type }) => type === "lifecycle");
    const added = second.blocks.map(
      (block) => lifecycle && block.type === "lifecycle" ? { ...block, body: new _CombinedBody(lifecycle.body, block.body, "override") } : block
    );
    return { attributes, blocks: [...kept, ...added] };
  }
  #attributes(first, second, diagnostics) {
    const attributes = new Map(first);
    for (const [name, attribute] of second) {
      const earlier = first.get(name);
      if (earlier && this.#combination === "append") {
        const detail = `The argument "${name}" is already set at ${placeOf(earlier.nameRange)}.`;
        diagnostics.error("Duplicate argument", detail, attribute.nameRange);
      }
      if (!(earlier && keepsIgnoreChanges(attribute))) attributes.set(name, attribute);
    }
    return attributes;
  }
};
function keepsIgnoreChanges({ name, expression }) {
  return name === "ignore_changes" && expression.kind === "tuple" && expression.items.length === 0;
}
function generatedType({ type, labels }) {
  return type === "dynamic" ? labels[0] ?? type : type;
}
function allOptional({ attributes, blocks }) {
  return { attributes: new Map([...attributes.keys()].map((name) => [name, "optional"])), blocks };
}

// src/planner/config/arguments.ts
function constantValue(expression, diagnostics) {
  return evaluate(asConstant(expression), CONSTANT_SCOPE, diagnostics);
}
function constantOfType(attribute, type, diagnostics) {
  if (!attribute) return void 0;
  const value = constantValue(attribute.expression, diagnostics);
  if (value.hasUnknown) return void 0;
  const converted = tryConvert(value, type);
  if (converted?.kind === type.kind) return converted;
  diagnostics.error("Unsuitable value type", `"${attribute.name}" takes a ${type.kind}.`, attribute.expression.range);
  return void 0;
}
function constantString(attribute, diagnostics) {
  const value = constantOfType(attribute, STRING, diagnostics);
  return value?.kind === "string" ? value.value : void 0;
}
function constantBool(attribute, diagnostics) {
  const value = constantOfType(attribute, BOOL, diagnostics);
  return value?.kind === "bool" ? value.value : void 0;
}
function requiredExpression(content, name, range2) {
  return content.attributes.get(name)?.expression ?? { kind: "invalid", range: range2 };
}
function quotedText(expression) {
  if (expression.kind !== "literal" || expression.isName || jsonOriginOf(expression)) return void 0;
  return expression.value.kind === "string" ? expression.value.value : void 0;
}
function unquoted(expression, what, diagnostics) {
  const text2 = quotedText(expression);
  const inner = text2 === void 0 ? void 0 : expressionFrom({ text: text2, range: expression.range });
  if (!inner || !asTraversal(inner)) return expression;
  diagnostics.warning(`Quoted ${what} are deprecated`, "Remove the quotes.", expression.range);
  return inner;
}
function staticList(attribute, diagnostics) {
  if (!attribute) return [];
  const items = asList(attribute.expression);
  if (!items)
    reportInvalid(attribute.expression, `"${attribute.name}" takes a list written out in brackets.`, diagnostics);
  return items ?? [];
}
function staticTraversal(expression, diagnostics) {
  const traversal = asTraversal(expression);
  if (!traversal) reportInvalid(expression, "Only a plain reference fits here: names and literal keys.", diagnostics);
  return traversal;
}
function traversalList(attribute, diagnostics) {
  return staticList(attribute, diagnostics).flatMap(
    (item) => staticTraversal(unquoted(item, "references", diagnostics), diagnostics) ?? []
  );
}
function reportInvalid(expression, detail, diagnostics) {
  const isReported = expression.kind === "invalid" && !expression.problem;
  if (!isReported) diagnostics.error("Invalid expression", detail, expression.range);
}
function keywordAmong(attribute, keywords, diagnostics) {
  if (!attribute) return void 0;
  const { name, expression } = attribute;
  const written = asKeyword(unquoted(expression, "keywords", diagnostics));
  const keyword = keywords.find((candidate) => candidate === written);
  if (!keyword) diagnostics.error(`Invalid "${name}" keyword`, `Write ${keywords.join(" or ")}.`, expression.range);
  return keyword;
}
function nameLabel(block, position, summary, diagnostics) {
  const name = block.labels[position] ?? "";
  if (!isIdentifier(name)) {
    const detail = "A name starts with a letter or underscore, and goes on with letters, digits, underscores and dashes.";
    diagnostics.error(summary, detail, block.labelRanges[position]);
  }
  return name;
}
function blocksOfType(content, type) {
  return content.blocks.filter((block) => block.type === type);
}
function singleBlock(content, type, diagnostics) {
  const [first, ...others] = blocksOfType(content, type);
  for (const { range: range2 } of others) {
    const summary = `Duplicate ${type === "_" ? "escaping" : type} block`;
    diagnostics.error(summary, `Only one is allowed, and there is one at ${placeOf(first?.range ?? range2)}.`, range2);
  }
  return first;
}
function unescapedRest(content, diagnostics) {
  const escaped2 = singleBlock(content, "_", diagnostics);
  return escaped2 ? new CombinedBody(content.rest, escaped2.body, "append") : content.rest;
}
function refuseReservedBlocks(content, types, container, diagnostics) {
  for (const { type, range: range2 } of content.blocks) {
    if (!types.includes(type)) continue;
    const detail = `The language reserves the block type "${type}" here.`;
    diagnostics.error(`Reserved block type name in ${container} block`, detail, range2);
  }
}
function declareAll(declarations, summary, diagnostics, nameOf = (declaration) => declaration.name) {
  const byName = /* @__PURE__ */ new Map();
  for (const declaration of declarations) declare(byName, nameOf(declaration), declaration, summary, diagnostics);
  return byName;
}
function declare(declarations, name, declaration, summary, diagnostics) {
  const earlier = declarations.get(name);
  if (!earlier) declarations.set(name, declaration);
  else diagnostics.error(summary, `"${name}" is already declared at ${placeOf(earlier.range)}.`, declaration.range);
}

// src/planner/config/conditions.ts
var CONDITION = bodyShape({ required: ["condition", "error_message"] });
function readConditions(content, type, diagnostics) {
  return blocksOfType(content, type).map(({ body, range: range2 }) => {
    const inner = body.read(CONDITION, diagnostics);
    const condition = requiredExpression(inner, "condition", range2);
    if (condition.kind !== "invalid" && traversalsIn(condition).length === 0) {
      const detail = "This condition refers to nothing, so it checks nothing.";
      diagnostics.error(`Invalid ${type} expression`, detail, condition.range);
    }
    return { condition, errorMessage: requiredExpression(inner, "error_message", range2), range: range2 };
  });
}
function startsWithNames({ root, steps }, names) {
  return names.every((name, index) => {
    const step = steps[index - 1];
    return index === 0 ? root === name : step?.kind === "attribute" && step.name === name;
  });
}

// src/planner/config/provider-requirements.ts
import { domainToASCII } from "node:url";
var NAME_PART = /^[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)*$/u;
var REQUIREMENT_KEYS = ["source", "version", "configuration_aliases"];
function checkLocalName(name, range2, diagnostics) {
  if (NAME_PART.test(name) && name === name.toLowerCase()) return;
  const detail = `"${name}" cannot name a provider. Use lower-case letters and digits, with single dashes between them.`;
  diagnostics.error("Invalid provider local name", detail, range2);
}
function impliedSource(name, dialect) {
  return name === "terraform" ? BUILTIN_PROVIDER : `${REGISTRY_HOSTS[dialect]}/hashicorp/${name.toLowerCase()}`;
}
function readSource(attribute, dialect, diagnostics) {
  const text2 = constantString(attribute, diagnostics);
  if (text2 === void 0) return void 0;
  const refuse = (summary, detail) => {
    diagnostics.error(summary, detail, attribute.expression.range);
  };
  const [type = "", namespace = "hashicorp", host2 = REGISTRY_HOSTS[dialect], extra] = text2.toLowerCase().split("/").reverse();
  const rule = "holds letters and digits, with single dashes between them.";
  const hostName = /^([^:]+)(:\d{1,5})?$/.exec(host2)?.[1];
  if (extra !== void 0) return refuse("Invalid provider source string", "A source is [HOST/][NAMESPACE/]TYPE.");
  if (!hostName || !/^\w[\w-]*(\.\w[\w-]*)*$/.test(domainToASCII(hostName))) {
    return refuse("Invalid provider source hostname", `"${host2}" is not a host name.`);
  }
  if (!NAME_PART.test(namespace)) return refuse("Invalid provider namespace", `A namespace ${rule}`);
  if (!NAME_PART.test(type)) return refuse("Invalid provider type", `A provider type ${rule}`);
  if (/^(terraform|opentofu)-/.test(type)) {
    return refuse(
      "Invalid provider type",
      "Leave out the prefix: the repository terraform-provider-x holds the type x."
    );
  }
  return `${host2.replace(/:443$/, "")}/${namespace}/${type}`;
}
function readVersionConstraint(attribute, diagnostics) {
  if (!attribute) return [];
  const { range: range2 } = attribute.expression;
  const isNull = attribute.expression.kind === "literal" && attribute.expression.value.kind === "null";
  const text2 = isNull ? void 0 : constantString(attribute, diagnostics);
  if (text2 === void 0) return [];
  if (parseConstraints(text2)) return [{ text: text2, range: range2 }];
  diagnostics.error("Invalid version constraint", `"${text2}" is not a constraint such as ">= 1.2, < 2.0".`, range2);
  return [];
}
function readRequiredProviders(block, dialect, diagnostics) {
  const requirements = /* @__PURE__ */ new Map();
  for (const [name, attribute] of block.body.readAttributes(diagnostics)) {
    checkLocalName(name, attribute.nameRange, diagnostics);
    const settings = settingsOf(attribute, diagnostics);
    const source = settings.get("source");
    requirements.set(name, {
      source: (source && readSource(source, dialect, diagnostics)) ?? impliedSource(name, dialect),
      constraints: readVersionConstraint(settings.get("version"), diagnostics),
      configurationAliases: staticList(settings.get("configuration_aliases"), diagnostics).flatMap(
        (item) => readAlias(item, name, diagnostics) ?? []
      ),
      range: attribute.range
    });
  }
  return requirements;
}
function settingsOf(attribute, diagnostics) {
  const items = asObjectItems(attribute.expression);
  if (!items) return /* @__PURE__ */ new Map([["version", attribute]]);
  const settings = /* @__PURE__ */ new Map();
  for (const { key, value } of items) {
    const written = constantValue(key, diagnostics);
    const name = written.kind === "string" ? written.value : "";
    if (REQUIREMENT_KEYS.includes(name)) {
      settings.set(name, { name, expression: value, nameRange: key.range, range: key.range });
    } else {
      const detail = `A requirement holds source, version and configuration_aliases.${didYouMean(name, REQUIREMENT_KEYS)}`;
      diagnostics.error("Invalid required_providers object", detail, key.range);
    }
  }
  return settings;
}
function readAlias(expression, name, diagnostics) {
  const traversal = staticTraversal(expression, diagnostics);
  if (!traversal) return void 0;
  const [step, extra] = traversal.steps;
  if (traversal.root === name && step?.kind !== "index" && !extra) return step?.name;
  diagnostics.error("Invalid configuration_aliases value", `Each item has the form ${name}.ALIAS.`, traversal.range);
  return void 0;
}

// src/planner/config/provider-blocks.ts
var RESERVED_ARGUMENTS = ["count", "depends_on", "source"];
var PROVIDER = bodyShape({
  optional: ["alias", "version", "for_each", ...RESERVED_ARGUMENTS],
  blocks: { _: [], lifecycle: [], locals: [] }
});
var ALIAS = bodyShape({ optional: ["alias"] });
var NOTHING = bodyShape({});
function providerName({ name, alias }) {
  return alias === void 0 ? name : `${name}.${alias}`;
}
function aliasOf(block, diagnostics) {
  return constantString(block.body.readPart(ALIAS, diagnostics).attributes.get("alias"), diagnostics);
}
function readProviderBlock(block, diagnostics) {
  const [name = ""] = block.labels;
  checkLocalName(name, block.labelRanges[0], diagnostics);
  const content = block.body.readPart(PROVIDER, diagnostics);
  const { attributes } = content;
  const alias = aliasOf(block, diagnostics);
  if (alias !== void 0 && !isIdentifier(alias)) {
    const detail = "An alias must be usable as a name in a reference.";
    diagnostics.error("Invalid provider configuration alias", detail, attributes.get("alias")?.expression.range);
  }
  const forEach = attributes.get("for_each")?.expression;
  if (forEach && alias === void 0) {
    const detail = "A default provider configuration has exactly one instance. Give this one an alias.";
    diagnostics.error('Alias required when using "for_each"', detail, forEach.range);
  }
  const version = attributes.get("version");
  if (version) {
    const summary = "Version constraints inside provider configuration blocks are deprecated";
    diagnostics.warning(summary, "Move the constraint to the required_providers block.", version.expression.range);
  }
  for (const { name: reserved, nameRange } of attributes.values()) {
    if (!RESERVED_ARGUMENTS.includes(reserved)) continue;
    diagnostics.error(
      "Reserved argument name in provider block",
      `The language reserves "${reserved}" here.`,
      nameRange
    );
  }
  refuseReservedBlocks(content, ["lifecycle", "locals"], "provider", diagnostics);
  const body = unescapedRest(content, diagnostics);
  const constraints = readVersionConstraint(version, diagnostics);
  return { name, alias, forEach, body, isEmpty: !version && !forEach && isEmpty(body), constraints, range: block.range };
}
function isEmpty(body) {
  const complaints = new Diagnostics();
  body.read(NOTHING, complaints);
  return !complaints.hasErrors;
}
function readProviderReference(written, diagnostics) {
  const expression = asExpression(unquoted(written, "references", diagnostics)) ?? written;
  const traversal = asTraversal(expression.kind === "index" ? expression.source : expression);
  const [aliasStep, keyStep, extra] = traversal?.steps ?? [];
  const computedKey = expression.kind === "index" ? expression.key : void 0;
  const key = keyStep?.kind === "index" ? { kind: "literal", value: keyStep.key, range: keyStep.range } : computedKey;
  const isWellFormed = aliasStep?.kind !== "index" && keyStep?.kind !== "attribute" && !extra && !(keyStep && computedKey);
  if (!traversal || !isWellFormed || key && !aliasStep) {
    const detail = "A provider is named as aws, aws.west or aws.regional[KEY], without quotes.";
    diagnostics.error("Invalid provider configuration reference", detail, written.range);
    return void 0;
  }
  checkLocalName(traversal.root, traversal.range, diagnostics);
  return { name: traversal.root, alias: aliasStep?.name, key, range: written.range };
}

// src/planner/config/provisioners.ts
var PROVISIONER = bodyShape({ optional: ["when", "on_failure"], blocks: { _: [], connection: [], lifecycle: [] } });
var REMOVED_TYPES = ["chef", "habitat", "puppet", "salt-masterless"];
var KNOWN_AT_DESTROY = [["self"], ["path"], ["terraform"], ["tofu"], ["count", "index"], ["each", "key"]];
function readProvisioning(content, diagnostics) {
  const connection = singleBlock(content, "connection", diagnostics)?.body;
  const provisioners = blocksOfType(content, "provisioner").map((block) => readProvisioner(block, diagnostics));
  for (const provisioner of provisioners) {
    if (provisioner.when !== "destroy") continue;
    for (const body of [connection, provisioner.connection, provisioner.body]) checkDestroyReferences(body, diagnostics);
  }
  return { provisioners, connection };
}
function readProvisioner({ labels: [type = ""], body, range: range2 }, diagnostics) {
  if (REMOVED_TYPES.includes(type)) {
    diagnostics.error(`The "${type}" provisioner has been removed`, "Run that tool with local-exec instead.", range2);
  }
  const content = body.readPart(PROVISIONER, diagnostics);
  refuseReservedBlocks(content, ["lifecycle"], "provisioner", diagnostics);
  return {
    type,
    when: keywordAmong(content.attributes.get("when"), ["create", "destroy"], diagnostics) ?? "create",
    onFailure: keywordAmong(content.attributes.get("on_failure"), ["fail", "continue"], diagnostics) ?? "fail",
    body: unescapedRest(content, diagnostics),
    connection: singleBlock(content, "connection", diagnostics)?.body,
    range: range2
  };
}
function checkDestroyReferences(body, diagnostics) {
  for (const { expression } of body?.readAttributes(new Diagnostics()).values() ?? []) {
    for (const traversal of traversalsIn(expression)) {
      if (KNOWN_AT_DESTROY.some((names) => startsWithNames(traversal, names))) continue;
      const detail = "Other objects may be gone by then. Use only self, count.index, each.key, path and terraform.";
      diagnostics.error("Invalid reference from destroy provisioner", detail, traversal.range);
    }
  }
}

// src/planner/config/repetition.ts
function readRepetition(content, lifecycle, diagnostics) {
  const written = ["count", "enabled", "for_each"].flatMap((kind) => {
    const attribute = (kind === "enabled" ? lifecycle : content)?.attributes.get(kind);
    return attribute ? [{ kind, expression: attribute.expression }] : [];
  });
  if (written.length > 1) {
    const names = new Intl.ListFormat("en").format(written.map(({ kind }) => `"${kind}"`));
    const detail = "Each of these decides which instances exist, so only one may be set.";
    diagnostics.error(
      `Invalid combination of ${names}`,
      detail,
      (written.find(({ kind }) => kind === "enabled") ?? written[0])?.expression.range
    );
  }
  return written[0];
}

// src/planner/config/resources.ts
var META_ARGUMENTS = ["count", "for_each", "provider", "depends_on"];
var META_BLOCKS = { _: [], lifecycle: [], locals: [] };
var UNMANAGED = bodyShape({ optional: META_ARGUMENTS, blocks: META_BLOCKS });
var MODES = {
  managed: {
    noun: "resource",
    keyword: "resource",
    shape: bodyShape({ optional: META_ARGUMENTS, blocks: { ...META_BLOCKS, connection: [], provisioner: ["type"] } })
  },
  data: { noun: "data source", keyword: "data", shape: UNMANAGED },
  ephemeral: { noun: "ephemeral resource", keyword: "ephemeral", shape: UNMANAGED }
};
var MANAGED_ONLY = ["create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by"];
var LIFECYCLE = bodyShape({
  optional: ["enabled", ...MANAGED_ONLY],
  blocks: { precondition: [], postcondition: [], action_trigger: [] }
});
var NO_LIFECYCLE = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
var NOT_MANAGED_RESOURCES = "var local module data ephemeral path terraform tofu self count each".split(" ");
var INSTANCE_KEYS = [
  ["count", "index"],
  ["each", "key"],
  ["each", "value"]
];
function readResource(block, mode, unsupported, diagnostics) {
  const { noun, keyword, shape } = MODES[mode];
  const named = {
    mode,
    type: nameLabel(block, 0, mode === "data" ? "Invalid data source name" : `Invalid ${noun} type name`, diagnostics),
    name: nameLabel(block, 1, mode === "data" ? "Invalid data resource name" : `Invalid ${noun} name`, diagnostics)
  };
  const content = block.body.readPart(shape, diagnostics);
  refuseReservedBlocks(content, ["locals"], keyword, diagnostics);
  const lifecycle = singleBlock(content, "lifecycle", diagnostics)?.body.read(LIFECYCLE, diagnostics) ?? NO_LIFECYCLE;
  for (const { name, nameRange } of lifecycle.attributes.values()) {
    if (mode === "managed" || !MANAGED_ONLY.includes(name)) continue;
    diagnostics.error(
      `Invalid ${mode} resource lifecycle argument`,
      `Only a resource block takes "${name}".`,
      nameRange
    );
  }
  for (const { range: range2 } of blocksOfType(lifecycle, "action_trigger")) unsupported.push({ name: "action_trigger", range: range2 });
  const provider = content.attributes.get("provider");
  return {
    ...named,
    body: unescapedRest(content, diagnostics),
    repetition: readRepetition(content, lifecycle, diagnostics),
    provider: (provider && readProviderReference(provider.expression, diagnostics)) ?? {
      name: named.type.split("_")[0] ?? "",
      alias: void 0,
      key: void 0,
      range: block.range
    },
    dependsOn: traversalList(content.attributes.get("depends_on"), diagnostics),
    preconditions: readOwnConditions(lifecycle, "precondition", named, diagnostics),
    postconditions: readOwnConditions(lifecycle, "postcondition", named, diagnostics),
    createBeforeDestroy: constantBool(lifecycle.attributes.get("create_before_destroy"), diagnostics),
    preventDestroy: constantBool(lifecycle.attributes.get("prevent_destroy"), diagnostics) ?? false,
    ignoreChanges: readIgnoreChanges(lifecycle.attributes.get("ignore_changes"), diagnostics),
    replaceTriggeredBy: staticList(lifecycle.attributes.get("replace_triggered_by"), diagnostics).flatMap(
      (item) => readTrigger(item, diagnostics) ?? []
    ),
    ...readProvisioning(content, diagnostics),
    check: void 0,
    range: block.range
  };
}
function readOwnConditions(lifecycle, type, named, diagnostics) {
  const conditions = readConditions(lifecycle, type, diagnostics);
  for (const { condition, errorMessage } of conditions) {
    for (const traversal of [...traversalsIn(condition), ...traversalsIn(errorMessage)]) {
      if (!startsWithNames(traversal, resourceText(named).split("."))) continue;
      const detail = `${resourceText(named)} cannot refer to itself by name. A postcondition can use "self".`;
      diagnostics.error(`Invalid reference in ${type}`, detail, traversal.range);
    }
  }
  return conditions;
}
function readIgnoreChanges(attribute, diagnostics) {
  if (!attribute) return [];
  if (asKeyword(attribute.expression) === "all") return "all";
  const wildcard = staticList(attribute, diagnostics).map(asConstant).find((item) => item.kind === "literal" && item.value.kind === "string" && item.value.value === "*");
  if (!wildcard) return traversalList(attribute, diagnostics);
  diagnostics.error(
    "Invalid ignore_changes wildcard",
    "To ignore everything, write ignore_changes = all.",
    wildcard.range
  );
  return "all";
}
function readTrigger(written, diagnostics) {
  const expression = asExpression(written) ?? written;
  let base = expression;
  while (base.kind === "index" || base.kind === "steps") base = base.source;
  if (base.kind !== "traversal") {
    reportInvalid(written, "A trigger is a resource, one of its instances, or an attribute of one.", diagnostics);
    return void 0;
  }
  if (NOT_MANAGED_RESOURCES.includes(base.root) || base.steps[0]?.kind !== "attribute") {
    const detail2 = "Only a managed resource can trigger a replacement. To use a value, put it in a terraform_data.";
    diagnostics.error("Invalid reference in replace_triggered_by expression", detail2, base.range);
    return void 0;
  }
  const stray = traversalsIn(expression).find(
    (traversal) => traversal !== base && !INSTANCE_KEYS.some((names) => startsWithNames(traversal, names))
  );
  if (!stray) return expression;
  const kind = stray.root === "each" || stray.root === "count" ? `${stray.root} ` : "";
  const detail = "A key here may use only count.index, each.key and each.value.";
  diagnostics.error(`Invalid ${kind}reference in replace_triggered_by expression`, detail, stray.range);
  return void 0;
}

// src/planner/config/checks.ts
var CHECK = bodyShape({ blocks: { data: ["type", "name"], assert: [] } });
function readCheck(block, diagnostics) {
  const name = nameLabel(block, 0, "Invalid check block name", diagnostics);
  const content = block.body.read(CHECK, diagnostics);
  const assertions = readConditions(content, "assert", diagnostics);
  if (assertions.length === 0) diagnostics.error("Zero assert blocks", "A check needs an assert block.", block.range);
  const dataBlock = singleBlock(content, "data", diagnostics);
  const data = dataBlock && { ...readResource(dataBlock, "data", [], diagnostics), check: name };
  if (data?.repetition) {
    const { kind, expression } = data.repetition;
    diagnostics.error(
      `Invalid "${kind}" attribute`,
      "A data source in a check has exactly one instance.",
      expression.range
    );
  }
  return { check: { name, assertions, range: block.range }, data };
}

// src/planner/config/module-calls.ts
var MODULE = bodyShape({
  required: ["source"],
  optional: ["version", "count", "for_each", "depends_on", "providers"],
  blocks: { _: [], lifecycle: [], locals: [], provider: ["type"] }
});
var LIFECYCLE2 = bodyShape({ optional: ["enabled"] });
function readModuleCall(block, diagnostics) {
  const content = block.body.readPart(MODULE, diagnostics);
  const { attributes } = content;
  refuseReservedBlocks(content, ["locals", "provider"], "module", diagnostics);
  const lifecycle = singleBlock(content, "lifecycle", diagnostics)?.body.read(LIFECYCLE2, diagnostics);
  const providers = attributes.get("providers");
  return {
    name: nameLabel(block, 0, "Invalid module instance name", diagnostics),
    source: requiredExpression(content, "source", block.range),
    version: attributes.get("version")?.expression,
    repetition: readRepetition(content, lifecycle, diagnostics),
    arguments: unescapedRest(content, diagnostics).readAttributes(diagnostics),
    providers: providers && readPassedProviders(providers, diagnostics),
    dependsOn: traversalList(attributes.get("depends_on"), diagnostics),
    range: block.range
  };
}
function readPassedProviders({ expression }, diagnostics) {
  const items = asObjectItems(expression);
  if (!items) reportInvalid(expression, '"providers" takes a map written out in braces.', diagnostics);
  const passed = /* @__PURE__ */ new Map();
  for (const { key, value } of items ?? []) {
    const inChild = readProviderReference(key, diagnostics);
    const inParent = readProviderReference(value, diagnostics);
    if (!inChild || !inParent) continue;
    const name = providerName(inChild);
    if (inChild.key) {
      diagnostics.error("Invalid provider configuration reference", "The name in the module takes no key.", key.range);
    } else if (passed.has(name)) {
      diagnostics.error("Duplicate provider address", `The module is already given a provider as ${name}.`, key.range);
    }
    passed.set(name, { inChild, inParent });
  }
  return [...passed.values()];
}

// src/planner/config/named-values.ts
var VARIABLE = bodyShape({
  optional: ["type", "default", "description", "deprecated", "sensitive", "ephemeral", "nullable", "const"],
  blocks: { validation: [] }
});
var OUTPUT = bodyShape({
  required: ["value"],
  optional: ["type", "description", "deprecated", "sensitive", "ephemeral", "depends_on"],
  blocks: { precondition: [] }
});
var MODULE_BLOCK_NAMES = "source version providers provider count for_each depends_on lifecycle locals _".split(" ");
var ANY = { type: DYNAMIC, defaults: void 0 };
var BARE_COLLECTIONS = /* @__PURE__ */ new Map([
  ["list", listType(DYNAMIC)],
  ["map", mapType(DYNAMIC)]
]);
function readModuleVariable(block, diagnostics) {
  const variable = readVariable(block, diagnostics);
  if (MODULE_BLOCK_NAMES.includes(variable.name)) {
    const detail = `"${variable.name}" has its own meaning in a module block, so no variable can have that name.`;
    diagnostics.error("Invalid variable name", detail, block.labelRanges[0]);
  }
  return variable;
}
function readVariable(block, diagnostics) {
  const name = nameLabel(block, 0, "Invalid variable name", diagnostics);
  const content = block.body.read(VARIABLE, diagnostics);
  const { attributes } = content;
  const type = attributes.get("type")?.expression;
  const constraint = type ? readConstraint(type, diagnostics) : ANY;
  const nullable = constantBool(attributes.get("nullable"), diagnostics) ?? true;
  const written = attributes.get("default")?.expression;
  constantBool(attributes.get("const"), diagnostics);
  const validations = readConditions(content, "validation", diagnostics);
  for (const { condition } of validations) {
    const references = traversalsIn(condition);
    if (references.length === 0 || references.some((traversal) => startsWithNames(traversal, ["var", name]))) continue;
    diagnostics.error(
      "Invalid variable validation condition",
      `The condition must refer to var.${name}.`,
      condition.range
    );
  }
  return {
    name,
    constraint,
    parsing: !type || ["string", "number", "bool"].includes(constraint.type.kind) ? "literal" : "hcl",
    default: written && readDefault(written, constraint, nullable, diagnostics),
    description: constantString(attributes.get("description"), diagnostics),
    deprecated: readDeprecation(attributes.get("deprecated"), diagnostics),
    sensitive: constantBool(attributes.get("sensitive"), diagnostics) ?? false,
    ephemeral: constantBool(attributes.get("ephemeral"), diagnostics) ?? false,
    nullable,
    validations,
    range: block.range
  };
}
function readConstraint(expression, diagnostics) {
  if (expression.kind === "invalid" && !expression.problem) return ANY;
  if (quotedText(expression) !== void 0) {
    const detail = "Write the type without quotes, as in string, list(string) or map(string).";
    diagnostics.error("Invalid quoted type constraints", detail, expression.range);
    return ANY;
  }
  const bare = BARE_COLLECTIONS.get(asKeyword(expression));
  return bare ? { type: bare, defaults: void 0 } : parseTypeConstraint(expression, diagnostics);
}
function readDefault(expression, constraint, nullable, diagnostics) {
  const summary = "Invalid default value for variable";
  const value = constantValue(expression, diagnostics);
  if (value.kind === "null" && !nullable) {
    diagnostics.error(summary, "With nullable = false, the default cannot be null.", expression.range);
  }
  warnOfIgnoredAttributes(expression, constraint.type, diagnostics);
  try {
    return conform(value, constraint);
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const place = error.path.length > 0 ? ` at ${pathText(error.path)}` : "";
    diagnostics.error(
      summary,
      `The default does not fit the variable's type${place}: ${error.message}.`,
      expression.range
    );
    return value;
  }
}
function warnOfIgnoredAttributes(expression, type, diagnostics) {
  if (expression.kind === "tuple" && (type.kind === "list" || type.kind === "set")) {
    for (const item of expression.items) warnOfIgnoredAttributes(item, type.element, diagnostics);
  }
  if (expression.kind !== "object" || type.kind !== "object" && type.kind !== "map") return;
  for (const { key, value } of expression.items) {
    if (key.kind !== "literal" || key.value.kind !== "string") continue;
    const inner = type.kind === "object" ? type.attributes.get(key.value.value) : type.element;
    if (inner) warnOfIgnoredAttributes(value, inner, diagnostics);
    else
      diagnostics.warning("Object attribute is ignored", `The type has no attribute "${key.value.value}".`, key.range);
  }
}
function readDeprecation(attribute, diagnostics) {
  const message = constantString(attribute, diagnostics);
  if (message?.trim() !== "") return message;
  diagnostics.error("Invalid `deprecated` attribute", "Say what to use instead.", attribute?.expression.range);
  return void 0;
}
function readOutput(block, diagnostics) {
  const content = block.body.read(OUTPUT, diagnostics);
  const { attributes } = content;
  const type = attributes.get("type")?.expression;
  return {
    name: nameLabel(block, 0, "Invalid output name", diagnostics),
    expression: requiredExpression(content, "value", block.range),
    constraint: type && readConstraint(type, diagnostics),
    description: constantString(attributes.get("description"), diagnostics),
    deprecated: readDeprecation(attributes.get("deprecated"), diagnostics),
    sensitive: constantBool(attributes.get("sensitive"), diagnostics) ?? false,
    ephemeral: constantBool(attributes.get("ephemeral"), diagnostics) ?? false,
    dependsOn: traversalList(attributes.get("depends_on"), diagnostics),
    preconditions: readConditions(content, "precondition", diagnostics),
    range: block.range
  };
}

// src/planner/config/overrides.ts
var MISSING_BASE = /* @__PURE__ */ new Map([
  ["variable", "Missing base variable declaration to override"],
  ["output", "Missing base output definition to override"],
  ["module", "Missing module call to override"],
  ["provider", "Missing base provider configuration for override"],
  ["resource", "Missing resource to override"],
  ["data", "Missing data resource to override"],
  ["ephemeral", "Missing ephemeral resource to override"],
  ["action", "Missing action to override"]
]);
var FIXED_PARTS = bodyShape({
  optional: ["depends_on"],
  blocks: { lifecycle: [], precondition: [], postcondition: [], validation: [] }
});
function applyOverrides(primary, overrides, diagnostics) {
  if (overrides.length === 0) return primary;
  const blocks = [...primary];
  const positions = new Map(blocks.map((block, position) => [identityOf(block), position]));
  for (const override of overrides) {
    const { type, range: range2 } = override;
    const missingSummary = MISSING_BASE.get(type);
    const identity = identityOf(override);
    const position = positions.get(identity) ?? -1;
    const base = blocks[position];
    if (missingSummary === void 0) {
      diagnostics.error(`Cannot override '${type}' blocks`, "This block belongs in an ordinary file.", range2);
    } else if (base) {
      refuseFixedParts(override, diagnostics);
      const body = new CombinedBody(base.body, override.body, "override-resource");
      blocks[position] = { ...base, body };
    } else if (type === "provider" && aliasOf(override, diagnostics) === void 0) {
      positions.set(identity, blocks.push(override) - 1);
    } else {
      diagnostics.error(
        missingSummary,
        "An override changes a block of an ordinary file, and there is no such block.",
        range2
      );
    }
  }
  return blocks;
}
function identityOf(block) {
  const alias = block.type === "provider" ? aliasOf(block, new Diagnostics()) : void 0;
  return JSON.stringify([block.type, block.labels, alias]);
}
function refuseFixedParts(override, diagnostics) {
  const { attributes, blocks } = override.body.readPart(FIXED_PARTS, new Diagnostics());
  const dependsOn = attributes.get("depends_on")?.expression;
  if (dependsOn && !(dependsOn.kind === "tuple" && dependsOn.items.length === 0)) {
    diagnostics.error("Unsupported override", "An override cannot change depends_on.", dependsOn.range);
  }
  for (const block of blocks) {
    const isOwnBlock = ["variable", "output", "lifecycle"].includes(override.type);
    if (block.type === "lifecycle") refuseFixedParts(block, diagnostics);
    else if (isOwnBlock)
      diagnostics.error(`Can't override ${block.type} blocks`, "Put it in the ordinary file.", block.range);
  }
}

// src/planner/config/refactoring.ts
var MOVED = bodyShape({ required: ["from", "to"] });
var REMOVED = bodyShape({ required: ["from"], blocks: { lifecycle: [], connection: [], provisioner: ["type"] } });
var REMOVED_LIFECYCLE = bodyShape({ optional: ["destroy"] });
var IMPORT = bodyShape({ required: ["to"], optional: ["id", "identity", "for_each", "provider"] });
function readPattern(content, name, diagnostics) {
  const expression = content.attributes.get(name)?.expression;
  const traversal = expression && staticTraversal(expression, diagnostics);
  return traversal && patternOf(traversal, diagnostics);
}
function readMoved({ body, range: range2 }, diagnostics) {
  const content = body.read(MOVED, diagnostics);
  const from = readPattern(content, "from", diagnostics);
  const to = readPattern(content, "to", diagnostics);
  if (!from || !to) return void 0;
  if (from.resource?.mode === to.resource?.mode && from.resource?.mode !== "ephemeral") return { from, to, range: range2 };
  const detail = "Both ends must be modules, or both managed resources, or both data sources.";
  diagnostics.error('Invalid "moved" addresses', detail, range2);
  return void 0;
}
function readRemoved({ body, range: range2 }, diagnostics) {
  const content = body.read(REMOVED, diagnostics);
  const from = readPattern(content, "from", diagnostics);
  const { provisioners } = readProvisioning(content, diagnostics);
  for (const provisioner of provisioners) {
    if (provisioner.when === "destroy" && (!from || from.resource)) continue;
    const detail = "A provisioner here needs when = destroy, and a removed block that names a resource.";
    diagnostics.error("Invalid provisioner block", detail, provisioner.range);
  }
  const destroy = readRemovedLifecycle(content, diagnostics);
  if (!from) return void 0;
  const fromRange = content.attributes.get("from")?.expression.range;
  if (from.key !== void 0 || from.module.some(({ key }) => key !== void 0)) {
    const summary = `${from.key === void 0 ? "Module" : "Resource"} instance keys not allowed`;
    diagnostics.error(summary, "A removed block covers every instance. Leave the key out.", fromRange);
  } else if (from.resource && from.resource.mode !== "managed") {
    diagnostics.error("Data source address not allowed", "Only managed resources and modules need removing.", fromRange);
  }
  return { from, destroy, provisioners, range: range2 };
}
function readRemovedLifecycle(content, diagnostics) {
  const lifecycle = singleBlock(content, "lifecycle", diagnostics)?.body.read(REMOVED_LIFECYCLE, diagnostics);
  return constantBool(lifecycle?.attributes.get("destroy"), diagnostics);
}
function readImport({ body, range: range2 }, diagnostics) {
  const { attributes } = body.read(IMPORT, diagnostics);
  const id = attributes.get("id")?.expression;
  const identity = attributes.get("identity")?.expression;
  if (!id === !identity) diagnostics.error("Invalid import block", 'Set exactly one of "id" and "identity".', range2);
  const target = attributes.get("to")?.expression;
  const to = target && readImportTarget(target, diagnostics);
  const written = attributes.get("provider")?.expression;
  const provider = written && readProviderReference(written, diagnostics);
  return to && { to, id, identity, forEach: attributes.get("for_each")?.expression, provider, range: range2 };
}
function readImportTarget(expression, diagnostics) {
  const segments = keyedSegments(expression);
  const parts = segments ? addressParts(segments) : "Names, each with at most one key, belong here.";
  if (typeof parts !== "string" && parts.resource?.mode === "managed") {
    return { module: parts.module, resource: parts.resource, key: parts.key, range: expression.range };
  }
  const detail = typeof parts === "string" ? parts : "Only a managed resource can be imported.";
  diagnostics.error("Invalid import address", detail, expression.range);
  return void 0;
}
function keyedSegments(written) {
  const segments = [];
  const addKey = (key) => {
    const last = segments.at(-1);
    if (!last || last.key) return false;
    last.key = key;
    return true;
  };
  const add2 = (node) => {
    if (node.kind === "index") return add2(node.source) && addKey(node.key);
    if (node.kind === "traversal") segments.push({ name: node.root, key: void 0 });
    else if (node.kind !== "steps" || !add2(node.source)) return false;
    return node.steps.every(
      (step) => step.kind === "index" ? addKey({ kind: "literal", value: step.key, range: step.range }) : segments.push({ name: step.name, key: void 0 })
    );
  };
  return add2(asExpression(written) ?? written) ? segments : void 0;
}

// src/planner/config/settings.ts
var SETTINGS = bodyShape({
  optional: ["required_version", "experiments", "language"],
  blocks: { backend: ["type"], cloud: [], encryption: [], required_providers: [], provider_meta: ["provider"] }
});
function readSettings2(primary, overrides, dialect, diagnostics) {
  const layers = [primary, ...overrides].map((blocks) => blocks.map(({ body }) => body.read(SETTINGS, diagnostics)));
  const contents = layers.flat();
  const requiredProviders = /* @__PURE__ */ new Map();
  const providerMeta = /* @__PURE__ */ new Map();
  let requiredVersions = [];
  let store;
  for (const layer of layers) {
    const blocks = (type) => layer.flatMap((content) => blocksOfType(content, type));
    const requirements = blocks("required_providers");
    if (layer === layers[0]) onlyOne(requirements, "Duplicate required providers configuration", diagnostics);
    for (const block of requirements) {
      for (const entry of readRequiredProviders(block, dialect, diagnostics)) requiredProviders.set(...entry);
    }
    for (const [name, { body }] of readProviderMeta(blocks("provider_meta"), diagnostics)) providerMeta.set(name, body);
    const versions = layer.flatMap(
      ({ attributes }) => readVersionConstraint(attributes.get("required_version"), diagnostics)
    );
    if (versions.length > 0) requiredVersions = versions;
    store = readStore(blocks("backend"), blocks("cloud"), diagnostics) ?? store;
  }
  for (const { attributes } of contents) checkEdition(attributes.get("language"), "TF2021", diagnostics);
  const unsupported = [
    ...store?.type === "cloud" ? [store] : [],
    ...contents.flatMap((content) => blocksOfType(content, "encryption"))
  ];
  return {
    backend: store?.type === "backend" ? { type: store.labels[0] ?? "", body: store.body, range: store.range } : void 0,
    requiredProviders,
    providerMeta,
    requiredVersions,
    experiments: contents.flatMap((content) => readExperiments(content, diagnostics)),
    unsupported: unsupported.map(({ type, range: range2 }) => ({ name: type, range: range2 }))
  };
}
function onlyOne(blocks, summary, diagnostics) {
  const [first, ...others] = blocks;
  for (const { range: range2 } of others) {
    diagnostics.error(summary, `A module has only one, and there is one at ${placeOf(first?.range ?? range2)}.`, range2);
  }
  return first;
}
function readStore(backends, clouds, diagnostics) {
  const backend = onlyOne(backends, "Duplicate backend configuration", diagnostics);
  const cloud = onlyOne(clouds, "Duplicate cloud configurations", diagnostics);
  const both = backend && cloud ? [backend, cloud] : [];
  onlyOne(both, "Both a backend and cloud configuration are present", diagnostics);
  return cloud ?? backend;
}
function readProviderMeta(blocks, diagnostics) {
  const byName = /* @__PURE__ */ new Map();
  for (const block of blocks) {
    const [name = ""] = block.labels;
    checkLocalName(name, block.range, diagnostics);
    for (const { expression } of block.body.readAttributes(diagnostics).values()) constantValue(expression, diagnostics);
    declare(byName, name, block, "Duplicate provider_meta block", diagnostics);
  }
  return byName;
}
function checkEdition(attribute, edition, diagnostics) {
  if (!attribute) return;
  const keyword = asKeyword(attribute.expression);
  if (keyword === edition) return;
  const summary = `${keyword === void 0 ? "Invalid" : "Unsupported"} language edition`;
  diagnostics.error(summary, `The only edition is ${edition}, written without quotes.`, attribute.expression.range);
}
function readExperiments(content, diagnostics) {
  return staticList(content.attributes.get("experiments"), diagnostics).flatMap((expression) => {
    const name = asKeyword(expression);
    if (name !== void 0) return [{ name, range: expression.range }];
    diagnostics.error("Invalid experiment keyword", "An experiment is named without quotes.", expression.range);
    return [];
  });
}

// src/planner/config/module.ts
var NAMED = ["name"];
var TYPED = ["type", "name"];
var FILE = bodyShape({
  blocks: {
    terraform: [],
    required_providers: [],
    provider: NAMED,
    variable: NAMED,
    locals: [],
    output: NAMED,
    module: NAMED,
    resource: TYPED,
    data: TYPED,
    ephemeral: TYPED,
    action: TYPED,
    check: NAMED,
    moved: [],
    removed: [],
    import: []
  }
});
function moduleFromFiles(directory, files, dialect, diagnostics) {
  const blocksOf2 = (file) => parseFile(file, diagnostics).read(FILE, diagnostics).blocks;
  const primary = files.filter(({ name }) => !isOverrideFile(name)).flatMap(blocksOf2);
  const overrideFiles = files.filter(({ name }) => isOverrideFile(name)).map(blocksOf2);
  const overrides = overrideFiles.flat();
  const merged = applyOverrides(
    primary,
    overrides.filter(({ type }) => type !== "terraform" && type !== "locals"),
    diagnostics
  );
  const only = (type, blocks = merged) => blocks.filter((block) => block.type === type);
  const each = (type, read) => only(type).map((block) => read(block, diagnostics));
  for (const { range: range2 } of only("required_providers")) {
    diagnostics.error(
      "Invalid required_providers block",
      "In a module, this block belongs inside a terraform block.",
      range2
    );
  }
  const settings = readSettings2(
    only("terraform"),
    overrideFiles.map((blocks) => only("terraform", blocks)),
    dialect,
    diagnostics
  );
  for (const { range: range2 } of only("action")) settings.unsupported.push({ name: "action", range: range2 });
  const providers = declareAll(
    each("provider", readProviderBlock),
    "Duplicate provider configuration",
    diagnostics,
    providerName
  );
  const module = {
    directory,
    files,
    ...settings,
    providers,
    variables: declareAll(each("variable", readModuleVariable), "Duplicate variable declaration", diagnostics),
    locals: readLocals(only("locals"), only("locals", overrides), diagnostics),
    outputs: declareAll(each("output", readOutput), "Duplicate output definition", diagnostics),
    calls: declareAll(each("module", readModuleCall), "Duplicate module call", diagnostics),
    ...readResourcesAndChecks(merged, settings.unsupported, diagnostics),
    moved: each("moved", readMoved).filter((block) => block !== void 0),
    removed: each("removed", readRemoved).filter((block) => block !== void 0),
    imports: each("import", readImport).filter((block) => block !== void 0)
  };
  refuseRepeatedImports(module.imports, diagnostics);
  addImpliedRequirements(settings.requiredProviders, module, [...providers.values()], dialect);
  return module;
}
function readLocals(blocks, overrides, diagnostics) {
  const localsIn = ({ body }) => [...body.readAttributes(diagnostics).values()].map(({ name, expression, range: range2 }) => ({ name, expression, range: range2 }));
  const locals = /* @__PURE__ */ new Map();
  for (const local of blocks.flatMap(localsIn)) {
    if (!isIdentifier(local.name))
      diagnostics.error("Invalid local value name", "No reference could use this name.", local.range);
    declare(locals, local.name, local, "Duplicate local value definition", diagnostics);
  }
  for (const local of overrides.flatMap(localsIn)) {
    const detail = `No ordinary file defines the local "${local.name}".`;
    if (locals.has(local.name)) locals.set(local.name, local);
    else diagnostics.error("Missing base local value definition to override", detail, local.range);
  }
  return locals;
}
function readResourcesAndChecks(blocks, unsupported, diagnostics) {
  const resources = /* @__PURE__ */ new Map();
  const checks = /* @__PURE__ */ new Map();
  const add2 = (resource) => {
    const summary = `Duplicate ${resource.mode === "managed" ? "resource" : resource.mode} "${resource.type}" configuration`;
    declare(resources, resourceText(resource), resource, summary, diagnostics);
  };
  for (const block of blocks) {
    const mode = block.type === "resource" ? "managed" : block.type;
    if (mode === "managed" || mode === "data" || mode === "ephemeral") {
      add2(readResource(block, mode, unsupported, diagnostics));
    } else if (block.type === "check") {
      const { check, data } = readCheck(block, diagnostics);
      declare(checks, check.name, check, `Duplicate check "${check.name}" configuration`, diagnostics);
      if (data) add2(data);
    }
  }
  return { resources, checks };
}
function refuseRepeatedImports(imports, diagnostics) {
  const seen = /* @__PURE__ */ new Map();
  for (const block of imports) {
    const { module, resource, key } = block.to;
    if (block.forEach || key || module.some((step) => step.key)) continue;
    const target = patternText({ module: module.map(({ name }) => ({ name, key: void 0 })), resource });
    declare(seen, target, block, `Duplicate import configuration for "${target}"`, diagnostics);
  }
}
function addImpliedRequirements(requirements, module, providers, dialect) {
  const require2 = (name, constraints = []) => {
    const known = requirements.get(name);
    if (!known)
      requirements.set(name, {
        source: impliedSource(name, dialect),
        constraints,
        configurationAliases: [],
        range: void 0
      });
    else if (constraints.length > 0)
      requirements.set(name, { ...known, constraints: [...known.constraints, ...constraints] });
  };
  for (const { name, constraints } of providers) require2(name, constraints);
  for (const { provider } of [...module.resources.values(), ...module.imports]) if (provider) require2(provider.name);
  for (const call of module.calls.values()) for (const { inParent } of call.providers ?? []) require2(inParent.name);
}

// src/planner/config/module-sources.ts
import { posix as posix3 } from "node:path";
var LOCAL_SOURCE = /^\.\.?[/\\]/;
var REGISTRY_SOURCE = /^([\p{L}\p{N}][\p{L}\p{N}.:-]*\/)?[\w-]+\/[\w-]+\/[a-zA-Z\d]+(\/\/.*)?$/u;
function localDirectory(directory, source) {
  return LOCAL_SOURCE.test(source) ? posix3.join(directory, source.replaceAll("\\", "/"), ".").replace(/\/$/, "") : void 0;
}
function evaluateSource(call, scope, diagnostics) {
  const errorsBefore = diagnostics.errorCount;
  const { range: range2 } = call.source;
  const source = earlyString(call.source, "Invalid module source", scope, diagnostics);
  const version = call.version && earlyString(call.version, "Invalid version constraint", scope, diagnostics);
  if (diagnostics.errorCount > errorsBefore || call.source.kind === "invalid") return void 0;
  if (!source) {
    diagnostics.error("Invalid module source", "The source must not be null or empty.", range2);
  } else if (version !== void 0 && !parseConstraints(version)) {
    diagnostics.error(
      "Invalid version constraint",
      `"${version}" is not a constraint such as "~> 1.2".`,
      call.version?.range
    );
  } else if (version !== void 0 && !REGISTRY_SOURCE.test(source)) {
    const detail = 'Only a registry source, [HOST/]NAMESPACE/NAME/SYSTEM, takes a "version".';
    diagnostics.error("Invalid registry module source address", detail, range2);
  } else {
    return { source, version, range: range2 };
  }
  return void 0;
}
function earlyString(expression, summary, scope, diagnostics) {
  const errorsBefore = diagnostics.errorCount;
  const value = tryConvert(evaluate(expression, scope, diagnostics), STRING);
  if (diagnostics.errorCount > errorsBefore || expression.kind === "invalid") return void 0;
  if (value?.marks) {
    const detail = "Sources and versions are shown and stored, so they cannot be sensitive or ephemeral.";
    diagnostics.error(
      summary === "Invalid module source" ? "Sensitive value not allowed" : summary,
      detail,
      expression.range
    );
  } else if (value?.kind === "string") {
    return value.value;
  } else if (value?.kind !== "null") {
    diagnostics.error(summary, "This must be a string that is known before planning starts.", expression.range);
  }
  return void 0;
}

// src/planner/config/tree-checks.ts
var TOOL_NAMES = { tofu: "OpenTofu", terraform: "Terraform" };
function checkPlacement(tree, diagnostics) {
  const { module, parent, call } = tree;
  checkRemoved(tree, diagnostics);
  for (const { provider } of module.resources.values()) checkProviderKey(module, provider, diagnostics);
  if (!parent || !call) return;
  checkArguments(call, module, diagnostics);
  checkPassedProviders(call, parent.module, module, diagnostics);
  checkOwnProviders(tree, diagnostics);
  if (module.backend) {
    const detail = "Only the root module chooses where state is kept, so this block has no effect.";
    diagnostics.warning("Backend configuration ignored", detail, module.backend.range);
  }
  for (const { range: range2 } of module.imports) {
    diagnostics.error("Invalid import configuration", "Import blocks belong in the root module.", range2);
  }
}
function checkRequiredVersions(module, dialect, diagnostics) {
  const other = dialect.name === "tofu" ? "terraform" : "tofu";
  for (const { text: text2, range: range2 } of module.requiredVersions) {
    const admits = (name) => {
      const version = parseVersion(DIALECT_VERSIONS[name]);
      return version !== void 0 && satisfies(version, parseConstraints(text2) ?? []);
    };
    if (admits(dialect.name) || dialect.assumed && admits(other)) continue;
    const release = (name) => `${TOOL_NAMES[name]} ${DIALECT_VERSIONS[name]}`;
    const remedy = admits(other) ? `With the dialect ${other} it answers as ${release(other)}, which would do.` : "Widen the constraint, or use the tofu or terraform engine with a release that meets it.";
    const detail = `Planseal answers as ${release(dialect.name)}, which does not meet "${text2}". ${remedy}`;
    diagnostics.error(`Unsupported ${TOOL_NAMES[dialect.name]} Core version`, detail, range2);
  }
}
function checkRemoved(tree, diagnostics) {
  for (const { from, range: range2 } of tree.module.removed) {
    const holderSteps = from.resource ? from.module : from.module.slice(0, -1);
    const holder = holderSteps.reduce(
      (outer, { name }) => outer?.children.get(name),
      tree
    )?.module;
    const declared = from.resource ? holder?.resources.get(resourceText(from.resource)) : holder?.calls.get(from.module.at(-1)?.name ?? "");
    if (!declared) continue;
    const detail = `${patternText(from)} is still declared at ${placeOf(declared.range)}. Delete that block, or this one.`;
    diagnostics.error(`Removed ${from.resource ? "resource" : "module"} still exists`, detail, range2);
  }
}
function checkArguments(call, child, diagnostics) {
  for (const { name, nameRange } of call.arguments.values()) {
    if (child.variables.has(name)) continue;
    const detail = `The module has no variable named "${name}".${didYouMean(name, child.variables.keys())}`;
    diagnostics.error("Unsupported argument", detail, nameRange);
  }
  for (const variable of child.variables.values()) {
    if (variable.default || call.arguments.has(variable.name)) continue;
    diagnostics.error("Missing required argument", `The argument "${variable.name}" must be set here.`, call.range);
  }
}
function checkProviderKey(module, reference, diagnostics) {
  const name = providerName(reference);
  const repeats = module.providers.get(name)?.forEach !== void 0;
  if (repeats === (reference.key !== void 0)) return;
  const detail = repeats ? `The provider ${name} has for_each, so choose an instance: ${name}[KEY].` : `The provider ${name} has no for_each, so it takes no key.`;
  diagnostics.error("Invalid provider configuration reference", detail, reference.range);
}
function isSameProvider(a, b) {
  const neutral = (source) => source.replace(`${REGISTRY_HOSTS.terraform}/`, `${REGISTRY_HOSTS.tofu}/`);
  return neutral(a) === neutral(b);
}
function checkPassedProviders(call, parent, child, diagnostics) {
  const passed = /* @__PURE__ */ new Set();
  for (const { inChild, inParent } of call.providers ?? []) {
    const name = providerName(inChild);
    passed.add(name);
    checkProviderKey(parent, inParent, diagnostics);
    const own = child.providers.get(name);
    const wanted = child.requiredProviders.get(inChild.name);
    const given = parent.requiredProviders.get(inParent.name)?.source ?? "";
    const isDeclared = inChild.alias === void 0 ? wanted?.range : wanted?.configurationAliases.includes(inChild.alias);
    if (own && !own.isEmpty) {
      const detail = `The module configures ${name} itself, at ${placeOf(own.range)}.`;
      diagnostics.error("Cannot override provider configuration", detail, inChild.range);
    } else if (wanted && !isSameProvider(wanted.source, given)) {
      const detail = `The module wants ${wanted.source} as ${name}, and ${providerName(inParent)} is ${given}.`;
      diagnostics.error("Provider type mismatch", detail, inParent.range);
    } else if (!own && !isDeclared) {
      const detail = `The module's required_providers block does not declare ${name}.`;
      diagnostics.warning("Reference to undefined provider", detail, inChild.range);
    }
  }
  for (const [localName, { configurationAliases }] of child.requiredProviders) {
    for (const name of configurationAliases.map((alias) => `${localName}.${alias}`)) {
      if (passed.has(name) || child.providers.has(name)) continue;
      const detail = `The module needs a provider configuration as ${name}. Add it to the "providers" argument.`;
      diagnostics.error("Missing required provider configuration", detail, call.range);
    }
  }
}
function checkOwnProviders(tree, diagnostics) {
  const own = [...tree.module.providers.values()].find(({ isEmpty: isEmpty2 }) => !isEmpty2);
  for (let step = tree; own && step?.call; step = step.parent) {
    const offender = step.call.repetition?.expression ?? step.call.dependsOn[0];
    if (!offender) continue;
    const detail = `${tree.declaration} configures a provider of its own, at ${placeOf(own.range)}. Pass the provider in instead.`;
    diagnostics.error("Module is incompatible with count, for_each, and depends_on", detail, offender.range);
  }
}

// src/planner/config/load.ts
var MAX_MODULE_DEPTH = 64;
var MAX_MODULE_CALLS = 5e4;
function loadModule(rootDirectory, directory, dialect, diagnostics, namedAt) {
  const files = readModuleFiles(rootDirectory, directory, dialect, diagnostics, namedAt);
  return moduleFromFiles(directory, files, dialect, diagnostics);
}
function loadTree(settings, diagnostics) {
  return new TreeLoader(settings, diagnostics).root();
}
function* modulesOf(tree) {
  yield tree;
  for (const child of tree.children.values()) yield* modulesOf(child);
}
function refuseUnsupported(tree, diagnostics) {
  const remedy = "Set the engine to tofu or terraform to plan this configuration with that program.";
  for (const { module, parent } of modulesOf(tree)) {
    for (const { name, range: range2 } of module.unsupported) {
      if (parent && (name === "cloud" || name === "encryption")) continue;
      diagnostics.error(
        "Unsupported by the built-in engine",
        `The built-in engine has no "${name}" block. ${remedy}`,
        range2
      );
    }
    for (const { type, range: range2 } of [...module.resources.values(), ...module.removed].flatMap(
      (owner) => owner.provisioners
    )) {
      if (type === "local-exec") continue;
      const detail = `The built-in engine runs only local-exec provisioners, not "${type}". ${remedy}`;
      diagnostics.error("Unsupported by the built-in engine", detail, range2);
    }
  }
}
var TreeLoader = class {
  #settings;
  #diagnostics;
  #modules = /* @__PURE__ */ new Map();
  /** Those that loaded with errors, whose declarations may be incomplete. */
  #broken = /* @__PURE__ */ new Set();
  #callCount = 0;
  constructor(settings, diagnostics) {
    this.#settings = settings;
    this.#diagnostics = diagnostics;
  }
  root() {
    const module = this.#module(this.#settings.directory ?? ".", this.#settings.namedAt);
    const place = {
      declaration: "",
      parent: void 0,
      call: void 0,
      source: void 0,
      versionConstraint: void 0
    };
    return this.#grow({ module, ...place }, []);
  }
  #module(directory, namedAt) {
    const loaded2 = this.#modules.get(directory);
    if (loaded2) return loaded2;
    const { rootDirectory, dialect, allowExperiments } = this.#settings;
    const diagnostics = this.#diagnostics;
    const errorsBefore = diagnostics.errorCount;
    const module = loadModule(rootDirectory, directory, dialect.name, diagnostics, namedAt);
    if (diagnostics.errorCount > errorsBefore) this.#broken.add(module);
    checkRequiredVersions(module, dialect, diagnostics);
    for (const { name, range: range2 } of allowExperiments ? [] : module.experiments) {
      const detail = `Releases do not run language experiments. Remove "${name}" from the list.`;
      diagnostics.error("Module uses experimental features", detail, range2);
    }
    this.#modules.set(directory, module);
    return module;
  }
  async #grow(place, path) {
    const children = /* @__PURE__ */ new Map();
    const tree = { ...place, children, earlySettings: this.#settings };
    const scope = earlyScope(tree);
    const calls = [...tree.module.calls.values()];
    const loaded2 = await Promise.all(calls.map((call) => this.#child(tree, call, scope, [...path, call.name])));
    for (const child of loaded2) if (child?.call) children.set(child.call.name, child);
    if (!this.#broken.has(tree.module)) checkPlacement(tree, this.#diagnostics);
    return tree;
  }
  async #child(parent, call, scope, path) {
    if (path.length > MAX_MODULE_DEPTH || ++this.#callCount > MAX_MODULE_CALLS) {
      const detail = `Modules may nest ${MAX_MODULE_DEPTH} deep, with ${MAX_MODULE_CALLS} calls in all.`;
      this.#diagnostics.error("Too many modules", detail, call.range);
      return void 0;
    }
    const request = evaluateSource(call, scope, this.#diagnostics);
    if (!request) return void 0;
    const directory = localDirectory(parent.module.directory, request.source) ?? await this.#settings.fetchModule({ ...request, key: path.join(".") });
    if (directory === void 0) return void 0;
    const module = this.#module(directory, request.range);
    for (let caller = parent; caller; caller = caller.parent) {
      if (caller.module !== module) continue;
      this.#diagnostics.error(
        "Module calls itself",
        `This call leads back to "${directory}", and would never end.`,
        request.range
      );
      return void 0;
    }
    const declaration = within(parent.declaration, `module.${call.name}`);
    return this.#grow(
      { module, declaration, parent, call, source: request.source, versionConstraint: request.version },
      path
    );
  }
};

// src/engines/stored-state.ts
async function loadState(backend) {
  const bytes = await backend?.read();
  if (bytes === void 0) return void 0;
  const state = parseState(bytes);
  return { bytes, state, identity: stateIdentity(bytes, state) };
}
function describeState(loaded2) {
  return loaded2 && { identity: loaded2.identity, resources: countManaged(loaded2.state) };
}
function countManaged({ objects }) {
  return [...objects.values()].filter(({ address }) => address.mode === "managed").length;
}
function backendFor(plan, backend) {
  if (backend === void 0) {
    throw new UserError(
      "This root has nowhere to keep its state, so it cannot be applied. Give it a backend, or set `git-state: true`."
    );
  }
  const bothLocal = isLocalLocation(backend.location) && isLocalLocation(plan.stateLocation);
  if (backend.location === plan.stateLocation || bothLocal) return backend;
  const planned = plan.stateLocation === void 0 ? "with nowhere to keep state" : `for the state at ${plan.stateLocation}`;
  throw new StaleStateError(
    `The plan was made ${planned}, but the state is now at ${backend.location}. Make a new plan.`
  );
}
function checkFreshness(planned, stored) {
  if (planned?.digest === stored?.digest) return;
  throw new StaleStateError(`Saved plan is stale: ${howItMoved(planned, stored)}. Make a new plan.`);
}
function howItMoved(planned, stored) {
  if (planned === void 0) return "there was no state when it was made, and now there is one";
  if (stored === void 0) return "the state that it was made from is gone";
  if (planned.lineage !== stored.lineage) return "the state was replaced by one of another lineage";
  if (planned.serial === stored.serial) return "the state was edited after it was made";
  return `the state changed after it was made (serial ${planned.serial}, now ${stored.serial})`;
}

// src/planner/install/lock-file.ts
import { join as join2 } from "node:path";
var LOCK_FILE_NAME = ".terraform.lock.hcl";
var HEADER2 = '# Provider versions and checksums, written by "planseal init".\n# Keep this file in version control.\n';
function readLockFile(directory) {
  const text2 = readOptionalFile(join2(directory, LOCK_FILE_NAME));
  return text2 === void 0 ? /* @__PURE__ */ new Map() : parseLockFile(text2);
}
function parseLockFile(text2) {
  const locks = /* @__PURE__ */ new Map();
  const shape = { blocks: { provider: ["source"], module: ["path"] } };
  for (const { type, labels, body, range: range2 } of readSettings(parseSettings(LOCK_FILE_NAME, text2), shape).blocks) {
    if (type !== "provider") continue;
    const [source = ""] = labels;
    if (!isProviderSource(source)) {
      throw mistakeAt(range2, `${quote(source)} is not a full provider address in lower case: HOST/NAMESPACE/TYPE.`);
    }
    if (locks.has(source)) throw mistakeAt(range2, `${source} is locked twice.`);
    const content = readSettings(body, { required: ["version"], optional: ["constraints", "hashes"] });
    const version = textSetting(content, "version") ?? "";
    const parsed = parseVersion(version);
    if (parsed === void 0 || versionText(parsed) !== version) {
      throw mistakeAt(range2, `${quote(version)} is not an exact version, such as "1.2.0".`);
    }
    const hashes = listSetting(content, "hashes");
    if (!hashes.every((hash) => /^[^:]+:/.test(hash))) {
      throw mistakeAt(range2, 'Each hash must start with its scheme, such as "h1:".');
    }
    locks.set(source, { version, constraints: textSetting(content, "constraints"), hashes });
  }
  return locks;
}
function isProviderSource(source) {
  return /^[\p{L}\p{N}][\p{L}\p{N}.:-]*(\/[\p{L}\p{N}-][\p{L}\p{N}_-]*){2}$/u.test(source) && source === source.toLowerCase();
}
function lockFileBlocks(locks) {
  const sorted = [...locks].sort(([a], [b]) => compareStrings(a.replaceAll("/", "\0"), b.replaceAll("/", "\0")));
  const blocks = sorted.map(([source, { version, constraints, hashes }]) => {
    const hashLines = [...new Set(hashes)].sort(compareStrings).map((hash) => `    ${quote(hash)},`);
    const lines = [
      `provider ${quote(source)} {`,
      ...constraints ? [`  version     = ${quote(version)}`, `  constraints = ${quote(constraints)}`] : [`  version = ${quote(version)}`],
      ...hashLines.length === 0 ? [] : ["  hashes = [", ...hashLines, "  ]"],
      "}"
    ];
    return `
${lines.join("\n")}
`;
  });
  return blocks.join("");
}
async function writeLockFile(directory, locks) {
  const path = join2(directory, LOCK_FILE_NAME);
  const header = /^(#.*\n)+/.exec(readOptionalFile(path)?.replaceAll("\r", "") ?? "")?.[0] ?? HEADER2;
  await writeAtomically(path, header + lockFileBlocks(locks));
}

// src/state/backends/open.ts
import { readFile } from "node:fs/promises";
import { resolve as resolve3 } from "node:path";

// src/language/expressions/body-layout.ts
var DYNAMIC_LABELS = ["type"];
var readings = /* @__PURE__ */ new WeakMap();
var labelsOf = ({ nesting }) => nesting === "map" ? ["key"] : [];
function blockFormOf({ type }) {
  if (type.kind !== "list" && type.kind !== "set" || type.element.kind !== "object") return void 0;
  const attributes = mapEntries(type.element.attributes, (inner) => ({ type: inner, optional: true }));
  return { nesting: type.kind, block: { attributes, blocks: /* @__PURE__ */ new Map() }, minItems: 0, maxItems: 0 };
}
function hasNestedAttributes({ attributes, blocks }) {
  return [...attributes.values()].some(({ nested }) => nested !== void 0) || [...blocks.values()].some(({ block }) => hasNestedAttributes(block));
}
function readingOf(schema) {
  let reading = readings.get(schema);
  if (reading === void 0) {
    const blockForms = /* @__PURE__ */ new Map();
    for (const [name, attribute] of schema.attributes) {
      const form = blockFormOf(attribute);
      if (form !== void 0) blockForms.set(name, form);
    }
    if (blockForms.size > 0 && hasNestedAttributes(schema)) blockForms.clear();
    const shape = {
      attributes: mapEntries(schema.attributes, ({ required }) => required ? "required" : "optional"),
      blocks: mapEntries(schema.blocks, labelsOf).set("dynamic", DYNAMIC_LABELS)
    };
    reading = { shape, blockForms, layouts: /* @__PURE__ */ new WeakMap() };
    readings.set(schema, reading);
  }
  return reading;
}
function layoutOf(body, schema) {
  const reading = readingOf(schema);
  let layout = reading.layouts.get(body);
  if (layout === void 0) {
    layout = readLayout(body, schema, reading);
    reading.layouts.set(body, layout);
  }
  return layout;
}
var typeOf = (block) => block.type === "dynamic" ? block.labels[0] ?? "" : block.type;
function attributesWrittenAsBlocks(body, names) {
  if (names.length === 0) return [];
  const ignored = new Diagnostics();
  const { rest } = body.readPart(bodyShape({ optional: [...names] }), ignored);
  const blocks = new Map(names.map((name) => [name, []])).set("dynamic", DYNAMIC_LABELS);
  const written = new Set(rest.readPart({ attributes: /* @__PURE__ */ new Map(), blocks }, ignored).blocks.map(typeOf));
  return names.filter((name) => written.has(name));
}
function readLayout(body, schema, { shape, blockForms }) {
  const diagnostics = new Diagnostics();
  const asBlocks = attributesWrittenAsBlocks(body, [...blockForms.keys()]);
  const content = body.read(
    {
      attributes: new Map([...shape.attributes].filter(([name]) => !asBlocks.includes(name))),
      blocks: new Map([...shape.blocks, ...asBlocks.map((name) => [name, []])])
    },
    diagnostics
  );
  const blockTypes = /* @__PURE__ */ new Map();
  for (const [name, nested] of schema.blocks) {
    if (nested.minItems > 0) blockTypes.set(name, { schema: nested, isAttribute: false, blocks: [] });
  }
  for (const block of content.blocks) {
    const name = typeOf(block);
    const nested = schema.blocks.get(name) ?? blockForms.get(name);
    if (nested === void 0) {
      const detail = `There is no block type "${name}" here.${didYouMean(name, [...schema.blocks.keys()])}`;
      diagnostics.error("Unsupported block type", detail, block.labelRanges[0] ?? block.range);
      continue;
    }
    const group = blockTypes.get(name) ?? { schema: nested, isAttribute: blockForms.has(name), blocks: [] };
    blockTypes.set(name, group);
    const written = block.type === "dynamic" ? readDynamicBlock(block, nested, diagnostics) : { body: block.body, range: block.range, key: block.labels[0] };
    if (written !== void 0) group.blocks.push(written);
  }
  return { attributes: content.attributes, blockTypes, diagnostics: diagnostics.all };
}
var UNLABELLED = bodyShape({ required: ["for_each"], optional: ["iterator"], blocks: { content: [] } });
var LABELLED = bodyShape({ required: ["for_each", "labels"], optional: ["iterator"], blocks: { content: [] } });
function readDynamicBlock(block, schema, diagnostics) {
  const refuse = (summary, detail, range2) => {
    diagnostics.error(summary, detail, range2);
    return void 0;
  };
  const { attributes, blocks } = block.body.read(schema.nesting === "map" ? LABELLED : UNLABELLED, diagnostics);
  const [content, second] = blocks;
  if (content === void 0) {
    return refuse("Missing dynamic content block", 'Put what each block holds in a "content" block.', block.range);
  }
  if (second !== void 0) {
    return refuse("Extraneous dynamic content block", 'A dynamic block has one "content" block.', second.range);
  }
  const named = attributes.get("iterator")?.expression;
  const iterator = named === void 0 ? typeOf(block) : asKeyword(named);
  if (iterator === void 0) {
    return refuse("Invalid dynamic iterator name", "The iterator is one name, unquoted.", named?.range ?? block.range);
  }
  const labels = attributes.get("labels")?.expression;
  const keys = labels && asList(labels);
  if (labels !== void 0 && keys?.length !== 1) {
    return refuse("Invalid dynamic block labels", "Blocks of this type have one label: write [LABEL].", labels.range);
  }
  const forEach = attributes.get("for_each")?.expression;
  if (forEach === void 0 || schema.nesting === "map" && labels === void 0) return void 0;
  return { body: content.body, range: block.range, dynamic: { forEach, iterator, key: keys?.[0] } };
}

// src/language/expressions/decode.ts
function decodeBody(body, schema, scope, diagnostics) {
  return decodeObject(body, schema, { scope, diagnostics, bindings: void 0, marks: 0 });
}
function decodeObject(body, schema, decoding) {
  const layout = layoutOf(body, schema);
  for (const diagnostic of layout.diagnostics) decoding.diagnostics.report(diagnostic);
  const entries = new Map(emptyValue(schema).entries);
  for (const [name, attribute] of layout.attributes) {
    const wanted = schema.attributes.get(name);
    if (wanted !== void 0) entries.set(name, decodeAttribute(attribute, wanted, decoding));
  }
  for (const [name, group] of layout.blockTypes) entries.set(name, decodeBlocks(name, group, body.range, decoding));
  const type = impliedType(schema);
  return hasDynamic(type) ? objectLike(type, entries) : keyedValue(type, entries);
}
var nestedConstraints = /* @__PURE__ */ new WeakMap();
function constraintOf({ type, nested }) {
  if (nested === void 0) return type;
  let constraint = nestedConstraints.get(nested);
  if (constraint === void 0) {
    const optional = [...nested.attributes].filter(([, { required }]) => !required).map(([name]) => name);
    const element = objectType(mapEntries(nested.attributes, constraintOf), new Set(optional));
    constraint = nested.nesting === "single" ? element : { kind: nested.nesting, element };
    nestedConstraints.set(nested, constraint);
  }
  return constraint;
}
function decodeAttribute({ name, expression }, schema, decoding) {
  const { scope, diagnostics, bindings, marks } = decoding;
  const value = evaluate(expression, scope, diagnostics, bindings);
  try {
    return convert(withMarks(value, marks), constraintOf(schema));
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const detail = `The value does not suit "${name}": ${error.located}.`;
    diagnostics.error("Incorrect attribute value type", detail, expression.range);
    return unknownValue(schema.type);
  }
}
function decodeBlocks(name, group, parent, decoding) {
  const { schema } = group;
  const decoded = [];
  let isUnknown = false;
  for (const block of group.blocks) {
    if (block.dynamic === void 0) {
      decoded.push({ key: block.key, range: block.range, value: decodeObject(block.body, schema.block, decoding) });
      continue;
    }
    const collection = forEachValue(block.dynamic.forEach, decoding);
    if (collection.kind === "unknown") {
      isUnknown = true;
      reportLayout(block.body, schema.block, decoding.diagnostics);
    }
    for (const [key, value] of keysAndValues(collection)) {
      const iterator = objectValue(Object.entries({ key, value }));
      const bindings = bind(decoding.bindings, block.dynamic.iterator, iterator, collection.marks !== 0);
      const inner = { ...decoding, bindings, marks: collection.marks };
      const label = block.dynamic.key && labelValue(block.dynamic.key, inner);
      decoded.push({ key: label, range: block.range, value: decodeObject(block.body, schema.block, inner) });
    }
  }
  const type = nestedBlockType(schema);
  if (isUnknown) return unknownValue(type);
  checkCount(name, group, decoded, parent, decoding.diagnostics);
  if (decoded.length === 0) return group.isAttribute ? nullValue(type) : absentBlocks(schema);
  return gather(name, group, decoded, decoding.diagnostics);
}
function reportLayout(body, schema, diagnostics) {
  const layout = layoutOf(body, schema);
  for (const diagnostic of layout.diagnostics) diagnostics.report(diagnostic);
  for (const group of layout.blockTypes.values()) {
    for (const block of group.blocks) reportLayout(block.body, group.schema.block, diagnostics);
  }
}
function forEachValue(expression, { scope, diagnostics, bindings }) {
  const value = evaluate(expression, scope, diagnostics, bindings);
  if (value.kind !== "null" && !isPrimitiveType(value.type)) return value;
  const found = value.kind === "null" ? "null" : `a ${typeName(value.type)}`;
  const detail = `The for_each of a dynamic block must be a collection, and this is ${found}.`;
  diagnostics.error("Invalid dynamic for_each value", detail, expression.range);
  return unknownValue(value.type);
}
function labelValue(expression, { scope, diagnostics, bindings }) {
  const errors = diagnostics.errorCount;
  const label = tryConvert(evaluate(expression, scope, diagnostics, bindings), STRING);
  if (label?.kind === "string" && label.marks === 0) return label.value;
  if (diagnostics.errorCount === errors) {
    const detail = "A label must be a string that is known while planning, and is neither sensitive nor ephemeral.";
    diagnostics.error("Invalid dynamic block label", detail, expression.range);
  }
  return void 0;
}
function checkCount(name, { schema: { nesting, minItems, maxItems } }, blocks, parent, diagnostics) {
  if (nesting === "map") return;
  const isSingle = nesting === "single" || nesting === "group";
  const most = isSingle ? 1 : maxItems || Infinity;
  const extra = blocks[most];
  if (extra !== void 0) {
    const summary = isSingle ? `Duplicate ${name} block` : `Too many ${name} blocks`;
    diagnostics.error(summary, `The number of "${name}" blocks must be ${most} at most.`, extra.range);
  } else if (blocks.length < minItems) {
    const summary = isSingle ? `Missing ${name} block` : `Insufficient ${name} blocks`;
    diagnostics.error(summary, `The number of "${name}" blocks must be ${minItems} at least.`, parent);
  }
}
function gather(name, { schema }, blocks, diagnostics) {
  const type = nestedBlockType(schema);
  const values = blocks.map(({ value }) => value);
  if (schema.nesting === "single" || schema.nesting === "group") return values[0] ?? absentBlocks(schema);
  if (schema.nesting === "map") {
    const entries = /* @__PURE__ */ new Map();
    for (const { key, value, range: range2 } of blocks) {
      if (key === void 0) continue;
      if (!entries.has(key)) entries.set(key, value);
      else diagnostics.error(`Duplicate ${name} block`, `Another "${name}" block has the same label.`, range2);
    }
    return type.kind === "map" ? keyedValue(type, sortedMap(entries)) : objectValue(entries);
  }
  if (!isCollectionType(type)) return tupleValue(values);
  const collection = hasDynamic(type) ? tryConvert(tupleValue(values), type) : sequenceValue(type, values);
  if (collection !== void 0) return collection;
  const detail = `Each argument must have the same type in every "${name}" block.`;
  diagnostics.error(`Inconsistent argument types in ${name} blocks`, detail, blocks[0]?.range);
  return unknownValue(type);
}
function expressionsIn(body, schema) {
  const traversals = [];
  const calls = [];
  const add2 = (expression, iterators) => {
    const uses = usesIn(expression);
    for (const traversal of uses.traversals) if (!iterators.includes(traversal.root)) traversals.push(traversal);
    for (const call of uses.calls) calls.push(call);
  };
  const visit = (current, currentSchema, iterators) => {
    const layout = layoutOf(current, currentSchema);
    for (const { expression } of layout.attributes.values()) add2(expression, iterators);
    for (const group of layout.blockTypes.values()) {
      for (const { body: inner, dynamic } of group.blocks) {
        const inside = dynamic === void 0 ? iterators : [...iterators, dynamic.iterator];
        if (dynamic !== void 0) add2(dynamic.forEach, iterators);
        if (dynamic?.key !== void 0) add2(dynamic.key, inside);
        visit(inner, group.schema.block, inside);
      }
    }
  };
  visit(body, schema, []);
  return { traversals, calls };
}
function rangeOfPath(body, schema, path) {
  const [step, ...rest] = path;
  const name = step?.kind === "attribute" ? step.name : step?.kind === "key" ? step.key : void 0;
  if (name === void 0) return void 0;
  const layout = layoutOf(body, schema);
  const group = layout.blockTypes.get(name);
  if (group === void 0) return layout.attributes.get(name)?.expression.range;
  const isSingle = group.schema.nesting === "single" || group.schema.nesting === "group";
  const block = blockAt(group.blocks, rest);
  const inner = block && rangeOfPath(block.body, group.schema.block, isSingle ? rest : rest.slice(1));
  return inner ?? (block ?? group.blocks[0])?.range;
}
function blockAt(blocks, [step]) {
  if (blocks.length === 1) return blocks[0];
  if (step?.kind === "key") return blocks.find(({ key }) => key === step.key);
  return step?.kind === "index" && blocks.every(({ dynamic }) => dynamic === void 0) ? blocks[step.index] : void 0;
}

// src/state/backends/remote.ts
var REMOTE_BACKENDS = /* @__PURE__ */ new Map([
  ["azurerm", async () => (await import("./state-backends-azure-azurerm.js")).AZURERM_BACKEND],
  ["gcs", async () => (await import("./state-backends-google-gcs.js")).GCS_BACKEND],
  ["http", async () => (await import("./state-backends-http.js")).HTTP_BACKEND],
  ["s3", async () => (await import("./state-backends-aws-s3.js")).S3_BACKEND]
]);

// src/state/backends/open.ts
var CLI_ONLY_TYPES = ["remote", "consul", "cos", "kubernetes", "oci", "oss", "pg"];
async function openBackend({ type, inherited = [], block, overrides }, context, diagnostics) {
  const errorsBefore = diagnostics.errorCount;
  try {
    const kind = await backendKind(type);
    const settings = /* @__PURE__ */ new Map();
    for (const pair of inherited) addPair(settings, pair, kind.schema, new Diagnostics());
    if (block !== void 0) addBody(settings, block.body, block.scope, kind.schema, diagnostics);
    for (const override of overrides) {
      if (override.includes("=")) addPair(settings, override, kind.schema, diagnostics);
      else
        addBody(
          settings,
          await readOverrideFile(override, context, diagnostics),
          CONSTANT_SCOPE,
          kind.schema,
          diagnostics
        );
    }
    if (diagnostics.errorCount > errorsBefore) return void 0;
    const config = completeConfig(type, kind.schema, settings);
    return { backend: kind.open(config, context), config };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    diagnostics.error("Invalid backend configuration", error.message, block?.range);
    return void 0;
  }
}
async function openBackendWith(type, given, context) {
  const kind = await backendKind(type);
  if (given.kind !== "null" && !isKeyed(given)) throw new UserError("The settings of a backend must be an object.");
  const settings = new Map(isKeyed(given) ? given.entries : []);
  for (const name of settings.keys()) {
    if (!kind.schema.attributes.has(name) && !kind.schema.blocks.has(name)) {
      throw new UserError(unknownSetting(name, kind.schema));
    }
  }
  return kind.open(completeConfig(type, kind.schema, settings), context);
}
async function backendKind(type) {
  if (type === "local") return LOCAL_BACKEND;
  const load2 = REMOTE_BACKENDS.get(type);
  if (load2 !== void 0) return load2();
  if (CLI_ONLY_TYPES.includes(type)) {
    throw new UserError(`The built-in engine has no "${type}" backend. Use \`engine: tofu\` or \`engine: terraform\`.`);
  }
  const suggestion = didYouMean(type, ["local", ...REMOTE_BACKENDS.keys(), ...CLI_ONLY_TYPES]);
  throw new UserError(`There is no backend type named "${type}".${suggestion}`);
}
function addBody(settings, body, scope, schema, diagnostics) {
  const attributes = [...schema.attributes].map(
    ([name, attribute]) => [name, { ...attribute, required: false, optional: true }]
  );
  const decoded = unmarkDeep(decodeBody(body, { ...schema, attributes: new Map(attributes) }, scope, diagnostics));
  if (!isKeyed(decoded)) return;
  for (const [name, value] of decoded.entries) {
    const isAbsentBlock = schema.blocks.has(name) && isSequence(value) && value.items.length === 0;
    if (value.kind !== "null" && !isAbsentBlock) settings.set(name, value);
  }
}
function addPair(settings, pair, schema, diagnostics) {
  const name = pair.slice(0, pair.indexOf("=")).trim();
  const text2 = pair.slice(pair.indexOf("=") + 1);
  const kind = schema.attributes.get(name)?.type.kind;
  if (kind === void 0) {
    diagnostics.error("Invalid backend configuration argument", unknownSetting(name, schema));
  } else if (kind === "string" || kind === "number" || kind === "bool") {
    settings.set(name, stringValue(text2));
  } else {
    const problems = new Diagnostics();
    const value = evaluate(parseExpression({ name, text: text2 }, problems), CONSTANT_SCOPE, problems);
    if (!problems.hasErrors) settings.set(name, value);
    else
      diagnostics.error(
        "Invalid backend configuration argument",
        `The value of "${name}" is not a constant HCL expression.`
      );
  }
}
async function readOverrideFile(path, { directory }, diagnostics) {
  const text2 = await readFile(resolve3(directory, path), "utf8").catch((error) => {
    const cause = codeOf(error) === "ENOENT" ? "does not exist" : `cannot be read: ${messageOf(error)}`;
    throw new UserError(`The backend configuration file "${path}" ${cause}. A single setting is written as key=value.`);
  });
  return parseFile({ name: path, text: text2 }, diagnostics);
}
function completeConfig(type, schema, settings) {
  for (const [name, { required }] of schema.attributes) {
    if (required && (settings.get(name)?.kind ?? "null") === "null") {
      throw new UserError(`The "${type}" backend needs "${name}". Set it in the configuration, or with backend-config.`);
    }
  }
  for (const [name, value] of settings) {
    if (value.hasUnknown) throw new UserError(`The backend's "${name}" must be known before planning starts.`);
  }
  try {
    return coerceToSchema(schema, unmarkDeep(objectValue(settings)));
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    throw new UserError(`The backend's "${pathText(error.path).replace(/^\./, "")}" is not suitable: ${error.message}.`);
  }
}
function unknownSetting(name, schema) {
  return `This backend has no setting named "${name}".${didYouMean(name, [...schema.attributes.keys()])}`;
}

// src/engines/builtin/remote-state.ts
import { basename, dirname, resolve as resolve4 } from "node:path";
function remoteStateReader(settings, dialect, upstreamOutputs) {
  const reads = /* @__PURE__ */ new Map();
  return async (config) => {
    const backend = await upstreamBackend(settings, config);
    const read = upstreamOutputs?.get(backend.location) ?? reads.get(backend.location) ?? storedOutputs(backend);
    if (read instanceof Promise) reads.set(backend.location, read);
    const defaults = memberOf(config, "defaults");
    if (defaults.kind !== "null" && !isKeyed(defaults)) throw new UserError('"defaults" must be an object or a map.');
    const outputs = objectValue(new Map([...isKeyed(defaults) ? defaults.entries : [], ...await read]));
    const entries = new Map(isKeyed(config) ? config.entries : []);
    return objectValue(entries.set("outputs", dialect === "terraform" ? unmarkDeep(outputs) : outputs));
  };
}
async function upstreamBackend(settings, config) {
  const type = textOf2(config, "backend") ?? "";
  const workspace = textOf2(config, "workspace") ?? DEFAULT_WORKSPACE;
  const given = memberOf(config, "config");
  if (type === "git") return gitState(settings, textOf2(given, "state_id"), workspace);
  const { directory, environment, identityToken } = settings;
  const sibling = siblingStateFile(settings, config);
  if (sibling === void 0) return openBackendWith(type, given, { workspace, directory, environment, identityToken });
  const unit = {
    directory: portablePath(repositoryTop(directory) ?? directory, dirname(sibling)),
    deployment: void 0,
    label: void 0
  };
  return gitState(settings, defaultStateId(unit), workspace);
}
function siblingStateFile({ directory, defaultState }, config) {
  const path = textOf2(config, "backend") === "local" ? textOf2(memberOf(config, "config"), "path") : void 0;
  if (typeof defaultState === "string" || path === void 0 || basename(path) !== LOCAL_STATE_FILE) return void 0;
  const top = repositoryTop(directory);
  const file = resolve4(directory, path);
  return top !== void 0 && isInside(top, file) ? file : void 0;
}
function gitState({ openGitState }, stateId, workspace) {
  if (stateId === void 0) {
    throw new UserError(
      `The "git" backend needs \`config = { state_id = "..." }\`: the other root's directory, or its state-id.`
    );
  }
  if (openGitState === void 0) {
    throw new UserError("Reading git state needs the encryption key, and `git-state: true` or -git-state.");
  }
  return openGitState(stateId, workspace);
}
async function storedOutputs(backend) {
  const loaded2 = await loadState(backend);
  if (loaded2 === void 0) throw new UserError(`Unable to find remote state: there is none at ${backend.location}.`);
  return loaded2.state.outputs;
}
function memberOf(value, name) {
  return (isKeyed(value) ? value.entries.get(name) : void 0) ?? nullValue(DYNAMIC);
}
function textOf2(value, name) {
  const member = memberOf(value, name);
  return member.kind === "string" ? member.value : void 0;
}

// src/planner/config/variable-values.ts
var ENVIRONMENT_PREFIX = "TF_VAR_";
var DEFAULT_FILES = ["terraform.tfvars", "terraform.tfvars.json"];
function automaticVariableFiles(directory) {
  const names = listFiles(directory, ".", new Diagnostics());
  return [
    ...DEFAULT_FILES.filter((name) => names.includes(name)),
    ...names.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name))
  ];
}
function collectVariableValues(sources, diagnostics) {
  const values = /* @__PURE__ */ new Map();
  for (const [name, text2] of Object.entries(sources.environment)) {
    if (text2 === void 0 || !name.startsWith(ENVIRONMENT_PREFIX)) continue;
    values.set(name.slice(ENVIRONMENT_PREFIX.length), { origin: "environment", text: text2, secret: false });
  }
  const automatic = automaticVariableFiles(sources.directory).map((path) => ({ kind: "file", path }));
  for (const source of [...automatic, ...sources.arguments]) {
    if (source.kind === "value")
      values.set(source.name, { origin: "argument", text: source.text, secret: source.secret });
    else readVariableFile(sources.directory, source.path, values, withoutExcerpts(diagnostics));
  }
  return values;
}
function withoutExcerpts(diagnostics) {
  let concealed;
  return new Diagnostics(({ range: range2, ...diagnostic }) => {
    concealed ??= range2 && { name: range2.file.name, text: conceal(range2.file.text) };
    diagnostics.report({ ...diagnostic, range: range2 && concealed && { ...range2, file: concealed } });
  });
}
function conceal(text2) {
  return text2.replace(/^([ \t]*[\w-]+ += )?(.*)/gm, (_, name = "", rest) => name + rest.replace(/[^\s"'{}[\],=]/g, "*"));
}
function readVariableFile(directory, path, values, diagnostics) {
  const file = readSourceFile(directory, path, diagnostics);
  if (!file) return;
  const body = parseFile(file, diagnostics);
  const declaration = body instanceof NativeBody && body.blocks.find(({ type }) => type === "variable");
  if (declaration) {
    const detail = 'A variable file only gives values, as in name = "value". Declare variables in a .tf file.';
    diagnostics.error("Variable declaration in .tfvars file", detail, declaration.range);
    return;
  }
  for (const { name, expression, nameRange } of body.readAttributes(diagnostics).values()) {
    values.set(name, { origin: "file", expression, nameRange });
  }
}
function resolveVariableValues(collected, declared, diagnostics) {
  const values = /* @__PURE__ */ new Map();
  for (const [name, unparsed] of collected) {
    const variable = declared.get(name);
    if (variable) {
      values.set(name, parseVariableValue(unparsed, variable, diagnostics));
    } else if (unparsed.origin !== "environment") {
      const place = unparsed.origin === "file" ? ` at ${placeOf(unparsed.nameRange)}` : "";
      const detail = `A value is given${place} for "${name}", and no such variable is declared.${didYouMean(name, declared.keys())}`;
      diagnostics.report({ severity: place ? "warning" : "error", summary: "Value for undeclared variable", detail });
    }
  }
  return values;
}
function parseVariableValue(unparsed, variable, diagnostics) {
  if (unparsed.origin === "file") return constantValue(unparsed.expression, withoutExcerpts(diagnostics));
  const { text: text2, secret } = unparsed;
  const marks = secret ? SENSITIVE : 0;
  if (variable.parsing === "literal") return withMarks(stringValue(text2), marks);
  const hidden = new Diagnostics(({ summary }) => {
    diagnostics.error(
      summary,
      `The value given for "${variable.name}" is not a valid expression. It is secret, so it is not shown.`,
      variable.range
    );
  });
  const sink = secret || variable.sensitive || variable.ephemeral ? hidden : diagnostics;
  return withMarks(
    constantValue(parseExpression({ name: `<value for var.${variable.name}>`, text: text2 }, sink), sink),
    marks
  );
}

export {
  ResultLedger,
  createFunctionTable,
  earlyScope,
  constantValue,
  constantString,
  constantBool,
  requiredExpression,
  staticList,
  traversalList,
  reportInvalid,
  nameLabel,
  blocksOfType,
  singleBlock,
  declareAll,
  readRequiredProviders,
  providerName,
  readProviderReference,
  readVariable,
  readRemovedLifecycle,
  keyedSegments,
  checkEdition,
  readLocals,
  localDirectory,
  evaluateSource,
  isSameProvider,
  loadModule,
  loadTree,
  modulesOf,
  refuseUnsupported,
  layoutOf,
  decodeBody,
  expressionsIn,
  rangeOfPath,
  loadState,
  describeState,
  countManaged,
  backendFor,
  checkFreshness,
  LOCK_FILE_NAME,
  readLockFile,
  isProviderSource,
  lockFileBlocks,
  writeLockFile,
  openBackend,
  remoteStateReader,
  upstreamBackend,
  siblingStateFile,
  automaticVariableFiles,
  collectVariableValues,
  resolveVariableValues
};
