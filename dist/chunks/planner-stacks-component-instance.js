import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  fills,
  moduleTreesOf,
  providerSlots,
  reportInvalidReference,
  reportMissingSlot,
  stackReference
} from "./engines-stack-stack.js";
import {
  EMPTY_STACK,
  groupOf,
  parseComponentAddress,
  stackAddressText
} from "./language-stack-addresses.js";
import {
  validateComponent
} from "./planner-validating-imports.js";
import {
  EvaluationFunctions,
  ProviderCalls,
  SINGLE,
  collect,
  configureProvider,
  expansionOf,
  finalVariableValue,
  forEachBounded,
  unknownVariableValue
} from "./engines-builtin-provider-hosts.js";
import {
  decodeBody,
  isSameProvider
} from "./engines-builtin-remote-state.js";
import {
  callsIn,
  traversalsIn
} from "./engines-state-id.js";
import {
  conform,
  evaluate
} from "./language-expressions-calls.js";
import {
  Diagnostics,
  argumentsIn,
  emptyBody,
  placeOf
} from "./language-diagnostics.js";
import {
  ConversionError,
  tryConvert
} from "./language-values-convert.js";
import {
  EPHEMERAL,
  SENSITIVE,
  withMarks
} from "./language-values-marks.js";
import {
  BOOL,
  DYNAMIC_UNKNOWN,
  STRING,
  boolValue,
  isKeyed,
  objectValue,
  stringValue,
  unknownValue
} from "./language-values-construct.js";
import {
  UNKNOWN_KEY,
  keyText,
  within
} from "./language-addresses.js";
import {
  didYouMean
} from "./language-suggestion.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/stacks/walk.ts
var UNDERIVED = { sources: /* @__PURE__ */ new Set(), failed: false };
function combine(parts) {
  return { sources: new Set(parts.flatMap(({ sources }) => [...sources])), failed: parts.some(({ failed }) => failed) };
}
function once(compute) {
  let result;
  return () => {
    result ??= compute();
    return result;
  };
}
async function allEnded(work) {
  await Promise.allSettled(work);
  return Promise.all(work);
}
function diagnosticsWithin(address, run) {
  return new Diagnostics(
    (diagnostic) => run.diagnostics.report({ ...diagnostic, address: diagnostic.address ?? (address || void 0) })
  );
}

// src/planner/stacks/stack-scope.ts
var NO_BINDINGS = /* @__PURE__ */ new Map();
function bindingsOf({ key, value }) {
  if (key === void 0) return NO_BINDINGS;
  return /* @__PURE__ */ new Map([
    ["each.key", key === UNKNOWN_KEY ? unknownValue(STRING, { notNull: true }) : stringValue(String(key))],
    ["each.value", value ?? DYNAMIC_UNKNOWN]
  ]);
}
var StackScope = class {
  #walk;
  #config;
  #address;
  #compute;
  #results = /* @__PURE__ */ new Map();
  constructor(walk, config, address, compute) {
    this.#walk = walk;
    this.#config = config;
    this.#address = address;
    this.#compute = compute;
  }
  lookUp(reference) {
    const result = this.#results.get(reference.id) ?? Promise.resolve(reference).then(this.#compute);
    this.#results.set(reference.id, result);
    return result;
  }
  evaluate(expression, bindings = NO_BINDINGS) {
    return this.evaluateWith([expression], bindings, (scope, diagnostics) => evaluate(expression, scope, diagnostics));
  }
  /** `work` may use only these expressions. It does not run if something that they refer to has failed. */
  async evaluateWith(expressions, bindings, work, builtIn = this.#walk.run.functions) {
    const { run, phase, providers } = this.#walk;
    const values = new Map([...bindings, ["terraform.applying", withMarks(boolValue(phase === "apply"), EPHEMERAL)]]);
    const references = expressions.flatMap(traversalsIn).flatMap((traversal) => stackReference(traversal) ?? []);
    const used = await allEnded(
      references.map(async (reference) => {
        if (values.has(reference.id)) return UNDERIVED;
        const result = await this.lookUp(reference);
        values.set(reference.id, result.value);
        return result;
      })
    );
    const { sources, failed } = combine(used);
    if (failed) return { value: DYNAMIC_UNKNOWN, sources, failed };
    const resolve = (traversal, diagnostics2) => {
      const reference = stackReference(traversal);
      const value2 = reference && values.get(reference.id);
      if (!value2) reportInvalidReference(traversal, diagnostics2);
      return reference && value2 && { value: value2, consumed: reference.consumed };
    };
    let value = DYNAMIC_UNKNOWN;
    let problems = new Diagnostics();
    await providers.withFunctions(this.#config, builtIn, expressions.flatMap(callsIn), (functions) => {
      problems = new Diagnostics();
      value = work({ resolve, functions, dialect: run.dialect.name }, problems);
    });
    const diagnostics = diagnosticsWithin(this.#address, run);
    for (const problem of problems.all) diagnostics.report(problem);
    return { value, sources, failed: problems.hasErrors };
  }
};

