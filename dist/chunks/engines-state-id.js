import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Diagnostics,
  argumentsIn,
  parseFile
} from "./language-diagnostics.js";
import {
  MAX_SOURCE_LENGTH
} from "./language-hcl-expression-parser.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  STRING
} from "./language-values-construct.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  writeAtomically
} from "./system-files.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/language/expressions/references.ts
function subexpressions(expression) {
  switch (expression.kind) {
    case "literal":
    case "traversal":
    case "splat-item":
    case "invalid":
      return [];
    case "steps":
      return [expression.source];
    case "index":
      return [expression.source, expression.key];
    case "splat":
      return [expression.source, expression.each];
    case "call":
      return expression.arguments;
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse];
    case "tuple":
      return expression.items;
    case "object":
      return expression.items.flatMap(({ key, value }) => [key, value]);
    case "for": {
      const { collection, key, value, condition } = expression;
      return [collection, key, value, condition].filter((part) => part !== void 0);
    }
    case "template":
      return expression.parts;
    case "join":
      return [expression.loop];
    case "interpolation":
    case "parentheses":
      return [expression.inner];
  }
}
var isConversion = ({ name }) => name === "convert" || name === "core::convert";
var NO_USES = { traversals: [], calls: [] };
var found = /* @__PURE__ */ new WeakMap();
function usesIn(expression) {
  if (expression.kind === "literal") return NO_USES;
  const known = found.get(expression);
  if (known !== void 0) return known;
  const traversals = [];
  const calls = [];
  const visit = (node, bound) => {
    if (node.kind === "traversal" && !bound.includes(node.root)) traversals.push(node);
    if (node.kind === "call") calls.push(node);
    const inside = node.kind === "for" ? [...bound, node.keyName, node.valueName] : bound;
    const children = node.kind === "call" && isConversion(node) ? node.arguments.slice(0, 1) : subexpressions(node);
    for (const [index, child] of children.entries()) visit(child, index === 0 ? bound : inside);
  };
  visit(expression, []);
  found.set(expression, { traversals, calls });
  return { traversals, calls };
}
function traversalsIn(expression) {
  return usesIn(expression).traversals;
}
function callsIn(expression) {
  return usesIn(expression).calls;
}

// src/planner/config/source-files.ts
import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix, resolve } from "node:path";
var REPLACEMENT = "\uFFFD";
var CONFIGURATION_FILE = /\.(tf|tofu)(\.json)?$/;
var TOFU_FILE = /\.tofu(\.json)?$/;
var OVERRIDE_FILE = /(^|[/_])override\.(tf|tofu)(\.json)?$/;
var EDITOR_FILE = /^\.|~$|^#.*#$/;
var isOverrideFile = (name) => OVERRIDE_FILE.test(name);
function listFiles(rootDirectory, directory, diagnostics, range) {
  try {
    return readdirSync(resolve(rootDirectory, directory), { withFileTypes: true }).filter((entry) => !entry.isDirectory()).map((entry) => entry.name).sort(compareStrings);
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "It does not exist." : messageOf(error);
    diagnostics.error("Unreadable module directory", `The directory "${directory}" cannot be read. ${cause}`, range);
    return [];
  }
}
function withoutEditorFiles(names) {
  return names.filter((name) => !EDITOR_FILE.test(name));
}
function readModuleFiles(rootDirectory, directory, dialect, diagnostics, range) {
  const all = withoutEditorFiles(listFiles(rootDirectory, directory, diagnostics, range));
  const names = all.filter((name) => CONFIGURATION_FILE.test(name));
  const tofuNames = names.filter((name) => TOFU_FILE.test(name));
  const twinOf = (name) => name.replace(TOFU_FILE, ".tf$1");
  const readsTofu = dialect === "tofu" || tofuNames.length === names.length;
  const skipped = new Set(readsTofu ? tofuNames.map(twinOf) : tofuNames);
  for (const name of readsTofu ? [] : tofuNames) {
    if (names.includes(twinOf(name))) continue;
    const detail = `The dialect is terraform, so ${posix.join(directory, name)} is not read. Set the dialect to tofu to use it.`;
    diagnostics.warning("OpenTofu file not read", detail);
  }
  return names.filter((name) => !skipped.has(name)).flatMap((name) => readSourceFile(rootDirectory, posix.join(directory, name), diagnostics) ?? []);
}
function readSourceFile(rootDirectory, name, diagnostics) {
  const path = resolve(rootDirectory, name);
  let bytes;
  try {
    const stats = statSync(path);
    if (stats.size > MAX_SOURCE_LENGTH)
      throw new Error(`It is larger than the limit of ${MAX_SOURCE_LENGTH >> 20} MiB.`);
    if (stats.isDirectory() || stats.isCharacterDevice()) throw new Error("It is not a file.");
    bytes = readFileSync(path);
  } catch (error) {
    const cause = codeOf(error) === "ENOENT" ? "It does not exist." : messageOf(error);
    diagnostics.error("Failed to read file", `The file "${name}" cannot be read. ${cause}`);
    return void 0;
  }
  return decodeSource(name, bytes, diagnostics);
}
function decodeSource(name, bytes, diagnostics) {
  const file = { name, text: bytes.toString("utf8") };
  if (bytes.length >= 2 && ([65279, 65534].includes(bytes.readUInt16LE()) || bytes[0] === 0 || bytes[1] === 0)) {
    diagnostics.error("Invalid character encoding", `The file "${name}" looks like UTF-16. Save it as UTF-8.`);
    return void 0;
  }
  const damage = file.text.includes(REPLACEMENT) && !Buffer.from(file.text).equals(bytes) && damagedText(file);
  if (!damage) return file;
  diagnostics.error("Invalid character encoding", "This text is not UTF-8. Save the file as UTF-8.", damage);
  return void 0;
}
function damagedText(file) {
  const expressions = new Set(argumentsIn(parseFile(file, new Diagnostics())));
  for (const expression of expressions) {
    const text = expression.kind === "literal" && expression.value.kind === "string" ? expression.value.value : "";
    if (text.includes(REPLACEMENT)) return expression.range;
    for (const inner of subexpressions(expression)) expressions.add(inner);
  }
  return void 0;
}

