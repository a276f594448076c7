import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  leadingSteps,
  parseStackState,
  stackObjectCount
} from "./language-stack-addresses.js";
import {
  readStackFiles
} from "./planner-stacks-files.js";
import {
  bindProvider,
  connectedComponents,
  requirementsOf
} from "./engines-builtin-install.js";
import {
  dialectOfFiles
} from "./engines-builtin-dialect.js";
import {
  blocksOfType,
  checkEdition,
  constantBool,
  constantString,
  declareAll,
  evaluateSource,
  isSameProvider,
  keyedSegments,
  loadTree,
  localDirectory,
  modulesOf,
  nameLabel,
  openBackend,
  providerName,
  readLocals,
  readProviderReference,
  readRemovedLifecycle,
  readRequiredProviders,
  readVariable,
  refuseUnsupported,
  reportInvalid,
  requiredExpression,
  singleBlock,
  staticList,
  traversalList
} from "./engines-builtin-remote-state.js";
import {
  stateIdentity
} from "./state-format.js";
import {
  defaultStateId,
  localBackend,
  traversalsIn
} from "./engines-state-id.js";
import {
  portablePath,
  repositoryTop
} from "./engines-root-paths.js";
import {
  throwIfErrors
} from "./engines-failures.js";
import {
  CONSTANT_SCOPE,
  asObjectItems,
  asTraversal,
  parseTypeConstraint
} from "./language-expressions-calls.js";
import {
  Diagnostics,
  argumentsIn,
  bodyShape,
  parseFile,
  placeOf
} from "./language-diagnostics.js";
import {
  DEFAULT_WORKSPACE
} from "./state-backends-kind.js";
import {
  DYNAMIC,
  nullValue
} from "./language-values-construct.js";
import {
  BUILTIN_PROVIDER
} from "./language-addresses.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/stacks/deployment-files.ts
var NAMED = ["name"];
var TYPED = ["type", "name"];
var FILE = bodyShape({
  blocks: {
    deployment: NAMED,
    locals: [],
    identity_token: NAMED,
    store: TYPED,
    deployment_group: NAMED,
    deployment_auto_approve: NAMED,
    publish_output: NAMED,
    upstream_input: NAMED,
    orchestrate: TYPED
  }
});
var DEPLOYMENT = bodyShape({ optional: ["inputs", "deployment_group", "destroy", "import"] });
var IDENTITY_TOKEN = bodyShape({ required: ["audience"] });
var STORE = bodyShape({ required: ["category"], optional: ["id", "name"] });
var GROUP = bodyShape({ optional: ["auto_approve_checks"] });
var RULE = bodyShape({ blocks: { check: [] } });
var CHECK = bodyShape({ required: ["condition", "reason"] });
var PUBLISHED = bodyShape({ required: ["value"], optional: ["description"] });
var UPSTREAM = bodyShape({ required: ["type", "source"] });
function loadDeployments(directory, diagnostics) {
  const files = readStackFiles("deployment", directory, ".", diagnostics);
  const all = {
    attributes: /* @__PURE__ */ new Map(),
    blocks: files.flatMap((file) => parseFile(file, diagnostics).read(FILE, diagnostics).blocks)
  };
  const declared = (type, read) => {
    const items = blocksOfType(all, type).map((block) => {
      const name = nameLabel(block, block.labels.length - 1, `Invalid ${type} name`, diagnostics);
      return { name, range: block.range, ...read(block, diagnostics) };
    });
    return declareAll(items, `Duplicate ${type} block`, diagnostics);
  };
  const rules = declared("deployment_auto_approve", readChecks);
  const groups = declared("deployment_group", (block) => readGroup(block, rules, diagnostics));
  return {
    files,
    rules,
    groups,
    deployments: declared("deployment", (block) => readDeployment(block, groups, diagnostics)),
    locals: readLocals(blocksOfType(all, "locals"), [], diagnostics),
    identityTokens: declared("identity_token", ({ body, range }) => ({
      audience: requiredExpression(body.read(IDENTITY_TOKEN, diagnostics), "audience", range)
    })),
    stores: declared("store", readStore),
    upstreams: declared("upstream_input", readUpstream),
    published: declared("publish_output", ({ body, range }) => ({
      value: requiredExpression(body.read(PUBLISHED, diagnostics), "value", range)
    })),
    orchestration: blocksOfType(all, "orchestrate").flatMap((block) => readOrchestration(block, diagnostics) ?? [])
  };
}
function referredName(expression, root) {
  const traversal = asTraversal(expression);
  const [step, extra] = traversal?.steps ?? [];
  return traversal?.root === root && step?.kind === "attribute" && !extra ? step.name : void 0;
}
function readDeployment({ body, labels }, groups, diagnostics) {
  const { attributes } = body.read(DEPLOYMENT, diagnostics);
  const imports = attributes.get("import");
  if (constantBool(imports, diagnostics)) {
    const detail = 'Remove "import". To take over a state, use `planseal state push -component=ADDRESS FILE`.';
    diagnostics.error("Workspace import is not supported", detail, imports?.range);
  }
  const written = attributes.get("deployment_group");
  const group = written && (referredName(written.expression, "deployment_group") ?? constantString(written, diagnostics));
  const ownGroup = `${labels[0]}_default`;
  if (group !== void 0 && group !== ownGroup && !groups.has(group)) {
    const detail = `There is no deployment_group "${group}".${didYouMean(group, groups.keys())}`;
    diagnostics.error("Reference to undeclared deployment group", detail, written?.expression.range);
  }
  return {
    inputs: attributes.get("inputs")?.expression,
    destroy: constantBool(attributes.get("destroy"), diagnostics) ?? false,
    group: group ?? ownGroup
  };
}
function readGroup({ body }, rules, diagnostics) {
  const listed = staticList(body.read(GROUP, diagnostics).attributes.get("auto_approve_checks"), diagnostics);
  const find = (expression) => {
    const name = referredName(expression, "deployment_auto_approve") ?? "";
    const rule = rules.get(name);
    const detail = `Each item names a rule, as deployment_auto_approve.NAME.${didYouMean(name, rules.keys())}`;
    if (!rule) diagnostics.error("Reference to undeclared auto-approve rule", detail, expression.range);
    return rule ? [rule] : [];
  };
  return { rules: listed.flatMap(find) };
}
function readChecks(block, diagnostics) {
  const checks = block.body.read(RULE, diagnostics).blocks.map(({ body, range }) => {
    const content = body.read(CHECK, diagnostics);
    return {
      condition: requiredExpression(content, "condition", range),
      errorMessage: requiredExpression(content, "reason", range),
      range
    };
  });
  if (checks.length === 0)
    diagnostics.error("Missing check block", "A rule with no check would approve everything.", block.range);
  return { checks };
}
function readOrchestration(block, diagnostics) {
  const {
    labels: [type, name = ""],
    range
  } = block;
  const { checks } = readChecks(block, diagnostics);
  if (type === "auto_approve") return { name, range, checks };
  if (type === "replan")
    diagnostics.warning("Replan rule has no effect", "Another round is planned whenever work was deferred.", range);
  else diagnostics.error("Invalid orchestrate block", 'The type is "auto_approve" or "replan".', block.labelRanges[0]);
  return void 0;
}
function oneOf(attribute, choices, diagnostics) {
  const text = constantString(attribute, diagnostics);
  const choice = choices.find((candidate) => candidate === text);
  if (text !== void 0 && !choice) {
    diagnostics.error(
      `Invalid ${attribute?.name}`,
      `Write ${choices.map((each) => `"${each}"`).join(" or ")}.`,
      attribute?.expression.range
    );
  }
  return choice;
}
function readStore({ body, labels, range }, diagnostics) {
  const { attributes } = body.read(STORE, diagnostics);
  if (labels[0] !== "varset") diagnostics.error("Invalid store block", 'The only type of store is "varset".', range);
  if (attributes.has("id") === attributes.has("name"))
    diagnostics.error("Invalid store block", 'Set exactly one of "id" and "name".', range);
  return { category: oneOf(attributes.get("category"), ["terraform", "env"], diagnostics) ?? "env" };
}
function readUpstream({ body, range }, diagnostics) {
  const { attributes } = body.read(UPSTREAM, diagnostics);
  oneOf(attributes.get("type"), ["stack"], diagnostics);
  const source = attributes.get("source");
  return { source: constantString(source, diagnostics) ?? "", sourceRange: source?.expression.range ?? range };
}

