import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyComponent,
  hasSameObjects
} from "./planner-applying-apply-component.js";
import {
  StateWriter,
  applyStream
} from "./engines-apply-stream.js";
import "./planner-evaluating-observed.js";
import {
  ProviderHosts,
  providerSourcesIn,
  withRun
} from "./engines-builtin-provider-hosts.js";
import {
  installRequired,
  requirementsOf
} from "./engines-builtin-install.js";
import "./planner-providers-wire-bytes.js";
import "./planner-providers-reattach.js";
import {
  DISPOSABLE_STATE
} from "./engines-state-placement.js";
import {
  checkFilesRead,
  checkSources,
  recordOf,
  sourcesOf
} from "./engines-builtin-plan-record.js";
import {
  withStateLock
} from "./engines-outage.js";
import {
  restorePlanFiles
} from "./engines-plan-files.js";
import {
  loadRoot,
  loadRootTree,
  openRootState,
  variablesForApply
} from "./engines-builtin-root.js";
import {
  ResultLedger,
  backendFor,
  checkFreshness,
  loadState
} from "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import {
  contentMembers,
  writeState
} from "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./system-semaphore.js";
import {
  throwIfErrors
} from "./engines-failures.js";
import {
  EMPTY_STATE
} from "./state-state.js";
import "./language-address-parsing.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-functions-builtin.js";
import "./planner-install-module-source.js";
import "./language-versions.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import {
  DIALECT_VERSIONS
} from "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import {
  hasChanges,
  isPending
} from "./plan-counts.js";
import "./engines-changed-inputs.js";
import {
  providerText
} from "./language-addresses.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  UserError
} from "./system-errors.js";
import "./runtime.js";

// src/engines/builtin/state-versions.ts
import { randomUUID } from "node:crypto";
var StateVersions = class {
  summary;
  #plan;
  #stored;
  #hosts;
  #lineage;
  #hasWork;
  #writes = 0;
  constructor(plan, stored, configuredSources) {
    const [summary] = plan.components;
    if (summary === void 0) throw new UserError("The plan holds nothing to apply. Make a new one.");
    this.summary = summary;
    this.#plan = plan;
    this.#stored = stored;
    this.#hosts = new ProviderHosts(providerSourcesIn(stored ?? EMPTY_STATE), configuredSources, plan.dialect.name);
    this.#lineage = stored?.lineage || randomUUID();
    this.#hasWork = plan.changes.some(isPending);
  }
  checkpoint(content) {
    return this.#hasBegun(content) ? this.#write(content) : void 0;
  }
  final(content, how) {
    const isDue = this.#hasBegun(content) || how.succeeded && (how.bookkeepingChanged || this.#mustRecord(content));
    return isDue ? this.#write(content) : void 0;
  }
  #hasBegun(content) {
    return this.#writes > 0 || this.#hasWork && !hasSameObjects(this.summary.priorState, content);
  }
  #mustRecord(content) {
    if (hasChanges(this.#plan)) return true;
    const stored = this.#hosts.forPlanning(this.#stored ?? EMPTY_STATE);
    if (this.#plan.mode === "refresh-only") return contentMembers(stored) !== contentMembers(content);
    return !hasSameObjects(stored, content, (a, b) => providerText(a.provider) === providerText(b.provider));
  }
  #write(content) {
    return writeState({
      ...this.#hosts.forStoring(content),
      lineage: this.#lineage,
      serial: (this.#stored?.serial ?? 0) + ++this.#writes,
      toolVersion: DIALECT_VERSIONS[this.#plan.dialect.name],
      foreign: this.#stored?.foreign
    });
  }
};

// src/engines/builtin/apply.ts
function applyRoot(settings, request) {
  return applyStream({ engine: "builtin", kind: "root" }, settings, request, async (output) => {
    const { plan, lock, signal, forceSignal } = request;
    const { dialect } = plan;
    const { log, report, diagnostics } = output;
    const record = recordOf(plan);
    await restorePlanFiles(settings, plan.files, request.keepLocalFiles ?? false);
    const loading = new Diagnostics();
    const inputs = new Diagnostics();
    const root = await loadRoot(
      settings,
      dialect,
      (declared) => variablesForApply(settings, declared, plan, inputs),
      loading
    );
    const modules = new Map(record.modules);
    const tree = await loadRootTree(root, async ({ key }) => modules.get(key), loading);
    throwIfErrors(inputs);
    checkSources(record, sourcesOf(tree));
    await checkFilesRead(record, settings.directory);
    const opened = await openRootState(root, loading);
    throwIfErrors(loading);
    if (opened.isDisposable) throw new UserError(DISPOSABLE_STATE);
    const backend = backendFor(plan, opened.backend);
    for (const warning of inputs.all) diagnostics.report(warning);
    const requirements = requirementsOf([tree]);
    const pinned = plan.providers;
    const installed = await installRequired(
      { settings, dialect, log },
      requirements,
      pinned.map(({ source }) => source),
      pinned
    );
    return withStateLock({ backend, lock, operation: "apply", settings, signal, log, report }, async () => {
      const stored = await loadState(backend);
      checkFreshness(plan.stateIdentity, stored?.identity);
      const versions = new StateVersions(plan, stored?.state, requirements.keys());
      const writer = new StateWriter(backend, settings.environment, log, request.forceSignal);
      const results = new ResultLedger(record.results);
      const shared = { settings, dialect, installed, results, diagnostics, signal, forceSignal };
      return withRun(
        { ...shared, phase: "apply", planTimestamp: plan.timestamp, progress: output.emit },
        async (run) => {
          await output.begin();
          return applyAndSave({ address: "", tree, variables: root.variables }, run, {
            request,
            versions,
            writer,
            output
          });
        }
      );
    });
  });
}
async function applyAndSave(component, run, context) {
  const { versions, writer } = context;
  const { changes, deferred, mode } = context.request.plan;
  const { state, outputs, outcomes, bookkeepingChanged } = await applyComponent(component, run, {
    summary: versions.summary,
    changes,
    deferred,
    mode,
    onStateChange: (snapshot) => writer.changed(() => versions.checkpoint(snapshot()))
  });
  const succeeded = !run.diagnostics.hasErrors && outcomes.every(({ status }) => status === "done");
  const unsaved = await writer.finish(() => versions.final(state, { succeeded, bookkeepingChanged }));
  if (unsaved !== void 0) context.output.report(unsaved.finding);
  return { outcomes, outputs, unsavedState: unsaved?.bytes };
}
export {
  applyRoot
};
