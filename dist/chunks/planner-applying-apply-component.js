import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openEphemeral,
  publishObserved,
  readData,
  removedBlockFor,
  storedReading
} from "./planner-evaluating-observed.js";
import {
  LOCAL_EXEC_SCHEMA,
  ModuleInstance,
  Walk,
  absentObject,
  brief,
  checkPostconditions,
  checkPreconditions,
  connect,
  connectTo,
  encodeObject,
  evaluateConfig,
  evaluateNamedValue,
  existingMember,
  expandResource,
  failCheck,
  forEachBounded,
  hasConditions,
  instanceDiagnostics,
  isRootOutput,
  isUnchanged,
  openSession,
  propose,
  providerMeta,
  publish,
  reportFaults,
  reportReply,
  resourceDeclaration,
  restoreMarks,
  sensitivePathsOf,
  sizeOf,
  storedOutput,
  subjectOf,
  track,
  tryDecodeValue,
  validateConfig,
  visitInOrder,
  withNeeds
} from "./engines-builtin-provider-hosts.js";
import {
  recordedProvider
} from "./engines-builtin-install.js";
import {
  Semaphore
} from "./system-semaphore.js";
import {
  markSensitive,
  withoutWriteOnly
} from "./language-schema-values.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  identical,
  unknownAsNull,
  valueAt
} from "./language-values-convert.js";
import {
  unmarkDeep
} from "./language-values-marks.js";
import {
  compareNumbers,
  conformsTo,
  isKeyed,
  isSequence,
  typeName
} from "./language-values-construct.js";
import {
  objectKey,
  providerText
} from "./language-addresses.js";
import {
  runProcess
} from "./system-process.js";
import {
  quote
} from "./language-quote.js";
import {
  messageOf
} from "./system-errors.js";

