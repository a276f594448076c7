import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deploymentScope,
  openUpstream,
  publishedValues
} from "./engines-stack-upstream.js";
import {
  StackProviders,
  allEnded,
  diagnosticsWithin,
  discover,
  givenInputs,
  validateModules
} from "./planner-stacks-component-instance.js";
import {
  groupOf,
  managedObjectCount,
  parseComponentAddress
} from "./language-stack-addresses.js";
import {
  outputChange,
  planComponent
} from "./planner-graph-move-statements.js";
import {
  ProviderHosts,
  finalVariableValue,
  providerSourcesIn,
  storedOutput,
  visitInOrder
} from "./engines-builtin-provider-hosts.js";
import {
  connectedComponents
} from "./engines-builtin-install.js";
import {
  collectVariableValues,
  resolveVariableValues
} from "./engines-builtin-remote-state.js";
import {
  EMPTY_STATE
} from "./state-state.js";
import {
  schemaKey
} from "./plan-plan.js";
import {
  impliedType,
  markSensitive
} from "./language-schema-values.js";
import {
  valueFromJson
} from "./language-values-json.js";
import {
  parseJson
} from "./language-json.js";
import {
  evaluate
} from "./language-expressions-calls.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  equals
} from "./language-values-convert.js";
import {
  EPHEMERAL,
  SENSITIVE,
  markPaths,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC,
  DYNAMIC_UNKNOWN,
  nullValue,
  objectValue
} from "./language-values-construct.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/stacks/forgetting.ts
async function planForgetting({ address: component, range }, { content }, run, emit) {
  const objects = [...content.objects.values()].filter(({ address }) => address.mode === "managed");
  for (const object of objects) {
    const { address, deposed, provider } = object;
    const schema = await schemaOf(object, run);
    if (schema) emit({ kind: "schema", key: schemaKey(provider.source, address.mode, address.type), schema });
    const before = storedValue(object, schema);
    emit({
      kind: "change",
      change: {
        component,
        address,
        deposed,
        provider,
        action: "forget",
        before,
        after: nullValue(before.type),
        replacePaths: []
      }
    });
  }
  if (objects.length === 0) return;
  const detail = `The objects of ${component} stay as they are, and leave the state. To manage one again, import it.`;
  run.diagnostics.warning("Some objects will no longer be managed", detail, range);
}
async function schemaOf({ provider, address }, run) {
  try {
    return (await run.providers.schemas(provider.source)).resource(address.mode, address.type);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return void 0;
  }
}
function storedValue({ attributes, schemaVersion, sensitivePaths }, schema) {
  if (schema?.version !== schemaVersion || typeof attributes !== "string") return objectValue([]);
  try {
    const value = valueFromJson(parseJson(attributes), impliedType(schema.block), { dropUnknownAttributes: true });
    return markPaths(markSensitive(schema.block, value), sensitivePaths, SENSITIVE);
  } catch {
    return objectValue([]);
  }
}

// src/planner/stacks/refreshed-outputs.ts
function storedOutputsOf({ address, tree }, walk) {
  const stored = walk.stored.components.get(address)?.content.outputs;
  const lasting = [...tree.module.outputs.values()].filter(({ ephemeral }) => !ephemeral);
  return new Map(stored ? lasting.map(({ name }) => [name, stored.get(name) ?? nullValue(DYNAMIC)]) : []);
}
async function refreshedOutputs(instance, walk, refresh) {
  const { component, failed } = await instance.prepare();
  if (failed) return void 0;
  const state = walk.stored.components.get(instance.address)?.content;
  const stored = storedOutputsOf(instance, walk);
  if (!state || instance.fate === "forget") return stored;
  const diagnostics = new Diagnostics();
  const { outputs } = await planComponent(
    component,
    { ...walk.run, diagnostics, progress: () => {
    } },
    {
      state,
      mode: "refresh-only",
      targets: [],
      excludes: [],
      replace: [],
      refresh,
      allowDeferral: true,
      emit: () => {
      }
    }
  );
  if (diagnostics.hasErrors) {
    const outer = diagnosticsWithin(instance.address, walk.run);
    for (const diagnostic of diagnostics.all) if (diagnostic.severity === "error") outer.report(diagnostic);
    return void 0;
  }
  return new Map([...outputs, ...[...stored].filter(([name]) => outputs.get(name)?.hasUnknown ?? true)]);
}

