import {
  type AddressPattern,
  BUILTIN_PROVIDER,
  type InstanceAddress,
  type InstanceKey,
  instanceAddress,
  type ModuleAddress,
  type ModuleStep,
  moduleAddress,
  type ProviderAddress,
  ROOT_MODULE,
  UNKNOWN_KEY,
} from './addresses.ts'
import type { Diagnostics } from './diagnostics.ts'
import { REGISTRY_HOSTS } from './dialect.ts'
import type { Expression, Traversal } from './hcl/ast.ts'
import { expressionFrom } from './hcl/fragments.ts'
import type { Value } from './values/value.ts'

/** A name in an address, with the key that follows it. */
export interface Segment<Key> {
  readonly name: string
  key: Key | undefined
}

/** An address whose keys may be anything: values, or the expressions of an `import` block. */
export interface AddressParts<Key> {
  readonly module: readonly Segment<Key>[]
  readonly resource?: AddressPattern['resource']
  readonly key?: Key | undefined
}

/** Gives the parts, or a sentence that says what is wrong. */
export function addressParts<Key>(segments: readonly Segment<Key>[]): AddressParts<Key> | string {
  const module: Segment<Key>[] = []
  let index = 0
  for (; segments[index]?.name === 'module'; index += 2) {
    const call = segments[index + 1]
    if (!call || segments[index]?.key !== undefined) return 'The name of a module call must follow "module".'
    module.push(call)
  }
  const first = segments[index]
  if (!first) return { module }
  const mode = first.name === 'data' || first.name === 'ephemeral' ? first.name : 'managed'
  const isPrefixed = mode !== 'managed' || (first.name === 'resource' && segments.length - index === 3)
  const [type, named, extra] = segments.slice(isPrefixed ? index + 1 : index)
  if (!type || !named || first.key !== undefined || type.key !== undefined) {
    return 'A resource is named by its type and its name, as in aws_instance.web.'
  }
  if (extra) return 'Only an instance key may follow the name of a resource.'
  return { module, resource: { mode, type: type.name, name: named.name }, key: named.key }
}

function keyOf(value: Value): InstanceKey {
  const isKey = value.kind === 'string' || value.kind === 'number'
  return isKey && typeof value.value !== 'object' ? value.value : undefined
}

/** The names and keys of a traversal. `[*]` gives the unknown key. */
export function segmentsOf(expression: Expression): Segment<InstanceKey>[] | undefined {
  const segments: Segment<InstanceKey>[] = []
  const addKey = (key: InstanceKey): boolean => {
    const last = segments.at(-1)
    if (!last || last.key !== undefined || key === undefined) return false
    last.key = key
    return true
  }
  const add = (node: Expression): boolean => {
    if (node.kind === 'splat') return add(node.source) && addKey(UNKNOWN_KEY) && add(node.each)
    if (node.kind === 'traversal') segments.push({ name: node.root, key: undefined })
    else if (node.kind !== 'steps' || !add(node.source)) return node.kind === 'splat-item'
    return node.steps.every((step) =>
      step.kind === 'index' ? addKey(keyOf(step.key)) : segments.push({ name: step.name, key: undefined }),
    )
  }
  return add(expression) ? segments : undefined
}

export function parseSegments(text: string): Segment<InstanceKey>[] | undefined {
  return segmentsOf(expressionFrom({ name: 'address', text }))
}

export function parsePattern(text: string): AddressPattern | undefined {
  const segments = parseSegments(text)
  const parts = segments && addressParts(segments)
  return typeof parts === 'string' ? undefined : parts
}

export function patternOf(traversal: Traversal, diagnostics: Diagnostics): AddressPattern | undefined {
  const segments = segmentsOf(traversal)
  const parts = segments ? addressParts(segments) : 'An instance has one key: a string or a whole number.'
  if (typeof parts !== 'string') return parts
  diagnostics.error('Invalid address', parts, traversal.range)
  return undefined
}

export function parseInstanceAddress(text: string): InstanceAddress | undefined {
  const pattern = parsePattern(text)
  return pattern?.resource && instanceAddress(moduleAddress(pattern.module), pattern.resource, pattern.key)
}

export function parseModuleAddress(text: string): ModuleAddress | undefined {
  if (text === '') return ROOT_MODULE
  const pattern = parsePattern(text)
  return pattern && !pattern.resource ? moduleAddress(pattern.module) : undefined
}

/** Reads the form in state, and the older `provider.aws.west`, which implies the hashicorp namespace on `legacyHost`. */
export function parseProviderAddress(text: string, legacyHost = REGISTRY_HOSTS.tofu): ProviderAddress | undefined {
  const segments = parseSegments(text) ?? []
  const steps: ModuleStep[] = []
  while (segments[0]?.name === 'module' && segments[1]) {
    steps.push(segments[1])
    segments.splice(0, 2)
  }
  const head = segments.shift()
  if (head?.name !== 'provider') return undefined
  const source = head.key ?? legacySource(segments.shift()?.name, legacyHost)
  const [alias, extra] = segments
  if (typeof source !== 'string' || source.split('/').length !== 3 || extra) return undefined
  const address = { module: moduleAddress(steps).declaration, source }
  if (!alias) return address
  if (alias.key === undefined) return { ...address, alias: alias.name }
  return typeof alias.key === 'string' ? { ...address, alias: alias.name, key: alias.key } : undefined
}

function legacySource(type: string | undefined, host: string): string | undefined {
  if (type === 'terraform') return BUILTIN_PROVIDER
  return type && `${host}/hashicorp/${type}`
}