// src/engines/stack/state-store.ts
import { resolve } from "node:path";
var TYPE_PAIR = /^\s*type\s*=/;
var LOCAL_STATE_NAME = /^deployment\.(.+)\.tfstate$/;
async function loadStackState(backend) {
  const bytes = await backend?.read();
  if (bytes === void 0) return void 0;
  const state = parseStackState(bytes);
  return { state, identity: stateIdentity(bytes, state) };
}
function localStateName(deployment) {
  return `deployment.${deployment}.tfstate`;
}
async function deploymentBackend(settings, deployment, directory = settings.directory) {
  const { workspace, backendConfig, defaultState, openGitState } = settings;
  if (workspace !== DEFAULT_WORKSPACE)
    throw new UserError("A stack has deployments in place of workspaces. Leave the workspace unset.");
  const stack = portablePath(repositoryTop(directory) ?? directory, directory);
  if (backendConfig.length > 0)
    return configuredBackend(settings, { stack, deployment, isOwn: directory === settings.directory });
  if (defaultState === "none") return void 0;
  if (defaultState === "local") return localBackend(resolve(directory, localStateName(deployment)));
  if (directory === settings.directory && deployment === settings.deployment) return defaultState;
  return openGitState?.(defaultStateId({ directory: stack, deployment, label: void 0 }), workspace);
}
async function configuredBackend({ backendConfig, directory, environment, identityToken, defaultState }, { stack, deployment, isOwn }) {
  const type = backendConfig.findLast((entry) => TYPE_PAIR.test(entry))?.replace(TYPE_PAIR, "").trim();
  if (type === void 0)
    throw new UserError("A stack has no backend block, so backend-config must name the type, as in type=s3.");
  if (type === "local" && defaultState !== "local") {
    throw new UserError(
      'A runner throws its disk away, so a stack cannot use the "local" backend here. Use another, or `git-state: true`.'
    );
  }
  const mentions = (placeholder) => backendConfig.some((entry) => entry.includes("=") && entry.includes(placeholder));
  if (!isOwn && !mentions("{stack}")) {
    throw new UserError(
      "To find another stack's state, backend-config needs {stack} in the setting that names the state, as in key={stack}/state."
    );
  }
  const overrides = backendConfig.filter((entry) => !TYPE_PAIR.test(entry)).map(
    (entry) => entry.includes("=") ? entry.replaceAll("{stack}", () => stack).replaceAll("{deployment}", () => deployment) : entry
  );
  const workspace = mentions("{deployment}") ? DEFAULT_WORKSPACE : deployment;
  const diagnostics = new Diagnostics();
  const opened = await openBackend(
    { type, overrides },
    { directory, workspace, environment, identityToken },
    diagnostics
  );
  throwIfErrors(diagnostics);
  return opened?.backend;
}
async function refuseStrandedState({ directory }, deployment, backend) {
  const name = localStateName(deployment);
  const local = await loadStackState(localBackend(resolve(directory, name))).catch(() => void 0);
  if (!local || stackObjectCount(local.state) === 0) return;
  throw new UserError(
    `There is no state at ${backend.location}, but ${name} holds resources. Move it with \`planseal state push ${name}\`, or delete it.`
  );
}