// src/planner/stacks/removal-order.ts
function recordedUses({ components }) {
  const members = /* @__PURE__ */ new Map();
  for (const address of components.keys()) {
    const group = groupOf(parseComponentAddress(address) ?? []);
    members.set(group, members.get(group) ?? []);
    members.get(group)?.push(address);
  }
  return new Map(
    [...components].map(([address, { dependencies }]) => [
      address,
      dependencies.flatMap((group) => members.get(group) ?? [])
    ])
  );
}
function usesAmongDoomed(configured, recorded) {
  const from = (...graphs) => new Map(
    [...configured.keys()].map((address) => [
      address,
      [...new Set(graphs.flatMap((graph) => graph.get(address) ?? []))].filter((used) => used !== address).sort()
    ])
  );
  const isAcyclic = (uses) => connectedComponents(uses.keys(), (address) => uses.get(address) ?? []).every((members) => members.length === 1);
  return [from(configured, recorded), from(recorded)].find(isAcyclic) ?? from(configured);
}
function usersOf(uses) {
  const users = /* @__PURE__ */ new Map();
  for (const [address, used] of uses) {
    for (const other of used) {
      users.set(other, users.get(other) ?? []);
      users.get(other)?.push(address);
    }
  }
  return users;
}
function usersFirst(uses) {
  return connectedComponents(uses.keys(), (address) => uses.get(address) ?? []).flat().filter((address) => uses.has(address)).reverse();
}

