import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareStrings,
  normalized,
  sortedMap
} from "./language-values-ordering.js";

// src/language/values/type.ts
var STRING = { kind: "string" };
var NUMBER = { kind: "number" };
var BOOL = { kind: "bool" };
var DYNAMIC = { kind: "dynamic" };
var listType = (element) => ({ kind: "list", element });
var setType = (element) => ({ kind: "set", element });
var mapType = (element) => ({ kind: "map", element });
var tupleType = (elements) => ({ kind: "tuple", elements });
function objectType(entries, optional) {
  const attributes = sortedMap(entries);
  return optional?.size ? { kind: "object", attributes, optional } : { kind: "object", attributes };
}

// src/language/values/number.ts
var FULL_PRECISION = 512;
var INTEGER_PRECISION = 64;
var DOUBLE_PRECISION = 53;
var MAX_BINARY_EXPONENT = 2 ** 19;
var POSITIVE_INFINITY = { mantissa: 1n, exponent: Infinity, precision: DOUBLE_PRECISION };
var NEGATIVE_INFINITY = { mantissa: -1n, exponent: Infinity, precision: DOUBLE_PRECISION };
var ArithmeticError = class extends Error {
};
var magnitude = (n) => n < 0n ? -n : n;
var infinity = (negative) => negative ? NEGATIVE_INFINITY : POSITIVE_INFINITY;
var zero = (negative) => negative ? -0 : 0;
var isInfinite = (n) => typeof n !== "number" && n.exponent === Infinity;
var isInteger = (n) => typeof n === "number" || n.exponent >= 0 && n.exponent !== Infinity;
var precisionOf = (n) => typeof n === "number" ? FULL_PRECISION : n.precision;
var isNegative = (n) => typeof n === "number" ? n < 0 || Object.is(n, -0) : n.mantissa < 0n;
var widerPrecision = (a, b) => Math.max(precisionOf(a), precisionOf(b));
function bitLength(n) {
  if (n === 0n) return 0;
  const digits = magnitude(n).toString(16);
  return digits.length * 4 + 28 - Math.clz32(Number.parseInt(digits.charAt(0), 16));
}
function asFloat(n) {
  return typeof n === "number" ? { mantissa: BigInt(n), exponent: 0, precision: FULL_PRECISION } : n;
}
function rounded(mantissa, exponent, precision) {
  if (mantissa === 0n) return 0;
  let bits = magnitude(mantissa);
  const excess = Math.max(0, bitLength(bits) - precision);
  if (excess > 0) {
    const shift = BigInt(excess);
    const dropped = BigInt.asUintN(excess, bits);
    const half = 1n << shift - 1n;
    bits >>= shift;
    if (dropped > half || dropped === half && (bits & 1n) === 1n) bits++;
  }
  const zeros = bitLength(bits & -bits) - 1;
  bits >>= BigInt(zeros);
  const scale = exponent + excess + zeros;
  if (Math.abs(scale) > MAX_BINARY_EXPONENT) throw new ArithmeticError("the number is too large or too small");
  const signed = mantissa < 0n ? -bits : bits;
  if (scale >= 0 && scale + bitLength(bits) <= DOUBLE_PRECISION) return Number(signed << BigInt(scale));
  return { mantissa: signed, exponent: scale, precision };
}
function roundedQuotient(dividend, divisor, exponent, precision) {
  const shift = Math.max(0, precision + 2 + bitLength(divisor) - bitLength(dividend));
  const scaled = magnitude(dividend) << BigInt(shift);
  const quotient = scaled / magnitude(divisor);
  const bits = quotient << 1n | (quotient * magnitude(divisor) === scaled ? 0n : 1n);
  return rounded(dividend < 0n !== divisor < 0n ? -bits : bits, exponent - shift - 1, precision);
}
var SHORT_INTEGER = /^-?\d{1,15}$/;
var DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:([eEpP])([+-]?\d+))?$/;
function parseNumber(text) {
  if (SHORT_INTEGER.test(text)) return Number(text);
  if (/^[+-]?[Ii]nf$/.test(text)) return infinity(text.startsWith("-"));
  const [, sign, whole = "", fraction = "", marker = "e", power = "0"] = DECIMAL.exec(text) ?? [];
  if (whole === "" && fraction === "") return void 0;
  const digits = BigInt(`${sign === "-" ? "-" : ""}${whole}${fraction}`);
  if (digits === 0n) return zero(sign === "-");
  const twos = Number(power) - fraction.length;
  const fives = marker === "p" || marker === "P" ? -fraction.length : twos;
  if (Math.max(Math.abs(twos), Math.abs(fives)) * 4 + bitLength(digits) > MAX_BINARY_EXPONENT) return void 0;
  return fives >= 0 ? rounded(digits * 5n ** BigInt(fives), twos, FULL_PRECISION) : roundedQuotient(digits, 5n ** BigInt(-fives), twos, FULL_PRECISION);
}
function decimalOf(mantissa, exponent) {
  const text = (exponent >= 0 ? mantissa << BigInt(exponent) : mantissa * 5n ** BigInt(-exponent)).toString();
  return { digits: withoutTrailingZeros(text), point: text.length + Math.min(exponent, 0) };
}
function withoutTrailingZeros(digits) {
  let end = digits.length;
  while (end > 0 && digits[end - 1] === "0") end--;
  return digits.slice(0, end);
}
function cutDecimal({ digits, point }, length, direction) {
  if (length >= digits.length) return { digits, point };
  const kept = digits.slice(0, length);
  const rest = digits.slice(length);
  const nearerAbove = rest === "5" ? Number(kept.at(-1) ?? 0) % 2 === 1 : rest > "5";
  if (direction === "down" || direction === "nearest" && !nearerAbove) {
    return { digits: withoutTrailingZeros(kept), point };
  }
  const raised = (BigInt(kept) + 1n).toString();
  return { digits: withoutTrailingZeros(raised), point: point + raised.length - length };
}
function shortestDecimal({ mantissa, exponent, precision }) {
  const padding = Math.max(precision - bitLength(mantissa), 0) + 1;
  const halves = magnitude(mantissa) << BigInt(padding);
  const exact = decimalOf(magnitude(mantissa), exponent);
  const below = decimalOf(halves - 1n, exponent - padding).digits;
  const above = decimalOf(halves + 1n, exponent - padding).digits;
  const endsReadBack = padding > 1;
  for (let length = 1; length < exact.digits.length; length++) {
    const digit = Number(exact.digits[length - 1]);
    const ceiling = Number(above[length - 1] ?? 0);
    const mayDrop = digit !== Number(below[length - 1] ?? 0) || endsReadBack && length === below.length;
    const mayRaise = digit !== ceiling && (endsReadBack || digit + 1 < ceiling || length < above.length);
    if (mayDrop || mayRaise) return cutDecimal(exact, length, mayDrop ? mayRaise ? "nearest" : "down" : "up");
  }
  return exact;
}
function plainText({ digits, point }) {
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  return point >= digits.length ? digits.padEnd(point, "0") : `${digits.slice(0, point)}.${digits.slice(point)}`;
}
var formatted = /* @__PURE__ */ new WeakMap();
function formatNumber(n) {
  if (typeof n === "number") return Object.is(n, -0) ? "-0" : String(n);
  if (n.exponent === Infinity) return n.mantissa < 0n ? "-Inf" : "+Inf";
  let text = formatted.get(n);
  if (text === void 0) {
    text = (n.mantissa < 0n ? "-" : "") + plainText(shortestDecimal(n));
    formatted.set(n, text);
  }
  return text;
}
function formatSignificant(n, count) {
  if (isInfinite(n) || typeof n === "number" && Math.abs(n) < 10 ** count) return formatNumber(n);
  const { mantissa, exponent } = asFloat(n);
  const decimal = cutDecimal(decimalOf(magnitude(mantissa), exponent), count, "nearest");
  const sign = mantissa < 0n ? "-" : "";
  const power = decimal.point - 1;
  if (power >= -4 && power < count) return sign + plainText(decimal);
  const scale = `${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
  return `${sign}${plainText({ digits: decimal.digits, point: 1 })}e${scale}`;
}
var doubleBits = new DataView(new ArrayBuffer(8));
function fromDouble(double) {
  if (Number.isSafeInteger(double)) return double;
  if (Number.isNaN(double)) throw new ArithmeticError("the result is not a number");
  if (!Number.isFinite(double)) return infinity(double < 0);
  doubleBits.setFloat64(0, Math.abs(double));
  const bits = doubleBits.getBigUint64(0);
  const biased = Number(bits >> 52n);
  const mantissa = BigInt.asUintN(52, bits) | (biased === 0 ? 0n : 1n << 52n);
  return rounded(double < 0 ? -mantissa : mantissa, Math.max(biased, 1) - 1075, DOUBLE_PRECISION);
}
function toDouble(n) {
  if (typeof n === "number") return n;
  if (n.exponent === Infinity) return n.mantissa < 0n ? -Infinity : Infinity;
  const available = Math.min(DOUBLE_PRECISION, bitLength(n.mantissa) + n.exponent + 1074);
  if (available < 0) return n.mantissa < 0n ? -0 : 0;
  const near = rounded(n.mantissa, n.exponent, available);
  return typeof near === "number" ? near : Number(near.mantissa) * 2 ** near.exponent;
}
function fromBigInt(integer) {
  return rounded(integer, 0, Math.max(bitLength(integer), INTEGER_PRECISION));
}
function toBigInt(n) {
  if (typeof n === "number") return BigInt(n);
  return isInteger(n) ? n.mantissa << BigInt(n.exponent) : void 0;
}
function exactSum(a, b) {
  const x = asFloat(a);
  const y = asFloat(b);
  const exponent = Math.min(x.exponent, y.exponent);
  const mantissa = (x.mantissa << BigInt(x.exponent - exponent)) + (y.mantissa << BigInt(y.exponent - exponent));
  return { mantissa, exponent };
}
function compareNumbers(a, b) {
  if (typeof a === "number" && typeof b === "number") return a < b ? -1 : a > b ? 1 : 0;
  if (isInfinite(a) || isInfinite(b)) {
    const rank = (n) => isInfinite(n) ? isNegative(n) ? -1 : 1 : 0;
    return Math.sign(rank(a) - rank(b));
  }
  const { mantissa } = exactSum(a, negate(b));
  return mantissa < 0n ? -1 : mantissa > 0n ? 1 : 0;
}
function numbersEqual(a, b) {
  if (typeof a === "number" || typeof b === "number") return a === b;
  if (a.exponent >= 0 || b.exponent >= 0) return a.exponent === b.exponent && a.mantissa === b.mantissa;
  return formatNumber(a) === formatNumber(b);
}
function negate(n) {
  return typeof n === "number" ? -n : { ...n, mantissa: -n.mantissa };
}
function add(a, b, precision = widerPrecision(a, b)) {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  if (isInfinite(a) && isInfinite(b) && isNegative(a) !== isNegative(b)) {
    throw new ArithmeticError("opposite infinities have no sum");
  }
  if (isInfinite(a)) return a;
  if (isInfinite(b)) return b;
  const { mantissa, exponent } = exactSum(a, b);
  return rounded(mantissa, exponent, precision);
}
function subtract(a, b, precision = widerPrecision(a, b)) {
  return add(a, negate(b), precision);
}
function roundedProduct(a, b, precision) {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a * b)) return a * b;
  const negative = isNegative(a) !== isNegative(b);
  if (isInfinite(a) || isInfinite(b)) {
    if (a === 0 || b === 0) throw new ArithmeticError("zero and infinity have no product");
    return infinity(negative);
  }
  if (a === 0 || b === 0) return zero(negative);
  const x = asFloat(a);
  const y = asFloat(b);
  return rounded(x.mantissa * y.mantissa, x.exponent + y.exponent, precision);
}
function multiply(a, b, precision = widerPrecision(a, b)) {
  const product = roundedProduct(a, b, FULL_PRECISION);
  if (typeof product === "number") return product;
  return { ...product, precision: Math.max(precision, bitLength(product.mantissa)) };
}
function divide(a, b, precision = widerPrecision(a, b)) {
  if (a === 0 && b === 0 || isInfinite(a) && isInfinite(b)) {
    throw new ArithmeticError("zero cannot be divided by zero, nor infinity by infinity");
  }
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b;
  const negative = isNegative(a) !== isNegative(b);
  if (b === 0 || isInfinite(a)) return infinity(negative);
  if (a === 0 || isInfinite(b)) return zero(negative);
  const x = asFloat(a);
  const y = asFloat(b);
  return roundedQuotient(x.mantissa, y.mantissa, x.exponent - y.exponent, precision);
}
function modulo(a, b, precision = precisionOf(a)) {
  if (b === 0) return a;
  if (isInfinite(a) || isInfinite(b)) throw new ArithmeticError("there is no remainder with infinity");
  if (typeof a === "number" && typeof b === "number" && a !== 0) return a % b + 0;
  const { mantissa, exponent } = asFloat(truncate(divide(a, b, Math.max(precision, precisionOf(b)))));
  return subtract(a, roundedProduct(b, rounded(mantissa, exponent, precision), precision), precision);
}
function floor(n) {
  if (typeof n === "number") return n + 0;
  return n.exponent >= 0 ? n : rounded(n.mantissa >> BigInt(-n.exponent), 0, n.precision);
}
function ceil(n) {
  if (typeof n === "number") return n + 0;
  return n.exponent >= 0 ? n : rounded((n.mantissa >> BigInt(-n.exponent)) + 1n, 0, n.precision);
}
function truncate(n) {
  return isNegative(n) ? ceil(n) : floor(n);
}

// src/language/values/type-relations.ts
function isPrimitiveType(type) {
  return type.kind === "string" || type.kind === "number" || type.kind === "bool";
}
function isCollectionType(type) {
  return type.kind === "list" || type.kind === "set" || type.kind === "map";
}
function innerTypes(type) {
  if (isCollectionType(type)) return [type.element];
  if (type.kind === "tuple") return type.elements;
  return type.kind === "object" ? [...type.attributes.values()] : [];
}
function shapesMatch(a, b, related) {
  if (a.kind !== b.kind) return false;
  if (isCollectionType(a) && isCollectionType(b)) return related(a.element, b.element);
  if (a.kind === "tuple" && b.kind === "tuple") {
    return a.elements.length === b.elements.length && a.elements.every((element, index) => related(element, b.elements[index] ?? element));
  }
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size) return false;
    for (const [name, attribute] of a.attributes) {
      const other = b.attributes.get(name);
      if (other === void 0 || !related(attribute, other)) return false;
    }
  }
  return true;
}
function sameOptional(a, b) {
  if (a.optional === void 0 || b.optional === void 0) return a.optional === b.optional;
  return a.optional.size === b.optional.size && [...a.optional].every((name) => b.optional?.has(name));
}
function typesEqual(a, b) {
  if (a === b) return true;
  if (a.kind === "object" && b.kind === "object" && !sameOptional(a, b)) return false;
  return shapesMatch(a, b, typesEqual);
}
function conformsTo(given, wanted) {
  return given === wanted || wanted.kind === "dynamic" || shapesMatch(given, wanted, conformsTo);
}
function typeName(type) {
  if (isCollectionType(type)) {
    return `${type.kind} of ${type.element.kind === "dynamic" ? "any single type" : typeName(type.element)}`;
  }
  return type.kind === "dynamic" ? "any type" : type.kind;
}
var dynamicInside = /* @__PURE__ */ new WeakMap();
function hasDynamic(type) {
  if (isCollectionType(type)) return hasDynamic(type.element);
  if (type.kind !== "object" && type.kind !== "tuple") return type.kind === "dynamic";
  let found = dynamicInside.get(type);
  if (found === void 0) {
    found = innerTypes(type).some(hasDynamic);
    dynamicInside.set(type, found);
  }
  return found;
}
var plainTypes = /* @__PURE__ */ new WeakMap();
function withoutOptional(type) {
  if (type.kind === "dynamic" || isPrimitiveType(type)) return type;
  let plain = plainTypes.get(type);
  if (plain === void 0) {
    plain = stripOptional(type);
    plainTypes.set(type, plain);
  }
  return plain;
}
function stripOptional(type) {
  const isOptionalHere = type.kind === "object" && type.optional !== void 0;
  if (!isOptionalHere && innerTypes(type).every((inner) => withoutOptional(inner) === inner)) return type;
  if (isCollectionType(type)) return { kind: type.kind, element: withoutOptional(type.element) };
  if (type.kind === "tuple") return { kind: "tuple", elements: type.elements.map(withoutOptional) };
  if (type.kind !== "object") return type;
  const attributes = new Map([...type.attributes].map(([name, inner]) => [name, withoutOptional(inner)]));
  return { kind: "object", attributes };
}

// src/language/values/set-order.ts
var ESCAPES = new Map(
  Object.entries({
    "\x07": "a",
    "\b": "b",
    "\f": "f",
    "\n": "n",
    "\r": "r",
    "	": "t",
    "\v": "v",
    '"': '"',
    "\\": "\\"
  })
);
var PLAIN_ASCII = /^[ !#-[\]-~]*$/;
var NEEDS_ESCAPE = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
function escaped(character) {
  const code = character.codePointAt(0) ?? 0;
  const [letter, width] = code < 128 ? ["x", 2] : code < 65536 ? ["u", 4] : ["U", 8];
  return `\\${ESCAPES.get(character) ?? letter + code.toString(16).padStart(width, "0")}`;
}
var quoted = (text) => `"${PLAIN_ASCII.test(text) ? text : text.replace(NEEDS_ESCAPE, escaped)}"`;
function orderingText(value, exact) {
  switch (value.kind) {
    case "unknown":
      return "?";
    case "null":
      return "~";
    case "bool":
      return value.value ? "T" : "F";
    case "string":
      return quoted(value.value);
    case "number":
      return exact ? String(toBigInt(value.value) ?? formatNumber(value.value)) : formatSignificant(value.value, 10);
    case "list":
    case "set":
    case "tuple": {
      let text = "";
      for (const item of value.items) text += `${orderingText(item, exact)};`;
      return value.kind === "tuple" ? `<${text}>` : `[${text}]`;
    }
    case "map":
    case "object": {
      let text = "";
      for (const [key, item] of value.entries) {
        text += `${value.kind === "map" ? `${quoted(key)}:` : ""}${orderingText(item, exact)};`;
      }
      return value.kind === "map" ? `{${text}}` : `<${text}>`;
    }
  }
}
function equalityKey(value) {
  return orderingText(value, true);
}
var rankOf = (value) => value.kind === "null" ? 2 : value.kind === "unknown" ? 1 : 0;
function memberOf(value) {
  if (value.kind === "string") return { value, text: value.value };
  return { value, text: orderingText(value, value.kind === "number") };
}
function compareMembers(a, b) {
  if (a.value.kind === "number" && b.value.kind === "number") return compareNumbers(a.value.value, b.value.value);
  return rankOf(a.value) - rankOf(b.value) || compareStrings(a.text, b.text);
}
function distinctInSetOrder(items) {
  if (items.length < 2) return items;
  const distinct = [];
  let first;
  let seen;
  for (const member of items.map(memberOf).sort(compareMembers)) {
    if (first?.text === member.text && first.value.kind === member.value.kind) {
      if (!member.value.hasUnknown) {
        seen ??= /* @__PURE__ */ new Set([equalityKey(first.value)]);
        const key = equalityKey(member.value);
        if (seen.has(key)) continue;
        seen.add(key);
      }
    } else {
      first = member;
      seen = void 0;
    }
    distinct.push(member.value);
  }
  return distinct;
}

// src/language/values/construct.ts
var MAX_UNKNOWN_ELEMENTS = 1e6;
function stringValue(text) {
  return { kind: "string", type: STRING, marks: 0, deepMarks: 0, hasUnknown: false, value: normalized(text) };
}
function numberValue(value, precision = FULL_PRECISION) {
  const number = { kind: "number", type: NUMBER, marks: 0, deepMarks: 0, hasUnknown: false, value };
  return precision === FULL_PRECISION || typeof value !== "number" ? number : { ...number, precision };
}
function integerValue(value) {
  const precision = INTEGER_PRECISION;
  return { kind: "number", type: NUMBER, marks: 0, deepMarks: 0, hasUnknown: false, value, precision };
}
var TRUE = { kind: "bool", type: BOOL, marks: 0, deepMarks: 0, hasUnknown: false, value: true };
var FALSE = { kind: "bool", type: BOOL, marks: 0, deepMarks: 0, hasUnknown: false, value: false };
function boolValue(value) {
  return value ? TRUE : FALSE;
}
var nulls = /* @__PURE__ */ new WeakMap();
function nullValue(type) {
  let value = nulls.get(type);
  if (value === void 0) {
    value = { kind: "null", type, marks: 0, deepMarks: 0, hasUnknown: false };
    nulls.set(type, value);
  }
  return value;
}
function plainUnknown(type, refinements) {
  return { kind: "unknown", type, marks: 0, deepMarks: 0, hasUnknown: true, refinements };
}
var DYNAMIC_UNKNOWN = plainUnknown(DYNAMIC);
var NOT_NULL = { notNull: true };
function unknownValue(type, refinements) {
  if (type.kind === "dynamic") return DYNAMIC_UNKNOWN;
  return (refinements?.notNull ? onlyPossibility(type, refinements) : void 0) ?? plainUnknown(type, refinements);
}
function onlyPossibility(type, { lower, upper, minLength = 0, maxLength }) {
  if (type.kind === "number" && lower?.inclusive && upper?.inclusive && numbersEqual(lower.bound, upper.bound)) {
    return numberValue(lower.bound);
  }
  if (!isCollectionType(type) || minLength !== maxLength || minLength > MAX_UNKNOWN_ELEMENTS) return void 0;
  if (type.kind === "map") return minLength === 0 ? keyedValue(type, /* @__PURE__ */ new Map()) : void 0;
  if (type.kind === "set" && minLength > 1) return void 0;
  return sequenceValue(type, new Array(minLength).fill(unknownValue(type.element)));
}
var CHARACTERS_PER_VALUE = 16;
function summaryOf(items) {
  let deepMarks = 0;
  let hasUnknown = false;
  let size = 1;
  let deepest = 0;
  for (const item of items) {
    deepMarks |= item.deepMarks;
    hasUnknown ||= item.hasUnknown;
    if (isSequence(item) || isKeyed(item)) {
      size += item.size;
      deepest = Math.max(deepest, item.depth);
    } else size += item.kind === "string" ? Math.ceil(item.value.length / CHARACTERS_PER_VALUE) || 1 : 1;
  }
  return { deepMarks, hasUnknown, size, depth: deepest + 1 };
}
function sequenceValue(type, given) {
  const marks = type.kind === "set" ? given.reduce((all, item) => all | item.deepMarks, 0) : 0;
  const unmarked = marks === 0 ? given : given.map((item) => stripMarks(item, marks));
  const items = type.kind === "set" ? distinctInSetOrder(unmarked) : given;
  const { deepMarks, hasUnknown, size, depth } = summaryOf(items);
  const kind = type.kind === "set" || type.kind === "tuple" ? type.kind : "list";
  return { kind, type, marks, deepMarks: deepMarks | marks, hasUnknown, items, size, depth };
}
function keyedValue(type, entries) {
  const { deepMarks, hasUnknown, size, depth } = summaryOf(entries.values());
  const kind = type.kind === "object" ? "object" : "map";
  return { kind, type, marks: 0, deepMarks, hasUnknown, entries, size, depth };
}
var EMPTY_TUPLE = sequenceValue(tupleType([]), []);
var EMPTY_OBJECT = keyedValue({ kind: "object", attributes: /* @__PURE__ */ new Map() }, /* @__PURE__ */ new Map());
function stripMarks(value, marks) {
  if ((value.deepMarks & marks) === 0) return value;
  const left = { marks: value.marks & ~marks, deepMarks: value.deepMarks & ~marks };
  if (isSequence(value)) return { ...value, ...left, items: value.items.map((item) => stripMarks(item, marks)) };
  if (!isKeyed(value)) return { ...value, ...left };
  return { ...value, ...left, entries: mapEntries(value.entries, (item) => stripMarks(item, marks)) };
}
function mapEntries(entries, change) {
  const changed = /* @__PURE__ */ new Map();
  for (const [key, item] of entries) changed.set(key, change(item, key));
  return changed;
}
function decidedType(declared, items) {
  for (const item of items) if (item.type.kind !== "dynamic") return item.type;
  return declared;
}
function typedAs(type, item) {
  if (item.type.kind !== "dynamic") return item;
  return { ...item, type };
}
function collectionOf(make, declared, items) {
  if (!hasDynamic(declared)) return sequenceValue(make(declared), items);
  const element = decidedType(declared, items);
  const typed = items.map((item) => typedAs(element, item));
  return sequenceValue(make(element), typed);
}
function listValue(elementType, items) {
  return collectionOf(listType, elementType, items);
}
function setValue(elementType, items) {
  return collectionOf(setType, elementType, items);
}
function tupleValue(items) {
  if (items.length === 0) return EMPTY_TUPLE;
  return sequenceValue(tupleType(items.map((item) => item.type)), items);
}
function mapValue(elementType, entries) {
  const sorted = sortedMap(entries);
  if (!hasDynamic(elementType)) return keyedValue(mapType(elementType), sorted);
  const element = decidedType(elementType, sorted.values());
  const typed = mapEntries(sorted, (item) => typedAs(element, item));
  return keyedValue(mapType(element), typed);
}
function objectValue(entries) {
  const sorted = sortedMap(entries);
  if (sorted.size === 0) return EMPTY_OBJECT;
  return keyedValue({ kind: "object", attributes: mapEntries(sorted, (item) => item.type) }, sorted);
}
function objectLike(likely, entries) {
  if (likely.kind === "object" && likely.optional === void 0 && hasAttributeTypes(likely, entries)) {
    return keyedValue(likely, entries);
  }
  return keyedValue({ kind: "object", attributes: mapEntries(entries, (item) => item.type) }, entries);
}
function hasAttributeTypes(type, entries) {
  if (type.attributes.size !== entries.size) return false;
  for (const [name, item] of entries) {
    const wanted = type.attributes.get(name);
    if (wanted === void 0 || wanted !== item.type && !typesEqual(wanted, item.type)) return false;
  }
  return true;
}
function isSequence(value) {
  return value.kind === "list" || value.kind === "set" || value.kind === "tuple";
}
function isKeyed(value) {
  return value.kind === "map" || value.kind === "object";
}

export {
  DOUBLE_PRECISION,
  POSITIVE_INFINITY,
  NEGATIVE_INFINITY,
  ArithmeticError,
  isInfinite,
  isInteger,
  precisionOf,
  parseNumber,
  formatNumber,
  fromDouble,
  toDouble,
  fromBigInt,
  toBigInt,
  compareNumbers,
  numbersEqual,
  negate,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  floor,
  ceil,
  equalityKey,
  STRING,
  NUMBER,
  BOOL,
  DYNAMIC,
  listType,
  setType,
  mapType,
  tupleType,
  objectType,
  isPrimitiveType,
  isCollectionType,
  innerTypes,
  typesEqual,
  conformsTo,
  typeName,
  hasDynamic,
  withoutOptional,
  stringValue,
  numberValue,
  integerValue,
  boolValue,
  nullValue,
  DYNAMIC_UNKNOWN,
  NOT_NULL,
  unknownValue,
  sequenceValue,
  keyedValue,
  stripMarks,
  mapEntries,
  listValue,
  setValue,
  tupleValue,
  mapValue,
  objectValue,
  objectLike,
  isSequence,
  isKeyed
};