// src/engines/stack/stack.ts
import { readdirSync } from "node:fs";

// src/planner/stacks/deployment-references.ts
var FORMS = "local.NAME, identity_token.NAME.jwt, store.varset.NAME.KEY, upstream_input.NAME.OUTPUT and deployment.NAME";
function deploymentReference({ root, steps }) {
  const [first, second, third, fourth] = steps.map(
    (step) => step.kind === "attribute" ? step.name : step.key.kind === "string" ? step.key.value : void 0
  );
  if (root === "context") return { kind: root, consumed: 0 };
  if (first === void 0) return void 0;
  if (root === "local" || root === "upstream_input" || root === "deployment")
    return { kind: root, name: first, consumed: 1 };
  if (root === "identity_token") return second === "jwt" ? { kind: root, name: first, consumed: 2 } : void 0;
  const isStable = third === "stable";
  const key = isStable ? fourth : third;
  if (root !== "store" || first !== "varset" || second === void 0 || key === void 0) return void 0;
  return { kind: root, name: second, key, isStable, consumed: isStable ? 4 : 3 };
}
function referencesReached(config, expressions) {
  const reached = new Set(expressions);
  const references = [];
  for (const expression of reached) {
    for (const reference of traversalsIn(expression).flatMap((traversal) => deploymentReference(traversal) ?? [])) {
      references.push(reference);
      const local = reference.kind === "local" && config.locals.get(reference.name);
      if (local) reached.add(local.expression);
    }
  }
  return references;
}
function checkDeploymentReferences(config, diagnostics) {
  const { locals, identityTokens, stores, upstreams, deployments } = config;
  const declared = {
    local: locals,
    identity_token: identityTokens,
    store: stores,
    upstream_input: upstreams,
    deployment: deployments
  };
  const stability = /* @__PURE__ */ new Map();
  for (const traversal of expressionsOf(config).flatMap(traversalsIn)) {
    const reference = deploymentReference(traversal);
    const { range } = traversal;
    if (!reference) diagnostics.error("Invalid reference", `A deployment file can refer to ${FORMS}.`, range);
    if (!reference || reference.kind === "context") continue;
    const { kind, name } = reference;
    if (!declared[kind].has(name)) {
      diagnostics.error(
        `Reference to undeclared ${kind}`,
        `There is no ${kind} "${name}".${didYouMean(name, declared[kind].keys())}`,
        range
      );
    }
    if (reference.kind !== "store") continue;
    const id = `store.varset.${name}.${reference.key}`;
    if (stability.get(id) === !reference.isStable) {
      diagnostics.error(
        "Store key read in two ways",
        `${id} is read both as stable and as ephemeral. Choose one.`,
        range
      );
    }
    stability.set(id, reference.isStable);
  }
  for (const { audience } of identityTokens.values()) {
    if (referencesReached(config, [audience]).every(({ kind }) => kind === "local")) continue;
    diagnostics.error("Invalid audience", "An audience can use only locals with constant values.", audience.range);
  }
  const localsUsed = ({ expression }) => traversalsIn(expression).flatMap((traversal) => {
    const reference = deploymentReference(traversal);
    return reference?.kind === "local" && locals.get(reference.name) || [];
  });
  for (const members of connectedComponents(locals.values(), localsUsed)) {
    const [first] = members;
    if (!first || members.length === 1 && !localsUsed(first).includes(first)) continue;
    diagnostics.error(
      "Self-dependent items in configuration",
      `These locals depend on one another: ${members.map(({ name }) => name).join(", ")}.`,
      first.range
    );
  }
}
function expressionsOf(config) {
  const checks = [...config.rules.values(), ...config.orchestration].flatMap((rule) => rule.checks);
  return [
    ...[...config.locals.values()].map(({ expression }) => expression),
    ...[...config.deployments.values()].flatMap(({ inputs }) => inputs ?? []),
    ...[...config.identityTokens.values()].map(({ audience }) => audience),
    ...[...config.published.values()].map(({ value }) => value),
    ...checks.flatMap(({ condition, errorMessage }) => [condition, errorMessage])
  ];
}

