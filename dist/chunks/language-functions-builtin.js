import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FunctionError
} from "./language-functions-definition.js";
import {
  BOOL,
  DYNAMIC,
  NUMBER,
  STRING,
  boolValue,
  integerValue,
  listValue,
  stringValue,
  toBigInt,
  unknownValue
} from "./language-values-construct.js";
import {
  quote
} from "./language-quote.js";

// src/language/functions/builtin.ts
function builtin(spec) {
  const { parameters, variadic } = spec;
  return {
    parameters,
    variadic,
    returns: spec.returns,
    neverNull: !spec.mayBeNull,
    call(args, returnType) {
      const read = args.map((value, position) => (parameters[position] ?? variadic)?.read(value, position));
      return spec.call(read, returnType);
    }
  };
}
var ALLOW_ALL = { allowNull: true, allowUnknown: true, allowDynamic: true, allowMarked: true };
var typed = (name, type, allowances) => ({
  name,
  type,
  ...allowances,
  read: (value) => value
});
var anything = (name, allowances) => typed(name, DYNAMIC, allowances);
var text = (name) => ({ name, type: STRING, read: textOf });
var numeric = (name) => ({ name, type: NUMBER, read: exactOf });
var integer = (name) => ({ name, type: NUMBER, read: integerOf });
var bigInteger = (name) => ({ name, type: NUMBER, read: bigIntegerOf });
function textOf(value) {
  if (value.kind !== "string") throw new FunctionError("a string is required");
  return value.value;
}
function exactOf(value) {
  if (value.kind !== "number") throw new FunctionError("a number is required");
  return value.value;
}
function bigIntegerOf(value, position) {
  const whole = toBigInt(exactOf(value));
  if (whole === void 0) throw new FunctionError("a whole number is required", position);
  return whole;
}
function int64Of(value, position) {
  const whole = bigIntegerOf(value, position);
  if (BigInt.asIntN(64, whole) !== whole) throw new FunctionError("the number must fit in 64 bits", position);
  return whole;
}
function integerOf(value, position) {
  const exact = exactOf(value);
  return typeof exact === "number" ? exact : Number(int64Of(value, position));
}
function itemsOf(value) {
  if (!("items" in value)) throw new FunctionError("a list, set or tuple is required");
  return value.items;
}
function entriesOf(value) {
  if (!("entries" in value)) throw new FunctionError("a map or object is required");
  return value.entries;
}
var elementTypeOf = (type) => "element" in type ? type.element : DYNAMIC;
var isSequenceType = ({ kind }) => kind === "list" || kind === "set" || kind === "tuple";
var isOrderedType = ({ kind }) => kind === "list" || kind === "tuple";
var marksOf = (values) => values.reduce((marks, value) => marks | value.marks, 0);
var stringList = (texts) => listValue(STRING, texts.map(stringValue));
function hasKnownLength(value) {
  if (value.kind === "unknown") return value.type.kind === "tuple";
  return value.kind !== "set" || !value.hasUnknown || value.items.length === 1;
}
var unknownWithPrefix = (prefix) => unknownValue(STRING, prefix === "" ? { notNull: true } : { notNull: true, prefix });
function stringFunction(names, compute) {
  return builtin({
    parameters: names.map(text),
    returns: STRING,
    call: (args) => stringValue(compute(...args))
  });
}
function stringPredicate(names, holds) {
  return builtin({
    parameters: [text(names[0]), text(names[1])],
    returns: BOOL,
    call: ([a, b]) => boolValue(holds(a, b))
  });
}