// src/planner/providers/compatibility.ts
function compatibilityProblems(block, planned, actual) {
  if (planned.kind === "null" !== (actual.kind === "null") && planned.kind !== "unknown") {
    const change = planned.kind === "null" ? "absent, but is now present" : "present, but is now absent";
    return [{ path: [], message: `the root object was ${change}` }];
  }
  const check = objectCheck(block);
  if (passes(check, planned, actual)) return [];
  const problems = [];
  check(markSensitive(block, planned), markSensitive(block, actual), [], problems);
  return problems;
}
function passes(check, planned, actual) {
  const problems = [];
  check(planned, actual, [], problems);
  return problems.length === 0;
}
function discreetly(check) {
  return (planned, actual, path, problems) => {
    if (planned === actual) return;
    if ((planned.marks | actual.marks) === 0) check(planned, actual, path, problems);
    else if (!passes(check, planned, actual)) problems.push({ path, message: "a sensitive value has changed" });
  };
}
function objectCheck(block) {
  return discreetly((planned, actual, path, problems) => {
    if (!isKeyed(planned) || !isKeyed(actual)) return checkValue(planned, actual, path, problems);
    for (const [name, before] of planned.entries) {
      const after = actual.entries.get(name);
      const nested = block.blocks.get(name);
      if (after === void 0) problems.push({ path, message: `the attribute ${quote(name)} has vanished` });
      else if (before.hasUnknown || !identical(before, after)) {
        const check = nested === void 0 ? checkValue : blocksCheck(nested);
        check(before, after, [...path, { kind: "attribute", name }], problems);
      }
    }
  });
}
function blocksCheck({ nesting, block }) {
  const checkObject = objectCheck(block);
  if (nesting === "single" || nesting === "group") return checkObject;
  return discreetly((planned, actual, path, problems) => {
    const isOpen = (value) => value.kind === "null" || value.kind === "unknown";
    if (!isOpen(planned) && !isOpen(actual)) checkMembers(planned, actual, path, problems, checkObject);
  });
}
var checkValue = discreetly((planned, actual, path, problems) => {
  const report = (message) => {
    problems.push({ path, message });
  };
  if (planned.kind === "null" && actual.kind === "null") return;
  if (planned.kind === "unknown" && actual.type.kind === "dynamic") return;
  if (!conformsTo(actual.type, planned.type)) {
    report(`the type was ${typeName(planned.type)}, but is now ${typeName(actual.type)}`);
  } else if (planned.kind === "unknown") {
    if (planned.refinements !== void 0 && !fits(actual, planned.refinements)) {
      report(`${brief(actual)} is outside the range that was planned`);
    }
  } else if (isSequence(planned) && isSequence(actual) || isKeyed(planned) && isKeyed(actual)) {
    checkMembers(planned, actual, path, problems, checkValue);
  } else if (!identical(planned, actual)) {
    report(`was ${brief(planned)}, but is now ${brief(actual)}`);
  }
});
function fits(value, { notNull, prefix, lower, upper, minLength, maxLength }) {
  if (value.kind === "unknown") return true;
  if (value.kind === "null") return !notNull;
  if (value.kind === "string") return value.value.startsWith(prefix ?? "");
  if (value.kind === "number") {
    const isBeyond = (order, inclusive) => order > 0 || order === 0 && !inclusive;
    if (lower !== void 0 && isBeyond(compareNumbers(lower.bound, value.value), lower.inclusive)) return false;
    return upper === void 0 || !isBeyond(compareNumbers(value.value, upper.bound), upper.inclusive);
  }
  const mayShrink = value.kind === "set" && value.hasUnknown;
  return sizeOf(value) >= (minLength ?? 0) && (mayShrink || sizeOf(value) <= (maxLength ?? Infinity));
}
function checkMembers(planned, actual, path, problems, check) {
  if (planned.kind === "set" && isSequence(actual)) {
    checkSet(planned, actual, path, problems, check);
  } else if (isKeyed(planned)) {
    for (const [key, before] of planned.entries) {
      const after = existingMember(actual, key);
      const step = planned.kind === "map" ? { kind: "key", key } : { kind: "attribute", name: key };
      if (after === void 0) problems.push({ path, message: `the element ${quote(key)} has vanished` });
      else check(before, after, [...path, step], problems);
    }
    for (const key of isKeyed(actual) ? actual.entries.keys() : []) {
      if (!planned.entries.has(key)) problems.push({ path, message: `a new element ${quote(key)} has appeared` });
    }
  } else if (sizeOf(planned) !== sizeOf(actual)) {
    problems.push({ path, message: `had ${sizeOf(planned)} elements, but now has ${sizeOf(actual)}` });
  } else if (isSequence(planned)) {
    for (const [index, before] of planned.items.entries()) {
      check(before, existingMember(actual, index) ?? before, [...path, { kind: "index", index }], problems);
    }
  }
}
function checkSet(planned, actual, path, problems, check) {
  if (actual.items.length > planned.items.length) {
    problems.push({ path, message: `had ${planned.items.length} elements, but now has ${actual.items.length}` });
  }
  for (const item of withoutCounterpart(planned.items, actual.items, (a, b) => passes(check, a, b))) {
    problems.push({ path, message: `a planned element, ${brief(item)}, matches no actual one` });
  }
  for (const item of withoutCounterpart(actual.items, planned.items, (a, b) => passes(check, b, a))) {
    problems.push({ path, message: `an actual element, ${brief(item)}, matches no planned one` });
  }
}
function withoutCounterpart(items, others, matches) {
  let start = 0;
  return items.filter((item) => {
    for (let offset = 0; offset < others.length; offset++) {
      const index = (start + offset) % others.length;
      const other = others[index];
      if (other === void 0 || !matches(item, other)) continue;
      start = index;
      return false;
    }
    return true;
  });
}

