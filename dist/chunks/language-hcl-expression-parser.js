import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  DYNAMIC,
  boolValue,
  nullValue,
  numberValue,
  parseNumber,
  stringValue
} from "./language-values-construct.js";

// src/language/hcl/limits.ts
var MAX_SOURCE_LENGTH = 64 * 1024 * 1024;
var MAX_NESTING = 400;
var MAX_CHAIN_LENGTH = 1e3;
var MAX_SYNTAX_ERRORS = 100;

// src/language/hcl/syntax-failure.ts
var SyntaxFailure = class {
  diagnostic;
  constructor(summary, detail, range) {
    this.diagnostic = { severity: "error", summary, detail, range };
  }
};
function nestingFailure(range) {
  return new SyntaxFailure("Nesting too deep", `Syntax may be nested at most ${MAX_NESTING} levels deep.`, range);
}
function diagnosticOf(caught) {
  if (caught instanceof SyntaxFailure) return caught.diagnostic;
  throw caught;
}

// src/language/hcl/template-text.ts
var QUOTED = { kind: "quoted" };
var BARE = { kind: "bare" };
var QUOTED_SPECIAL = /["\\\r\n]|\$\$?\{|%%?\{/g;
var UNQUOTED_SPECIAL = /\n|\$\$?\{|%%?\{/g;
var UNICODE_ESCAPE = /u[\da-fA-F]{4}|U[\da-fA-F]{8}/y;
var ESCAPES = /* @__PURE__ */ new Map([
  ["n", "\n"],
  ["r", "\r"],
  ["t", "	"],
  ['"', '"'],
  ["\\", "\\"]
]);
function openedForm(scanner) {
  if (scanner.peek() === '"') return QUOTED;
  const opening = scanner.text.slice(scanner.start + 2, scanner.end).trimEnd();
  const indented = opening.startsWith("-");
  return { kind: "heredoc", marker: indented ? opening.slice(1) : opening, indented };
}
function readText(scanner, form, start) {
  const source = scanner.text;
  if (form.kind === "heredoc" && source[start - 1] === "\n") {
    const lineEnd = source.indexOf("\n", start);
    if (lineEnd >= 0 && source.slice(start, lineEnd).trim() === form.marker) {
      return { text: "", end: source[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd, stop: "end" };
    }
  }
  const special = form.kind === "quoted" ? QUOTED_SPECIAL : UNQUOTED_SPECIAL;
  let text = "";
  for (let position = start; ; ) {
    special.lastIndex = position;
    const match = special.exec(source);
    if (!match) {
      if (form.kind === "bare") return { text: text + source.slice(position), end: source.length, stop: "end" };
      throw unterminated(scanner, form);
    }
    const [found] = match;
    text += source.slice(position, match.index);
    position = match.index + found.length;
    if (found === '"') return { text, end: position, stop: "end" };
    if (found.length === 2) return { text, end: match.index, stop: "sequence" };
    if (found.length === 3) {
      text += found.slice(1);
    } else if (found === "\\") {
      const [character, length] = readEscape(scanner, position);
      text += character;
      position += length;
    } else if (form.kind === "quoted") {
      const detail = "A quoted string must end on the line where it starts. Close it, write \\n, or use a heredoc (<<EOT).";
      throw new SyntaxFailure("Invalid multi-line string", detail, scanner.range(match.index, position));
    } else {
      return { text: `${text}
`, end: position, stop: "line" };
    }
  }
}
function unterminated(scanner, form) {
  const detail = form.kind === "heredoc" ? `This heredoc needs a line that holds only ${form.marker}, with a line break after it.` : "This string has no closing quote.";
  return new SyntaxFailure("Unterminated template string", detail, scanner.range());
}
function readEscape(scanner, position) {
  const simple = ESCAPES.get(scanner.text.charAt(position));
  if (simple !== void 0) return [simple, 1];
  UNICODE_ESCAPE.lastIndex = position;
  const written = UNICODE_ESCAPE.exec(scanner.text)?.[0];
  const code = Number.parseInt(written?.slice(1) ?? "", 16);
  if (written && code <= 1114111 && (code < 55296 || code > 57343))
    return [String.fromCodePoint(code), written.length];
  const detail = written ? "These digits do not name a Unicode character." : 'The escapes are \\n, \\r, \\t, \\", \\\\, \\uNNNN and \\UNNNNNNNN. For a literal "${" or "%{", write "$${" or "%%{".';
  const end = Math.min(position + (written?.length ?? 1), scanner.text.length);
  throw new SyntaxFailure("Invalid escape sequence", detail, scanner.range(position - 1, end));
}

// src/language/hcl/template-parser.ts
var SPACE = /[^\S\ufeff]|\u0085/;
function parseTemplateAt(scanner, grammar, form) {
  const { start } = scanner;
  const first = readText(scanner, form, scanner.end);
  if (first.stop === "end") {
    scanner.resumeAt(first.end);
    return textLiteral(first.text, scanner.rangeFrom(start));
  }
  const pieces = [];
  let position = scanner.end;
  let stripNext = false;
  for (let run = first; ; run = readText(scanner, form, position)) {
    if (run.text !== "") {
      const text = stripNext ? run.text.slice(leadingSpace(run.text)) : run.text;
      pieces.push({ kind: "text", text, start: position, end: run.end });
    }
    position = run.end;
    stripNext = false;
    if (run.stop === "end") break;
    if (run.stop === "line") continue;
    const previous = pieces.at(-1);
    const strips = scanner.text[position + 2] === "~";
    if (strips && previous?.kind === "text") previous.text = withoutTrailingSpace(previous.text, form);
    pieces.push(readSequence(scanner, grammar, position, strips));
    stripNext = scanner.peek() === "~}";
    position = scanner.end;
  }
  scanner.resumeAt(position);
  const range = scanner.rangeFrom(start);
  const [only] = pieces;
  if (pieces.length === 1 && only?.kind === "interpolation")
    return { kind: "interpolation", inner: only.expression, range };
  if (form.kind === "heredoc" && form.indented) removeIndentation(pieces);
  return new TemplateBuilder(scanner, pieces).whole(range);
}
function readSequence(scanner, grammar, start, strips) {
  const { newlinesMatter } = scanner;
  scanner.newlinesMatter = false;
  scanner.resumeAt(start + (strips ? 3 : 2));
  const isDirective = scanner.text[start] === "%";
  const sequence = isDirective ? readDirective(scanner, grammar) : { kind: "interpolation", expression: grammar.expression() };
  const closer = scanner.peek();
  if (closer === "end" || closer === '"') {
    const summary = "Unclosed template interpolation sequence";
    throw new SyntaxFailure(summary, "No closing brace matches this one.", scanner.range(start, start + 2));
  }
  if (closer !== "}" && closer !== "~}") {
    if (isDirective)
      throw scanner.failure(`Extra characters in ${sequence.kind} marker`, "A closing brace belongs here.");
    const detail = 'A closing brace belongs here. If this text is meant for another program, start it with "$${".';
    throw scanner.failure("Extra characters after interpolation expression", detail);
  }
  scanner.newlinesMatter = newlinesMatter;
  return { ...sequence, start, end: scanner.end };
}
function readDirective(scanner, grammar) {
  if (scanner.acceptKeyword("if")) return { kind: "if", expression: grammar.expression() };
  if (scanner.acceptKeyword("for")) return { kind: "for", header: grammar.loopHeader("Invalid 'for' directive") };
  for (const kind of ["else", "endif", "endfor"]) if (scanner.acceptKeyword(kind)) return { kind };
  const summary = scanner.peek() === "name" ? "Invalid template control keyword" : "Invalid template directive";
  throw scanner.failure(summary, 'A directive is if, else, endif, for or endfor. For a literal "%{", write "%%{".');
}
function leadingSpace(text) {
  let length = 0;
  while (SPACE.test(text.charAt(length))) length++;
  return length;
}
function withoutTrailingSpace(text, form) {
  if (form.kind !== "quoted" && /[$%][ \t]\n$/.test(text.slice(-3))) return text.slice(0, -1);
  let length = text.length;
  while (SPACE.test(text.charAt(length - 1))) length--;
  return text.slice(0, length);
}
function removeIndentation(pieces) {
  const lines = [];
  let indentation = Number.POSITIVE_INFINITY;
  let atLineStart = true;
  for (const piece of pieces) {
    if (piece.kind !== "text") {
      if (atLineStart) return;
      continue;
    }
    const endsLine = piece.text.endsWith("\n");
    const width = leadingSpace(piece.text);
    if (atLineStart && !(endsLine && width === piece.text.length)) {
      indentation = Math.min(indentation, width);
      lines.push(piece);
    }
    atLineStart = endsLine;
  }
  for (const line of lines) line.text = line.text.slice(indentation);
}
function textLiteral(text, range) {
  return { kind: "literal", value: stringValue(text), range };
}
var TemplateBuilder = class {
  #scanner;
  #pieces;
  #next = 0;
  constructor(scanner, pieces) {
    this.#scanner = scanner;
    this.#pieces = pieces;
  }
  whole(range) {
    const template = this.#section(range);
    const stray = this.#pieces[this.#next];
    if (stray) throw this.#unexpected(stray, "No open directive matches this one.");
    return template;
  }
  /** Everything up to an `else`, `endif` or `endfor` that it did not open. */
  #section(range) {
    const parts = [];
    let isPlain = true;
    for (let piece = this.#pieces[this.#next]; piece; piece = this.#pieces[this.#next]) {
      if (piece.kind === "else" || piece.kind === "endif" || piece.kind === "endfor") break;
      this.#next++;
      isPlain &&= piece.kind === "text";
      if (piece.kind === "text") parts.push(this.#text(piece));
      else if (piece.kind === "for") parts.push(this.#loop(piece, piece.header));
      else if (piece.kind === "if") parts.push(this.#conditional(piece, piece.expression));
      else if (piece.kind === "interpolation") parts.push(piece.expression);
    }
    if (!isPlain) return { kind: "template", parts, range };
    return parts[0] ? { ...parts[0], range } : textLiteral("", range);
  }
  #text(first) {
    let { text, end } = first;
    for (let piece = this.#pieces[this.#next]; piece?.kind === "text"; piece = this.#pieces[++this.#next]) {
      text += piece.text;
      end = piece.end;
    }
    return textLiteral(text, this.#scanner.range(first.start, end));
  }
  #conditional(opening, condition) {
    const whenTrue = this.#branch(opening);
    const hasElse = this.#pieces[this.#next]?.kind === "else";
    if (hasElse) this.#next++;
    const whenFalse = hasElse ? this.#branch(opening) : textLiteral("", whenTrue.range);
    return { kind: "conditional", condition, whenTrue, whenFalse, range: this.#close(opening, "endif") };
  }
  #loop(opening, header) {
    const value = this.#branch(opening);
    const range = this.#close(opening, "endfor");
    const loop = {
      kind: "for",
      ...header,
      key: void 0,
      value,
      condition: void 0,
      grouped: false,
      range
    };
    return { kind: "join", loop, range };
  }
  #branch(opening) {
    this.#scanner.descend();
    const section = this.#section(this.#scanner.range(opening.start, opening.end));
    this.#scanner.depth--;
    return section;
  }
  #close(opening, expected) {
    const closing = this.#pieces[this.#next++];
    if (!closing) {
      const range = this.#scanner.range(opening.start, opening.end);
      throw new SyntaxFailure("Unexpected end of template", `This directive has no matching %{ ${expected} }.`, range);
    }
    if (closing.kind !== expected)
      throw this.#unexpected(closing, `The open ${opening.kind} needs its ${expected} first.`);
    return this.#scanner.range(opening.start, closing.end);
  }
  #unexpected(piece, detail) {
    return new SyntaxFailure(`Unexpected ${piece.kind} directive`, detail, this.#scanner.range(piece.start, piece.end));
  }
};

// src/language/hcl/expression-parser.ts
var LEVELS = [
  ["||"],
  ["&&"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"]
];
var OPERATORS = new Map(
  LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, { operator, level }]))
);
var CONSTANTS = /* @__PURE__ */ new Map([
  ["true", boolValue(true)],
  ["false", boolValue(false)],
  ["null", nullValue(DYNAMIC)]
]);
var INVALID_FOR = "Invalid 'for' expression";
var ExpressionParser = class {
  #scanner;
  /** Operators and indexes in the expression being parsed, and in its longest chain of subexpressions. */
  #links = 0;
  #linksBelow = 0;
  constructor(scanner) {
    this.#scanner = scanner;
  }
  expression() {
    const scanner = this.#scanner;
    const links = this.#links;
    const linksBeside = this.#linksBelow;
    this.#links = this.#linksBelow = 0;
    scanner.descend();
    const expression = this.#conditional();
    scanner.depth--;
    const chain = this.#links + this.#linksBelow;
    if (chain > MAX_CHAIN_LENGTH) {
      const detail = `An expression may chain at most ${MAX_CHAIN_LENGTH} operators and indexes. Split it into locals.`;
      throw new SyntaxFailure("Expression too long", detail, expression.range);
    }
    this.#links = links;
    this.#linksBelow = Math.max(linksBeside, chain);
    return expression;
  }
  /** What follows the keyword `for`, up to the end of the collection. */
  loopHeader(summary) {
    const scanner = this.#scanner;
    const first = scanner.expectName(summary, 'A variable name must follow "for".');
    const second = scanner.accept(",") ? scanner.expectName(summary, "A second name must follow the comma.") : void 0;
    if (!scanner.acceptKeyword("in")) throw scanner.failure(summary, 'The keyword "in" must follow the variable names.');
    return {
      keyName: second === void 0 ? void 0 : first,
      valueName: second ?? first,
      collection: this.expression()
    };
  }
  #start() {
    this.#scanner.peek();
    return this.#scanner.start;
  }
  #conditional() {
    const scanner = this.#scanner;
    const start = this.#start();
    const condition = this.#binary(0);
    if (!scanner.accept("?")) return condition;
    const whenTrue = this.expression();
    scanner.expect(":", "Missing false expression in conditional", "A colon and a second result must follow the first.");
    const whenFalse = this.expression();
    return { kind: "conditional", condition, whenTrue, whenFalse, range: scanner.rangeFrom(start) };
  }
  #binary(lowestLevel) {
    const scanner = this.#scanner;
    const start = this.#start();
    let left = this.#postfix(this.#term(), start);
    for (; ; ) {
      const found = OPERATORS.get(scanner.peek());
      if (!found || found.level < lowestLevel) return left;
      scanner.advance();
      this.#links++;
      const right = this.#binary(found.level + 1);
      left = { kind: "binary", operator: found.operator, left, right, range: scanner.rangeFrom(start) };
    }
  }
  #term() {
    const scanner = this.#scanner;
    const token = scanner.peek();
    const { start } = scanner;
    switch (token) {
      case "name":
        return this.#named();
      case '"':
      case "heredoc":
        return parseTemplateAt(scanner, this, openedForm(scanner));
      case "number":
        return { kind: "literal", value: this.#number(), range: scanner.rangeFrom(start) };
      case "[":
        return this.#tuple();
      case "{":
        return this.#object();
      case "(": {
        const outer = this.#open();
        const inner = this.expression();
        this.#close(outer, ")", "Unbalanced parentheses", "A closing parenthesis belongs here.");
        return { kind: "parentheses", inner, range: scanner.rangeFrom(start) };
      }
      case "-":
      case "!": {
        scanner.advance();
        scanner.descend();
        const operandStart = this.#start();
        const operand = this.#postfix(this.#term(), operandStart);
        scanner.depth--;
        return { kind: "unary", operator: token, operand, range: scanner.rangeFrom(start) };
      }
      case "end":
        throw scanner.failure("Missing expression", "The text ends where an expression should start.");
      default:
        throw scanner.failure("Invalid expression", "An expression should start here.");
    }
  }
  /** Consumes an opening bracket, and gives what `#close` must restore. */
  #open() {
    const outer = this.#scanner.newlinesMatter;
    this.#scanner.newlinesMatter = false;
    this.#scanner.advance();
    return outer;
  }
  #close(outer, closer, summary, detail) {
    this.#scanner.expect(closer, summary, detail);
    this.#scanner.newlinesMatter = outer;
  }
  #number() {
    const { start } = this.#scanner;
    const number = parseNumber(this.#scanner.take());
    if (number !== void 0) return numberValue(number);
    throw new SyntaxFailure("Invalid number literal", "This is not a usable number.", this.#scanner.rangeFrom(start));
  }
  #named() {
    const scanner = this.#scanner;
    const { start } = scanner;
    const root = scanner.take();
    const next = scanner.peek();
    if (next === "(" || next === "::") return this.#call(root, start);
    const value = CONSTANTS.get(root);
    const range = scanner.rangeFrom(start);
    return value ? { kind: "literal", value, range } : { kind: "traversal", root, steps: [], range };
  }
  #call(firstName, start) {
    const scanner = this.#scanner;
    let name = firstName;
    while (scanner.accept("::")) name += `::${scanner.expectName("Missing function name", 'A name must follow "::".')}`;
    const nameRange = scanner.rangeFrom(start);
    if (scanner.peek() !== "(") throw scanner.failure("Missing open parenthesis", 'A name with "::" must be called.');
    const outer = this.#open();
    const items = [];
    let expandFinal = false;
    while (scanner.peek() !== ")") {
      items.push(this.expression());
      expandFinal = scanner.accept("...");
      if (expandFinal || !scanner.accept(",")) break;
    }
    this.#refuseEnd("Unterminated function call", start);
    if (expandFinal) this.#close(outer, ")", "Missing closing parenthesis", 'Only the last argument may end in "...".');
    else this.#close(outer, ")", "Missing argument separator", "A comma or a closing parenthesis belongs here.");
    return { kind: "call", name, nameRange, arguments: items, expandFinal, range: scanner.rangeFrom(start) };
  }
  #refuseEnd(summary, start) {
    if (this.#scanner.peek() !== "end") return;
    throw new SyntaxFailure(summary, "What opens here is never closed.", this.#scanner.range(start, start + 1));
  }
  #tuple() {
    const scanner = this.#scanner;
    const { start } = scanner;
    const outer = this.#open();
    if (scanner.acceptKeyword("for")) return this.#loop(start, outer, "]");
    const items = [];
    while (scanner.peek() !== "]") {
      items.push(this.expression());
      if (!scanner.accept(",")) break;
    }
    this.#refuseEnd("Unterminated tuple constructor expression", start);
    this.#close(outer, "]", "Missing item separator", "A comma or a closing bracket belongs here.");
    return { kind: "tuple", items, range: scanner.rangeFrom(start) };
  }
  #object() {
    const scanner = this.#scanner;
    const { start } = scanner;
    const outer = this.#open();
    if (scanner.acceptKeyword("for")) return this.#loop(start, outer, "}");
    scanner.newlinesMatter = true;
    const items = [];
    for (; ; ) {
      while (scanner.accept("newline")) ;
      if (scanner.peek() === "}" || scanner.peek() === "end") break;
      const key = this.#objectKey();
      if (!scanner.accept("=")) scanner.expect(":", "Missing key/value separator", 'An "=" must follow the key.');
      items.push({ key, value: this.expression() });
      if (!scanner.accept("newline") && !scanner.accept(",")) break;
    }
    this.#refuseEnd("Unterminated object constructor expression", start);
    this.#close(outer, "}", "Missing attribute separator", "A line break, a comma or a closing brace belongs here.");
    return { kind: "object", items, range: scanner.rangeFrom(start) };
  }
  #objectKey() {
    const scanner = this.#scanner;
    const startsWithName = scanner.peek() === "name";
    const { start, end } = scanner;
    const key = this.expression();
    if (!startsWithName || scanner.previousEnd !== end) return key;
    return { kind: "literal", value: stringValue(scanner.text.slice(start, end)), isName: true, range: key.range };
  }
  #loop(start, outer, closer) {
    const scanner = this.#scanner;
    const header = this.loopHeader(INVALID_FOR);
    scanner.expect(":", INVALID_FOR, "A colon must follow the collection.");
    const key = closer === "}" ? this.expression() : void 0;
    if (key) scanner.expect("=>", INVALID_FOR, 'In braces, each result is written "key => value".');
    const value = this.expression();
    if (!key && (scanner.peek() === "=>" || scanner.peek() === "...")) {
      throw scanner.failure(INVALID_FOR, "Keys and grouping build an object, so they need braces instead of brackets.");
    }
    const grouped = scanner.accept("...");
    const condition = scanner.acceptKeyword("if") ? this.expression() : void 0;
    this.#close(outer, closer, INVALID_FOR, `The expression should end here, with "${closer}".`);
    return { kind: "for", ...header, key, value, condition, grouped, range: scanner.rangeFrom(start) };
  }
  /** Attributes, indexes and splats after `source`, which starts at `start`. */
  #postfix(source, start) {
    const scanner = this.#scanner;
    let result = source;
    let steps = [];
    for (let token = scanner.peek(); token === "." || token === "["; token = scanner.peek()) {
      const stepStart = scanner.start;
      const sourceEnd = scanner.previousEnd;
      const next = token === "." ? this.#afterDot() : this.#inBrackets();
      if (typeof next === "object" && (next.kind === "attribute" || next.kind === "index")) {
        steps.push(next);
        continue;
      }
      const inner = this.#withSteps(result, steps, start, sourceEnd);
      steps = [];
      this.#links += 2;
      if (typeof next === "object") {
        result = { kind: "index", source: inner, key: next.key, range: scanner.rangeFrom(start) };
      } else {
        const each = this.#splatted(next, stepStart);
        result = { kind: "splat", source: inner, each, range: scanner.rangeFrom(start) };
      }
    }
    return this.#withSteps(result, steps, start, scanner.previousEnd);
  }
  #withSteps(source, steps, start, end) {
    if (steps.length === 0) return source;
    const range = this.#scanner.range(start, end);
    if (source.kind === "traversal") return { kind: "traversal", root: source.root, steps, range };
    return { kind: "steps", source, steps, range };
  }
  #afterDot() {
    const scanner = this.#scanner;
    const { start } = scanner;
    scanner.advance();
    if (scanner.accept("*")) return ".*";
    if (scanner.peek() !== "number") {
      const name = scanner.expectName("Invalid attribute name", "A name must follow the dot.");
      return { kind: "attribute", name, range: scanner.rangeFrom(start) };
    }
    if (scanner.text.slice(scanner.start, scanner.end).includes(".")) {
      throw scanner.failure("Invalid legacy index syntax", "Two indexes in a row need brackets, as in [0][1].");
    }
    return { kind: "index", key: this.#number(), range: scanner.rangeFrom(start) };
  }
  #inBrackets() {
    const scanner = this.#scanner;
    const { start } = scanner;
    const outer = this.#open();
    if (scanner.accept("*")) {
      this.#close(outer, "]", "Missing close bracket on splat index", "A splat is written [*].");
      return "[*]";
    }
    const key = this.expression();
    this.#close(outer, "]", "Missing close bracket on index", "A closing bracket belongs here.");
    if (key.kind !== "literal") return { kind: "computed", key };
    return { kind: "index", key: key.value, range: scanner.rangeFrom(start) };
  }
  /** `[*]` takes everything that follows it. The older `.*` takes only dotted steps. */
  #splatted(marker, start) {
    const scanner = this.#scanner;
    const item = { kind: "splat-item", range: scanner.rangeFrom(start) };
    if (marker === "[*]") {
      scanner.descend();
      const each = this.#postfix(item, start);
      scanner.depth--;
      return each;
    }
    const steps = [];
    while (scanner.peek() === ".") {
      const step = this.#afterDot();
      if (step === ".*") {
        const detail = 'One ".*" cannot follow another. Use "[*]" for both.';
        throw new SyntaxFailure("Nested splat expression not allowed", detail, scanner.rangeFrom(start));
      }
      steps.push(step);
    }
    return this.#withSteps(item, steps, start, scanner.previousEnd);
  }
};