// src/language/functions/times.ts
var SECOND = 1000000000n;
var MINUTE = 60n * SECOND;
var UNITS = /* @__PURE__ */ new Map([
  ["ns", 1n],
  ["us", 1000n],
  ["\xB5s", 1000n],
  ["\u03BCs", 1000n],
  ["ms", 1000000n],
  ["s", SECOND],
  ["m", MINUTE],
  ["h", 60n * MINUTE]
]);
var MONTHS = "January February March April May June July August September October November December".split(" ");
var WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
var RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([+-])([01]\d|2[0-3]):([0-5]\d))$/;
var LOOSE_RFC_3339 = /^(\d{4}-\d\d-\d\d)T(\d\d?:\d\d:\d\d)(?:[.,](\d+))?(?:Z|([+-])([01]\d|2[0-4]):([0-5]\d|60))$/;
function parseTimestamp(written, position, syntax = RFC_3339) {
  const [, day, time = "", fraction = "", sign, hours = 0, minutes = 0] = syntax.exec(written) ?? [];
  const local = `${day}T${time.padStart(8, "0")}.000Z`;
  const date = new Date(local);
  if (date.toJSON() !== local) {
    throw new FunctionError(`${quote(written)} is not a valid RFC 3339 timestamp, like 2030-01-31T12:00:00Z`, position);
  }
  const offsetMinutes = (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1);
  const subsecond = BigInt(fraction.slice(0, 9).padEnd(9, "0"));
  return {
    nanoseconds: BigInt(date.getTime()) * 1000000n + subsecond - BigInt(offsetMinutes) * MINUTE,
    offsetMinutes
  };
}
function parseDuration(written) {
  const unsigned = written.replace(/^[+-]/, "");
  if (unsigned === "0") return 0n;
  let total = 0n;
  let consumed = 0;
  for (const [term, whole = "", fraction = "", name = ""] of unsigned.matchAll(/(\d*)(?:\.(\d*))?([^\d.]+)/gy)) {
    const unit = UNITS.get(name);
    if (unit === void 0 || whole + fraction === "") return void 0;
    total += BigInt(whole) * unit + BigInt(Math.trunc(Number(`0.${fraction}`) * Number(unit)));
    consumed += term.length;
  }
  if (written.startsWith("-")) total = -total;
  return consumed > 0 && consumed === unsigned.length && BigInt.asIntN(64, total) === total ? total : void 0;
}
var padded = (number, width = 2) => (number < 0 ? "-" : "") + String(Math.abs(number)).padStart(width, "0");
function fieldsOf({ nanoseconds, offsetMinutes }) {
  const subsecond = (nanoseconds % SECOND + SECOND) % SECOND;
  const date = new Date(Number((nanoseconds - subsecond) / SECOND) * 1e3 + offsetMinutes * 6e4);
  const numbered = (letter, number) => [
    [letter, String(number)],
    [letter.repeat(2), padded(number)]
  ];
  const named = (letter, name = "") => [
    [letter.repeat(3), name.slice(0, 3)],
    [letter.repeat(4), name]
  ];
  const distance = Math.abs(offsetMinutes);
  const offset = `${offsetMinutes < 0 ? "-" : "+"}${padded(Math.floor(distance / 60))}:${padded(distance % 60)}`;
  const half = date.getUTCHours() < 12 ? "AM" : "PM";
  return new Map([
    ["YY", padded(date.getUTCFullYear() % 100)],
    ["YYYY", padded(date.getUTCFullYear(), 4)],
    ...numbered("M", date.getUTCMonth() + 1),
    ...named("M", MONTHS[date.getUTCMonth()]),
    ...numbered("D", date.getUTCDate()),
    ...named("E", WEEKDAYS[date.getUTCDay()]),
    ...numbered("h", date.getUTCHours()),
    ...numbered("H", date.getUTCHours() % 12 || 12),
    ...numbered("m", date.getUTCMinutes()),
    ...numbered("s", date.getUTCSeconds()),
    ["AA", half],
    ["aa", half.toLowerCase()],
    ["Z", distance === 0 ? "Z" : offset],
    ["ZZZ", distance === 0 ? "UTC" : offset.replace(":", "")],
    ["ZZZZ", offset.replace(":", "")],
    ["ZZZZZ", offset]
  ]);
}
function formatTimestamp(layout, timestamp) {
  const fields = fieldsOf(timestamp);
  return layout.replace(/''|'(?:[^']|'')*'?|([A-Za-z])\1*/g, (token) => {
    if (token === "''") return "'";
    if (token.startsWith("'")) {
      if (token.length === 1 || !token.endsWith("'")) throw new FunctionError("a quoted literal is not closed", 0);
      return token.slice(1, -1).replaceAll("''", "'");
    }
    const field = fields.get(token);
    if (field === void 0) throw new FunctionError(`${quote(token)} is not a date format verb`, 0);
    return field;
  });
}
var TIME_FUNCTIONS = {
  formatdate: stringFunction(["format", "time"], (layout, time) => formatTimestamp(layout, parseTimestamp(time, 1))),
  timeadd: {
    ...stringFunction(["timestamp", "duration"], (time, written) => {
      const { nanoseconds, offsetMinutes } = parseTimestamp(time, 0);
      const duration = parseDuration(written);
      if (duration === void 0) throw new FunctionError(`${quote(written)} is not a valid duration, like 1h30m`, 1);
      return formatTimestamp("YYYY-MM-DD'T'hh:mm:ssZ", { nanoseconds: nanoseconds + duration, offsetMinutes });
    }),
    neverNull: false
  },
  timecmp: builtin({
    parameters: [text("timestamp_a"), text("timestamp_b")],
    returns: NUMBER,
    call([a, b]) {
      const difference = parseTimestamp(a, 0, LOOSE_RFC_3339).nanoseconds - parseTimestamp(b, 1, LOOSE_RFC_3339).nanoseconds;
      return integerValue(Math.sign(Number(difference)));
    }
  })
};

export {
  builtin,
  ALLOW_ALL,
  typed,
  anything,
  text,
  numeric,
  integer,
  bigInteger,
  textOf,
  exactOf,
  int64Of,
  integerOf,
  itemsOf,
  entriesOf,
  elementTypeOf,
  isSequenceType,
  isOrderedType,
  marksOf,
  stringList,
  hasKnownLength,
  unknownWithPrefix,
  stringFunction,
  stringPredicate,
  parseDuration,
  TIME_FUNCTIONS
};
