import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  BOOL,
  NUMBER,
  STRING,
  isKeyed,
  isSequence,
  listType,
  mapType,
  objectType
} from "./language-values-construct.js";
import {
  UserError,
  codeOf
} from "./system-errors.js";

// src/state/backends/settings.ts
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { resolve } from "node:path";
function schemaOf(names) {
  const attributes = /* @__PURE__ */ new Map();
  const add = (group, type, more) => {
    for (const name of group ?? []) attributes.set(name, { type, optional: true, ...more });
  };
  add(names.required, STRING, { required: true, optional: false });
  add(names.texts, STRING);
  add(names.secrets, STRING, { sensitive: true });
  add(names.flags, BOOL);
  add(names.counts, NUMBER);
  add(names.lists, listType(STRING));
  add(names.maps, mapType(STRING));
  for (const [name, inner] of Object.entries(names.objects ?? {})) {
    const nested = { nesting: "single", attributes: schemaOf(inner).attributes };
    add([name], objectType([...nested.attributes].map(([field, { type }]) => [field, type])), { nested });
  }
  return { attributes: new Map([...attributes].sort(([a], [b]) => a < b ? -1 : 1)), blocks: /* @__PURE__ */ new Map() };
}
var Settings = class _Settings {
  context;
  #entries;
  constructor(config, context) {
    this.context = context;
    this.#entries = config !== void 0 && isKeyed(config) ? config.entries : /* @__PURE__ */ new Map();
  }
  has(name) {
    const value = this.#entries.get(name);
    return value !== void 0 && value.kind !== "null" && !(value.kind === "string" && value.value === "");
  }
  variable(...names) {
    return names.map((name) => this.context.environment[name]).find(Boolean) || void 0;
  }
  text(name, ...variables) {
    const value = this.#entries.get(name);
    return value?.kind === "string" && value.value || this.variable(...variables);
  }
  /** Keeps an empty string, for the few arguments where that differs from no argument. */
  verbatim(name) {
    const value = this.#entries.get(name);
    return value?.kind === "string" ? value.value : void 0;
  }
  required(name, ...variables) {
    const text = this.text(name, ...variables);
    if (text !== void 0) return text;
    throw new UserError(`The backend needs "${name}"${variables.map((variable) => `, or ${variable}`).join("")}.`);
  }
  flag(name, ...variables) {
    const value = this.#entries.get(name);
    if (value?.kind === "bool") return value.value;
    const text = this.variable(...variables);
    if (text === void 0) return void 0;
    if (/^(1|t|true|0|f|false)$/i.test(text)) return /^[1t]/i.test(text);
    throw new UserError(`${variables.join(" or ")} must be true or false.`);
  }
  count(name, ...variables) {
    const value = this.#entries.get(name);
    const given = value?.kind === "number" ? value.value : this.variable(...variables);
    if (given === void 0) return void 0;
    if (Number.isSafeInteger(Number(given)) && Number(given) >= 0) return Number(given);
    throw new UserError(`The backend's "${name}" must be a whole number, and not negative.`);
  }
  list(name) {
    const value = this.#entries.get(name);
    const items = value !== void 0 && isSequence(value) ? value.items : [];
    return items.flatMap((item) => item.kind === "string" ? [item.value] : []);
  }
  pairs(name) {
    const entries = [...this.object(name).#entries];
    return entries.flatMap(([key, item]) => item.kind === "string" ? [[key, item.value]] : []);
  }
  object(name) {
    return new _Settings(this.#entries.get(name), this.context);
  }
  /** Refuses an argument that the real tools take, and that we cannot honour. */
  refuse(name, ...variables) {
    const culprit = this.has(name) ? `"${name}"` : variables.find((variable) => this.variable(variable));
    if (culprit !== void 0) throw unsupported(culprit);
  }
  exclusive(first, second) {
    if (this.has(first) && this.has(second)) {
      throw new UserError(`The backend takes "${first}" or "${second}", but not both.`);
    }
  }
  /** Relative to the root, with `~` for the home directory. */
  path(given) {
    const home = this.variable("HOME") ?? homedir();
    return resolve(
      this.context.directory,
      given.replace(/^~(?=$|\/)/, () => home)
    );
  }
  /** The error names the argument and not the path, which may be a credential given in the wrong place. */
  async readFile(path, argument) {
    try {
      return await readFile(this.path(path), "utf8");
    } catch (error) {
      throw new UserError(`The file that the backend's "${argument}" names cannot be read (${codeOf(error)}).`);
    }
  }
};
function unsupported(what) {
  return new UserError(
    `The built-in engine's backend does not support ${what}. Use \`engine: tofu\` or \`engine: terraform\`.`
  );
}
function parseAddress(text, argument) {
  const url = URL.canParse(text) ? new URL(text) : void 0;
  if (url?.protocol === "http:" || url?.protocol === "https:") return url;
  throw new UserError(`The backend's "${argument}" must be an HTTP or HTTPS URL.`);
}
function parseCustomerKey(text, argument) {
  if (/^[A-Za-z0-9+/]{43}=$/.test(text.trim())) return Buffer.from(text, "base64");
  throw new UserError(`The backend's "${argument}" must be 32 bytes in base64.`);
}
function objectPath(name) {
  if (/(^|\/)\.\.?(\/|$)/.test(name)) throw unsupported(`a "key" with "." or ".." between its slashes`);
  return encodeURIComponent(name).replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`).replaceAll("%2F", "/");
}

export {
  schemaOf,
  Settings,
  unsupported,
  parseAddress,
  parseCustomerKey,
  objectPath
};
