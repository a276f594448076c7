import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  StaleFileError
} from "./engines-engine.js";
import {
  dataDirectory,
  portablePath,
  repositoryTop,
  settingsFiles
} from "./engines-root-paths.js";
import {
  isConfigurationFile,
  isStateFile,
  isVariableFile
} from "./engines-changed-inputs.js";
import {
  Git
} from "./system-git.js";
import {
  compareStrings
} from "./language-values-ordering.js";
import {
  isInside,
  writeAtomically
} from "./system-files.js";
import {
  UserError
} from "./system-errors.js";

// src/engines/plan-files.ts
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var MAX_PLAN_FILE_BYTES = 512 * 1024 * 1024;
var MAX_PLAN_FILES = 2e5;
var MAX_PATH_LENGTH = 1024;
var FILE_RESOURCES = ["local_file", "local_sensitive_file"];
var ANY_EXECUTE_BIT = 73;
var PlanFileCollector = class {
  #settings;
  #mentioned = /* @__PURE__ */ new Set();
  #withheld = /* @__PURE__ */ new Set();
  constructor(settings) {
    this.#settings = settings;
  }
  /** Keeps these absolute files out of the plan: credentials are the apply job's own. */
  withhold(paths) {
    for (const path of paths) this.#withheld.add(path);
  }
  /** Looks for paths in the values of a fragment. */
  notice(fragment) {
    if (fragment.kind === "change") this.#noticeChange(fragment.change);
    if (fragment.kind !== "component") return;
    for (const { address, attributes } of fragment.component.priorState.objects.values()) {
      if (address.mode !== "data" || typeof attributes !== "string") continue;
      JSON.parse(attributes, (_, value) => {
        if (typeof value === "string") this.#noticeText(value);
      });
    }
  }
  /**
   * `paths` are absolute files and directories that the configuration reads or names. `packages` are the directories
   * of downloaded modules, which are taken whole.
   */
  async collect(paths, packages) {
    const { directory } = this.#settings;
    const top = repositoryTop(directory);
    const data = dataDirectory(this.#settings);
    const withheld = /* @__PURE__ */ new Set([...settingsFiles(this.#settings), ...this.#withheld]);
    const isCandidate = (path) => isInside(top ?? directory, path) && !isInside(path, directory) && !isInside(data, path) && !isInGitDirectory(path);
    const mentioned = [...this.#mentioned].map((text) => resolve(directory, text)).filter(isCandidate);
    const candidates = [
      ...mentioned.filter((path) => statusOf(path)?.isFile()),
      ...[...paths].filter(isCandidate).flatMap((path) => filesUnder(path, top ?? directory))
    ].filter((path) => !withheld.has(path) && !isStateFile(path) && !isVariableFile(path) && !isConfigurationFile(path));
    const lacking = await notInCheckout(candidates, this.#settings);
    return readPlanFiles(directory, [...lacking, ...packages.flatMap((path) => filesUnder(path, path))]);
  }
  #noticeChange({ address, action, before, after }) {
    if (action !== "no-op") this.#noticeValue(after);
    const managed = FILE_RESOURCES.includes(address.type) && address.mode === "managed" && "entries" in before;
    const filename = managed && action !== "no-op" ? before.entries.get("filename") : void 0;
    if (filename?.kind === "string") this.#withheld.add(resolve(this.#settings.directory, filename.value));
  }
  #noticeValue(value) {
    if (value.kind === "string") this.#noticeText(value.value);
    else if ("items" in value) for (const item of value.items) this.#noticeValue(item);
    else if ("entries" in value) for (const item of value.entries.values()) this.#noticeValue(item);
  }
  #noticeText(text) {
    if (text.length <= MAX_PATH_LENGTH && /[./]/.test(text) && !/[\n\0]|:\/\//.test(text)) this.#mentioned.add(text);
  }
};
async function restorePlanFiles(settings, files, keepLocalFiles) {
  const { directory } = settings;
  const data = dataDirectory(settings);
  const allowed = [repositoryTop(directory) ?? directory, data].map(realLocation);
  removeOtherVersions(join(data, "modules"), new Set(files.map(({ path }) => resolve(directory, path))));
  const differing = files.flatMap((file) => {
    const path = resolve(directory, file.path);
    const status = statusOf(path);
    if (status?.isFile() && readFileSync(path).equals(file.content)) return [];
    const target = realLocation(path);
    if (isInGitDirectory(target) || !allowed.some((zone) => isInside(zone, target))) {
      throw new UserError(`The plan holds the file "${file.path}", which lies outside this checkout. Make a new plan.`);
    }
    if (status !== void 0 && keepLocalFiles && !isInside(data, path)) throw changedFiles([file.path]);
    return [{ target, file }];
  });
  for (const { target, file } of differing) {
    await writeAtomically(target, file.content, { mode: file.executable ? 493 : 420 });
  }
}
function removeOtherVersions(modules, sealed) {
  const keys = [...sealed].filter((path) => isInside(modules, path)).map((path) => portablePath(modules, path).replace(/\/.*/s, ""));
  for (const key of new Set(keys)) {
    const directory = join(modules, key);
    if (filesUnder(directory, directory).some((path) => !sealed.has(path))) rmSync(directory, { recursive: true });
  }
}
function changedFiles(paths) {
  const shown = paths.slice(0, 10).join(", ") + (paths.length > 10 ? `, and ${paths.length - 10} more` : "");
  return new StaleFileError(`Saved plan is stale: ${shown} changed after it was made. Make a new plan.`);
}
async function notInCheckout(paths, { directory, environment }) {
  const git = paths.length > 0 && repositoryTop(directory) ? await Git.containing(directory, environment) : void 0;
  if (git === void 0) return paths;
  const list = async (...flags) => new Set((await git.run(["ls-files", "-z", ...flags])).toString().split("\0"));
  const [tracked, modified] = await Promise.all([list("--recurse-submodules"), list("--modified")]);
  const realTop = realLocation(git.directory);
  return paths.filter((path) => {
    const name = portablePath(realTop, realLocation(path));
    return !name.startsWith("../") && (!tracked.has(name) || modified.has(name));
  });
}
function readPlanFiles(directory, paths) {
  const distinct = [...new Set(paths)].sort(compareStrings);
  if (distinct.length > MAX_PLAN_FILES) {
    throw new UserError(
      `The plan needs ${distinct.length} files that git does not track; the limit is ${MAX_PLAN_FILES}.`
    );
  }
  let total = 0;
  return distinct.map((path) => {
    const { size, mode } = statSync(path);
    total += size;
    if (total > MAX_PLAN_FILE_BYTES) {
      const limit = `${MAX_PLAN_FILE_BYTES / 1024 / 1024} MB`;
      throw new UserError(
        `With ${path}, the files that the plan needs and git does not track pass the limit of ${limit}.`
      );
    }
    return {
      path: portablePath(directory, path),
      executable: (mode & ANY_EXECUTE_BIT) !== 0,
      content: readFileSync(path)
    };
  });
}
function filesUnder(path, boundary) {
  const realBoundary = realLocation(boundary);
  const walk = (current, ancestors) => {
    const status = statusOf(current);
    if (status === void 0) return [];
    const real = realLocation(current);
    if (!isInside(realBoundary, real) || ancestors.includes(real)) return [];
    if (!status.isDirectory()) return status.isFile() ? [current] : [];
    const names = readdirSync(current).filter((name) => name !== ".git" && name !== ".terraform");
    return names.flatMap((name) => walk(join(current, name), [...ancestors, real]));
  };
  return walk(path, []);
}
function realLocation(path) {
  return existsSync(path) ? realpathSync.native(path) : join(realLocation(dirname(path)), basename(path));
}
function isInGitDirectory(path) {
  return /(^|[\\/])\.git([\\/]|$)/i.test(path);
}
function statusOf(path) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}

export {
  PlanFileCollector,
  restorePlanFiles,
  changedFiles
};
