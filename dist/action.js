import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chooseCommand,
  newTemporaryDirectory,
  readContext,
  readInputs
} from "./chunks/action-input-reader.js";
import "./chunks/picomatch-index.js";
import "./chunks/system-encryption.js";
import "./chunks/plan-address-steps.js";
import "./chunks/plan-counts.js";
import "./chunks/engines-changed-inputs.js";
import "./chunks/language-addresses.js";
import "./chunks/system-git.js";
import "./chunks/system-process.js";
import "./chunks/language-values-ordering.js";
import "./chunks/language-suggestion.js";
import {
  WorkerLink,
  onCancel
} from "./chunks/action-cancellation.js";
import "./chunks/system-files.js";
import "./chunks/language-quote.js";
import {
  UserError
} from "./chunks/system-errors.js";
import "./chunks/runtime.js";

// src/action/main.ts
import { appendFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
function writesState(environment) {
  const { settings, problems } = readInputs(environment);
  try {
    const command = chooseCommand(settings, readContext(environment).event);
    return problems.length === 0 && (command === "apply" || command === "rekey");
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
function runInWorker(environment) {
  const directory = newTemporaryDirectory(environment);
  const link = new WorkerLink(directory);
  onCancel(() => link.cancel());
  if (environment.GITHUB_STATE) appendFileSync(environment.GITHUB_STATE, `worker=${directory}
`);
  link.start(fileURLToPath(new URL("worker.js", import.meta.url)), environment);
  return link.follow(environment);
}
async function runHere() {
  const controller = new AbortController();
  onCancel(() => controller.abort());
  const { runStep } = await import("./chunks/action-step.js");
  return runStep(controller.signal);
}
process.exitCode = await (writesState(process.env) ? runInWorker(process.env) : runHere());