// src/state/backends/local.ts
import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve as resolve2 } from "node:path";
var LOCAL_STATE_FILE = "terraform.tfstate";
var LOCAL_WORKSPACE_DIRECTORY = "terraform.tfstate.d";
var LOCATION_PREFIX = "file://";
var HOLDER_FILE = "locked-by-planseal.json";
var OWNER_ONLY = 384;
var LOCAL_BACKEND = {
  schema: {
    attributes: /* @__PURE__ */ new Map([
      ["path", { type: STRING, optional: true }],
      ["workspace_dir", { type: STRING, optional: true }]
    ]),
    blocks: /* @__PURE__ */ new Map()
  },
  open: (config, { directory, workspace }) => localBackend(resolve2(directory, localStatePath(config, workspace)))
};
function localStatePath(config, workspace) {
  const setting = (name) => {
    const value = config?.kind === "object" ? config.entries.get(name) : void 0;
    return value?.kind === "string" && value.value !== "" ? value.value : void 0;
  };
  if (workspace === DEFAULT_WORKSPACE) return setting("path") ?? LOCAL_STATE_FILE;
  return join(setting("workspace_dir") ?? LOCAL_WORKSPACE_DIRECTORY, workspace, LOCAL_STATE_FILE);
}
function isLocalLocation(location) {
  return location?.startsWith(LOCATION_PREFIX) ?? false;
}
function localBackend(path) {
  return new LocalBackend(path);
}
var LocalBackend = class {
  location;
  checkpointSeconds = 1;
  #path;
  #lockPath;
  #backedUp = false;
  constructor(path) {
    this.location = LOCATION_PREFIX + path;
    this.#path = path;
    this.#lockPath = join(dirname(path), `.${basename(path).replace(/^\./, "")}.lock.info`);
  }
  async read() {
    const bytes = await readIfPresent(this.#path);
    if (bytes === void 0 || bytes.length > 0) return bytes;
    if (!(await readIfPresent(`${this.#path}.backup`))?.length) return void 0;
    throw new UserError(
      `The state file ${this.#path} is empty, but its backup is not. Copy the backup over it, or delete the empty file to start with no state.`
    );
  }
  async write(bytes) {
    try {
      const mode = (await stat(this.#path).catch(() => void 0))?.mode ?? OWNER_ONLY;
      const previous = this.#backedUp ? void 0 : await readIfPresent(this.#path);
      if (previous?.length) await writeAtomically(`${this.#path}.backup`, previous, { mode });
      this.#backedUp = true;
      await writeAtomically(this.#path, bytes, { mode });
    } catch (error) {
      throw new UserError(`The state file ${this.#path} cannot be written: ${messageOf(error)}`);
    }
  }
  async lock(info) {
    const draft = `${this.#lockPath}.${randomUUID()}`;
    try {
      await mkdir(draft, { recursive: true });
      await writeFile(join(draft, HOLDER_FILE), JSON.stringify({ ...info, Path: this.#path }));
      await rename(draft, this.#lockPath);
    } catch (error) {
      await rm(draft, { recursive: true, force: true }).catch(() => {
      });
      const holder = await this.#holder();
      if (holder !== void 0 || error instanceof Error && "dest" in error && isOccupied(error)) {
        throw new StateLockedError(this.location, holder);
      }
      throw new UserError(`The state file ${this.#path} cannot be locked: ${messageOf(error)}`);
    }
    this.#backedUp = false;
    return info.ID;
  }
  async unlock(id) {
    if (await stat(this.#lockPath).catch(() => void 0) === void 0) {
      throw new UserError(`The state at ${this.location} is not locked.`);
    }
    const holder = await this.#holder();
    if (holder !== void 0 && holder.ID !== id) {
      throw new UserError(`The lock on the state at ${this.location} has the id ${holder.ID}, not ${id}.`);
    }
    const released = `${this.#lockPath}.${randomUUID()}`;
    await rename(this.#lockPath, released);
    await rm(released, { recursive: true, force: true });
  }
  async #holder() {
    try {
      const text = await readFile(join(this.#lockPath, HOLDER_FILE), "utf8").catch(
        () => readFile(this.#lockPath, "utf8")
      );
      const holder = JSON.parse(text);
      return typeof holder.ID === "string" ? holder : void 0;
    } catch {
      return void 0;
    }
  }
};
function isOccupied(error) {
  return ["ENOTEMPTY", "EEXIST", "ENOTDIR"].includes(codeOf(error) ?? "");
}
async function readIfPresent(path) {
  try {
    return await readFile(path);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return void 0;
    throw new UserError(`The state file ${path} cannot be read: ${messageOf(error)}`);
  }
}

// src/engines/state-id.ts
function defaultStateId({ directory, deployment, label }) {
  return `${directory}${deployment ? `:${deployment}` : ""}${label ? `#${label}` : ""}`;
}

export {
  subexpressions,
  usesIn,
  traversalsIn,
  callsIn,
  isOverrideFile,
  listFiles,
  withoutEditorFiles,
  readModuleFiles,
  readSourceFile,
  LOCAL_STATE_FILE,
  LOCAL_BACKEND,
  localStatePath,
  isLocalLocation,
  localBackend,
  defaultStateId
};