// src/planner/stacks/named-values.ts
function splitInputs(inputs, declared, range, diagnostics) {
  const given = givenInputs(inputs, declared, range, diagnostics);
  return new Map(
    [...declared].map(([name, variable]) => [name, finalVariableValue(variable, given.get(name), diagnostics, range)])
  );
}
function givenInputs(inputs, declared, range, diagnostics) {
  if (inputs === void 0 || inputs.kind === "null") return /* @__PURE__ */ new Map();
  if (!isKeyed(inputs)) {
    if (inputs.kind !== "unknown")
      diagnostics.error("Invalid inputs", '"inputs" takes an object, with an attribute for each variable.', range);
    return new Map([...declared.keys()].map((name) => [name, withMarks(DYNAMIC_UNKNOWN, inputs.marks)]));
  }
  for (const name of inputs.entries.keys()) {
    if (declared.has(name) || inputs.marks !== 0) continue;
    diagnostics.warning(
      "Value for undeclared variable",
      `No variable takes the input "${name}".${didYouMean(name, declared.keys())}`,
      range
    );
  }
  return new Map([...inputs.entries].map(([name, value]) => [name, withMarks(value, inputs.marks)]));
}
async function validatedVariable({ name, validations }, given, scope) {
  if (given.failed || validations.length === 0) return given;
  const expressions = validations.flatMap(({ condition, errorMessage }) => [condition, errorMessage]);
  const checked = await scope.evaluateWith(
    expressions,
    /* @__PURE__ */ new Map([[`var.${name}`, given.value]]),
    (inner, diagnostics) => {
      for (const validation of validations) {
        const failure = failureOf(validation, inner, diagnostics);
        if (failure !== void 0) diagnostics.error("Invalid value for variable", failure, validation.condition.range);
      }
      return given.value;
    }
  );
  return { value: given.value, ...combine([given, checked]) };
}
function failureOf({ condition, errorMessage }, scope, diagnostics) {
  const result = tryConvert(evaluate(condition, scope, diagnostics), BOOL);
  if (result === void 0 || result.kind === "null")
    diagnostics.error("Invalid condition result", "A condition must be true or false.", condition.range);
  if (result?.kind !== "bool" || result.value) return void 0;
  const message = tryConvert(evaluate(errorMessage, scope, diagnostics), STRING);
  if (message?.kind === "string" && message.marks === 0) return message.value.trim();
  return "The condition failed. Its message is not shown, because it is sensitive, ephemeral or not known yet.";
}
function evaluateOutput(output, isRoot, scope) {
  const { name, expression, constraint, sensitive, ephemeral, range } = output;
  return scope.evaluateWith([expression], NO_BINDINGS, (inner, diagnostics) => {
    let value = evaluate(expression, inner, diagnostics);
    try {
      if (constraint) value = conform(value, constraint);
    } catch (error) {
      if (!(error instanceof ConversionError)) throw error;
      const reason = value.deepMarks === 0 ? `: ${error.located}` : "";
      diagnostics.error(
        "Invalid output value",
        `The value of "${name}" does not fit its type${reason}.`,
        expression.range
      );
    }
    if (ephemeral && isRoot) {
      diagnostics.error(
        "Ephemeral output value not allowed on root stack",
        `"${name}" would be stored in the state.`,
        range
      );
    } else if (value.deepMarks & EPHEMERAL && !ephemeral) {
      diagnostics.error(
        "Ephemeral value not allowed",
        `The output "${name}" is given an ephemeral value.`,
        expression.range
      );
    }
    return withMarks(value, (sensitive ? SENSITIVE : 0) | (ephemeral ? EPHEMERAL : 0));
  });
}

