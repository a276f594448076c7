import {
  childModule,
  type InstanceAddress,
  keyText,
  type ModuleAddress,
  moduleAddress,
  within,
} from '../../language/addresses.ts'
import { Diagnostics } from '../../language/diagnostics.ts'
import type { TraversalStep } from '../../language/hcl/ast.ts'
import { pathText } from '../../language/values/paths.ts'
import type { PathStep } from '../../language/values/value.ts'
import type { RelevantAttribute } from '../../plan/plan.ts'
import type { DeclarationGraph } from './declarations.ts'
import { stepsTo } from './patterns.ts'
import { attributeName, literalKey, parseReference } from './references.ts'

export type Traced = Pick<InstanceAddress, 'declaration' | 'module'>

/** The resource attributes that these changes were computed from, through any variables, locals and outputs. */
export function relevantAttributes(graph: DeclarationGraph, changed: Iterable<Traced>): RelevantAttribute[] {
  const found = new Map<string, RelevantAttribute>()
  const visits = new Map<string, { id: string; module: ModuleAddress }>()
  const visit = (id: string, module: ModuleAddress): void => void visits.set(`${module.text} ${id}`, { id, module })
  for (const { declaration, module } of changed) visit(declaration, module)
  const ignored = new Diagnostics()

  for (const { id, module: own } of visits.values()) {
    const declaration = graph.byId.get(id)
    for (const { traversal, tree } of declaration?.reads ?? []) {
      const module = tree === declaration?.tree ? own : moduleAddress(own.steps.slice(0, stepsTo(tree).length))
      const reference = parseReference(traversal, ignored)
      if (reference === undefined || reference.kind === 'self') continue
      const { kind, name, consumed } = reference
      const key = literalKey(traversal.steps[consumed])
      const rest = traversal.steps.slice(key === undefined ? consumed : consumed + 1)
      if (kind === 'var' || kind === 'local') {
        visit(within(tree.declaration, `${kind}.${name}`), module)
      } else if (kind === 'module') {
        const child = childModule(module, name, key)
        const outputs = attributeName(rest[0]) ?? tree.children.get(name)?.module.outputs.keys() ?? []
        for (const output of typeof outputs === 'string' ? [outputs] : outputs)
          visit(`${child.declaration}.output.${output}`, child)
      } else if (kind === 'resource') {
        const attribute = { resource: within(module.text, name + keyText(key)), path: rest.flatMap(pathStepOf) }
        found.set(attribute.resource + pathText(attribute.path), attribute)
      }
    }
  }
  return [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, attribute]) => attribute)
}

function pathStepOf(step: TraversalStep): PathStep[] {
  if (step.kind === 'attribute') return [{ kind: 'attribute', name: step.name }]
  const key = literalKey(step)
  return typeof key === 'string'
    ? [{ kind: 'key', key }]
    : typeof key === 'number'
      ? [{ kind: 'index', index: key }]
      : []
}
