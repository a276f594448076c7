import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  moduleTreesOf,
  stackReference,
  stacksOf
} from "./engines-stack-stack.js";
import {
  namedPaths,
  pathsNamedBy,
  pathsNamedIn,
  withLocalsUsed
} from "./planner-config-named-paths.js";
import {
  traversalsIn
} from "./engines-state-id.js";
import {
  CONSTANT_SCOPE,
  asObjectItems
} from "./language-expressions-calls.js";
import {
  argumentsIn
} from "./language-diagnostics.js";

// src/engines/stack/named-paths.ts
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
function stackCredentialPaths({ tree, deployments }, { inputs }, directory) {
  const forProviders = [...stacksOf(tree)].flatMap(({ config: { providers, locals } }) => [
    ...withLocalsUsed(
      [...providers.values()].flatMap(({ config }) => config ? argumentsIn(config) : []),
      locals
    )
  ]);
  const used = new Set(forProviders.flatMap(traversalsIn).map((traversal) => stackReference(traversal)?.id));
  const isCredential = (name) => used.has(`var.${name}`) || tree.config.variables.get(name)?.ephemeral === true;
  const given = ((inputs && asObjectItems(inputs)) ?? []).flatMap(
    ({ key, value }) => key.kind === "literal" && key.value.kind === "string" && isCredential(key.value.value) ? [value] : []
  );
  return pathsNamedBy(directory, [...forProviders, ...withLocalsUsed(given, deployments.locals)], CONSTANT_SCOPE);
}

export {
  pathsNamedByStack,
  stackCredentialPaths
};