// src/planner/stacks/component-instance.ts
function componentInstance(placement, tree, config) {
  const { walk, block, steps, fate, isTentative, scope, bindings, provenance } = placement;
  const address = stackAddressText(steps);
  const prepare = once(async () => {
    const diagnostics = diagnosticsWithin(address, walk.run);
    const [inputs, slots] = await Promise.all([
      block.inputs && scope.evaluate(block.inputs, bindings),
      allEnded(
        providerSlots(block, tree, config.requiredProviders).map((slot) => fillSlot(slot, placement, diagnostics))
      )
    ]);
    const { sources, failed } = combine([provenance, inputs ?? UNDERIVED, ...slots]);
    const declared = tree.module.variables;
    const variables = "from" in block || failed ? recordedInputs(walk.stored.components.get(address)?.inputs, declared.keys()) : splitInputs(inputs?.value, declared, block.inputs?.range ?? block.range, diagnostics);
    const borrowProvider = async (wanted) => {
      const slot = slots.find((candidate) => fills(candidate, wanted));
      if (slot) return slot.provider ? walk.providers.configured(slot.provider) : { kind: "unknown" };
      reportMissingSlot(wanted, "objects that are still in the state", block, diagnostics);
      return { kind: "failed" };
    };
    return { sources, failed: failed || diagnostics.hasErrors, component: { address, tree, variables, borrowProvider } };
  });
  return { steps, address, tree, fate, isTentative, range: block.range, prepare };
}
function recordedInputs(recorded, names) {
  return new Map([...names].map((name) => [name, recorded?.get(name) ?? DYNAMIC_UNKNOWN]));
}
async function fillSlot(slot, { walk, scope, bindings }, diagnostics) {
  const { value, sources, failed } = await scope.evaluate(slot.expression, bindings);
  const provider = walk.providers.referredToBy(value);
  if (!failed && value.kind !== "unknown" && !(provider && isSameProvider(provider.source, slot.source))) {
    const found = provider ? `${provider.address} configures ${provider.source}` : "this is not one instance of a provider block";
    const detail = `A configuration of ${slot.source} is needed here, and ${found}.`;
    diagnostics.error("Invalid provider configuration", detail, slot.expression.range);
  }
  return { ...slot, provider, sources, failed };
}

// src/planner/stacks/stored-addresses.ts
var indexes = /* @__PURE__ */ new WeakMap();
var withoutKeys = (steps) => stackAddressText(steps.map((step) => ({ ...step, key: void 0 })));
function indexOf(stored) {
  let index = indexes.get(stored);
  if (index) return index;
  index = /* @__PURE__ */ new Map();
  for (const address of stored.components.keys()) {
    const steps = parseComponentAddress(address) ?? [];
    for (let length = 1; length <= steps.length; length++) {
      const prefix = steps.slice(0, length);
      const declaration = withoutKeys(prefix);
      index.set(declaration, (index.get(declaration) ?? /* @__PURE__ */ new Map()).set(stackAddressText(prefix), prefix));
    }
  }
  indexes.set(stored, index);
  return index;
}
function storedAddresses(stored, pattern) {
  const candidates = indexOf(stored).get(withoutKeys(pattern));
  const exact = candidates?.get(stackAddressText(pattern));
  if (!pattern.some(({ key }) => key === UNKNOWN_KEY)) return exact ? [exact] : [];
  return [...candidates?.values() ?? []].filter(
    (steps) => pattern.every(({ key }, position) => {
      const found = steps[position]?.key;
      return key === UNKNOWN_KEY ? found !== void 0 : key === found;
    })
  );
}

