import { Diagnostics } from '../../language/diagnostics.ts'
import type { Traversal } from '../../language/hcl/ast.ts'
import type { ModuleTree } from '../config/model.ts'
import type { DeclarationGraph } from '../graph/declarations.ts'
import { ignoresDeprecations } from '../graph/patterns.ts'
import { outputNamedBy, parseReference } from '../graph/references.ts'

/** Warns where a reference names a deprecated output. An output that is deprecated itself may pass one on. */
export function checkDeprecatedOutputs({ declarations }: DeclarationGraph, diagnostics: Diagnostics): void {
  for (const declaration of declarations) {
    if (declaration.kind === 'output' && declaration.output.deprecated !== undefined) continue
    for (const { traversal, tree } of declaration.reads) {
      const detail = deprecationAt(traversal, tree)
      if (detail !== undefined && !ignoresDeprecations(tree))
        diagnostics.warning('Deprecated value used', detail, traversal.range)
    }
  }
}

function deprecationAt(traversal: Traversal, tree: ModuleTree): string | undefined {
  const reference = traversal.root === 'module' ? parseReference(traversal, new Diagnostics()) : undefined
  const child = reference?.kind === 'module' ? tree.children.get(reference.name) : undefined
  const output = child?.module.outputs.get(outputNamedBy(child, traversal.steps.slice(1)) ?? '')
  return (
    output?.deprecated && `The output "${output.name}" of ${child?.declaration} is deprecated: ${output.deprecated}`
  )
}