// src/planner/applying/applying.ts
async function connectPlanned({ walk, options }, { provider: address }, diagnostics) {
  const declaration = recordedProvider(walk.session.graph, address);
  const connection = declaration && await connectTo(walk, declaration, address.key, diagnostics);
  if (connection?.handle.kind === "failed") return void 0;
  if (connection?.handle.kind === "ready" && (!connection.handle.configUnknown || options.mode === "destroy")) {
    return { ...connection, provider: connection.handle.provider };
  }
  diagnostics.error(
    "Provider instance not available",
    `The configuration of ${providerText(address)} is still not known.`,
    declaration?.range
  );
  return void 0;
}

// src/planner/applying/provisioning.ts
import { resolve } from "node:path";
var TAIL_LINES = 40;
async function provision(walk, address, provisioners, site, diagnostics) {
  for (const { body, when, onFailure, range } of provisioners) {
    const errors = diagnostics.errorCount;
    const config = await walk.decode(body, LOCAL_EXEC_SCHEMA, site, diagnostics);
    if (diagnostics.errorCount > errors) return false;
    const reply = await track(
      walk,
      { activity: "provision", address, isContinuation: when === "create" },
      () => execute(walk, address, config)
    );
    if (reply === void 0) return false;
    for (const { summary, detail } of reply.diagnostics) {
      diagnostics.report({ severity: onFailure === "continue" ? "warning" : "error", summary, detail, range });
    }
    if (diagnostics.errorCount > errors) return false;
  }
  return true;
}
var textOf = (value) => value?.kind === "string" ? value.value : void 0;
async function execute({ run }, address, config) {
  const fail = (detail) => ({
    diagnostics: [{ severity: "error", summary: "local-exec provisioner error", detail }]
  });
  const [command, environment, interpreter, quiet, workingDirectory] = [
    "command",
    "environment",
    "interpreter",
    "quiet",
    "working_dir"
  ].map((name) => valueAt(config, [{ kind: "attribute", name }]));
  const script = textOf(command);
  if (config.hasUnknown) return fail("Its arguments are still not known.");
  if (script === void 0 || script === "") return fail("The command is empty.");
  const given = interpreter && isSequence(interpreter) ? interpreter.items.flatMap((item) => textOf(item) ?? []) : [];
  const [program = "/bin/sh", ...options] = given.length > 0 ? given : ["/bin/sh", "-c"];
  const variables = environment && isKeyed(environment) ? [...environment.entries].filter(([, value]) => value.kind === "string") : [];
  const isSecret = config.deepMarks !== 0;
  const log = (text) => run.progress({ kind: "log", text, address: address.text });
  const tail = [];
  if (isSecret) log("(output suppressed due to a sensitive or ephemeral value in the configuration)");
  else if (quiet?.kind === "bool" && quiet.value) log("local-exec: Executing: Suppressed by quiet=true");
  else log(`Executing: [${[program, ...options, script].map((word) => JSON.stringify(word)).join(" ")}]`);
  try {
    const { status } = await runProcess(program, [...options, script], {
      directory: resolve(run.directory, textOf(workingDirectory) ?? "."),
      environment: {
        ...run.environment,
        ...Object.fromEntries(variables.map(([name, value]) => [name, textOf(value)]))
      },
      onLine(line) {
        if (isSecret) return;
        log(line);
        if (tail.push(line) > TAIL_LINES) tail.shift();
      }
    });
    if (status === 0) return { diagnostics: [] };
    return fail(
      isSecret ? `The command ended with status ${status}.` : `The command '${script}' ended with status ${status}. Output:
${tail.join("\n")}`
    );
  } catch (error) {
    return fail(
      isSecret ? "The command could not be started." : `The command could not be started: ${messageOf(error)}`
    );
  }
}

