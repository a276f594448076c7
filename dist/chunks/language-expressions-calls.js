import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Diagnostics,
  bodyShape,
  jsonExpression,
  jsonOriginOf,
  parseFile,
  positionAt
} from "./language-diagnostics.js";
import {
  expressionFrom
} from "./language-hcl-expression-parser.js";
import {
  ConversionError,
  convert,
  equals,
  isNeverNull,
  lengthRange,
  lengthRefinements,
  numberRange,
  refineNotNull,
  stablePrefix,
  tryConvert,
  unify
} from "./language-values-convert.js";
import {
  unmarkDeep,
  withMarks
} from "./language-values-marks.js";
import {
  FunctionError
} from "./language-functions-definition.js";
import {
  ArithmeticError,
  BOOL,
  DYNAMIC,
  DYNAMIC_UNKNOWN,
  NOT_NULL,
  NUMBER,
  STRING,
  add,
  boolValue,
  compareNumbers,
  divide,
  integerValue,
  isCollectionType,
  isInfinite,
  isInteger,
  isKeyed,
  isPrimitiveType,
  isSequence,
  listType,
  listValue,
  mapEntries,
  mapValue,
  modulo,
  multiply,
  negate,
  nullValue,
  numberValue,
  objectType,
  objectValue,
  precisionOf,
  setValue,
  stringValue,
  subtract,
  tupleType,
  tupleValue,
  typeName,
  typesEqual,
  unknownValue,
  withoutOptional
} from "./language-values-construct.js";
import {
  normalized
} from "./language-values-ordering.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  quote
} from "./language-quote.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/planner/install/settings-file.ts
import { readFileSync } from "node:fs";

// src/language/functions/call.ts
function parameterAt(definition, position) {
  return definition.parameters[position] ?? definition.variadic;
}
function converted(argument, parameter, position) {
  try {
    return convert(argument, parameter.type);
  } catch (error) {
    throw error instanceof ConversionError ? new FunctionError(error.located, position) : error;
  }
}
function callFunction(definition, given) {
  try {
    return checkAndCall(definition, given);
  } catch (error) {
    const failure = asFunctionError(error);
    if (failure === void 0) throw error;
    if (given.every((argument) => argument.deepMarks === 0)) throw failure;
    throw new FunctionError(withoutQuotations(failure.message), failure.argument);
  }
}
function asFunctionError(error) {
  if (error instanceof ConversionError) return new FunctionError(error.located);
  if (error instanceof ArithmeticError) return new FunctionError(error.message);
  return error instanceof FunctionError ? error : void 0;
}
function withoutQuotations(message) {
  return message.replace(/"(?:[^"\\]|\\.)*"/g, "(sensitive value)");
}
function checkAndCall(definition, given) {
  const missing = definition.parameters[given.length];
  if (missing !== void 0) throw new FunctionError(`the argument "${missing.name}" is missing`);
  let marks = 0;
  let isUnknown = false;
  let isUntyped = false;
  const args = given.map((raw, position) => {
    const parameter = parameterAt(definition, position);
    if (parameter === void 0) throw new FunctionError("there are too many arguments", position);
    const argument = converted(raw, parameter, position);
    if (argument.kind === "null" && !parameter.allowNull && !isUntyped) {
      throw new FunctionError("argument must not be null", position);
    }
    isUntyped ||= argument.type.kind === "dynamic" && !parameter.allowDynamic;
    isUnknown ||= argument.kind === "unknown" && !parameter.allowUnknown;
    if (parameter.allowMarked) return argument;
    marks |= argument.deepMarks;
    return unmarkDeep(argument);
  });
  if (isUntyped) return withMarks(DYNAMIC_UNKNOWN, marks);
  const type = typeof definition.returns === "function" ? definition.returns(args) : definition.returns;
  const result = isUnknown ? unknownValue(type) : definition.call(args, type);
  return withMarks(definition.neverNull ? refineNotNull(result) : result, marks);
}

// src/language/expressions/context.ts
function bind(outer, name, value, isSecret = false) {
  return { name, value, isSecret: isSecret || outer?.isSecret === true, outer };
}
function boundValue(bindings, name) {
  let binding = bindings;
  while (binding !== void 0 && binding.name !== name) binding = binding.outer;
  return binding?.value;
}
var PendingDiagnostics = class extends Diagnostics {
  report(diagnostic) {
    if (diagnostic.severity === "error") this.errorCount++;
    this.all.push(diagnostic);
  }
  /** Takes back everything after the first `count`. */
  withdraw(count) {
    if (this.all.length === count) return NONE;
    const withdrawn = this.all.splice(count);
    for (const { severity } of withdrawn) if (severity === "error") this.errorCount--;
    return withdrawn;
  }
};
var NONE = [];
function attempt(context, expression, bindings) {
  const { all, errorCount } = context.diagnostics;
  const count = all.length;
  const value = context.evaluate(expression, bindings);
  const failed2 = context.diagnostics.errorCount > errorCount;
  return { value, failed: failed2, diagnostics: context.diagnostics.withdraw(count) };
}
function accept(context, { value, diagnostics }) {
  for (const diagnostic of diagnostics) context.diagnostics.report(diagnostic);
  return value;
}
function fail(diagnostics, summary, detail, range) {
  diagnostics.error(summary, detail, range);
  return DYNAMIC_UNKNOWN;
}
var LimitError = class extends Error {
};

// src/language/hcl/static.ts
function asExpression(expression) {
  const origin = jsonOriginOf(expression);
  if (origin?.kind !== "string") return expression;
  const parsed = expressionFrom(origin);
  return parsed.kind === "invalid" ? void 0 : parsed;
}
function asConstant(expression) {
  const origin = jsonOriginOf(expression);
  return origin ? jsonExpression(origin, "text") : expression;
}
function asTraversal(expression) {
  if (jsonOriginOf(expression)?.kind === "constant") return void 0;
  const native = asExpression(expression);
  if (native?.kind === "traversal") return native;
  if (native?.kind === "steps") {
    const root = asKeyword(native.source);
    return root === void 0 ? void 0 : { kind: "traversal", root, steps: native.steps, range: native.range };
  }
  if (native?.kind !== "literal") return void 0;
  const { value, range } = native;
  if (value.kind === "null") return { kind: "traversal", root: "null", steps: [], range };
  const isWord = value.kind === "bool" || value.kind === "string" && native.isName;
  return isWord ? { kind: "traversal", root: String(value.value), steps: [], range } : void 0;
}
function asKeyword(expression) {
  const traversal = asTraversal(expression);
  return traversal?.steps.length === 0 ? traversal.root : void 0;
}
function asList(expression) {
  return expression.kind === "tuple" ? expression.items : void 0;
}
function asObjectItems(expression) {
  return expression.kind === "object" ? expression.items : void 0;
}
function asCall(expression) {
  const native = asExpression(expression);
  return native?.kind === "call" ? native : void 0;
}