// src/planner/stacks/plan-stack.ts
async function planStack(run, options) {
  const planner = new StackPlanner(run, options);
  try {
    return await planner.plan();
  } finally {
    await planner.providers.close();
  }
}
function usedInstances({ sources }) {
  return [...sources].flatMap(({ instances }) => instances.map(({ address }) => address)).sort();
}
function settledOutput(result, isIncomplete) {
  const { value } = result;
  return storedOutput(usedInstances(result).some(isIncomplete) ? withMarks(DYNAMIC_UNKNOWN, value.deepMarks) : value);
}
var StackPlanner = class {
  phase = "plan";
  run;
  stored;
  providers;
  instances = [];
  unused = /* @__PURE__ */ new Set();
  #options;
  #incomplete = /* @__PURE__ */ new Set();
  #schemaKeys = /* @__PURE__ */ new Set();
  constructor(run, options) {
    this.run = run;
    this.stored = options.stored;
    this.providers = new StackProviders(run, true);
    this.#options = options;
  }
  async plan() {
    const { tree, variables, mode, replace } = this.#options;
    const { diagnostics } = this.run;
    const { instances, outputs } = await discover(this, { tree, variables, isDestroy: mode === "destroy" });
    await allEnded([this.providers.configureAll(), validateModules(this.unused, this.run)]);
    if (diagnostics.hasErrors || this.run.signal.aborted) return { complete: false };
    for (const address of replace.keys()) {
      if (instances.get(address)?.fate !== "keep")
        diagnostics.error("Invalid replace address", `The stack has no ${address}.`);
    }
    const dropped = this.#unclaimed(instances);
    if (mode !== "refresh-only") await this.#planRemovals(instances, dropped);
    this.#planOutputs(outputs);
    return { complete: this.#incomplete.size === 0 && !diagnostics.hasErrors };
  }
  async outputsOf(instance) {
    const { mode, refresh } = this.#options;
    if (instance.fate !== "keep") return refreshedOutputs(instance, this, refresh);
    const dependsOn = usedInstances(await instance.prepare());
    const action = mode === "refresh-only" ? "read" : this.stored.components.has(instance.address) ? "update" : "create";
    const waitsFor = dependsOn.filter((address) => this.#incomplete.has(address));
    return this.#planInstance(instance, { action, dependsOn }, waitsFor);
  }
  #emit = (fragment) => {
    if (fragment.kind === "schema") {
      if (this.#schemaKeys.has(fragment.key)) return;
      this.#schemaKeys.add(fragment.key);
    }
    if (fragment.kind === "component" && !fragment.component.complete) this.#incomplete.add(fragment.component.address);
    this.#options.emit(fragment);
  };
  async #planInstance(instance, facts, waitsFor) {
    const { address, tree, fate, isTentative } = instance;
    const { mode, refresh, replace, configurationOf } = this.#options;
    const { component, failed } = await instance.prepare();
    if (failed || this.run.signal.aborted) return void 0;
    const diagnostics = diagnosticsWithin(address, this.run);
    const isDeferred = isTentative || waitsFor.length > 0;
    const { summary, outputs } = await planComponent(
      component,
      { ...this.run, diagnostics },
      {
        state: this.stored.components.get(address)?.content ?? EMPTY_STATE,
        mode: fate === "keep" ? mode : "destroy",
        targets: [],
        excludes: [],
        replace: replace.get(address) ?? [],
        refresh,
        allowDeferral: true,
        deferAll: isDeferred ? { waitsFor: waitsFor.length > 0 ? waitsFor : [...facts.dependsOn] } : void 0,
        emit: this.#emit
      }
    );
    const complete = summary.complete && !isDeferred && !diagnostics.hasErrors;
    this.#emit({
      kind: "component",
      component: { ...summary, ...facts, address, complete, configuration: await configurationOf(tree) }
    });
    return diagnostics.hasErrors ? void 0 : outputs;
  }
  /** Gives the stored instances that no block claims and that can simply be dropped. The others are errors. */
  #unclaimed(instances) {
    return [...this.stored.components].flatMap(([address, record]) => {
      if (instances.has(address)) return [];
      const count = managedObjectCount(record);
      if (count === 0) return [address];
      const detail = `${address} has ${count} ${count === 1 ? "object" : "objects"} in the state, and is no longer in the configuration. Restore it, or add a removed block with from = ${address} to destroy or forget them.`;
      this.run.diagnostics.error("Unclaimed component instance", detail);
      return [];
    });
  }
  /** Whatever used a component goes first, so a component waits while any of its users is deferred. */
  async #planRemovals(instances, dropped) {
    const doomed = [...instances.values()].filter(({ fate }) => fate !== "keep");
    const configured = await allEnded(
      doomed.map(async (instance) => [instance.address, usedInstances(await instance.prepare())])
    );
    const recorded = recordedUses(this.stored);
    const uses = usesAmongDoomed(
      new Map([...configured, ...dropped.map((address) => [address, []])]),
      recorded
    );
    const users = usersOf(new Map([...recorded, ...uses]));
    const visit = async (address) => {
      const instance = instances.get(address);
      const record = this.stored.components.get(address);
      const waitsFor = (users.get(address) ?? []).filter((user) => this.#incomplete.has(user));
      const facts = {
        action: instance?.fate === "forget" ? "forget" : "delete",
        dependsOn: uses.get(address) ?? []
      };
      if (instance?.fate === "destroy" && record)
        return await this.#planInstance(instance, facts, waitsFor) !== void 0;
      const complete = !instance?.isTentative && (facts.action === "forget" || waitsFor.length === 0);
      if (instance && record && complete) await planForgetting(instance, record, this.run, this.#emit);
      const state = record?.content ?? EMPTY_STATE;
      const nothing = { outputs: [], checks: [], relevantAttributes: [], graph: [] };
      this.#emit({
        kind: "component",
        component: { ...facts, ...nothing, address, complete, previousState: state, priorState: state }
      });
      return true;
    };
    await visitInOrder(usersFirst(uses), (address) => users.get(address) ?? [], visit, this.run.signal);
  }
  #planOutputs(planned) {
    const { outputs } = this.stored;
    for (const [name, result] of planned) {
      const after = settledOutput(result, (address) => this.#incomplete.has(address));
      this.#emit({ kind: "output", output: outputChange(name, outputs.get(name), after) });
    }
    for (const [name, before] of outputs) {
      if (!planned.has(name))
        this.#emit({ kind: "output", output: { name, action: "delete", before, after: nullValue(DYNAMIC) } });
    }
  }
};