// src/planner/stacks/component-files.ts
var NAMED2 = ["name"];
var FILE2 = bodyShape({
  optional: ["language"],
  blocks: {
    required_providers: [],
    provider: ["type", "name"],
    component: NAMED2,
    stack: NAMED2,
    variable: NAMED2,
    output: NAMED2,
    locals: [],
    removed: []
  }
});
var SOURCED = ["version", "for_each", "inputs"];
var MEMBERS = {
  component: bodyShape({ required: ["source"], optional: [...SOURCED, "depends_on", "providers"] }),
  stack: bodyShape({ required: ["source"], optional: [...SOURCED, "depends_on"] })
};
var REMOVED = bodyShape({
  required: ["from", "source"],
  optional: [...SOURCED, "providers"],
  blocks: { lifecycle: [] }
});
var PROVIDER = bodyShape({ optional: ["for_each"], blocks: { config: [] } });
var TYPED2 = bodyShape({ required: ["type"] });
var OUTPUT = bodyShape({ required: ["type"], optional: ["value", "description", "sensitive", "ephemeral"] });
function readComponentFiles(directory, files, dialect, diagnostics) {
  const contents = files.map((file) => parseFile(file, diagnostics).read(FILE2, diagnostics));
  for (const { attributes } of contents) checkEdition(attributes.get("language"), "TFStack2023", diagnostics);
  const all = { attributes: /* @__PURE__ */ new Map(), blocks: contents.flatMap(({ blocks }) => blocks) };
  const each = (type, read) => blocksOfType(all, type).map((block) => read(block, diagnostics));
  const requirements = singleBlock(all, "required_providers", diagnostics);
  const requiredProviders = requirements ? readRequiredProviders(requirements, dialect, diagnostics) : /* @__PURE__ */ new Map();
  const providers = each("provider", readProvider);
  checkRequirements(requiredProviders, providers, diagnostics);
  return {
    directory,
    files,
    requiredProviders,
    providers: declareAll(
      providers,
      "Duplicate provider configuration",
      diagnostics,
      ({ type, name }) => `${type}.${name}`
    ),
    components: declareAll(each("component", readMember), "Duplicate component declaration", diagnostics),
    stacks: declareAll(each("stack", readMember), "Duplicate embedded stack call", diagnostics),
    removals: each("removed", readRemoval).flatMap((removal) => removal ?? []),
    variables: declareAll(each("variable", readStackVariable), "Duplicate input variable declaration", diagnostics),
    locals: readLocals(blocksOfType(all, "locals"), [], diagnostics),
    outputs: declareAll(each("output", readStackOutput), "Duplicate output value declaration", diagnostics)
  };
}
function checkRequirements(requirements, providers, diagnostics) {
  for (const { source, constraints } of requirements.values()) {
    const [constraint] = constraints;
    if (source === BUILTIN_PROVIDER && constraint) {
      diagnostics.error("Unsupported attribute", "A built-in provider has no version to choose.", constraint.range);
    }
  }
  for (const { type, range } of providers) {
    if (requirements.has(type)) continue;
    diagnostics.error(
      "Undeclared provider local name",
      `Add "${type}" to this stack's required_providers block.`,
      range
    );
  }
}
function readProvider(block, diagnostics) {
  const content = block.body.read(PROVIDER, diagnostics);
  return {
    type: block.labels[0] ?? "",
    name: nameLabel(block, 1, "Invalid provider configuration name", diagnostics),
    forEach: content.attributes.get("for_each")?.expression,
    config: singleBlock(content, "config", diagnostics)?.body,
    range: block.range
  };
}
function readSourced(content, range, diagnostics) {
  const { attributes } = content;
  return {
    source: requiredExpression(content, "source", range),
    version: attributes.get("version")?.expression,
    forEach: attributes.get("for_each")?.expression,
    inputs: attributes.get("inputs")?.expression,
    providers: readProviderSlots(attributes.get("providers"), diagnostics),
    dependsOn: traversalList(attributes.get("depends_on"), diagnostics),
    range
  };
}
function readProviderSlots(attribute, diagnostics) {
  if (!attribute) return [];
  const items = asObjectItems(attribute.expression);
  if (!items) reportInvalid(attribute.expression, '"providers" takes a map written out in braces.', diagnostics);
  return (items ?? []).flatMap(({ key, value }) => {
    const slot = readProviderReference(key, diagnostics);
    return slot ? [{ slot, expression: value }] : [];
  });
}
function readMember(block, diagnostics) {
  const kind = block.type === "stack" ? "stack" : "component";
  const name = nameLabel(block, 0, `Invalid ${kind} name`, diagnostics);
  return { kind, name, ...readSourced(block.body.read(MEMBERS[kind], diagnostics), block.range, diagnostics) };
}
function readRemoval(block, diagnostics) {
  const content = block.body.read(REMOVED, diagnostics);
  const sourced = readSourced(content, block.range, diagnostics);
  const target = content.attributes.get("from")?.expression;
  if (!target) return void 0;
  const { steps: from, rest } = leadingSteps(keyedSegments(target) ?? []);
  const kind = from.at(-1)?.kind;
  if (!kind || rest.length > 0) {
    diagnostics.error(
      "Invalid 'from' attribute",
      'Name a component or a stack, as in component.db["eu"].',
      target.range
    );
    return void 0;
  }
  const misplaced = content.attributes.get(kind === "stack" ? "providers" : "inputs");
  if (misplaced) {
    const detail = kind === "stack" ? "A stack declares its own providers." : "A removed component keeps the inputs that it last had.";
    diagnostics.error(`Invalid ${misplaced.name} attribute`, detail, misplaced.nameRange);
  }
  if (sourced.forEach && !from.some(({ key }) => key && traversalsIn(key).some(({ root }) => root === "each"))) {
    diagnostics.error(
      "Invalid for_each expression",
      'With for_each, a key in "from" must use each.key or each.value.',
      target.range
    );
  }
  return { ...sourced, kind, from, destroy: readRemovedLifecycle(content, diagnostics) ?? true };
}
function readStackVariable(block, diagnostics) {
  block.body.readPart(TYPED2, diagnostics);
  return readVariable(block, diagnostics);
}
function readStackOutput(block, diagnostics) {
  const { attributes } = block.body.read(OUTPUT, diagnostics);
  const type = attributes.get("type")?.expression;
  const { range } = block;
  return {
    name: nameLabel(block, 0, "Invalid name for output value", diagnostics),
    expression: attributes.get("value")?.expression ?? { kind: "literal", value: nullValue(DYNAMIC), range },
    constraint: type && parseTypeConstraint(type, diagnostics),
    description: constantString(attributes.get("description"), diagnostics),
    deprecated: void 0,
    sensitive: constantBool(attributes.get("sensitive"), diagnostics) ?? false,
    ephemeral: constantBool(attributes.get("ephemeral"), diagnostics) ?? false,
    dependsOn: [],
    preconditions: [],
    range
  };
}

