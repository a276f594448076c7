import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  deploymentBackend,
  deploymentReference,
  loadCheckedDeployments,
  loadStackState,
  referencesReached
} from "./engines-stack-stack.js";
import {
  isStackDirectory
} from "./planner-stacks-files.js";
import {
  portablePath,
  repositoryTop
} from "./engines-root-paths.js";
import {
  evaluate
} from "./language-expressions-calls.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import {
  EPHEMERAL,
  SENSITIVE,
  withMarks
} from "./language-values-marks.js";
import {
  DYNAMIC_UNKNOWN,
  isSequence,
  objectValue,
  stringValue
} from "./language-values-construct.js";
import {
  UserError
} from "./system-errors.js";

// src/planner/stacks/deployment-scope.ts
var UNAVAILABLE = {
  identity_token: "An identity token comes from a GitHub Actions job with `id-token: write`, and only for a deployment's inputs.",
  store: "A store can feed only a deployment's inputs.",
  upstream_input: "Another stack's outputs can feed only a deployment's inputs.",
  deployment: "Only publish_output and auto-approve checks can refer to a deployment.",
  context: "Only auto-approve checks have a context.",
  local: "This local is not declared."
};
async function deploymentScope(config, expressions, sources, diagnostics) {
  const values = /* @__PURE__ */ new Map();
  const idOf = (reference) => JSON.stringify(reference);
  const lookUp = (reference, range, problems) => {
    if (reference.kind === "store" && sources.environment)
      return storeValue(reference, config, sources.environment, range, problems);
    const local = reference.kind === "local" && config.locals.get(reference.name);
    if (local && !values.has(idOf(reference)))
      values.set(idOf(reference), evaluate(local.expression, scope, diagnostics));
    const value = reference.kind === "context" ? sources.context : values.get(idOf(reference));
    if (!value) diagnostics.error("Reference not available here", UNAVAILABLE[reference.kind], range);
    return value ?? DYNAMIC_UNKNOWN;
  };
  const scope = {
    functions: sources.functions,
    dialect: "terraform",
    resolve(traversal, problems) {
      const reference = deploymentReference(traversal);
      const value = reference && lookUp(reference, traversal.range, problems);
      return reference && value && { value, consumed: reference.consumed };
    }
  };
  for (const reference of referencesReached(config, expressions)) {
    const id = idOf(reference);
    if (values.has(id)) continue;
    if (reference.kind === "deployment") values.set(id, await sources.deployment?.(reference.name));
    const upstream = reference.kind === "upstream_input" && config.upstreams.get(reference.name);
    if (upstream) values.set(id, await sources.upstream?.(upstream.source));
    const token = reference.kind === "identity_token" && config.identityTokens.get(reference.name);
    if (token && sources.identityToken) {
      const audience = audienceOf(token.audience, scope, diagnostics);
      values.set(
        id,
        audience === void 0 ? DYNAMIC_UNKNOWN : withMarks(stringValue(await sources.identityToken(audience)), SENSITIVE | EPHEMERAL)
      );
    }
  }
  return scope;
}
function audienceOf(expression, scope, diagnostics) {
  const audiences = evaluate(expression, scope, diagnostics);
  const [only, another] = isSequence(audiences) ? audiences.items : [];
  if (only?.kind === "string" && !another) return only.value;
  const detail = "GitHub issues a token for one audience. Give a list of one string, and a block of its own to each other audience.";
  diagnostics.error("Invalid audience", detail, expression.range);
  return void 0;
}
function storeValue({ name, key, isStable }, config, environment, range, diagnostics) {
  const variable = config.stores.get(name)?.category === "terraform" ? `TF_VAR_${key}` : key;
  const text = Object.hasOwn(environment, variable) ? environment[variable] : void 0;
  if (text !== void 0) return withMarks(stringValue(text), isStable ? SENSITIVE : SENSITIVE | EPHEMERAL);
  diagnostics.error(
    "Store value not set",
    `Set the environment variable ${variable}, as with "env:" in the workflow.`,
    range
  );
  return void 0;
}

// src/engines/stack/upstream.ts
import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
var MAX_SEARCH_DEPTH = 8;
async function openUpstream(settings, source) {
  const directory = upstreamDirectory(settings.directory, source);
  const diagnostics = new Diagnostics();
  const config = loadCheckedDeployments(directory, diagnostics);
  const mistake = diagnostics.all.find(({ severity }) => severity === "error");
  if (mistake)
    throw new UserError(
      `The deployment files of the upstream stack "${source}" do not load: ${mistake.summary}. ${mistake.detail}`
    );
  const backends = /* @__PURE__ */ new Map();
  for (const reference of referencesReached(
    config,
    [...config.published.values()].map(({ value }) => value)
  )) {
    if (reference.kind === "deployment")
      backends.set(reference.name, await deploymentBackend(settings, reference.name, directory));
  }
  return { directory, config, backends };
}
async function publishedValues({ directory, config, backends }, functions, planned) {
  const unapplied = [];
  const deployment = async (name) => {
    const backend = backends.get(name);
    const outputs = planned?.get(backend?.location ?? "") ?? (await loadStackState(backend))?.state.outputs;
    if (!outputs) unapplied.push(name);
    return objectValue(outputs ?? []);
  };
  const published = [...config.published.values()];
  const scope = await deploymentScope(
    config,
    published.map(({ value }) => value),
    { functions, deployment },
    new Diagnostics()
  );
  const values = published.flatMap(({ name, value: expression }) => {
    const problems = new Diagnostics();
    const value = evaluate(expression, scope, problems);
    return problems.hasErrors || value.hasUnknown && !planned?.size ? [] : [[name, value]];
  });
  if (values.length === 0 && unapplied.length > 0) {
    throw new UserError(
      `The stack in ${basename(directory)} has published nothing yet. Apply its deployment "${unapplied[0]}" first.`
    );
  }
  return objectValue(values);
}
function upstreamDirectory(own, source) {
  const top = repositoryTop(own) ?? dirname(own);
  const name = source.slice(source.lastIndexOf("/") + 1);
  const candidates = /^\.\.?\//.test(source) ? [resolve(own, source)] : directoriesNamed(name, top, MAX_SEARCH_DEPTH);
  const [only, ...others] = candidates.filter((directory) => directory !== own && isStackDirectory(directory));
  if (only !== void 0 && others.length === 0) return only;
  const found = only === void 0 ? "no other stack" : `several: ${[only, ...others].map((path) => portablePath(top, path)).join(", ")}`;
  throw new UserError(
    `The upstream source "${source}" names ${found} in this repository. Give the stack's relative path, such as "../network".`
  );
}
function directoriesNamed(name, directory, depth) {
  if (depth === 0) return [];
  return readdirSync(directory, { withFileTypes: true }).filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules").flatMap((entry) => {
    const path = join(directory, entry.name);
    return [...entry.name === name ? [path] : [], ...directoriesNamed(name, path, depth - 1)];
  });
}

export {
  deploymentScope,
  openUpstream,
  publishedValues
};