// src/planner/stacks/stack-instance.ts
var MAX_COMPONENT_INSTANCES = 1e4;
var CONCURRENT_INSTANCES = 32;
var FAILED = { value: DYNAMIC_UNKNOWN, sources: /* @__PURE__ */ new Set(), failed: true };
var StackInstance = class _StackInstance {
  place;
  scope;
  #address;
  #groups = /* @__PURE__ */ new Map();
  #children = [];
  constructor(place) {
    this.place = place;
    this.#address = stackAddressText(place.steps);
    this.scope = new StackScope(place.walk, place.tree.config, this.#address, (reference) => this.#compute(reference));
  }
  static embedded({ walk, block, steps, fate, isTentative, scope, bindings, provenance }, tree) {
    const variables = once(async () => {
      const inputs = block.inputs && await scope.evaluate(block.inputs, bindings);
      if (inputs?.failed) return { ...inputs, values: /* @__PURE__ */ new Map() };
      const diagnostics = diagnosticsWithin(stackAddressText(steps), walk.run);
      const values = splitInputs(inputs?.value, tree.config.variables, block.inputs?.range ?? block.range, diagnostics);
      return { sources: (inputs ?? UNDERIVED).sources, failed: diagnostics.hasErrors, values };
    });
    return new _StackInstance({ walk, tree, steps, fate, isTentative, provenance, variables });
  }
  /** This instance and those within it. Complete once `visit` has ended. */
  *withDescendants() {
    yield this;
    for (const child of this.#children) yield* child.withDescendants();
  }
  /** Works out everything but `removed` blocks, used or not. The provenance names every component within. */
  visit = once(async () => {
    const { tree, steps, fate } = this.place;
    const { variables, locals, providers, components, stacks, outputs } = tree.config;
    const lookUpAll = (kind, names) => [...names].map((name) => this.scope.lookUp({ kind, name, id: `${kind}.${name}`, consumed: 1 }));
    const isKept = fate === "keep";
    const results = /* @__PURE__ */ new Map();
    const parts = await allEnded([
      ...lookUpAll("var", variables.keys()),
      ...lookUpAll("local", isKept ? locals.keys() : []),
      ...lookUpAll("provider", providers.keys()),
      ...lookUpAll("stack", stacks.keys()),
      ...lookUpAll("component", isKept ? components.keys() : []),
      ...[...components.values()].map(
        (block) => this.#group(block).then((group) => ({ ...group, sources: /* @__PURE__ */ new Set([group]) }))
      ),
      ...[...isKept || steps.length > 0 ? outputs.values() : []].map(async (output) => {
        const result = await evaluateOutput(output, steps.length === 0, this.scope);
        results.set(output.name, result);
        return result;
      })
    ]);
    return { ...combine(parts), outputs: results };
  });
  async expand(forEach) {
    if (!forEach) return { ...UNDERIVED, expansion: SINGLE };
    const { value, sources, failed } = await this.scope.evaluate(forEach);
    const diagnostics = diagnosticsWithin(this.#address, this.place.walk.run);
    const expansion = failed ? void 0 : expansionOf({ kind: "for_each", expression: forEach }, value, diagnostics);
    return {
      sources,
      failed: !expansion,
      expansion: expansion ?? { kind: "for_each", instances: [], isUnknown: false }
    };
  }
  async #compute({ kind, name }) {
    const { variables, locals, providers, components, stacks } = this.place.tree.config;
    const variable = kind === "var" && variables.get(name);
    if (variable) {
      const { values, sources, failed } = await this.place.variables();
      return validatedVariable(variable, { value: values.get(name) ?? DYNAMIC_UNKNOWN, sources, failed }, this.scope);
    }
    const local = kind === "local" && locals.get(name);
    if (local) return this.scope.evaluate(local.expression);
    const provider = kind === "provider" && providers.get(name);
    if (provider) return this.#providerValue(provider);
    const component = kind === "component" && components.get(name);
    if (component) return this.#componentValue(component);
    const stack = kind === "stack" && stacks.get(name);
    return stack ? this.#stackValue(stack) : FAILED;
  }
  async #providerValue({ type, name, forEach, config, range }) {
    const { walk, tree } = this.place;
    const source = tree.config.requiredProviders.get(type)?.source ?? "";
    const [expanded, schemas] = await Promise.all([
      this.expand(forEach),
      walk.providers.schemas(source, walk.run.diagnostics)
    ]);
    if (!schemas) return FAILED;
    const subject = { range, body: config, schema: schemas.provider };
    const body = config ?? emptyBody(range);
    const values = /* @__PURE__ */ new Map();
    const configs = await allEnded(
      expanded.expansion.instances.map(async (repeated) => {
        const decoded = await this.scope.evaluateWith(
          argumentsIn(body),
          bindingsOf(repeated),
          (scope, diagnostics) => decodeBody(body, schemas.provider, scope, diagnostics),
          walk.run.credentialFunctions
        );
        if (decoded.failed || repeated.key === UNKNOWN_KEY) return decoded;
        const address = within(this.#address, `provider.${type}.${name}${keyText(repeated.key)}`);
        values.set(repeated.key, walk.providers.declare({ address, source, config: decoded.value, subject }));
        return decoded;
      })
    );
    return {
      ...combine([expanded, ...configs]),
      value: collect(expanded.expansion, (key) => values.get(key) ?? DYNAMIC_UNKNOWN)
    };
  }
  async #instancesOf(block) {
    const { walk, steps, fate, isTentative, provenance: outer } = this.place;
    const { kind, name } = block;
    const [expanded, ...awaited] = await Promise.all([
      this.expand(block.forEach),
      ...block.dependsOn.map((target) => this.#dependency(target))
    ]);
    const { expansion } = expanded;
    const provenance = combine([outer, expanded, ...awaited]);
    const stored = expansion.isUnknown ? storedAddresses(walk.stored, [...steps, { kind, name, key: UNKNOWN_KEY }]) : [];
    const existing = stored.map((address) => ({ key: address.at(-1)?.key }));
    const repeats = expansion.isUnknown && fate !== "keep" ? existing : [...existing, ...expansion.instances];
    if (walk.instances.length + repeats.length > MAX_COMPONENT_INSTANCES) {
      walk.run.diagnostics.error(
        "Too many components",
        `A deployment may have ${MAX_COMPONENT_INSTANCES} component instances.`,
        block.range
      );
      return { ...FAILED, expansion, placements: [] };
    }
    const placements = repeats.map(
      (repeated) => ({
        walk,
        block,
        steps: [...steps, { kind, name, key: repeated.key }],
        fate,
        isTentative: isTentative || expansion.isUnknown && fate === "keep",
        scope: this.scope,
        bindings: bindingsOf(repeated),
        provenance
      })
    );
    return { ...provenance, expansion, placements };
  }
  /** `depends_on` names a whole block, whatever follows the block's name. */
  #dependency(target) {
    return this.scope.evaluate({ ...target, steps: target.steps.slice(0, 1) });
  }
  #group(block) {
    const find = async () => {
      const { walk, tree, steps } = this.place;
      const found = await this.#instancesOf(block);
      const module = tree.modules.get(block);
      const instances = module ? found.placements.map((placement) => componentInstance(placement, module, tree.config)) : [];
      walk.instances.push(...instances);
      if (module && instances.length === 0 && !found.failed) walk.unused.add(module);
      return {
        ...found,
        address: groupOf([...steps, { kind: "component", name: block.name, key: void 0 }]),
        instances
      };
    };
    const group = this.#groups.get(block) ?? find();
    this.#groups.set(block, group);
    return group;
  }
  async #componentValue(block) {
    const group = await this.#group(block);
    const values = /* @__PURE__ */ new Map();
    const succeeded = await forEachBounded(group.instances, CONCURRENT_INSTANCES, async (instance) => {
      const outputs = await this.place.walk.outputsOf(instance);
      const names = [...instance.tree.module.outputs.keys()];
      values.set(
        instance.steps.at(-1)?.key,
        objectValue(names.map((name) => [name, outputs?.get(name) ?? DYNAMIC_UNKNOWN]))
      );
      return outputs !== void 0;
    });
    const sources = group.instances.length === 0 ? group.sources : /* @__PURE__ */ new Set([group]);
    return {
      value: collect(group.expansion, (key) => values.get(key) ?? DYNAMIC_UNKNOWN),
      sources,
      failed: group.failed || !succeeded
    };
  }
  async #stackValue(block) {
    const found = await this.#instancesOf(block);
    const tree = this.place.tree.children.get(block);
    if (!tree) return FAILED;
    const values = /* @__PURE__ */ new Map();
    const visits = await allEnded(
      found.placements.map(async (placement) => {
        const child = _StackInstance.embedded(placement, tree);
        this.#children.push(child);
        const visited = await child.visit();
        values.set(
          placement.steps.at(-1)?.key,
          objectValue([...visited.outputs].map(([name, { value }]) => [name, value]))
        );
        return visited;
      })
    );
    return {
      ...combine([found, ...visits]),
      value: collect(found.expansion, (key) => values.get(key) ?? DYNAMIC_UNKNOWN)
    };
  }
};