// src/planner/stacks/provider-slots.ts
function providerSlots(block, tree, stackSources) {
  const requirements = [...[...modulesOf(tree)].map(({ module }) => module.requiredProviders), stackSources];
  return block.providers.flatMap(({ slot: { name, alias }, expression }) => {
    const source = requirements.find((declared) => declared.has(name))?.get(name)?.source;
    return source === void 0 ? [] : [{ source, alias, expression }];
  });
}
function fills(slot, { source, alias }) {
  return slot.alias === alias && isSameProvider(slot.source, source);
}
function reportMissingSlot({ source, alias }, user, block, diagnostics) {
  const name = providerName({ name: source.slice(source.lastIndexOf("/") + 1), alias });
  const detail = `A configuration of ${source} is needed for ${user}. Nothing is inherited: add ${name} to "providers".`;
  diagnostics.error("Missing required provider configuration", detail, block.range);
}
function checkProviderSlots(block, tree, slots, diagnostics) {
  for (const place of modulesOf(tree)) {
    for (const { isEmpty, range } of place.module.providers.values()) {
      if (isEmpty) continue;
      const detail = `The component at ${placeOf(block.range)} uses this module. Declare the provider in the stack, and pass it in.`;
      diagnostics.error("Inline provider configuration not allowed", detail, range);
    }
    for (const { provider } of place.module.resources.values()) {
      const { address } = bindProvider(place, provider);
      if (address.module !== "" || slots.some((slot) => fills(slot, address))) continue;
      reportMissingSlot(address, "the module's resources", block, diagnostics);
    }
  }
}