// src/planner/applying/changing.ts
async function finalConfig(applying, instance, change, diagnostics) {
  const { walk } = applying;
  const { schema, range } = instance.declaration;
  const config = schema && await evaluateConfig(walk, instance, schema, diagnostics);
  if (schema === void 0 || config === void 0) return void 0;
  if (config.hasUnknown) {
    diagnostics.error(
      "Configuration contains unknown value",
      `The configuration of ${instance.address.text} is still not wholly known.`,
      range
    );
    return void 0;
  }
  const provider = (await connectPlanned(applying, change, diagnostics))?.provider;
  if (provider === void 0 || !await validateConfig(walk, { instance, provider, config }, diagnostics))
    return void 0;
  return { instance, schema, provider, config, meta: await providerMeta(walk, instance, diagnostics) };
}
async function applyChange(applying, change) {
  const { walk, state } = applying;
  const instance = applying.instances.get(change.address.text);
  if (instance === void 0) {
    const detail = `The plan changes ${change.address.text}, but its count or for_each now gives other instances.`;
    walk.diagnosticsFor(change.address.text).error("Instance no longer declared", detail);
    return false;
  }
  const diagnostics = instanceDiagnostics(walk, instance);
  const desired = await finalConfig(applying, instance, change, diagnostics);
  let value;
  if (desired !== void 0 && change.action === "read") {
    const reading = await readData(walk, desired, diagnostics);
    value = reading !== void 0 && "value" in reading ? reading.value : void 0;
    if (value !== void 0) state.put(storedReading(instance, change.provider, value, desired.schema));
  } else if (desired !== void 0) {
    value = await applyManaged(applying, desired, change, diagnostics);
  }
  if (value === void 0) return !walk.run.signal.aborted && failCheck(walk, instance);
  publish(instance, value);
  return instance.declaration.resource.postconditions.length === 0 || checkPostconditions(walk, instance, value, diagnostics);
}
async function applyManaged(applying, desired, change, diagnostics) {
  const { walk, state } = applying;
  const { instance, schema, provider, meta } = desired;
  const { address, declaration } = instance;
  const isUpdate = change.action === "update";
  const existing = isUpdate ? state.get(address.text) : void 0;
  const prior = isUpdate ? { value: change.before, private: existing?.private, identity: change.beforeIdentity } : absentObject(schema);
  const final = await propose(walk, desired, prior, diagnostics);
  if (final === void 0 || !matchesPlan(desired, change, final, diagnostics)) return void 0;
  const { dependencies } = walk.session;
  const record = (object, tainted) => ({
    ...existing,
    address,
    deposed: void 0,
    provider: change.provider,
    tainted,
    dependencies: dependencies.recordedFor(declaration),
    createBeforeDestroy: dependencies.createsFirst(declaration),
    ...encodeObject(object, schema)
  });
  if (isUpdate && isUnchanged(prior.value, final.planned.value)) {
    state.put(record({ ...prior, value: final.planned.value }, false));
    return final.planned.value;
  }
  const marked = ({ value: value2 }) => restoreMarks(withoutWriteOnly(schema.block, unknownAsNull(value2)), sensitivePathsOf(final.planned.value), schema);
  const request = { type: address.type, meta, prior: prior.value, planned: final.planned, config: desired.config };
  const reply = await track(
    walk,
    { activity: isUpdate ? "update" : "create", address, before: prior.value, after: marked },
    () => provider.apply(request)
  );
  if (reply === void 0) return void 0;
  const value = marked(reply);
  const fault = { source: change.provider.source, address, range: declaration.range };
  const isGood = reportReply(reply, subjectOf(declaration, desired.config, prior.value), diagnostics) && reportFaults(
    { ...fault, summary: "Provider returned invalid result object after apply" },
    reply.value.hasUnknown ? [{ path: [], message: "it still holds unknown values" }] : [],
    diagnostics
  ) && reportFaults(
    { ...fault, summary: "Provider produced inconsistent result after apply" },
    reply.legacy && value.kind !== "null" ? [] : compatibilityProblems(schema.block, final.planned.value, value),
    diagnostics
  );
  if (value.kind === "null") return void 0;
  const provisioners = isUpdate ? [] : declaration.resource.provisioners.filter(({ when }) => when === "create");
  const result = {
    value,
    private: reply.private,
    identity: reply.identity?.kind === "object" ? reply.identity : prior.identity
  };
  const deposed = isUpdate ? void 0 : state.depose(address);
  if (deposed !== void 0) applying.deposed.set(address.text, deposed);
  state.put(record(result, !isUpdate && (!isGood || provisioners.length > 0)));
  if (!isGood) return void 0;
  if (provisioners.length > 0) {
    if (!await provision(walk, address, provisioners, { ...instance.site, self: value }, diagnostics))
      return void 0;
    state.put(record(result, false));
  }
  return value;
}
function matchesPlan({ instance, schema }, change, final, diagnostics) {
  const { address, declaration } = instance;
  const fault = {
    summary: "Provider produced inconsistent final plan",
    source: change.provider.source,
    address,
    range: declaration.range
  };
  const problems = [
    ...final.replacePaths.map((path) => ({
      path,
      message: "the plan was to update the object in place, and now this forces its replacement"
    })),
    ...compatibilityProblems(schema.block, change.after, final.planned.value)
  ];
  return reportFaults(fault, problems, diagnostics);
}