// src/language/expressions/scope.ts
var CONSTANT_SCOPE = {
  functions: void 0,
  resolve(traversal, diagnostics) {
    diagnostics.error("Variables not allowed", "This value must be a constant, with no references.", traversal.range);
    return void 0;
  }
};

// src/language/expressions/type-constraint.ts
var KEYWORDS = new Map(Object.entries({ string: STRING, number: NUMBER, bool: BOOL, any: DYNAMIC }));
var CONSTRUCTORS = new Map(
  Object.entries({
    list: "list(string)",
    set: "set(string)",
    map: "map(string)",
    tuple: "tuple([string, number])",
    object: "object({ name = string })"
  })
);
var ANY = { type: DYNAMIC, defaults: void 0 };
function invalid(diagnostics, detail, { range }) {
  diagnostics.error("Invalid type specification", detail, range);
  return ANY;
}
function withDefaults(type, members, values = /* @__PURE__ */ new Map()) {
  const children = /* @__PURE__ */ new Map();
  for (const [name, { defaults }] of members) if (defaults !== void 0) children.set(name, defaults);
  return { type, defaults: children.size + values.size > 0 ? { type, values, children } : void 0 };
}
function parseTypeConstraint(expression, diagnostics) {
  const keyword = asKeyword(expression);
  const simple = KEYWORDS.get(keyword ?? "");
  if (simple !== void 0) return { type: simple, defaults: void 0 };
  const call = asCall(expression);
  const name = keyword ?? call?.name;
  if (name === void 0) {
    return invalid(diagnostics, "A type is a keyword such as string, or a form such as list(string).", expression);
  }
  const example = CONSTRUCTORS.get(name);
  if (example === void 0) return invalid(diagnostics, whyNotAType(name), expression);
  const wrongForm = () => invalid(diagnostics, `The type ${name} takes one argument, as in ${example}.`, expression);
  const argument = call?.arguments.length === 1 ? call.arguments[0] : void 0;
  if (argument === void 0) return wrongForm();
  if (name === "list" || name === "set" || name === "map") {
    const element = parseTypeConstraint(argument, diagnostics);
    return withDefaults({ kind: name, element: element.type }, [["", element]]);
  }
  if (name === "object") return parseObjectType(argument, diagnostics) ?? wrongForm();
  const elements = asList(argument)?.map((element) => parseTypeConstraint(element, diagnostics));
  if (elements === void 0) return wrongForm();
  const members = elements.map((element, index) => [String(index), element]);
  return withDefaults(tupleType(elements.map(({ type }) => type)), members);
}
function whyNotAType(name) {
  if (KEYWORDS.has(name)) return `The type ${name} takes no arguments.`;
  if (name === "optional") return "optional() belongs only around the type of an attribute, inside object({ ... }).";
  return `There is no type named "${name}".${didYouMean(name, [...KEYWORDS.keys(), ...CONSTRUCTORS.keys()])}`;
}
function parseObjectType(expression, diagnostics) {
  const items = asObjectItems(expression);
  if (items === void 0) return void 0;
  const members = /* @__PURE__ */ new Map();
  const optional = /* @__PURE__ */ new Set();
  const values = /* @__PURE__ */ new Map();
  for (const { key, value } of items) {
    const name = asKeyword(key);
    if (name === void 0 || members.has(name)) {
      const detail = name === void 0 ? "Write the name of the attribute, unquoted." : `"${name}" is named twice.`;
      invalid(diagnostics, detail, key);
      continue;
    }
    const call = asCall(value);
    if (call?.name !== "optional") {
      members.set(name, parseTypeConstraint(value, diagnostics));
      continue;
    }
    const { constraint, fallback } = parseOptional(call, diagnostics);
    members.set(name, constraint);
    optional.add(name);
    if (fallback !== void 0) values.set(name, fallback);
  }
  const attributes = mapEntries(members, ({ type }) => type);
  return withDefaults(objectType(attributes, optional), members, values);
}
function parseOptional(call, diagnostics) {
  const [type, fallback, extra] = call.arguments;
  if (type === void 0 || extra !== void 0) {
    return { constraint: invalid(diagnostics, "optional() takes a type, and may take a default after it.", call) };
  }
  const constraint = parseTypeConstraint(type, diagnostics);
  if (fallback === void 0) return { constraint };
  try {
    return { constraint, fallback: convert(evaluate(fallback, CONSTANT_SCOPE, diagnostics), constraint.type) };
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const detail = `The default does not suit the attribute's type: ${error.located}.`;
    diagnostics.error("Invalid default value for optional attribute", detail, fallback.range);
    return { constraint };
  }
}
function applyDefaults(value, defaults) {
  if (defaults === void 0) return value;
  const childAt = (key) => defaults.children.get(isCollectionType(defaults.type) ? "" : key);
  if (isSequence(value)) {
    const items = value.items.map((item, index) => applyDefaults(item, childAt(String(index))));
    if (items.length === 0) return value;
    const unified2 = value.kind === "tuple" ? void 0 : unifiedItems(items);
    const collect = value.kind === "set" ? setValue : listValue;
    return withMarks(unified2 === void 0 ? tupleValue(items) : collect(DYNAMIC, unified2), value.marks);
  }
  if (!isKeyed(value)) return value;
  const entries = mapEntries(value.entries, (item, key) => applyDefaults(item, childAt(key)));
  for (const [name, fallback] of defaults.values) {
    const given = entries.get(name);
    if (given === void 0 || given.kind === "null") entries.set(name, applyDefaults(fallback, childAt(name)));
  }
  if (entries.size === 0) return value;
  const unified = value.kind === "object" || defaults.type.kind === "object" ? void 0 : unifiedItems([...entries.values()]);
  if (unified === void 0) return withMarks(objectValue(entries), value.marks);
  const pairs = [...entries].map(([key, item], index) => [key, unified[index] ?? item]);
  return withMarks(mapValue(DYNAMIC, pairs), value.marks);
}
function unifiedItems(items) {
  const type = unify(items.map((item) => item.type));
  if (type === void 0 || type.kind === "dynamic") return void 0;
  const converted2 = items.map((item) => tryConvert(item, type));
  return converted2.every((item) => item !== void 0) ? converted2 : void 0;
}
function conform(value, { type, defaults }) {
  return convert(applyDefaults(value, defaults), type);
}

