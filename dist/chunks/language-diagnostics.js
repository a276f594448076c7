import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ExpressionParser,
  MAX_NESTING,
  MAX_SOURCE_LENGTH,
  MAX_SYNTAX_ERRORS,
  QUOTED,
  Scanner,
  SyntaxFailure,
  diagnosticOf,
  expressionFrom,
  nestingFailure,
  openedForm,
  readText,
  templateFrom
} from "./language-hcl-expression-parser.js";
import {
  DYNAMIC,
  boolValue,
  nullValue,
  numberValue,
  parseNumber,
  stringValue
} from "./language-values-construct.js";
import {
  didYouMean
} from "./language-suggestion.js";

// src/language/diagnostics.ts
var Diagnostics = class {
  all = [];
  /** Counts repeats too, so comparing it before and after a step tells whether that step failed. */
  errorCount = 0;
  #onReport;
  #seen;
  constructor(onReport) {
    this.#onReport = onReport;
  }
  get hasErrors() {
    return this.errorCount > 0;
  }
  report(diagnostic) {
    if (diagnostic.severity === "error") this.errorCount++;
    const { severity, summary, detail, range, address } = diagnostic;
    const key = [severity, summary, detail, range?.file.name, range?.start, range?.end, address].join("\0");
    this.#seen ??= /* @__PURE__ */ new Set();
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    this.all.push(diagnostic);
    this.#onReport?.(diagnostic);
  }
  error(summary, detail, range) {
    this.report({ severity: "error", summary, detail, range });
  }
  warning(summary, detail, range) {
    this.report({ severity: "warning", summary, detail, range });
  }
};

// src/language/hcl/shape.ts
function bodyShape({ required = [], optional = [], blocks = {} }) {
  return {
    attributes: new Map([
      ...required.map((name) => [name, "required"]),
      ...optional.map((name) => [name, "optional"])
    ]),
    blocks: new Map(Object.entries(blocks))
  };
}
function reportMissingArguments(shape, present, range, diagnostics) {
  for (const [name, need] of shape.attributes) {
    if (need === "required" && !present.has(name)) {
      diagnostics.error("Missing required argument", `The argument "${name}" must be set here.`, range);
    }
  }
}

// src/language/hcl/native-body.ts
var NativeBody = class _NativeBody {
  attributes;
  blocks;
  range;
  /** The offset after the closing brace. */
  end;
  constructor(attributes, blocks, range, end) {
    this.attributes = attributes;
    this.blocks = blocks;
    this.range = range;
    this.end = end;
  }
  read(shape, diagnostics) {
    const content = this.readPart(shape, diagnostics);
    for (const { name, nameRange } of content.rest.attributes.values()) {
      const unset = [...shape.attributes.keys()].filter((candidate) => !content.attributes.has(candidate));
      const advice = shape.blocks.has(name) ? ' It is a block: write it without "=".' : didYouMean(name, unset);
      diagnostics.error("Unsupported argument", `No argument named "${name}" belongs here.${advice}`, nameRange);
    }
    for (const block of content.rest.blocks) {
      const { type } = block;
      const advice = shape.attributes.has(type) ? ' It is an argument: give it a value with "=".' : didYouMean(type, shape.blocks.keys());
      diagnostics.error("Unsupported block type", `No block of type "${type}" belongs here.${advice}`, typeRange(block));
    }
    return content;
  }
  readPart(shape, diagnostics) {
    const attributes = /* @__PURE__ */ new Map();
    const otherAttributes = /* @__PURE__ */ new Map();
    for (const [name, attribute] of this.attributes) {
      const destination = shape.attributes.has(name) ? attributes : otherAttributes;
      destination.set(name, attribute);
    }
    reportMissingArguments(shape, attributes, this.range, diagnostics);
    const blocks = [];
    const otherBlocks = [];
    for (const block of this.blocks) {
      const labelNames = shape.blocks.get(block.type);
      if (!labelNames) otherBlocks.push(block);
      else if (labelNames.length === block.labels.length) blocks.push(block);
      else reportLabels(block, labelNames, diagnostics);
    }
    return { attributes, blocks, rest: new _NativeBody(otherAttributes, otherBlocks, this.range, this.end) };
  }
  readAttributes(diagnostics) {
    for (const block of this.blocks) {
      diagnostics.error(`Unexpected "${block.type}" block`, "Only arguments belong here.", typeRange(block));
    }
    return this.attributes;
  }
};
function typeRange({ type, range }) {
  return { ...range, end: range.start + type.length };
}
function reportLabels(block, names, diagnostics) {
  const wanted = names.length === 0 ? "no labels" : `these labels: ${names.join(", ")}`;
  const detail = `Each ${block.type} block takes ${wanted}.`;
  const missing = names[block.labels.length];
  if (missing !== void 0) diagnostics.error(`Missing ${missing} for ${block.type}`, detail, block.body.range);
  else diagnostics.error(`Extraneous label for ${block.type}`, detail, block.labelRanges[names.length]);
}
function argumentsIn(body) {
  const own = [...body.readAttributes(new Diagnostics()).values()].map(({ expression }) => expression);
  return body instanceof NativeBody ? [...own, ...body.blocks.flatMap((block) => argumentsIn(block.body))] : own;
}

