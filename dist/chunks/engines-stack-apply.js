import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  applyComponent,
  hasSameObjects
} from "./planner-applying-apply-component.js";
import {
  StateWriter,
  applyStream
} from "./engines-apply-stream.js";
import {
  inputsForApply,
  recordedUses,
  refreshedOutputs,
  settledOutput,
  storedOutputsOf,
  usersFirst,
  usersOf,
  withConfiguredHosts
} from "./engines-stack-inputs.js";
import "./engines-stack-upstream.js";
import {
  StackProviders,
  diagnosticsWithin,
  discover
} from "./planner-stacks-component-instance.js";
import {
  declaredDeployment,
  deploymentBackend,
  filesOf,
  loadStackState,
  loadWholeStack,
  logDroppedInputs,
  stackRequirements
} from "./engines-stack-stack.js";
import {
  EMPTY_COMPONENT,
  EMPTY_STACK,
  managedObjectCount,
  parseComponentAddress,
  writeStackState
} from "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import "./planner-graph-move-statements.js";
import "./planner-evaluating-observed.js";
import "./planner-validating-imports.js";
import {
  visitInOrder,
  withRun
} from "./engines-builtin-provider-hosts.js";
import {
  installRequired
} from "./engines-builtin-install.js";
import "./planner-providers-wire-bytes.js";
import "./planner-providers-reattach.js";
import {
  checkFilesRead,
  checkSources,
  recordOf
} from "./engines-builtin-plan-record.js";
import {
  withStateLock
} from "./engines-outage.js";
import {
  restorePlanFiles
} from "./engines-plan-files.js";
import "./engines-builtin-dialect.js";
import {
  ResultLedger,
  backendFor,
  checkFreshness,
  createFunctionTable,
  modulesOf
} from "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./system-semaphore.js";
import {
  throwIfErrors
} from "./engines-failures.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./plan-plan.js";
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
import "./language-dialect.js";
import {
  EPHEMERAL
} from "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import {
  isPending
} from "./plan-counts.js";
import "./engines-changed-inputs.js";
import {
  UNKNOWN_KEY,
  objectKey
} from "./language-addresses.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import {
  messageOf
} from "./system-errors.js";
import "./runtime.js";

// src/engines/stack/apply.ts
import { randomUUID } from "node:crypto";