// src/planner/stacks/references.ts
var KINDS = ["var", "local", "component", "stack", "provider", "each", "terraform"];
var NOUNS = {
  var: "input variable",
  local: "local value",
  component: "component",
  stack: "embedded stack",
  provider: "provider configuration"
};
function stackReference({ root, steps }) {
  const kind = KINDS.find((candidate) => candidate === root);
  const consumed = kind === "provider" ? 2 : 1;
  const names = steps.slice(0, consumed).flatMap((step) => step.kind === "attribute" ? [step.name] : []);
  const name = names.join(".");
  return kind && names.length === consumed ? { kind, name, id: `${kind}.${name}`, consumed } : void 0;
}
function reportInvalidReference({ root, range }, diagnostics) {
  const forms = "var.NAME, local.NAME, component.NAME, stack.NAME, provider.TYPE.NAME, each.key, each.value and terraform.applying";
  diagnostics.error(
    "Reference to unknown symbol",
    `A component file can refer to ${forms}.${didYouMean(root, KINDS)}`,
    range
  );
}
var traversalsOf = (expressions) => expressions.flatMap((expression) => expression ? traversalsIn(expression) : []);
function referrersOf(config) {
  const sourced = (id, block, keys = []) => {
    const expressions = [block.inputs, ...block.providers.map(({ expression }) => expression), ...keys];
    return {
      id,
      range: block.range,
      forEach: block.forEach,
      traversals: [...traversalsOf(expressions), ...block.dependsOn]
    };
  };
  return [
    ...[...config.variables.values()].map(({ name, range, validations }) => {
      const id = `var.${name}`;
      const used = traversalsOf(validations.flatMap(({ condition, errorMessage }) => [condition, errorMessage]));
      return { id, range, traversals: used.filter((traversal) => stackReference(traversal)?.id !== id) };
    }),
    ...[...config.locals.values()].map(({ name, range, expression }) => ({
      id: `local.${name}`,
      range,
      traversals: traversalsIn(expression)
    })),
    ...[...config.outputs.values()].map(({ name, range, expression }) => ({
      id: `output.${name}`,
      range,
      traversals: traversalsIn(expression)
    })),
    ...[...config.providers].map(([name, { range, forEach, config: body }]) => {
      return {
        id: `provider.${name}`,
        range,
        forEach,
        traversals: traversalsOf(body ? argumentsIn(body) : []).filter(stackReference)
      };
    }),
    ...[...config.components.values(), ...config.stacks.values()].map(
      (member) => sourced(`${member.kind}.${member.name}`, member)
    ),
    ...config.removals.map(
      (removal, index) => sourced(
        `removed.${index}`,
        removal,
        removal.from.map(({ key }) => key)
      )
    )
  ];
}
function checkReferences(config, diagnostics) {
  const referrers = new Map(referrersOf(config).map((referrer) => [referrer.id, referrer]));
  const edges = /* @__PURE__ */ new Map();
  for (const referrer of referrers.values()) {
    const outer = traversalsOf([referrer.forEach]);
    for (const traversal of outer) checkReference(traversal, config, false, diagnostics);
    for (const traversal of referrer.traversals)
      checkReference(traversal, config, referrer.forEach !== void 0, diagnostics);
    edges.set(
      referrer,
      [...outer, ...referrer.traversals].flatMap(
        (traversal) => referrers.get(stackReference(traversal)?.id ?? "") ?? []
      )
    );
  }
  for (const traversal of [...config.components.values(), ...config.stacks.values()].flatMap(
    ({ dependsOn }) => dependsOn
  )) {
    if (traversal.root === "component" || traversal.root === "stack") continue;
    diagnostics.error("Invalid depends_on target", "depends_on lists components and stacks.", traversal.range);
  }
  for (const members of connectedComponents(referrers.values(), (referrer) => edges.get(referrer) ?? [])) {
    const [first] = members;
    if (!first || members.length === 1 && !edges.get(first)?.includes(first)) continue;
    const names = members.map(({ id }) => id).sort().join(", ");
    diagnostics.error(
      "Self-dependent items in configuration",
      `These depend on one another, so none can come first: ${names}.`,
      first.range
    );
  }
}
function checkReference(traversal, config, repeats, diagnostics) {
  const reference = stackReference(traversal);
  const { range } = traversal;
  if (!reference) {
    reportInvalidReference(traversal, diagnostics);
    return;
  }
  const { kind, name, id } = reference;
  if (kind === "each" || kind === "terraform") {
    if (!["each.key", "each.value", "terraform.applying"].includes(id)) reportInvalidReference(traversal, diagnostics);
    else if (kind === "each" && !repeats)
      diagnostics.error("Invalid 'each' reference", `${id} exists only inside a block that has for_each.`, range);
    return;
  }
  const { variables, locals, components, stacks, providers } = config;
  const declared = { var: variables, local: locals, component: components, stack: stacks, provider: providers }[kind];
  if (declared.has(name)) return;
  diagnostics.error(
    `Reference to undeclared ${NOUNS[kind]}`,
    `This stack has no ${id}.${didYouMean(name, declared.keys())}`,
    range
  );
}