// src/planner/stacks/discovery.ts
async function discover(walk, root) {
  const top = new StackInstance({
    walk,
    tree: root.tree,
    steps: [],
    fate: root.isDestroy ? "destroy" : "keep",
    isTentative: false,
    provenance: UNDERIVED,
    variables: async () => ({ ...UNDERIVED, values: root.variables })
  });
  const { outputs } = await top.visit();
  await followRemovals(top);
  return { instances: resolveClaims(walk), outputs };
}
async function followRemovals(top) {
  for (const stack of top.withDescendants()) {
    const { walk, tree } = stack.place;
    for (const removal of tree.config.removals) {
      const module = tree.modules.get(removal);
      const child = tree.children.get(removal);
      for (const placement of await removedPlacements(stack, removal)) {
        if (module) walk.instances.push(componentInstance(placement, module, tree.config));
        if (!child) continue;
        const removed = StackInstance.embedded(placement, child);
        await removed.visit();
        await followRemovals(removed);
      }
    }
  }
}
async function removedPlacements(stack, block) {
  const { scope, place } = stack;
  const { walk } = place;
  const expanded = await stack.expand(block.forEach);
  const fate = block.destroy ? "destroy" : "forget";
  const found = await allEnded(
    expanded.expansion.instances.map(async (repeated) => {
      const bindings = bindingsOf(repeated);
      const keys = await allEnded(block.from.map(({ key }) => evaluateKey(key, scope, bindings)));
      const provenance = combine([place.provenance, expanded, ...keys]);
      const pattern = [
        ...place.steps,
        ...block.from.map((step, index) => ({ ...step, key: keys[index]?.key }))
      ];
      const isTentative = place.isTentative || expanded.expansion.isUnknown || pattern.some(({ key }) => key === UNKNOWN_KEY);
      if (provenance.failed) return [];
      if (!isTentative) refuseStillDeclared(walk, pattern, block);
      return storedAddresses(walk.stored, pattern).map((steps) => ({
        walk,
        block,
        steps,
        fate,
        isTentative,
        scope,
        bindings,
        provenance
      }));
    })
  );
  return found.flat();
}
async function evaluateKey(expression, scope, bindings) {
  if (!expression) return { ...UNDERIVED, key: void 0 };
  const { value, sources, failed } = await scope.evaluateWith([expression], bindings, (inner, diagnostics) => {
    const written = evaluate(expression, inner, diagnostics);
    const key = tryConvert(written, STRING);
    if (!key || key.kind === "null" || key.marks !== 0) {
      diagnostics.error(
        "Invalid 'from' attribute",
        "A key is a string that is neither sensitive nor ephemeral.",
        expression.range
      );
    }
    return key ?? written;
  });
  return { sources, failed, key: value.kind === "string" ? value.value : UNKNOWN_KEY };
}
function refuseStillDeclared(walk, pattern, block) {
  const address = stackAddressText(pattern);
  const declared = walk.instances.find(
    (instance) => instance.address === address || instance.address.startsWith(`${address}.`)
  );
  if (declared && !declared.isTentative && declared.fate === "keep") reportConflict(walk, declared, block);
}
function reportConflict(walk, first, second) {
  const detail = `${first.address} is already claimed by the block at ${placeOf(first.range)}.`;
  walk.run.diagnostics.error(
    first.fate === "keep" ? "Component exists for removed block" : "Duplicate removed block",
    detail,
    second.range
  );
}
function resolveClaims(walk) {
  const claims = /* @__PURE__ */ new Map();
  for (const instance of walk.instances) {
    const earlier = claims.get(instance.address);
    if (!earlier) claims.set(instance.address, instance);
    else if (!earlier.isTentative && !instance.isTentative) reportConflict(walk, earlier, instance);
  }
  return claims;
}

