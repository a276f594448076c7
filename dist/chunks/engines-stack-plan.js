import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inputsForPlan,
  planStack,
  stackProviderSources,
  withConfiguredHosts
} from "./engines-stack-inputs.js";
import {
  pathsNamedByStack,
  stackCredentialPaths
} from "./engines-stack-named-paths.js";
import {
  deploymentScope
} from "./engines-stack-upstream.js";
import {
  failureOf
} from "./planner-stacks-component-instance.js";
import {
  declaredDeployment,
  deploymentBackend,
  filesOf,
  loadStackState,
  loadWholeStack,
  logDroppedInputs,
  refuseStrandedState,
  stackDialect,
  stackRequirements,
  warnOfDeletedDeployments
} from "./engines-stack-stack.js";
import {
  EMPTY_STACK,
  groupOf,
  parseComponentAddress,
  splitAtComponent
} from "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import {
  configurationOf,
  parseSelection
} from "./engines-builtin-plan-2.js";
import "./planner-graph-move-statements.js";
import "./planner-evaluating-observed.js";
import "./planner-validating-imports.js";
import {
  withRun
} from "./engines-builtin-provider-hosts.js";
import {
  ModuleDownloads,
  installRequired
} from "./engines-builtin-install.js";
import "./planner-providers-wire-bytes.js";
import "./planner-providers-reattach.js";
import {
  planStream
} from "./engines-plan-stream.js";
import "./engines-state-placement.js";
import {
  recordFragment
} from "./engines-builtin-plan-record.js";
import {
  withStateLock
} from "./engines-outage.js";
import {
  PlanFileCollector
} from "./engines-plan-files.js";
import "./planner-config-named-paths.js";
import "./engines-builtin-dialect.js";
import "./engines-builtin-root.js";
import {
  ResultLedger,
  createFunctionTable
} from "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import "./state-format.js";
import "./engines-state-id.js";
import "./engines-root-paths.js";
import "./system-semaphore.js";
import "./engines-failures.js";
import "./state-state.js";
import {
  parseInstanceAddress
} from "./language-address-parsing.js";
import "./plan-plan.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-functions-builtin.js";
import "./planner-install-module-source.js";
import "./language-versions.js";
import "./planner-install-cli-configuration.js";
import {
  evaluate
} from "./language-expressions-calls.js";
import "./language-findings.js";
import "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import {
  tryConvert
} from "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import {
  BOOL,
  boolValue,
  integerValue,
  objectValue,
  stringValue,
  tupleValue
} from "./language-values-construct.js";
import {
  countResourceChanges
} from "./plan-counts.js";
import "./engines-changed-inputs.js";
import "./language-addresses.js";
import "./system-git.js";
import "./system-process.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/planner/stacks/auto-approve.ts
var deploymentValue = (name) => objectValue([["deployment_name", stringValue(name)]]);
function hasApprovalRules({ groups, orchestration }, { group }) {
  return orchestration.length > 0 || (groups.get(group)?.rules.length ?? 0) > 0;
}
async function autoApprove(request, diagnostics) {
  const { config, deployment, functions, round } = request;
  const required = config.groups.get(deployment.group)?.rules ?? [];
  const rules = [...required, ...config.orchestration];
  const expressions = rules.flatMap(
    ({ checks }) => checks.flatMap(({ condition, errorMessage }) => [condition, errorMessage])
  );
  const sources = { functions, context: contextOf(request), deployment: async (name) => deploymentValue(name) };
  const scope = await deploymentScope(config, expressions, sources, diagnostics);
  const failedChecks = ({ checks }) => checks.filter(({ condition }) => {
    const result = tryConvert(evaluate(condition, scope, diagnostics), BOOL);
    return result?.kind !== "bool" || !result.value;
  });
  const passes = (rule) => failedChecks(rule).length === 0;
  const approved = required.length > 0 ? required.every(passes) : config.orchestration.some(passes);
  for (const check of approved ? [] : rules.flatMap(failedChecks)) {
    const reason = failureOf(check, scope, diagnostics) ?? "The condition is not known.";
    if (round > 1) diagnostics.warning("Not approved automatically", reason, check.range);
  }
  return approved;
}
function contextOf({ deployment, mode, round, fragments, warnings }) {
  const all = { changes: [], deferred: 0 };
  const byComponent = /* @__PURE__ */ new Map();
  const talliesOf = (address) => {
    const names = /* @__PURE__ */ new Set([address, groupOf(parseComponentAddress(address) ?? [])]);
    for (const name of names) byComponent.set(name, byComponent.get(name) ?? { changes: [], deferred: 0 });
    return [all, ...[...names].flatMap((name) => byComponent.get(name) ?? [])];
  };
  const known = /* @__PURE__ */ new Map();
  const tallies = (address) => known.get(address) ?? known.set(address, talliesOf(address)).get(address) ?? [];
  for (const fragment of fragments) {
    if (fragment.kind === "component") tallies(fragment.component.address);
    else if (fragment.kind === "change")
      for (const tally of tallies(fragment.change.component)) tally.changes.push(fragment.change);
    else if (fragment.kind === "deferred")
      for (const tally of tallies(fragment.deferred.change.component)) tally.deferred++;
  }
  const record = (fields) => objectValue(Object.entries(fields));
  return record({
    operation: stringValue("plan"),
    success: boolValue(true),
    errors: tupleValue([]),
    warnings: tupleValue(
      warnings.map(({ summary, detail }) => record({ summary: stringValue(summary), detail: stringValue(detail) }))
    ),
    plan: record({
      mode: stringValue(mode),
      applyable: boolValue(true),
      replans: integerValue(round - 1),
      deployment: deploymentValue(deployment.name),
      changes: summaryOf(all),
      component_changes: objectValue([...byComponent].map(([address, tally]) => [address, summaryOf(tally)]))
    })
  });
}
function summaryOf({ changes, deferred }) {
  const counts = countResourceChanges(changes);
  const { change, move, forget } = counts;
  const kinds = {
    add: counts.add + counts.replace,
    change,
    import: counts.import,
    remove: counts.destroy + counts.replace,
    move,
    forget
  };
  const total = Object.values(kinds).reduce((sum, count) => sum + count);
  return objectValue(
    Object.entries({ ...kinds, defer: deferred, total }).map(([name, count]) => [name, integerValue(count)])
  );
}