// src/language/expressions/calls.ts
var EXPRESSION_FUNCTIONS = /* @__PURE__ */ new Set(["try", "can", "core::try", "core::can"]);
var INVALID_ARGUMENT = "Invalid function argument";
function evaluateCall(context, call, bindings) {
  const { diagnostics } = context;
  const { functions } = context.scope;
  if (functions === void 0) {
    return fail(diagnostics, "Function calls not allowed", "This value must be a constant, with no calls.", call.range);
  }
  const errors = diagnostics.errorCount;
  if (EXPRESSION_FUNCTIONS.has(call.name)) {
    const args2 = expandedArguments(context, call, bindings);
    if (args2 === void 0) return DYNAMIC_UNKNOWN;
    return (call.name.endsWith("try") ? evaluateTry : evaluateCan)(context, call, args2, bindings);
  }
  const definition = functions.get(call.name);
  if (definition === void 0) {
    return fail(diagnostics, "Call to unknown function", unknownFunctionDetail(call.name, functions), call.nameRange);
  }
  if (definition.takesType) return evaluateConvert(context, call, bindings);
  const args = expandedArguments(context, call, bindings);
  if (args === void 0) return DYNAMIC_UNKNOWN;
  const { parameters, variadic } = definition;
  if (!hasArity(context, call, args, parameters.length, variadic ? Infinity : parameters.length)) return DYNAMIC_UNKNOWN;
  const values = args.map((argument, position) => {
    if (parameters[position]?.referenceOnly && !isReference(argument)) {
      const detail = `This argument of ${call.name} must be a reference to a string that is defined elsewhere.`;
      diagnostics.error(INVALID_ARGUMENT, detail, argument.range);
    }
    return context.evaluate(argument, bindings);
  });
  if (diagnostics.errorCount > errors) return DYNAMIC_UNKNOWN;
  try {
    return callFunction(definition, values);
  } catch (error) {
    if (!(error instanceof FunctionError)) throw error;
    const message = bindings?.isSecret ? withoutQuotations(error.message) : error.message;
    return reportFailure(context, call, definition, message, error.argument, args);
  }
}
function unknownFunctionDetail(name, functions) {
  return `There is no function named "${name}".${didYouMean(name, ["try", "can", ...functions.names()])}`;
}
function reportFailure({ diagnostics }, call, definition, message, position, args) {
  const reason = message.replace(/\.?$/, ".");
  const parameter = position === void 0 ? void 0 : parameterAt(definition, position);
  if (position === void 0 || parameter === void 0) {
    return fail(diagnostics, "Error in function call", `The call to ${call.name} failed: ${reason}`, call.range);
  }
  const detail = `${call.name} cannot use this value for "${parameter.name}": ${reason}`;
  return fail(diagnostics, INVALID_ARGUMENT, detail, args[position]?.range ?? call.range);
}
function isReference(expression) {
  switch (expression.kind) {
    case "parentheses":
      return isReference(expression.inner);
    case "steps":
    case "index":
    case "splat":
      return isReference(expression.source);
    default:
      return expression.kind === "traversal";
  }
}
function expandedArguments(context, call, bindings) {
  const last = call.arguments.at(-1);
  if (!call.expandFinal || last === void 0) return call.arguments;
  const errors = context.diagnostics.errorCount;
  const list = context.evaluate(last, bindings);
  if (context.diagnostics.errorCount > errors) return void 0;
  const { range } = last;
  if (isSequence(list)) {
    const spread = list.items.map(
      (item) => ({ kind: "literal", value: withMarks(item, list.marks), range })
    );
    return call.arguments.slice(0, -1).concat(spread);
  }
  if (list.kind !== "unknown" || !["dynamic", "list", "set", "tuple"].includes(list.type.kind)) {
    const found = list.kind === "null" ? "null" : `a ${typeName(list.type)}`;
    const detail = `The argument before "..." must be a list, a set or a tuple, and this is ${found}.`;
    context.diagnostics.error("Invalid expanding argument value", detail, range);
  }
  return void 0;
}
function hasArity(context, call, args, least, most) {
  if (args.length >= least && args.length <= most) return true;
  const summary = args.length < least ? "Not enough function arguments" : "Too many function arguments";
  const count = `${most > least ? "at least " : ""}${least} argument${least === 1 ? "" : "s"}`;
  const range = args[most]?.range ?? call.range;
  context.diagnostics.error(summary, `${call.name} takes ${count}, and is given ${args.length}.`, range);
  return false;
}
function evaluateTry(context, call, args, bindings) {
  if (!hasArity(context, call, args, 1, Infinity)) return DYNAMIC_UNKNOWN;
  const failures = [];
  for (const argument of args) {
    const result = attempt(context, argument, bindings);
    if (!result.failed) return accept(context, result).hasUnknown ? DYNAMIC_UNKNOWN : result.value;
    failures.push(result);
  }
  const reasons = failures.flatMap(({ diagnostics }) => diagnostics.map((each) => `- ${each.summary}: ${each.detail}`));
  const detail = ["Every argument of try failed:", ...new Set(reasons)].join("\n");
  return fail(context.diagnostics, "Error in function call", detail, call.range);
}
function evaluateCan(context, call, args, bindings) {
  const [argument] = args;
  if (!hasArity(context, call, args, 1, 1) || argument === void 0) return DYNAMIC_UNKNOWN;
  const { value, failed: failed2 } = attempt(context, argument, bindings);
  return !failed2 && value.hasUnknown ? unknownValue(BOOL) : boolValue(!failed2);
}
function evaluateConvert(context, call, bindings) {
  const { diagnostics } = context;
  const [subject, type] = call.arguments;
  if (!hasArity(context, call, call.arguments, 2, 2) || !subject || !type) return DYNAMIC_UNKNOWN;
  const errors = diagnostics.errorCount;
  const value = context.evaluate(subject, bindings);
  const constraint = parseTypeConstraint(type, diagnostics);
  if (diagnostics.errorCount > errors) return DYNAMIC_UNKNOWN;
  try {
    const result = value.kind === "unknown" ? unknownValue(withoutOptional(constraint.type)) : conform(unmarkDeep(value), constraint);
    return withMarks(result, value.deepMarks);
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const reason = bindings?.isSecret || value.deepMarks !== 0 ? withoutQuotations(error.located) : error.located;
    return fail(diagnostics, INVALID_ARGUMENT, `The value does not convert to this type: ${reason}.`, subject.range);
  }
}