// src/engines/stack/inputs.ts
async function givenValues({ settings, stack, deployment, functions, upstreamOutputs }, diagnostics) {
  const { directory, environment, identityToken, variables } = settings;
  const declared = stack.tree.config.variables;
  const { inputs, range } = deployment;
  const upstream = async (source) => publishedValues(await openUpstream(settings, source), functions, upstreamOutputs);
  const scope = await deploymentScope(
    stack.deployments,
    inputs ? [inputs] : [],
    { functions, environment, identityToken, upstream },
    diagnostics
  );
  const own = givenInputs(inputs && evaluate(inputs, scope, diagnostics), declared, inputs?.range ?? range, diagnostics);
  const collected = [...collectVariableValues({ directory, environment, arguments: variables }, diagnostics)];
  const outside = collected.filter(([name, { origin }]) => origin !== "environment" || !own.has(name));
  return new Map([...own, ...resolveVariableValues(new Map(outside), declared, diagnostics)]);
}
async function inputsForPlan(sources, diagnostics) {
  const { settings, stack, deployment } = sources;
  if (settings.applyTimeVariables.length > 0) {
    diagnostics.error(
      "Unsupported option",
      "A stack has no use for apply-time-variables: declare the variable with ephemeral = true."
    );
  }
  const given = await givenValues(sources, diagnostics);
  const values = /* @__PURE__ */ new Map();
  for (const [name, variable] of diagnostics.hasErrors ? [] : stack.tree.config.variables) {
    values.set(
      name,
      finalVariableValue(variable, given.get(name), diagnostics, deployment.inputs?.range ?? deployment.range)
    );
  }
  const isEphemeral = (name) => ((values.get(name)?.deepMarks ?? 0) & EPHEMERAL) !== 0;
  const variables = new Map([...values].filter(([name]) => !isEphemeral(name)));
  return { values, sealed: { variables, applyTimeVariables: [...given.keys()].filter(isEphemeral) } };
}
async function inputsForApply(sources, sealed, diagnostics) {
  const given = await givenValues(sources, diagnostics);
  const values = /* @__PURE__ */ new Map();
  for (const [name, variable] of diagnostics.hasErrors ? [] : sources.stack.tree.config.variables) {
    const planned = sealed.variables.get(name);
    const isNeeded = planned ? planned.hasUnknown : sealed.applyTimeVariables.includes(name);
    if (isNeeded && !given.has(name)) {
      const detail = `The variable "${name}" was set when planning, and the plan does not hold its value. Set it again to apply.`;
      diagnostics.error("No value for required variable", detail, variable.range);
      continue;
    }
    const now = planned && !given.has(name) ? planned : finalVariableValue(variable, given.get(name), diagnostics);
    const isSame = planned && equals(planned, now);
    if (isSame?.kind === "bool" && !isSame.value) {
      const detail = `The value of "${name}" is not the one that was planned. Make a new plan.`;
      diagnostics.error("Inconsistent value for input variable during apply", detail, variable.range);
    }
    values.set(name, planned && !planned.hasUnknown ? planned : withMarks(now, planned?.deepMarks ?? 0));
  }
  return values;
}

// src/engines/stack/provider-hosts.ts
function stackProviderSources({ components }) {
  return new Set([...components.values()].flatMap(({ content }) => [...providerSourcesIn(content)]));
}
function withConfiguredHosts(stored, configured, dialect) {
  const hosts = new ProviderHosts(stackProviderSources(stored), configured, dialect);
  const mapped = (stack, rename) => ({
    ...stack,
    components: new Map(
      [...stack.components].map(([address, record]) => [address, { ...record, content: rename(record.content) }])
    )
  });
  return {
    content: mapped(stored, (content) => hosts.forPlanning(content)),
    forStoring: (stack) => mapped(stack, (content) => hosts.forStoring(content))
  };
}

export {
  storedOutputsOf,
  refreshedOutputs,
  recordedUses,
  usersOf,
  usersFirst,
  planStack,
  settledOutput,
  inputsForPlan,
  inputsForApply,
  stackProviderSources,
  withConfiguredHosts
};