// src/engines/stack/plan.ts
var STOPPED = { complete: false };
function planDeployment(settings, request) {
  return planStream({ engine: "builtin", kind: "stack" }, settings, request, async (output) => {
    const { diagnostics, log, report } = output;
    const dialect = stackDialect(settings);
    output.describe({ dialect });
    const replace = parseReplacements(request, diagnostics);
    const downloads = new ModuleDownloads({ settings, dialect, log });
    const stack = await loadWholeStack(settings, dialect, downloads.fetch, diagnostics);
    if (diagnostics.hasErrors) return STOPPED;
    const deployment = await declaredDeployment(settings, stack.deployments);
    await warnOfDeletedDeployments(settings, stack.deployments, diagnostics);
    const backend = await deploymentBackend(settings, deployment.name);
    const mode = deployment.destroy && request.mode === "normal" ? "destroy" : request.mode;
    output.describe({ mode, stateLocation: backend?.location });
    const { lock, signal } = request;
    return withStateLock({ backend, lock, operation: "plan", settings, signal, log, report }, async () => {
      const stored = await loadStackState(backend);
      if (!stored && backend) await refuseStrandedState(settings, deployment.name, backend);
      output.describe({ stateIdentity: stored?.identity });
      const subject = { settings, dialect, stack, deployment, downloads, replace };
      return planAgainst(subject, stored?.state ?? EMPTY_STACK, { ...request, mode }, output);
    });
  });
}
async function planAgainst(subject, state, request, output) {
  const { settings, dialect, stack, deployment, downloads, replace } = subject;
  const { mode, refresh, signal, forceSignal, upstreamOutputs, round = 1 } = request;
  const { diagnostics, log, timestamp: planTimestamp } = output;
  const { directory, environment } = settings;
  const { tree } = stack;
  const results = new ResultLedger();
  const filesRead = /* @__PURE__ */ new Set();
  const onFileRead = (path) => {
    filesRead.add(path);
    request.onFileRead?.(path);
  };
  const functions = createFunctionTable({
    directory,
    dialect: dialect.name,
    phase: "plan",
    planTimestamp,
    environment,
    results: new ResultLedger()
  });
  const inputs = await inputsForPlan({ settings, stack, deployment, functions, upstreamOutputs }, diagnostics);
  if (diagnostics.hasErrors) return STOPPED;
  output.describe(inputs.sealed);
  const requirements = stackRequirements(tree);
  const { content: stored } = withConfiguredHosts(state, requirements.keys(), dialect.name);
  const installed = await installRequired({ settings, dialect, log }, requirements, stackProviderSources(stored));
  output.describe({ providers: installed.map(({ source, version, hash }) => ({ source, version, hash })) });
  output.begin();
  logDroppedInputs(stored, stack, log);
  const files = request.omitFiles ? void 0 : new PlanFileCollector(settings);
  const fragments = [];
  const emit = (fragment) => {
    fragments.push(fragment);
    files?.notice(fragment);
    output.emit(fragment);
  };
  const shared = {
    settings,
    dialect,
    installed,
    results,
    diagnostics,
    signal,
    forceSignal,
    upstreamOutputs,
    onFileRead
  };
  const { complete } = await withRun(
    {
      ...shared,
      phase: "plan",
      planTimestamp,
      progress: output.emit,
      onCredentialRead: (path) => files?.withhold([path])
    },
    (run) => {
      const configurations = /* @__PURE__ */ new Map();
      const configurationOnce = (module) => {
        const configuration = configurations.get(module) ?? configurationOf(module, run);
        configurations.set(module, configuration);
        return configuration;
      };
      return planStack(run, {
        tree,
        variables: inputs.values,
        stored,
        mode,
        refresh,
        replace,
        emit,
        configurationOf: configurationOnce
      });
    }
  );
  if (diagnostics.hasErrors || signal.aborted) return STOPPED;
  emit(await recordFragment({ directory, modules: downloads.directories, sources: filesOf(stack), filesRead, results }));
  files?.withhold(stackCredentialPaths(stack, deployment, directory));
  const needed = await files?.collect([...filesRead, ...pathsNamedByStack(stack, directory)], downloads.packages());
  for (const file of needed ?? []) emit({ kind: "file", file });
  const config = stack.deployments;
  if (!hasApprovalRules(config, deployment)) return { complete };
  const warnings = [...diagnostics.all];
  return {
    complete,
    autoApproved: await autoApprove({ config, deployment, functions, mode, round, fragments, warnings }, diagnostics)
  };
}
function parseReplacements(request, diagnostics) {
  if (request.targets.length + request.excludes.length > 0) {
    diagnostics.error(
      "Unsupported option",
      "A deployment is planned as a whole, so a stack takes no target and no exclude."
    );
  }
  const byComponent = /* @__PURE__ */ new Map();
  for (const text of request.replace) {
    const { component = "", inner = "" } = splitAtComponent(text) ?? {};
    const address = parseInstanceAddress(inner);
    if (address) byComponent.set(component, [...byComponent.get(component) ?? [], address]);
    else
      diagnostics.error(
        "Invalid replace address",
        `${JSON.stringify(text)} is not of the form component.db.aws_db_instance.main.`
      );
  }
  const replace = [...byComponent.values()].flat().map(({ text }) => text);
  parseSelection({ ...request, targets: [], excludes: [], replace }, diagnostics);
  return byComponent;
}
export {
  planDeployment
};
