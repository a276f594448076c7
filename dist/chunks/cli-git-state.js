import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  gitBackend
} from "./state-backends-git-lock.js";
import "./state-backends-git-format.js";
import {
  allKeys,
  currentKey
} from "./cli-keys.js";
import "./system-semaphore.js";
import "./state-backends-replies.js";
import "./state-backends-backend.js";
import "./system-encryption.js";
import {
  Git
} from "./system-git.js";
import "./system-process.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/cli/git-state.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
async function gitStateOpener({ directory, environment, defer }) {
  if (currentKey(environment) === void 0) {
    throw new UserError("Git state is encrypted. Set PLANSEAL_KEY to the workflow's encryption-key.");
  }
  const git = await Git.containing(directory, environment);
  if (git === void 0) throw new UserError("-git-state needs a git checkout, and this directory is not in one.");
  const { status, stdout } = await git.attempt(["remote", "get-url", "origin"]);
  if (status !== 0)
    throw new UserError('-git-state keeps the state on the remote "origin", and this checkout has none.');
  const url = stdout.toString().trim();
  const remote = /^[^/]+:/.test(url) ? url : resolve(git.directory, url);
  const scratchDirectory = mkdtempSync(join(tmpdir(), "planseal-state-"));
  defer(() => rmSync(scratchDirectory, { recursive: true, force: true }));
  const keys = allKeys(environment);
  return (stateId, workspace) => gitBackend({ remote, token: void 0, stateId, workspace, keys, scratchDirectory, environment });
}
export {
  gitStateOpener
};