// src/language/expressions/conditional.ts
var INCONSISTENT = "Inconsistent conditional result types";
function evaluateConditional(context, expression, bindings) {
  const { diagnostics } = context;
  const whenTrue = attempt(context, expression.whenTrue, bindings);
  const whenFalse = attempt(context, expression.whenFalse, bindings);
  const type = resultType(whenTrue.value, whenFalse.value);
  if (type === void 0) {
    const range = { ...expression.whenTrue.range, end: expression.whenFalse.range.end };
    const detail = `Both results must convert to one type, but ${difference(whenTrue.value, whenFalse.value)}.`;
    diagnostics.error(INCONSISTENT, detail, range);
    return DYNAMIC_UNKNOWN;
  }
  const errors = diagnostics.errorCount;
  const given = context.evaluate(expression.condition, bindings);
  if (diagnostics.errorCount > errors) return unknownValue(type);
  if (given.kind === "null") {
    diagnostics.error("Null condition", "The condition is null. It must be true or false.", expression.condition.range);
    return unknownValue(type);
  }
  const marks = given.marks | whenTrue.value.marks | whenFalse.value.marks;
  if (given.kind === "unknown") return withMarks(eitherOf(whenTrue.value, whenFalse.value, type), marks);
  const condition = given.kind === "bool" ? given : tryConvert(given, BOOL);
  if (condition?.kind !== "bool") {
    const detail = `The condition must be true or false, and this ${typeName(given.type)} does not convert to either.`;
    diagnostics.error("Incorrect condition type", detail, expression.condition.range);
    return unknownValue(type);
  }
  try {
    const chosen = accept(context, condition.value ? whenTrue : whenFalse);
    const result = convert(chosen, type);
    const isUnordered = chosen.kind === "set" && result.kind === "unknown";
    return withMarks(isUnordered ? convert(chosen, listType(DYNAMIC)) : result, marks);
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    const { range } = condition.value ? expression.whenTrue : expression.whenFalse;
    diagnostics.error(INCONSISTENT, `The ${condition.value} result has the wrong type: ${error.message}.`, range);
    return withMarks(unknownValue(type), marks);
  }
}
var isBareNull = (value) => value.kind === "null" && value.type.kind === "dynamic" && !value.marks;
var lastUnified = /* @__PURE__ */ new WeakMap();
var LARGE_RESULT = 64;
var sizeOf = (value) => "size" in value ? value.size : 1;
function resultType(a, b) {
  if (a.type === b.type || isBareNull(b)) return a.type;
  if (isBareNull(a)) return b.type;
  if (a.type.kind === "dynamic" || b.type.kind === "dynamic") return DYNAMIC;
  const [larger, smaller] = sizeOf(a) >= sizeOf(b) ? [a, b] : [b, a];
  if (sizeOf(larger) < LARGE_RESULT) return unify([a.type, b.type]);
  let last = lastUnified.get(larger.type);
  if (last?.other !== smaller.type || last.isFirst !== (larger === a)) {
    last = { other: smaller.type, isFirst: larger === a, type: unify([a.type, b.type]) };
    lastUnified.set(larger.type, last);
  }
  return last.type;
}
function difference(a, b) {
  if (a.type.kind === "tuple" && b.type.kind === "tuple" && a.type.elements.length !== b.type.elements.length) {
    const lengths = `${a.type.elements.length} and ${b.type.elements.length}`;
    return `these tuples have lengths ${lengths}, and their elements are too different to make lists`;
  }
  if (a.type.kind === b.type.kind) return `the members of these two ${a.type.kind}s do not`;
  return `the true result is a ${typeName(a.type)} and the false result is a ${typeName(b.type)}`;
}
function eitherOf(a, b, type) {
  if (a.kind === "null" && b.kind === "null") return nullValue(type);
  let refinements = isNeverNull(a) && isNeverNull(b) ? { notNull: true } : {};
  if (a.kind !== "null" && b.kind !== "null" && typesEqual(a.type, b.type)) {
    if (type.kind === "number") refinements = { ...refinements, ...widerBounds(a, b) };
    if (isCollectionType(type)) {
      const [x, y] = [lengthRange(a), lengthRange(b)];
      refinements = { ...refinements, ...lengthRefinements(Math.min(x.min, y.min), Math.max(x.max, y.max)) };
    }
  }
  return unknownValue(type, Object.keys(refinements).length > 0 ? refinements : void 0);
}
function widerBounds(a, b) {
  const wider = (side) => {
    const [x, y] = [numberRange(a)[side], numberRange(b)[side]];
    const order = compareNumbers(x.bound, y.bound) * (side === "lower" ? 1 : -1);
    const bound = order < 0 || order === 0 && x.inclusive ? x : y;
    return isInfinite(bound.bound) ? {} : { [side]: bound };
  };
  return { ...wider("lower"), ...wider("upper") };
}

