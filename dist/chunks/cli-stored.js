import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readOperand
} from "./cli-operand.js";
import {
  readSavedBackend,
  subjectOf
} from "./cli-saved-backend.js";
import {
  createEngine
} from "./engines-create.js";
import {
  isStackState,
  parseStackState
} from "./language-stack-addresses.js";
import {
  parseState,
  parseStateJson
} from "./state-format.js";
import {
  isLocalLocation
} from "./engines-state-id.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  UserError
} from "./system-errors.js";

// src/cli/stored.ts
function viewOf(bytes) {
  if (isStackState(parseStateJson(bytes))) {
    const { lineage, serial, outputs, components } = parseStackState(bytes);
    const contents = new Map([...components].map(([address, { content }]) => [address, content]));
    return { lineage, serial, outputs, components: contents };
  }
  const state = parseState(bytes);
  return { lineage: state.lineage, serial: state.serial, components: /* @__PURE__ */ new Map([["", state]]), outputs: state.outputs };
}
async function currentState(invocation) {
  const file = invocation.flags.text("state");
  const bytes = file === void 0 ? await (await stateStoreOf(await subjectOf(invocation))).read() : await readOperand(invocation, file);
  return bytes && viewOf(bytes);
}
async function stateStoreOf({ settings, engine }) {
  if (typeof settings.defaultState !== "string") return settings.defaultState;
  const backend = await (await createEngine(engine, settings)).backend();
  if (backend === void 0) throw new UserError("This root has nowhere to keep its state.");
  return backend;
}
async function lastingLocation(settings) {
  const engine = await createEngine("builtin", { ...settings, workspace: DEFAULT_WORKSPACE, defaultState: "none" });
  const location = (await engine.backend())?.location;
  return isLocalLocation(location) ? void 0 : location;
}
async function checkBackendUnchanged({ settings, isStack }) {
  const before = isStack ? void 0 : readSavedBackend(settings)?.location;
  if (before === void 0) return;
  const now = await lastingLocation(settings).catch(() => before);
  if (now === before) return;
  throw new UserError(
    `Backend configuration changed: the state was at ${before}, and is now ${now ? `at ${now}` : "local"}. To move the state, \`planseal state pull\` it with the old settings and \`planseal state push\` it with the new. Then, or to leave it behind, run \`planseal init -reconfigure\`.`
  );
}

export {
  viewOf,
  currentState,
  stateStoreOf,
  lastingLocation,
  checkBackendUnchanged
};