// src/planner/applying/removing.ts
async function removeObject(applying, change) {
  const { walk, state } = applying;
  const { graph, schemas } = walk.session;
  const { address, action, before } = change;
  const deposed = action === "create-then-delete" ? applying.deposed.get(address.text) : change.deposed;
  const key = objectKey(address, deposed);
  const stored = state.get(key);
  if (stored === void 0 || action === "create-then-delete" && deposed === void 0) return true;
  if (action === "forget" || action === "forget-then-create") {
    const forget = async () => ({ diagnostics: [] });
    if (await track(walk, { activity: "forget", address, deposed, before }, forget) === void 0) return false;
    state.drop(key);
    return true;
  }
  const diagnostics = walk.diagnosticsFor(key);
  const range = graph.byId.get(address.declaration)?.range;
  const connection = await connectPlanned(applying, change, diagnostics);
  const schema = schemas.get(change.provider.source)?.resource(address.mode, address.type);
  if (connection === void 0 || schema === void 0) return false;
  const owner = stored.tainted || deposed !== void 0 ? void 0 : provisionersFor(graph, address);
  if (owner !== void 0) {
    const repetition = typeof address.key === "number" ? "count" : typeof address.key === "string" ? "for_each" : void 0;
    const site = {
      module: new ModuleInstance(owner.tree, address.module),
      repetition,
      repeated: { key: address.key },
      self: before
    };
    if (!await provision(
      walk,
      address,
      owner.provisioners.filter(({ when }) => when === "destroy"),
      site,
      diagnostics
    ))
      return false;
  }
  const { value: none } = absentObject(schema);
  const planned = {
    value: none,
    private: action === "delete" ? change.private : stored.private,
    identity: change.beforeIdentity
  };
  const request = { type: address.type, prior: before, planned, config: none };
  const reply = await track(
    walk,
    { activity: "delete", address, deposed, before },
    () => connection.provider.apply(request)
  );
  if (reply === void 0) return false;
  const succeeded = reportReply(reply, { range, sent: [before] }, diagnostics);
  if (reply.value.kind === "null") {
    if (succeeded) state.drop(key);
    return succeeded;
  }
  const value = restoreMarks(unknownAsNull(reply.value), sensitivePathsOf(before), schema);
  state.put({
    ...stored,
    ...encodeObject({ value, private: reply.private ?? stored.private, identity: change.beforeIdentity }, schema)
  });
  const fault = {
    summary: "Provider returned invalid result object after apply",
    source: change.provider.source,
    address,
    range
  };
  return succeeded && reportFaults(fault, [{ path: [], message: "it still exists after it was deleted" }], diagnostics);
}
function provisionersFor(graph, address) {
  const declaration = resourceDeclaration(graph, address.declaration);
  if (declaration !== void 0) return { tree: declaration.tree, provisioners: declaration.resource.provisioners };
  const removed = removedBlockFor(graph.root, address);
  return removed && { tree: removed.tree, provisioners: removed.block.provisioners };
}

