import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/language/json.ts
var JsonNumber = class {
  text;
  constructor(text) {
    this.text = text;
  }
};
var RawJson = class {
  text;
  constructor(text) {
    this.text = text;
  }
};
var JsonError = class extends Error {
};
var MAX_JSON_DEPTH = 1e3;
function isJsonArray(json) {
  return Array.isArray(json);
}
function isJsonObject(json) {
  return json instanceof Map;
}
function parseJson(text) {
  return new JsonReader(text).document();
}
var NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
var LONE_SURROGATE = new RegExp("\\p{Surrogate}", "gu");
var QUOTE = 34;
var BACKSLASH = 92;
var JsonReader = class {
  #text;
  #offset = 0;
  constructor(text) {
    this.#text = text;
  }
  document() {
    const json = this.#value(0);
    if (this.#peek() !== void 0) this.#fail("the end of the text");
    return json;
  }
  #fail(expected) {
    if (this.#offset >= this.#text.length) throw new JsonError(`the JSON ends where ${expected} should be`);
    const before = this.#text.slice(0, this.#offset);
    const column = this.#offset - before.lastIndexOf("\n");
    throw new JsonError(`expected ${expected} at line ${before.split("\n").length}, column ${column} of the JSON`);
  }
  /** The next character that is not white space. */
  #peek() {
    const text = this.#text;
    let offset = this.#offset;
    let code = text.charCodeAt(offset);
    while (code === 32 || code === 10 || code === 13 || code === 9) code = text.charCodeAt(++offset);
    this.#offset = offset;
    return text[offset];
  }
  #take(character) {
    if (this.#peek() !== character) return false;
    this.#offset++;
    return true;
  }
  #value(depth) {
    if (depth > MAX_JSON_DEPTH) throw new JsonError(`the JSON is nested more than ${MAX_JSON_DEPTH} levels deep`);
    switch (this.#peek()) {
      case '"':
        return this.#string();
      case "{":
        return this.#object(depth);
      case "[":
        return this.#array(depth);
      case "t":
        return this.#word("true", true);
      case "f":
        return this.#word("false", false);
      case "n":
        return this.#word("null", null);
      default:
        return this.#number();
    }
  }
  #word(word, json) {
    if (!this.#text.startsWith(word, this.#offset)) this.#fail("a value");
    this.#offset += word.length;
    return json;
  }
  #number() {
    const start = this.#offset;
    NUMBER.lastIndex = start;
    if (!NUMBER.test(this.#text)) this.#fail("a value");
    this.#offset = NUMBER.lastIndex;
    return new JsonNumber(this.#text.slice(start, this.#offset));
  }
  #string() {
    const text = this.#text;
    const start = this.#offset;
    let end = start + 1;
    let hasEscapes = false;
    for (let code = text.charCodeAt(end); code !== QUOTE; code = text.charCodeAt(++end)) {
      if (code === BACKSLASH) {
        hasEscapes = true;
        end++;
      } else if (!(code >= 32)) {
        this.#offset = end;
        this.#fail("a closing quote");
      }
    }
    const string = hasEscapes ? this.#unescaped(text.slice(start, end + 1)) : text.slice(start + 1, end);
    this.#offset = end + 1;
    return string;
  }
  #unescaped(literal) {
    try {
      return String(JSON.parse(literal)).replace(LONE_SURROGATE, "\uFFFD");
    } catch {
      return this.#fail("a string with valid escapes");
    }
  }
  #array(depth) {
    const items = [];
    this.#offset++;
    if (this.#take("]")) return items;
    do
      items.push(this.#value(depth + 1));
    while (this.#take(","));
    if (!this.#take("]")) this.#fail("a comma or a closing bracket");
    return items;
  }
  #object(depth) {
    const entries = /* @__PURE__ */ new Map();
    this.#offset++;
    if (this.#take("}")) return entries;
    do {
      if (this.#peek() !== '"') this.#fail("a quoted key");
      const key = this.#string();
      if (!this.#take(":")) this.#fail("a colon");
      entries.set(key, this.#value(depth + 1));
    } while (this.#take(","));
    if (!this.#take("}")) this.#fail("a comma or a closing brace");
    return entries;
  }
};
var PLAIN_TEXT = /^[ !#-%'-;=?-[\]-~]*$/;
var unicodeEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
function writeJson(json, { indent = 0, escapeHtml = false, depth = 0 } = {}) {
  const step = typeof indent === "number" ? " ".repeat(indent) : indent;
  const colon = step === "" ? ":" : ": ";
  const special = escapeHtml ? /[<>&\u2028\u2029]/g : /[\u2028\u2029]/g;
  const quoted = (text) => PLAIN_TEXT.test(text) ? `"${text}"` : JSON.stringify(text).replace(special, unicodeEscape);
  const write = (item, margin) => {
    if (typeof item === "string") return quoted(item);
    if (typeof item === "number") return JSON.stringify(item);
    if (item === null || typeof item === "boolean") return String(item);
    if (item instanceof JsonNumber || item instanceof RawJson) return item.text;
    const inner = margin + step;
    if (Array.isArray(item)) {
      if (item.length === 0) return "[]";
      return `[${inner}${item.map((element) => write(element, inner)).join(`,${inner}`)}${margin}]`;
    }
    const members = [];
    for (const [key, member] of item instanceof Map ? item : Object.entries(item)) {
      if (member !== void 0) members.push(quoted(key) + colon + write(member, inner));
    }
    return members.length === 0 ? "{}" : `{${inner}${members.join(`,${inner}`)}${margin}}`;
  };
  return write(json, step === "" ? "" : `
${step.repeat(depth)}`);
}

export {
  JsonNumber,
  RawJson,
  JsonError,
  isJsonArray,
  isJsonObject,
  parseJson,
  writeJson
};
