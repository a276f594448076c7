import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  countManaged,
  loadState
} from "./engines-builtin-remote-state.js";
import {
  localBackend,
  localStatePath
} from "./engines-state-id.js";
import {
  UserError
} from "./system-errors.js";

// src/engines/state-placement.ts
import { resolve } from "node:path";
var DISPOSABLE_STATE = 'The "local" backend keeps the state in the checkout, which a runner throws away, so this root cannot be applied here. Use a remote backend or an absolute path on a lasting disk, or remove the block and set `git-state: true`.';
async function checkForStrandedState({ directory, workspace }, backend, report) {
  const name = localStatePath(void 0, workspace);
  const local = await loadState(localBackend(resolve(directory, name))).catch(() => void 0);
  if (local === void 0 || countManaged(local.state) === 0) return;
  const remedy = `Move it with \`planseal state push ${name}\`, or delete the file if it is obsolete.`;
  if (backend !== void 0) {
    throw new UserError(`There is no state at ${backend.location}, but ${name} holds resources. ${remedy}`);
  }
  const detail = `${name} holds resources, and this plan does not use it. Give the root a backend, or git state. ${remedy}`;
  report({ severity: "warning", summary: "A local state file is not used", detail });
}

export {
  DISPOSABLE_STATE,
  checkForStrandedState
};