// src/language/expressions/loops.ts
var MAX_LOOP_STEPS = 1e7;
var SPLAT_ITEM = "[*]";
function* keysAndValues(collection) {
  if (isKeyed(collection)) for (const [key, item] of collection.entries) yield [stringValue(key), item];
  if (!isSequence(collection)) return;
  let index = 0;
  for (const item of collection.items) yield [collection.kind === "set" ? item : integerValue(index++), item];
}
function controlValue(context, type, expression, bindings, isDecisive) {
  const given = context.evaluate(expression, bindings);
  if (given.kind === "unknown" && type === STRING) return given;
  const value = given.kind === "null" ? void 0 : given.type === type ? given : tryConvert(given, type);
  if (value !== void 0 || !isDecisive) return value;
  const [summary, role] = type === BOOL ? ["Invalid 'for' condition", "condition"] : ["Invalid object key", "key"];
  const found = given.kind === "null" ? "it is null" : `this ${typeName(given.type)} does not convert to one`;
  context.diagnostics.error(summary, `The ${role} must be a ${type.kind}, but ${found}.`, expression.range);
  return void 0;
}
function evaluateFor(context, loop, outer) {
  const { diagnostics } = context;
  const collection = context.evaluate(loop.collection, outer);
  if (collection.kind === "null") {
    return fail(diagnostics, "Iteration over null value", "The collection is null.", loop.collection.range);
  }
  if (collection.type.kind === "dynamic") return DYNAMIC_UNKNOWN;
  if (isPrimitiveType(collection.type)) {
    const detail = `A ${typeName(collection.type)} has no elements to loop over.`;
    return fail(diagnostics, "Iteration over non-iterable value", detail, loop.collection.range);
  }
  const bindingsFor = (key, value) => bind(loop.keyName === void 0 ? outer : bind(outer, loop.keyName, key), loop.valueName, value, !!collection.marks);
  let conditionMarks = 0;
  if (loop.condition !== void 0) {
    const errors = diagnostics.errorCount;
    const untyped = bindingsFor(DYNAMIC_UNKNOWN, DYNAMIC_UNKNOWN);
    conditionMarks = controlValue(context, BOOL, loop.condition, untyped, true)?.marks ?? 0;
    if (diagnostics.errorCount > errors) return DYNAMIC_UNKNOWN;
  }
  let { marks } = collection;
  if (collection.kind === "unknown") return withMarks(DYNAMIC_UNKNOWN, marks | conditionMarks);
  const items = [];
  const groups = /* @__PURE__ */ new Map();
  let isKnown = true;
  for (const [elementKey, element] of keysAndValues(collection)) {
    if (++context.loopSteps > MAX_LOOP_STEPS) {
      throw new LimitError(`The loops of one expression may take ${MAX_LOOP_STEPS} turns at most.`);
    }
    const bindings = bindingsFor(elementKey, element);
    if (loop.condition !== void 0) {
      const included = controlValue(context, BOOL, loop.condition, bindings, isKnown);
      marks |= included?.marks ?? 0;
      isKnown &&= included?.kind === "bool";
      if (included?.kind !== "bool" || !included.value) continue;
    }
    if (loop.key === void 0) {
      items.push(context.evaluate(loop.value, bindings));
      continue;
    }
    const key = controlValue(context, STRING, loop.key, bindings, isKnown);
    marks |= key?.marks ?? 0;
    isKnown &&= key?.kind === "string";
    if (key?.kind !== "string") continue;
    const value = context.evaluate(loop.value, bindings);
    const group = groups.get(key.value);
    if (group === void 0) groups.set(key.value, [value]);
    else if (loop.grouped) group.push(value);
    else {
      const shown = key.marks !== 0 || bindings.isSecret ? "the same key" : `the key ${quote(key.value)}`;
      const detail = `Two elements give ${shown}. To gather the values of each key, write "..." after the value.`;
      diagnostics.error("Duplicate object key", detail, loop.key.range);
    }
  }
  if (!isKnown) return withMarks(DYNAMIC_UNKNOWN, marks);
  if (loop.key === void 0) return withMarks(tupleValue(items), marks);
  const entries = mapEntries(groups, (group) => loop.grouped ? tupleValue(group) : group[0] ?? DYNAMIC_UNKNOWN);
  return withMarks(objectValue(entries), marks);
}
var splatResults = /* @__PURE__ */ new WeakMap();
var LARGE_SPLAT = 16;
function readsOnlyTheItem(each) {
  return each.kind === "splat-item" || each.kind === "steps" && readsOnlyTheItem(each.source);
}
function evaluateSplat(context, splat, bindings) {
  const errors = context.diagnostics.errorCount;
  const source = context.evaluate(splat.source, bindings);
  if (context.diagnostics.errorCount > errors) return DYNAMIC_UNKNOWN;
  const isWorthKeeping = isSequence(source) && source.items.length >= LARGE_SPLAT && readsOnlyTheItem(splat.each);
  const kept = isWorthKeeping ? splatResults.get(source)?.get(splat) : void 0;
  if (kept !== void 0) return kept;
  const result = withMarks(splatOver(context, splat, source, bindings), source.marks);
  if (isWorthKeeping && context.diagnostics.errorCount === errors) {
    splatResults.set(source, (splatResults.get(source) ?? /* @__PURE__ */ new Map()).set(splat, result));
  }
  return result;
}
function splatOver(context, splat, source, bindings) {
  const { diagnostics } = context;
  const { type } = source;
  const each = (item) => context.evaluate(splat.each, bind(bindings, SPLAT_ITEM, item));
  const eachType = (itemType) => each(unknownValue(itemType)).type;
  const errors = diagnostics.errorCount;
  if (type.kind !== "list" && type.kind !== "set" && type.kind !== "tuple") {
    if (source.kind === "null") return tupleValue([]);
    if (type.kind === "dynamic") return DYNAMIC_UNKNOWN;
    const only = each(source);
    if (!isNeverNull(source)) return DYNAMIC_UNKNOWN;
    return diagnostics.errorCount > errors ? unknownValue(tupleType([eachType(type)])) : tupleValue([only]);
  }
  if (source.kind === "null") {
    const detail2 = `The ${type.kind} is null, so it has no elements for [*] to read.`;
    return fail(diagnostics, "Splat of null value", detail2, splat.source.range);
  }
  const resultType2 = () => type.kind === "tuple" ? tupleType(type.elements.map(eachType)) : listType(eachType(type.element));
  if (!isSequence(source)) {
    const { min, max } = lengthRange(source);
    return unknownValue(resultType2(), { notNull: true, ...lengthRefinements(min, max) });
  }
  const items = source.items.map(each);
  if (diagnostics.errorCount > errors) {
    const count = diagnostics.all.length;
    const unknown = unknownValue(resultType2());
    diagnostics.withdraw(count);
    return unknown;
  }
  if (type.kind === "tuple") return tupleValue(items);
  const element = items[0]?.type ?? eachType(type.element);
  if (items.every((item) => typesEqual(item.type, element))) return listValue(element, items);
  const detail = "The results for the elements of this list have different types. Use a for expression instead.";
  return fail(diagnostics, "Invalid nested splat expressions", detail, splat.range);
}