// src/language/positions.ts
var MAX_SEGMENTED_LENGTH = 2e3;
var indexes = /* @__PURE__ */ new WeakMap();
function lineIndexOf(file) {
  const cached = indexes.get(file);
  if (cached) return cached;
  const offsets = [];
  const bytes = [];
  let offset = 0;
  let byte = 0;
  for (const line of file.text.split("\n")) {
    offsets.push(offset);
    bytes.push(byte);
    offset += line.length + 1;
    byte += Buffer.byteLength(line) + 1;
  }
  indexes.set(file, { offsets, bytes });
  return { offsets, bytes };
}
function lineAt(file, offset) {
  const { offsets } = lineIndexOf(file);
  let low = 1;
  let high = offsets.length;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((offsets[middle - 1] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}
function positionAt(file, offset) {
  const { offsets, bytes } = lineIndexOf(file);
  const line = lineAt(file, offset);
  const before = file.text.slice(offsets[line - 1], offset);
  const column = visibleLength(line === 1 ? before.replace(/^\ufeff/, "") : before) + 1;
  return { line, column, byte: (bytes[line - 1] ?? 0) + Buffer.byteLength(before) };
}
function visibleLength(text) {
  if (text.length > MAX_SEGMENTED_LENGTH || /^[ -~]*$/.test(text)) return text.length;
  return [...new Intl.Segmenter().segment(text)].length;
}
function placeOf({ file, start }) {
  return `${file.name}:${lineAt(file, start)}`;
}

// src/language/hcl/recovery.ts
var CLOSERS = /* @__PURE__ */ new Map([
  ["{", "}"],
  ["[", "]"],
  ["(", ")"]
]);
function skipItem(scanner, start) {
  scanner.newlinesMatter = true;
  scanner.resumeAt(start);
  skipBalanced(scanner, 0);
}
function skipBalanced(scanner, templateDepth) {
  const open = [];
  for (let token = scanner.peek(); token !== "end"; token = scanner.peek()) {
    if (token === "newline" && open.length === 0 && templateDepth === 0) return;
    if (token === '"' || token === "heredoc") {
      skipTemplate(scanner, openedForm(scanner), templateDepth + 1);
      continue;
    }
    const closer = CLOSERS.get(token);
    if (closer) {
      open.push(closer);
    } else if (token === "}" || token === "~}") {
      while (open.length > 0 && open.at(-1) !== "}") open.pop();
      if (open.pop() === void 0) return;
    } else if ((token === "]" || token === ")") && open.at(-1) !== "}") {
      open.pop();
    }
    scanner.advance();
  }
}
function skipTemplate(scanner, form, depth) {
  let position = scanner.end;
  try {
    while (depth <= MAX_NESTING) {
      const run = readText(scanner, form, position);
      position = run.end;
      if (run.stop === "end") break;
      if (run.stop === "line") continue;
      if (form.kind === "quoted" && !closesOnLine(scanner.text, position)) {
        position = lineEnd(scanner.text, position);
        break;
      }
      scanner.resumeAt(position + 2);
      skipBalanced(scanner, depth);
      position = scanner.end;
    }
  } catch (caught) {
    diagnosticOf(caught);
    position = form.kind === "quoted" ? lineEnd(scanner.text, position) : scanner.text.length;
  }
  scanner.resumeAt(position);
}
function closesOnLine(text, start) {
  const unclosed = /[^}"\n]*"[\t\r ,]*\n/y;
  unclosed.lastIndex = start;
  return !unclosed.test(text);
}
function lineEnd(text, from) {
  const found = text.indexOf("\n", from);
  return found < 0 ? text.length : found;
}

// src/language/hcl/body-parser.ts
var ITEM_REQUIRED = "Argument or block definition required";
var INVALID_SINGLE_LINE = "Invalid single-argument block definition";
var BodyParser = class {
  #scanner;
  #expressions;
  #diagnostics;
  #errorCount = 0;
  constructor(file, diagnostics) {
    this.#scanner = new Scanner(file);
    this.#expressions = new ExpressionParser(this.#scanner);
    this.#diagnostics = diagnostics;
  }
  file() {
    const scanner = this.#scanner;
    const items = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
    scanner.newlinesMatter = true;
    scanner.advance();
    for (this.#items(items); scanner.peek() !== "end"; this.#items(items)) {
      if (this.#errorCount === 0) this.#report(scanner.failure(ITEM_REQUIRED, "This brace closes nothing.").diagnostic);
      scanner.advance();
    }
    return new NativeBody(items.attributes, items.blocks, scanner.range(0, 0), scanner.text.length);
  }
  #report(diagnostic) {
    this.#diagnostics.report(diagnostic);
    this.#errorCount++;
  }
  /** Stops at a closing brace or the end of the file. */
  #items(items) {
    const scanner = this.#scanner;
    const { depth } = scanner;
    for (; ; ) {
      if (this.#errorCount >= MAX_SYNTAX_ERRORS) scanner.resumeAt(scanner.text.length);
      while (scanner.accept("newline")) ;
      if (scanner.peek() === "}" || scanner.peek() === "end") return;
      const { start } = scanner;
      try {
        this.#item(items);
      } catch (caught) {
        this.#report(diagnosticOf(caught));
        scanner.depth = depth;
        skipItem(scanner, start);
        if (scanner.start === start || scanner.peek() === "~}") scanner.advance();
      }
    }
  }
  #item(items) {
    const scanner = this.#scanner;
    const { start } = scanner;
    if (scanner.peek() === '"') throw scanner.failure("Invalid argument name", "Write the name without quotes.");
    const name = scanner.expectName(ITEM_REQUIRED, "A line here starts with the name of an argument or a block.");
    const next = scanner.peek();
    if (next === "=") {
      this.#attribute(items, name, start);
      if (scanner.peek() === ",") {
        throw scanner.failure("Unexpected comma after argument", "Line breaks separate arguments. Remove the comma.");
      }
      this.#endLine("Missing newline after argument");
    } else if (next === "{" || next === '"' || next === "name") {
      items.blocks.push(this.#block(name, start));
      this.#endLine("Missing newline after block definition");
    } else {
      const detail = `Follow "${name}" with "=" and a value, or with a block in braces.`;
      throw next === "invalid" ? scanner.failure(ITEM_REQUIRED, detail) : new SyntaxFailure(ITEM_REQUIRED, detail, scanner.rangeFrom(start));
    }
  }
  #endLine(summary) {
    if (this.#scanner.peek() !== "end") this.#scanner.expect("newline", summary, "The line should end here.");
  }
  #attribute({ attributes }, name, start) {
    const scanner = this.#scanner;
    const nameRange = scanner.rangeFrom(start);
    const earlier = attributes.get(name);
    if (earlier) {
      const detail = `The argument "${name}" is already set at ${placeOf(earlier.nameRange)}.`;
      throw new SyntaxFailure("Attribute redefined", detail, nameRange);
    }
    scanner.advance();
    let expression = { kind: "invalid", range: nameRange };
    try {
      expression = this.#expressions.expression();
    } finally {
      attributes.set(name, { name, expression, nameRange, range: scanner.rangeFrom(start) });
    }
  }
  #block(type, start) {
    const scanner = this.#scanner;
    const labels = [];
    const labelRanges = [];
    while (scanner.peek() !== "{") {
      const labelStart = scanner.start;
      labels.push(this.#label());
      labelRanges.push(scanner.rangeFrom(labelStart));
    }
    const range = scanner.rangeFrom(start);
    return { type, labels, labelRanges, body: this.#blockBody(), range };
  }
  #label() {
    const scanner = this.#scanner;
    if (scanner.peek() !== '"') {
      const detail = scanner.peek() === "=" ? 'A block takes no "=" before its opening brace.' : "A label or the block's opening brace belongs here, on the same line as its type.";
      return scanner.expectName("Invalid block definition", detail);
    }
    const { text, end, stop } = readText(scanner, QUOTED, scanner.end);
    if (stop !== "end") {
      throw new SyntaxFailure("Invalid string literal", "A label cannot hold a template.", scanner.range(end, end + 2));
    }
    scanner.resumeAt(end);
    return text;
  }
  #blockBody() {
    const scanner = this.#scanner;
    const brace = scanner.range();
    const items = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
    const errorsBefore = this.#errorCount;
    scanner.descend();
    scanner.advance();
    const next = scanner.peek();
    if (next === "newline" || next === "}" || next === "end") this.#items(items);
    else this.#singleArgument(items);
    scanner.depth--;
    if (!scanner.accept("}") && this.#errorCount === errorsBefore) {
      this.#report(
        new SyntaxFailure("Unclosed configuration block", "No closing brace matches this one.", brace).diagnostic
      );
    }
    return new NativeBody(items.attributes, items.blocks, brace, scanner.previousEnd);
  }
  #singleArgument(items) {
    const scanner = this.#scanner;
    const { start } = scanner;
    const detail = "A block on one line holds one argument and its closing brace. Give anything more its own lines.";
    const name = scanner.expectName(ITEM_REQUIRED, detail);
    if (scanner.peek() !== "=") throw new SyntaxFailure("Argument definition required", detail, scanner.range(start));
    this.#attribute(items, name, start);
    if (scanner.peek() !== "}" && scanner.peek() !== "end") throw scanner.failure(INVALID_SINGLE_LINE, detail);
  }
};