// src/planner/applying/resource-values.ts
function declarationsToRefetch({ graph, credentials }, changes) {
  const isFetched = (each) => each.kind === "resource" && (credentials.has(each) || each.resource.mode === "ephemeral");
  const working = /* @__PURE__ */ new Set();
  for (const { action, address, provider } of changes) {
    if (action === "no-op" || action === "forget") continue;
    const declaration = action === "delete" ? recordedProvider(graph, provider) : graph.byId.get(address.declaration);
    if (declaration !== void 0) working.add(declaration);
  }
  const others = graph.declarations.filter(
    (each) => hasConditions(each) || each.kind === "output" && each.output.ephemeral && !each.tree.parent
  );
  const needed = withNeeds([...working, ...others], (from, to, { readsValue, explicit }) => {
    const isEvaluated = from.kind !== "resource" || working.has(from) || isFetched(from);
    return isEvaluated ? readsValue || explicit || to.kind === "provider" : readsValue && hasConditions(from);
  });
  return new Set([...needed].filter(isFetched));
}
async function evaluateResource(applying, declaration) {
  const { walk, options } = applying;
  const { resource, schema } = declaration;
  const diagnostics = walk.diagnosticsFor();
  const instances = await expandResource(walk, declaration, diagnostics);
  if (schema === void 0 || diagnostics.hasErrors) return false;
  if (options.mode === "destroy" && resource.mode === "managed") {
    const observed = [...options.summary.priorState.objects.values()].flatMap((stored) => {
      const value = stored.address.declaration === declaration.id && stored.deposed === void 0 ? tryDecodeValue(stored, schema) : void 0;
      return value === void 0 ? [] : [{ address: stored.address, value }];
    });
    publishObserved(walk, declaration, observed, true);
    return true;
  }
  const unchanged = instances.filter((instance) => {
    const action = applying.changes.get(instance.address.text)?.action ?? "no-op";
    if (action !== "no-op") applying.instances.set(instance.address.text, instance);
    return action === "no-op" && !instance.isPlaceholder;
  });
  return forEachBounded(unchanged, walk.run.slots.size, (instance) => evaluateUnchanged(applying, instance, schema));
}
async function evaluateUnchanged(applying, instance, schema) {
  const { walk, options } = applying;
  const { address, declaration } = instance;
  const planned = applying.changes.get(address.text)?.after;
  if (planned === void 0 && applying.deferredDeclarations.has(declaration.id)) return true;
  const diagnostics = instanceDiagnostics(walk, instance);
  const isFetched = applying.refetched.has(declaration) && !waitsForDeferred(applying, declaration);
  const value = isFetched ? await fetchAgain(applying, instance) : planned ?? tryDecodeValue(options.summary.priorState.objects.get(address.text), schema);
  if (value === void 0) return !isFetched;
  publish(instance, value);
  if (!hasConditions(declaration) || address.mode === "managed" && planned === void 0) return true;
  return (isFetched || await checkPreconditions(walk, instance, diagnostics)) && checkPostconditions(walk, instance, value, diagnostics);
}
async function fetchAgain(applying, instance) {
  const { walk } = applying;
  const diagnostics = instanceDiagnostics(walk, instance);
  const { address: provider, handle } = await connect(walk, instance, diagnostics);
  const desired = handle.kind === "failed" ? void 0 : await finalConfig(applying, instance, { provider }, diagnostics);
  const reading = desired && await (instance.address.mode === "data" ? readData : openEphemeral)(walk, desired, diagnostics);
  return reading !== void 0 && "value" in reading ? reading.value : void 0;
}
function waitsForDeferred({ walk, deferredDeclarations }, declaration) {
  return deferredDeclarations.size > 0 && [...walk.session.dependencies.upstreamOf(declaration)].some(({ id }) => deferredDeclarations.has(id));
}

