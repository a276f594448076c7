import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  STRING
} from "./language-values-construct.js";
import {
  writeAtomically
} from "./system-files.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./system-errors.js";

// src/state/backends/kind.ts
var DEFAULT_WORKSPACE = "default";

// src/state/backends/local.ts
import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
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
  open: (config, { directory, workspace }) => localBackend(resolve(directory, localStatePath(config, workspace)))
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
  DEFAULT_WORKSPACE,
  LOCAL_STATE_FILE,
  LOCAL_BACKEND,
  localStatePath,
  isLocalLocation,
  localBackend,
  defaultStateId
};