// src/language/expressions/operations.ts
var unknownPart = (whole, type) => withMarks(unknownValue(type), whole.marks);
function getAttribute(value, name, range, diagnostics) {
  const found = isKeyed(value) ? value.entries.get(name) : void 0;
  if (found !== void 0) return withMarks(found, value.marks);
  if (value.kind === "null") {
    const detail = `The value is null, so it has no attribute ${quote(name)}.`;
    return fail(diagnostics, "Attempt to get attribute from null value", detail, range);
  }
  const { type } = value;
  if (value.kind === "unknown") {
    if (type.kind === "dynamic") return value;
    const part = type.kind === "map" ? type.element : type.kind === "object" ? type.attributes.get(name) : void 0;
    if (part !== void 0) return unknownPart(value, part);
  }
  if (type.kind === "map") {
    return fail(diagnostics, "Missing map element", `The map has no element with the key ${quote(name)}.`, range);
  }
  return fail(diagnostics, "Unsupported attribute", whyNoAttribute(type, name), range);
}
function whyNoAttribute(type, name) {
  if (type.kind === "object") return `The object has no attribute named ${quote(name)}.`;
  const holdsObjects = (type.kind === "list" || type.kind === "set") && type.element.kind === "object";
  const advice = holdsObjects || type.kind === "tuple" ? ` Write [*].${name} to read it from every element.` : "";
  return `A ${typeName(type)} has no attributes.${advice}`;
}
function getIndex(collection, given, range, diagnostics, dialect) {
  const invalid2 = (detail) => fail(diagnostics, "Invalid index", detail, range);
  const { type } = collection;
  if (collection.kind === "null") {
    return fail(diagnostics, "Attempt to index null value", "The value is null, so it has no elements.", range);
  }
  if (given.kind === "null") return invalid2("The key is null.");
  if (type.kind === "dynamic" || given.type.kind === "dynamic") return withMarks(DYNAMIC_UNKNOWN, collection.marks);
  if (type.kind === "set") {
    return invalid2("The elements of a set have no keys or positions. Use a for expression, or convert it with tolist.");
  }
  if (type.kind !== "list" && type.kind !== "tuple" && type.kind !== "map" && type.kind !== "object") {
    return invalid2(`A ${typeName(type)} has no elements.`);
  }
  const keyType = type.kind === "list" || type.kind === "tuple" ? NUMBER : STRING;
  const key = given.type === keyType ? given : tryConvert(given, keyType);
  if (key === void 0) return invalid2(`The key of a ${type.kind} element must be a ${keyType.kind}.`);
  if (type.kind === "list" || type.kind === "map") {
    if (key.kind === "unknown" || collection.kind === "unknown") return unknownPart(collection, type.element);
  }
  if (key.kind === "string") {
    if (collection.kind === "unknown" && dialect !== "terraform") return unknownPart(collection, DYNAMIC);
    const attributeType = type.kind === "object" ? type.attributes.get(key.value) : void 0;
    const found2 = isKeyed(collection) ? collection.entries.get(key.value) : attributeType && unknownValue(attributeType);
    if (found2 === void 0) return invalid2(`The ${type.kind} has no element with this key.`);
    return withMarks(found2, collection.marks | (type.kind === "map" ? key.marks : 0));
  }
  if (key.kind !== "number") return unknownPart(collection, DYNAMIC);
  const position = typeof key.value === "number" ? key.value + 0 : -1;
  const elementType = type.kind === "tuple" ? type.elements[position] : void 0;
  const found = isSequence(collection) ? collection.items[position] : elementType && unknownValue(elementType);
  if (found === void 0) return invalid2(whyNoPosition(collection, key.value));
  return withMarks(found, collection.marks | key.marks);
}
function whyNoPosition(collection, position) {
  const { kind } = collection.type;
  if (compareNumbers(position, 0) < 0) return `A position in a ${kind} cannot be negative.`;
  if (!isInteger(position)) return `A position in a ${kind} must be a whole number.`;
  const isEmpty = isSequence(collection) && collection.items.length === 0 && collection.marks === 0;
  return isEmpty ? `The ${kind} is empty.` : `The position is past the end of the ${kind}. The first element is at 0.`;
}
function applySteps(value, steps, diagnostics, from = 0, dialect) {
  const errors = diagnostics.errorCount;
  let current = value;
  for (let index = from; diagnostics.errorCount === errors; index++) {
    const step = steps[index];
    if (step === void 0) break;
    current = step.kind === "attribute" ? getAttribute(current, step.name, step.range, diagnostics) : getIndex(current, step.key, step.range, diagnostics, dialect);
  }
  return current;
}