// src/planner/stacks/apply-stack.ts
async function applyStack(run, options) {
  const providers = new StackProviders(run, false);
  try {
    return await new StackApplier(run, providers, options).apply();
  } finally {
    await providers.close();
  }
}
var StackApplier = class {
  #run;
  #providers;
  #options;
  #work = /* @__PURE__ */ new Map();
  /** How to get each component's record as it is now. */
  #records = /* @__PURE__ */ new Map();
  #succeeded = /* @__PURE__ */ new Set();
  #attempted = /* @__PURE__ */ new Set();
  #outcomes = [];
  #doomed;
  #users;
  constructor(run, providers, options) {
    const { plan, stored } = options;
    this.#run = run;
    this.#providers = providers;
    this.#options = options;
    for (const summary of plan.components) this.#work.set(summary.address, { summary, changes: [], deferred: [] });
    for (const change of plan.changes) this.#work.get(change.component)?.changes.push(change);
    for (const entry of plan.deferred) this.#work.get(entry.change.component)?.deferred.push(entry);
    for (const [address, record] of stored.components) this.#records.set(address, () => record);
    const doomed = plan.components.filter(({ action }) => action === "delete" || action === "forget");
    this.#doomed = new Map(doomed.map(({ address, dependsOn }) => [address, dependsOn]));
    this.#users = usersOf(new Map([...recordedUses(stored), ...this.#doomed]));
  }
  async apply() {
    const { plan } = this.#options;
    const outputs = await this.#applyComponents().catch((error) => {
      this.#run.diagnostics.error("The apply stopped", `Finished work has been kept. ${messageOf(error)}`);
      return /* @__PURE__ */ new Map();
    });
    const skipped = plan.changes.filter((change) => isPending(change) && !this.#attempted.has(change.component));
    const outcomes = [...this.#outcomes, ...skipped.map((change) => outcomeOf(change, "skipped"))];
    const isWhole = !this.#run.diagnostics.hasErrors && !this.#run.signal.aborted;
    if (isWhole && skipped[0])
      this.#reportInconsistency(`${skipped[0].component} was planned, and is no longer in the stack.`);
    return { content: isWhole && !skipped[0] ? this.#finalContent(outputs) : this.#snapshot(), outcomes };
  }
  async #applyComponents() {
    if (this.#doomed.size > 0) await this.#remove(await this.#discover("early"), "early");
    if (this.#options.plan.mode === "destroy") return /* @__PURE__ */ new Map();
    const discovery = await this.#discover("late");
    await this.#remove(discovery, "late");
    return discovery.outputs;
  }
  #discover(when) {
    const { tree, variables, stored, plan } = this.#options;
    const walk = {
      run: this.#run,
      phase: "apply",
      stored,
      providers: this.#providers,
      instances: [],
      unused: /* @__PURE__ */ new Set(),
      outputsOf: (instance) => {
        if (instance.fate !== "keep") return this.#doomedOutputs(instance, walk, when);
        return when === "early" ? this.#plannedOutputs(instance) : this.#applyKept(instance);
      }
    };
    return discover(walk, { tree, variables, isDestroy: plan.mode === "destroy" });
  }
  async #plannedOutputs({ address }) {
    const planned = this.#work.get(address)?.summary.outputs ?? [];
    return new Map(planned.filter(({ action }) => action !== "delete").map(({ name, after }) => [name, after]));
  }
  /** Credentials may come from a data source or be ephemeral, and then the apply needs its own. */
  async #doomedOutputs(instance, walk, when) {
    const { address, tree } = instance;
    if (mayHoldCredentials(tree) && !this.#attempted.has(address) && (when === "late" || !await usesKeptComponent(instance))) {
      return refreshedOutputs(instance, walk, true);
    }
    const planned = this.#work.get(address)?.summary.outputs ?? [];
    return new Map([...storedOutputsOf(instance, walk), ...planned.map(({ name, before }) => [name, before])]);
  }
  async #applyKept(instance) {
    const { address } = instance;
    const work = this.#work.get(address);
    if (!work && this.#options.plan.complete) {
      this.#reportInconsistency(`${address} is in the stack now, and was not planned.`);
      return void 0;
    }
    if (!work || isDeferredWhole(work)) return this.#plannedOutputs(instance);
    const isBlocked = (this.#users.get(address) ?? []).some(
      (user) => this.#doomed.has(user) && this.#attempted.has(user) && !this.#succeeded.has(user)
    );
    return isBlocked ? void 0 : this.#applyInstance(instance, work);
  }
  async #remove({ instances }, when) {
    const visit = async (address) => {
      const work = this.#work.get(address);
      const instance = instances.get(address);
      if (!work || this.#attempted.has(address)) return this.#succeeded.has(address);
      if (isDeferredWhole(work)) return true;
      if (!(this.#users.get(address) ?? []).every((user) => this.#isOutOfTheWay(user))) return false;
      if (work.summary.action === "forget" || work.summary.graph.length === 0) return this.#drop(work);
      if (!instance || when === "early" && await usesKeptComponent(instance)) return false;
      return await this.#applyInstance(instance, work) !== void 0;
    };
    await visitInOrder(usersFirst(this.#doomed), (address) => this.#users.get(address) ?? [], visit, this.#run.signal);
  }
  /** Planning has deferred whatever a deferred user still needs, so such a user holds nothing up. */
  #isOutOfTheWay(user) {
    const work = this.#work.get(user);
    return this.#succeeded.has(user) || !work || isDeferredWhole(work);
  }
  #drop({ summary: { address }, changes }) {
    this.#attempted.add(address);
    this.#succeeded.add(address);
    this.#setRecord(address, () => void 0);
    for (const change of changes.filter(isPending)) {
      this.#run.progress({
        kind: "progress",
        stage: "finished",
        activity: "forget",
        component: address,
        address: change.address,
        deposed: change.deposed
      });
      this.#outcomes.push(outcomeOf(change, "done"));
    }
    return true;
  }
  async #applyInstance(instance, work) {
    const { address, fate } = instance;
    const { component, sources, failed } = await instance.prepare();
    if (failed || this.#run.signal.aborted) return void 0;
    const stored = this.#options.stored.components.get(address);
    const { summary, changes } = work;
    const mode = fate === "keep" ? this.#options.plan.mode : "destroy";
    const inputs = new Map(
      [...component.variables].filter(([, value]) => !value.hasUnknown && !(value.deepMarks & EPHEMERAL))
    );
    const dependencies = [...new Set([...sources].map((group) => group.address))].sort();
    const everyDependency = [.../* @__PURE__ */ new Set([...dependencies, ...stored?.dependencies ?? []])].sort();
    const partial = (content2) => hasSameObjects(summary.priorState, content2) ? stored : { ...stored, inputs, dependencies: everyDependency, content: content2 };
    this.#attempted.add(address);
    const diagnostics = diagnosticsWithin(address, this.#run);
    const onStateChange = (snapshot) => this.#setRecord(address, () => partial(snapshot()));
    const result = await applyComponent(component, { ...this.#run, diagnostics }, { ...work, mode, onStateChange });
    for (const outcome of result.outcomes) this.#outcomes.push(outcome);
    if (diagnostics.hasErrors || this.#run.signal.aborted || result.outcomes.some(({ status }) => status !== "done")) {
      onStateChange(() => result.state);
      return void 0;
    }
    const isIdle = mode === "normal" && !result.bookkeepingChanged && !changes.some(isPending) && summary.outputs.every(({ action }) => action === "no-op");
    const content = isIdle && stored && stored.content.objects.size === result.state.objects.size ? stored.content : result.state;
    const settled = mode === "refresh-only" ? stored && { ...stored, content } : { ...stored, inputs, dependencies: summary.complete ? dependencies : everyDependency, content };
    const isGone = fate !== "keep" && settled && managedObjectCount(settled) === 0;
    this.#setRecord(address, () => isGone ? void 0 : settled);
    this.#succeeded.add(address);
    return result.outputs;
  }
  #setRecord(address, record) {
    this.#records.set(address, record);
    this.#options.onStateChange(() => this.#snapshot());
  }
  #snapshot() {
    const components = /* @__PURE__ */ new Map();
    for (const [address, current] of this.#records) {
      const record = current();
      if (record) components.set(address, record);
    }
    return { ...this.#options.stored, components };
  }
  /** An output that waits for deferred work keeps its value, since what it describes has not changed yet. */
  #finalContent(results) {
    const { stored, plan, variables } = this.#options;
    const outputs = /* @__PURE__ */ new Map();
    for (const [name, result] of results) {
      const value = settledOutput(result, (address) => !this.#work.get(address)?.summary.complete);
      const known = value.hasUnknown ? stored.outputs.get(name) : value;
      if (known) outputs.set(name, known);
    }
    const given = plan.mode === "destroy" ? [] : [...variables];
    const inputs = new Map(given.filter(([name, value]) => plan.variables.has(name) && !value.hasUnknown));
    const ephemeralInputs = given.map(([name]) => name).filter((name) => !plan.variables.has(name));
    const components = new Map(this.#snapshot().components);
    for (const { address, action } of plan.components) {
      const isPlaceholder = parseComponentAddress(address)?.some(({ key }) => key === UNKNOWN_KEY);
      if (action === "create" && !isPlaceholder && !components.has(address)) components.set(address, EMPTY_COMPONENT);
    }
    return { ...stored, components, inputs, ephemeralInputs, outputs };
  }
  #reportInconsistency(detail) {
    this.#run.diagnostics.error("Inconsistent component instances during apply", `${detail} Make a new plan.`);
  }
};
function isDeferredWhole({ summary, changes }) {
  return !summary.complete && changes.length === 0;
}
function mayHoldCredentials(tree) {
  const resources = [...modulesOf(tree)].flatMap(({ module }) => [...module.resources.values()]);
  return resources.some(({ mode }) => mode !== "managed") || [...tree.module.outputs.values()].some(({ ephemeral }) => ephemeral);
}
async function usesKeptComponent(instance) {
  const reached = /* @__PURE__ */ new Set([instance]);
  for (const current of reached) {
    if (current.fate === "keep") return true;
    for (const { instances } of (await current.prepare()).sources) for (const used of instances) reached.add(used);
  }
  return false;
}
function outcomeOf({ component, address, deposed }, status) {
  return { component, object: objectKey(address, deposed), status };
}

// src/engines/stack/apply.ts
function applyDeployment(settings, request) {
  return applyStream({ engine: "builtin", kind: "stack" }, settings, request, async (output) => {
    const { plan, lock, signal, forceSignal } = request;
    const { dialect, providers: pinned, timestamp: planTimestamp } = plan;
    const { log, report, diagnostics } = output;
    const { directory, environment } = settings;
    const record = recordOf(plan);
    await restorePlanFiles(settings, plan.files, request.keepLocalFiles ?? false);
    const loading = new Diagnostics();
    const modules = new Map(record.modules);
    const stack = await loadWholeStack(settings, dialect, async ({ key }) => modules.get(key), loading);
    checkSources(record, filesOf(stack));
    await checkFilesRead(record, directory);
    throwIfErrors(loading);
    const deployment = await declaredDeployment(settings, stack.deployments);
    const backend = backendFor(plan, await deploymentBackend(settings, deployment.name));
    const requirements = stackRequirements(stack.tree);
    const installed = await installRequired(
      { settings, dialect, log },
      requirements,
      pinned.map(({ source }) => source),
      pinned
    );
    return withStateLock({ backend, lock, operation: "apply", settings, signal, log, report }, async () => {
      const loaded = await loadStackState(backend);
      checkFreshness(plan.stateIdentity, loaded?.identity);
      const functions = createFunctionTable({
        directory,
        dialect: dialect.name,
        phase: "apply",
        planTimestamp,
        environment,
        results: new ResultLedger()
      });
      const variables = await inputsForApply({ settings, stack, deployment, functions }, plan, loading);
      throwIfErrors(loading);
      const { content: stored, forStoring } = withConfiguredHosts(
        loaded?.state ?? EMPTY_STACK,
        requirements.keys(),
        dialect.name
      );
      const nextVersion = versionsAfter(loaded?.state);
      const writer = new StateWriter(backend, environment, log, request.forceSignal);
      let latest = () => stored;
      const render = () => nextVersion(forStoring(latest()));
      const onStateChange = (snapshot) => {
        latest = snapshot;
        writer.changed(render);
      };
      const shared = {
        settings,
        dialect,
        installed,
        results: new ResultLedger(record.results),
        diagnostics,
        signal,
        forceSignal
      };
      return withRun({ ...shared, phase: "apply", planTimestamp, progress: output.emit }, async (run) => {
        await output.begin();
        logDroppedInputs(stored, stack, log);
        const { content, outcomes } = await applyStack(run, {
          tree: stack.tree,
          variables,
          stored,
          plan,
          onStateChange
        });
        latest = () => content;
        const unsaved = await writer.finish(render);
        if (unsaved !== void 0) report(unsaved.finding);
        return { outcomes, outputs: content.outputs, unsavedState: unsaved?.bytes };
      });
    });
  });
}
function versionsAfter(stored) {
  const lineage = stored?.lineage ?? randomUUID();
  const storedSerial = stored?.serial ?? 0;
  let serial = storedSerial;
  const bytesOf = (content) => Buffer.from(writeStackState({ ...content, lineage, serial }));
  return (content) => {
    if (serial === storedSerial && bytesOf(content).equals(bytesOf(stored ?? EMPTY_STACK))) return void 0;
    serial++;
    return bytesOf(content);
  };
}
export {
  applyDeployment
};