// src/planner/applying/working-state.ts
import { randomBytes } from "node:crypto";
var WorkingState = class {
  outputs;
  checks;
  #objects;
  #onChange;
  constructor({ objects, outputs, checks }, onChange) {
    this.#objects = new Map(objects);
    this.outputs = new Map(outputs);
    this.checks = checks;
    this.#onChange = onChange;
  }
  snapshot = () => ({
    objects: new Map(this.#objects),
    outputs: new Map(this.outputs),
    checks: this.checks
  });
  get(key) {
    return this.#objects.get(key);
  }
  put(object) {
    this.#objects.set(objectKey(object.address, object.deposed), object);
    this.#onChange(this.snapshot);
  }
  drop(key) {
    if (this.#objects.delete(key)) this.#onChange(this.snapshot);
  }
  /** Sets the current object aside under a new key, to make room for its replacement. */
  depose(address) {
    const current = this.#objects.get(address.text);
    if (current === void 0) return void 0;
    let deposed;
    do
      deposed = randomBytes(4).toString("hex");
    while (this.#objects.has(objectKey(address, deposed)));
    this.#objects.set(objectKey(address, deposed), { ...current, deposed });
    this.#objects.delete(address.text);
    return deposed;
  }
};

// src/planner/applying/apply-component.ts
async function applyComponent(component, outer, options) {
  const run = { ...outer, diagnostics: new Diagnostics((diagnostic) => outer.diagnostics.report(diagnostic)) };
  const { summary, mode, changes } = options;
  const state = new WorkingState(summary.priorState, options.onStateChange);
  const results = /* @__PURE__ */ new Map();
  let outputs = state.outputs;
  for (const { name, action, after } of summary.outputs) {
    if (action === "delete") state.outputs.delete(name);
    else if (action !== "no-op" && !after.hasUnknown) {
      const isSensitive = component.tree.module.outputs.get(name)?.sensitive ?? true;
      setOutput(state, name, isSensitive || component.address !== "" ? after : unmarkDeep(after));
    }
  }
  try {
    if (mode === "refresh-only") state.checks = summary.checks;
    else outputs = await execute2(component, run, options, state, results);
  } catch (error) {
    run.diagnostics.error(
      "Internal error",
      `The apply stopped because of a bug in Planseal. Finished work has been kept. ${messageOf(error)}`
    );
  }
  if (mode === "destroy" && summary.complete && !run.diagnostics.hasErrors && !run.signal.aborted) {
    for (const [key, { address }] of summary.priorState.objects) if (address.mode !== "managed") state.drop(key);
  }
  const final = state.snapshot();
  return {
    state: final,
    outputs,
    outcomes: outcomesOf(changes, summary.graph, results),
    bookkeepingChanged: differsInBookkeeping(summary.previousState, final)
  };
}
function setOutput(state, name, value) {
  if (value.kind === "null") state.outputs.delete(name);
  else state.outputs.set(name, storedOutput(unknownAsNull(value)));
}
async function execute2(component, run, options, state, results) {
  const { summary, changes, deferred, mode } = options;
  const recordedProviders = [...new Map(changes.map(({ provider }) => [providerText(provider), provider])).values()];
  const session = await openSession(component, run, { recordedProviders, deferralAllowed: false }, run.diagnostics);
  const walk = new Walk(session, {
    phase: "apply",
    allowsUnknownKeys: true,
    deferralAllowed: false,
    onlyObserves: mode === "destroy"
  });
  const applying = {
    walk,
    options,
    state,
    changes: new Map(changes.map((change) => [objectKey(change.address, change.deposed), change])),
    instances: /* @__PURE__ */ new Map(),
    deposed: /* @__PURE__ */ new Map(),
    deferredDeclarations: new Set(
      deferred.filter(({ change }) => change.action !== "delete").map(({ change }) => change.address.declaration)
    ),
    refetched: declarationsToRefetch(session, changes)
  };
  const underWay = new Semaphore(run.slots.size * 2);
  const visit = async (node) => {
    const { operation } = node;
    if (operation.kind === "barrier") return true;
    if (operation.kind === "evaluate") return evaluateDeclaration(applying, operation.declaration);
    return underWay.run(async () => {
      if (run.signal.aborted) return false;
      const errors = run.diagnostics.errorCount;
      const succeeded = await changeObject(applying, operation);
      results.set(
        node,
        succeeded ? "done" : run.signal.aborted && run.diagnostics.errorCount === errors ? "skipped" : "failed"
      );
      return succeeded;
    });
  };
  try {
    const waitsFor = ({ after }) => after.flatMap((position) => summary.graph[position] ?? []);
    if (!run.diagnostics.hasErrors) await visitInOrder(summary.graph, waitsFor, visit, run.signal);
    state.checks = walk.checks.results(session.graph);
    return walk.root.outputs;
  } finally {
    await walk.end();
    await session.providers.close();
  }
}
async function evaluateDeclaration(applying, id) {
  const { walk, state, options } = applying;
  const declaration = walk.session.graph.byId.get(id);
  if (declaration === void 0) return true;
  if (declaration.kind === "resource") return evaluateResource(applying, declaration);
  if (!await evaluateNamedValue(walk, declaration)) return false;
  if (isRootOutput(declaration) && !declaration.output.ephemeral && options.mode === "normal") {
    const value = walk.root.outputs.get(declaration.output.name);
    if (value !== void 0 && !waitsForDeferred(applying, declaration))
      setOutput(state, declaration.output.name, value);
  }
  return true;
}
function changeObject(applying, { kind, object }) {
  const change = applying.changes.get(object);
  if (change === void 0) throw new Error(`The plan has a step for ${object}, and no change.`);
  return kind === "apply" ? applyChange(applying, change) : removeObject(applying, change);
}
function outcomesOf(changes, graph, results) {
  const steps = /* @__PURE__ */ new Map();
  for (const node of graph) {
    if ("object" in node.operation)
      steps.set(node.operation.object, [...steps.get(node.operation.object) ?? [], results.get(node) ?? "skipped"]);
  }
  return changes.filter(
    ({ action, importing, previousAddress }) => action !== "no-op" || importing !== void 0 || previousAddress !== void 0
  ).map(({ component, address, deposed }) => {
    const object = objectKey(address, deposed);
    const statuses = new Set(steps.get(object) ?? ["done"]);
    const [status = "failed"] = statuses.size === 1 ? statuses : [];
    return { component, object, status };
  });
}
function differsInBookkeeping(before, after) {
  for (const [key, now] of after.objects) {
    const then = before.objects.get(key);
    if (then === void 0 || then === now) continue;
    if (then.createBeforeDestroy !== now.createBeforeDestroy || then.dependencies.join() !== now.dependencies.join())
      return true;
  }
  return false;
}

// src/state/comparison.ts
function hasSameObjects(a, b, isSame = isSameObject) {
  if (a.objects.size !== b.objects.size) return false;
  for (const [key, object] of a.objects) {
    const other = b.objects.get(key);
    if (other === void 0 || !isSame(object, other)) return false;
  }
  return true;
}
function isSameObject(a, b) {
  const samePrivate = () => Buffer.from(a.private ?? []).equals(b.private ?? new Uint8Array());
  return a === b || a.attributes === b.attributes && a.tainted === b.tainted && samePrivate();
}

export {
  hasSameObjects,
  applyComponent
};