// src/language/hcl/scanner.ts
var SINGLES = Array.from({ length: 128 });
for (const token of '{}[](),.:?=!<>+-*/%"') SINGLES[token.charCodeAt(0)] = token;
var pairCode = (first, second) => first * 65536 + second;
var PAIRS = new Map(
  ["||", "&&", "==", "!=", "<=", ">=", "=>", "::", "~}"].map((token) => [
    pairCode(token.charCodeAt(0), token.charCodeAt(1)),
    token
  ])
);
var NAME_PATTERN = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
var NAME = new RegExp(NAME_PATTERN, "uy");
var WHOLE_NAME = new RegExp(`^${NAME_PATTERN}$`, "u");
var HEREDOC = new RegExp(String.raw`<<-?${NAME_PATTERN}\r?\n`, "uy");
var NUMBER_TAIL = /\d+|\.{0,2}(?:\d|[eE][+-]?\d)/y;
var TAB = 9;
var LINE_FEED = 10;
var CARRIAGE_RETURN = 13;
var SPACE2 = 32;
var HASH = 35;
var STAR = 42;
var HYPHEN = 45;
var SLASH = 47;
var BYTE_ORDER_MARK = 65279;
var isDigit = (code) => code >= 48 && code <= 57;
var isLetter = (code) => code >= 97 && code <= 122 || code >= 65 && code <= 90 || code === 95;
var CHARACTER_ADVICE = [
  ["\u201C\u201D", "Invalid character", 'This is a typographic quotation mark. Strings take straight ones (").'],
  ["'", "Invalid character", 'Strings take double quotes ("), never single ones.'],
  ["`", "Invalid character", "Backticks mean nothing here. For text of several lines, use a heredoc (<<EOT)."],
  [";", "Invalid character", "Separate arguments and blocks with line breaks, and items with commas."],
  ["&|^~", "Unsupported operator", 'There are no bitwise operators. The logical ones are "&&", "||" and "!".']
];
function isIdentifier(text) {
  return WHOLE_NAME.test(text);
}
var Scanner = class {
  text;
  /** The current token. */
  start = 0;
  end = 0;
  /** Where the last consumed token ended. */
  previousEnd = 0;
  /** Line breaks end arguments and object items, and mean nothing inside other brackets. */
  newlinesMatter = false;
  depth = 0;
  #token = "end";
  #file;
  #offset;
  #hasCommentEnd = true;
  constructor(source) {
    this.text = source.text;
    this.#file = "range" in source ? source.range.file : source;
    this.#offset = "range" in source ? source.range.start + 1 : 0;
    if (!("range" in source) && this.text.charCodeAt(0) === BYTE_ORDER_MARK) this.end = 1;
  }
  peek() {
    while (this.#token === "newline" && !this.newlinesMatter) this.#scan();
    return this.#token;
  }
  advance() {
    this.previousEnd = this.end;
    this.#scan();
  }
  resumeAt(position) {
    this.end = position;
    this.advance();
  }
  accept(token) {
    if (this.peek() !== token) return false;
    this.advance();
    return true;
  }
  acceptKeyword(keyword) {
    if (!this.isKeyword(keyword)) return false;
    this.advance();
    return true;
  }
  isKeyword(keyword) {
    return this.peek() === "name" && this.end - this.start === keyword.length && this.text.startsWith(keyword, this.start);
  }
  expect(token, summary, detail) {
    if (!this.accept(token)) throw this.failure(summary, detail);
  }
  expectName(summary, detail) {
    if (this.peek() !== "name") throw this.failure(summary, detail);
    return this.take();
  }
  /** Consumes the current token, and gives its text. */
  take() {
    const text = this.text.slice(this.start, this.end);
    this.advance();
    return text;
  }
  descend() {
    if (++this.depth > MAX_NESTING) throw nestingFailure(this.range());
  }
  range(start = this.start, end = this.end) {
    return { file: this.#file, start: start + this.#offset, end: end + this.#offset };
  }
  /** From `start` to the last consumed token. */
  rangeFrom(start) {
    return this.range(start, this.previousEnd);
  }
  /** A failure at the current token. A character that belongs nowhere is the better explanation, if that is what it is. */
  failure(summary, detail) {
    if (this.#token !== "invalid") return new SyntaxFailure(summary, detail, this.range());
    const text = this.text.slice(this.start, this.end);
    if (text === "/*") return new SyntaxFailure("Unterminated comment", 'No "*/" closes this comment.', this.range());
    const advice = CHARACTER_ADVICE.find(([characters]) => characters.includes(text));
    if (advice) return new SyntaxFailure(advice[1], advice[2], this.range());
    const code = (text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
    return new SyntaxFailure("Invalid character", `The character U+${code} may appear only in text.`, this.range());
  }
  #scan() {
    const { text } = this;
    let position = this.end;
    for (; ; ) {
      const code = text.charCodeAt(position);
      if (code === SPACE2 || code === TAB) {
        position++;
      } else if (code === HASH || code === SLASH && text.charCodeAt(position + 1) === SLASH) {
        const lineEnd = text.indexOf("\n", position);
        position = lineEnd < 0 ? text.length : lineEnd;
      } else if (code === SLASH && text.charCodeAt(position + 1) === STAR && this.#hasCommentEnd) {
        const commentEnd = text.indexOf("*/", position + 2);
        if (commentEnd < 0) this.#hasCommentEnd = false;
        else position = commentEnd + 2;
      } else {
        this.start = position;
        this.#token = this.#read(code);
        return;
      }
    }
  }
  #read(code) {
    const { text, start } = this;
    if (isLetter(code)) return this.#readName();
    if (code === LINE_FEED) return this.#sized("newline", 1);
    if (start >= text.length) return this.#sized("end", 0);
    if (isDigit(code)) {
      this.end = start + 1;
      while (this.#extend(NUMBER_TAIL, this.end)) ;
      return "number";
    }
    const next = text.charCodeAt(start + 1);
    if (code === CARRIAGE_RETURN && next === LINE_FEED) return this.#sized("newline", 2);
    const single = SINGLES[code];
    if (single === "." && text.startsWith("...", start)) return this.#sized("...", 3);
    if (single === "<" && this.#extend(HEREDOC, start)) return "heredoc";
    if (single === "/" && next === STAR) return this.#sized("invalid", 2);
    const pair = next === SPACE2 ? void 0 : PAIRS.get(pairCode(code, next));
    if (pair) return this.#sized(pair, 2);
    if (single) return this.#sized(single, 1);
    if (this.#extend(NAME, start)) return "name";
    return this.#sized("invalid", (text.codePointAt(start) ?? 0) > 65535 ? 2 : 1);
  }
  #readName() {
    let position = this.start;
    let code;
    do
      code = this.text.charCodeAt(++position);
    while (isLetter(code) || isDigit(code) || code === HYPHEN);
    this.end = position;
    if (code > 127) this.#extend(NAME, this.start);
    return "name";
  }
  #sized(token, length) {
    this.end = this.start + length;
    return token;
  }
  #extend(pattern, from) {
    pattern.lastIndex = from;
    if (!pattern.test(this.text)) return false;
    this.end = pattern.lastIndex;
    return true;
  }
};

// src/language/hcl/fragments.ts
function expressionFrom(source) {
  return attempt(source, (scanner) => {
    scanner.advance();
    const expression = new ExpressionParser(scanner).expression();
    scanner.expect("end", "Extra characters after expression", "The expression is complete before this point.");
    return expression;
  });
}
function templateFrom(source) {
  return attempt(source, (scanner) => parseTemplateAt(scanner, new ExpressionParser(scanner), BARE));
}
function attempt(source, parse) {
  const scanner = new Scanner(source);
  try {
    return parse(scanner);
  } catch (caught) {
    return { kind: "invalid", problem: diagnosticOf(caught), range: scanner.range(0, source.text.length) };
  }
}

export {
  MAX_SOURCE_LENGTH,
  MAX_NESTING,
  MAX_SYNTAX_ERRORS,
  SyntaxFailure,
  nestingFailure,
  diagnosticOf,
  QUOTED,
  openedForm,
  readText,
  ExpressionParser,
  isIdentifier,
  Scanner,
  expressionFrom,
  templateFrom
};
