import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  covers,
  coversDeclaration,
  hasKeys,
  openEphemeral,
  publishObserved,
  readData,
  removedBlockFor,
  stepsTo,
  storedReading
} from "./planner-evaluating-observed.js";
import {
  validateSession
} from "./planner-validating-imports.js";
import {
  Walk,
  absentObject,
  attributeName,
  checkApplyTimeVariables,
  checkPostconditions,
  checkPreconditions,
  connect,
  connectTo,
  encodeObject,
  evaluateConfig,
  evaluateNamedValue,
  expandResource,
  expansionOf,
  failCheck,
  forEachBounded,
  inSlot,
  instanceDiagnostics,
  isRootOutput,
  isUnchanged,
  literalKey,
  openSession,
  parseReference,
  plannedDataValue,
  propose,
  providerMeta,
  publish,
  reportFaults,
  reportReply,
  resourceDeclaration,
  restoreMarks,
  sameSensitivity,
  sensitivePathsOf,
  storedOutput,
  track,
  tryDecodeIdentity,
  tryDecodeValue,
  validateConfig,
  visitInOrder,
  withDependents,
  withNeeds
} from "./engines-builtin-provider-hosts.js";
import {
  connectedComponents,
  recordedProvider
} from "./engines-builtin-install.js";
import {
  schemaKey
} from "./plan-plan.js";
import {
  absentBlocks,
  coerceToSchema,
  replaceEntries,
  replaceObjects,
  withoutWriteOnly
} from "./language-schema-values.js";
import {
  applySteps
} from "./language-expressions-calls.js";
import {
  Diagnostics,
  positionAt
} from "./language-diagnostics.js";
import {
  ConversionError,
  identical,
  pathText,
  tryConvert,
  unknownAsNull
} from "./language-values-convert.js";
import {
  EPHEMERAL,
  SENSITIVE,
  unmarkDeep,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC,
  DYNAMIC_UNKNOWN,
  STRING,
  integerValue,
  isSequence,
  nullValue
} from "./language-values-construct.js";
import {
  ROOT_MODULE,
  UNKNOWN_KEY,
  childModule,
  instanceAddress,
  keyText,
  moduleAddress,
  objectKey,
  patternText,
  providerText,
  resourceText,
  within
} from "./language-addresses.js";
import {
  compareStrings
} from "./language-values-ordering.js";

// src/planner/graph/move-statements.ts
var ANY_KEY = /* @__PURE__ */ Symbol("any key");
function segmentsOf({ module, resource, key }) {
  const calls = module.map(({ name, key: callKey }) => ({ name: `module.${name}`, key: callKey }));
  return resource === void 0 ? calls : [...calls, { name: resourceText(resource), key }];
}
function moveStatement(tree, from, to, range) {
  const whole = [from, to].every((end) => segmentsOf(end).at(-1)?.key === void 0);
  const container = segmentsOf({ module: stepsTo(tree) }).map(({ name }) => ({ name, key: ANY_KEY }));
  const absolute = (end) => {
    const own = segmentsOf(end);
    return [
      ...container,
      ...own.map(
        (segment, index) => whole && index === own.length - 1 ? { ...segment, key: ANY_KEY } : segment
      )
    ];
  };
  return { tree, from, to, whole, source: absolute(from), destination: absolute(to), range };
}
function explicitMoves(tree) {
  const own = tree.module.moved.map(({ from, to, range }) => moveStatement(tree, from, to, range));
  return [...own, ...[...tree.children.values()].flatMap(explicitMoves)];
}
function overlap(a, b) {
  return a.every(({ name, key }, index) => {
    const other = b[index];
    return other === void 0 || other.name === name && (other.key === key || other.key === ANY_KEY || key === ANY_KEY);
  });
}
function endText({ tree }, end) {
  return within(tree.declaration, patternText(end));
}
function checkMoveStatements(statements, diagnostics) {
  const destinations = /* @__PURE__ */ new Map();
  const sources = /* @__PURE__ */ new Map();
  for (const statement of statements) {
    const from = endText(statement, statement.from);
    const to = endText(statement, statement.to);
    const scope = statement.whole ? "all of" : "one of";
    const otherTo = destinations.get(`${scope} ${from}`) ?? to;
    const otherFrom = sources.get(`${scope} ${to}`) ?? from;
    if (from === to) {
      diagnostics.error("Redundant move statement", `This moves ${from} to the same address.`, statement.range);
    } else if (otherTo !== to) {
      diagnostics.error(
        "Ambiguous move statements",
        `${from} is moved both to ${otherTo} and to ${to}.`,
        statement.range
      );
    } else if (otherFrom !== from) {
      diagnostics.error(
        "Ambiguous move statements",
        `Both ${otherFrom} and ${from} are moved to ${to}.`,
        statement.range
      );
    }
    destinations.set(`${scope} ${from}`, to);
    sources.set(`${scope} ${to}`, from);
  }
}
function follows(later, earlier) {
  if (later === earlier) return false;
  const inside = (inner, outer) => inner.length > outer.length && overlap(inner, outer);
  if (earlier.destination.length === later.source.length) return overlap(earlier.destination, later.source);
  if (inside(later.source, earlier.destination)) return true;
  return inside(earlier.destination, later.source) && !inside(earlier.source, later.destination);
}
function orderMoves(statements, diagnostics) {
  const namesOf = (segments) => segments.map(
    (_, end) => segments.slice(0, end + 1).map(({ name }) => name).join(".")
  );
  const endingAt = /* @__PURE__ */ new Map();
  const passingThrough = /* @__PURE__ */ new Map();
  for (const statement of statements) {
    for (const [index, name] of namesOf(statement.destination).entries()) {
      const table = index === statement.destination.length - 1 ? endingAt : passingThrough;
      const known = table.get(name);
      if (known === void 0) table.set(name, [statement]);
      else known.push(statement);
    }
  }
  const components = connectedComponents(statements, (later) => {
    const names = namesOf(later.source);
    const related = [
      ...names.flatMap((name) => endingAt.get(name) ?? []),
      ...passingThrough.get(names.at(-1) ?? "") ?? []
    ];
    return related.filter((earlier) => follows(later, earlier));
  });
  const cycle = components.find((members) => members.length > 1);
  if (cycle === void 0) return components.flat();
  const moves = cycle.map((each) => `${endText(each, each.from)} to ${endText(each, each.to)}`).sort();
  const detail = `These moves lead back to where they start, so there is no last address: ${moves.join("; ")}.`;
  diagnostics.error("Cyclic dependency in move statements", detail, cycle.find(({ range }) => range)?.range);
  return [];
}

