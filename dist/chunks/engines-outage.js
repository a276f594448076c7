import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  errorFinding
} from "./engines-failures.js";
import {
  DIALECT_VERSIONS
} from "./language-dialect.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  messageOf
} from "./system-errors.js";

// src/engines/state-lock.ts
import { randomUUID } from "node:crypto";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/engines/outage.ts
import { setTimeout as sleep } from "node:timers/promises";
var DEFAULT_PATIENCE_SECONDS = 45;
var FIRST_WAIT_MILLISECONDS = 250;
var LONGEST_WAIT_MILLISECONDS = 8e3;
async function throughOutage(call, { environment, share = 1, forceSignal, log }) {
  const given = Number.parseFloat(environment.PLANSEAL_STATE_RETRY_SECONDS ?? "");
  const deadline = Date.now() + (given >= 0 ? given : DEFAULT_PATIENCE_SECONDS) * share * 1e3;
  for (let wait = FIRST_WAIT_MILLISECONDS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MILLISECONDS)) {
    try {
      return await call();
    } catch (error) {
      const remaining = deadline - Date.now();
      if (remaining <= 0 || forceSignal?.aborted) throw error;
      log(`The state backend failed, and will be tried again: ${messageOf(error)}`);
      await sleep(Math.min(wait, remaining), void 0, { signal: forceSignal }).catch(() => {
      });
    }
  }
}

// src/engines/state-lock.ts
var FIRST_WAIT_MILLISECONDS2 = 250;
var LONGEST_WAIT_MILLISECONDS2 = 8e3;
var OPERATIONS = { plan: "OperationTypePlan", apply: "OperationTypeApply", "state-push": "state-push" };
async function withStateLock(request, work) {
  const { backend, settings } = request;
  if (backend === void 0 || !request.lock) return work();
  const id = await acquire(backend, request);
  try {
    return await work();
  } finally {
    const patience = { environment: settings.environment, share: 1 / 3, log: request.log };
    await throughOutage(() => backend.unlock(id), patience).catch((error) => {
      const remedy = `If it is still locked, run \`planseal force-unlock ${id}\`.`;
      request.report(errorFinding("Error releasing the state lock", `${messageOf(error)}

${remedy}`));
    });
  }
}
async function acquire(backend, { operation, settings, signal, log }) {
  const info = {
    ID: randomUUID(),
    Operation: OPERATIONS[operation],
    Info: "Planseal",
    Who: settings.lockOwner,
    Version: DIALECT_VERSIONS.tofu,
    Created: (/* @__PURE__ */ new Date()).toISOString(),
    Path: backend.location
  };
  const deadline = Date.now() + settings.lockTimeoutSeconds * 1e3;
  for (let wait = FIRST_WAIT_MILLISECONDS2; ; wait = Math.min(wait * 2, LONGEST_WAIT_MILLISECONDS2)) {
    try {
      return await backend.lock(info);
    } catch (error) {
      if (!(error instanceof StateLockedError)) throw error;
      if (error.holder?.ID === info.ID) return info.ID;
      const remaining = deadline - Date.now();
      if (remaining <= 0 || signal.aborted) throw error;
      if (wait === FIRST_WAIT_MILLISECONDS2) log(`${error.message} Waiting up to ${Math.ceil(remaining / 1e3)}s.`);
      await sleep2(Math.min(remaining, wait * (0.5 + Math.random())), void 0, { signal }).catch(() => {
        throw error;
      });
    }
  }
}

export {
  throughOutage,
  withStateLock
};
