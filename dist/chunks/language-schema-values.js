import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ConversionError,
  convert
} from "./language-values-convert.js";
import {
  SENSITIVE,
  markPaths,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC,
  hasDynamic,
  isKeyed,
  isSequence,
  listType,
  listValue,
  mapEntries,
  mapType,
  mapValue,
  nullValue,
  objectLike,
  objectType,
  objectValue,
  setType,
  setValue,
  tupleValue,
  unknownValue
} from "./language-values-construct.js";

// src/language/schema-values.ts
var NO_BLOCKS = /* @__PURE__ */ new Map();
function perSchema(compute) {
  const results = /* @__PURE__ */ new WeakMap();
  return (schema) => {
    let result = results.get(schema);
    if (result === void 0) {
      result = compute(schema);
      results.set(schema, result);
    }
    return result;
  };
}
var asNested = perSchema(
  ({ nesting, attributes }) => ({ nesting, block: { attributes, blocks: NO_BLOCKS } })
);
function nestedAt(block, name) {
  const nested = block.attributes.get(name)?.nested;
  return nested === void 0 ? block.blocks.get(name) : asNested(nested);
}
var impliedType = perSchema(
  (block) => objectType([
    ...[...block.attributes].map(([name, { type }]) => [name, type]),
    ...[...block.blocks].map(([name, nested]) => [name, nestedBlockType(nested)])
  ])
);
function isMixed({ nesting, block }) {
  return (nesting === "list" || nesting === "map") && hasDynamic(impliedType(block));
}
function nestedBlockType(nested) {
  return isMixed(nested) ? DYNAMIC : containerType(nested);
}
function nestedAttributesType(nested) {
  return containerType(asNested(nested));
}
function containerType({ nesting, block }) {
  const element = impliedType(block);
  switch (nesting) {
    case "single":
    case "group":
      return element;
    case "list":
      return listType(element);
    case "set":
      return setType(element);
    case "map":
      return mapType(element);
  }
}
var emptyValue = perSchema(
  (block) => objectValue([
    ...[...block.attributes].map(([name, { type }]) => [name, nullValue(type)]),
    ...[...block.blocks].map(([name, nested]) => [name, absentBlocks(nested)])
  ])
);
function absentBlocks(nested) {
  const element = impliedType(nested.block);
  switch (nested.nesting) {
    case "single":
      return nullValue(element);
    case "group":
      return emptyValue(nested.block);
    case "list":
      return isMixed(nested) ? tupleValue([]) : listValue(element, []);
    case "set":
      return setValue(element, []);
    case "map":
      return isMixed(nested) ? objectValue([]) : mapValue(element, []);
  }
}
function objectsIn(nesting, value) {
  if (nesting === "single" || nesting === "group") return [[[], value]];
  if (value.kind === "set") return value.items.map((element) => [[{ kind: "element", element }], element]);
  if (isSequence(value)) return value.items.map((item, index) => [[{ kind: "index", index }], item]);
  if (isKeyed(value)) return [...value.entries].map(([key, item]) => [[{ kind: "key", key }], item]);
  return [];
}
function replaceObjects(nesting, value, replace) {
  if (nesting === "single" || nesting === "group") return replace(value, void 0);
  if (isSequence(value)) {
    const items = value.items.map((item, index) => replace(item, index));
    if (items.every((item, index) => item === value.items[index])) return value;
    if (value.type.kind === "tuple") return withMarks(tupleValue(items), value.marks);
    const collect = value.kind === "set" ? setValue : listValue;
    return withMarks(collect(value.type.element, items), value.marks);
  }
  return replaceEntries(value, replace);
}
function replaceEntries(value, replace) {
  if (!isKeyed(value)) return value;
  let changed = false;
  const entries = mapEntries(value.entries, (entry, name) => {
    const replacement = replace(entry, name);
    changed ||= replacement !== entry;
    return replacement;
  });
  if (!changed) return value;
  const { type, marks } = value;
  return withMarks(type.kind === "object" ? objectLike(type, entries) : mapValue(type.element, entries), marks);
}
function flaggedBy(flag) {
  const flagged = perSchema((block) => {
    const own = [];
    const inside = [];
    for (const name of impliedType(block).attributes.keys()) {
      const nested = nestedAt(block, name);
      if (block.attributes.get(name)?.[flag]) own.push(name);
      else if (nested !== void 0 && !isEmpty(flagged(nested.block))) inside.push([name, nested]);
    }
    return { own, inside };
  });
  return flagged;
}
var isEmpty = ({ own, inside }) => own.length === 0 && inside.length === 0;
var sensitiveMembers = flaggedBy("sensitive");
var writeOnlyMembers = flaggedBy("writeOnly");
var hasSensitive = (block) => !isEmpty(sensitiveMembers(block));
var hasWriteOnly = (block) => !isEmpty(writeOnlyMembers(block));
function sensitivePaths(block, value) {
  return flaggedPaths(sensitiveMembers, block, value, [], true);
}
function markSensitive(block, value) {
  const paths = sensitivePaths(block, value);
  return paths.length === 0 ? value : markPaths(value, paths, SENSITIVE);
}
function flaggedPaths(members, block, value, path, wholeSets) {
  const flagged = members(block);
  if (isEmpty(flagged) || !isKeyed(value)) return [];
  const to = (name) => [...path, { kind: "attribute", name }];
  return flagged.own.map(to).concat(
    flagged.inside.flatMap(([name, nested]) => {
      const container = value.entries.get(name);
      if (container === void 0) return [];
      const paths = objectsIn(nested.nesting, container).flatMap(
        ([steps, object]) => flaggedPaths(members, nested.block, object, [...to(name), ...steps], wholeSets)
      );
      return wholeSets && container.kind === "set" && paths.length > 0 ? [to(name)] : paths;
    })
  );
}
function withoutWriteOnly(block, value) {
  if (!hasWriteOnly(block)) return value;
  return replaceEntries(value, (entry, name) => {
    if (block.attributes.get(name)?.writeOnly) {
      return entry.kind === "null" && entry.marks === 0 ? entry : nullValue(entry.type);
    }
    const nested = nestedAt(block, name);
    if (nested === void 0 || !hasWriteOnly(nested.block)) return entry;
    return replaceObjects(nested.nesting, entry, (object) => withoutWriteOnly(nested.block, object));
  });
}
function attributeAt(block, path) {
  let current = block;
  let attribute;
  for (let index = 0; index < path.length; index++) {
    const name = nameOf(path[index]);
    if (name === void 0) continue;
    attribute = current.attributes.get(name);
    const nested = nestedAt(current, name);
    if (nested === void 0) return attribute;
    current = nested.block;
    if (nested.nesting === "map") index++;
  }
  return attribute;
}
function nameOf(step) {
  return step?.kind === "attribute" ? step.name : step?.kind === "key" ? step.key : void 0;
}
function coerceToSchema(block, value, path = []) {
  if (value.kind === "null") return withMarks(nullValue(impliedType(block)), value.marks);
  if (value.kind === "unknown") return withMarks(unknownValue(impliedType(block)), value.marks);
  if (!isKeyed(value)) throw new ConversionError("an object is required", path);
  for (const name of value.entries.keys()) {
    if (!impliedType(block).attributes.has(name)) throw new ConversionError(`unexpected attribute "${name}"`, path);
  }
  const entries = [];
  for (const [name, attribute] of block.attributes) {
    const given = value.entries.get(name);
    if (given === void 0 && attribute.required) throw new ConversionError(`attribute "${name}" is required`, path);
    entries.push([name, coerceAttribute(attribute, given, [...path, { kind: "attribute", name }])]);
  }
  for (const [name, nested] of block.blocks) {
    const given = value.entries.get(name);
    const at = [...path, { kind: "attribute", name }];
    entries.push([name, given === void 0 ? absentBlocks(nested) : coerceNested(nested, given, at)]);
  }
  return withMarks(objectValue(entries), value.marks);
}
function coerceAttribute({ type, nested }, given, path) {
  if (given === void 0) return nullValue(type);
  const filled = nested === void 0 ? given : coerceNested(asNested(nested), given, path);
  try {
    return convert(filled, type);
  } catch (error) {
    throw error instanceof ConversionError ? new ConversionError(error.message, [...path, ...error.path]) : error;
  }
}
function coerceNested(nested, value, path) {
  const { nesting, block } = nested;
  if (nesting === "single" || nesting === "group") return coerceToSchema(block, value, path);
  if (value.kind === "null") return withMarks(nullValue(nestedBlockType(nested)), value.marks);
  if (value.kind === "unknown") return withMarks(unknownValue(nestedBlockType(nested)), value.marks);
  const element = impliedType(block);
  if (nesting === "map" && isKeyed(value)) {
    const entries = [...value.entries].map(
      ([key, item]) => [key, coerceToSchema(block, item, [...path, { kind: "key", key }])]
    );
    return withMarks(isMixed(nested) ? objectValue(entries) : mapValue(element, entries), value.marks);
  }
  if (nesting === "map" || !isSequence(value)) throw new ConversionError(`a ${nesting} is required`, path);
  const items = value.items.map((item, index) => coerceToSchema(block, item, [...path, { kind: "index", index }]));
  if (nesting === "set") return withMarks(setValue(element, items), value.marks);
  return withMarks(isMixed(nested) ? tupleValue(items) : listValue(element, items), value.marks);
}

export {
  asNested,
  nestedAt,
  impliedType,
  nestedBlockType,
  nestedAttributesType,
  emptyValue,
  absentBlocks,
  objectsIn,
  replaceObjects,
  replaceEntries,
  hasSensitive,
  hasWriteOnly,
  markSensitive,
  withoutWriteOnly,
  attributeAt,
  coerceToSchema
};
