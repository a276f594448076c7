import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openUpstream
} from "./engines-stack-upstream.js";
import {
  deploymentBackend,
  loadWholeStack,
  moduleTreesOf,
  referencesReached,
  stackDialect,
  stacksOf
} from "./engines-stack-stack.js";
import {
  upstreamsOf
} from "./engines-builtin-inspect.js";
import {
  namedPaths,
  pathsNamedIn
} from "./planner-config-named-paths.js";
import {
  automaticVariableFiles,
  modulesOf
} from "./engines-builtin-remote-state.js";
import {
  settingsFiles
} from "./engines-root-paths.js";
import {
  CONSTANT_SCOPE
} from "./language-expressions-calls.js";
import {
  findingOf
} from "./language-findings.js";
import {
  Diagnostics
} from "./language-diagnostics.js";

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
function pathsNamedByStack({ tree, deployments }, directory) {
  const stacks = [...stacksOf(tree)].map(({ config }) => config);
  const blocks = stacks.flatMap(({ components, stacks: calls, removals }) => [
    ...components.values(),
    ...calls.values(),
    ...removals
  ]);
  const files = [...deployments.files, ...stacks.flatMap((config) => config.files)];
  const sources = [
    ...blocks.map(({ source }) => source.range),
    ...[...deployments.upstreams.values()].map(({ sourceRange }) => sourceRange)
  ];
  return [
    ...pathsNamedIn(directory, files, sources, CONSTANT_SCOPE),
    ...moduleTreesOf(tree).flatMap((module) => namedPaths(module))
  ];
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

export {
  inspectStack,
  pathsNamedByStack
};
