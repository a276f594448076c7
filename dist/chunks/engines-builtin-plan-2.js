import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  planComponent
} from "./planner-graph-move-statements.js";
import {
  ProviderHosts,
  providerSourcesIn,
  withRun
} from "./engines-builtin-provider-hosts.js";
import {
  ModuleDownloads,
  installRequired,
  requirementsOf
} from "./engines-builtin-install.js";
import {
  planStream
} from "./engines-plan-stream.js";
import {
  DISPOSABLE_STATE,
  checkForStrandedState
} from "./engines-state-placement.js";
import {
  recordFragment,
  sourcesOf
} from "./engines-builtin-plan-record.js";
import {
  withStateLock
} from "./engines-outage.js";
import {
  PlanFileCollector
} from "./engines-plan-files.js";
import {
  credentialPaths,
  namedPaths
} from "./planner-config-named-paths.js";
import {
  dialectOfFiles,
  dialectWithState
} from "./engines-builtin-dialect.js";
import {
  givenOrAskedVariables,
  loadRoot,
  loadRootTree,
  openRootState,
  variablesToSeal
} from "./engines-builtin-root.js";
import {
  ResultLedger,
  constantValue,
  decodeBody,
  expressionsIn,
  layoutOf,
  loadState,
  modulesOf,
  providerName,
  refuseUnsupported
} from "./engines-builtin-remote-state.js";
import {
  traversalsIn
} from "./engines-state-id.js";
import {
  EMPTY_STATE
} from "./state-state.js";
import {
  parseInstanceAddress,
  parsePattern
} from "./language-address-parsing.js";
import {
  impliedType
} from "./language-schema-values.js";
import {
  typeToJson,
  valueToJson
} from "./language-values-json.js";
import {
  writeJson
} from "./language-json.js";
import {
  constraintsText,
  parseConstraints
} from "./language-versions.js";
import {
  CONSTANT_SCOPE
} from "./language-expressions-calls.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  formatNumber,
  listValue,
  setValue
} from "./language-values-construct.js";
import {
  resourceText
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";

// src/planner/config/expression-json.ts
var shapes = /* @__PURE__ */ new WeakMap();
function stepText(step) {
  if (step.kind === "attribute") return `.${step.name}`;
  const { key } = step;
  if (key.kind === "number") return `[${formatNumber(key.value)}]`;
  return key.kind === "string" ? `["${key.value}"]` : "";
}
function referenceText({ root, steps }) {
  return root + steps.map(stepText).join("");
}
function referencesOf({ root, steps }) {
  if (root === "resource" && steps[0]?.kind === "attribute") {
    return prefixes(steps[0].name, steps.slice(1), 1);
  }
  if (root === "module" && steps[1]?.kind === "index" && steps.length > 2) return prefixes(root, steps, 2);
  return prefixes(root, steps, root === "self" ? 0 : root === "data" || root === "ephemeral" ? 2 : 1);
}
function prefixes(root, steps, shortest) {
  const texts = [];
  for (let length = steps.length; length >= shortest; length--)
    texts.push(referenceText({ root, steps: steps.slice(0, length) }));
  return texts;
}
function expressionJson(expression) {
  const references = traversalsIn(expression).flatMap(referencesOf);
  if (references.length > 0) return { references };
  const value = constantValue(expression, new Diagnostics());
  return value.hasUnknown ? {} : { constant_value: valueToJson(value, value.type) };
}
function bodyJson(body, schema) {
  const { attributes, blocks } = body.readPart(shapeOf(schema), new Diagnostics());
  const json = /* @__PURE__ */ new Map();
  for (const [name, { expression }] of attributes) json.set(name, expressionJson(expression));
  for (const [type, { nesting, block: nested }] of blocks.length > 0 ? schema.blocks : []) {
    const written = blocks.filter((block) => block.type === type);
    const bodies = written.map((block) => bodyJson(block.body, nested));
    const last = bodies.at(-1);
    if (!last) continue;
    if (nesting === "list" || nesting === "set") json.set(type, bodies);
    else if (nesting === "map")
      json.set(type, new Map(bodies.map((inner, index) => [written[index]?.labels[0] ?? "", inner])));
    else json.set(type, last);
  }
  for (const [name, group] of layoutOf(body, schema).blockTypes) {
    if (group.isAttribute && group.blocks.some(({ dynamic }) => !dynamic)) json.set(name, attributeBlocksJson(group));
  }
  return json;
}
function attributeBlocksJson({ schema, blocks }) {
  const bodies = blocks.filter(({ dynamic }) => !dynamic).map(({ body }) => body);
  const references = bodies.flatMap((body) => [...expressionsIn(body, schema.block).traversals].flatMap(referencesOf));
  if (references.length > 0) return { references };
  const items = bodies.map((body) => decodeBody(body, schema.block, CONSTANT_SCOPE, new Diagnostics()));
  const value = (schema.nesting === "set" ? setValue : listValue)(impliedType(schema.block), items);
  return value.hasUnknown ? {} : { constant_value: valueToJson(value, value.type) };
}
function shapeOf(schema) {
  const shape = shapes.get(schema) ?? {
    attributes: new Map([...schema.attributes.keys()].map((name) => [name, "optional"])),
    blocks: new Map([...schema.blocks].map(([type, { nesting }]) => [type, nesting === "map" ? ["key"] : []]))
  };
  shapes.set(schema, shape);
  return shape;
}

// src/planner/config/configuration-json.ts
var MODE_ORDER = ["managed", "data", "ephemeral"];
function configurationJson(tree, schemas, dialect = "tofu") {
  const providers = [...modulesOf(tree)].flatMap((module) => providerEntries(module, schemas));
  return writeJson(
    { provider_config: sortedObject(providers, (entry) => entry), root_module: moduleJson(tree, schemas, dialect) },
    { escapeHtml: true }
  );
}
function sortedObject(entries, toJson) {
  const sorted = [...entries].sort(([a], [b]) => compareStrings(a, b));
  return sorted.length === 0 ? void 0 : new Map(sorted.map(([name, item]) => [name, toJson(item)]));
}
var unlessEmpty = (items) => items.length > 0 ? items : void 0;
var keyIn = (tree, name) => tree.parent ? `${tree.declaration}:${name}` : name;
function configurationKey(tree, reference) {
  const { module, parent, call } = tree;
  const name = providerName(reference);
  if (!parent) return name;
  const passed = call?.providers?.find(({ inChild }) => providerName(inChild) === name);
  if (passed) return configurationKey(parent, passed.inParent);
  if (reference.alias === void 0 && (module.providers.get(name)?.isEmpty ?? true)) {
    const source = module.requiredProviders.get(name)?.source;
    for (let outer = parent; outer; outer = outer.parent) {
      const match = [...outer.module.requiredProviders].find(([, requirement]) => requirement.source === source);
      if (match) return configurationKey(outer, { name: match[0], alias: void 0 });
    }
  }
  return keyIn(tree, name);
}
function providerEntries(tree, schemas) {
  const { module } = tree;
  const used = [...module.resources.values()].map(({ provider }) => provider);
  const declared = [...module.requiredProviders].flatMap(
    ([name, { range, configurationAliases }]) => range ? [void 0, ...configurationAliases].map((alias) => ({ name, alias })) : []
  );
  return [...module.providers.values(), ...declared, ...used].flatMap(({ name, alias }) => {
    const key = keyIn(tree, providerName({ name, alias }));
    const requirement = module.requiredProviders.get(name);
    if (!requirement || configurationKey(tree, { name, alias }) !== key) return [];
    const block = module.providers.get(providerName({ name, alias }));
    const schema = schemas.get(requirement.source)?.provider;
    const constraints = requirement.constraints.flatMap(({ text }) => parseConstraints(text) ?? []);
    const entry = {
      name,
      full_name: requirement.source,
      alias: block?.alias,
      version_constraint: constraintsText(constraints) || void 0,
      module_address: tree.declaration || void 0,
      expressions: block && schema && sortedObject(bodyJson(block.body, schema), (json) => json)
    };
    return [[key, entry]];
  });
}
function moduleJson(tree, schemas, dialect) {
  const { outputs, resources, calls, variables } = tree.module;
  const ordered = [...resources.values()].sort(
    (a, b) => MODE_ORDER.indexOf(a.mode) - MODE_ORDER.indexOf(b.mode) || compareStrings(resourceText(a), resourceText(b))
  );
  return {
    outputs: sortedObject(outputs, (output) => outputJson(output, dialect)),
    resources: unlessEmpty(ordered.map((resource) => resourceJson(resource, tree, schemas))),
    module_calls: sortedObject(calls, (call) => callJson(call, tree.children.get(call.name), schemas, dialect)),
    variables: sortedObject(variables, (variable) => variableJson(variable, dialect))
  };
}
function outputJson(output, dialect) {
  return {
    sensitive: output.sensitive || void 0,
    ...dialect === "tofu" && { ephemeral: output.ephemeral || void 0, deprecated: output.deprecated },
    expression: expressionJson(output.expression),
    depends_on: unlessEmpty(output.dependsOn.map(referenceText)),
    description: output.description || void 0
  };
}
function variableJson(variable, dialect) {
  const { type } = variable.constraint;
  const isTofu = dialect === "tofu";
  return {
    type: isTofu && type.kind !== "dynamic" ? typeToJson(type) : void 0,
    default: variable.default && valueToJson(variable.default, variable.default.type),
    description: variable.description || void 0,
    required: isTofu && !variable.default || void 0,
    sensitive: variable.sensitive || void 0,
    ephemeral: isTofu && variable.ephemeral || void 0,
    deprecated: isTofu ? variable.deprecated : void 0
  };
}
function repetitionJson(repetition) {
  if (!repetition || repetition.kind === "enabled") return {};
  const json = expressionJson(repetition.expression);
  return Object.keys(json).length > 0 ? { [`${repetition.kind}_expression`]: json } : {};
}
function resourceJson(resource, tree, schemas) {
  const { mode, type, name, provider } = resource;
  const schema = schemas.get(tree.module.requiredProviders.get(provider.name)?.source ?? "")?.resource(mode, type);
  const provisioners = resource.provisioners.map((provisioner) => ({
    type: provisioner.type,
    expressions: sortedObject(
      provisioner.body.readAttributes(new Diagnostics()),
      ({ expression }) => expressionJson(expression)
    )
  }));
  return {
    address: resourceText(resource),
    mode,
    type,
    name,
    provider_config_key: configurationKey(tree, provider),
    provisioners: unlessEmpty(provisioners),
    expressions: schema && sortedObject(bodyJson(resource.body, schema.block), (json) => json),
    schema_version: schema?.version ?? 0,
    ...repetitionJson(resource.repetition),
    depends_on: unlessEmpty(resource.dependsOn.map(referenceText))
  };
}
function callJson(call, child, schemas, dialect) {
  return {
    source: child?.source,
    expressions: sortedObject(call.arguments, ({ expression }) => expressionJson(expression)),
    ...repetitionJson(call.repetition),
    module: child && moduleJson(child, schemas, dialect),
    version_constraint: child?.versionConstraint,
    depends_on: unlessEmpty(call.dependsOn.map(referenceText))
  };
}

// src/engines/builtin/plan.ts
var STOPPED = { complete: false };
function planRoot(settings, request) {
  return planStream({ engine: "builtin", kind: "root" }, settings, request, async (output) => {
    const { diagnostics, log, report } = output;
    const selection = parseSelection(request, diagnostics);
    const load = (dialect) => loadRoot(settings, dialect, (declared) => givenOrAskedVariables(settings, declared, diagnostics), diagnostics);
    const first = await load(dialectOfFiles(settings));
    if (first.module.files.length === 0 && request.mode !== "destroy" && !diagnostics.hasErrors) {
      diagnostics.error(
        "No configuration files",
        "This directory has no .tf files. To destroy everything, plan with destroy."
      );
    }
    if (diagnostics.hasErrors) return STOPPED;
    const { backend, isDisposable } = await openRootState(first, diagnostics);
    if (diagnostics.hasErrors) return STOPPED;
    if (isDisposable)
      diagnostics.warning("The state is on a disposable disk", DISPOSABLE_STATE, first.module.backend?.range);
    output.describe({ dialect: first.dialect, stateLocation: backend?.location });
    const { lock, signal } = request;
    return withStateLock({ backend, lock, operation: "plan", settings, signal, log, report }, async () => {
      const stored = await loadState(backend);
      if (stored === void 0) await checkForStrandedState(settings, backend, report);
      const dialect = dialectWithState(first.dialect, stored?.state);
      output.describe({ dialect, stateIdentity: stored?.identity });
      const root = dialect.name === first.dialect.name ? { ...first, dialect } : await load(dialect);
      return planAgainst(root, stored, { ...request, ...selection }, output);
    });
  });
}
async function planAgainst(root, stored, request, output) {
  const { settings, dialect } = root;
  const { diagnostics, log } = output;
  const downloads = new ModuleDownloads({ settings, dialect, log });
  const tree = await loadRootTree(root, downloads.fetch, diagnostics);
  refuseUnsupported(tree, diagnostics);
  if (diagnostics.hasErrors) return STOPPED;
  output.describe(variablesToSeal(settings, tree.module.variables, root.variables, diagnostics));
  if (diagnostics.hasErrors) return STOPPED;
  const requirements = requirementsOf([tree]);
  const content = stored?.state ?? EMPTY_STATE;
  const state = new ProviderHosts(providerSourcesIn(content), requirements.keys(), dialect.name).forPlanning(content);
  const installed = await installRequired({ settings, dialect, log }, requirements, providerSourcesIn(state));
  output.describe({ providers: installed.map(({ source, version, hash }) => ({ source, version, hash })) });
  output.begin();
  const results = new ResultLedger();
  const filesRead = /* @__PURE__ */ new Set();
  const files = request.omitFiles ? void 0 : new PlanFileCollector(settings);
  const emit = (fragment) => {
    files?.notice(fragment);
    output.emit(fragment);
  };
  const onFileRead = (path) => {
    filesRead.add(path);
    request.onFileRead?.(path);
  };
  const { mode, targets, excludes, replace, refresh, allowDeferral, signal, forceSignal, upstreamOutputs } = request;
  const shared = {
    settings,
    dialect,
    installed,
    results,
    diagnostics,
    signal,
    forceSignal,
    upstreamOutputs,
    onFileRead,
    onCredentialRead: (path) => files?.withhold([path])
  };
  const complete = await withRun(
    { ...shared, phase: "plan", planTimestamp: output.timestamp, progress: output.emit },
    async (run) => {
      const applyTimeVariables = [...settings.applyTimeVariables];
      const options = { state, mode, targets, excludes, replace, refresh, allowDeferral, applyTimeVariables, emit };
      const { summary } = await planComponent({ address: "", tree, variables: root.variables }, run, options);
      emit({ kind: "component", component: { ...summary, configuration: await configurationOf(tree, run) } });
      for (const change of summary.outputs) emit({ kind: "output", output: change });
      return summary.complete;
    }
  );
  if (diagnostics.hasErrors || signal.aborted) return STOPPED;
  const { directory } = settings;
  emit(
    await recordFragment({ directory, modules: downloads.directories, sources: sourcesOf(tree), filesRead, results })
  );
  files?.withhold(credentialPaths(tree));
  const needed = await files?.collect([...filesRead, ...namedPaths(tree)], downloads.packages());
  for (const file of needed ?? []) emit({ kind: "file", file });
  return { complete };
}
async function configurationOf(tree, { providers, signal, dialect }) {
  if (signal.aborted) return void 0;
  const sources = [...requirementsOf([tree]).keys()];
  const schemas = await Promise.all(
    sources.map(async (source) => [source, await providers.schemas(source)])
  ).catch(() => void 0);
  return schemas && configurationJson(tree, new Map(schemas), dialect.name);
}
function parseSelection(request, diagnostics) {
  const parseAll = (option, texts, parse, wanted) => texts.flatMap((text) => {
    const parsed = parse(text);
    if (parsed === void 0)
      diagnostics.error(`Invalid ${option} address`, `${JSON.stringify(text)} is not ${wanted}.`);
    return parsed === void 0 ? [] : [parsed];
  });
  const parseManaged = (text) => {
    const address = parseInstanceAddress(text);
    return address?.mode === "managed" ? address : void 0;
  };
  const pattern = 'the address of a module or a resource, such as module.app or aws_instance.web["a"]';
  const { targets, excludes, replace, mode, refresh } = request;
  const conflict = (detail) => diagnostics.error("Incompatible planning options", detail);
  if (targets.length > 0 && excludes.length > 0) conflict("Use target or exclude, and not both.");
  if (replace.length > 0 && mode !== "normal")
    conflict(`A ${mode} plan replaces nothing, so replace cannot be used with it.`);
  if (!refresh && mode === "refresh-only") conflict("A refresh-only plan with refreshing turned off would do nothing.");
  return {
    targets: parseAll("target", targets, parsePattern, pattern),
    excludes: parseAll("exclude", excludes, parsePattern, pattern),
    replace: parseAll("replace", replace, parseManaged, "the address of one instance of a managed resource")
  };
}

export {
  planRoot,
  configurationOf,
  parseSelection
};
