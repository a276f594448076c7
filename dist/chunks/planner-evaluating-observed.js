import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  SINGLE,
  encodeObject,
  reportFaults,
  reportReply,
  restoreMarks,
  sensitivePathsOf,
  startMembers,
  subjectOf,
  track
} from "./engines-builtin-provider-hosts.js";
import {
  EPHEMERAL,
  withMarks
} from "./language-values-marks.js";
import {
  BUILTIN_PROVIDER,
  UNKNOWN_KEY,
  compareKeys,
  resourceText
} from "./language-addresses.js";

// src/planner/graph/patterns.ts
function sameResource(a, b) {
  return a.name === b.name && a.type === b.type && a.mode === b.mode;
}
function stepsTo(tree) {
  return tree.parent && tree.call ? [...stepsTo(tree.parent), { name: tree.call.name, key: void 0 }] : [];
}
function coversDeclaration(pattern, module, resource) {
  if (!pattern.module.every(({ name }, index) => module[index]?.name === name)) return false;
  if (pattern.resource === void 0) return true;
  return resource !== void 0 && pattern.module.length === module.length && sameResource(pattern.resource, resource);
}
function covers(pattern, address) {
  const { steps } = address.module;
  const keyFits = (wanted, key) => wanted === void 0 || key === UNKNOWN_KEY || wanted === key;
  return coversDeclaration(pattern, steps, address) && keyFits(pattern.key, address.key) && pattern.module.every(({ key }, index) => keyFits(key, steps[index]?.key));
}
function hasKeys({ module, key }) {
  return key !== void 0 || module.some((step) => step.key !== void 0);
}

// src/planner/graph/removed.ts
function removedBlockFor(root, address) {
  const { steps } = address.module;
  let found;
  let tree = root;
  for (let depth = 0; tree !== void 0; tree = tree.children.get(steps[depth++]?.name ?? "")) {
    const inner = steps.slice(depth);
    for (const block of tree.module.removed) {
      if (found?.block.from.resource === void 0 && coversDeclaration(block.from, inner, address))
        found = { block, tree };
    }
  }
  return found;
}

// src/planner/evaluating/observed.ts
function publishObserved(walk, declaration, objects, isDestroying) {
  const byModule = /* @__PURE__ */ new Map();
  for (const { address, value } of objects) {
    byModule.set(
      address.module.text,
      (byModule.get(address.module.text) ?? /* @__PURE__ */ new Map()).set(address.key, value)
    );
  }
  for (const module of walk.instancesOf(declaration.tree)) {
    const values = byModule.get(module.address.text) ?? /* @__PURE__ */ new Map();
    const configured = module.resources.get(resourceText(declaration.resource))?.expansion;
    const expansion = values.size === 0 && isDestroying && configured ? configured : observedExpansion(declaration, [...values.keys()].sort(compareKeys));
    const members = startMembers(declaration, module, expansion);
    for (const [key, value] of values) members.set(key, value);
  }
}
function observedExpansion({ resource }, keys) {
  const kind = resource.repetition?.kind;
  if (kind === void 0) return SINGLE;
  const last = keys.findLast((key) => typeof key === "number") ?? -1;
  const present = kind === "count" ? Array.from({ length: last + 1 }, (_, index) => index) : keys.filter((key) => typeof key === (kind === "for_each" ? "string" : "undefined"));
  return { kind, instances: present.map((key) => ({ key })), isUnknown: false };
}

// src/planner/evaluating/reading.ts
function checkAnswer({ instance }, value, mayBeUnknown, diagnostics) {
  const { address, declaration } = instance;
  const isNull = value.kind === "null";
  if (!isNull && (mayBeUnknown || !value.hasUnknown)) return true;
  const summary = isNull ? "Provider produced null object" : "Provider produced invalid object";
  const fault = { summary, source: declaration.provider.address.source, address, range: declaration.range };
  return reportFaults(fault, [{ path: [], message: isNull ? "it is null" : "it holds unknown values" }], diagnostics);
}
async function readData(walk, desired, diagnostics) {
  const { instance, schema, provider, config, meta } = desired;
  const { address, declaration } = instance;
  const marked = ({ value }) => restoreMarks(value, sensitivePathsOf(config), schema);
  const request = { type: address.type, config, meta, deferralAllowed: walk.rules.deferralAllowed };
  const reply = await track(walk, { activity: "read", address, after: marked }, () => provider.readData(request));
  if (reply === void 0 || !reportReply(reply, subjectOf(declaration, config), diagnostics)) return void 0;
  if (reply.deferred !== void 0) return { deferred: reply.deferred };
  const mayBeUnknown = walk.rules.phase === "plan" && declaration.provider.address.source === BUILTIN_PROVIDER;
  return checkAnswer(desired, reply.value, mayBeUnknown, diagnostics) ? { value: marked(reply) } : void 0;
}
function storedReading({ address }, provider, value, schema) {
  const contents = encodeObject({ value, private: void 0, identity: void 0 }, schema);
  return {
    address,
    deposed: void 0,
    provider,
    tainted: false,
    dependencies: [],
    createBeforeDestroy: false,
    ...contents
  };
}
var LONGEST_DELAY = 2 ** 31 - 1;
async function openEphemeral(walk, desired, diagnostics) {
  const { instance, schema, provider, config } = desired;
  const { address, declaration } = instance;
  const request = { type: address.type, config, deferralAllowed: walk.rules.deferralAllowed };
  const reply = await track(walk, { activity: "open", address }, () => provider.openEphemeral(request));
  if (reply === void 0 || !reportReply(reply, subjectOf(declaration, config), diagnostics)) return void 0;
  if (reply.deferred !== void 0) return { deferred: reply.deferred };
  const value = withMarks(restoreMarks(reply.value, sensitivePathsOf(config), schema), EPHEMERAL);
  const subject = subjectOf(declaration, config, value);
  let lease = reply.private;
  let timer;
  let renewal;
  const renew = async () => {
    const renewed = await provider.renewEphemeral(address.type, lease);
    if (!reportReply(renewed, subject, diagnostics)) return;
    lease = renewed.private ?? lease;
    schedule(renewed.renewAt);
  };
  const schedule = (renewAt) => {
    if (renewAt === void 0) return;
    const delay = Math.min(Math.max(renewAt - Date.now(), 0), LONGEST_DELAY);
    timer = setTimeout(() => {
      renewal = renew();
    }, delay);
  };
  schedule(reply.renewAt);
  walk.cleanUps.push(async () => {
    clearTimeout(timer);
    await renewal;
    clearTimeout(timer);
    const progress = {
      kind: "progress",
      activity: "close",
      component: walk.session.component.address,
      address
    };
    walk.run.progress({ ...progress, stage: "started" });
    const isClosed = reportReply(await provider.closeEphemeral(address.type, lease), subject, diagnostics);
    walk.run.progress({ ...progress, stage: isClosed ? "finished" : "failed" });
  });
  return checkAnswer(desired, reply.value, false, diagnostics) ? { value } : void 0;
}

export {
  stepsTo,
  coversDeclaration,
  covers,
  hasKeys,
  removedBlockFor,
  publishObserved,
  readData,
  storedReading,
  openEphemeral
};
