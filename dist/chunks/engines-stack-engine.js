import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  upstreamsOf
} from "./engines-builtin-inspect.js";
import {
  pathsNamedByStack
} from "./engines-stack-named-paths.js";
import {
  openUpstream
} from "./engines-stack-upstream.js";
import {
  deploymentBackend,
  deploymentName,
  loadDeployments,
  loadStackState,
  loadWholeStack,
  moduleTreesOf,
  referencesReached,
  stackDialect,
  stacksOf
} from "./engines-stack-stack.js";
import {
  stackObjectCount
} from "./language-stack-addresses.js";
import "./planner-stacks-files.js";
import "./engines-builtin-install.js";
import "./planner-providers-reattach.js";
import "./planner-config-named-paths.js";
import "./engines-builtin-dialect.js";
import "./engines-builtin-root.js";
import {
  automaticVariableFiles,
  modulesOf
} from "./engines-builtin-remote-state.js";
import "./engines-engine.js";
import "./state-format.js";
import "./engines-state-id.js";
import {
  settingsFiles
} from "./engines-root-paths.js";
import "./system-semaphore.js";
import "./engines-failures.js";
import "./state-state.js";
import "./language-address-parsing.js";
import "./language-schema-values.js";
import "./language-values-json.js";
import "./language-json.js";
import "./language-functions-builtin.js";
import "./planner-install-module-source.js";
import "./language-versions.js";
import "./planner-install-cli-configuration.js";
import "./language-expressions-calls.js";
import {
  findingOf
} from "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";
import "./language-hcl-expression-parser.js";
import "./language-values-convert.js";
import "./language-dialect.js";
import "./language-values-marks.js";
import "./language-functions-definition.js";
import "./state-backends-kind.js";
import "./state-backends-backend.js";
import "./language-values-construct.js";
import "./language-addresses.js";
import "./language-values-ordering.js";
import "./language-suggestion.js";
import "./system-files.js";
import "./language-quote.js";
import "./system-errors.js";
import "./runtime.js";

// src/engines/stack/inspect.ts
import { resolve } from "node:path";
async function inspectStack(settings) {
  const { directory } = settings;
  const diagnostics = new Diagnostics();
  const stack = await loadWholeStack(settings, stackDialect(settings), async () => void 0, diagnostics);
  const { tree, deployments: config } = stack;
  const deployments = [...config.deployments.keys()];
  const chosen = settings.deployment ?? (deployments.length === 1 ? deployments[0] : void 0);
  const modules = moduleTreesOf(tree);
  const directories = [
    ...[...stacksOf(tree)].map((each) => each.config),
    ...modules.flatMap((root) => [...modulesOf(root)].map(({ module }) => module))
  ];
  const backend = chosen === void 0 ? void 0 : await deploymentBackend(settings, chosen).catch(() => void 0);
  const upstreams = await upstreamStacks(settings, stack, chosen);
  const remoteStates = await Promise.all(modules.map((module) => upstreamsOf(settings, module)));
  const upstreamBackends = [
    ...upstreams.flatMap(({ backends }) => [...backends.values()]),
    ...remoteStates.flat().map((upstream) => upstream.backend)
  ];
  const paths = [
    ...settingsFiles(settings),
    ...automaticVariableFiles(directory).map((name) => resolve(directory, name)),
    ...pathsNamedByStack(stack, directory),
    ...upstreams.flatMap((upstream) => upstream.config.files.map(({ name }) => resolve(upstream.directory, name)))
  ];
  return {
    kind: "stack",
    deployments,
    moduleDirectories: [...new Set(directories.map((each) => resolve(directory, each.directory)))],
    namedPaths: [...new Set(paths)],
    stateLocation: backend?.location,
    upstreamLocations: [...new Set(upstreamBackends.flatMap((each) => each?.location ?? []))],
    findings: diagnostics.all.map(findingOf)
  };
}
async function upstreamStacks(settings, { deployments: config }, chosen) {
  const inputs = [...config.deployments.values()].flatMap(
    ({ name, inputs: inputs2 }) => inputs2 && (chosen ?? name) === name ? [inputs2] : []
  );
  const sources = referencesReached(config, inputs).flatMap(
    (reference) => reference.kind === "upstream_input" ? config.upstreams.get(reference.name)?.source ?? [] : []
  );
  const opened = await Promise.all(
    [...new Set(sources)].map((source) => openUpstream(settings, source).catch(() => void 0))
  );
  return opened.filter((upstream) => upstream !== void 0);
}

// src/engines/stack/engine.ts
function stackEngine(settings) {
  const backend = async () => deploymentBackend(settings, deploymentName(settings, loadDeployments(settings.directory, new Diagnostics())));
  return {
    inspect: () => inspectStack(settings),
    async *plan(request) {
      yield* (await import("./engines-stack-plan.js")).planDeployment(settings, request);
    },
    async *apply(request) {
      yield* (await import("./engines-stack-apply.js")).applyDeployment(settings, request);
    },
    backend,
    async storedState() {
      const loaded = await loadStackState(await backend());
      return loaded && { identity: loaded.identity, resources: stackObjectCount(loaded.state) };
    }
  };
}
export {
  stackEngine
};
