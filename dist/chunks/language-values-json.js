import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  JsonNumber,
  isJsonArray,
  isJsonObject
} from "./language-json.js";
import {
  ConversionError,
  convert
} from "./language-values-convert.js";
import {
  BOOL,
  DYNAMIC,
  NUMBER,
  STRING,
  boolValue,
  conformsTo,
  formatNumber,
  hasDynamic,
  isCollectionType,
  isInfinite,
  keyedValue,
  listValue,
  mapEntries,
  mapValue,
  nullValue,
  numberValue,
  objectLike,
  objectType,
  objectValue,
  parseNumber,
  sequenceValue,
  setValue,
  stringValue,
  tupleType,
  tupleValue,
  typeName,
  typesEqual,
  withoutOptional
} from "./language-values-construct.js";
import {
  normalized,
  sortedMap
} from "./language-values-ordering.js";
import {
  quote
} from "./language-quote.js";

// src/language/values/json.ts
function typeToJson(type) {
  if (isCollectionType(type)) return [type.kind, typeToJson(type.element)];
  if (type.kind === "tuple") return ["tuple", type.elements.map(typeToJson)];
  if (type.kind !== "object") return type.kind;
  const attributes = mapEntries(type.attributes, typeToJson);
  if (type.optional === void 0) return ["object", attributes];
  return ["object", attributes, [...attributes.keys()].filter((name) => type.optional?.has(name))];
}
var NAMED_TYPES = new Map([STRING, NUMBER, BOOL, DYNAMIC].map((type) => [type.kind, type]));
function typeFromJson(json) {
  const named = NAMED_TYPES.get(json);
  if (named !== void 0) return named;
  const [kind, inner, optional, extra] = isJsonArray(json) ? json : [];
  if (inner !== void 0 && optional === void 0) {
    if (kind === "list" || kind === "set" || kind === "map") return { kind, element: typeFromJson(inner) };
    if (kind === "tuple" && isJsonArray(inner)) return tupleType(inner.map(typeFromJson));
  }
  const names = optional ?? [];
  if (kind === "object" && isJsonObject(inner) && isJsonArray(names) && extra === void 0) {
    if (names.every((name) => typeof name === "string" && inner.has(name))) {
      return objectType(mapEntries(inner, typeFromJson), new Set(names.map(normalized)));
    }
  }
  throw new ConversionError("this is not a valid description of a type");
}
function valueToJson(value, type) {
  return encode(conformsTo(value.type, type) ? value : convert(value, type), type);
}
function encode(value, type) {
  if (type.kind === "dynamic" && value.type.kind !== "dynamic") {
    return /* @__PURE__ */ new Map([
      ["value", encode(value, value.type)],
      ["type", typeToJson(value.type)]
    ]);
  }
  switch (value.kind) {
    case "unknown":
      throw new ConversionError("a value that is not known yet cannot be written as JSON");
    case "null":
      return null;
    case "string":
    case "bool":
      return value.value;
    case "number":
      if (isInfinite(value.value)) throw new ConversionError("infinity cannot be written as JSON");
      return new JsonNumber(formatNumber(value.value));
    case "list":
    case "set":
    case "tuple":
      return value.items.map((item, index) => encode(item, memberType(type, index) ?? item.type));
    case "map":
    case "object":
      return mapEntries(value.entries, (item, key) => encode(item, memberType(type, key) ?? item.type));
  }
}
function memberType(type, at) {
  if (type.kind === "object") return type.attributes.get(String(at));
  if (type.kind === "tuple") return type.elements[Number(at)];
  return isCollectionType(type) ? type.element : void 0;
}
function valueFromJson(json, type, reading = {}) {
  return decode(json, withoutOptional(type), reading);
}
function decode(json, type, reading) {
  if (json === null) return nullValue(type);
  switch (type.kind) {
    case "dynamic":
      return decodeWrapped(json, reading);
    case "string":
      if (json instanceof JsonNumber) return stringValue(json.text);
      if (typeof json === "string" || typeof json === "boolean") return stringValue(String(json));
      break;
    case "number":
    case "bool":
      if (!isJsonArray(json) && !isJsonObject(json)) return convert(impliedValue(json), type);
      break;
    case "list":
    case "set": {
      if (!isJsonArray(json)) break;
      const items = json.map((item, index) => decodeChild(item, type.element, reading, "index", index));
      if (!hasDynamic(type)) return sequenceValue(type, items);
      requireOneType(items);
      return (type.kind === "set" ? setValue : listValue)(type.element, items);
    }
    case "tuple":
      if (!isJsonArray(json)) break;
      if (json.length !== type.elements.length) {
        throw new ConversionError(`a tuple of length ${type.elements.length} is required`);
      }
      return tupleValue(type.elements.map((inner, at) => decodeChild(json[at] ?? null, inner, reading, "index", at)));
    case "map": {
      if (!isJsonObject(json)) break;
      const entries = mapEntries(json, (item, key) => decodeChild(item, type.element, reading, "key", key));
      if (!hasDynamic(type)) return keyedValue(type, sortedMap(entries));
      requireOneType([...entries.values()]);
      return mapValue(type.element, entries);
    }
    case "object":
      if (isJsonObject(json)) return decodeObject(json, type, reading);
  }
  throw new ConversionError(`${typeName(type)} required`);
}
function requireOneType(items) {
  const [first, ...rest] = items.filter((item) => item.type.kind !== "dynamic");
  if (first !== void 0 && !rest.every((item) => typesEqual(item.type, first.type))) {
    throw new ConversionError("all elements must have the same type");
  }
}
function decodeChild(json, type, reading, kind, at) {
  try {
    return decode(json, type, reading);
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const named = kind === "key" ? { kind, key: String(at) } : { kind: "attribute", name: String(at) };
    error.path = [typeof at === "number" ? { kind: "index", index: at } : named, ...error.path];
    throw error;
  }
}
function decodeObject(json, type, reading) {
  let found = 0;
  const entries = mapEntries(type.attributes, (attribute, name) => {
    const member = json.get(name);
    if (member !== void 0) found++;
    return decodeChild(member ?? null, attribute, reading, "attribute", name);
  });
  if (found < json.size) {
    for (const [key, member] of json) {
      if (type.attributes.has(key)) continue;
      const name = normalized(key);
      const attribute = type.attributes.get(name);
      if (attribute !== void 0) entries.set(name, decodeChild(member, attribute, reading, "attribute", name));
      else if (!reading.dropUnknownAttributes) throw new ConversionError(`unsupported attribute ${quote(key)}`);
    }
  }
  return hasDynamic(type) ? objectLike(type, entries) : keyedValue(type, entries);
}
function decodeWrapped(json, reading) {
  const value = isJsonObject(json) && json.size === 2 ? json.get("value") : void 0;
  const type = isJsonObject(json) ? json.get("type") : void 0;
  if (value === void 0 || type === void 0) {
    throw new ConversionError('a value of any type must be an object with "value" and "type"');
  }
  return valueFromJson(value, typeFromJson(type), reading);
}
function impliedValue(json) {
  if (json === null) return nullValue(DYNAMIC);
  if (typeof json === "string") return stringValue(json);
  if (typeof json === "boolean") return boolValue(json);
  if (isJsonArray(json)) return tupleValue(json.map(impliedValue));
  if (isJsonObject(json)) return objectValue(mapEntries(json, impliedValue));
  const number = parseNumber(json.text);
  if (number === void 0) throw new ConversionError("the number is too large or too small");
  return numberValue(number);
}

export {
  typeToJson,
  typeFromJson,
  valueToJson,
  valueFromJson,
  impliedValue
};