// src/planner/stacks/load.ts
var MAX_STACK_DEPTH = 20;
var MAX_STACK_BLOCKS = 1e4;
function loadStack(settings, diagnostics) {
  return new StackLoader(settings, diagnostics).stack(["."], [], void 0);
}
function* stacksOf(tree) {
  yield tree;
  for (const child of tree.children.values()) yield* stacksOf(child);
}
function moduleTreesOf(tree) {
  return [...stacksOf(tree)].flatMap(({ modules }) => [...modules.values()]);
}
function sourceFilesOf(tree) {
  const modules = moduleTreesOf(tree).flatMap((root) => [...modulesOf(root)].map(({ module }) => module));
  return [...[...stacksOf(tree)].map(({ config }) => config), ...new Set(modules)].flatMap(({ files }) => files);
}
var StackLoader = class {
  #settings;
  #diagnostics;
  #blockCount = 0;
  constructor(settings, diagnostics) {
    this.#settings = settings;
    this.#diagnostics = diagnostics;
  }
  /** `directories` ends with this stack's own, after those of the stacks around it. */
  async stack(directories, path, namedAt) {
    const { rootDirectory, dialect } = this.#settings;
    const diagnostics = this.#diagnostics;
    const directory = directories.at(-1) ?? ".";
    const errorsBefore = diagnostics.errorCount;
    const files = readStackFiles("component", rootDirectory, directory, diagnostics, namedAt);
    if (files.length === 0 && diagnostics.errorCount === errorsBefore) {
      diagnostics.error("No component files", `The directory "${directory}" holds no .tfcomponent.hcl file.`, namedAt);
    }
    const config = readComponentFiles(directory, files, dialect.name, diagnostics);
    if (diagnostics.errorCount === errorsBefore) checkReferences(config, diagnostics);
    const modules = /* @__PURE__ */ new Map();
    const children = /* @__PURE__ */ new Map();
    const blocks = [...config.components.values(), ...config.stacks.values(), ...config.removals];
    const loaded = await Promise.all(
      blocks.map((block, index) => this.#source(block, config, directories, [...path, keyPart(block, index)]))
    );
    for (const [index, block] of blocks.entries()) {
      const tree = loaded[index];
      if (tree && "module" in tree) modules.set(block, tree);
      else if (tree) children.set(block, tree);
    }
    return { config, modules, children };
  }
  async #source(block, config, directories, path) {
    const { fetchModule } = this.#settings;
    const diagnostics = this.#diagnostics;
    if (++this.#blockCount > MAX_STACK_BLOCKS) {
      diagnostics.error("Too many components", `A stack may hold ${MAX_STACK_BLOCKS} blocks with a source, in all.`);
      return void 0;
    }
    const request = evaluateSource(block, CONSTANT_SCOPE, diagnostics);
    if (!request) return void 0;
    const key = path.join(".");
    const directory = localDirectory(config.directory, request.source) ?? await fetchModule({ ...request, key });
    if (directory === void 0) return void 0;
    if (block.kind === "stack") {
      if (directories.length <= MAX_STACK_DEPTH && !directories.includes(directory)) {
        return this.stack([...directories, directory], path, request.range);
      }
      const detail = `Stacks may nest ${MAX_STACK_DEPTH} deep, and none may hold itself.`;
      diagnostics.error("Too much embedded stack nesting", detail, request.range);
      return void 0;
    }
    const errorsBefore = diagnostics.errorCount;
    const tree = await loadTree(
      {
        ...this.#settings,
        directory,
        namedAt: request.range,
        earlyVariable: () => void 0,
        fetchModule: (inner) => fetchModule({ ...inner, key: `${key}.${inner.key}` })
      },
      diagnostics
    );
    if (tree.module.files.length === 0 && diagnostics.errorCount === errorsBefore) {
      diagnostics.error(
        "Can't load module for component",
        `"${directory}" holds no configuration files.`,
        request.range
      );
    }
    checkProviderSlots(block, tree, providerSlots(block, tree, config.requiredProviders), diagnostics);
    return tree;
  }
};
function keyPart(block, index) {
  return "name" in block ? `${block.kind}-${block.name}` : `removed-${index}`;
}

