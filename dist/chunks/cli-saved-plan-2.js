import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeSeal
} from "./plan-encoding-bytes.js";
import {
  unitTitle
} from "./plan-unit.js";
import {
  currentKey
} from "./cli-keys.js";
import {
  changedFiles
} from "./engines-plan-files.js";
import {
  repositoryTop
} from "./engines-root-paths.js";
import {
  changedInputs,
  isConfigurationFile
} from "./engines-changed-inputs.js";
import {
  runProcess
} from "./system-process.js";
import {
  writeAtomically
} from "./system-files.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/cli/saved-plan.ts
import { posix, resolve } from "node:path";
async function savePlan(invocation, { unit }, engine, made, path) {
  const { directory, environment } = invocation;
  const repository = await usableRepository(invocation);
  let scope;
  let inputs = /* @__PURE__ */ new Map();
  if (repository !== void 0) {
    const { DEFAULT_IGNORE_PATHS, hashInputs, inputScope, readTree } = await import("./engines-inputs.js");
    const [inspection, tree] = await Promise.all([engine.inspect(), readTree(repository, void 0, environment)]);
    const { filesRead } = made;
    scope = inputScope({
      repository,
      directory,
      inspection,
      watchPaths: [],
      ignorePaths: DEFAULT_IGNORE_PATHS,
      filesRead
    });
    inputs = hashInputs(tree, scope);
    inputs.delete(posix.join(unit.directory, path));
  }
  const bytes = writeSeal(
    { unit, inputs, origin: { notes: { scope } }, fragments: made.fragments },
    currentKey(environment)
  );
  await writeAtomically(resolve(directory, path), bytes, { mode: 384 }).catch((error) => {
    throw new UserError(`The plan cannot be saved to "${path}": ${messageOf(error)}`);
  });
}
async function checkSavedPlan(invocation, { unit }, seal, plan, path) {
  const repository = await usableRepository(invocation);
  const isTracked = repository !== void 0 && seal.inputs.size > 0;
  const planned = { ...seal.unit, label: unit.label, directory: isTracked ? seal.unit.directory : unit.directory };
  if (planned.directory !== unit.directory || planned.workspace !== unit.workspace || planned.deployment !== unit.deployment) {
    throw new UserError(`The plan was made for ${unitTitle(planned)}, and this is ${unitTitle(unit)}.`);
  }
  if (!isTracked) return;
  const { hashInputs, readTree } = await import("./engines-inputs.js");
  const tree = await readTree(repository, void 0, invocation.environment);
  const scope = seal.origin.notes?.scope;
  const now = scope ? hashInputs(tree, scope) : new Map([...tree.ids].filter(([name]) => seal.inputs.has(name)));
  const carried = new Set(
    [path, ".terraform.lock.hcl", ...plan.files.map((file) => file.path)].map(
      (name) => posix.join(unit.directory, name)
    )
  );
  const isOnlyAdded = (name) => !seal.inputs.has(name) && (carried.has(name) || isConfigurationFile(name));
  const changed = changedInputs(seal.inputs, now).filter((name) => !isOnlyAdded(name));
  if (changed.length > 0) throw changedFiles(changed);
}
async function usableRepository({ directory, environment }) {
  const top = repositoryTop(directory);
  return top && await runProcess("git", ["--version"], { directory, environment }).then(
    () => top,
    () => void 0
  );
}

export {
  savePlan,
  checkSavedPlan
};