// src/planner/graph/moves.ts
var segmentsAt = (address) => segmentsOf({ module: address.module.steps, resource: address, key: address.key });
function applyMoves(root, explicit, stored, dialect, diagnostics) {
  checkMoveStatements(explicit, diagnostics);
  const statements = orderMoves([...explicit, ...impliedMoves(root, explicit, stored.values(), dialect)], diagnostics);
  if (statements.length === 0) return { objects: new Map(stored), origins: /* @__PURE__ */ new Map() };
  const register = new Register(stored.values());
  const blocked = [];
  for (const statement of statements) {
    const moving = register.under(statement.source).map((traveller) => ({ traveller, to: relocate(traveller.address, statement) }));
    const free = moving.filter(({ traveller, to }) => {
      const isFree = !register.isOccupied(segmentsAt(to).slice(0, statement.destination.length), statement.whole);
      if (!isFree) blocked.push(`${traveller.address.text} could not move to ${to.text}`);
      return isFree;
    });
    for (const { traveller, to } of free) register.move(traveller, to);
  }
  if (blocked.length > 0) {
    const detail = `Objects are already recorded at these destinations, so the ones that stayed behind are planned for deletion: ${blocked.join("; ")}.`;
    diagnostics.warning("Unresolved resource instance address changes", detail);
  }
  const objects = /* @__PURE__ */ new Map();
  const origins = /* @__PURE__ */ new Map();
  const withNewNames = dependencyRenamer(register.travellers);
  for (const { address, objects: own } of register.travellers) {
    for (const object of own) {
      const moved = object.address.text !== address.text;
      if (moved) origins.set(address.text, object.address);
      const dependencies = withNewNames(object.dependencies);
      const isSame = !moved && dependencies === object.dependencies;
      objects.set(objectKey(address, object.deposed), isSame ? object : { ...object, address, dependencies });
    }
  }
  return { objects, origins };
}
function dependencyRenamer(travellers) {
  const renamed = /* @__PURE__ */ new Map();
  for (const { address, objects } of travellers) {
    const from = objects[0]?.address.declaration ?? address.declaration;
    if (from !== address.declaration)
      renamed.set(from, (renamed.get(from) ?? /* @__PURE__ */ new Set()).add(address.declaration));
  }
  return (recorded) => recorded.some((id) => renamed.has(id)) ? [...new Set(recorded.flatMap((id) => [id, ...renamed.get(id) ?? []]))].sort(compareStrings) : recorded;
}
function relocate(address, { tree, to, whole, source }) {
  const { steps } = address.module;
  const container = steps.slice(0, stepsTo(tree).length);
  if (to.resource !== void 0) {
    return instanceAddress(moduleAddress([...container, ...to.module]), to.resource, whole ? address.key : to.key);
  }
  const last = to.module.length - 1;
  const calls = to.module.map(
    (step, index) => whole && index === last ? { ...step, key: steps[source.length - 1]?.key } : step
  );
  return instanceAddress(moduleAddress([...container, ...calls, ...steps.slice(source.length)]), address, address.key);
}
var Register = class {
  travellers;
  #byPrefix = /* @__PURE__ */ new Map();
  constructor(objects) {
    const byAddress = /* @__PURE__ */ new Map();
    for (const object of objects) {
      const traveller = byAddress.get(object.address.text) ?? { address: object.address, objects: [] };
      traveller.objects.push(object);
      byAddress.set(object.address.text, traveller);
    }
    this.travellers = [...byAddress.values()];
    for (const traveller of this.travellers) for (const entry of this.#entriesOf(traveller)) entry.add(traveller);
  }
  under(pattern) {
    const isExact = pattern.every(({ key }) => key !== ANY_KEY);
    const candidates = this.#byPrefix.get(isExact ? exactText(pattern) : pattern.map(({ name }) => name).join(" "));
    return [...candidates ?? []].filter(({ address }) => overlap(pattern, segmentsAt(address)));
  }
  isOccupied(prefix, underAnyKey) {
    return (this.#byPrefix.get(underAnyKey ? anyKeyText(prefix) : exactText(prefix))?.size ?? 0) > 0;
  }
  move(traveller, to) {
    for (const entry of this.#entriesOf(traveller)) entry.delete(traveller);
    traveller.address = to;
    for (const entry of this.#entriesOf(traveller)) entry.add(traveller);
  }
  #entriesOf({ address }) {
    const segments = segmentsAt(address);
    return segments.map((_, end) => segments.slice(0, end + 1)).flatMap((prefix) => [exactText(prefix), anyKeyText(prefix), prefix.map(({ name }) => name).join(" ")]).map((text) => {
      const entry = this.#byPrefix.get(text) ?? /* @__PURE__ */ new Set();
      this.#byPrefix.set(text, entry);
      return entry;
    });
  }
};
function exactText(segments) {
  return segments.map(({ name, key }) => `/${name}${key === ANY_KEY ? "" : keyText(key)}`).join("");
}
function anyKeyText(segments) {
  return `${exactText(segments.slice(0, -1))}/${segments.at(-1)?.name}*`;
}
function impliedMoves(root, explicit, objects, dialect) {
  const implied = /* @__PURE__ */ new Map();
  const considered = /* @__PURE__ */ new Set();
  const consider = (repetition, key, withKey) => {
    const counted = repetition?.kind === "count";
    if (repetition?.kind === "for_each" || key !== (counted ? void 0 : 0)) return;
    const from = withKey(key);
    const text = exactText(segmentsOf(from));
    if (considered.has(text)) return;
    considered.add(text);
    const all = segmentsOf(from).map(
      (segment, index, { length }) => index === length - 1 ? { ...segment, key: ANY_KEY } : segment
    );
    const isMentioned = explicit.some(
      ({ source, destination }) => [source, destination].some((end) => end.length === all.length && overlap(end, all))
    );
    if (!isMentioned) implied.set(text, moveStatement(root, from, withKey(counted ? 0 : void 0), void 0));
  };
  for (const { address } of objects) {
    const { steps } = address.module;
    let tree = root;
    for (const [index, { name, key }] of steps.entries()) {
      tree = tree?.children.get(name);
      const withKey = (callKey) => ({
        module: [...steps.slice(0, index), { name, key: callKey }]
      });
      if (tree?.call !== void 0 && dialect === "tofu") consider(tree.call.repetition, key, withKey);
    }
    const resource = tree?.module.resources.get(resourceText(address));
    if (resource !== void 0) consider(resource.repetition, address.key, (key) => ({ module: steps, resource, key }));
  }
  return [...implied.values()];
}

// src/planner/graph/relevant-attributes.ts
function relevantAttributes(graph, changed) {
  const found = /* @__PURE__ */ new Map();
  const visits = /* @__PURE__ */ new Map();
  const visit = (id, module) => void visits.set(`${module.text} ${id}`, { id, module });
  for (const { declaration, module } of changed) visit(declaration, module);
  const ignored = new Diagnostics();
  for (const { id, module: own } of visits.values()) {
    const declaration = graph.byId.get(id);
    for (const { traversal, tree } of declaration?.reads ?? []) {
      const module = tree === declaration?.tree ? own : moduleAddress(own.steps.slice(0, stepsTo(tree).length));
      const reference = parseReference(traversal, ignored);
      if (reference === void 0 || reference.kind === "self") continue;
      const { kind, name, consumed } = reference;
      const key = literalKey(traversal.steps[consumed]);
      const rest = traversal.steps.slice(key === void 0 ? consumed : consumed + 1);
      if (kind === "var" || kind === "local") {
        visit(within(tree.declaration, `${kind}.${name}`), module);
      } else if (kind === "module") {
        const child = childModule(module, name, key);
        const outputs = attributeName(rest[0]) ?? tree.children.get(name)?.module.outputs.keys() ?? [];
        for (const output of typeof outputs === "string" ? [outputs] : outputs)
          visit(`${child.declaration}.output.${output}`, child);
      } else if (kind === "resource") {
        const attribute = { resource: within(module.text, name + keyText(key)), path: rest.flatMap(pathStepOf) };
        found.set(attribute.resource + pathText(attribute.path), attribute);
      }
    }
  }
  return [...found].sort(([a], [b]) => a < b ? -1 : 1).map(([, attribute]) => attribute);
}
function pathStepOf(step) {
  if (step.kind === "attribute") return [{ kind: "attribute", name: step.name }];
  const key = literalKey(step);
  return typeof key === "string" ? [{ kind: "key", key }] : typeof key === "number" ? [{ kind: "index", index: key }] : [];
}

// src/planner/graph/targeting.ts
function selectAll(graph) {
  return { isPartial: false, declarations: new Set(graph.declarations), includes: () => true };
}
function select(graph, dependencies, { targets, excludes }, objects) {
  if (targets.length + excludes.length === 0) return selectAll(graph);
  const named = (patterns) => graph.declarations.filter((each) => {
    const resource = each.kind === "resource" ? each.resource : void 0;
    return patterns.some((pattern) => coversDeclaration(pattern, stepsTo(each.tree), resource));
  });
  const coveredBy = (patterns, address) => patterns.some((pattern) => covers(pattern, address));
  if (targets.length === 0) {
    const wholly = new Set(named(excludes.filter((pattern) => !hasKeys(pattern))));
    const touched = new Set(named(excludes).filter((each) => each.kind === "resource" || wholly.has(each)));
    const dependents = graph.declarations.filter(
      (each) => !isRootOutput(each) && [...each.needs.keys()].some((needed) => touched.has(needed))
    );
    const unrelated = graph.declarations.filter(
      (each) => isRootOutput(each) && dependencies.upstreamOf(each).size === 0
    );
    const dropped = withDependents(graph, [...wholly, ...dependents, ...unrelated]);
    const isDropped = (declaration) => declaration !== void 0 && dropped.has(declaration);
    const unreachable = new Set(
      objects.filter(
        ({ address, provider }) => !graph.byId.has(address.declaration) && isDropped(recordedProvider(graph, provider))
      ).map(({ address }) => address.text)
    );
    return {
      isPartial: true,
      declarations: new Set(graph.declarations.filter((each) => !dropped.has(each))),
      includes: (address) => !coveredBy(excludes, address) && !isDropped(graph.byId.get(address.declaration)) && !unreachable.has(address.text)
    };
  }
  const direct = new Set(named(targets));
  const providers = objects.filter(({ address }) => coveredBy(targets, address)).flatMap(({ provider }) => recordedProvider(graph, provider) ?? []);
  const kept = withNeeds([...direct, ...providers]);
  const outputs = graph.declarations.filter((each) => {
    const upstream = isRootOutput(each) ? [...dependencies.upstreamOf(each)] : [];
    return upstream.length > 0 && upstream.every((resource) => kept.has(resource));
  });
  const declarations = withNeeds([...kept, ...outputs]);
  return {
    isPartial: true,
    declarations,
    includes(address, deposed) {
      const declaration = graph.byId.get(address.declaration);
      return declaration === void 0 || direct.has(declaration) || deposed !== void 0 ? coveredBy(targets, address) : declarations.has(declaration);
    }
  };
}
function selectForDestroy({ targets, excludes }, objects) {
  if (targets.length + excludes.length === 0) return () => true;
  const patterns = targets.length > 0 ? targets : excludes;
  const isNamed = (address) => patterns.some((pattern) => covers(pattern, address));
  const neighbours = /* @__PURE__ */ new Map();
  const connect2 = (from, to) => {
    if (from !== to) neighbours.set(from, (neighbours.get(from) ?? /* @__PURE__ */ new Set()).add(to));
  };
  for (const { address, dependencies: recorded } of objects) {
    for (const used of recorded) {
      if (targets.length > 0) connect2(used, address.declaration);
      else connect2(address.declaration, used);
    }
  }
  const starts = new Set(objects.filter(({ address }) => isNamed(address)).map(({ address }) => address.declaration));
  const reached = new Set([...starts].flatMap((id) => [...neighbours.get(id) ?? []]));
  for (const id of reached) for (const next of neighbours.get(id) ?? []) reached.add(next);
  return (address) => (isNamed(address) || reached.has(address.declaration)) === targets.length > 0;
}

// src/planner/planning/change-log.ts
function destroys({ action }) {
  return action === "delete" || action === "delete-then-create" || action === "create-then-delete";
}
var ChangeLog = class {
  /** Changes that have been streamed. */
  final = [];
  held = [];
  /** Objects in state whose own future is deferred. What they use must stay. */
  waitingObjects = [];
  deferredDeclarations = /* @__PURE__ */ new Set();
  #session;
  #options;
  #origins;
  #byResource = /* @__PURE__ */ new Map();
  /** For each declaration with work to do, the module instances where that is. */
  #pending = /* @__PURE__ */ new Map();
  #replaced = /* @__PURE__ */ new Set();
  #sentSchemas = /* @__PURE__ */ new Set();
  #places = /* @__PURE__ */ new Map();
  constructor(session, options, origins) {
    this.#session = session;
    this.#options = options;
    this.#origins = origins;
  }
  /** Streams the schema of a type that the plan or its states hold, once. */
  useSchema({ source }, { mode, type }, schema) {
    const key = schemaKey(source, mode, type);
    if (this.#sentSchemas.has(key)) return;
    this.#sentSchemas.add(key);
    this.#options.emit({ kind: "schema", key, schema });
  }
  describe(fields) {
    const { declaration, text } = fields.address;
    if (!this.#places.has(declaration)) {
      const range = this.#session.graph.byId.get(declaration)?.range;
      this.#places.set(declaration, range && { file: range.file.name, line: positionAt(range.file, range.start).line });
    }
    const component = this.#session.component.address;
    const { mode, refresh } = this.#options;
    const previousAddress = mode === "destroy" && refresh ? void 0 : this.#origins.get(text);
    return { ...fields, component, previousAddress, declaredAt: this.#places.get(declaration) };
  }
  record(entry) {
    const { change } = entry;
    const { declaration, module } = change.address;
    this.#index(change);
    if (change.action !== "no-op")
      this.#pending.set(declaration, (this.#pending.get(declaration) ?? /* @__PURE__ */ new Set()).add(module.text));
    if (destroys(change) && change.action !== "delete") this.#replaced.add(declaration);
    const mayBeDeferred = this.#options.allowDeferral && change.action !== "no-op" && this.upstreamAmong(declaration, this.#replaced).length > 0;
    if (destroys(change) || mayBeDeferred) this.held.push(entry);
    else this.release(entry);
  }
  release(entry) {
    this.final.push(entry);
    this.#options.emit({ kind: "change", change: entry.change });
  }
  defer({ change, stored }, reason, waitsFor) {
    this.#index(change);
    this.deferredDeclarations.add(change.address.declaration);
    if (stored !== void 0) this.waitingObjects.push(stored);
    this.#options.emit({ kind: "deferred", deferred: { reason, change, waitsFor } });
  }
  /** What keeps a whole declaration from being planned in this round. */
  blockersOf(declaration) {
    const blockers = this.upstreamAmong(declaration.id, this.deferredDeclarations);
    return this.#options.deferAll?.waitsFor ?? (blockers.length > 0 ? blockers : void 0);
  }
  upstreamAmong(id, candidates) {
    const declaration = candidates.size === 0 ? void 0 : this.#session.graph.byId.get(id);
    if (declaration === void 0) return [];
    return [...this.#session.dependencies.upstreamOf(declaration)].map((each) => each.id).filter((each) => candidates.has(each)).sort();
  }
  /** Whether a resource has work to do that matters to an instance. Other instances of a shared module do not. */
  isPendingFor({ id, tree }, { module }) {
    const modules = this.#pending.get(id);
    return modules !== void 0 && (tree.declaration !== module.declaration || modules.has(module.text));
  }
  /** The changes to a resource's current objects, by address. */
  changesTo(resource) {
    return this.#byResource.get(resource);
  }
  declarationOf({ change }) {
    return resourceDeclaration(this.#session.graph, change.address.declaration);
  }
  #index(change) {
    const { resource, text } = change.address;
    if (change.deposed === void 0)
      this.#byResource.set(
        resource,
        (this.#byResource.get(resource) ?? /* @__PURE__ */ new Map()).set(text, change)
      );
  }
};

// src/planner/planning/option-checks.ts
function checkOptions({ mode, refresh, replace, targets, excludes }, diagnostics) {
  const refuse = (detail) => diagnostics.error("Incompatible plan options", detail);
  if (mode === "refresh-only" && !refresh) refuse("A refresh-only plan cannot skip refreshing.");
  if (mode !== "normal" && replace.length > 0) refuse(`A ${mode} plan cannot replace anything.`);
  if (targets.length > 0 && excludes.length > 0) refuse("A plan takes targets or exclusions, not both.");
}
function checkMovesAreIncluded({ origins, stored, options: { targets, excludes } }, diagnostics) {
  if (origins.size === 0 || targets.length + excludes.length === 0) return;
  const isLeftOut = (end) => targets.length > 0 ? !targets.some((each) => covers(each, end)) : excludes.some((each) => covers(each, end));
  const ends = [...stored.values()].flat().flatMap(({ address }) => {
    const origin = origins.get(address.text);
    return origin === void 0 ? [] : [origin, address];
  });
  const names = [...new Set(ends.filter(isLeftOut).map(({ resource }) => resource))].sort();
  if (names.length === 0) return;
  const detail = `Objects move from or to these addresses, and the plan would leave them out: ${names.join(", ")}. Include them, or apply the moves first.`;
  diagnostics.error("Moved resource instances excluded by targeting", detail);
}
function checkNamedAddresses({ walk, options, stored, changes }, diagnostics) {
  const { declarations } = walk.session.graph;
  for (const pattern of [...options.targets, ...options.excludes]) {
    const isConfigured = declarations.some(
      (each) => coversDeclaration(pattern, stepsTo(each.tree), each.kind === "resource" ? each.resource : void 0)
    );
    const isStored = [...stored.values()].some(
      ([first]) => first && coversDeclaration(pattern, first.address.module.steps, first.address)
    );
    if (!isConfigured && !isStored)
      diagnostics.warning(
        "Address matches nothing",
        `Neither the configuration nor the state has ${patternText(pattern)}.`
      );
  }
  for (const address of options.replace) {
    if (!changes.changesTo(address.resource)?.has(address.text))
      diagnostics.warning("Incompletely-matched force-replace resource instance", unmatchedDetail(address));
  }
  if (options.targets.length + options.excludes.length > 0) {
    const detail = "This plan covers only a part of the configuration, so other changes may still be pending after it is applied.";
    diagnostics.warning("Resource targeting is in effect", detail);
  }
}
function unmatchedDetail({ text, key }) {
  const hint = key === void 0 ? " With count or for_each, name one instance, with its key." : "";
  return `The plan has no instance ${text}, so nothing is replaced for it.${hint}`;
}
function checkMovedAway(walk, statements, diagnostics) {
  for (const statement of statements) {
    const { from, whole, tree, range } = statement;
    const call = from.resource === void 0 ? from.module.at(-1) : void 0;
    const isDeclared = walk.instancesOf(tree).some((instance) => {
      const module = instance.descendant(call === void 0 ? from.module : from.module.slice(0, -1));
      const members = from.resource ? module?.resources.get(resourceText(from.resource)) : module?.calls.get(call?.name ?? "");
      if (module === void 0 || members === void 0 || module.isPlaceholder) return false;
      return whole || members.hasKey(call === void 0 ? from.key : call.key);
    });
    if (!isDeclared) continue;
    const detail = `This moves ${endText(statement, from)} to ${endText(statement, statement.to)}, but the configuration still declares the old address.`;
    diagnostics.error("Moved object still exists", detail, range);
  }
}

// src/planner/planning/outputs.ts
var NONE = nullValue(DYNAMIC);
function outputChanges({ walk, options, changes }, evaluated, isPartial) {
  const { graph } = walk.session;
  const names = /* @__PURE__ */ new Set([...graph.root.module.outputs.keys(), ...options.state.outputs.keys()]);
  return [...names].sort(compareStrings).flatMap((name) => {
    const declaration = graph.byId.get(`output.${name}`);
    const before = options.state.outputs.get(name);
    const isStored = declaration?.kind === "output" && !declaration.output.ephemeral;
    const value = isStored && evaluated.has(declaration) ? walk.root.outputs.get(name) : void 0;
    if (options.mode === "destroy") {
      const last = value?.hasUnknown === false ? storedOutput(value) : before;
      return last === void 0 || last.kind === "null" || isPartial ? [] : [{ name, action: "delete", before: last, after: NONE }];
    }
    if (!isStored) return before === void 0 || isPartial ? [] : [{ name, action: "delete", before, after: NONE }];
    if (value === void 0) return [];
    const waits = changes.upstreamAmong(declaration.id, changes.deferredDeclarations).length > 0;
    return [outputChange(name, before, storedOutput(waits ? withMarks(DYNAMIC_UNKNOWN, value.deepMarks) : value))];
  });
}
function outputChange(name, stored, after) {
  const before = stored ?? NONE;
  const isSame = before.kind === "null" ? after.kind === "null" : before.marks === after.marks && isUnchanged(unmarkDeep(before), unmarkDeep(after));
  const marks = (before.marks | after.marks) & SENSITIVE;
  const action = isSame ? "no-op" : stored === void 0 ? "create" : "update";
  return { name, action, before: withMarks(before, marks), after: withMarks(after, marks) };
}

// src/planner/providers/legacy.ts
function normalizeLegacyObject(block, value) {
  if (block.blocks.size === 0) return value;
  return replaceEntries(value, (entry, name) => {
    const nested = block.blocks.get(name);
    if (nested === void 0) return entry;
    if (entry.kind === "null") return nested.nesting === "single" ? entry : withMarks(absentBlocks(nested), entry.marks);
    return replaceObjects(nested.nesting, entry, (object) => normalizeLegacyObject(nested.block, object));
  });
}

// src/planner/planning/refresh.ts
async function loadObject(planning, stored, access, diagnostics, refresh = planning.options.refresh) {
  const { previous, prior, changes, options } = planning;
  const { schema, connection } = access;
  const { address, deposed } = stored;
  const key = objectKey(address, deposed);
  const upgraded = await upgrade(planning, stored, access, diagnostics);
  if (upgraded === void 0) return void 0;
  const before = { ...stored, ...encodeObject(upgraded, schema), provider: connection.address };
  previous.set(key, before);
  prior.set(key, before);
  if (!refresh) return { object: upgraded, deferred: void 0 };
  const read = await readObject(planning, stored, upgraded, access, diagnostics);
  if (read === void 0 || read.deferred !== void 0) return read;
  const { value } = read.object;
  const hasDrifted = !identical(upgraded.value, value);
  if (value.kind === "null") prior.delete(key);
  else prior.set(key, { ...before, ...encodeObject(read.object, schema, hasDrifted ? void 0 : before.attributes) });
  const showsMove = options.mode === "refresh-only" && planning.origins.has(address.text);
  if (deposed === void 0 && options.mode !== "destroy" && (hasDrifted || showsMove)) {
    const action = value.kind === "null" ? "delete" : hasDrifted ? "update" : "no-op";
    const drift = {
      address,
      provider: connection.address,
      action,
      before: upgraded.value,
      after: value,
      replacePaths: []
    };
    options.emit({ kind: "drift", change: changes.describe(drift) });
  }
  return read;
}
async function readObject({ walk }, { address, deposed }, current, { provider, schema, meta, range, connection }, diagnostics) {
  const { deferralAllowed } = walk.rules;
  const request = { type: address.type, current, meta, deferralAllowed };
  const reply = await track(
    walk,
    { activity: "refresh", address, deposed, before: current.value },
    () => provider.read(request)
  );
  if (reply === void 0) return void 0;
  const isBlind = deferralAllowed && connection.handle.kind === "ready" && connection.handle.configUnknown;
  if (reply.deferred !== void 0 || isBlind && reply.value.kind === "null") {
    return { object: current, deferred: reply.deferred ?? "provider_config_unknown" };
  }
  if (!reportReply(reply, { range, sent: [current.value] }, diagnostics)) return void 0;
  if (reply.value.hasUnknown) {
    const detail = `The provider ${connection.address.source} left unknown values in ${address.text} when it read it. This is a bug in the provider.`;
    diagnostics.error("Provider produced invalid object", detail, range);
    return void 0;
  }
  const value = withoutWriteOnly(schema.block, normalizeLegacyObject(schema.block, reply.value));
  const identity = reply.identity?.kind === "object" ? reply.identity : current.identity;
  return {
    object: { value: restoreMarks(value, sensitivePathsOf(current.value), schema), private: reply.private, identity },
    deferred: void 0
  };
}
async function upgrade(planning, stored, access, diagnostics) {
  const { provider, schema, connection, range } = access;
  const { address, schemaVersion, attributes, identity } = stored;
  const { source } = connection.address;
  const refuse = (reason) => {
    const detail = `${address.text} ${reason}. The state may have been written with another version of ${source}.`;
    diagnostics.error("Invalid prior state for resource instance", detail, range);
  };
  const origin = planning.origins.get(address.text);
  let reply;
  if (origin !== void 0 && origin.type !== address.type) {
    if (!planning.walk.session.schemas.get(source)?.movesState) {
      diagnostics.error(
        "Unsupported `moved` across resource types",
        `${source} cannot turn ${origin.text} into ${address.text}.`,
        range
      );
      return void 0;
    }
    const from = { sourceProvider: stored.provider.source, sourceType: origin.type, sourceVersion: schemaVersion };
    reply = await inSlot(
      planning.walk,
      () => provider.move({ type: address.type, ...from, stored: attributes, private: stored.private, identity })
    );
  } else if (schemaVersion > schema.version || (identity?.version ?? 0) > (schema.identity?.version ?? Number.POSITIVE_INFINITY)) {
    const detail = `${address.text} was written by a newer version of ${source} than the one selected. Upgrade the provider.`;
    diagnostics.error("Resource instance managed by newer provider version", detail, range);
    return void 0;
  } else {
    reply = await inSlot(planning.walk, () => upgradeInPlace(stored, access));
  }
  if (reply === void 0) return void 0;
  if (!reportReply(reply, { range }, diagnostics)) return refuse("could not be decoded");
  if (reply.value.kind !== "object") return refuse("was decoded to no object at all");
  const value = withoutWriteOnly(schema.block, unknownAsNull(reply.value));
  return { value: restoreMarks(value, stored.sensitivePaths, schema), private: reply.private, identity: reply.identity };
}
async function upgradeInPlace(stored, { provider, schema }) {
  const { address, schemaVersion, attributes, identity } = stored;
  const state = await provider.upgradeState(address.type, schemaVersion, attributes);
  if (identity === void 0 || schema.identity === void 0)
    return { ...state, private: stored.private, identity: void 0 };
  if (identity.version === schema.identity.version)
    return { ...state, private: stored.private, identity: tryDecodeIdentity(stored, schema) };
  const upgraded = await provider.upgradeIdentity(address.type, identity.version, identity.json);
  return {
    value: state.value,
    private: stored.private,
    identity: upgraded.identity,
    diagnostics: [...state.diagnostics, ...upgraded.diagnostics]
  };
}

// src/planner/planning/removal.ts
function refuseDestruction(declaration, { action, address, deposed }, diagnostics) {
  if (!declaration?.resource.preventDestroy || deposed !== void 0 || !action.includes("delete")) return false;
  const detail = `${address.text} has prevent_destroy set, and this plan would destroy it. Undo the change that causes that, or remove prevent_destroy.`;
  diagnostics.error("Instance cannot be destroyed", detail, declaration.range);
  return true;
}
function providerOfStored({ walk }, stored) {
  const { graph } = walk.session;
  return resourceDeclaration(graph, stored.address.declaration)?.provider ?? recordedProvider(graph, stored.provider);
}
async function connectStored(planning, stored, diagnostics) {
  const declaration = providerOfStored(planning, stored);
  if (declaration !== void 0) {
    return connectTo(
      planning.walk,
      declaration,
      declaration.block?.forEach ? stored.provider.key : void 0,
      diagnostics
    );
  }
  const detail = `${stored.address.text} is still in state, and was made with ${providerText(stored.provider)}, which is gone. Put that provider block back until the object has been destroyed.`;
  diagnostics.error("Provider configuration not present", detail);
  return void 0;
}
function schemaOfStored({ walk, changes }, { address }, connection, diagnostics) {
  const schema = walk.session.schemas.get(connection.address.source)?.resource(address.mode, address.type);
  if (schema !== void 0) changes.useSchema(connection.address, address, schema);
  else
    diagnostics.error(
      "Resource type schema unavailable",
      `${connection.address.source} gave no schema for ${address.type}, so ${address.text} cannot be planned.`
    );
  return schema;
}
async function planOrphan(planning, stored, connection, diagnostics) {
  const { walk, options } = planning;
  const { handle } = connection;
  const schema = schemaOfStored(planning, stored, connection, diagnostics);
  const action = removalAction(planning, stored, diagnostics);
  if (schema === void 0 || action === void 0 || handle.kind === "failed") return false;
  if (handle.kind === "unknown") {
    const object = { ...absentObject(schema), value: tryDecodeValue(stored, schema) ?? absentObject(schema).value };
    if (options.mode !== "refresh-only")
      recordRemoval(planning, { stored, connection, schema, object, action }, "provider_config_unknown", diagnostics);
    return !diagnostics.hasErrors;
  }
  const access = {
    connection,
    provider: handle.provider,
    schema,
    meta: void 0,
    range: resourceDeclaration(walk.session.graph, stored.address.declaration)?.range
  };
  const isRead = options.refresh && (action === "delete" || walk.run.dialect.name === "tofu");
  const current = await loadObject(planning, stored, access, diagnostics, isRead);
  if (current === void 0) return false;
  if (current.object.value.kind === "null" || options.mode === "refresh-only") return true;
  if (options.mode === "destroy" && !planning.isDoomed(stored.address)) return true;
  return planRemoval(planning, stored, current.object, { access, action, deferred: current.deferred }, diagnostics);
}
async function planRemoval(planning, stored, object, { access, action, deferred }, diagnostics) {
  const { walk } = planning;
  const { connection, provider, schema, meta, range } = access;
  const { address } = stored;
  const removal = { stored, connection, schema, object, action };
  if (action === "forget" || deferred !== void 0 || !walk.session.schemas.get(connection.address.source)?.plansDestroy) {
    return recordRemoval(planning, removal, deferred, diagnostics);
  }
  const { value: none } = absentObject(schema);
  const request = {
    type: address.type,
    prior: object,
    proposed: none,
    config: none,
    meta,
    deferralAllowed: walk.rules.deferralAllowed
  };
  const reply = await inSlot(walk, () => provider.plan(request));
  if (reply === void 0 || !reportReply(reply, { range, sent: [object.value] }, diagnostics)) return false;
  if (reply.value.kind !== "null" && reply.deferred === void 0) {
    const fault = { summary: "Provider produced invalid plan", source: connection.address.source, address, range };
    return reportFaults(
      fault,
      [{ path: [], message: "it planned a value for an object that is to be destroyed" }],
      diagnostics
    );
  }
  return recordRemoval(
    planning,
    { ...removal, object: { ...object, private: reply.private ?? object.private } },
    reply.deferred,
    diagnostics
  );
}
function recordRemoval(planning, { stored, connection, schema, object, action }, deferred, diagnostics) {
  const { changes, options, walk } = planning;
  const { address, deposed } = stored;
  const declaration = resourceDeclaration(walk.session.graph, address.declaration);
  const change = changes.describe({
    address,
    deposed,
    provider: connection.address,
    action,
    reason: deposed === void 0 && options.mode === "normal" ? orphanReason(planning, stored, declaration) : void 0,
    before: object.value,
    after: absentObject(schema).value,
    beforeIdentity: object.identity,
    private: object.private,
    replacePaths: []
  });
  const entry = { change, provider: connection.declaration, stored };
  const blockers = changes.blockersOf(declaration ?? connection.declaration);
  if (deferred === void 0 && blockers === void 0) changes.record(entry);
  else changes.defer(entry, deferred ?? "deferred_prereq", blockers ?? []);
  return !refuseDestruction(declaration, change, diagnostics);
}
function removalAction({ walk, options }, { address, deposed }, diagnostics) {
  const block = removedBlockFor(walk.session.graph.root, address)?.block;
  if (block === void 0) return "delete";
  if (block.destroy !== void 0) return block.destroy ? "delete" : "forget";
  const { name, assumed } = walk.run.dialect;
  if (!assumed || options.mode === "refresh-only") return name === "tofu" ? "forget" : "delete";
  const detail = `Terraform would destroy ${objectKey(address, deposed)}, and OpenTofu would only forget it. Add "lifecycle { destroy = true }" or "false" to this block, or set the dialect.`;
  diagnostics.error("Ambiguous removed block", detail, block.range);
  return void 0;
}
function orphanReason({ walk, origins }, { address }, declaration) {
  if (declaration === void 0)
    return origins.has(address.text) ? "delete_because_no_move_target" : "delete_because_no_resource_config";
  if (walk.root.descendant(address.module.steps) === void 0) return "delete_because_no_module";
  const kind = declaration.resource.repetition?.kind;
  if (kind === "count" && typeof address.key === "number") return "delete_because_count_index";
  if (kind === "for_each" && typeof address.key === "string") return "delete_because_each_key";
  return kind === "enabled" && address.key === void 0 ? "delete_because_enabled_false" : "delete_because_wrong_repetition";
}

// src/planner/planning/imports.ts
async function expandImports({ walk, previous }, declaration, diagnostics) {
  const requests = /* @__PURE__ */ new Map();
  let isUnknown = false;
  const unknown = (summary, range) => {
    if (walk.rules.deferralAllowed) isUnknown = true;
    else if (!diagnostics.hasErrors)
      diagnostics.error(
        summary,
        "This depends on something that is not known until apply, and an import must be known while planning.",
        range
      );
  };
  for (const block of declaration.imports) {
    const sites = await importSites(walk, block, diagnostics);
    if (sites === void 0) unknown("Invalid for_each argument", block.forEach?.range ?? block.range);
    for (const site of sites ?? []) {
      const address = await targetOf(walk, block, site, diagnostics);
      if (address === void 0) {
        unknown("Invalid import target", block.to.range);
        continue;
      }
      if (requests.has(address.text))
        diagnostics.error("Duplicate import configuration", `Two imports name ${address.text}.`, block.range);
      const source = await sourceOf(walk, block, declaration, site, diagnostics);
      if (source === void 0 && !previous.has(address.text))
        unknown(`Invalid import ${block.id ? "id" : "identity"} argument`, block.range);
      if (source !== void 0 && "id" in source && source.id === "") {
        diagnostics.warning(
          "Empty import id",
          `Nothing is imported into ${address.text}, so it is created unless it is in state.`,
          block.range
        );
      } else {
        requests.set(address.text, { address, ...source, range: block.range });
      }
    }
  }
  return { requests, isUnknown };
}
async function importSites(walk, { forEach }, diagnostics) {
  const module = walk.root;
  if (forEach === void 0) return [{ module }];
  const value = await walk.evaluate(forEach, { module }, diagnostics);
  if (isSequence(value) && value.marks === 0) {
    if (value.kind === "set" && value.hasUnknown) return void 0;
    return value.items.map((item, index) => {
      const eachKey = value.kind === "set" ? item : integerValue(index);
      return { module, repetition: "for_each", repeated: { key: index, value: item }, eachKey };
    });
  }
  const expansion = expansionOf({ kind: "for_each", expression: forEach }, value, diagnostics);
  return expansion?.isUnknown === false ? expansion.instances.map((repeated) => ({ module, repetition: "for_each", repeated })) : void 0;
}
async function targetOf(walk, { to }, site, diagnostics) {
  const steps = [];
  for (const { name, key: key2 } of to.module) steps.push({ name, key: await evaluateKey(walk, key2, site, diagnostics) });
  const key = await evaluateKey(walk, to.key, site, diagnostics);
  const isKnown = key !== UNKNOWN_KEY && steps.every((step) => step.key !== UNKNOWN_KEY);
  return isKnown ? instanceAddress(moduleAddress(steps), to.resource, key) : void 0;
}
async function evaluateKey(walk, expression, site, diagnostics) {
  if (expression === void 0) return void 0;
  const key = await walk.evaluate(expression, site, diagnostics);
  if (key.marks === 0 && (key.kind === "string" || key.kind === "number") && typeof key.value !== "object")
    return key.value;
  if (key.kind !== "unknown") {
    diagnostics.error(
      "Invalid instance key",
      "A key must be a string or a whole number, and not sensitive.",
      expression.range
    );
  }
  return UNKNOWN_KEY;
}
async function sourceOf(walk, block, { schema, resource }, site, diagnostics) {
  const expression = block.id ?? block.identity;
  if (expression === void 0) return void 0;
  const value = await walk.evaluate(expression, site, diagnostics);
  const refuse = (reason) => {
    diagnostics.error(`Invalid import ${block.id ? "id" : "identity"} argument`, reason, expression.range);
  };
  if (value.deepMarks !== 0) return refuse("It is shown in the plan, so it cannot be sensitive or ephemeral.");
  if (value.hasUnknown) return void 0;
  if (block.id !== void 0) {
    const id = tryConvert(value, STRING);
    return id?.kind === "string" && (id.value !== "" || walk.run.dialect.name === "tofu") ? { id: id.value } : refuse("It must be a string that is neither null nor empty.");
  }
  if (schema?.identity === void 0) return refuse(`${resource.type} has no identity to import by. Use "id".`);
  try {
    return value.kind === "null" ? refuse("It cannot be null.") : { identity: coerceToSchema(schema.identity.block, value) };
  } catch (error) {
    if (!(error instanceof ConversionError)) throw error;
    return refuse(`It does not fit the identity of ${resource.type}: ${error.message}.`);
  }
}
async function importObject(planning, { address }, { id, identity, range }, access, diagnostics) {
  const { walk, prior } = planning;
  const { provider, schema, connection } = access;
  const request = { type: address.type, id, identity, deferralAllowed: walk.rules.deferralAllowed };
  const reply = await track(walk, { activity: "import", address }, () => provider.import(request));
  if (reply === void 0 || !reportReply(reply, { range }, diagnostics)) return void 0;
  if (reply.deferred !== void 0) return { object: absentObject(schema), deferred: reply.deferred };
  const candidates = reply.objects.filter(({ type, value }) => type === address.type && value.kind !== "null");
  if (candidates.length > 1) {
    diagnostics.error(
      "Multiple import states not supported",
      `The provider found ${candidates.length} objects for ${address.text}, which holds one.`,
      range
    );
    return void 0;
  }
  const [found] = candidates;
  const current = found && { ...found, value: restoreMarks(withoutWriteOnly(schema.block, found.value), [], schema) };
  const read = current && await readObject(planning, { address, deposed: void 0 }, current, access, diagnostics);
  if (current !== void 0 && (read === void 0 || read.deferred !== void 0)) return read;
  if (read === void 0 || read.object.value.kind === "null") {
    const detail = `The provider found nothing to import into ${address.text}. Check the id, and the provider's region or endpoint.`;
    diagnostics.error("Cannot import non-existent remote object", detail, range);
    return void 0;
  }
  const contents = encodeObject(read.object, schema);
  prior.set(address.text, {
    address,
    deposed: void 0,
    provider: connection.address,
    tainted: false,
    dependencies: [],
    createBeforeDestroy: false,
    ...contents
  });
  return read;
}

// src/planner/planning/triggers.ts
async function isTriggered(planning, instance, diagnostics) {
  const { module } = instance.site;
  for (const expression of instance.declaration.resource.replaceTriggeredBy) {
    const traversal = await withLiteralKeys(planning, instance, expression, diagnostics);
    const reference = traversal && parseReference(traversal, diagnostics);
    if (traversal === void 0 || reference?.kind !== "resource") {
      diagnostics.error(
        "Invalid replace_triggered_by expression",
        "Only a managed resource, an instance or an attribute can be named here.",
        expression.range
      );
      return false;
    }
    const steps = traversal.steps.slice(reference.consumed);
    const members = module.resources.get(reference.name);
    const expansion = members?.expansion;
    const isRepeated = expansion?.kind === "count" || expansion?.kind === "for_each";
    const key = isRepeated && steps[0] !== void 0 ? literalKey(steps[0]) ?? UNKNOWN_KEY : void 0;
    if (expansion?.isUnknown || instance.isPlaceholder) continue;
    const resource = within(module.address.text, reference.name);
    const all = planning.changes.changesTo(resource);
    const named = steps.length === 0 ? [...all?.values() ?? []] : [all?.get(resource + keyText(key)) ?? []].flat();
    if (named.some((change) => altersObject(change) && altersPart(change, steps.slice(isRepeated ? 1 : 0)))) return true;
    if (named.length > 0 || (steps.length === 0 ? expansion?.instances.length : members?.hasKey(key))) continue;
    diagnostics.error(
      "Invalid replace_triggered_by reference",
      `There is no instance of ${resource}${keyText(key)}.`,
      expression.range
    );
  }
  return false;
}
function altersObject({ action }) {
  return action === "update" || action === "delete-then-create" || action === "create-then-delete";
}
function altersPart({ before, after }, steps) {
  if (steps.length === 0) return true;
  const [old, planned] = [before, after].map((object) => {
    const missing = new Diagnostics();
    const part = applySteps(object, steps, missing);
    return missing.hasErrors ? void 0 : part;
  });
  return old === void 0 && planned === void 0 ? false : !isUnchanged(old ?? DYNAMIC_UNKNOWN, planned ?? DYNAMIC_UNKNOWN);
}
async function withLiteralKeys(planning, instance, expression, diagnostics) {
  if (expression.kind === "traversal") return expression;
  if (expression.kind !== "steps" && expression.kind !== "index") return void 0;
  const source = await withLiteralKeys(planning, instance, expression.source, diagnostics);
  if (source === void 0) return void 0;
  if (expression.kind === "steps") return { ...source, steps: [...source.steps, ...expression.steps] };
  const key = await planning.walk.evaluate(expression.key, instance.site, diagnostics);
  return { ...source, steps: [...source.steps, { kind: "index", key, range: expression.key.range }] };
}

// src/planner/planning/managed.ts
function deferralOf(instance, { deferral }, own) {
  return instance.isPlaceholder ? "instance_count_unknown" : deferral?.reason ?? own;
}
async function planManaged(planning, instance, batch, diagnostics) {
  const { walk, changes } = planning;
  const { address, declaration } = instance;
  const stored = planning.previous.get(address.text);
  const connection = await connect(walk, instance, diagnostics);
  const config = await evaluateConfig(walk, instance, batch.schema, diagnostics);
  if (config === void 0 || connection.handle.kind === "failed") return false;
  const decision = await decide(planning, { instance, connection, config, stored }, batch, diagnostics);
  if (decision === void 0 || diagnostics.hasErrors) return false;
  const { deferred, ...fields } = decision;
  const change = changes.describe({ ...fields, address, provider: connection.address });
  const entry = { change, provider: declaration.provider, stored };
  const reason = deferralOf(instance, batch, deferred);
  if (reason === void 0) {
    recordLifecycle(planning, instance, change.action === "no-op");
    changes.record(entry);
  } else {
    if (stored === void 0) planning.prior.delete(address.text);
    changes.defer(entry, reason, batch.deferral?.waitsFor ?? []);
  }
  publish(instance, change.after);
  if (refuseDestruction(declaration, change, diagnostics)) return false;
  return declaration.resource.postconditions.length === 0 || checkPostconditions(walk, instance, change.after, diagnostics);
}
async function decide(planning, subject, batch, diagnostics) {
  const { walk } = planning;
  const { instance, connection, config, stored } = subject;
  const { schema } = batch;
  const { handle } = connection;
  const provider = handle.kind === "ready" ? handle.provider : await walk.session.providers.unconfigured(connection.address.source);
  if (!await validateConfig(walk, { instance, provider, config }, diagnostics)) return void 0;
  if (handle.kind !== "ready") return previewWithoutProvider(subject, schema);
  const isTentative = handle.configUnknown && walk.rules.deferralAllowed;
  const found = isTentative ? new Diagnostics() : diagnostics;
  const meta = await providerMeta(walk, instance, diagnostics);
  const access = { connection, provider, schema, meta, range: instance.declaration.range };
  const request = stored === void 0 && batch.deferral === void 0 ? batch.imports.get(instance.address.text) : void 0;
  let current = { object: absentObject(schema), deferred: void 0 };
  if (stored !== void 0) current = await loadObject(planning, stored, access, found);
  else if (request !== void 0) current = await importObject(planning, instance, request, access, found);
  const desired = { instance, schema, provider, config, meta };
  const decision = current && await chooseAction(planning, desired, current.object, stored?.tainted ?? false, found);
  if (isTentative && found.hasErrors) return previewWithoutProvider(subject, schema);
  if (isTentative) for (const warning of found.all) diagnostics.report(warning);
  if (decision === void 0) return void 0;
  if (request !== void 0 && decision.action.includes("delete")) {
    const detail = `The configuration of ${instance.address.text} differs from the imported object in a way that replaces it.`;
    diagnostics.warning("Imported resource will be replaced", detail, request.range);
  }
  return {
    ...decision,
    importing: request && { id: request.id, identity: request.identity },
    deferred: current?.deferred ?? decision.deferred
  };
}
function previewWithoutProvider({ config, stored }, schema) {
  const proposed = withoutWriteOnly(schema.block, plannedDataValue(schema.block, unmarkDeep(config)));
  const before = tryDecodeValue(stored, schema) ?? absentObject(schema).value;
  const after = restoreMarks(proposed, sensitivePathsOf(config), schema);
  return {
    action: stored === void 0 ? "create" : "update",
    before,
    after,
    replacePaths: [],
    deferred: "provider_config_unknown"
  };
}
async function chooseAction(planning, desired, current, tainted, diagnostics) {
  const { walk, options } = planning;
  const { instance, schema } = desired;
  const absent = absentObject(schema);
  const exists = current.value.kind !== "null";
  const triggered = instance.declaration.resource.replaceTriggeredBy.length > 0 && await isTriggered(planning, instance, diagnostics);
  const first = await propose(walk, desired, exists && !tainted ? current : absent, diagnostics);
  if (first === void 0) return void 0;
  const requested = options.replace.some(({ text }) => text === instance.address.text);
  const replaces = exists && (tainted || triggered || requested || first.replacePaths.length > 0);
  const last = replaces && !tainted ? await propose(walk, desired, { ...absent, private: first.planned.private }, diagnostics) : first;
  if (last === void 0) return void 0;
  const { value: after, identity: afterIdentity, private: privateBytes } = last.planned;
  const before = current.value;
  const common = {
    before,
    after,
    private: privateBytes,
    beforeIdentity: exists ? current.identity : void 0,
    afterIdentity,
    replacePaths: first.replacePaths,
    deferred: first.deferred ?? last.deferred
  };
  if (!exists) return { ...common, action: "create", reason: triggered ? "replace_by_triggers" : void 0 };
  if (!replaces)
    return isUnchanged(before, after) && sameSensitivity(before, after) ? { ...common, action: "no-op", after: before } : { ...common, action: "update" };
  const action = walk.session.dependencies.createsFirst(instance.declaration) ? "create-then-delete" : "delete-then-create";
  if (triggered) return { ...common, action, reason: "replace_by_triggers" };
  if (tainted) return { ...common, action, reason: "replace_because_tainted" };
  return { ...common, action, reason: requested ? "replace_by_request" : "replace_because_cannot_update" };
}
function recordLifecycle({ prior, walk }, { address, declaration }, matchesConfiguration) {
  const object = prior.get(address.text);
  if (object === void 0) return;
  const configured = walk.session.dependencies.recordedFor(declaration);
  const dependencies = matchesConfiguration ? configured : [.../* @__PURE__ */ new Set([...object.dependencies, ...configured])].sort();
  prior.set(address.text, {
    ...object,
    dependencies,
    createBeforeDestroy: walk.session.dependencies.createsFirst(declaration)
  });
}

// src/planner/planning/observing.ts
async function observeManaged(planning, instance, stored, schema, diagnostics) {
  const { walk, options } = planning;
  const connection = await connect(walk, instance, diagnostics);
  if (connection.handle.kind !== "ready") return planOrphan(planning, stored, connection, diagnostics);
  const meta = await providerMeta(walk, instance, diagnostics);
  const access = { connection, provider: connection.handle.provider, schema, meta, range: instance.declaration.range };
  const current = await loadObject(planning, stored, access, diagnostics);
  if (current === void 0) return false;
  const { object, deferred } = current;
  recordLifecycle(planning, instance, false);
  if (options.mode === "refresh-only") {
    if (deferred !== void 0) planning.changes.deferredDeclarations.add(instance.declaration.id);
    await checkPreconditions(walk, instance, diagnostics);
    if (object.value.kind !== "null") await checkPostconditions(walk, instance, object.value, diagnostics);
    return !diagnostics.hasErrors;
  }
  if (object.value.kind === "null" || !planning.isDoomed(stored.address)) return true;
  return planRemoval(planning, stored, object, { access, action: "delete", deferred }, diagnostics);
}

// src/planner/planning/planning.ts
function batchSize({ walk }) {
  return walk.run.slots.size * 4;
}

// src/planner/planning/unmanaged.ts
async function planUnmanaged(planning, instance, batch, postponing, diagnostics) {
  const { walk, changes, prior, options } = planning;
  const { address, declaration } = instance;
  const { schema } = batch;
  const isData = address.mode === "data";
  const finish = async (value2) => {
    publish(instance, value2);
    return declaration.resource.postconditions.length === 0 || options.mode === "destroy" || checkPostconditions(walk, instance, value2, diagnostics);
  };
  const lastRead = () => tryDecodeValue(planning.previous.get(address.text), schema);
  const kept = isData && options.mode === "destroy" && !options.refresh ? lastRead() : void 0;
  if (kept !== void 0) return finish(kept);
  const config = await evaluateConfig(walk, instance, schema, diagnostics);
  if (config === void 0) return false;
  const connection = await connect(walk, instance, diagnostics);
  const { handle } = connection;
  if (handle.kind === "failed") return false;
  const provider = handle.kind === "ready" ? handle.provider : await walk.session.providers.unconfigured(connection.address.source);
  if (!await validateConfig(walk, { instance, provider, config }, diagnostics)) return false;
  let postponed;
  if (config.hasUnknown) postponed = "read_because_config_unknown";
  else if (options.mode === "normal" && postponing.some((each) => changes.isPendingFor(each, address)))
    postponed = "read_because_dependency_pending";
  const isBlind = handle.kind !== "ready" || handle.configUnknown && walk.rules.deferralAllowed && postponed === void 0;
  let deferred = deferralOf(
    instance,
    batch,
    isBlind ? "provider_config_unknown" : void 0
  );
  let value;
  if (postponed === void 0 && deferred === void 0) {
    const desired = { instance, schema, provider, config, meta: await providerMeta(walk, instance, diagnostics) };
    const reading = await (isData ? readData : openEphemeral)(walk, desired, diagnostics);
    if (reading === void 0 && !failCheck(walk, instance)) return false;
    if (reading !== void 0 && "deferred" in reading) deferred = reading.deferred;
    else value = reading?.value;
  }
  const after = value ?? restoreMarks(plannedDataValue(schema.block, unmarkDeep(config)), sensitivePathsOf(config), schema);
  if (!isData) {
    if (deferred !== void 0) changes.deferredDeclarations.add(declaration.id);
    return finish(withMarks(after, EPHEMERAL));
  }
  if (value?.hasUnknown === false) prior.set(address.text, storedReading(instance, connection.address, value, schema));
  else if (options.mode !== "normal") return finish(lastRead() ?? after);
  else if (deferred === void 0) prior.delete(address.text);
  if (value?.hasUnknown) postponed = "read_because_dependency_pending";
  if (declaration.resource.check !== void 0 && options.mode === "normal") postponed ??= "read_because_check_nested";
  if (postponed !== void 0 || deferred !== void 0) {
    const read = {
      action: "read",
      reason: postponed,
      before: absentObject(schema).value,
      after,
      replacePaths: []
    };
    const entry = {
      change: changes.describe({ ...read, address, provider: connection.address }),
      provider: declaration.provider,
      stored: void 0
    };
    if (deferred === void 0) changes.record(entry);
    else changes.defer(entry, deferred, batch.deferral?.waitsFor ?? []);
  }
  return finish(after);
}

// src/planner/planning/resource.ts
async function planResource(planning, declaration) {
  const { walk, changes, options } = planning;
  const { resource, schema } = declaration;
  const diagnostics = walk.diagnosticsFor();
  const all = await expandResource(walk, declaration, diagnostics);
  if (schema === void 0) {
    for (const { address } of all) {
      const detail = `${declaration.provider.address.source} gave no schema for ${resource.type}, so ${address.text} cannot be planned.`;
      walk.diagnosticsFor(address.text).error("Resource type schema unavailable", detail, resource.range);
    }
    return false;
  }
  const batch = await prepareBatch(planning, declaration, schema, all, diagnostics);
  if (diagnostics.hasErrors) return false;
  const instances = all.filter((instance) => {
    if (planning.includes(instance.address)) return true;
    const value = tryDecodeValue(planning.prior.get(instance.address.text), schema);
    if (value !== void 0) publish(instance, value);
    return false;
  });
  const [first] = instances;
  if (first !== void 0 && resource.mode !== "ephemeral")
    changes.useSchema(declaration.provider.address, first.address, schema);
  const isObserved = resource.mode === "managed" && options.mode !== "normal";
  const postponing = resource.mode === "managed" ? [] : walk.session.dependencies.postponing(declaration);
  const planned = forEachBounded(instances, batchSize(planning), async (instance) => {
    if (walk.run.signal.aborted) return false;
    const own = instanceDiagnostics(walk, instance);
    if (resource.mode !== "managed")
      return await planUnmanaged(planning, instance, batch, postponing, own) || resource.check !== void 0;
    if (!isObserved) return planManaged(planning, instance, batch, own);
    const stored2 = planning.previous.get(instance.address.text);
    return stored2 === void 0 || observeManaged(planning, instance, stored2, schema, own);
  });
  const stored = planning.stored.get(declaration.id) ?? [];
  const claimed = new Map(stored.length === 0 ? [] : all.map((instance) => [instance.address.text, instance]));
  const unclaimed = stored.filter(({ address, deposed }) => deposed !== void 0 || !claimed.has(address.text));
  const succeeded = await Promise.all([planned, planUnclaimed(planning, unclaimed, claimed)]);
  if (isObserved) {
    const observed = stored.flatMap(({ address, deposed }) => {
      const value = deposed === void 0 ? tryDecodeValue(planning.prior.get(address.text), schema) : void 0;
      return value === void 0 ? [] : [{ address, value }];
    });
    publishObserved(walk, declaration, observed, options.mode === "destroy");
  }
  return succeeded.every(Boolean);
}
async function prepareBatch(planning, declaration, schema, instances, diagnostics) {
  const waitsFor = planning.options.mode === "destroy" ? void 0 : planning.changes.blockersOf(declaration);
  const deferral = waitsFor && { reason: "deferred_prereq", waitsFor };
  if (declaration.imports.length === 0 || planning.options.mode !== "normal" || diagnostics.hasErrors)
    return { schema, deferral, imports: /* @__PURE__ */ new Map() };
  const { requests, isUnknown } = await expandImports(planning, declaration, diagnostics);
  const configured = new Set(instances.map(({ address }) => address.text));
  for (const { address, range } of requests.values()) {
    if (configured.has(address.text) || hasUnknownKeys(planning, address)) continue;
    const detail = `The configuration has no instance ${address.text} to import into. Check its count or for_each.`;
    diagnostics.error("Configuration for import target does not exist", detail, range);
  }
  return {
    schema,
    imports: requests,
    deferral: deferral ?? (isUnknown ? { reason: "resource_config_unknown", waitsFor: [] } : void 0)
  };
}
function hasUnknownKeys({ walk }, address) {
  const module = walk.root.descendant(address.module.steps);
  const expansion = module?.resources.get(resourceText(address))?.expansion;
  return module !== void 0 && expansion !== void 0 && (module.isPlaceholder || expansion.isUnknown);
}
function planUnclaimed(planning, objects, claimed) {
  const { walk, options, changes } = planning;
  const selected = objects.filter(({ address, deposed }) => planning.includes(address, deposed));
  return forEachBounded(selected, batchSize(planning), async (stored) => {
    const { address, deposed } = stored;
    if (walk.run.signal.aborted) return false;
    if (options.mode === "normal" && hasUnknownKeys(planning, address)) {
      changes.deferredDeclarations.add(address.declaration);
      if (address.mode === "managed") changes.waitingObjects.push(stored);
      return true;
    }
    if (address.mode !== "managed") {
      planning.prior.delete(objectKey(address, deposed));
      return true;
    }
    const diagnostics = walk.diagnosticsFor(objectKey(address, deposed));
    const instance = claimed.get(address.text);
    const connection = await (instance ? connect(walk, instance, diagnostics) : connectStored(planning, stored, diagnostics));
    return connection !== void 0 && planOrphan(planning, stored, connection, diagnostics);
  });
}

// src/planner/graph/precedence.ts
var Precedence = class {
  #steps = [];
  #preferences = [];
  add(operation) {
    const step = { operation, after: /* @__PURE__ */ new Set() };
    this.#steps.push(step);
    return step;
  }
  prefer(first, second, strength) {
    if (first !== second) this.#preferences.push({ first, second, strength });
  }
  resolve() {
    const preferences = this.#preferences.filter(({ first, second }) => !second.after.has(first));
    for (const { first, second } of preferences) second.after.add(first);
    let components = this.#components();
    const dropped = components.some((members2) => members2.length > 1) ? breakCycles(components, preferences) : void 0;
    if (dropped !== void 0) components = this.#components();
    const members = components.find((each) => each.length > 1);
    if (members !== void 0) return { kind: "cycle", members };
    const steps = components.flat();
    const positions = new Map(steps.map((step, position) => [step, position]));
    const graph = steps.map(({ operation, after }) => ({
      operation,
      after: [...after].flatMap((step) => positions.get(step) ?? [])
    }));
    return { kind: "ordered", graph, dropped: dropped ?? [] };
  }
  #components() {
    return connectedComponents(this.#steps, ({ after }) => after);
  }
};
function breakCycles(components, preferences) {
  const cycleOf = /* @__PURE__ */ new Map();
  for (const members of components) if (members.length > 1) for (const step of members) cycleOf.set(step, members);
  const suspects = preferences.filter(
    ({ first, second }) => cycleOf.has(first) && cycleOf.get(first) === cycleOf.get(second)
  );
  for (const { first, second } of suspects) second.after.delete(first);
  const waitsFor = (start, goal) => {
    const reached = /* @__PURE__ */ new Set([start]);
    for (const step of reached) {
      if (step.after.has(goal)) return true;
      for (const next of step.after) if (cycleOf.get(next) === cycleOf.get(start)) reached.add(next);
    }
    return false;
  };
  return suspects.sort((a, b) => b.strength - a.strength).filter(({ first, second }) => {
    if (waitsFor(first, second)) return true;
    second.after.add(first);
    return false;
  });
}

// src/planner/graph/ordering.ts
var STRENGTH = {
  /** A removal follows a dependency that the object was not made with. */
  configuredOnly: 0,
  /** A removal goes before, or after, the changes around it. */
  aroundChanges: 1,
  /** A provider may be configured from the very object that it would have to outlive. */
  acrossProviders: 2,
  dependentsFirst: 3
};
var APPLIES = /* @__PURE__ */ new Set(["create", "read", "update", "delete-then-create", "create-then-delete", "forget-then-create"]);
var REMOVES = /* @__PURE__ */ new Set(["delete", "forget", "delete-then-create", "create-then-delete", "forget-then-create"]);
function orderExecution(declarations, changes, diagnostics) {
  const precedence = new Precedence();
  const evaluations = /* @__PURE__ */ new Map();
  for (const { id } of declarations) evaluations.set(id, precedence.add({ kind: "evaluate", declaration: id }));
  const creations = new Groups(precedence, "change");
  const removals = new Groups(precedence, "remove");
  const applies = /* @__PURE__ */ new Map();
  const appliesByKey = /* @__PURE__ */ new Map();
  for (const each of changes) {
    const { address, action } = each.change;
    if (!APPLIES.has(action)) continue;
    const step = creations.add(each, { kind: "apply", object: address.text }, evaluations.get(address.declaration));
    applies.set(address.text, step);
    const byKey = appliesByKey.get(address.declaration) ?? /* @__PURE__ */ new Map();
    appliesByKey.set(address.declaration, byKey);
    if (byKey.get(address.key)?.push(step) === void 0) byKey.set(address.key, [step]);
  }
  for (const each of changes) {
    const { address, deposed, action } = each.change;
    if (!REMOVES.has(action) || each.keepsDeposed) continue;
    const step = removals.add(
      each,
      { kind: "remove", object: objectKey(address, deposed) },
      evaluations.get(each.provider.id)
    );
    const creation = applies.get(address.text);
    if (creation === void 0) continue;
    if (deposed !== void 0) precedence.prefer(creation, step, STRENGTH.aroundChanges);
    else if (action === "create-then-delete") step.after.add(creation);
    else creation.after.add(step);
  }
  for (const { id, needs } of declarations) {
    const after = evaluations.get(id)?.after;
    for (const [needed, { keys }] of needs) {
      const named = keys && [...keys].map((key) => appliesByKey.get(needed.id)?.get(key));
      const changed = named?.every((steps) => steps !== void 0) ? named.flat() : creations.of(needed.id).map(({ exit }) => exit);
      for (const step of [evaluations.get(needed.id), ...changed]) if (step !== void 0) after?.add(step);
    }
  }
  orderRemovals(precedence, creations, removals);
  const ordering = precedence.resolve();
  if (ordering.kind === "cycle") {
    const names = ordering.members.filter(({ operation }) => operation.kind !== "barrier").map(({ operation }) => operationText(operation));
    diagnostics.error(
      "Cycle",
      `These steps wait for each other, so the plan could not be applied: ${names.sort().join(", ")}.`
    );
    return [];
  }
  for (const { first, second, strength } of ordering.dropped) {
    if (strength !== STRENGTH.dependentsFirst) continue;
    const detail = `The dependencies recorded in state form a cycle, so "${operationText(second.operation)}" will not wait for "${operationText(first.operation)}".`;
    diagnostics.warning("Recorded dependencies contradict each other", detail);
  }
  return ordering.graph;
}
function orderRemovals(precedence, creations, removals) {
  const arrange = (removal, creation, strength) => {
    if (removal.sample.removesLast) precedence.prefer(creation.exit, removal.entry, strength);
    else precedence.prefer(removal.exit, creation.entry, strength);
  };
  const dependenciesOf = ({ sample }) => {
    const recorded = new Set(sample.recorded);
    const ids = /* @__PURE__ */ new Set([...sample.recorded, ...sample.configured]);
    ids.delete(sample.change.address.declaration);
    return [...ids].map((id) => [id, recorded.has(id)]);
  };
  for (const removal of removals.all) {
    for (const [id, isRecorded] of dependenciesOf(removal)) {
      for (const used of removals.of(id)) {
        const strength = used.sample.provider === removal.sample.provider ? STRENGTH.dependentsFirst : STRENGTH.acrossProviders;
        precedence.prefer(removal.exit, used.entry, isRecorded ? strength : STRENGTH.configuredOnly);
      }
      for (const used of creations.of(id))
        arrange(removal, used, isRecorded ? STRENGTH.aroundChanges : STRENGTH.configuredOnly);
    }
  }
  for (const creation of creations.all) {
    for (const [id, isRecorded] of dependenciesOf(creation)) {
      for (const used of removals.of(id))
        arrange(used, creation, isRecorded ? STRENGTH.aroundChanges : STRENGTH.configuredOnly);
    }
  }
}
var Groups = class {
  all = [];
  #byDeclaration = /* @__PURE__ */ new Map();
  #precedence;
  #verb;
  constructor(precedence, verb) {
    this.#precedence = precedence;
    this.#verb = verb;
  }
  of(declaration) {
    return [...this.#byDeclaration.get(declaration)?.values() ?? []];
  }
  add(sample, operation, prerequisite) {
    const { declaration } = sample.change.address;
    const groups = this.#byDeclaration.get(declaration) ?? /* @__PURE__ */ new Map();
    this.#byDeclaration.set(declaration, groups);
    const place = `${sample.removesLast} ${sample.provider.id} ${sample.recorded.join(" ")}`;
    let group = groups.get(place);
    if (group === void 0) {
      const barrier = () => this.#precedence.add({ kind: "barrier", label: `${this.#verb} ${declaration}` });
      group = { sample, entry: barrier(), exit: barrier() };
      if (prerequisite !== void 0) group.entry.after.add(prerequisite);
      groups.set(place, group);
      this.all.push(group);
    }
    const step = this.#precedence.add(operation);
    step.after.add(group.entry);
    group.exit.after.add(step);
    return step;
  }
};
function operationText(operation) {
  switch (operation.kind) {
    case "evaluate":
      return `evaluate ${operation.declaration}`;
    case "apply":
    case "remove":
      return `${operation.kind} ${operation.object}`;
    case "barrier":
      return operation.label;
  }
}

// src/planner/planning/settle.ts
function settle(planning, walked, diagnostics) {
  const { changes, options, walk } = planning;
  const { remaining, keepingDeposed } = deferWhatIsInUse(planning, diagnostics);
  for (const entry of inheritCreateFirst(remaining)) changes.release(entry);
  if (options.mode === "refresh-only" || walk.run.diagnostics.hasErrors) return [];
  const ordered = changes.final.map((entry) => {
    const { change, provider, stored } = entry;
    const declaration = changes.declarationOf(entry);
    const configured = declaration === void 0 ? [] : walk.session.dependencies.recordedFor(declaration);
    const recorded = stored === void 0 ? configured : stored.dependencies;
    return {
      change,
      provider,
      configured,
      recorded,
      removesLast: removesLast(entry),
      keepsDeposed: keepingDeposed.has(change.address.text)
    };
  });
  const evaluated = options.mode === "destroy" ? withNeeds(ordered.map(({ provider }) => provider)) : walked;
  return orderExecution(evaluated, ordered, diagnostics);
}
function removesLast({ change, stored }) {
  if (change.action === "delete" || change.action === "forget")
    return change.deposed !== void 0 || (stored?.createBeforeDestroy ?? false);
  return change.action === "create-then-delete";
}
function deferWhatIsInUse({ changes, prior }, diagnostics) {
  const usersOf = /* @__PURE__ */ new Map();
  const notReplaced = /* @__PURE__ */ new Set();
  const keeping = /* @__PURE__ */ new Set();
  let remaining = changes.held;
  let noted = 0;
  for (let isSettled = changes.deferredDeclarations.size === 0; !isSettled; ) {
    const count = remaining.length;
    for (const object of changes.waitingObjects.slice(noted)) {
      for (const id of object.dependencies)
        usersOf.set(id, (usersOf.get(id) ?? /* @__PURE__ */ new Set()).add(object.address.declaration));
    }
    noted = changes.waitingObjects.length;
    remaining = remaining.filter((entry) => {
      const { change, stored } = entry;
      const { declaration, text } = change.address;
      const blockers = changes.upstreamAmong(declaration, notReplaced);
      const users = destroys(change) ? [...usersOf.get(declaration) ?? []].sort() : [];
      if (blockers.length + users.length === 0) return true;
      const isAwaited = change.action !== "delete" && users.some((user) => changes.upstreamAmong(user, /* @__PURE__ */ new Set([declaration])).length > 0);
      if (blockers.length === 0 && isAwaited && change.action === "create-then-delete") {
        if (!keeping.has(entry) && stored !== void 0) changes.waitingObjects.push(stored);
        keeping.add(entry);
        return true;
      }
      if (blockers.length === 0 && isAwaited) {
        const detail = `Replacing ${text} would destroy it while ${users.join(", ")} still uses it. If that is waiting for the new object, no later round can go on: set create_before_destroy on ${declaration}.`;
        diagnostics.warning("Replacement deferred", detail, changes.declarationOf(entry)?.range);
      }
      keeping.delete(entry);
      if (change.action !== "delete") notReplaced.add(declaration);
      if (change.importing !== void 0) prior.delete(text);
      changes.defer(entry, "deferred_prereq", blockers.length > 0 ? blockers : users);
      return false;
    });
    isSettled = remaining.length === count && changes.waitingObjects.length === noted;
  }
  for (const entry of keeping) {
    const { change } = entry;
    const deletion = {
      ...change,
      action: "delete",
      reason: void 0,
      after: nullValue(change.before.type),
      replacePaths: []
    };
    changes.defer(
      { ...entry, change: deletion, stored: void 0 },
      "deferred_prereq",
      [...usersOf.get(change.address.declaration) ?? []].sort()
    );
  }
  return { remaining, keepingDeposed: new Set([...keeping].map(({ change }) => change.address.text)) };
}
function inheritCreateFirst(entries) {
  const inheriting = /* @__PURE__ */ new Set();
  const flips = ({ change, stored }) => change.action === "delete-then-create" && stored?.createBeforeDestroy === true && inheriting.has(change.address.declaration);
  for (let size = -1; size !== inheriting.size; ) {
    size = inheriting.size;
    for (const entry of entries) {
      if (entry.stored !== void 0 && (removesLast(entry) || flips(entry)))
        for (const id of entry.stored.dependencies) inheriting.add(id);
    }
  }
  return entries.map(
    (entry) => flips(entry) ? { ...entry, change: { ...entry.change, action: "create-then-delete" } } : entry
  );
}

// src/planner/planning/plan-component.ts
async function planComponent(component, outer, options) {
  const run = { ...outer, diagnostics: new Diagnostics((diagnostic) => outer.diagnostics.report(diagnostic)) };
  const mistakes = new Diagnostics((diagnostic) => run.diagnostics.report(diagnostic));
  const managed = [...options.state.objects.values()].filter(({ address }) => address.mode === "managed");
  const recordedProviders = [...new Map(managed.map(({ provider }) => [providerText(provider), provider])).values()];
  const session = await openSession(
    component,
    run,
    { recordedProviders, deferralAllowed: options.allowDeferral },
    mistakes
  );
  try {
    checkOptions(options, mistakes);
    checkApplyTimeVariables(session.graph, options.applyTimeVariables ?? [], mistakes);
    const isValid = !mistakes.hasErrors && await validateSession(session, { providerBlocks: false });
    return isValid ? await planSession(session, options) : unplanned(component, options);
  } finally {
    await session.providers.close();
  }
}
function unplanned({ address }, { state, mode }) {
  const states = { previousState: state, priorState: state };
  const action = mode === "destroy" ? "delete" : mode === "refresh-only" ? "read" : "update";
  const summary = {
    address,
    action,
    complete: false,
    dependsOn: [],
    outputs: [],
    ...states,
    checks: [],
    relevantAttributes: [],
    graph: []
  };
  return { summary, outputs: /* @__PURE__ */ new Map(), hasDeferrals: false, hasChanges: false };
}
async function planSession(session, options) {
  const { graph, run, component } = session;
  const { state, mode, allowDeferral } = options;
  const walk = new Walk(session, {
    phase: "plan",
    allowsUnknownKeys: allowDeferral || mode === "destroy",
    deferralAllowed: allowDeferral,
    onlyObserves: mode !== "normal"
  });
  const diagnostics = walk.diagnosticsFor();
  const moves = explicitMoves(graph.root);
  const { objects, origins } = applyMoves(graph.root, moves, state.objects, run.dialect.name, diagnostics);
  const stored = /* @__PURE__ */ new Map();
  for (const object of objects.values()) {
    if (stored.get(object.address.declaration)?.push(object) === void 0)
      stored.set(object.address.declaration, [object]);
  }
  const { selection, isDoomed } = chooseScope(session, options, [...objects.values()]);
  const changes = new ChangeLog(session, options, origins);
  const planning = {
    walk,
    options,
    stored,
    origins,
    previous: objects,
    prior: new Map(objects),
    changes,
    includes: selection.includes,
    isDoomed
  };
  checkMovesAreIncluded(planning, diagnostics);
  if (diagnostics.hasErrors) return unplanned(component, options);
  const walked = await walkDeclarations(planning, selection);
  checkMovedAway(walk, moves, diagnostics);
  if (run.signal.aborted) diagnostics.error("Operation cancelled", "The plan was interrupted before it was complete.");
  if (!run.diagnostics.hasErrors) checkNamedAddresses(planning, diagnostics);
  const executionGraph = settle(planning, walked, diagnostics);
  for (const { address, provider } of planning.prior.values()) {
    const schema = session.schemas.get(provider.source)?.resource(address.mode, address.type);
    if (schema !== void 0) changes.useSchema(provider, address, schema);
  }
  const outputs = outputChanges(planning, walked, selection.isPartial);
  const changedOutputs = outputs.filter(({ action }) => action !== "no-op").map(({ name }) => name);
  const changed = changes.final.map(({ change }) => change).filter(({ action }) => action !== "no-op");
  const dropped = mode === "destroy" ? [...planning.prior.values()].filter(({ address }) => address.mode === "data") : [];
  const hasDeferrals = changes.deferredDeclarations.size > 0;
  const summary = {
    ...unplanned(component, options).summary,
    complete: !hasDeferrals && options.deferAll === void 0 && !selection.isPartial && !run.diagnostics.hasErrors,
    outputs,
    previousState: { ...state, objects: planning.previous },
    priorState: { ...state, objects: planning.prior },
    checks: walk.checks.results(graph),
    relevantAttributes: relevantAttributes(graph, [
      ...[...changed, ...dropped].map(({ address }) => address),
      ...outputsToTrace(walk, walked, changedOutputs)
    ]),
    graph: executionGraph
  };
  const hasChanges = changed.length + changedOutputs.length + origins.size > 0 || changes.final.some(({ change }) => change.importing);
  return { summary, outputs: walk.root.outputs, hasDeferrals, hasChanges };
}
function chooseScope({ graph, dependencies }, options, objects) {
  if (options.mode !== "destroy")
    return { selection: select(graph, dependencies, options, objects), isDoomed: () => false };
  const isDoomed = selectForDestroy(options, objects);
  const isPartial = options.targets.length + options.excludes.length > 0;
  if (!isPartial && objects.length > 0) return { selection: selectAll(graph), isDoomed };
  const doomed = objects.filter(({ address }) => isDoomed(address));
  const declarations = withNeeds(
    doomed.flatMap(
      ({ address, provider }) => graph.byId.get(address.declaration) ?? recordedProvider(graph, provider) ?? []
    )
  );
  const includes = (address) => {
    const declaration = graph.byId.get(address.declaration);
    return declaration === void 0 ? isDoomed(address) : declarations.has(declaration);
  };
  return { selection: { isPartial, declarations, includes }, isDoomed };
}
async function walkDeclarations(planning, selection) {
  const { walk, stored } = planning;
  const { graph } = walk.session;
  const declarations = graph.declarations.filter((each) => selection.declarations.has(each));
  try {
    const visit = (each) => each.kind === "resource" ? planResource(planning, each) : evaluateNamedValue(walk, each);
    const walked = await visitInOrder(declarations, ({ needs }) => needs.keys(), visit, walk.run.signal);
    const unconfigured = [...stored].flatMap(([id, objects]) => graph.byId.has(id) ? [] : objects);
    const reachable = unconfigured.filter((object) => {
      const provider = providerOfStored(planning, object);
      return provider === void 0 || walked.has(provider) || object.address.mode !== "managed";
    });
    await planUnclaimed(planning, reachable, /* @__PURE__ */ new Map());
    return walked;
  } finally {
    await walk.end();
  }
}
function outputsToTrace(walk, walked, changed) {
  const inner = [...walked].filter((each) => each.kind === "output" && !isRootOutput(each));
  return [
    ...changed.map((name) => ({ declaration: `output.${name}`, module: ROOT_MODULE })),
    ...inner.flatMap(
      ({ id, tree }) => walk.instancesOf(tree).map(({ address }) => ({ declaration: id, module: address }))
    )
  ];
}

export {
  outputChange,
  planComponent
};