// src/engines/stack/stack.ts
var RESTORE = "Restore its deployment block. To destroy it, apply with destroy = true in the block, and delete the block afterwards.";
function stackDialect(settings) {
  const choice = dialectOfFiles(settings);
  return choice.assumed ? { name: "terraform", assumed: false } : choice;
}
function loadCheckedDeployments(directory, diagnostics) {
  const errorsBefore = diagnostics.errorCount;
  const config = loadDeployments(directory, diagnostics);
  if (diagnostics.errorCount === errorsBefore) checkDeploymentReferences(config, diagnostics);
  return config;
}
async function loadWholeStack(settings, dialect, fetchModule, diagnostics) {
  const { directory, workingDirectory, workspace, environment } = settings;
  const deployments = loadCheckedDeployments(directory, diagnostics);
  const tree = await loadStack(
    { rootDirectory: directory, workingDirectory, workspace, environment, dialect, fetchModule },
    diagnostics
  );
  for (const module of moduleTreesOf(tree)) refuseUnsupported(module, diagnostics);
  return { tree, deployments };
}
function filesOf({ tree, deployments }) {
  return [...deployments.files, ...sourceFilesOf(tree)];
}
function stackRequirements(tree) {
  const requirements = requirementsOf(moduleTreesOf(tree));
  for (const { config } of stacksOf(tree)) {
    for (const { source, constraints } of config.requiredProviders.values()) {
      requirements.set(source, [...requirements.get(source) ?? [], ...constraints.map(({ text }) => text)]);
    }
  }
  return requirements;
}
function deploymentName(settings, { deployments }) {
  const names = [...deployments.keys()];
  const name = settings.deployment ?? (names.length === 1 ? names[0] : void 0);
  if (name !== void 0) return name;
  if (names.length === 0)
    throw new UserError("This stack declares no deployment. Add a deployment block in a .tfdeploy.hcl file.");
  throw new UserError(`This stack has ${names.length} deployments. Pick one: ${names.join(", ")}.`);
}
async function declaredDeployment(settings, config) {
  const name = deploymentName(settings, config);
  const deployment = config.deployments.get(name);
  if (deployment) return deployment;
  const count = await storedObjectCount(settings, name);
  const advice = count > 0 ? ` Its state still holds ${count} ${count === 1 ? "object" : "objects"}. ${RESTORE}` : didYouMean(name, config.deployments.keys());
  throw new UserError(`This stack has no deployment named "${name}".${advice}`);
}
async function warnOfDeletedDeployments(settings, config, diagnostics) {
  if (settings.defaultState !== "local" || settings.backendConfig.length > 0) return;
  for (const file of readdirSync(settings.directory)) {
    const name = LOCAL_STATE_NAME.exec(file)?.[1];
    if (name === void 0 || config.deployments.has(name) || await storedObjectCount(settings, name) === 0) continue;
    diagnostics.warning(
      "A deleted deployment still has resources",
      `${file} holds objects, and no deployment "${name}" is declared. ${RESTORE}`
    );
  }
}
function logDroppedInputs(stored, { tree }, log) {
  for (const name of [...stored.inputs.keys(), ...stored.ephemeralInputs]) {
    if (!tree.config.variables.has(name)) log(`var.${name} is no longer declared, and leaves the state.`);
  }
}
async function storedObjectCount(settings, deployment) {
  const loaded = await loadStackState(await deploymentBackend(settings, deployment));
  return loaded ? stackObjectCount(loaded.state) : 0;
}

export {
  loadDeployments,
  deploymentReference,
  referencesReached,
  providerSlots,
  fills,
  reportMissingSlot,
  stackReference,
  reportInvalidReference,
  stacksOf,
  moduleTreesOf,
  loadStackState,
  deploymentBackend,
  refuseStrandedState,
  stackDialect,
  loadCheckedDeployments,
  loadWholeStack,
  filesOf,
  stackRequirements,
  deploymentName,
  declaredDeployment,
  warnOfDeletedDeployments,
  logDroppedInputs
};
