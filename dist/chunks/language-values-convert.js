import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withMarks
} from "./language-values-marks.js";
import {
  BOOL,
  DYNAMIC,
  NEGATIVE_INFINITY,
  NOT_NULL,
  POSITIVE_INFINITY,
  boolValue,
  compareNumbers,
  conformsTo,
  equalityKey,
  formatNumber,
  hasDynamic,
  innerTypes,
  isCollectionType,
  isKeyed,
  isPrimitiveType,
  isSequence,
  listValue,
  mapEntries,
  mapValue,
  nullValue,
  numberValue,
  numbersEqual,
  objectLike,
  objectType,
  parseNumber,
  setValue,
  stringValue,
  tupleType,
  tupleValue,
  typeName,
  typesEqual,
  unknownValue,
  withoutOptional
} from "./language-values-construct.js";
import {
  quote
} from "./language-quote.js";

// src/language/values/refinements.ts
function isNeverNull(value) {
  return value.kind === "unknown" ? value.refinements?.notNull === true : value.kind !== "null";
}
function refineNotNull(value) {
  if (value.kind !== "unknown" || value.refinements?.notNull) return value;
  return withMarks(unknownValue(value.type, { ...value.refinements, notNull: true }), value.marks);
}
function lengthRange(value) {
  if (isSequence(value)) {
    const max = value.items.length;
    return { min: value.kind === "set" && value.hasUnknown ? 1 : max, max };
  }
  if (isKeyed(value)) return { min: value.entries.size, max: value.entries.size };
  if (value.type.kind === "tuple") return { min: value.type.elements.length, max: value.type.elements.length };
  const refinements = value.kind === "unknown" ? value.refinements : void 0;
  return { min: refinements?.minLength ?? 0, max: refinements?.maxLength ?? Infinity };
}
function numberRange(value) {
  const exact = value.kind === "number" ? { bound: value.value, inclusive: true } : void 0;
  const refinements = value.kind === "unknown" ? value.refinements : void 0;
  return {
    lower: exact ?? refinements?.lower ?? { bound: NEGATIVE_INFINITY, inclusive: true },
    upper: exact ?? refinements?.upper ?? { bound: POSITIVE_INFINITY, inclusive: true }
  };
}
function lengthRefinements(min, max) {
  return { ...min > 0 && { minLength: min }, ...max < Infinity && { maxLength: max } };
}
function mayBecome(unknown, known) {
  const { notNull, prefix, lower, upper } = unknown.refinements ?? {};
  if (known.kind === "null") return !notNull;
  if (!conformsTo(known.type, unknown.type)) return false;
  if (known.kind === "string") return known.value.startsWith(prefix ?? "");
  if (known.kind === "number") {
    if (lower && compareNumbers(known.value, lower.bound) < (lower.inclusive ? 0 : 1)) return false;
    return !upper || compareNumbers(upper.bound, known.value) >= (upper.inclusive ? 0 : 1);
  }
  const allowed = lengthRange(unknown);
  const actual = lengthRange(known);
  return actual.max >= allowed.min && actual.min <= allowed.max;
}
var SETTLED_ENDING = /[-_:;/\\,.(){}[\]|?!~ \t@#$%^&*+"']$/;
function stablePrefix(text) {
  if (SETTLED_ENDING.test(text)) return text;
  return text.replace(new RegExp("(?:\\r\\n|\\p{RI}{2}|(?:\\P{M}\\p{M}*\\u200d)*\\P{M}[\\p{M}\\p{Emoji_Modifier}\\u200d]*|\\p{M}+)$", "u"), "");
}

// src/language/values/equality.ts
function identical(a, b) {
  return a === b || a.kind === b.kind && typesEqual(a.type, b.type) && sameContent(a, b);
}
function sameContent(a, b) {
  if (a === b) return true;
  switch (a.kind) {
    case "null":
    case "unknown":
      return a.kind === b.kind;
    case "string":
    case "bool":
      return b.kind === a.kind && a.value === b.value;
    case "number":
      return b.kind === "number" && numbersEqual(a.value, b.value);
    case "list":
    case "set":
    case "tuple":
      if (!isSequence(b) || a.items.length !== b.items.length) return false;
      if (a.items.every((item, index) => sameContent(item, b.items[index] ?? item))) return true;
      return a.kind === "set" && sameMembers(a.items, b.items);
    case "map":
    case "object":
      if (!isKeyed(b) || a.entries.size !== b.entries.size) return false;
      for (const [key, item] of a.entries) {
        const other = b.entries.get(key);
        if (other === void 0 || !sameContent(item, other)) return false;
      }
      return true;
  }
}
function sameMembers(a, b) {
  if (a[0] === void 0 || !(isSequence(a[0]) || isKeyed(a[0]))) return false;
  const keys = (items) => items.map(equalityKey).sort().join();
  return keys(a) === keys(b);
}
function equals(a, b) {
  const verdict = compare(a, b);
  return withMarks(verdict === void 0 ? unknownValue(BOOL, NOT_NULL) : boolValue(verdict), a.deepMarks | b.deepMarks);
}
function compare(a, b) {
  if (a.kind === "unknown") return b.kind === "unknown" ? void 0 : compareWithUnknown(a, b);
  if (b.kind === "unknown") return compareWithUnknown(b, a);
  if (a.kind === "null" || b.kind === "null") return a.kind === b.kind;
  if (!a.hasUnknown && !b.hasUnknown) return identical(a, b);
  if (hasUnknownType(a) || hasUnknownType(b)) {
    return conformsTo(a.type, b.type) || conformsTo(b.type, a.type) ? void 0 : false;
  }
  if (!typesEqual(a.type, b.type)) return false;
  if (a.kind === "set") return void 0;
  if (isSequence(a) && isSequence(b)) {
    return a.items.length === b.items.length && comparePairs(a.items.entries(), (index) => b.items[index]);
  }
  if (!isKeyed(a) || !isKeyed(b) || a.entries.size !== b.entries.size) return false;
  return comparePairs(a.entries, (key) => b.entries.get(key));
}
function comparePairs(items, partnerOf) {
  for (const [key, item] of items) {
    const partner = partnerOf(key);
    const verdict = partner !== void 0 && compare(item, partner);
    if (verdict !== true) return verdict;
  }
  return true;
}
function compareWithUnknown(unknown, known) {
  return mayBecome(unknown, known) ? void 0 : false;
}
function hasUnknownType(value) {
  if (!value.hasUnknown) return false;
  if (isSequence(value)) return value.items.some(hasUnknownType);
  return isKeyed(value) ? [...value.entries.values()].some(hasUnknownType) : hasDynamic(value.type);
}

// src/language/values/paths.ts
function stepInto(value, step) {
  switch (step.kind) {
    case "attribute":
      return isKeyed(value) ? value.entries.get(step.name) : void 0;
    case "key":
      return isKeyed(value) ? value.entries.get(step.key) : void 0;
    case "index":
      return value.kind === "list" || value.kind === "tuple" ? value.items[step.index] : void 0;
    case "element":
      return value.kind === "set" ? value.items.find((item) => identical(item, step.element)) : void 0;
  }
}
function valueAt(value, path) {
  let current = value;
  let marks = 0;
  for (const step of path) {
    if (current.kind === "unknown") break;
    const next = stepInto(current, step);
    if (next === void 0) return void 0;
    marks |= current.marks;
    current = next;
  }
  return withMarks(current, marks);
}
function stepText(step) {
  switch (step.kind) {
    case "attribute":
      return `.${step.name}`;
    case "key":
      return `[${quote(step.key)}]`;
    case "index":
      return `[${step.index}]`;
    case "element":
      return "[...]";
  }
}
function pathText(path) {
  return path.map(stepText).join("");
}
function withItems(value, items) {
  if (value.type.kind === "tuple") return withMarks(tupleValue(items), value.marks);
  const element = items.find((item) => item.type.kind !== "dynamic")?.type ?? value.type.element;
  return withMarks((value.kind === "set" ? setValue : listValue)(element, items), value.marks);
}
function withEntries(value, entries) {
  if (value.type.kind === "object") return withMarks(objectLike(value.type, entries), value.marks);
  const element = [...entries.values()].find((item) => item.type.kind !== "dynamic")?.type ?? value.type.element;
  return withMarks(mapValue(element, entries), value.marks);
}
function mapChildren(value, change) {
  let changed = false;
  const visit = (child, step) => {
    const result = change(child, step);
    changed ||= result !== child;
    return result;
  };
  if (isSequence(value)) {
    const items = value.items.map(
      (element, index) => visit(element, value.kind === "set" ? { kind: "element", element } : { kind: "index", index })
    );
    return changed ? withItems(value, items) : value;
  }
  if (!isKeyed(value)) return value;
  const entries = mapEntries(
    value.entries,
    (item, key) => visit(item, value.kind === "map" ? { kind: "key", key } : { kind: "attribute", name: key })
  );
  return changed ? withEntries(value, entries) : value;
}
function transform(value, change) {
  const visit = (current, path) => change(
    mapChildren(current, (child, step) => visit(child, [...path, step])),
    path
  );
  return visit(value, []);
}
function unknownAsNull(value) {
  if (!value.hasUnknown) return value;
  return value.kind === "unknown" ? withMarks(nullValue(value.type), value.marks) : mapChildren(value, unknownAsNull);
}

// src/language/values/unify.ts
function canConvert(from, to, lossless = false) {
  if (from === to || to.kind === "dynamic") return true;
  if (from.kind === "dynamic") return !lossless;
  switch (to.kind) {
    case "string":
      return isPrimitiveType(from);
    case "number":
    case "bool":
      return from.kind === to.kind || from.kind === "string" && !lossless;
    case "list":
    case "set":
      if (from.kind === "tuple") return elementTarget(from, to.element, lossless) !== void 0;
      if (from.kind === "list" && to.kind === "set" && lossless) return false;
      return (from.kind === "list" || from.kind === "set") && canConvert(from.element, to.element, lossless);
    case "map":
      if (from.kind === "object") return elementTarget(from, to.element, lossless) !== void 0;
      return from.kind === "map" && canConvert(from.element, to.element, lossless);
    case "tuple":
      return from.kind === "tuple" && from.elements.length === to.elements.length && from.elements.every((element, index) => canConvert(element, to.elements[index] ?? DYNAMIC, lossless));
    case "object":
      return canConvertToObject(from, to, lossless);
  }
}
function canConvertToObject(from, to, lossless) {
  if (from.kind !== "object" && (from.kind !== "map" || lossless)) return false;
  for (const [name, wanted] of to.attributes) {
    const given = from.kind === "object" ? from.attributes.get(name) : from.element;
    if (to.optional?.has(name) && (given === void 0 || from.kind === "map")) continue;
    if (given === void 0 || !canConvert(given, wanted, lossless)) return false;
  }
  return true;
}
function elementTarget(from, wanted, lossless = false) {
  const members = innerTypes(from);
  if (members.length === 0) return wanted;
  const target = wanted.kind === "dynamic" ? unify(members, lossless) : wanted;
  if (target === void 0) return void 0;
  if (target.kind === "dynamic" && from.kind === "tuple" && members.some(({ kind }) => kind !== "dynamic")) {
    return void 0;
  }
  return members.every((member) => canConvert(member, target, lossless)) ? target : void 0;
}
function typeKey(type) {
  const names = type.kind === "object" ? JSON.stringify([...type.attributes.keys()]) : "";
  return `${type.kind}${names}(${innerTypes(type).map(typeKey).join()})`;
}
function distinctTypes(types) {
  const [first] = types;
  if (first === void 0) return types;
  if (types.every((type) => typesEqual(type, first))) return [first];
  return [...new Map([...new Set(types)].map((type) => [typeKey(type), type])).values()];
}
function unify(given, lossless = false) {
  const types = distinctTypes(given);
  if (types.length < 2) return types[0];
  const kinds = new Set(types.map(({ kind: kind2 }) => kind2));
  const hasUndecided = kinds.delete("dynamic");
  const [kind] = kinds;
  if (kinds.size === 1 && kind !== void 0 && kind !== "string" && kind !== "number" && kind !== "bool") {
    if (hasUndecided) return DYNAMIC;
    if (kind === "object" || kind === "tuple") return unifyStructures(types, lossless);
    if (kind !== "dynamic") return unifyAsCollection(kind, types, lossless);
  }
  if (kinds.size === 2) {
    const merged = unifyMixed(types, "object", "map", lossless) ?? unifyMixed(types, "tuple", "list", lossless);
    if (merged !== void 0) return merged;
  }
  if (kinds.has("object") && kinds.has("tuple")) return void 0;
  return mostGeneralFirst(types).find((candidate) => allConvert(types, candidate, lossless));
}
function allConvert(types, target, lossless) {
  return types.every((type) => typesEqual(type, target) || canConvert(type, target, lossless));
}
function unifyAsCollection(kind, types, lossless) {
  const element = unify(types.flatMap(innerTypes), lossless);
  return element !== void 0 && allConvert(types, { kind, element }, lossless) ? { kind, element } : void 0;
}
function unifyMixed(types, structure, collection, lossless) {
  const structures = types.filter(({ kind }) => kind === structure);
  if (structures.length === 0 || !types.some(({ kind }) => kind === collection)) return void 0;
  const replacement = unifyAsCollection(collection, structures, lossless);
  if (replacement === void 0) return void 0;
  const replaced = types.map((type) => type.kind === structure ? replacement : type);
  const unified = unify(replaced, lossless);
  return unified?.kind === collection ? unified : void 0;
}
function sameShape(a, b) {
  if (a.kind === "tuple" && b.kind === "tuple") return a.elements.length === b.elements.length;
  if (a.kind !== "object" || b.kind !== "object") return a.kind === b.kind;
  return a.attributes.size === b.attributes.size && [...a.attributes.keys()].every((name) => b.attributes.has(name));
}
function unifyStructures(types, lossless) {
  const [first = DYNAMIC] = types;
  if (types.every((type) => sameShape(type, first))) {
    const rows = types.map(innerTypes);
    const members = [];
    for (const index of innerTypes(first).keys()) {
      const column = rows.map((row) => row[index] ?? DYNAMIC);
      const member = unify(column, lossless);
      if (member === void 0) return void 0;
      members.push(member);
    }
    const unified = first.kind === "object" ? objectType([...first.attributes.keys()].map((name, index) => [name, members[index] ?? DYNAMIC])) : tupleType(members);
    if (allConvert(types, unified, lossless)) return unified;
  }
  return unifyAsCollection(first.kind === "object" ? "map" : "list", types, lossless);
}
var PREFERRED_OVER = {
  string: ["number", "bool"],
  list: ["tuple", "set"],
  tuple: ["set"],
  map: ["object"]
};
function isPreferred(a, b) {
  if (a.kind !== b.kind) return b.kind === "dynamic" || PREFERRED_OVER[a.kind]?.includes(b.kind) === true;
  if (isCollectionType(a) && isCollectionType(b)) return isPreferred(a.element, b.element);
  if (!sameShape(a, b)) return false;
  const others = innerTypes(b);
  const pairs = innerTypes(a).map((inner, index) => [inner, others[index] ?? inner]);
  return pairs.some(([x, y]) => isPreferred(x, y)) && !pairs.some(([x, y]) => isPreferred(y, x));
}
function mostGeneralFirst(types) {
  const waiting = new Map(types.map((type) => [type, types.filter((other) => isPreferred(other, type)).length]));
  const ordered = types.filter((type) => waiting.get(type) === 0);
  for (const placed of ordered) {
    for (const [type, count] of waiting) {
      if (!isPreferred(placed, type)) continue;
      waiting.set(type, count - 1);
      if (count === 1) ordered.push(type);
    }
  }
  return ordered;
}

// src/language/values/convert.ts
var ConversionError = class extends Error {
  path;
  constructor(message, path = []) {
    super(message);
    this.path = path;
  }
  /** The message, after the place that it is about. */
  get located() {
    return this.path.length === 0 ? this.message : `${pathText(this.path).replace(/^\./, "")}: ${this.message}`;
  }
};
var LARGE_COLLECTION = 64;
var lastConversions = /* @__PURE__ */ new WeakMap();
function convert(value, type) {
  if (value.type === type || type.kind === "dynamic" || typesEqual(value.type, withoutOptional(type))) return value;
  const isLarge = (isSequence(value) ? value.items.length : isKeyed(value) ? value.entries.size : 0) >= LARGE_COLLECTION;
  const last = isLarge ? lastConversions.get(value) : void 0;
  if (last !== void 0 && typesEqual(last.type, type)) return last.result;
  if (!canConvert(value.type, type)) throw new ConversionError(mismatch(value.type, type, value.deepMarks === 0));
  const result = convertChecked(value, type);
  if (isLarge) lastConversions.set(value, { type, result });
  return result;
}
function tryConvert(value, type) {
  try {
    return canConvert(value.type, type) ? convertChecked(value, type) : void 0;
  } catch (error) {
    if (error instanceof ConversionError) return void 0;
    throw error;
  }
}
function convertChecked(value, type) {
  if (value.type === type || type.kind === "dynamic") return value;
  const plain = withoutOptional(type);
  if (typesEqual(value.type, plain)) return value;
  if (value.kind === "null") return withMarks(nullValue(decide(plain, value.type)), value.marks);
  if (value.kind === "unknown") return withMarks(convertUnknown(value, decide(plain, value.type)), value.marks);
  return withMarks(convertKnown(value, type), value.marks);
}
function convertKnown(value, type) {
  if (value.kind === "number") return stringValue(formatNumber(value.value));
  if (value.kind === "bool") return stringValue(String(value.value));
  if (value.kind === "string") return type.kind === "number" ? numberFromText(value.value) : boolFromText(value.value);
  if (isSequence(value) && type.kind === "tuple") {
    return tupleValue(
      value.items.map((item, index) => convertChild(value, item, type.elements[index] ?? DYNAMIC, index))
    );
  }
  if (isSequence(value) && isCollectionType(type)) return toListOrSet(value, type);
  if (isKeyed(value) && type.kind === "object") return toObject(value, type);
  if (isKeyed(value) && type.kind === "map") return toMap(value, type);
  throw new ConversionError(`${typeName(type)} required`);
}
function numberFromText(text) {
  const number = parseNumber(text);
  if (number === void 0) throw new ConversionError("a number is required");
  return numberValue(number);
}
function boolFromText(text) {
  if (text === "true" || text === "1") return boolValue(true);
  if (text === "false" || text === "0") return boolValue(false);
  throw new ConversionError("a bool is required");
}
function convertChild(parent, child, type, at) {
  try {
    return parent.kind === "map" ? convert(child, type) : convertChecked(child, type);
  } catch (error) {
    if (error instanceof ConversionError) error.path = parent.marks === 0 ? [stepTo(parent, at), ...error.path] : [];
    throw error;
  }
}
function stepTo(parent, at) {
  if (typeof at === "number") return { kind: "index", index: at };
  return parent.kind === "map" ? { kind: "key", key: at } : { kind: "attribute", name: at };
}
function targetOf(from, wanted) {
  if (wanted.kind !== "dynamic") return wanted;
  return isCollectionType(from) ? from.element : elementTarget(from, wanted) ?? wanted;
}
function unmarkedIfNull(value) {
  return value.kind === "null" ? nullValue(value.type) : value;
}
function toListOrSet(value, type) {
  const target = targetOf(value.type, type.element);
  const element = withoutOptional(target);
  if (value.kind === "set" && type.kind === "list" && value.hasUnknown && value.items.length > 1) {
    return unknownValue(decide(withoutOptional(type), value.type));
  }
  let items = value.items.map((item, index) => convertChild(value, item, target, index));
  if (value.kind !== "tuple" || type.kind === "set") items = items.map(unmarkedIfNull);
  if (hasDynamic(element) && items.length > 1) {
    if (value.kind === "tuple" && type.kind === "list") {
      const common = commonType(items, type, false);
      items = items.map((item, index) => convertChild(value, item, common, index));
    }
    requireOneType(items, type);
  }
  return type.kind === "set" ? setValue(element, items) : listValue(element, items);
}
function toMap(value, type) {
  const target = targetOf(value.type, type.element);
  const element = withoutOptional(target);
  let entries = mapEntries(value.entries, (item, key) => convertChild(value, item, target, key));
  if (hasDynamic(element) && entries.size > 1) {
    if (isCollectionType(element) || element.kind === "object") {
      const common = commonType([...entries.values()], type, value.kind === "map");
      entries = mapEntries(entries, (item, key) => convertChild(value, item, common, key));
    }
    requireOneType([...entries.values()], type);
  }
  return mapValue(element, entries);
}
function mixedElements(type) {
  return `all ${type.kind} elements must have the same type`;
}
function commonType(items, collection, lossless) {
  const types = items.map((item) => item.type);
  const common = unify(types, lossless);
  if (common === void 0) throw new ConversionError(mixedElements(collection));
  return common;
}
function requireOneType(items, collection) {
  const [first, ...rest] = items.filter((item) => item.type.kind !== "dynamic");
  if (first !== void 0 && !rest.every((item) => typesEqual(item.type, first.type))) {
    throw new ConversionError(mixedElements(collection));
  }
}
function toObject(value, type) {
  const entries = mapEntries(type.attributes, (wanted, name) => {
    const item = value.entries.get(name);
    if (item !== void 0) return unmarkedIfNull(convertChild(value, item, wanted, name));
    if (type.optional?.has(name)) return nullValue(withoutOptional(wanted));
    throw new ConversionError(`the map has no element for the required attribute ${quote(name)}`);
  });
  return objectLike(withoutOptional(type), entries);
}
function convertUnknown(value, type) {
  const nullness = value.refinements?.notNull ? { notNull: true } : void 0;
  if (!isCollectionType(type) || value.type.kind === "dynamic") return unknownValue(type, nullness);
  const count = innerTypes(value.type).length;
  const { min, max } = isCollectionType(value.type) ? lengthRange(value) : { min: count, max: count };
  return unknownValue(type, { ...nullness, ...lengthRefinements(type.kind === "set" ? Math.min(min, 1) : min, max) });
}
function decide(wanted, given) {
  if (given === void 0 || given.kind === "dynamic" || !hasDynamic(wanted)) return wanted;
  if (wanted.kind === "dynamic") return given;
  const inner = innerTypes(given);
  if (isCollectionType(wanted)) return { kind: wanted.kind, element: decide(wanted.element, unify(inner)) };
  if (wanted.kind === "tuple") return tupleType(wanted.elements.map((element, index) => decide(element, inner[index])));
  if (wanted.kind !== "object") return wanted;
  const attributes = mapEntries(
    wanted.attributes,
    (attribute, name) => decide(attribute, given.kind === "object" ? given.attributes.get(name) : inner[0])
  );
  return { kind: "object", attributes };
}
function mismatch(from, to, mayNameKeys) {
  if (from.kind === "object" && to.kind === "object") return objectMismatch(from, to, mayNameKeys);
  const isGathered = from.kind === "tuple" ? to.kind !== "map" : from.kind === "object" && to.kind === "map";
  if (isCollectionType(to) && isGathered) {
    const members = innerTypes(from);
    const index = members.findIndex((member2) => !canConvert(member2, to.element));
    const member = members[index];
    if (member === void 0) return mixedElements(to);
    const key = from.kind === "object" ? quote([...from.attributes.keys()][index] ?? "") : index;
    const place = mayNameKeys || from.kind === "tuple" ? `element ${key}` : "an element";
    return `${place}: ${mismatch(member, to.element, mayNameKeys)}`;
  }
  if (isCollectionType(from) && isCollectionType(to) && from.kind === "map" === (to.kind === "map")) {
    return `incorrect ${to.kind} element type: ${mismatch(from.element, to.element, mayNameKeys)}`;
  }
  if (from.kind === "tuple" && to.kind === "tuple") {
    if (from.elements.length !== to.elements.length) return `a tuple of length ${to.elements.length} is required`;
    const index = from.elements.findIndex((element, at) => !canConvert(element, to.elements[at] ?? DYNAMIC));
    return `element ${index}: ${mismatch(from.elements[index] ?? DYNAMIC, to.elements[index] ?? DYNAMIC, mayNameKeys)}`;
  }
  return `${typeName(to)} required, but have ${typeName(from)}`;
}
function objectMismatch(from, to, mayNameKeys) {
  const missing = [...to.attributes.keys()].filter((name) => !from.attributes.has(name) && !to.optional?.has(name));
  if (missing.length === 1) return `attribute ${missing.map(quote).join()} is required`;
  if (missing.length > 1) return `attributes ${missing.map(quote).join(", ")} are required`;
  for (const [name, wanted] of to.attributes) {
    const given = from.attributes.get(name);
    if (given && !canConvert(given, wanted)) return `attribute ${quote(name)}: ${mismatch(given, wanted, mayNameKeys)}`;
  }
  return "object required";
}

export {
  isNeverNull,
  refineNotNull,
  lengthRange,
  numberRange,
  lengthRefinements,
  stablePrefix,
  identical,
  equals,
  valueAt,
  pathText,
  withEntries,
  transform,
  unknownAsNull,
  canConvert,
  unify,
  ConversionError,
  convert,
  tryConvert
};
