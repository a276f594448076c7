import { traversalsIn } from '../../language/expressions/references.ts'
import { CONSTANT_SCOPE } from '../../language/expressions/scope.ts'
import { argumentsIn } from '../../language/hcl/native-body.ts'
import { asObjectItems } from '../../language/hcl/static.ts'
import { namedPaths, pathsNamedBy, pathsNamedIn, withLocalsUsed } from '../../planner/config/named-paths.ts'
import type { Deployment } from '../../planner/stacks/deployment-files.ts'
import { moduleTreesOf, stacksOf } from '../../planner/stacks/load.ts'
import { stackReference } from '../../planner/stacks/references.ts'
import type { Stack } from './stack.ts'

export function pathsNamedByStack({ tree, deployments }: Stack, directory: string): string[] {
  const stacks = [...stacksOf(tree)].map(({ config }) => config)
  const blocks = stacks.flatMap(({ components, stacks: calls, removals }) => [
    ...components.values(),
    ...calls.values(),
    ...removals,
  ])
  const files = [...deployments.files, ...stacks.flatMap((config) => config.files)]
  const sources = [
    ...blocks.map(({ source }) => source.range),
    ...[...deployments.upstreams.values()].map(({ sourceRange }) => sourceRange),
  ]
  return [
    ...pathsNamedIn(directory, files, sources, CONSTANT_SCOPE),
    ...moduleTreesOf(tree).flatMap((module) => namedPaths(module)),
  ]
}

/** Those of the named paths that provider blocks and ephemeral inputs name: mostly credentials. */
export function stackCredentialPaths(
  { tree, deployments }: Stack,
  { inputs }: Deployment,
  directory: string,
): string[] {
  const forProviders = [...stacksOf(tree)].flatMap(({ config: { providers, locals } }) => [
    ...withLocalsUsed(
      [...providers.values()].flatMap(({ config }) => (config ? argumentsIn(config) : [])),
      locals,
    ),
  ])
  const used = new Set(forProviders.flatMap(traversalsIn).map((traversal) => stackReference(traversal)?.id))
  const isCredential = (name: string): boolean =>
    used.has(`var.${name}`) || tree.config.variables.get(name)?.ephemeral === true
  const given = ((inputs && asObjectItems(inputs)) ?? []).flatMap(({ key, value }) =>
    key.kind === 'literal' && key.value.kind === 'string' && isCredential(key.value.value) ? [value] : [],
  )
  return pathsNamedBy(directory, [...forProviders, ...withLocalsUsed(given, deployments.locals)], CONSTANT_SCOPE)
}