// src/language/expressions/operators.ts
var UNKNOWN_BOOL = unknownValue(BOOL, NOT_NULL);
var UNKNOWN_NUMBER = unknownValue(NUMBER, NOT_NULL);
var ARITHMETIC = { "+": add, "-": subtract, "*": multiply, "/": divide, "%": modulo };
var isArithmetic = (operator) => operator in ARITHMETIC;
var isTrue = (value) => value.kind === "bool" && value.value;
var bitsOf = (number) => number.precision ?? precisionOf(number.value);
function operandAs(context, type, value, operand) {
  const converted2 = value.type === type ? value : tryConvert(value, type);
  if (converted2 === void 0) {
    const detail = `This operand must be a ${type.kind}, and this ${typeName(value.type)} does not convert to one.`;
    context.diagnostics.error("Invalid operand", detail, operand.range);
  }
  return converted2;
}
function failed(context, type, detail, expression) {
  context.diagnostics.error("Operation failed", detail, expression.range);
  return unknownValue(type);
}
function evaluateUnary(context, expression, bindings) {
  const type = expression.operator === "!" ? BOOL : NUMBER;
  const errors = context.diagnostics.errorCount;
  const operand = operandAs(context, type, context.evaluate(expression.operand, bindings), expression.operand);
  if (operand === void 0 || context.diagnostics.errorCount > errors) return unknownValue(type);
  if (operand.kind === "null") return failed(context, type, "The operand is null.", expression);
  if (operand.kind === "bool") return withMarks(boolValue(!operand.value), operand.marks);
  if (operand.kind === "number") return withMarks(numberValue(negate(operand.value), bitsOf(operand)), operand.marks);
  return unknownValue(type, NOT_NULL);
}
function evaluateBinary(context, expression, bindings) {
  const { operator } = expression;
  const isLogical = operator === "&&" || operator === "||";
  const operandType = isLogical ? BOOL : operator === "==" || operator === "!=" ? DYNAMIC : NUMBER;
  const resultType2 = isArithmetic(operator) ? NUMBER : BOOL;
  const first = attempt(context, expression.left, bindings);
  const second = attempt(context, expression.right, bindings);
  const left = operandAs(context, operandType, first.value, expression.left);
  const right = operandAs(context, operandType, second.value, expression.right);
  if (isLogical && left !== void 0 && right !== void 0) {
    const decided = shortCircuit(context, operator === "||", { ...first, value: left }, { ...second, value: right });
    if (decided !== void 0) return withMarks(decided, left.marks | right.marks);
  }
  accept(context, first);
  accept(context, second);
  if (left === void 0 || right === void 0) return unknownValue(resultType2);
  const marks = left.marks | right.marks;
  if (first.failed || second.failed) return withMarks(unknownValue(resultType2), marks);
  if (operandType !== DYNAMIC && (left.kind === "null" || right.kind === "null")) {
    return failed(context, resultType2, `The ${left.kind === "null" ? "left" : "right"} operand is null.`, expression);
  }
  try {
    return withMarks(operate(operator, left, right), marks);
  } catch (error) {
    if (!(error instanceof ArithmeticError)) throw error;
    return failed(context, resultType2, `There is no result: ${error.message}.`, expression);
  }
}
function shortCircuit(context, deciding, left, right) {
  const decidedBy = (side, result) => {
    accept(context, side);
    return result;
  };
  if (left.value.kind === "unknown" && right.value.kind === "unknown") {
    return left.failed ? void 0 : decidedBy(left, UNKNOWN_BOOL);
  }
  const sides = [left, right];
  const known = sides.find(({ value }) => value.kind !== "unknown" && isTrue(value) === deciding);
  if (known !== void 0) return decidedBy(known, boolValue(deciding));
  const unknown = sides.find(({ value }) => value.kind === "unknown");
  return unknown && decidedBy(unknown, UNKNOWN_BOOL);
}
function operate(operator, left, right) {
  switch (operator) {
    case "&&":
      return boolValue(isTrue(left) && isTrue(right));
    case "||":
      return boolValue(isTrue(left) || isTrue(right));
    case "==":
      return equals(left, right);
    case "!=": {
      const same = equals(left, right);
      return same.kind === "bool" ? withMarks(boolValue(!same.value), same.marks) : same;
    }
    case "<":
      return lessThan(left, right);
    case ">":
      return lessThan(right, left);
    case "<=":
      return either(lessThan(left, right), equals(left, right));
    case ">=":
      return either(lessThan(right, left), equals(left, right));
    default: {
      if (left.kind !== "number" || right.kind !== "number") return UNKNOWN_NUMBER;
      const precision = operator === "%" ? bitsOf(left) : Math.max(bitsOf(left), bitsOf(right));
      return numberValue(ARITHMETIC[operator](left.value, right.value, precision), precision);
    }
  }
}
function lessThan(left, right) {
  if (left.kind === "number" && right.kind === "number") return boolValue(compareNumbers(left.value, right.value) < 0);
  const a = numberRange(left);
  const b = numberRange(right);
  if (compareNumbers(a.upper.bound, b.lower.bound) < 0) return boolValue(true);
  return compareNumbers(a.lower.bound, b.upper.bound) > 0 ? boolValue(false) : UNKNOWN_BOOL;
}
function either(a, b) {
  if (isTrue(a) || isTrue(b)) return boolValue(true);
  return a.kind === "unknown" || b.kind === "unknown" ? UNKNOWN_BOOL : boolValue(false);
}

// src/language/expressions/templates.ts
var MAX_STRING_LENGTH = 128 * 1024 * 1024;
var MAX_PREFIX_LENGTH = 128;
function textOf(context, part, range) {
  const text = part.kind === "string" ? part : tryConvert(part, STRING);
  if (text?.kind === "string") return text.value;
  const found = part.kind === "null" ? "null" : `a ${typeName(part.type)}`;
  const detail = `Only a string, a number or a bool can be put in a string, and this value is ${found}.`;
  context.diagnostics.error("Invalid template interpolation value", detail, range);
  return "";
}
function joined(before, after) {
  if (before.length + after.length <= MAX_STRING_LENGTH) return before + after;
  throw new LimitError(`A template may give ${MAX_STRING_LENGTH} characters at most.`);
}
function evaluateTemplate(context, parts, bindings) {
  const errors = context.diagnostics.errorCount;
  let text = "";
  let marks = 0;
  let isKnown = true;
  for (const part of parts) {
    const value = context.evaluate(part, bindings);
    if (value.kind !== "null") marks |= value.marks;
    if (value.kind === "unknown") {
      isKnown = false;
      continue;
    }
    const piece = textOf(context, value, part.range);
    if (isKnown && context.diagnostics.errorCount === errors) text = joined(text, piece);
  }
  if (isKnown) return withMarks(stringValue(text), marks);
  const prefix = context.diagnostics.errorCount > errors ? "" : stablePrefix(normalized(text.slice(0, MAX_PREFIX_LENGTH)));
  return withMarks(unknownValue(STRING, prefix === "" ? NOT_NULL : { notNull: true, prefix }), marks);
}
function evaluateJoin(context, loop, bindings) {
  const pieces = context.evaluate(loop, bindings);
  if (!isSequence(pieces)) return unknownValue(STRING);
  if (pieces.hasUnknown) return withMarks(unknownValue(STRING), pieces.deepMarks);
  const text = pieces.items.reduce((before, piece) => joined(before, textOf(context, piece, loop.range)), "");
  return withMarks(stringValue(text), pieces.deepMarks);
}

