import { type ProviderAddress, providerText } from '../../language/addresses.ts'
import type { ModuleTree, ProviderReference } from '../config/model.ts'
import type { DeclarationGraph, ProviderDeclaration, ProviderKey } from './declarations.ts'

export interface ProviderBinding {
  readonly address: ProviderAddress
  readonly key: ProviderKey | undefined
}

export function sourceOf(tree: ModuleTree, localName: string): string {
  const requirement = tree.module.requiredProviders.get(localName)
  if (requirement === undefined) throw new Error(`The loader gave no requirement for provider ${localName}`)
  return requirement.source
}

/**
 * The configuration that a module's reference leads to: one passed in, its own, or its caller's default. The search
 * always ends at the root, which may or may not have what is asked for.
 */
export function bindProvider(start: ModuleTree, reference: ProviderReference): ProviderBinding {
  let source = sourceOf(start, reference.name)
  let alias = reference.alias
  let key: ProviderKey | undefined = reference.key && { expression: reference.key, callOf: undefined }
  let tree = start
  const matches = (candidate: { name: string; alias: string | undefined }): boolean =>
    candidate.alias === alias && tree.module.requiredProviders.get(candidate.name)?.source === source

  for (; tree.parent !== undefined; tree = tree.parent) {
    const passed = tree.call?.providers?.find(({ inChild }) => matches(inChild))?.inParent
    if (passed !== undefined) {
      source = sourceOf(tree.parent, passed.name)
      alias = passed.alias
      if (passed.key !== undefined) key = { expression: passed.key, callOf: tree }
    } else if (alias !== undefined || [...tree.module.providers.values()].some(matches)) {
      break
    }
  }
  return { address: { module: tree.declaration, source, alias }, key }
}

/** The configuration that an object in state was made with, if it is still there. */
export function recordedProvider(
  graph: Pick<DeclarationGraph, 'byId'>,
  { module, source, alias }: ProviderAddress,
): ProviderDeclaration | undefined {
  const declaration = graph.byId.get(providerText({ module, source, alias }))
  return declaration?.kind === 'provider' ? declaration : undefined
}