// src/language/hcl/json-expression.ts
var origins = /* @__PURE__ */ new WeakMap();
function jsonOriginOf(expression) {
  return origins.get(expression);
}
function jsonExpression(node, strings) {
  const expression = translate(node, strings);
  origins.set(expression, node);
  return expression;
}
function translate(node, strings) {
  const { range } = node;
  switch (node.kind) {
    case "constant":
      return { kind: "literal", value: node.value, range };
    case "string":
      if (strings === "templates" && /[$%]\{/.test(node.text)) return { ...templateFrom(node), range };
      return { kind: "literal", value: stringValue(node.text), range };
    case "array":
      return { kind: "tuple", items: node.items.map((item) => jsonExpression(item, strings)), range };
    case "object": {
      const repeat = repeatedName(node.members);
      if (repeat) return { kind: "invalid", problem: repeat.diagnostic, range };
      const items = node.members.map(({ name, value }) => ({
        key: jsonExpression(name, strings),
        value: jsonExpression(value, strings)
      }));
      return { kind: "object", items, range };
    }
  }
}
function repeatedName(members) {
  const seen = /* @__PURE__ */ new Map();
  for (const { name } of members) {
    const earlier = seen.get(name.text);
    if (earlier) {
      const detail = `This name is already used at ${placeOf(earlier.range)}.`;
      return new SyntaxFailure("Duplicate object attribute", detail, name.range);
    }
    seen.set(name.text, name);
  }
  return void 0;
}

// src/language/hcl/json-body.ts
var COMMENT = "//";
var WRONG_TYPE = "Incorrect JSON value type";
var attributeCache = /* @__PURE__ */ new WeakMap();
var bodyCache = /* @__PURE__ */ new WeakMap();
var JsonBody = class _JsonBody {
  range;
  #members;
  constructor(members, range) {
    this.#members = members.filter(({ name }) => name.text !== COMMENT);
    this.range = range;
  }
  get isEmpty() {
    return this.#members.length === 0;
  }
  read(shape, diagnostics) {
    const content = this.readPart(shape, diagnostics);
    for (const { name } of content.rest.#members) {
      const advice = didYouMean(name.text, [...shape.attributes.keys(), ...shape.blocks.keys()]);
      const detail = `No argument or block named "${name.text}" belongs here.${advice}`;
      diagnostics.error("Extraneous JSON object property", detail, name.range);
    }
    return content;
  }
  readPart(shape, diagnostics) {
    const attributes = /* @__PURE__ */ new Map();
    const blocks = [];
    const others = [];
    for (const member of this.#members) {
      const labelNames = shape.blocks.get(member.name.text);
      if (shape.attributes.has(member.name.text)) addAttribute(attributes, member, diagnostics);
      else if (!labelNames) others.push(member);
      else for (const block of blocksIn(member.value, member.name, labelNames, [], diagnostics)) blocks.push(block);
    }
    reportMissingArguments(shape, attributes, this.range, diagnostics);
    return { attributes, blocks, rest: new _JsonBody(others, this.range) };
  }
  readAttributes(diagnostics) {
    const attributes = /* @__PURE__ */ new Map();
    for (const member of this.#members) addAttribute(attributes, member, diagnostics);
    return attributes;
  }
};
function jsonBody(node, diagnostics) {
  const cached = bodyCache.get(node);
  if (cached) return cached;
  const errorsBefore = diagnostics.errorCount;
  const body = new JsonBody(membersOf(node, "arguments and blocks", diagnostics), openingOf(node));
  if (diagnostics.errorCount === errorsBefore) bodyCache.set(node, body);
  return body;
}
function openingOf({ range }) {
  return { ...range, end: range.start + 1 };
}
var isNull = (node) => node.kind === "constant" && node.value.kind === "null";
function membersOf(node, purpose, diagnostics) {
  if (isNull(node)) return [];
  return (node.kind === "array" ? node.items : [node]).flatMap((item) => {
    if (item.kind === "object") return item.members;
    diagnostics.error(WRONG_TYPE, `An object of ${purpose} belongs here, or an array of such objects.`, item.range);
    return [];
  });
}
function addAttribute(attributes, member, diagnostics) {
  const { text: name, range: nameRange } = member.name;
  const earlier = attributes.get(name);
  if (earlier) {
    const detail = `The argument "${name}" is already set at ${placeOf(earlier.nameRange)}.`;
    diagnostics.error("Duplicate argument", detail, nameRange);
    return;
  }
  const attribute = attributeCache.get(member) ?? {
    name,
    expression: jsonExpression(member.value, "templates"),
    nameRange,
    range: { ...nameRange, end: member.value.range.end }
  };
  attributeCache.set(member, attribute);
  attributes.set(name, attribute);
}
function blocksIn(node, type, labelNames, labels, diagnostics) {
  const labelName = labelNames[labels.length];
  if (labelName !== void 0) {
    const errorsBefore = diagnostics.errorCount;
    const members = membersOf(node, `${type.text} blocks by ${labelName}`, diagnostics);
    if (members.length === 0 && diagnostics.errorCount === errorsBefore) {
      diagnostics.error(
        "Missing block label",
        `A property is needed here, to give the block's ${labelName}.`,
        node.range
      );
    }
    return members.flatMap(({ name, value }) => blocksIn(value, type, labelNames, [...labels, name], diagnostics));
  }
  if (isNull(node)) return [];
  return (node.kind === "array" ? node.items : [node]).map((item) => ({
    type: type.text,
    labels: labels.map(({ text }) => text),
    labelRanges: labels.map(({ range }) => range),
    body: jsonBody(item, diagnostics),
    range: openingOf(item)
  }));
}

// src/language/hcl/json-parser.ts
var SPACE = /[ \t\r\n]*/y;
var WORD = /[\w.+-]+/y;
var NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
var STRING_SPECIAL = /["\n]|\\./g;
var KEYWORDS = /* @__PURE__ */ new Map([
  ["true", boolValue(true)],
  ["false", boolValue(false)],
  ["null", nullValue(DYNAMIC)]
]);
var JsonParser = class {
  #file;
  #position;
  constructor(file) {
    this.#file = file;
    this.#position = file.text.startsWith("\uFEFF") ? 1 : 0;
  }
  document() {
    const node = this.#value(0);
    if (this.#peek() !== "")
      throw this.#failure("Extraneous data after value", "The JSON value ends before this point.");
    return node;
  }
  #peek() {
    SPACE.lastIndex = this.#position;
    SPACE.test(this.#file.text);
    this.#position = SPACE.lastIndex;
    return this.#file.text.charAt(this.#position);
  }
  #accept(character) {
    if (this.#peek() !== character) return false;
    this.#position++;
    return true;
  }
  #rangeFrom(start, end = this.#position) {
    return { file: this.#file, start, end };
  }
  #failure(summary, detail) {
    const end = Math.min(this.#position + 1, this.#file.text.length);
    return new SyntaxFailure(summary, detail, this.#rangeFrom(this.#position, end));
  }
  #value(depth) {
    const first = this.#peek();
    const start = this.#position;
    if (depth > MAX_NESTING) throw nestingFailure(this.#rangeFrom(start));
    if (first === '"') return this.#string();
    if (first === "[") {
      const items = this.#list("array", "]", () => this.#value(depth + 1));
      return { kind: "array", items, range: this.#rangeFrom(start) };
    }
    if (first === "{") {
      const members = this.#list("object", "}", () => this.#member(depth + 1));
      return { kind: "object", members, range: this.#rangeFrom(start) };
    }
    if (first === "") throw this.#failure("Missing value", "The file ends where a JSON value should start.");
    return this.#constant();
  }
  #list(kind, closer, readItem) {
    const items = [];
    this.#position++;
    if (this.#accept(closer)) return items;
    do {
      if (this.#peek() === closer)
        throw this.#failure(`Trailing comma in ${kind}`, "JSON allows no comma after the last item.");
      items.push(readItem());
    } while (this.#accept(","));
    if (this.#accept(closer)) return items;
    const summary = this.#peek() === "" ? `Unclosed ${kind}` : "Missing separator comma";
    throw this.#failure(summary, `A comma or "${closer}" belongs here.`);
  }
  #member(depth) {
    if (this.#peek() !== '"')
      throw this.#failure("Invalid object property name", "A name in double quotes belongs here.");
    const name = this.#string();
    if (!this.#accept(":")) throw this.#failure("Missing property value colon", "A colon must follow the name.");
    return { name, value: this.#value(depth) };
  }
  #string() {
    const { text } = this.#file;
    const start = this.#position;
    STRING_SPECIAL.lastIndex = start + 1;
    let match = STRING_SPECIAL.exec(text);
    while (match?.[0].length === 2) match = STRING_SPECIAL.exec(text);
    this.#position = match ? match.index + 1 : text.length;
    const range = this.#rangeFrom(start);
    try {
      const decoded = JSON.parse(text.slice(start, this.#position));
      return { kind: "string", text: decoded.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD"), range };
    } catch {
      const detail = "This string is not closed on its line, or holds a control character or an unknown escape.";
      throw new SyntaxFailure("Invalid JSON string", detail, range);
    }
  }
  #constant() {
    const start = this.#position;
    WORD.lastIndex = start;
    const word = WORD.exec(this.#file.text)?.[0];
    if (word === void 0) throw this.#failure("Invalid start of value", "A JSON value should start here.");
    this.#position += word.length;
    const range = this.#rangeFrom(start);
    const number = NUMBER.test(word) ? parseNumber(word) : void 0;
    const value = number === void 0 ? KEYWORDS.get(word) : numberValue(number);
    if (value) return { kind: "constant", value, range };
    if (/^[\d.+-]/.test(word)) throw new SyntaxFailure("Invalid JSON number", "This is not a usable number.", range);
    throw new SyntaxFailure("Invalid JSON keyword", "The keywords are true, false and null. Text needs quotes.", range);
  }
};

// src/language/hcl/parse.ts
function parseFile(file, diagnostics) {
  if (!fitsLimit(file, diagnostics)) return emptyBody({ file, start: 0, end: 0 });
  if (!file.name.endsWith(".json")) return new BodyParser(file, diagnostics).file();
  try {
    const root = new JsonParser(file).document();
    if (root.kind === "object" || root.kind === "array") return jsonBody(root, diagnostics);
    diagnostics.error("Root value must be object", "The file must hold an object, or an array of objects.", root.range);
  } catch (caught) {
    diagnostics.report(diagnosticOf(caught));
  }
  return emptyBody({ file, start: 0, end: 0 });
}
function parseExpression(file, diagnostics) {
  return parseFragment(file, expressionFrom, diagnostics);
}
function parseTemplate(file, diagnostics) {
  return parseFragment(file, templateFrom, diagnostics);
}
function emptyBody(range) {
  return new NativeBody(/* @__PURE__ */ new Map(), [], range, range.end);
}
function parseFragment(file, parse, diagnostics) {
  if (fitsLimit(file, diagnostics)) {
    const expression = parse(file);
    if (expression.kind !== "invalid") return expression;
    if (expression.problem) diagnostics.report(expression.problem);
  }
  return { kind: "invalid", range: { file, start: 0, end: 0 } };
}
function fitsLimit({ name, text }, diagnostics) {
  if (text.length <= MAX_SOURCE_LENGTH) return true;
  diagnostics.error("File too large", `${name} is longer than the limit of ${MAX_SOURCE_LENGTH / 1024 / 1024} MiB.`);
  return false;
}

export {
  Diagnostics,
  bodyShape,
  reportMissingArguments,
  NativeBody,
  argumentsIn,
  lineAt,
  positionAt,
  placeOf,
  jsonOriginOf,
  jsonExpression,
  parseFile,
  parseExpression,
  parseTemplate,
  emptyBody
};
