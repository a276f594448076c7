import { patternText, resourceText, within } from '../../language/addresses.ts'
import type { Diagnostics } from '../../language/diagnostics.ts'
import type { ModuleTree } from '../config/model.ts'
import type { DeclarationGraph } from '../graph/declarations.ts'
import { bindProvider } from '../graph/provider-binding.ts'

/** Checks `removed` and `import` blocks against the rest of the configuration. */
export function checkRefactoring(graph: DeclarationGraph, diagnostics: Diagnostics): void {
  checkRemoved(graph.root, diagnostics)
  for (const declaration of graph.declarations) {
    if (declaration.kind !== 'resource') continue
    for (const { provider } of declaration.imports) {
      if (provider === undefined) continue
      const { module, source, alias } = bindProvider(graph.root, provider).address
      const used = declaration.provider.address
      if (module === used.module && source === used.source && alias === used.alias) continue
      const detail = `${declaration.id} is imported through its own provider configuration, ${declaration.provider.id}. Remove this argument.`
      diagnostics.error('Invalid import provider argument', detail, provider.range)
    }
  }
}

function checkRemoved(tree: ModuleTree, diagnostics: Diagnostics): void {
  for (const { from, range } of tree.module.removed) {
    const target = from.module.reduce<ModuleTree | undefined>((found, { name }) => found?.children.get(name), tree)
    if (target === undefined || (from.resource && !target.module.resources.has(resourceText(from.resource)))) continue
    const detail = `This says that ${within(tree.declaration, patternText(from))} was removed, but its block is still there.`
    diagnostics.error(from.resource ? 'Removed resource still exists' : 'Removed module still exists', detail, range)
  }
  for (const child of tree.children.values()) checkRemoved(child, diagnostics)
}