// src/planner/stacks/providers.ts
var REFERENCE = "provider configuration";
var StackProviders = class {
  #run;
  #deferralAllowed;
  #declared = /* @__PURE__ */ new Map();
  #handles = /* @__PURE__ */ new Map();
  #started = [];
  #forFunctions = /* @__PURE__ */ new Map();
  #schemas = /* @__PURE__ */ new Map();
  #calls;
  constructor(run, deferralAllowed) {
    this.#run = run;
    this.#deferralAllowed = deferralAllowed;
    this.#calls = new ProviderCalls(run, this.#schemas, (source) => {
      const provider = this.#forFunctions.get(source) ?? this.#start(source);
      this.#forFunctions.set(source, provider);
      return provider;
    });
  }
  async schemas(source, diagnostics) {
    try {
      this.#schemas.set(source, await this.#run.providers.schemas(source));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      diagnostics.error("Failed to load provider schema", `${source}: ${error.message}`);
    }
    return this.#schemas.get(source);
  }
  /** Gives the value that refers to it. */
  declare(instance) {
    this.#declared.set(instance.address, instance);
    return objectValue([[REFERENCE, stringValue(instance.address)]]);
  }
  referredToBy(value) {
    const address = isKeyed(value) ? value.entries.get(REFERENCE) : void 0;
    return address?.kind === "string" ? this.#declared.get(address.value) : void 0;
  }
  configured(instance) {
    const handle = this.#handles.get(instance.address) ?? this.#configure(instance);
    this.#handles.set(instance.address, handle);
    return handle;
  }
  /** A mistake in a configuration shows now, and not when something first uses it. */
  async configureAll() {
    await Promise.all([...this.#declared.values()].map((instance) => this.configured(instance)));
  }
  /** Runs `evaluation` again until every provider function that it calls has answered. */
  async withFunctions(config, builtIn, calls, evaluation) {
    for (const { name } of calls) {
      const source = config.requiredProviders.get(/^provider::([^:]+)::/.exec(name)?.[1] ?? "")?.source;
      if (source !== void 0) await this.schemas(source, this.#run.diagnostics);
    }
    const functions = new EvaluationFunctions(builtIn, config, this.#calls);
    for (evaluation(functions); functions.pending.length > 0; evaluation(functions)) await functions.awaitPending();
  }
  async close() {
    await Promise.allSettled(this.#started.splice(0).map(async (provider) => (await provider).close()));
  }
  #start(source) {
    const provider = this.#run.providers.start(source);
    this.#started.push(provider);
    return provider;
  }
  async #configure({ address, source, config, subject }) {
    const diagnostics = diagnosticsWithin(address, this.#run);
    if (this.#run.signal.aborted) return { kind: "failed" };
    try {
      const options = { run: this.#run, subject, deferralAllowed: this.#deferralAllowed };
      return await configureProvider(await this.#start(source), config, options, diagnostics);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      diagnostics.error("Failed to start provider", error.message, subject.range);
      return { kind: "failed" };
    }
  }
};

// src/planner/stacks/validate-stack.ts
async function validateStackTree(tree, run) {
  const walk = {
    run,
    phase: "plan",
    stored: EMPTY_STACK,
    providers: new StackProviders(run, true),
    instances: [],
    unused: /* @__PURE__ */ new Set(),
    outputsOf: async (instance) => (await instance.prepare()).failed ? void 0 : /* @__PURE__ */ new Map()
  };
  const variables = new Map(
    [...tree.config.variables].map(([name, variable]) => [name, unknownVariableValue(variable)])
  );
  try {
    await discover(walk, { tree, variables, isDestroy: false });
    await validateModules(moduleTreesOf(tree), run);
  } finally {
    await walk.providers.close();
  }
}
async function validateModules(trees, run) {
  const distinct = new Map([...trees].map((tree) => [tree.module.directory, tree]));
  await allEnded(
    [...distinct.values()].map(
      (tree) => validateComponent(
        { address: "component", tree, variables: /* @__PURE__ */ new Map(), borrowProvider: async () => ({ kind: "unknown" }) },
        { ...run, diagnostics: diagnosticsWithin("", run) }
      )
    )
  );
}

export {
  allEnded,
  diagnosticsWithin,
  givenInputs,
  failureOf,
  discover,
  StackProviders,
  validateStackTree,
  validateModules
};
