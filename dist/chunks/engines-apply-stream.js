import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  streamOf
} from "./engines-builtin-plan-record.js";
import {
  throughOutage
} from "./engines-outage.js";
import {
  StaleStateError
} from "./engines-engine.js";
import {
  errorFinding,
  findingsOfError
} from "./engines-failures.js";
import {
  findingOf
} from "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  StateLockedError
} from "./state-backends-backend.js";
import {
  isPending
} from "./plan-counts.js";
import {
  objectKey
} from "./language-addresses.js";
import {
  UserError,
  messageOf
} from "./system-errors.js";

// src/engines/apply-stream.ts
function applyStream(origin, settings, { plan, signal, beforeFirstChange }, produce) {
  return streamOf(async (send) => {
    if (plan.errored) throw new UserError("Planning ended with an error, so this plan cannot be applied.");
    if (plan.engine !== origin.engine)
      throw new UserError(`The plan was made by the ${plan.engine} engine, and only that can apply it.`);
    if (plan.kind !== origin.kind)
      throw new UserError(`The plan is for a ${plan.kind}, and this directory holds a ${origin.kind}.`);
    let hasBegun = false;
    let errored = false;
    const emit = (event) => {
      if (event.kind === "finding" && event.finding.severity === "error") errored = true;
      send(event);
    };
    const report = (finding) => emit({ kind: "finding", finding });
    const begin = async () => {
      await beforeFirstChange?.();
      hasBegun = true;
    };
    const diagnostics = new Diagnostics((diagnostic) => report(findingOf(diagnostic)));
    const output = { diagnostics, begin, emit, report, log: (text) => send({ kind: "log", text }) };
    const result = await produce(output).catch((error) => {
      if (!hasBegun || error instanceof StateLockedError || error instanceof StaleStateError) throw error;
      for (const finding of findingsOfError(error, "Applying failed", settings.environment)) report(finding);
      const outcomes = plan.changes.filter(isPending).map(({ component, address, deposed }) => ({
        component,
        object: objectKey(address, deposed),
        status: "failed"
      }));
      return { outcomes, outputs: /* @__PURE__ */ new Map() };
    });
    const isWhole = !errored && result.outcomes.every(({ status }) => status === "done");
    const wasCancelled = signal.aborted && result.unsavedState === void 0;
    send({ kind: "result", result: { ...result, status: isWhole ? "applied" : wasCancelled ? "cancelled" : "failed" } });
  });
}

// src/engines/state-writer.ts
var StateWriter = class {
  #backend;
  #patience;
  #pending;
  #timer;
  #writing = Promise.resolve();
  #finished = false;
  constructor(backend, environment, log, forceSignal) {
    this.#backend = backend;
    this.#patience = { environment, log, forceSignal };
  }
  /** Cheap: `render` is called only when a checkpoint is due. */
  changed(render) {
    this.#pending = render;
    if (this.#timer !== void 0 || this.#finished) return;
    this.#timer = setTimeout(() => {
      this.#writing = this.#writing.then(() => this.#checkpoint());
    }, this.#backend.checkpointSeconds * 1e3);
  }
  /** Writes the final state. It gives that state back if the backend stays unwritable. */
  async finish(render) {
    this.#finished = true;
    clearTimeout(this.#timer);
    await this.#writing;
    const bytes = render();
    if (bytes === void 0) return void 0;
    try {
      await throughOutage(() => this.#backend.write(bytes, "final"), this.#patience);
      return void 0;
    } catch (error) {
      const detail = `The state at ${this.#backend.location} lacks what this apply did: ${messageOf(error)}`;
      return { bytes, finding: errorFinding("Failed to save state", detail) };
    }
  }
  async #checkpoint() {
    const render = this.#pending;
    this.#timer = void 0;
    if (render === void 0 || this.#finished) return;
    try {
      const bytes = render();
      if (bytes !== void 0) await this.#backend.write(bytes, "checkpoint");
    } catch (error) {
      this.#patience.log(`A checkpoint of the state failed, and will be tried again: ${messageOf(error)}`);
      this.changed(this.#pending ?? render);
    }
  }
};

export {
  applyStream,
  StateWriter
};
