import { compareKeys, type InstanceAddress, type InstanceKey, resourceText } from '../../language/addresses.ts'
import type { Value } from '../../language/values/value.ts'
import type { ResourceDeclaration } from '../graph/declarations.ts'
import { type Expansion, SINGLE } from './expansion.ts'
import { startMembers } from './instance.ts'
import type { Walk } from './walk.ts'

export interface Observed {
  readonly address: InstanceAddress
  readonly value: Value
}

/** When nothing is going to be made, a resource is the objects that exist, whatever its configuration asks for. */
export function publishObserved(
  walk: Walk,
  declaration: ResourceDeclaration,
  objects: Iterable<Observed>,
  isDestroying: boolean,
): void {
  const byModule = new Map<string, Map<InstanceKey, Value>>()
  for (const { address, value } of objects) {
    byModule.set(
      address.module.text,
      (byModule.get(address.module.text) ?? new Map<InstanceKey, Value>()).set(address.key, value),
    )
  }
  for (const module of walk.instancesOf(declaration.tree)) {
    const values = byModule.get(module.address.text) ?? new Map<InstanceKey, Value>()
    const configured = module.resources.get(resourceText(declaration.resource))?.expansion
    // An index into a resource with no objects left must not stop a destroy, so it gives an unknown.
    const expansion =
      values.size === 0 && isDestroying && configured
        ? configured
        : observedExpansion(declaration, [...values.keys()].sort(compareKeys))
    const members = startMembers(declaration, module, expansion)
    for (const [key, value] of values) members.set(key, value)
  }
}

function observedExpansion({ resource }: ResourceDeclaration, keys: readonly InstanceKey[]): Expansion {
  const kind = resource.repetition?.kind
  if (kind === undefined) return SINGLE
  const last = keys.findLast((key) => typeof key === 'number') ?? -1
  const present =
    kind === 'count'
      ? Array.from({ length: last + 1 }, (_, index) => index)
      : keys.filter((key) => typeof key === (kind === 'for_each' ? 'string' : 'undefined'))
  return { kind, instances: present.map((key): { key: InstanceKey } => ({ key })), isUnknown: false }
}
