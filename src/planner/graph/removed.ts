import type { InstanceAddress } from '../../language/addresses.ts'
import type { ModuleTree, Removed } from '../config/model.ts'
import { coversDeclaration } from './patterns.ts'

/** The `removed` block that claims an object, with its module. One that names the resource itself wins. */
export function removedBlockFor(
  root: ModuleTree,
  address: InstanceAddress,
): { block: Removed; tree: ModuleTree } | undefined {
  const { steps } = address.module
  let found: { block: Removed; tree: ModuleTree } | undefined
  let tree: ModuleTree | undefined = root
  for (let depth = 0; tree !== undefined; tree = tree.children.get(steps[depth++]?.name ?? '')) {
    const inner = steps.slice(depth)
    for (const block of tree.module.removed) {
      if (found?.block.from.resource === undefined && coversDeclaration(block.from, inner, address))
        found = { block, tree }
    }
  }
  return found
}