// src/language/expressions/evaluate.ts
var MAX_VALUE_SIZE = 5e7;
var MAX_VALUE_DEPTH = 400;
function evaluate(expression, scope, diagnostics, bindings) {
  if (expression.kind === "literal") return expression.value;
  const evaluation = new Evaluation(scope);
  try {
    const value = evaluation.evaluate(expression, bindings);
    for (const diagnostic of evaluation.diagnostics.all) diagnostics.report(diagnostic);
    return evaluation.diagnostics.hasErrors ? DYNAMIC_UNKNOWN : value;
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return fail(diagnostics, "Value too large", error.message, expression.range);
  }
}
var Evaluation = class {
  scope;
  diagnostics = new PendingDiagnostics();
  loopSteps = 0;
  constructor(scope) {
    this.scope = scope;
  }
  evaluate(expression, bindings) {
    const value = this.#node(expression, bindings);
    if (!isSequence(value) && !isKeyed(value)) return value;
    if (value.size > MAX_VALUE_SIZE)
      throw new LimitError(`A value may hold ${MAX_VALUE_SIZE} elements at most, in all.`);
    if (value.depth > MAX_VALUE_DEPTH) throw new LimitError(`A value may be ${MAX_VALUE_DEPTH} levels deep at most.`);
    return value;
  }
  #node(expression, bindings) {
    switch (expression.kind) {
      case "literal":
        return expression.value;
      case "traversal":
        return this.#traversal(expression, bindings);
      case "steps":
        return this.#steps(this.evaluate(expression.source, bindings), expression.steps, 0);
      case "index": {
        const collection = this.evaluate(expression.source, bindings);
        const range = { ...expression.range, start: expression.source.range.end };
        return getIndex(
          collection,
          this.evaluate(expression.key, bindings),
          range,
          this.diagnostics,
          this.scope.dialect
        );
      }
      case "splat":
        return evaluateSplat(this, expression, bindings);
      case "splat-item":
        return boundValue(bindings, SPLAT_ITEM) ?? DYNAMIC_UNKNOWN;
      case "call":
        return evaluateCall(this, expression, bindings);
      case "unary":
        return evaluateUnary(this, expression, bindings);
      case "binary":
        return evaluateBinary(this, expression, bindings);
      case "conditional":
        return evaluateConditional(this, expression, bindings);
      case "tuple":
        return tupleValue(expression.items.map((item) => this.evaluate(item, bindings)));
      case "object":
        return this.#object(expression.items, bindings);
      case "for":
        return evaluateFor(this, expression, bindings);
      case "template":
        return evaluateTemplate(this, expression.parts, bindings);
      case "join":
        return evaluateJoin(this, expression.loop, bindings);
      case "interpolation":
      case "parentheses":
        return this.evaluate(expression.inner, bindings);
      case "invalid":
        if (expression.problem) this.diagnostics.report(expression.problem);
        return DYNAMIC_UNKNOWN;
    }
  }
  #traversal(traversal, bindings) {
    const bound = boundValue(bindings, traversal.root);
    if (bound !== void 0) return this.#steps(bound, traversal.steps, 0);
    const resolution = this.scope.resolve(traversal, this.diagnostics);
    if (resolution === void 0) return DYNAMIC_UNKNOWN;
    return this.#steps(resolution.value, traversal.steps, resolution.consumed);
  }
  #steps(value, steps, from) {
    return applySteps(value, steps, this.diagnostics, from, this.scope.dialect);
  }
  #key(key, bindings) {
    if (key.kind !== "traversal" || key.steps.length === 0) return this.evaluate(key, bindings);
    const detail = "Put this key in parentheses if it is a reference, or in quotes if it is a name with dots.";
    return fail(this.diagnostics, "Ambiguous attribute key", detail, key.range);
  }
  /** Of two equal keys the later wins. A key's marks go to the whole object. */
  #object(items, bindings) {
    const entries = [];
    let marks = 0;
    for (const item of items) {
      const errors = this.diagnostics.errorCount;
      const given = this.#key(item.key, bindings);
      const keyFailed = this.diagnostics.errorCount > errors;
      const value = this.evaluate(item.value, bindings);
      if (keyFailed) continue;
      marks |= given.marks;
      const key = given.kind === "string" ? given : tryConvert(given, STRING);
      if (given.kind === "null") {
        this.diagnostics.error("Null value as key", "The key of an attribute cannot be null.", item.key.range);
      } else if (key === void 0) {
        const detail = `The key of an attribute must be a string, and this is a ${typeName(given.type)}.`;
        this.diagnostics.error("Incorrect key type", detail, item.key.range);
      } else if (key.kind === "string") entries.push([key.value, value]);
    }
    return entries.length === items.length ? withMarks(objectValue(entries), marks) : DYNAMIC_UNKNOWN;
  }
};

// src/planner/install/settings-file.ts
function readOptionalFile(path) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}.`);
  }
}
function mistakeAt(range, message) {
  return new UserError(`${range.file.name}, line ${positionAt(range.file, range.start).line}: ${message}`);
}
function strictly(read) {
  const diagnostics = new Diagnostics();
  const result = read(diagnostics);
  const error = diagnostics.all.find(({ severity }) => severity === "error");
  if (error === void 0) return result;
  const message = `${error.summary}. ${error.detail}`;
  throw error.range === void 0 ? new UserError(message) : mistakeAt(error.range, message);
}
function parseSettings(name, text) {
  return strictly((diagnostics) => parseFile({ name, text }, diagnostics));
}
function readSettings(body, shape, rest = "refuse") {
  return strictly((diagnostics) => body[rest === "allow" ? "readPart" : "read"](bodyShape(shape), diagnostics));
}
function constant({ expression }) {
  return strictly((diagnostics) => evaluate(expression, CONSTANT_SCOPE, diagnostics));
}
function textOf2(value, { name, range }, wanted) {
  if (value.kind !== "string") throw mistakeAt(range, `"${name}" must be ${wanted}.`);
  return value.value;
}
function textSetting({ attributes }, name) {
  const attribute = attributes.get(name);
  return attribute && textOf2(constant(attribute), attribute, "a string");
}
function listSetting({ attributes }, name) {
  const attribute = attributes.get(name);
  if (attribute === void 0) return [];
  const value = constant(attribute);
  if (!isSequence(value)) throw mistakeAt(attribute.range, `"${name}" must be a list of strings.`);
  return value.items.map((item) => textOf2(item, attribute, "a list of strings"));
}
function mapSetting({ attributes }, name) {
  const attribute = attributes.get(name);
  if (attribute === void 0) return /* @__PURE__ */ new Map();
  const value = constant(attribute);
  if (!isKeyed(value)) throw mistakeAt(attribute.range, `"${name}" must be a map.`);
  return new Map([...value.entries].flatMap(([key, item]) => item.kind === "string" ? [[key, item.value]] : []));
}

export {
  bind,
  asExpression,
  asConstant,
  asTraversal,
  asKeyword,
  asList,
  asObjectItems,
  CONSTANT_SCOPE,
  parseTypeConstraint,
  conform,
  keysAndValues,
  applySteps,
  evaluate,
  readOptionalFile,
  mistakeAt,
  parseSettings,
  readSettings,
  textSetting,
  listSetting,
  mapSetting
};
